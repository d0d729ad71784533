//! Reading a spec's own wording, from its `[wording]` table and from the file that this names.

use std::collections::BTreeMap;

use crate::error::Fault;
use crate::keys::{Source, Table};
use crate::limits;
use crate::sorting::map_of;

type Texts = BTreeMap<String, String>;

/// The replacements by dotted key, and the source of the file that some of them came from.
pub fn read(top: &Table) -> (Texts, Option<Source>) {
    let table = top.free_table("wording");
    let file = table.get("file", |value| value.load(limits::SPEC_BYTES));
    let file = file.and_then(|(path, bytes)| top.include(&path, &bytes, file_texts));
    let (wording, source) = file.unzip();
    let mut wording = wording.unwrap_or_default();
    wording.extend(texts(&table).into_iter().filter(|(key, _)| !key.eq_ignore_ascii_case("file")));
    (wording, source)
}

/// The file may be a `[wording]` table cut from a spec, header and all.
fn file_texts(top: Table) -> Texts {
    let bare = |key: String| key.strip_prefix("wording.").map_or(key.clone(), String::from);
    map_of(texts(&top).into_iter().map(|(key, text)| (bare(key), text)))
}

fn texts(table: &Table) -> Texts {
    let texts = table.flatten(&|value| value.long_text());
    if texts.len() > limits::WORDINGS {
        let cause = format!("this replaces more than the limit of {} texts", limits::WORDINGS);
        table.refuse("", Fault::new(cause, "`puzzlebook init wording` lists all that there are"));
    }
    texts
}
