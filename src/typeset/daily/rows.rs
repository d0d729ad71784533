//! Arranging a day's puzzles in rows.

use super::GAP;
use crate::typeset::card::{Caption, Card};
use crate::typeset::figure::Shape;
use crate::typeset::geometry::{Point, Size, greatest, least, point, size};
use crate::typeset::press::Press;
use crate::typeset::style::Style;
use crate::typeset::tiling::{Tile, spread};

/// Each puzzle's tile, and its corner.
type Placed = Vec<(Tile<Caption>, Point)>;

/// Tiles for the puzzles, in the rows that leave the tightest of them the most ease.
///
/// Unlike a book's, the rows may differ in height: a killer needs more room than a six-by-six.
pub(super) fn arrange(press: &Press, cards: &[Card], room: Size) -> Option<Placed> {
    let ease = |tiles: &Placed| {
        let eases =
            tiles.iter().map(|(tile, _)| tile.square / tile.shape.least_square(&press.style));
        let is_legal = least(eases) >= 1.0;
        let wanted = |tile: &Tile<Caption>| tile.shape.comfortable_square(&press.style);
        (is_legal, least(tiles.iter().map(|(tile, _)| tile.square / wanted(tile))))
    };
    let mut cuts: Vec<Vec<&[Card]>> = Vec::new();
    for columns in 1..=cards.len() {
        cuts.push(cards.chunks(columns).collect());
        cuts.push(cards.rchunks(columns).rev().collect());
    }
    let sizes = [Shape::comfortable_square, Shape::least_square];
    let layouts = cuts
        .iter()
        .flat_map(|rows| sizes.into_iter().filter_map(|wanted| in_rows(press, rows, room, wanted)));
    layouts.reduce(|best, next| if ease(&next) > ease(&best) { next } else { best })
}

/// Shares the height among rows so that each puzzle's square is the same multiple of what it wants.
fn in_rows(
    press: &Press,
    rows: &[&[Card]],
    room: Size,
    wanted: fn(Shape, &Style) -> f32,
) -> Option<Placed> {
    let style = &press.style;
    let column = |row: &[Card]| (room.width + GAP.width) / row.len() as f32 - GAP.width;
    let row_height = |row: &[Card], scale: f32| {
        row.iter().try_fold(0.0, |most: f32, card| {
            let shape = card.kind.shape();
            let widest = shape
                .square_in(style, size(column(row), f32::MAX))
                .min(shape.greatest_square(style));
            let figure = shape.size(style, widest.min(scale * wanted(shape, style)));
            let trim = card.trim(press, figure.width).or_else(|| card.trim(press, column(row)))?;
            Some(most.max(trim.above + figure.height + trim.below))
        })
    };
    let heights =
        |scale: f32| rows.iter().map(|row| row_height(row, scale)).collect::<Option<Vec<f32>>>();
    let gaps = (rows.len() - 1) as f32 * GAP.height;
    let (mut low, mut high) = (0.3, 7.0);
    for _ in 0..12 {
        let scale = (low + high) / 2.0;
        *if heights(scale)?.iter().sum::<f32>() + gaps <= room.height {
            &mut low
        } else {
            &mut high
        } = scale;
    }
    let heights = heights(low)?;
    let spare = room.height - gaps - heights.iter().sum::<f32>();
    if spare < 0.0 {
        return None;
    }
    let share = spare / (rows.len() + 1) as f32;
    let (mut placed, mut top) = (Vec::new(), share);
    for (row, height) in rows.iter().zip(heights) {
        let fit = |card: &Card| card.fit(press, size(column(row), height));
        let mut tiles: Vec<Tile<Caption>> = row.iter().map(fit).collect::<Option<_>>()?;
        // Neighbours look best with their grids level at the top and at the bottom.
        let (above, below) = (
            greatest(tiles.iter().map(|t| t.trim.above)),
            greatest(tiles.iter().map(|t| t.trim.below)),
        );
        let level = |(card, tile): (&Card, &Tile<Caption>)| {
            let spare = above - tile.trim.above + below - tile.trim.below;
            let tile = card.fit(press, size(column(row), height - spare))?;
            (tile.square >= tile.shape.least_square(style)).then_some(tile)
        };
        tiles = row.iter().zip(&tiles).map(level).collect::<Option<_>>().unwrap_or(tiles);
        let place = greatest(tiles.iter().map(|tile| tile.width));
        let (start, step) = spread(row.len(), place, GAP.width, room.width);
        for (i, tile) in tiles.into_iter().enumerate() {
            let drop = (above - tile.trim.above).clamp(0.0, (height - tile.height()).max(0.0));
            placed.push((
                tile,
                point(start + i as f32 * step + (place - tile.width) / 2.0, top + drop),
            ));
        }
        top += height + GAP.height + share;
    }
    Some(placed)
}
