//! What a spec says about the look of a book: all that the typesetter reads. Lengths are in points.

use std::collections::BTreeMap;

use super::PageSetup;
use super::contents::{Job, RunningOrder};
use super::cover::Cover;
use super::periodical::{Issues, Panel};
use super::prose::TextPage;
use super::theme::Theme;
use crate::canvas::{Image, SymbolPicture};
use crate::genres::Variant;
use crate::keys::forms::*;
use crate::keys::{Form, Takes, choices, keys};
use crate::words::Language;
use crate::{limits, names};

/// The look of a book or of a daily sheet, with every default filled in.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Design {
    pub title: Option<String>,
    pub subtitle: Option<String>,
    pub author: Option<String>,
    pub series: Option<String>,
    /// Its number in the series, as it is to be printed: `2` or `II`.
    pub volume: Option<String>,
    pub order: RunningOrder,
    pub job: Job,
    /// The weekday that starts each row of a month, counted from Monday as 0.
    pub week_start: usize,
    /// Each pupil's, which may be empty. There are none unless a section is for a group.
    pub groups: Vec<String>,
    pub issues: Option<Issues>,
    pub panel: Option<Panel>,
    pub logo: Option<Image>,
    pub theme: Theme,
    pub page: PageSetup,
    pub answers: Answers,
    /// Whether a section of hints comes before the answers.
    pub hints: bool,
    /// Whether each hint has a small grid.
    pub hint_pictures: bool,
    /// Whether each only names squares and techniques.
    pub brief_hints: bool,
    pub front: FrontMatter,
    /// The user's own pages, in order.
    pub texts: Vec<TextPage>,
    pub cover: Option<Cover>,
    /// Those that its sections print in place of digits.
    pub symbol_pictures: Vec<SymbolPicture>,
    pub language: Language,
    /// Replacements for built-in wording, by dotted key such as `level.easy`.
    pub wording: BTreeMap<String, String>,
}

impl Design {
    /// Its page, theme and words, without anything that a book holds.
    pub fn look(&self) -> Design {
        let Design { mut page, theme, language, wording, .. } = self.clone();
        page.paper.tablet = None;
        Design { page, theme, language, wording, ..Design::default() }
    }
}

keys! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Answers {
        place: AnswerPlace = "Where the answers go" ""
            one_of(&ANSWER_PLACES).common().depends("At the back, but apart for pupils");
        per_page: Option<usize> = "Answers on a page" ""
            whole(1..=limits::PER_PAGE).depends("As many as stay legible");
    }
}

choices! {
    /// Those that are separate have a PDF of their own.
    pub enum AnswerPlace in ANSWER_PLACES { Appendix "appendix", Separate "separate", None "none" }
}

/// A switch, or some techniques.
fn lessons() -> Takes<Option<Vec<&'static str>>> {
    let rungs = Variant::singles().flat_map(|rules| rules.genre().techniques());
    let names = Vec::from_iter(rungs.map(|rung| (rung.0, rung.0)));
    let choices = distinct(names.iter().map(|it| it.0));
    let takes = Takes::new(Form::Switch, move |table, key, lessons| {
        let technique = |typed: &str| {
            names::choose(
                "technique",
                &typed.to_lowercase().replace("coloring", "colouring"),
                &names,
            )
        };
        *lessons = match table.get(key, |value| Ok(value.switch().ok())).flatten() {
            Some(is_on) => is_on.then(Vec::new),
            None => {
                table.some(key, |value| value.short_text()?.split(',').map(technique).collect())
            }
        }
    });
    takes.or(Form::Several { choices })
}

const IF_BOUND: &str = "For a print shop or a calendar";
const IF_BOOK: &str = "For a print shop, a calendar or a tablet";

keys! {
    /// The pages before and between the puzzles.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub struct FrontMatter {
        title_page: bool = "Title page" "" switch().common().depends(IF_BOOK);
        contents: bool = "Contents" "" switch().common().depends(IF_BOOK);
        index: bool = "Index" "The puzzles' numbers, by kind and level." switch().common().depends("For a tablet");
        how_to_play: bool = "How to play" "" switch().common().depends(IF_BOOK);
        /// The techniques to teach, or none for all that the book needs.
        lessons: Option<Vec<&'static str>> = "Lessons" "Illustrated techniques, and a worked example."
            lessons().common();
        /// Its lines are kept as they were typed.
        dedication: Option<String> = "Dedication" "" paragraphs().common();
        introduction: Option<String> = "Introduction" "Leave an empty line between paragraphs."
            paragraphs().common();
        openers: bool = "A page that opens each section" "" switch().depends(IF_BOUND);
        level_openers: bool = "A page that opens each level" "" switch();
        ornament: Option<Image> = "Picture on the title page" "" picture();
        copyright_page: bool = "Copyright page" "" switch().depends(IF_BOUND);
        copyright: Option<String> = "Copyright notice" ""
            paragraphs().depends("Made from the author's name");
        /// It is never the clock's, or a spec would not always give one book.
        year: Option<usize> = "Year of the copyright" "" whole(1900..=2999);
        /// Without its label.
        isbn: Option<String> = "ISBN" "Its 13 or 10 digits." text();
    }
}
