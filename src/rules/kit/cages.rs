//! What the rules with cages share.

use serde_json::json;

use super::record::{self, Fields, Node};
use crate::error::Fault;
use crate::puzzle::{Board, Cage, Operator, Squares, Symmetry};
use crate::rules::Brief;
use crate::solve::Names;

/// More than the product of the largest cage, and far from overflowing.
const LARGEST_TARGET: u64 = 100_000_000_000_000;

/// Reads `cages`. If their digits are `distinct`, all must be sums.
pub fn read(record: Node, board: &Board, distinct: bool) -> Result<Vec<Cage>, Fault> {
    record.need("cages")?.list(|node| cage(node, board, distinct))
}

fn cage(node: Node, board: &Board, distinct: bool) -> Result<Cage, Fault> {
    let mut squares = record::squares(node.need("cells")?, board, "cage")?;
    squares.sort();
    record::check_length(board, &squares, "cage")?;
    let refuse = |what: &str, hint| Err(record::flaw(board, &squares, "cage", what, hint));
    if !board.is_connected(&squares) {
        return refuse("is in pieces", "a cage's squares are joined by their sides");
    }
    let operator = match node.get("op").map(Node::text).transpose()? {
        Some(sign) if !sign.trim().is_empty() => Operator::read(sign)?,
        _ if distinct || squares.len() == 1 => Operator::Add,
        _ => return refuse("has no `op`", "give it +, -, * or /"),
    };
    let operator = match (operator, squares.len()) {
        (Operator::Add, _) | (Operator::Equal, 1) if distinct => Operator::Add,
        _ if distinct => return refuse("is not a sum", "a killer's cages all have the `op` +"),
        (Operator::Add | Operator::Multiply | Operator::Equal, 1) => Operator::Equal,
        (Operator::Add | Operator::Multiply, _) | (Operator::Subtract | Operator::Divide, 2) => {
            operator
        }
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
pub fn unpaired(brief: &Brief) -> usize {
    match brief.symmetry {
        Symmetry::QuarterTurn => usize::from(brief.size % 2),
        Symmetry::Diagonal => usize::from(brief.size / 4),
        Symmetry::HalfTurn | Symmetry::Mirror | Symmetry::None => 0,
    }
}
