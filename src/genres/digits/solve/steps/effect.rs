//! What a step changes, and making or unmaking that change.

use crate::genres::digits::solve::kit::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Write(Square, u8),
    Strike(Square, Digits),
    /// The square is part of a hidden piece, or of none.
    Cover(Square),
    Bare(Square),
    /// A piece of this class lies at this one of its spots, or none does.
    Place(usize, u8),
    Bar(usize, u8),
}

impl Effect {
    /// The square that it changes, unless it is about a whole piece.
    pub fn square(self) -> Option<Square> {
        match self {
            Effect::Write(square, _)
            | Effect::Strike(square, _)
            | Effect::Cover(square)
            | Effect::Bare(square) => Some(square),
            Effect::Place(..) | Effect::Bar(..) => None,
        }
    }

    /// Whether it is part of the answer, and not just a note on the way there.
    pub fn is_found(self) -> bool {
        matches!(self, Effect::Write(..) | Effect::Cover(_))
    }

    pub fn apply(self, constraints: &Constraints, position: &mut Position) {
        match self {
            Effect::Write(square, digit) => {
                position.write(&constraints.topology, square, Digits::only(digit))
            }
            Effect::Strike(square, digits) => drop(position.strike(square, digits)),
            _ => self.mark(constraints, position, true),
        }
    }

    /// Takes back anything but a written digit. What written digits rule out stays out.
    pub fn undo(self, constraints: &Constraints, position: &mut Position) {
        match self {
            Effect::Write(..) => unreachable!("ink is not rubbed out"),
            Effect::Strike(square, digits) => {
                position.restore(&constraints.topology, square, digits)
            }
            _ => self.mark(constraints, position, false),
        }
    }

    fn mark(self, constraints: &Constraints, position: &mut Position, is_so: bool) {
        let (Some(pieces), Some(cover)) = (&constraints.hidden, &mut position.cover) else {
            return;
        };
        let set = |all: &mut Squares, some: &[Square]| {
            *all = if is_so { *all | some.into() } else { *all - some.into() };
        };
        match self {
            Effect::Cover(square) => set(&mut cover.covered, &[square]),
            Effect::Bare(square) => set(&mut cover.bare, &[square]),
            Effect::Place(class, spot) => {
                set(&mut cover.placed, pieces.squares(class, spot));
                let left = &mut cover.classes[class].left;
                *left = if is_so { *left - 1 } else { *left + 1 };
            }
            Effect::Bar(class, spot) => {
                let spots = &mut cover.classes[class].spots;
                match (spots.binary_search(&spot), is_so) {
                    (Ok(at), true) => drop(spots.remove(at)),
                    (Err(at), false) => spots.insert(at, spot),
                    _ => {}
                }
            }
            Effect::Write(..) | Effect::Strike(..) => {}
        }
        cover.unknown =
            Squares::from_iter(constraints.board().squares()) - cover.covered - cover.bare;
    }
}
