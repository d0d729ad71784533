//! One line of a drawn grid.

use crate::files::cursor::Cursor;
use crate::files::grid::SIDES;
use crate::files::symbols::{self, BARS, is_blank, is_gap};
use crate::limits;
use crate::puzzle::OFF_BOARD;

/// Stands for a cell of a drawing that has nothing in it.
pub const EMPTY_CELL: char = ' ';

pub enum LineKind {
    Empty,
    /// A comment, or part of the frame.
    Passed,
    Row(GridRow),
    Other,
}

pub struct GridRow {
    pub squares: Vec<char>,
    pub has_candidates: bool,
    /// The bars between its squares, each after the number of squares before it.
    pub walls: Vec<(usize, char)>,
}

impl GridRow {
    pub fn new(squares: Vec<char>) -> GridRow {
        GridRow { squares, has_candidates: false, walls: Vec::new() }
    }

    /// For a row like `---------`, the symbol that makes it either empty or a ruled line.
    pub fn doubtful_blank(&self) -> Option<char> {
        let is_plain = |&c: &char| (is_blank(c) || c == EMPTY_CELL) && c != '.' && c != '0';
        let first = self.squares.first().copied().filter(is_plain)?;
        self.squares.iter().all(|&c| c == first).then_some(first)
    }
}

pub fn read(line: &str) -> LineKind {
    if line.len() > limits::LINE_BYTES {
        return LineKind::Other;
    }
    let line = symbols::clean(line);
    let line = line.trim();
    if symbols::is_comment(line) {
        return LineKind::Passed;
    }

    if let Some(squares) = barred_cells(line) {
        return LineKind::Row(GridRow::new(squares));
    }
    if line.chars().all(is_gap) {
        let is_ruled = line.contains(BARS) || line.contains('=');
        return if is_ruled { LineKind::Passed } else { LineKind::Empty };
    }
    if line.split_whitespace().any(symbols::is_date) && !line.contains(BARS) {
        return LineKind::Other;
    }
    let words: Vec<&str> = symbols::words(squares_of(line)).collect();
    if has_candidates(&words) {
        let given = |word: &&str| symbols::square(word).filter(|_| word.len() == 1).unwrap_or('.');
        let squares = words.iter().map(given).collect();
        return LineKind::Row(GridRow { has_candidates: true, ..GridRow::new(squares) });
    }
    let has_text = line.contains(char::is_alphanumeric);
    match symbols::squares(&words, |count| SIDES.contains(&count)) {
        // On a small grid, letters are more likely a word such as "Feb" than digits.
        Some(squares) if squares.len() < 12 && symbols::highest(&squares) > 9 => LineKind::Other,
        Some(squares) if squares.is_empty() => LineKind::Other,
        Some(squares) if has_text || is_even(&squares) => {
            let walls = walls(squares_of(line), squares.len() == words.len());
            LineKind::Row(GridRow { walls, ..GridRow::new(squares) })
        }
        _ if line.chars().all(symbols::is_frame) => LineKind::Passed,
        _ => LineKind::Other,
    }
}

/// Whether its places on the board all have one symbol.
fn is_even(squares: &[char]) -> bool {
    let on_board = || squares.iter().filter(|&&c| c != OFF_BOARD);
    on_board().min() == on_board().max()
}

fn walls(line: &str, is_by_words: bool) -> Vec<(usize, char)> {
    let (mut walls, mut before) = (Vec::new(), 0);
    for piece in line.trim_matches(is_gap).split_inclusive(is_gap) {
        let squares = piece.trim_end_matches(is_gap).chars().count();
        before += if is_by_words { squares.min(1) } else { squares };
        let is_wall = |c: &char| BARS.contains(c) || "!:/=¦()".contains(*c);
        walls.extend(piece.chars().next_back().filter(is_wall).map(|wall| (before, wall)));
    }
    walls
}

/// The line without a comment after it, or the name that a program gives the grid.
fn squares_of(line: &str) -> &str {
    if symbols::is_joined_row(line) {
        return line;
    }
    let line = ["#", "%", " //"]
        .iter()
        .fold(line, |line, mark| line.split_once(mark).map_or(line, |(before, _)| before));
    match line.split_once('=') {
        Some((_, rest)) if rest.trim_start().starts_with(['[', '{', '(']) => rest,
        _ => line,
    }
}

/// A row like `|   | 5 |   | 3 |`, with a bar on each side of each square.
fn barred_cells(line: &str) -> Option<Vec<char>> {
    let inside = line.strip_prefix(BARS)?.strip_suffix(BARS)?;
    let cells = inside.split(BARS).filter(|cell| !cell.is_empty()).map(str::trim);
    let square =
        |cell: &str| if cell.is_empty() { Some(EMPTY_CELL) } else { symbols::square(cell) };
    let squares: Vec<char> = cells.map(square).collect::<Option<_>>()?;
    let is_spaced = squares.contains(&EMPTY_CELL) && !squares.iter().any(|&c| is_blank(c));
    (is_spaced && SIDES.contains(&squares.len())).then_some(squares)
}

/// Whether these are the nine squares of a solver's row, which lists what each may still hold.
pub fn has_candidates(words: &[&str]) -> bool {
    let is_list = |word: &&str| {
        word.bytes().all(|b| matches!(b, b'1'..=b'9')) && word.bytes().is_sorted_by(|a, b| a < b)
    };
    words.len() == 9 && words.iter().all(is_list) && words.iter().any(|word| word.len() > 1)
}

/// Whether a line is a row that could not be a damaged puzzle on one line.
pub fn is_pencilled(line: &str) -> bool {
    matches!(read(line), LineKind::Row(row) if row.has_candidates)
}

/// Whether sixteen squares here are a row of a 16×16, and not a whole 4×4.
pub fn is_wide(cursor: &Cursor) -> bool {
    let lines = cursor.lines().take(64).map(read);
    let mut rows =
        lines.filter(|line| !matches!(line, LineKind::Empty | LineKind::Passed)).take(16);
    // Nearly every 4×4 has some digit twice, which spares a list of them the look ahead.
    rows.find_map(|line| match line {
        LineKind::Row(row) if row.squares.len() == 16 && symbols::highest(&row.squares) > 9 => {
            Some(true)
        }
        LineKind::Row(row) if row.doubtful_blank().is_some() => None,
        LineKind::Row(row) if row.squares.len() == 16 && !symbols::repeats(row.squares.clone()) => {
            None
        }
        _ => Some(false),
    })
    .unwrap_or(false)
}
