//! Themes: all that makes one publisher's books look unlike another's. Each is a file in `themes/`.

mod settings;
mod typefaces;

use std::sync::LazyLock;

pub use settings::{Form, SETTINGS, Setting};
pub use typefaces::{Role, TYPEFACES};

use crate::canvas::{GridStyle, Style, Typefaces};
use crate::error::Fault;

/// A built-in theme's name, and its commented file. The default comes first.
pub const THEMES: [(&str, &str); 5] = [
    ("classic", include_str!("../../../themes/classic.toml")),
    ("newspaper", include_str!("../../../themes/newspaper.toml")),
    ("elegant", include_str!("../../../themes/elegant.toml")),
    ("modern", include_str!("../../../themes/modern.toml")),
    ("playful", include_str!("../../../themes/playful.toml")),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Theme {
    pub typefaces: Typefaces,
    /// In percent of the usual size for the paper.
    pub text_size: f32,
    pub grid: GridStyle,
    pub caption: CaptionStyle,
    pub head: HeadStyle,
    pub heading: HeadingStyle,
    pub title_page: DisplayLayout,
    pub opener: DisplayLayout,
    pub puzzle: Seat,
    pub cover: CoverStyle,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CaptionStyle {
    pub number: NumberForm,
    pub name: Naming,
    /// Whether the level is given in a word.
    pub level: bool,
    pub pips: Pips,
    /// Whether the pages of the hint and the answer are given.
    pub references: bool,
    /// Whether it stands beside the grid, on a page that has the width to spare.
    pub beside: bool,
}

/// How a puzzle's number is set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum NumberForm {
    #[default]
    Tab,
    /// White on a black band as wide as the grid.
    Band,
    Centred,
    Large,
    Ring,
}

/// When a caption names the variant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Naming {
    /// Unless the running head names it for all the puzzles of the page.
    #[default]
    Auto,
    Always,
    Never,
}

/// The marks that count a level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pips {
    #[default]
    Dots,
    Squares,
    Diamonds,
    Bars,
    Stars,
    None,
}

/// The running head and the page number.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct HeadStyle {
    pub rule: Divider,
    /// Whether it is one centred line, and not the title at one side and the section at the other.
    pub centred: bool,
    pub italic: bool,
    pub level: bool,
    pub folio: Folio,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct HeadingStyle {
    /// In percent of the usual size.
    pub size: f32,
    pub centred: bool,
    pub rule: Divider,
    /// Whether short labels, such as a level or "Part 2", are in spaced capitals.
    pub capitals: bool,
}

/// A line under a heading.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Divider {
    #[default]
    Line,
    Heavy,
    /// A heavy line and a light one.
    Double,
    /// A diamond between two fine lines.
    Diamond,
    /// Short and thick.
    Bar,
    Wave,
    None,
}

/// How the page number is set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Folio {
    #[default]
    Plain,
    /// Under a line across the foot.
    Ruled,
    /// Centred between two short lines.
    Flanked,
    Disc,
}

/// The design of a title page or an opener.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DisplayLayout {
    #[default]
    Centred,
    Masthead,
    Framed,
    Geometric,
    Tiles,
}

/// Where a single row of puzzles stands on a page that it does not fill.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Seat {
    #[default]
    Middle,
    /// Over lines for working.
    Top,
    Bottom,
}

/// The cover of a spec that chooses none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CoverStyle {
    pub layout: super::CoverLayout,
    pub colour: [u8; 3],
}

impl Theme {
    /// The one at a place in [`THEMES`].
    pub fn built_in(place: usize) -> Theme {
        static BUILT_IN: LazyLock<[Theme; THEMES.len()]> =
            LazyLock::new(|| THEMES.map(|(_, file)| Theme::parse(file)));
        BUILT_IN[place].clone()
    }

    /// Each built-in one's name, and its place.
    pub fn names() -> Vec<(&'static str, usize)> {
        THEMES.iter().map(|theme| theme.0).zip(0..).collect()
    }

    pub fn named(name: &str) -> Result<Theme, Fault> {
        crate::names::choose("theme", name, &Theme::names()).map(Theme::built_in)
    }

    /// A built-in file, which has every setting.
    fn parse(file: &str) -> Theme {
        let mut theme = Theme {
            typefaces: Typefaces::default(),
            text_size: 0.0,
            grid: GridStyle::default(),
            caption: CaptionStyle::default(),
            head: HeadStyle::default(),
            heading: HeadingStyle::default(),
            title_page: DisplayLayout::default(),
            opener: DisplayLayout::default(),
            puzzle: Seat::default(),
            cover: CoverStyle::default(),
        };
        let tables: toml::Table = file.parse().expect("a built-in theme is TOML");
        for setting in SETTINGS {
            let value = &tables[setting.table][setting.key];
            let text = value.as_str().map_or_else(|| value.to_string(), String::from);
            setting.apply(&mut theme, &text).expect("a built-in theme has sound values");
        }
        theme
    }

    /// A paper's usual style, in this theme. Large print keeps its sizes of text.
    pub fn styled(&self, style: Style) -> Style {
        let share = if style.large_print { 1.0 } else { self.text_size / 100.0 };
        let sized = |size: f32, share: f32| (size * share).max(style.least_type);
        Style {
            small: sized(style.small, share),
            body: sized(style.body, share),
            caption: sized(style.caption, share),
            heading: sized(style.heading, self.heading.size / 100.0),
            grid: self.grid,
            ..style
        }
    }
}

impl Default for Theme {
    fn default() -> Theme {
        Theme::built_in(0)
    }
}
