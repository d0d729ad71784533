//! Sheets that come out on some days, with numbers that run on, and an editor's panels.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use puzzlebook::{Book, Change, Error, MemoryStorage, Plan, Preset, Spec};

use crate::pdf_text::pages;
use crate::support::{Desk, WORKERS, build, objects, repository};

fn entry(days: &str, count: usize) -> String {
    format!(
        "[[daily]]\ndays = '{days}'\nvariant = 'classic'\nsize = 6\nlevel = 'easy'\ncount = {count}\n"
    )
}

fn sheets(spec: &str, date: &str, days: usize) -> Result<Book, Error> {
    Book::daily(&Spec::parse(spec)?, date.parse()?, days, &WORKERS)
}

fn shows_answers(page: &[String], earlier: &Book) -> bool {
    earlier
        .puzzles()
        .iter()
        .flat_map(|it| it.solution())
        .all(|row| page.iter().any(|line| line.contains(&row)))
}

#[test]
fn a_weekly_has_a_sheet_on_its_day_alone_with_the_answers_of_the_week_before() {
    let weekly = entry("friday", 1);
    let month = sheets(&weekly, "2027-03-01", 31).unwrap();
    let dates = Vec::from_iter(objects(&month.to_records()).iter().map(|it| it["date"].clone()));
    assert_eq!(dates, ["2027-03-05", "2027-03-12", "2027-03-19", "2027-03-26"]);
    let first = &pages(month.pdf())[0];
    assert!(first.concat().contains("Answers for Friday 26 February 2027"));
    assert!(shows_answers(first, &sheets(&weekly, "2027-02-26", 1).unwrap()));

    let error = sheets(&weekly, "2027-03-04", 1).unwrap_err();
    assert_eq!(
        error.faults()[0].cause(),
        "there is no issue on Thursday 2027-03-04: the next is on Friday 2027-03-05"
    );
    let calendar = build(format!("calendar = {{ first = 2027-03-01, days = 31 }}\n{weekly}"));
    assert_eq!(calendar.puzzles(), month.puzzles());
}

#[test]
fn short_dates_stand_under_the_title_where_long_ones_must() {
    let head = "title = 'Les jeux du jour'\nlanguage = 'fr'\npage.large_print = 20\n";
    let week = sheets(&(head.to_string() + &entry("all", 1)), "2027-03-01", 7).unwrap();
    let heads = Vec::from_iter(pages(week.pdf()).into_iter().map(|page| page[0].clone()));
    assert_eq!(heads, ["Les jeux du jour"; 7]);
}

#[test]
fn a_six_day_paper_answers_saturday_on_monday_and_else_yesterday() {
    let week = pages(sheets(&entry("weekdays, saturday", 1), "2027-03-01", 7).unwrap().pdf());
    assert_eq!(week.len(), 6);
    assert!(week[0].concat().contains("Answers for Saturday 27 February 2027"));
    assert!(week[1].concat().contains("Yesterday’s answers: Monday 1 March 2027"));
}

#[test]
fn numbers_run_on_from_a_first_issue_that_has_no_answers_and_any_issue_can_be_made_alone() {
    let spec = format!(
        "issues = {{ first = 2027-03-05, number = 1201 }}\n{}{}",
        entry("tue", 1),
        entry("fri", 2)
    );
    let year = sheets(&spec, "2027-03-01", 400).unwrap();
    let (records, printed) = (objects(&year.to_records()), pages(year.pdf()));
    assert!(records.iter().zip(1201..).all(|(record, number)| record["number"] == number));
    assert!(records[0]["date"] == "2027-03-05" && !printed[0].concat().contains("nswers"));
    assert!(["1201", "1202", "1203"].iter().all(|number| printed[1].concat().contains(number)));
    let last = sheets(&spec, "2028-03-31", 1).unwrap();
    assert!(year.to_records().ends_with(&last.to_records()));
    assert_eq!(pages(last.pdf()).last(), printed.last());

    let early = sheets(&spec, "2027-03-02", 1).unwrap_err();
    assert!(early.faults()[0].cause().ends_with("the first is on Friday 2027-03-05"));
    let off = Spec::parse(spec.replace("03-05", "03-04")).unwrap_err();
    assert_eq!(off.faults()[0].hint(), Some("the next day with an issue is 2027-03-05"));
}

