//! A set of rules, and a puzzle that has them.

pub mod dispatch;
pub mod puzzle;
pub mod set;
