//! The languages that are built in.

use std::collections::BTreeSet;

use super::*;
use crate::design::{Joint, Language, Wording, placeholders};
use crate::genres::Kind;
use crate::genres::digits::Rules;
use crate::genres::digits::lessons::{Stored, clearest};
use crate::typeset::context::Context;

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
        let (design, mut flaws) =
            (Design { wording: language.texts().clone(), ..Design::default() }, Vec::new());
        assert_eq!(
            Wording::new(&design, |_| true, &mut flaws).get("book.language"),
            language.code()
        );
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
        words.fill("technique.house-total.hint", &[("place", &place), ("aside", &"")])
    };
    assert_eq!(sum("de", "name.box.at"), "Addieren Sie die Käfige im Block mit X.");
    assert_eq!(sum("es", "name.box.at"), "Suma las jaulas del bloque de X.");
    assert_eq!(sum("fr", "name.box.at"), "Additionnez les cages du bloc de X.");
    assert_eq!(sum("fr", "name.rows"), "Additionnez les cages des lignes 1.");
    assert_eq!(wording("es").list([2, 7, 8], Joint::Or), "2, 7 u 8");
    let filled = [1, 2].map(|count| wording("de").counted("hints.filled", count, &[]));
    assert_eq!(filled, ["einem Feld", "2 Feldern"]);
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
        let context = Context::new(&in_language(code), &[], "book.untitled").unwrap();
        let name = context.words.name(kind);
        assert_eq!(crate::typeset::card::short_name(&context, kind, &name), short);
    }
}

#[test]
fn no_caption_of_a_lesson_has_words_that_should_have_been_contracted() {
    let wrong = [
        ("de", &[" in dem ", "In dem ", " von dem ", " bei dem "][..]),
        ("es", &[" de el ", " a el ", " o 8"]),
        ("fr", &[" de le ", " de les ", " à le ", " à les ", " de un "]),
    ];
    let contexts =
        wrong.map(|(code, _)| Context::new(&in_language(code), &[], "book.untitled").unwrap());
    for stored in Rules::singles().flat_map(Stored::of) {
        for &technique in &stored.teaches {
            let (_, scene) = clearest(&stored.puzzle, technique).unwrap();
            for (context, (_, phrases)) in contexts.iter().zip(wrong) {
                let text = crate::typeset::lessons::caption(context, &scene).join(" ");
                assert!(!phrases.iter().any(|phrase| text.contains(phrase)), "{text}");
            }
        }
    }
}
