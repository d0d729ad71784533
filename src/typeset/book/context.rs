//! All that the pages of one book are set with.

use std::ops::Deref;
use std::sync::Arc;

use super::outline::Outline;
use crate::canvas::Face;
use crate::design::Entry;
use crate::typeset::card::{Reference, tile::Tile};
use crate::typeset::context::Context;
use crate::typeset::packer::tiling::Tiling;
use crate::typeset::page::master::Master;

pub struct BookContext {
    pub context: Arc<Context>,
    pub outline: Arc<Outline>,
    /// In the outline's order. There are none while the book is only planned.
    pub entries: Vec<Entry>,
    pub master: Master,
    /// No page will have a number with more figures.
    pub last_page: usize,
}

impl Deref for BookContext {
    type Target = Context;

    fn deref(&self) -> &Context {
        &self.context
    }
}

impl BookContext {
    /// A puzzle's tile, with its own number and cages.
    pub fn tile(&self, tiling: &Tiling, puzzle: usize) -> Tile {
        let mut tile = tiling.tile(self.outline.kinds[puzzle]).clone();
        tile.card.number = self.outline.slots[puzzle].number.to_string();
        tile.card.tinted_cages = self.outline.has_tinted_cages(puzzle);
        tile
    }

    /// Some wording that names the page with an index, or one as wide as any if that is unknown.
    pub fn reference(&self, key: &str, page: Option<usize>) -> Reference {
        let widest = || self.fonts.widest_number(self.last_page, Face::Text);
        let number = page.map_or_else(widest, |page| (page + 1).to_string());
        Reference { text: self.words.fill(key, &[("page", &number)]), page }
    }
}
