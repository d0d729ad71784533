//! Blocks of set matter, and pouring them into the columns of pages.

use super::font::Fonts;
use super::geometry::{Size, point};
use super::page::{Page, Type};
use super::text::Align;

/// Something drawn with its top left corner at the origin.
#[derive(Clone, Debug, Default)]
pub struct Block {
    pub art: Page,
    pub height: f32,
    /// Space above it, unless it is the first in its column or stack.
    pub space: f32,
    /// Whether the next block must be in the same column.
    pub keep: bool,
}

impl Block {
    pub fn empty(height: f32) -> Block {
        Block { height, ..Block::default() }
    }

    pub fn after(self, space: f32) -> Block {
        Block { space, ..self }
    }

    pub fn kept(self) -> Block {
        Block { keep: true, ..self }
    }

    pub fn indented(self, by: f32) -> Block {
        let mut art = Page::default();
        art.place(self.art, point(by, 0.0));
        Block { art, ..self }
    }

    /// One under another. Blocks without height take no space either.
    pub fn stack(blocks: impl IntoIterator<Item = Block>) -> Block {
        let mut stack = Block::default();
        for block in blocks.into_iter().filter(|block| block.height > 0.0) {
            let top = if stack.height > 0.0 { stack.height + block.space } else { 0.0 };
            stack.art.place(block.art, point(0.0, top));
            stack.height = top + block.height;
        }
        stack
    }

    /// On a page of some height, with a share of the spare room above it; `None` if too tall.
    pub fn on_page(self, height: f32, share: f32) -> Option<Page> {
        let mut page = Page::default();
        page.place(self.art, point(0.0, (height - self.height) * share));
        (self.height <= height).then_some(page)
    }
}

/// A paragraph that may break between columns, though never to leave one line alone.
pub fn prose(fonts: &Fonts, text: &str, style: Type, width: f32, space: f32) -> Vec<Block> {
    let lines = fonts.wrap(text, style, width);
    let block = |(i, line): (usize, &&str)| Block {
        space: if i == 0 { space } else { 0.0 },
        keep: i + 1 < lines.len() && (i == 0 || i + 2 == lines.len()),
        ..fonts.line(line, style, width, Align::Left)
    };
    lines.iter().enumerate().map(block).collect()
}

/// The columns of a run of pages.
#[derive(Clone, Copy, Debug)]
pub struct Columns {
    pub area: Size,
    pub count: usize,
    pub gap: f32,
}

/// Pages of poured blocks.
pub struct Poured {
    pub pages: Vec<Page>,
    /// The page that each block is on.
    pub places: Vec<usize>,
}

impl Columns {
    pub fn single(area: Size) -> Columns {
        Columns { area, count: 1, gap: 0.0 }
    }

    pub fn width(self) -> f32 {
        (self.area.width + self.gap) / self.count as f32 - self.gap
    }

    /// Pours blocks under a heading that spans the first page; `None` if one is taller than a page.
    pub fn pour(self, heading: Block, blocks: Vec<Block>) -> Option<Poured> {
        let tall = |block: &Block| block.height > self.area.height;
        if tall(&heading) || blocks.iter().any(tall) {
            return None;
        }
        let mut poured = Poured { pages: Vec::new(), places: Vec::with_capacity(blocks.len()) };
        let (mut page, mut top) = (heading.art, heading.height);
        let mut blocks = blocks.into_iter();
        loop {
            let lengths = self.page_of(blocks.as_slice(), self.area.height - top);
            for (column, length) in lengths.into_iter().enumerate() {
                let stack = Block::stack(blocks.by_ref().take(length));
                page.place(stack.art, point(column as f32 * (self.width() + self.gap), top));
                poured.places.extend(std::iter::repeat_n(poured.pages.len(), length));
            }
            poured.pages.push(std::mem::take(&mut page));
            top = 0.0;
            if blocks.as_slice().is_empty() {
                return Some(poured);
            }
        }
    }

    /// How many blocks go in each column of the next page. The last page's columns end level.
    fn page_of(self, blocks: &[Block], height: f32) -> Vec<usize> {
        let fill = |height: f32, tear: bool| -> Vec<usize> {
            let column = |done: &mut usize, _| {
                let length = column_of(&blocks[*done..], height, tear);
                *done += length;
                Some(length)
            };
            (0..self.count).scan(0, column).collect()
        };
        let is_all = |lengths: &Vec<usize>| lengths.iter().sum::<usize>() == blocks.len();
        let full = fill(height, true);
        if self.count == 1 || !is_all(&full) {
            return full;
        }
        (1..=60).map(|share| fill(height * share as f32 / 60.0, false)).find(is_all).unwrap_or(full)
    }
}

/// How many blocks fill a column. With `tear`, blocks that are kept together are parted sooner
/// than leave it empty.
fn column_of(blocks: &[Block], height: f32, tear: bool) -> usize {
    let (mut used, mut fitting, mut whole) = (0.0, 0, 0);
    for block in blocks {
        used += block.height + if fitting == 0 { 0.0 } else { block.space };
        if used > height {
            break;
        }
        fitting += 1;
        if !block.keep || fitting == blocks.len() {
            whole = fitting;
        }
    }
    if whole == 0 && tear { fitting } else { whole }
}
