//! Tests of whole pages, and the books that they and the exporters' tests share.

mod answers;
mod cover;
mod daily;
mod diagrams;
mod figures;
mod fit;
mod fonts;
mod hints;
mod index;
mod kdp;
mod languages;
mod lessons;
mod magazine;
mod matter;
mod play;
mod references;
mod scripts;
mod tablet;
mod themes;
mod wording;

use std::collections::BTreeMap;
use std::sync::Mutex;

use proptest::strategy::Strategy;

use super::context::Context;
use super::{BookLayout, BookSummary, DailyLayout, Outlook, Volume};
use crate::canvas::{
    Document, Ends, Face, Family, Fonts, INCH, Item, MM, Page, Path, Rect, Segment, Text,
};
use crate::design::Printed;
use crate::design::theme::{FontRole, THEMES, Theme};
use crate::design::{
    AnswerPlace, Cover, Design, Entry, FrontMatter, KeyFault, Paper, Run, SHOPS, SectionOutline,
    Shop,
};
use crate::generate::GridSize;
use crate::generate::{Request, Seed, generate};
use crate::genres::Variant;
use crate::puzzle::{Graded, Level};
use crate::spec::Order;

/// An easy puzzle of a kind, made once. There are three of each, so that neighbours differ.
pub fn puzzle(variant: Variant, size: u8, index: usize) -> Graded {
    static MADE: Mutex<BTreeMap<(Variant, u8, usize), Graded>> = Mutex::new(BTreeMap::new());
    let request = Request::new(variant, size, Level::Easy).unwrap();
    let make = || generate(&request, &Seed::new("pages"), index as u64 % 3).unwrap();
    MADE.lock().unwrap().entry((variant, size, index % 3)).or_insert_with(make).clone()
}

/// A puzzle for a run. Pages do not care whether a level was earned, so it is an easy one.
fn captioned(run: &Run, index: usize) -> Graded {
    let mut graded = puzzle(run.rules, run.size, index);
    graded.rating.level = run.level.map(Level::ceiling);
    graded.puzzle.making.is_for_beginners = run.level == Some(Level::Beginner);
    graded
}

pub fn run(variant: Variant, level: Level, count: usize) -> Run {
    let (size, level, symbols) = (variant.default_size(), Some(level), Default::default());
    Run { rules: variant, size, rows: None, form: 0, level, count, sign: None, symbols }
}

pub fn section(runs: &[Run]) -> SectionOutline {
    let order = |run: &Run| {
        let request = Request::of_size(
            run.rules,
            GridSize::new(run.size, run.rows.unwrap_or(run.size)),
            Level::Easy,
        );
        Some(Order { request: request.ok()?, count: run.count })
    };
    let printed = Printed::of_orders(&Vec::from_iter(runs.iter().filter_map(order)));
    SectionOutline { runs: runs.to_vec(), printed, ..SectionOutline::default() }
}

/// Easy puzzles of some size.
fn sized(variant: Variant, size: u8, count: usize) -> Run {
    Run { size, ..run(variant, Level::Easy, count) }
}

/// A book of one run.
fn only(run: Run) -> Vec<SectionOutline> {
    vec![section(&[run])]
}

pub fn classics(count: usize) -> Vec<SectionOutline> {
    only(sized(Variant::Classic, 9, count))
}

/// Three sections, the first of two levels.
pub fn assorted() -> Vec<SectionOutline> {
    vec![
        section(&[run(Variant::Classic, Level::Easy, 9), run(Variant::Classic, Level::Hard, 6)]),
        section(&[run(Variant::Samurai, Level::Easy, 1)]),
        section(&[run(Variant::Killer, Level::Medium, 5)]),
    ]
}

/// Puzzles for some sections.
pub fn entries(design: &Design, sections: &[SectionOutline]) -> Vec<Entry> {
    let runs = sections.iter().flat_map(|section| &section.runs);
    let entry = |(i, run): (usize, &Run)| {
        let graded = captioned(run, i);
        let hint = design.hints.then(|| graded.puzzle.tutor().hint()).flatten();
        Entry { hint, graded: graded.into() }
    };
    runs.flat_map(|run| std::iter::repeat_n(run, run.count)).enumerate().map(entry).collect()
}

