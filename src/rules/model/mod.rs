//! What a rule is, and what a set of them makes: a variant, a puzzle and a recipe.

pub mod dispatch;
pub mod edition;
pub mod facts;
pub mod kind;
mod names;
pub mod puzzle;
pub mod recipe;
pub mod rule;

pub mod symbols;
pub mod variant;
