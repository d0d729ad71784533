//! One recipe for each variant: which clues to lay, and how many givens or cages each level gets.
//!
//! Every number here, and the order of the draws, is part of what a seed gives.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::cages::Growth;
use super::dig::Dig;
use super::fill::fill;
use super::paths::{self, PathKind};
use super::{Dice, Request, fleet, parity, regions};
use crate::puzzle::{Board, Clues, Frame, Grid, Layout, Level, Puzzle, Variant, marks};
use crate::solve::{Count, MOST_FILLINGS, Solver, Topology, count};

/// One try at a puzzle, on a new solution. `None` is a miss, which is common.
pub fn attempt(request: &Request, dice: &mut Dice) -> Option<Puzzle> {
    let (variant, size, level) = (request.variant(), request.size(), request.level());
    let board = match variant.layout() {
        Layout::Regions => Arc::new(regions::regions(size, dice)?),
        layout => Board::standard(layout, size),
    };
    let solution = fill(&board, dice)?;
    let recipe = match variant {
        Variant::Classic
        | Variant::Jigsaw
        | Variant::Diagonal
        | Variant::Windoku
        | Variant::AntiKnight => givens_only,
        Variant::Samurai => samurai,
        Variant::Killer => killer,
        Variant::Calcudoku => calcudoku,
        Variant::OddEven => odd_even,
        Variant::OddEvenFull => odd_even_full,
        Variant::Thermo => thermo,
        Variant::Arrow => arrow,
        Variant::GreaterThan => greater_than,
        Variant::Kropki => kropki,
        Variant::Battleship => battleship,
    };
    recipe(Draft { request, level, board, solution, dice })
}

fn givens_only(draft: Draft) -> Option<Puzzle> {
    let (squares, size) = (draft.board.square_count(), draft.board.size());
    if draft.level > Level::Easy {
        return draft.dig(Clues::default(), 0..=squares, 30);
    }
    // Easy puzzles keep givens to spare, so that they feel easy: 32 to 40 on a classic 9×9.
    let percent = match size {
        10.. => 46,
        9 if draft.board.layout() != Layout::Boxes => 34,
        _ => 40,
    };
    let share = |percent| squares * percent / 100;
    let least = draft.dice.between(share(percent), share(percent + 5));
    draft.dig(Clues::default(), least..=share(percent + 10), 30)
}

fn samurai(draft: Draft) -> Option<Puzzle> {
    let givens = draft.pick([136..=145, 124..=145, 116..=145, 110..=145]);
    draft.dig(Clues::default(), givens, 20)
}

fn killer(draft: Draft) -> Option<Puzzle> {
    let (level, squares) = (draft.level, draft.board.square_count());
    let as_on_81 = |cages| squares * level.pick(cages) / 81;
    let growth = Growth {
        level,
        operators: &[],
        largest: level.pick([3, 4, 5, 6]).min(usize::from(draft.board.size()) - 1),
        most_ways: MOST_FILLINGS,
        pairs_kept: 0,
        singles: if level == Level::Easy { squares / 27..=squares / 13 + 1 } else { 0..=0 },
        cages: as_on_81([38, 33, 30, 28])..=as_on_81([81, 81, 81, 30]),
    };
    draft.cage(growth)
}

fn calcudoku(draft: Draft) -> Option<Puzzle> {
    let (request, level, size) = (draft.request, draft.level, usize::from(draft.board.size()));
    let squares = size * size;
    let most_singles = match request.has_only_pairs() {
        // A square whose neighbours are all paired has to stay free.
        true => squares / 3,
        false => level.pick([squares / 5 + 1, squares / 10 + 1, squares / 20 + 1, squares / 40]),
    };
    draft.cage(Growth {
        level,
        operators: request.operators(),
        largest: level.pick([3, 4, 5, 6]).min(size),
        most_ways: 300,
        pairs_kept: (size - 1) / 4,
        singles: level.pick([squares / 9, squares / 18, 0, 0])..=most_singles,
        cages: 0..=squares,
    })
}

fn odd_even(draft: Draft) -> Option<Puzzle> {
    let topology = Topology::of(&draft.board);
    let (fewest, most) = if draft.level == Level::Expert { (18, 21) } else { (22, 26) };
    let count = draft.dice.between(fewest, most);
    let marked = parity::lay_marks(&topology, &draft.solution, count, draft.dice);
    let clues = marks::parity(marked, &draft.solution);
    if parity::falls_apart(&topology, &clues) {
        return None;
    }
    let givens = draft.pick([26..=26, 17..=18, 16..=17, 15..=17]);
    draft.dig(clues, givens, 30)
}

