//! All that a layout sets a cover with, and the ways of setting type that layouts share.

use super::matter::CoverText;
use super::palette::{Palette, Rgb, ink_on, paint};
use super::sheet::CoverSheet;
use crate::canvas::{
    Align, Block, Face, Item, Page, Path, Point, Rect, Size, Stroke, Type, directed, greatest,
    is_rtl, point, size,
};
use crate::design::Cover;
use crate::typeset::book::context::BookContext;
use crate::typeset::book::matter::display::title_lines;

#[derive(Clone, Copy)]
pub struct CoverJob<'a> {
    pub context: &'a BookContext,
    pub design: &'a Cover,
    pub sheet: CoverSheet,
    pub matter: &'a CoverText,
    pub palette: Palette,
}

/// The front's lettering in place, and the room that it leaves for art.
pub struct Arranged {
    pub page: Page,
    pub art: Rect,
    /// The size of type that the lettering was given.
    pub em: f32,
}

/// A page of one shape.
pub fn filled(path: Path, colour: Rgb) -> Page {
    let mut page = Page::default();
    page.fill(path, paint(colour));
    page
}

/// A page of one line.
pub fn stroked(path: Path, stroke: Stroke) -> Page {
    Page { items: vec![Item::Stroke(path, stroke)], ..Page::default() }
}

/// Each over those before it.
pub fn layers(pages: impl IntoIterator<Item = Page>) -> Page {
    Page { items: pages.into_iter().flat_map(|page| page.items).collect(), ..Page::default() }
}

/// A line across a width.
pub fn rule(colour: Rgb, width: f32, thickness: f32) -> Block {
    let line = Path::rect(Rect::new(Point::default(), size(width, thickness)));
    Block { art: filled(line, colour), ..Block::empty(thickness) }
}

