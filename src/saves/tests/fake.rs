//! A store that behaves as a browser's does at its worst: each tab sees the others' writes late.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use crate::saves::Library;
use crate::saves::store::{Refused, Store};

type Write = (String, Option<String>);

#[derive(Default)]
pub struct Disk {
    pub values: BTreeMap<String, String>,
    pub quota: Option<usize>,
    /// So many more writes succeed, and then the tab is as good as dead.
    pub writes_left: Option<u32>,
    views: Vec<TabView>,
    ticks: u32,
}

#[derive(Default)]
struct TabView {
    values: BTreeMap<String, String>,
    arriving: VecDeque<Write>,
}

#[derive(Clone, Default)]
pub struct Browser(pub Rc<RefCell<Disk>>);

#[derive(Clone)]
pub struct Tab {
    browser: Browser,
    number: usize,
}

fn apply(values: &mut BTreeMap<String, String>, (key, value): Write) {
    match value {
        Some(value) => values.insert(key, value),
        None => values.remove(&key),
    };
}

impl Browser {
    pub fn tab(&self) -> Tab {
        let mut disk = self.0.borrow_mut();
        let values = disk.values.clone();
        disk.views.push(TabView { values, arriving: VecDeque::new() });
        Tab { browser: self.clone(), number: disk.views.len() - 1 }
    }

    pub fn library(&self) -> Library {
        self.tab().library()
    }

    pub fn size(&self) -> usize {
        self.0.borrow().values.iter().map(|(key, value)| key.len() + value.len()).sum()
    }
}

impl Tab {
    pub fn library(&self) -> Library {
        Library::new(Box::new(self.clone()))
    }

    /// Lets the next of the other tabs' writes arrive, if there is one.
    pub fn receive(&self) -> bool {
        let view = &mut self.browser.0.borrow_mut().views[self.number];
        view.arriving.pop_front().map(|write| apply(&mut view.values, write)).is_some()
    }

    pub fn receive_all(&self) {
        while self.receive() {}
    }

    fn write(&self, write: Write) -> Result<(), Refused> {
        let disk = &mut *self.browser.0.borrow_mut();
        if let Some(left) = &mut disk.writes_left {
            *left = left.checked_sub(1).ok_or(Refused)?;
        }
        for (number, view) in disk.views.iter_mut().enumerate() {
            if number == self.number {
                view.arriving.retain(|earlier| earlier.0 != write.0);
                apply(&mut view.values, write.clone());
            } else {
                view.arriving.push_back(write.clone());
            }
        }
        apply(&mut disk.values, write);
        Ok(())
    }

    fn tick(&self) -> u32 {
        let mut disk = self.browser.0.borrow_mut();
        disk.ticks += 1;
        disk.ticks
    }
}

impl Store for Tab {
    fn get(&self, key: &str) -> Option<String> {
        self.browser.0.borrow().views[self.number].values.get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refused> {
        let growth =
            (key.len() + value.len()).saturating_sub(self.get(key).map_or(0, |old| key.len() + old.len()));
        let quota = self.browser.0.borrow().quota;
        if growth > 0 && quota.is_some_and(|quota| self.browser.size() + growth > quota) {
            return Err(Refused);
        }
        self.write((key.into(), Some(value.into())))
    }

    fn remove(&self, key: &str) {
        let _ = self.write((key.into(), None));
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let disk = self.browser.0.borrow();
        disk.views[self.number].values.keys().filter(|key| key.starts_with(prefix)).cloned().collect()
    }

    fn now(&self) -> u64 {
        1_798_000_000_000 + u64::from(self.tick())
    }

    fn random(&self) -> u32 {
        self.tick().wrapping_mul(0x9e37_79b9)
    }
}
