//! What every layout makes a cover from.

mod back;
mod backdrop;
mod grid;
mod job;
mod layout;
mod logo;
mod matter;
mod palette;
mod sheet;
mod showpiece;
mod spine;

pub use crate::typeset::book::token::Token;
pub use back::{beside, padded};
pub use backdrop::Backdrop;
pub use grid::Inks;
pub use job::{CoverJob, filled, layers, rule, stroked};
pub use layout::Layout;
pub use matter::CoverText;
pub use palette::*;
pub use sheet::CoverSheet;
pub use spine::Spine;
