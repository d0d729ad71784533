//! The puzzles that a book wants, and making those that do not exist yet.

use std::sync::Arc;

use super::seen::Seen;
use super::supply::fill;
use crate::error::Error;
use crate::generate::Seed;
use crate::rules::Graded;
use crate::spec::Order;
use crate::workers::Workers;

/// All that decides a book's puzzles, apart from the seed.
#[derive(Default, PartialEq)]
pub struct Wanted {
    /// In the book's order.
    pub lots: Vec<Lot>,
    /// What the new puzzles must not repeat.
    pub seen: Seen,
}

/// Puzzles that follow each other and have one origin.
#[derive(PartialEq)]
pub enum Lot {
    New(Order),
    Proved(Vec<Arc<Graded>>),
}

impl Wanted {
    /// Whether a seed makes any difference to it.
    pub fn has_new_puzzles(&self) -> bool {
        self.lots.iter().any(|lot| matches!(lot, Lot::New(_)))
    }

    /// Makes the new puzzles, and returns all the book's in its order.
    pub fn make(&self, seed: &Seed, workers: &Workers) -> Result<Vec<Arc<Graded>>, Error> {
        let orders = self.lots.iter().filter_map(|lot| match lot {
            Lot::New(order) => Some(order.clone()),
            Lot::Proved(_) => None,
        });
        let orders: Vec<Order> = orders.collect();
        let mut made = fill(&orders, seed, &mut self.seen.clone(), Some(workers))?.into_iter();
        let puzzles = self.lots.iter().flat_map(|lot| match lot {
            Lot::New(_) => made.next().into_iter().flatten().map(Arc::new).collect(),
            Lot::Proved(puzzles) => puzzles.clone(),
        });
        Ok(puzzles.collect())
    }
}
