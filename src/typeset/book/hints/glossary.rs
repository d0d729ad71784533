//! The techniques that a book's hints can name, and what they mean in that book.

use std::collections::BTreeSet;

use crate::canvas::{Align, Block, Type, prose};
use crate::puzzle::{Joint, Level, Vocabulary};
use crate::sorting::{Sortable, ascending};
use crate::typeset::book::outline::Outline;
use crate::typeset::context::Context;

pub struct Glossary<'a> {
    context: &'a Context,
    /// The techniques on its puzzles' ladders, up to their levels.
    pub within_reach: BTreeSet<&'static str>,
    /// The keys of what a reader must be told about them.
    pub notes: Vec<&'static str>,
    nouns: Vec<(&'static str, &'static str)>,
}

impl<'a> Glossary<'a> {
    pub fn new(context: &'a Context, outline: &Outline) -> Glossary<'a> {
        let levels = outline.levels.iter().map(|level| level.map_or(Level::Master, Level::ceiling));
        let kinds = ascending(outline.kinds.iter().copied().zip(levels));
        let mut all = Glossary {
            context,
            within_reach: BTreeSet::new(),
            notes: Vec::new(),
            nouns: Vec::new(),
        };
        for (kind, hardest) in kinds {
            let Vocabulary { techniques, notes, nouns } = kind.rules.genre().vocabulary(kind.size);
            all.within_reach.extend(techniques.iter().filter(|it| it.1 <= hardest).map(|it| it.0));
            add(&mut all.notes, notes.into_iter().map(|note| note.0));
            add(&mut all.nouns, nouns);
        }
        all
    }

    /// A text that speaks of just the clues and houses that the book has.
    fn text(&self, key: &str) -> String {
        let words = &self.context.words;
        words.contractions.substitute(words.get(key), |placeholder| {
            let nouns = self.nouns.iter().filter(|noun| noun.0 == placeholder);
            words.list(nouns.map(|noun| words.get(&format!("name.{}.any", noun.1))), Joint::Or)
        })
    }

    fn meaning(&self, technique: &str) -> String {
        self.text(&format!("technique.{technique}.meaning"))
    }

    /// Whether any of its texts names clues or houses.
    pub fn has_nouns(&self) -> bool {
        let meanings = self.within_reach.iter().map(|name| format!("technique.{name}.meaning"));
        meanings.chain(["hints.terms".into()]).any(|key| self.context.words.get(&key).contains('{'))
    }

    fn width(&self, text: &str) -> f32 {
        self.context.fonts.width(text, Type::regular(1.0))
    }

    /// The technique that takes the least room to explain.
    pub fn briefest(&self) -> &'static str {
        let width = |technique: &str| self.width(&self.meaning(technique));
        let all = self.within_reach.iter().copied();
        all.min_by(|a, b| width(a).total_cmp(&width(b))).unwrap_or_default()
    }

    /// The technique that takes the most room to name.
    pub fn longest_name(&self) -> &'static str {
        let width = |technique: &str| {
            self.width(self.context.words.get(&format!("technique.{technique}.name")))
        };
        let all = self.within_reach.iter().copied();
        all.max_by(|a, b| width(a).total_cmp(&width(b))).unwrap_or_default()
    }

    /// The entries for some techniques, under a heading if there are any.
    pub fn blocks(&self, named: &BTreeSet<&str>, text: Type, width: f32) -> Vec<Block> {
        let (fonts, words, em) = (&self.context.fonts, &self.context.words, text.size);
        let entry = |technique: &&str| {
            (words.get(&format!("technique.{technique}.term")), self.meaning(technique))
        };
        let mut entries: Vec<(&str, String)> = named.iter().map(entry).collect();
        entries.order_by_key(|(term, _)| term.to_lowercase());
        let mut blocks = Vec::new();
        if !entries.is_empty() {
            let heading = self.context.subheading();
            let heading = fonts.paragraph(words.get("hints.glossary"), heading, width, Align::Left);
            blocks.push(heading.after(1.8 * em).kept());
            // A book of kakuros has no houses.
            let has_houses = self.nouns.iter().any(|noun| noun.0 == "houses");
            let terms = if has_houses || !self.notes.contains(&"hints.runs") {
                "hints.terms"
            } else {
                "hints.run-terms"
            };
            blocks.extend(prose(fonts, &self.text(terms), text, width, 0.3 * em));
        }
        for (term, meaning) in entries {
            let term = fonts.paragraph(term, Type::bold(em), width, Align::Left);
            blocks.push(term.after(0.6 * em).kept());
            blocks.extend(prose(fonts, &meaning, text, width, 0.0));
        }
        blocks
    }
}

/// Adds the items that a list lacks, in their order.
fn add<T: PartialEq>(list: &mut Vec<T>, items: impl IntoIterator<Item = T>) {
    for item in items {
        if !list.contains(&item) {
            list.push(item);
        }
    }
}