#[test]
fn a_panel_is_one_file_of_an_exact_size_with_all_that_an_editor_needs() {
    let spec = "title = 'Sudoku'\npage.play = true\nissues = { first = 2027-03-01, number = 77 }\n\
                [panel]\nwidth = '84mm'\ncredit = 'Set by the Post'\n[[daily]]\nvariant = 'classic'\nlevel = 'easy'";
    let desk = Desk::new();
    desk.write("a.toml", spec).write("b.toml", spec.replace("[panel]", "[panel]\nheight = '7in'"));
    desk.run("daily a.toml --date 2027-03-02 --days 2 --format svg -o out").succeeds();
    let [svg, next] = [2, 3].map(|day| desk.text(&format!("out/a-2027-03-0{day}.svg")));
    let size = |svg: &str| svg.split("viewBox").next().unwrap().to_string();
    assert!(
        size(&svg).contains("width=\"238.11pt\"") && size(&svg) == size(&next),
        "{}",
        size(&svg)
    );
    desk.run("daily b.toml --date 2027-03-02 --format png --dpi 100 -o out").succeeds();
    let png = std::fs::read(desk.path("out/b-2027-03-02.png")).unwrap();
    assert_eq!(
        png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap().info().size(),
        (331, 700)
    );

    let page = &pages(sheets(spec, "2027-03-02", 1).unwrap().pdf())[0];
    for words in ["Sudoku", "78", "Easy", "Every row", "77", "Play online", "Set by the Post"] {
        assert!(page.concat().contains(words), "{words}");
    }
    assert!(shows_answers(page, &sheets(spec, "2027-03-01", 1).unwrap()));
    desk.run("daily a.toml --date 2027-03-02 --paper a4").fails(2, &["[panel]"]);
}

#[test]
fn export_has_the_codes_symbols_and_numbers_that_are_asked_for() {
    let desk = Desk::new();
    desk.write(
        "a.toml",
        format!(
            "page.play = true\nissues = {{ first = 2027-03-05, number = 9 }}\n{}",
            entry("fri", 1)
        ),
    );
    desk.run("daily a.toml --date 2027-03-12 -o a.pdf").succeeds();
    desk.run("export a.jsonl --spec a.toml --symbols PLANET --format pdf -o out").succeeds();
    let text = |name: &str| pages(&std::fs::read(desk.path(name)).unwrap()).concat().concat();
    assert!(text("out/puzzle-010.pdf").contains("Play online"));
    assert!(text("out/answer-010.pdf").chars().all(|it| "PLANET ".contains(it)));
    desk.run("export a.jsonl --symbols WORD --format pdf -o out").fails(2, &["needs 6 symbols"]);
}

#[test]
fn a_logo_heads_every_sheet_and_stands_once_in_a_book() {
    let logo = std::fs::read(repository("docs/play.png")).unwrap();
    let shown = |text: String| {
        let files = MemoryStorage::default()
            .with_file("a.png", &logo)
            .with_file("a.toml", format!("logo = 'a.png'\n{text}"));
        let spec = Spec::open_in(files, "a.toml").unwrap();
        let plan = if spec.is_daily() {
            Plan::daily(&spec, "2027-03-01".parse().unwrap(), 2)
        } else {
            Plan::new(&spec, &WORKERS)
        }
        .unwrap();
        let pages = plan.set(&plan.make_puzzles(&WORKERS).unwrap(), &WORKERS).unwrap();
        Vec::from_iter(
            (1..=pages.page_count()).map(|it| pages.page(it).unwrap().to_svg().contains("<image")),
        )
    };
    let section = "[[section]]\nvariant = 'classic'\nsize = 4\nlevel = 'easy'\ncount = 1";
    assert_eq!(shown(entry("all", 1)), [true; 2]);
    assert_eq!(shown(format!("pupils = 3\n{section}")), [true; 3]);
    assert_eq!(shown(format!("front.title_page = true\n{section}")), [true, false, false]);
}