impl CoverJob<'_> {
    /// A line that is at least as heavy as the shop asks.
    pub fn stroke(&self, colour: Rgb, width: f32) -> Stroke {
        Stroke { paint: paint(colour), ..Stroke::black(self.weight(width)) }
    }

    pub fn weight(&self, width: f32) -> f32 {
        width.max(self.context.shop().cover.least_line)
    }

    pub fn sized(&self, style: Type, colour: Rgb) -> Type {
        Type { size: style.size.max(self.context.style.least_type), ..style }.painted(paint(colour))
    }

    /// A text in a few even lines, shrunk if need be. It is set close, and is as high as its ink.
    pub fn lines(&self, text: &str, style: Type, colour: Rgb, width: f32, align: Align) -> Block {
        let style = self.context.shrunk(text, self.sized(style, colour), width, title_lines(text));
        let lines = self.context.fonts.wrap_evenly(text, style, width);
        self.close_set(text, &Vec::from_iter(lines.iter().map(|&it| (it, style))), width, align)
    }

    /// A text's lines, each in its own type, that come as near each other as their accents and tails allow.
    pub fn close_set(&self, text: &str, lines: &[(&str, Type)], width: f32, align: Align) -> Block {
        let is_rtl = is_rtl(text);
        let (fonts, mut block, mut baseline) = (&self.context.fonts, Block::default(), 0.0);
        for &(line, style) in lines {
            let at = point(align.share(width), 0.0);
            let mut text = fonts.set(&directed(line, is_rtl), style, at, align);
            let ink = fonts.outline(&text).bounds().unwrap_or_default();
            let leading = style.size * if style.size > 24.0 { 1.0 } else { 1.25 };
            baseline = match block.height > 0.0 {
                true => (baseline + leading).max(block.height + 0.04 * style.size - ink.top),
                false => (-ink.top).max(0.7 * style.size),
            };
            text.origin.y = baseline;
            block.height = baseline + ink.bottom.max(0.08 * style.size);
            block.art.text(text);
        }
        block
    }

    /// The size of the lines round a title, which stay well under its own.
    pub fn lesser(&self, title: &Block, wanted: f32) -> f32 {
        let sizes = title.art.lines().map(|line| line.style.size);
        wanted.min(0.6 * greatest(sizes))
    }

    /// A short text in the theme's manner for labels.
    pub fn label(&self, text: &str, style: Type, colour: Rgb, width: f32, align: Align) -> Block {
        let (text, style) = self.context.label(text, style);
        self.lines(&text, style, colour, width, align)
    }

    /// Where each of a block's lines has ink.
    pub fn inks(&self, block: &Block) -> impl Iterator<Item = Rect> {
        block.art.lines().filter_map(|line| self.context.fonts.outline(line).bounds())
    }

    /// How far a block's text reaches to the left and the right.
    pub fn span(&self, block: &Block) -> (f32, f32) {
        self.inks(block).reduce(Rect::union).map_or((0.0, 0.0), |ink| (ink.left, ink.right))
    }

    /// A label on a patch of colour that fits it, whose roundness is 1 for round ends and 0 for square.
    pub fn tag(&self, text: &str, em: f32, patch: (Rgb, f32), width: f32, align: Align) -> Block {
        let (fill, round) = patch;
        let em = em.max(self.context.style.least_type);
        let (across, down) = ((0.6 + 0.4 * round) * em, 0.45 * em);
        let lines = self.label(text, Type::bold(em), ink_on(fill), width - 2.0 * across, align);
        if lines.height == 0.0 {
            return lines;
        }
        let (left, right) = self.span(&lines);
        let mut block = Block::empty(lines.height.max(0.85 * em) + 2.0 * down);
        let patch = Rect { left, top: 0.0, right: right + 2.0 * across, bottom: block.height };
        let radius = round * block.height.min(2.0 * em) / 2.0;
        let shape = if round > 0.0 { Path::rounded_rect(patch, radius) } else { Path::rect(patch) };
        block.art.fill(shape, paint(fill));
        block.art.place(lines.art, point(across, down + 0.04 * em));
        block
    }

    /// The count of puzzles with its number large, for a badge so wide.
    pub fn count(&self, colour: Rgb, width: f32) -> Option<Block> {
        let number = self.context.outline.kinds.len().to_string();
        let (before, after) = self.matter.count.split_once(&number)?;
        let set =
            |text: &str, style| self.lines(text.trim(), style, colour, 0.74 * width, Align::Centre);
        let block = Block::stack([
            set(before, Type::bold(0.14 * width)),
            set(&number, Type::new(Face::BoldDigits, 0.42 * width)).after(0.04 * width),
            set(after, Type::bold(0.14 * width)).after(0.02 * width),
        ]);
        (block.height < 0.62 * width).then(|| block.indented(0.13 * width))
    }

    /// Turns a drawing clockwise about a point, by the angle whose half has this tangent. Its text
    /// becomes shapes. One with pictures, which cannot turn, stays upright.
    pub fn tilted(&self, page: Page, centre: Point, lean: f32) -> Page {
        let mut page = self.context.fonts.drawing_marks(page);
        if page.images().next().is_some() {
            return page;
        }
        let (cos, sin) = (1.0 - lean * lean, 2.0 * lean);
        let scale = 1.0 / (1.0 + lean * lean);
        let turn =
            |at: Point| centre + ((at - centre) * cos + (at - centre).turned() * sin) * scale;
        for item in &mut page.items {
            if let Item::Text(text) = item {
                *item = Item::Fill(self.context.fonts.outline(text), text.style.paint);
            }
            if let Item::Fill(path, _) | Item::Stroke(path, _) = item {
                path.map(turn);
            }
        }
        page
    }

    /// Puts a head and a foot in an area, in the largest type that leaves art a square with `share`
    /// of the most that it could have, or else the most room. On a wide page they stand beside it.
    pub fn arrange(
        &self,
        area: Rect,
        share: f32,
        lettering: impl Fn(f32, f32) -> [Block; 2],
    ) -> Option<Arranged> {
        let Size { width: whole, height } = area.size();
        let is_wide = whole > 1.12 * height;
        let width = if is_wide { 0.47 * whole } else { whole };
        let least = self.least_grid(self.matter.front[0]) + 0.07 * width;
        let wanted = (share * whole.min(0.62 * height)).max(least.min(whole));
        let (across, down) = if is_wide { (4.0, 6.0) } else { (5.6, 8.4) };
        let attempt = |scale: f32| {
            let em = scale * (width / across).min(height / down);
            let ([head, foot], gap) = (lettering(em, width), 0.02 * height + 0.25 * em);
            let below = if foot.height > 0.0 { foot.height + gap } else { 0.0 };
            let spare = height - head.height - below;
            let top = area.top + if is_wide { 0.35 * spare } else { 0.0 };
            let art = match is_wide {
                true => Rect { left: area.left + 0.52 * whole, ..area },
                false => Rect { top: top + head.height + gap, bottom: area.bottom - below, ..area },
            };
            let mut page = Page::default();
            page.place(head.art, point(area.left, top));
            page.place(foot.art, point(area.left, area.bottom - foot.height));
            (spare >= 0.0).then_some(Arranged { page, art, em })
        };
        let scales = [1.0, 0.92, 0.85, 0.77, 0.7, 0.6, 0.5, 0.4, 0.25];
        let leaving = |scales: &[f32], side: f32| {
            let mut tries = scales.iter().copied().filter_map(attempt);
            tries.find(|it| is_wide || it.art.size().height >= side)
        };
        // A short title may grow into room that the art has no use for.
        let larger = leaving(&[1.3, 1.15], 1.12 * wanted).filter(|_| !is_wide);
        larger.or_else(|| {
            [wanted, least, f32::MIN].into_iter().find_map(|side| leaving(&scales, side))
        })
    }

    /// The front with a badge that gives the count, if its art has room for one, or else with the count
    /// in the line that its lettering is given. Each way has its own share for the art.
    pub fn arrange_badged<T>(
        &self,
        shares: [f32; 2],
        lettering: impl Fn(&str, f32, f32) -> [Block; 2],
        badge: impl Fn(Rect) -> Option<T>,
    ) -> Option<(Option<T>, Arranged)> {
        let (area, CoverText { range, promise, .. }) = (self.sheet.front_text, self.matter);
        let arrange =
            |share, line| self.arrange(area, share, |em, width| lettering(line, em, width));
        let badged = arrange(shares[0], range).and_then(|it| Some((Some(badge(it.art)?), it)));
        badged.or_else(|| Some((None, arrange(shares[1], promise)?)))
    }
}
