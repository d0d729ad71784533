//! What all pages share: their master, and the check on their pictures.

pub mod master;
pub mod resolution;
