//! Naming squares, houses and clues as a reader finds them on the page.

use super::words::Phraser;
use crate::design::Wording;
use crate::puzzle::{House, HouseKind, Place, Square, symbol};
use crate::rules::Window;
use crate::typeset::naming::{listed, square_at};

/// A list whose last two items are joined by the wording with this key.
pub fn joined(words: &Wording, items: impl IntoIterator<Item = String>, key: &str) -> String {
    listed(words, items, "hints.list", key)
}

/// The last part of the keys for a kind of house.
pub fn noun(kind: HouseKind) -> &'static str {
    match kind {
        HouseKind::Row => "row",
        HouseKind::Column => "column",
        HouseKind::Box => "box",
        HouseKind::Region => "region",
        HouseKind::Line(name) | HouseKind::Area(name) => name,
    }
}

impl Phraser<'_> {
    pub(super) fn square(&self, square: Square) -> String {
        square_at(self.words, self.board.position(square))
    }

    pub(super) fn all(&self, items: impl IntoIterator<Item = String>) -> String {
        joined(self.words, items, "hints.move.and")
    }

    pub(super) fn squares(&self, squares: &[Square]) -> String {
        self.all(squares.iter().map(|&square| self.square(square)))
    }

    /// Places of one kind.
    pub(super) fn places(&self, places: &[Place]) -> String {
        let squares: Vec<Square> = places.iter().flat_map(Place::squares).copied().collect();
        let clues = |noun: &str| {
            let key = format!("hints.place.{noun}{}", if places.len() > 1 { "s" } else { "" });
            self.words.fill(&key, &[("squares", &self.squares(&squares))])
        };
        match places.first() {
            None | Some(Place::Square(_)) => self.squares(&squares),
            Some(Place::Cage(_)) => clues("cage"),
            Some(Place::Arrow(_)) => clues("arrow"),
            Some(Place::Thermometer(_)) => clues("thermometer"),
            Some(Place::Dot(_)) => clues("dot"),
            Some(Place::Ship(length, None)) => {
                self.words.fill("hints.place.blank-ship", &[("length", length)])
            }
            Some(Place::Ship(_, Some(digits))) => {
                let digits: Vec<String> =
                    digits.iter().map(|&digit| symbol(digit).into()).collect();
                self.words.fill("hints.place.ship", &[("digits", &digits.join("-"))])
            }
            Some(Place::House(..)) => {
                let houses = places.iter().filter_map(|place| match place {
                    Place::House(house, square) => Some((house, *square)),
                    _ => None,
                });
                self.houses(&houses.collect::<Vec<_>>())
            }
        }
    }

    fn houses(&self, houses: &[(&House, Square)]) -> String {
        let (first, name) = houses[0];
        let is_line = matches!(first.kind, HouseKind::Row | HouseKind::Column);
        let is_alike = |(house, _): &(&House, Square)| {
            is_line && house.kind == first.kind && self.grid_of(house) == self.grid_of(first)
        };
        if houses.iter().all(is_alike) {
            self.lines(houses)
        } else if houses.len() > 1 {
            self.all(houses.chunks(1).map(|house| self.houses(house)))
        } else if let Some(position) = self.position_of_box(first) {
            self.words.fill("hints.place.box-at", &[("position", &position)])
        } else {
            let key = format!("hints.place.{}", noun(first.kind));
            self.words.fill(&key, &[("square", &self.square(name))])
        }
    }

    /// Rows, or columns, of one grid.
    fn lines(&self, lines: &[(&House, Square)]) -> String {
        let (first, noun) = (lines[0].0, noun(lines[0].0.kind));
        let number = |&(line, square): &(&House, Square)| {
            let (row, column) = self.board.position(square);
            (1 + if line.kind == HouseKind::Row { row } else { column }).to_string()
        };
        let numbers = self.all(lines.iter().map(number));
        let place = match lines.len() {
            1 => self.words.fill(&format!("hints.{noun}"), &[(noun, &numbers)]),
            _ => self.words.fill(&format!("hints.place.{noun}s"), &[("numbers", &numbers)]),
        };
        match self.grid_of(first) {
            Some(position) => self
                .words
                .fill("hints.place.in-grid", &[("place", &place), ("position", &position)]),
            None => place,
        }
    }

    /// Which of several grids a line is in.
    fn grid_of(&self, line: &House) -> Option<&str> {
        let (frames, size) = (self.board.frames(), usize::from(self.board.size()));
        let span = Window::round(self.board, line.squares.iter().copied());
        let holds = |top: usize, left: usize| {
            (top..top + size).contains(&span.top)
                && span.bottom <= top + size
                && (left..left + size).contains(&span.left)
                && span.right <= left + size
        };
        let frame = frames.iter().find(|frame| frames.len() > 1 && holds(frame.top, frame.left))?;
        let (top, left) = (frame.top, frame.left);
        Some(self.position(Window { top, left, bottom: top + size, right: left + size }))
    }

    /// Where a box is, if there are at most three each way.
    fn position_of_box(&self, house: &House) -> Option<&str> {
        let span = Window::round(self.board, house.squares.iter().copied());
        let are_few =
            self.board.height() <= 3 * span.rows() && self.board.width() <= 3 * span.columns();
        (house.kind == HouseKind::Box && are_few).then(|| self.position(span))
    }

    fn position(&self, span: Window) -> &str {
        let third = |from, to, length| usize::from(from > 0) + usize::from(to == length);
        let down = ["top", "middle", "bottom"][third(span.top, span.bottom, self.board.height())];
        let across = ["left", "middle", "right"][third(span.left, span.right, self.board.width())];
        self.words.get(&format!("hints.position.{down}-{across}"))
    }
}
