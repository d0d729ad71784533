//! What the lists of words of some puzzles need room for.

use std::collections::BTreeMap;

use crate::canvas::{Fonts, Type, greatest};
use crate::sorting::{Sortable, ascending};
use crate::word_lists::{Listing, Word};

/// The messages that room is measured by.
const LONGEST: usize = 6;

#[derive(Clone, Default)]
pub struct ListRoom {
    /// For each number of words that a list may have, the width of the widest in ems.
    pub widths: BTreeMap<usize, f32>,
    /// The widest, and whether any list has none.
    pub title: (String, bool),
    pub messages: Vec<Word>,
}

impl ListRoom {
    pub fn new<'a>(fonts: &Fonts, all: impl IntoIterator<Item = &'a Listing>) -> ListRoom {
        let (mut room, mut messages) = (ListRoom::default(), Vec::new());
        let width = |text: &str| fonts.width(text, Type::bold(1.0));
        for Listing { list, count } in all {
            let words = list.words.iter().map(|word| fonts.width(&word.text, Type::regular(1.0)));
            let widest = room.widths.entry(*count).or_default();
            *widest = widest.max(greatest(words));
            match &list.title {
                Some(title) if width(title) > width(&room.title.0) => {
                    room.title.0 = title.to_string()
                }
                own => room.title.1 |= own.is_none(),
            }
            messages.extend(&list.message);
        }
        room.messages = ascending(messages).into_iter().cloned().collect();
        room.messages.order_by_key(|message| std::cmp::Reverse(message.text.len()));
        room.messages.truncate(LONGEST);
        room
    }
}
