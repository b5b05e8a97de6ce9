//! How the vocabulary crosses a serde boundary. Each value is checked on the way in.

use super::{
    Candidate, Cell, CellSet, Digit, DigitSet, Grid, House, HouseSet, MarkedCell, MarkedGrid, Markup,
};

/// Implements serde's traits by way of a plainer type, and the conversions to it and back.
macro_rules! serialize_as {
    ($type:ty, $plain:ty, $write:expr, $read:expr) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let write: fn(&$type) -> _ = $write;
                write(self).serialize(serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let read: fn($plain) -> Option<$type> = $read;
                read(<$plain>::deserialize(deserializer)?)
                    .ok_or_else(|| serde::de::Error::custom(concat!("not a valid ", stringify!($type))))
            }
        }
    };
}
pub(crate) use serialize_as;

serialize_as!(Digit, u8, |digit| digit.get(), Digit::new);
serialize_as!(Cell, (u8, u8), |cell| (cell.row_number(), cell.column_number()), |(r, c)| Cell::new(r, c));
serialize_as!(
    Candidate,
    (u8, u8, Digit),
    |it| (it.cell.row_number(), it.cell.column_number(), it.digit),
    |(row, column, digit)| Some(Candidate::new(Cell::new(row, column)?, digit))
);
serialize_as!(House, usize, |house| house.index(), |index| House::all().nth(index));
serialize_as!(DigitSet, u16, |set| set.bits(), |bits| Some(DigitSet::from_bits(bits)));
serialize_as!(HouseSet, u32, |set| set.bits(), |bits| Some(HouseSet::from_bits(bits)));
serialize_as!(CellSet, u128, |set| set.bits(), |bits| Some(CellSet::from_bits(bits)));
serialize_as!(Grid, String, |grid| grid.to_string(), |line| line.parse().ok());
serialize_as!(
    MarkedGrid,
    (Grid, Vec<MarkedCell>, Vec<Markup<Candidate>>, Vec<MarkedGrid>),
    |marked| {
        let cells: Vec<_> = Cell::all().map(|cell| marked[cell]).collect();
        (marked.givens, cells, marked.markup.clone(), marked.checkpoints.clone())
    },
    |(givens, cells, markup, checkpoints)| {
        let mut marked = MarkedGrid::new(givens);
        (marked.markup, marked.checkpoints) = (markup, checkpoints);
        for (cell, contents) in Cell::all().zip(cells) {
            marked[cell] = contents;
        }
        Some(marked)
    }
);
