//! Every kind of clue side by side, for tests that look into a puzzle or tamper with it.

use crate::genres::digits::grid::{Board, Cage};
use crate::genres::digits::rules::battleship::Battleship;
use crate::genres::digits::rules::families::borders::Pairs;
use crate::genres::digits::rules::families::outside::{self, Clue, Flank};
use crate::genres::digits::rules::families::sums::SumClue;
use crate::genres::digits::rules::odd_even_full::OddEvenFull;
use crate::genres::digits::rules::{Clues, Puzzle};
use crate::puzzle::{Grid, Node, Square};

#[derive(Clone, Debug, Default)]
pub struct Flat {
    pub regions: Vec<Vec<Square>>,
    pub cages: Vec<Cage>,
    pub thermos: Vec<Vec<Square>>,
    pub arrows: Vec<Vec<Square>>,
    pub less: Vec<[Square; 2]>,
    /// White and black, where all are shown.
    pub dots: Option<[Pairs; 2]>,
    pub some_dots: [Pairs; 2],
    /// X and V, where all are shown.
    pub letters: Option<[Pairs; 2]>,
    pub some_letters: [Pairs; 2],
    pub bars: Option<Pairs>,
    pub is_non_consecutive: bool,
    pub runs: Vec<SumClue>,
    pub slants: Vec<SumClue>,
    pub views: Vec<Clue>,
    pub sandwiches: Vec<Clue>,
    pub whispers: Vec<Vec<Square>>,
    pub renbans: Vec<Vec<Square>>,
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
        puzzle.board = puzzle.rules.board_with(puzzle.size(), &puzzle.clues);
    }

    /// A puzzle's first clues or, where those make the board, an open kakuro or a suguru of rows.
    pub fn plain_board(puzzle: &Puzzle) -> Clues {
        let side = puzzle.board.width();
        let white = format!("#{}", ".".repeat(side - 1));
        let record = serde_json::json!({
            "givens": (0..side).map(|row| if row == 0 { "#".repeat(side) } else { white.clone() }).collect::<Vec<_>>(),
            "regions": ('A'..).take(side).map(|letter| letter.to_string().repeat(side)).collect::<Vec<_>>(),
            "runs": [],
        });
        match puzzle.rules.rows().next().filter(|_| puzzle.board.frames().is_empty()) {
            Some(row) => (row.read)(Node::root(&record), &puzzle.board).unwrap(),
            None => puzzle.clues[0].clone(),
        }
    }

    /// Adds a `run`, `slant`, `view` or `sandwich`. The last two go on as their first squares do.
    pub fn add(&mut self, kind: &str, number: u8, squares: Vec<Square>, board: &Board) {
        let line = || {
            let all = outside::all(board, &Flank::ALL, &Grid::empty(board.square_count()), |_| 0);
            Clue {
                number,
                ..all.into_iter().find(|clue| clue.squares.starts_with(&squares)).unwrap()
            }
        };
        match kind {
            "view" => self.views.push(line()),
            "sandwich" => self.sandwiches.push(line()),
            "run" => self.runs.push(SumClue { squares, target: number.into() }),
            _ => self.slants.push(SumClue { squares, target: number.into() }),
        }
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
                | Clues::AntiKing(_)
                | Clues::Twin(_)
                | Clues::Butterfly(_)
                | Clues::Sohei(_)
                | Clues::Windmill(_)
                | Clues::Samurai(_) => {}
                Clues::Jigsaw(own) => swap(&mut own.0, &mut self.regions),
                Clues::Calcudoku(own) => swap(&mut own.0, &mut self.cages),
                Clues::Killer(own) => swap(&mut own.0, &mut self.cages),
                Clues::Thermo(own) => swap(&mut own.0, &mut self.thermos),
                Clues::Arrow(own) => swap(&mut own.0, &mut self.arrows),
                Clues::GreaterThan(own) => swap(&mut own.0, &mut self.less),
                Clues::Kropki(own) => swap(&mut own.pairs, self.dots.get_or_insert_default()),
                Clues::KropkiPartial(own) => swap(&mut own.pairs, &mut self.some_dots),
                Clues::Xv(own) => swap(&mut own.pairs, self.letters.get_or_insert_default()),
                Clues::XvPartial(own) => swap(&mut own.pairs, &mut self.some_letters),
                Clues::Consecutive(own) => {
                    swap(&mut own.pairs[0], self.bars.get_or_insert_default())
                }
                Clues::NonConsecutive(_) => self.is_non_consecutive = true,
                Clues::Kakuro(own) => swap(&mut own.runs, &mut self.runs),
                Clues::Futoshiki(own) => swap(&mut own.0, &mut self.less),
                Clues::Suguru(own) => swap(&mut own.regions, &mut self.regions),
                Clues::Skyscrapers(own) => swap(&mut own.0, &mut self.views),
                Clues::MysteryCalcudoku(own) => swap(&mut own.0, &mut self.cages),
                Clues::Sandwich(own) => swap(&mut own.0, &mut self.sandwiches),
                Clues::LittleKiller(own) => swap(&mut own.0, &mut self.slants),
                Clues::Whispers(own) => swap(&mut own.0, &mut self.whispers),
                Clues::Renban(own) => swap(&mut own.0, &mut self.renbans),
                Clues::Battleship(own) => swap(own, self.fleet.get_or_insert_default()),
                Clues::OddEven(own) | Clues::OddEvenFull(OddEvenFull(own)) => {
                    swap(&mut own.odd, &mut self.odd);
                    swap(&mut own.even, &mut self.even);
                }
            }
        }
    }
}
