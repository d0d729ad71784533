//! What a book teaches: real positions, with the solver's steps drawn on them.

mod choice;
mod course;
mod scene;
mod stored;
mod sums;
mod walk;
mod worked;

pub use course::{Course, Lesson, Need};
pub use scene::Scene;
pub use stored::specimen;
pub use walk::{Panel, panels};
pub use worked::Worked;

pub use stored::first_puzzle;
#[cfg(test)]
pub use {choice::clearest, stored::Stored};
