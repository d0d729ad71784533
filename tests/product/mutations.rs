//! No damage to a spec, a puzzle file or a font causes a panic.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use puzzlebook::{Book, Error, ErrorKind, Plan, Puzzle, PuzzleFile, Spec, Variant, Verdict};

use crate::support::{Desk, FORMAT_1, LINE, SOLUTION, WORKERS, repository, section};

const SCRAPS: &[&str] = &[
    "",
    "0",
    "1",
    "9",
    "G",
    ".",
    "-",
    "#",
    ",",
    "=",
    "\"",
    "\"\"\"",
    "'",
    "\\",
    "[",
    "]",
    "{",
    "}",
    "\n",
    "\r",
    "\t",
    "\0",
    " ",
    "“",
    "é",
    "\u{301}",
    "\u{202E}",
    "\u{1F9E9}",
    "null",
    "true",
    "1e999",
    "99999999999999999999",
    "r9c9",
    "[[section]]",
];

/// A few edits: each replaces up to three bytes with a scrap, or with a piece of the text itself.
fn damaged(samples: Vec<Vec<u8>>) -> impl Strategy<Value = Vec<u8>> {
    let edit =
        (any::<Index>(), 0..4usize, select(SCRAPS), prop::option::weighted(0.3, any::<Index>()));
    (select(samples), prop::collection::vec(edit, 1..4)).prop_map(|(mut bytes, edits)| {
        for (at, removed, scrap, copied) in edits {
            let at = at.index(bytes.len());
            let inserted = match copied.map(|from| from.index(bytes.len())) {
                Some(from) => bytes[from..].iter().copied().take(removed).collect(),
                None => scrap.as_bytes().to_vec(),
            };
            bytes.splice(at..bytes.len().min(at + removed), inserted);
        }
        bytes
    })
}

/// Each input must be taken, or refused as bad input with a report. Both must happen, or the
/// damage is too light or too heavy to test much.
fn survives<T: std::fmt::Debug>(
    cases: u32,
    inputs: impl Strategy<Value = T>,
    read: impl Fn(T) -> Result<(), Error>,
) {
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let refused = Cell::new(0);
    let outcome = TestRunner::new(config).run(&inputs, |input| {
        if let Err(error) = read(input) {
            prop_assert_eq!(error.kind(), ErrorKind::Input, "{}", error);
            prop_assert!(error.to_string().starts_with("error: "));
            refused.set(refused.get() + 1);
        }
        Ok(())
    });
    outcome.unwrap();
    assert!((1..cases).contains(&refused.get()), "{} of {cases} were refused", refused.get());
}

fn grade_all(bytes: Vec<u8>) -> Result<(), Error> {
    for (_, puzzle) in PuzzleFile::read("file", bytes.as_slice(), Variant::Classic)?.puzzles() {
        if let Verdict::Unique(graded) = puzzle.grade() {
            assert_eq!(&graded.to_record().parse::<Puzzle>().unwrap(), puzzle);
        }
    }
    Ok(())
}

#[test]
fn a_damaged_spec_is_planned_or_refused() {
    let specs = ["book", "kdp", "large-print", "class-pack", "booklet", "daily"].map(|name| {
        let text = std::fs::read_to_string(repository(&format!("configs/{name}.toml"))).unwrap();
        let code = text.lines().filter_map(|line| line.split('#').next());
        code.map(|line| format!("{}\n", line.trim())).collect::<String>().into_bytes()
    });
    survives(3000, damaged(specs.into()), |bytes| {
        Plan::new(&Spec::parse(bytes)?, &WORKERS).map(drop)
    });
}

#[test]
fn a_damaged_record_is_graded_or_refused() {
    survives(2000, damaged(FORMAT_1.lines().map(Vec::from).collect()), grade_all);
}

#[test]
fn a_damaged_grid_is_graded_or_refused() {
    let rows: String = (0..81).step_by(9).map(|at| format!("{}\n", &LINE[at..at + 9])).collect();
    let table = format!("id,puzzle,solution\n1,{LINE},{SOLUTION}\n\"2\",{LINE},\n");
    let samples = [format!("7 {LINE} 2.5\n{LINE}"), format!("[Puzzle]\n{rows}"), table];
    survives(2000, damaged(samples.map(String::into_bytes).into()), grade_all);
}

#[test]
fn a_damaged_file_of_any_form_is_read_or_refused() {
    let mut paths: Vec<_> =
        repository("tests/inputs").read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let samples = paths.iter().map(|path| std::fs::read(path).unwrap()).collect();
    survives(10_000, damaged(samples), |bytes| {
        PuzzleFile::read("file", bytes.as_slice(), Variant::Classic).map(drop)
    });
}

#[test]
fn a_damaged_font_is_used_or_refused() {
    let font = std::fs::read(repository("fonts/NotoSans-Regular.ttf")).unwrap();
    let word = |at: usize| u32::from_be_bytes(font[at..at + 4].try_into().unwrap()) as usize;
    // Most of a font is outlines that no book uses, so aim at the directory and each table's start.
    let tables = (0..word(4) >> 16).map(|table| word(12 + 16 * table + 8));
    let starts: Vec<usize> = tables.chain((0..320).step_by(64)).collect();
    let edits = prop::collection::vec(
        (select(starts), 0..64usize, select(&[0, 1, 0x7F, 0x80, 0xFF][..])),
        1..12,
    );
    let desk = Desk::new();
    desk.write(
        "a.toml",
        format!(
            "title = \"Caf\u{e9}\"\nseed = 1\nfont = \"a.ttf\"\n{}",
            section("classic", "easy", 1)
        ),
    );
    survives(150, edits, |edits| {
        let mut font = font.clone();
        edits.into_iter().for_each(|(start, offset, byte)| font[start + offset] = byte);
        Book::build(&Spec::open(desk.write("a.ttf", font).path("a.toml"))?, &WORKERS).map(drop)
    });
}
