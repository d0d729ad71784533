//! The cells of a spreadsheet that is saved as text.

use unicode_normalization::UnicodeNormalization;

use crate::canvas::{FIXED_SPACES, tidy};
use crate::error::Fault;

pub struct ListLine {
    pub line: usize,
    pub cells: Vec<String>,
}

impl ListLine {
    pub fn cell(&self, at: usize) -> &str {
        self.cells.get(at).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    /// Some of its cells as one text.
    pub fn joined(&self, columns: &[usize]) -> String {
        tidy(&Vec::from_iter(columns.iter().map(|&at| self.cell(at))).join(" "))
    }
}

/// Without Excel's own first line, which it may pad. The delimiter shows without it.
pub fn undeclared(text: &str) -> &str {
    let is_declared = text.trim_start_matches('"').starts_with("sep=");
    if is_declared { text.trim_start_matches(|it| it != '\n') } else { text }
}

/// The one that parts the most lines.
pub fn delimiter(text: &str) -> u8 {
    let parted =
        |&delimiter: &u8| rows(text, delimiter).iter().filter(|row| row.cells.len() > 1).count();
    [b',', b';', b'\t'].into_iter().max_by_key(parted).unwrap_or(b'\t')
}

/// Its rows, unless a quote would make one cell of all the lines after it.
pub fn closed_rows(text: &str, delimiter: u8) -> Result<Vec<ListLine>, Fault> {
    let all = rows(text, delimiter);
    let is_swallowing = |row: &&ListLine| row.line < text.trim_end().lines().count();
    match all.last().filter(is_swallowing).filter(|_| text.matches('"').count() % 2 == 1) {
        Some(row) => {
            Err(Fault::new("a quote is never closed", "close it, or take it out").on_line(row.line))
        }
        None => Ok(all),
    }
}

/// Those with a letter or a figure.
pub fn rows(text: &str, delimiter: u8) -> Vec<ListLine> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(delimiter).has_headers(false).flexible(true);
    let row = |record: csv::StringRecord| {
        // The reader's place is before any empty lines that it skips.
        let (line, byte) = record.position().map_or((1, 0), |at| (at.line(), at.byte()));
        let skipped = text.bytes().skip(byte as usize).take_while(|&it| it == b'\n').count();
        let cell = |cell: &str| tidy(&cell.replace(FIXED_SPACES, " ")).nfc().collect();
        ListLine { line: line as usize + skipped, cells: record.iter().map(cell).collect() }
    };
    let rows = reader.from_reader(text.as_bytes()).into_records().flatten().map(row);
    rows.filter(|row| row.filled().any(|cell| cell.contains(char::is_alphanumeric))).collect()
}
