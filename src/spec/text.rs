//! Reading the `[[text]]` pages.

use std::cell::Cell;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use super::table::Table;
use super::value::Value;
use super::{keys, markdown};
use crate::design::prose::{Matter, Part, Prose, TextPage};
use crate::error::Fault;
use crate::files::text::decode;
use crate::limits;

pub fn read_all(top: &Table) -> Vec<TextPage> {
    let tables = top.tables("text", &keys::TEXT);
    if tables.len() > limits::TEXTS {
        let cause = format!("there are more than the limit of {} [[text]]s", limits::TEXTS);
        top.refuse("text", Fault::new(cause, "join some, with headings between"));
        return Vec::new();
    }
    let length = Cell::new(0);
    tables.iter().filter_map(|table| read(table, &length)).collect()
}

/// `length` counts the characters of all pages so far.
fn read(table: &Table, length: &Cell<usize>) -> Option<TextPage> {
    let (title, has_codes) = (table.short_text("title"), table.switch("qr", false));
    let is_at_back = table.get("place", |value| value.choice(&[("front", false), ("back", true)]));
    let parse = |value: Value, text: &str, folder: &Path| {
        if length.replace(length.get() + text.chars().count()) > limits::ALL_TEXT {
            return Ok(Prose::default());
        } else if length.get() > limits::ALL_TEXT {
            let cause = format!(
                "the [[text]] pages are over the limit of {} characters in all",
                limits::ALL_TEXT
            );
            return Err(Fault::new(cause, "shorten them"));
        }
        let picture = |name: String| value.picture_at(&value.file_in(folder, name)?);
        let prose = markdown::parse(text, has_codes, &picture)?;
        match prose.parts.iter().all(|part| part.matter == Matter::PageBreak) {
            true => Err(Fault::new("this page has no text", "write some, or take the page out")),
            false => Ok(prose),
        }
    };
    let prose = match (table.has("text"), table.has("file")) {
        (true, true) => {
            table.refuse(
                "file",
                Fault::new("this page has both `text` and `file`", "keep one").or_without(),
            );
            return None;
        }
        (false, true) => table.get("file", |value| {
            let (path, bytes) = value.load(limits::TEXT_FILE_BYTES)?;
            let read = |text: String| {
                parse(value, &String::from_iter(text.nfc()), path.parent().unwrap_or(&path))
            };
            decode(&bytes).and_then(read).map_err(|fault| fault.told_of(&path))
        })?,
        _ => {
            table.require("text", &keys::TEXT, "\"Some **Markdown**\", or file = \"page.md\"");
            table.get("text", |it| {
                parse(it, &it.indented_text(limits::ALL_TEXT)?, it.reader.folder)
            })?
        }
    };
    let is_code = |part: &Part| matches!(part.matter, Matter::QrCode(..));
    let mut parts = prose.parts.iter().chain(prose.notes.iter().flatten());
    if has_codes && !prose.parts.is_empty() && !parts.any(is_code) {
        let hint = "write one as [our site](https://example.com), or take `qr` out";
        table.refuse(
            "qr",
            Fault::new("this page has no link to make a QR code of", hint).or_without(),
        );
    }
    Some(TextPage { title, is_at_back: is_at_back.unwrap_or(false), prose })
}
