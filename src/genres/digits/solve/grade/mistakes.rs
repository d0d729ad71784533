//! What some digits and marks break. A mistake rests on the board alone, so it gives no answer away.

use crate::genres::digits::grid::{Digits, Squares};
use crate::genres::digits::solve::Constraints;
use crate::genres::digits::solve::constraints::{Arithmetic, Relation, Tally, lines};
use crate::genres::digits::solve::techniques::{PARITIES, parity_key};
use crate::puzzle::{Breach, Grid, Joint, Operator, Phrase, Square, say};
use crate::sorting::Sortable;

/// It has a method for each kind of constraint.
pub struct Judge<'a> {
    pub constraints: &'a Constraints,
    pub digits: &'a Grid,
    /// The squares that are marked as part of a hidden piece, and as part of none.
    pub covered: Squares,
    pub bare: Squares,
    pub found: Vec<Breach>,
}

impl<'a> Judge<'a> {
    pub fn new(constraints: &'a Constraints, digits: &'a Grid) -> Judge<'a> {
        Judge {
            constraints,
            digits,
            covered: Squares::NONE,
            bare: Squares::NONE,
            found: Vec::new(),
        }
    }

    /// What is seen without working a clue out.
    pub fn board(&mut self) {
        self.houses();
        self.reaches();
        self.parities();
        self.bare_borders();
    }

    pub fn all(mut self) -> Vec<Breach> {
        self.board();
        self.tallies();
        self.inequalities();
        self.constraints.hidden.iter().for_each(|pieces| pieces.judge(&mut self));
        self.found
    }

    pub fn report(&mut self, squares: &[Square], shape: &[Square], what: Phrase) {
        let [squares, shape] = [squares, shape].map(|it| Squares::from(it).iter().collect());
        self.found.push(Breach { squares, shape, what });
    }

    fn filled(&self, squares: &[Square]) -> Vec<Square> {
        squares.iter().copied().filter(|&square| self.digits[square] != 0).collect()
    }

    /// Each digit that is more than once in some squares, with those that hold it.
    fn repeats(&self, squares: &[Square]) -> Vec<(u8, Vec<Square>)> {
        let (mut once, mut twice) = (Digits::NONE, Digits::NONE);
        for digit in squares.iter().map(|&it| self.digits[it]).filter(|&digit| digit != 0) {
            twice |= once & Digits::only(digit);
            once |= Digits::only(digit);
        }
        let holders =
            |digit| squares.iter().copied().filter(|&it| self.digits[it] == digit).collect();
        twice.iter().map(|digit| (digit, holders(digit))).collect()
    }

    fn houses(&mut self) {
        let (constraints, digits) = (self.constraints, self.digits);
        for (id, shape) in constraints.topology.houses() {
            let house = || constraints.name_house(id);
            for (digit, holders) in self.repeats(shape) {
                let what = say!("mistake.repeat", house = house(), digit, squares = &holders[..]);
                self.report(&holders, shape, what);
            }
            for &square in shape.iter().filter(|&&it| usize::from(digits[it]) > shape.len()) {
                let what = say!("mistake.too-high", house = house(), most = shape.len(), square);
                self.report(&[square], shape, what);
            }
        }
        for run in constraints.board().runs() {
            for (digit, holders) in self.repeats(run) {
                let clue = say!("name.whole-run", place = Phrase::run(run));
                let what = say!("mistake.alike", clue, digit, squares = &holders[..]);
                self.report(&holders, run, what);
            }
        }
    }

    fn reaches(&mut self) {
        for (a, digit) in self.digits.filled() {
            for (b, reach) in self.constraints.board().extra_peers(a) {
                if a < b && self.digits[b] == digit {
                    let what = say!(format!("mistake.{}", reach.key), squares = &[a, b][..], digit);
                    self.report(&[a, b], &[a, b], what);
                }
            }
        }
    }

    fn parities(&mut self) {
        for (marked, wanted) in [self.constraints.odd, self.constraints.even].iter().zip(PARITIES) {
            for (square, digit) in marked.iter().map(|square| (square, self.digits[square])) {
                if digit != 0 && !wanted.has(digit) {
                    let what = say!(format!("mistake.{}", parity_key(wanted)), square, digit);
                    self.report(&[square], &[square], what);
                }
            }
        }
    }

    fn bare_borders(&mut self) {
        for (pair, relation) in &self.constraints.bare_borders {
            let [a, b] = pair.map(|square| self.digits[square]);
            let is_told = a == b && self.constraints.topology.sees(pair[0], pair[1]);
            if a != 0 && b != 0 && !is_told && !(relation.allows)(a, b) {
                self.report(pair, pair, self.mismatch(pair, relation, pair));
            }
        }
    }

    /// A rule between two squares, which one of them breaks, or both together.
    fn mismatch(&self, pair: &[Square], relation: &Relation, culprits: &[Square]) -> Phrase {
        let rule = relation.explain(pair, culprits[0], Digits::only(self.digits[culprits[0]]));
        match *culprits {
            [_, square] => say!("mistake.beside", rule, square, digit = self.digits[square]),
            _ => say!("mistake.no-partner", rule),
        }
    }

    fn tallies(&mut self) {
        let (constraints, topology) = (self.constraints, &self.constraints.topology);
        for (id, tally) in constraints.tallies.iter().enumerate() {
            let (clue, shape, mut has_repeat) =
                (|| constraints.name_tally(id), &tally.squares[..], false);
            for (digit, holders) in self.repeats(shape) {
                // The board has told of those that see each other.
                let are_told =
                    holders.iter().any(|&a| holders.iter().any(|&b| topology.sees(a, b)));
                has_repeat |= are_told || tally.distinct;
                if tally.distinct && !are_told {
                    let what = say!("mistake.alike", clue = clue(), digit, squares = &holders[..]);
                    self.report(&holders, shape, what);
                }
            }
            let culprits = if has_repeat { Vec::new() } else { self.culprits(tally) };
            if culprits.is_empty() {
                continue;
            }
            let is_full = self.filled(shape).len() == shape.len();
            let told = if is_full { shape } else { &culprits };
            let digits = Vec::from_iter(told.iter().map(|&square| self.digits[square]));
            let what = match tally.arithmetic() {
                Arithmetic::Pair(relation) => self.mismatch(shape, relation, &culprits),
                arithmetic => {
                    let (wanted, total, made) = wanted_and_made(arithmetic, &digits);
                    let wanted = say!(format!("mistake.wanted.{wanted}"), clue = clue(), total);
                    let hopeless = say!("mistake.made.hopeless", digits = Joint::And.of(digits));
                    say!("mistake.unmet", wanted, made = if is_full { made } else { hopeless })
                }
            };
            self.report(&culprits, shape, what);
        }
    }

    /// The squares whose digits keep a tally from being met. A digit that is written beside one
    /// that has already spoilt it is not among them.
    fn culprits(&self, tally: &Tally) -> Vec<Square> {
        let is_spoilt = |by: Squares| {
            !tally.can_be_filled(|square| match by.has(square) {
                true => Digits::only(self.digits[square]),
                false => self.constraints.topology.digits,
            })
        };
        let filled = self.filled(&tally.squares);
        let mut cleared = Squares::from(&filled[..]);
        while !cleared.is_empty() && is_spoilt(cleared) {
            // What is left when each digit goes that the rest spoil it without.
            let needed = cleared.iter().fold(cleared, |kept, square| {
                let mut rest = kept;
                rest.remove(square);
                if !rest.is_empty() && is_spoilt(rest) { rest } else { kept }
            });
            cleared = cleared - needed;
        }
        filled.into_iter().filter(|&square| !cleared.has(square)).collect()
    }

    fn inequalities(&mut self) {
        let (digits, size) = (self.digits, self.constraints.topology.size);
        // Whether so many rises cannot lead from one square to another.
        let is_cramped = |&([low, high], rises): &([Square; 2], usize)| {
            let most = if digits[high] == 0 { size } else { digits[high].into() };
            usize::from(digits[low].max(1)) + rises > most
        };
        for (id, group) in self.constraints.inequalities.iter().enumerate() {
            let (path, mut told) = (&group.squares[..], Squares::NONE);
            let spans = (1..path.len()).flat_map(|rises| {
                path.windows(rises + 1).map(move |span| ([span[0], span[rises]], rises))
            });
            let signs = group.pairs.iter().map(|&pair| (pair, 1));
            let mut cramped: Vec<_> = if group.is_path { spans.collect() } else { signs.collect() };
            cramped.retain(is_cramped);
            // Two digits that are out of step say more than one that is short of room.
            cramped.order_by_key(|it| std::cmp::Reverse(self.filled(&it.0).len()));
            for (pair @ [small, large], _) in cramped {
                let ends = self.filled(&pair);
                if ends.iter().all(|&end| told.has(end) && group.is_path) {
                    continue;
                }
                told = told | ends[..].into();
                let form = match ends[..] {
                    [_, _] if digits[small] >= digits[large] => "falls",
                    [_, _] => "between",
                    _ => "alone",
                };
                let held = |square: Square| say!("mistake.held", digit = digits[square], square);
                let (first, last) = (held(ends[0]), held(ends[ends.len() - 1]));
                let made = say!(format!("mistake.made.{form}"), first, last);
                let (wanted, shape) = match group.is_path {
                    true => (
                        say!("mistake.wanted.rise", clue = self.constraints.name_inequalities(id)),
                        path,
                    ),
                    false => (say!("mistake.wanted.less", small, large), &pair[..]),
                };
                self.report(&ends, shape, say!("mistake.unmet", wanted, made));
            }
        }
    }
}

