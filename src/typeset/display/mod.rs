//! Pages that announce something: the title page and the openers. All share the theme's layouts.

mod frames;

use super::context::Context;
use crate::canvas::{Align, Block, Page, Point, Size, Type, greatest, point, size};
use crate::design::theme::DisplayLayout;
use frames::Frame;

/// A drawing with its top left corner at the origin.
#[derive(Clone)]
pub struct Emblem {
    pub art: Page,
    pub size: Size,
}

impl Emblem {
    /// Lays it on a page with its middle at a point.
    pub fn centre_on(self, page: &mut Page, at: Point) {
        page.place(self.art, at - point(self.size.width, self.size.height) * 0.5);
    }
}

/// The most lines that a title may take.
pub fn title_lines(title: &str) -> usize {
    if title.chars().count() > 40 { 4 } else { 3 }
}

/// Draws something within a size, if it can.
pub type Drawing<'a> = &'a dyn Fn(Size) -> Option<Emblem>;

/// What such a page says, from the top down. Any of it but the title may be empty.
#[derive(Default)]
pub struct Display<'a> {
    /// Whether it is the book's title page.
    pub is_title_page: bool,
    /// Varies a layout's pattern from one opener to the next.
    pub ordinal: usize,
    /// Such as "Part 2".
    pub kicker: String,
    pub title: &'a str,
    pub subtitle: &'a str,
    /// Running text, which is left out where room is short.
    pub note: String,
    /// Left out even before the note.
    pub emblem: Option<Drawing<'a>>,
    /// Whether it is the user's own, and so must be there.
    pub keeps_emblem: bool,
    /// Never left out, unless it cannot be drawn.
    pub table: Option<Drawing<'a>>,
    /// Such as the author.
    pub foot: &'a str,
}

impl Display<'_> {
    /// `None` if it does not fit even in small type.
    pub fn set(&self, context: &Context, body: Size) -> Option<Page> {
        let theme = &context.design.theme;
        let layout = if self.is_title_page { theme.title_page } else { theme.opener };
        let scales = [1.0, 0.92, 0.85, 0.77, 0.7, 0.55, 0.4, 0.25].into_iter();
        // A frame takes room, so a crowded page goes without.
        let tries = scales.clone().take(6).map(|scale| (layout, scale));
        let mut tries = tries.chain(scales.map(|scale| (DisplayLayout::Centred, scale)));
        tries.find_map(|(layout, scale)| {
            self.within(context, Frame::new(context, layout, body, self, scale), scale)
        })
    }

    fn within(&self, context: &Context, frame: Frame, scale: f32) -> Option<Page> {
        let Frame { art: mut page, area, align, em, divider, is_pinned } = frame;
        let Size { width, height } = area.size();
        let line = |text: &str, style, lines| context.headline(text, style, width, lines, align);
        let title = context.title_size(self.title, em, width);
        // Lesser lines keep to the page's scale, however large its title is.
        let unit = em.min(scale * width / 9.0).max(0.6 * em);
        let lesser = |share: f32| (share * unit).min(0.65 * title).max(context.style.least_type);
        let (kicker, labelled) = context.label(&self.kicker, Type::regular(lesser(0.42)));
        let rule = Block { art: context.divider(divider, width, unit, align), ..Block::empty(2.5) };
        let subtitle = match context.design.theme.head.italic {
            true => context.aside(lesser(0.48)),
            false => Type::regular(lesser(0.44)),
        };
        let head = Block::stack([
            line(&kicker, labelled, 3),
            line(self.title, Type::heading(title), 4).after(0.15 * unit),
            rule.after(0.42 * unit),
            line(self.subtitle, subtitle, 3).after(0.5 * unit),
            self.note(context, width, align, scale).after(0.6 * unit),
        ]);
        let placed = |emblem: Option<Emblem>| {
            emblem.map_or_else(Block::default, |Emblem { art, size }| {
                Block { art, ..Block::empty(size.height) }.indented(align.share(width - size.width))
            })
        };
        let table = placed(self.table.and_then(|table| table(area.size())));
        let (foot, signed) = context.label(self.foot, Type::bold(lesser(0.44)));
        let foot = line(&foot, signed, 3);
        let space = |block: &Block| if block.height > 0.0 { block.height + unit } else { 0.0 };
        let spare = height - head.height - space(&table) - space(&foot) - 1.6 * unit;
        let side =
            spare.min(if self.is_title_page { 0.56 } else { 0.42 } * width.min(0.8 * height));
        let emblem = self.emblem.filter(|_| scale > 0.65 || self.keeps_emblem).map(|draw| {
            draw(size(width, side)).filter(|emblem| {
                side > if self.keeps_emblem { 0.08 } else { 0.22 } * width
                    && emblem.size.height <= spare
                    && emblem.size.width <= width + 0.1
            })
        });
        // A smaller title is better than no emblem, down to a point.
        if emblem.as_ref().is_some_and(Option::is_none) && (scale > 0.75 || self.keeps_emblem) {
            return None;
        }
        let middle = Block::stack([placed(emblem.flatten()), table.after(unit)]);
        let body = if is_pinned {
            let between = (height - head.height - middle.height - foot.height) / 2.0;
            page.place(foot.art, point(area.left, area.bottom - foot.height));
            (between >= 0.3 * unit).then(|| Block::stack([head, middle.after(between)]).art)?
        } else {
            Block::stack([head, middle.after(unit), foot.after(1.2 * unit)]).on_page(height, 0.4)?
        };
        page.place(body, area.corner());
        Some(page)
    }

    fn note(&self, context: &Context, width: f32, align: Align, scale: f32) -> Block {
        let text = Type::regular(context.style.body);
        let measure = width.min(28.0 * text.size);
        let note = if scale > 0.5 { &self.note[..] } else { "" };
        context.fonts.paragraph(note, text, measure, align).indented(align.share(width - measure))
    }
}

impl Context {
    /// Text in the largest type, up to a size, that keeps it to a few lines.
    pub fn headline(
        &self,
        text: &str,
        style: Type,
        width: f32,
        lines: usize,
        align: Align,
    ) -> Block {
        let least = self.style.least_type;
        let style = Type { size: style.size.max(least), ..style };
        let style = self.fonts.shrink(text, style, least, width, lines);
        // Lines that are flush left are evened out too, so that no word is left by itself.
        let even = self.fonts.wrap_evenly(text, style, width).into_iter();
        let longest = greatest(even.map(|line| self.fonts.width(line, style)));
        self.fonts.paragraph(text, style, if align == Align::Left { longest } else { width }, align)
    }

    /// The size, at most `em`, at which a title takes no more than four lines.
    pub fn title_size(&self, title: &str, em: f32, width: f32) -> f32 {
        let least = self.style.least_type;
        let lines = title_lines(title);
        self.fonts.shrink(title, Type::heading(em.max(least)), least, width, lines).size
    }
}
