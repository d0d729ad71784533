//! Cages in records, and the recipe for those with signs.

use serde_json::json;

use crate::error::Fault;
use crate::genres::digits::grid::{Board, Cage, Squares};
use crate::genres::digits::record;
use crate::genres::digits::rules::{Attempt, Clues, Goal, Growth, Recipe};
use crate::genres::digits::solve::Names;
use crate::puzzle::{Fields, Level, Node, Operator, Symmetry};

/// More than the product of the largest cage, and far from overflowing.
const LARGEST_TARGET: u64 = 100_000_000_000_000;

/// The most products among a hundred cages that may have any sign.
pub const PRODUCTS_PERCENT: usize = 40;

/// A solved 4×4, and arithmetic cages on it. The first bends, and repeats a digit.
pub const SOLVED: &str = "1342 2431 3124 4213";
pub const EXAMPLE: [(Operator, &[u8]); 8] = [
    (Operator::Multiply, &[12, 13, 22]),
    (Operator::Divide, &[11, 21]),
    (Operator::Subtract, &[14, 24]),
    (Operator::Add, &[23, 33]),
    (Operator::Subtract, &[31, 32]),
    (Operator::Multiply, &[34, 44]),
    (Operator::Equal, &[41]),
    (Operator::Add, &[42, 43]),
];

/// What the cages of a rule show besides their targets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Signs {
    /// Nothing, since all are sums of different digits.
    Distinct,
    Shown,
    Hidden,
}

/// Reads `cages`.
pub fn read(record: Node, board: &Board, signs: Signs) -> Result<Vec<Cage>, Fault> {
    record.need("cages")?.list(|node| cage(node, board, signs))
}

fn cage(node: Node, board: &Board, signs: Signs) -> Result<Cage, Fault> {
    let distinct = signs == Signs::Distinct;
    let mut squares = record::squares(node.need("cells")?, board, "cage")?;
    squares.sort();
    record::check_length(board, &squares, "cage")?;
    let refuse = |what: &str, hint| Err(record::flaw(board, &squares, "cage", what, hint));
    if distinct && !board.is_touching(&squares) {
        return refuse("is in pieces", "a cage's squares are joined by their sides or corners");
    } else if !distinct && !board.is_connected(&squares) {
        return refuse("is in pieces", "a cage's squares are joined by their sides");
    }
    let operator = match node.get("op").map(Node::text).transpose()?.map_or("", str::trim) {
        "" | "?" if signs == Signs::Hidden && squares.len() > 1 => Operator::Hidden,
        "?" if signs == Signs::Hidden => Operator::Equal,
        "?" => return refuse("has no sign", "give it one, or call the puzzle a mystery-calcudoku"),
        "" if distinct || squares.len() == 1 => Operator::Add,
        "" => return refuse("has no `op`", "give it +, -, * or /"),
        _ if signs == Signs::Hidden && squares.len() > 1 => {
            return refuse(
                "shows its sign",
                "write ? for its `op`, or call the puzzle a calcudoku",
            );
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

pub fn write(cages: &[Cage], board: &Board, record: &mut Fields) {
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
    record.put("cages", cages.iter().map(cage).collect::<Vec<_>>());
}

pub fn overlap(cages: &[Cage], names: &Names) -> Option<String> {
    let mut caged = Squares::NONE;
    for &square in cages.iter().flat_map(|cage| &cage.squares) {
        if caged.has(square) {
            return Some(format!("two cages overlap at {}", names.square(square)));
        }
        caged.insert(square);
    }
    None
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

/// For arithmetic cages that cover a board without boxes.
pub fn recipe(
    attempt: &mut Attempt,
    operators: &[Operator],
    hides_operators: bool,
    clues: fn(Vec<Cage>) -> Clues,
) -> Recipe {
    let (goal, squares) = (attempt.goal, attempt.board.square_count());
    let size = usize::from(goal.size);
    let usual = if goal.is_for_beginners() { 2 } else { goal.pick([3, 3, 4, 5]) };
    let largest = goal.cage_limit(usual).min(size);
    let most_singles = match goal.has_only_pairs() || largest == 2 {
        // A square whose neighbours are all paired has to stay free.
        true => squares / 3,
        false => goal.pick([squares / 5 + 1, squares / 10 + 1, squares / 20 + 1, squares / 40]),
    };
    // Few pairs divide, so those that do should mostly show it.
    let weight = |operator| match operator {
        Operator::Divide => 6,
        Operator::Add | Operator::Subtract => 3,
        _ => 2,
    };
    // Products tell the most, so the large cages of the higher levels would mostly be those.
    let limits_products =
        goal.ceiling() >= Level::Hard && operators == Operator::CHOICES && !hides_operators;
    let growth = Growth {
        clues,
        hides_operators,
        operators: operators.iter().map(|&operator| (operator, weight(operator))).collect(),
        largest,
        // No target needs a calculator.
        largest_target: goal.pick([120, 999, 999, 999]),
        most_ways: 300,
        pairs_kept: if hides_operators { 0 } else { (size - 1) / 4 },
        products_percent: limits_products.then_some(PRODUCTS_PERCENT),
        singles: goal.pick([squares / 9, squares / 18, 0, 0])..=most_singles.max(unpaired(goal)),
        cages: 0..=squares,
    };
    let givens = if goal.is_for_beginners() { Recipe::generous(attempt, 23).givens } else { None };
    Recipe { growth: Some(growth), givens, ..Recipe::default() }
}
