//! Kept books: `keep`, `replace`, and what edits do to them.

use serde_json::Value;

use crate::support::{Desk, LINE, objects, section, texts, utf16, without};

/// What a reader knows a puzzle by.
fn identity(record: &Value) -> String {
    format!("{} {} {}", record["givens"], record["cages"], record["solution"])
}

pub fn identities(records: &[Value]) -> Vec<String> {
    records.iter().map(identity).collect()
}

/// A spec on a desk, and the records of its first build.
struct Book(Desk, Vec<Value>);

impl Book {
    fn kept(spec: &str) -> Book {
        let desk = Desk::new();
        desk.write("b.toml", spec).run("build b.toml").succeeds();
        desk.run("keep b.toml").succeeds();
        let records = objects(&desk.text("output/b.jsonl"));
        Book(desk, records)
    }

    fn edit(&self, from: &str, to: &str) -> &Book {
        let text = self.0.text("b.toml");
        assert!(text.contains(from), "{text}");
        self.0.write("b.toml", text.replacen(from, to, 1));
        self
    }

    /// Its records, and its warnings.
    fn build(&self) -> (Vec<Value>, String) {
        let told = self.0.run("build b.toml --quiet").succeeds().err;
        (objects(&self.0.text("output/b.jsonl")), told)
    }

    /// The number that each of its first puzzles has among some records, or 0.
    fn places_in(&self, records: &[Value]) -> Vec<usize> {
        let now = identities(records);
        let place = |it| now.iter().position(|own| *own == it).map_or(0, |at| at + 1);
        identities(&self.1).into_iter().map(place).collect()
    }
}

fn plain() -> String {
    format!(
        "seed = 1  # mine\n\n{}{}",
        section("classic", "easy, medium", 3),
        section("killer", "easy", 2)
    )
}

fn small(variant: &str, level: &str, count: usize) -> String {
    section(variant, level, count) + "size = 6\n"
}

const DAYS: &str = "seed = 1\ncalendar = { first = 2027-03-01, days = 6 }\n\
                    [[daily]]\nvariant = 'classic'\nsize = 6\nlevel = 'easy'\ncount = 2\n";

fn class() -> String {
    format!(
        "seed = 1\npupils = ['Ada', 'Ben', 'Cy']\n{}{}",
        small("classic", "easy", 2),
        small("killer", "easy", 1)
    )
}

fn variety(order: &str) -> String {
    let sections = small("classic", "easy, medium", 7) + &section("killer", "easy, medium", 3);
    format!("seed = 1\norder = '{order}'\n{sections}")
}

#[test]
fn keep_adds_one_line_to_the_spec_and_saves_the_last_build_beside_it() {
    let book = Book::kept(&plain());
    assert_eq!(book.0.text("b.toml"), plain().replacen('\n', "\nkeep = \"b-puzzles.jsonl\"\n", 1));
    assert_eq!(book.0.text("b-puzzles.jsonl"), book.0.text("output/b.jsonl"));
    let before = book.0.contents();
    book.0.run("keep b.toml").succeeds();
    book.0.run("build b.toml").succeeds();
    assert!(book.0.contents() == before);
}

#[test]
fn the_puzzles_are_those_of_the_named_file_or_else_the_last_build_or_else_the_seed() {
    let desk = Desk::new();
    let kept = |flags: &str| {
        desk.write("b.toml", plain()).run(&format!("keep b.toml{flags}")).succeeds();
        desk.text("b-puzzles.jsonl")
    };
    desk.write("b.toml", plain()).run("build b.toml -o own.pdf").succeeds();
    assert_eq!(kept(""), desk.text("own.jsonl"));
    desk.write("b.toml", plain()).run("build b.toml --seed 2").succeeds();
    assert_eq!(kept(""), desk.text("output/b.jsonl"));
    assert_eq!(desk.text("b-puzzles-kept-1.jsonl"), desk.text("own.jsonl"));
    assert_eq!(kept(" --from own.jsonl"), desk.text("own.jsonl"));
}

