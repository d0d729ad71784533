//! Known puzzles, written in random forms, come back exactly or are refused.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use puzzlebook::{PuzzleFile, Variant};

use crate::file_forms::{HOLLOW, OTHER, SMALL, lines_of};
use crate::support::LINE;

const SPARSE: &str =
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";
const SIX: &str = "..3.1.56.32..542.32.645..12.45.4.1..";

const BLANKS: &[&str] = &[".", "0", "_", "*", "-", "x", "·", "–", "?"];
const ODD_BLANKS: &[&str] = &["o", "O", "~", "+", "@", "◦", "n"];
const TITLES: &[&str] =
    &["", "", "\n", "Puzzle 12\n", "2026-03-01\n", "# 1234\n", "[code]\n", "Easy, 38 clues\n"];
const FORMS: usize = 14;

#[derive(Clone, Debug)]
struct Piece {
    puzzles: [&'static str; 2],
    form: usize,
    blank: &'static str,
    title: &'static str,
}

impl Piece {
    fn rows(&self, which: usize, blank: &str, gap: &str) -> Vec<String> {
        let puzzle = self.puzzles[which];
        let squares: Vec<_> = puzzle.chars().map(|c| c.to_string().replace('.', blank)).collect();
        squares.chunks(puzzle.len().isqrt()).map(|row| row.join(gap)).collect()
    }

    /// Its text, and how many of its two puzzles that has.
    fn write(&self) -> (String, usize) {
        let rows = |gap| self.rows(0, self.blank, gap);
        let [first, second] = [0, 1].map(|which| self.rows(which, self.blank, "").concat());
        let framed = |rows: Vec<String>, rule: &str| {
            let rows: String = rows.iter().map(|row| format!("| {row} |\n{rule}\n")).collect();
            format!("{rule}\n{rows}")
        };
        let (text, count) = match self.form {
            0 => (first, 1),
            1 => (format!("id7,{first},2.5"), 1),
            2 => (format!("{first} {second}"), 2),
            3 => (rows("").join(" "), 1),
            4 => (rows("").join("\n"), 1),
            5 => (rows(" ").join("\n\n"), 1),
            6 => (framed(rows(" "), "+-------+"), 1),
            7 => (framed(self.rows(0, " ", " | "), "+---+---+"), 1),
            8 => (self.rows(0, "", ";").join("\n"), 1),
            9 => (format!("[[{}]]", self.rows(0, "0", ", ").join("],\n [")), 1),
            10 => (format!("[\"{first}\", \"{second}\"]"), 2),
            11 => (format!("<games><game data=\"{first}\"/><game>{second}</game></games>"), 2),
            12 => (format!("{{\"variant\": \"classic\", \"givens\": \"{}\"}}", self.puzzles[0]), 1),
            _ => (rows("").iter().map(|row| format!("> {row}\n")).collect(), 1),
        };
        (format!("{}{text}\n\n", self.title), count)
    }
}

/// How many files were refused.
fn refusals(cases: u32, blanks: &'static [&'static str]) -> u32 {
    let puzzle = || select(&[LINE, OTHER, HOLLOW, SPARSE, SIX, SMALL][..]);
    let piece = ([puzzle(), puzzle()], 0..FORMS, select(blanks), select(TITLES))
        .prop_map(|(puzzles, form, blank, title)| Piece { puzzles, form, blank, title });
    let rng_seed = RngSeed::Fixed(1);
    let config = Config { cases, rng_seed, failure_persistence: None, ..Config::default() };
    let refused = Cell::new(0);
    let outcome = TestRunner::new(config).run(&prop::collection::vec(piece, 1..4), |pieces| {
        let (mut text, mut expected) = (String::new(), Vec::new());
        for piece in &pieces {
            let (written, count) = piece.write();
            text += &written;
            expected.extend_from_slice(&piece.puzzles[..count]);
        }
        match PuzzleFile::read("file", text.as_bytes(), Variant::Classic) {
            Ok(file) => prop_assert_eq!(lines_of(&file), expected, "\n{}", text),
            Err(error) => {
                prop_assert!(error.faults()[0].line().is_some(), "{}\n{}", error, text);
                refused.set(refused.get() + 1);
            }
        }
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
    refused.get()
}

#[test]
fn puzzles_in_any_mix_of_known_forms_come_back_exactly() {
    assert_eq!(refusals(3000, BLANKS), 0);
}

#[test]
fn puzzles_with_unknown_blanks_come_back_exactly_or_are_refused() {
    assert!((1..3000).contains(&refusals(3000, ODD_BLANKS)));
}
