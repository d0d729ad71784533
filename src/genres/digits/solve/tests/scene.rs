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
//! | `kakuro 4`, `suguru 5`, `skyscrapers 5` | Other boards: all white but the clues, rows as regions, no boxes |
//! | `run 3 ...`, `slant 9 ...`, `view 2 ...`, `sandwich 0 ...`, `x`, `xv`, `renban` | Their clues. A line is named by its first two squares |
//! | `fleet ROWS COLUMNS 1234`, `ship`, `water` | Counts and the longest ships' digits; known squares |

use super::*;
use crate::genres::digits::rules::battleship::fleet::Ship;

pub struct Setup {
    pub puzzle: Puzzle,
    pub solver: Solver,
    pub position: Position,
}

fn digits(text: &str) -> Vec<u8> {
    text.bytes().map(|byte| byte - b'0').collect()
}

/// Boxes, but for r3c3 and r4c1, which have changed places.
fn jigsaw() -> Vec<Vec<Square>> {
    let mut regions: Vec<Vec<Square>> =
        Rules::default().board(9).rooms().map(|house| house.squares.clone()).collect();
    (regions[0][8], regions[3][0]) = (regions[3][0], regions[0][8]);
    regions.iter_mut().for_each(|region| region.sort());
    regions
}

/// The rule that a statement's first word calls for.
fn rule(word: &str) -> Option<Rules> {
    Some(match word {
        "latin" => Rules::Calcudoku,
        "mystery" => Rules::MysteryCalcudoku,
        "knights" => Rules::AntiKnight,
        "less" => Rules::GreaterThan,
        "dots" | "white" | "black" => Rules::Kropki,
        "odd" | "even" => Rules::OddEven,
        "fleet" => Rules::Battleship,
        "x" => Rules::Xv,
        "slant" => Rules::LittleKiller,
        "jigsaw" | "killer" | "arrow" | "thermo" | "kakuro" | "suguru" | "skyscrapers" | "xv"
        | "sandwich" | "renban" => named(word),
        _ => return None,
    })
}

fn squares(board: &Board, words: &[&str]) -> Vec<Square> {
    let named = |&word: &&str| board.squares().find(|&square| board.name(square) == word);
    words.iter().filter_map(named).collect()
}

fn cage(squares: Vec<Square>, label: &str) -> Cage {
    let (target, sign) = label.split_at(label.len() - 1);
    let operator =
        [Operator::Add, Operator::Subtract, Operator::Multiply, Operator::Divide, Operator::Equal]
            ["+-*/=".find(sign).unwrap()];
    Cage { squares, operator, target: target.parse().unwrap(), distinct: false }
}

impl Setup {
    pub fn new(text: &str) -> Setup {
        let statements: Vec<Vec<&str>> =
            text.split(';').map(|statement| statement.split_whitespace().collect()).collect();
        let named = statements.iter().filter_map(|words| rule(words.first()?));
        let rules = named.fold(Rules::default(), |rules, rule| rules.with(rule).unwrap());
        let size = if let ["latin" | "mystery" | "kakuro" | "skyscrapers" | "suguru", size] =
            statements[0][..]
        {
            size.parse().unwrap()
        } else {
            9
        };
        let mut puzzle = Puzzle::blank(rules, size);
        puzzle.set_clues(0, Flat::plain_board(&puzzle));
        let (board, mut givens, mut clues) =
            (puzzle.board.clone(), puzzle.givens.clone(), Flat::of(&puzzle));
        for words in &statements {
            let squares = squares(&board, words);
            let pair = || [squares[0], squares[1]];
            match &words[..] {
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
                ["less", ..] => clues.less.push(pair()),
                ["white", ..] => clues.dots.get_or_insert_default()[0].push(pair()),
                ["black", ..] => clues.dots.get_or_insert_default()[1].push(pair()),
                ["x", ..] => clues.letters.get_or_insert_default()[0].push(pair()),
                ["renban", ..] => clues.renbans.push(squares),
                [kind @ ("run" | "slant" | "view" | "sandwich"), number, ..] => {
                    clues.add(kind, number.parse().unwrap(), squares, &board)
                }
                ["odd", ..] => clues.odd.extend(squares),
                ["even", ..] => clues.even.extend(squares),
                ["jigsaw"] => clues.regions = jigsaw(),
                ["fleet", rows, columns, listed @ ..] => {
                    let fleet = clues.fleet.get_or_insert_default();
                    (fleet.rows, fleet.columns) = (digits(rows), digits(columns));
                    let ship = |(at, length)| Ship {
                        length,
                        digits: listed.get(at).map(|typed: &&str| digits(typed)),
                    };
                    fleet.ships =
                        [4, 3, 3, 2, 2, 2, 1, 1, 1, 1].into_iter().enumerate().map(ship).collect();
                }
                _ => {}
            }
        }
        Flat::edit(&mut puzzle, |own| *own = clues);
        puzzle.givens = givens;
        // Every technique, whatever the rules.
        let ladder = Ladder::new(Technique::all().iter().map(|&each| (each, Level::Easy)));
        let solver = Solver::new(puzzle.constraints(), ladder);
        let position = solver.constraints.start(&puzzle.givens);
        let mut scene = Setup { puzzle, solver, position };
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
                let sea = self.position.cover.as_mut().unwrap();
                let known = if kind == "ship" { &mut sea.covered } else { &mut sea.bare };
                *known = *known | squares[..].into();
                sea.unknown = sea.unknown - *known;
            }
            _ => {}
        }
    }

    /// Whether a claim holds: `r1c1 = 5`, `r1c1 - 12` (these are ruled out), `r1c1 ship`,
    /// `r1c1 water`, `r1c1 r1c3 barred` (for the second ship).
    pub fn shows(&self, claim: &str) -> bool {
        let words: Vec<&str> = claim.split_whitespace().collect();
        let named = squares(&self.puzzle.board, &words);
        let (square, sea) = (named[0], || self.position.cover.as_ref().unwrap());
        match words[1..] {
            ["=", digit] => self.position.ink(square).has(digits(digit)[0]),
            ["-", gone] => !self.position.options(square).meets(digits(gone).into_iter().collect()),
            ["ship"] => sea().covered.has(square),
            ["water"] => sea().bare.has(square),
            [_, "barred"] => {
                let fleet = self.solver.constraints.hidden.as_ref().unwrap();
                let mut left = sea().classes[1].spots.iter().map(|&spot| fleet.squares(1, spot));
                left.all(|hull| !named.iter().all(|end| hull.contains(end)))
            }
            _ => panic!("unknown claim {claim}"),
        }
    }
}
