//! The packer: cards of any sizes in rows, in their order, with even space between and round them.
//!
//! It also chooses their sizes. `tiling` gives equal places to puzzles that are not yet known,
//! `sharing` gives each of a few the room that it deserves, and `magazine` fills pages with panels.

pub mod magazine;
mod sharing;
pub mod tiling;

use std::ops::Range;

use super::card::tile::Tile;
use crate::canvas::{MM, Rect, Size, Style, greatest, least, point, size};
use crate::puzzle::Shape;

/// What rounding may add to lengths that just fill an area.
const SLACK: f32 = 0.05;

#[derive(Clone, Copy, Debug)]
pub struct Packer {
    pub area: Rect,
    /// The least space between two cards.
    pub gap: Size,
}

/// What a card asks of its page.
#[derive(Clone, Copy, Debug)]
pub struct Footprint {
    pub size: Size,
    pub starts_row: bool,
    /// How many cards a page may have, unless another on it allows more.
    pub most: usize,
}

impl Packer {
    /// Pages of rows, each as full as it can be. A card that is larger than the area is the caller's
    /// to refuse.
    pub fn pages(self, cards: impl IntoIterator<Item = Footprint>) -> Vec<Vec<Range<usize>>> {
        let (room, gap) = (self.area.grown(SLACK / 2.0).size(), self.gap);
        // The last row, and the most on its page.
        let (mut pages, mut row, mut most) = (Vec::<Vec<Range<usize>>>::new(), Rect::default(), 0);
        for (i, card) in cards.into_iter().enumerate() {
            let beside = Rect::new(point(row.right + gap.width, row.top), card.size);
            let below = Rect::new(point(0.0, row.bottom + gap.height), card.size);
            let fits = |place: Rect| place.right <= room.width && place.bottom <= room.height;
            most = card.most.max(most);
            match pages.last_mut().filter(|page| i - page[0].start < most) {
                Some(page) if !card.starts_row && fits(beside) => {
                    page.last_mut().into_iter().for_each(|last| last.end += 1);
                    row = row.union(beside);
                }
                Some(page) if fits(below) => {
                    page.push(i..i + 1);
                    row = below;
                }
                _ => {
                    pages.push(Vec::from_iter(Some(i..i + 1)));
                    (row, most) = (Rect::new(point(0.0, 0.0), card.size), card.most);
                }
            }
        }
        pages
    }

    /// Where the cards of a page's rows stand, in their order. Those of a row are level at the top.
    pub fn places(self, rows: &[Vec<Size>]) -> Vec<Rect> {
        let (room, mut places) = (self.area.size(), Vec::new());
        let heights = rows.iter().map(|row| greatest(row.iter().map(|card| card.height)));
        for (row, top) in rows.iter().zip(spread(heights.collect(), self.gap.height, room.height)) {
            let lefts = spread(row.iter().map(|it| it.width).collect(), self.gap.width, room.width);
            let corners = lefts.map(|left| self.area.corner() + point(left, top));
            places.extend(corners.zip(row).map(|(corner, &card)| Rect::new(corner, card)));
        }
        places
    }

    /// Moves each tile to the middle of its place. Places beyond the last tile stay empty.
    pub fn seat(self, rows: &[Vec<Size>], tiles: &mut [Tile]) {
        for (place, tile) in self.places(rows).into_iter().zip(tiles) {
            let inset = point((place.size().width - tile.size().width) / 2.0, 0.0);
            tile.corner = tile.corner + place.corner() + inset;
        }
    }

    /// Seats tiles in as few rows as hold them, at the bottom of the area, and gives the top of the
    /// first. `None` if they do not fit.
    pub fn seat_at_foot(self, tiles: &mut [Tile]) -> Option<f32> {
        let sizes = Vec::from_iter(tiles.iter().map(Tile::size));
        let card = |&size: &Size| Footprint { size, starts_row: false, most: usize::MAX };
        let [page] = &self.pages(sizes.iter().map(card))[..] else { return None };
        let rows = Vec::from_iter(page.iter().map(|row| sizes[row.clone()].to_vec()));
        let pitches = rows.iter().map(|row| bounds(row.iter().copied()).height + self.gap.height);
        let top = self.area.bottom + self.gap.height - pitches.sum::<f32>();
        Packer { area: Rect { top, ..self.area }, ..self }.seat(&rows, tiles);
        (bounds(sizes).width <= self.area.size().width).then_some(top)
    }
}

