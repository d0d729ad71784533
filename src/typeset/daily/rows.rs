//! Arranging a day's puzzles in rows.
//!
//! Unlike a book's, the rows may differ in height: a killer needs more room than a six-by-six.

use super::GAP;
use crate::typeset::card::{Caption, Card};
use crate::typeset::figure::Shape;
use crate::typeset::geometry::{Point, Size, greatest, least, point, size};
use crate::typeset::press::Press;
use crate::typeset::style::Style;
use crate::typeset::tiling::{Tile, spread};

/// Each puzzle's tile, and its corner.
type Placed = Vec<(Tile<Caption>, Point)>;

/// A size of square that a shape calls for.
type Wanted = fn(Shape, &Style) -> f32;

/// Tiles for the puzzles, in the rows that leave the tightest of them the most ease.
pub(super) fn arrange(press: &Press, cards: &[Card], room: Size) -> Option<Placed> {
    let mut cuts: Vec<Vec<&[Card]>> = Vec::new();
    for columns in 1..=cards.len() {
        cuts.push(cards.chunks(columns).collect());
        if !cards.len().is_multiple_of(columns) {
            cuts.push(cards.rchunks(columns).rev().collect());
        }
    }
    let ease = |placed: &Placed, wanted: Wanted| {
        least(placed.iter().map(|(tile, _)| tile.square / wanted(tile.shape, &press.style)))
    };
    let is_legal = |placed: &Placed| ease(placed, Shape::least_square) >= 1.0;
    let best = |wanted: Wanted, rounds: usize| {
        let merit = |placed: &Placed| (is_legal(placed), ease(placed, wanted));
        let layouts = cuts.iter().filter_map(|rows| {
            let rows = Rows { press, rows, room };
            rows.place(&rows.heights(wanted, rounds)?)
        });
        layouts.reduce(|best, next| if merit(&next) > merit(&best) { next } else { best })
    };
    // On a crowded sheet comfort gives way, and then the text may be wider than its grid.
    (best(Shape::comfortable_square, 3).filter(is_legal))
        .or_else(|| best(Shape::least_square, 3).filter(is_legal))
        .or_else(|| best(Shape::least_square, 1))
}

struct Rows<'a> {
    press: &'a Press,
    rows: &'a [&'a [Card]],
    room: Size,
}

impl Rows<'_> {
    fn column(&self, row: &[Card]) -> f32 {
        (self.room.width + GAP.width) / row.len() as f32 - GAP.width
    }

    fn spare(&self, heights: &[f32]) -> f32 {
        self.room.height + GAP.height
            - heights.iter().map(|height| height + GAP.height).sum::<f32>()
    }

    /// Shares the height so that each puzzle's square is the same multiple of what it wants.
    ///
    /// The first round sets the text to whole columns, and each later one to the grids found.
    fn heights(&self, wanted: Wanted, rounds: usize) -> Option<Vec<f32>> {
        let style = &self.press.style;
        let figure = |row: &[Card], card: &Card, scale: f32| {
            let shape = card.kind.shape();
            let widest = shape.square_in(style, size(self.column(row), f32::MAX));
            shape.size(
                style,
                widest.min(shape.greatest_square(style)).min(scale * wanted(shape, style)),
            )
        };
        let (mut scale, mut heights) = (None, Vec::new());
        for _ in 0..rounds {
            let text = |row: &[Card], card: &Card| {
                let narrow =
                    scale.and_then(|scale| card.trim(self.press, figure(row, card, scale).width));
                let trim = narrow.or_else(|| card.trim(self.press, self.column(row)))?;
                Some(trim.above + trim.below)
            };
            let texts =
                self.rows.iter().map(|row| row.iter().map(|card| text(row, card)).collect());
            let texts: Vec<Vec<f32>> = texts.collect::<Option<_>>()?;
            let at = |scale: f32| -> Vec<f32> {
                let height = |(row, texts): (&&[Card], &Vec<f32>)| {
                    greatest(
                        row.iter()
                            .zip(texts)
                            .map(|(card, text)| figure(row, card, scale).height + text),
                    )
                };
                self.rows.iter().zip(&texts).map(height).collect()
            };
            let (mut low, mut high) = (0.3, 7.0);
            for _ in 0..14 {
                let middle = (low + high) / 2.0;
                (low, high) =
                    if self.spare(&at(middle)) >= 0.0 { (middle, high) } else { (low, middle) };
            }
            (scale, heights) = (Some(low), at(low));
        }
        (self.spare(&heights) >= 0.0).then_some(heights)
    }

    fn place(&self, heights: &[f32]) -> Option<Placed> {
        let share = self.spare(heights) / (self.rows.len() + 1) as f32;
        let (mut placed, mut top) = (Vec::new(), share);
        for (row, &height) in self.rows.iter().zip(heights) {
            let tiles = self.tiles(row, height)?;
            let above = greatest(tiles.iter().map(|tile| tile.trim.above));
            let width = greatest(tiles.iter().map(|tile| tile.width));
            let (start, step) = spread(row.len(), width, GAP.width, self.room.width);
            for (i, tile) in tiles.into_iter().enumerate() {
                let drop = (above - tile.trim.above).min(height - tile.height());
                placed.push((
                    tile,
                    point(start + i as f32 * step + (width - tile.width) / 2.0, top + drop),
                ));
            }
            top += height + GAP.height + share;
        }
        Some(placed)
    }

    /// Neighbours look best with their grids level at the top and the bottom, if they can spare it.
    fn tiles(&self, row: &[Card], height: f32) -> Option<Vec<Tile<Caption>>> {
        let fit = |card: &Card, height: f32| card.fit(self.press, size(self.column(row), height));
        let tiles: Vec<_> = row.iter().map(|card| fit(card, height)).collect::<Option<_>>()?;
        let above = greatest(tiles.iter().map(|tile| tile.trim.above));
        let below = greatest(tiles.iter().map(|tile| tile.trim.below));
        let level = |(card, tile): (&Card, &Tile<Caption>)| {
            let tile = fit(card, height - (above - tile.trim.above) - (below - tile.trim.below))?;
            (tile.square >= tile.shape.least_square(&self.press.style)).then_some(tile)
        };
        Some(row.iter().zip(&tiles).map(level).collect::<Option<_>>().unwrap_or(tiles))
    }
}
