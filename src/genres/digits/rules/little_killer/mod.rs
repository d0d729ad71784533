//! A clue outside is the sum along its arrow's diagonal, where digits may repeat.

use serde_json::json;

use super::kit::prelude::*;
use crate::canvas::{Face, Paint, Path, Point, Stroke, point};
use crate::genres::digits::solve::constraints::Arithmetic;
use crate::puzzle::Grid;

/// The band that holds the clues, in squares.
const BAND: f32 = 1.0;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slant {
    /// From the square beside the arrow to the far edge.
    pub squares: Vec<Square>,
    pub target: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct LittleKiller(pub Vec<Slant>);

fn along(board: &Board, first: Square, by: (isize, isize)) -> Vec<Square> {
    std::iter::successors(Some(first), |&square| board.step(square, by)).collect()
}

impl Slant {
    fn on(squares: Vec<Square>, solution: &Grid) -> Slant {
        Slant { target: solution.sum(&squares), squares }
    }

    /// The way that it runs, if its squares are a whole diagonal.
    fn heading(&self, board: &Board) -> Option<(isize, isize)> {
        let first = self.squares[0];
        [(1, 1), (1, -1), (-1, -1), (-1, 1)].into_iter().find(|&(down, right)| {
            board.step(first, (-down, -right)).is_none()
                && along(board, first, (down, right)) == self.squares
        })
    }

    fn read(node: Node, board: &Board) -> Result<Slant, Fault> {
        let squares = record::squares(node.need("cells")?, board, "little killer")?;
        let slant = Slant { squares, target: node.need("target")?.number(1..=81)? };
        if slant.heading(board).is_none() {
            let hint = "list its squares from the arrow to the far edge";
            return Err(record::flaw(
                board,
                &slant.squares,
                "little killer",
                "is not a whole diagonal",
                hint,
            ));
        }
        Ok(slant)
    }
}

impl Rule for LittleKiller {
    const PROFILE: Profile = Profile {
        keys: &["little_killers"],
        offers: &[Offer::new(9, Expert, [1200, 1700, 2200])],
        ..Profile::new(
            "little-killer",
            Role::Clues,
            Ink::Outside,
            DigitUse::Arithmetic,
            Method::clues([&[DiagonalSum, DiagonalRange], &[], &[ForcedDigit], &[Clash]]),
        )
    };

    const TEACHING: Teaching = Teaching::from(include_str!("lessons.jsonl"));

    fn shape(&self, _: &mut Blueprint) {}

    fn read(record: Node, board: &Board) -> Result<Self, Fault> {
        record.need("little_killers")?.list(|node| Slant::read(node, board)).map(Self)
    }

    fn write(&self, board: &Board, _: &Solution, record: &mut Fields) {
        let slant = |slant: &Slant| json!({ "cells": record::names(board, &slant.squares), "target": slant.target });
        record.put("little_killers", self.0.iter().map(slant).collect::<Vec<_>>());
    }

    fn canonical(&self) -> Self {
        let downwards = |slant: &Slant| Slant { squares: sorted(&slant.squares), ..*slant };
        Self(sorted(&self.0.iter().map(downwards).collect::<Vec<_>>()))
    }

    fn holds(&self, _: &Board, solution: &Solution) -> bool {
        self.0.iter().all(|slant| Slant::on(slant.squares.clone(), &solution.grid) == *slant)
    }

    fn contradiction(&self, _: &Board, _: &Names) -> Option<String> {
        None
    }

    fn constrain(&self, constraints: &mut Constraints) {
        self.0
            .iter()
            .for_each(|slant| constraints.add_tally(&slant.squares, Arithmetic::Sum(slant.target)));
    }

    /// The same lengths on every side, with the arrows turning like a pinwheel so that no two meet.
    fn lay(attempt: &mut Attempt) -> Option<Self> {
        let board = attempt.board;
        let mut lengths = vec![2, 3, 3, 4, 4, 5, 5, 6, 7, 8];
        attempt.random.shuffle(&mut lengths);
        // Twenty diagonals would leave another rule nothing to add.
        let is_combination = attempt.goal.rules.is_combination();
        let (fewest, most, different) = if is_combination { (2, 3, 2) } else { (4, 6, 3) };
        lengths.truncate(attempt.random.between(fewest, most));
        lengths.sort_unstable();
        lengths.dedup();
        let mut slants = Vec::new();
        for &length in &lengths {
            let first = along(board, board.at(0, length - 1)?, (1, -1));
            let turned = Symmetry::QuarterTurn.images(board, &first);
            slants.extend(turned.map(|squares| Slant::on(squares, attempt.solution)));
        }
        (lengths.len() >= different).then_some(Self(slants))
    }

    fn recipe(&self, attempt: &mut Attempt) -> Recipe {
        if attempt.goal.is_for_beginners() {
            return Recipe::generous(attempt, 42);
        }
        Recipe::dig(attempt.goal.pick([18..=24, 13..=19, 8..=18, 0..=18]), 12)
    }

    fn suits(&self, _: &Goal, _: &Board) -> bool {
        true
    }

    fn pieces(&self) -> Vec<Vec<Square>> {
        self.0.iter().map(|clue| clue.squares.clone()).collect()
    }

    fn keeping(&self, is_kept: &dyn Fn(usize) -> bool) -> Self {
        Self(kept(&self.0, is_kept))
    }

    fn margins(&self, _: usize) -> Margins {
        Margins::all(BAND)
    }

    fn draw(&self, pen: &Pen, layers: &mut Layers) {
        let way = |slant: &Slant| {
            slant
                .heading(pen.board)
                .map_or(Point::default(), |(down, right)| point(right as f32, down as f32))
        };
        let place = |slant: &Slant| pen.centre(slant.squares[0]) - way(slant) * pen.square;
        let mut arrows = Vec::new();
        for slant in self.0.iter().filter(|_| !pen.is_answer) {
            let (way, centre) = (way(slant), place(slant));
            let tip = centre + way * (0.42 * pen.square);
            let barb = |x: f32, y: f32| tip - point(x * way.x, y * way.y) * (0.13 * pen.square);
            arrows.extend([
                Path::line([centre + way * (0.2 * pen.square), tip]),
                Path::line([barb(1.0, 0.0), tip, barb(0.0, 1.0)]),
            ]);
            // Two clues in one place each move over to their own arrow.
            let is_here = |other: &&Slant| {
                *other != slant && (place(other) - centre).x.hypot((place(other) - centre).y) < 0.1
            };
            let (share, shift) = match self.0.iter().find(is_here) {
                Some(other) => {
                    (0.3, (pen.centre(slant.squares[0]) - pen.centre(other.squares[0])) * 0.17)
                }
                None => (0.42, Point::default()),
            };
            let at = centre - way * (0.09 * pen.square) + shift;
            layers.over.text(pen.centred(slant.target, pen.figures(Face::BoldDigits, share), at));
        }
        let width = pen.weights.thin.max(0.03 * pen.square);
        layers.over.stroke(arrows.into_iter().collect(), Stroke::round(Paint::BLACK, width));
    }

    fn example(_: &[Operator]) -> Example {
        let slants: [&[u8]; 3] = [&[13, 22, 31], &[31, 42], &[44, 33, 22, 11]];
        Example::new::<Self>(4, Example::FOUR).shade(slants[0]).clued(|example| {
            Self(
                slants
                    .map(|names| Slant::on(example.squares(names), &example.solution.grid))
                    .into(),
            )
        })
    }
}
