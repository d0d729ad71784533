//! Each run of white squares, across or down, holds different digits that add up to its clue.

mod drawing;
mod pattern;

use std::collections::BTreeSet;

use serde_json::json;

use self::pattern::Pattern;
use super::kit::prelude::*;
use crate::genres::digits::grid::{ClueKind, Digits};
use crate::genres::digits::solve::constraints::Tally;
use crate::puzzle::{Grid, Level};

/// The most rows or columns: 16, and those of the clues.
const MOST_LINES: u8 = 17;

const TERMS: Method = Method {
    is_laid_first: true,
    fills_up_to: Hard,
    ..Method::whole([
        &[RunCombination],
        &[RunChoices],
        &[LongRun, XyWing],
        &[AreaSum, FourCorners, XyChain],
    ])
};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Run {
    /// In reading order.
    pub squares: Vec<Square>,
    pub target: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Kakuro {
    pattern: Pattern,
    /// Those that have a clue.
    pub runs: Vec<Run>,
}

impl Kakuro {
    /// With every total that a full grid has.
    fn on(board: &Board, solution: &Grid) -> Kakuro {
        let run =
            |squares: &Vec<Square>| Run { squares: squares.clone(), target: solution.sum(squares) };
        Kakuro { pattern: Pattern::of(board), runs: board.runs().iter().map(run).collect() }
    }
}

impl Run {
    /// A lone square's clue runs the way in which it has no neighbour.
    fn is_across(&self, board: &Board) -> bool {
        match self.squares[..] {
            [first, second, ..] => board.step(first, (0, 1)) == Some(second),
            _ => [-1, 1].iter().all(|&right| board.step(self.squares[0], (0, right)).is_none()),
        }
    }

    fn read(node: Node, board: &Board) -> Result<Run, Fault> {
        let squares = sorted(&record::squares(node.need("cells")?, board, "run")?);
        let is_alone = |(down, right): (isize, isize)| {
            [1, -1].iter().all(|way| board.step(squares[0], (way * down, way * right)).is_none())
        };
        let is_whole = match squares.len() {
            1 => is_alone((0, 1)) || is_alone((1, 0)),
            _ => board.runs().contains(&squares),
        };
        if !is_whole {
            let hint = "a run goes straight across or down, from a # to the next # or the edge";
            return Err(record::flaw(
                board,
                &squares,
                "run",
                "is not a whole line of white squares",
                hint,
            ));
        }
        Ok(Run { squares, target: node.need("target")?.number(1..=45)? })
    }
}

impl Rule for Kakuro {
    const PROFILE: Profile = Profile {
        aliases: &["cross sums", "kakro"],
        keys: &["runs"],
        default_size: 10,
        offers: &[
            Offer::new(6, Hard, [1300, 1600, 0]),
            Offer::new(8, Hard, [2200, 2550, 0]),
            Offer::new(10, Expert, [3650, 4200, 4700]),
            Offer::new(12, Expert, [5600, 6450, 6950]),
            Offer::new(14, Expert, [7700, 8650, 9500]),
        ],
        read_sizes: Some(3..=MOST_LINES),
        shapes_board: true,
        ..Profile::new(
            "kakuro",
            Role::Whole("a kakuro has runs in place of rows, columns and boxes"),
            Ink::Totals,
            DigitUse::Arithmetic,
            TERMS,
        )
    };

    const TEACHING: Teaching =
        Teaching { aside: Some(combinations), ..Teaching::from(include_str!("lessons.jsonl")) };

    fn shape(&self, blueprint: &mut Blueprint) {
        *blueprint = match self.pattern == Pattern::default() {
            true => {
                Blueprint { runs: Vec::new(), ..Pattern::open(blueprint.size.into()).blueprint() }
            }
            false => self.pattern.blueprint(),
        };
    }

    fn read(record: Node, board: &Board) -> Result<Self, Fault> {
        let pattern = Pattern::read(record.need("givens")?, board, MOST_LINES.into())?;
        let board = &Board::new(&pattern.blueprint());
        if let Some(run) = board.runs().iter().find(|run| run.len() > 9) {
            let flaw = format!("has {} squares", run.len());
            return Err(record::flaw(
                board,
                run,
                "run",
                &flaw,
                "there are only nine digits; is a # missing?",
            ));
        }
        let runs = record.need("runs")?.list(|node| Run::read(node, board))?;
        let is_repeat = |&at: &usize| {
            runs[..at].iter().any(|run| {
                run.squares == runs[at].squares
                    && (run.squares.len() > 1 || run.target != runs[at].target)
            })
        };
        match (0..runs.len()).find(is_repeat) {
            Some(at) => {
                Err(record::flaw(board, &runs[at].squares, "run", "has two clues", "list it once"))
            }
            None => Ok(Kakuro { pattern, runs }),
        }
    }

    fn write(&self, board: &Board, _: &Solution, record: &mut Fields) {
        let run = |run: &Run| json!({ "cells": record::names(board, &run.squares), "target": run.target });
        record.put("runs", self.runs.iter().map(run).collect::<Vec<_>>());
    }

    fn canonical(&self) -> Self {
        Kakuro { runs: sorted(&self.runs), ..self.clone() }
    }

    /// The board checks that the digits of a run differ.
    fn holds(&self, _: &Board, solution: &Solution) -> bool {
        self.runs.iter().all(|run| solution.grid.sum(&run.squares) == run.target)
    }

    fn contradiction(&self, board: &Board, _: &Names) -> Option<String> {
        let [across, down] = [true, false].map(|is_across| {
            // A lone square may have a clue each way.
            let runs: BTreeSet<&Run> = self.runs.iter().collect();
            let runs = runs.into_iter().filter(|run| run.is_across(board) == is_across);
            runs.fold((0, 0), |(squares, sum), run| (squares + run.squares.len(), sum + run.target))
        });
        (across.0 == board.square_count() && down.0 == across.0 && across.1 != down.1).then(|| {
            format!("the clues across add up to {}, but those down add up to {}", across.1, down.1)
        })
    }

    fn constrain(&self, constraints: &mut Constraints) {
        for run in &self.runs {
            let kind =
                if run.is_across(constraints.board()) { ClueKind::Across } else { ClueKind::Down };
            constraints.tallies.push(Tally::of_run(kind, &run.squares, run.target));
        }
    }

    /// Its totals come later, from the digits.
    fn lay(attempt: &mut Attempt) -> Option<Self> {
        let goal = attempt.goal;
        let longest = if goal.is_for_beginners() { 5 } else { goal.pick([6, 7, 8, 9]) };
        let pattern = Pattern::random(
            goal.size.into(),
            longest,
            goal.pick([66, 69, 71, 72]),
            attempt.random,
        )?;
        Some(Kakuro { pattern, runs: Vec::new() })
    }

    fn recipe(&self, attempt: &mut Attempt) -> Recipe {
        let recipe = if attempt.goal.is_for_beginners() {
            Recipe::generous(attempt, 24)
        } else {
            Recipe::default()
        };
        Recipe { tuning: Some(|board, solution| Kakuro::on(board, solution).into()), ..recipe }
    }

    fn suits(&self, _: &Goal, _: &Board) -> bool {
        true
    }

    fn pieces(&self) -> Vec<Vec<Square>> {
        self.runs.iter().map(|run| run.squares.clone()).collect()
    }

    fn keeping(&self, is_kept: &dyn Fn(usize) -> bool) -> Self {
        Kakuro { runs: kept(&self.runs, is_kept), pattern: self.pattern.clone() }
    }

    fn margins(&self, _: usize) -> Margins {
        Margins::default()
    }

    fn draw(&self, pen: &Pen, layers: &mut Layers) {
        drawing::draw(&self.runs, pen, layers);
    }

    fn example(_: &[Operator]) -> Example {
        let pattern = Pattern::open(4).without(&[(1, 3), (3, 1)]);
        let example =
            Example::new::<Self>(4, "31 798 21").clued(|_| Kakuro { pattern, runs: Vec::new() });
        example
            .clued(|example| Kakuro::on(&example.puzzle.board, &example.solution.grid))
            .shade(&[32, 33, 34])
    }
}

/// The table of what runs can hold.
fn combinations(_: u8, _: Level) -> Aside {
    let sets = |count| (0..1 << 9).map(Digits).filter(|set| set.len() == count).collect();
    Aside { combinations: (2..=9).map(sets).collect(), ..Aside::new("run-table") }
}
