//! Pages of panels that fill them from edge to edge.
//!
//! A page is cut into 12 columns and 36 rows. Each card has a cost for every panel that those allow:
//! for squares that are not the size that suits it, and for room that stays empty. `bands` puts panels
//! side by side, `breaks` finds the cheapest pages for an order of cards, and `dealer` an order
//! that makes good pages.

mod bands;
mod breaks;
mod dealer;

use std::ops::Range;

use super::{Packer, deserved_square};
use crate::canvas::{MM, Rect, Size, Style, greatest, least, point, size};
use crate::puzzle::{Operator, Shape};
use crate::typeset::card::Card;
use crate::typeset::card::panel::Posture;
use crate::typeset::card::tile::{Setting, Tile};
use crate::typeset::context::Context;
pub use bands::Bands;

const COLUMNS: usize = 12;
const ROWS: usize = 36;

/// A square may be so many times the one that suits it at no cost.
const ROOMY: f32 = 1.15;
/// The weights of a square that is too small and of one that is too large, and of a panel's empty share.
/// Each counts by its square, so that a small fault is cheap.
const CRAMPED: f32 = 4.0;
const OVERSIZE: f32 = 1.0;
const EMPTY: f32 = 3.0;

/// For each number of rows. It is infinite where there is no room.
type Costs = [f32; ROWS + 1];

/// A panel's place on its page, in columns and rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    left: u8,
    top: u8,
    width: u8,
    height: u8,
}

/// What a page costs besides its panels.
#[derive(Clone, Copy)]
pub enum Paging {
    Book,
    /// As few pages as stay comfortable.
    Handout,
    /// One page, if there is any way.
    Sheet,
}

/// A card, and for each width of panel the ways to set it and what the best of them costs.
struct Sort {
    card: Card,
    postures: [Vec<Posture>; COLUMNS + 1],
    costs: [Costs; COLUMNS + 1],
}

pub struct Magazine {
    packer: Packer,
    sorts: Vec<Sort>,
}

/// The cards of a kind, by their places among a magazine's.
#[derive(Clone, Copy)]
pub struct Cards {
    pub plain: usize,
    /// With its examples, if any page has room for those.
    pub first: usize,
}

impl Magazine {
    pub fn new(context: &Context, area: Rect) -> Magazine {
        Magazine { packer: Packer { area, gap: context.panel_gap() }, sorts: Vec::new() }
    }

    /// `None` if not even a whole page holds it.
    pub fn add(&mut self, context: &Context, card: Card, sign: Option<Operator>) -> Option<Cards> {
        let first = card.introduced(sign);
        let plain = self.add_sort(context, card)?;
        Some(Cards { plain, first: self.add_sort(context, first).unwrap_or(plain) })
    }

    fn add_sort(&mut self, context: &Context, card: Card) -> Option<usize> {
        let columns = card.columns(context);
        let postures = std::array::from_fn(|width| match bands::has_width(width) {
            true => card.postures(context, self.size(width, 1).width, &columns),
            false => Vec::new(),
        });
        let mut sort = Sort { card, postures, costs: [[f32::INFINITY; ROWS + 1]; COLUMNS + 1] };
        for (width, height) in (1..=COLUMNS).flat_map(|width| (1..=ROWS).map(move |it| (width, it)))
        {
            if let Some((_, _, cost)) = self.best(context, &sort, width, height) {
                sort.costs[width][height] = cost;
            }
        }
        sort.costs[COLUMNS][ROWS].is_finite().then(|| self.sorts.push(sort))?;
        Some(self.sorts.len() - 1)
    }

    pub fn card(&self, card: usize) -> &Card {
        &self.sorts[card].card
    }

    pub fn cards(&self) -> impl Iterator<Item = &Card> {
        self.sorts.iter().map(|sort| &sort.card)
    }

    /// The room of so many columns and rows.
    fn size(&self, width: usize, height: usize) -> Size {
        let (unit, gap) = (self.packer.room(COLUMNS, ROWS), self.packer.gap);
        let span = |count: usize, unit: f32, gap: f32| count as f32 * (unit + gap) - gap;
        size(span(width, unit.width, gap.width), span(height, unit.height, gap.height))
    }

