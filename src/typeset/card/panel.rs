//! A card in a panel of a magazine: a title across the top, and its text under its grid or beside it.

use super::Card;
use super::tile::{Setting, Tile, Trim};
use crate::canvas::{Align, Block, Page, Point, Rect, Size, point, size};
use crate::puzzle::Graded;
use crate::typeset::context::Context;

/// The widths that are tried for text beside a grid, and the most that it spreads to, in ems.
const COLUMNS: [f32; 3] = [10.5, 14.0, 19.0];
const WIDEST_COLUMN: f32 = 26.0;

/// One way to set a card's text in panels of some width. It holds for any height.
#[derive(Clone, Copy)]
pub struct Posture {
    trim: Trim,
    /// Of the text beside the grid.
    column: Option<Size>,
}

#[derive(Clone, Copy)]
pub struct Panel {
    pub size: Size,
    /// The least width of the text beside its grid.
    column: Option<f32>,
    pub is_text_on_right: bool,
    pub has_neighbour: bool,
    /// From its title, or its rule, down to its figure.
    pub drop: f32,
}

/// Between a figure and the text beside it.
fn gap(context: &Context) -> f32 {
    1.2 * context.note_type().size
}

impl Card {
    /// The sizes of the columns that its text can be set in. They are the same in any panel.
    pub fn columns(&self, context: &Context) -> Vec<Size> {
        let widths = COLUMNS.into_iter().map(|ems| ems * context.note_type().size);
        let column = |width: f32| {
            let [top, foot] = self.column(context, None, width)?;
            Some(size(width, top.height + foot.height))
        };
        widths.filter_map(column).collect()
    }

    /// Those for a panel of some width, given its [`columns`](Card::columns).
    pub fn postures(&self, context: &Context, width: f32, columns: &[Size]) -> Vec<Posture> {
        let width = context.inside_frame(size(width, 0.0)).size().width;
        let Some((caption, height)) = self.fit_caption(context, width, true) else {
            return Vec::new();
        };
        let above = self.credits.set(context, None, width).height + height;
        let stacked = self.round_grid(context, None, width).map(|[over, under]| {
            let trim = Trim { above: above + over.height, below: under.height, caption };
            Posture { trim, column: None }
        });
        let beside =
            |&column| Posture { trim: Trim { above, below: 0.0, caption }, column: Some(column) };
        stacked.into_iter().chain(columns.iter().map(beside)).collect()
    }

    /// What stands over its grid and under it, with the spaces between.
    fn round_grid(
        &self,
        context: &Context,
        graded: Option<&Graded>,
        width: f32,
    ) -> Option<[Block; 2]> {
        let (rule, foot) = match self.beside_examples(context, graded, width) {
            Some(both) => (both, Block::default()),
            None => (
                self.over_examples(context, graded, width)?,
                self.under_list(context, graded, "", width, Align::Right)?,
            ),
        };
        let (list, space) =
            (self.list(context, graded, width)?, Block::empty(0.6 * context.note_type().size));
        Some(match context.design.theme.panel.rule_first {
            true => [Block::stack([rule, space]), Block::stack([list, foot])],
            false => [Block::default(), Block::stack([list, space, rule, foot])],
        })
    }

    /// The text at the top of its column, and that at the foot.
    fn column(&self, context: &Context, graded: Option<&Graded>, width: f32) -> Option<[Block; 2]> {
        let top = [self.over_examples(context, graded, width)?, self.list(context, graded, width)?];
        Some([
            Block::stack(top),
            self.under_list(context, graded, "", width, context.panel_align())?,
        ])
    }
}

impl Posture {
    pub fn has_column(&self) -> bool {
        self.column.is_some()
    }

    /// What a panel has for its figure.
    fn room(&self, context: &Context, panel: Size) -> Size {
        let inside = context.inside_frame(panel).size();
        let beside = self.column.map_or(0.0, |column| column.width + gap(context));
        size(inside.width - beside, inside.height - self.trim.above - self.trim.below)
    }

