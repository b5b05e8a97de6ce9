//! Where to look for a pattern, with nothing of its answer.

use crate::explain::explanation::{Drawing, Passage};
use crate::explain::phrases::{all_of, lines, number};
use crate::grid::{CellSet, House, HouseSet};
use crate::logic::patterns::Pattern;
use crate::logic::patterns::links::Chain;
use crate::logic::{Family, Position, Step, Technique};

pub fn pointer(pattern: &Pattern, step: &Step, position: &Position) -> Passage {
    match *pattern {
        Pattern::FullHouse(house) => at_houses([house], "It has only one empty cell."),
        Pattern::HiddenSingle(house) => {
            at_houses([house], "One of its missing digits fits in only one cell.")
        }
        Pattern::NakedSingle => {
            let cell = step.placements.iter().map(|placement| placement.cell).collect();
            at_cells(cell, "Only one digit still fits there.")
        }
        Pattern::Intersection(found) => {
            let clue = format!("One digit's places there all lie in a single {}.", found.cover.kind().name());
            at_houses([found.base], &clue)
        }
        Pattern::DirectIntersection(found, house) => {
            let clue = format!("Where one digit must go in {} decides where it goes in {house}.", found.base);
            at_houses([found.base, house], &clue)
        }
        Pattern::NakedSubset(subset) => {
            let size = number(subset.cells.len());
            at_houses(
                [subset.house],
                &format!("It has {size} cells with only {size} candidates between them."),
            )
        }
        Pattern::HiddenSubset(subset) | Pattern::DirectSubset(subset) => {
            let size = number(subset.cells.len());
            at_houses([subset.house], &format!("It has {size} digits with only {size} cells between them."))
        }
        Pattern::Fish(fish) => {
            let text =
                format!("Look at where {} can go in {}. Its places line up.", fish.digit, lines(fish.base));
            passage(text, fish.base, CellSet::EMPTY)
        }
        Pattern::Wing { pivot, .. } => at_cells(
            CellSet::of(pivot),
            "Try each of its candidates on the cells with two candidates that it sees.",
        ),
        Pattern::WWing { cells, .. } => {
            at_cells(cells, "They have the same two candidates. Could they hold the same digit?")
        }
        Pattern::Chain(ref chain) => at_chain(chain, step.technique),
        Pattern::RemotePair(ref chain) => {
            at_cells(chain.ends().0.cells, "It starts a trail of cells with the same two candidates.")
        }
        Pattern::Colors(digit, _) => {
            let text = format!(
                "Look at the candidates for {digit}. Follow the rows, columns and boxes where it has only \
                 two places."
            );
            passage(text, HouseSet::EMPTY, position.candidates.cells_with(digit))
        }
        Pattern::Deadly(..) if step.technique == Technique::Bug => {
            let text = "Nearly every empty cell has two candidates. Look at those that have more.";
            passage(text.to_owned(), HouseSet::EMPTY, CellSet::EMPTY)
        }
        Pattern::Deadly(ref deadly, _) => at_cells(deadly.cells, SWAP),
        Pattern::Avoidable(corners) => at_cells(corners, SWAP),
        Pattern::Sets(ref chain) => {
            let cells = chain.sets.iter().copied().collect();
            at_cells(cells, "They form groups that each have one more candidate than cells.")
        }
        Pattern::Blossom(ref blossom) => at_cells(
            CellSet::of(blossom.stem),
            "Each of its candidates would settle a group of cells that it sees.",
        ),
        Pattern::SueDeCoq(found) => at_houses(
            found.wings.map(|wing| wing.house),
            "The cells where they meet share out their digits with a few cells of each.",
        ),
        Pattern::Exclusion(exclusion) => {
            at_cells(exclusion.cells, "Some ways to fill them would leave another cell with no candidate.")
        }
    }
}

const SWAP: &str =
    "The puzzle has one solution, so they must not end up with two digits that could be swapped.";

fn at_chain(chain: &Chain, technique: Technique) -> Passage {
    let start = chain.ends().0;
    if technique.family() == Family::SingleDigit {
        let houses: HouseSet = chain.links.iter().filter_map(|link| link.house).collect();
        let text = format!(
            "Look at where {} can go in {}. Each offers it two choices.",
            start.digit,
            all_of(houses)
        );
        return passage(text, houses, CellSet::EMPTY);
    }
    at_cells(start.cells, &format!("Suppose that {} is not there, and follow what that forces.", start.digit))
}

fn at_houses(houses: impl IntoIterator<Item = House>, clue: &str) -> Passage {
    let houses: HouseSet = houses.into_iter().collect();
    passage(format!("Look at {}. {clue}", all_of(houses)), houses, CellSet::EMPTY)
}

fn at_cells(cells: CellSet, clue: &str) -> Passage {
    passage(format!("Look at {}. {clue}", all_of(cells)), HouseSet::EMPTY, cells)
}

fn passage(text: String, houses: HouseSet, cells: CellSet) -> Passage {
    Passage { text, drawing: Drawing { houses, cells, ..Drawing::default() }, parts: Vec::new() }
}
