//! Themes: all that makes one publisher's books look unlike another's. Each is a file in `themes/`.

mod font;
mod parts;
mod typefaces;

use std::borrow::Borrow;
use std::sync::{LazyLock, OnceLock};

pub use font::own_font;
pub use parts::*;
#[cfg(test)]
pub use typefaces::FontRole;
pub use typefaces::all_in;

use self::font::typeface;
use self::typefaces::FontRole::{Grid, Heading, Text};
use super::cover::COVER_LAYOUTS;
use super::measure;
use crate::canvas::{Dashes, GridStyle, Style, Typefaces};
use crate::error::Fault;
use crate::files::text::decode;
use crate::keys::forms::*;
use crate::keys::{Absent, Form, Keys, Table, Takes, Value, keys};
use crate::limits;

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
    pub panel: PanelStyle,
    pub head: HeadStyle,
    pub heading: HeadingStyle,
    pub title_page: DisplayLayout,
    pub opener: DisplayLayout,
    pub puzzle: Seat,
    pub cover: CoverStyle,
}

const CAGES: [(&str, Dashes); 3] =
    [("dashed", Dashes::Dashed), ("dotted", Dashes::Dotted), ("solid", Dashes::Solid)];

/// Every value of a theme, as its file and a spec's `[style]` have them.
pub static STYLE: LazyLock<Keys<Theme>> = LazyLock::new(|| {
    let text = keys! { Theme =>
        font: typefaces "Text font" "A built-in typeface, or your own font files." typeface(Text);
        size: text_size "Text size" "In percent of the usual size for the paper."
            number(85.0, 140.0);
    };
    let heading = keys! { Theme =>
        font: typefaces "Heading font" "A built-in typeface, or your own font file."
            typeface(Heading);
        size: heading.size "Heading size" "In percent of the usual size for the paper."
            number(60.0, 160.0);
        centred: heading.centred "Centred headings" "Otherwise they stand at the left." switch();
        rule: heading.rule "Line under headings" "What stands under the heading of a page."
            one_of(&DIVIDERS);
        capitals: heading.capitals "Labels in capitals"
            "Levels, parts and the author, except in large print." switch();
    };
    let grid = keys! { Theme =>
        font: typefaces "Grid font" "A built-in typeface, or your own font files." typeface(Grid);
        squares: grid.squares "Least square"
            "In percent of the usual. It decides how many go on a page, unless you do."
            number(91.0, 200.0);
        digits: grid.digits "Digit size" "In percent of a square." number(45.0, 78.0);
        bold_givens: grid.bold_givens "Bold givens"
            "In answers and large print they are bold anyway." switch();
        thin: grid.thin "Thin lines"
            "In percent of a square, but never less than the printer holds." number(0.5, 3.0);
        thick: grid.thick "Thick lines" "So many times a thin line." number(1.5, 4.5);
        border: grid.border "Border" "So many times a thick line." number(1.0, 2.5);
        round_corners: grid.round_corners "Round corners" "The four corners of the border."
            switch();
        cages: grid.cages "Cage outlines" "How the cages of a killer are drawn." one_of(&CAGES);
        line_tint: grid.line_tint "Darkness of thin lines" "In percent of black."
            tint(25, 100, false);
        given_tint: grid.given_tint "Grey behind givens"
            "In percent of black, or 0. Only grids without other marks." tint(10, 30, true);
        house_tint: grid.house_tint "Grey of diagonals and windows" "In percent of black."
            tint(10, 30, false);
        cage_tint: grid.cage_tint "Darkest tinted cage" "In percent of black." tint(16, 40, false);
    };
    let layout = keys! { Theme =>
        title_page: title_page "Title page" "Its design." one_of(&LAYOUTS);
        opener: opener "Openers" "The design of the page that opens a section." one_of(&LAYOUTS);
        puzzle: puzzle "Place of a lone puzzle" "At the top it has lines for working under it."
            one_of(&SEATS);
        cover: cover.layout "Cover" "Its design, unless the cover has a layout of its own."
            one_of(&COVER_LAYOUTS);
        cover_colour: cover.colour "Cover colour" "Unless the cover has a colour of its own."
            parsed(measure::colours(), measure::colour);
    };
    keys! { Theme =>
        text "Text" "" group(text);
        heading "Headings" "" group(heading);
        grid "Grids" "" group(grid);
        caption: caption "Captions" "" group(CaptionStyle::keys());
        panel: panel "Panels" "" group(PanelStyle::keys());
        head: head "Running heads" "" group(HeadStyle::keys());
        layout "Display pages" "" group(layout);
    }
});

