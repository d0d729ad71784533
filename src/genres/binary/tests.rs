use rayon::prelude::*;

use super::lines::Lines;
use super::*;
use crate::generate::{Request, Seed, generate};
use crate::genres::Variant;
use crate::puzzle::{Graded, Stepwise, Unsound};
use crate::words::{Language, Narrator};

fn made(size: u8, level: Level, count: u64) -> Vec<Graded> {
    let request = Request::new(Variant::Binary, size, level).unwrap();
    (0..count)
        .into_par_iter()
        .map(|at| generate(&request, &Seed::new("binary"), at).unwrap())
        .collect()
}

fn own(graded: &Graded) -> &BinaryGrid {
    (&*graded.puzzle as &dyn std::any::Any).downcast_ref().unwrap()
}

fn read(record: serde_json::Value) -> Result<BinaryGrid, Fault> {
    BinaryGrid::read(Node::root(&record))
}

/// These rows, and empty ones to make a square.
fn begun(rows: &[&str]) -> BinaryGrid {
    let empty = ".".repeat(rows[0].len());
    let all = rows.iter().copied().chain(std::iter::repeat(&*empty)).take(empty.len());
    read(serde_json::json!({ "givens": Vec::from_iter(all) })).unwrap()
}

/// The rules as they are printed, with none of the solver's code.
fn obeys(rows: &[String]) -> bool {
    let column = |at: usize| rows.iter().map(|row| &row[at..=at]).collect::<String>();
    [rows.to_vec(), (0..rows[0].len()).map(column).collect()].iter().all(|lines| {
        lines.iter().enumerate().all(|(at, line)| {
            2 * line.matches('1').count() == line.len()
                && !["000", "111", "."].iter().any(|part| line.contains(part))
                && !lines[..at].contains(line)
        })
    })
}

#[test]
fn every_size_and_level_is_earned_with_no_given_to_spare_and_scores_that_rise() {
    for size in SIDES {
        let mut medians = Vec::new();
        for &level in Variant::Binary.levels(size) {
            let puzzles = made(size, level, if size > 10 { 7 } else { 11 });
            for graded @ Graded { puzzle, solution, .. } in &puzzles {
                let finishes = |lines, top| solve::finishes(lines, |it| it.level <= top);
                assert!(obeys(&puzzle.rows(&solution.grid)) && graded.level() == Some(level));
                assert!(level.below().is_none_or(|easier| !finishes(own(graded).lines(), easier)));
                for (square, _) in puzzle.givens().filled().filter(|_| level > Level::Easy) {
                    let mut fewer = own(graded).clone();
                    fewer.givens[square] = 0;
                    assert!(!finishes(fewer.lines(), level), "{puzzle:?}");
                }
            }
            let mut scores = Vec::from_iter(puzzles.iter().map(|it| it.rating.score));
            scores.sort();
            medians.push(scores[scores.len() / 2]);
        }
        assert!(medians[1..].windows(2).all(|it| 10 * it[1] >= 13 * it[0]), "{size}: {medians:?}");
    }
}

#[test]
fn no_technique_assumes_one_answer() {
    let mut random = Random::from_text("sound");
    let mut used = std::collections::BTreeSet::new();
    for graded in made(10, Level::Expert, 24).iter().flat_map(|graded| [graded; 4]) {
        // With a given less it has several solutions, and a step must hold in all.
        let mut loose = own(graded).clone();
        let spare = random.pick(&Vec::from_iter(loose.givens.filled())).unwrap().0;
        loose.givens[spare] = 0;
        let all = solve::search(loose.lines(), 5000, u32::MAX.into(), |_| 0).unwrap();
        let all = Vec::from_iter(all.iter().map(Lines::grid));
        assert!(all.iter().all(|grid| obeys(&loose.rows(grid))));
        for step in loose.tutor().path().steps() {
            assert!(step.written().all(|(at, value)| all.iter().all(|grid| grid[at] == value)));
            used.insert(step.technique);
        }
    }
    assert_eq!(used.len(), LADDER.len());
}

#[test]
fn each_technique_says_what_it_sees() {
    for (rows, said) in [
        (
            &["00...."][..],
            "Two alike: In row 1, the squares r1c1 and r1c2 both hold 0. Write 1 in r1c3.",
        ),
        (&["1.1..."], "Gap: In row 1, the squares r1c1 and r1c3 both hold 1. Write 0 in r1c2."),
        (
            &["0...0."],
            "Last one: Row 1 lacks just one 0. To keep 1 from standing three times in a row, that must go in r1c2, r1c3 or r1c4. Write 1 in r1c6.",
        ),
    ] {
        let grid = begun(rows);
        let narrator = Narrator::new(Language::ENGLISH.lexicon(), &grid);
        assert_eq!(narrator.paragraphs(&grid.step(&grid.givens).unwrap()), [said]);
    }
}

#[test]
fn a_broken_rule_is_named_and_twins_only_where_they_are_forbidden() {
    for (rows, cause) in [
        (&["000..."][..], "row 1 has 0 three times in a row, at r1c1, r1c2 and r1c3"),
        (&["11.1.1"], "row 1 wants 1 just 3 times, but has it at r1c1, r1c2, r1c4 and r1c6"),
        (&["010011", "......", "010011"], "row 3 is the same as row 1"),
    ] {
        let grid = begun(rows);
        assert_eq!(grid.grade().unwrap_err().of(&grid), format!("no solution: {cause}"));
    }
    let twins = ["0101", "1010", "0101", "1010"];
    let loose = read(serde_json::json!({ "givens": twins, "distinct_lines": false })).unwrap();
    assert!(loose.grade().is_ok() && begun(&twins).grade().is_err());
    assert!(matches!(begun(&["......"]).grade(), Err(Unsound::ManySolutions(_))));
}

#[test]
fn a_record_that_is_not_understood_is_refused() {
    for (record, cause) in [
        (serde_json::json!({ "givens": ["...", "...", "..."] }), "3 rows of 3"),
        (serde_json::json!({ "givens": vec![".".repeat(26); 26] }), "26 rows"),
        (serde_json::json!({ "givens": ["2...", "....", "....", "...."] }), "holds `2`"),
        (serde_json::json!({ "givens": vec!["...."; 4], "size": 6 }), "has 4 squares"),
        (serde_json::json!({ "givens": vec!["...."; 4], "distinct_lines": "no" }), "holds"),
    ] {
        let fault = read(record).unwrap_err().to_string();
        assert!(fault.contains(cause), "{fault}");
    }
}

#[test]
fn every_technique_has_a_lesson_on_a_kept_puzzle_with_one_solution() {
    let rules = Binary::all()[0];
    assert!(rules.kept().all(|grid| grid.grade().is_ok()));
    assert!(SIDES.iter().all(|&size| rules.specimen(size).is_some()));
    let topics = rules.syllabus(Need { size: 10, level: Level::Expert, adds_only: false });
    assert_eq!(topics.len(), LADDER.len());
    assert!(topics.iter().all(|topic| topic.puzzle.tutor().lesson(topic.technique).is_some()));
}
