//! A puzzle as art, in the cover's colours. One of the book's is never shown with any of its answer.

use std::collections::BTreeSet;

use super::job::CoverJob;
use super::palette::{Rgb, WHITE, legible, mix, paint, scramble};
use crate::canvas::{Face, Item, Page, Paint, Point, Rect, Size, Style, point, size};
use crate::genres::Kind;
use crate::puzzle::{Example, Figure, Graded, Square, View};
use crate::typeset::book::matter::display::Emblem;
use crate::typeset::book::matter::emblems::gives_away;

#[derive(Clone, Copy)]
pub struct Inks {
    pub paper: Rgb,
    pub line: Rgb,
    /// Of the digits that a solver has written.
    pub pen: Rgb,
    /// Behind cages. The first is also behind givens, and tints houses and thermometers.
    pub tints: [Rgb; 4],
}

impl Inks {
    /// Black on white, with pale tints of some hues.
    pub fn on_white(hues: [Rgb; 4], pen: Rgb) -> Inks {
        let tints = hues.map(|hue| mix(WHITE, hue, 36));
        Inks { paper: WHITE, line: [0; 3], pen: legible(pen, [200; 3]), tints }
    }
}

impl CoverJob<'_> {
    /// The cover's grid is art, so large print's sizes do not bind it; a print shop's lines do.
    fn art_style(&self) -> Style {
        let (least_line, style) = (self.context.shop().cover.least_line, self.context.style);
        Style { large_print: false, least_type: 7.0, least_given: 7.0, least_line, ..style }
    }

    /// The least width at which a puzzle's type can be read.
    pub fn least_grid(&self, puzzle: usize) -> f32 {
        let (shape, style) = (self.context.outline.kinds[puzzle].shape(), self.art_style());
        let Size { width, height } = shape.size(&style, shape.legible_square(&style));
        width.max(height) + 0.5
    }

    /// `None` if the room is too small. While the book has no puzzles yet it is blank.
    pub fn grid(&self, puzzle: usize, room: Size, inks: Inks) -> Option<Emblem> {
        let (shape, style) = (self.context.outline.kinds[puzzle].shape(), self.art_style());
        let square = shape.square_in(&style, room);
        let draw = |graded: &Graded| {
            let begun = self.stand_in(puzzle, graded).map(begun);
            let (puzzle, view) = match &begun {
                Some(other) => (&other.puzzle, View::Example(&other.solution)),
                None => (&graded.puzzle, View::Puzzle),
            };
            let figure = Figure::new(puzzle, view).tinted(true);
            let is_plain = figure.shape().is_plain;
            let givens =
                Vec::from_iter(puzzle.givens().filled().map(|it| it.0).filter(|_| is_plain));
            let figure = figure.shaded(&givens, Paint::Rgb(inks.tints[0]));
            let mut page = figure.draw(&self.context.fonts, &style, square);
            for item in page.items.iter_mut().filter(|_| begun.is_some()) {
                if let Item::Text(digit) = item
                    && digit.style.face == Face::Digits
                    && digit.style.size > 0.4 * square
                {
                    digit.style.paint = Paint::Rgb(inks.pen);
                }
            }
            recolour(&mut page, inks, graded.puzzle.variant().genre().can_tint_cages());
            page
        };
        (square >= shape.legible_square(&style)).then(|| Emblem {
            art: self
                .context
                .entries
                .get(puzzle)
                .map_or_else(Page::default, |entry| draw(&entry.graded)),
            size: shape.size(&style, square),
        })
    }

    /// The front's puzzle round a point, on a mount with a border, in the first room that will do.
    pub fn mounted(
        &self,
        (centre, rooms): (Point, [Size; 2]),
        border: f32,
        inks: Inks,
        mount: impl Fn(Rect) -> Page,
    ) -> Page {
        let rooms = rooms.map(|room| size(room.width - 2.0 * border, room.height - 2.0 * border));
        let grid = rooms.into_iter().find_map(|room| self.grid(self.matter.puzzles[0], room, inks));
        let Some(grid) = grid else { return Page::default() };
        let corner = centre - point(grid.size.width, grid.size.height) * 0.5;
        let mut page = mount(Rect::new(corner, grid.size).grown(border));
        page.place(grid.art, corner);
        page
    }

    /// A puzzle from outside the book to show part solved, in place of one that would look bare.
    fn stand_in(&self, puzzle: usize, own: &Graded) -> Option<Example> {
        let is_bare = 5 * own.puzzle.givens().filled().count() < own.solution.grid.filled().count();
        // The back has a true sample, and so has a front whose puzzle the spec names.
        let is_sample = puzzle != self.matter.puzzles[0] || self.design.puzzle.is_some();
        let is_shaped = own.puzzle.list().is_none()
            && own.puzzle.genre().has_shapes()
            && own.puzzle.subject().is_some();
        if !is_bare || is_sample || is_shaped || own.puzzle.symbols.have_legend() {
            return None;
        }
        let kind = self.context.outline.kinds[puzzle];
        kind.specimen(own.puzzle.adds_only()).filter(|other| {
            Kind::of(&other.puzzle) == kind && !gives_away(other, &self.context.entries)
        })
    }
}

/// As a solver has left it, who has worked from the top left and is not half done.
fn begun(mut example: Example) -> Example {
    let (puzzle, shown) = (&example.puzzle, &mut example.solution.grid);
    let width = puzzle.shape(&puzzle.symbols).side;
    for square in (0..shown.0.len() as u16).map(Square) {
        let (row, column) = puzzle.position(square);
        if scramble(row as u32, column as u32) as usize % width + (row + column) * 5 / 6 >= width {
            shown[square] = puzzle.givens()[square];
        }
    }
    example
}

fn recolour(page: &mut Page, inks: Inks, has_patches: bool) {
    let patches = page.items.iter().filter_map(|item| match item {
        Item::Fill(_, Paint::Grey(tint @ 1..50)) if has_patches => Some(*tint),
        _ => None,
    });
    let patches: BTreeSet<u8> = patches.collect();
    for painted in page.items.iter_mut().filter_map(Item::paint_mut) {
        let Paint::Grey(tint) = *painted else { continue };
        *painted = paint(match patches.iter().position(|&patch| patch == tint) {
            Some(place) => inks.tints[place % 4],
            None if (1..35).contains(&tint) => {
                mix(inks.tints[0], inks.line, u32::from(tint.saturating_sub(15)))
            }
            None => mix(inks.paper, inks.line, tint.into()),
        });
    }
}
