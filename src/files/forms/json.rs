//! JSON: records, the objects of f-puzzles and ipuz, and any lists and objects that hold those or
//! bare grids.

use serde::de::IgnoredAny;
use serde_json::error::Category;
use serde_json::{Deserializer, Value};

use super::fields::{self, Field};
use super::prose::{self, Titles};
use super::{entries, ipuz, line, linked, notes};
use crate::error::{Fault, quote};
use crate::files::cursor::Cursor;
use crate::files::found::Found;
use crate::files::fpuzzles;
use crate::files::unread::{self, too_long};
use crate::genres::Variant;
use crate::limits;
use crate::names::list;

/// How deep lists and objects may lie around puzzles.
const DEEPEST: usize = 8;

pub fn read(cursor: &mut Cursor, found: &mut Found) -> bool {
    // Records are taken one by one, so that a slip in one, or in the commas and brackets around
    // them, does not hide the rest.
    let is_around = |c: char| c != '\n' && (c.is_whitespace() || "[],".contains(c));
    let inside = cursor.rest().trim_start_matches(is_around);
    let inside = inside.strip_prefix("ipuz(").unwrap_or(inside);
    if let Some(body) = inside.strip_prefix('{') {
        // Programs in C write a grid's rows in braces.
        let is_row = |c: char| c.is_ascii_digit() || c == '{';
        if body.trim_start_matches([' ', '\t']).starts_with(is_row) {
            return false;
        }
        cursor.leave(inside.len());
        outermost(cursor, found);
        return true;
    }
    let text = cursor.rest().trim_start_matches([' ', '\t']);
    let Some(body) = text.strip_prefix('[').filter(|_| cursor.is_untried()) else { return false };
    if body.trim_start().starts_with('{') {
        return false;
    }
    let length = match length(text) {
        Ok(length) => length,
        Err(error) => {
            let read = text.split_inclusive('\n').take(error.line().max(1) - 1);
            cursor.note_failure(read.map(str::len).sum());
            return false;
        }
    };
    // A short list of numbers is one row of a drawing, or the number of a puzzle.
    let array = &text[..length];
    let is_flat = !array[1..].contains(['[', '{', '\n']);
    let is_line = is_flat && length <= limits::LINE_BYTES;
    if is_line || !array.contains(|c: char| c.is_ascii_digit()) {
        cursor.note_failure(length);
        return false;
    }
    cursor.leave(text.len());
    self::array("", Cursor::new(array, cursor.line()), 0, found);
    cursor.skip_bytes(length);
    true
}

/// The length of the value at the start of a text.
fn length(text: &str) -> serde_json::Result<usize> {
    let mut values = Deserializer::from_str(text).into_iter::<IgnoredAny>();
    values.next().transpose().map(|_| values.byte_offset())
}

