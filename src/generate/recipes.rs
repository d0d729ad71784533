//! One recipe for each variant: which clues to lay, and how many givens or cages each level gets.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::cages::Growth;
use super::dig::Dig;
use super::fill::fill;
use super::paths::{self, PathKind};
use super::{Dice, Request, fleet, marks, regions};
use crate::puzzle::{Board, Clues, Frame, Grid, Layout, Level, Puzzle, Variant};
use crate::solve::{Count, MOST_FILLINGS, Solver, Topology, count};

/// One try at a puzzle, on a new solution. `None` is a miss, which is common.
pub fn attempt(request: &Request, dice: &mut Dice) -> Option<Puzzle> {
    let (variant, size, level) = (request.variant(), request.size(), request.level());
    let board = match variant.layout() {
        Layout::Regions => Arc::new(regions::regions(size, dice)?),
        layout => Board::standard(layout, size),
    };
    let solution = fill(&board, dice)?;
    let mut draft = Draft { request, board, solution, dice };
    let no_clues = Clues::default();
    let squares = draft.board.square_count();
    match variant {
        Variant::Classic
        | Variant::Jigsaw
        | Variant::Diagonal
        | Variant::Windoku
        | Variant::AntiKnight => {
            // Easy puzzles keep givens to spare, so that they feel easy: 32 to 37 on a classic 9×9.
            let percent = if variant == Variant::Classic || size < 9 { 40 } else { 34 }
                + if size > 9 { 6 } else { 0 };
            let least = if level == Level::Easy {
                draft.dice.between(squares * percent / 100, squares * (percent + 5) / 100)
            } else {
                0
            };
            let most = if level == Level::Easy { squares * (percent + 10) / 100 } else { squares };
            draft.dig(no_clues, least..=most, 30)
        }
        Variant::Samurai => draft.dig(no_clues, level.pick([136, 124, 116, 110])..=145, 20),
        Variant::Killer => draft.cage(Growth {
            level,
            operators: &[],
            largest: level.pick([3, 4, 5, 6]).min(usize::from(size) - 1),
            most_ways: MOST_FILLINGS,
            pairs_kept: 0,
            singles: level.pick([(squares / 27, squares / 13 + 1), (0, 0), (0, 0), (0, 0)]),
            cages: (
                squares * level.pick([38, 33, 30, 28]) / 81,
                squares * level.pick([81, 81, 81, 30]) / 81,
            ),
        }),
        Variant::Calcudoku => draft.cage(Growth {
            level,
            operators: request.operators(),
            largest: level.pick([3, 4, 5, 6]).min(usize::from(size)),
            most_ways: 300,
            pairs_kept: usize::from(size - 1) / 4,
            singles: (
                level.pick([squares / 9, squares / 18, 0, 0]),
                // With pairs alone, a square whose neighbours are all paired has to stay free.
                if request.has_only_pairs() {
                    squares / 3
                } else {
                    level.pick([squares / 5 + 1, squares / 10 + 1, squares / 20 + 1, squares / 40])
                },
            ),
            cages: (0, squares),
        }),
        Variant::OddEven => {
            let (fewest, most) = if level == Level::Expert { (18, 21) } else { (22, 26) };
            let (topology, count) = (Topology::of(&draft.board), draft.dice.between(fewest, most));
            let clues = marks::parity_clues(
                marks::lay_marks(&topology, &draft.solution, count, draft.dice),
                &draft.solution,
            );
            (!marks::falls_apart(&topology, &clues)).then_some(())?;
            draft.dig(
                clues,
                level.pick([26..=26, 17..=18, 16..=17, 15..=17].each_ref()).clone(),
                30,
            )
        }
        Variant::OddEvenFull => draft.dig(
            marks::parity_clues(draft.board.squares().collect(), &draft.solution),
            22..=22,
            10,
        ),
        Variant::Thermo => {
            let thermos = paths::lay(PathKind::Thermo, &draft.board, &draft.solution, draft.dice)?;
            draft.dig(
                Clues { thermos, ..no_clues },
                level.pick([20, 12, 6, 0])..=level.pick([20, 15, 10, 9]),
                20,
            )
        }
        Variant::Arrow => {
            let arrows = paths::lay(PathKind::Arrow, &draft.board, &draft.solution, draft.dice)?;
            draft.dig(
                Clues { arrows, ..no_clues },
                level.pick([24, 14, 8, 0])..=level.pick([24, 17, 12, 10]),
                20,
            )
        }
        Variant::GreaterThan => draft.dig(
            marks::signs(&draft.board, &draft.solution),
            level.pick([18, 9, 5, 4])..=level.pick([18, 12, 8, 4]),
            12,
        ),
        Variant::Kropki => draft.dig(
            marks::dots(&draft.board, &draft.solution),
            level.pick([12, 4, 1, 0])..=level.pick([12, 6, 2, 0]),
            level.pick([4, 4, 2, 0]),
        ),
        Variant::Battleship => {
            let fleet =
                fleet::launch(&draft.board, &draft.solution, level.pick([0, 1, 2, 2]), draft.dice)?;
            (fleet::needs_digits(&draft.board, &draft.solution, &fleet)).then_some(())?;
            draft.dig(
                Clues { fleet: Some(fleet), ..no_clues },
                level.pick([26, 18, 0, 0])..=level.pick([30, 24, 20, 20]),
                10,
            )
        }
    }
}

/// A solution that is waiting for its clues.
struct Draft<'a> {
    request: &'a Request,
    board: Arc<Board>,
    solution: Grid,
    dice: &'a mut Dice,
}

impl Draft<'_> {
    fn dig(
        &mut self,
        clues: Clues,
        givens: RangeInclusive<usize>,
        rounds: usize,
    ) -> Option<Puzzle> {
        let dig = Dig {
            level: self.request.level(),
            symmetry: self.request.symmetry(),
            givens,
            rounds,
            // A digit on an arrow's shaft or head is hard to read.
            shunned: clues.arrows.iter().flat_map(|path| path[1..].iter().copied()).collect(),
        };
        let mut solver = Solver::new(&self.board, &clues);
        let plain =
            self.request.variant() == Variant::Classic || self.board.layout() == Layout::Regions;
        let needs_its_rule = |givens: &Grid| {
            plain
                || self
                    .board
                    .frames()
                    .iter()
                    .all(|frame| is_ambiguous_as_classic(&self.board, frame, givens))
        };
        let givens = dig.run(&mut solver, &self.solution, self.dice, needs_its_rule)?;
        Some(self.puzzle(givens, clues))
    }

    fn cage(&mut self, growth: Growth) -> Option<Puzzle> {
        let cages = growth.run(&self.board, &self.solution, self.dice)?;
        Some(
            self.puzzle(
                Grid::empty(self.board.square_count()),
                Clues { cages, ..Clues::default() },
            ),
        )
    }

    fn puzzle(&self, givens: Grid, clues: Clues) -> Puzzle {
        Puzzle { variant: self.request.variant(), board: self.board.clone(), givens, clues }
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
