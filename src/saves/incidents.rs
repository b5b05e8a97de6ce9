//! A game's incidents as a field of its record: `EDITS:SECONDS:KIND`, with commas between.

use super::flips::{read_mark, write_mark};
use crate::game::{Board, Incident, IncidentKind, Incidents, Stay};
use crate::logic::Technique;

pub fn write_incidents(incidents: &Incidents) -> String {
    let write = |Incident { edits, seconds, kind }| match kind {
        IncidentKind::Hint(technique) => format!("{edits}:{seconds}:hint:{technique}"),
        IncidentKind::Solution => format!("{edits}:{seconds}:solution"),
        IncidentKind::Undone(entry, stay) => {
            format!("{edits}:{seconds}:undone:{}:{}:{}", write_mark(entry), stay.seconds, stay.digits)
        }
    };
    incidents.iter().map(write).collect::<Vec<_>>().join(",")
}

pub fn read_incidents(field: &str, board: &Board) -> Option<Incidents> {
    field.split_terminator(',').map(|text| read_incident(text, board)).collect()
}

fn read_incident(text: &str, board: &Board) -> Option<Incident> {
    let parts: Vec<_> = text.split(':').collect();
    let ([edits, seconds], kind) = parts.split_first_chunk()?;
    let kind = match *kind {
        ["hint", technique] => IncidentKind::Hint(Technique::from_id(technique)?),
        ["solution"] => IncidentKind::Solution,
        ["undone", entry, seconds, digits] => IncidentKind::Undone(
            read_mark(entry.as_bytes(), board)?,
            Stay { seconds: seconds.parse().ok()?, digits: digits.parse().ok()? },
        ),
        _ => return None,
    };
    Some(Incident { edits: edits.parse().ok()?, seconds: seconds.parse().ok()?, kind })
}
