//! Word searches and mazes, wherever other puzzles go.

use std::collections::BTreeSet;

use puzzlebook::play::{Entry, Game};
use puzzlebook::{Language, Level, Puzzle, Request, Seed, Variant, Verdict, generate};
use serde_json::Value;

use crate::support::{Desk, build, build_with, objects, refused, section, texts, utf16};

const WEEKS: &str =
    "Week 1\nfriend\npeople\nice cream\n\nWeek 2\nÄrger\nGröße\n\nWeek 3\nήλιος\nθάλασσα\n";

fn titles(records: &str) -> Vec<String> {
    objects(records).iter().map(|it| it["title"].as_str().unwrap_or_default().into()).collect()
}

/// A PNG of black on white.
fn drawing(is_black: fn(u32, u32) -> bool) -> Vec<u8> {
    let image =
        image::GrayImage::from_fn(200, 200, |x, y| [if is_black(x, y) { 0 } else { 255 }].into());
    let mut bytes = std::io::Cursor::new(Vec::new());
    image.write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}

fn words(record: &Value) -> Vec<&str> {
    record["words"].as_array().unwrap().iter().map(|it| it["word"].as_str().unwrap()).collect()
}

#[test]
fn own_lists_come_in_their_order_and_are_printed_as_typed() {
    let desk = Desk::new();
    let spec = "seed = 1\nlanguage = 'de'\n[[section]]\nvariant = 'word search'\nlevel = ['easy', 'hard']\nwords = 'w.txt'";
    desk.write("a.toml", spec).write("w.txt", utf16(&WEEKS.replace('\n', "\r\n")));
    assert!(!desk.run("build a.toml -o a.pdf").succeeds().err.contains("warning"));
    let (records, pages) = (objects(&desk.text("a.jsonl")), texts(&desk.bytes("a.pdf")));
    assert_eq!(titles(&desk.text("a.jsonl")), ["Week 1", "Week 2", "Week 3"]);
    assert_eq!(Vec::from_iter(records.iter().map(|it| &it["level"])), ["easy", "easy", "hard"]);
    assert!(records[1]["givens"].to_string().contains('Ö'));
    for (record, page) in records.iter().zip(&pages) {
        assert!(words(record).iter().all(|word| page.contains(word)), "{page}");
        assert!(page.contains(record["title"].as_str().unwrap()));
    }

    desk.run("replace a.toml 2").succeeds();
    let kept = objects(&desk.text("a-puzzles.jsonl"));
    assert!(words(&kept[1]) == ["Ärger", "Größe"] && kept[1]["givens"] != records[1]["givens"]);

    let checked =
        desk.write("w.txt", WEEKS.replace("people", "purple")).run("check a.toml").succeeds();
    assert!(checked.err.contains("other words for the kept puzzle 1"), "{}", checked.err);
    desk.run("replace a.toml 1").succeeds();
    assert_eq!(words(&objects(&desk.text("a-puzzles.jsonl"))[0])[1], "purple");
}

#[test]
fn a_book_uses_every_theme_before_any_twice_and_says_when_they_run_out() {
    let desk = Desk::new();
    let spec = |count| {
        let named = section("word-search", "hard", 1) + "words = 'pets'\n";
        let set = |level| section("word-search", level, count) + "words = 'animals'\n";
        format!("seed = 1\n{}{}{named}", set("easy"), set("medium"))
    };
    let enough = desk.write("a.toml", spec(8)).run("build a.toml -o a.pdf").succeeds();
    assert!(!enough.err.contains("warning"));
    assert_eq!(BTreeSet::from_iter(titles(&desk.text("a.jsonl"))).len(), 17);
    desk.write("c.toml", spec(4)).run("build c.toml -o c.pdf").succeeds();
    desk.run("next c.toml -o d.toml").succeeds();
    desk.run("build d.toml -o d.pdf").succeeds();
    assert_eq!(
        BTreeSet::from_iter(titles(&(desk.text("c.jsonl") + &desk.text("d.jsonl")))).len(),
        17
    );
    let short = desk.write("b.toml", spec(10)).run("build b.toml -o b.pdf").succeeds();
    assert!(short.err.contains("21 word searches have only 18 themes"), "{}", short.err);
    assert_eq!(BTreeSet::from_iter(titles(&desk.text("b.jsonl"))).len(), 18);
}

#[test]
fn each_pupil_gets_every_list_in_a_grid_of_their_own() {
    let spec = "seed = 1\npupils = 5\n[[section]]\nvariant = 'word-search'\nlevel = 'easy'\nsize = 8\n\
                words = \"One: cat, dog\\nTwo: oak, elm\"";
    let desk = Desk::new();
    assert!(
        !desk.write("a.toml", spec).run("build a.toml -o a.pdf").succeeds().err.contains("warning")
    );
    assert_eq!(titles(&desk.text("a.jsonl")), ["One", "Two"].repeat(5));
    let grids = objects(&desk.text("a.jsonl")).into_iter().map(|it| it["givens"].to_string());
    assert_eq!(BTreeSet::from_iter(grids).len(), 10);
}