#[test]
fn a_spec_is_kept_with_its_line_ends_however_it_was_saved() {
    let (desk, windows) = (Desk::new(), plain().replace('\n', "\r\n"));
    let kept = windows.replacen('\n', "\nkeep = \"b-puzzles.jsonl\"\r\n", 1);
    for (saved, mark) in [(windows.clone().into_bytes(), ""), (utf16(&windows), "\u{FEFF}")] {
        desk.write("b.toml", saved).run("keep b.toml").succeeds();
        assert_eq!(desk.text("b.toml"), format!("{mark}{kept}"));
    }
}

#[test]
fn no_seed_look_paper_or_language_changes_any_kind_of_kept_book() {
    let dated = variety("rising").replace("seed = 1", "seed = 1\ncalendar.first = 2027-03-12");
    for spec in [plain(), class(), DAYS.into(), variety("alternating"), variety("rising"), dated] {
        let book = Book::kept(&spec);
        book.edit(
            "seed = 1",
            "seed = 2\ntheme = 'modern'\nlanguage = 'de'\npage.paper = 'a5'\nedition = 1",
        );
        let untitled = |records: &[Value]| {
            Vec::from_iter(records.iter().map(|it| without(it.clone(), &["section_title"])))
        };
        let (records, told) = book.build();
        assert_eq!(untitled(&records), untitled(&book.1), "{spec}");
        assert!(!told.contains("kept"), "{told}");
    }
}

#[test]
fn a_higher_count_adds_puzzles_after_the_kept_ones_and_moved_numbers_are_told() {
    let book = Book::kept(&plain());
    let (records, told) = book.edit("count = 2", "count = 3").build();
    assert_eq!((book.places_in(&records), records.len(), told), ((1..=8).collect(), 9, "".into()));
    let (records, told) = book.edit("count = 3", "count = 5").build();
    assert_eq!(book.places_in(&records), [1, 2, 3, 6, 7, 8, 11, 12]);
    assert!(told.contains("4 to 6 are now 6 to 8 and 7 to 8 are now 11 to 12"), "{told}");
    assert_eq!(std::collections::HashSet::<_>::from_iter(identities(&records)).len(), 13);
    book.0.run("keep b.toml").succeeds();
    assert_eq!(book.edit("seed = 1", "seed = 2").build(), (records, "".into()));
}

#[test]
fn puzzles_that_an_edit_leaves_out_are_named_and_never_lost() {
    let book = Book::kept(&plain());
    let (records, told) = book.edit("count = 3", "count = 2").build();
    assert_eq!(book.places_in(&records), [1, 2, 0, 3, 4, 0, 5, 6]);
    assert!(told.contains("no place for the kept puzzles 3 and 6"), "{told}");
    assert_eq!(book.edit("count = 2", "count = 3").build(), (book.1.clone(), "".into()));
    book.edit("count = 3", "count = 2").0.run("keep b.toml").succeeds();
    assert_eq!(objects(&book.0.text("b-puzzles-kept-1.jsonl")), book.1);
    assert_eq!(book.build().1, "");
}

#[test]
fn two_sections_of_one_kind_each_hold_on_to_their_own() {
    let twins = small("classic", "easy", 3)
        + "per_page = 1\n"
        + &small("classic", "easy", 4)
        + "per_page = 2\n";
    let book = Book::kept(&format!("seed = 1\n{twins}"));
    assert_eq!(
        book.places_in(&book.edit("count = 3", "count = 4").build().0),
        [1, 2, 3, 5, 6, 7, 8]
    );
    book.edit("[[section]]", &(section("killer", "easy", 1) + "[[section]]"));
    assert_eq!(book.places_in(&book.build().0), [2, 3, 4, 6, 7, 8, 9]);

    let book =
        Book::kept(&format!("seed = 1\norder = 'alternating'\n{twins}symbols = 'letters'\n"));
    let pages = texts(&book.0.bytes("output/b.pdf"));
    assert_eq!(book.edit("seed = 1", "seed = 2").build(), (book.1.clone(), "".into()));
    assert_eq!(texts(&book.0.bytes("output/b.pdf")), pages);
}

