//! A deduction that a person makes, and what it has to look with.

use std::any::Any;

use super::{Claim, Marks, OPEN};
use crate::genres::logic::Place;
use crate::puzzle::{Level, Phrase};

/// Its `name`, its `meaning` and the sentence of each `step` are under `technique` in the wording.
pub struct Technique {
    pub name: &'static str,
    /// Those that a beginner's puzzle needs are easy ones to all but its setter.
    pub level: Level,
    pub(super) way: Way,
}

pub(super) enum Way {
    Counted,
    Sought(fn(&mut Seeker) -> bool),
    /// Of at most so many moves.
    Chain(usize),
}

impl Technique {
    /// One that a [`Law`](super::Law) names, and its counts find.
    pub const fn counted(name: &'static str, level: Level) -> Technique {
        Technique { name, level, way: Way::Counted }
    }

    /// One that a function finds. That must be sound without assuming one answer, and tells whether
    /// it has marked anything.
    pub const fn sought(
        name: &'static str,
        level: Level,
        find: fn(&mut Seeker) -> bool,
    ) -> Technique {
        Technique { name, level, way: Way::Sought(find) }
    }

    pub const fn at(self, level: Level) -> Technique {
        Technique { level, ..self }
    }
}

/// Why a step holds.
pub struct Reason {
    pub place: Place,
    /// More squares to look at.
    pub also: Vec<usize>,
    /// Those of its sentence's placeholders, besides `place`.
    pub values: Vec<(&'static str, Phrase)>,
}

impl Reason {
    pub fn at(place: Place) -> Reason {
        Reason { place, also: Vec::new(), values: Vec::new() }
    }

    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Phrase>) -> Reason {
        self.values.push((name, value.into()));
        self
    }

    #[must_use]
    pub fn showing(mut self, squares: impl IntoIterator<Item = usize>) -> Reason {
        self.also.extend(squares);
        self
    }

    /// With some squares that its sentence names, and that are shown.
    #[must_use]
    pub fn naming(self, name: &'static str, squares: impl IntoIterator<Item = usize>) -> Reason {
        let squares = Vec::from_iter(squares);
        self.with(name, Phrase::each(squares.clone())).showing(squares)
    }
}

/// One technique's look at a board.
pub struct Seeker<'a> {
    pub marks: &'a Marks,
    pub(super) board: &'a dyn Any,
    pub(super) rung: usize,
    pub(super) claims: &'a mut Vec<Claim>,
    /// Whether anyone will ask why.
    pub(super) is_told: bool,
    pub(super) reason: Option<Reason>,
}

impl<'a> Seeker<'a> {
    pub fn board<B: 'static>(&self) -> &'a B {
        self.board.downcast_ref().expect("a ladder is only climbed on its own genre's boards")
    }

    /// Marks those of some places that are open.
    #[inline]
    pub fn mark(&mut self, value: u8, places: impl IntoIterator<Item = usize>) {
        for place in places {
            if self.marks[place] == OPEN && !self.claims.contains(&Claim::new(place, value)) {
                self.claims.push(Claim::new(place, value));
            }
        }
    }

    /// Ends a step, if anything has been marked.
    #[inline]
    pub fn because(&mut self, reason: impl FnOnce() -> Reason) -> bool {
        let has_news = !self.claims.is_empty();
        if has_news && self.is_told {
            self.reason = Some(reason());
        }
        has_news
    }

    /// Looks at so many things in turn, from the one where it last found a step.
    #[inline]
    pub fn among(&mut self, count: usize, mut look: impl FnMut(&mut Self, usize) -> bool) -> bool {
        let cursor = &self.marks.cursors[self.rung];
        let first = cursor.get();
        for step in first..first + count {
            let at = if step < count { step } else { step - count };
            if look(self, at) {
                cursor.set(at);
                return true;
            }
        }
        false
    }

    /// The same for patterns of clues, which have nothing more to say once they are passed.
    pub fn once_among(
        &mut self,
        count: usize,
        mut look: impl FnMut(&mut Self, usize) -> bool,
    ) -> bool {
        let cursor = &self.marks.cursors[self.rung];
        cursor.set((cursor.get()..count).find(|&at| look(self, at)).unwrap_or(count));
        cursor.get() < count
    }

    /// The same among the first so many counts, for a step that rests on one's own members alone.
    #[inline]
    pub fn among_changed(
        &mut self,
        count: usize,
        mut look: impl FnMut(&mut Self, usize) -> bool,
    ) -> bool {
        let (marks, bit) = (self.marks, 1 << self.rung);
        self.among(count, |seeker, at| {
            let is_found =
                marks.unseen(at).get() & bit != 0 && marks.open_in(at) > 0 && look(seeker, at);
            marks.unseen(at).update(|unseen| if is_found { unseen } else { unseen & !bit });
            is_found
        })
    }
}
