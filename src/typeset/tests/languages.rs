//! The languages that are built in.

use std::collections::BTreeSet;

use super::*;
use crate::design::Wording;
use crate::genres::Kind;
use crate::puzzle::Joint;
use crate::words::Language;
use crate::words::placeholders;

fn in_language(code: &str) -> Design {
    Design { language: code.parse().unwrap(), ..Design::default() }
}

fn wording(code: &str) -> Wording {
    Wording::new(&in_language(code), |_| true, &mut Vec::new())
}

#[test]
fn every_language_has_just_the_keys_and_placeholders_of_english() {
    let outline = |language: Language| -> BTreeSet<_> {
        language.texts().iter().map(|(key, text)| (key, placeholders(text))).collect()
    };
    let english = outline(Language::ENGLISH);
    for language in Language::all() {
        let own = outline(language);
        let (missing, extra) = (&english - &own, &own - &english);
        assert!(own == english, "wording.{language}.toml lacks {missing:?} and has {extra:?}");
        // As a spec's replacements they are checked for stray braces and faulty pairs too.
        let design = Design { wording: language.texts().clone(), ..Design::default() };
        let mut flaws = Vec::new();
        let words = Wording::new(&design, |_| true, &mut flaws);
        assert_eq!(words.get("book.language"), language.code());
        assert_eq!(flaws, []);
    }
}

#[test]
fn no_sentence_is_left_in_english() {
    for language in Language::all().skip(1) {
        for (key, text) in language.texts() {
            let words = text.split(' ').filter(|word| word.starts_with(char::is_alphabetic));
            let is_copy = Language::ENGLISH.texts().get(key) == Some(text);
            assert!(!is_copy || words.count() < 3, "{key} in {language:?}");
        }
    }
}

#[test]
fn french_has_a_space_that_never_breaks_before_its_high_punctuation() {
    let words = wording("fr");
    for (key, _) in words.texts() {
        let text = words.get(key);
        for (at, _) in text.match_indices([':', ';', '?', '!']) {
            assert!(text[..at].ends_with(['\u{A0}', '\u{202F}']), "{key}");
        }
    }
}

#[test]
fn words_agree_with_what_is_filled_in() {
    let sum = |code, key: &str| {
        let words = wording(code);
        let place = words.fill(key, &[("square", &"X"), ("numbers", &"1")]);
        words.fill("technique.house-total.hint", &[("place", &place), ("sum", &45), ("aside", &"")])
    };
    assert_eq!(sum("de", "name.box.at"), "Rechnen Sie die Käfige im Block mit X gegen 45 auf.");
    assert_eq!(sum("es", "name.box.at"), "Compara con 45 las jaulas del bloque de X.");
    assert_eq!(sum("fr", "name.box.at"), "Comparez à 45 les cages du bloc de X.");
    assert_eq!(sum("fr", "name.rows"), "Comparez à 45 les cages des lignes 1.");
    assert_eq!(wording("es").list([2, 7, 8], Joint::Or), "2, 7 u 8");
}

#[test]
fn plurals_follow_the_rule_of_the_books_language() {
    let own = |code| {
        let forms = [("hints.filled-one", "{count} pole"), ("hints.filled-few", "{count} pola")];
        let design = with_wording(&[&forms[..], &[("book.language", code)]].concat());
        Wording::new(&design, |_| true, &mut Vec::new())
    };
    let forms = |words: Wording| {
        [0, 1, 2, 5, 21, 22].map(|it| words.counted("hints.filled", it)[12..].to_string())
    };
    assert_eq!(forms(own("pl")), ["", "-one", "-few", "", "", "-few"]);
    assert_eq!(forms(own("ru-RU")), ["", "-one", "-few", "", "-one", "-few"]);
    assert_eq!(forms(own("fr")), ["-one", "-one", "", "", "", ""]);
    // Its own singular says "une".
    assert_eq!(forms(wording("fr")), ["", "-one", "", "", "", ""]);
}

#[test]
fn a_combination_is_named_in_each_languages_order() {
    let kind = Kind::new("killer+samurai".parse().unwrap(), 9);
    assert_eq!(
        ["de", "es", "fr"].map(|code| wording(code).name(kind)),
        ["Killer-Samurai-Sudoku", "Sudoku Samurái Killer", "Sudoku Samouraï Killer"]
    );
    for (code, short) in
        [("en", "Killer Samurai"), ("de", "Killer-Samurai"), ("es", "Samurái Killer")]
    {
        let context = context(&in_language(code));
        let name = context.words.name(kind);
        assert_eq!(context.short_name(kind, &name), short);
    }
}
