//! The puzzles that a book wants, and making those that do not exist yet.

use std::collections::hash_map::{Entry, HashMap};
use std::iter::repeat_n;
use std::sync::Arc;

use super::daily::Calendar;
use super::seen::Seen;
use super::supply::fill;
use super::variety::fill_varied;
use crate::design::Run;
use crate::error::Error;
use crate::generate::{Request, Seed, generate};
use crate::puzzle::Operator;
use crate::rules::{Graded, Kind};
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

impl Lot {
    /// Those of its new puzzles, in turn.
    pub fn orders(&self) -> Vec<&Order> {
        match self {
            Lot::New(order) => vec![order],
            Lot::Days(days) => days.orders().map(|(_, order)| order).collect(),
            Lot::Proved(_) => Vec::new(),
        }
    }
}

impl From<&Order> for Run {
    fn from(Order { request, count }: &Order) -> Run {
        Run {
            symbols: Default::default(),
            rules: request.variant(),
            size: request.size(),
            rows: None,
            level: Some(request.level()),
            count: *count,
            adds_only: request.brief().operators == [Operator::Add],
        }
    }
}

/// The stretches of one kind and level among some proved puzzles.
pub fn runs(puzzles: &[Graded]) -> Vec<Run> {
    let kind = |graded: &Graded| (Kind::of(&graded.puzzle), graded.level());
    let runs = puzzles.chunk_by(|a, b| kind(a) == kind(b)).map(|run| {
        let (Kind { rules, size, rows, symbols }, level) = kind(&run[0]);
        let adds_only = run.iter().all(|graded| graded.puzzle.adds_only());
        Run { rules, size, rows, level, count: run.len(), adds_only, symbols }
    });
    runs.collect()
}

impl Wanted {
    /// Whether a seed makes any difference to it.
    pub fn has_new_puzzles(&self) -> bool {
        self.lots.iter().any(|lot| !matches!(lot, Lot::Proved(_)))
    }

    /// Those that come from files.
    pub fn proved(&self) -> impl Iterator<Item = &Arc<Graded>> {
        self.lots.iter().flat_map(|lot| match lot {
            Lot::Proved(proved) => proved.as_slice(),
            Lot::New(_) | Lot::Days(_) => &[],
        })
    }

    /// Stand-ins for its puzzles, in its order: a few of the first kinds, which are on its first
    /// page, and one of each other, over and over.
    pub fn samples(&self, workers: &Workers) -> Result<Vec<Arc<Graded>>, Error> {
        const FEW: usize = 5;
        let mut made: HashMap<(Request, usize), Arc<Graded>> = HashMap::new();
        let mut puzzles = Vec::new();
        for (at, lot) in self.lots.iter().enumerate() {
            let orders: Vec<&Order> = match lot {
                Lot::New(order) => vec![order],
                Lot::Days(days) => days.orders().map(|(_, order)| order).collect(),
                Lot::Proved(proved) => {
                    puzzles.extend_from_slice(proved);
                    continue;
                }
            };
            for request in orders.iter().flat_map(|it| repeat_n(&it.request, it.count)) {
                let is_shown = puzzles.len() < FEW || (at < 2 && orders.len() == 1);
                let index = if is_shown { puzzles.len() % FEW } else { 0 };
                puzzles.push(match made.entry((request.clone(), index)) {
                    Entry::Occupied(known) => known.get().clone(),
                    Entry::Vacant(place) => {
                        workers.proceed()?;
                        let graded = generate(request, &Seed::new("sample"), index as u64)?;
                        place.insert(graded.into()).clone()
                    }
                });
            }
        }
        Ok(puzzles)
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
