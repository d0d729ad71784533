//! A day's answers on pages of their own, where large print stays large.

use super::GAP;
use crate::canvas::{Align, Page, Size, Type, point};
use crate::puzzle::{Figure, Graded, View};
use crate::typeset::card::Card;
use crate::typeset::context::Context;
use crate::typeset::tiling::{Tile, Tiling, Trim, spread};

pub(super) struct Key {
    /// With a tile for each of the day's puzzles.
    tiling: Tiling<()>,
    captions: Vec<String>,
    area: Size,
}

impl Key {
    /// `None` if an answer is larger than the page.
    pub(super) fn new(context: &Context, cards: &[Card], area: Size) -> Option<Key> {
        let (fonts, style) = (&context.fonts, &context.style);
        let captions: Vec<String> =
            cards.iter().map(|card| format!("{} {}", card.last_number, card.name)).collect();
        let fit = |room: Size| {
            let trim = |width: f32| {
                let lines = captions
                    .iter()
                    .map(|it| fonts.paragraph(it, Type::bold(style.small), width, Align::Left));
                Some(Trim {
                    above: lines.fold(0.0, |most, it| it.height.max(most)) + 2.0,
                    below: 0.0,
                    form: (),
                })
            };
            cards
                .iter()
                .map(|card| Tile::fit(style, card.kind.shape().solved(), room, trim))
                .collect()
        };
        let mut tilings = (1..=cards.len())
            .filter_map(|pages| Tiling::best(style, cards.len().div_ceil(pages), area, GAP, fit));
        Some(Key { tiling: tilings.find(|tiling| tiling.is_legal(style))?, captions, area })
    }

    pub(super) fn pages(&self) -> usize {
        self.captions.len().div_ceil(self.tiling.count)
    }

    /// One of its pages.
    pub(super) fn draw(&self, context: &Context, puzzles: &[Graded], index: usize) -> Page {
        let (Key { tiling, captions, area }, mut page) = (self, Page::default());
        let (fonts, style) = (&context.fonts, &context.style);
        let (start, step) = spread(tiling.rows, tiling.place().height, GAP.height, area.height);
        let shown = index * tiling.count..puzzles.len().min((index + 1) * tiling.count);
        for (i, puzzle) in shown.clone().enumerate() {
            let (tile, graded, row) = (&tiling.tiles[puzzle], &puzzles[puzzle], i / tiling.columns);
            let in_row = tiling.columns.min(shown.len() - row * tiling.columns);
            let corner = point(
                tiling.left(tile, i % tiling.columns, in_row, area.width),
                start + row as f32 * step,
            );
            let caption = fonts.paragraph(
                &captions[puzzle],
                Type::bold(style.small),
                tile.width,
                Align::Left,
            );
            page.place(caption.art, corner + point(0.0, tile.trim.above - caption.height - 2.0));
            let figure = Figure::new(&graded.puzzle, View::Answer(&graded.solution));
            let inset = point((tile.width - tile.figure.width) / 2.0, tile.trim.above);
            page.place(figure.draw(fonts, style, tile.square), corner + inset);
        }
        page
    }
}
