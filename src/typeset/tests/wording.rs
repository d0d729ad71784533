//! The wording file, and a spec's replacements for it.

use std::collections::BTreeSet;

use super::*;
use crate::design::{Day, Wording};
use crate::words::techniques;

use crate::genres::{Kind, Variant};

fn built_in() -> Wording {
    Wording::new(&Design::default(), |_| true, &mut Vec::new())
}

fn is_free_text(key: &&str) -> bool {
    !key.ends_with(".term") && !key.starts_with("grammar.")
}

#[test]
fn every_technique_and_variant_has_its_wording() {
    let ladders =
        Variant::singles().flat_map(|it| it.genre().vocabulary(it.default_size()).techniques);
    let mut names = Vec::from_iter(ladders.map(|rung| rung.0));
    names.sort();
    names.dedup();
    let mut worded: Vec<&str> = techniques().collect();
    worded.sort();
    assert_eq!(worded, names);
    let words = built_in();
    assert!(
        names.iter().all(|name| words.get(&format!("technique.{name}.meaning")).ends_with('.'))
    );
    for rules in Variant::singles() {
        let kind = Kind::new(rules, 9);
        for text in ["name", "reminder", "rules", "example"] {
            assert!(!words.rule(kind, None, text).is_empty());
        }
        let mixes = Variant::singles().filter_map(|other| rules.with(other).ok());
        for kind in mixes.filter(|mix| mix.is_combination()).map(|mix| Kind::new(mix, 9)) {
            assert!(words.name(kind).len() > "Sudoku X".len(), "{kind:?}");
            let sentences = |text| words.rule(kind, None, text).matches('.').count();
            assert!(sentences("reminder") >= 2 && sentences("rules") >= 2);
        }
    }
}

#[test]
fn a_combination_is_named_as_books_name_it_and_states_its_board_first() {
    let kind = |typed: &str| Kind::new(typed.parse().unwrap(), 9);
    for (typed, name) in [
        ("x+killer", "Killer Sudoku X"),
        ("samurai+killer", "Killer Samurai Sudoku"),
        ("windoku+x", "Hyper Sudoku X"),
        ("arrow+thermo", "Thermo Arrow Sudoku"),
    ] {
        assert_eq!(built_in().name(kind(typed)), name);
    }
    assert_eq!(
        built_in().rule(kind("killer+jigsaw"), None, "reminder"),
        "Every row, column and outlined region holds 1 to 9 once each. A cage’s digits all differ and add up to its total."
    );
}

#[test]
fn every_printed_word_can_be_replaced() {
    let words = built_in();
    let keys = words.texts().map(|(key, _)| key).filter(is_free_text);
    let wording = keys.map(|key| (key.to_string(), "слово".to_string())).collect();
    let front = FrontMatter { introduction: Some("текст".into()), ..all_front_matter() };
    let design =
        Design { wording, front, hints: true, cover: Some(Cover::default()), ..Design::default() };
    let volume = volume(&design, &assorted());
    for page in [volume.interior(), volume.cover().unwrap()].iter().flat_map(pages) {
        let text = super::words(&page).concat();
        assert!(!text.contains(|letter: char| letter.is_ascii_alphabetic()));
    }
}

#[test]
fn a_page_of_any_variant_but_classic_has_its_rule() {
    for variant in Variant::singles() {
        let page = interior(&Design::default(), &only(run(variant, Level::Easy, 1))).remove(0);
        let rule = built_in().rule(Kind::new(variant, variant.default_size()), None, "reminder");
        let rule =
            if variant.has_words() { built_in().directions(Level::Easy).into() } else { rule };
        assert_eq!(words(&page).join(" ").contains(&rule), variant != Variant::Classic);
    }
}

#[test]
fn a_misspelt_key_gets_the_one_that_was_meant() {
    for (wrong, right) in [
        ("level.eazy", "level.easy"),
        ("variant.killer", "variant.killer.name"),
        ("contents", "book.contents"),
    ] {
        let flaw = flaw(&with_wording(&[(wrong, "x")]), &classics(1));
        assert_eq!(flaw.key, format!("wording.{wrong}"));
        assert_eq!(flaw.hint, format!("did you mean `{right}`?"));
    }
}

#[test]
fn a_wrong_placeholder_or_a_stray_brace_is_refused() {
    let refusal = |text| flaw(&with_wording(&[("caption.answer", text)]), &classics(1));
    assert_eq!(refusal("Seite {seite}").hint, "this wording can use {page}");
    assert!(refusal("Seite {page").cause.contains("brace"));
}

#[test]
fn braces_in_a_users_text_are_printed_as_they_are() {
    let design = with_front(Design { author: Some("{isbn} & Co".into()), ..Design::default() });
    assert!(words(&interior(&design, &classics(1))[1]).contains(&"© {isbn} & Co"));
}

#[test]
fn the_built_in_wording_falls_back_on_plain_signs_that_a_font_has() {
    let words = Wording::new(&Design::default(), |character| character.is_ascii(), &mut Vec::new());
    assert!(words.texts().all(|(_, text)| text.is_ascii()));
}

