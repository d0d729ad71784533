//! Hints that can be followed, and warnings about specs that still build.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use puzzlebook::{Error, Fault, MemoryStorage, Plan, Spec};
use toml::{Table, Value};

use crate::support::{Desk, WORKERS, build, record, section};

fn plan(text: &str) -> Result<Plan, Error> {
    // An earlier book of two sections, which one `per_page` governs.
    let records = [("classic", 1), ("killer", 2)].map(|(variant, section)| {
        let mut record = record(variant);
        record["section"] = section.into();
        record.to_string()
    });
    let files = MemoryStorage::default().with_file("a.jsonl", records.join("\n"));
    Plan::new(&Spec::open_in(files.with_file("a.toml", text), "a.toml")?, &WORKERS)
}

/// The spec after one of a hint's ways, such as "`paper = "a3"` with `per_page = 2` in section 1".
fn followed(text: &str, fault: &Fault, way: &str) -> String {
    let above: Vec<&str> = text.lines().take(fault.line().unwrap()).collect();
    let here = match above.iter().filter(|line| **line == "[[section]]").count() {
        0 => format!("under {}", above.iter().rfind(|line| line.starts_with('[')).unwrap()),
        number => format!("in section {number}"),
    };
    let mut spec: Table = text.parse().unwrap();
    for setting in way.split(" with ") {
        let (line, place) = setting[1..].split_once('`').unwrap();
        let place = match place.trim() {
            _ if !line.starts_with("per_page") => "under [page]",
            "" => &here,
            named => named,
        };
        let table: &mut Value = match place.strip_prefix("in section ") {
            Some(number) => &mut spec["section"][number.parse::<usize>().unwrap() - 1],
            None => &mut spec[place["under ".len()..].trim_matches(['[', ']'])],
        };
        table.as_table_mut().unwrap().extend(line.parse::<Table>().unwrap());
    }
    spec.to_string()
}

fn crowded_specs() -> impl Strategy<Value = String> {
    let per_page = |counts: Vec<usize>| {
        prop::option::of(select(counts))
            .prop_map(|count| count.map_or(String::new(), |count| format!("per_page = {count}\n")))
    };
    let mut kinds =
        Vec::from(["classic", "killer", "samurai"].map(|name| section(name, "easy", 26)));
    kinds.push(section("classic", "easy", 4) + "size = 16\n");
    kinds.push("[[section]]\nfile = 'a.jsonl'\n".into());
    let section = (select(kinds), per_page(vec![2, 6, 20])).prop_map(|(kind, count)| kind + &count);
    let paper = select(vec!["a6", "a5", "a4", "6x9in", "9x6in", "letter"]);
    let options = select(vec![
        "",
        "landscape = true",
        "large_print = true",
        "landscape = true\nlarge_print = true",
        "booklet = true",
        "printer = 'kdp'",
        "printer = 'kdp'\nlarge_print = true",
        "landscape = true\nmargins = '25mm'",
    ]);
    let counts = (per_page(vec![2, 4, 12]), per_page(vec![6, 40]));
    (paper, options, counts, prop::collection::vec(section, 1..4)).prop_map(
        |(paper, options, (puzzles, answers), sections)| {
            let sections = sections.concat();
            format!("[page]\npaper = '{paper}'\n{options}\n{puzzles}[answers]\n{answers}{sections}")
        },
    )
}

#[test]
fn whatever_a_hint_says_would_fit_does_fit() {
    let tried = std::cell::RefCell::new(Vec::new());
    let property = |text: String| {
        let Err(error) = plan(&text) else { return Ok(()) };
        let mut changed = std::collections::BTreeSet::new();
        for fault in error.faults() {
            let ways = fault.hint().and_then(|hint| hint.strip_suffix(" would fit"));
            for way in ways.iter().flat_map(|ways| ways.split(" or ")) {
                changed.insert(followed(&text, fault, way));
                tried.borrow_mut().push(way.to_string());
            }
        }
        for changed in changed {
            prop_assert_eq!(plan(&changed).err(), None, "after {}", error);
        }
        Ok(())
    };
    let config =
        Config { cases: 150, failure_persistence: None, max_shrink_iters: 30, ..Config::default() };
    let mut runner =
        TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    runner.run(&crowded_specs(), property).unwrap();
    for words in ["paper", "per_page", "landscape", " with ", "in section", "under [answers]"] {
        assert!(tried.borrow().iter().filter(|way| way.contains(words)).count() >= 3, "{words}");
    }
}