pub fn all_front_matter() -> FrontMatter {
    FrontMatter {
        title_page: true,
        copyright_page: true,
        isbn: Some("978-0-306-40615-7".into()),
        introduction: Some("A first paragraph.\n\nAnd a second.".into()),
        contents: true,
        how_to_play: true,
        openers: true,
        ..FrontMatter::default()
    }
}

fn kdp() -> &'static Shop {
    SHOPS.iter().find(|shop| shop.name == "KDP").unwrap()
}

/// A KDP book with a trim in inches, and no front matter.
pub fn paperback(width: f32, height: f32) -> Design {
    let mut design = Design { title: Some("Winter Puzzles".into()), ..Design::default() };
    design.page.paper = Paper::new(width * INCH, height * INCH);
    design.page.shop = kdp();
    design
}

/// One puzzle to a page and nothing else, so that the count is the number of pages.
fn bare(width: f32, height: f32) -> Design {
    let mut design = paperback(width, height);
    (design.page.per_page, design.answers.place) = (Some(1), AnswerPlace::None);
    design
}

fn with_front(design: Design) -> Design {
    Design { front: all_front_matter(), ..design }
}

fn with_wording(texts: &[(&str, &str)]) -> Design {
    let wording = texts.iter().map(|&(key, text)| (key.into(), text.into())).collect();
    Design { wording, ..Design::default() }
}

fn context(design: &Design) -> Context {
    Context::new(design, &[], "book.untitled").unwrap()
}

fn built_in_fonts() -> Fonts {
    Fonts::new(&Default::default()).unwrap()
}

fn summary(design: &Design, sections: &[SectionOutline]) -> BookSummary {
    BookLayout::new(design, sections).unwrap().summary()
}

fn fits(design: &Design, sections: &[SectionOutline]) -> bool {
    BookLayout::new(design, sections).is_ok()
}

pub fn volume(design: &Design, sections: &[SectionOutline]) -> Volume {
    BookLayout::new(design, sections).unwrap().set(&entries(design, sections)).unwrap()
}

/// Hands a book's interior to a test.
pub fn with_interior<T>(
    design: &Design,
    sections: &[SectionOutline],
    test: impl FnOnce(Document) -> T,
) -> T {
    let volume = volume(design, sections);
    test(volume.sheets(volume.interior()))
}

fn interior(design: &Design, sections: &[SectionOutline]) -> Vec<Page> {
    with_interior(design, sections, |book| pages(&book))
}

pub fn pages(document: &Document) -> Vec<Page> {
    (0..document.page_count).map(|index| document.page(index)).collect()
}

/// The one flaw of a book.
fn flaw(design: &Design, sections: &[SectionOutline]) -> KeyFault {
    let mut flaws = BookLayout::new(design, sections).err().expect("the book should be refused");
    assert_eq!(flaws.len(), 1, "{flaws:?}");
    flaws.remove(0)
}

fn texts(page: &Page) -> impl Iterator<Item = &Text> {
    page.lines()
}

fn is_in_grid(text: &Text) -> bool {
    matches!(text.style.face, Face::Digits | Face::BoldDigits)
}

/// The lines of text outside the grids, in the order that they were set.
fn words(page: &Page) -> Vec<&str> {
    texts(page).filter(|text| !is_in_grid(text)).map(|text| text.text.as_str()).collect()
}

fn ink(fonts: &Fonts, item: &Item) -> Option<Rect> {
    match item {
        Item::Fill(path, _) => path.bounds(),
        Item::Stroke(path, stroke) if stroke.ends == Ends::Flat => flat_ink(path, stroke.width),
        Item::Stroke(path, stroke) => Some(path.bounds()?.grown(stroke.width / 2.0)),
        Item::Text(text) => fonts.outline(text).bounds(),
        Item::Image(placed) => Some(placed.area),
    }
}