/// The items of a well-formed list, or the keys and values of an object in turn. They are taken one
/// by one, so that a long list takes no more memory.
fn items(mut cursor: Cursor<'_>) -> impl Iterator<Item = Cursor<'_>> {
    cursor.skip_bytes(1);
    std::iter::from_fn(move || {
        let rest =
            cursor.rest().trim_start_matches(|c: char| c.is_whitespace() || ",:".contains(c));
        cursor.leave(rest.len());
        let length = length(rest).ok().filter(|&length| length > 0)?;
        let item = Cursor::new(&rest[..length], cursor.line());
        cursor.skip_bytes(length);
        Some(item)
    })
}

fn parse(text: &str) -> Option<Value> {
    serde_json::from_str(Some(text).filter(|text| text.len() <= limits::RECORD_BYTES)?).ok()
}

/// A string's own text, or any other value as it is written.
fn text(item: Cursor) -> String {
    serde_json::from_str(item.rest()).unwrap_or_else(|_| item.rest().into())
}

/// Takes the object at the cursor, which may be damaged.
fn outermost(cursor: &mut Cursor, found: &mut Found) {
    let (line, rest) = (cursor.line(), cursor.rest());
    let text = &rest[..rest.floor_char_boundary(limits::RECORD_BYTES)];
    let mut values = Deserializer::from_str(text).into_iter::<Value>();
    let read = match values.next().transpose() {
        Ok(value) => Ok((value, values.byte_offset())),
        Err(error) if error.is_eof() && text.len() < rest.len() => {
            length(rest).map(|length| (None, length)).map_err(|error| not_json(text, &error))
        }
        Err(error) => Err(not_json(text, &error)),
    };
    match read {
        Ok((value, length)) => {
            listed_object(Cursor::new(&rest[..length], line), value, 0, found);
            cursor.skip_bytes(length);
        }
        Err(fault) => {
            found.refuse_text(line, text.lines().next().unwrap_or_default(), fault);
            cursor.skip_line();
        }
    }
}

/// An object that stands where a puzzle should. It is false if it holds none.
fn listed_object(cursor: Cursor, value: Option<Value>, depth: usize, found: &mut Found) -> bool {
    let before = found.grids();
    object(cursor, value, depth, found);
    let has_any = found.grids() > before;
    if !has_any {
        let keys = list(items(cursor).step_by(2).take(4).map(|key| quote(&text(key))), "and");
        let keys = if keys.is_empty() { "no keys".into() } else { keys };
        let what = format!("this seems to be another program's JSON: an object with {keys}");
        found.refuse(cursor.line(), unread::refusal(&format!("{what} has no grid, and")));
    }
    has_any
}

/// It has its value unless it is longer than any one puzzle.
fn object(cursor: Cursor, value: Option<Value>, depth: usize, found: &mut Found) {
    let line = cursor.line();
    match &value {
        Some(value) if is_record(value) => return found.record(line, value),
        Some(value) if fpuzzles::is_one(value) => return found.draft(line, fpuzzles::read(value)),
        Some(value) if ipuz::is_one(value) => {
            return found.draft(line, ipuz::read(value, found.bare));
        }
        _ => {}
    }
    let (mut flat, mut nested, mut items) = (Vec::new(), Vec::new(), items(cursor));
    while let Some((name, item)) = items.next().map(text).zip(items.next()) {
        let is_nested = item.rest().starts_with(['[', '{']);
        let grid = is_nested.then(|| fields::of_json(&parse(item.rest())?)).flatten();
        if value.is_none() && name == "givens" {
            return found.refuse(line, unread::longer_than(limits::RECORD_BYTES, "record"));
        } else if let Some(squares) = grid {
            flat.push((name, String::from_iter(squares)));
        } else if is_nested {
            nested.extend((!entries::is_solution(&name)).then_some((name, item)));
        } else if item.rest().len() > limits::LINE_BYTES {
            return found.refuse(line, too_long("text"));
        } else if item.rest() == "true" && !entries::is_known_switch(&name) {
            return found.refuse(line, notes::named_clues(&name));
        } else {
            flat.push((name, text(item)));
        }
    }
    entries::read(line, flat.iter().map(|(name, text)| (&**name, &**text)), found);
    for (name, item) in nested {
        let before = found.grids();
        if self::items(item).next().is_some() && !found.is_full() {
            found.mention(item.line(), &name);
            inner(&name, item, depth + 1, found);
            if found.grids() == before && notes::is_clue_name(&name) {
                found.refuse(item.line(), notes::named_clues(&name));
            }
        }
    }
}

/// Other programs may count the givens, or name a variant of grids that they call otherwise.
fn is_record(value: &Value) -> bool {
    let has = |key| value.get(key).is_some_and(|own| !own.is_number());
    let variant = value["variant"].as_str().and_then(|name| name.parse::<Variant>().ok());
    match has("givens") {
        true => has("variant") || value["format"].is_number(),
        false => variant.is_some_and(|it| !it.is_bare()) && !entries::NAMES.into_iter().any(has),
    }
}

/// A list or an object within another, under a name or none.
fn inner(name: &str, item: Cursor, depth: usize, found: &mut Found) {
    match item.rest().starts_with('[') {
        _ if depth > DEEPEST => found.refuse(item.line(), no_grid(name)),
        true => array(name, item, depth, found),
        false => object(item, parse(item.rest()), depth, found),
    }
}

fn array(name: &str, mut cursor: Cursor, depth: usize, found: &mut Found) {
    if let Some(squares) = parse(cursor.rest()).as_ref().and_then(fields::of_json) {
        let opening = cursor.rest().find(|c: char| c != '[' && !c.is_whitespace());
        cursor.skip_bytes(opening.unwrap_or(0));
        return found.grid(cursor.line(), &squares);
    }
    // The grids on one line belong together, as a puzzle and its solution do.
    let (mut grids, mut grids_line) = (Vec::<Field>::new(), cursor.line());
    let (mut titles, mut numbers, start) = (Titles::default(), 0, found.grids());
    for item in items(cursor) {
        let (line, is_nested) = (item.line(), item.rest().starts_with(['[', '{']));
        let is_long = item.rest().len() > limits::LINE_BYTES;
        let text = if is_nested || is_long { String::new() } else { text(item) };
        let own = line::fields(&text);
        let has_grid = fields::has_puzzle(&own);
        // A batch ends before an even item, so that it parts no puzzle from its solution.
        if is_nested || line > grids_line || grids.len() >= 1000 || linked::is_in(&text) {
            fields::read(grids_line, &std::mem::take(&mut grids), found);
            grids_line = line;
        }
        let before = found.grids();
        if found.is_full() {
            return;
        } else if item.rest().starts_with('{') && depth < DEEPEST {
            if !listed_object(item, parse(item.rest()), depth + 1, found) {
                return;
            }
        } else if is_nested {
            inner(name, item, depth + 1, found);
        } else if is_long {
            found.refuse(line, too_long("text"));
        } else if has_grid {
            line::check_notes(line, &text, &own, found);
            grids.extend(own);
        } else if !item.rest().starts_with('"') || prose::is_cell(&text) {
            numbers += 1;
        } else if !linked::take(line, &text, found) {
            titles.pass(line, &text, found);
        }
        if has_grid || found.grids() > before {
            titles.meet_puzzle(true, found);
        }
    }
    fields::read(grids_line, &grids, found);
    titles.finish(found);
    // Beside a puzzle, a number or two may be an ID and a rating.
    if numbers >= if found.grids() > start { 4 } else { 1 } {
        found.refuse(cursor.line(), no_grid(name));
    }
}

fn no_grid(name: &str) -> Fault {
    let list = if name.is_empty() { "the list that starts here".into() } else { quote(name) };
    Fault::new(
        format!("{list} is not a whole grid, and could hold clues"),
        "a 9×9 is a list of 81 squares, or of nine rows of nine; a puzzle with clues needs a \
         record that names its variant",
    )
}

fn not_json(text: &str, error: &serde_json::Error) -> Fault {
    let first_line = text.lines().next().unwrap_or_default().trim_end();
    let is_one_line = first_line.len() > 1;
    if first_line.contains(['“', '”']) {
        Fault::new("this record has curly quotes", "JSON needs straight ones: \"")
    } else if error.to_string().contains("recursion") {
        let cause = "this record is nested more than 128 deep";
        Fault::new(cause, "a record never needs more than five")
    } else if error.classify() == Category::Eof || (is_one_line && error.line() > 1) {
        Fault::new("this record is cut short", "a record ends with }, on the line where it starts")
    } else {
        let message = error.to_string();
        let what = message.split(" at line ").next().unwrap_or_default();
        let cause = match error.line() {
            1 => format!("this record is not JSON: {what} at column {}", error.column()),
            line => format!("this record is not JSON: {what}, {} lines further on", line - 1),
        };
        Fault::new(cause, "check its quotes, commas and brackets")
    }
}