/// One of a theme's tables.
fn group<T: 'static>(rows: impl Borrow<Keys<T>> + Send + Sync + 'static) -> Takes<T> {
    let mut keys = rows.borrow().described();
    keys.iter_mut().for_each(|key| key.absent = Absent::Depends("The theme's"));
    Takes::new(Form::Table { keys }, move |style, key, part| {
        rows.borrow().fill(&style.table(key), part)
    })
}

fn percent(value: Value) -> Option<f32> {
    value.short_text().ok()?.trim_end_matches(['%', ' ']).replace(',', ".").parse().ok()
}

fn number(least: f32, most: f32) -> Takes<f32> {
    let form = Form::Number { least: least.into(), most: most.into(), whole: false };
    Takes::value(form, move |value| {
        let number = percent(value).filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| value.mistyped(&format!("a number from {least} to {most}")))
    })
}

/// Percent of black ink.
fn tint(least: u8, most: u8, or_none: bool) -> Takes<u8> {
    let tints = move || or_none.then_some(0).into_iter().chain(least..=most);
    let (form, none) = match or_none {
        true => (menu(distinct(tints())), "0, or "),
        false => (whole_form(&(least.into()..=most.into())), ""),
    };
    Takes::value(form, move |value| {
        let tint = percent(value).and_then(|typed| tints().find(|&it| f32::from(it) == typed));
        tint.ok_or_else(|| value.mistyped(&format!("{none}a whole number from {least} to {most}")))
    })
}

/// A built-in theme, or a file that changes one.
pub fn theme() -> Takes<Theme> {
    let takes = Takes::new(menu(usual_names(&Theme::names())), |top, key, theme| {
        let read = |value: Value| match value.is_file() {
            true => in_file(top, value),
            false => value.choice(&Theme::names()).map(Theme::built_in),
        };
        *theme = top.get(key, read).unwrap_or_default();
    });
    takes.or(TOML_FILE)
}

fn in_file(top: &Table, value: Value) -> Result<Theme, Fault> {
    let (path, bytes) = value.load(limits::SPEC_BYTES)?;
    if decode(&bytes).is_ok_and(|text| text.trim().is_empty()) {
        return Err(Fault::new("this theme's file is empty", "`puzzlebook init theme` writes one"));
    }
    let built_in = |value: Value| value.choice(&Theme::names()).map(Theme::built_in);
    let base = keys! { Theme => base "Theme to start from" "" Takes::value(Form::Text, built_in); };
    let keys = [base.described(), STYLE.described()].concat();
    let read = top.include(&path, &bytes, |file| {
        let file = file.with_keys(&keys);
        let mut theme = base.read(&file);
        STYLE.fill(&file, &mut theme);
        theme
    });
    Ok(read.map(|(theme, _)| theme).unwrap_or_default())
}

impl Theme {
    /// The one at a place in [`THEMES`], whose file has every value.
    pub fn built_in(place: usize) -> Theme {
        static READ: [OnceLock<Theme>; THEMES.len()] = [const { OnceLock::new() }; THEMES.len()];
        let blank = || {
            let (typefaces, text_size, grid, caption, head, heading) = Default::default();
            let (panel, title_page, opener, puzzle, cover) = Default::default();
            Theme {
                typefaces,
                text_size,
                grid,
                caption,
                panel,
                head,
                heading,
                title_page,
                opener,
                puzzle,
                cover,
            }
        };
        READ[place].get_or_init(|| STYLE.built_in(THEMES[place].1, blank())).clone()
    }

    /// Each built-in one's name, and its place.
    fn names() -> Vec<(&'static str, usize)> {
        THEMES.iter().map(|theme| theme.0).zip(0..).collect()
    }

    pub fn named(name: &str) -> Result<Theme, Fault> {
        crate::names::choose("theme", name, &Theme::names()).map(Theme::built_in)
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
