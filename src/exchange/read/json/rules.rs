//! Refusing variants by their keys, and by their rules in words.

use super::syntax::Json;
use crate::exchange::error::{Fault, VariantSign};

/// Words and phrases that only a variant's rules have.
const VARIANT_TERMS: &str = "adjacent, anti king, antiking, antiknight, arrow, arrows, cage, cages, consecutive, \
    diagonal, diagonally, diagonals, differ, disjoint, even digit, even digits, king s, kings move, knight, \
    knights, kropki, magic square, neighboring, neighbors, neighbouring, neighbours, nonconsecutive, odd digit, \
    odd digits, orthogonally, palindrome, renban, sandwich, sum, sums, thermo, thermometer, thermometers, windoku";

/// All the words that it takes to state the classic rules.
const CLASSIC_WORDS: &str = "1 3 3x3 9 9x9 a all and appear appears applies apply are block blocks box boxes cell \
    cells classic column columns contain contains digit digits each empty enjoy every exactly fill from fun good \
    grid have in into is just luck must no normal not number numbers of once one only or ordinary per place \
    puzzle regular repeat repeats row rows rule rules so standard sudoku such that the this through to usual with";

/// Words which say that colors are no rule.
const DECORATION_TERMS: &str = "aesthetic, cosmetic, decoration, decorative, no meaning";

/// Refuses an object that has something under a key that `is_rule` picks out.
pub fn refuse_rules(object: Json, is_rule: impl Fn(&str) -> bool) -> Result<(), Fault> {
    match object.members().find(|&(key, value)| is_rule(key) && value.is_set()) {
        Some((key, _)) => Err(Fault::named_variant(key)),
        None => Ok(()),
    }
}

pub fn refuse_written_rules(rules: &str) -> Result<(), Fault> {
    if has_term(rules, VARIANT_TERMS) { Err(Fault::Variant(VariantSign::WrittenRules)) } else { Ok(()) }
}

/// Shading can mean anything, so beside it the rules must say no more than the classic ones.
pub fn refuse_rules_for_shading(rules: &str) -> Result<(), Fault> {
    let is_classic = |word: &str| CLASSIC_WORDS.split(' ').any(|known| known.eq_ignore_ascii_case(word));
    if words_in(rules).all(is_classic) || has_term(rules, DECORATION_TERMS) {
        Ok(())
    } else {
        Err(Fault::Variant(VariantSign::WrittenRules))
    }
}

fn has_term(text: &str, terms: &str) -> bool {
    let words: Vec<&str> = words_in(text).collect();
    let spaced = format!(" {} ", words.join(" ").to_ascii_lowercase());
    !words.is_empty() && terms.split(", ").any(|term| spaced.contains(&format!(" {term} ")))
}

fn words_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty())
}
