//! The game IDs of Simon Tatham's puzzles: `3x3:a8a1_9b…`.

mod digits;
mod logic;

pub use self::digits::CLUED;
use self::logic::GAMES;
use super::fields;
use crate::error::{Fault, quote};
use crate::files::found::Found;
use crate::files::symbols::{self, first_cell};
use crate::files::unread::refusal;
use crate::names::either;

/// An ID may follow the address of its game's page.
pub fn length(word: &str) -> Option<usize> {
    let start = first_cell(word).find(".html#").map_or(0, |at| at + ".html#".len());
    let id = &word[start..];
    let params = &id[..id.bytes().take(20).take_while(u8::is_ascii_alphanumeric).count()];
    if !params.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let after = |marks: [&str; 2]| marks.iter().find_map(|it| id[params.len()..].strip_prefix(it));
    let seed = after(["#", "%23"]).filter(|_| start > 0 || params.contains(char::is_alphabetic));
    let rest = seed.or(after([":", "%3A"]))?.trim_end_matches('.');
    if !rest.chars().all(|c| c.is_ascii_alphanumeric() || "_,/%.".contains(c)) {
        return None;
    } else if start > 0 || logic::candidates(params, rest).next().is_some() {
        return Some(word.len());
    }
    // What is damaged must look the part all the more.
    let is_runs = rest.contains(|c: char| c.is_ascii_lowercase() || "URDL/".contains(c))
        && rest.contains(|c: char| c.is_ascii_digit());
    let is_board = logic::size(params).is_some_and(|it| it.0 * it.1 > 16) && rest.len() >= 16;
    // A short one may as well be a title or a time of day.
    let is_likely =
        rest.len() >= 10 || (params.contains('x') && digits::read(params, rest).is_ok());
    let is_digits =
        !params.contains(char::is_uppercase) && !rest.contains('.') && (seed.is_some() || is_runs);
    let is_prose = symbols::words(rest).any(fields::is_sound_word);
    ((is_board || is_likely && is_digits) && !is_prose).then_some(word.len())
}

pub fn read(word: &str, line: usize, found: &mut Found) {
    let (page, id) = word.split_once(".html#").unwrap_or(("", word));
    read_of(page.rsplit('/').next().unwrap_or_default(), id, line, found);
}

/// The game's name is empty if it is not known.
pub fn read_of(game: &str, id: &str, line: usize, found: &mut Found) {
    let own = GAMES.iter().find(|it| it.names.contains(&game));
    if !game.is_empty() && own.is_none() && !digits::GAMES.contains(&game) {
        return found.refuse(line, refusal(&format!("a game of Simon Tatham's {}", quote(game))));
    }
    let Some((params, description)) = id.split_once(':') else {
        let hint = "open it in the game, and copy the ID under Game > Specific, which has a colon";
        return found
            .refuse(line, Fault::new("this game ID is a random seed, and holds no puzzle", hint));
    };
    // A spreadsheet's empty cells add commas.
    let (description, bare) = (description.trim_end_matches(','), found.bare.name());
    let own = own.or(GAMES.iter().find(|it| game.is_empty() && it.variant == bare));
    let draft = digits::read(params, description);
    let records = match own {
        Some(own) => vec![own.read(params, description)],
        None if !game.is_empty() || draft.is_ok() => return found.draft(line, draft),
        None => logic::candidates(params, description).map(Ok).collect(),
    };
    match &records[..] {
        // No grid of Solo's has so many squares.
        [] if logic::size(params).is_some_and(|it| it.0 * it.1 > 16) => {
            found.refuse(line, logic::unknown(params))
        }
        [] => found.draft(line, draft),
        [_, _, ..] if !found.takes_any_variant => {
            let variants = either(records.iter().flatten().filter_map(|it| it["variant"].as_str()));
            let hint = "put its game's address before it, or name it with --variant, or `variant` in a spec";
            found.refuse(line, Fault::new(format!("this game ID could be of {variants}"), hint));
        }
        _ => records.into_iter().for_each(|record| match record {
            Ok(record) => found.record(line, &record),
            Err(fault) => found.refuse(line, fault),
        }),
    }
}

fn damaged(what: &str) -> Fault {
    let games = digits::GAMES.into_iter().chain(GAMES.iter().map(|game| game.names[0]));
    let hint = format!("copy all of it again, on one line; it can be of {}", either(games));
    Fault::new(format!("this game ID {what}"), hint)
}

/// The number at the start of a text, and the rest.
fn number(text: &str) -> Option<(u64, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}
