//! Wrong digits, and answers that were struck from lists, with how long each stood.

use super::story::Story;
use crate::game::{IncidentKind, MarkOrigin, Stay};
use crate::puzzle::Possibility;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lapse {
    WrongDigit(Possibility),
    StruckAnswer(Possibility),
}

#[derive(Clone, Copy, Debug)]
pub struct Blunder {
    pub lapse: Lapse,
    /// The board that it was made on.
    pub board: usize,
    pub from: u32,
    pub to: u32,
    pub stay: Stay,
    pub is_mended: bool,
    /// How many more of its kind came while it stood. They may well have followed from it.
    pub followers: usize,
}

/// From the first, without slips, trials under a checkpoint, and what came with a head start.
pub fn blunders(story: &Story) -> Vec<Blunder> {
    let mut all = on_the_line(story);
    all.extend(undone(story));
    all.retain(|blunder| !blunder.stay.is_brief() || !blunder.is_mended);
    all.sort_by_key(|blunder| (blunder.from, std::cmp::Reverse(blunder.stay)));
    let mut firsts: Vec<Blunder> = Vec::new();
    for blunder in all {
        let is_its_cause = |first: &&mut Blunder| {
            std::mem::discriminant(&first.lapse) == std::mem::discriminant(&blunder.lapse)
                && (blunder.from < first.to || blunder.from == first.from)
        };
        match firsts.iter_mut().find(is_its_cause) {
            Some(first) => first.followers += 1,
            None => firsts.push(blunder),
        }
    }
    firsts
}

fn on_the_line(story: &Story) -> Vec<Blunder> {
    let (mut standing, mut mended) = (Vec::<Blunder>::new(), Vec::new());
    let mut inherited = lapses_on(story, 0);
    for (board, edit) in story.edits.iter().enumerate() {
        let (lapses, now) = (lapses_on(story, board + 1), story.points[board + 1]);
        inherited.retain(|lapse| lapses.contains(lapse));
        let gone = standing.extract_if(.., |blunder| !lapses.contains(&blunder.lapse));
        mended.extend(gone.map(|blunder| Blunder { is_mended: true, ..lasting_until(now, blunder, story) }));
        if edit.entries().next().is_some() {
            standing.iter_mut().for_each(|blunder| blunder.stay.digits += 1);
        }
        // A trial that is kept becomes a mistake then.
        for lapse in
            lapses.into_iter().filter(|lapse| !story.is_trial(board + 1) && !inherited.contains(lapse))
        {
            if standing.iter().all(|blunder| blunder.lapse != lapse) {
                let stay = Stay::default();
                standing.push(Blunder {
                    lapse,
                    board,
                    from: now,
                    to: now,
                    stay,
                    is_mended: false,
                    followers: 0,
                });
            }
        }
    }
    mended.extend(standing.into_iter().map(|blunder| lasting_until(story.end, blunder, story)));
    mended
}

fn lasting_until(to: u32, blunder: Blunder, story: &Story) -> Blunder {
    let seconds = if story.is_timed { to - blunder.from } else { 0 };
    Blunder { to, stay: Stay { seconds, ..blunder.stay }, ..blunder }
}

fn undone(story: &Story) -> impl Iterator<Item = Blunder> {
    story.incidents().filter_map(|incident| {
        let IncidentKind::Undone(entry, stay) = incident.kind else { return None };
        let (lapse, board, to) = (Lapse::WrongDigit(entry), incident.edits, incident.seconds);
        let from = if story.is_timed { to.saturating_sub(stay.seconds) } else { to };
        let blunder = Blunder { lapse, board, from, to, stay, is_mended: true, followers: 0 };
        (!story.is_right(entry) && story.boards[board].given(entry.coord).is_none()).then_some(blunder)
    })
}

/// Only a list that the app filled in is sure to be meant as all of a cell's candidates.
fn lapses_on(story: &Story, board: usize) -> Vec<Lapse> {
    let wrong = story.entries(board).filter(|&entry| !story.is_right(entry)).map(Lapse::WrongDigit);
    let board = &story.boards[board];
    let struck = board.shape().coords().filter_map(|coord| {
        let (square, symbol) = (board[coord], story.answers[coord].only()?);
        let is_kept = (board.marks(coord) | square.displaced_pencil).contains(symbol);
        let is_listed = square.origin == MarkOrigin::Filled && square.entry.is_none();
        (is_listed && !is_kept).then_some(Lapse::StruckAnswer(Possibility { coord, symbol }))
    });
    wrong.chain(struck).collect()
}
