//! What a rule is asked to make, and the numbers that it answers with.
//!
//! Every number in a recipe, and the order of its draws, is part of what a seed gives.

use std::ops::{Deref, RangeInclusive};

use crate::genres::digits::grid::{Board, Cage, Squares};
use crate::genres::digits::rules::{Clues, Rules};
use crate::genres::digits::solve::Technique;
use crate::puzzle::{Grid, Level, Operator, Options, Square};
use crate::random::Random;

/// The rules of the puzzle to be made, and its options.
pub struct Goal<'a> {
    pub rules: Rules,
    pub options: &'a Options,
}

impl Deref for Goal<'_> {
    type Target = Options;

    fn deref(&self) -> &Options {
        self.options
    }
}

/// A puzzle in the making.
pub struct Attempt<'a> {
    pub goal: &'a Goal<'a>,
    pub board: &'a Board,
    /// Empty for the rules that are laid first.
    pub solution: &'a Grid,
    /// The squares that other rules have drawn in.
    pub taken: Squares,
    pub random: &'a mut Random,
    /// A rule that is laid first leaves a full grid here, if it found one on the way.
    pub found: Option<Grid>,
}

impl Attempt<'_> {
    /// So many hundredths of the board's squares.
    pub fn share(&self, percent: usize) -> usize {
        self.board.square_count() * percent / 100
    }

    /// The givens that suit a 9×9, in proportion on a grid of this size.
    pub fn scaled(&self, givens: RangeInclusive<usize>) -> RangeInclusive<usize> {
        let squares = usize::from(self.goal.size).pow(2);
        // A small easy grid is for newcomers.
        let gentle = if squares < 81 && self.goal.level == Level::Easy { squares / 4 } else { 0 };
        let [least, most] = [givens.start() * squares / 81, (givens.end() * squares).div_ceil(81)];
        least.max(gentle)..=most.max(gentle)
    }

    /// Whether another rule lays clues on this board too.
    pub fn is_shared(&self) -> bool {
        self.goal.rules.kinds_of_clue() > 1
    }
}

/// How a solution with its clues becomes a puzzle: by these stages, in this order.
#[derive(Clone, Default)]
pub struct Recipe {
    /// The rule's clues from a full grid, whose digits change until the totals of its runs fix them.
    pub tuning: Option<fn(&Board, &Grid) -> Clues>,
    /// The same for a grid without boxes, whose lines change places until those clues fix it.
    pub stirring: Option<fn(&Board, &Grid) -> Clues>,
    pub growth: Option<Growth>,
    pub givens: Option<Givens>,
    pub pieces: Option<Pieces>,

    pub standards: Standards,
}

/// What the givens should be like.
#[derive(Clone)]
pub struct Givens {
    /// Digging stops at the least of these, and has missed if it stays above the most.
    pub count: RangeInclusive<usize>,
    /// How often a miss is mended, by putting some givens back and digging out others.
    pub rounds: usize,
    /// Squares that hold a given only if no other will do.
    pub shunned: Squares,
}

/// How many of a rule's pieces should be left, none of them wholly on givens.
#[derive(Clone)]
pub struct Pieces {
    /// Thinning stops at a count that is drawn from these.
    pub floor: RangeInclusive<usize>,
    /// It has missed if it stays above this.
    pub most: usize,
}

/// What cages that cover the board should be like.
#[derive(Clone)]
pub struct Growth {
    /// The rule's clues, from its cages.
    pub clues: fn(Vec<Cage>) -> Clues,
    /// Each operator with its weight in the draw; none for sums of digits that all differ.
    pub operators: Vec<(Operator, usize)>,
    /// Whether the solver has to find each operator.
    pub hides_operators: bool,
    /// The most squares in a cage.
    pub largest: usize,
    pub largest_target: u64,
    /// The most ways to fill a cage. Beyond some hundreds it tells a person nothing.
    pub most_ways: usize,
    /// How many cages with − and with ÷ are spared. Unless it is 0, every operator must appear.
    pub pairs_kept: usize,
    /// No new product is made while they are so many hundredths of the cages with a sign.
    pub products_percent: Option<usize>,
    /// Merging leaves the least of these single squares, and has missed if it leaves over the most.
    pub singles: RangeInclusive<usize>,
    /// Merging stops at the least of these once the level is earned, and has missed above the most.
    pub cages: RangeInclusive<usize>,
}

/// What a rule asks of a puzzle, beyond what every one must be.
#[derive(Clone, Copy)]
pub struct Standards {
    /// It cannot be finished without one of these.
    pub needs: &'static [Technique],
    /// The most steps up to and with the first digit, and any later one.
    pub steps_to_a_digit: (usize, usize),
    pub most_score: u32,
    /// Whether classic singles must run out soon.
    pub is_needed_early: bool,
    /// Whether it must have several solutions without any one of most of the rule's pieces.
    pub needs_most_pieces: bool,
}

