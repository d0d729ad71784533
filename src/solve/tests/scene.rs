//! A small language for setting up positions. Statements are parted by semicolons.
//!
//! | Statement | Meaning |
//! |---|---|
//! | `latin 4`, `knights`, `jigsaw` | The board, if not a classic 9×9 |
//! | `r1c1 r1c2 = 12` | Givens, a digit for each square |
//! | `r1c1 r1c2 : 12` | These squares have only these candidates |
//! | `row1 r1c1 r1c2 @ 5` | In this row, `col` or `box`, these digits have only these places |
//! | `killer 3 ...`, `cage 48* ...` | A cage on the squares that follow |
//! | `arrow`, `thermo`, `less`, `white`, `black`, `dots`, `odd`, `even` | Other clues |
//! | `fleet ROWS COLUMNS 1234`, `ship`, `water` | Counts and the longest ship's digits; known squares |

use std::sync::Arc;

use crate::puzzle::*;
use crate::solve::{Position, Solver};

pub struct Scene {
    pub puzzle: Puzzle,
    pub solver: Solver,
    pub position: Position,
}

fn digits(text: &str) -> Vec<u8> {
    text.bytes().map(|byte| byte - b'0').collect()
}

/// Boxes, but for r3c3 and r4c1, which have changed places.
fn jigsaw() -> Arc<Board> {
    let boxed = Board::standard(Layout::Boxes, 9);
    let mut regions: Vec<Vec<Square>> =
        boxed.houses()[18..].iter().map(|house| house.squares.clone()).collect();
    (regions[0][8], regions[3][0]) = (regions[3][0], regions[0][8]);
    Arc::new(Board::with_regions(9, regions))
}

fn squares(board: &Board, words: &[&str]) -> Vec<Square> {
    words
        .iter()
        .filter_map(|&word| board.squares().find(|&square| board.name(square) == word))
        .collect()
}

fn cage(squares: Vec<Square>, label: &str) -> Cage {
    let (target, sign) = label.split_at(label.len() - 1);
    let operator =
        [Operator::Add, Operator::Subtract, Operator::Multiply, Operator::Divide, Operator::Equal]
            ["+-*/=".find(sign).unwrap()];
    Cage { squares, operator, target: target.parse().unwrap(), distinct: false }
}

impl Scene {
    pub fn new(text: &str) -> Scene {
        let statements: Vec<Vec<&str>> =
            text.split(';').map(|statement| statement.split_whitespace().collect()).collect();
        let board = match statements[0][..] {
            ["latin", size] => Board::standard(Layout::Latin, size.parse().unwrap()),
            ["knights"] => Board::standard(Layout::Knights, 9),
            ["jigsaw"] => jigsaw(),
            _ => Board::standard(Layout::Boxes, 9),
        };
        let (mut clues, mut givens) = (Clues::default(), Grid::empty(board.square_count()));
        for words in &statements {
            let squares = squares(&board, words);
            match words[..] {
                [.., "=", given] => squares
                    .iter()
                    .zip(digits(given))
                    .for_each(|(&square, digit)| givens[square] = digit),
                ["killer", total, ..] => {
                    clues.cages.push(Cage { distinct: true, ..cage(squares, &format!("{total}+")) })
                }
                ["cage", label, ..] => clues.cages.push(cage(squares, label)),
                ["arrow", ..] => clues.arrows.push(squares),
                ["thermo", ..] => clues.thermos.push(squares),
                ["less", ..] => clues.less.push([squares[0], squares[1]]),
                ["dots"] => drop(clues.dots.get_or_insert_default()),
                ["white", ..] => {
                    clues.dots.get_or_insert_default().white.push([squares[0], squares[1]])
                }
                ["black", ..] => {
                    clues.dots.get_or_insert_default().black.push([squares[0], squares[1]])
                }
                ["odd", ..] => clues.odd.extend(squares),
                ["even", ..] => clues.even.extend(squares),
                ["fleet", rows, columns, flagship] => {
                    let ships = FLEET.map(|length| Ship {
                        length,
                        digits: (length == 4).then(|| digits(flagship)),
                    });
                    clues.fleet = Some(Fleet {
                        rows: digits(rows),
                        columns: digits(columns),
                        ships: ships.into(),
                    });
                }
                _ => {}
            }
        }
        let solver = Solver::new(&board, &clues);
        let position = solver.rules.start(&givens);
        let mut scene = Scene {
            puzzle: Puzzle { variant: Variant::Classic, board, givens, clues },
            solver,
            position,
        };
        statements.iter().for_each(|words| scene.pencil_in(words));
        scene
    }

    fn pencil_in(&mut self, words: &[&str]) {
        let board = &self.puzzle.board;
        let squares = squares(board, words);
        match *words {
            [.., ":", kept] => {
                for square in squares {
                    self.position.strike(square, Digits::ANY - digits(kept).into_iter().collect());
                }
            }
            [house, .., "@", confined] => {
                let kind =
                    ["row", "col", "box"].iter().position(|&kind| house.starts_with(kind)).unwrap();
                let house = &board.houses()
                    [kind * usize::from(board.size()) + house[3..].parse::<usize>().unwrap() - 1];
                for &square in house.squares.iter().filter(|square| !squares.contains(square)) {
                    self.position.strike(square, digits(confined).into_iter().collect());
                }
            }
            [kind @ ("ship" | "water"), ..] => {
                let sea = self.position.sea.as_mut().unwrap();
                let known = if kind == "ship" { &mut sea.afloat } else { &mut sea.water };
                *known = *known | squares[..].into();
                sea.unknown = sea.unknown - *known;
            }
            _ => {}
        }
    }

    /// Whether a claim holds: `r1c1 = 5`, `r1c1 - 12` (these are ruled out), `r1c1 ship`, `r1c1 water`.
    pub fn shows(&self, claim: &str) -> bool {
        let words: Vec<&str> = claim.split_whitespace().collect();
        let square = squares(&self.puzzle.board, &words)[0];
        match words[1..] {
            ["=", digit] => self.position.ink(square).has(digits(digit)[0]),
            ["-", gone] => !self.position.options(square).meets(digits(gone).into_iter().collect()),
            ["ship"] => self.position.sea.as_ref().unwrap().afloat.has(square),
            ["water"] => self.position.sea.as_ref().unwrap().water.has(square),
            _ => panic!("unknown claim {claim}"),
        }
    }
}
