//! The long search for puzzles with cages, where a trial through the ladder learns too little.
//!
//! | Part | Its job |
//! |---|---|
//! | `sets` | Tables of the sets of digits that different squares can hold |
//! | `network`, `derived` | The constraints as groups and equations, with sums from the 45 rule |
//! | `narrow` | The consequences of a trial |
//! | `choice` | The next trial |

mod choice;
mod derived;
mod narrow;
mod network;
mod sets;

use self::choice::{Heat, Trial};
use self::narrow::{Conflict, Narrower, State};
use self::network::Network;
use super::{Count, difference};
use crate::genres::digits::solve::{Constraints, Position};
use crate::puzzle::{Grid, Solution};

/// The work allowed, which is a second or two's worth. A very hard killer needs a hundredth.
pub const WORK: u64 = 100_000_000;

/// What copying a state and choosing a trial count as.
const WORK_OF_A_TRIAL: u64 = 50;

/// Counts as [`super::count`] does, and tells the work that it took. `None` if the constraints are
/// not of its kind.
pub fn count(
    constraints: &Constraints,
    obeys: &dyn Fn(&Solution) -> bool,
    start: &Position,
    budget: u64,
) -> Option<(Count, u64)> {
    let network = Network::of(constraints)?;
    let mut narrower = Narrower::new(&network, start);
    let count =
        if start.broken { Count::None } else { search(&network, &mut narrower, obeys, budget) };
    Some((count, narrower.work))
}

fn search(
    network: &Network,
    narrower: &mut Narrower,
    obeys: &dyn Fn(&Solution) -> bool,
    budget: u64,
) -> Count {
    let mut heat = Heat::new(network);
    // The trials that have been taken and have yet to be refused, each with the state before it.
    let mut stack: Vec<(State, Trial)> = Vec::new();
    let (mut first, mut last): (Option<Solution>, Option<Trial>) = (None, None);
    while narrower.work < budget {
        narrower.work += WORK_OF_A_TRIAL;
        if let Err(Conflict(squares)) = narrower.settle() {
            heat.blame(last, squares);
        } else if let Some(trial) = heat.choose(network, &narrower.state) {
            stack.push((narrower.state.clone(), trial));
            trial.take(narrower);
            last = Some(trial);
            continue;
        } else {
            let options = &narrower.state.options[..network.links.len()];
            let digits = Grid(options.iter().map(|digit| digit.lowest()).collect());
            match (Some(Solution::from(digits)).filter(obeys), &first) {
                (None, _) => {}
                (found, None) => first = found,
                (Some(second), Some(first)) => {
                    if let Some(square) = difference(first, &second) {
                        return Count::Many(square);
                    }
                }
            }
        }
        let Some((state, trial)) = stack.pop() else {
            return first.map_or(Count::None, Count::One);
        };
        narrower.state = state;
        trial.refuse(narrower);
        last = Some(trial);
    }
    Count::Unknown
}