fn odd_even_full(draft: Draft) -> Option<Puzzle> {
    let clues = marks::parity(draft.board.squares().collect(), &draft.solution);
    draft.dig(clues, 22..=22, 10)
}

fn thermo(draft: Draft) -> Option<Puzzle> {
    let thermos = paths::lay(PathKind::Thermo, &draft.board, &draft.solution, draft.dice)?;
    let givens = draft.pick([20..=20, 12..=15, 6..=10, 0..=9]);
    draft.dig(Clues { thermos, ..Clues::default() }, givens, 20)
}

fn arrow(draft: Draft) -> Option<Puzzle> {
    let arrows = paths::lay(PathKind::Arrow, &draft.board, &draft.solution, draft.dice)?;
    let givens = draft.pick([24..=24, 14..=17, 8..=12, 0..=10]);
    draft.dig(Clues { arrows, ..Clues::default() }, givens, 20)
}

fn greater_than(draft: Draft) -> Option<Puzzle> {
    let clues = marks::signs(&draft.board, &draft.solution);
    let givens = draft.pick([18..=18, 9..=12, 5..=8, 4..=4]);
    draft.dig(clues, givens, 12)
}

fn kropki(draft: Draft) -> Option<Puzzle> {
    let clues = marks::dots(&draft.board, &draft.solution);
    // With few givens or none to move, a miss needs another solution.
    let (givens, rounds) = draft.pick([(12..=12, 4), (4..=6, 4), (1..=2, 2), (0..=0, 0)]);
    draft.dig(clues, givens, rounds)
}

fn battleship(draft: Draft) -> Option<Puzzle> {
    let (givens, bare) = draft.pick([(26..=30, 0), (18..=24, 1), (0..=20, 2), (0..=20, 2)]);
    let fleet = fleet::launch(&draft.board, &draft.solution, bare, draft.dice)?;
    if !fleet::needs_digits(&draft.board, &draft.solution, &fleet) {
        return None;
    }
    draft.dig(Clues { fleet: Some(fleet), ..Clues::default() }, givens, 10)
}

/// A solution that is waiting for its clues.
struct Draft<'a> {
    request: &'a Request,
    level: Level,
    board: Arc<Board>,
    solution: Grid,
    dice: &'a mut Dice,
}

impl Draft<'_> {
    fn pick<T: Clone>(&self, by_level: [T; 4]) -> T {
        self.level.pick(by_level.each_ref()).clone()
    }

    fn dig(self, clues: Clues, givens: RangeInclusive<usize>, rounds: usize) -> Option<Puzzle> {
        let Draft { request, level, board, solution, dice } = self;
        // A digit on an arrow's shaft or head is hard to read.
        let shunned = clues.arrows.iter().flat_map(|path| path[1..].iter().copied()).collect();
        let dig = Dig { level, symmetry: request.symmetry(), givens, rounds, shunned };
        let adds_no_rule =
            request.variant() == Variant::Classic || board.layout() == Layout::Regions;
        let needs_its_rule = |givens: &Grid| {
            let mut frames = board.frames().iter();
            adds_no_rule || frames.all(|frame| is_ambiguous_as_classic(&board, frame, givens))
        };
        let givens = dig.run(&mut Solver::new(&board, &clues), &solution, dice, needs_its_rule)?;
        Some(Puzzle { variant: request.variant(), board, givens, clues })
    }

    fn cage(self, growth: Growth) -> Option<Puzzle> {
        let cages = growth.run(&self.board, &self.solution, self.dice)?;
        let givens = Grid::empty(self.board.square_count());
        let clues = Clues { cages, ..Clues::default() };
        Some(Puzzle { variant: self.request.variant(), board: self.board, givens, clues })
    }
}

/// Whether the givens of one grid, taken as a classic sudoku, have several solutions.
fn is_ambiguous_as_classic(board: &Board, frame: &Frame, givens: &Grid) -> bool {
    let classic = Board::standard(Layout::Boxes, board.size());
    let digit_at = |square| {
        let (row, column) = classic.position(square);
        board.at(frame.top + row, frame.left + column).map_or(0, |square| givens[square])
    };
    let mut solver = Solver::new(&classic, &Clues::default());
    let start = solver.rules.start(&Grid(classic.squares().map(digit_at).collect()));
    matches!(count(&mut solver, &Clues::default(), start), Count::Many(_))
}
