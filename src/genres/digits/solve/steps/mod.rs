//! Deductions as data: what a technique must tell of a step, and the routes and hints made of steps.

mod effect;
pub mod hint;
pub mod listing;
pub mod markup;
mod names;
pub mod plain;
mod reason;
mod result;
pub mod route;
pub mod scan;
mod technique;
pub mod telling;
mod trail;

pub use effect::Effect;
pub use reason::{Deduction, Moment, Premises, Reason};
pub use technique::{Finder, Scope, Technique};
