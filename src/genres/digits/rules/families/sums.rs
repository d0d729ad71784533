//! Squares in a line whose digits add up to a clue.

use serde_json::{Value, json};

use crate::genres::digits::grid::Board;
use crate::genres::digits::record;
use crate::puzzle::{Grid, Square};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SumClue {
    /// From the clue onwards.
    pub squares: Vec<Square>,
    pub target: u64,
}

impl SumClue {
    pub fn on(squares: Vec<Square>, solution: &Grid) -> SumClue {
        SumClue { target: solution.sum(&squares), squares }
    }

    pub fn holds(&self, solution: &Grid) -> bool {
        solution.sum(&self.squares) == self.target
    }

    pub fn write(&self, board: &Board) -> Value {
        json!({ "cells": record::names(board, &self.squares), "target": self.target })
    }
}
