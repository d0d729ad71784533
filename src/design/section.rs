//! What one section says about its own look.

use crate::keys::forms::*;
use crate::keys::{Form, Takes, keys};
use crate::limits;
use crate::motifs::Motif;
use crate::puzzle::{SYMBOL_SETS, Symbols};

keys! {
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub struct SectionDesign {
        /// Replaces the variant's name on its opener and in the contents.
        title: Option<String> = "Title of the section" "" text().depends("The puzzle's name");
        groups as group: Vec<String> = "For the group" "Only its pupils get this section." groups().depends("The whole class");
        per_page: Option<usize> = "Puzzles on a page" ""
            whole(1..=limits::PER_PAGE).depends("As in the rest of the book");
        tinted_cages: bool = "Grey cages" "A killer's cages as patches instead of dashes." switch();
        symbols: Symbols = "In place of digits"
            "Or any word of different letters, or a picture for each digit."
            by_hand(such_as([usual_names(&SYMBOL_SETS), distinct(Motif::sets())].concat(), "MUSIC"))
                .or(Form::List { of: PICTURE.into() }).depends("Digits");
    }
}

/// One, or a list.
fn groups() -> Takes<Vec<String>> {
    Takes::new(Form::List { of: Form::Text.into() }, |table, key, groups| {
        *groups = table.some(key, |value| Ok(vec![value.short_text()?])).unwrap_or_default()
    })
}
