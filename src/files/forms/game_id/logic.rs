//! The IDs of Tatham's logic puzzles, which start with their columns and rows.

use std::iter::repeat_n;

use serde_json::{Value, json};

use super::{damaged, number};
use crate::error::{Fault, quote};
use crate::files::record;
use crate::files::unread::refusal;

/// The longest side that is decoded. Each variant has a lower limit of its own.
const LONGEST: u64 = 250;

pub struct Game {
    /// In its address, and then in a saved game.
    pub names: &'static [&'static str],
    pub variant: &'static str,
    /// The letters of its options. It is refused by name if one has another value than is given here.
    options: &'static str,
    fixed: &'static [(char, u64, &'static str)],
    /// The squares that one letter of its grid stands for.
    squares: fn(char) -> Option<(usize, Option<char>)>,
    /// Whether a last clue stands past the end of the grid.
    has_stop: bool,
    has_totals: bool,
}

/// Small letters skip squares, and any other is read by `clue`.
fn skipping(letter: char, clue: Option<char>) -> Option<(usize, Option<char>)> {
    if letter.is_ascii_lowercase() {
        Some((place(letter) + 1, None))
    } else {
        Some((0, Some(clue?)))
    }
}

fn place(letter: char) -> usize {
    usize::from(letter.to_ascii_lowercase() as u8 - b'a')
}

const PLAIN: Game = Game {
    names: &[],
    variant: "",
    options: "d",
    fixed: &[],
    squares: |letter| skipping(letter, Some(letter).filter(char::is_ascii_digit)),
    has_stop: false,
    has_totals: false,
};

pub const GAMES: [Game; 7] = [
    Game {
        names: &["unruly"],
        variant: "binary",
        options: "ud",
        squares: |letter| match letter {
            'z' | 'Z' => Some((25, None)),
            'a'..='y' | 'A'..='Y' => {
                Some((place(letter), Some(if letter < 'a' { '1' } else { '0' })))
            }
            _ => None,
        },
        has_stop: true,
        ..PLAIN
    },
    Game { names: &["pattern"], variant: "nonogram", options: "", ..PLAIN },
    Game {
        names: &["tents"],
        variant: "tents",
        squares: |letter| match letter {
            '_' => Some((0, Some('T'))),
            'z' => Some((25, None)),
            _ => letter.is_ascii_lowercase().then(|| (place(letter) + 1, Some('T'))),
        },
        has_stop: true,
        has_totals: true,
        ..PLAIN
    },
    Game {
        names: &["singles"],
        variant: "hitori",
        squares: |letter| Some((0, Some(letter))),
        ..PLAIN
    },
    Game {
        names: &["bridges"],
        variant: "bridges",
        options: "iemdL",
        fixed: &[
            ('m', 2, "whose most between two islands is not two"),
            ('L', 1, "that forbids loops"),
        ],
        ..PLAIN
    },
    Game {
        names: &["loopy"],
        variant: "slitherlink",
        options: "td",
        fixed: &[('t', 0, "on a grid that is not of squares")],
        ..PLAIN
    },
    Game {
        names: &["tracks", "train tracks"],
        variant: "train-tracks",
        options: "do",
        squares: |letter| {
            skipping(
                letter,
                "5A396C".chars().zip("─│└┌┘┐".chars()).find(|it| it.0 == letter).map(|it| it.1),
            )
        },
        has_totals: true,
        ..PLAIN
    },
];

/// Its columns, its rows, and the options after those.
pub fn size(params: &str) -> Option<(usize, usize, &str)> {
    let (columns, rest) = number(params)?;
    let (rows, options) = number(rest.strip_prefix('x')?)?;
    let [columns, rows] = [columns, rows].map(|side| side.min(LONGEST + 1) as usize);
    Some((columns, rows, options))
}

