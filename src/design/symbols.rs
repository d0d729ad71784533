//! The pictures that a design prints in place of digits.

use super::Design;
use crate::canvas::{SILHOUETTES, SymbolPicture};
use crate::error::Fault;
use crate::motifs::Motif;
use crate::names::fold;
use crate::puzzle::Symbols;

impl Design {
    /// Those that a word names or spells. One in capitals, such as "NATURE", is its letters if it can be.
    pub fn symbols(&mut self, typed: &str) -> Result<Symbols, Fault> {
        let (word, set) = (Symbols::read(typed), Motif::of_set(&fold(typed)));
        if set.is_empty() || word.is_ok() && !typed.contains(char::is_lowercase) {
            return word;
        }
        let outlines =
            set.into_iter().take(SILHOUETTES).map(|it| SymbolPicture::Outline(it.outline()));
        Ok(self.pictured(outlines, true))
    }

    /// Some pictures, which join those of the whole design.
    pub fn pictured(
        &mut self,
        pictures: impl IntoIterator<Item = SymbolPicture>,
        is_set: bool,
    ) -> Symbols {
        let known = &mut self.symbol_pictures;
        let place = |picture| {
            known.iter().position(|it| *it == picture).unwrap_or_else(|| {
                known.push(picture);
                known.len() - 1
            })
        };
        Symbols::pictures(pictures.into_iter().map(place), is_set)
    }
}
