//! Distinct puzzles: the first so many of each kind that a seed yields.

use std::collections::{HashSet, VecDeque};
use std::convert::Infallible;
use std::ops::ControlFlow::{self, Break, Continue};

use super::seen::{Fingerprint, Seen, Traces};
use super::stock::{Progress, Shortage, Sightings};
use crate::error::{Error, Fault};
use crate::generate::{Request, Seed, generate, generate_new};

use crate::puzzle::{Graded, work_done};
use crate::sorting::{Sortable, grouped};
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
        let options = &order.request.options;

        (
            // A theme that one section names is taken before another draws it among many.
            options.lists.len(),
            order.request.to_string(),
            options.symmetry.name(),
            options.operators.clone(),
            options.pictures.clone(),
            (options.lists.clone(), options.word_count),
        )
    };
    let alike = grouped(orders.iter().map(|order| (name(order), order)));
    let whole =
        |all: &[&Order]| Order { count: all.iter().map(|it| it.count).sum(), ..all[0].clone() };
    let kinds = Vec::from_iter(alike.iter().map(|(_, all)| whole(all)));
    let mut made = vec![VecDeque::new(); kinds.len()];
    let Continue(()) = supply::<Infallible>(&kinds, seed, seen, workers, |kind, graded| {
        made[kind].push_back(graded);
        Continue(())
    })?;
    let runs = orders.iter().map(|order| {
        let own = name(order);
        let kind = alike.partition_point(|it| it.0 < own);
        let mut run: Vec<Graded> = made[kind].drain(..order.count).collect();
        run.order_by_key(|graded| graded.rating.score);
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
    let mut progress = vec![Progress::default(); orders.len()];
    let stocks: Vec<Sightings> = orders.iter().map(|_| Sightings::default()).collect();
    let rounds = Vec::from_iter(orders.iter().map(|order| order.request.round()));
    while done < total {
        // Each round draws for all orders at once, so that no thread waits for a section to end.
        let draws: Vec<_> =
            orders.iter().zip(&progress).map(|(o, so_far)| so_far.next_draws(o.count)).collect();
        let mut draws = draws.into_iter().enumerate().flat_map(|(at, d)| d.map(move |i| (at, i)));
        let make =
            |(at, index): (usize, usize)| (at, draw(&orders[at].request, seed, index, &stocks[at]));
        let mut accept = |(at, drawn): (usize, Result<Draw, Error>)| {
            if let Some(Err(cancelled)) = workers.map(Workers::proceed) {
                return Break(Err(cancelled));
            }
            let (order, so_far) = (&orders[at], &mut progress[at]);
            if so_far.found == order.count {
                return Continue(());
            }
            let Draw { made, sighting } = match drawn {
                Ok(draw) => draw,
                Err(error) => return Break(Err(error)),
            };
            (so_far.drawn, so_far.in_vain) = (so_far.drawn + 1, so_far.in_vain + 1);
            if let Some((puzzle, effort)) = sighting {
                so_far.note(stocks[at].note(puzzle), effort);
            }
            let round = (so_far.drawn - 1) / rounds[at];
            match made {
                // Its answer must wait until the others have had as many turns.
                Some((traces, _))
                    if seen.answer_uses(traces) > round && !order.request.has_own_words() =>
                {
                    so_far.pass();
                    Continue(())
                }
                Some((traces, graded)) if seen.admit(traces) => {
                    so_far.find();
                    done += 1;
                    workers.inspect(|workers| workers.report(done, total));
                    take(at, graded).map_break(Ok)
                }
                _ => match shortage(order, *so_far, used_before, rounds[at]) {
                    Some(shortage) => Break(Err(too_few(order, so_far.found, shortage))),
                    None => Continue(()),
                },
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

/// A picture makes only a few puzzles, so some rounds with nothing new are the end.
fn shortage(order: &Order, so_far: Progress, used_before: usize, round: usize) -> Option<Shortage> {
    match order.request.variant().has_pictures() {
        true => (so_far.in_vain > 3 * round + used_before.min(20 * round)).then_some(Shortage::Met),
        false => so_far.shortage(order.count, used_before),
    }
}

struct Draw {
    /// `None` if its order has drawn it before.
    made: Option<(Traces, Graded)>,
    /// On a small grid, the puzzle and the solver's work that it took to come by.
    sighting: Option<(Fingerprint, u64)>,
}

/// Larger grids have more puzzles than can be asked for.
fn is_small(request: &Request) -> bool {
    request.size() <= 5 || request.rows().is_some_and(|rows| rows <= 5)
}

fn draw(request: &Request, seed: &Seed, index: usize, stock: &Sightings) -> Result<Draw, Error> {
    // The first check of a request is work too, and no part of any draw's.
    request.check()?;
    let (start, mut sighting) = (work_done(), None);
    // Whether a repeat is known for one yet depends on the threads, so the effort ends before that.
    let made = generate_new(request, seed, index as u64, &mut |puzzle| {
        is_small(request) && {
            let fingerprint = Fingerprint::of_problem(puzzle);
            sighting = Some((fingerprint, work_done() - start));
            stock.has(fingerprint)
        }
    })?;
    Ok(Draw { made: made.map(|graded| (Traces::of(&graded), graded)), sighting })
}

/// Whether a kind may have fewer puzzles than this. A sample that would have some 18 repeats if it
/// had just so many, and has at most 4, rules that out.
pub fn may_run_out(request: &Request, count: usize) -> bool {
    if request.variant().has_pictures() {
        return true;
    }
    let (draws, seed) = (6 * (count.isqrt() + 1), Seed::new("stock"));
    let sample = (0..draws as u64).filter_map(|index| generate(request, &seed, index).ok());
    is_small(request)
        && HashSet::<_>::from_iter(sample.map(|it| Fingerprint::of_puzzle(&it.puzzle))).len() + 4
            < draws
}

fn too_few(order: &Order, found: usize, shortage: Shortage) -> Error {
    let Order { request, count } = order;
    let rest = match shortage {
        Shortage::Met => "not",
        Shortage::Foreseen => "with too many repeats to reach",
    };
    Error::work(Fault::new(
        format!("found only {found} different {request} puzzles, {rest} the {count} asked for"),
        match request.options.pictures.is_empty() {
            true => format!("ask for {found} or fewer, or for a larger grid"),
            false => format!("ask for {found} or fewer, or give more pictures"),
        },
    ))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::GivenCount;
    use crate::puzzle::Level;

    #[test]
    fn kinds_are_ordered_by_their_released_spelling() {
        let hard = |rules: &str| Request::new(rules.parse().unwrap(), 9, Level::Hard).unwrap();
        let counted = hard("classic").with_givens(GivenCount::between(26, 28)).unwrap();
        for (request, key) in [
            (hard("classic"), "hard classic 9×9"),
            (hard("killer").with_largest_cage(4).unwrap(), "hard killer 9×9 with cages of up to 4"),
            (
                counted.with_technique("x-wing").unwrap(),
                "hard classic 9×9 with 26-28 givens and x-wing",
            ),
        ] {
            assert_eq!(request.to_string(), key);
        }
    }
}
