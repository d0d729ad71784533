//! A technique: its name, its code, and what else is particular to it.

use std::cmp::Ordering;
use std::fmt;

use super::scan::{Flow, Scan, Views};
use crate::genres::digits::grid::Board;

pub type Finder = fn(&mut Scan, &mut Views) -> Flow;

/// One kind of deduction that a person makes with a pencil. The wording has its meaning.
#[derive(Clone, Copy)]
pub struct Technique {
    /// Its own among all techniques, the simplest first, which is the order of a rating's list.
    pub place: u16,
    /// The name in records, and the key of its wording.
    pub name: &'static str,
    /// The two simplest singles have none: they are taken before any rung.
    pub find: Option<Finder>,
    pub scope: Scope,
    /// Whether every search uses it: it is a rule itself, or pays for itself.
    pub prunes: bool,
    /// Whether a board can call for it at all, given whether its cages only add.
    pub arises: fn(&Board, bool) -> bool,
}

/// How many of a technique's steps in a row are one move of a hint.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Step,
    /// Those at one clue.
    Clue,
    /// Those at any clues of one kind.
    Routine,
    /// It only reads the page, and so is never the hard part.
    Reading,
}

impl Technique {
    pub const fn new(place: u16, name: &'static str, find: Finder) -> Technique {
        Technique { find: Some(find), ..Technique::below_the_ladder(place, name) }
    }

    pub const fn below_the_ladder(place: u16, name: &'static str) -> Technique {
        Technique {
            place,
            name,
            find: None,
            scope: Scope::Step,
            prunes: false,
            arises: |_, _| true,
        }
    }

    pub const fn routine(place: u16, name: &'static str, find: Finder) -> Technique {
        Technique { scope: Scope::Routine, ..Technique::new(place, name, find) }
    }

    pub const fn pruning(self) -> Technique {
        Technique { prunes: true, ..self }
    }

    pub const fn only_where(self, arises: fn(&Board, bool) -> bool) -> Technique {
        Technique { arises, ..self }
    }
}

impl PartialEq for Technique {
    fn eq(&self, other: &Technique) -> bool {
        self.place == other.place
    }
}

impl Eq for Technique {}

impl PartialOrd for Technique {
    fn partial_cmp(&self, other: &Technique) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Technique {
    fn cmp(&self, other: &Technique) -> Ordering {
        self.place.cmp(&other.place)
    }
}

impl fmt::Debug for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
