//! Puzzles for a class, where two with one solution would let neighbours copy.

use std::collections::HashMap;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::Arc;

use super::seen::{Seen, Traces};
use super::supply::{fill, supply};
use crate::error::{Error, ErrorKind};
use crate::generate::Seed;
use crate::puzzle::{Graded, Grid};
use crate::sorting::Sortable;
use crate::spec::Order;
use crate::workers::Workers;

/// Like [`fill`], which leaves small grids free to share solutions. Here they share as few as they can,
/// with each other and with those that are `kept`.
pub fn fill_varied<'a>(
    orders: &[Order],
    kept: impl Iterator<Item = &'a Arc<Graded>>,
    seed: &Seed,
    seen: &mut Seen,
    workers: &Workers,
) -> Result<Vec<Vec<Graded>>, Error> {
    let is_large = |order: &Order| order.request.size() >= 9 || order.request.variant().has_words();
    let large: Vec<Order> = orders.iter().filter(|order| is_large(order)).cloned().collect();
    let (mut large, mut uses) =
        (fill(&large, seed, seen, Some(workers))?.into_iter(), HashMap::new());
    kept.for_each(|graded| *uses.entry(graded.solution.grid.clone()).or_default() += 1);
    let mut each = |order: &Order| match is_large(order) {
        true => Ok(large.next().unwrap_or_default()),
        false => varied(order, seed, seen, &mut uses, workers),
    };
    orders.iter().map(&mut each).collect()
}

/// `uses` has how often each solution is in the book.
fn varied(
    order: &Order,
    seed: &Seed,
    seen: &mut Seen,
    uses: &mut HashMap<Grid, usize>,
    workers: &Workers,
) -> Result<Vec<Graded>, Error> {
    // Enough draws to meet nearly every solution of a size that has only a few hundred.
    let plenty =
        [Order { count: order.count + (8 * order.count).clamp(200, 3000), ..order.clone() }];
    let (mut pool, mut turns, mut fresh) = (Vec::new(), uses.clone(), 0);
    let drawn = supply(&plenty, seed, &mut seen.clone(), Some(workers), |_, graded| {
        let turn = turns.entry(graded.solution.grid.clone()).or_default();
        pool.push((*turn, graded));
        (fresh, *turn) = (fresh + usize::from(*turn == 0), *turn + 1);
        if fresh == order.count { Break(()) } else { Continue(()) }
    });
    match drawn {
        Err(error) if error.kind() == ErrorKind::Cancelled => return Err(error),
        // Too few exist for the spares, and perhaps for the order itself.
        Err(_) if pool.len() < order.count => {
            return Ok(fill(std::slice::from_ref(order), seed, seen, Some(workers))?.concat());
        }
        _ => pool.order_by_key(|&(turn, _)| turn),
    }
    let mut run: Vec<Graded> =
        pool.into_iter().take(order.count).map(|(_, graded)| graded).collect();
    for graded in &run {
        seen.note(Traces::of(graded));
        *uses.entry(graded.solution.grid.clone()).or_default() += 1;
    }
    run.order_by_key(|graded| graded.rating.score);
    Ok(run)
}
