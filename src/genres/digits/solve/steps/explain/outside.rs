//! The reasons that rest on clues outside the grid.

use std::collections::{BTreeMap, BTreeSet};

use super::Teller;
use crate::genres::digits::solve::constraints::Arithmetic;
use crate::genres::digits::solve::steps::redo::sums;
use crate::genres::digits::solve::techniques::ways::MOST_ORDERS;
use crate::names::list;
use crate::puzzle::Square;

impl Teller<'_> {
    pub(super) fn bounds(&self, id: usize) -> Vec<String> {
        let (tally, clue) = (&self.names.0.tallies[id], self.names.tally(id));
        let size = tally.squares.len();
        match tally.arithmetic() {
            Arithmetic::View(clues) => {
                let limit = |&count: &u8| match usize::from(count) {
                    1 => format!("beside the 1 stands the {size}"),
                    count => format!(
                        "the square beside the {count} is at most {}, and each after it at most one more",
                        size + 1 - count
                    ),
                };
                let clues: BTreeSet<u8> = clues.into_iter().filter(|&count| count != 0).collect();
                let opening =
                    format!("a tall building near the edge would hide too much of {clue}");
                [opening].into_iter().chain(clues.iter().map(limit)).collect()
            }
            Arithmetic::Sandwich(_) => {
                let lengths = list(tally.lengths().indexes(), "or");
                let squares = if lengths == "1" { "square" } else { "squares" };
                vec![
                    format!("{clue} has {lengths} {squares} between its 1 and its {size}"),
                    "each of those needs a place for the other so far off".into(),
                ]
            }
            _ => {
                let rests = tally.rests(tally.options(self.before));
                let struck = tally
                    .squares
                    .iter()
                    .zip(rests)
                    .filter(|(at, _)| !self.step.struck_from(**at).is_empty());
                let each = struck.map(|(&square, rest)| {
                    format!(
                        "without {} the rest make {} to {}",
                        self.names.square(square),
                        rest.start(),
                        rest.end()
                    )
                });
                [format!("add up the least and the most that fit {clue}")]
                    .into_iter()
                    .chain(each)
                    .collect()
            }
        }
    }

    /// The places that a sandwich's crusts can have, each with its fillings.
    pub(super) fn sandwich(&self, id: usize) -> Vec<String> {
        let (tally, clue) = (&self.names.0.tallies[id], self.names.tally(id));
        let mut places: BTreeMap<[Square; 2], BTreeSet<String>> = BTreeMap::new();
        for way in sums::ways(tally, self.before).unwrap_or_default() {
            let (ends, filling) = tally.sandwich(way);
            let digits: Vec<String> = filling.iter().map(|digit| digit.to_string()).collect();
            places.entry(ends).or_default().insert(if digits.is_empty() {
                "nothing".into()
            } else {
                digits.join("+")
            });
        }
        let count: usize = places.values().map(BTreeSet::len).sum();
        let mut sentences = vec![format!("{clue} has {count} ways")];
        if count <= MOST_ORDERS {
            let each = places.iter().map(|(ends, fillings)| {
                format!("in {}, with {} between", self.names.squares(ends), list(fillings, "or"))
            });
            sentences = vec![format!(
                "{clue} can only have its ends {}",
                each.collect::<Vec<_>>().join("; or ")
            )];
        }
        let empty: Vec<Square> =
            tally.squares.iter().copied().filter(|&at| !self.before.is_written(at)).collect();
        sentences.push(format!("fit that to {}", self.each_with_options(&empty)));
        sentences
    }
}
