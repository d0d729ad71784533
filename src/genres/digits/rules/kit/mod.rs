//! What rules are written with.

pub mod borders;
pub mod caged;
pub mod cages;
pub mod example;

pub mod joined;
pub mod lines;
mod lists;
pub mod outside;
pub mod paths;

pub mod regions;
pub mod signs;
pub mod teaching;

/// The names that nearly every rule needs.
pub mod prelude {
    pub use super::example::Example;
    pub use super::lists::{kept, sorted};
    pub use super::teaching::{Aside, Teaching};
    pub use crate::error::Fault;
    pub use crate::genres::digits::figure::{Layers, Pen};
    pub use crate::genres::digits::grid::{Blueprint, Board, Squares};
    pub use crate::genres::digits::record;
    pub use crate::genres::digits::rules::model::profile::{
        DigitUse, Ink, Method, Offer, Profile, Role,
    };
    pub use crate::genres::digits::rules::model::recipe::{Attempt, Goal, Recipe, Standards};
    pub use crate::genres::digits::rules::model::rule::{BoardRule, Rule};
    pub use crate::genres::digits::solve::Technique::*;
    pub use crate::genres::digits::solve::{Constraints, Names};
    pub use crate::puzzle::Level::{Easy, Expert, Hard, Medium};
    pub use crate::puzzle::{Fields, Margins, Node, Operator, Solution, Square, Symmetry};
}
