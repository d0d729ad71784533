//! The daily sheet.

use std::cell::Cell;

use jiff::civil::{Date, date};
use proptest::prelude::*;

use super::fit::{assert_tidy, designs, runs};
use super::*;
use crate::canvas::MM;
use crate::design::{AnswerPlace, Day};
use crate::typeset::DailyLayout;

pub(super) fn day(week: &[Vec<Run>; 7], date: Date) -> Day {
    let weekday = date.weekday().to_monday_zero_offset() as usize;
    let puzzles = |weekday: usize| {
        let each = week[weekday].iter().flat_map(|run| std::iter::repeat_n(run, run.count));
        let made = |run: &Run| captioned(run, weekday);
        each.map(made).collect()
    };
    Day { date, puzzles: puzzles(weekday), yesterday: puzzles((weekday + 6) % 7) }
}

fn week() -> [Vec<Run>; 7] {
    let variants = [Variant::Killer, Variant::Thermo, Variant::Jigsaw];
    std::array::from_fn(|day| {
        [Variant::Classic, variants[day % 3], Variant::Calcudoku]
            .map(|v| run(v, Level::Easy, 1))
            .into()
    })
}

#[test]
fn a_sheet_shows_its_date_its_puzzles_and_the_answers_of_the_day_before() {
    let mut design = Design::default();
    design.page.paper = Paper { width: 8.5 * INCH, height: 11.0 * INCH };
    let days = [day(&week(), date(2028, 2, 29))];
    let page = DailyLayout::new(&design, &week()).unwrap().set(&days).page(0);
    assert!(words(&page).contains(&"Tuesday 29 February 2028"));
    assert!(days[0].puzzles.iter().all(|graded| shows(&page, graded, graded.puzzle.givens())));
    assert!(days[0].yesterday.iter().all(|graded| shows(&page, graded, &graded.solution.grid)));

    design.answers.place = AnswerPlace::None;
    assert_eq!(grids(&DailyLayout::new(&design, &week()).unwrap().set(&days).page(0)).len(), 3);
}

#[test]
fn the_date_can_be_in_another_language_and_order() {
    let french = [
        ("daily.date", "{month} {day}, {weekday}"),
        ("month.august", "août"),
        ("weekday.sunday", "dimanche"),
    ];
    let design = Design {
        wording: french.map(|(key, text)| (key.into(), text.into())).into(),
        ..Design::default()
    };
    let days = [day(&week(), date(2027, 8, 1))];
    assert!(
        words(&DailyLayout::new(&design, &week()).unwrap().set(&days).page(0))
            .contains(&"août 1, dimanche")
    );
}

#[test]
fn a_day_with_too_much_on_it_is_named() {
    let mut week = week();
    week[2] = vec![run(Variant::Killer, Level::Easy, 5)];
    let flaws = DailyLayout::new(&Design::default(), &week).err().unwrap();
    assert!(flaws[0].key == "wednesday" && flaws[0].cause.contains("8.5 mm"), "{flaws:?}");
}

#[test]
fn nothing_leaves_the_margins_or_overlaps_on_any_sheet_that_is_accepted() {
    let accepted = Cell::new(0);
    let property = |(mut design, days): (Design, [Vec<Run>; 2])| {
        (design.page.shop, design.page.booklet) = (SHOPS[0], false);
        let week = std::array::from_fn(|day| days[day % 2].clone());
        let Ok(layout) = DailyLayout::new(&design, &week) else { return Ok(()) };
        accepted.set(accepted.get() + 1);
        let days = [28, 29].map(|number| day(&week, date(2027, 9, number)));
        let sheets = layout.set(&days);
        for page in pages(&sheets) {
            assert_tidy(
                &design,
                sheets.fonts,
                &page,
                Rect::new(Default::default(), sheets.size).grown(-10.0 * MM),
            );
        }
        Ok(())
    };
    let puzzles = || prop::collection::vec(runs(1), 1..5);
    runner(80).run(&(designs(), [puzzles(), puzzles()]), property).unwrap();
    assert!(accepted.get() >= 20, "only {} weeks were accepted", accepted.get());
}

#[test]
fn a_sheet_is_not_for_folding() {
    let mut design = Design::default();
    design.page.booklet = true;
    assert_eq!(DailyLayout::new(&design, &week()).err().unwrap()[0].key, "page.booklet");
}

#[test]
fn clues_get_the_largest_grid_and_text_keeps_to_its_own() {
    for (width, height) in [(210.0, 297.0), (215.9, 279.4), (148.0, 210.0)] {
        let mut design = Design::default();
        design.page.paper = Paper { width: width * MM, height: height * MM };
        for guest in [Variant::OddEven, Variant::Thermo, Variant::Kropki, Variant::Arrow] {
            let [classic, guest, calcudoku] =
                [Variant::Classic, guest, Variant::Calcudoku].map(|v| run(v, Level::Expert, 1));
            let week = std::array::from_fn(|_| vec![classic, guest, Run { size: 5, ..calcudoku }]);
            let (layout, days) =
                (DailyLayout::new(&design, &week).unwrap(), [day(&week, date(2027, 1, 4))]);
            let sheet = layout.set(&days);
            let page = sheet.page(0);
            let grids = grids(&page);
            let [plain, clued, small] = [0, 1, 2].map(|i| grids[i].size().width);
            assert!(
                clued >= plain - 0.5 && clued > 1.1 * small,
                "{width}: {plain} {clued} {small}"
            );
            assert!(height < 297.0 || clued / 9.0 > 10.5 * MM);
            let rule = texts(&page).find(|text| text.text.starts_with("Use 1 to 5")).unwrap();
            let rule = sheet.fonts.outline(rule).bounds().unwrap();
            assert!(
                rule.left > grids[2].left - 2.0 && rule.right < grids[2].right + 2.0,
                "{width} {guest:?}: {rule:?} {grids:?}"
            );
        }
    }
}