    /// The best way to set a card in a panel, with its square and its cost.
    fn best<'a>(
        &self,
        context: &Context,
        sort: &'a Sort,
        width: usize,
        height: usize,
    ) -> Option<(&'a Posture, f32, f32)> {
        let (panel, suited) =
            (self.size(width, height), suited_square(sort.card.shape, &context.style));
        let share = (width * height) as f32 / (COLUMNS * ROWS) as f32;
        let judged = sort.postures[width].iter().filter_map(|posture| {
            let (square, empty) = posture.fit(context, &sort.card, panel)?;
            let (under, over) =
                ((1.0 - square / suited).max(0.0), (square / suited - ROOMY).max(0.0));
            Some((
                posture,
                square,
                CRAMPED * under * under + share * (OVERSIZE * over * over + EMPTY * empty * empty),
            ))
        });
        judged.min_by(|a, b| a.2.total_cmp(&b.2))
    }

    fn setting(&self, context: &Context, card: usize, place: Place) -> (&Posture, f32) {
        let best = self.best(context, &self.sorts[card], place.width.into(), place.height.into());
        best.map(|(posture, square, _)| (posture, square))
            .expect("a place is given only where it has a cost")
    }

    pub fn square(&self, context: &Context, card: usize, place: Place) -> f32 {
        self.setting(context, card, place).1
    }

    /// The seated tiles of a page's cards.
    pub fn tiles(
        &self,
        context: &Context,
        cards: &[usize],
        places: &[Place],
        is_left_hand: bool,
    ) -> Vec<Tile> {
        let Packer { area, gap } = self.packer;
        let (mut tiles, mut sidebars) = (Vec::new(), 0);
        for (&card, &place) in cards.iter().zip(places) {
            let (posture, room) = (
                self.setting(context, card, place).0,
                self.size(place.width.into(), place.height.into()),
            );
            let mut tile = posture.tile(context, self.card(card), room);
            let before = self.size(place.left.into(), place.top.into());
            tile.corner =
                area.corner() + point(before.width + gap.width, before.height + gap.height);
            if let Setting::Panel(panel) = &mut tile.setting {
                panel.has_neighbour = place.left > 0;
                panel.is_text_on_right =
                    context.design.theme.panel.side.is_right(is_left_hand, sidebars);
            }
            sidebars += usize::from(posture.has_column());
            tiles.push(tile);
        }
        let mut start = 0;
        for row in places.chunk_by(|a, b| (a.top, a.height) == (b.top, b.height)) {
            level(&mut tiles[start..start + row.len()]);
            start += row.len();
        }
        tiles
    }
}

/// A mini has few pencil marks, and is the one that makes room for the others.
fn suited_square(shape: Shape, style: &Style) -> f32 {
    let share = if shape.side <= 6 { 0.85 } else { 1.0 };
    (share * deserved_square(shape, style)).max(shape.least_square(style))
}

/// Moves neighbours' figures as near to one top edge as their panels allow.
fn level(row: &mut [Tile]) {
    let span = |tile: &Tile| match tile.setting {
        Setting::Panel(panel) => (tile.trim.above, 2.0 * panel.drop),
        _ => (tile.trim.above, 0.0),
    };
    let highest = greatest(row.iter().map(|tile| span(tile).0));
    let lowest = least(row.iter().map(span).map(|(above, spare)| above + spare));
    // Room that would hold some lines for notes is kept for those.
    let has_notes = lowest - highest > 20.0 * MM
        && row.iter().all(|tile| tile.card.kind.rules.genre().is_deduced());
    let edge = if has_notes { highest } else { (highest + lowest.max(highest)) / 2.0 };
    for tile in row {
        let (above, spare) = span(tile);
        if let Setting::Panel(panel) = &mut tile.setting {
            panel.drop = (edge - above).min(spare).max(0.0);
        }
    }
}

/// Where some cards go.
#[derive(Default)]
pub struct Spreads {
    /// The cards of each page.
    pub pages: Vec<Range<usize>>,
    pub places: Vec<Place>,
}