#[test]
fn daily_sheets_go_through_their_lists_whichever_day_they_start_on() {
    let desk = Desk::new();
    let spec = "[[daily]]\nvariant = 'word-search'\nlevel = 'easy'\nsize = 10\nwords = 'w.txt'\n\
                [[daily]]\nvariant = 'maze'\nlevel = 'easy'";
    desk.write("d.toml", spec).write("w.txt", WEEKS);
    desk.run("daily d.toml --date 2027-01-04 --days 9 -o a.pdf").succeeds();
    assert_eq!(titles(&desk.text("a.jsonl")), ["Week 1", "", "Week 2", "", "Week 3", ""].repeat(3));
    desk.run("daily d.toml --date 2027-01-08 -o b.pdf").succeeds();
    assert_eq!(
        objects(&desk.text("b.jsonl"))[0]["givens"],
        objects(&desk.text("a.jsonl"))[8]["givens"]
    );
}

#[test]
fn a_calendar_has_each_season_in_its_month_and_a_list_of_names_is_so_many_themes() {
    let desk = Desk::new();
    desk.write("a.toml", "calendar.first = 2027-01-01\n[[daily]]\nvariant = 'word-search'\nlevel = 'easy'\nsize = 10");
    desk.run("build a.toml -o a.pdf").succeeds();
    let records = objects(&desk.text("a.jsonl"));
    let days = |title| {
        Vec::from_iter(records.iter().filter(|it| it["title"] == title).map(|it| &it["date"]))
    };
    assert_eq!(days("Christmas"), ["2027-12-06"]);
    assert!(days("Garden").len() >= 2);
    let named = build(section("word-search", "easy", 2) + "words = ['garden', 'Space']");
    let named = BTreeSet::from_iter(
        named.puzzles().iter().map(|it| it.to_puzzle().title().unwrap().to_string()),
    );
    assert_eq!(Vec::from_iter(named), ["Garden", "Space"]);
}

#[test]
fn both_have_hints_and_advice_of_their_own_in_every_theme_and_language() {
    let themes = ["classic", "newspaper", "elegant", "modern", "playful"];
    for (theme, language) in
        themes.into_iter().zip(Vec::from_iter(Language::all()).into_iter().cycle())
    {
        let top = format!(
            "seed = 1\ntheme = '{theme}'\nlanguage = '{language}'\nhints = 'pictures'\ncover = true"
        );
        let shaped = section("word-search", "expert", 1) + "shape = 'heart'\nmessage = 'Bravo'\n";
        let page = "front.how_to_play = true\npage.play = 'https://example.com'";
        let book = build(format!(
            "{top}\n{page}\n{shaped}{}",
            section("maze", "hard", 1) + "size = '26x20'"
        ));
        let text = texts(book.pdf()).join(" ").replace('\n', " ");
        for key in ["hints.maze", "only.mixed.level-note.hard", "search.message"] {
            let said = language.say(key, &[]).unwrap();
            assert!(
                text.contains(said.split([':', '\u{A0}', '\u{202F}']).next().unwrap()),
                "{said}"
            );
        }
        assert!(
            text.contains("Bravo")
                && !["digit", "candidate", "{"].iter().any(|it| text.contains(it))
        );
        assert!(book.warnings().is_empty(), "{:?}", book.warnings());
    }
}

#[test]
fn a_large_print_word_search_fits_letter_and_a4_at_16_and_18_points_in_every_language() {
    for language in Language::all() {
        for (paper, size) in [("letter", 16), ("a4", 16), ("letter", 18), ("a4", 18)] {
            let page = format!("page = {{ paper = '{paper}', large_print = {size} }}");
            let book = build(format!(
                "language = '{language}'\n{page}\n{}",
                section("word-search", "expert", 1)
            ));
            assert_eq!(texts(book.pdf()).len(), 2);
        }
    }
}

#[test]
fn a_list_of_one_name_is_that_theme() {
    let book = build(section("word-search", "easy", 1) + "words = ['Garden']");
    assert_eq!(book.puzzles()[0].to_puzzle().title(), Some("Garden"));
}

