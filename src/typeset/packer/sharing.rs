//! An area shared among a few cards, whose rows may differ in height: a killer needs more room than a
//! six-by-six.

use super::{Packer, SquareFor, are_legal, deserved_square, ease};
use crate::canvas::{greatest, least, size};
use crate::puzzle::Shape;
use crate::typeset::card::{Card, tile::Tile};
use crate::typeset::context::Context;

impl Packer {
    /// Seated tiles for some cards, in the rows that leave the tightest of them the most ease.
    pub fn share(self, context: &Context, cards: &[Card]) -> Option<Vec<Tile>> {
        let mut cuts: Vec<Vec<&[Card]>> = Vec::new();
        for columns in 1..=cards.len() {
            cuts.push(cards.chunks(columns).collect());
            if !cards.len().is_multiple_of(columns) {
                cuts.push(cards.rchunks(columns).rev().collect());
            }
        }
        // QR codes stand beside the grids of short rows, and under those of long ones.
        let longest = if cards.iter().any(|card| card.code.is_some()) { 3 } else { 0 };
        let seatings = cuts.iter().flat_map(|rows| {
            let is_had =
                |&length: &usize| length == 0 || rows.iter().any(|row| row.len() == length);
            (0..=longest).filter(is_had).map(move |short| (rows, short))
        });
        let is_legal = |tiles: &Vec<Tile>| are_legal(tiles, &context.style);
        let best = |by_need: bool, wanted: SquareFor, rounds: usize| {
            let sharing = Sharing { context, packer: self, by_need };
            let layouts = seatings.clone().filter_map(|(rows, short)| {
                let rows =
                    Vec::from_iter(rows.iter().map(|row| sharing.columns(row, row.len() <= short)));
                sharing.seat(&rows, &sharing.heights(&rows, wanted, rounds)?)
            });
            let merit = |tiles: &Vec<Tile>| (is_legal(tiles), ease(tiles, &context.style, wanted));
            layouts.reduce(|best, next| if merit(&next) > merit(&best) { next } else { best })
        };
        // On a crowded sheet comfort gives way, and then the text may be wider than its grid.
        (best(true, deserved_square, 3).filter(is_legal))
            .or_else(|| best(true, Shape::least_square, 3).filter(is_legal))
            .or_else(|| best(false, Shape::least_square, 3).filter(is_legal))
            .or_else(|| best(true, deserved_square, 1).filter(is_legal))
            .or_else(|| best(false, Shape::least_square, 1))
    }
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

/// A card, and the width that it may take besides its QR code.
type CardColumn = (Card, f32);
type CardRow = Vec<CardColumn>;

struct Sharing<'a> {
    context: &'a Context,
    packer: Packer,
    /// Whether a row's width is shared by the room that each grid deserves, and not equally.
    by_need: bool,
}

