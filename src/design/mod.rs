//! What a book is to look like, as plain data: its paper, its print shop, its contents and its wording.

mod class;
mod contents;
mod cover;
pub mod isbn;
mod key_fault;

mod look;
pub mod measure;
mod page;
mod pattern;
mod periodical;
mod play;
pub mod prose;
mod punctuation;
mod section;
mod shop;
mod symbols;
mod tablet;
pub mod theme;
mod wording;

pub use contents::{Entry, Job, Known, Printed, Run, RunningOrder, SectionOutline};
#[cfg(test)]
pub use cover::COVER_LAYOUTS;
pub use cover::{Cover, CoverLayout, Extent};
pub(crate) use key_fault::KeyFault;
pub use key_fault::{Room, refuse};

pub use look::{AnswerPlace, Answers, Design, FrontMatter};
pub use measure::{Paper, inches, least_millimetres, millimetres};
pub use page::{PageLayout, PageSetup};
pub use pattern::{Field, Pattern};

pub use periodical::{Day, Issue, Issues, Panel, day};
pub use play::Play;
pub use punctuation::Punctuation;
pub use section::SectionDesign;
pub(crate) use shop::{Borders, CoverRules, SHOPS, Shop};
pub use tablet::FINGER;
#[cfg(test)]
pub use tablet::TABLETS;
pub use wording::Wording;

/// As specs and the wording name them.
pub const WEEKDAYS: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

/// A date's place in [`WEEKDAYS`].
pub fn weekday(date: jiff::civil::Date) -> usize {
    date.weekday().to_monday_zero_offset() as usize
}
