//! Every kind of clue side by side, for tests that look into a puzzle or tamper with it.

use crate::puzzle::{Cage, Square};
use crate::rules::battleship::Battleship;
use crate::rules::kropki::Kropki;
use crate::rules::odd_even_full::OddEvenFull;
use crate::rules::{Clues, Puzzle};

#[derive(Clone, Debug, Default)]
pub struct Flat {
    pub regions: Vec<Vec<Square>>,
    pub cages: Vec<Cage>,
    pub thermos: Vec<Vec<Square>>,
    pub arrows: Vec<Vec<Square>>,
    pub less: Vec<[Square; 2]>,
    pub dots: Option<Kropki>,
    pub odd: Vec<Square>,
    pub even: Vec<Square>,
    pub fleet: Option<Battleship>,
}

impl Flat {
    pub fn of(puzzle: &Puzzle) -> Flat {
        let mut flat = Flat::default();
        flat.swap(&mut puzzle.clone());
        flat
    }

    /// Changes a puzzle's clues.
    pub fn edit(puzzle: &mut Puzzle, change: impl FnOnce(&mut Flat)) {
        let mut flat = Flat::of(puzzle);
        change(&mut flat);
        flat.swap(puzzle);
        puzzle.board = puzzle.rules.board_with(puzzle.board.size(), &puzzle.clues);
    }

    /// A new rule does not compile until it is here, and then the brute-force counter must learn it.
    fn swap(&mut self, puzzle: &mut Puzzle) {
        use std::mem::swap;
        for clues in &mut puzzle.clues {
            match clues {
                Clues::Classic(_)
                | Clues::Diagonal(_)
                | Clues::Windoku(_)
                | Clues::AntiKnight(_)
                | Clues::Samurai(_) => {}
                Clues::Jigsaw(own) => swap(&mut own.0, &mut self.regions),
                Clues::Calcudoku(own) => swap(&mut own.0, &mut self.cages),
                Clues::Killer(own) => swap(&mut own.0, &mut self.cages),
                Clues::Thermo(own) => swap(&mut own.0, &mut self.thermos),
                Clues::Arrow(own) => swap(&mut own.0, &mut self.arrows),
                Clues::GreaterThan(own) => swap(&mut own.0, &mut self.less),
                Clues::Kropki(own) => swap(own, self.dots.get_or_insert_default()),
                Clues::Battleship(own) => swap(own, self.fleet.get_or_insert_default()),
                Clues::OddEven(own) | Clues::OddEvenFull(OddEvenFull(own)) => {
                    swap(&mut own.odd, &mut self.odd);
                    swap(&mut own.even, &mut self.even);
                }
            }
        }
    }
}
