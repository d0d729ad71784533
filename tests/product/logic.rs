//! The puzzles that are not grids of digits, from their specs to their last moves.

use std::collections::BTreeSet;

use puzzlebook::play::{Entry, Game};
use puzzlebook::{GridSize, Language, Level, Puzzle, Request, Seed, Variant, Verdict, generate};
use serde_json::{Value, json};

use crate::support::{Desk, build, objects, section, texts};

/// Each with a technique that its hard puzzles teach.
const LOGIC: [(&str, &str); 8] = [
    ("binary", "twin line"),
    ("star-battle", "wide band"),
    ("nonogram", "whose run"),
    ("tents", "two lines"),
    ("hitori", "short chain"),
    ("bridges", "closed group"),
    ("slitherlink", "diagonal numbers"),
    ("train-tracks", "crossings"),
];

#[test]
fn each_is_printed_with_hints_and_lessons_that_speak_of_no_digits() {
    let themes = ["classic", "newspaper", "elegant", "modern", "playful"].into_iter().cycle();
    for ((variant, taught), theme) in LOGIC.into_iter().zip(themes) {
        let help = "hints = 'pictures'\nfront = { how_to_play = true, lessons = true }";
        let book =
            build(format!("seed = 1\ntheme = '{theme}'\n{help}\n{}", section(variant, "hard", 1)));
        let text = texts(book.pdf()).join(" ").to_lowercase();
        assert!(text.contains(taught), "{variant} lacks {taught}");
        assert!(
            !["candidate", "digit", "sudoku", "{"].iter().any(|it| text.contains(it)),
            "{text}"
        );
    }
}

#[test]
fn a_binary_takes_symbols_and_the_others_refuse_them() {
    for symbols in ["circles", "XO", "shapes"] {
        let book = build(format!(
            "seed = 1\nhints = true\n{}\nsymbols = '{symbols}'",
            section("binary", "hard", 1)
        ));
        assert!(!texts(book.pdf()).join(" ").contains("0 and 1"));
    }
    let desk = Desk::new();
    desk.write("a.toml", format!("{}\nsymbols = 'shapes'", section("tents", "easy", 1)));
    desk.run("check a.toml").fails(2, &["takes no symbols"]);
}

#[test]
fn each_is_written_read_back_graded_and_exported() {
    let desk = Desk::new();
    for (variant, _) in LOGIC {
        let size = if variant == "star-battle" { "9 --stars 1" } else { "10x12" };
        let made = desk
            .run(&format!("generate {variant} --size {size} -l medium -n 2 --seed 1"))
            .succeeds();
        let graded = desk.write("two.jsonl", &made.out).run("grade two.jsonl --json").succeeds();
        assert_eq!(objects(&graded.out).len(), 2);
        for (record, report) in objects(&made.out).iter().zip(objects(&graded.out)) {
            assert!(record["givens"].as_array().unwrap().len() == 12 || record["stars"] == 1);
            for key in ["variant", "level", "score", "solution", "techniques"] {
                assert_eq!(record[key], report[key]);
            }
        }
        desk.run(&format!("export two.jsonl --format svg -o {variant}")).succeeds();
        assert_ne!(
            desk.text(&format!("{variant}/puzzle-002.svg")),
            desk.text(&format!("{variant}/answer-002.svg"))
        );
        desk.run(&format!("grade two.jsonl --explain -o {variant}.pdf")).succeeds();
        assert!(
            texts(&desk.bytes(&format!("{variant}.pdf"))).join(" ").contains("without a guess")
        );
    }
}

