//! Volumes, and books in which nothing comes twice.

use std::collections::HashSet;

use crate::kept::identities;
use crate::support::{Desk, LINE, build, objects, pages, picture, refused, section, texts};

fn puzzles(records: &str) -> HashSet<String> {
    identities(&objects(records)).into_iter().collect()
}

#[test]
fn from_the_second_on_each_volume_has_its_own_puzzles_however_it_is_spelt() {
    let of = |top: &str| {
        puzzles(&build(format!("seed = 1\n{top}\n{}", section("classic", "easy", 4))).to_records())
    };
    assert_eq!([of("volume = 1"), of("volume = 'I'\nedition = 2")], [of(""), of("")]);
    assert_eq!(of("volume = 2"), of("volume = 'II'\nedition = 3"));
    let all = ["", "volume = 2", "volume = 3", "volume = 'Winter'"].into_iter().flat_map(of);
    assert_eq!(all.collect::<HashSet<_>>().len(), 16);
    refused(
        &format!("volume = 2\nedition = 2\n{}", section("classic", "easy", 1)),
        &[],
        "set `edition = 3`",
    );
}

#[test]
fn next_writes_a_volume_that_repeats_nothing_of_any_before_it() {
    let desk = Desk::new();
    let spec = format!(
        "# Mine.\nseed = 1\nedition = 2\nfront.isbn = '978-0-306-40615-7'\n{}size = 3\n",
        section("calcudoku", "easy", 20)
    );
    desk.write("book.toml", &spec).run("next book.toml").succeeds();
    assert_eq!(desk.text("book.toml"), spec);
    desk.run("keep book-2.toml").succeeds();
    desk.run("next book-2.toml").succeeds();
    let third = desk.text("book-3.toml");
    assert!(
        third.starts_with("# Mine.\n")
            && third.contains("volume = 3")
            && third.contains("edition = 3")
    );
    assert!(!third.contains("isbn") && !third.contains("keep"), "{third}");
    let all = ["book", "book-2", "book-3"].into_iter().flat_map(|name| {
        desk.run(&format!("build {name}.toml")).succeeds();
        puzzles(&desk.text(&format!("output/{name}.jsonl")))
    });
    assert_eq!(all.collect::<HashSet<_>>().len(), 60);
    desk.run("next book.toml").fails(2, &["never overwrites"]);
}

#[test]
fn the_next_volume_finds_its_files_from_another_folder_and_goes_on_in_them() {
    let desk = Desk::new();
    let more = desk.run("generate classic --format line --seed 1").succeeds().out;
    desk.write("v1/art.png", picture("art.png", 600, 600))
        .write("v1/mine.txt", format!("{LINE}\n{more}"));
    let spec = "title = 'art.png'\nfront.ornament = 'art.png'\n[[text]]\ntext = '![](art.png \"1cm\")'\n\
                [[section]]\nfile = 'mine.txt'\ncount = 1\n";
    desk.write("v1/book.toml", spec).run("next v1/book.toml -o v2/book.toml").succeeds();
    assert!(desk.text("v2/book.toml").starts_with("title = 'art.png'"));
    desk.run("build v2/book.toml -o two.pdf").succeeds();
    assert_eq!(objects(&desk.text("two.jsonl"))[0]["givens"][0], more[..9]);
    desk.write("v1/all.toml", spec.replace("count = 1", ""))
        .run("next v1/all.toml")
        .fails(2, &["give it a `count`"]);
}

fn year_of(variant: &str, size: u8, top: &str) -> String {
    format!(
        "seed = 1\n{top}\ncalendar.first = 2027-01-01\n[[daily]]\nvariant = '{variant}'\nsize = {size}\nlevel = 'beginner'\n"
    )
}

#[test]
fn a_dated_book_repeats_no_puzzle_and_its_other_days_are_those_of_their_sheets() {
    let desk = Desk::new();
    let spec = year_of("classic", 4, "");
    desk.write("a.toml", &spec).write("d.toml", spec.replace("calendar.first = 2027-01-01", ""));
    assert_eq!(desk.run("build a.toml -o a.pdf --quiet").succeeds().err, "");
    desk.run("daily d.toml --date 2027-01-01 --days 365 -o d.pdf").succeeds();
    let [book, sheets] = ["a.jsonl", "d.jsonl"].map(|name| identities(&objects(&desk.text(name))));
    assert_eq!(sheets[49], sheets[53], "19 and 23 February");
    assert_eq!(puzzles(&desk.text("a.jsonl")).len(), 365);
    for day in 0..365 {
        assert_eq!(book[day] == sheets[day], !sheets[..day].contains(&sheets[day]));
    }
    refused(&year_of("classic", 4, "edition = 2"), &[], "set `edition = 3`");

    desk.run("next a.toml").succeeds();
    desk.run("build a-2.toml -o b.pdf").succeeds();
    assert_eq!(objects(&desk.text("b.jsonl"))[0]["date"], "2028-01-01");
    assert!(puzzles(&desk.text("b.jsonl")).is_disjoint(&puzzles(&desk.text("a.jsonl"))));
}

#[test]
fn a_dated_book_says_when_there_are_too_few_puzzles() {
    let spec =
        year_of("calcudoku", 3, "").replace("'beginner'", "'easy'\noperators = '/'\ncount = 2");
    let pages = pages(&spec, &[]).unwrap();
    assert!(
        pages.warnings().iter().any(|it| it.cause().contains("too few different")),
        "{:?}",
        pages.warnings()
    );
}

#[test]
fn check_fails_where_a_small_grid_is_bound_to_run_out() {
    let desk = Desk::new();
    let spec = |count| format!("seed = 1\n{}size = 3\n", section("calcudoku", "medium", count));
    let told = desk.write("a.toml", spec(5000)).run("check a.toml").fails(1, &["found only"]).err;
    assert_eq!(desk.run("build a.toml").err, told);
    desk.write("a.toml", spec(10)).run("check a.toml").succeeds();
}

#[test]
fn a_book_of_a_classs_puzzles_has_none_of_its_names() {
    let desk = Desk::new();
    desk.write(
        "c.toml",
        format!("pupils = ['Zelda', 'Yorick']\n{}", section("classic", "easy", 2)),
    );
    desk.run("build c.toml -o c.pdf").succeeds();
    desk.write("b.toml", "front.contents = true\n[[section]]\nfile = 'c.jsonl'")
        .run("build b.toml -o b.pdf")
        .succeeds();
    let all = texts(&desk.bytes("b.pdf")).concat() + &desk.text("b.jsonl");
    assert!(!all.contains("Zelda") && !all.contains("Yorick"), "{all}");
    assert_eq!(puzzles(&desk.text("b.jsonl")), puzzles(&desk.text("c.jsonl")));
}
