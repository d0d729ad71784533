//! Arranging a day's puzzles in rows.
//!
//! Unlike a book's, the rows may differ in height: a killer needs more room than a six-by-six.

use super::GAP;
use crate::canvas::{MM, Point, Size, Style, greatest, least, point, size};
use crate::puzzle::Shape;
use crate::typeset::caption::Caption;
use crate::typeset::card::Card;
use crate::typeset::context::Context;
use crate::typeset::tiling::{Tile, spread};

/// Each puzzle's tile, and its corner.
type Placed = Vec<(Tile<Caption>, Point)>;

/// A size of square that a shape calls for.
type Wanted = fn(Shape, &Style) -> f32;

/// Tiles for the puzzles, in the rows that leave the tightest of them the most ease.
pub(super) fn arrange(context: &Context, cards: &[Card], room: Size) -> Option<Placed> {
    let mut cuts: Vec<Vec<&[Card]>> = Vec::new();
    for columns in 1..=cards.len() {
        cuts.push(cards.chunks(columns).collect());
        if !cards.len().is_multiple_of(columns) {
            cuts.push(cards.rchunks(columns).rev().collect());
        }
    }
    // QR codes stand beside the grids of short rows, and under those of long ones.
    let longest = if cards.iter().any(|card| card.code.is_some()) { 3 } else { 0 };
    let mut seatings: Vec<Vec<Vec<Card>>> = Vec::new();
    for rows in &cuts {
        let lengths = (0..=longest).filter(|&it| it == 0 || rows.iter().any(|row| row.len() == it));
        seatings.extend(lengths.map(|short| {
            let seated = |row: &&[Card]| {
                row.iter().map(|card| card.with_code_aside(row.len() <= short)).collect()
            };
            rows.iter().map(seated).collect()
        }));
    }
    let ease = |placed: &Placed, wanted: Wanted| {
        least(placed.iter().map(|(tile, _)| tile.square / wanted(tile.shape, &context.style)))
    };
    let is_legal = |placed: &Placed| ease(placed, Shape::least_square) >= 1.0;
    let best = |sharing: Sharing, wanted: Wanted, rounds: usize| {
        let merit = |placed: &Placed| (is_legal(placed), ease(placed, wanted));
        let layouts = seatings.iter().filter_map(|rows| {
            let rows = Rows { context, rows, room, sharing };
            rows.place(&rows.heights(wanted, rounds)?)
        });
        layouts.reduce(|best, next| if merit(&next) > merit(&best) { next } else { best })
    };
    // On a crowded sheet comfort gives way, and then the text may be wider than its grid.
    (best(Sharing::ByNeed, deserved_square, 3).filter(is_legal))
        .or_else(|| best(Sharing::ByNeed, Shape::least_square, 3).filter(is_legal))
        .or_else(|| best(Sharing::Equal, Shape::least_square, 3).filter(is_legal))
        .or_else(|| best(Sharing::ByNeed, deserved_square, 1).filter(is_legal))
        .or_else(|| best(Sharing::Equal, Shape::least_square, 1))
}

/// Squares that hold clues as well as pencil marks deserve more room than plain ones.
fn deserved_square(shape: Shape, style: &Style) -> f32 {
    let plain = Shape::comfortable_square(shape, style);
    if shape.has_clues { plain.max(11.5 * MM).max(65.0 * MM / shape.side as f32) } else { plain }
}

/// How the puzzles of a row share its width.
#[derive(Clone, Copy, PartialEq)]
enum Sharing {
    /// By the room that each grid deserves, and never less than it needs.
    ByNeed,
    Equal,
}

/// The greatest scale that fits, or failing that the least.
fn greatest_scale(fits: impl Fn(f32) -> bool) -> f32 {
    let (mut low, mut high) = (0.3, 7.0);
    for _ in 0..14 {
        let middle = (low + high) / 2.0;
        (low, high) = if fits(middle) { (middle, high) } else { (low, middle) };
    }
    low
}

struct Rows<'a> {
    context: &'a Context,
    rows: &'a [Vec<Card>],
    room: Size,
    sharing: Sharing,
}

