//! The tables of a design whose keys depend on each other.

use crate::canvas::INCH;
use crate::design::{Cover, Design, FrontMatter, Job, PageSetup, SHOPS, isbn};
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

/// A book for a tablet has the pages that lead a finger to its puzzles, unless it `decides` on one itself.
pub fn lead_finger(design: &mut Design, decides: impl Fn(&str) -> bool) {
    let is_tapped = design.page.is_tablet() && !matches!(design.job, Job::Class(_));
    let FrontMatter { title_page, contents, index, how_to_play, .. } = &mut design.front;
    for (key, is_on) in [
        ("title_page", title_page),
        ("contents", contents),
        ("index", index),
        ("how_to_play", how_to_play),
    ] {
        *is_on |= is_tapped && !decides(key);
    }
}

/// A book that `is_bound` has the usual pages, unless the spec says not.
pub fn front(table: &Table, is_bound: bool) -> FrontMatter {
    let mut front = FrontMatter::keys().read(table);
    let has_notice = front.copyright.is_some() || front.isbn.is_some() || front.year.is_some();
    for (key, is_on, is_implied) in [
        ("title_page", &mut front.title_page, front.ornament.is_some()),
        ("copyright_page", &mut front.copyright_page, has_notice),
        ("contents", &mut front.contents, false),
        ("how_to_play", &mut front.how_to_play, false),
        ("openers", &mut front.openers, false),
    ] {
        *is_on |= (is_bound || is_implied) && !table.has_sound(key);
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

/// Pieces are cut from a loose sheet that has symbols on it, and nothing on its back.
pub fn check_cut_outs(top: &Table, page: &PageSetup, has_symbols: bool) {
    let (cause, hint) = if !has_symbols {
        (
            "`cut_outs` are pictures or shapes, and these puzzles have none",
            "add `symbols = \"animals\"` to a section, or take this out",
        )
    } else if page.shop.binds || page.booklet || page.is_tablet() {
        ("`cut_outs` need loose sheets that are printed on one side", "take it out")
    } else {
        return;
    };
    if page.cut_outs {
        top.refuse_if_present("page.cut_outs", Fault::new(cause, hint));
    }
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
