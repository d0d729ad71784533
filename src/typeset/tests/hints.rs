//! The hints and their glossary.

use super::*;
use crate::design::AnswerPlace;
use crate::puzzle::{Hint, Nudge, Square};

/// The text of the hints of a book with one puzzle.
fn printed(hint: Option<Hint>) -> String {
    let mut design = Design { hints: true, ..Design::default() };
    design.answers.place = AnswerPlace::None;
    let layout = BookLayout::new(&design, &classics(1)).unwrap();
    let entries = [Entry { graded: puzzle(Variant::Classic, 9, 0).into(), hint }];
    words(&layout.set(&entries).unwrap().interior().page(1)).join(" ")
}

fn stuck_at(look: &[u16]) -> String {
    let start =
        Nudge { filled: 0, technique: "last-square", look: vec![Square(9)], square: Square(9) };
    let look = look.iter().copied().map(Square).collect();
    let stuck = Some(Nudge { filled: 14, technique: "x-wing", look, square: Square(80) });
    printed(Some(Hint { start, stuck }))
}

#[test]
fn a_hint_names_its_squares_and_techniques_and_the_page_says_how_squares_are_named() {
    let text = stuck_at(&[1, 4, 28, 31]);
    assert!(text.contains("r2c5 is in the second row and the fifth column"));
    let hint = "Start at r2c1 (last square). Stuck after 14 squares? \
                Look at r1c2, r1c5, r4c2, r4c5 (X-Wing), which leads to r9c9.";
    assert!(text.contains(hint), "{text}");
}

#[test]
fn many_squares_are_named_as_their_line_or_area() {
    assert!(stuck_at(&[18, 19, 20, 21, 22, 23, 26]).contains("Look at row 3 ("));
    assert!(stuck_at(&[1, 10, 19, 28, 37, 46, 55]).contains("Look at column 2 ("));
    assert!(stuck_at(&[3, 4, 5, 12, 13, 14, 22]).contains("Look at the area from r1c4 to r3c6 ("));
    assert!(stuck_at(&[80]).contains("Look at r9c9 (X-Wing)."));
}

#[test]
fn the_glossary_explains_just_the_techniques_that_the_hints_name() {
    let text = stuck_at(&[1, 4]);
    let wording: toml::Table = crate::design::WORDING.parse().unwrap();
    let explained = wording["technique"].as_table().unwrap().iter();
    let explained =
        explained.filter(|(_, texts)| text.contains(texts["meaning"].as_str().unwrap()));
    assert_eq!(
        explained.map(|(name, _)| name.as_str()).collect::<Vec<_>>(),
        ["last-square", "x-wing"]
    );
}

#[test]
fn a_puzzle_without_a_hint_says_so_and_needs_no_glossary() {
    let text = printed(None);
    assert!(
        text.contains("No square of this one comes easily.") && !text.contains("The techniques")
    );
}

#[test]
fn a_start_says_where_to_look_if_that_is_elsewhere_and_one_square_is_singular() {
    let nudge = |filled, look: &[u16]| Nudge {
        filled,
        technique: "forced-digit",
        look: look.iter().copied().map(Square).collect(),
        square: Square(24),
    };
    let text = printed(Some(Hint { start: nudge(0, &[6, 15]), stuck: Some(nudge(1, &[24])) }));
    let hint = "Start at r3c7 by looking at r1c7, r2c7 (forced digit). \
                Stuck after 1 square? Look at r3c7 (forced digit).";
    assert!(text.contains(hint), "{text}");
}

#[test]
fn a_technique_beyond_a_books_puzzles_neither_fails_nor_lengthens_its_plan() {
    let most_pages = |technique: &str, name: &str| {
        let wording = [(format!("technique.{technique}.name"), name.into())].into();
        let design = Design { hints: true, wording, ..Design::default() };
        let sections = [section(&[run(Variant::Classic, Level::Medium, 60)])];
        BookLayout::new(&design, &sections).map(|layout| layout.summary().most_pages())
    };
    let (usual, long) = (most_pages("pointing", "pointing").unwrap(), "very long ".repeat(30));
    for beyond in ["dot-pair", "x-wing"] {
        assert_eq!([most_pages(beyond, &long), most_pages(beyond, "数")], [Ok(usual), Ok(usual)]);
    }
    assert!(
        most_pages("pointing", &long).unwrap() > usual && most_pages("pointing", "数").is_err()
    );
}

#[test]
fn every_technique_that_a_hint_names_was_planned_for() {
    for variant in Variant::all() {
        let size = variant.default_size();
        for &level in variant.levels(size).iter().take(2) {
            let request = Request::new(variant, size, level).unwrap();
            let hint = generate(&request, &Seed::new("hints"), 0).unwrap().puzzle.hint().unwrap();
            for nudge in hint.stuck.iter().chain([&hint.start]) {
                let key = format!("technique.{}.meaning", nudge.technique);
                let wording = [(key.clone(), "数".into())].into();
                let design = Design { hints: true, wording, ..Design::default() };
                let blamed = flaw(&design, &[section(&[run(variant, level, 1)])]).key;
                assert_eq!(blamed, format!("wording.{key}"), "{request}");
            }
        }
    }
}