/// Where each of some lengths starts in a room, so that the spaces between and round them are even,
/// but those between no less than a gap.
fn spread(lengths: Vec<f32>, gap: f32, room: f32) -> impl Iterator<Item = f32> {
    let (count, spare) = (lengths.len() as f32, room - lengths.iter().sum::<f32>());
    let between = (spare / (count + 1.0)).max(gap);
    let first = (spare - between * (count - 1.0)) / 2.0;
    let advance = move |at: &mut f32, length| Some(std::mem::replace(at, *at + length + between));
    lengths.into_iter().scan(first, advance)
}

/// The least size that holds any of some others.
pub fn bounds(sizes: impl IntoIterator<Item = Size>) -> Size {
    let both = |a: Size, b: Size| size(a.width.max(b.width), a.height.max(b.height));
    sizes.into_iter().fold(Size::default(), both)
}

/// A size of square that a shape calls for.
pub type SquareFor = fn(Shape, &Style) -> f32;

/// Squares that hold clues as well as pencil marks deserve more room than plain ones.
fn deserved_square(shape: Shape, style: &Style) -> f32 {
    let plain = Shape::comfortable_square(shape, style);
    if shape.has_clues && !shape.is_marked() {
        plain.max(11.5 * MM).max(65.0 * MM / shape.side as f32)
    } else {
        plain
    }
}

/// How many times some size of square the tightest tile's is.
pub fn ease(tiles: &[Tile], style: &Style, wanted: SquareFor) -> f32 {
    least(tiles.iter().map(|tile| tile.square / wanted(tile.card.shape, style)))
}

/// Whether no square is smaller than a book may have.
pub fn are_legal(tiles: &[Tile], style: &Style) -> bool {
    ease(tiles, style, Shape::least_square) >= 1.0
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn cards_of_any_sizes_are_inside_the_area_apart_and_in_order() {
        let sizes = |most: f32| (1.0..most, 1.0..most).prop_map(|(x, y)| size(x, y));
        let cards = (sizes(200.0), prop::bool::weighted(0.1), 1..30usize)
            .prop_map(|(size, starts_row, most)| Footprint { size, starts_row, most });
        let pack = |(more, gap, cards): (Size, Size, Vec<Footprint>)| {
            let area = Rect::new(point(30.0, 50.0), size(200.0 + more.width, 200.0 + more.height));
            let (packer, mut packed) = (Packer { area, gap }, Vec::new());
            for page in packer.pages(cards.iter().copied()) {
                let rows = Vec::from_iter(page.iter().map(|row| &cards[row.clone()]));
                assert!(rows.iter().all(|row| row[1..].iter().all(|card| !card.starts_row)));
                let sizes = rows.iter().map(|row| row.iter().map(|card| card.size).collect());
                let places = packer.places(&Vec::from_iter(sizes));
                assert!(rows.concat().iter().any(|card| places.len() <= card.most));
                for (i, place) in places.iter().enumerate() {
                    assert_eq!(area.grown(SLACK).union(*place), area.grown(SLACK));
                    assert!(places[..i].iter().all(|earlier| {
                        let is_left = earlier.right + gap.width <= place.left + SLACK;
                        let is_above = earlier.bottom + gap.height <= place.top + SLACK;
                        is_above || is_left && earlier.top == place.top
                    }));
                }
                packed.extend(page.into_iter().flatten());
            }
            assert_eq!(packed, Vec::from_iter(0..cards.len()));
            Ok(())
        };
        let cases = (sizes(500.0), sizes(30.0), prop::collection::vec(cards, 0..40));
        crate::typeset::tests::runner(300).run(&cases, pack).unwrap();
    }
}
