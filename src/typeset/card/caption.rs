//! The line over a grid, and how it gives way where room is short.
//!
//! A puzzle's has its number, its name and its level, in the theme's form. An answer's has its number,
//! its name and its puzzle's page.

use super::{Card, Side};
use crate::canvas::{
    Align, Block, Link, MM, Page, Paint, Path, Rect, Size, Stroke, Target, Type, point, size,
};
use crate::design::theme::{NumberForm, Pips};
use crate::typeset::context::{Context, ornament::Inline};

/// How a caption is set.
#[derive(Clone, Copy, Default)]
pub struct Caption {
    size: f32,
    /// Whether the level or the page is under the number and not beside it.
    stacked: bool,
    /// Whether the level is in pips alone.
    is_terse: bool,
    pub name: NameForm,
}

/// What an answer's name comes to. No room is kept for it.
#[derive(Clone, Copy, Default)]
pub enum NameForm {
    Full,
    Short,
    /// Short, and in the least type.
    Small,
    /// Nothing but the word for a puzzle, so that its number does not stand bare.
    Counted,
    #[default]
    None,
}

impl Card {
    /// The first of its ever smaller captions that fits a width, and that one's height. A panel's
    /// loses the level's word sooner than it shrinks much, if it has pips.
    pub(super) fn fit_caption(
        &self,
        context: &Context,
        width: f32,
        is_panel: bool,
    ) -> Option<(Caption, f32)> {
        let style = &context.style;
        let (full, in_line, stacked): (f32, &[f32], &[f32]) =
            match (self.side, self.is_compact || is_panel) {
                (Side::Puzzle, false) => (style.caption, &[1.0, 0.9, 0.8], &[0.85, 0.0]),
                (Side::Puzzle, true) => (style.caption, &[1.0, 0.9, 0.8, 0.7], &[0.85, 0.0]),
                (Side::Answer, false) if context.design.page.is_tablet() => {
                    (style.caption, &[1.3, 1.0, 0.0], &[0.0])
                }
                (Side::Answer, false) => (style.small, &[1.0, 0.0], &[0.0]),
                (Side::Answer, true) => (style.small, &[0.0], &[0.0]),
            };
        let may_be_terse = is_panel && context.design.theme.caption.pips != Pips::None;
        let form = |share: f32, stacked, is_terse| Caption {
            size: (share * full).max(style.least_type),
            stacked,
            is_terse,
            name: NameForm::None,
        };
        let worded = in_line
            .iter()
            .filter(|&&share| !may_be_terse || share > 0.85)
            .map(|&it| form(it, false, false));
        let terse = in_line.iter().filter(|_| may_be_terse).map(|&it| form(it, false, true));
        worded.chain(terse).chain(stacked.iter().map(|&it| form(it, true, false))).find_map(
            |form| {
                let (block, fits) = self.caption(context, form, width);
                fits.then_some((form, block.height))
            },
        )
    }

    /// With the space under it, and whether it fits the width.
    pub(super) fn caption(&self, context: &Context, form: Caption, width: f32) -> (Block, bool) {
        let is_titled = self.title.height > 0.0 || !self.credits.0.is_empty();
        match self.side {
            Side::Puzzle if self.number.is_empty() && !self.name.is_empty() => {
                let (style, leading) =
                    (Type::bold(context.style.caption), 0.3 * context.style.caption);
                let title = context.fitted(&self.name, style, width, Align::Centre);
                (Block { height: title.height + leading, ..title }, true)
            }
            _ if self.number.is_empty() => (Block::empty(f32::from(is_titled) * MM), true),
            Side::Puzzle => self.over_puzzle(context, form, width),
            Side::Answer => self.over_answer(context, form, width),
        }
    }

    /// That of its widest level.
    pub(super) fn badge(&self, context: &Context, em: f32, ink: Paint, is_terse: bool) -> Inline {
        let em = (0.9 * em).max(context.style.least_type);
        let badge = if is_terse { Context::pips } else { Context::level_badge };
        let badges = self.levels.iter().map(|&level| badge(context, level, em, ink));
        badges.max_by(|a, b| a.width.total_cmp(&b.width)).unwrap_or_default()
    }

