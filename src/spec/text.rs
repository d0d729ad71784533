//! Reading the `[[text]]` pages.

use std::cell::Cell;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use super::markdown;
use crate::design::prose::{Matter, Part, Prose, TextPage};
use crate::error::Fault;
use crate::files::text::decode;
use crate::keys::forms::*;
use crate::keys::{Form, Table, Takes, Value, keys};
use crate::limits;

/// All that a page says besides its text.
#[derive(Default)]
struct PageKeys {
    title: Option<String>,
    is_at_back: bool,
    has_codes: bool,
}

pub fn pages() -> Takes<Vec<TextPage>> {
    let rows = keys! { PageKeys =>
        title: title "Heading" "" text().common();
        text "Text" "In Markdown: **bold**, *italic*, - a list, ![](picture.png)."
            by_hand(Form::Paragraphs).needed("Write your page here.");
        place: is_at_back "Where it goes" ""
            one_of(&[("front", false), ("back", true)]).common().default("front");
        file "Text from a file" "Instead of the text above."
            by_hand(Form::File { endings: &["md", "txt"] });
        qr: has_codes "QR codes for its links" "" switch();
    };
    Takes::new(Form::Tables { keys: rows.described() }, move |top, key, pages| {
        let (tables, length) = (top.tables(key), Cell::new(0));
        if tables.len() > limits::TEXTS {
            let cause = format!("there are more than the limit of {} [[text]]s", limits::TEXTS);
            return top.refuse(key, Fault::new(cause, "join some, with headings between"));
        }
        *pages = tables.iter().filter_map(|table| read(table, rows.read(table), &length)).collect();
    })
}

/// `length` counts the characters of all pages so far.
fn read(table: &Table, keys: PageKeys, length: &Cell<usize>) -> Option<TextPage> {
    let PageKeys { title, is_at_back, has_codes } = keys;
    let parse = |value: Value, text: &str, folder: Option<&Path>| {
        let most = limits::ALL_TEXT;
        if length.replace(length.get() + text.chars().count()) > most {
            return Ok(Prose::default());
        } else if length.get() > most {
            let cause =
                format!("the [[text]] pages are over the limit of {most} characters in all");
            return Err(Fault::new(cause, "shorten them"));
        }
        let prose = markdown::parse(text, has_codes, &|name| value.picture_in(folder, name))?;
        match prose.parts.iter().all(|part| part.matter == Matter::PageBreak) {
            true => Err(Fault::new("this page has no text", "write some, or take the page out")),
            false => Ok(prose),
        }
    };
    let prose = if !table.has("file") {
        table.require_as("text", "\"Some **Markdown**\", or file = \"page.md\"");
        table.get("text", |it| parse(it, &it.indented_text(limits::ALL_TEXT)?, None))?
    } else if table.has("text") {
        table.rule_out("file", "this page has both `text` and `file`", "keep one");
        return None;
    } else {
        table.get("file", |value| {
            let (path, bytes) = value.load(limits::TEXT_FILE_BYTES)?;
            let read = |text: String| parse(value, &String::from_iter(text.nfc()), path.parent());
            decode(&bytes).and_then(read).map_err(|fault| fault.told_of(&path))
        })?
    };
    let is_code = |part: &Part| matches!(part.matter, Matter::QrCode(..));
    let mut parts = prose.parts.iter().chain(prose.notes.iter().flatten());
    if has_codes && !prose.parts.is_empty() && !parts.any(is_code) {
        let hint = "write one as [our site](https://example.com), or take `qr` out";
        table.rule_out("qr", "this page has no link to make a QR code of", hint);
    }
    Some(TextPage { title, is_at_back, prose })
}
