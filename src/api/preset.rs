//! The commented specs to start from.

use crate::error::Error;
use crate::generate::Seed;
use crate::spec::{Change, Spec};

/// A commented spec for one job.
#[derive(Debug)]
#[non_exhaustive]
pub struct Preset {
    /// One word, or several joined by dashes.
    pub name: &'static str,
    /// What a gallery calls it.
    pub title: &'static str,
    /// The spec.
    pub text: &'static str,
    /// The files that it reads: the name and the text of each.
    pub files: &'static [(&'static str, &'static str)],
}

macro_rules! config {
    ($($name:literal),+) => {
        include_str!(concat!("../../configs/", $($name),+))
    };
}

macro_rules! presets {
    ($($name:literal $title:literal $(with $file:literal)*,)+) => {
        &[$(Preset {
            name: $name,
            title: $title,
            text: config!($name, ".toml"),
            files: &[$(($file, config!($file))),*],
        }),+]
    };
}

impl Preset {
    /// Every one, the plainest first.
    pub const ALL: &[Preset] = presets![
        "book" "A first book",
        "kdp" "Amazon paperback",
        "large-print" "Large print",
        "class" "A sheet for each pupil" with "class.txt",
        "variety" "Variety book",
        "magazine" "Puzzle magazine",
        "tablet" "For a tablet",
        "logic" "Logic puzzles",
        "word-search" "Word searches",
        "activity" "Activity book",
        "calendar" "A puzzle a day",
        "daily" "Daily sheets",
        "teach-yourself" "Teach yourself",
        "shapes" "For young children",
        "booklet" "Folded booklet",
        "class-pack" "Worksheets",
        "kdp-hardcover" "Amazon hardcover",
        "lulu" "Lulu paperback",
        "lulu-coil" "Lulu coil-bound",
        "ingram" "IngramSpark paperback",
        "ingram-hardcover" "IngramSpark hardcover",
        "german" "In German",
        "reprint" "Your own puzzles" with "my-puzzles.txt",
        "editor" "For a newspaper",
        "sampler" "Every kind of puzzle",
    ];

    /// What it is for: the sentence on its first line.
    pub fn purpose(&self) -> &'static str {
        self.text.lines().next().unwrap_or_default().trim_start_matches("# ").trim_end_matches('.')
    }

    /// The spec for a book of some year, with a seed of its own so that no one else has its puzzles.
    /// A book never reads the clock, so the year of its copyright is written into its spec.
    pub fn text_for(&self, year: u16, seed: &Seed) -> Result<String, Error> {
        let text = self.text.replace("\nyear = 2027", &format!("\nyear = {year}"));
        // A calendar is made for the year to come.
        let text = text.replace("\nfirst = 2027", &format!("\nfirst = {}", year.saturating_add(1)));
        let seeded = text.contains("\nseed =").then(|| Change::set("seed", &seed.to_string()));
        Spec::edit(&text, seeded.as_slice())
    }
}