impl Rows<'_> {
    /// The width that one puzzle of a row may take, besides its QR code.
    fn column(&self, row: &[Card], card: &Card) -> f32 {
        let codes: f32 = row.iter().map(Card::aside).sum();
        let width = self.room.width - (row.len() - 1) as f32 * GAP.width - codes;
        if self.sharing == Sharing::Equal {
            return width / row.len() as f32;
        }
        let style = &self.context.style;
        let shapes: Vec<Shape> = row.iter().map(|card| card.kind.shape()).collect();
        // Neighbours with as many squares look best at one size.
        let span = |side: usize, scale: f32| {
            let alike = shapes.iter().filter(|shape| shape.side == side);
            greatest(alike.map(|&shape| {
                let square = self.floor(shape).max(scale * deserved_square(shape, style));
                shape.size(style, square).width
            }))
        };
        let total = |scale: f32| shapes.iter().map(|shape| span(shape.side, scale)).sum::<f32>();
        let scale = greatest_scale(|scale| total(scale) <= width);
        span(card.kind.shape().side, scale) * width / total(scale)
    }

    /// No square is scaled down past this. It has a little in hand against rounding.
    fn floor(&self, shape: Shape) -> f32 {
        match self.sharing {
            Sharing::ByNeed => 1.01 * shape.least_square(&self.context.style),
            Sharing::Equal => 0.0,
        }
    }

    fn spare(&self, heights: &[f32]) -> f32 {
        self.room.height + GAP.height
            - heights.iter().map(|height| height + GAP.height).sum::<f32>()
    }

    /// Shares the height so that each puzzle's square is the same multiple of what it wants.
    ///
    /// The first round sets the text to whole columns, and each later one to the grids found.
    fn heights(&self, wanted: Wanted, rounds: usize) -> Option<Vec<f32>> {
        let style = &self.context.style;
        let column = |row: &[Card], card: &Card| (card.kind.shape(), self.column(row, card));
        let columns: Vec<Vec<(Shape, f32)>> = self
            .rows
            .iter()
            .map(|row| row.iter().map(|card| column(row, card)).collect())
            .collect();
        let figure = |(shape, column): (Shape, f32), scale: f32| {
            let widest = shape.square_in(style, size(column, f32::MAX));
            let scaled = self.floor(shape).max(scale * wanted(shape, style));
            shape.size(style, widest.min(shape.greatest_square(style)).min(scaled))
        };
        let (mut scale, mut heights) = (None, Vec::new());
        for _ in 0..rounds {
            let text = |(card, &column): (&Card, &(Shape, f32))| {
                let narrow =
                    scale.and_then(|scale| card.trim(self.context, figure(column, scale).width));
                let trim = narrow.or_else(|| card.trim(self.context, column.1))?;
                Some(trim.above + trim.below)
            };
            let rows = self.rows.iter().zip(&columns);
            let texts = rows.map(|(row, columns)| row.iter().zip(columns).map(text).collect());
            let texts: Vec<Vec<f32>> = texts.collect::<Option<_>>()?;
            let at = |scale: f32| -> Vec<f32> {
                let height = |(columns, texts): (&Vec<_>, &Vec<f32>)| {
                    let each = columns.iter().zip(texts);
                    greatest(each.map(|(&column, text)| figure(column, scale).height + text))
                };
                columns.iter().zip(&texts).map(height).collect()
            };
            let found = greatest_scale(|scale| self.spare(&at(scale)) >= 0.0);
            (scale, heights) = (Some(found), at(found));
        }
        (self.spare(&heights) >= 0.0).then_some(heights)
    }

    fn place(&self, heights: &[f32]) -> Option<Placed> {
        let share = self.spare(heights) / (self.rows.len() + 1) as f32;
        let (mut placed, mut top) = (Vec::new(), share);
        for (row, &height) in self.rows.iter().zip(heights) {
            let tiles = self.tiles(row, height)?;
            let above = greatest(tiles.iter().map(|tile| tile.trim.above));
            let mean = tiles.iter().map(|tile| tile.width).sum::<f32>() / row.len() as f32;
            let (mut left, step) = spread(row.len(), mean, GAP.width, self.room.width);
            for tile in tiles {
                let drop = (above - tile.trim.above).min(height - tile.height());
                placed.push((tile, point(left, top + drop)));
                left += tile.width + step - mean;
            }
            top += height + GAP.height + share;
        }
        Some(placed)
    }

    /// Text that cannot be as narrow as its grid is still kept as near to that as it can be.
    fn fit(&self, card: &Card, room: Size) -> Option<Tile<Caption>> {
        let widest = card.fit(self.context, size(room.width + card.aside(), room.height))?;
        let narrowest = widest.figure.width + widest.aside;
        let excess = widest.width - narrowest;
        if excess < 1.0 {
            return Some(widest);
        }
        let narrower = (1..16).filter_map(|step| {
            let width = narrowest + excess * step as f32 / 16.0;
            card.fit(self.context, size(width, room.height))
        });
        let least = widest.shape.least_square(&self.context.style).min(widest.square);
        narrower.chain([widest]).find(|tile| tile.square >= least)
    }

    /// Neighbours look best with their grids level at the top and the bottom, if they can spare it.
    fn tiles(&self, row: &[Card], height: f32) -> Option<Vec<Tile<Caption>>> {
        let fit = |card: &Card, height: f32| self.fit(card, size(self.column(row, card), height));
        let tiles: Vec<_> = row.iter().map(|card| fit(card, height)).collect::<Option<_>>()?;
        let above = greatest(tiles.iter().map(|tile| tile.trim.above));
        let below = greatest(tiles.iter().map(|tile| tile.trim.below));
        let level = |(card, tile): (&Card, &Tile<Caption>)| {
            let tile = fit(card, height - (above - tile.trim.above) - (below - tile.trim.below))?;
            (tile.square >= tile.shape.least_square(&self.context.style)).then_some(tile)
        };
        let levelled: Option<Vec<_>> = row.iter().zip(&tiles).map(level).collect();
        // Grids that differ in height anyway would give up their size for nothing.
        let is_level = |tiles: &Vec<Tile<Caption>>| {
            let heights = || tiles.iter().map(|tile| tile.figure.height);
            greatest(heights()) - least(heights()) < 2.0
        };
        Some(levelled.filter(is_level).unwrap_or(tiles))
    }
}