/// The record of each game that an ID is a well-formed puzzle of.
pub fn candidates<'a>(params: &'a str, description: &'a str) -> impl Iterator<Item = Value> + 'a {
    let records =
        GAMES.iter().filter_map(|game| game.read(params, description.trim_end_matches(',')).ok());
    records.filter(|it| record::read(it).is_ok())
}

/// Why an ID is of no game, where its options tell which was meant.
pub fn unknown(params: &str) -> Fault {
    let options = size(params).map_or("", |it| it.2);
    let mut unread = GAMES.iter().filter(|game| game.fixed.iter().any(|it| options.contains(it.0)));
    let fault = unread.find_map(|game| game.check(options).err());
    fault.unwrap_or_else(|| damaged("is cut short or mistyped, or its board is past the limit"))
}

impl Game {
    fn check(&self, mut options: &str) -> Result<(), Fault> {
        while let Some(option) = options.chars().next() {
            let (value, rest) =
                number(&options[option.len_utf8()..]).unwrap_or((0, &options[option.len_utf8()..]));
            if !self.options.contains(option) {
                return Err(damaged(&format!(
                    "has the unknown option {}",
                    quote(&option.to_string())
                )));
            } else if let Some(other) = self.fixed.iter().find(|it| it.0 == option && it.1 != value)
            {
                return Err(refusal(&format!("a game ID of {} {}", self.names[0], other.2)));
            }
            // A level is a letter or a number.
            let has_letter = option == 'd' && rest.len() + 1 == options.len();
            options = if has_letter { rest.get(1..).unwrap_or_default() } else { rest };
        }
        Ok(())
    }

    pub fn read(&self, params: &str, description: &str) -> Result<Value, Fault> {
        let (columns, rows, options) =
            size(params).ok_or_else(|| damaged("has no columns and rows"))?;
        if [columns, rows].iter().any(|side| !(1..=LONGEST as usize).contains(side)) {
            return Err(damaged("has a size past the limit"));
        }
        self.check(options)?;
        let mut record = json!({ "variant": self.variant, "size": columns });
        if self.options.contains('u') {
            record["distinct_lines"] = options.contains('u').into();
        }
        let whole = |text: &str| {
            let value = number(text.trim_start_matches('S')).filter(|it| it.1.is_empty());
            value.map(|it| it.0).ok_or_else(|| match text {
                "" => damaged(&format!("lacks a clue that {} needs", self.variant)),
                _ => damaged(&format!("has the clue {}", quote(text))),
            })
        };
        let runs = |line: &str| line.split('.').filter(|it| !it.is_empty()).map(whole).collect();
        let (grid, totals) = description.split_once(',').unwrap_or((description, ""));
        let clues: Vec<Value> = match (self.options.is_empty(), self.has_totals) {
            (true, _) => description.split('/').map(runs).collect::<Result<_, _>>()?,
            (_, true) => {
                totals.split(',').map(|it| whole(it).map(Value::from)).collect::<Result<_, _>>()?
            }
            _ => return self.with_givens(record, description, columns, rows),
        };
        if clues.len() != columns + rows {
            return Err(damaged("has too few or too many clues"));
        }
        (record["columns"], record["rows"]) = (clues[..columns].into(), clues[columns..].into());
        if self.has_totals { self.with_givens(record, grid, columns, rows) } else { Ok(record) }
    }

    fn with_givens(
        &self,
        mut record: Value,
        grid: &str,
        columns: usize,
        rows: usize,
    ) -> Result<Value, Fault> {
        let mut squares = Vec::new();
        for letter in grid.chars().take(columns * rows + 2) {
            let stray = || damaged(&format!("has {} in its grid", quote(&letter.to_string())));
            let (skipped, clue) = (self.squares)(letter).ok_or_else(stray)?;
            squares.extend(repeat_n('.', skipped).chain(clue));
        }
        if squares.len() != columns * rows + usize::from(self.has_stop) {
            return Err(damaged("has too few or too many squares"));
        }
        record["givens"] =
            squares.chunks_exact(columns).take(rows).map(String::from_iter).collect();
        Ok(record)
    }
}
