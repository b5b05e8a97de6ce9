use crate::game::Toggle;
use crate::ui::app::{flip, has};
use crate::ui::kit::{checkbox, group};

pub fn open() {
    let toggle = |toggle: Toggle| checkbox(toggle.label(), move || has(toggle), move || flip(toggle));
    super::open("Settings", move || group("switches", Toggle::all().map(toggle).collect()));
}