#[test]
fn each_play_code_is_played_to_the_end_by_hints_in_any_language_though_a_mark_is_wrong() {
    for ((variant, _), language) in
        LOGIC.into_iter().zip(Vec::from_iter(Language::all()).into_iter().cycle())
    {
        let variant: Variant = variant.parse().unwrap();
        let request =
            Request::of_size(variant, GridSize::from(variant.default_size()), Level::Hard).unwrap();
        let code = generate(&request, &Seed::new(1), 0).unwrap().to_puzzle().to_code();
        let Verdict::Unique(graded) = Puzzle::from_code(&code).unwrap().grade() else { panic!() };
        let game = Game::new(graded).in_language(language);
        let mut entries = vec![Entry::default(); game.board().cells.len()];
        let (place, mut wrong) = game.hint(&entries).unwrap().unwrap().changes.remove(0);
        wrong.digit = 3 - wrong.digit;
        entries[place] = wrong;
        assert_eq!(game.review(&entries).unwrap().wrong, [place]);
        while let Some(hint) = game.hint(&entries).unwrap() {
            assert!(!hint.why.concat().is_empty() && !hint.squares.is_empty());
            hint.changes.into_iter().for_each(|(square, entry)| entries[square] = entry);
            assert_eq!(game.review(&entries).unwrap().mistakes, [], "{variant}");
        }
        let review = game.review(&entries).unwrap();
        assert!(review.is_solved && review.picture.is_some() == variant.has_pictures());
    }
}

/// Small puzzles of our own as his IDs, with their answers.
const IDS: [(&str, &str, &str); 6] = [
    ("pattern", "5x5:2/4/4/2/3/1.1/3.1/2.1/4/1.1", "X.X.. XXX.X .XX.X .XXXX .X.X."),
    ("tents", "5x5:fb_ge_,1,0,2,0,2,1,1,0,3,0", "....A .TA.T T.... A.ATA ....T"),
    ("singles", "4x4:2313141231243331", "2X13 14X2 3124 X3X1"),
    ("bridges", "5x5m2:4a6a3e2a3a4i2", "4═6═3 ║.║.│ 2.3─4 ....║ ....2"),
    ("loopy", "4x4t0:a2a010a22a132a2a", "XX.. XXX. XXXX .X.."),
    ("tracks", "4x4:d6jA,2,1,2,S3,3,S3,1,1", "┌─┐. ┘.└┐ ...│ ...│"),
];

#[test]
fn a_game_id_is_read_bare_or_after_its_address() {
    let desk = Desk::new();
    for (game, id, answer) in IDS {
        let text = format!("{id}\nhttps://example.org/puzzles/js/{game}.html#{id}\n");
        let graded = desk.write("ids.txt", &text).run("grade ids.txt --json").succeeds();
        let solutions =
            Vec::from_iter(objects(&graded.out).iter().map(|it| it["solution"].clone()));
        assert_eq!(solutions, [0; 2].map(|_| Value::from_iter(answer.split(' '))), "{game}");
    }
    let givens = "4x4u:BaBfBca".parse::<Puzzle>().unwrap().givens();
    assert_eq!(givens, [".10.", "1...", "..0.", "1..0"]);
}

#[test]
fn a_game_id_of_two_games_needs_a_name_and_one_of_other_rules_is_refused() {
    let desk = Desk::new();
    desk.write("both.txt", "5x5:2a3a2e1a3a2i1\n")
        .run("grade both.txt")
        .fails(2, &["bridges or slitherlink", "--variant"]);
    assert!(desk.run("grade both.txt --variant hashi").out.contains("bridges 5×5"));
    for (id, cause) in [
        ("5x5m3:4a6a3e2a3a4i2aaaa", "between two islands is not two"),
        ("7x7t1:3c2a3a2a23a231b2d322b", "not of squares"),
        ("10x10:faabac_aehbgmaagcan,3,1,3,0,2", "cut short"),
        ("https://example.org/tents.html#900x900:a,1", "past the limit"),
    ] {
        desk.write("bad.txt", id).run("grade bad.txt").fails(2, &[cause]);
    }
}

fn pictures(desk: &Desk, name: &str) -> Vec<String> {
    objects(&desk.text(name)).iter().map(|it| it["picture"].as_str().unwrap().into()).collect()
}

