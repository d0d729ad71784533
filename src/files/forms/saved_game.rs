//! The sections of an `.sdk` file that hold a player's work, or the solution.

use super::{fields, line, row};
use crate::files::cursor::Cursor;
use crate::files::found::{COLOURS, Found, PENCIL_MARKS, in_progress};

pub fn read(cursor: &mut Cursor, found: &mut Found) -> bool {
    let Some(name) = cursor.peek().trim().strip_prefix('[') else { return false };
    match name.to_ascii_lowercase().as_str() {
        "state]" => found.warn(cursor.line(), in_progress()),
        "pencilmarks]" => found.doubt(cursor.line(), PENCIL_MARKS),
        "colors]" => found.doubt(cursor.line(), COLOURS),
        "solution]" => {}
        "puzzle]" => {
            cursor.skip_line();
            return true;
        }
        _ => return false,
    }
    cursor.skip_line();
    // A section is as long as its grid. What follows that is read like any other text.
    let mut rows = 0;
    while rows < found.side && !cursor.is_at_end() {
        let text = cursor.peek();
        let is_whole = line::fields(text)
            .iter()
            .any(|field| field.len() >= found.side.pow(2) && fields::is_grid(field));
        match row::read(text) {
            _ if text.trim_start().starts_with(['[', '{', '<']) || (is_whole && rows > 0) => break,
            _ if is_whole => rows = found.side,
            row::LineKind::Row(row) if row.doubtful_blank().is_some() => {}
            row::LineKind::Passed | row::LineKind::Empty => {}
            _ => rows += 1,
        }
        cursor.skip_line();
    }
    true
}
