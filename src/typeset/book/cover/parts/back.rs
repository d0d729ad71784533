//! The parts that backs are made of.

use super::grid::Inks;
use super::job::CoverJob;
use super::matter::ListLine;
use super::palette::{Rgb, paint};
use crate::canvas::{Align, Block, Page, Path, Point, Rect, Type, point, size};
use crate::typeset::context::passage::{self, Passage};

impl CoverJob<'_> {
    /// A short text is set line by line as `align` says. A long one, or one with a list, is flush left.
    pub fn blurb(&self, style: Type, colour: Rgb, width: f32, align: Align) -> Block {
        let (context, style) = (self.context, self.sized(style, colour));
        let paragraphs = passage::paragraphs(context, &self.matter.blurb);
        let length: usize = paragraphs.iter().map(|paragraph| paragraph.text.len()).sum();
        if length < 240 && paragraphs.iter().all(|paragraph| paragraph.marker.is_none()) {
            return Block::stack(paragraphs.iter().map(|Passage { text, .. }| {
                context.fonts.paragraph(text, style, width, align).after(0.7 * style.size)
            }));
        }
        self.aligned(Block::stack(passage::set(context, &paragraphs, style, width)), width, align)
    }

    /// Text that is flush left, moved as a whole to where `align` says.
    pub fn aligned(&self, block: Block, width: f32, align: Align) -> Block {
        let spare = (width - self.span(&block).1).max(0.0);
        block.indented(align.share(spare))
    }

    /// Names at the left and numbers at the right, with dots between them.
    pub fn table(&self, rows: &[ListLine], em: f32, [text, accent]: [Rgb; 2], width: f32) -> Block {
        let fonts = &self.context.fonts;
        let plain = self.sized(Type::regular(em), text);
        let bold = self.sized(Type::bold(em), accent);
        // The longest name settles the size of them all.
        let least = self.context.style.least_type.max(0.85 * plain.size);
        let fitted = rows.iter().map(|(name, count)| {
            let end = width - fonts.width(&count.to_string(), bold) - 0.5 * plain.size;
            fonts.shrink(name, plain, least, end, 1).size
        });
        let style = Type { size: fitted.fold(plain.size, f32::min), ..plain };
        let row = |(name, count): &ListLine| {
            let (count, em) = (count.to_string(), plain.size);
            let end = width - fonts.width(&count, bold) - 0.5 * em;
            let mut block = fonts.paragraph(name, style, end, Align::Left);
            let baseline = block.height - fonts.leading(style) + style.size;
            let last = fonts.wrap(name, style, end).pop().unwrap_or_default();
            let dots = ((end - fonts.width(last, style) - 0.4 * em) / (0.4 * em)) as usize;
            let dot = |i: usize| {
                Path::circle(point(end - 0.4 * em * i as f32, baseline - 0.06 * em), 0.055 * em)
            };
            block.art.fill((0..dots).map(dot).collect(), paint(text));
            block.art.text(fonts.set(&count, bold, point(width, baseline), Align::Right));
            block.after(0.12 * em)
        };
        Block::stack(rows.iter().map(row))
    }

    /// A heading, and the tables of kinds and of levels.
    pub fn inside(&self, em: f32, colours: [Rgb; 2], width: f32) -> Block {
        Block::stack([
            self.label(&self.matter.inside, Type::bold(1.15 * em), colours[1], width, Align::Left),
            self.table(&self.matter.kinds, em, colours, width).after(0.55 * em),
            self.table(&self.matter.levels, em, colours, width).after(0.8 * em),
        ])
    }

    /// What else the book has, each after a mark that is drawn round a point, within a reach.
    pub fn features(&self, em: f32, width: f32, mark: impl Fn(Point, f32) -> Page) -> Block {
        let style = self.sized(Type::bold(em), self.palette.text);
        let em = style.size;
        Block::stack(self.matter.features.iter().map(|feature| {
            let lines = self.context.paragraph(feature, style, width - 1.5 * em);
            let mut block = lines.indented(1.5 * em).after(0.2 * em);
            block.art.place(mark(point(0.5 * em, 0.65 * em), 0.42 * em), Point::default());
            block
        }))
    }

    /// The width of the sample puzzle beside a list, if both have room in a width.
    pub fn sample_width(&self, em: f32, width: f32) -> Option<f32> {
        let side = (width - 11.5 * em).clamp(0.45 * width, 0.55 * width).min(16.0 * em);
        let side = side.max(self.least_grid(self.matter.back));
        (width - side >= 10.5 * em).then_some(side)
    }

    /// The sample puzzle over its name.
    pub fn sample(&self, side: f32, em: f32, inks: Inks, colour: Rgb) -> Option<Block> {
        let grid = self.grid(self.matter.back, size(side, side), inks, true)?;
        let name = self.context.name(self.context.outline.kinds[self.matter.back]);
        let caption = self.lines(&name, self.context.aside(0.8 * em), colour, side, Align::Centre);
        Some(Block::stack([grid.within(side, Align::Centre), caption.after(0.55 * em)]))
    }
}

/// Two blocks side by side, the second from `at`. The shorter has `share` of the difference above it.
pub fn beside(left: Block, right: Block, at: f32, share: f32) -> Block {
    let mut both = Block::empty(left.height.max(right.height));
    both.art.place(left.art, point(0.0, share * (both.height - left.height)));
    both.art.place(right.art, point(at, share * (both.height - right.height)));
    both
}

/// A block with room round it, on a backing that is drawn for the whole.
pub fn padded(block: Block, width: f32, padding: f32, backing: impl Fn(Rect) -> Page) -> Block {
    if block.height == 0.0 {
        return block;
    }
    let height = block.height + 2.0 * padding;
    let mut art = backing(Rect::new(Point::default(), size(width, height)));
    art.place(block.art, point(padding, padding));
    Block { art, ..Block::empty(height) }
}
