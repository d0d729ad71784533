//! The paper, who prints on it, and what goes round the puzzles. Lengths are in points.

use super::measure::{self, PAPERS, Paper};
use super::play::Play;
use super::shop::{BINDINGS, Binding, SHOPS, Shop, Stock};
use super::tablet::TABLETS;
use crate::canvas::{Size, size};
use crate::keys::forms::*;
use crate::keys::{Choice, Form, Takes, choices, keys};
use crate::sorting::ascending;
use crate::{limits, names};

const TO_SUIT: &str = "To suit the printer";

keys! {
    #[derive(Clone, Debug, PartialEq)]
    pub struct PageSetup {
        /// The printer's row for the binding.
        shop as printer: &'static Shop = "Who prints it"
            "A print shop's rules for margins, lines and page counts are kept for you."
            printer().common().default("home");
        /// For a booklet it is the sheet that is folded.
        paper: Paper = "Paper size" "Or the tablet that the book is for." paper().common().default("a4");
        binding: Binding = "Binding" "" one_of(&BINDINGS).common().default("paperback");
        layout: PageLayout = "Layout" "In a magazine, kinds share pages, each in a panel of its own size."
            one_of(&LAYOUTS).common().default("grid");
        per_page: Option<usize> = "Puzzles on a page" ""
            whole(1..=limits::PER_PAGE).common().depends("As many as are comfortable");
        large_print: Option<u8> = "Large print" "The size of the smallest type."
            large_print().common().default("false");
        stock: &'static str = "Paper stock" "It decides the width of the spine."
            stock().default("white");
        landscape: bool = "Turn the paper sideways" "" switch();
        booklet: bool = "Folded booklet" "Two pages on each side of a sheet, in folding order."
            switch();
        name_lines: bool = "Lines for a name and a date" "" switch();
        time_box: bool = "A place to note one's time" "" switch();
        target_times: bool = "Target times" "How long a practised solver takes. Only a classic 9×9 has one." switch();
        coordinates: Option<bool> = "Numbers by the rows and columns" "They help to find the squares that hints name."
            switch().depends("With hints");
        play: Option<Play> = "A QR code by each puzzle"
            "It opens the puzzle in SudokuPad, or in your own copy of this studio."
            play().default("false");
        rule: Option<bool> = "Print the rule with classic puzzles" "Other kinds always have theirs."
            switch().depends("On worksheets and in panels");
        cut_outs: bool = "Pieces to cut out" "The missing symbols of each puzzle, to stick in." switch();
        start_on_right: Option<bool> = "Sections start on a right-hand page" ""
            switch().depends("Only for a print shop");
        margins: ChosenMargins = "Margins" "" margins().depends(TO_SUIT);
    }
}

choices! {
    pub enum PageLayout in LAYOUTS { Grid "grid", Magazine "magazine" }
}

keys! {
    /// The typesetter chooses those that are absent.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct ChosenMargins {
        top: Option<f32> = "Top" "" margin();
        bottom: Option<f32> = "Bottom" "" margin();
        inside: Option<f32> = "Inside" "By the binding." margin();
        outside: Option<f32> = "Outside" "" margin();
    }
}

impl PageSetup {
    /// The size of one page: the paper, or half of it for a booklet.
    pub fn page_size(&self) -> Size {
        let Paper { width, height, .. } = self.paper;
        if self.booklet {
            size(width.max(height) / 2.0, width.min(height))
        } else if self.landscape {
            size(width.max(height), width.min(height))
        } else {
            size(width, height)
        }
    }

    pub fn is_tablet(&self) -> bool {
        self.paper.tablet.is_some()
    }

    pub fn is_magazine(&self) -> bool {
        self.layout == PageLayout::Magazine
    }

    pub fn stock(&self) -> &'static Stock {
        let stocks = self.shop.stocks;
        stocks.iter().find(|stock| stock.key == self.stock).unwrap_or(&stocks[0])
    }
}

/// Each choice tells what it will not sell.
fn printer() -> Takes<&'static Shop> {
    let rows = || SHOPS.chunk_by(|a, b| a.keys == b.keys).map(|rows| rows[0]);
    let choices = rows().map(|shop| Choice { help: shop.terms.into(), ..choice(shop.keys[0]) });
    let names =
        Vec::from_iter(rows().flat_map(|shop| shop.keys.iter().map(move |&key| (key, shop))));
    Takes::value(menu(choices), move |value| value.choice(&names))
}

fn paper() -> Takes<Paper> {
    let trims = SHOPS.iter().filter_map(|shop| shop.trims.as_ref()).flat_map(|trims| trims.usual);
    let tablets = distinct(TABLETS.iter().map(|tablet| tablet.key));
    let names = [usual_names(&PAPERS), distinct(trims), tablets].concat();
    parsed(such_as(names, "7x10in"), measure::paper)
}

fn stock() -> Takes<&'static str> {
    let keys = || SHOPS.iter().flat_map(|shop| shop.stocks).map(|stock| stock.key);
    let all = ascending(keys().zip(keys()));
    Takes::value(menu(distinct(keys())), move |value| {
        names::choose("stock", &value.short_text()?.to_lowercase().replace("color", "colour"), &all)
    })
}

/// The least size of type, of which `true` is the usual one.
fn large_print() -> Takes<Option<u8>> {
    let (least, most) = limits::LARGE_PRINT.into_inner();
    let larger =
        (least + 2..=most).step_by(2).take(4).map(|it| labelled(it, format!("{it} point")));
    let usual = [labelled(false, "No"), labelled(true, format!("{least} point"))];
    Takes::value(such_as(usual.into_iter().chain(larger), "30"), move |value| {
        value.switch().map(|is_on| is_on.then_some(least)).or_else(|_| {
            let typed = value.short_text()?.to_lowercase();
            let size = typed.trim_end_matches("pt").trim().parse().ok();
            let size = size.filter(|size| limits::LARGE_PRINT.contains(size));
            let wanted = format!("true, false, or a size of type from {least} to {most}");
            size.map(Some).ok_or_else(|| value.mistyped(&wanted))
        })
    })
}

fn play() -> Takes<Option<Play>> {
    let choices = [labelled(false, "No"), labelled(true, "To SudokuPad")];
    Takes::value(such_as(choices, "https://example.com/puzzles"), |value| {
        let switched = value.switch().map(|is_on| is_on.then_some(Play::SudokuPad));
        switched.or_else(|_| Play::studio(&value.short_text()?).map(Some))
    })
}

fn margin() -> Takes<Option<f32>> {
    parsed(Form::Length, measure::length).common().depends(TO_SUIT)
}

/// One length for all four, or a table.
fn margins() -> Takes<ChosenMargins> {
    let takes = Takes::new(Form::Length, |page, key, margins| {
        if page.has_table(key) {
            return ChosenMargins::keys().fill(&page.table(key), margins);
        }
        let all = page.get(key, |value| measure::length(&value.short_text()?));
        *margins = ChosenMargins { top: all, bottom: all, inside: all, outside: all };
    });
    takes.or(ChosenMargins::keys().form())
}
