//! What techniques are written with, and so is all that takes or tells their steps.

pub use super::constraints::{Arithmetic, Lanes, Relation, Tally};
pub use super::state::position::{News, news_of};
pub use super::state::topology::{HouseId, Topology};
pub use super::steps::hint::{Place, Sight};
pub use super::steps::listing::{Spelling, Ways};
pub use super::steps::markup::Markup;
pub use super::steps::scan::{Flow, GO_ON, STOP, Scan, Views};
pub use super::steps::{Deduction, Effect, Moment, Premises, Reason, Scope, Technique};
pub use super::{Constraints, Ladder, Position, Rung, Solver};
pub use crate::genres::digits::grid::{
    Board, Cage, Candidate, ClueKind, Digits, House, HouseKind, Link, Squares, Tie,
};
pub(crate) use crate::puzzle::say;
pub use crate::puzzle::{Grid, Joint, Level, Operator, Phrase, Solution, Square};

pub fn holds(condition: bool) -> Option<()> {
    condition.then_some(())
}

pub fn unless(is_good: bool, drawback: usize) -> usize {
    if is_good { 0 } else { drawback }
}
