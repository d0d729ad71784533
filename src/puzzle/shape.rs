//! The room that a figure takes, which is known before its puzzle exists.

use super::{Symbols, Window, coordinates};
use crate::canvas::{Fonts, MM, Page, Size, Style, size};

/// The room for clues on each side of a grid, in squares.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Margins {
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
    pub left: f32,
}

impl Margins {
    pub const fn all(room: f32) -> Margins {
        Margins { top: room, right: room, bottom: room, left: room }
    }
}

/// How small the squares of a grid may be that is marked, and not written in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fineness {
    /// The room that a pencil needs, as a share of that for a digit.
    pub pencil: f32,
    /// The least square of a puzzle and of an answer, in ems of the least type.
    pub ems: [f32; 2],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    /// The squares along the longer side of the grid.
    pub side: usize,
    /// Whether a tint behind its givens could be taken for nothing else.
    pub is_plain: bool,
    pub has_clues: bool,
    /// Whether squares have cage labels to leave room for.
    pub has_labels: bool,
    /// Whether two totals share a place.
    pub has_totals: bool,
    /// Whether anything in its grid is set in type.
    pub has_type: bool,
    /// Whether its rows and columns have their numbers.
    pub is_numbered: bool,
    /// Whether it has the room under it for its missing pieces.
    pub has_pieces: bool,
    pub margins: Margins,
    /// How far its drawing reaches past the grid. An answer's does too.
    overhang: Margins,
    fineness: Option<Fineness>,
    /// The grid's width and height in squares.
    grid: Size,
    is_answer: bool,
    /// The height in squares of the row that shows its symbols.
    legend: f32,
    /// How much more room its symbols, or the gaps between its squares, need than plain digits.
    breadth: f32,
    /// The share of a square's side that can be written in, which leaves out any gap.
    writable: f32,
}

impl Shape {
    /// Room for scissors, in squares.
    pub const OVER_PIECES: f32 = 0.5;

    /// That of a grid with nothing in it but digits or symbols.
    pub fn new(columns: usize, rows: usize, symbols: &Symbols) -> Shape {
        Shape {
            side: columns.max(rows),
            is_plain: true,
            has_clues: false,
            has_labels: false,
            has_totals: false,
            margins: Margins::default(),
            has_type: true,
            is_numbered: false,
            has_pieces: false,
            overhang: Margins::default(),
            fineness: None,
            grid: size(columns as f32, rows as f32),
            is_answer: false,
            legend: symbols.legend_height(),
            breadth: symbols.breadth(),
            writable: 1.0,
        }
    }

    /// With gaps between its squares, which leave this share of each to write in.
    pub fn parted(self, writable: f32) -> Shape {
        Shape { breadth: self.breadth / writable, writable, ..self }
    }

    /// That of a grid which is marked, with clues in some margins.
    pub fn marked(columns: usize, rows: usize, fineness: Fineness, margins: Margins) -> Shape {
        let plain = Shape::new(columns, rows, &Symbols::Digits);
        Shape { is_plain: false, has_clues: true, margins, fineness: Some(fineness), ..plain }
    }

    pub fn overhanging(self, overhang: Margins) -> Shape {
        Shape { overhang, margins: overhang, ..self }
    }

    /// That of a grid which is all lines, and so need not grow with large print as type does.
    pub fn without_type(self) -> Shape {
        Shape { has_type: false, ..self }
    }

    /// The shape of its answer.
    pub fn solved(self) -> Shape {
        Shape {
            has_labels: false,
            has_totals: false,
            margins: self.overhang,
            is_answer: true,
            ..self.without_legend()
        }
    }

    pub fn without_legend(self) -> Shape {
        Shape { legend: 0.0, ..self }
    }

    /// Its width and height in squares.
    fn extent(self) -> Size {
        let Margins { top, right, bottom, left } = self.margins;
        size(
            left + self.grid.width + right,
            top + self.grid.height + bottom + self.legend + self.pieces().height,
        )
    }

    /// The room for its pieces in squares, with the space over them. Any of its squares may be missing.
    pub fn pieces(self) -> Size {
        if self.has_pieces {
            size(self.grid.width, self.grid.height + Shape::OVER_PIECES)
        } else {
            Size::default()
        }
    }

    /// The width and height that its numbers take.
    pub fn numbers(self, style: &Style) -> Size {
        if self.is_numbered {
            coordinates::room(style, self.grid.height as usize)
        } else {
            Size::default()
        }
    }

    /// The part of that width which is on its left.
    pub fn indent(self, style: &Style) -> f32 {
        coordinates::lead(self.numbers(style), self.margins).x
    }

