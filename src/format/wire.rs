//! How the core's types cross a serde boundary. Each is checked on the way in.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::game::{Board, Square};
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, House, HouseSet};
use crate::logic::{Level, Rating, Technique};
use crate::solve::Verdict;

macro_rules! travels_as {
    ($type:ty, $plain:ty, $write:expr, $read:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let write: fn(&$type) -> _ = $write;
                write(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let read: fn($plain) -> Option<$type> = $read;
                read(<$plain>::deserialize(deserializer)?)
                    .ok_or_else(|| D::Error::custom(concat!("not a valid ", stringify!($type))))
            }
        }
    };
}

travels_as!(Digit, u8, |digit| digit.get(), Digit::new);
travels_as!(Cell, (u8, u8), |cell| (cell.row_number(), cell.column_number()), |(r, c)| Cell::new(r, c));
travels_as!(
    Candidate,
    (u8, u8, Digit),
    |it| (it.cell.row_number(), it.cell.column_number(), it.digit),
    |(row, column, digit)| Some(Candidate::new(Cell::new(row, column)?, digit))
);
travels_as!(House, usize, |house| house.index(), |index| House::all().nth(index));
travels_as!(DigitSet, u16, |set| set.bits(), |bits| Some(DigitSet::from_bits(bits)));
travels_as!(HouseSet, u32, |set| set.bits(), |bits| Some(HouseSet::from_bits(bits)));
travels_as!(CellSet, u128, |set| set.bits(), |bits| Some(CellSet::from_bits(bits)));
travels_as!(Grid, String, |grid| grid.to_string(), |line| line.parse().ok());
travels_as!(Level, String, |level| level.id(), |id| Level::from_id(&id));
travels_as!(Technique, String, |technique| technique.id(), |id| Technique::from_id(&id));
travels_as!(Rating, u8, |rating| rating.tenths(), |tenths| Some(Rating::from_tenths(tenths)));
travels_as!(
    Square,
    (Option<Digit>, DigitSet, DigitSet, DigitSet),
    |it| (it.entry, it.pencil, it.center, it.colors),
    |(entry, pencil, center, colors)| Some(Square { entry, pencil, center, colors })
);
travels_as!(
    Board,
    (Grid, Vec<Square>),
    |board| (board.givens, Cell::all().map(|cell| board[cell]).collect::<Vec<_>>()),
    |(givens, squares)| {
        let mut board = Board::new(givens);
        Cell::all().zip(squares).for_each(|(cell, square)| board[cell] = square);
        Some(board)
    }
);
travels_as!(
    Verdict,
    Option<Vec<Grid>>,
    |verdict| match *verdict {
        Verdict::Invalid => None,
        Verdict::Unsolvable => Some(vec![]),
        Verdict::Unique(only) => Some(vec![only]),
        Verdict::Multiple(first, second) => Some(vec![first, second]),
    },
    |solutions| Some(match solutions.as_deref() {
        None => Verdict::Invalid,
        Some([]) => Verdict::Unsolvable,
        Some(&[only]) => Verdict::Unique(only),
        Some(&[first, second, ..]) => Verdict::Multiple(first, second),
    })
);
