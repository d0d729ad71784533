//! Writing records.

use jiff::civil::Date;
use serde::{Serialize, Serializer};

use super::FORMAT;
use crate::files::grid::{picture, rows};
use crate::puzzle::{Board, ClueKind, Graded, HouseKind, Layout, Operator, Square, symbol};

/// Where a puzzle was printed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Place {
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "as_text")]
    pub date: Option<Date>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub number: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub section: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub section_title: Option<String>,
}

#[derive(Serialize)]
struct Record<'a> {
    format: u64,
    #[serde(flatten)]
    place: Place,
    variant: &'static str,
    size: u8,
    level: Option<&'static str>,
    score: u32,
    givens: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<Vec<String>>,
    #[serde(flatten)]
    clues: Clues,
    solution: Vec<String>,
    #[serde(serialize_with = "as_object")]
    techniques: &'a [(&'static str, u32)],
}

type Names = Vec<String>;

#[derive(Serialize)]
#[serde(untagged)]
enum Clues {
    None {},
    Cages { cages: Vec<Cage> },
    Parity { odd: Names, even: Names },
    Thermos { thermos: Vec<Names> },
    Arrows { arrows: Vec<Names> },
    Signs { less: Vec<Names> },
    Dots { white: Vec<Names>, black: Vec<Names> },
    Fleet { fleet: Option<Fleet> },
}

#[derive(Serialize)]
struct Cage {
    cells: Names,
    op: &'static str,
    target: u64,
}

#[derive(Serialize)]
struct Fleet {
    rows: Vec<u8>,
    columns: Vec<u8>,
    ships: Vec<Ship>,
}

#[derive(Serialize)]
struct Ship {
    length: usize,
    digits: Option<String>,
    cells: Names,
}

/// A puzzle's record, on one line and without a line end.
pub fn write(graded: &Graded, place: Place) -> String {
    let Graded { puzzle, solution, rating } = graded;
    let board = &puzzle.board;
    let record = Record {
        format: FORMAT,
        place,
        variant: puzzle.variant.name(),
        size: board.size(),
        level: rating.level.map(|level| level.name()),
        score: rating.score,
        givens: rows(board, &puzzle.givens),
        regions: (board.layout() == Layout::Regions).then(|| regions(board)),
        clues: clues(graded),
        solution: rows(board, &solution.digits),
        techniques: &rating.techniques,
    };
    serde_json::to_string(&record).expect("a record holds only text, whole numbers and lists")
}

fn regions(board: &Board) -> Vec<String> {
    let mut letters = vec!['?'; board.square_count()];
    let regions = board.houses().iter().filter(|house| house.kind == HouseKind::Region);
    for (region, letter) in regions.zip('A'..) {
        region.squares.iter().for_each(|square| letters[square.index()] = letter);
    }
    picture(board, |square| letters[square.index()])
}

fn clues(Graded { puzzle, solution, .. }: &Graded) -> Clues {
    let (board, clues) = (&puzzle.board, &puzzle.clues);
    match puzzle.variant.clue_kind() {
        ClueKind::None => Clues::None {},
        ClueKind::SumCages | ClueKind::SignCages => {
            let cages = clues.cages.iter().map(|cage| Cage {
                cells: names(board, &cage.squares),
                op: sign(cage.operator),
                target: cage.target,
            });
            Clues::Cages { cages: cages.collect() }
        }
        ClueKind::Parity => {
            Clues::Parity { odd: names(board, &clues.odd), even: names(board, &clues.even) }
        }
        ClueKind::Thermos => Clues::Thermos { thermos: lists(board, &clues.thermos) },
        ClueKind::Arrows => Clues::Arrows { arrows: lists(board, &clues.arrows) },
        ClueKind::Signs => Clues::Signs { less: lists(board, &clues.less) },
        ClueKind::Dots => {
            let dots = clues.dots.clone().unwrap_or_default();
            Clues::Dots { white: lists(board, &dots.white), black: lists(board, &dots.black) }
        }
        ClueKind::Fleet => {
            let fleet = clues.fleet.as_ref().map(|fleet| {
                let ships = fleet.ships.iter().zip(&solution.ships).map(|(ship, squares)| Ship {
                    length: ship.length,
                    digits: ship.digits.as_ref().map(|d| d.iter().copied().map(symbol).collect()),
                    cells: names(board, squares),
                });
                Fleet {
                    rows: fleet.rows.clone(),
                    columns: fleet.columns.clone(),
                    ships: ships.collect(),
                }
            });
            Clues::Fleet { fleet }
        }
    }
}

fn sign(operator: Operator) -> &'static str {
    match operator {
        Operator::Add => "+",
        Operator::Subtract => "-",
        Operator::Multiply => "*",
        Operator::Divide => "/",
        Operator::Equal => "=",
    }
}

fn names(board: &Board, squares: &[Square]) -> Names {
    squares.iter().map(|&square| board.name(square)).collect()
}

fn lists(board: &Board, lists: &[impl AsRef<[Square]>]) -> Vec<Names> {
    lists.iter().map(|squares| names(board, squares.as_ref())).collect()
}

fn as_text<S: Serializer>(date: &Option<Date>, serializer: S) -> Result<S::Ok, S::Error> {
    date.map(|date| date.to_string()).serialize(serializer)
}

fn as_object<S: Serializer>(counts: &[(&str, u32)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(counts.iter().copied())
}
