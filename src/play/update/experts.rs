//! Checkpoints, and drawing on marks.

use super::turn::Turn;
use crate::game::{Action, CheckpointMove};
use crate::grid::{MOST_CHECKPOINTS, Markup};
use crate::play::notice::Notice;
use crate::play::pen::Pen;
use crate::puzzle::{CoordSet, Possibility, Symbol};
use crate::text::msg;

impl Turn<'_> {
    /// A link that is begun stays begun when its strength changes.
    pub(super) fn take_pen(&mut self, pen: Pen) {
        match (self.state.pen, pen) {
            (Some(held), _) if held.lifted() == pen => self.put_pen_down(),
            (Some(Pen::Link(_, start)), Pen::Link(strength, _)) if start.is_some() => {
                self.hold_pen(Some(Pen::Link(strength, start)));
                self.announce(msg!("pen-strength", strength = strength.id()));
            }
            _ => self.hold_pen(Some(pen)),
        }
    }

    pub(super) fn cancel_pen(&mut self) {
        match self.state.pen {
            Some(pen) if pen.link_start().is_some() => self.hold_pen(Some(pen.lifted())),
            _ => self.put_pen_down(),
        }
    }

    fn put_pen_down(&mut self) {
        self.set_mode(self.state.mode);
    }

    /// The status line says what the pen in hand waits for.
    pub(super) fn hold_pen(&mut self, pen: Option<Pen>) {
        if std::mem::replace(&mut self.state.pen, pen) != pen {
            self.report();
        }
    }

    pub(super) fn choose_color(&mut self, color: Symbol) {
        if let Some(color) = color.to_classic() {
            self.hold_pen(Some(Pen::Color(color)));
        }
    }

    /// Uses a pen on this symbol's marks in these cells.
    pub(super) fn draw(&mut self, pen: Pen, cells: CoordSet, symbol: Symbol) {
        let seen = self.state.lens().on(self.game.board());
        let marks = cells.iter().map(|coord| Possibility { coord, symbol });
        let marks: Vec<_> = marks.filter(|&mark| seen.shows_mark(mark)).collect();
        match (pen, &marks[..]) {
            (Pen::Palette, _) => self.report(),
            (_, []) => self.tell(Notice::plain(msg!("pen-no-mark", digit = symbol))),
            (Pen::Color(color), _) => {
                self.act(&Action::Annotate(marks.iter().map(|&mark| Markup::Color(mark, color)).collect()));
            }
            (Pen::Link(strength, None), &[start]) => self.hold_pen(Some(Pen::Link(strength, Some(start)))),
            // Two selected cells give both ends at once.
            (Pen::Link(strength, Some(start)), &[end]) | (Pen::Link(strength, None), &[start, end]) => {
                match Markup::link(start, end, strength) {
                    Some(link) => self.act(&Action::Annotate(vec![link])),
                    None => self.cancel_pen(),
                }
            }
            (Pen::Link(..), _) => self.tell(Notice::plain(msg!("pen-too-many"))),
        }
    }

    /// With a pen in hand, Erase takes only what that kind of pen draws.
    pub(super) fn wipe(&mut self, pen: Pen, cells: CoordSet) {
        let mut drawn = self.state.lens().on(self.game.board()).shown_annotations();
        drawn.retain(|it| it.cells().intersects(cells) && it.is_link() == pen.strength().is_some());
        self.act(&Action::Annotate(drawn));
    }

    pub(super) fn move_checkpoint(&mut self, step: CheckpointMove) {
        let depth = self.game.board().checkpoints().len();
        self.act(&Action::Checkpoint(step));
        let has_moved = self.game.board().checkpoints().len() != depth;
        self.follow_the_board();
        let told = match (step, has_moved) {
            (CheckpointMove::Mark, true) => msg!("checkpoint-marked"),
            (CheckpointMove::Mark, false) if depth >= MOST_CHECKPOINTS => msg!("checkpoint-too-deep", depth),
            (CheckpointMove::Mark, false) => msg!("checkpoint-already"),
            (_, false) => msg!("checkpoint-none"),
            (CheckpointMove::Return, true) => msg!("checkpoint-returned"),
            (CheckpointMove::Keep, true) => return,
        };
        self.tell(Notice::plain(told));
    }
}
