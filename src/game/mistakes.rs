//! What a player's entries break. A mistake rests on the board alone, so it gives no answer away.

use serde::Serialize;

use super::{Sheet, fleet, places, words};
use crate::genres::Kind;
use crate::genres::digits::grid::{Digits, Squares};
use crate::genres::digits::solve::constraints::{Arithmetic, Tally, lines};
use crate::genres::digits::solve::{Constraints, Names, capital};
use crate::puzzle::{Graded, Operator, Solution, Square, symbol};

/// How a game stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Review {
    /// The rules that are broken.
    pub mistakes: Vec<Mistake>,
    /// The squares whose digit or mark is not the answer's, whether or not that shows yet.
    pub wrong: Vec<usize>,
    /// Those of them whose digit is wrong.
    pub wrong_digits: Vec<usize>,
    /// Those of them whose mark is wrong.
    pub wrong_marks: Vec<usize>,
    /// Whether every digit is right, and every ship is marked.
    pub is_solved: bool,
}

/// A rule that is broken in one place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Mistake {
    /// The squares whose digits or marks break it together.
    pub squares: Vec<usize>,
    /// All those of the house, cage or other shape.
    pub shape: Vec<usize>,
    /// What is broken and what it wants, in English.
    pub text: String,
}

/// Finds the mistakes of a sheet, each kind with a method.
pub(super) struct Judge<'a> {
    pub constraints: &'a Constraints,
    pub names: Names<'a>,
    pub sheet: &'a Sheet,
    found: Vec<Mistake>,
}

pub fn review(graded: &Graded, sheet: &Sheet) -> Review {
    let constraints = &graded.puzzle.engine().constraints();
    let mut judge = Judge { constraints, names: Names(constraints), sheet, found: Vec::new() };
    // A method for each kind of constraint. `whole_clues` covers a kind that has none, in vaguer words.
    judge.houses();
    judge.runs();
    judge.reaches();
    judge.parities();
    judge.tallies();
    judge.inequalities();
    judge.bare_borders();
    fleet::judge(&mut judge);
    judge.whole_clues(graded);
    let (digits, marks) = (sheet.wrong_digits(graded), sheet.wrong_marks(graded));
    Review {
        mistakes: judge.found,
        wrong: places(digits | marks),
        wrong_digits: places(digits),
        wrong_marks: places(marks),
        is_solved: sheet.is_solved(graded),
    }
}