impl Sharing<'_> {
    /// A multiple of what a shape wants. By need, it is never less than is legal, with a little in
    /// hand against rounding.
    fn square(&self, shape: Shape, wanted: SquareFor, scale: f32) -> f32 {
        let least = if self.by_need { 1.01 * shape.least_square(&self.context.style) } else { 0.0 };
        least.max(scale * wanted(shape, &self.context.style))
    }

    fn columns(&self, row: &[Card], is_code_aside: bool) -> CardRow {
        let row = Vec::from_iter(row.iter().map(|card| card.with_code_aside(is_code_aside)));
        let (style, codes) = (&self.context.style, row.iter().map(Card::aside).sum::<f32>());
        let gaps = (row.len() - 1) as f32 * self.packer.gap.width;
        let width = self.packer.area.size().width - gaps - codes;
        // Neighbours with as many squares look best at one size.
        let span = |card: &Card, scale: f32| {
            let alike = row.iter().map(|it| it.shape).filter(|it| it.side == card.shape.side);
            let spans =
                alike.map(|it| it.size(style, self.square(it, deserved_square, scale)).width);
            if self.by_need { greatest(spans) } else { 1.0 }
        };
        let total = |scale: f32| row.iter().map(|card| span(card, scale)).sum::<f32>();
        let scale = greatest_scale(|scale| total(scale) <= width);
        row.iter().map(|card| (card.clone(), span(card, scale) * width / total(scale))).collect()
    }

    /// Shares the height so that each puzzle's square is the same multiple of what it wants.
    ///
    /// The first round sets the text to whole columns, and each later one to the grids found.
    fn heights(&self, rows: &[CardRow], wanted: SquareFor, rounds: usize) -> Option<Vec<f32>> {
        let Sharing { context, packer: Packer { area, gap }, .. } = *self;
        let fit = |heights: &[f32]| {
            heights.iter().map(|height| height + gap.height).sum::<f32>()
                <= area.size().height + gap.height
        };
        let figure = |(card, column): &CardColumn, scale: f32| {
            let widest = card.square_in(context, size(*column, f32::MAX));
            card.shape.size(&context.style, widest.min(self.square(card.shape, wanted, scale)))
        };
        let (mut scale, mut heights) = (None, Vec::new());
        for _ in 0..rounds {
            let text = |column @ (card, width): &CardColumn| {
                let narrow =
                    scale.and_then(|scale| card.trim(context, figure(column, scale).width));
                narrow.or_else(|| card.trim(context, *width)).map(|trim| trim.above + trim.below)
            };
            let texts = rows.iter().map(|row| row.iter().map(text).collect());
            let texts: Vec<Vec<f32>> = texts.collect::<Option<_>>()?;
            let at = |scale: f32| {
                let height = |(column, text)| figure(column, scale).height + text;
                let rows = rows.iter().zip(&texts);
                Vec::from_iter(rows.map(|(row, texts)| greatest(row.iter().zip(texts).map(height))))
            };
            let found = greatest_scale(|scale| fit(&at(scale)));
            (scale, heights) = (Some(found), at(found));
        }
        fit(&heights).then_some(heights)
    }

    fn seat(&self, rows: &[CardRow], heights: &[f32]) -> Option<Vec<Tile>> {
        let (mut all, mut places) = (Vec::new(), Vec::new());
        for (row, &height) in rows.iter().zip(heights) {
            let mut tiles = self.tiles(row, height)?;
            let above = greatest(tiles.iter().map(|tile| tile.trim.above));
            for tile in &mut tiles {
                tile.corner.y = (above - tile.trim.above).min(height - tile.size().height);
            }
            places.push(tiles.iter().map(|tile| size(tile.size().width, height)).collect());
            all.extend(tiles);
        }
        self.packer.seat(&places, &mut all);
        Some(all)
    }

    /// Text that cannot be as narrow as its grid is still kept as near to that as it can be.
    fn fit(&self, (card, column): &CardColumn, height: f32) -> Option<Tile> {
        let at = |width: f32| card.fit(self.context, size(width + card.aside(), height));
        let widest = at(*column)?;
        let (narrowest, excess) = (widest.figure.width, widest.width - widest.figure.width);
        let steps = (1..16).filter(|_| excess >= 1.0);
        let narrower = steps.filter_map(|step| at(narrowest + excess * step as f32 / 16.0));
        let least = card.shape.least_square(&self.context.style).min(widest.square);
        narrower.chain([widest]).find(|tile| tile.square >= least)
    }

    /// Neighbours look best with their grids level at the top and the bottom, if they can spare it.
    fn tiles(&self, row: &[CardColumn], height: f32) -> Option<Vec<Tile>> {
        let tiles: Vec<Tile> = row.iter().map(|it| self.fit(it, height)).collect::<Option<_>>()?;
        let above = greatest(tiles.iter().map(|tile| tile.trim.above));
        let below = greatest(tiles.iter().map(|tile| tile.trim.below));
        let level = |(column, Tile { trim, .. }): (&CardColumn, &Tile)| {
            self.fit(column, height - (above - trim.above) - (below - trim.below))
        };
        let levelled: Option<Vec<Tile>> = row.iter().zip(&tiles).map(level).collect();
        // Grids that differ in height anyway would give up their size for nothing.
        let is_level = |tiles: &Vec<Tile>| {
            let heights = || tiles.iter().map(|tile| tile.figure.height);
            are_legal(tiles, &self.context.style) && greatest(heights()) - least(heights()) < 2.0
        };
        Some(levelled.filter(is_level).unwrap_or(tiles))
    }
}
