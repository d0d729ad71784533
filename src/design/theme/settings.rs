//! Every value of a theme: what a file or a spec calls it, what it takes, and where it goes.

use super::{
    DisplayLayout, Divider, Folio, Naming, NumberForm, Pips, Role, Seat, TYPEFACES, Theme,
};
use crate::canvas::Dashes;
use crate::design::{COVER_LAYOUTS, measure};
use crate::error::{Fault, quote};
use crate::names::choose;

pub struct Setting {
    pub table: &'static str,
    pub key: &'static str,
    pub label: &'static str,
    pub help: &'static str,
    pub form: Form,
}

/// What a setting takes, and how that goes into a theme.
pub enum Form {
    Number(f32, f32, fn(&mut Theme) -> &mut f32),
    /// Percent of black ink, from the first to the second. It may also be 0, if the third says so.
    Tint(u8, u8, bool, fn(&mut Theme) -> &mut u8),
    Switch(fn(&mut Theme) -> &mut bool),
    Choice(fn() -> Vec<&'static str>, fn(&mut Theme, &str, &str) -> Result<(), Fault>),
    Colour(fn(&mut Theme) -> &mut [u8; 3]),
    /// A built-in one by name, or the user's files.
    Typeface(Role),
}

macro_rules! choice {
    ($($field:ident).+, $choices:expr) => {
        Form::Choice(
            || $choices.iter().map(|choice| choice.0).collect(),
            |theme, key, typed| choose(key, typed, &$choices).map(|it| theme.$($field).+ = it),
        )
    };
}

const DIVIDERS: [(&str, Divider); 7] = [
    ("line", Divider::Line),
    ("heavy", Divider::Heavy),
    ("double", Divider::Double),
    ("diamond", Divider::Diamond),
    ("bar", Divider::Bar),
    ("wave", Divider::Wave),
    ("none", Divider::None),
];
const LAYOUTS: [(&str, DisplayLayout); 5] = [
    ("centred", DisplayLayout::Centred),
    ("masthead", DisplayLayout::Masthead),
    ("framed", DisplayLayout::Framed),
    ("geometric", DisplayLayout::Geometric),
    ("tiles", DisplayLayout::Tiles),
];
const CAGES: [(&str, Dashes); 3] =
    [("dashed", Dashes::Dashed), ("dotted", Dashes::Dotted), ("solid", Dashes::Solid)];
const NUMBERS: [(&str, NumberForm); 5] = [
    ("tab", NumberForm::Tab),
    ("band", NumberForm::Band),
    ("centred", NumberForm::Centred),
    ("large", NumberForm::Large),
    ("ring", NumberForm::Ring),
];
const NAMINGS: [(&str, Naming); 3] =
    [("auto", Naming::Auto), ("always", Naming::Always), ("never", Naming::Never)];
const PIPS: [(&str, Pips); 6] = [
    ("dots", Pips::Dots),
    ("squares", Pips::Squares),
    ("diamonds", Pips::Diamonds),
    ("bars", Pips::Bars),
    ("stars", Pips::Stars),
    ("none", Pips::None),
];
const SEATS: [(&str, Seat); 3] =
    [("middle", Seat::Middle), ("top", Seat::Top), ("bottom", Seat::Bottom)];
const FOLIOS: [(&str, Folio); 4] = [
    ("plain", Folio::Plain),
    ("ruled", Folio::Ruled),
    ("flanked", Folio::Flanked),
    ("disc", Folio::Disc),
];

macro_rules! settings {
    ($($table:ident.$key:ident $label:literal $help:literal $form:expr;)+) => {
        &[$(Setting {
            table: stringify!($table),
            key: stringify!($key),
            label: $label,
            help: $help,
            form: $form,
        }),+]
    };
}

/// In the order of a theme's file.
pub const SETTINGS: &[Setting] = settings! {
    text.font "Text font" "A built-in typeface, or your own font files."
        Form::Typeface(Role::Text);
    text.size "Text size" "In percent of the usual size for the paper."
        Form::Number(85.0, 140.0, |theme| &mut theme.text_size);

    heading.font "Heading font" "A built-in typeface, or your own font file."
        Form::Typeface(Role::Heading);
    heading.size "Heading size" "In percent of the usual size for the paper."
        Form::Number(60.0, 160.0, |theme| &mut theme.heading.size);
    heading.centred "Centred headings" "Otherwise they stand at the left."
        Form::Switch(|theme| &mut theme.heading.centred);
    heading.rule "Line under headings" "What stands under the heading of a page."
        choice!(heading.rule, DIVIDERS);
    heading.capitals "Labels in capitals" "Levels, parts and the author, except in large print."
        Form::Switch(|theme| &mut theme.heading.capitals);

    grid.font "Grid font" "A built-in typeface, or your own font files."
        Form::Typeface(Role::Grid);
    grid.squares "Least square" "In percent of the usual. It decides how many go on a page, unless you do."
        Form::Number(91.0, 200.0, |theme| &mut theme.grid.squares);
    grid.digits "Digit size" "In percent of a square."
        Form::Number(45.0, 78.0, |theme| &mut theme.grid.digits);
    grid.bold_givens "Bold givens" "In answers and large print they are bold anyway."
        Form::Switch(|theme| &mut theme.grid.bold_givens);
    grid.thin "Thin lines" "In percent of a square, but never less than the printer holds."
        Form::Number(0.5, 3.0, |theme| &mut theme.grid.thin);
    grid.thick "Thick lines" "So many times a thin line."
        Form::Number(1.5, 4.5, |theme| &mut theme.grid.thick);
    grid.border "Border" "So many times a thick line."
        Form::Number(1.0, 2.5, |theme| &mut theme.grid.border);
    grid.round_corners "Round corners" "The four corners of the border."
        Form::Switch(|theme| &mut theme.grid.round_corners);
    grid.cages "Cage outlines" "How the cages of a killer are drawn."
        choice!(grid.cages, CAGES);
    grid.line_tint "Darkness of thin lines" "In percent of black."
        Form::Tint(25, 100, false, |theme| &mut theme.grid.line_tint);
    grid.given_tint "Grey behind givens" "In percent of black, or 0. Only grids without other marks."
        Form::Tint(10, 30, true, |theme| &mut theme.grid.given_tint);
    grid.house_tint "Grey of diagonals and windows" "In percent of black."
        Form::Tint(10, 30, false, |theme| &mut theme.grid.house_tint);
    grid.cage_tint "Darkest tinted cage" "In percent of black."
        Form::Tint(16, 40, false, |theme| &mut theme.grid.cage_tint);

    caption.number "Puzzle number" "How each puzzle's number is set."
        choice!(caption.number, NUMBERS);
    caption.name "Variant's name" "With auto, only where the running head does not serve."
        choice!(caption.name, NAMINGS);
    caption.level "Level in a word" "Such as Easy or Hard."
        Form::Switch(|theme| &mut theme.caption.level);
    caption.pips "Level in pips" "The marks that count the level, from one to four."
        choice!(caption.pips, PIPS);
    caption.references "Page references" "The pages of the hint and the answer."
        Form::Switch(|theme| &mut theme.caption.references);
    caption.beside "Captions beside grids" "Where a page has the width to spare."
        Form::Switch(|theme| &mut theme.caption.beside);

    head.rule "Line under the running head" "What stands under the line at the top of each page."
        choice!(head.rule, DIVIDERS);
    head.centred "Centred running head" "Otherwise the title and the section stand at the sides."
        Form::Switch(|theme| &mut theme.head.centred);
    head.italic "Italic" "In running heads, captions and subtitles, except in large print."
        Form::Switch(|theme| &mut theme.head.italic);
    head.level "Level in the running head" "Where all the puzzles of a page have one."
        Form::Switch(|theme| &mut theme.head.level);
    head.page_number "Page number" "How it is set."
        choice!(head.folio, FOLIOS);

    layout.title_page "Title page" "Its design."
        choice!(title_page, LAYOUTS);
    layout.opener "Openers" "The design of the page that opens a section."
        choice!(opener, LAYOUTS);
    layout.puzzle "Place of a lone puzzle" "At the top it has lines for working under it."
        choice!(puzzle, SEATS);
    layout.cover "Cover" "Its design, unless the cover has a layout of its own."
        choice!(cover.layout, COVER_LAYOUTS);
    layout.cover_colour "Cover colour" "Unless the cover has a colour of its own."
        Form::Colour(|theme| &mut theme.cover.colour);
};

impl Setting {
    /// Gives it a value as it was typed; a switch is `true` or `false`.
    pub fn apply(&self, theme: &mut Theme, typed: &str) -> Result<(), Fault> {
        let refuse = |wanted: String| {
            let cause = format!("`{}` cannot be {}", self.key, quote(typed));
            Fault::new(cause, format!("it takes {wanted}"))
        };
        let number = typed.trim_end_matches(['%', ' ']).replace(',', ".").parse::<f32>().ok();
        match self.form {
            Form::Number(least, most, slot) => {
                *slot(theme) = (number.filter(|number| (least..=most).contains(number)))
                    .ok_or_else(|| refuse(format!("a number from {least} to {most}")))?;
            }
            Form::Tint(least, most, or_none, slot) => {
                let mut tints = (least..=most).chain(or_none.then_some(0));
                let none = if or_none { "0, or " } else { "" };
                *slot(theme) =
                    (tints.find(|&tint| Some(f32::from(tint)) == number)).ok_or_else(|| {
                        refuse(format!("{none}a whole number from {least} to {most}"))
                    })?;
            }
            Form::Switch(slot) => {
                *slot(theme) = typed.parse().map_err(|_| refuse("true or false".into()))?;
            }
            Form::Choice(_, set) => set(theme, self.key, typed)?,
            Form::Colour(slot) => *slot(theme) = measure::colour(typed)?,
            Form::Typeface(role) => {
                role.give_built_in(&mut theme.typefaces, choose(self.key, typed, &TYPEFACES)?);
            }
        }
        Ok(())
    }
}
