//! Blocks of set matter, and pouring them into the columns of pages.

use std::sync::Arc;

use super::geometry::{Size, point};
use super::page::Page;

/// Something drawn with its top left corner at the origin.
#[derive(Clone, Debug, Default)]
pub struct Block {
    pub art: Page,
    pub height: f32,
    /// Space above it, unless it is the first in its column or stack.
    pub space: f32,
    /// Whether the next block must be in the same column.
    pub keep: bool,
    /// What stands above it if it starts a column, as a table's headings do.
    pub head: Option<Arc<Block>>,
    /// What is drawn over it if it starts a column, as the number of a hint that goes on there.
    pub resumed: Option<Box<Page>>,
    /// What must be at the foot of its column: a rule, which one column has once, and footnotes.
    pub foot: Option<Arc<[Block; 2]>>,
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
        let head = self.head.map(|head| match by == 0.0 {
            true => head,
            false => Arc::new(Block::clone(&head).indented(by)),
        });
        Block { art, head, ..self }
    }

    /// The room that it needs in a column of its own.
    pub fn full_height(&self) -> f32 {
        self.head.as_ref().map_or(0.0, |head| head.height) + self.height + self.foot_height(true)
    }

    fn foot_height(&self, with_rule: bool) -> f32 {
        let foot = self.foot.iter().flat_map(|foot| &foot[usize::from(!with_rule)..]);
        foot.map(|block| block.space + block.height).sum()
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

/// The columns of a run of pages.
#[derive(Clone, Copy, Debug)]
pub struct Columns {
    pub area: Size,
    pub count: usize,
    pub gap: f32,
}

/// Pages of poured blocks.
#[derive(Clone)]
pub struct Poured {
    pub pages: Vec<Page>,
    /// The page that each block is on.
    pub places: Vec<usize>,
}

/// For each page, how many blocks go in each of its columns.
type Breaks = Vec<Vec<usize>>;

impl Columns {
    pub fn single(area: Size) -> Columns {
        Columns { area, count: 1, gap: 0.0 }
    }

    pub fn width(self) -> f32 {
        (self.area.width + self.gap) / self.count as f32 - self.gap
    }

    /// Pours blocks under a heading that spans the first page; `None` if one is taller than a page.
    pub fn pour(self, heading: Block, mut blocks: Vec<Block>) -> Option<Poured> {
        let tall = |block: &Block| block.full_height() > self.area.height;
        if tall(&heading) || blocks.iter().any(tall) {
            return None;
        }
        let (mut page, mut top) = (heading.art, heading.height);
        let mut breaks = self.breaks(top, &blocks);
        if self.ends_in_stub(&breaks, &blocks) {
            breaks = (self.close_up(top, &mut blocks, breaks.len()))
                .or_else(|| self.carry_over(top, &blocks, &breaks))
                .unwrap_or(breaks);
        }
        let mut poured = Poured { pages: Vec::new(), places: Vec::with_capacity(blocks.len()) };
        let mut blocks = blocks.into_iter();
        for lengths in breaks {
            for (column, length) in lengths.into_iter().enumerate() {
                let mut own = Vec::from_iter(blocks.by_ref().take(length));
                let head = own.first().and_then(|first| first.head.as_deref().cloned());
                let feet = own.iter().filter_map(|block| block.foot.as_deref()).enumerate();
                let foot = Block::stack(feet.flat_map(|(i, foot)| foot[i.min(1)..].to_vec()));
                let left = column as f32 * (self.width() + self.gap);
                if let Some(resumed) = own.first_mut().and_then(|first| first.resumed.take()) {
                    page.place(*resumed, point(left, top));
                }
                page.place(Block::stack(head.into_iter().chain(own)).art, point(left, top));
                page.place(foot.art, point(left, self.area.height - foot.height));
                poured.places.extend(std::iter::repeat_n(poured.pages.len(), length));
            }
            poured.pages.push(std::mem::take(&mut page));
            top = 0.0;
        }
        Some(poured)
    }

    /// Fills one page after another, the first from `top` down.
    fn breaks(self, mut top: f32, mut blocks: &[Block]) -> Breaks {
        let mut breaks = Vec::new();
        loop {
            let lengths = self.page_of(blocks, self.area.height - std::mem::take(&mut top));
            blocks = &blocks[lengths.iter().sum()..];
            breaks.push(lengths);
            if blocks.is_empty() {
                return breaks;
            }
        }
    }

    /// Whether the last of several pages is so empty that it looks like an accident.
    fn ends_in_stub(self, breaks: &[Vec<usize>], blocks: &[Block]) -> bool {
        let [_, .., last] = breaks else { return false };
        let last = &blocks[blocks.len() - last.iter().sum::<usize>()..];
        let height: f32 = last.iter().map(|block| block.space + block.height).sum();
        height < 0.35 * self.area.height
    }

    /// Narrows the spaces between blocks a little, if that saves a page.
    fn close_up(self, top: f32, blocks: &mut [Block], pages: usize) -> Option<Breaks> {
        [0.9, 0.8, 0.7].into_iter().find_map(|share| {
            let closer = |block: &Block| Block {
                keep: block.keep,
                head: block.head.clone(),
                foot: block.foot.clone(),
                ..Block::empty(block.height).after(share * block.space)
            };
            let breaks = self.breaks(top, &blocks.iter().map(closer).collect::<Vec<_>>());
            (breaks.len() < pages).then(|| {
                blocks.iter_mut().for_each(|block| block.space *= share);
                breaks
            })
        })
    }

    /// Ends the last page but one early, so that the last has enough on it.
    fn carry_over(self, top: f32, blocks: &[Block], breaks: &[Vec<usize>]) -> Option<Breaks> {
        let earlier = &breaks[..breaks.len() - 2];
        let rest = &blocks[earlier.iter().flatten().sum()..];
        let height = self.area.height - if earlier.is_empty() { top } else { 0.0 };
        (30..50).rev().find_map(|share| {
            let short = self.page_of(rest, height * share as f32 / 50.0);
            let (kept, carried) = rest.split_at(short.iter().sum());
            let evened = [earlier, &[short], &self.breaks(0.0, carried)].concat();
            let is_clean = kept.last().is_some_and(|block| !block.keep);
            (is_clean && evened.len() == breaks.len() && !self.ends_in_stub(&evened, blocks))
                .then_some(evened)
        })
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
    let mut has_foot = false;
    for block in blocks {
        used += match fitting {
            0 => block.full_height(),
            _ => block.space + block.height + block.foot_height(!has_foot),
        };
        has_foot |= block.foot.is_some();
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
