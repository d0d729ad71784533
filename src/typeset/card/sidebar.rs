//! A card's text in a column beside its grid, where a page is wider than its grids.

use super::Card;
use super::caption::{Numeral, name_type};
use super::code::CLEAR;
use super::foot::time_box;
use crate::canvas::{Block, Page, Paint, Path, Point, Rect, point, size};
use crate::design::theme::{Divider, NumberForm};
use crate::puzzle::Graded;
use crate::typeset::context::Context;

#[derive(Clone, Copy)]
pub struct Sidebar {
    pub width: f32,
    pub is_framed: bool,
    pub is_on_right: bool,
}

impl Sidebar {
    /// Where its text goes.
    fn inside(self, context: &Context, height: f32) -> Rect {
        let whole = size(self.width, height);
        if self.is_framed {
            context.inside_frame(whole)
        } else {
            Rect::new(Point::default(), whole)
        }
    }

    pub fn holds(self, context: &Context, card: &Card, height: f32) -> bool {
        let room = self.inside(context, height).size();
        card.sidebar(context, None, room.width).is_some_and(|words| words.height <= room.height)
    }

    pub(super) fn draw(self, context: &Context, card: &Card, graded: &Graded, height: f32) -> Page {
        let (inside, frame) =
            (self.inside(context, height), || context.frame(size(self.width, height), false));
        let mut page = self.is_framed.then(frame).unwrap_or_default();
        let words = card.sidebar(context, Some(graded), inside.size().width).unwrap_or_default();
        page.place(words.art, inside.corner());
        page.place(
            context.ruling(Rect { top: inside.top + words.height, ..inside }),
            Point::default(),
        );
        page
    }
}

impl Card {
    /// `None` if a word is too wide. Without a puzzle it is at its highest.
    fn sidebar(&self, context: &Context, graded: Option<&Graded>, width: f32) -> Option<Block> {
        // Its lines are for working on, and a list of words belongs under its grid.
        self.kind.rules.genre().is_deduced().then_some(())?;
        let (fonts, em, note) = (&context.fonts, context.style.caption, context.note_type());
        let align = context.panel_align();
        let scale = if context.style.large_print { 1.0 } else { 1.35 };
        let numeral = Numeral::new(context, &self.number, scale * em);
        let mut number = Block::empty(numeral.size.height);
        if context.design.theme.caption.number == NumberForm::Band {
            let band = Rect::new(point(0.0, 0.0), size(width, number.height));
            number.art.fill(Path::rect(band), Paint::BLACK);
        }
        number.art.place(numeral.art, point(align.share(width - numeral.size.width), 0.0));
        let badge = self.badge(context, em, Paint::BLACK, false);
        let mut level = Block::empty(1.3 * em * f32::from(badge.width > 0.0));
        level.art.place(badge.art, point(align.share(width - badge.width), em));
        let date = self.date.as_deref().unwrap_or_default();
        let texts = [
            (date, context.shrunk(date, context.subheading(), width, 2)),
            (&self.name, context.shrunk(&self.name, name_type(context, em), width, 3)),
            (&self.rule(context), note),
        ];
        let words = texts.map(|(text, style)| fonts.longest_word(text, style));
        let spans = self.references.iter().map(|it| it.width(context)).chain(words);
        spans.chain([numeral.size.width, badge.width]).all(|span| span <= width).then_some(())?;

        let [date, name, rule] =
            texts.map(|(text, style)| fonts.paragraph(text, style, width, align));
        let own =
            Some(context.design.theme.heading.rule).filter(|_| context.design.theme.panel.sidebars);
        let line = context.divider(own.unwrap_or(Divider::Line), width, em, align);
        let references = self.references.iter().map(|it| it.line(context, width, align));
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
