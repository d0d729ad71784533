//! The techniques that a book's hints can name, and what they mean in that book.

use std::collections::BTreeSet;

use crate::canvas::{Align, Block, Type, prose};
use crate::design::Joint;
use crate::genres::Kind;
use crate::genres::digits::grid::HouseKind;
use crate::genres::digits::solve::Technique;
use crate::puzzle::{Example, Level};
use crate::typeset::book::outline::Outline;
use crate::typeset::context::Context;

/// The clues that have ways to be filled, each with the technique that lists those.
const CLUES: [(&str, Technique); 6] = [
    ("cage", Technique::CageCombination),
    ("arrow", Technique::ArrowSum),
    ("dot", Technique::DotNeighbour),
    ("pair", Technique::PairNeighbour),
    ("slant", Technique::DiagonalSum),
    ("series", Technique::RenbanRange),
];

pub struct Glossary<'a> {
    context: &'a Context,
    /// The techniques on its puzzles' ladders, up to their levels.
    pub within_reach: BTreeSet<&'static str>,
    /// The kinds of house that its puzzles have, besides rows and columns.
    houses: Vec<HouseKind>,
}

impl<'a> Glossary<'a> {
    pub fn new(context: &'a Context, outline: &Outline) -> Glossary<'a> {
        let levels = outline.levels.iter().map(|level| level.map_or(Level::Expert, Level::ceiling));
        let kinds: BTreeSet<(Kind, Level)> = outline.kinds.iter().copied().zip(levels).collect();
        let (mut within_reach, mut houses) = (BTreeSet::new(), Vec::new());
        for (kind, hardest) in kinds {
            let ladder = kind.engine().ladder();
            let reached = ladder.techniques().filter(|&(_, level)| level <= hardest);
            within_reach.extend(reached.map(|(technique, _)| technique.name()));
            // Regions are clues, so only a rule's example has any.
            let examples: Vec<Example> = kind.examples(false);
            let regions =
                examples.iter().flat_map(|example| example.puzzle.engine().board.houses());
            let (board, regions) =
                (kind.board(), regions.filter(|it| it.kind == HouseKind::Region));
            for house in board.houses().iter().chain(regions) {
                if !houses.contains(&house.kind) {
                    houses.push(house.kind);
                }
            }
        }
        houses.retain(|kind| !matches!(kind, HouseKind::Row | HouseKind::Column));
        Glossary { context, within_reach, houses }
    }

    /// A text that speaks of just the clues and houses that the book has.
    fn text(&self, key: &str) -> String {
        let words = &self.context.words;
        let either = |nouns: Vec<&str>| {
            words.list(nouns.iter().map(|noun| words.get(&format!("name.{noun}.any"))), Joint::Or)
        };
        let clues = CLUES.iter().filter(|(_, listed)| self.within_reach.contains(listed.name()));
        let rooms = self.houses.iter().filter(|kind| !matches!(kind, HouseKind::Line(_)));
        let houses = ["line"].into_iter().chain(self.houses.iter().copied().map(HouseKind::noun));
        words.fill(
            key,
            &[
                ("clues", &either(clues.map(|clue| clue.0).collect())),
                ("rooms", &either(rooms.copied().map(HouseKind::noun).collect())),
                ("houses", &either(houses.collect())),
            ],
        )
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
        entries.sort_by_key(|(term, _)| term.to_lowercase());
        let mut blocks = Vec::new();
        if !entries.is_empty() {
            let heading = self.context.subheading();
            let heading = fonts.paragraph(words.get("hints.glossary"), heading, width, Align::Left);
            blocks.push(heading.after(1.8 * em).kept());
            blocks.extend(prose(fonts, &self.text("hints.terms"), text, width, 0.3 * em));
        }
        for (term, meaning) in entries {
            let term = fonts.paragraph(term, Type::bold(em), width, Align::Left);
            blocks.push(term.after(0.6 * em).kept());
            blocks.extend(prose(fonts, &meaning, text, width, 0.0));
        }
        blocks
    }
}
