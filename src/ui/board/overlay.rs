//! What is drawn over the cells: the box lines, and an explanation's rings, arrows and rulers.
//!
//! A cell is 100 units wide.

use crate::explain::explanation::{Drawing, Link, Role};
use crate::grid::{Candidate, Cell, CellSet};

pub const LINES: &str = "<svg viewBox='0 0 9 9' class=lines aria-hidden=true>\
    <path class=thin d='M1 0v9M2 0v9M4 0v9M5 0v9M7 0v9M8 0v9M0 1h9M0 2h9M0 4h9M0 5h9M0 7h9M0 8h9'/>\
    <path d='M3 0v9M6 0v9M0 3h9M0 6h9'/></svg>";

const NUMBERS: &str = "<i>1</i><i>2</i><i>3</i><i>4</i><i>5</i><i>6</i><i>7</i><i>8</i><i>9</i>";

/// From a cell's center to that of the next mark. `style/board.css` places the marks to match.
const MARK_PITCH: i32 = 30;
const MARK_RADIUS: i32 = 15;
const DIGIT_RADIUS: i32 = 38;

/// `filled` are the cells that show a large digit.
pub fn svg(drawing: &Drawing, filled: CellSet) -> String {
    let mut svg = String::from("<svg viewBox='0 0 900 900' aria-hidden=true>");
    for (x, y) in drawing.cells.iter().map(center) {
        svg += &format!("<rect class=outline x={} y={} width=94 height=94 rx=8 />", x - 47, y - 47);
    }
    for link in &drawing.links {
        svg += &arrow(link);
    }
    for (place, &(candidate, role)) in drawing.candidates.iter().enumerate() {
        if drawing.candidates[place + 1..].iter().all(|later| later.0 != candidate) {
            svg += &if filled.contains(candidate.cell) {
                badge(center(candidate.cell), DIGIT_RADIUS, role)
            } else {
                badge(slot(candidate), MARK_RADIUS, role)
            };
        }
    }
    svg += "</svg>";
    for direction in ["across", "down"] {
        svg += &format!("<span class='rulers {direction}' aria-hidden=true>{NUMBERS}</span>");
    }
    svg
}

fn center(cell: Cell) -> (i32, i32) {
    (cell.column_index() as i32 * 100 + 50, cell.row_index() as i32 * 100 + 50)
}

fn slot(candidate: Candidate) -> (i32, i32) {
    let ((x, y), place) = (center(candidate.cell), candidate.digit.index() as i32);
    (x + (place % 3 - 1) * MARK_PITCH, y + (place / 3 - 1) * MARK_PITCH)
}

/// Each role has a shape of its own, as well as a color.
fn badge((x, y): (i32, i32), radius: i32, role: Role) -> String {
    let ring = |class: &str| format!("<circle class={class} cx={x} cy={y} r={radius} />");
    let (left, top, side) = (x - radius, y - radius, 2 * radius);
    match role {
        Role::Pattern => ring("pattern"),
        Role::Opposite => ring("opposite"),
        Role::Placed => ring("placed"),
        Role::Special => format!("<rect class=special x={left} y={top} width={side} height={side} rx=3 />"),
        Role::Eliminated => {
            format!("{}<path class=strike d='M{left} {}l{side} -{side}'/>", ring("struck"), y + radius)
        }
    }
}

/// It bows a little toward the middle of the board, so as to miss the marks that lie between its ends.
fn arrow(link: &Link) -> String {
    let (from, to) = (slot(link.from), slot(link.to));
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let length = distance(from, to);
    let is_inward = down * (450 - from.0) >= across * (450 - from.1);
    let bow = (length / 8).clamp(34, 60) * if is_inward { 1 } else { -1 };
    let bend = ((from.0 + to.0) / 2 + down * bow / length, (from.1 + to.1) / 2 - across * bow / length);
    let toward_bend = |end: (i32, i32), by: i32| {
        let length = distance(end, bend);
        (end.0 + (bend.0 - end.0) * by / length, end.1 + (bend.1 - end.1) * by / length)
    };
    let (start, tip) = (toward_bend(from, MARK_RADIUS), toward_bend(to, MARK_RADIUS));
    let base = toward_bend(to, MARK_RADIUS + 13);
    let wing = ((tip.1 - base.1) / 2, (base.0 - tip.0) / 2);
    let point = |(x, y): (i32, i32)| format!("{x} {y} ");
    format!(
        "<g class={}><path class=shaft d='M{}Q{}{}'/><path class=head d='M{}L{}{}z'/></g>",
        if link.strong { "strong" } else { "weak" },
        point(start),
        point(bend),
        point(base),
        point(tip),
        point((base.0 + wing.0, base.1 + wing.1)),
        point((base.0 - wing.0, base.1 - wing.1)),
    )
}

fn distance(from: (i32, i32), to: (i32, i32)) -> i32 {
    f64::from((to.0 - from.0).pow(2) + (to.1 - from.1).pow(2)).sqrt().max(1.0) as i32
}
