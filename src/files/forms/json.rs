//! JSON: records and f-puzzles' objects, and arrays of those, of lines of squares or of rows.

use serde::de::IgnoredAny;
use serde_json::error::Category;
use serde_json::{Deserializer, Value};

use super::fields::{self, Field};
use super::table::{NAMES, is_solution};
use super::{line, linked, prose, too_long};
use crate::error::Fault;
use crate::files::cursor::Cursor;
use crate::files::found::Found;
use crate::files::{fpuzzles, grid, symbols};
use crate::limits;
use crate::names::fold;

/// How deep arrays may lie around puzzles.
const DEEPEST: usize = 4;

pub fn read(cursor: &mut Cursor, found: &mut Found) -> bool {
    // Records are taken one by one, so that a slip in one, or in the commas and brackets around
    // them, does not hide the rest.
    let is_around = |c: char| c != '\n' && (c.is_whitespace() || "[],".contains(c));
    let inside = cursor.rest().trim_start_matches(is_around);
    if let Some(body) = inside.strip_prefix('{') {
        // Programs in C write a grid's rows in braces.
        let is_row = |c: char| c.is_ascii_digit() || c == '{';
        if body.trim_start_matches([' ', '\t']).starts_with(is_row) {
            return false;
        }
        cursor.leave(inside.len());
        record(cursor, found);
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
    self::array(Cursor::new(array, cursor.line()), 0, found);
    cursor.skip_bytes(length);
    true
}

/// The length of the value at the start of a text.
fn length(text: &str) -> serde_json::Result<usize> {
    let mut values = Deserializer::from_str(text).into_iter::<IgnoredAny>();
    values.next().transpose().map(|_| values.byte_offset())
}

fn record(cursor: &mut Cursor, found: &mut Found) {
    let (line, rest) = (cursor.line(), cursor.rest());
    let text = &rest[..rest.floor_char_boundary(limits::LINE_BYTES)];
    let mut values = Deserializer::from_str(text).into_iter::<Value>();
    match values.next().unwrap_or(Ok(Value::Null)) {
        Ok(value) => {
            object(line, &value, found);
            cursor.skip_bytes(values.byte_offset());
        }
        Err(error) => {
            let is_long = error.is_eof() && text.len() < rest.len();
            let fault = if is_long { too_long("record") } else { not_json(text, &error) };
            found.refuse_text(line, text.lines().next().unwrap_or_default(), fault);
            cursor.skip_line();
        }
    }
}

fn object(line: usize, value: &Value, found: &mut Found) {
    let texts = || value.as_object().into_iter().flatten().filter_map(|(_, value)| value.as_str());
    let links = || Vec::from_iter(texts().filter(|text| linked::is_in(text))).join(" ");
    let is_record = value.get("variant").is_some() || value.get("givens").is_some();
    if fpuzzles::is_one(value) {
        found.draft(line, fpuzzles::read(value));
    } else if let Some(fields) = bare_grid(value) {
        fields::read(line, &fields, found);
        if !links().is_empty() {
            found.warn(line, linked::dropped());
        }
    } else if is_record || !linked::take(line, &links(), found) {
        found.record(line, value);
    }
}

/// The puzzle of another program's object, unless that has lists which may be clues.
fn bare_grid(value: &Value) -> Option<Vec<Field>> {
    let (mut fields, mut has_puzzle) = (Vec::new(), false);
    for (key, value) in value.as_object().filter(|object| !object.contains_key("variant"))? {
        let name = fold(key);
        let is_puzzle = NAMES.contains(&name.as_str()) && name != "givens";
        let own = match value {
            _ if ["variant", "givens", "type", "rules"].contains(&name.as_str()) => return None,
            _ if is_solution(key) => continue,
            Value::String(text) => line::fields(text),
            Value::Array(_) if is_puzzle => vec![rows(value)?],
            Value::Array(_) | Value::Object(_) | Value::Bool(true) => return None,
            _ => continue,
        };
        has_puzzle |= is_puzzle && fields::has_puzzle(&own);
        fields.extend(own);
    }
    has_puzzle.then_some(fields)
}

/// A grid as a list of its squares or of its rows, each of which is a list or a text.
fn rows(value: &Value) -> Option<Field> {
    let square = |value: &Value| match value {
        Value::Null => Some('.'),
        Value::String(text) if text.trim().is_empty() => Some('.'),
        Value::String(text) => symbols::square(text.trim()),
        number => symbols::square(&number.as_u64()?.to_string()),
    };
    let row = |value: &Value| match value {
        Value::Array(squares) => squares.iter().map(square).collect(),
        text => symbols::squares(&symbols::words(text.as_str()?).collect::<Vec<_>>(), |n| n > 9),
    };
    let items = value.as_array()?;
    let flat: Option<Field> = items.iter().map(square).collect();
    let squares = flat.or_else(|| {
        let rows: Vec<Field> = items.iter().map(row).collect::<Option<_>>()?;
        let squares = rows.concat();
        // Sixteen 4×4s are no 16×16.
        let is_list = rows.len() == 16 && symbols::highest(&squares) <= 4;
        (!is_list && rows.iter().all(|row| row.len() == rows.len())).then_some(squares)
    })?;
    grid::is_whole(squares.len()).then_some(squares)
}

/// Reads a well-formed array, an item at a time, so that a long one takes no more memory.
fn array(mut cursor: Cursor, depth: usize, found: &mut Found) {
    let first_line = cursor.line();
    let small = Some(cursor.rest()).filter(|text| text.len() <= limits::LINE_BYTES);
    let value = small.and_then(|text| serde_json::from_str(text).ok());
    if let Some(squares) = value.as_ref().and_then(rows) {
        let opening = cursor.rest().find(|c: char| c != '[' && !c.is_whitespace());
        cursor.skip_bytes(opening.unwrap_or(0));
        return found.grid(cursor.line(), &squares);
    }
    if depth == DEEPEST {
        return found.refuse(first_line, no_grid());
    }
    // The texts on one line belong together, as a puzzle and its solution do.
    let (mut texts, mut texts_line) = (Vec::<Field>::new(), first_line);
    let mut squares = 0;
    cursor.skip_bytes(1);
    while !found.is_full() {
        let item = cursor.rest().trim_start_matches(|c: char| c.is_whitespace() || c == ',');
        cursor.leave(item.len());
        let length = length(item).ok().filter(|&length| length > 0);
        let is_nested = item.starts_with(['[', '{']);
        // A batch ends before an even item, so that it parts no puzzle from its solution.
        if length.is_none() || is_nested || cursor.line() > texts_line || texts.len() >= 1000 {
            fields::read(texts_line, &std::mem::take(&mut texts), found);
            texts_line = cursor.line();
        }
        let Some(item) = length.map(|length| &item[..length]) else { break };
        match item.as_bytes()[0] {
            b'[' => array(Cursor::new(item, cursor.line()), depth + 1, found),
            b'{' => record(&mut Cursor::new(item, cursor.line()), found),
            _ if item.len() > limits::LINE_BYTES => found.refuse(cursor.line(), too_long("text")),
            _ => {
                let text = serde_json::from_str::<String>(item).unwrap_or_else(|_| item.into());
                let own = line::fields(&text);
                if fields::has_puzzle(&own) {
                    texts.extend(own);
                } else if linked::is_in(&text) {
                    fields::read(texts_line, &std::mem::take(&mut texts), found);
                    linked::take(cursor.line(), &text, found);
                } else if let Some(fault) = prose::fragment(&text) {
                    found.refuse_text(cursor.line(), &text, fault);
                } else {
                    let is_part = |text: &str| text.chars().all(symbols::is_figure);
                    squares += usize::from(is_part(&text));
                }
            }
        }
        cursor.skip_bytes(item.len());
    }
    // A number or two may be an ID and a rating.
    if squares >= 4 {
        found.refuse(first_line, no_grid());
    }
}

fn no_grid() -> Fault {
    Fault::new(
        "the list that starts here is not a whole grid",
        "a 9×9 puzzle is a list of 81 squares, or of nine rows of nine",
    )
}

fn not_json(text: &str, error: &serde_json::Error) -> Fault {
    let first_line = text.lines().next().unwrap_or_default().trim_end();
    let is_one_line = first_line.len() > 1;
    if first_line.contains(['“', '”']) {
        Fault::new("this record has curly quotes", "JSON needs straight ones: \"")
    } else if error.to_string().contains("recursion") {
        Fault::new(
            "this record is nested more than 128 deep",
            "a record never needs more than five",
        )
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
