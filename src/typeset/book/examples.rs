//! A small solved figure for each variant, which shows its rule. The wording describes them.
//!
//! Squares are written as two digits, row then column, from 1.

use std::sync::Arc;

use crate::design::Wording;
use crate::puzzle::Operator::{Add, Divide, Equal, Multiply, Subtract};
use crate::puzzle::{
    Board, Cage, Clues, Fleet, Grid, Layout, Operator, Puzzle, Ship, Solution, Square, Variant,
    marks,
};

pub struct Example {
    pub puzzle: Puzzle,
    pub solution: Solution,
    /// The squares that its note speaks of.
    pub shaded: Vec<Square>,
}

const FOUR: &str = "3142 2413 1324 4231";

const WINDOKU: &str =
    "712493856 349658127 658127439 423715968 897346215 165982374 974261583 531874692 286539741";

const SAMURAI: &str = "
    876125934   256149378  394786215   174683529  125943786   893572614
    461357829   987435162  582419673   625917843  739862451   341268957
    947231568172439751286  253698147938562894731  618574392654718326495
          759281346              836745291              421396857
    826735914823675381249  143869275469183492657  975142683517924765183
    214978536   496813725  367451892   352647891  589326741   817529364
    751283469   568174932  698514327   241938576  432697158   739256418";

impl Example {
    pub fn of(variant: Variant) -> Example {
        let grid = |size: u8, digits: &str| {
            Example::new(variant, Board::standard(variant.layout(), size), digits)
        };
        match variant {
            Variant::Classic => {
                grid(4, FOUR).given(&[11, 14, 22, 33, 41, 44]).shade(&[21, 22, 23, 24])
            }
            Variant::Calcudoku => grid(4, "1342 2431 3124 4213").shade(&[12, 13, 22]).caged(&[
                (48, Multiply, &[12, 13, 22]),
                (2, Divide, &[11, 21]),
                (1, Subtract, &[14, 24]),
                (5, Add, &[23, 33]),
                (2, Subtract, &[31, 32]),
                (12, Multiply, &[34, 44]),
                (4, Equal, &[41]),
                (3, Add, &[42, 43]),
            ]),
            Variant::Killer => grid(4, FOUR).shade(&[21, 31]).caged(&[
                (8, Add, &[11, 12, 22]),
                (6, Add, &[13, 14]),
                (3, Add, &[21, 31]),
                (8, Add, &[23, 24, 34]),
                (5, Add, &[32, 33]),
                (6, Add, &[41, 42]),
                (4, Add, &[43, 44]),
            ]),
            Variant::OddEven => {
                grid(4, FOUR).given(&[12, 24, 33]).marked(&[11, 13, 21, 23, 31, 34, 42, 43])
            }
            Variant::OddEvenFull => {
                let all: Vec<u8> =
                    (1..=4).flat_map(|row| (1..=4).map(move |column| 10 * row + column)).collect();
                grid(4, FOUR).given(&[11, 14, 32, 41]).marked(&all)
            }
            Variant::Jigsaw => {
                let regions =
                    [[11, 12, 13, 21], [14, 22, 23, 24], [31, 41, 42, 43], [32, 33, 34, 44]];
                let plain = Board::standard(Layout::Latin, 4);
                let board =
                    Board::with_regions(4, regions.map(|region| squares(&plain, &region)).into());
                Example::new(variant, Arc::new(board), "1234 4312 3421 2143")
                    .given(&[11, 23, 32, 44])
                    .shade(&regions[1])
            }
            Variant::Diagonal => grid(4, "1234 3412 4321 2143").given(&[12, 24, 31, 43]),
            Variant::Windoku => grid(9, WINDOKU),
            Variant::AntiKnight => {
                let example = grid(6, "126435 534621 653214 412356 341562 265143").given(&[33]);
                Example { shaded: example.knight_moves(), ..example }
            }
            Variant::Thermo => grid(4, FOUR).clued(|board, _, clues| {
                clues.thermos =
                    vec![squares(board, &[23, 24, 34]), squares(board, &[44, 33, 32, 22])];
            }),
            Variant::Arrow => grid(4, FOUR).clued(|board, _, clues| {
                clues.arrows = vec![squares(board, &[11, 21, 31]), squares(board, &[34, 24, 23])];
            }),
            Variant::GreaterThan => {
                grid(4, FOUR).clued(|board, digits, clues| *clues = marks::signs(board, digits))
            }
            Variant::Kropki => {
                grid(4, FOUR).clued(|board, digits, clues| *clues = marks::dots(board, digits))
            }
            Variant::Battleship => {
                grid(6, "523416 461532 356124 142653 214365 635241").with_fleet(&[
                    (&[12, 13, 14], true),
                    (&[36, 46], true),
                    (&[53], true),
                    (&[31], false),
                ])
            }
            Variant::Samurai => grid(9, SAMURAI),
        }
    }

