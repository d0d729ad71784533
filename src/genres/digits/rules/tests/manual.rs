//! The manual's tables that repeat the variant table say what it says.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::*;
use crate::genres::digits::rules::Profile;

const VARIANTS: &str = include_str!("../../../../../docs/variants.md");
const LEVELS: &str = include_str!("../../../../../docs/levels.md");
const FORMAT: &str = include_str!("../../../../../docs/puzzle-format.md");

/// The names that a cell has in backticks.
fn names(cell: &str) -> BTreeSet<&str> {
    cell.split('`').skip(1).step_by(2).collect()
}

/// The cells of each row of the table with this head.
fn table(page: &'static str, head: &str) -> impl Iterator<Item = Vec<&'static str>> {
    let lines = page.split_once(head).unwrap().1.lines().skip(2);
    let cells = |row: &'static str| Vec::from_iter(row.split('|').skip(1).map(str::trim));
    lines.take_while(|line| line.starts_with('|')).map(cells)
}

/// Those that name a rule first.
fn rows(page: &'static str, head: &str, rule: &Profile) -> Vec<Vec<&'static str>> {
    table(page, head).filter(|row| names(row[0]).contains(rule.name)).collect()
}

fn every_rule() -> impl Iterator<Item = &'static Profile> {
    Rules::singles().flat_map(Rules::profiles)
}

#[test]
fn each_rule_is_listed_with_its_other_names_sizes_and_levels() {
    for rule in every_rule() {
        let row = &rows(VARIANTS, "| Variant | Also called | Rules | Sizes |", rule)[0];
        assert_eq!(row[1], rule.aliases.join(", "));
        let offers = rule.span().filter_map(|size| Some((size, rule.offer(size, None)?)));
        let offers = offers.map(|(size, offer)| match offer.hardest() {
            Level::Expert => size.to_string(),
            hardest => format!("{size} ({hardest})"),
        });
        assert_eq!(row[3].replace("**", ""), Vec::from_iter(offers).join(", "), "{}", rule.name);
        let is_marked = row[3].contains(&format!("**{}**", rule.default_size));
        assert!(is_marked || rule.span().count() == 1, "{}", rule.name);
    }
}

#[test]
fn each_rule_is_listed_with_its_own_rungs() {
    for rule in every_rule() {
        let rows = rows(LEVELS, "| Variant | easy | medium | hard | expert |", rule);
        for (at, rungs) in rule.rungs.into_iter().enumerate() {
            let listed: BTreeSet<&str> = rows.iter().flat_map(|row| names(row[at + 1])).collect();
            assert_eq!(listed, rungs.iter().map(|it| it.name).collect(), "{}", rule.name);
        }
    }
}

#[test]
fn each_rule_is_listed_with_its_keys() {
    for rule in every_rule() {
        let rows = rows(FORMAT, "| Variant | Key | Value |", rule);
        let listed: BTreeSet<&str> = rows.iter().flat_map(|row| names(row[1])).collect();
        assert_eq!(listed, rule.keys.iter().copied().collect(), "{}", rule.name);
    }
}

#[test]
fn the_classic_ladder_is_listed_level_by_level() {
    let listed = table(LEVELS, "| Level | Adds |").flat_map(|row| {
        let level: Level = row[0].parse().unwrap();
        names(row[1]).into_iter().map(move |name| (name, level))
    });
    let ladder = Rules::default().ladder();
    let rungs = ladder.techniques().map(|(technique, level)| (technique.name, level));
    assert_eq!(BTreeSet::from_iter(listed), BTreeSet::from_iter(rungs));
}

#[test]
fn the_glossary_has_only_techniques_that_exist() {
    let known = BTreeSet::from_iter(crate::words::techniques());
    let glossary = table(LEVELS, "| Technique | What the solver does |");
    let listed = BTreeSet::from_iter(glossary.flat_map(|row| names(row[0])));
    assert!(!listed.is_empty() && listed.is_subset(&known), "{:?}", listed.difference(&known));
}

/// The counts that a cell of the table of givens allows, if it gives any.
fn allowed(cell: &str) -> Option<RangeInclusive<usize>> {
    let number = |word: &str| word.parse::<usize>().unwrap();
    Some(match cell.split(' ').collect::<Vec<_>>()[..] {
        [""] | ["none", ..] | ["the", "same"] => return None,
        [only] => number(only)..=number(only),
        ["up", "to", most] => 0..=number(most),
        [least, "or", "more"] => number(least)..=usize::MAX,
        [least, "to" | "or", most] => number(least)..=number(most),
        _ => panic!("{cell}"),
    })
}

/// What a row of that table counts, by the words after its variants.
fn counted(what: &str, puzzle: &Puzzle) -> usize {
    let flat = Flat::of(puzzle);
    match what {
        "" | "at least" => puzzle.givens.filled().count(),
        "marks" => flat.odd.len() + flat.even.len(),
        "ships listed bare" => {
            flat.fleet.unwrap().ships.iter().filter(|ship| ship.digits.is_none()).count()
        }
        "largest cage" => flat.cages.iter().map(|cage| cage.squares.len()).max().unwrap(),
        _ => panic!("{what}"),
    }
}

#[test]
fn puzzles_have_the_givens_and_cages_that_are_listed() {
    let mut checked = 0;
    for row in table(LEVELS, "| Variant | beginner | easy | medium | hard | expert |") {
        let what = row[0].rsplit('`').next().unwrap().trim_start_matches([',', ' ']);
        for (difficulty, cell) in Level::ALL.iter().copied().zip(&row[1..]) {
            let Some(range) = allowed(cell) else { continue };
            let range = match what {
                "at least" => *range.start()..=usize::MAX,
                "largest cage" => 2..=*range.end(),
                _ => range,
            };
            for name in names(row[0]) {
                let request = Request::new(name.parse().unwrap(), 9, difficulty).unwrap();
                for graded in several(&request, 3) {
                    let count = counted(what, &graded.puzzle);
                    assert!(range.contains(&count), "{name} {difficulty} {what}: {count}");
                    checked += 1;
                }
            }
        }
    }
    assert!(checked > 150, "{checked}");
}
