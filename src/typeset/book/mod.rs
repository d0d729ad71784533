//! A whole book: its layout, which is known to fit before its puzzles exist, and its volume.

mod context;
mod cover;
mod doubts;
mod hints;
mod layout;
mod matter;
mod outline;
mod own_pages;
mod puzzles;
mod remedies;
mod token;
mod volume;

pub use layout::BookLayout;
pub use outline::arrangement::Placing;
pub use remedies::with_remedies;
pub use volume::{Volume, summary::BookSummary};