    /// A variant's example, with sums in every cage if the puzzles have no other sign.
    pub fn teaching(variant: Variant, adds_only: bool) -> Example {
        Example::of(variant).clued(|_, digits, clues| {
            for cage in clues.cages.iter_mut().filter(|cage| adds_only && cage.operator != Equal) {
                cage.operator = Add;
                cage.target = cage.squares.iter().map(|&square| u64::from(digits[square])).sum();
            }
        })
    }

    /// What keeps it from contradicting a rule that is worded for another size.
    pub fn size_note(&self, words: &Wording, rule_size: u8) -> Option<String> {
        let size = self.puzzle.board.size();
        (size != rule_size).then(|| {
            words
                .fill("how-to-play.other-size", &[("size", &size), ("digits", &words.digits(size))])
        })
    }

    /// The squares that its givens rule out by a knight's move, on a board with that rule.
    pub fn knight_moves(&self) -> Vec<Square> {
        let givens = self.puzzle.givens.filled();
        givens.flat_map(|(square, _)| self.puzzle.board.knight_moves(square)).collect()
    }

    fn new(variant: Variant, board: Arc<Board>, digits: &str) -> Example {
        let digits =
            Grid(digits.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect());
        let givens = Grid::empty(board.square_count());
        Example {
            puzzle: Puzzle { variant, board, givens, clues: Clues::default() },
            solution: Solution { digits, ships: Vec::new() },
            shaded: Vec::new(),
        }
    }

    fn given(mut self, names: &[u8]) -> Example {
        for square in squares(&self.puzzle.board, names) {
            self.puzzle.givens[square] = self.solution.digits[square];
        }
        self
    }

    fn shade(self, names: &[u8]) -> Example {
        Example { shaded: squares(&self.puzzle.board, names), ..self }
    }

    fn clued(mut self, add: impl FnOnce(&Board, &Grid, &mut Clues)) -> Example {
        add(&self.puzzle.board, &self.solution.digits, &mut self.puzzle.clues);
        self
    }

    fn caged(self, cages: &[(u64, Operator, &[u8])]) -> Example {
        self.clued(|board, _, clues| {
            let distinct = board.layout() != Layout::Latin;
            for &(target, operator, names) in cages {
                clues.cages.push(Cage {
                    squares: squares(board, names),
                    operator,
                    target,
                    distinct,
                });
            }
        })
    }

    fn marked(self, names: &[u8]) -> Example {
        self.clued(|board, digits, clues| {
            *clues = marks::parity(squares(board, names).into_iter().collect(), digits);
        })
    }

    /// Each ship's squares, and whether it is listed with its digits.
    fn with_fleet(mut self, ships: &[(&[u8], bool)]) -> Example {
        let (board, digits) = (&self.puzzle.board, &self.solution.digits);
        let mut fleet = Fleet {
            rows: vec![0; board.side()],
            columns: vec![0; board.side()],
            ships: Vec::new(),
        };
        for &(names, is_listed) in ships {
            let ship = squares(board, names);
            for (row, column) in ship.iter().map(|&square| board.position(square)) {
                fleet.rows[row] += 1;
                fleet.columns[column] += 1;
            }
            let digits = is_listed.then(|| ship.iter().map(|&square| digits[square]).collect());
            fleet.ships.push(Ship { length: ship.len(), digits });
            self.solution.ships.push(ship);
        }
        self.puzzle.clues.fleet = Some(fleet);
        self
    }
}

fn squares(board: &Board, names: &[u8]) -> Vec<Square> {
    names
        .iter()
        .filter_map(|name| board.at(usize::from(name / 10 - 1), usize::from(name % 10 - 1)))
        .collect()
}
