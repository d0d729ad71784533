//! What a spec says about the look of a book: all that the typesetter reads. Lengths are in points.

use std::collections::BTreeMap;

use super::Language;
use super::contents::{Job, RunningOrder};
use super::cover::Cover;
use super::play::Play;
use super::prose::TextPage;
use super::shop::{SHOPS, Shop, Stock};
use super::theme::Theme;
use crate::canvas::{Image, MM, Size, size};
use crate::puzzle::Symbols;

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
    pub symbol_pictures: Vec<Image>,
    pub language: Language,
    /// Replacements for built-in wording, by dotted key such as `level.easy`.
    pub wording: BTreeMap<String, String>,
}

impl Design {
    /// Its page, theme and words, without anything that a book holds.
    pub fn look(&self) -> Design {
        let Design { page, theme, language, wording, .. } = self.clone();
        Design { page, theme, language, wording, ..Design::default() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct PageSetup {
    /// As the spec names it. For a booklet it is the sheet that is folded.
    pub paper: Paper,
    /// Whether upright paper is turned on its side.
    pub landscape: bool,
    pub shop: &'static Shop,
    pub per_page: Option<usize>,
    /// The least size of type, if the book is in large print.
    pub large_print: Option<u8>,
    /// Whether each puzzle has a place to note one's time.
    pub time_box: bool,
    /// Where the QR code by each puzzle leads, if it has one.
    pub play: Option<Play>,
    /// Whether sections start on right-hand pages, if the spec says.
    pub start_on_right: Option<bool>,
    /// Whether puzzle pages have lines for a name and a date.
    pub name_lines: bool,
    /// Whether a classic puzzle has its rule printed too, as every other kind has.
    pub rule: bool,
    /// Whether pages are imposed two to a side, for printing on both sides and folding.
    pub booklet: bool,
    pub margins: Margins,
    /// The place of its stock among the shop's.
    pub stock: usize,
}

impl Default for PageSetup {
    fn default() -> PageSetup {
        PageSetup {
            paper: Paper::default(),
            landscape: false,
            shop: SHOPS[0],
            per_page: None,
            large_print: None,
            time_box: false,
            play: None,
            start_on_right: None,
            name_lines: false,
            rule: false,
            booklet: false,
            margins: Margins::default(),
            stock: 0,
        }
    }
}

impl PageSetup {
    /// The size of one page: the paper, or half of it for a booklet.
    pub fn page_size(&self) -> Size {
        let Paper { width, height } = self.paper;
        if self.booklet {
            size(width.max(height) / 2.0, width.min(height))
        } else if self.landscape {
            size(width.max(height), width.min(height))
        } else {
            size(width, height)
        }
    }

    pub fn stock(&self) -> &'static Stock {
        &self.shop.stocks[self.stock]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    pub width: f32,
    pub height: f32,
}

impl Default for Paper {
    /// A4.
    fn default() -> Paper {
        Paper { width: 210.0 * MM, height: 297.0 * MM }
    }
}

/// Margins set by hand. The typesetter chooses those that are absent.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Margins {
    pub top: Option<f32>,
    pub bottom: Option<f32>,
    pub inside: Option<f32>,
    pub outside: Option<f32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Answers {
    pub place: AnswerPlace,
    pub per_page: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum AnswerPlace {
    #[default]
    Appendix,
    /// In a PDF of their own.
    Separate,
    None,
}

/// The pages before and between the puzzles. The switches default to on for a shop that binds,
/// and for a calendar.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FrontMatter {
    pub title_page: bool,
    /// Replaces the drawing on the title page.
    pub ornament: Option<Image>,
    pub copyright_page: bool,
    /// The user's own text for the copyright page.
    pub copyright: Option<String>,
    /// Its lines are kept as they were typed.
    pub dedication: Option<String>,
    /// Of the copyright notice. It is never the clock's, or a spec would not always give one book.
    pub year: Option<usize>,
    /// Without its label.
    pub isbn: Option<String>,
    /// Paragraphs, parted by empty lines.
    pub introduction: Option<String>,
    pub contents: bool,
    pub how_to_play: bool,
    pub lessons: bool,
    /// Whether each section opens with a page of its own.
    pub openers: bool,
    /// Whether each level of a section does too.
    pub level_openers: bool,
}

/// What one section says about its own look.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SectionDesign {
    /// Replaces the variant's name on its opener and in the contents.
    pub title: Option<String>,
    pub per_page: Option<usize>,
    /// Whether killer cages are tinted patches instead of dashed outlines.
    pub tinted_cages: bool,
    pub symbols: Symbols,
}
