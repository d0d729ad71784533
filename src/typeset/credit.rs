//! The title and author over a puzzle from elsewhere.

use std::collections::BTreeSet;

use super::card::note_type;
use super::context::Context;
use crate::canvas::{Align, Block, Type, greatest, tidy};
use crate::design::KeyFault;
use crate::puzzle::Credit;

/// Those that take the most room among some puzzles'.
#[derive(Clone, Debug, Default)]
pub struct Credits(Vec<String>);

/// A credit in words. Titles from the web have emoji and the like, which are left out.
pub fn words(context: &Context, credit: &Credit) -> Option<String> {
    let printable = |text: &Option<String>| {
        let text = context.words.punctuation.text(text.as_ref()?);
        let lacking = context.fonts.lacking(&text.chars().collect());
        Some(tidy(text.replace(|c| lacking.contains(&c), "").trim()))
            .filter(|text| !text.is_empty())
    };
    match (printable(&credit.title), printable(&credit.author)) {
        (Some(title), Some(author)) => {
            Some(context.words.fill("caption.credit", &[("title", &title), ("author", &author)]))
        }
        (None, Some(author)) => Some(context.words.fill("caption.author", &[("author", &author)])),
        (title, None) => title,
    }
}

/// The warning for credits that lose an emoji or some other sign.
pub fn unprintable<'a>(
    context: &Context,
    all: impl Iterator<Item = &'a Credit>,
) -> Option<KeyFault> {
    lacking(context, all, |sign| !sign.is_alphanumeric(), "are")
}

/// The refusal of credits that would lose letters.
pub fn misspelt<'a>(context: &Context, all: impl Iterator<Item = &'a Credit>) -> Option<KeyFault> {
    lacking(context, all, |sign| sign.is_alphanumeric(), "would be")
}

fn lacking<'a>(
    context: &Context,
    all: impl Iterator<Item = &'a Credit>,
    counts: fn(&char) -> bool,
    verb: &str,
) -> Option<KeyFault> {
    let texts = all.flat_map(|credit| credit.title.iter().chain(&credit.author));
    let characters: BTreeSet<char> = texts.flat_map(|text| text.chars()).filter(counts).collect();
    let lacking = Vec::from_iter(context.fonts.lacking(&characters));
    (!lacking.is_empty()).then(|| {
        let names = super::repertoire::name(&lacking);
        KeyFault::new(
            "font.regular",
            format!(
                "puzzles' titles and authors {verb} printed without {names}, which the font lacks"
            ),
            "choose a font that has it with `font.regular` and `font.bold`",
        )
    })
}

fn style(context: &Context) -> Type {
    context.aside((0.95 * context.style.caption).max(note_type(context).size))
}

/// With the space under it.
pub fn set(context: &Context, text: &str, width: f32) -> Block {
    let style = context.fonts.shrink(text, style(context), note_type(context).size, width, 1);
    let mut block = context.fonts.paragraph(text, style, width, Align::Left);
    block.height += 0.2 * style.size;
    block
}

impl Credits {
    pub fn new<'a>(context: &Context, all: impl Iterator<Item = &'a Credit>) -> Credits {
        const KEPT: usize = 6;
        let texts = BTreeSet::from_iter(all.filter_map(|credit| words(context, credit)));
        let mut texts = Vec::from_iter(texts);
        texts.sort_by_cached_key(|text| -context.fonts.width(text, style(context)) as i64);
        texts.truncate(KEPT);
        Credits(texts)
    }

    pub fn texts(&self) -> impl Iterator<Item = String> {
        self.0.iter().cloned()
    }

    /// The room that any of them needs. One line in full type may be higher than a longer, shrunk one.
    pub fn height(&self, context: &Context, width: f32) -> f32 {
        let line = self.0.first().map(|_| "1");
        let texts = self.0.iter().map(String::as_str).chain(line);
        greatest(texts.map(|text| set(context, text, width).height))
    }

    /// One puzzle's, in that room. If it breaks worse than the longest do, it is cut short.
    pub fn draw(&self, context: &Context, credit: &Credit, width: f32) -> Block {
        let (Some(text), room) = (words(context, credit), self.height(context, width)) else {
            return Block::default();
        };
        let cuts = text.char_indices().rev().map(|(at, _)| format!("{}…", text[..at].trim_end()));
        let mut blocks =
            std::iter::once(text.clone()).chain(cuts).map(|it| set(context, &it, width));
        blocks.find(|block| block.height <= room).unwrap_or_default()
    }
}
