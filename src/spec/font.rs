//! Reading the user's font files.

use super::keys;
use super::table::Table;
use super::value::Value;
use crate::canvas::{Embedding, Family, FontFile, families_in};
use crate::error::{Fault, quote};
use crate::limits;
use crate::names::either;

/// The family under a key, which has one file or a table of them. `blamed` is that key in full.
pub fn read(parent: &Table, key: &str, blamed: &str) -> Option<Family> {
    if !parent.has_table(key) {
        return parent.get(key, |value| load(parent, value, &format!("{blamed}.regular"), None));
    }
    let table = parent.table(key, &keys::FONT);
    table.require("regular", &keys::FONT, "\"MyFont.ttf\"");
    let name = table.get("family", |value| value.short_text());
    let file = |key: &str| {
        table.get(key, |value| load(&table, value, &format!("{blamed}.{key}"), name.as_deref()))
    };
    let style = |key, is_bold, is_italic| Some(file(key)?.style(is_bold, is_italic).clone());
    let styles: [Option<FontFile>; 3] = [
        style("bold", true, false),
        style("italic", false, true),
        style("bold_italic", true, true),
    ];
    let ([bold, italic, bold_italic], family) = (styles, file("regular")?);
    Some(Family {
        bold: bold.or(family.bold),
        italic: italic.or(family.italic),
        bold_italic: bold_italic.or(family.bold_italic),
        regular: family.regular,
    })
}

fn load(table: &Table, value: Value, blamed: &str, name: Option<&str>) -> Result<Family, Fault> {
    let (_, bytes) = value.load(limits::FONT_BYTES)?;
    let families = families_in(&bytes);
    let choices = || format!("under [font], `family` can be {}", either(&families));
    if name.is_none() && families.len() > 1 {
        let cause = format!("this file has several fonts, and {} is used", quote(&families[0]));
        table.warn(value, Fault::new(cause, choices()));
    }
    if Embedding::of(&bytes) == Embedding::Nothing {
        let cause = "this font's licence flag forbids embedding its outlines, so its text is drawn as shapes";
        let hint = "such text cannot be searched or copied; check that the licence allows it, or choose another font";
        table.warn(value, Fault::new(cause, hint));
    }
    Family::in_file(bytes.into(), blamed, name).ok_or_else(|| {
        Fault::new(
            format!("this file has no font called {}", quote(name.unwrap_or_default())),
            choices(),
        )
    })
}
