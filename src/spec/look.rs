//! The tables of a design whose keys depend on each other.

use crate::canvas::INCH;
use crate::design::{Cover, FrontMatter, PageSetup, SHOPS, isbn};
use crate::error::Fault;
use crate::keys::Table;
use crate::limits;
use crate::names::either;

pub fn page(table: &Table) -> PageSetup {
    let mut page = PageSetup::keys().read(table);
    let PageSetup { shop: printer, binding, stock, .. } = page;
    // What an unknown printer offers is not worth a second fault.
    let is_known = table.has_sound("printer") || !table.has("printer");
    let rows = || SHOPS.iter().filter(|shop| shop.keys == printer.keys);
    if page.booklet && table.has_sound("binding") {
        table.rule_out("binding", "a booklet is folded, not bound", "take one of the two out");
    } else if let Some(shop) = rows().find(|shop| shop.binding == binding) {
        page.shop = shop;
    } else if is_known {
        let own = either(rows().map(|shop| shop.binding.key()));
        let others = SHOPS.iter().filter(|shop| shop.binding == binding);
        let others = either(others.map(|shop| format!("\"{}\"", shop.keys[0])));
        let cause = format!("puzzlebook offers no {} binding for {}", binding.key(), printer.name);
        let fault = Fault::new(cause, format!("choose {own}, or set `printer` to {others}"));
        table.refuse("binding", fault.or_with(printer.binding.key()));
    }
    if is_known && page.stock().key != stock {
        let own = either(page.shop.stocks.iter().map(|stock| stock.key));
        let cause = format!("{} has no {stock} stock", page.shop.name);
        table.refuse("stock", Fault::new(cause, format!("choose {own}")).or_with(page.stock().key));
    }
    page
}

/// A book that `is_bound` has the usual pages, and one that `is_tapped` those that lead a finger
/// to its puzzles, unless the spec says not.
pub fn front(table: &Table, is_bound: bool, is_tapped: bool) -> FrontMatter {
    let mut front = FrontMatter::keys().read(table);
    let has_notice = front.copyright.is_some() || front.isbn.is_some() || front.year.is_some();
    let is_book = is_bound || is_tapped;
    for (key, is_on, is_implied) in [
        ("title_page", &mut front.title_page, is_book || front.ornament.is_some()),
        ("copyright_page", &mut front.copyright_page, is_bound || has_notice),
        ("contents", &mut front.contents, is_book),
        ("index", &mut front.index, is_tapped),
        ("how_to_play", &mut front.how_to_play, is_book),
        ("openers", &mut front.openers, is_bound),
    ] {
        *is_on |= is_implied && !table.has_sound(key);
    }
    if front.year.is_some() && front.copyright.is_some() {
        let cause = "`year` is for the built-in copyright notice, which `copyright` replaces";
        table.rule_out("year", cause, "write the year in `copyright`, and take this out");
    }
    if front.ornament.is_some() && !front.title_page {
        let cause = "`ornament` is for the title page, and this book has none";
        table.rule_out("ornament", cause, "take it out, or set `title_page = true`");
    }
    FrontMatter { isbn: front.isbn.as_deref().map(isbn::bare), ..front }
}

/// `cover = true`, or a table.
pub fn cover(top: &Table, page: &PageSetup, front: &FrontMatter) -> Option<Cover> {
    if !top.has_table("cover") {
        return top.get("cover", |value| value.switch())?.then(Cover::default);
    }
    let table = top.table("cover");
    let cover = Cover::keys().read(&table);
    for key in ["image_on", "lettering"].into_iter().filter(|_| !table.has("image")) {
        let cause = format!("`{key}` is about the cover's picture, and it has none");
        table.rule_out(key, cause, "add image = \"art.jpg\", or take this out");
    }
    if cover.barcode
        && table.has_sound("barcode")
        && front.isbn.as_deref().and_then(isbn::ean).is_none()
    {
        let hint = "give `isbn` under [front], as it was issued";
        table.rule_out("barcode", "a barcode needs a sound ISBN", hint);
    }
    if cover.spine.is_some() && !page.has_spine() {
        let book = if page.booklet { "a booklet" } else { "a book on a coil" };
        table.rule_out("spine", format!("{book} has no spine"), "take this out");
    } else if cover.spine > Some(limits::SPINE * INCH) {
        let cause = format!("this spine is wider than the limit of {} in", limits::SPINE);
        table.refuse("spine", Fault::new(cause, "check its unit"));
    }
    Some(cover)
}
