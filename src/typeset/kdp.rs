//! Amazon KDP's rules for a paperback.

use crate::canvas::INCH;
use crate::design::{Flaw, PageSetup, Stock, inches};

pub const FEWEST_PAGES: usize = 24;
/// From the ink to the top, bottom and outside edges.
pub const LEAST_MARGIN: f32 = 0.25 * INCH;
pub const BLEED: f32 = 0.125 * INCH;
pub const FEWEST_PAGES_FOR_SPINE_TEXT: usize = 80;
/// Between spine text and each fold.
pub const SPINE_CLEARANCE: f32 = 0.0625 * INCH;

/// The least inside margin of a book of so many pages.
pub fn gutter(pages: usize) -> f32 {
    INCH * match pages {
        ..=150 => 0.375,
        151..=300 => 0.5,
        301..=500 => 0.625,
        501..=700 => 0.75,
        _ => 0.875,
    }
}

pub fn spine(pages: usize, stock: Stock) -> f32 {
    INCH * pages as f32 * if stock == Stock::White { 0.002252 } else { 0.0025 }
}

/// A trim between those that KDP lists takes the limit of the next larger one.
fn most_pages(setup: &PageSetup) -> usize {
    let (white, cream) = match (inches(setup.paper.width), inches(setup.paper.height)) {
        (..=8.01, ..=10.01) => (828, 776),
        (..=8.26, ..=8.26) => (800, 750),
        (..=8.28, _) => (780, 730),
        _ => (590, 550),
    };
    if setup.stock == Stock::White { white } else { cream }
}

/// What is wrong whatever the book's length.
pub fn setup_flaws(setup: &PageSetup) -> Vec<Flaw> {
    let mut flaws = Vec::new();
    let (width, height) = (inches(setup.paper.width), inches(setup.paper.height));
    if !(3.995..=8.505).contains(&width) || !(5.995..=11.695).contains(&height) {
        flaws.push(Flaw::new(
            "page.paper",
            format!("KDP has no trim of {width} by {height} in"),
            "its pages are 4 to 8.5 in wide and 6 to 11.69 in high; \
             6x9in and 8.5x11in are usual for puzzles",
        ));
    }
    if setup.booklet {
        flaws.push(Flaw::new(
            "page.booklet",
            "KDP takes single pages, not a folded booklet",
            "remove `booklet`, or set `printer = \"home\"`",
        ));
    }
    let margins = setup.margins;
    for (side, margin) in
        [("top", margins.top), ("bottom", margins.bottom), ("outside", margins.outside)]
    {
        if let Some(margin) = margin.filter(|&margin| margin < LEAST_MARGIN - 0.01) {
            flaws.push(Flaw::new(
                &format!("page.margins.{side}"),
                format!("the {side} margin of {} in is too narrow for KDP", inches(margin)),
                "make it at least 0.25in, or leave it out",
            ));
        }
    }
    flaws
}

/// What is wrong with a book of so many puzzles that will have from `fewest` to `most` pages.
pub fn length_flaws(setup: &PageSetup, puzzles: usize, fewest: usize, most: usize) -> Vec<Flaw> {
    let mut flaws = Vec::new();
    let has = |pages: usize, bound: &str| match fewest == most {
        true => format!("this book has {pages} pages"),
        false => format!("with its hints this book may have {bound} {pages} pages"),
    };
    if fewest < FEWEST_PAGES {
        flaws.push(Flaw::new(
            "page.printer",
            format!("{}, and KDP prints no fewer than {FEWEST_PAGES}", has(fewest, "only")),
            format!(
                "fill {} more: raise a section's `count`, or lower `per_page`",
                FEWEST_PAGES - fewest
            ),
        ));
    }
    let limit = most_pages(setup);
    if most > limit {
        flaws.push(Flaw::new(
            "page.printer",
            format!("{}, and KDP prints at most {limit} at this trim on this paper", has(most, "up to")),
            format!(
                "lower the counts to about {} puzzles in all, raise `per_page`, or make several volumes",
                puzzles * limit / most * 98 / 100
            ),
        ));
    }
    if let Some(inside) = setup.margins.inside.filter(|&inside| inside < gutter(most) - 0.01) {
        flaws.push(Flaw::new(
            "page.margins.inside",
            format!(
                "{}, and an inside margin of {} in is too narrow for KDP",
                has(most, "up to"),
                inches(inside)
            ),
            format!("make it at least {}in, or leave it out", inches(gutter(most))),
        ));
    }
    flaws
}
