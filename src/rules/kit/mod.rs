//! What rules are written with.

pub mod borders;
pub mod caged;
pub mod cages;
pub mod example;
pub mod figure;
pub mod joined;
pub mod lines;
mod lists;
pub mod outside;
pub mod paths;
pub mod record;
pub mod regions;
pub mod signs;
pub mod teaching;

/// The names that nearly every rule needs.
pub mod prelude {
    pub use super::example::Example;
    pub use super::figure::{Layers, Margins, Pen};
    pub use super::lists::{kept, sorted};
    pub use super::record::{self, Fields, Node};
    pub use super::teaching::{Aside, Teaching};
    pub use crate::error::Fault;
    pub use crate::puzzle::Level::{Easy, Expert, Hard, Medium};
    pub use crate::puzzle::{Blueprint, Board, Operator, Solution, Square, Squares, Symmetry};
    pub use crate::rules::model::facts::{DigitUse, Facts, Ink, Offer, Role, Terms};
    pub use crate::rules::model::recipe::{Brief, Recipe, Site, Standards};
    pub use crate::rules::model::rule::{BoardRule, Rule};
    pub use crate::solve::Technique::*;
    pub use crate::solve::{Constraints, Names};
}
