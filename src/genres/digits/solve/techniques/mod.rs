//! The techniques that rules share. Each is sound without assuming one answer, and none tries a
//! digit out. A module has all there is to its techniques: finding a step, and the step's `Reason`.

mod almost_locked;
mod areas;
mod balance;
mod bounds;
mod chains;
mod colouring;
mod confined;
mod corners;
mod difference;
mod fish;
mod interaction;
mod leftovers;
mod line_totals;
mod order;
mod parity;
mod relations;
mod singles;
mod subsets;
mod touching;
mod ways;
mod wings;

use super::kit;

pub use self::{
    almost_locked::*, areas::*, balance::*, bounds::*, chains::*, colouring::*, confined::*,
    corners::*, fish::*, interaction::*, leftovers::*, line_totals::*, order::*, parity::*,
    relations::*, singles::*, subsets::*, touching::*, ways::*, wings::*,
};
