//! Reading the keys of a cover.

use super::keys;
use super::table::Table;
use super::value::Value;
use crate::canvas::INCH;
use crate::design::{COVER_LAYOUTS, Cover, EXTENTS, FrontMatter, PageSetup, isbn, measure};
use crate::error::Fault;
use crate::limits;

/// `cover = true`, or a table.
pub fn read(top: &Table, page: &PageSetup, front: &FrontMatter) -> Option<Cover> {
    if !top.has_table("cover") {
        return top.switch("cover", false).then(Cover::default);
    }
    let table = top.table("cover", &keys::COVER);
    for key in ["image_on", "lettering"].into_iter().filter(|key| table.has(key)) {
        if !table.has("image") {
            let cause = format!("`{key}` is about the cover's picture, and it has none");
            table.refuse(
                key,
                Fault::new(cause, "add image = \"art.jpg\", or take this out").or_without(),
            );
        }
    }
    let barcode = table.get("barcode", |value| value.switch());
    if barcode == Some(true) && front.isbn.as_deref().and_then(isbn::ean).is_none() {
        let hint = "give `isbn` under [front], as it was issued";
        table.refuse("barcode", Fault::new("a barcode needs a sound ISBN", hint).or_without());
    }
    Some(Cover {
        layout: table.get("layout", |value| value.choice(&COVER_LAYOUTS)),
        colour: table.get("colour", |value| measure::colour(&value.short_text()?)),
        back_text: table.long_text("back_text"),
        puzzle: table.get("puzzle", |value| value.number(1..=limits::PUZZLES_IN_BOOK)),
        image: table.get("image", |value| value.picture()),
        image_on: table.get("image_on", |value| value.choice(&EXTENTS)),
        lettering: table.switch("lettering", true),
        logo: table.get("logo", |value| value.picture()),
        spine: table.get("spine", |value| spine(value, page)),
        barcode: barcode.unwrap_or(true),
    })
}

fn spine(value: Value, page: &PageSetup) -> Result<f32, Fault> {
    let width = measure::length(&value.short_text()?)?;
    if !page.has_spine() {
        let book = if page.booklet { "a booklet" } else { "a book on a coil" };
        return Err(Fault::new(format!("{book} has no spine"), "take this out").or_without());
    }
    if width > limits::SPINE * INCH {
        let cause = format!("this spine is wider than the limit of {} in", limits::SPINE);
        return Err(Fault::new(cause, "check its unit"));
    }
    Ok(width)
}
