//! Kakuro's setting standards, measured on its records.

use std::collections::BTreeSet;

use puzzlebook::{GradedPuzzle, Level, Request, Variant};

use crate::sizes::{median, several};
use crate::support::Desk;

const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];

/// Whether each square is black, the row and column of clues aside.
fn blacks(puzzle: &GradedPuzzle) -> Vec<Vec<bool>> {
    let row = |row: &String| row.chars().skip(1).map(|symbol| symbol == '#').collect();
    puzzle.to_puzzle().givens()[1..].iter().map(row).collect()
}

fn has_block(rows: &[Vec<bool>]) -> bool {
    let is_block = |pair: &[Vec<bool>], at: usize| pair.iter().all(|row| row[at - 1] && row[at]);
    rows.windows(2).any(|pair| (1..pair[0].len()).any(|at| is_block(pair, at)))
}

#[test]
fn patterns_are_light_symmetric_and_varied_and_seldom_have_a_block() {
    for (size, count) in [("10", 10), ("14", 5)] {
        let puzzles = LEVELS.map(|level| several(Variant::Kakuro, size, level, count));
        let patterns = Vec::from_iter(puzzles.iter().flatten().map(blacks));
        for squares in patterns.iter().map(|rows| rows.concat()) {
            assert!(10 * squares.iter().filter(|&&black| black).count() <= 3 * squares.len());
            assert!(squares.iter().eq(squares.iter().rev()));
        }
        let blocked = patterns.iter().filter(|rows| has_block(rows)).count();
        assert!(5 * blocked <= 2 * patterns.len(), "{blocked} at {size}");
        assert!(10 * BTreeSet::from_iter(&patterns).len() >= 9 * patterns.len());
    }
}

#[test]
fn no_run_is_a_lone_square_or_longer_than_its_level_allows() {
    for (level, longest) in LEVELS.into_iter().zip(6..) {
        for rows in several(Variant::Kakuro, "11x13", level, 2).iter().map(blacks) {
            let columns = (0..rows[0].len()).map(|at| rows.iter().map(|row| row[at]).collect());
            for line in columns.chain(rows.clone()) {
                let mut runs = line.split(|&black| black).map(<[bool]>::len);
                assert!(runs.all(|length| length != 1 && length <= longest), "{level}");
            }
        }
    }
}

#[test]
fn every_score_is_well_above_those_of_the_level_below() {
    for size in ["6", "9x7", "10"] {
        let puzzles = LEVELS.map(|level| several(Variant::Kakuro, size, level, 5));
        for [below, own] in puzzles.array_windows() {
            assert!(own.iter().all(|it| 10 * it.score() >= 13 * median(below)), "{size}");
        }
    }
}

#[test]
fn a_larger_grid_takes_more_steps_of_its_level() {
    for (size, least) in [("6", 2), ("12x15", 4)] {
        for level in [Level::Hard, Level::Expert] {
            let record = several(Variant::Kakuro, size, level, 1)[0].to_record();
            let record: serde_json::Value = serde_json::from_str(&record).unwrap();
            let is_own = |name| Request::level_of_technique(Variant::Kakuro, name) == Ok(level);
            let uses = record["techniques"].as_object().unwrap().iter().filter(|it| is_own(it.0));
            assert!(uses.filter_map(|it| it.1.as_u64()).sum::<u64>() >= least, "{size} {level}");
        }
    }
}

#[test]
fn the_second_edition_is_refused_with_the_one_to_ask_for() {
    let desk = Desk::new();
    desk.run("generate kakuro --edition 2").fails(2, &["than in edition 2", "edition 3"]);
    desk.run("generate kakuro --edition 3").succeeds();
}
