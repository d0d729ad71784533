//! What a spec says about a cover. Lengths are in points.

use super::measure;
use crate::canvas::Image;
use crate::keys::forms::*;
use crate::keys::{Form, choices, keys};
use crate::limits;

keys! {
    #[derive(Clone, Debug, PartialEq)]
    pub struct Cover {
        layout: Option<CoverLayout> = "Cover design" ""
            one_of(&COVER_LAYOUTS).common().depends("The theme's");
        /// Red, green and blue.
        colour: Option<[u8; 3]> = "Colour" ""
            parsed(measure::colours(), measure::colour).common().depends("The theme's");
        image: Option<Image> = "Cover picture" "Print needs 300 pixels to the inch."
            picture().common();
        back_text: Option<String> = "Text on the back" ""
            paragraphs().common().depends("Two short sentences");
        image_on: Option<Extent> = "Where the picture goes" ""
            one_of(&EXTENTS).depends("To suit its shape");
        /// Without it, nothing but a barcode is printed there.
        lettering: bool = "Print the title over the picture" "" switch().default("true");
        logo: Option<Image> = "Cover logo" "For the back and the spine." picture();
        puzzle: Option<usize> = "Puzzle on the cover"
            "Its number in the book. It is shown unsolved."
            whole(1..=limits::PUZZLES_IN_BOOK).depends("One like the first 9 × 9");
        barcode: bool = "Barcode" "" switch().default("true").depends("On if there is an ISBN");
        spine: Option<f32> = "Width of the spine"
            "IngramSpark needs the one from its cover template."
            parsed(Form::Length, measure::length).depends("From the page count");
    }
}

choices! {
    pub enum CoverLayout in COVER_LAYOUTS {
        Mosaic "mosaic",
        Masthead "masthead",
        Framed "framed",
        Geometric "geometric",
        Tiles "tiles",
    }

    /// How much of a cover its picture fills.
    pub enum Extent in EXTENTS { Front "front", Whole "whole" }
}
