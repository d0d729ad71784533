//! Pages that announce something: the title page and the openers. All share the theme's layouts.

use super::borders::{self, Border};
use crate::canvas::{
    Align, Block, Image, MM, Page, Point, Rect, Size, Type, greatest, point, size,
};
use crate::design::KeyFault;
use crate::design::theme::{DisplayLayout, Divider};
use crate::puzzle::Figure;
use crate::typeset::book::context::BookContext;
use crate::typeset::context::Context;

/// A drawing with its top left corner at the origin.
#[derive(Clone)]
pub struct Emblem {
    pub art: Page,
    pub size: Size,
}

impl Emblem {
    pub fn new(block: Block, width: f32) -> Emblem {
        Emblem { art: block.art, size: size(width, block.height) }
    }

    pub fn of(Context { fonts, style, .. }: &Context, figure: Figure, square: f32) -> Emblem {
        Emblem { art: figure.draw(fonts, style, square), size: figure.shape().size(style, square) }
    }

    /// The user's picture. A small one is better a little smaller than blurred.
    pub fn picture(image: &Image, room: Size) -> Emblem {
        let most = image.size_in(size(0.7 * room.width, room.height.max(1.0)));
        let share = (image.size_at(300.0).height / most.height).clamp(0.4, 1.0);
        let (mut art, size) = (Page::default(), size(share * most.width, share * most.height));
        art.image(image.within(Rect::new(Point::default(), size)));
        Emblem { art, size }
    }

    /// Side by side. One that is lower than the rest has `share` of the difference above it.
    pub fn row(emblems: Vec<Emblem>, gap: f32, share: f32) -> Emblem {
        let (mut row, mut left) =
            (Block::empty(greatest(emblems.iter().map(|it| it.size.height))), 0.0);
        for Emblem { art, size } in emblems {
            row.art.place(art, point(left, share * (row.height - size.height)));
            left += size.width + gap;
        }
        Emblem::new(row, left - gap)
    }

    /// Where `align` puts it in a width.
    pub fn within(self, width: f32, align: Align) -> Block {
        let indent = align.share(width - self.size.width);
        Block { art: self.art, ..Block::empty(self.size.height) }.indented(indent)
    }
}

/// The most lines that a title may take.
pub fn title_lines(title: &str) -> usize {
    if title.chars().count() > 40 { 4 } else { 3 }
}

/// Draws something within a size, if it can.
pub type DrawEmblem<'a> = &'a dyn Fn(Size) -> Option<Emblem>;

/// What such a page says, from the top down. Any of it but the title may be empty.
#[derive(Default)]
pub struct Display<'a> {
    /// Varies a layout's pattern from one opener to the next. The title page has none.
    pub ordinal: Option<usize>,
    /// Such as "Part 2".
    pub kicker: String,
    pub title: &'a str,
    pub subtitle: &'a str,
    /// Running text, which is left out where room is short.
    pub note: String,
    /// Left out even before the note.
    pub emblem: Option<DrawEmblem<'a>>,
    /// Whether it is the user's own, and so must be there.
    pub keeps_emblem: bool,
    /// Never left out, unless it cannot be drawn.
    pub table: Option<DrawEmblem<'a>>,
    /// Such as the author.
    pub foot: &'a str,
    /// Under that.
    pub logo: Option<&'a Image>,
}

impl Display<'_> {
    /// If it does not fit even in small type, the flaw blames a key and says what the page is.
    pub fn set(&self, context: &BookContext, key: &str, what: &str) -> Result<Page, KeyFault> {
        let (theme, body) = (&context.design.theme, context.master.body);
        let (layout, growth) =
            self.ordinal.map_or((theme.title_page, 1.2), |_| (theme.opener, 1.0));
        let usual = (body.width / 11.0).min(body.height / 15.5);
        let scales = [1.0, 0.92, 0.85, 0.77, 0.7, 0.55, 0.4, 0.25].into_iter();
        // A border takes room, so a crowded page goes without.
        let tries = scales.clone().take(6).map(|scale| (layout, scale));
        let mut tries = tries.chain(scales.map(|scale| (DisplayLayout::Centred, scale)));
        let page = tries.find_map(|(layout, scale)| {
            let em = scale * usual * (theme.heading.size / 100.0) * growth;
            let (art, area, align) =
                (Page::default(), Rect::new(point(0.0, 0.0), body), Align::Centre);
            let plain = Border { art, area, align, em, divider: Divider::Bar, is_pinned: false };
            let border = match layout {
                DisplayLayout::Centred => plain,
                DisplayLayout::Masthead => borders::masthead(context, plain),
                DisplayLayout::Framed => borders::framed(context, plain),
                DisplayLayout::Geometric => borders::geometric(plain, self.ordinal, scale),
                DisplayLayout::Tiles => {
                    borders::tiles(context, plain, self.ordinal.unwrap_or(0), scale)
                }
            };
            self.within(context, border, scale)
        });
        page.ok_or_else(|| KeyFault::overflow(key, what))
    }

    fn within(&self, context: &Context, border: Border, scale: f32) -> Option<Page> {
        let Border { art: mut page, area, align, em, divider, is_pinned } = border;
        let Size { width, height } = area.size();
        let least = context.style.least_type;
        // Text is in the largest type that keeps it to a few lines. Those that are flush left are
        // evened out too, so that no word is left by itself.
        let line = |text: &str, style, lines| {
            let (fonts, style) = (&context.fonts, context.shrunk(text, style, width, lines));
            let even = fonts.wrap_evenly(text, style, width).into_iter();
            let longest = greatest(even.map(|line| fonts.width(line, style)));
            fonts.paragraph(text, style, if align == Align::Left { longest } else { width }, align)
        };
        let title = context
            .shrunk(self.title, Type::heading(em.max(least)), width, title_lines(self.title))
            .size;
        // Lesser lines keep to the page's scale, however large its title is.
        let unit = em.min(scale * width / 9.0).max(0.6 * em);
        let lesser = |share: f32| (share * unit).min(0.65 * title).max(least);
        let (kicker, labelled) = context.label(&self.kicker, Type::regular(lesser(0.42)));
        let rule = Block { art: context.divider(divider, width, unit, align), ..Block::empty(2.5) };
        let subtitle =
            context.head_type(lesser(if context.design.theme.head.italic { 0.48 } else { 0.44 }));
        let head = Block::stack([
            line(&kicker, labelled, 3),
            line(self.title, Type::heading(title), 4).after(0.15 * unit),
            rule.after(0.42 * unit),
            line(self.subtitle, subtitle, 3).after(0.5 * unit),
            self.note(context, width, align, scale).after(0.6 * unit),
        ]);
        let placed = |it: Option<Emblem>| it.map(|it| it.within(width, align)).unwrap_or_default();
        let table = placed(self.table.and_then(|table| table(area.size())));
        let (foot, signed) = context.label(self.foot, Type::bold(lesser(0.44)));
        let logo =
            self.logo.map(|it| Emblem::picture(it, size(0.5 * width, (1.8 * unit).min(18.0 * MM))));
        let foot = Block::stack([line(&foot, signed, 3), placed(logo).after(0.6 * unit)]);
        let space = |block: &Block| if block.height > 0.0 { block.height + unit } else { 0.0 };
        let spare = height - head.height - space(&table) - space(&foot) - 1.6 * unit;
        let side = spare.min(self.ordinal.map_or(0.56, |_| 0.42) * width.min(0.8 * height));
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
