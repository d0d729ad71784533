//! A dated book's puzzles: those of its daily sheets, except that none comes twice.

use std::convert::Infallible;
use std::ops::ControlFlow::Continue;
use std::sync::Arc;

use super::daily::Calendar;
use super::seen::{Seen, Traces};
use super::supply::supply;
use crate::error::{Error, ErrorKind, Fault};
use crate::generate::Seed;
use crate::puzzle::Graded;
use crate::sorting::grouped;
use crate::spec::Order;
use crate::workers::Workers;

#[derive(Default)]
pub struct Repeats {
    /// Whether any day has another puzzle than its sheet.
    pub are_avoided: bool,
    /// For each kind that has too few puzzles to go round.
    pub warnings: Vec<Fault>,
}

/// Fills the empty ones among the `seats`, of which there is one for each puzzle of the calendar.
pub fn fill_days(
    calendar: &Calendar,
    seats: &mut [Option<Arc<Graded>>],
    (seed, seen): (&Seed, &mut Seen),
    workers: &Workers,
) -> Result<Repeats, Error> {
    let each = calendar.orders().flat_map(|it| std::iter::repeat_n(it, it.1.count));
    let each = Vec::from_iter(each.enumerate());
    let days = each.chunk_by(|a, b| a.1.0 == b.1.0);
    let days = Vec::from_iter(days.filter(|day| day.iter().any(|it| seats[it.0].is_none())));
    let sheets = workers.map(&days, |day| calendar.puzzles(seed, day[0].1.0))?;

    // Every day has first pick of its own puzzles, so that as few as can be differ from their sheets.
    let mut repeated = Vec::new();
    for (day, sheet) in days.into_iter().zip(sheets) {
        for (&(seat, (_, order)), graded) in day.iter().zip(sheet?) {
            if seats[seat].is_none() {
                let traces = Traces::of(&graded);
                // Lists of words take turns by the date already.
                let is_again = seen.answer_uses(traces) > 0 && !order.request.variant().has_words();
                if is_again || !seen.admit(traces) {
                    repeated.push((order.request.key(), (order, seat)));
                }
                seats[seat] = Some(graded.into());
            }
        }
    }
    let mut repeats = Repeats::default();
    for (_, places) in grouped(repeated) {
        let Order { request, .. } = places[0].0;
        let spares = [Order { request: request.clone(), count: places.len() }];
        let mut places = places.into_iter().map(|(_, seat)| seat);
        let drawn =
            supply::<Infallible>(&spares, &seed.part("spare"), seen, Some(workers), |_, it| {
                places.next().into_iter().for_each(|seat| seats[seat] = Some(it.clone().into()));
                repeats.are_avoided = true;
                Continue(())
            });
        match drawn {
            Err(error) if error.kind() == ErrorKind::Cancelled => return Err(error),
            Err(_) => {
                let left = places.len();
                let cause =
                    format!("there are too few different {request} puzzles, so {left} are repeats");
                let hint = "for none, choose a larger grid, more kinds or fewer days";
                repeats.warnings.push(Fault::new(cause, hint));
            }
            Ok(_) => {}
        }
    }
    Ok(repeats)
}