#[test]
fn a_variety_book_gains_puzzles_after_those_of_their_level_and_a_plain_one_can_become_one() {
    let book = Book::kept(&variety("rising"));
    let (records, told) = book.edit("count = 3", "count = 4").build();
    assert_eq!(book.places_in(&records), Vec::from_iter((1..=10).chain(12..=21)));
    assert!(told.contains("11 to 20 are now 12 to 21"), "{told}");

    let book = Book::kept(&variety("sections"));
    let (records, told) = book.edit("'sections'", "'alternating'").build();
    assert_eq!(records, Book::kept(&variety("alternating")).1);
    assert!(told.contains("new numbers"), "{told}");
}

#[test]
fn a_pupil_keeps_their_sheet_when_others_come_go_or_are_renamed() {
    let book = Book::kept(&class());
    let (records, told) = book.edit("'Ada', 'Ben', 'Cy'", "'Al', 'Bo', 'Di', 'Cy', 'Ada'").build();
    assert_eq!(
        (book.places_in(&records), told),
        (vec![13, 14, 15, 4, 5, 6, 10, 11, 12], "".into())
    );
    let (records, told) = book.edit("'Al', 'Bo', 'Di', 'Cy', 'Ada'", "'Ada', 'Cy'").build();
    assert_eq!(book.places_in(&records), [1, 2, 3, 0, 0, 0, 4, 5, 6]);
    assert!(told.contains("puzzles 1 to 3 of Ben"), "{told}");
}

#[test]
fn a_day_keeps_its_puzzles_when_the_calendar_grows() {
    let book = Book::kept(DAYS);
    let (records, told) = book.edit("2027-03-01, days = 6", "2027-02-28, days = 8").build();
    assert_eq!(book.places_in(&records), Vec::from_iter(3..=14));
    assert!(told.contains("1 to 12 are now 3 to 14"), "{told}");
    let (records, _) = book.edit("count = 2", "count = 3").build();
    assert_eq!(book.places_in(&records), [4, 5, 7, 8, 10, 11, 13, 14, 16, 17, 19, 20]);
    assert_eq!(std::collections::HashSet::<_>::from_iter(identities(&records)).len(), 24);
}

#[test]
fn replace_changes_only_the_named_puzzles_to_like_ones_that_the_book_never_had() {
    for spec in [plain(), class(), DAYS.into(), variety("rising")] {
        let desk = Desk::new();
        desk.write("b.toml", &spec).run("build b.toml").succeeds();
        let first = objects(&desk.text("output/b.jsonl"));
        let mut had = identities(&first);
        for round in 0..3 {
            let before = objects(&desk.text("output/b.jsonl"));
            desk.run("replace b.toml 2 5").succeeds();
            // A build from before the replacement must not undo it.
            desk.run("keep b.toml").succeeds();
            assert_eq!(desk.run("build b.toml --quiet").succeeds().err.matches("kept").count(), 0);
            for ((old, new), number) in
                before.iter().zip(objects(&desk.text("output/b.jsonl"))).zip(1..)
            {
                if ![2, 5].contains(&number) {
                    assert_eq!(*old, new);
                    continue;
                }
                let own = ["givens", "cages", "solution", "score", "techniques"];
                assert_eq!(without(old.clone(), &own), without(new.clone(), &own));
                let [old_score, score] = [old, &new].map(|it| it["score"].as_u64().unwrap());
                assert!(old_score.abs_diff(score) <= old_score / 10, "{old_score} {score}");
                assert!(!had.contains(&identity(&new)), "round {round} of {spec}");
                had.push(identity(&new));
            }
        }
        assert_eq!(desk.contents().len(), 5 + usize::from(spec == class()));
    }
}

