//! The looks that a theme can give to captions, heads, headings and display pages.

use crate::design::CoverLayout;
use crate::keys::forms::*;
use crate::keys::{choices, keys};

keys! {
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct CaptionStyle {
        number: NumberForm = "Puzzle number" "How each puzzle's number is set." one_of(&NUMBERS);
        name: Naming = "Variant's name" "With auto, only where the running head does not serve."
            one_of(&NAMINGS);
        level: bool = "Level in a word" "Such as Easy or Hard." switch();
        pips: Pips = "Level in pips" "The marks that count the level, from one to four."
            one_of(&PIPS);
        references: bool = "Page references" "The pages of the hint and the answer." switch();
        beside: bool = "Captions beside grids" "Where a page has the width to spare." switch();
    }
}

keys! {
    /// A puzzle's panel in a magazine, and the column of text beside a grid.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct PanelStyle {
        frame: Frame = "Frame" "What goes round each puzzle of a magazine." one_of(&FRAMES);
        sidebars: bool = "Framed sidebars" "The same round a caption that stands beside its grid."
            switch();
        rule_first: bool = "Rule over the grid" "In a magazine. Otherwise it is under it." switch();
        centred: bool = "Centred text" "Otherwise it stands at the left." switch();
        side: TextSide = "Side of the text" "Where it stands beside a grid." one_of(&SIDES);
        notes: Ruling = "Room for notes" "What fills it." one_of(&RULINGS);
    }
}

keys! {
    /// The running head and the page number.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct HeadStyle {
        rule: Divider = "Line under the running head"
            "What stands under the line at the top of each page." one_of(&DIVIDERS);
        centred: bool = "Centred running head"
            "Otherwise the title and the section stand at the sides." switch();
        italic: bool = "Italic" "In running heads, captions and subtitles, except in large print."
            switch();
        level: bool = "Level in the running head" "Where all the puzzles of a page have one."
            switch();
        folio as page_number: Folio = "Page number" "How it is set." one_of(&FOLIOS);
    }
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

/// The cover of a spec that chooses none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CoverStyle {
    pub layout: CoverLayout,
    pub colour: [u8; 3],
}

choices! {
    /// How a puzzle's number is set.
    pub enum NumberForm in NUMBERS {
        Tab "tab",
        /// White on a black band as wide as the grid.
        Band "band",
        Centred "centred",
        Large "large",
        Ring "ring",
    }

    /// When a caption names the variant. With `Auto`, unless the running head does for its page.
    pub enum Naming in NAMINGS { Auto "auto", Always "always", Never "never" }

    /// The marks that count a level.
    pub enum Pips in PIPS {
        Dots "dots",
        Squares "squares",
        Diamonds "diamonds",
        Bars "bars",
        Stars "stars",
        None "none",
    }

    /// A line under a heading.
    pub enum Divider in DIVIDERS {
        Line "line",
        Heavy "heavy",
        /// A heavy line and a light one.
        Double "double",
        /// A diamond between two fine lines.
        Diamond "diamond",
        /// Short and thick.
        Bar "bar",
        Wave "wave",
        None "none",
    }

    /// How the page number is set.
    pub enum Folio in FOLIOS {
        Plain "plain",
        /// Under a line across the foot.
        Ruled "ruled",
        /// Centred between two short lines.
        Flanked "flanked",
        Disc "disc",
        /// White on black.
        Block "block",
    }

    /// What goes round a panel.
    pub enum Frame in FRAMES {
        Box "box",
        /// Lines over and under it, and between it and its neighbour.
        Rules "rules",
        /// Two fine lines, with a diamond at each corner.
        Double "double",
        /// A grey ground, on which the grid stays white.
        Tint "tint",
        /// Round corners and a shadow.
        Round "round",
        None "none",
    }

    /// Which side of a grid its text takes. The inside is by the binding.
    pub enum TextSide in SIDES { Inside "inside", Outside "outside", Alternating "alternating" }

    /// What a solver writes notes on.
    pub enum Ruling in RULINGS {
        Lines "lines",
        Dashes "dashes",
        Dots "dots",
        Squares "squares",
        None "none",
    }

    /// The design of a title page or an opener.
    pub enum DisplayLayout in LAYOUTS {
        Centred "centred",
        Masthead "masthead",
        Framed "framed",
        Geometric "geometric",
        Tiles "tiles",
    }

    /// Where a single row of puzzles stands on a page that it does not fill.
    pub enum Seat in SEATS { Middle "middle", Top "top", Bottom "bottom" }
}

impl TextSide {
    /// For the row with some place on its page.
    pub fn is_right(self, is_left_hand: bool, row: usize) -> bool {
        match self {
            TextSide::Inside => is_left_hand,
            TextSide::Outside => !is_left_hand,
            TextSide::Alternating => is_left_hand == row.is_multiple_of(2),
        }
    }
}
