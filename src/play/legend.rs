//! What the rings and lines of a drawing stand for.

use crate::game::{Drawing, RingScheme, Role};
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LegendSign {
    Ring(Role),
    StrongArrow,
    WeakArrow,
    Beam,
    Cross,
}

/// Only what is in the drawing. The digit to place speaks for itself.
pub fn legend(drawing: &Drawing) -> Vec<(LegendSign, Message)> {
    let roles: Vec<_> = drawing.rings().map(|(_, role)| role).collect();
    let mut entries = Vec::new();
    for role in [Role::Special, Role::Pattern, Role::Opposite, Role::Eliminated] {
        if roles.contains(&role) {
            entries.push((LegendSign::Ring(role), meaning(role, drawing.scheme)));
        }
    }
    let has_arrow = |strong| drawing.arrows.iter().any(|arrow| arrow.strong == strong);
    let lines = [
        (has_arrow(true), LegendSign::StrongArrow, msg!("legend-strong")),
        (has_arrow(false), LegendSign::WeakArrow, msg!("legend-weak")),
        (!drawing.beams.is_empty(), LegendSign::Beam, msg!("legend-beam")),
        (!drawing.crossed.is_empty(), LegendSign::Cross, msg!("legend-crossed")),
    ];
    entries.extend(lines.into_iter().filter_map(|(is_drawn, sign, words)| is_drawn.then_some((sign, words))));
    entries
}

fn meaning(role: Role, scheme: RingScheme) -> Message {
    match (role, scheme) {
        (Role::Eliminated, _) => msg!("legend-eliminated"),
        (Role::Special, RingScheme::Chain) => msg!("legend-supposed"),
        (Role::Pattern, RingScheme::Chain) => msg!("legend-then-true"),
        (Role::Opposite, RingScheme::Chain) => msg!("legend-then-false"),
        (Role::Special, RingScheme::Fins) => msg!("legend-fin"),
        (Role::Special, RingScheme::Wing | RingScheme::Sets) => msg!("legend-link"),
        (Role::Special, RingScheme::Extras) => msg!("legend-extra"),
        (Role::Pattern, RingScheme::Teams) => msg!("legend-one-team"),
        (Role::Opposite, RingScheme::Teams) => msg!("legend-other-team"),
        (Role::Pattern, RingScheme::Sets) => msg!("legend-in-set"),
        (Role::Special, _) => msg!("legend-special"),
        (Role::Opposite, _) => msg!("legend-opposite"),
        (Role::Pattern | Role::Placed, _) => msg!("legend-pattern"),
    }
}
