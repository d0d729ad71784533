//! A card's text in a column beside its grid, where a page is wider than its grids.

use super::Card;
use super::caption::{Numeral, name_type};
use super::code::CLEAR;
use super::foot::time_box;
use crate::canvas::{Align, Block, Paint, Path, Rect, point, size};
use crate::design::theme::{Divider, NumberForm};
use crate::puzzle::Graded;
use crate::typeset::context::Context;

impl Card {
    /// `None` if a word is too wide. Without a puzzle it is at its highest.
    pub fn sidebar(&self, context: &Context, graded: Option<&Graded>, width: f32) -> Option<Block> {
        // Its lines are for working on, and a list of words belongs under its grid.
        self.kind.rules.genre().is_deduced().then_some(())?;
        let (fonts, em, note) = (&context.fonts, context.style.caption, context.note_type());
        let scale = if context.style.large_print { 1.0 } else { 1.35 };
        let numeral = Numeral::new(context, &self.number, scale * em);
        let mut number = Block::empty(numeral.size.height);
        if context.design.theme.caption.number == NumberForm::Band {
            let band = Rect::new(point(0.0, 0.0), size(width, number.height));
            number.art.fill(Path::rect(band), Paint::BLACK);
        }
        number.art.place(numeral.art, point(0.0, 0.0));
        let badge = self.badge(context, em, Paint::BLACK);
        let mut level = Block::empty(1.3 * em * f32::from(badge.width > 0.0));
        level.art.place(badge.art, point(0.0, em));
        let date = self.date.as_deref().unwrap_or_default();
        let texts = [
            (date, context.shrunk(date, context.subheading(), width, 2)),
            (&self.name, context.shrunk(&self.name, name_type(context, em), width, 3)),
            (&self.rule(context), note),
        ];
        let words = texts.map(|(text, style)| fonts.longest_word(text, style));
        let spans = self.references.iter().map(|it| it.width(context)).chain(words);
        spans.chain([numeral.size.width, badge.width]).all(|span| span <= width).then_some(())?;

        let [date, name, rule] = texts.map(|(text, style)| context.paragraph(text, style, width));
        let line = context.divider(Divider::Line, width, em, Align::Left);
        let references = self.references.iter().map(|it| it.line(context, width, Align::Left));
        let time = self.has_time_box.then(|| time_box(context, width).0);
        Some(Block::stack([
            number,
            date.after(0.4 * em),
            name.after(0.4 * em),
            level.after(if self.name.is_empty() { 0.4 * em } else { 0.05 * em }),
            self.credits.set(context, graded, width).after(0.3 * em),
            Block { art: line, ..Block::empty(0.1) }.after(0.6 * em),
            rule.after(0.6 * em),
            Block::stack(references).after(0.6 * em),
            time.unwrap_or_default().after(0.9 * em),
            self.code.map(|it| it.column(context, graded)).unwrap_or_default().after(1.25 * CLEAR),
        ]))
    }
}
