//! Any bytes are puzzles that can be graded and written again, or get a report.

#![no_main]

use puzzlebook::{Puzzle, PuzzleFile, Variant, Verdict};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match PuzzleFile::read("input", bytes, Variant::Classic) {
        Ok(file) => {
            let (_, puzzle) = &file.puzzles()[0];
            if let Verdict::Unique(graded) = puzzle.grade() {
                assert_eq!(&graded.to_record().parse::<Puzzle>().unwrap(), puzzle);
                let _ = graded.to_link();
            }
        }
        Err(error) => assert!(error.to_string().contains("input")),
    }
});
