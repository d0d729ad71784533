//! What a rule tells of itself.

pub mod aside;
pub mod example;
pub mod profile;
pub mod recipe;
pub mod rule;
