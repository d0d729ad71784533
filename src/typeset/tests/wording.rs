//! The wording file, and a spec's replacements for it.

use super::*;
use crate::design::{Cover, Wording, techniques};
use crate::solve::Technique;

fn built_in() -> Wording {
    Wording::new(&BTreeMap::new(), |_| true, &mut Vec::new())
}

fn replacing(key: &str, text: &str) -> Design {
    Design { wording: [(key.into(), text.into())].into(), ..Design::default() }
}

#[test]
fn every_technique_and_variant_has_its_wording() {
    let mut names: Vec<&str> = Technique::ALL.iter().map(|technique| technique.name()).collect();
    names.sort();
    let mut worded: Vec<&str> = techniques().collect();
    worded.sort();
    assert_eq!(worded, names);
    let words = built_in();
    assert!(
        names.iter().all(|name| words.get(&format!("technique.{name}.meaning")).ends_with('.'))
    );
    for variant in Variant::all() {
        assert!(
            ["name", "reminder", "rules", "example"]
                .iter()
                .all(|text| !words.variant(variant, 9, text).is_empty())
        );
    }
}

#[test]
fn every_printed_word_can_be_replaced() {
    let words = built_in();
    let keys = words.printed().map(|(key, _)| key).filter(|key| !key.ends_with(".term"));
    let wording = keys.map(|key| (key.to_string(), "слово".to_string())).collect();
    let front = FrontMatter { introduction: Some("текст".into()), ..all_front_matter() };
    let design =
        Design { wording, front, hints: true, cover: Some(Cover::default()), ..Design::default() };
    let (layout, entries) =
        (BookLayout::new(&design, &assorted()).unwrap(), entries(&design, &assorted()));
    let volume = layout.set(&entries).unwrap();
    for page in [volume.interior(), volume.cover().unwrap()].iter().flat_map(pages) {
        assert!(
            !super::words(&page).concat().contains(|letter: char| letter.is_ascii_alphabetic())
        );
    }
}

#[test]
fn a_page_of_any_variant_but_classic_has_its_rule_on_one_line() {
    for variant in Variant::all() {
        let page = with_interior(
            &Design::default(),
            &[section(&[run(variant, Level::Easy, 1)])],
            |book| book.page(0),
        );
        let rule = built_in().variant(variant, variant.default_size(), "reminder");
        assert_eq!(words(&page).contains(&rule.as_str()), variant != Variant::Classic);
    }
}

#[test]
fn a_misspelt_key_gets_the_one_that_was_meant() {
    for (wrong, right) in [
        ("level.eazy", "level.easy"),
        ("variant.killer", "variant.killer.name"),
        ("contents", "book.contents"),
    ] {
        let flaw = flaw(&replacing(wrong, "x"), &classics(1));
        assert_eq!(
            (flaw.key, flaw.hint),
            (format!("wording.{wrong}"), format!("did you mean `{right}`?"))
        );
    }
}

#[test]
fn a_wrong_placeholder_or_a_stray_brace_is_refused() {
    let refusal = |text| flaw(&replacing("caption.answer", text), &classics(1));
    assert_eq!(refusal("Seite {seite}").hint, "this wording can use {page}");
    assert!(refusal("Seite {page").cause.contains("brace"));
}

#[test]
fn braces_in_a_users_text_are_printed_as_they_are() {
    let design = Design {
        author: Some("{isbn} & Co".into()),
        front: all_front_matter(),
        ..Design::default()
    };
    assert!(
        words(&with_interior(&design, &classics(1), |book| book.page(1)))
            .contains(&"© {isbn} & Co")
    );
}

#[test]
fn the_built_in_wording_falls_back_on_plain_signs_that_a_font_has() {
    let words = Wording::new(&BTreeMap::new(), |character| character.is_ascii(), &mut Vec::new());
    assert!(words.printed().all(|(_, text)| text.is_ascii()));
}
