//! The parts that backs are made of, and fitting as many of them as there is room for.

use super::grid::Inks;
use super::job::CoverJob;
use super::palette::{Rgb, paint};
use crate::canvas::{Align, Block, Page, Path, Point, Rect, Stroke, Type, point, size};
use crate::typeset::passage::{self, Paragraph};

/// How much a back is to hold, and in what size of type.
#[derive(Clone, Copy)]
pub struct Fit {
    pub em: f32,
    pub width: f32,
    pub has_sample: bool,
    pub has_lists: bool,
}

/// A line of a list: a name, and its number of puzzles.
pub type Row = (String, usize);

impl CoverJob<'_> {
    /// Ever less, in ever smaller type.
    pub fn fits(&self, area: Rect) -> impl Iterator<Item = Fit> {
        let (room, least) = (area.size(), self.context.style.least_type);
        let usual = (room.width / 25.0).min(room.height / 27.0).min(20.0);
        let parts = [(true, true), (false, true), (false, false)];
        parts.into_iter().flat_map(move |(has_sample, has_lists)| {
            [1.2, 1.1, 1.0, 0.92, 0.84, 0.76, 0.68].into_iter().map(move |scale| {
                let em = (scale * usual).max(least);
                Fit { em, width: room.width.min(38.0 * em), has_sample, has_lists }
            })
        })
    }

    /// A short text is set line by line as `align` says. A long one, or one with a list, is flush left.
    pub fn blurb(&self, style: Type, colour: Rgb, width: f32, align: Align) -> Block {
        let (context, style) = (self.context, self.sized(style, colour));
        let paragraphs = passage::paragraphs(context, &self.matter.blurb);
        let length: usize = paragraphs.iter().map(|paragraph| paragraph.text.len()).sum();
        if length < 240 && paragraphs.iter().all(|paragraph| paragraph.marker.is_none()) {
            return Block::stack(paragraphs.iter().map(|Paragraph { text, .. }| {
                context.fonts.paragraph(text, style, width, align).after(0.7 * style.size)
            }));
        }
        let lines = Block::stack(passage::set(context, &paragraphs, style, width));
        let spare = (width - self.span(&lines).1).max(0.0);
        lines.indented(align.share(spare))
    }

    pub fn level_rows(&self) -> Vec<Row> {
        let name = |level| self.context.words.level(Some(level)).to_string();
        self.matter.levels.iter().map(|&(level, count)| (name(level), count)).collect()
    }

    /// Names at the left and numbers at the right, with dots between them.
    pub fn table(&self, rows: &[Row], em: f32, [text, accent]: [Rgb; 2], width: f32) -> Block {
        let fonts = &self.context.fonts;
        let (plain, bold) =
            (self.sized(Type::regular(em), text), self.sized(Type::bold(em), accent));
        // The longest name settles the size of them all.
        let least = self.context.style.least_type.max(0.85 * plain.size);
        let fitted = rows.iter().map(|(name, count)| {
            let end = width - fonts.width(&count.to_string(), bold) - 0.5 * plain.size;
            fonts.shrink(name, plain, least, end, 1).size
        });
        let style = Type { size: fitted.fold(plain.size, f32::min), ..plain };
        let row = |(name, count): &Row| {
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
            self.table(&self.level_rows(), em, colours, width).after(0.8 * em),
        ])
    }

    /// What else the book has, each after a mark that is drawn round a point, within a reach.
    pub fn features(
        &self,
        em: f32,
        colour: Rgb,
        width: f32,
        mark: impl Fn(Point, f32) -> Page,
    ) -> Block {
        let style = self.sized(Type::bold(em), colour);
        let (em, fonts) = (style.size, &self.context.fonts);
        Block::stack(self.matter.features.iter().map(|feature| {
            let lines = fonts.paragraph(feature, style, width - 1.5 * em, Align::Left);
            let mut block = lines.indented(1.5 * em).after(0.2 * em);
            block.art.place(mark(point(0.5 * em, 0.65 * em), 0.42 * em), Point::default());
            block
        }))
    }

    pub fn tick(&self, colour: Rgb, centre: Point, reach: f32) -> Page {
        let mut page = Page::default();
        let corners = [(-0.85, 0.0), (-0.25, 0.6), (0.85, -0.65)];
        let line = Path::line(corners.map(|(x, y)| centre + point(x, y) * reach));
        page.stroke(line, Stroke::round(paint(colour), self.weight(0.4 * reach)));
        page
    }

    /// The width of the sample puzzle beside a list, if both have room in a width.
    pub fn sample_width(&self, em: f32, width: f32) -> Option<f32> {
        let side = (width - 11.5 * em)
            .clamp(0.45 * width, 0.55 * width)
            .min(16.0 * em)
            .max(self.least_grid(self.matter.puzzles[1]));
        (width - side >= 10.5 * em).then_some(side)
    }

    /// The sample puzzle over its name.
    pub fn sample(&self, side: f32, em: f32, inks: Inks, colour: Rgb) -> Option<Block> {
        let grid = self.grid(self.matter.puzzles[1], size(side, side), inks)?;
        let mut block = Block::empty(grid.size.height);
        grid.centre_on(&mut block.art, point(side, block.height) * 0.5);
        let caption = self.lines(
            &self.matter.caption,
            self.context.aside(0.8 * em),
            colour,
            side,
            Align::Centre,
        );
        Some(Block::stack([block, caption.after(0.55 * em)]))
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

/// Blocks whose spaces grow, up to double, to fill a height; `None` if they are taller.
pub fn spread(mut blocks: Vec<Block>, height: f32) -> Option<Block> {
    blocks.retain(|block| block.height > 0.0);
    let spaces: f32 = blocks.iter().skip(1).map(|block| block.space).sum();
    let room = height - blocks.iter().map(|block| block.height).sum::<f32>();
    let growth = (0.2 + 0.8 * room / spaces.max(1.0)).clamp(1.0, 2.0);
    blocks.iter_mut().for_each(|block| block.space *= growth);
    (room >= spaces).then(|| Block::stack(blocks))
}
