//! A seed keeps its puzzles, on every machine and for as long as their recipe stands.

use sha2::{Digest, Sha256};

use super::*;
use crate::files::record;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fingerprints.txt");

fn line(
    request: &Request,
    note: &str,
    puzzles: impl Iterator<Item = crate::puzzle::Graded>,
) -> String {
    let records = puzzles.map(|it| record::write(&it, record::Place::default()));
    let hash = records.fold(Sha256::new(), Sha256::chain_update).finalize();
    let figures = String::from_iter(hash[..8].iter().map(|byte| format!("{byte:02x}")));
    format!("{request}, edition {}{note}: {figures}", request.variant().edition())
}

/// A new kind adds its line with `ADD_REFERENCES=1 cargo test fingerprint`. A line changes only
/// with its rule's edition.
#[test]
fn every_kind_has_its_recorded_fingerprint() {
    let sampled =
        samples_by_request().map(|(it, graded)| line(it, "", [graded.whole.clone()].into_iter()));
    let mut lines = Vec::from_iter(sampled);
    let mut add = |request: Request, note: &str, count| {
        let made = (0..count)
            .map(|at| crate::generate::generate(&request, &Seed::new("samples"), at).unwrap());
        lines.push(line(&request, &format!(", {note}"), made));
    };
    for other in Variant::all().filter(|variant| variant.rules().is_none()) {
        let sizes = other.sizes().filter(|size| other.genre().is_deduced() || size % 10 == 5);
        for (size, &level) in
            sizes.flat_map(|it| other.levels(it).iter().map(move |level| (it, level)))
        {
            add(Request::new(other, size, level).unwrap(), "one", 1);
        }
    }
    for rules in [Variant::WordSearch, Variant::Maze] {
        add(
            Request::new(rules, 20, Level::Medium).unwrap().with_shapes(&["nature"]).unwrap(),
            "shaped",
            10,
        );
    }
    for language in crate::Language::all() {
        let themed = Request::new(Variant::WordSearch, 15, Level::Hard)
            .unwrap()
            .with_words(None, language)
            .unwrap()
            .0;
        let count = themed.round() as u64;
        add(themed.with_message("Bravo", language).unwrap(), language.code(), count);
    }
    for symmetry in Symmetry::ALL {
        let classic = request(Rules::Classic, 9, Level::Medium);
        add(classic.with_symmetry(symmetry).unwrap(), symmetry.name(), 2);
    }
    for operator in Operator::CHOICES {
        let calcudoku = request(Rules::Calcudoku, 5, Level::Easy);
        add(calcudoku.with_operators(&[operator]).unwrap(), operator.sign(), 2);
    }
    // Few puzzles of these kinds turn on the order in which their cages were grown.
    add(request(Rules::Killer, 9, Level::Expert), "forty", 40);
    add(request(Rules::MysteryCalcudoku, 6, Level::Hard), "forty", 40);

    let mut recorded = std::fs::read_to_string(PATH).unwrap();
    if std::env::var_os("ADD_REFERENCES").is_some() {
        let kind = |line: &str| line.split(':').next().map(String::from);
        let new = lines.iter().filter(|new| recorded.lines().all(|old| kind(old) != kind(new)));
        recorded += &String::from_iter(new.map(|new| format!("{new}\n")));
        std::fs::write(PATH, &recorded).unwrap();
    }
    let changed: Vec<&String> =
        lines.iter().filter(|new| recorded.lines().all(|old| old != *new)).collect();
    assert!(changed.is_empty(), "{changed:#?}");
    assert_eq!(recorded.lines().count(), lines.len(), "a kind is no longer on offer");
}