    /// The card's square in a panel, and the share of the panel that stays empty. `None` if the
    /// square is less than a book may have.
    pub fn fit(&self, context: &Context, card: &Card, panel: Size) -> Option<(f32, f32)> {
        let (room, column) = (self.room(context, panel), self.column.unwrap_or_default());
        let square = card.square_in(context, room);
        (square >= card.shape.least_square(&context.style) && column.height <= room.height)
            .then_some(())?;
        let figure = card.shape.size(&context.style, square);
        let mut empty = room.width * room.height - figure.width * figure.height;
        if self.column.is_some() {
            // Lines for notes are half as good as a puzzle, and of no use to one that is solved by looking.
            let worth = if card.kind.rules.genre().is_deduced() { 0.45 } else { 0.0 };
            let more = (room.width - figure.width)
                .min(WIDEST_COLUMN * context.note_type().size - column.width);
            let notes = (column.width + more) * room.height - column.width * column.height;
            empty += (1.0 - worth) * notes - more * room.height;
        }
        Some((square, empty / (panel.width * panel.height)))
    }

    pub fn tile(&self, context: &Context, card: &Card, size: Size) -> Tile {
        let room = self.room(context, size);
        let width = context.inside_frame(size).size().width;
        let tile = card.at(context, card.square_in(context, room), width, self.trim);
        let column = self.column.map(|column| column.width);
        let drop = (room.height - tile.figure.height) / 2.0;
        let panel = Panel { size, column, is_text_on_right: false, has_neighbour: false, drop };
        Tile { setting: Setting::Panel(panel), ..tile }
    }
}

impl Panel {
    /// `head` is the tile's title, and `figure` its puzzle.
    pub(super) fn draw(
        &self,
        context: &Context,
        tile: &Tile,
        graded: &Graded,
        head: Block,
        figure: Page,
    ) -> Page {
        let (Tile { card, trim, width, .. }, inside) = (tile, context.inside_frame(self.size));
        let (mut page, mut room) = (context.frame(self.size, self.has_neighbour), inside);
        room.top += trim.above;
        let notes;
        match self.column {
            None => {
                let [over, under] =
                    card.round_grid(context, Some(graded), *width).unwrap_or_default();
                page.place(Block::stack([head, over]).art, inside.corner());
                page.place(under.art, point(inside.left, inside.bottom - under.height));
                notes = Rect {
                    top: room.top + self.drop + tile.figure.height,
                    bottom: inside.bottom - under.height - 1.0,
                    ..inside
                };
            }
            Some(least) => {
                page.place(head.art, inside.corner());
                let most = (width - tile.figure.width - gap(context))
                    .min(WIDEST_COLUMN * context.note_type().size);
                let set = |width: f32| Some((width, card.column(context, Some(graded), width)?));
                let fits = |(_, [top, foot]): &(f32, [Block; 2])| {
                    top.height + foot.height <= room.size().height
                };
                let (span, [mut top, foot]) =
                    set(most).filter(fits).or_else(|| set(least)).unwrap_or_default();
                let rule = card
                    .list
                    .as_ref()
                    .and_then(|_| card.over_examples(context, Some(graded), span));
                if let Some(rule) = rule {
                    let left = size(span, room.size().height - rule.height - foot.height);
                    top = card
                        .tall_list(context, graded, left)
                        .map_or(top, |list| Block::stack([rule, list]));
                }
                let mut column = room;
                if self.is_text_on_right {
                    (column.left, room.right) =
                        (room.right - span, room.right - span - gap(context));
                } else {
                    (column.right, room.left) = (room.left + span, room.left + span + gap(context));
                }
                page.place(top.art, column.corner());
                page.place(foot.art, point(column.left, column.bottom - foot.height));
                notes = Rect {
                    top: column.top + top.height,
                    bottom: column.bottom - foot.height,
                    ..column
                };
            }
        }
        if card.kind.rules.genre().is_deduced() {
            page.place(context.ruling(notes), Point::default());
        }
        let corner = point(room.centre().x - tile.figure.width / 2.0, room.top + self.drop);
        page.place(context.plate(Rect::new(corner, tile.figure)), Point::default());
        page.place(figure, corner);
        page
    }
}