impl Judge<'_> {
    pub fn report(&mut self, squares: &[Square], shape: &[Square], text: String) {
        let [squares, shape] = [squares, shape].map(|squares| places(squares.into()));
        self.found.push(Mistake { squares, shape, text: capital(&text) + "." });
    }

    fn filled(&self, squares: &[Square]) -> Vec<Square> {
        squares.iter().copied().filter(|&square| self.sheet.digits[square] != 0).collect()
    }

    /// Each digit that is more than once in some squares, with those that hold it.
    fn repeats(&self, squares: &[Square]) -> Vec<(char, Vec<Square>)> {
        let holders = |digit| {
            let holders = squares.iter().copied().filter(|&at| self.sheet.digits[at] == digit);
            (symbol(digit), holders.collect::<Vec<_>>())
        };
        self.constraints.topology.digits.iter().map(holders).filter(|it| it.1.len() > 1).collect()
    }

    fn houses(&mut self) {
        let topology = &self.constraints.topology;
        for (house, squares) in topology.houses() {
            let name = self.names.house(house);
            for (digit, holders) in self.repeats(squares) {
                let at = self.names.squares(&holders);
                self.report(
                    &holders,
                    squares,
                    format!("{name} wants one {digit}, but has it at {at}"),
                );
            }
            for square in self.filled(squares) {
                if !topology.house_digits(house).has(self.sheet.digits[square]) {
                    let text = format!("{name} wants no digit above {}", squares.len());
                    self.report(
                        &[square],
                        squares,
                        format!("{text}, which is how many squares it has"),
                    );
                }
            }
        }
    }

    fn runs(&mut self) {
        for run in self.constraints.board().runs() {
            for (digit, holders) in self.repeats(run) {
                let (name, at) = (self.names.run(run), self.names.squares(&holders));
                let text =
                    format!("the run {name} wants different digits, but has {digit} at {at}");
                self.report(&holders, run, text);
            }
        }
    }

    fn reaches(&mut self) {
        let digits = &self.sheet.digits;
        for (a, digit) in digits.filled() {
            for (b, reach) in self.constraints.board().extra_peers(a) {
                if a < b && digits[b] == digit {
                    let (pair, digit) = (self.names.squares(&[a, b]), symbol(digit));
                    let text = format!(
                        "squares {} must differ, but {pair} both hold {digit}",
                        reach.words
                    );
                    self.report(&[a, b], &[a, b], text);
                }
            }
        }
    }

    fn parities(&mut self) {
        let Constraints { odd, even, .. } = self.constraints;
        for (marked, wanted) in [(odd, Digits::ODD), (even, Digits::EVEN)] {
            let [mark, word] = self.names.parity_words(wanted);
            for (square, digit) in self.sheet.digits.filled() {
                if marked.has(square) && !wanted.has(digit) {
                    let at = self.names.square(square);
                    let text =
                        format!("the {mark} at {at} wants an {word} digit, not {}", symbol(digit));
                    self.report(&[square], &[square], text);
                }
            }
        }
    }

    fn tallies(&mut self) {
        let topology = &self.constraints.topology;
        for (id, tally) in self.constraints.tallies.iter().enumerate() {
            let (name, squares) = (self.names.tally(id), &tally.squares[..]);
            let (filled, mut has_repeat) = (self.filled(squares), false);
            for (digit, holders) in self.repeats(squares) {
                // The board has told of those that see each other.
                let are_told =
                    holders.iter().any(|&a| holders.iter().any(|&b| topology.sees(a, b)));
                has_repeat |= are_told || tally.distinct;
                if tally.distinct && !are_told {
                    let at = self.names.squares(&holders);
                    let text = format!("{name} wants different digits, but has {digit} at {at}");
                    self.report(&holders, squares, text);
                }
            }
            let culprits = if has_repeat { Vec::new() } else { self.culprits(tally) };
            if !culprits.is_empty() {
                let is_full = filled.len() == squares.len();
                let told = if is_full { &filled } else { &culprits };
                let digits: Vec<u8> = told.iter().map(|&at| self.sheet.digits[at]).collect();
                let (wanted, made) = wanted_and_made(tally.arithmetic(), &digits);
                let outcome = match is_full {
                    true => made,
                    false => format!("that cannot be done with {} there", listed(&digits)),
                };
                self.report(&culprits, squares, format!("{name} {wanted}, but {outcome}"));
            }
        }
    }

    /// The squares whose digits keep a tally from being met. A digit that is written beside one
    /// that has already spoilt it is not among them.
    fn culprits(&self, tally: &Tally) -> Vec<Square> {
        let is_spoilt = |by: Squares| {
            !tally.can_be_filled(|square| match by.has(square) {
                true => Digits::only(self.sheet.digits[square]),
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
        let (digits, size) = (&self.sheet.digits, self.constraints.topology.size);
        // Whether so many rises cannot lead from one square to another.
        let is_cramped = |[low, high]: [Square; 2], rises: usize| {
            let most = if digits[high] == 0 { size } else { digits[high].into() };
            usize::from(digits[low].max(1)) + rises > most
        };
        for (id, group) in self.constraints.inequalities.iter().enumerate() {
            if group.is_path {
                let path = &group.squares;
                let spans = (1..path.len()).flat_map(|rises| {
                    path.windows(rises + 1).map(move |span| ([span[0], span[rises]], rises))
                });
                // Two digits that are out of step say more than one that is short of room.
                let cramped = spans.filter(|&(ends, rises)| is_cramped(ends, rises));
                let mut cramped: Vec<Vec<Square>> = cramped.map(|it| self.filled(&it.0)).collect();
                cramped.sort_by_key(|ends| std::cmp::Reverse(ends.len()));
                let mut told = Squares::NONE;
                for ends in cramped {
                    if ends.iter().any(|&end| !told.has(end)) {
                        told = told | ends[..].into();
                        let (name, flaw) = (self.names.inequalities(id), self.out_of_step(&ends));
                        self.report(
                            &ends,
                            path,
                            format!("{name} must rise at every step, but {flaw}"),
                        );
                    }
                }
                continue;
            }
            for &pair in group.pairs.iter().filter(|&&pair| is_cramped(pair, 1)) {
                let [small, large] = pair.map(|square| self.names.square(square));
                let flaw = match pair.map(|square| digits[square]) {
                    [0, high] => format!("no digit is less than {high}"),
                    [low, 0] => format!("no digit is more than {low}"),
                    [low, high] => format!("they hold {low} and {high}"),
                };
                let text = format!("the sign wants {small} less than {large}, but {flaw}");
                self.report(&self.filled(&pair), &pair, text);
            }
        }
    }

    fn out_of_step(&self, ends: &[Square]) -> String {
        let digits = &self.sheet.digits;
        let held = |square: Square| format!("{} at {}", digits[square], self.names.square(square));
        match *ends {
            [low, high] if digits[low] >= digits[high] => {
                format!("{} comes before {}", held(low), held(high))
            }
            [low, high] => format!("{} and {} leave too few digits between", held(low), held(high)),
            _ => format!("{} leaves too few digits for the rest", held(ends[0])),
        }
    }

    fn bare_borders(&mut self) {
        for &(pair, relation) in &self.constraints.bare_borders {
            let [a, b] = pair.map(|square| self.sheet.digits[square]);
            let is_told = a == b && self.constraints.topology.sees(pair[0], pair[1]);
            if a != 0 && b != 0 && !is_told && !(relation.allows)(a, b) {
                let (mark, between) = (relation.name, self.names.squares(&pair));
                let wanted = format!("means that their digits {}", relation.meaning);
                self.report(
                    &pair,
                    &pair,
                    format!("{mark} between {between} {wanted}, but they are {a} and {b}"),
                );
            }
        }
    }

    /// Asks each rule itself about every clue that is full and has no mistake yet, and about the
    /// whole grid once that is so.
    fn whole_clues(&mut self, graded: &Graded) {
        let (puzzle, board) = (&graded.puzzle, &graded.puzzle.engine().board);
        // A rule can judge only a full grid. What fills it up is outside the clues that are judged.
        let mut full = graded.solution.clone();
        self.sheet.digits.filled().for_each(|(square, digit)| full.grid[square] = digit);
        let every: Vec<Square> = board.squares().collect();
        for clues in &puzzle.engine().clues {
            let reminder = || {
                let kind = Kind { rules: clues.rule().into(), ..Kind::of(puzzle) };
                words().rule(kind, puzzle.adds_only(), "reminder").trim_end_matches('.').to_string()
            };
            let only = |at: Option<usize>, grid: &Solution| {
                clues.keeping(&|piece| Some(piece) == at).holds(board, grid)
            };
            for (at, piece) in clues.pieces().iter().enumerate() {
                if self.is_ready(piece) && only(None, &full) && !only(Some(at), &full) {
                    let first = self.names.square(piece[0]);
                    self.report(
                        piece,
                        piece,
                        format!("the clue at {first} is not met. {}", reminder()),
                    );
                }
            }
            if self.is_ready(&every)
                && !clues.holds(board, &full)
                && graded.solution.groups.is_empty()
            {
                self.report(
                    &[],
                    &[],
                    format!("the grid is full, but a clue is not met. {}", reminder()),
                );
            }
        }
    }

    fn is_ready(&self, squares: &[Square]) -> bool {
        let is_blamed = |at: &Square| self.found.iter().any(|it| it.squares.contains(&at.index()));
        !squares.is_empty()
            && self.filled(squares).len() == squares.len()
            && !squares.iter().any(is_blamed)
    }
}

fn listed(digits: &[u8]) -> String {
    crate::names::list(digits, "and")
}

/// What a clue asks for, to follow its name; and what these digits do instead, if they are all of it.
fn wanted_and_made(arithmetic: Arithmetic, digits: &[u8]) -> (String, String) {
    match arithmetic {
        Arithmetic::Sum(total) => wanted_and_made(Arithmetic::Cage(Operator::Add, total), digits),
        Arithmetic::Series => {
            ("must hold consecutive digits".into(), format!("it has {}", listed(digits)))
        }
        Arithmetic::View([front, back]) => {
            let ends =
                [(front, lines::seen(digits.iter())), (back, lines::seen(digits.iter().rev()))];
            let shown: Vec<u8> = ends.iter().filter(|end| end.0 != 0).map(|end| end.1).collect();
            ("must show just so many buildings".into(), format!("it shows {}", listed(&shown)))
        }
        Arithmetic::Sandwich(_) => {
            let is_filling = |digit: &&u8| !lines::crusts(digits.len() as u8).has(**digit);
            let filling = digits.iter().skip_while(is_filling).skip(1).take_while(is_filling);
            (
                "must have that sum between its 1 and 9".into(),
                format!("it has {}", filling.sum::<u8>()),
            )
        }
        Arithmetic::Cage(operator, target) => {
            let verb = match operator {
                Operator::Add => "add up to",
                Operator::Subtract => "have a difference of",
                Operator::Multiply => "multiply to",
                Operator::Divide => "have a quotient of",
                Operator::Equal => "hold",
                Operator::Hidden => "use one sign to make",
            };
            let made = match operator.apply(digits) {
                _ if digits.len() == 1 => format!("it holds {}", digits[0]),
                Some(made) => format!("{} make {made}", listed(digits)),
                None => format!("it has {}", listed(digits)),
            };
            (format!("must {verb} {target}"), made)
        }
        Arithmetic::Arrow => {
            let (circle, shaft) = digits.split_first().unwrap_or((&0, &[]));
            let sum: u32 = shaft.iter().map(|&digit| u32::from(digit)).sum();
            (
                "must add up to its circle".into(),
                format!("it makes {sum} and the circle holds {circle}"),
            )
        }
        Arithmetic::Pair(relation) => (
            format!("means that their digits {}", relation.meaning),
            format!("they are {}", listed(digits)),
        ),
    }
}

#[cfg(test)]
pub(super) fn by_whole_clues_alone(graded: &Graded, sheet: &Sheet) -> Vec<Mistake> {
    let constraints = &graded.puzzle.engine().constraints();
    let mut judge = Judge { constraints, names: Names(constraints), sheet, found: Vec::new() };
    judge.whole_clues(graded);
    judge.found
}
