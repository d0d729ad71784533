//! The techniques that rules share. Each is sound without assuming one answer, and none tries a
//! digit out. A file has all there is to its techniques: finding a step, and the step's `Reason`.

mod areas;
mod balance;
mod bounds;
mod chains;
mod colouring;
mod confined;
mod corners;
mod difference;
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
    areas::*, balance::*, bounds::*, chains::*, colouring::*, confined::*, corners::*,
    interaction::*, leftovers::*, line_totals::*, order::*, parity::*, relations::*, singles::*,
    subsets::*, touching::*, ways::*, wings::*,
};