fn hint(page: &str, sections: &str) -> String {
    plan(&format!("[page]\n{page}\n{sections}")).unwrap_err().faults()[0].hint().unwrap().into()
}

#[test]
fn a_hint_allows_for_paper_that_is_turned() {
    let samurai = section("samurai", "easy", 30);
    assert_eq!(hint("paper = 'a5'\nlandscape = true", &samurai), "`landscape = false` would fit");
    assert_eq!(hint("paper = 'a6'\nlandscape = true", &samurai), "`paper = \"7x10in\"` would fit");
    let turned = hint("paper = '6x9in'\nlandscape = true\nprinter = 'kdp'", &samurai);
    assert!(turned.ends_with("with `landscape = false`"), "{turned}");
}

#[test]
fn a_count_that_would_only_lead_to_another_refusal_says_so() {
    assert_eq!(
        hint("paper = '6x9in'\nprinter = 'kdp'\nper_page = 30", &section("killer", "easy", 2)),
        "`per_page = 2` would make room, but even then this book has 8 pages, \
         and KDP prints no fewer than 24"
    );
}

#[test]
fn a_suspect_spec_builds_with_a_warning_at_its_line() {
    let spec =
        format!("seed = 1\nwording.book.language = 'German'\n{}", section("classic", "easy", 1));
    let desk = Desk::new();
    desk.write("a.toml", &spec);
    for command in ["check a.toml", "build a.toml --quiet"] {
        let run = desk.run(command).succeeds();
        assert!(run.err.starts_with("warning: `German` is not a language tag"), "{}", run.err);
        assert!(run.err.contains("a.toml:2:") && run.err.matches("warning").count() == 1);
    }
    let warnings = Spec::parse(&spec).unwrap().warnings().to_vec();
    assert_eq!((warnings.len(), build(&spec).warnings()), (1, &warnings[..]));
}

#[test]
fn a_number_that_no_book_has_is_refused_as_an_isbn() {
    let spec = format!("seed = 1\nfront.isbn = '4006381333931'\n{}", section("classic", "easy", 1));
    Desk::new().write("a.toml", spec).run("check a.toml").fails(2, &["not an ISBN", "a.toml:2:"]);
}

#[test]
fn an_isbn_prints_the_same_however_it_is_labelled() {
    let book =
        |isbn| build(format!("seed = 1\nfront.isbn = '{isbn}'\n{}", section("classic", "easy", 1)));
    let plain = book("978-0-306-40615-7");
    assert!(plain.warnings().is_empty());
    assert_eq!(book("isbn 978-0-306-40615-7"), plain);
    assert_eq!(book("ISBN 13: 978-0-306-40615-7"), plain);
}

#[test]
fn a_pdf_gets_a_well_formed_language_tag_or_none() {
    for (typed, tag) in [
        ("de", "de"),
        ("zh-Hant-TW", "zh-Hant-TW"),
        ("de_DE", "de-DE"),
        ("pt_BR.UTF-8", "pt-BR"),
        ("German", ""),
        ("de DE", ""),
        ("de-", ""),
        ("français", ""),
        ("日本語", ""),
    ] {
        let book = build(format!(
            "\nwording.book.language = '{typed}'\n{}",
            section("classic", "easy", 1)
        ));
        let pdf = lopdf::Document::load_mem(book.pdf()).unwrap();
        let written = lopdf::decode_text_string(pdf.catalog().unwrap().get(b"Lang").unwrap());
        assert_eq!(written.unwrap(), tag);
        let lines: Vec<_> = book.warnings().iter().map(Fault::line).collect();
        assert_eq!(lines, Vec::from_iter(tag.is_empty().then_some(Some(2))), "{typed}");
    }
}
