//! The daily sheet.

use jiff::civil::{Date, date};
use proptest::collection::vec;

use super::fit::{assert_all_tidy, assert_tidy, designs, runs};
use super::*;
use crate::design::{Day, Issue, PageLayout, Panel};

pub(super) fn day(week: &[Vec<Run>; 7], date: Date) -> Day {
    let issue = |date: Date| {
        let weekday = crate::design::weekday(date);
        let each = week[weekday].iter().flat_map(|run| std::iter::repeat_n(run, run.count));
        Issue { date, number: 1, puzzles: each.map(|run| captioned(run, weekday)).collect() }
    };
    let mut before =
        std::iter::successors(date.yesterday().ok(), |it| it.yesterday().ok()).map(issue);
    Day { issue: issue(date), earlier: before.find(|it| !it.puzzles.is_empty()) }
}

fn week() -> [Vec<Run>; 7] {
    let variants = [Variant::Killer, Variant::Thermo, Variant::Jigsaw];
    let of = |day: usize| [Variant::Classic, variants[day % 3], Variant::Calcudoku];
    std::array::from_fn(|day| of(day).map(|variant| run(variant, Level::Easy, 1)).into())
}

fn sheet(design: &Design, day: &Day) -> Page {
    weekly(design, &week()).unwrap().set(std::slice::from_ref(day)).page(0)
}

#[test]
fn a_sheet_shows_its_date_its_puzzles_and_the_answers_of_the_day_before() {
    let mut design = Design::default();
    design.page.paper = Paper::new(8.5 * INCH, 11.0 * INCH);
    let day = day(&week(), date(2028, 2, 29));
    let page = sheet(&design, &day);
    assert!(words(&page).contains(&"Tuesday 29 February 2028"));
    assert!(day.issue.puzzles.iter().all(|graded| shows(&page, graded, graded.puzzle.givens())));
    assert!(day.earlier.iter().flat_map(|it| &it.puzzles).all(|graded| shows(
        &page,
        graded,
        &graded.solution.grid
    )));

    design.answers.place = AnswerPlace::None;
    assert_eq!(grids(&sheet(&design, &day)).len(), 3);
}

#[test]
fn the_date_can_be_in_another_language_and_order() {
    let design = with_wording(&[
        ("daily.date", "{month} {day}, {weekday}"),
        ("month.august", "août"),
        ("weekday.sunday", "dimanche"),
    ]);
    let day = day(&week(), date(2027, 8, 1));
    assert!(words(&sheet(&design, &day)).contains(&"août 1, dimanche"));
}

#[test]
fn a_day_with_too_much_on_it_is_named() {
    let mut week = week();
    week[2] = vec![run(Variant::Killer, Level::Easy, 5)];
    let flaws = weekly(&Design::default(), &week).err().unwrap();
    assert!(flaws[0].key == "wednesday" && flaws[0].cause.contains("8.5 mm"), "{flaws:?}");
}

#[test]
fn nothing_leaves_the_margins_or_overlaps_on_any_sheet_that_is_accepted() {
    let property = |(mut design, days, is_magazine): (Design, [Vec<Run>; 2], bool)| {
        design.page.layout = if is_magazine { PageLayout::Magazine } else { PageLayout::Grid };
        (design.page.shop, design.page.booklet) = (SHOPS[0], false);
        let week = std::array::from_fn(|day| days[day % 2].clone());
        let Ok(layout) = weekly(&design, &week) else {
            return 0;
        };
        let days = [28, 29].map(|number| day(&week, date(2027, 9, number)));
        assert_all_tidy(&design, &layout.set(&days));
        1
    };
    let puzzles = || vec(runs(1), 1..5);
    let accepted = total(80, (designs(), [puzzles(), puzzles()], proptest::bool::ANY), property);
    assert!(accepted >= 20, "only {accepted} weeks were accepted");
}

#[test]
fn a_sheet_is_not_for_folding() {
    let mut design = Design::default();
    design.page.booklet = true;
    assert_eq!(weekly(&design, &week()).err().unwrap()[0].key, "page.booklet");
}

#[test]
fn clues_get_the_largest_grid_and_text_keeps_to_its_own() {
    for (width, height) in [(210.0, 297.0), (215.9, 279.4), (148.0, 210.0)] {
        let mut design = Design::default();
        design.page.paper = Paper::new(width * MM, height * MM);
        for guest in [Variant::OddEven, Variant::Thermo, Variant::Kropki, Variant::Arrow] {
            let [classic, guest, calcudoku] =
                [Variant::Classic, guest, Variant::Calcudoku].map(|v| run(v, Level::Expert, 1));
            let week = std::array::from_fn(|_| vec![classic, guest, Run { size: 5, ..calcudoku }]);
            let layout = weekly(&design, &week).unwrap();
            let days = [day(&week, date(2027, 1, 4))];
            let sheet = layout.set(&days);
            let page = sheet.page(0);
            let grids = grids(&page);
            let [plain, clued, small] = [0, 1, 2].map(|i| grids[i].size().width);
            assert!(clued >= plain - 0.5 && clued > 1.1 * small, "{width}: {grids:?}");
            assert!(height < 297.0 || clued / 9.0 > 10.5 * MM);
            let rule = texts(&page).find(|text| text.text.starts_with("Use 1 to 5")).unwrap();
            let rule = sheet.fonts.outline(rule).bounds().unwrap();
            let is_within = rule.left > grids[2].left - 2.0 && rule.right < grids[2].right + 2.0;
            assert!(is_within, "{width} {guest:?}: {rule:?} {grids:?}");
        }
    }
}

#[test]
fn a_panel_has_its_exact_size_and_all_within_it() {
    let property =
        |(mut design, days, width, height): (Design, [Vec<Run>; 2], f32, Option<f32>)| {
            (design.page.shop, design.page.booklet) = (SHOPS[0], false);
            design.page.play = Some(crate::design::Play::studio("https://a.org").unwrap());
            let (width, height) = (width * MM, height.map(|it| it * MM));
            design.panel =
                Some(Panel { width, height, credit: Some("Set by the puzzle desk".into()) });
            let week = std::array::from_fn(|day| days[day % 2].clone());
            let Ok(layout) = weekly(&design, &week) else { return 0 };
            let days = [28, 29].map(|number| day(&week, date(2027, 9, number)));
            let panels = layout.set(&days);
            assert!(
                panels.page_count == 2
                    && panels.size.width == width
                    && height.is_none_or(|it| it == panels.size.height)
            );
            for page in pages(&panels) {
                assert_tidy(
                    &design,
                    panels.fonts,
                    &page,
                    Rect::new(Default::default(), panels.size),
                );
            }
            1
        };
    let (puzzles, height) =
        (|| vec(runs(1), 1..3), proptest::option::weighted(0.3, 150.0f32..400.0));
    let accepted = total(80, (designs(), [puzzles(), puzzles()], 50.0f32..260.0, height), property);
    assert!(accepted >= 25, "only {accepted} weeks were accepted");
}