impl Default for Standards {
    fn default() -> Standards {
        Standards::USUAL
    }
}

impl Standards {
    pub const USUAL: Standards = Standards {
        needs: &[],
        steps_to_a_digit: (usize::MAX, usize::MAX),
        most_score: u32::MAX,
        is_needed_early: false,
        needs_most_pieces: false,
    };
    pub const NEEDED_EARLY: Standards = Standards { is_needed_early: true, ..Standards::USUAL };

    /// Easy puzzles yield digits steadily, and up to hard the first comes within a dozen steps.
    pub fn steady(level: Level) -> Standards {
        let any = usize::MAX;
        let steps_to_a_digit = level.pick([(4, 6), (12, any), (12, any), (any, any)]);
        Standards { steps_to_a_digit, ..Standards::USUAL }
    }
}

impl Recipe {
    /// Givens are dug, with so many rounds of mending.
    pub fn dig(count: RangeInclusive<usize>, rounds: usize) -> Recipe {
        let givens = Some(Givens { count, rounds, shunned: Squares::NONE });
        Recipe { givens, ..Recipe::default() }
    }

    /// This, unless it is for a beginner, who gets givens in so many hundredths of the board or a few more.
    pub fn or_generous(self, attempt: &mut Attempt, percent: usize) -> Recipe {
        if !attempt.goal.is_for_beginners() {
            return self;
        }
        let (least, most) = (attempt.share(percent), attempt.share(percent + 6));
        Recipe::dig(attempt.random.between(least, most)..=most, 30)
    }

    /// For a board whose only clues are givens. Easy keeps so many hundredths or more, to feel easy.
    pub fn givens_only(attempt: &mut Attempt, easy_percent: usize) -> Recipe {
        let [least, usual, most] = [0, 5, 10].map(|more| attempt.share(easy_percent + more));
        let count = match attempt.goal.level {
            Level::Easy => attempt.random.between(least, usual)..=most,
            _ => 0..=attempt.board.square_count(),
        };
        let percent = if (6..=9).contains(&attempt.goal.size) { 56 } else { 63 };
        Recipe::dig(count, 30).or_generous(attempt, percent)
    }

    /// The same, where houses or peers that a classic lacks let a 9×9 do with fewer givens.
    pub fn fewer_givens(attempt: &mut Attempt) -> Recipe {
        Recipe::givens_only(attempt, if attempt.goal.size == 9 { 34 } else { 40 })
    }

    #[must_use]
    pub fn with(self, standards: Standards) -> Recipe {
        Recipe { standards, ..self }
    }

    /// The rule's pieces are then taken away, down to so many if the level allows.
    #[must_use]
    pub fn thinning(self, floor: RangeInclusive<usize>) -> Recipe {
        Recipe { pieces: Some(Pieces { floor, most: usize::MAX }), ..self }
    }

    #[must_use]
    pub fn shunning(mut self, squares: impl IntoIterator<Item = Square>) -> Recipe {
        if let Some(givens) = &mut self.givens {
            givens.shunned = squares.into_iter().collect();
        }
        self
    }

    /// The one recipe of every combination, from those of its rules.
    ///
    /// Cages that cover the board leave no need of givens. Otherwise each rule takes away the same
    /// share of a classic's givens as it does alone.
    pub fn combined(parts: &[Recipe], attempt: &mut Attempt) -> Recipe {
        let mut standards = Standards::USUAL;
        for Recipe { standards: own, .. } in parts {
            standards.steps_to_a_digit = standards.steps_to_a_digit.min(own.steps_to_a_digit);
            standards.is_needed_early |= own.is_needed_early;
        }
        if let Some(caged) = parts.iter().find(|part| part.growth.is_some()) {
            return caged.clone().with(standards);
        }
        let goal = attempt.goal;
        let percent = if goal.is_for_beginners() { 58 } else { goal.pick([42, 30, 30, 30]) };
        let classic = attempt.share(percent);
        let (mut least, mut shunned) = (classic, Squares::NONE);
        for givens in parts.iter().filter_map(|part| part.givens.as_ref()) {
            // A rule that digs as far as it can still leaves some.
            let own = Some(*givens.count.start()).filter(|&own| own > 0).unwrap_or(classic / 2);
            least = least * own.min(classic) / classic;
            shunned = shunned | givens.shunned;
        }
        // Some draws go lower, for rules that are needed only when givens are few.
        let floor =
            if goal.rules.is_named() || goal.is_for_beginners() { least * 3 / 4 } else { 0 };
        let count = attempt.random.between(floor, least)..=attempt.board.square_count();
        let pieces = parts.iter().find_map(|part| part.pieces.clone());
        Recipe { pieces, standards, ..Recipe::dig(count, 12).shunning(shunned.iter()) }
    }
}