    fn over_puzzle(&self, context: &Context, caption: Caption, width: f32) -> (Block, bool) {
        let (fonts, em, form) = (&context.fonts, caption.size, context.design.theme.caption.number);
        let numeral = Numeral::new(context, &self.number, em);
        let (baseline, indent) = (numeral.baseline, numeral.size.width + 0.55 * em);
        let mut head = Block::empty(numeral.size.height);
        let (mut ink, mut edge) = (Paint::BLACK, width);
        if form == NumberForm::Band && !caption.stacked {
            let band = Rect::new(point(0.0, 0.0), size(width, head.height));
            head.art.fill(Path::rect(band), Paint::BLACK);
            (ink, edge) = (Paint::WHITE, width - 0.5 * em);
        }
        // A theme's title is what a solver reads first.
        let scale = if self.list.is_some() && !self.is_compact && em >= context.style.caption {
            1.2
        } else {
            1.0
        };
        let (style, badge) = (
            name_type(context, scale * em).painted(ink),
            self.badge(context, em, ink, caption.is_terse),
        );
        let span = fonts.width(&self.name, style);
        let fits = match caption.stacked {
            true => indent + fonts.longest_word(&self.name, style) <= width && badge.width <= width,
            false => indent + span + em + badge.width <= edge,
        };

        let middle = (width - numeral.size.width) / 2.0;
        // Compact captions and titles are among others of other lengths, of which only some could be centred.
        let may_centre = form == NumberForm::Centred
            && !self.is_compact
            && !caption.stacked
            && self.list.is_none();
        let is_centred = may_centre && span.max(badge.width) + em <= middle;
        head.art.place(numeral.art, point(if is_centred { middle } else { 0.0 }, 0.0));
        let name = context.paragraph(&self.name, style, width - indent);
        head.art
            .place(name.art, point(if is_centred { 0.0 } else { indent }, baseline - style.size));
        if caption.stacked {
            let y = head.height.max(name.height + (baseline - 1.15 * em).max(0.0)) + 1.15 * em;
            head.art.place(badge.art, point(indent.min(width - badge.width), y));
            head.height = y + 0.15 * em;
        } else {
            head.art.place(badge.art, point(edge - badge.width, baseline));
        }
        head.height += 0.38 * em;
        let Some(date) = &self.date else { return (head, fits) };
        let align = if form == NumberForm::Centred { Align::Centre } else { Align::Left };
        let date = context.fitted(date, Type::heading(1.15 * em), width, align);
        (Block::stack([date, head.after(0.2 * em)]), fits)
    }

    fn over_answer(&self, context: &Context, caption: Caption, width: f32) -> (Block, bool) {
        let (fonts, em, form) = (&context.fonts, caption.size, context.design.theme.caption.number);
        let is_band = form == NumberForm::Band && !caption.stacked && !context.style.large_print;
        let (ink, inset) = if is_band { (Paint::WHITE, 0.3 * em) } else { (Paint::BLACK, 0.0) };
        let plain = context.head_type(em).painted(ink);
        let short = || context.short_name(self.kind, &self.name);
        let (name, style) = match caption.name {
            NameForm::Full => (self.name.clone(), plain),
            NameForm::Short => (short(), plain),
            NameForm::Small => (short(), Type { size: context.style.least_type, ..plain }),
            NameForm::Counted | NameForm::None => (String::new(), plain),
        };
        let number = match caption.name {
            NameForm::Counted if self.number.bytes().all(|it| it.is_ascii_digit()) => {
                context.words.fill("book.puzzle", &[("number", &self.number)])
            }
            _ => self.number.clone(),
        };
        let (bold, leading, room) =
            (Type::bold(em).painted(ink), fonts.leading(plain), width - 2.0 * inset);
        let drop = f32::from(caption.stacked) * leading;
        let mut head = Block::empty(drop + leading + 0.05 * em);
        if is_band {
            head.art
                .fill(Path::rect(Rect::new(point(0.0, 0.0), size(width, leading))), Paint::BLACK);
        }
        let mut end = fonts.width(&number, bold);
        let baseline =
            if is_band { (leading + em * fonts.figure_height(bold.face)) / 2.0 } else { em };
        head.art.text(fonts.set(&number, bold, point(inset, baseline), Align::Left));
        if !name.is_empty() {
            head.art.text(fonts.set(
                &name,
                style,
                point(inset + end + 0.6 * em, baseline),
                Align::Left,
            ));
            end += 0.6 * em + fonts.width(&name, style);
        }
        for reference in &self.references {
            let (text, span) = (&reference.text, fonts.width(&reference.text, plain));
            let align = if caption.stacked { Align::Left } else { Align::Right };
            head.art.text(fonts.set(
                text,
                plain,
                point(inset + align.share(room), drop + baseline),
                align,
            ));
            end = if caption.stacked || text.is_empty() { end.max(span) } else { end + em + span };
            let area = Rect::new(point(0.0, 0.0), size(width, head.height));
            head.art.links.extend(reference.page.map(|page| Link { area, to: Target::Page(page) }));
        }
        (head, end <= room)
    }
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
    pub fn new(context: &Context, number: &str, em: f32) -> Numeral {
        let form = context.design.theme.caption.number;
        let (fonts, mut art) = (&context.fonts, Page::default());
        let (style, padding, height) = match form {
            NumberForm::Tab => (Type::bold(em).painted(Paint::WHITE), 0.9, 1.5),
            NumberForm::Band => (Type::heading(1.1 * em).painted(Paint::WHITE), 1.0, 1.6),
            NumberForm::Centred => (Type::heading(1.9 * em), 0.0, 1.55),
            NumberForm::Large => (Type::heading(2.0 * em), 0.0, 1.6),
            NumberForm::Ring => (Type::heading(1.1 * em), 1.0, 1.9),
        };
        // Large print's words are so large already that a number twice their size would crowd them.
        let most = if context.style.large_print { 1.5 * em } else { f32::MAX };
        let style = Type { size: style.size.min(most), ..style };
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
