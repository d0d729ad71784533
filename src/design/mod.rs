//! What a book is to look like, as plain data: its paper, its outline and its wording.

mod flaw;
mod look;
pub mod measure;
mod outline;
mod wording;

pub(crate) use flaw::Flaw;
pub use flaw::{inches, least_millimetres, millimetres, refuse};
pub use look::{
    AnswerPlace, Answers, Cover, Design, FrontMatter, Margins, PageSetup, Paper, Printer,
    SectionDesign, Stock, UserFont,
};
pub use outline::{Day, Entry, Run, SectionOutline};
pub use wording::{WORDING, Wording, techniques};

/// As specs and the wording name them.
pub const WEEKDAYS: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
