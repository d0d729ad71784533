//! What a rule is, and what a set of them makes: a puzzle and a recipe.

pub mod dispatch;
pub mod profile;
pub mod puzzle;
pub mod recipe;
pub mod rule;
pub mod set;