/// That of a line which stops at its end points.
fn flat_ink(path: &Path, width: f32) -> Option<Rect> {
    let mut line = tiny_skia::PathBuilder::new();
    for segment in &path.0 {
        match *segment {
            Segment::Move(to) => line.move_to(to.x, to.y),
            Segment::Line(to) => line.line_to(to.x, to.y),
            Segment::Curve(a, b, to) => line.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            Segment::Close => line.close(),
        }
    }
    let ink = line
        .finish()?
        .stroke(&tiny_skia::Stroke { width, ..Default::default() }, 10.0)?
        .compute_tight_bounds()?;
    Some(Rect { left: ink.left(), top: ink.top(), right: ink.right(), bottom: ink.bottom() })
}

/// Where the grids are, by their heavy lines.
fn grids(page: &Page) -> Vec<Rect> {
    let walls = page.items.iter().filter_map(|item| match item {
        Item::Stroke(path, stroke) if stroke.ends == Ends::Square => path.bounds(),
        _ => None,
    });
    walls.collect()
}

/// The digits in a grid of some side, in reading order, with 0 for an empty square.
fn digits_in(page: &Page, grid: Rect, side: usize) -> Vec<u8> {
    let square = grid.size().width / side as f32;
    let inside =
        |text: &&Text| is_in_grid(text) && grid.union(Rect::around(text.origin, 0.0)) == grid;
    let mut digits = vec![0; side * side];
    for text in texts(page).filter(inside).filter(|text| text.style.size > 0.4 * square) {
        let at = (text.origin - grid.corner()) * (1.0 / square);
        digits[at.y as usize * side + at.x as usize] = u8::from_str_radix(&text.text, 17).unwrap();
    }
    digits
}

fn shows(page: &Page, graded: &Graded, digits: &crate::puzzle::Grid) -> bool {
    let board = &graded.puzzle.engine().board;
    let at = |i: usize| {
        board.at(i / board.width(), i % board.width()).map_or(0, |square| digits[square])
    };
    let wanted: Vec<u8> = (0..board.width().pow(2)).map(at).collect();
    grids(page).into_iter().any(|grid| digits_in(page, grid, board.width()) == wanted)
}

impl crate::canvas::Target {
    pub fn page(&self) -> usize {
        let Self::Page(page) = self else { panic!("{self:?} is no page") };
        *page
    }
}

fn is_close(a: f32, b: f32) -> bool {
    (a - b).abs() < 0.01
}

/// Runs a property over the same cases every time. `PROPTEST_CASES` asks for more of them.
pub fn runner(cases: u32) -> proptest::test_runner::TestRunner {
    use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
    let cases =
        std::env::var("PROPTEST_CASES").map_or(cases, |_| Config::default().cases.max(cases));
    let config =
        Config { cases, failure_persistence: None, max_shrink_iters: 60, ..Config::default() };
    TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha))
}

/// The sum of what a property counts in so many cases, such as those that were not refused.
fn total<S: Strategy>(cases: u32, strategy: S, count: impl Fn(S::Value) -> usize) -> usize {
    let sum = std::cell::Cell::new(0);
    let add = |case| {
        sum.set(sum.get() + count(case));
        Ok(())
    };
    runner(cases).run(&strategy, add).unwrap();
    sum.get()
}

/// Where a table starts in the built-in font.
fn table_start(tag: &[u8; 4]) -> usize {
    let file = Family::default().regular;
    let mut records = file.parse().unwrap().raw_face().table_records.into_iter();
    records.find(|table| table.tag.to_bytes() == *tag).unwrap().offset as usize
}

pub fn with_font(bytes: &[u8]) -> Design {
    let family = Family::in_file(bytes.into(), "font.regular", None).unwrap();
    let mut design = Design::default();
    FontRole::Heading.give(&mut design.theme.typefaces, family.clone());
    FontRole::Text.give(&mut design.theme.typefaces, family);
    design
}

fn weekly(design: &Design, week: &[Vec<Run>; 7]) -> Result<DailyLayout, Vec<KeyFault>> {
    DailyLayout::new(
        design,
        &Outlook { week: week.clone(), printed: section(&week.concat()).printed, last: 1 },
    )
}

impl BookLayout {
    /// Without lessons.
    pub fn new(design: &Design, sections: &[SectionOutline]) -> Result<Self, Vec<KeyFault>> {
        BookLayout::teaching(design, sections, None)
    }
}