#[test]
fn no_picture_comes_twice_while_others_are_left_and_each_is_named_in_the_key() {
    let desk = Desk::new();
    let sections = [("easy", 12), ("beginner", 25)]
        .map(|(level, count)| section("nonogram", level, count) + "\nsize = 8\n");
    desk.write("a.toml", format!("seed = 1\nlanguage = 'de'\n{}", sections.concat()))
        .run("build a.toml -o a.pdf")
        .succeeds();
    let all = pictures(&desk, "a.jsonl");
    assert_eq!(BTreeSet::from_iter(&all).len(), 37);
    let key = texts(&desk.bytes("a.pdf")).join(" ");
    let german: Language = "de".parse().unwrap();
    assert!(
        all.iter().all(|name| key.contains(&german.say(&format!("pictures.{name}"), &[]).unwrap()))
    );
    // Two pictures that come out the same are one puzzle.
    let record = desk.run("generate nonogram --size 5 --picture house --seed 1").succeeds().out;
    desk.write("two.jsonl", record.clone() + &record.replace("house", "church"));
    desk.write("a.toml", "[[section]]\nfile = 'two.jsonl'")
        .run("check a.toml")
        .fails(2, &["repeats line 1"]);
    desk.run("generate nonogram --size 5 -n 900 --seed 1").fails(1, &["found only"]);
}

#[test]
fn pictures_of_ones_own_make_a_puzzle_each_at_their_own_levels() {
    let art = ["X.X..", "XXX.X", ".XX.X", ".XXXX", ".X.X."];
    let png = |shade: &dyn Fn(usize) -> u8| {
        let mut bytes = Vec::new();
        let mut writer = png::Encoder::new(&mut bytes, 50, 50).write_header().unwrap();
        writer.write_image_data(&Vec::from_iter((0..2500).map(shade))).unwrap();
        drop(writer);
        bytes
    };
    let desk = Desk::new();
    desk.write(
        "Our Tom.png",
        png(&|at| 255 * u8::from(art[at / 500].as_bytes()[at % 50 / 10] == b'.')),
    );
    desk.write("blank.png", png(&|_| 255)).write("犬.png", desk.bytes("Our Tom.png"));
    let spec = |keys: &str| {
        desk.write("a.toml", format!("seed = 1\n[[section]]\nvariant = 'nonogram'\n{keys}"))
    };
    spec("size = 5\npicture = ['Our Tom.png', 'house']").run("build a.toml -o a.pdf").succeeds();
    let records = objects(&desk.text("a.jsonl"));
    assert!(
        records.len() == 2
            && records.iter().any(|it| it["solution"] == json!(art) && it["picture"] == "Our Tom")
    );
    assert!(texts(&desk.bytes("a.pdf")).join(" ").contains("Our Tom"));
    for (keys, cause) in [
        ("picture = 'blank.png'", "no shape"),
        ("picture = 'hous'", "did you mean"),
        ("picture = []", "is empty"),
        ("picture = 'egg'\nlevel = 'hard'", "it can be easy"),
        ("picture = 'animals'", "level"),
        ("picture = ['cat', 'dog']\ncount = 2", "level"),
        ("picture = 'stethoscope'\nsize = 5", "at least 14"),
        ("picture = 'egg'\ntechnique = 'whose-run'", "that needs whose-run"),
        ("picture = '犬.png'\nsize = 5", "the font lacks"),
    ] {
        spec(keys).run("check a.toml").fails(2, &[cause]);
    }
    desk.run("generate tents --picture cat").fails(2, &["pictures go with nonogram"]);
    desk.run("generate star-battle --size 8 --stars 2").fails(2, &["they have 1"]);
    desk.write("a.toml", section("star-battle", "all", 1) + "\nstars = 1");
    assert!(desk.run("build a.toml -o a.pdf").succeeds().err.contains("3 puzzles"));
}
