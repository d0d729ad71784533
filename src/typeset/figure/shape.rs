//! The room that a figure takes, which is known before its puzzle exists.

use super::fleet;
use crate::canvas::{MM, Size, Style, size};
use crate::design::Run;
use crate::puzzle::{Board, ClueKind, Clues, FLEET, Puzzle, Variant};

/// Puzzles that take the same room and follow the same rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Kind {
    pub variant: Variant,
    pub size: u8,
}

impl Kind {
    pub fn of(puzzle: &Puzzle) -> Kind {
        Kind { variant: puzzle.variant, size: puzzle.board.size() }
    }

    pub fn of_run(run: &Run) -> Kind {
        Kind { variant: run.variant, size: run.size }
    }

    pub fn shape(self) -> Shape {
        let side = Board::standard(self.variant.layout(), self.size).side();
        let clues = self.variant.clue_kind();
        Shape {
            side,
            has_clues: clues != ClueKind::None,
            has_labels: matches!(clues, ClueKind::SumCages | ClueKind::SignCages),
            fleet_rows: if clues == ClueKind::Fleet { fleet::rows(&FLEET, side).len() } else { 0 },
            is_answer: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// The squares along each side of the grid.
    pub side: usize,
    pub has_clues: bool,
    /// Whether squares have cage labels to leave room for.
    pub has_labels: bool,
    /// The rows of ships listed under the grid.
    fleet_rows: usize,
    is_answer: bool,
}

impl Shape {
    pub fn of(puzzle: &Puzzle) -> Shape {
        let side = puzzle.board.side();
        let ships = puzzle.clues.fleet.iter().flat_map(|fleet| &fleet.ships);
        let mut lengths: Vec<usize> = ships.map(|ship| ship.length).collect();
        lengths.sort_by(|a, b| b.cmp(a));
        Shape {
            side,
            has_clues: puzzle.clues != Clues::default(),
            has_labels: !puzzle.clues.cages.is_empty(),
            fleet_rows: fleet::rows(&lengths, side).len(),
            is_answer: false,
        }
    }

    /// The shape of its answer.
    pub fn solved(self) -> Shape {
        Shape { has_labels: false, fleet_rows: 0, is_answer: true, ..self }
    }

    /// Its width and height in squares.
    fn extent(self) -> Size {
        let beyond = fleet::extent(self.fleet_rows);
        size(self.side as f32 + beyond.width, self.side as f32 + beyond.height)
    }

    pub fn size(self, style: &Style, square: f32) -> Size {
        let (extent, rim) = (self.extent(), style.weights(square).thick);
        size(extent.width * square + rim, extent.height * square + rim)
    }

    /// The largest square at which it fits in some room.
    pub fn square_in(self, style: &Style, room: Size) -> f32 {
        let extent = self.extent();
        let within =
            |rim: f32| ((room.width - rim) / extent.width).min((room.height - rim) / extent.height);
        within(style.weights(within(0.0).max(0.0)).thick).max(0.0)
    }

    /// The smallest square that holds its type, though it may be too small to write in.
    pub fn legible_square(self, style: &Style) -> f32 {
        let share = match (self.has_labels, self.fleet_rows) {
            (true, _) => 0.36,
            (false, 0) => 0.7,
            (false, _) => 0.5,
        };
        style.least_type / share
    }

    /// The smallest square that a book may have.
    pub fn least_square(self, style: &Style) -> f32 {
        if self.is_answer {
            return self.legible_square(style);
        }
        let pencil = if self.has_labels { 8.5 * MM } else { 5.5 * MM };
        pencil.max(self.legible_square(style)).max(style.least_given / 0.72)
    }

    /// The smallest square that is chosen where the spec does not say how many go on a page.
    pub fn comfortable_square(self, style: &Style) -> f32 {
        let least = self.least_square(style);
        match (self.is_answer, self.has_labels) {
            (true, _) => least.max((85.0 * MM / self.side as f32).min(4.8 * MM)),
            (false, true) => (1.1 * least).max(11.0 * MM),
            (false, false) => (1.1 * least).max(10.0 * MM).max(60.0 * MM / self.side as f32),
        }
    }

    /// Beyond this a larger square is no easier to use, and its digits look absurd.
    pub fn greatest_square(self, style: &Style) -> f32 {
        if self.is_answer { (2.0 * self.least_square(style)).max(14.0 * MM) } else { 36.0 * MM }
    }
}
