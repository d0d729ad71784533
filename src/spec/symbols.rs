//! Reading what a section prints in place of digits.

use super::Order;
use crate::canvas::{Colours, Image, SymbolPicture};
use crate::design::Design;
use crate::error::Fault;
use crate::genres::Kind;
use crate::keys::{Table, Value};
use crate::puzzle::Symbols;

/// The digits of the largest grid.
const MOST: usize = 16;

/// Its pictures join those of the whole spec. It is `None` if they are absent or faulty.
pub fn read(table: &Table, design: &mut Design) -> Option<Symbols> {
    // A lone name is a word, or the name of a set.
    let Some(count) = table.get("symbols", |value| Ok(value.items()))? else {
        return table.get("symbols", |value| word(value, design));
    };
    let listed = table.list("symbols", MOST, |value| value.picture());
    if count == 0 {
        let hint = "list an image file for each digit";
        table.refuse("symbols", Fault::new("`symbols` is empty", hint));
    }
    if let Some(fault) = lookalikes(&listed, design) {
        table.refuse("symbols", fault);
        return None;
    }
    let is_whole = count > 0 && listed.len() == count;
    is_whole.then(|| design.pictured(listed.into_iter().map(SymbolPicture::Image), false))
}

/// Refuses those that cannot stand for the digits of a table's puzzles.
pub fn check(table: &Table, symbols: Symbols, orders: &[Order]) {
    let mut kinds = orders.iter().map(|order| Kind { symbols, ..order.request.kind() });
    if let Err(fault) = kinds.try_for_each(Kind::check_symbols) {
        table.refuse("symbols", fault.or_without());
    }
}

/// The fault of the first two that a solver could not tell apart.
fn lookalikes(pictures: &[Image], design: &Design) -> Option<Fault> {
    let pairs = || (0..pictures.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
    let both =
        |a: usize, b: usize| format!("`{}` and `{}`", pictures[a].name(), pictures[b].name());
    if let Some((a, b)) = pairs().find(|&(a, b)| pictures[a] == pictures[b]) {
        let cause = format!("{} are the same picture", both(a, b));
        return Some(Fault::new(cause, "each digit needs its own"));
    } else if design.page.stock().colours != Colours::Grey {
        return None;
    }
    let (shop, greys) = (design.page.shop, Vec::from_iter(pictures.iter().map(Image::likeness)));
    let (a, b) = pairs().find(|&(a, b)| greys[a].is_like(greys[b]))?;
    let cause = format!("{} look alike in grey, as {} prints this book", both(a, b), shop.name);
    let coloured = shop.stocks.iter().find(|stock| stock.colours != Colours::Grey);
    let other = coloured.map(|stock| format!(", or set `stock = \"{}\"`", stock.key));
    let hint = "use pictures that differ in shape, or `symbols = \"shapes\"`";
    Some(Fault::new(cause, format!("{hint}{}", other.unwrap_or_default())).or_with("shapes"))
}

fn word(value: Value, design: &mut Design) -> Result<Symbols, Fault> {
    let typed = value.short_text()?;
    if [".png", ".jpg", ".jpeg"].iter().any(|ending| typed.to_lowercase().contains(ending)) {
        let hint = "put each in quotes, as in [\"cat.png\", \"dog.png\", \"hen.png\", \"pig.png\"]";
        return Err(Fault::new("pictures go in a list, one for each digit", hint));
    }
    design.symbols(&typed)
}
