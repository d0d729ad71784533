//! A stack of positions, each of which began as a copy of the one below it.

use std::cell::RefCell;

use super::position::Position;

thread_local!(static SPARE: RefCell<Vec<Vec<Position>>> = RefCell::default());

/// A new position takes the room of the largest board, but one that is used again is written only
/// as far as its own board goes. So a stack keeps those that it has had, and hands them to the next.
pub struct Forks {
    room: Vec<Position>,
    depth: usize,
}

impl Forks {
    pub fn new(first: &Position) -> Forks {
        let mut forks =
            Forks { room: SPARE.with_borrow_mut(Vec::pop).unwrap_or_default(), depth: 0 };
        forks.restart(first);
        forks
    }

    /// Leaves just this position.
    pub fn restart(&mut self, first: &Position) {
        match self.room.first_mut() {
            Some(place) => place.clone_from(first),
            None => self.room.push(first.clone()),
        }
        self.depth = 1;
    }

    pub fn depth(&self) -> usize {
        self.depth
    }

    #[inline]
    pub fn top(&mut self) -> &mut Position {
        &mut self.room[self.depth - 1]
    }

    /// Puts a copy of the top on it, and returns the old top and the new.
    #[inline]
    pub fn fork(&mut self) -> (&mut Position, &mut Position) {
        if self.room.len() == self.depth {
            self.room.extend_from_within(self.depth - 1..);
        }
        let (below, above) = self.room.split_at_mut(self.depth);
        let (old, new) = (&mut below[self.depth - 1], &mut above[0]);
        new.clone_from(old);
        self.depth += 1;
        (old, new)
    }

    pub fn truncate(&mut self, depth: usize) {
        self.depth = self.depth.min(depth);
    }

    pub fn pop(&mut self) {
        self.depth -= 1;
    }
}

impl Drop for Forks {
    fn drop(&mut self) {
        SPARE.with_borrow_mut(|spare| spare.push(std::mem::take(&mut self.room)));
    }
}