/// Wording in which each text ends in a letter of its own, and the key of each letter.
fn marked(
    letters: impl Iterator<Item = char>,
) -> (BTreeMap<String, String>, BTreeMap<char, String>) {
    let words = built_in();
    let keys = words.texts().map(|(key, _)| key).filter(is_free_text);
    let keys: BTreeMap<char, String> = letters.zip(keys.map(String::from)).collect();
    let mark =
        |(letter, key): (&char, &String)| (key.clone(), format!("{} {letter}", words.get(key)));
    (keys.iter().map(mark).collect(), keys)
}

/// The keys whose wording is on some pages, and those that are blamed if the font lacks them all.
fn printed_and_blamed(
    design: &Design,
    print: impl Fn(&Design) -> Result<Vec<Page>, Vec<KeyFault>>,
) -> (BTreeSet<String>, BTreeSet<String>) {
    let (wording, keys) = marked(
        ('Ā'..='ɏ')
            .chain('А'..='ӿ')
            .chain('Ḁ'..='ỿ')
            .chain('Ά'..='ϡ')
            .chain('ɐ'..='ʯ')
            .chain('Ԁ'..='ԯ')
            .chain('ᴀ'..='ᶿ')
            .chain('ἀ'..='ῼ')
            .chain('Ⱡ'..='Ɀ')
            .chain('Ꙁ'..='ꙭ')
            .chain('Ꜣ'..='ꞿ')
            .chain('ꬰ'..='ꭚ')
            .chain('Ꚁ'..='ꚛ')
            .chain('ₐ'..='ₜ')
            .filter(|it| it.is_alphabetic()),
    );
    let pages = print(&Design { wording, ..design.clone() }).unwrap();
    let text: String = pages.iter().flat_map(Page::texts).collect();
    let printed = text.chars().filter_map(|letter| keys.get(&letter).cloned()).collect();
    let (wording, all) = marked('一'..);
    assert_eq!(all.len(), keys.len());
    let flaws = print(&Design { wording, ..design.clone() }).unwrap_err();
    (printed, flaws.into_iter().map(|flaw| flaw.key.replace("wording.", "")).collect())
}

#[test]
fn just_the_wording_that_a_book_prints_must_be_in_its_font() {
    let mut full =
        Design { front: all_front_matter(), cover: Some(Cover::default()), ..Design::default() };
    (full.author, full.front.introduction) = (Some("Ann".into()), Some("- Tea".into()));
    let mut folded = Design::default();
    (folded.page.booklet, folded.page.name_lines) = (true, true);
    folded.answers.place = AnswerPlace::Separate;
    let mut bare = Design { title: Some("Bare".into()), ..Design::default() };
    bare.answers.place = AnswerPlace::None;
    let hinted = Design { hints: true, ..Design::default() };
    let (kropki, small) = (sized(Variant::Kropki, 9, 1), sized(Variant::Classic, 6, 1));
    let mixed = vec![section(&[small, kropki, small, kropki])];
    for design in [full, folded, bare, hinted] {
        for sections in [classics(1), assorted(), mixed.clone()] {
            let (mut printed, blamed) = printed_and_blamed(&design, |design| {
                let volume =
                    BookLayout::new(design, &sections)?.set(&entries(design, &sections))?;
                let documents = [Some(volume.interior()), volume.answers(), volume.cover()];
                Ok(documents.iter().flatten().flat_map(pages).collect())
            });
            // A running head does without its level if it must.
            printed.retain(|key| key != "book.levelled" || blamed.contains(key));
            assert!(printed.is_subset(&blamed), "{:?}", printed.difference(&blamed));
            // What the hints say is not known when a book is planned.
            let is_hint = |key: &String| {
                ["hints.", "technique.", "name.", "list."].iter().any(|at| key.starts_with(at))
            };
            let needless: Vec<_> = blamed.difference(&printed).collect();
            assert!(needless.iter().all(|key| design.hints && is_hint(key)), "{needless:?}");
        }
    }
}

#[test]
fn just_the_wording_that_daily_sheets_print_must_be_in_their_font() {
    // With no issue on Sunday, Monday's answers are not yesterday's.
    let week = std::array::from_fn(|day| {
        vec![run(Variant::Thermo, Level::Easy, 1); usize::from(day != 6)]
    });

    let dates = (1..=12).flat_map(|month| [1, 2].map(|day| jiff::civil::date(2027, month, day)));
    let days: Vec<Day> = dates
        .filter(|&it| crate::design::weekday(it) != 6)
        .map(|date| daily::day(&week, date))
        .collect();
    let (printed, blamed) = printed_and_blamed(&Design::default(), |design| {
        Ok(pages(&weekly(design, &week)?.set(&days)))
    });
    assert_eq!(printed, blamed);
}

#[test]
fn of_two_texts_with_a_missing_letter_the_printed_one_is_blamed() {
    let mut design = with_wording(&[("variant.anti-knight.name", "Knight 数")]);
    assert!(fits(&design, &classics(1)));
    design.wording.insert("variant.classic.name".into(), "Plain 数".into());
    assert_eq!(flaw(&design, &classics(1)).key, "wording.variant.classic.name");
}
