//! Holding a book to its shop's rules.

use super::{Binding, Inches};
use crate::design::page::ChosenMargins;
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
            let cause = format!("{name} takes single pages, not a folded booklet");
            let hint = "remove `booklet`, or set `printer = \"home\"`";
            let flaw = KeyFault::new("page.booklet", cause, hint).or("page.booklet", None);
            flaws.push(flaw.or("page.printer", Some("home")));
        }
        let ChosenMargins { top, bottom, outside, .. } = self.margins;
        for (side, margin) in [("top", top), ("bottom", bottom), ("outside", outside)] {
            flaws.extend(self.margin_flaw(side, &format!("the {side}"), margin, shop.least_margin));
        }
        flaws
    }

    fn margin_flaw(
        &self,
        side: &str,
        lead: &str,
        margin: Option<f32>,
        least: f32,
    ) -> Option<KeyFault> {
        let margin = inches(margin.filter(|&margin| margin < least - 0.01)?);
        let cause = format!("{lead} margin of {margin} in is too narrow for {}", self.shop.name);
        let hint = format!("make it at least {}in, or leave it out", inches(least));
        Some(KeyFault::new(&format!("page.margins.{side}"), cause, hint))
    }

    fn trim_flaw(&self) -> Option<KeyFault> {
        let (trims, trim, name) = (self.shop.trims.as_ref()?, self.trim(), self.shop.name);
        let holds = |(least, most)| is_within(least, trim, 0.005) && is_within(trim, most, 0.005);
        if trims.custom.map_or(self.has_listed_trim(), holds) {
            return self.stock_flaw();
        }
        let sizes = match trims.custom {
            Some(((narrow, low), (wide, high))) => {
                format!("{narrow} to {wide} in wide and {low} to {high} in high")
            }
            None => list(trims.listed.iter().map(|(wide, high)| format!("{wide}x{high}in")), "or"),
        };
        let (usual, turned) =
            (list(trims.usual, "and"), self.landscape.then_some(", with `landscape = false`"));
        let hint =
            format!("its pages are {sizes}; {usual} are usual for puzzles{}", turned.unwrap_or(""));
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
        let name = self.most_pages().is_none().then_some(self.shop.name)?;
        let cause = format!("{name} has no {stock} pages larger than {width} by {height} in");
        let hint = "choose another `stock`, or smaller `paper`";
        Some(KeyFault::new("page.stock", cause, hint).or("page.stock", None))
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
        let least = self.stock().fewest_pages;
        if fewest < least {
            let cause = format!("{}, and {name} prints no fewer than {least}", has(fewest, "only"));
            let more = least - fewest;
            let hint = format!("fill {more} more: raise a section's `count`, or lower `per_page`");
            flaws.push(KeyFault::new("page.printer", cause, hint));
        }
        let length = has(most, "up to");
        if let Some((limit, rule)) = self.most_pages().filter(|&(limit, _)| most > limit) {
            let puzzles = puzzles * limit / most * 98 / 100;
            let hint = format!(
                "lower the counts to about {puzzles} puzzles in all, raise `per_page`, or make several volumes"
            );
            flaws.push(KeyFault::new("page.printer", format!("{length}, and {rule}"), hint));
        }
        let lead = format!("{length}, and an inside");
        flaws.extend(self.margin_flaw("inside", &lead, self.margins.inside, shop.gutter(most)));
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