/// The key of what a clue asks for, with its total; and what these digits do instead, if they are all of it.
fn wanted_and_made(arithmetic: Arithmetic, digits: &[u8]) -> (&'static str, u64, Phrase) {
    let made = |form: &str, total: u64| {
        say!(format!("mistake.made.{form}"), digits = Joint::And.of(digits.to_vec()), total)
    };
    let sum = |digits: &[u8]| digits.iter().copied().map(u64::from).sum::<u64>();
    match arithmetic {
        Arithmetic::Sum(total) => wanted_and_made(Arithmetic::Cage(Operator::Add, total), digits),
        Arithmetic::Series | Arithmetic::Pair(_) => ("series", 0, made("digits", 0)),
        Arithmetic::View([front, back]) => {
            let ends =
                [(front, lines::seen(digits.iter())), (back, lines::seen(digits.iter().rev()))];
            let shown = Joint::And.of(ends.iter().filter(|end| end.0 != 0).map(|end| end.1));
            ("view", 0, say!("mistake.made.view", shown))
        }
        Arithmetic::Sandwich(total) => {
            let parts = digits.split(|&digit| lines::crusts(digits.len() as u8).has(digit));
            ("sandwich", total.into(), made("sum", parts.map(sum).nth(1).unwrap_or(0)))
        }
        Arithmetic::Arrow => {
            ("arrow", 0, say!("mistake.made.arrow", total = sum(&digits[1..]), digit = digits[0]))
        }
        Arithmetic::Cage(operator, target) => {
            let wanted = match operator {
                Operator::Add => "add",
                Operator::Subtract => "subtract",
                Operator::Multiply => "multiply",
                Operator::Divide => "divide",
                Operator::Equal | Operator::Hidden => "make",
            };
            let total = operator.apply(digits).filter(|_| digits.len() > 1);
            (wanted, target, total.map_or(made("digits", 0), |total| made("total", total)))
        }
    }
}
