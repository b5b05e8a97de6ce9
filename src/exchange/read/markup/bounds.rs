//! Where an element that may hold puzzles starts and ends among other text.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Element {
    OpenSudoku,
    Ksudoku,
    Table,
    Script,
}

impl Element {
    const ALL: [Self; 4] = [Self::OpenSudoku, Self::Ksudoku, Self::Table, Self::Script];

    /// The first that starts in the line, and where.
    pub fn first_in(line: &str) -> Option<(usize, Self)> {
        memchr::memchr_iter(b'<', line.as_bytes()).find_map(|start| {
            Some((start, Self::ALL.into_iter().find(|element| element.is_named_by(&line[start + 1..]))?))
        })
    }

    const fn name(self) -> &'static str {
        match self {
            Self::OpenSudoku => "opensudoku",
            Self::Ksudoku => "ksudoku",
            Self::Table => "table",
            Self::Script => "script",
        }
    }

    fn is_named_by(self, tag: &str) -> bool {
        tag.split_at_checked(self.name().len()).is_some_and(|(name, rest)| {
            name.eq_ignore_ascii_case(self.name()) && !rest.starts_with(char::is_alphanumeric)
        })
    }
}

/// Follows tags from line to line, to find where an element ends.
pub struct OpenElement {
    pub element: Element,
    /// Only tables nest.
    tables: usize,
}

impl OpenElement {
    pub const fn new(element: Element) -> Self {
        Self { element, tables: 0 }
    }

    /// Takes the next line, and gives the place just after the element's end if that is in it.
    pub fn end_in(&mut self, line: &str) -> Option<usize> {
        for start in memchr::memchr_iter(b'<', line.as_bytes()) {
            let tag = &line[start + 1..];
            if self.element == Element::Table && self.element.is_named_by(tag) {
                self.tables += 1;
            } else if tag.strip_prefix('/').is_some_and(|name| self.element.is_named_by(name)) {
                if self.tables <= 1 {
                    let end = start + "</".len() + self.element.name().len();
                    return Some(end + usize::from(line[end..].starts_with('>')));
                }
                self.tables -= 1;
            }
        }
        None
    }
}
