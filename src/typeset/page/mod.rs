//! What all pages share: their master, their buttons, and the check on their pictures.

pub mod buttons;
pub mod master;
pub mod resolution;
