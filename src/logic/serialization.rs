//! Levels and techniques are serialized as their ids, and a rating as its tenths.

use super::{Level, Rating, Technique};
use crate::grid::serialize_as;

serialize_as!(Level, String, |level| level.id(), |id| Level::from_id(&id));
serialize_as!(Technique, String, |technique| technique.id(), |id| Technique::from_id(&id));
serialize_as!(Rating, u8, |rating| rating.tenths(), |tenths| Some(Rating::from_tenths(tenths)));
