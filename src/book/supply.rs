//! Distinct puzzles: the first so many of each kind that a seed yields.

use std::collections::{BTreeMap, VecDeque};
use std::convert::Infallible;
use std::ops::ControlFlow::{self, Break, Continue};

use super::seen::{Seen, Traces};
use crate::design::Run;
use crate::error::{Error, Fault};
use crate::generate::{Seed, generate};
use crate::puzzle::Operator;
use crate::rules::Graded;
use crate::spec::Order;
use crate::workers::Workers;

/// The puzzles of each order, rising in score. Orders of one kind continue one sequence.
pub fn fill(
    orders: &[Order],
    seed: &Seed,
    seen: &mut Seen,
    workers: Option<&Workers>,
) -> Result<Vec<Vec<Graded>>, Error> {
    // Kinds go by name, so that moving a section cannot change which of two gets a shared grid.
    let name = |order: &Order| {
        let request = &order.request;
        let brief = request.brief();
        (request.to_string(), brief.symmetry.name(), brief.operators.clone(), brief.edition)
    };
    let mut kinds = BTreeMap::new();
    for order in orders {
        kinds.entry(name(order)).or_insert(Order { count: 0, ..order.clone() }).count +=
            order.count;
    }
    let (names, kinds): (Vec<_>, Vec<_>) = kinds.into_iter().unzip();
    let mut made = vec![VecDeque::new(); kinds.len()];
    let Continue(()) = supply::<Infallible>(&kinds, seed, seen, workers, |kind, graded| {
        made[kind].push_back(graded);
        Continue(())
    })?;
    let mut made: BTreeMap<_, _> = names.into_iter().zip(made).collect();
    let runs = orders.iter().map(|order| {
        let mut run: Vec<Graded> =
            made.entry(name(order)).or_default().drain(..order.count).collect();
        run.sort_by_key(|graded| graded.rating.score);
        run
    });
    Ok(runs.collect())
}

/// Makes the puzzles of several orders, which must differ in kind, and hands each to `take` with
/// the index of its order. Within an order they come in the seed's sequence.
///
/// Without workers, it runs on this thread.
pub fn supply<B: Send>(
    orders: &[Order],
    seed: &Seed,
    seen: &mut Seen,
    workers: Option<&Workers>,
    mut take: impl FnMut(usize, Graded) -> ControlFlow<B> + Send,
) -> Result<ControlFlow<B>, Error> {
    let total = orders.iter().map(|order| order.count).sum();
    let (mut done, used_before) = (0, seen.len());
    let mut progress = vec![Draws::default(); orders.len()];
    while done < total {
        // Each round draws for all orders at once, so that no thread waits for a section to end.
        let draws: Vec<_> =
            orders.iter().zip(&progress).map(|(o, so_far)| so_far.next_draws(o)).collect();
        let mut draws = draws.into_iter().enumerate().flat_map(|(at, d)| d.map(move |i| (at, i)));
        let make = |(at, index): (usize, usize)| {
            let made = generate(&orders[at].request, seed, index as u64);
            (at, made.map(|graded| (Traces::of(&graded), graded)))
        };
        let mut accept = |(at, made): (usize, Result<(Traces, Graded), _>)| {
            if let Some(Err(cancelled)) = workers.map(Workers::proceed) {
                return Break(Err(cancelled));
            }
            let (order, so_far) = (&orders[at], &mut progress[at]);
            if so_far.found == order.count {
                return Continue(());
            }
            so_far.drawn += 1;
            match made {
                Err(error) => Break(Err(error)),
                Ok((traces, graded)) if seen.admit(traces) => {
                    so_far.found += 1;
                    done += 1;
                    workers.inspect(|workers| workers.report(done, total));
                    take(at, graded).map_break(Ok)
                }
                Ok(_) if so_far.is_exhausted(used_before) => {
                    Break(Err(too_few(order, so_far.found)))
                }
                Ok(_) => Continue(()),
            }
        };
        let flow = match workers {
            Some(workers) => workers.in_order(draws, make, accept),
            None => draws.try_for_each(|draw| accept(make(draw))),
        };
        if let Break(end) = flow {
            return end.map(Break);
        }
    }
    Ok(Continue(()))
}

impl From<&Order> for Run {
    fn from(Order { request, count }: &Order) -> Run {
        Run {
            rules: request.rules(),
            size: request.size(),
            level: Some(request.difficulty()),
            count: *count,
            adds_only: request.brief().operators == [Operator::Add],
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Draws {
    drawn: usize,
    found: usize,
}

impl Draws {
    /// The indexes to try next: enough if none is a repeat, and more once repeats are common.
    fn next_draws(self, order: &Order) -> std::ops::Range<usize> {
        let missing = order.count - self.found;
        let spare = if missing == 0 { 0 } else { (self.drawn - self.found).min(256) };
        self.drawn..self.drawn + missing.max(spare)
    }

    /// Drawing every one of a million equally likely puzzles takes under 15 draws for each.
    /// An earlier volume from the same seed must be drawn again in full before anything is new.
    fn is_exhausted(self, used_before: usize) -> bool {
        self.drawn > 5000 + 20 * self.found + used_before
    }
}

fn too_few(order: &Order, found: usize) -> Error {
    let Order { request, count } = order;
    Error::work(Fault::new(
        format!("found only {found} different {request} puzzles, not the {count} asked for"),
        format!("ask for {found} or fewer, or for a larger grid"),
    ))
}
