//! A reader for each form that puzzles are kept in.
//!
//! What is not understood is refused by line, never skipped: text that no reader takes is passed
//! over only if it is a title, as [`prose`] tells, or a note beside a puzzle, as [`notes`] does.

mod drawing;
mod entries;
mod fields;
mod fpuzzles_link;
pub mod game_id;
mod hodoku;
mod ipuz;
mod json;
mod labelled;
mod latex;
mod line;
mod linked;
mod notes;
pub mod play_link;
mod prose;
mod pzpr;
mod row;
mod saved_game;
mod sheet;
mod sudokuwiki;
mod sumocue;
mod table;
mod tatham_save;
mod typed_cages;

mod xml;

use super::cursor::Cursor;
use super::found::Found;
use super::symbols;
use super::unread::too_long;
use crate::limits;
use prose::Titles;

/// If the text at the cursor is in its form, it moves past it, hands over what it holds, and
/// returns true.
type FormReader = fn(&mut Cursor, &mut Found) -> bool;

/// The first that takes the text has it.
const READERS: [FormReader; 17] = [
    json::read,
    xml::read,
    // The forms above may be a whole file on one line, and those below may not.
    overlong,
    |cursor, _| cursor.skip_line_if(symbols::is_comment(cursor.peek())),
    saved_game::read,
    tatham_save::read,
    pzpr::read,
    labelled::read,
    typed_cages::read,
    typed_cages::read_regions,
    table::read,
    sheet::read,
    hodoku::read,
    line::read,
    linked::read,
    latex::read,
    drawing::read,
];

pub fn read(mut cursor: Cursor, found: &mut Found) {
    let mut titles = Titles::default();
    while !cursor.is_at_end() && !found.is_full() {
        let (start, before) = (cursor, found.grids());
        if cursor.rest().starts_with('\n') || !READERS.iter().any(|read| read(&mut cursor, found)) {
            titles.pass(cursor.line(), cursor.peek(), found);
            cursor.skip_line();
        } else if found.grids() > before {
            titles.meet_puzzle(cursor.line() - start.line() <= 1, found);
        }
    }
    titles.finish(found);
}

fn overlong(cursor: &mut Cursor, found: &mut Found) -> bool {
    let is_long = cursor.peek().len() > limits::LINE_BYTES;
    if is_long {
        found.refuse(cursor.line(), too_long("line"));
    }
    cursor.skip_line_if(is_long)
}
