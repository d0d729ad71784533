//! A seed keeps its puzzles, on every machine and for as long as their recipe stands.

use std::fmt::Write;

use sha2::{Digest, Sha256};

use super::{samples_by_request, several};
use crate::files::record;
use crate::generate::Request;
use crate::genres::digits::generate::tests::Graded;
use crate::genres::digits::rules::Rules;
use crate::puzzle::{Level, Operator, Symmetry};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fingerprints.txt");

fn line(name: &str, puzzles: &[Graded]) -> String {
    let mut hash = Sha256::new();
    puzzles
        .iter()
        .for_each(|graded| hash.update(record::write(&graded.whole, record::Place::default())));
    hash.finalize()[..8].iter().fold(format!("{name}: "), |mut line, byte| {
        write!(line, "{byte:02x}").unwrap();
        line
    })
}

/// A new kind adds its line with `ADD_REFERENCES=1 cargo test fingerprint`. A line changes only
/// with its rule's edition.
#[test]
fn every_kind_has_its_recorded_fingerprint() {
    let name = |request: &Request| format!("{request}, edition {}", request.variant().edition());
    let mut lines: Vec<String> =
        samples_by_request().map(|(request, puzzles)| line(&name(request), puzzles)).collect();
    for symmetry in Symmetry::ALL {
        let request = Request::new(Rules::Classic.into(), 9, Level::Medium)
            .unwrap()
            .with_symmetry(symmetry)
            .unwrap();
        lines
            .push(line(&format!("{}, {}", name(&request), symmetry.name()), &several(&request, 2)));
    }
    for operator in Operator::CHOICES {
        let request = Request::new(Rules::Calcudoku.into(), 5, Level::Easy)
            .unwrap()
            .with_operators(&[operator])
            .unwrap();
        lines
            .push(line(&format!("{}, {}", name(&request), operator.sign()), &several(&request, 2)));
    }
    // Few puzzles of these kinds turn on the order in which their cages were grown.
    for (variant, size, level) in
        [(Rules::Killer, 9, Level::Expert), (Rules::MysteryCalcudoku, 6, Level::Hard)]
    {
        let request = Request::new(variant.into(), size, level).unwrap();
        lines.push(line(&format!("{}, forty", name(&request)), &several(&request, 40)));
    }

    let mut recorded = std::fs::read_to_string(PATH).unwrap();
    if std::env::var_os("ADD_REFERENCES").is_some() {
        let kind = |line: &str| line.split(':').next().map(String::from);
        let new: String = lines
            .iter()
            .filter(|new| recorded.lines().all(|old| kind(old) != kind(new)))
            .map(|new| format!("{new}\n"))
            .collect();
        recorded += &new;
        std::fs::write(PATH, &recorded).unwrap();
    }
    let changed: Vec<&String> =
        lines.iter().filter(|new| recorded.lines().all(|old| old != *new)).collect();
    assert!(changed.is_empty(), "{changed:#?}");
    assert_eq!(recorded.lines().count(), lines.len(), "a kind is no longer on offer");
}
