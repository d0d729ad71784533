//! Daily sheets.

use puzzlebook::{Book, Date, GradedPuzzle, Level, Spec, Variant};

use crate::pdf_text::pages;
use crate::support::{Desk, WORKERS, objects, section};

fn sheets(spec: &str, date: &str, days: usize) -> Book {
    Book::daily(&Spec::parse(spec).unwrap(), date.parse().unwrap(), days, &WORKERS).unwrap()
}

fn shows_answer(page: &[String], puzzle: &GradedPuzzle) -> bool {
    puzzle.solution().iter().all(|row| page.iter().any(|line| line.contains(row)))
}

#[test]
fn a_sheet_prints_the_answers_of_the_day_before_across_month_year_and_leap_day_ends() {
    for (before, date) in [
        ("2027-04-30", "2027-05-01"),
        ("2026-12-31", "2027-01-01"),
        ("2027-02-28", "2027-03-01"),
        ("2028-02-28", "2028-02-29"),
        ("2028-02-29", "2028-03-01"),
    ] {
        let (before, sheet) = (sheets("", before, 1), sheets("", date, 1));
        let [page] = &pages(sheet.pdf())[..] else { panic!("a sheet is one page") };
        assert!(before.puzzles().iter().all(|puzzle| shows_answer(page, puzzle)), "{date}");
        assert!(!sheet.puzzles().iter().any(|puzzle| shows_answer(page, puzzle)), "{date}");
    }
}

#[test]
fn seven_days_are_the_sheets_of_seven_single_runs() {
    let week = sheets("", "2027-03-01", 7);
    let singles: Vec<Book> = (1..=7).map(|day| sheets("", &format!("2027-03-0{day}"), 1)).collect();
    assert_eq!(week.to_records(), singles.iter().map(Book::to_records).collect::<String>());
    assert_eq!(
        pages(week.pdf()),
        singles.iter().flat_map(|day| pages(day.pdf())).collect::<Vec<_>>()
    );
    assert!(pages(week.pdf())[0].concat().contains("Monday 1 March 2027"));

    let levels: Vec<_> = week.puzzles().iter().map(|puzzle| puzzle.level().unwrap()).collect();
    assert!(
        levels.is_sorted() && levels[0] == Level::Easy && levels[levels.len() - 1] == Level::Expert
    );
}

#[test]
fn a_date_depends_on_the_seed_and_its_own_weekday_alone() {
    let entry = |days, variant| {
        format!("[[daily]]\ndays = \"{days}\"\nvariant = \"{variant}\"\nlevel = \"easy\"\n")
    };
    let tuesday = |spec: &str| sheets(spec, "2027-03-02", 1).puzzles().to_vec();
    let own = entry("Tue", "thermo");
    assert_eq!(
        tuesday(&own).iter().map(|p| p.to_puzzle().variant()).collect::<Vec<_>>(),
        [Variant::Thermo]
    );
    let busier = format!(
        "title = \"T\"\npage.paper = \"letter\"\n{}{own}",
        entry("monday, weekend", "thermo")
    );
    assert_eq!(tuesday(&busier), tuesday(&own));

    assert_ne!(tuesday(&format!("seed = 1\n{own}")), tuesday(&own));
    assert_ne!(sheets(&own, "2027-03-09", 1).puzzles(), tuesday(&own));
}

#[test]
fn with_no_arguments_it_writes_the_sheet_of_today() {
    let desk = Desk::new();
    let before = Date::today();
    desk.run("daily").succeeds();
    // Midnight may have passed.
    let is_written = |date: &Date| desk.path(&format!("output/daily-{date}.pdf")).is_file();
    let today = [before, Date::today()].into_iter().find(is_written).unwrap();
    assert_eq!(
        objects(&desk.text(&format!("output/daily-{today}.jsonl")))[0]["date"],
        today.to_string()
    );
}

#[test]
fn the_default_week_fits_on_every_usual_paper_and_says_what_to_do_where_it_does_not() {
    let desk = Desk::new();
    for paper in ["a5", "half-letter", "6x9in", "letter", "legal"] {
        desk.run(&format!("daily --date 2027-03-02 --paper {paper}")).succeeds();
    }
    let run = desk.run("daily --date 2027-03-02 --paper a6");
    assert_eq!(run.fails(2, &["would fit"]).err.matches("error:").count(), 1);
}

#[test]
fn an_unclear_or_impossible_date_is_refused() {
    let desk = Desk::new();
    desk.run("daily --date 03/04/2027").fails(2, &["ambiguous", "YYYY-MM-DD"]);
    desk.run("daily --date 2027-02-29").fails(2, &["there is no day"]);
}

#[test]
fn a_book_and_a_daily_spec_are_not_taken_for_each_other() {
    let desk = Desk::new();
    desk.write("book.toml", section("classic", "easy", 1))
        .run("daily book.toml")
        .fails(2, &["book.toml:1", "[[daily]]"]);
    desk.write("a.toml", "answers.per_page = 4").run("daily a.toml").fails(2, &["a.toml:1"]);
    desk.run("init daily").succeeds();
    desk.run("build daily.toml").fails(2, &["puzzlebook daily"]);
    assert!(desk.run("check daily.toml").succeeds().out.contains("hard killer"));
}

#[test]
fn a_day_with_more_than_fits_is_blamed_on_its_entry() {
    let spec = "title = \"T\"\n[[daily]]\ndays = \"friday\"\nvariant = \"killer\"\nlevel = \"easy\"\ncount = 9";
    let desk = Desk::new();
    desk.write("a.toml", spec).run("daily a.toml --date 2027-03-05").fails(2, &["a.toml:2"]);
}
