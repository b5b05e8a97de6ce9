use std::fmt;

/// Time on a game's clock, in milliseconds. It displays as `4:07` or `1:04:07`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Duration(pub u32);

impl Duration {
    pub const fn of_seconds(seconds: u32) -> Self {
        Self(seconds.saturating_mul(1000))
    }

    pub const fn seconds(self) -> u32 {
        self.0 / 1000
    }
}

impl fmt::Display for Duration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (minutes, seconds) = (self.seconds() / 60, self.seconds() % 60);
        match minutes / 60 {
            0 => write!(f, "{minutes}:{seconds:02}"),
            hours => write!(f, "{hours}:{:02}:{seconds:02}", minutes % 60),
        }
    }
}
