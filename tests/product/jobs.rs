//! Variety books and dated books.

use puzzlebook::{Book, Spec};
use serde_json::Value;

use crate::support::{WORKERS, build, build_with, objects, refused, section, texts};

fn field(book: &Book, key: &str) -> Vec<String> {
    let text =
        |record: Value| record[key].as_str().map_or_else(|| record[key].to_string(), String::from);
    objects(&book.to_records()).into_iter().map(text).collect()
}

fn sorted(mut values: Vec<String>) -> Vec<String> {
    values.sort();
    values
}

fn variety(order: &str) -> Book {
    let section = |variant| {
        format!("[[section]]\nvariant = '{variant}'\nlevel = ['medium', 'easy']\ncount = 2\n")
    };
    let front = "front = { contents = true, openers = true }";
    build(format!(
        "seed = 1\norder = '{order}'\nhints = true\npage.per_page = 2\n{front}\n{}{}",
        section("classic"),
        section("diagonal")
    ))
}

#[test]
fn an_order_deals_pages_out_and_never_changes_the_puzzles() {
    let [plain, alternating, rising] = ["sections", "alternating", "rising"].map(variety);
    let initials = |book: &Book, key| String::from_iter(field(book, key).iter().map(|it| &it[..1]));
    assert_eq!(
        [initials(&alternating, "variant"), initials(&alternating, "level")],
        ["ccddccdd", "mmmmeeee"]
    );
    assert_eq!(
        [initials(&rising, "variant"), initials(&rising, "level")],
        ["ccddccdd", "eeeemmmm"]
    );
    for book in [&alternating, &rising] {
        assert_eq!(sorted(field(book, "givens")), sorted(field(&plain, "givens")));
        assert_eq!(initials(book, "number"), "12345678");
    }
    let pages = texts(rising.pdf());
    assert!(pages[0].contains("Diagonal Sudoku4\nMedium"), "{}", pages[0]);
    assert!(pages[4].contains("Part 2\nMedium") && pages[6].contains("Diagonal Sudoku · Medium"));
}

#[test]
fn hints_follow_their_puzzles() {
    let dealt = variety("rising");
    let spec = "hints = true\npage.per_page = 2\n[[section]]\nfile = 'a.jsonl'";
    let reprint = build_with(spec, &[("a.jsonl", dealt.to_records().as_bytes())]).unwrap();
    let hints = |book: &Book| {
        let page = texts(book.pdf()).into_iter().find(|page| page.contains("Each hint")).unwrap();
        page.rsplit_once('\n').unwrap().0.to_string()
    };
    assert_eq!(hints(&dealt), hints(&reprint));
}

#[test]
fn sections_take_the_dates_in_turn_across_the_end_of_a_month_and_a_leap_day() {
    let dated = |first: &str| {
        build(format!("seed = 1\n[calendar]\nfirst = {first}\n{}", section("classic", "easy", 3)))
    };
    assert_eq!(field(&dated("2027-02-28"), "date"), ["2027-02-28", "2027-03-01", "2027-03-02"]);
    assert_eq!(field(&dated("'2027-12-31'"), "date"), ["2027-12-31", "2028-01-01", "2028-01-02"]);
    let leap = dated("2028-02-28");
    assert_eq!(field(&leap, "date"), ["2028-02-28", "2028-02-29", "2028-03-01"]);
    assert_eq!(field(&leap, "givens").len(), 3);
    let pages = texts(leap.pdf());
    assert!(pages[4].contains("2028\nFebruary") && pages[4].contains("2829\n66"), "{}", pages[4]);
    assert!(
        pages[5].contains("Tuesday")
            && pages[5].contains("29 February")
            && pages[6].contains("March")
    );
}

#[test]
fn a_calendar_without_sections_holds_the_daily_sheets_puzzles_and_a_reprint_keeps_their_dates() {
    for daily in ["", "seed = 5\n[[daily]]\nvariant = 'classic'\nlevel = 'easy'\n"] {
        let sheets =
            Book::daily(&Spec::parse(daily).unwrap(), "2027-01-30".parse().unwrap(), 3, &WORKERS)
                .unwrap();
        let archive = build(format!("{daily}[calendar]\nfirst = 2027-01-30\ndays = 3"));
        let reprint = |top: &str| {
            build_with(
                &format!("{top}\n[[section]]\nfile = 'a.jsonl'"),
                &[("a.jsonl", sheets.to_records().as_bytes())],
            )
        };
        for book in [archive, reprint("").unwrap(), reprint("[calendar]").unwrap()] {
            assert_eq!(
                [field(&book, "date"), field(&book, "givens")],
                [field(&sheets, "date"), field(&sheets, "givens")]
            );
            assert!(texts(book.pdf()).iter().any(|page| page.contains("Monday")));
        }
        assert!(
            reprint("calendar.first = 2027-01-01")
                .unwrap_err()
                .to_string()
                .contains("dates of their own")
        );
    }
}

