//! What a book is to look like, as plain data: its paper, its print shop, its contents and its wording.

mod contents;
mod cover;
pub mod isbn;
mod key_fault;
pub mod language;
mod look;
pub mod measure;
mod pattern;
mod play;
pub mod prose;
mod punctuation;
mod shop;
pub mod theme;
mod wording;

pub use contents::{Day, Entry, Job, Known, Run, RunningOrder, SectionOutline, pupil_of};
pub use cover::{COVER_LAYOUTS, Cover, CoverLayout, EXTENTS, Extent};
pub(crate) use key_fault::KeyFault;
pub use key_fault::{Room, refuse};
pub use language::Language;
pub use look::{
    AnswerPlace, Answers, Design, FrontMatter, Margins, PageSetup, Paper, SectionDesign,
};
pub use measure::{inches, least_millimetres, millimetres};
pub use pattern::{Field, Pattern};
pub use play::Play;
pub use punctuation::Punctuation;
pub use shop::{BINDINGS, Borders, CoverRules, SHOPS, Shop};
#[cfg(test)]
pub use wording::placeholders;
pub use wording::{Joint, Wording, capital, techniques};

/// As specs and the wording name them.
pub const WEEKDAYS: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

/// A date's place in [`WEEKDAYS`].
pub fn weekday(date: jiff::civil::Date) -> usize {
    date.weekday().to_monday_zero_offset() as usize
}
