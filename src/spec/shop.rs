//! Reading who prints a book, how they bind it and on what paper.

use super::table::Table;
use crate::design::{BINDINGS, SHOPS, Shop};
use crate::error::Fault;
use crate::names::{choose, either};

/// The shop's row, and the place of the stock in it.
pub fn read(page: &Table) -> (&'static Shop, usize) {
    let printers = SHOPS.iter().filter_map(|shop| shop.bindings().next());
    let printers: Vec<_> =
        printers.flat_map(|shop| shop.keys.iter().map(move |&key| (key, shop))).collect();
    let printer = page.get("printer", |value| value.choice(&printers));
    // What an unknown printer offers is not worth a second fault.
    let is_known = printer.is_some() || !page.has("printer");
    let printer = printer.unwrap_or(SHOPS[0]);

    let shop = page.get("binding", |value| {
        let binding = value.choice(&BINDINGS)?;
        if page.switch("booklet", false) {
            return Err(Fault::new("a booklet is folded, not bound", "take one of the two out")
                .or_without());
        }
        let row = printer.bindings().find(|shop| shop.binding == binding);
        row.or((!is_known).then_some(printer)).ok_or_else(|| {
            let own = either(printer.bindings().map(|shop| shop.binding.key()));
            let others = printers_with(|shop| shop.binding == binding);
            let cause =
                format!("puzzlebook offers no {} binding for {}", binding.key(), printer.name);
            Fault::new(cause, format!("choose {own}, or set `printer` to {others}"))
                .or_with(printer.binding.key())
        })
    });
    let shop = shop.unwrap_or(printer);

    let stock = page.get("stock", |value| {
        let all = SHOPS.iter().flat_map(|shop| shop.stocks).map(|stock| (stock.key, stock.key));
        let mut all = Vec::from_iter(all);
        all.sort_unstable();
        all.dedup();
        let key =
            choose("stock", &value.short_text()?.to_lowercase().replace("color", "colour"), &all)?;
        let place = shop.stocks.iter().position(|stock| stock.key == key);
        place.or((!is_known).then_some(0)).ok_or_else(|| {
            let own = either(shop.stocks.iter().map(|stock| stock.key));
            Fault::new(format!("{} has no {key} stock", shop.name), format!("choose {own}"))
                .or_with(shop.stocks[0].key)
        })
    });
    (shop, stock.unwrap_or_default())
}

fn printers_with(offers: impl Fn(&Shop) -> bool) -> String {
    either(SHOPS.iter().filter(|shop| offers(shop)).map(|shop| format!("\"{}\"", shop.keys[0])))
}
