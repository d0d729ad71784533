//! The sections of an `.sdk` file that hold a player's work, or the solution.

use super::{fields, line, row};
use crate::files::cursor::Cursor;
use crate::files::found::Found;

pub fn read(cursor: &mut Cursor, found: &mut Found) -> bool {
    let Some(name) = cursor.peek().trim().strip_prefix('[') else { return false };
    let dropped = match name.to_ascii_lowercase().as_str() {
        "state]" => Some(fields::in_progress()),
        "pencilmarks]" => Some(row::dropped_candidates()),
        "solution]" | "colors]" => None,
        "puzzle]" => {
            cursor.skip_line();
            return true;
        }
        _ => return false,
    };
    dropped.into_iter().for_each(|fault| found.warn(cursor.line(), fault));
    cursor.skip_line();
    // A section is as long as its grid. What follows that is read like any other text.
    let mut rows = 0;
    while rows < found.side() && !cursor.is_at_end() {
        let text = cursor.peek();
        let is_whole = line::fields(text)
            .iter()
            .any(|field| field.len() >= found.side().pow(2) && fields::is_grid(field));
        match row::read(text) {
            _ if text.trim_start().starts_with(['[', '{', '<']) || (is_whole && rows > 0) => break,
            _ if is_whole => rows = found.side(),
            row::Line::Row(row) if row.doubtful_blank().is_some() => {}
            row::Line::Passed | row::Line::Empty => {}
            _ => rows += 1,
        }
        cursor.skip_line();
    }
    true
}
