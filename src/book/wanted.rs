//! The puzzles that a book wants, and making those that do not exist yet.

use std::collections::hash_map::{Entry, HashMap};
use std::iter::repeat_n;
use std::ops::Range;
use std::sync::Arc;

use super::daily::Calendar;
use super::dated::{Repeats, fill_days};
use super::seen::Seen;
use super::supply::{fill, may_run_out};
use super::variety::fill_varied;
use crate::design::Run;
use crate::error::Error;
use crate::generate::{Request, Seed, generate};
use crate::genres::Kind;
use crate::puzzle::{Graded, Operator};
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
    /// What sets its puzzles apart from the first volume's.
    pub volume: Option<String>,
    /// A seat for each puzzle of the lots, with the kept puzzle that has it.
    pub kept: Vec<Option<Arc<Graded>>>,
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

    /// The order for each of its puzzles, unless that comes from a file.
    fn each(&self) -> Vec<Option<&Order>> {
        match self {
            Lot::Proved(proved) => vec![None; proved.len()],
            _ => self.orders().into_iter().flat_map(|it| repeat_n(Some(it), it.count)).collect(),
        }
    }
}

impl From<&Order> for Run {
    fn from(Order { request, count }: &Order) -> Run {
        let (Kind { rules, size, rows, form, symbols }, level) =
            (request.kind(), Some(request.level()));
        let sign = Operator::only(request.options.operators.iter().copied());
        Run { rules, size, rows, form, level, count: *count, sign, symbols }
    }
}

/// The stretches of one kind and level among some proved puzzles.
pub fn runs(puzzles: &[Graded]) -> Vec<Run> {
    let kind = |graded: &Graded| (Kind::of(&graded.puzzle), graded.level());
    let runs = puzzles.chunk_by(|a, b| kind(a) == kind(b)).map(|run| {
        let (Kind { rules, size, rows, form, symbols }, level) = kind(&run[0]);
        let sign = Operator::shared(run.iter().map(|graded| graded.puzzle.only_sign()));
        Run { rules, size, rows, form, level, count: run.len(), sign, symbols }
    });
    runs.collect()
}

impl Wanted {
    /// The order for each puzzle, unless that comes from a file.
    pub fn orders(&self) -> impl Iterator<Item = Option<&Order>> {
        self.lots.iter().flat_map(Lot::each)
    }

    /// That of each puzzle that is still to be made.
    pub fn unmade(&self) -> impl Iterator<Item = &Order> {
        self.orders().zip(&self.kept).filter_map(|(order, kept)| order.filter(|_| kept.is_none()))
    }

    /// Whether a seed makes any difference to it.
    pub fn has_new_puzzles(&self) -> bool {
        self.unmade().next().is_some()
    }

    /// Each lot with its seats.
    fn seated_lots(&self) -> impl Iterator<Item = (&Lot, Range<usize>)> {
        self.lots.iter().scan(0, |end, lot| {
            let start = std::mem::replace(end, *end + lot.each().len());
            Some((lot, start..*end))
        })
    }

    /// The sections' orders, less what is kept, each with its seats.
    fn gaps(&self) -> (Vec<Order>, Vec<Range<usize>>) {
        let gaps = self.seated_lots().filter_map(|(lot, seats)| {
            let Lot::New(order) = lot else { return None };
            let count = self.kept[seats.clone()].iter().filter(|kept| kept.is_none()).count();
            (count > 0).then(|| (Order { count, ..order.clone() }, seats))
        });
        gaps.unzip()
    }

    /// The seed that its sections draw from.
    pub fn own_seed(&self, seed: &Seed) -> Seed {
        self.volume.as_ref().map_or(seed.clone(), |volume| seed.part(&format!("volume {volume}")))
    }

    /// Fails as making its puzzles would if a small grid runs out, without making any others.
    pub fn check_stock(&self, seed: &Seed, workers: &Workers) -> Result<(), Error> {
        let (mut orders, seed) = (self.gaps().0, self.own_seed(seed));
        let mut counts: HashMap<Request, usize> = HashMap::new();
        orders.iter().for_each(|it| *counts.entry(it.request.clone()).or_default() += it.count);
        let counts = Vec::from_iter(counts);
        let scarce = workers.map(&counts, |(it, count)| {
            may_run_out(it, count + self.seen.len()).then(|| it.clone())
        })?;
        orders.retain(|order| scarce.iter().flatten().any(|it| *it == order.request));
        fill(&orders, &seed, &mut self.seen.clone(), Some(workers)).map(drop)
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
            if let Lot::Proved(proved) = lot {
                puzzles.extend_from_slice(proved);
                continue;
            }
            let orders = lot.orders();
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
        let each = puzzles.into_iter().zip(&self.kept);
        Ok(each.map(|(sample, kept)| kept.clone().unwrap_or(sample)).collect())
    }

    /// Makes the new puzzles, and returns all the book's in its order.
    pub fn make(
        &self,
        seed: &Seed,
        workers: &Workers,
    ) -> Result<(Vec<Arc<Graded>>, Repeats), Error> {
        let (mut seats, seen) = (self.kept.clone(), &mut self.seen.clone());
        let ((orders, gaps), own) = (self.gaps(), &self.own_seed(seed));
        let made = match self.is_varied {
            true => fill_varied(&orders, self.kept.iter().flatten(), own, seen, workers)?,
            false => fill(&orders, own, seen, Some(workers))?,
        };
        for (made, gaps) in made.into_iter().zip(gaps) {
            let free = seats[gaps].iter_mut().filter(|seat| seat.is_none());
            free.zip(made).for_each(|(seat, graded)| *seat = Some(graded.into()));
        }
        let mut repeats = Repeats::default();
        for (lot, own) in self.seated_lots() {
            match lot {
                Lot::New(_) => {}
                Lot::Proved(proved) => {
                    let free = seats[own].iter_mut().zip(proved).filter(|it| it.0.is_none());
                    free.for_each(|(seat, graded)| *seat = Some(graded.clone()));
                }
                // Their dates set them apart from those of another volume.
                Lot::Days(days) => {
                    repeats = fill_days(days, &mut seats[own], (seed, seen), workers)?
                }
            }
        }
        Ok((seats.into_iter().flatten().collect(), repeats))
    }
}
