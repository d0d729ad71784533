//! XML, such as OpenSudoku's, with each puzzle in an attribute or in an element's text.

use std::borrow::Cow;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::entries::{self, is_solution};
use crate::error::{Fault, quote};
use crate::files::cursor::Cursor;
use crate::files::found::{Found, in_progress};
use crate::files::unread::{refusal, too_long};
use crate::limits;
use crate::names::fold;

/// Elements that hold a piece of a puzzle. To pass over them would be to read another, or none.
const PIECES: [&str; 10] =
    ["cell", "cage", "cages", "region", "regions", "constraint", "row", "td", "square", "given"];

pub fn read(cursor: &mut Cursor, found: &mut Found) -> bool {
    let text = cursor.rest().trim_start_matches([' ', '\t']);
    let is_tag = |name: &str| name.starts_with(|c: char| c.is_alphabetic() || c == '?' || c == '!');
    if !text.strip_prefix('<').is_some_and(is_tag) || !cursor.is_untried() {
        return false;
    }
    match length(text) {
        Ok(length) => {
            cursor.leave(text.len());
            document(Cursor::new(&text[..length], cursor.line()), found);
            cursor.skip_bytes(length);
        }
        Err((at, why)) if text.starts_with("<?xml") => {
            cursor.leave(text.len() - at.min(text.len()));
            let cause = format!("this XML cannot be read: {}", quote(&why));
            found.refuse(cursor.line(), Fault::new(cause, "check its tags, or export it again"));
            cursor.leave(0);
        }
        // A title may be in angle brackets too.
        Err((at, _)) => {
            cursor.note_failure(at);
            return false;
        }
    }
    true
}

/// The length of the document at the start of a text, or where and why there is none.
fn length(text: &str) -> Result<usize, (usize, String)> {
    let mut reader = Reader::from_str(text);
    let mut depth = 0;
    loop {
        let event = reader.read_event();
        let at = reader.buffer_position() as usize;
        match event.map_err(|error| (at.max(1) - 1, error.to_string()))? {
            Event::Start(_) => depth += 1,
            Event::End(_) | Event::Empty(_) if depth == 0 => return Ok(at),
            Event::End(_) if depth == 1 => return Ok(at),
            Event::End(_) => depth -= 1,
            Event::Eof => return Err((text.trim_end().len(), "it is cut short".into())),
            _ => {}
        }
    }
}

/// What has been met of a document.
#[derive(Default)]
struct Elements {
    root: String,
    /// The name of the latest element.
    element: String,
    /// That of the latest one with a puzzle in its attributes, which others of its name must have too.
    holder: String,
}

fn document(mut cursor: Cursor, found: &mut Found) {
    let (text, first_line, before) = (cursor.rest(), cursor.line(), found.grids());
    let (mut reader, mut document) = (Reader::from_str(text), Elements::default());
    while !found.is_full() {
        let Ok(event) = reader.read_event() else { break };
        let raw = &text[text.len() - cursor.rest().len()..reader.buffer_position() as usize];
        match event {
            Event::Start(tag) if is_solution(tag.local_name().as_ref()) => {
                // The document is known to be well formed.
                let _ = reader.read_to_end(tag.name());
            }
            Event::Empty(tag) if is_solution(tag.local_name().as_ref()) => {}
            Event::Start(tag) | Event::Empty(tag) => {
                if let Err(fault) = document.element(cursor.line(), &tag, found) {
                    return found.refuse(cursor.line(), fault);
                }
            }
            Event::Text(_) => document.content(raw, cursor.line(), found),
            Event::GeneralRef(_) => document.content(&unescaped(raw), cursor.line(), found),
            Event::CData(data) => document.content(&data, cursor.line(), found),
            Event::Eof => break,
            _ => {}
        }
        cursor.leave(text.len() - reader.buffer_position() as usize);
    }
    // Tags round a word are only a title.
    if found.grids() == before && document.root != document.element {
        found.refuse(first_line, document.refusal("and no grid"));
    }
}

fn unescaped(text: &str) -> Cow<'_, str> {
    quick_xml::escape::unescape(text).unwrap_or(text.into())
}

impl Elements {
    fn refusal(&self, how: &str) -> Fault {
        refusal(&format!("XML with the root {} {how}", quote(&format!("<{}>", self.root))))
    }

    fn element(&mut self, line: usize, tag: &BytesStart, found: &mut Found) -> Result<(), Fault> {
        self.element = fold(tag.local_name().as_ref());
        if self.root.is_empty() {
            self.root = self.element.clone();
        }
        if tag.len() > limits::LINE_BYTES {
            return Err(too_long("tag"));
        } else if self.root == "ksudoku" {
            return Err(refusal("a game that KSudoku saved"));
        }
        let mut values = Vec::new();
        for attribute in tag.html_attributes() {
            let attribute = attribute.map_err(|error| {
                Fault::new(format!("this tag cannot be read: {error}"), "check its quotes")
            })?;
            let value = unescaped(&attribute.value);
            let saved = saved_game(&value, line, found)?;
            values.push((attribute.key.as_ref().to_string(), saved.unwrap_or(value.into())));
        }
        let before = found.grids();
        found.mention(line, &self.element);
        let places = values.iter().filter_map(|(_, value)| value.parse::<u8>().ok());
        let has_places = places.clone().min() != places.max();
        let is_piece = PIECES.contains(&self.element.as_str());
        if !is_piece {
            entries::read(line, values.iter().map(|(name, value)| (&**name, &**value)), found);
        }
        if found.grids() > before {
            self.holder = self.element.clone();
        } else if is_piece
            || (self.holder == self.element && !values.is_empty())
            || (has_places && found.count() > 0)
        {
            return Err(self.refusal(&format!("and a `<{}>` that is no grid", self.element)));
        }
        Ok(())
    }

    /// An element's text may be a drawing or a list.
    fn content(&self, text: &str, line: usize, found: &mut Found) {
        let own = text.trim();
        if own.contains('\n') && !own.starts_with('<') {
            super::read(Cursor::new(text, line), found);
        } else if own.len() > limits::LINE_BYTES {
            found.refuse(line, too_long("text"));
        } else if !own.is_empty() {
            let line = line + text[..text.len() - text.trim_start().len()].matches('\n').count();
            entries::read(line, [(&*self.element, own)], found);
        }
    }
}

/// The givens of a game that OpenSudoku saved. After `version: 3` each square has its digit, its
/// notes, and 1 if a player may change it, each followed by `|`.
fn saved_game(value: &str, line: usize, found: &mut Found) -> Result<Option<String>, Fault> {
    let Some(rest) = value.strip_prefix("version: ") else { return Ok(None) };
    let squares = rest.split_once(char::is_whitespace).map_or("", |(_, squares)| squares.trim());
    let parts = Vec::from_iter(squares.split_terminator('|'));
    let given = |square: &[&str]| match *square {
        [digit, _, .., "0"] if digit.len() == 1 => digit.chars().next(),
        [digit, _, .., "1"] => {
            (digit != "0").then(|| found.warn(line, in_progress()));
            Some('0')
        }
        _ => None,
    };
    let is_whole = !parts.is_empty() && parts.len().is_multiple_of(81);
    let givens = is_whole.then(|| parts.chunks(parts.len() / 81).map(given).collect()).flatten();
    givens.map(Some).ok_or_else(|| refusal("this game, which OpenSudoku seems to have saved,"))
}
