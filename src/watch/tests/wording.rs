//! Snapshots of the captions, so that a change of wording is reviewed as prose.

use insta::assert_snapshot;

use super::*;

#[test]
fn first_captions() {
    let (givens, _) = sample(2);
    let mut lines = Vec::new();
    for (method, steps) in [(Method::Backtracking, 12), (Method::Elimination, 4), (Method::Logic, 3)] {
        let mut watch = Watch::new(&givens, method);
        lines.push(format!("## {method:?}"));
        lines.extend((0..steps).map(|step| say(&wind(&mut watch, step, 1).caption)));
    }
    assert_snapshot!(lines.join("\n"));
}

#[test]
fn captions_at_a_dead_end() {
    let mut lines = Vec::new();
    for method in SEARCHES {
        let mut watch = Watch::new(&NEEDS_GUESSES.parse().unwrap(), method);
        let retreat = (0..).find(|&step| watch.seek(step, 1).counts.backtracks > 0).unwrap();
        lines.push(format!("## {method:?}"));
        lines.extend((retreat - 1..retreat + 4).map(|step| say(&wind(&mut watch, step, 500).caption)));
    }
    assert_snapshot!(lines.join("\n"));
}

#[test]
fn last_captions() {
    let clashing = format!("{:.<81}", "11").parse().unwrap();
    let mut lines = Vec::new();
    for method in Method::ALL {
        let grids = [sample(2).0, Grid::EMPTY, clashing].into_iter().chain((0..6).map(spoiled));
        lines.push(format!("## {method:?}"));
        lines.extend(grids.map(|givens| say(&last_frame(&givens, method).caption)));
    }
    assert_snapshot!(lines.join("\n"));
}

#[test]
fn path_summaries() {
    let paths = (0..8).flat_map(|seed| last_frame(&sample(seed).0, Method::Logic).deductions);
    let mut entries: Vec<_> = paths.collect();
    entries.sort_by_key(|entry| entry.technique);
    entries.dedup_by_key(|entry| entry.technique);
    let lines: Vec<_> =
        entries.iter().map(|entry| format!("{}: {}", entry.technique, say(&entry.summary))).collect();
    assert_snapshot!(lines.join("\n"));
}
