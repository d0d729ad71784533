//! An area cut into equal places, any of which holds any of some cards.

use super::{Packer, are_legal, bounds, ease};
use crate::canvas::{MM, Size, Style, greatest, size};
use crate::genres::Kind;
use crate::limits;
use crate::puzzle::Shape;
use crate::typeset::card::Card;
use crate::typeset::card::sidebar::Sidebar;
use crate::typeset::card::tile::{Setting, Tile, Trim};
use crate::typeset::context::Context;

#[derive(Clone)]
pub struct Tiling {
    pub packer: Packer,
    /// How many places a page has. The last row may be short.
    pub count: usize,
    pub columns: usize,
    pub rows: usize,
    /// One for each of the cards.
    pub tiles: Vec<Tile>,
}

impl Packer {
    /// The room for each card, in so many columns and rows.
    pub fn room(self, columns: usize, rows: usize) -> Size {
        let (Size { width, height }, gap) = (self.area.size(), self.gap);
        let share = |length: f32, gap: f32, parts: usize| (length + gap) / parts as f32 - gap;
        size(share(width, gap.width, columns), share(height, gap.height, rows))
    }

    /// The rows and columns that make so many grids largest, however small that is.
    pub fn tiling(self, context: &Context, cards: &[Card], count: usize) -> Option<Tiling> {
        let candidate = |columns: usize| {
            let (rows, style) = (count.div_ceil(columns), &context.style);
            let has_no_spare_column = count.div_ceil(rows) == columns;
            let room = Some(self.room(columns, rows)).filter(|_| has_no_spare_column)?;
            let tiles: Vec<Tile> =
                cards.iter().map(|it| it.fit_best(context, room)).collect::<Option<_>>()?;
            let is_legal = are_legal(&tiles, style);
            let ease = ease(&tiles, style, Shape::least_square);
            // A short last row is worth a little size to avoid.
            let looks = if columns * rows == count || !is_legal { 1.0 } else { 0.97 };
            Some(((is_legal, looks * ease), Tiling { packer: self, count, columns, rows, tiles }))
        };
        let candidates =
            (1..=count).take_while(|_| count <= limits::PER_PAGE).filter_map(candidate);
        candidates.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|best| best.1)
    }
}

impl Tiling {
    pub fn is_legal(&self, style: &Style) -> bool {
        are_legal(&self.tiles, style)
    }

    /// Whether its squares are comfortable, though its last row may be short.
    pub fn is_roomy(&self, style: &Style) -> bool {
        ease(&self.tiles, style, Shape::comfortable_square) >= 1.0
    }

    pub fn is_comfortable(&self, style: &Style) -> bool {
        self.columns * self.rows == self.count && self.is_roomy(style)
    }

    /// The tile that has the least to spare.
    pub fn tightest(&self, style: &Style) -> &Tile {
        let ease = |tile: &Tile| tile.square / tile.card.shape.least_square(style);
        self.tiles.iter().min_by(|a, b| ease(a).total_cmp(&ease(b))).expect("it has a card")
    }

    pub fn tile(&self, kind: Kind) -> &Tile {
        self.tiles.iter().find(|tile| tile.card.kind == kind).expect("every kind was planned for")
    }

    /// The size of a place that holds any of the tiles.
    pub fn place(&self) -> Size {
        bounds(self.tiles.iter().map(Tile::size))
    }

    /// Seats the tiles of a page. Rows that they do not reach stay empty.
    pub fn seat(&self, tiles: &mut [Tile]) {
        let row = |row: &[Tile]| vec![self.place(); row.len()];
        let mut rows = Vec::from_iter(tiles.chunks(self.columns).map(row));
        rows.resize(self.rows, vec![self.place()]);
        self.packer.seat(&rows, tiles);
    }

    /// Its one column of places in another area, with each card's text beside its grid. `None` unless
    /// all have room for their words, and no square is the smaller for it.
    pub fn with_sidebars(&self, context: &Context, mut packer: Packer) -> Option<Tiling> {
        /// Between one grid and the next.
        const SPACE: f32 = 10.0 * MM;
        let (area, rows, em) = (packer.area.size(), self.rows as f32, context.note_type().size);
        let gap = (0.035 * area.width).max(1.4 * em);
        let code = greatest(self.tiles.iter().filter_map(|tile| Some(tile.card.code?.side)));
        let height = (area.height - SPACE * (rows - 0.7)) / rows;
        let room = size(area.width - gap - code.max(10.5 * em), height);
        let figure = |Tile { card, square: otherwise, .. }: &Tile| {
            let square = card.square_in(context, room);
            (square >= *otherwise).then(|| card.shape.size(&context.style, square))
        };
        let grid = bounds(self.tiles.iter().map(figure).collect::<Option<Vec<_>>>()?);
        let column = (area.width - gap - grid.width).min(code.max(22.0 * em));
        packer.gap.height = ((area.height - rows * grid.height) / (rows - 0.7)).min(2.5 * SPACE);
        let framings =
            context.design.theme.panel.sidebars.then_some(true).into_iter().chain([false]);
        let sidebar = framings
            .map(|is_framed| Sidebar { width: column, is_framed, is_on_right: false })
            .find(|it| self.tiles.iter().all(|tile| it.holds(context, &tile.card, grid.height)))?;
        let beside = |Tile { card, .. }: &Tile| {
            let mut tile =
                card.at(context, card.square_in(context, grid), grid.width, Trim::default());
            tile.trim.below = grid.height - tile.figure.height;
            Tile { aside: gap + column, setting: Setting::Sidebar(sidebar), ..tile }
        };
        Some(Tiling { packer, tiles: self.tiles.iter().map(beside).collect(), ..*self })
    }
}