#[test]
fn a_month_of_six_weeks_keeps_its_calendar_on_a_crowded_page_in_every_theme() {
    for (theme, _) in puzzlebook::THEMES {
        for page in [
            "paper = '6x9in', large_print = true",
            "paper = 'a5', landscape = true",
            "large_print = 24",
        ] {
            let top = format!("seed = 1\ntheme = '{theme}'\npage = {{ {page} }}\n");
            let days = section("classic", "easy", 2);
            let pages = texts(build(format!("{top}calendar.first = 2027-05-01\n{days}")).pdf());
            assert!(pages.iter().any(|it| it.contains("282930\n31")), "{theme}, {page}");
        }
    }
}

#[test]
fn a_calendar_is_a_year_unless_it_says() {
    for (first, days) in [("2027-01-01", 365), ("2028-01-01", 366)] {
        let spec = Spec::parse(format!("calendar.first = {first}")).unwrap();
        let plan = puzzlebook::Plan::new(&spec, &WORKERS).unwrap().to_string();
        assert!(plan.starts_with(&format!("Puzzles       {}\n", 3 * days)), "{plan}");
    }
}

#[test]
fn a_calendar_of_one_whole_year_is_subtitled_with_it_unless_the_spec_says() {
    let title_page = |top: &str, calendar: &str| {
        let daily = "[[daily]]\nvariant = 'classic'\nsize = 6\nlevel = 'easy'";
        texts(build(format!("{top}\n[calendar]\n{calendar}\n{daily}")).pdf()).remove(0)
    };
    let year = "first = 2028-01-01";
    assert_eq!(title_page("title = 'Days'", year).matches("2028").count(), 1);
    assert_eq!(title_page("title = 'Days of 2028'", year).matches("2028").count(), 1);
    assert!(!title_page("title = 'Days'\nsubtitle = 'Mine'", year).contains("2028"));
    assert!(!title_page("title = 'Days'", "first = 2028-01-01\ndays = 31").contains("2028"));
}

#[test]
fn a_calendar_that_stops_short_or_is_cramped_is_warned_of() {
    let warnings = |spec: String| {
        let plan = puzzlebook::Plan::new(&Spec::parse(spec).unwrap(), &WORKERS).unwrap();
        String::from_iter(plan.warnings().iter().map(|warning| warning.cause()))
    };
    let days =
        |count| format!("calendar.first = 2027-01-01\n{}", section("classic", "easy", count));
    assert!(warnings(days(360)).contains("ends on 2027-12-26") && warnings(days(365)).is_empty());
    assert!(
        warnings("calendar.first = 2027-01-01\npage.paper = '6x9in'".into())
            .contains("squares are only")
    );
}

#[test]
fn daily_answers_can_have_their_own_pages() {
    let spec = "page.large_print = true\nanswers.place = 'separate'\n[[daily]]\nvariant = 'classic'\nlevel = 'easy'";
    let sheets =
        Book::daily(&Spec::parse(spec).unwrap(), "2027-03-01".parse().unwrap(), 2, &WORKERS)
            .unwrap();
    let answers = texts(sheets.answers_pdf().unwrap());
    assert!(texts(sheets.pdf()).iter().all(|page| !page.contains("answers")));
    let last_row = objects(&sheets.to_records())[1]["solution"][8].as_str().unwrap().to_string();
    assert!(
        answers.len() == 2
            && answers[1].contains("Tuesday 2 March")
            && answers[1].contains(&last_row)
    );
}

#[test]
fn jobs_that_cannot_work_are_refused_with_what_to_change() {
    let easy = section("classic", "easy", 3);
    for (spec, phrase) in [
        (format!("[calendar]\nfirst = 2027-01-01\ndays = 365\n{easy}"), "add up to 365"),
        (format!("[calendar]\n{easy}"), "`first` is missing"),
        (format!("calendar.first = 9999-12-31\n{easy}"), "9999"),
        (
            format!(
                "calendar.first = 2027-01-01\n{easy}[[daily]]\nvariant = 'classic'\nlevel = 'easy'"
            ),
            "`daily` does not go",
        ),
        (format!("order = 'random'\n{easy}"), "alternating"),
        ("calendar.first = 'today'".into(), "must be a date"),
        ("calendar.first = '2027-02-29'".into(), "2027-02-29"),
        ("calendar = { first = 2027-01-01, days = 4000 }".into(), "3660"),
        ("order = 'rising'\ncalendar.first = 2027-01-01".into(), "`order` does not go"),
    ] {
        refused(&spec, &[], phrase);
    }
}
