//! The pages of How to Play: the rules with their examples, the levels and first tips.

use std::collections::BTreeSet;

use super::outline::Outline;
use crate::canvas::{
    Align, Block, Columns, Paint, Path, Poured, Size, Stroke, Type, greatest, point, prose, size,
};
use crate::design::theme::Pips;
use crate::genres::{Kind, Variant};
use crate::puzzle::{Example, Figure, Level, Symbols, View};
use crate::typeset::context::Context;

const TIPS: [&str; 4] = ["start", "reason", "pencil", "again"];

/// One variant's rules and examples.
pub struct Teaching {
    pub rules: Variant,
    pub small: Vec<Block>,
    /// With its example large, before and after solving.
    pub large: Option<Block>,
}

pub struct Primer<'a> {
    context: &'a Context,
    body: Size,
    levels: BTreeSet<Level>,
    /// What its tips speak of: digits, unless no grid has those.
    symbols: Symbols,
}

impl<'a> Primer<'a> {
    pub fn new(context: &'a Context, body: Size, outline: &Outline) -> Primer<'a> {
        let levels = outline.levels.iter().flatten().copied().collect();
        let symbols = outline.kinds.iter().map(|kind| kind.symbols);
        let symbols = symbols.min_by_key(|&symbols| symbols != Symbols::Digits).unwrap_or_default();
        Primer { context, body, levels, symbols }
    }

    /// The pages, and the block that each variant starts at.
    pub fn pour(&self, entries: &[Teaching]) -> Option<(Poured, Vec<(Variant, usize)>)> {
        let (context, width) = (self.context, self.body.width);
        let heading = context.heading(context.words.get("book.how-to-play"), width);
        let (levels, tips) = (self.levels(), self.tips());
        let opening = self.opening(!levels.is_empty());
        let set = |is_large: bool| {
            let (mut blocks, mut starts) = (opening.clone(), Vec::new());
            for entry in entries {
                starts.push((entry.rules, blocks.len()));
                match is_large {
                    // Large examples among small ones would look like a mistake.
                    true => blocks.push(entry.large.clone()?),
                    false => blocks.extend(entry.small.iter().cloned()),
                }
            }
            for part in [&levels, &tips].into_iter().filter(|part| !part.is_empty()) {
                let whole = Block::stack(part.iter().cloned());
                match whole.height <= self.body.height {
                    true => blocks.push(whole.after(1.7 * context.style.body)),
                    false => blocks.extend(part.iter().cloned()),
                }
            }
            Some((Columns::single(self.body).pour(heading.clone(), blocks)?, starts))
        };
        // Examples are large wherever that costs no paper.
        [true, false].into_iter().filter_map(set).min_by_key(|(poured, _)| poured.pages.len())
    }

    /// The longer one tells of the dots, where no table does.
    fn opening(&self, has_levels: bool) -> Vec<Block> {
        let Context { words, design, fonts, style, .. } = self.context;
        let has_dots = design.theme.caption.pips == Pips::Dots;
        let mut opening = words.get("how-to-play.opening-brief").to_string();
        if design.rewords("how-to-play.opening") || has_dots && !has_levels {
            opening = words.get("how-to-play.opening").into();
            if self.levels.contains(&Level::Beginner) {
                opening = format!("{opening} {}", words.get("how-to-play.beginner"));
            }
        }
        prose(fonts, &opening, Type::regular(style.body), self.body.width, 0.0)
    }

    fn headed(&self, heading: &str, blocks: impl Iterator<Item = Block>) -> Vec<Block> {
        let (context, width) = (self.context, self.body.width);
        let heading = context.fonts.paragraph(heading, context.subheading(), width, Align::Left);
        [heading.after(1.7 * context.style.body).kept()].into_iter().chain(blocks).collect()
    }

    /// The book's levels, each with its pips and what it asks.
    fn levels(&self) -> Vec<Block> {
        let (context, width) = (self.context, self.body.width);
        let (fonts, em) = (&context.fonts, context.style.body);
        let word = |level: Level| context.words.level(Some(level));
        let pips = |level: Level| context.pips(level, em, Paint::BLACK);
        let word_start = greatest(self.levels.iter().map(|&level| pips(level).width + 0.7 * em));
        let words = self.levels.iter().map(|&level| fonts.width(word(level), Type::bold(em)));
        let note_start = word_start + greatest(words) + em;
        let row = |&level: &Level| {
            let mut name =
                fonts.line(word(level), Type::bold(em), width, Align::Left).indented(word_start);
            name.art.place(pips(level).art, point(0.0, em));
            let note = |left: f32| {
                let note = context.level_note(level);
                fonts.paragraph(note, Type::regular(em), width - left, Align::Left).indented(left)
            };
            if note_start > 0.5 * width {
                return Block::stack([name, note(0.0)]).after(0.4 * em);
            }
            let mut row = note(note_start);
            row.art.place(name.art, point(0.0, 0.0));
            Block { height: row.height.max(name.height), ..row }.after(0.3 * em)
        };
        match self.levels.is_empty() || note_start > width {
            true => Vec::new(),
            false => {
                self.headed(context.words.get("how-to-play.levels"), self.levels.iter().map(row))
            }
        }
    }

    fn tips(&self) -> Vec<Block> {
        let Context { words, fonts, style, .. } = self.context;
        let (em, width) = (style.body, self.body.width);
        let tip = |(key, number): (&&str, usize)| {
            let text = words.get(&format!("how-to-play.tip.{key}"));
            let text = &words.speaking_of(&self.symbols, text.into());
            let mut tip = fonts
                .paragraph(text, Type::regular(em), width - 1.4 * em, Align::Left)
                .indented(1.4 * em);
            tip.art.text(fonts.set(
                &number.to_string(),
                Type::bold(em),
                point(0.0, em),
                Align::Left,
            ));
            tip.after(0.3 * em)
        };
        self.headed(words.get("how-to-play.tips"), TIPS.iter().zip(1..).map(tip))
    }

    /// A name and its rules over its one example, unsolved and solved, if both fit side by side.
    pub fn large(
        &self,
        (name, rules): &(String, String),
        examples: &[Example],
        rule_size: u8,
        adds_only: bool,
    ) -> Option<Block> {
        let (Context { words, fonts, style, .. }, [example]) = (self.context, examples) else {
            return None;
        };
        let (em, width) = (style.body, self.body.width);
        let figure =
            |view| Figure::new(&example.puzzle, view).shaded(&example.shaded, Paint::Grey(14));
        let (shape, gap) = (figure(View::Puzzle).shape(), 0.14 * width);
        let side = (0.34 * width).min(0.24 * self.body.height);
        let least = shape.legible_square(style).max(style.least_given / 0.7);
        let square = shape.square_in(style, size(side, side)).max(least);
        let extent = shape.size(style, square);
        let left = Some((width - gap) / 2.0 - extent.width).filter(|&left| left >= 0.0)?;
        let mut pair = Block::empty(extent.height);
        pair.art.place(figure(View::Puzzle).draw(fonts, style, square), point(left, 0.0));
        let solved = figure(View::Example(&example.solution)).draw(fonts, style, square);
        pair.art.place(solved, point((width + gap) / 2.0, 0.0));
        let at = |x: f32, y: f32| point(width / 2.0 + x * gap, extent.height / 2.0 + y * gap);
        let arrow = [
            Path::line([at(-0.25, 0.0), at(0.25, 0.0)]),
            Path::line([at(0.13, -0.1), at(0.25, 0.0), at(0.13, 0.1)]),
        ];
        pair.art.stroke(arrow.into_iter().collect(), Stroke::round(Paint::BLACK, 0.12 * em));

        let note = words.rule(Kind::of(&example.puzzle), adds_only, "example");
        let note = words
            .size_note(example, rule_size)
            .map_or(note.clone(), |size| format!("{size} {note}"));
        let blocks = [
            fonts.paragraph(rules, Type::regular(em), width, Align::Left).after(0.2 * em),
            pair.after(em),
            fonts
                .paragraph(&note, Type::regular(style.small), width, Align::Centre)
                .after(0.6 * em),
        ];
        Some(Block::stack(self.headed(name, blocks.into_iter())).after(1.7 * em))
    }
}
