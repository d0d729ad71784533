//! The arithmetic of the 45 rule and of line totals, as a pencil would do it.

use super::caption::Narrator;
use super::phrases::arithmetic;
use crate::design::Joint;
use crate::genres::digits::grid::ClueKind;
use crate::genres::digits::solve::{Reason, remainder};
use crate::puzzle::{Operator, Square};

impl Narrator<'_> {
    pub(super) fn balance(
        &self,
        houses: &[usize],
        inside: &[Square],
        outside: &[Square],
        total: i64,
    ) -> Vec<String> {
        let (say, minus) = (&self.phrases, self.phrases.sign(Operator::Subtract));
        let whole = i64::from(say.constraints.topology.digits.sum()) * houses.len() as i64;
        let terms = self.scene.balance_terms(say.constraints);
        let known: i64 = terms.iter().sum();
        let added = arithmetic(terms.iter().filter(|&&term| term > 0), "+");
        let spills = terms.iter().filter(|&&term| term < 0).map(|term| term.abs().to_string());
        let mut sum = arithmetic([added].into_iter().chain(spills), &minus);
        if terms.len() != 1 {
            sum = if terms.is_empty() {
                known.to_string()
            } else {
                arithmetic([sum, known.to_string()], "=")
            };
        }
        let (key, [gap, more, less]) = self.gap([whole, known], inside, outside, total);
        vec![
            say.say("total.sum", &[("houses", &say.houses(houses, "shaded")), ("total", &whole)]),
            say.say(
                &format!("total.{key}"),
                &[("sum", &sum), ("gap", &gap), ("squares", &more), ("others", &less)],
            ),
        ]
    }

    pub(super) fn area(
        &self,
        runs: &[usize],
        inside: &[Square],
        outside: &[Square],
        total: i64,
    ) -> Vec<String> {
        let say = &self.phrases;
        let needs = |kind| {
            let runs =
                runs.iter().map(|&id| &say.constraints.tallies[id]).filter(|run| run.kind == kind);
            let terms: Vec<i64> = runs.map(|run| remainder(run, &self.scene.before)).collect();
            let sum: i64 = terms.iter().sum();
            (
                sum,
                arithmetic(
                    [arithmetic(&terms, "+")]
                        .into_iter()
                        .filter(|_| terms.len() > 1)
                        .chain([sum.to_string()]),
                    "=",
                ),
            )
        };
        let (across, down) = (needs(ClueKind::Across), needs(ClueKind::Down));
        let (key, [gap, more, less]) = self.gap([across.0, down.0], inside, outside, total);
        vec![
            say.say("area-sum.figure", &[("across", &across.1), ("down", &down.1)]),
            say.say(
                if key == "both" { "area-sum.both" } else { "area-sum.rest" },
                &[("gap", &gap), ("squares", &more), ("others", &less)],
            ),
        ]
    }

    /// Which sides have squares left over; then by how much two sums differ, the squares that make
    /// up for that, and any that count against them.
    fn gap(
        &self,
        [whole, known]: [i64; 2],
        inside: &[Square],
        outside: &[Square],
        total: i64,
    ) -> (&'static str, [String; 3]) {
        let (say, minus) = (&self.phrases, self.phrases.sign(Operator::Subtract));
        let side =
            |squares: &[Square]| arithmetic(squares.iter().map(|&square| say.square(square)), "+");
        let gap = arithmetic(
            [arithmetic([whole.max(known), whole.min(known)], &minus), total.abs().to_string()],
            "=",
        );
        let (key, more, less) = match (inside, outside) {
            (_, []) => ("inside", inside, outside),
            ([], _) => ("outside", outside, inside),
            _ if total >= 0 => ("both", inside, outside),
            _ => ("both", outside, inside),
        };
        (key, [gap, side(more), side(less)])
    }

    pub(super) fn line_total(&self) -> Vec<String> {
        let Reason::LineTotal { operator, known, lines, part, others, rest, values } =
            &self.scene.step.reason
        else {
            return Vec::new();
        };
        let (say, digits) = (&self.phrases, &self.scene.diagram.found.grid);
        let all: Vec<u8> =
            lines.iter().flat_map(|_| say.constraints.topology.digits.iter()).collect();
        let whole = operator.apply(&all).unwrap_or_default();
        let (key, undo) = if *operator == Operator::Add {
            ("sum", Operator::Subtract)
        } else {
            ("product", Operator::Divide)
        };
        let written = self
            .scene
            .diagram
            .shaded
            .iter()
            .map(|square| u64::from(digits[square]))
            .filter(|&digit| digit > 0);
        let terms: Vec<u64> = [whole]
            .into_iter()
            .chain(known.iter().map(|piece| piece.total.into()))
            .chain(written)
            .collect();
        let sum = arithmetic([arithmetic(&terms, &say.sign(undo)), rest.to_string()], "=");
        let mut said = vec![say.say(
            &format!("total.{key}"),
            &[("houses", &say.houses(lines, "shaded")), ("total", &whole)],
        )];
        // A piece whose total is not its label needs a word.
        for piece in known {
            let cage = &say.constraints.tallies[piece.tally];
            if cage.operator() != Some(*operator) || cage.squares.len() != piece.squares.len() {
                said.push(self.makes(key, &piece.squares, &[piece.total]));
            }
        }
        said.extend((terms.len() > 1).then(|| say.say("total.rest", &[("sum", &sum)])));
        said.extend(
            (!others.is_empty())
                .then(|| say.say("total.shared", &[("squares", &say.squares(others, Joint::And))])),
        );
        said.push(self.makes(key, part, values));
        said
    }

    fn makes(&self, key: &str, squares: &[Square], values: &[u32]) -> String {
        let (say, key) = (&self.phrases, if squares.len() == 1 { "digit" } else { key });
        say.say(
            &format!("total.must-{key}"),
            &[
                ("squares", &say.squares(squares, Joint::And)),
                ("values", &say.list(values, Joint::Or)),
            ],
        )
    }
}