    /// A figure that is drawn in this shape, with any numbers.
    pub fn numbered(self, art: Page, fonts: &Fonts, style: &Style, square: f32) -> Page {
        let window = Window {
            top: 0,
            left: 0,
            bottom: self.grid.height as usize,
            right: self.grid.width as usize,
        };
        if self.is_numbered {
            coordinates::round(art, (window, self.margins), fonts, style, square)
        } else {
            art
        }
    }

    pub fn size(self, style: &Style, square: f32) -> Size {
        let (extent, rim, numbers) =
            (self.extent(), style.weights(square).rim, self.numbers(style));
        size(
            extent.width * square + rim + numbers.width,
            extent.height * square + rim + numbers.height,
        )
    }

    /// The largest square at which it fits in some room.
    pub fn square_in(self, style: &Style, room: Size) -> f32 {
        let numbers = self.numbers(style);
        square_for(
            self.extent(),
            style,
            size(room.width - numbers.width, room.height - numbers.height),
        )
    }

    /// The smallest square that holds its type, though it may be too small to write in.
    pub fn legible_square(self, style: &Style) -> f32 {
        if let Some(Fineness { ems, .. }) = self.fineness {
            let em = if self.has_type { style.least_type } else { style.least_type.min(10.0) };
            return ems[usize::from(self.is_answer)] * em;
        }
        let share = match (self.has_labels || self.has_totals, self.margins == Margins::default()) {
            (true, _) => 0.36,
            (false, true) => 0.7,
            (false, false) => 0.5,
        };
        self.breadth * style.least_type / share
    }

    /// The smallest square that a book may have.
    pub fn least_square(self, style: &Style) -> f32 {
        if self.is_answer {
            return self.legible_square(style);
        }
        let pencil = if self.has_labels { 8.5 * MM } else { 5.5 * MM / self.writable };
        let written = pencil.max(self.breadth * style.least_given / 0.72);
        (self.pencil() * written).max(self.legible_square(style))
    }

    /// Whether its squares have a size of their own, and not that of a digit's.
    pub fn is_marked(self) -> bool {
        self.fineness.is_some()
    }

    /// The room that a pencil needs, as a share of that for a digit.
    pub fn pencil(self) -> f32 {
        self.fineness.map_or(1.0, |fineness| fineness.pencil)
    }

    /// The smallest square that is chosen where the spec does not say how many go on a page.
    pub fn comfortable_square(self, style: &Style) -> f32 {
        let (least, share) = (self.least_square(style), style.grid.squares / 100.0);
        match (self.is_answer, self.has_labels) {
            (true, _) if !self.has_type => least.max(48.0 * MM / self.side as f32).max(1.6 * MM),
            (true, _) => {
                let fine = self.fineness.map_or(1.0, |fineness| (0.7 * fineness.ems[1]).min(1.0));
                least.max(fine * (85.0 * MM / self.side as f32).min(4.8 * MM))
            }
            // Small hands must cut them out.
            (false, _) if self.has_pieces => (1.1 * least).max(15.0 * MM),
            (false, true) => (1.1 * least).max(11.0 * MM * share),
            (false, false) => {
                let roomy =
                    (10.0 * MM * self.pencil() / self.writable).max(60.0 * MM / self.side as f32);
                (1.1 * least).max(roomy * share.max(1.0))
            }
        }
    }

    /// The side of the grid of digits whose answer takes as much room as its own.
    pub fn side_in_digits(self) -> usize {
        match self.fineness {
            None => self.side,
            Some(_) if !self.has_type => self.side.div_ceil(10) * 3,
            Some(fineness) => (0.7 * fineness.ems[1] * self.side as f32).round() as usize,
        }
    }

    /// Beyond this a larger square is no easier to use, and its digits look absurd.
    pub fn greatest_square(self, style: &Style) -> f32 {
        if self.is_answer { (2.0 * self.least_square(style)).max(14.0 * MM) } else { 36.0 * MM }
    }
}

/// The largest square at which so many of them, across and down, fit in some room.
pub fn square_for(extent: Size, style: &Style, room: Size) -> f32 {
    let within =
        |rim: f32| ((room.width - rim) / extent.width).min((room.height - rim) / extent.height);
    within(style.weights(within(0.0).max(0.0)).rim).max(0.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clues_on_all_four_sides_take_room_that_an_answer_gives_back() {
        let plain = Shape::new(6, 6, &Symbols::Digits);
        let margins = Margins { top: 1.0, right: 0.5, bottom: 0.25, left: 2.0 };
        let ringed = Shape { margins, ..plain };
        assert_eq!((ringed.extent(), ringed.solved().extent()), (size(8.5, 7.25), size(6.0, 6.0)));
    }
}
