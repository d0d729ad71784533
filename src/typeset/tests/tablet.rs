//! Books for a screen.

use super::fit::assert_tidy;
use super::*;
use crate::design::{FINGER, PageLayout, TABLETS, measure};

fn for_tablet(name: &str) -> Design {
    let mut design = Design { hints: true, ..with_front(Design::default()) };
    (design.page.paper, design.front.index) = (measure::paper(name).unwrap(), true);
    design
}

fn sections() -> Vec<SectionOutline> {
    vec![section(&[sized(Variant::Classic, 6, 3)]), section(&[sized(Variant::Calcudoku, 4, 2)])]
}

/// Where the button with a word leads.
fn tap(page: &Page, word: &str) -> Option<usize> {
    let at = |text: &Text| {
        page.links.iter().find(|link| link.area.within(Rect::around(text.origin, 0.1)).is_some())
    };
    texts(page).filter(|text| text.text == word).find_map(at).map(|link| link.to.page())
}

#[test]
fn a_page_has_the_shape_of_its_screen() {
    let shapes = [
        ("Kindle Scribe", 1860.0, 2480.0),
        ("reMarkable", 1404.0, 1872.0),
        ("remarkable-pro", 1620.0, 2160.0),
        ("iPad", 1640.0, 2360.0),
    ];
    for (name, across, down) in shapes {
        let size = for_tablet(name).page.page_size();
        assert!(is_close(size.width / size.height * down, across), "{name}");
    }
}

#[test]
fn nothing_is_under_a_toolbar_no_page_is_blank_and_a_finger_hits_one_target() {
    for (at, tablet) in TABLETS.iter().enumerate() {
        for large_print in [None, Some(18)] {
            let mut design = Design { theme: Theme::built_in(at + 1), ..for_tablet(tablet.key) };
            design.page.large_print = large_print;
            let volume = volume(&design, &sections());
            let (book, whole) =
                (volume.interior(), Rect::new(Default::default(), design.page.page_size()));
            let area = Rect {
                top: tablet.top,
                bottom: whole.bottom - 9.0 * MM,
                ..whole.grown(-tablet.sides)
            };
            for (index, page) in pages(&book).iter().enumerate() {
                assert!(!page.items.is_empty() && volume.puzzles_on(index).len() <= 1);
                assert_tidy(&design, book.fonts, page, area);
                assert!(words(page).iter().all(|word| !word.ends_with("...")));
                for (at, link) in page.links.iter().enumerate() {
                    let size = link.area.size();
                    assert!(size.width.min(size.height) > FINGER - 0.01, "{:?}", words(page));
                    assert!(
                        page.links[..at]
                            .iter()
                            .all(|it| it.area.within(link.area.grown(-0.01)).is_none())
                    );
                }
            }
        }
    }
}

#[test]
fn buttons_lead_from_each_puzzle_to_its_hint_its_answer_the_next_and_the_index_and_back() {
    let volume = volume(&for_tablet("remarkable"), &sections());
    let pages = pages(&volume.interior());
    let own = Vec::from_iter((0..pages.len()).filter(|&it| !volume.puzzles_on(it).is_empty()));
    assert_eq!(own.len(), 5);
    for (puzzle, (&page, entry)) in own.iter().zip(volume.entries()).enumerate() {
        let [hint, answer, index] =
            ["Hint", "Answer", "Index"].map(|word| &pages[tap(&pages[page], word).unwrap()]);
        for from in [&pages[page], hint, answer] {
            assert_eq!(tap(from, "Next"), own.get(puzzle + 1).copied());
            assert_eq!(tap(from, "Previous"), puzzle.checked_sub(1).map(|it| own[it]));
        }
        let number = (puzzle + 1).to_string();
        assert_eq!(
            [tap(hint, "Puzzle"), tap(answer, "Puzzle"), tap(index, &number)],
            [Some(page); 3]
        );
        // A hint and an answer are alone on their pages.
        let named = words(hint).into_iter().filter(|line| line.starts_with("Puzzle "));
        assert_eq!(
            (Vec::from_iter(named), grids(hint).len()),
            (vec![&format!("Puzzle {number}")[..]], 0)
        );
        assert!(
            grids(answer).len() == 1 && shows(answer, &entry.graded, &entry.graded.solution.grid)
        );
    }
}

#[test]
fn what_is_only_for_paper_is_refused() {
    type Change = fn(&mut Design);
    let changes: [(&str, Change); 6] = [
        ("page.per_page", |it| it.page.per_page = Some(2)),
        ("answers.per_page", |it| it.answers.per_page = Some(4)),
        ("page.layout", |it| it.page.layout = PageLayout::Magazine),
        ("page.booklet", |it| it.page.booklet = true),
        ("page.start_on_right", |it| it.page.start_on_right = Some(true)),
        ("cover", |it| it.cover = Some(Cover::default())),
    ];
    for (key, change) in changes {
        let mut design = for_tablet("ipad");
        change(&mut design);
        assert_eq!(flaw(&design, &sections()).key, key);
    }
}
