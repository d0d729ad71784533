//! The manual's tables that repeat the variant table say what it says.

use std::collections::BTreeSet;

use crate::puzzle::Level;
use crate::rules::Rules;
use crate::rules::model::facts::Facts;
use crate::solve::Technique;

const VARIANTS: &str = include_str!("../../../docs/variants.md");
const FORMAT: &str = include_str!("../../../docs/puzzle-format.md");

/// The names that a cell has in backticks.
fn names(cell: &str) -> BTreeSet<&str> {
    cell.split('`').skip(1).step_by(2).collect()
}

/// The cells of the rows that name a rule first, in the table with this head.
fn rows(page: &'static str, head: &str, rule: &Facts) -> Vec<Vec<&'static str>> {
    let table = page.split_once(head).unwrap().1.lines().skip(1);
    let cells = |row: &'static str| Vec::from_iter(row.split('|').skip(1).map(str::trim));
    let rows = table.take_while(|line| line.starts_with('|')).map(cells);
    rows.filter(|row| names(row[0]).contains(rule.name)).collect()
}

fn every_rule() -> impl Iterator<Item = &'static Facts> {
    Rules::singles().flat_map(Rules::facts)
}

#[test]
fn each_rule_is_listed_with_its_other_names_sizes_and_levels() {
    for rule in every_rule() {
        let row = &rows(VARIANTS, "| Variant | Also called | Rules | Sizes |", rule)[0];
        assert_eq!(row[1], rule.aliases.join(", "));
        let offers = rule.offers.iter().map(|offer| match offer.hardest {
            Level::Expert => offer.size.to_string(),
            hardest => format!("{} ({hardest})", offer.size),
        });
        assert_eq!(row[3].replace("**", ""), Vec::from_iter(offers).join(", "), "{}", rule.name);
        let is_marked = row[3].contains(&format!("**{}**", rule.default_size));
        assert!(is_marked || rule.offers.len() == 1, "{}", rule.name);
    }
}

#[test]
fn each_rule_is_listed_with_its_own_rungs() {
    for rule in every_rule() {
        let rows = rows(VARIANTS, "| Variant | easy | medium | hard | expert |", rule);
        for (at, rungs) in rule.second.rungs.into_iter().enumerate() {
            let listed: BTreeSet<&str> = rows.iter().flat_map(|row| names(row[at + 1])).collect();
            assert_eq!(
                listed,
                rungs.iter().map(|it| Technique::name(*it)).collect(),
                "{}",
                rule.name
            );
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
