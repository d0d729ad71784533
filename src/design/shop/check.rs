//! Holding a book to its shop's rules.

use super::{Binding, Inches};
use crate::design::{KeyFault, PageSetup, inches};
use crate::error::Remedy;
use crate::names::list;

/// Whether a size is no larger than another, give or take so many inches.
fn is_within(size: Inches, most: Inches, slack: f32) -> bool {
    // The hair more keeps a size that is just on the bound inside it, however it was rounded.
    size.0 <= most.0 + slack + 1e-4 && size.1 <= most.1 + slack + 1e-4
}

impl PageSetup {
    fn trim(&self) -> Inches {
        // A booklet is refused on its own account, so its pages need no second flaw.
        let page = PageSetup { booklet: false, ..self.clone() }.page_size();
        (inches(page.width), inches(page.height))
    }

    /// What its shop refuses whatever the book's length.
    pub(crate) fn shop_flaws(&self) -> Vec<KeyFault> {
        let (shop, name) = (self.shop, self.shop.name);
        let mut flaws = Vec::from_iter(self.trim_flaw());
        if self.booklet && shop.binds {
            flaws.push(
                KeyFault::new(
                    "page.booklet",
                    format!("{name} takes single pages, not a folded booklet"),
                    "remove `booklet`, or set `printer = \"home\"`",
                )
                .or("page.booklet", None)
                .or("page.printer", Some("home")),
            );
        }
        let margins = self.margins;
        for (side, margin) in
            [("top", margins.top), ("bottom", margins.bottom), ("outside", margins.outside)]
        {
            if let Some(margin) = margin.filter(|&margin| margin < shop.least_margin - 0.01) {
                flaws.push(KeyFault::new(
                    &format!("page.margins.{side}"),
                    format!("the {side} margin of {} in is too narrow for {name}", inches(margin)),
                    widen(shop.least_margin),
                ));
            }
        }
        flaws
    }

    fn trim_flaw(&self) -> Option<KeyFault> {
        let (trims, trim, name) = (self.shop.trims.as_ref()?, self.trim(), self.shop.name);
        let sizes = match trims.custom {
            Some((least, most))
                if is_within(least, trim, 0.005) && is_within(trim, most, 0.005) =>
            {
                None
            }
            Some((least, most)) => Some(format!(
                "{} to {} in wide and {} to {} in high",
                least.0, most.0, least.1, most.1
            )),
            None if self.has_listed_trim() => None,
            None => {
                let sizes =
                    trims.listed.iter().map(|(width, height)| format!("{width}x{height}in"));
                Some(list(sizes, "or"))
            }
        };
        let Some(sizes) = sizes else { return self.stock_flaw() };
        let hint = format!(
            "its pages are {sizes}; {} are usual for puzzles{}",
            list(trims.usual, "and"),
            if self.landscape { ", with `landscape = false`" } else { "" },
        );
        let cause = format!("{name} has no trim of {} by {} in", trim.0, trim.1);
        let remedies = trims.usual.iter().map(|&paper| {
            let remedy = Remedy::default().with("page.paper", Some(paper));
            if self.landscape { remedy.with("page.landscape", Some(false)) } else { remedy }
        });
        Some(KeyFault { remedies: remedies.collect(), ..KeyFault::new("page.paper", cause, hint) })
    }

    /// A stock with page limits, but none for so large a trim, is not cut to it.
    fn stock_flaw(&self) -> Option<KeyFault> {
        let (&((width, height), _), stock) = (self.stock().most_pages.last()?, self.stock().key);
        self.most_pages().is_none().then(|| {
            let cause = format!(
                "{} has no {stock} pages larger than {width} by {height} in",
                self.shop.name
            );
            KeyFault::new("page.stock", cause, "choose another `stock`, or smaller `paper`")
                .or("page.stock", None)
        })
    }

    fn has_listed_trim(&self) -> bool {
        let is_near = |&size: &Inches| {
            is_within(self.trim(), size, 0.01) && is_within(size, self.trim(), 0.01)
        };
        self.shop.trims.as_ref().is_none_or(|trims| trims.listed.iter().any(is_near))
    }

    /// What its shop refuses in a book of so many puzzles and from `fewest` to `most` pages.
    pub(crate) fn length_flaws(&self, puzzles: usize, fewest: usize, most: usize) -> Vec<KeyFault> {
        let (shop, name) = (self.shop, self.shop.name);
        let mut flaws = Vec::new();
        let has = |pages: usize, bound: &str| match fewest == most {
            true => format!("this book has {pages} pages"),
            false => format!("with its hints this book may have {bound} {pages} pages"),
        };
        if fewest < self.stock().fewest_pages {
            flaws.push(KeyFault::new(
                "page.printer",
                format!(
                    "{}, and {name} prints no fewer than {}",
                    has(fewest, "only"),
                    self.stock().fewest_pages
                ),
                format!(
                    "fill {} more: raise a section's `count`, or lower `per_page`",
                    self.stock().fewest_pages - fewest
                ),
            ));
        }
        if let Some((limit, rule)) = self.most_pages().filter(|&(limit, _)| most > limit) {
            let puzzles = puzzles * limit / most * 98 / 100;
            flaws.push(KeyFault::new(
                "page.printer",
                format!("{}, and {rule}", has(most, "up to")),
                format!(
                    "lower the counts to about {puzzles} puzzles in all, raise `per_page`, \
                     or make several volumes"
                ),
            ));
        }
        let gutter = shop.gutter(most);
        if let Some(inside) = self.margins.inside.filter(|&inside| inside < gutter - 0.01) {
            flaws.push(KeyFault::new(
                "page.margins.inside",
                format!(
                    "{}, and an inside margin of {} in is too narrow for {name}",
                    has(most, "up to"),
                    inches(inside)
                ),
                widen(gutter),
            ));
        }
        flaws
    }

    /// The limit, and whose it is. A trim that the shop does not list takes that of the next larger.
    fn most_pages(&self) -> Option<(usize, String)> {
        let (name, trim) = (self.shop.name, self.trim());
        let holds = |most: Inches| is_within(trim, most, 0.01);
        let &(_, limit) = self.stock().most_pages.iter().find(|&&(most, _)| holds(most))?;
        let rule = match self.has_listed_trim() {
            true if self.shop.binding == Binding::Coil => {
                format!("{name} binds at most {limit} on a coil")
            }
            true => format!("{name} prints at most {limit} at this trim on this paper"),
            false => format!(
                "puzzlebook allows at most {limit}, since {name} publishes no limit for a custom trim"
            ),
        };
        Some((limit, rule))
    }
}

fn widen(least: f32) -> String {
    format!("make it at least {}in, or leave it out", inches(least))
}
