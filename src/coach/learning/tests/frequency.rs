//! The measurement behind the course's order, which `docs/course.md` gives.

use crate::coach::techniques_needed;
use crate::generate::{Wishes, new_game};
use crate::logic::{Level, Technique};

const PUZZLES: u64 = 200;

#[test]
#[ignore = "takes minutes, and prints the table of docs/course.md"]
fn measure_how_often_techniques_are_needed() {
    let needs_at = |level| -> Vec<Vec<Technique>> {
        let game = |seed| new_game(level, Wishes::default(), seed, &mut |_| ()).unwrap();
        (0..PUZZLES).map(|seed| techniques_needed(&game(seed).givens)).collect()
    };
    let levels = Level::ALL.map(needs_at);
    for technique in Technique::ALL {
        let counts = levels.each_ref().map(|games| games.iter().filter(|it| it.contains(technique)).count());
        println!("| {} | {} |", technique.name(), counts.map(|count| count.to_string()).join(" | "));
    }
}
