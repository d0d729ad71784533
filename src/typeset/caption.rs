//! The line over a puzzle: its number, its name and its level, in the theme's form.

use super::context::Context;
use crate::canvas::{Align, Block, Page, Paint, Path, Rect, Size, Stroke, Type, point, size};
use crate::design::theme::NumberForm;
use crate::puzzle::Level;

/// How a caption is set.
#[derive(Clone, Copy, Debug)]
pub struct Caption {
    pub size: f32,
    /// Whether the level is under the name and not beside it.
    pub stacked: bool,
}

/// What a caption says.
#[derive(Clone, Copy)]
pub struct Words<'a> {
    pub number: &'a str,
    /// It may be empty.
    pub name: &'a str,
    pub date: Option<&'a str>,
    pub level: Option<Level>,
    /// Not among captions of other lengths, of which only some could be.
    pub may_centre: bool,
}

/// A puzzle's number, from the origin down.
pub struct Numeral {
    pub art: Page,
    pub size: Size,
    /// Where the caption's other words stand.
    pub baseline: f32,
}

impl Numeral {
    /// For a caption in type of some size.
    pub fn new(context: &Context, form: NumberForm, number: &str, em: f32) -> Numeral {
        let (fonts, mut art) = (&context.fonts, Page::default());
        let (style, padding, height) = match form {
            NumberForm::Tab => (Type::bold(em).painted(Paint::WHITE), 0.9, 1.5),
            NumberForm::Band => (Type::heading(1.1 * em).painted(Paint::WHITE), 1.0, 1.6),
            NumberForm::Centred => (Type::heading(1.9 * em), 0.0, 1.55),
            NumberForm::Large => (Type::heading(2.0 * em), 0.0, 1.6),
            NumberForm::Ring => (Type::heading(1.1 * em), 1.0, 1.9),
        };
        // Large print's words are so large already that a number twice their size would crowd them.
        let style = match context.style.large_print {
            true => Type { size: style.size.min(1.5 * em), ..style },
            false => style,
        };
        let (height, width) = (height * em, fonts.width(number, style) + padding * em);
        let size = size(if padding > 0.0 { width.max(height) } else { width }, height);
        let rect = Rect::new(point(0.0, 0.0), size);
        match form {
            NumberForm::Tab => art.fill(Path::rounded_rect(rect, 0.2 * em), Paint::BLACK),
            NumberForm::Band => art.fill(Path::rect(rect), Paint::BLACK),
            NumberForm::Ring => {
                let line = (0.11 * em).max(context.style.least_line);
                let ring = Path::rounded_rect(rect.grown(-line / 2.0), (height - line) / 2.0);
                art.outline(ring, Paint::Grey(12), Stroke::black(line));
            }
            NumberForm::Centred | NumberForm::Large => {}
        }
        let centred = |style: Type| (height + style.size * fonts.figure_height(style.face)) / 2.0;
        let (own, baseline) = match padding > 0.0 {
            true => (centred(style), centred(Type::bold(em))),
            false => (height - 0.1 * em, height - 0.1 * em),
        };
        art.text(fonts.set(number, style, point(size.width / 2.0, own), Align::Centre));
        Numeral { art, size, baseline }
    }
}

/// The type of a variant's name in a caption.
pub fn name_type(context: &Context, em: f32) -> Type {
    match context.design.theme.caption.number {
        NumberForm::Centred if context.design.theme.head.italic => context.aside(em),
        _ => Type::bold(em),
    }
}

impl Caption {
    /// The caption with the space under it, and whether it fits the width.
    pub fn set(self, context: &Context, words: Words, width: f32) -> (Block, bool) {
        let (fonts, em, form) = (&context.fonts, self.size, context.design.theme.caption.number);
        let numeral = Numeral::new(context, form, words.number, em);
        let (baseline, indent) = (numeral.baseline, numeral.size.width + 0.55 * em);
        let mut head = Block::empty(numeral.size.height);
        let (mut ink, mut edge) = (Paint::BLACK, width);
        if form == NumberForm::Band && !self.stacked {
            let band = Rect::new(point(0.0, 0.0), size(width, head.height));
            head.art.fill(Path::rect(band), Paint::BLACK);
            (ink, edge) = (Paint::WHITE, width - 0.5 * em);
        }
        let style = name_type(context, em).painted(ink);
        let badge = context.level_badge(words.level, (0.9 * em).max(context.style.least_type), ink);
        let span = fonts.width(words.name, style);
        let fits = match self.stacked {
            true => indent + fonts.longest_word(words.name, style) <= width && badge.width <= width,
            false => indent + span + em + badge.width <= edge,
        };

        let middle = (width - numeral.size.width) / 2.0;
        let is_centred = form == NumberForm::Centred
            && words.may_centre
            && !self.stacked
            && span.max(badge.width) + em <= middle;
        head.art.place(numeral.art, point(if is_centred { middle } else { 0.0 }, 0.0));
        let name = fonts.paragraph(words.name, style, width - indent, Align::Left);
        head.art.place(name.art, point(if is_centred { 0.0 } else { indent }, baseline - em));
        if self.stacked {
            let y = head.height.max(name.height + (baseline - 1.15 * em).max(0.0)) + 1.15 * em;
            head.art.place(badge.art, point(indent.min(width - badge.width), y));
            head.height = y + 0.15 * em;
        } else {
            head.art.place(badge.art, point(edge - badge.width, baseline));
        }
        head.height += 0.38 * em;
        let Some(date) = words.date else { return (head, fits) };
        let large = Type::heading(1.15 * em);
        let style = fonts.shrink(date, large, context.style.least_type, width, 1);
        let align = if form == NumberForm::Centred { Align::Centre } else { Align::Left };
        let mut line = fonts.paragraph(date, style, width, align);
        line.height = line.height.max(fonts.leading(large));
        (Block::stack([line, head.after(0.2 * em)]), fits)
    }
}
