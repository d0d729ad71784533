//! A puzzle as art, in the cover's colours. One of the book's is never shown with any of its answer.

use super::job::CoverJob;
use super::palette::{Rgb, WHITE, legible, mix, paint, scramble};
use crate::canvas::{Face, Item, Page, Paint, Size, Style};
use crate::genres::Kind;
use crate::puzzle::{Example, Figure, Graded, OFF_BOARD, Puzzle, Shape, Solution, Square, View};
use crate::sorting::ascending;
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

    /// `None` if the room is too small. While the book has no puzzles yet it is blank. Unless it is
    /// a true sample, one that would look bare has a stand-in.
    pub fn grid(&self, puzzle: usize, room: Size, inks: Inks, is_sample: bool) -> Option<Emblem> {
        self.fitted(self.context.outline.kinds[puzzle].shape(), room, |square| {
            let Some(entry) = self.context.entries.get(puzzle) else { return Page::default() };
            match (!is_sample).then(|| self.stand_in(puzzle, &entry.graded)).flatten().map(begun) {
                Some(other) => self.drawn(&other.puzzle, Some(&other.solution), square, inks),
                None => self.drawn(&entry.graded.puzzle, None, square, inks),
            }
        })
    }

    /// The small example of a puzzle's rule, for a room that cannot hold the puzzle.
    pub fn miniature(&self, puzzle: usize, room: Size, inks: Inks) -> Option<Emblem> {
        let outline = &self.context.outline;
        let example =
            outline.kinds[puzzle].examples(outline.only_sign(&outline.puzzles())).pop()?;
        let is_secret = gives_away(&example, &self.context.entries);
        let Example { puzzle, solution, .. } = begun(example);
        let solution = Some(&solution).filter(|_| !is_secret);
        let shape = Figure::new(&puzzle, solution.map_or(View::Puzzle, View::Example)).shape();
        self.fitted(shape, room, |square| self.drawn(&puzzle, solution, square, inks))
    }

    /// A figure that is drawn with the largest squares that a room holds, if they are legible.
    fn fitted(&self, shape: Shape, room: Size, draw: impl Fn(f32) -> Page) -> Option<Emblem> {
        let style = self.art_style();
        let square = shape.square_in(&style, room);
        (square >= shape.legible_square(&style))
            .then(|| Emblem { art: draw(square), size: shape.size(&style, square) })
    }

    fn drawn(&self, puzzle: &Puzzle, begun: Option<&Solution>, square: f32, inks: Inks) -> Page {
        let figure = Figure::new(puzzle, begun.map_or(View::Puzzle, View::Example)).tinted(true);
        let is_plain = figure.shape().is_plain;
        let givens = Vec::from_iter(puzzle.givens().filled().map(|it| it.0).filter(|_| is_plain));
        let figure = figure.shaded(&givens, Paint::Rgb(inks.tints[0]));
        let mut page = figure.draw(&self.context.fonts, &self.art_style(), square);
        let has_written = begun.is_some() && puzzle.genre().marking().is_none();
        for item in page.items.iter_mut().filter(|_| has_written) {
            if let Item::Text(digit) = item
                && digit.style.face == Face::Digits
                && digit.style.size > 0.4 * square
            {
                digit.style.paint = Paint::Rgb(inks.pen);
            }
        }
        recolour(&mut page, inks, puzzle.genre().can_tint_cages());
        page
    }

    /// A puzzle from outside the book to show part solved, in place of one that would look bare.
    fn stand_in(&self, puzzle: usize, own: &Graded) -> Option<Example> {
        // Without its marks, one that takes no digits does not show what it is.
        let is_bare = own.puzzle.genre().marking().is_some()
            || 5 * own.puzzle.givens().filled().count() < own.solution.grid.filled().count();
        if !is_bare || own.puzzle.symbols.have_legend() {
            return None;
        }
        let kind = self.context.outline.kinds[puzzle];
        kind.specimen(own.puzzle.only_sign()).filter(|other| {
            (Kind::of(&other.puzzle), outline(&other.puzzle)) == (kind, outline(&own.puzzle))
                && !gives_away(other, &self.context.entries)
        })
    }
}

/// Which places are off the board of a puzzle that can have the shape of a picture.
fn outline(puzzle: &Puzzle) -> Vec<bool> {
    let rows = if puzzle.genre().has_shapes() { puzzle.given_rows() } else { Vec::new() };
    rows.concat().chars().map(|sign| sign == OFF_BOARD).collect()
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
    let patches = ascending(patches);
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
