//! The puzzles that a book wants, and making those that do not exist yet.

use std::sync::Arc;

use super::daily::Calendar;
use super::seen::Seen;
use super::supply::fill;
use super::variety::fill_varied;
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
    /// Whether small grids too must differ in their solutions, as far as there are enough.
    pub is_varied: bool,
}

/// Puzzles that follow each other and have one origin.
#[derive(PartialEq)]
pub enum Lot {
    New(Order),
    Proved(Vec<Arc<Graded>>),
    /// Those of some daily sheets.
    Days(Calendar),
}

impl Wanted {
    /// Whether a seed makes any difference to it.
    pub fn has_new_puzzles(&self) -> bool {
        self.lots.iter().any(|lot| !matches!(lot, Lot::Proved(_)))
    }

    /// Makes the new puzzles, and returns all the book's in its order.
    pub fn make(&self, seed: &Seed, workers: &Workers) -> Result<Vec<Arc<Graded>>, Error> {
        let orders = self.lots.iter().filter_map(|lot| match lot {
            Lot::New(order) => Some(order.clone()),
            Lot::Proved(_) | Lot::Days(_) => None,
        });
        let orders: Vec<Order> = orders.collect();
        let seen = &mut self.seen.clone();
        let mut made = match self.is_varied {
            true => fill_varied(&orders, seed, seen, workers)?.into_iter(),
            false => fill(&orders, seed, seen, Some(workers))?.into_iter(),
        };
        let mut puzzles = Vec::new();
        for lot in &self.lots {
            match lot {
                Lot::New(_) => puzzles.extend(made.next().into_iter().flatten().map(Arc::new)),
                Lot::Proved(proved) => puzzles.extend_from_slice(proved),
                Lot::Days(days) => {
                    puzzles.extend(
                        days.make(seed, workers)?
                            .into_iter()
                            .flat_map(|day| day.puzzles)
                            .map(Arc::new),
                    );
                }
            }
        }
        Ok(puzzles)
    }
}
