//! The reasons that rest on cages, arrows, dots, thermometers and signs.

use super::Teller;
use super::totals::bracket;
use super::ways::{Spelling, Ways};
use crate::genres::digits::grid::Digits;
use crate::genres::digits::solve::Technique;
use crate::genres::digits::solve::constraints::fillings::Arithmetic;
use crate::genres::digits::solve::steps::redo::sums;
use crate::genres::digits::solve::steps::{Objection, names};
use crate::genres::digits::solve::techniques::corners;
use crate::genres::digits::solve::techniques::order::beyond_all;
use crate::names::list;
use crate::puzzle::{Operator, Square, symbol};

impl Teller<'_> {
    pub(super) fn tally(&self, id: usize) -> Vec<String> {
        let (names, tally) = (&self.names, &self.names.0.tallies[id]);
        if self.step.technique == Technique::FreeSquare {
            let square = names.square(tally.squares[0]);
            return vec![format!("the cage at {square} is one square and shows its digit")];
        }
        let ways = self.ways(id);
        let pair = || self.each_with_options(&tally.squares);
        match (tally.arithmetic(), self.remainder(id)) {
            (Arithmetic::Pair(relation), _) => vec![format!(
                "the {} between {} means that their digits {}",
                relation.name,
                pair(),
                relation.meaning
            )],
            (Arithmetic::Sandwich(_), _) => self.sandwich(id),
            (Arithmetic::Arrow, _) if tally.squares.len() == 2 => {
                vec![format!("{} has the same digit in {}", names.tally(id), pair())]
            }
            (_, Some(needs)) if ways.squares.len() == 1 => vec![needs],
            _ => self.narrowing(&self.can_take(id), &ways),
        }
    }

    pub(super) fn corners(&self, squares: [Square; 4]) -> Vec<String> {
        let ways = corners::ways(self.names.0, self.before, squares);
        let ways = Ways { squares: squares.to_vec(), ways, spelling: Spelling::Order };
        let opening =
            format!("{} must suit the lines that join them", self.each_with_options(&squares));
        vec![opening, format!("in that order, they can take {}", ways.sets())]
    }

    fn ways(&self, id: usize) -> Ways {
        let tally = &self.names.0.tallies[id];
        Ways::of(self, tally, &sums::ways(tally, self.before).unwrap_or_default())
    }

    /// What the empty squares of a sum or product must make, if it has written digits.
    fn remainder(&self, id: usize) -> Option<String> {
        let tally = &self.names.0.tallies[id];
        let (operator, target) = match tally.arithmetic() {
            Arithmetic::Cage(operator, target) => (operator, target),
            Arithmetic::Sum(target) => (Operator::Add, target),
            _ => return None,
        };
        let written: Vec<u8> =
            tally.squares.iter().flat_map(|&square| self.before.ink(square).iter()).collect();
        let made = operator.apply(&written).filter(|_| !written.is_empty())?;
        let (less, rest) = match operator {
            Operator::Add => ('−', target.checked_sub(made)?),
            Operator::Multiply => ('÷', target / made),
            _ => return None,
        };
        let written = bracket(written, operator.sign());
        Some(format!("{} still needs {target}{less}{written} = {rest}", self.names.tally(id)))
    }

    fn can_take(&self, id: usize) -> String {
        match self.remainder(id) {
            Some(needs) => format!("{needs}, and can take"),
            None => format!("{} can take", self.names.tally(id)),
        }
    }

    pub(super) fn forced(&self, id: usize, digit: u8, squares: &[Square]) -> Vec<String> {
        self.forcing(&self.can_take(id), &self.ways(id), digit, squares)
    }

    fn forcing(&self, opening: &str, ways: &Ways, digit: u8, places: &[Square]) -> Vec<String> {
        let is_plain = (ways.squares.iter())
            .all(|square| places.contains(square) || !self.before.pencil(*square).has(digit));
        let mut sentences = self.listing(opening, ways, is_plain);
        let places = self.names.either_square(places);
        sentences.push(format!("that always puts {} in {places}", symbol(digit)));
        sentences
    }

    pub(super) fn clash(
        &self,
        id: usize,
        objections: &[Objection],
        forced: &Option<(u8, Vec<Square>)>,
    ) -> Vec<String> {
        let mut sentences = self.listing(&self.can_take(id), &self.ways(id), true);
        sentences.extend(objections.iter().map(|&objection| self.objection(objection)));
        let left = sums::unopposed(self.names.0, self.before, id, objections).unwrap_or_default();
        let left = Ways::of(self, &self.names.0.tallies[id], &left);
        sentences.extend(match forced {
            Some((digit, squares)) => self.forcing("that leaves", &left, *digit, squares),
            None => self.narrowing("that leaves", &left),
        });
        sentences
    }

    fn objection(&self, objection: Objection) -> String {
        let names = &self.names;
        let barred = |house, digits, victim: String| {
            let (digits, house) = (names::digits(digits, "and"), names.house(house));
            format!("it cannot put {digits} together in {house}, where {victim} needs one of them")
        };
        match objection {
            Objection::Starves { house, digits, square } => {
                barred(house, digits, self.with_options(square))
            }
            Objection::Blocks { house, digits, tally } => barred(
                house,
                digits,
                format!("{} ({})", names.tally(tally), self.ways(tally).sets()),
            ),
            Objection::Lacks { house, digit } => format!(
                "it must put {} in {}, which has no other place for it",
                symbol(digit),
                names.house(house)
            ),
        }
    }

    /// For each bound that the step sets, the run of squares that leads up or down to it.
    pub(super) fn inequalities(&self, id: usize) -> Vec<String> {
        let pairs = &self.names.0.inequalities[id].pairs;
        let mut sentences = Vec::new();
        for rising in [true, false] {
            let mut runs: Vec<Vec<(Square, u8)>> = Vec::new();
            for (square, struck) in self.step.strikes() {
                let run = self.run_to(pairs, square, rising);
                let bound = run[run.len() - 1].1;
                if if rising { struck.lowest() < bound } else { struck.highest() > bound } {
                    runs.push(run);
                }
            }
            runs.sort();
            let is_told_later =
                |at: usize| runs.get(at + 1).is_some_and(|next| next.starts_with(&runs[at]));
            for run in (0..runs.len()).filter(|&at| !is_told_later(at)).map(|at| &runs[at]) {
                let (sign, limit) = if rising { ("<", "least") } else { (">", "most") };
                let (squares, bounds): (Vec<String>, Vec<String>) = (run.iter())
                    .map(|&(square, bound)| (self.names.square(square), symbol(bound).into()))
                    .unzip();
                let (squares, bounds) = (squares.join(sign), bounds.join(sign));
                sentences.push(format!("{squares} are at {limit} {bounds}"));
            }
        }
        sentences
    }

    /// The squares that hold one up (or down) the most, and then it, each with its least (or most).
    fn run_to(&self, pairs: &[[Square; 2]], square: Square, rising: bool) -> Vec<(Square, u8)> {
        let (own, far) = if rising { (1, 0) } else { (0, 1) };
        let options = self.before.options(square);
        let bound = |past: u8| match rising {
            true => (options & Digits::above(past)).lowest(),
            false => (options & Digits::up_to(past.saturating_sub(1))).highest(),
        };
        let alone = vec![(square, if rising { options.lowest() } else { options.highest() })];
        let runs = pairs.iter().filter(|pair| pair[own] == square).map(|pair| {
            let mut run = self.run_to(pairs, pair[far], rising);
            run.push((square, bound(run[run.len() - 1].1)));
            run
        });
        let tightest = |run: &Vec<(Square, u8)>| {
            let bound = i16::from(run[run.len() - 1].1);
            (if rising { -bound } else { bound }, run.len())
        };
        runs.chain([alone.clone()]).min_by_key(tightest).unwrap_or(alone)
    }

    pub(super) fn rank(&self, square: Square, others: &[Square], above: bool) -> Vec<String> {
        let left = beyond_all(self.before, others, above);
        let (relation, limit, bound) = match above {
            true => ("greater", "least", left.lowest() - 1),
            false => ("less", "most", left.highest() + 1),
        };
        let others = list(others.iter().map(|&other| self.with_options(other)), "and");
        vec![
            format!("{} is {relation} than {others}", self.names.square(square)),
            format!("those all differ, so one is at {limit} {}", symbol(bound)),
        ]
    }
}
