//! A genre that is not a grid of digits, from its spec to its last move.

use puzzlebook::play::{Entry, Game};
use puzzlebook::{GridSize, Language, Level, Puzzle, Request, Seed, Variant, Verdict, generate};

use crate::support::{Desk, build, objects, section, texts};

#[test]
fn it_is_printed_with_hints_and_lessons_in_every_theme_and_with_any_symbols() {
    for (theme, own) in [
        ("classic", ""),
        ("newspaper", "symbols = 'circles'"),
        ("elegant", "size = '8x10'"),
        ("modern", "symbols = 'XO'"),
        ("playful", "symbols = 'shapes'"),
    ] {
        let help = "hints = 'pictures'\nfront = { how_to_play = true, lessons = true }";
        let section = section("binary", "expert", 1);
        let book = build(format!("seed = 1\ntheme = '{theme}'\n{help}\n{section}\n{own}"));
        let text = texts(book.pdf()).join(" ").to_lowercase();
        for taught in ["two alike", "last one", "long list", "ways less twins"] {
            assert!(text.contains(taught), "{theme} lacks {taught}");
        }
        assert!(!["candidate", "sudoku", "{"].iter().any(|it| text.contains(it)), "{text}");
    }
}

#[test]
fn it_is_written_read_back_graded_and_exported() {
    let desk = Desk::new();
    let made = desk.run("generate takuzu --size 8x10 --level hard --count 2 --seed 1").succeeds();
    let graded = desk.write("two.jsonl", &made.out).run("grade two.jsonl --json").succeeds();
    assert_eq!(objects(&graded.out).len(), 2);
    for (record, report) in objects(&made.out).iter().zip(objects(&graded.out)) {
        assert!(record["size"] == 8 && record["givens"].as_array().unwrap().len() == 10);
        for key in ["variant", "level", "score", "solution", "techniques"] {
            assert_eq!(record[key], report[key]);
        }
    }
    desk.run("export two.jsonl --format svg -o pictures").succeeds();
    assert_ne!(desk.text("pictures/puzzle-002.svg"), desk.text("pictures/answer-002.svg"));
    desk.run("grade two.jsonl --explain -o steps.pdf").succeeds();
    assert!(texts(&desk.bytes("steps.pdf")).join(" ").contains("Two alike"));
}

#[test]
fn its_play_code_is_played_to_the_end_by_hints_in_any_language() {
    let request = Request::of_size(Variant::Binary, GridSize::new(8, 6), Level::Hard).unwrap();
    let code = generate(&request, &Seed::new(1), 0).unwrap().to_puzzle().to_code();
    let Verdict::Unique(graded) = Puzzle::from_code(&code).unwrap().grade() else { panic!() };
    for language in Language::all() {
        let game = Game::new(graded.clone()).in_language(language);
        let mut entries = vec![Entry::default(); 48];
        assert_eq!(game.board().digits, ['0', '1']);
        while let Some(hint) = game.hint(&entries).unwrap() {
            assert_eq!(hint.action.starts_with("Write"), language == Language::default());
            hint.changes.into_iter().for_each(|(square, entry)| entries[square] = entry);
        }
        assert!(game.review(&entries).unwrap().is_solved);
    }
}
