mod boards;
pub mod brute_force;
mod contradictions;
mod counting;
mod deep_search;
pub mod hinting;
mod playing;
mod reader;
mod reuse;
mod scene;
mod score_fit;
mod soundness;
mod techniques;
pub mod telling;

use self::scene::Setup;
use super::Count;
use super::kit::*;
use super::techniques::*;
use crate::genres::digits::generate::tests::{Proved, named, samples};
use crate::genres::digits::rules::battleship::fleet::Fleet;
use crate::genres::digits::rules::tests::Flat;
use crate::genres::digits::rules::{Puzzle, Rules};
use crate::puzzle::Problem;
use crate::random::Random;

/// Whether a position has ruled out no digit of a grid.
fn allows(position: &Position, grid: &Grid) -> bool {
    grid.filled().all(|(square, digit)| position.options(square).has(digit))
}

fn options(puzzle: &Puzzle, position: &Position) -> Vec<Digits> {
    puzzle.board.squares().map(|square| position.options(square)).collect()
}
