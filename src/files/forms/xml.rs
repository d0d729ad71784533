//! XML, such as OpenSudoku's, with each puzzle in an attribute or in an element's text.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::table::is_solution;
use super::{fields, line, linked, too_long};
use crate::error::{Fault, quote};
use crate::files::cursor::Cursor;
use crate::files::found::Found;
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

fn document(mut cursor: Cursor, found: &mut Found) {
    let text = cursor.rest();
    let mut reader = Reader::from_str(text);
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
                if let Err(fault) = element(cursor.line(), &tag, found) {
                    return found.refuse(cursor.line(), fault);
                }
            }
            Event::Text(_) => content(raw, cursor.line(), found),
            Event::CData(data) => content(&data, cursor.line(), found),
            Event::Eof => break,
            _ => {}
        }
        cursor.leave(text.len() - reader.buffer_position() as usize);
    }
}

fn element(line: usize, tag: &BytesStart, found: &mut Found) -> Result<(), Fault> {
    let name = fold(tag.local_name().as_ref());
    if tag.len() > limits::LINE_BYTES {
        return Err(too_long("tag"));
    }
    if PIECES.contains(&name.as_str()) {
        return Err(Fault::new(
            format!("XML with `<{name}>` elements cannot be read"),
            "export each puzzle as one text of 81 squares",
        ));
    }
    let mut all = Vec::new();
    for attribute in tag.html_attributes() {
        let attribute = attribute.map_err(|error| {
            Fault::new(format!("this tag cannot be read: {error}"), "check its quotes")
        })?;
        if !is_solution(attribute.key.as_ref()) {
            let own = line::fields(&attribute.value);
            if !fields::has_puzzle(&own) && !linked::take(line, &attribute.value, found) {
                super::prose::long_fragment(&attribute.value).map_or(Ok(()), Err)?;
            }
            all.extend(own);
        }
    }
    fields::read(line, &all, found);
    Ok(())
}

/// An element's text may be a drawing or a list. On one line, a number is only a number.
fn content(text: &str, line: usize, found: &mut Found) {
    let is_short = text.trim().len() < 16 && !text.trim().contains('\n');
    if !is_short && !text.trim_start().starts_with('<') {
        super::read(Cursor::new(text, line), found);
    }
}