#[test]
fn what_cannot_be_made_is_refused_with_its_cause() {
    let (blank, dots) = (
        drawing(|_, _| false),
        drawing(|x, y| (10..30).contains(&(x % 150)) && (10..30).contains(&(y % 150))),
    );
    let files: [(&str, &[u8]); 3] = [("a.png", &blank), ("b.png", &dots), ("none.txt", b"\n")];
    let search = |keys: &str| section("word-search", "easy", 1) + keys;
    for (spec, cause) in [
        (search("size = 8\nwords = ['cat', 'hippopotamus']"), "the size 12 would do"),
        (search("words = []"), "has no words"),
        (search("words = 'none.txt'"), "there are no words"),
        (search("words = ['rain', 'train']"), "`rain` lies within `train`"),
        (search("words = ['猫咪', '小狗']"), "the font lacks"),
        (search("words = 'gardn'"), "did you mean `Garden`"),
        (
            search("size = 6\nmessage = 'far too long a message for so small a grid'"),
            "and its message",
        ),
        (search("words = ['cat', 'dog']\nword_count = 1"), "all the words of a list of your own"),
        (section("maze", "easy", 1) + "shape = 'a.png'", "no shape that stands out"),
        (section("maze", "easy", 1) + "shape = 'b.png'", "no usable shape"),
        (section("maze", "expert", 1) + "size = 10", "no expert maze of size 10"),
        (section("maze", "easy", 1) + "words = 'garden'", "maze has no words"),
        (section("classic", "easy", 1) + "shape = 'cat'", "cannot have a shape"),
        (format!("front.lessons = true\n{}", search("")), "no techniques to teach"),
    ] {
        refused(&spec, &files, cause);
    }
}

#[test]
fn a_drawing_in_outline_gives_a_maze_its_shape() {
    let kite = drawing(|x, y| (x.abs_diff(100) + y.abs_diff(100)).abs_diff(90) < 2);
    let spec = section("maze", "easy", 1) + "shape = 'kite.png'";
    let book = build_with(&spec, &[("kite.png", &kite)]).unwrap();
    let rows = book.puzzles()[0].to_puzzle().givens();
    let squares = |row: usize| rows[row].matches('.').count();
    assert!(
        squares(10) >= 18 && (6..=14).contains(&squares(4)) && rows[4].starts_with('#'),
        "{rows:?}"
    );
}

#[test]
fn the_largest_are_written_read_back_explained_and_exported() {
    let desk = Desk::new();
    for (name, options) in [("maze", "--size 80"), ("word-search", "--size 25x20 --language es")] {
        let made = desk.run(&format!("generate {name} {options} -l expert --seed 1")).succeeds();
        let graded =
            desk.write("a.jsonl", &made.out).run("grade a.jsonl --json --explain").succeeds();
        for key in ["level", "score", "solution"] {
            assert_eq!(objects(&made.out)[0][key], objects(&graded.out)[0][key]);
        }
        desk.run(&format!("export a.jsonl --format svg -o {name}")).succeeds();
        assert_ne!(
            desk.text(&format!("{name}/puzzle-001.svg")),
            desk.text(&format!("{name}/answer-001.svg"))
        );
    }
    let listed = desk.run("words garden").succeeds().out;
    let made =
        desk.write("g.txt", listed).run("generate word-search --words g.txt --size 20").succeeds();
    assert_eq!(
        (titles(&made.out), words(&objects(&made.out)[0]).len()),
        (vec!["Garden".into()], 32)
    );
}

#[test]
fn a_play_code_is_played_to_the_end_by_hints_and_a_wrong_turning_is_no_mistake() {
    for variant in [Variant::WordSearch, Variant::Maze] {
        let made =
            generate(&Request::new(variant, 15, Level::Hard).unwrap(), &Seed::new(1), 0).unwrap();
        let Verdict::Unique(graded) =
            Puzzle::from_code(&made.to_puzzle().to_code()).unwrap().grade()
        else {
            panic!("{variant} is unsound")
        };
        assert_eq!(graded.to_record(), made.to_record());
        let (game, mut hints) = (Game::new(graded), 0);
        let mut entries = vec![Entry::default(); game.board().cells.len()];
        if variant == Variant::Maze {
            entries[225..300].iter_mut().for_each(|entry| entry.digit = 1);
        }
        while let Some(hint) = game.hint(&entries).unwrap() {
            assert!(game.review(&entries).unwrap().wrong.is_empty());
            hint.changes.into_iter().for_each(|(place, entry)| entries[place] = entry);
            hints += 1;
        }
        assert!(game.review(&entries).unwrap().is_solved && (3..=20).contains(&hints));
    }
}

#[test]
fn a_book_is_not_kept_in_a_file_that_could_not_be_read_again() {
    let desk = Desk::new();
    let before = desk
        .write("a.toml", format!("seed = 1\n{}size = 80", section("maze", "easy", 500)))
        .contents();
    desk.run("keep a.toml").fails(2, &["limit of 64 MB", "volumes"]);
    assert_eq!(desk.contents(), before);
}