#[test]
fn large_print_runs_on_to_further_pages_with_the_same_puzzles() {
    let preset = Preset::ALL.iter().find(|it| it.name == "daily").unwrap().text;
    let shapes = format!("[page]\n{}symbols = 'shapes'", entry("all", 1));
    // At 20 points, the three answers of a default sheet take two pages.
    for (spec, size, headings) in [(preset, 16, 7), ("[page]", 20, 14), (&shapes, 20, 7)] {
        let large = sheets(
            &spec.replace("[page]", &format!("[page]\nlarge_print = {size}")),
            "2027-03-01",
            7,
        )
        .unwrap();
        assert_eq!(large.puzzles(), sheets(spec, "2027-03-01", 7).unwrap().puzzles());
        let answered = pages(large.pdf())
            .into_iter()
            .filter(|page| page.concat().contains("Yesterday’s answers"));
        assert_eq!((answered.count(), large.warnings()), (headings, &[][..]));
    }
}

#[test]
fn every_remedy_for_a_crowded_sheet_works() {
    let sheet = select(vec![
        "page.paper = 'a6'",
        "page.paper = 'a5'",
        "page.paper = 'a5'\npage.landscape = true",
        "page.paper = 'a4'",
        "panel.width = '45mm'",
        "panel = { width = '84mm', height = '90mm' }",
    ]);
    let options = select(vec![
        "",
        "page.large_print = 24",
        "page.play = true",
        "page.layout = 'magazine'",
        "page.large_print = 18\npage.play = true",
    ]);
    let kind = (
        select(vec!["classic", "killer", "kakuro", "samurai", "word-search", "calcudoku"]),
        1..3,
        select(vec!["all", "friday"]),
    );
    let kind = kind.prop_map(|(name, count, days)| {
        format!("[[daily]]\nvariant = '{name}'\nlevel = 'easy'\ncount = {count}\ndays = '{days}'\n")
    });
    let specs = (sheet, options, prop::collection::vec(kind, 1..3))
        .prop_map(|(a, b, c)| format!("{a}\n{b}\n{}", c.concat()));
    let plan = |text: &str| Plan::new(&Spec::parse(text)?, &WORKERS);
    let tried = std::cell::RefCell::new(Vec::new());
    let property = |text: String| {
        let Err(error) = plan(&text) else { return Ok(()) };
        let [fault] = error.faults() else { panic!("{error}") };
        let ways = fault
            .hint()
            .unwrap()
            .strip_suffix(" would fit")
            .map_or(0, |ways| ways.split(" or ").count());
        prop_assert_eq!(ways, fault.remedies().len(), "{}", error);
        for remedy in fault.remedies() {
            let changes = remedy.changes().map(|(key, to)| {
                assert!(fault.hint().unwrap().contains(to.unwrap_or("no `height`")), "{error}");
                tried.borrow_mut().push(key.to_string());
                to.map_or(Change::remove(key), |to| Change::set(key, to))
            });
            prop_assert_eq!(
                plan(&Spec::edit(&text, &Vec::from_iter(changes)).unwrap()).err(),
                None,
                "after {}",
                error
            );
        }
        Ok(())
    };
    let config =
        Config { cases: 60, failure_persistence: None, max_shrink_iters: 10, ..Config::default() };
    TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha))
        .run(&specs, property)
        .unwrap();
    for key in ["page.paper", "answers.place", "page.large_print", "panel.width", "panel.height"] {
        assert!(tried.borrow().iter().any(|it| it == key), "{key}");
    }
}
