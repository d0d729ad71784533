//! Reading the user's font files.

use super::typefaces::{FontRole, TYPEFACES};
use crate::canvas::{Embedding, Family, Typefaces, families_in};
use crate::error::{Fault, quote};
use crate::keys::forms::*;
use crate::keys::{Keys, Table, Takes, Value, keys};
use crate::limits;
use crate::names::either;

/// They fill in the name of the family, by which the files are then read.
fn rows() -> Keys<Option<String>> {
    keys! { Option<String> =>
        regular "Regular" "" by_hand(FONT_FILE).needed("MyFont.ttf");
        bold "Bold" "" by_hand(FONT_FILE).common();
        italic "Italic" "" by_hand(FONT_FILE).common();
        bold_italic "Bold italic" "" by_hand(FONT_FILE).common();
        family "Family" "Which font to take from a file that has several." text();
    }
}

/// The user's files, for the text and the headings.
pub fn own_font() -> Takes<Typefaces> {
    let takes = Takes::new(FONT_FILE, |top, key, typefaces| {
        if let Some(family) = read(top, key, key) {
            FontRole::Heading.give(typefaces, family.clone());
            FontRole::Text.give(typefaces, family);
        }
    });
    takes.or(rows().form())
}

/// A built-in one by name, or the user's files.
pub fn typeface(role: FontRole) -> Takes<Typefaces> {
    let takes = Takes::new(menu(usual_names(&TYPEFACES)), move |table, key, typefaces| {
        if table.has_table(key) || table.get(key, |it| Ok(it.is_file())) == Some(true) {
            // Later faults can only point into the spec, and not into a theme's file.
            let own = format!("{}{key}", table.path);
            let family = read(table, key, if own.starts_with("style.") { &own } else { "theme" });
            family.into_iter().for_each(|family| role.give(typefaces, family));
        } else if let Some(typeface) = table.get(key, |value| value.choice(&TYPEFACES)) {
            role.give_built_in(typefaces, typeface);
        }
    });
    takes.or(FONT_FILE).or(rows().form())
}

/// The family under a key, which has one file or a table of them. `blamed` is that key in full.
fn read(parent: &Table, key: &str, blamed: &str) -> Option<Family> {
    if !parent.has_table(key) {
        return parent.get(key, |value| load(parent, value, &format!("{blamed}.regular"), None));
    }
    let table = parent.table(key);
    table.require("regular");
    let name = rows().read(&table);
    let file = |key: &str| {
        table.get(key, |value| load(&table, value, &format!("{blamed}.{key}"), name.as_deref()))
    };
    let style = |key, is_bold, is_italic| Some(file(key)?.style(is_bold, is_italic).clone());
    let (bold, italic) = (style("bold", true, false), style("italic", false, true));
    let (bold_italic, family) = (style("bold_italic", true, true), file("regular")?);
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
    let cause = || format!("this file has no font called {}", quote(name.unwrap_or_default()));
    Family::in_file(bytes.into(), blamed, name).ok_or_else(|| Fault::new(cause(), choices()))
}
