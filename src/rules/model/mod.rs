//! What a rule is, and what a set of them makes: a variant, a puzzle and a recipe.

pub mod dispatch;
pub mod facts;
pub mod kind;
mod names;
pub mod puzzle;
pub mod recipe;
pub mod rule;
pub mod set;
pub mod symbols;
