//! Rules whose clues are cages.

use serde_json::json;

use crate::genres::digits::figure;
use crate::genres::digits::rules::prelude::*;
use crate::limits;
use crate::sorting::Sortable;

/// More than the product of the largest cage, and far from overflowing.
const LARGEST_TARGET: u64 = 100_000_000_000_000;

/// What the cages of a rule show besides their targets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CageSigns {
    /// Nothing, since all are sums of different digits.
    Distinct,
    Shown,
    Hidden,
}

/// What a rule of cages has of its own. [`Caged`] makes a [`Rule`] of it, and [`Rule`] tells what
/// each method is for.
pub trait CageRule: Clone + Debug + Default + Eq + Hash {
    const PROFILE: Profile;
    const SIGNS: CageSigns;

    /// Cages that overlap have been looked for already.
    fn contradiction(_: &[Cage], _: &Board) -> Option<Phrase> {
        None
    }

    /// None are laid if they are grown later.
    fn lay(_: &mut Attempt) -> Option<Vec<Cage>> {
        Some(Vec::new())
    }

    fn recipe(cages: &[Cage], attempt: &mut Attempt) -> Recipe;

    fn suits(_: &[Cage], _: &Goal) -> bool {
        true
    }

    fn example(operators: &[Operator]) -> Example;
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Caged<C>(pub Vec<Cage>, PhantomData<C>);

impl<C> From<Vec<Cage>> for Caged<C> {
    fn from(cages: Vec<Cage>) -> Self {
        Caged(cages, PhantomData)
    }
}

impl<C: CageRule> Rule for Caged<C>
where
    Self: Into<Clues>,
{
    const PROFILE: Profile = C::PROFILE;

    fn read(record: Node, board: &Board) -> Result<Self, Fault> {
        record.need("cages")?.list(|node| cage(node, board, C::SIGNS)).map(Self::from)
    }

    fn write(&self, board: &Board, _: &Solution, record: &mut Fields) {
        let cage = |cage: &Cage| {
            let op = match cage.operator {
                Operator::Add => "+",
                Operator::Subtract => "-",
                Operator::Multiply => "*",
                Operator::Divide => "/",
                Operator::Equal => "=",
                Operator::Hidden => "?",
            };
            json!({ "cells": record::names(board, &cage.squares), "op": op, "target": cage.target })
        };
        record.put("cages", self.0.iter().map(cage).collect::<Vec<_>>());
    }

    fn canonical(&self) -> Self {
        sorted(&self.0).into()
    }

    fn holds(&self, _: &Board, solution: &Solution) -> bool {
        self.0.iter().all(|cage| cage.holds(&solution.grid))
    }

    fn contradiction(&self, board: &Board) -> Option<Phrase> {
        match Squares::first_repeat(self.0.iter().flat_map(|cage| &cage.squares)) {
            Some(square) => Some(say!("contradiction.overlap", square)),
            None => C::contradiction(&self.0, board),
        }
    }

    fn constrain(&self, constraints: &mut Constraints) {
        constraints.tallies.reserve(self.0.len());
        self.0.iter().for_each(|cage| constraints.add_cage(cage));
    }

    fn lay(attempt: &mut Attempt) -> Option<Self> {
        C::lay(attempt).map(Self::from)
    }

    fn recipe(&self, attempt: &mut Attempt) -> Recipe {
        C::recipe(&self.0, attempt)
    }

    fn suits(&self, goal: &Goal, _: &Board) -> bool {
        C::suits(&self.0, goal)
    }

    fn pieces(&self) -> Vec<Vec<Square>> {
        self.0.iter().map(|cage| cage.squares.clone()).collect()
    }

    fn keeping(&self, is_kept: &dyn Fn(usize) -> bool) -> Self {
        kept(&self.0, is_kept).into()
    }

    fn draw(&self, pen: &Pen, layers: &mut Layers) {
        figure::cages::draw(pen, &self.0, layers);
    }

    fn example(operators: &[Operator]) -> Example {
        C::example(operators)
    }
}

fn cage(node: Node, board: &Board, signs: CageSigns) -> Result<Cage, Fault> {
    let distinct = signs == CageSigns::Distinct;
    let mut squares = record::squares(node.need("cells")?, board, "cage")?;
    squares.order();
    record::check_length(board, &squares, "cage", limits::CAGE_SQUARES)?;
    let refuse = |what: &str, hint| Err(record::flaw(board, &squares, "cage", what, hint));
    if distinct && !board.is_touching(&squares) {
        return refuse("is in pieces", "a cage's squares are joined by their sides or corners");
    } else if !distinct && !board.is_connected(&squares) {
        return refuse("is in pieces", "a cage's squares are joined by their sides");
    }
    let operator = match node.get("op").map(Node::text).transpose()?.map_or("", str::trim) {
        "" | "?" if signs == CageSigns::Hidden && squares.len() > 1 => Operator::Hidden,
        "?" if signs == CageSigns::Hidden => Operator::Equal,
        "?" => return refuse("has no sign", "give it one, or call the puzzle a mystery-calcudoku"),
        "" if distinct || squares.len() == 1 => Operator::Add,
        "" => return refuse("has no `op`", "give it +, -, * or /"),
        _ if signs == CageSigns::Hidden && squares.len() > 1 => {
            let hint = "write ? for its `op`, or call the puzzle a calcudoku";
            return refuse("shows its sign", hint);
        }
        sign => Operator::read(sign)?,
    };
    let operator = match (operator, squares.len()) {
        (Operator::Add, _) | (Operator::Equal, 1) if distinct => Operator::Add,
        _ if distinct => return refuse("is not a sum", "a killer's cages all have the `op` +"),
        (Operator::Add | Operator::Multiply | Operator::Equal, 1) => Operator::Equal,
        (Operator::Add | Operator::Multiply | Operator::Hidden, _)
        | (Operator::Subtract | Operator::Divide, 2) => operator,
        (_, count) => {
            let hint = "a - or / cage has two squares, and an = cage has one";
            return refuse(&format!("has the wrong number of squares for its `op`: {count}"), hint);
        }
    };
    let target = node.need("target")?.number(0..=LARGEST_TARGET)?;
    Ok(Cage { squares, operator, target, distinct })
}

/// How many single squares a symmetry may force on cages that cover a board.
///
/// A quarter turn joins the middle square to four or to none, and a square on a diagonal mirror to
/// two or to none.
pub fn unpaired(goal: &Goal) -> usize {
    match goal.symmetry {
        Symmetry::QuarterTurn => usize::from(goal.size % 2),
        Symmetry::Diagonal => usize::from(goal.size / 4),
        Symmetry::HalfTurn | Symmetry::Mirror | Symmetry::None => 0,
    }
}
