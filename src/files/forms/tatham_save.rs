//! A game that one of Simon Tatham's puzzles saved: lines of `KEY:length:value`, with its ID in two.

use super::game_id;
use crate::error::Fault;
use crate::files::cursor::Cursor;
use crate::files::found::{Found, in_progress};

pub fn read(cursor: &mut Cursor, found: &mut Found) -> bool {
    if !matches!(entry(cursor.peek()), Some(("SAVEFILE", _))) {
        return false;
    }
    let line = cursor.line();
    let (mut game, mut params, mut description, mut is_started) = (None, None, None, false);
    cursor.skip_line();
    while !cursor.is_at_end() {
        match entry(cursor.peek()) {
            Some(("GAME", value)) => game = Some(value),
            Some(("CPARAMS", value)) => params = Some(value),
            Some(("DESC", value)) => description = Some(value),
            Some(("MOVE" | "SOLVE", _)) => is_started = true,
            None if cursor.peek().trim().is_empty() => {}
            Some(("SAVEFILE", _)) | None => break,
            Some(_) => {}
        }
        cursor.skip_line();
    }
    match (game, params, description) {
        (Some(game), Some(params), Some(description)) => {
            game_id::read_of(&game.to_lowercase(), &format!("{params}:{description}"), line, found)
        }
        _ => found.refuse(
            line,
            Fault::new("this saved game of Simon Tatham's is cut short", "save it again"),
        ),
    }
    if is_started {
        found.warn(line, in_progress());
    }
    true
}

fn entry(line: &str) -> Option<(&str, &str)> {
    let (key, rest) = line.trim().split_once(':')?;
    let (key, (length, value)) = (key.trim_end(), rest.split_once(':')?);
    let is_key = !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_uppercase());
    (is_key && length.parse::<usize>().is_ok()).then_some((key, value))
}