#[test]
fn a_replaced_puzzle_comes_back_neither_with_a_higher_count_nor_in_a_later_volume() {
    let book = Book::kept(&plain());
    book.0.run("replace b.toml 1").succeeds();
    assert_eq!(book.places_in(&book.edit("count = 3", "count = 9").build().0)[0], 0);
    book.0
        .write("c.toml", format!("exclude = 'b-puzzles.jsonl'\n{}", plain()))
        .run("build c.toml")
        .succeeds();
    assert_eq!(book.places_in(&objects(&book.0.text("output/c.jsonl"))), [0; 8]);
}

#[test]
fn a_pupils_own_number_and_a_puzzle_from_a_file_can_be_replaced() {
    let book = Book::kept(&class());
    book.0.run("replace b.toml 2 --pupil ben").succeeds();
    assert_eq!(book.places_in(&book.build().0), [1, 2, 3, 4, 0, 6, 7, 8, 9]);
    book.0.run("replace b.toml 2 --pupil Benn").fails(2, &["did you mean `Ben`?"]);

    let desk = Desk::new();
    desk.write("mine.txt", LINE)
        .write("b.toml", "[[section]]\nfile = 'mine.txt'")
        .run("replace b.toml 1")
        .succeeds();
    assert_eq!(desk.run("build b.toml --quiet").succeeds().err, "");
    let [record] = &objects(&desk.text("output/b.jsonl"))[..] else { panic!() };
    assert!(record["level"] == "easy" && record["givens"][0] != LINE[..9]);
}

#[test]
fn what_cannot_be_kept_or_replaced_is_refused_and_changes_nothing() {
    let book = Book::kept(&plain());
    let desk = &book.0;
    desk.write("d.toml", "[[daily]]\nvariant = 'classic'\nlevel = 'easy'");
    desk.write("e.toml", format!("edition = 1\n{}", plain()));
    desk.write("f.toml", section("classic", "easy", 3));
    desk.write("g.toml", format!("exclude = 'output/b.jsonl'\n{}", desk.text("b.toml")));
    let before = desk.contents();
    for (command, phrase) in [
        ("replace b.toml 1 9", "no puzzle 9"),
        ("replace b.toml 0", "1 to 8"),
        ("replace b.toml 1 --pupil Ada", "no pupils"),
        ("keep d.toml", "daily sheets"),
        ("keep e.toml", "--from"),
        ("keep f.toml --from output/b.jsonl", "no place for puzzles 4 to 8"),
        ("build g.toml", "under `exclude` has the kept puzzles 1 to 8"),
        ("build b.toml -o b-puzzles.pdf", "one of its inputs"),
    ] {
        desk.run(command).fails(2, &[phrase]);
    }
    assert!(desk.contents() == before);
}

#[test]
fn each_kept_puzzle_is_proved_again_and_a_damaged_file_is_refused_at_its_line() {
    let book = Book::kept(&plain());
    for (key, value, phrase) in [
        ("givens", Value::from(vec!["........."; 9]), "more than one solution"),
        ("level", "eazy".into(), "that it was printed with"),
        ("replaced", vec!["AAAA"].into(), "damaged"),
    ] {
        let mut records = book.1.clone();
        records[1][key] = value;
        book.0.write(
            "b-puzzles.jsonl",
            String::from_iter(records.iter().map(|it| format!("{it}\n"))),
        );
        book.0.run("check b.toml").fails(2, &["b-puzzles.jsonl:2", phrase]);
    }
}

#[test]
fn a_kept_book_of_the_first_edition_is_raised_to_this_one_and_can_grow() {
    let desk = Desk::new();
    let old = include_str!("../fixtures/second-release/built/old.toml");
    desk.write("old.jsonl", include_str!("../fixtures/second-release/built/old.jsonl"));
    desk.write("b.toml", format!("edition = 1\n{old}"))
        .run("keep b.toml --from old.jsonl")
        .succeeds();
    let book = Book(desk, Vec::new());
    assert_eq!(
        book.edit("edition = 3", "edition = 3").edit("count = 4", "count = 5").build().0.len(),
        10
    );
}
