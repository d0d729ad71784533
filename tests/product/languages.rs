//! Books and daily sheets in other languages.

use puzzlebook::{Language, Spec};

use crate::pdf_text;
use crate::support::{Desk, build, section};

fn text(pdf: &[u8]) -> String {
    pdf_text::pages(pdf).concat().join(" ")
}

#[test]
fn a_language_changes_the_words_and_never_the_puzzles() {
    let sections = section("killer", "medium", 2) + &section("classic", "hard", 2);
    let book =
        |code: &str| build(format!("seed = 4\nhints = true\nlanguage = '{code}'\n{sections}"));
    let english = book("en");
    for (code, answers) in [("de", "Lösungen"), ("es", "Soluciones"), ("fr", "Solutions")] {
        let book = book(code);
        assert_eq!(book.to_records(), english.to_records());
        let text = text(book.pdf());
        assert!(text.contains(answers) && !text.contains(" the "), "{text}");
        assert!(book.warnings().is_empty());
    }
}

#[test]
fn a_specs_own_wording_wins_over_its_language() {
    let spec = "seed = 1\nlanguage = 'de'\nwording.level.easy = 'Gemütlich'\n";
    let text = text(build(spec.to_string() + &section("classic", "easy", 1)).pdf());
    assert!(text.contains("Gemütlich") && text.contains("Lösung") && !text.contains("Leicht"));
}

#[test]
fn dates_have_their_real_forms() {
    let desk = Desk::new();
    desk.write(
        "a.toml",
        "language = 'es'\n[[daily]]\nvariant = 'classic'\nlevel = 'easy'\nsize = 4",
    );
    for (flag, dates) in [
        ("", ["Martes, 29 de febrero de 2028", "Miércoles, 1 de marzo de 2028"]),
        (" --language de", ["Dienstag, 29. Februar 2028", "Mittwoch, 1. März 2028"]),
        (" --language FR", ["Mardi 29 février 2028", "Mercredi 1er mars 2028"]),
        (" --language en", ["Tuesday 29 February 2028", "Wednesday 1 March 2028"]),
    ] {
        desk.run(&format!("daily a.toml --date 2028-02-29 --days 2 -o a.pdf{flag}")).succeeds();
        let text = text(&desk.bytes("a.pdf"));
        assert!(dates.iter().all(|date| text.contains(date)), "{text}");
    }
}

#[test]
fn a_language_is_read_by_code_or_name_and_an_unknown_one_says_what_to_do() {
    for typed in ["fr", " FR ", "fr-CA", "fr_FR.UTF-8", "French", "Français", "francais"] {
        assert_eq!(typed.parse::<Language>().unwrap().code(), "fr");
    }
    for typed in ["it", "", "frisian"] {
        let error = Spec::parse(format!("language = '{typed}'")).unwrap_err();
        assert!(error.faults()[0].hint().unwrap().contains("init wording"), "{error}");
    }
}

#[test]
fn the_wording_that_init_writes_for_a_language_is_that_language() {
    let (desk, rest) =
        (Desk::new(), format!("seed = 1\nhints = true\n{}", section("killer", "hard", 1)));
    desk.run("init wording --language fr").succeeds();
    desk.write("a.toml", format!("wording.file = 'wording.toml'\n{rest}"))
        .run("build a.toml -o a.pdf")
        .succeeds();
    assert_eq!(desk.bytes("a.pdf"), build(format!("language = 'fr'\n{rest}")).pdf());
    desk.run("init book --language fr").fails(2, &["language = \"fr\""]);
}

#[test]
fn the_wording_file_of_the_first_release_opens_whole() {
    let desk = Desk::new();
    desk.write("old.toml", include_str!("../fixtures/wording.toml"));
    let spec = format!("wording.file = 'old.toml'\nhints = true\n{}", section("killer", "hard", 1));
    let run = desk.write("a.toml", spec).run("build a.toml").succeeds();
    assert!(!run.err.contains("warning"), "{}", run.err);
}
