//! The wraparound cover.

use std::mem::{Discriminant, discriminant};
use std::sync::Arc;

use super::*;
use crate::canvas::{Paint, Path, Point, Segment, Type};
use crate::design::{COVER_LAYOUTS, CoverLayout};

fn design() -> Design {
    let back_text = Some("Puzzles for long evenings, each with one answer. ".repeat(14));
    let cover = Some(Cover { back_text, puzzle: Some(2), ..Cover::default() });
    Design { author: Some("Jo Quigley".into()), cover, ..bare(6.0, 9.0) }
}

#[test]
fn the_sheet_is_two_pages_and_a_spine_wide_with_bleed() {
    for (stock, spine) in [("white", 0.4504), ("cream", 0.5)] {
        let mut design = design();
        design.page.stock = stock;
        let (spine, book) = (spine * INCH, volume(&design, &classics(199)));
        assert!(is_close(summary(&design, &classics(199)).spine.unwrap(), spine));
        let size = book.cover().unwrap().size;
        assert!(is_close(size.width, 12.25 * INCH + spine) && is_close(size.height, 9.25 * INCH));
    }
}

#[test]
fn text_keeps_inside_the_trim_and_clear_of_the_folds() {
    for (pages, has_spine_text) in [(78, false), (110, true), (600, true)] {
        let book = volume(&design(), &classics(pages));
        let cover = book.cover().unwrap();
        let (page, folds) = (cover.page(0), [6.125 * INCH, cover.size.width - 6.125 * INCH]);
        assert_eq!(texts(&page).any(|text| text.turned), has_spine_text);
        for text in texts(&page) {
            let ink = cover.fonts.outline(text).bounds().unwrap();
            let (left, right) = match (text.turned, ink.left < folds[0]) {
                (true, _) => (folds[0] + 0.0625 * INCH, folds[1] - 0.0625 * INCH),
                (false, true) => (0.375 * INCH, folds[0] - 0.25 * INCH),
                (false, false) => (folds[1] + 0.25 * INCH, cover.size.width - 0.375 * INCH),
            };
            let safe = Rect { left, right, top: 0.375 * INCH, bottom: 8.875 * INCH }.grown(0.01);
            assert!(safe.union(ink) == safe && text.style.size >= 7.0, "{text:?}");
        }
    }
}

#[test]
fn nothing_but_the_ground_is_where_the_barcode_goes() {
    let barcode =
        Rect { left: 3.875 * INCH, right: 5.875 * INCH, top: 7.675 * INCH, bottom: 8.875 * INCH };
    let book = volume(&design(), &classics(120));
    let cover = book.cover().unwrap();
    for item in &cover.page(0).items[1..] {
        let inks = match item {
            Item::Fill(path, _) => path.contours().map(|it| Path(it.into()).bounds()).collect(),
            _ => vec![ink(cover.fonts, item)],
        };
        assert!(inks.into_iter().flatten().all(|ink| ink.within(barcode).is_none()));
    }
}

#[test]
fn its_art_is_the_chosen_puzzle() {
    let chosen = puzzle(Variant::Classic, 9, 1);
    let art = volume(&design(), &classics(24)).cover().unwrap().page(0);
    assert!(shows(&art, &chosen, chosen.puzzle.givens()));
    let cover = Some(Cover { puzzle: Some(25), ..Cover::default() });
    assert_eq!(flaw(&Design { cover, ..design() }, &classics(24)).key, "cover.puzzle");
}

#[test]
fn back_text_that_cannot_fit_is_refused() {
    let cover = Some(Cover { back_text: Some("Many words. ".repeat(900)), ..Cover::default() });
    assert_eq!(flaw(&Design { cover, ..design() }, &classics(24)).key, "cover.back_text");
}

#[test]
fn while_the_hints_are_unknown_the_spine_and_the_cover_are_ranges() {
    let design = Design { hints: true, ..design() };
    let sections = only(run(Variant::Classic, Level::Hard, 140));
    let summary = summary(&design, &sections);
    let figures = BTreeMap::from_iter(summary.figures());
    let [thin, thick] = [summary.pages, summary.most_pages()].map(|pages| pages as f32 * 0.002252);
    assert!(figures["Spine"].ends_with(&format!("({thin:.3} to {thick:.3} in)")), "{figures:?}");
    assert_eq!(figures["Cover"].matches(" to ").count(), 2);
    assert_eq!(figures["Page size"], "152.4 × 228.6 mm (6 × 9 in)");
    let known = volume(&design, &sections).summary().figures();
    assert!(known.iter().all(|(_, figure)| !figure.contains(" to ")));
}

#[test]
fn no_layout_shows_anything_of_the_answers_to_the_books_puzzles() {
    let killers = only(run(Variant::Killer, Level::Hard, 24));
    for ((_, layout), puzzle) in
        COVER_LAYOUTS.into_iter().flat_map(|it| [(it, None), (it, Some(2))])
    {
        let cover = Some(Cover { layout: Some(layout), puzzle, ..Cover::default() });
        let design = Design { cover, ..design() };
        let book = BookLayout::new(&design, &killers).unwrap();
        let mut entries = entries(&design, &killers);
        let art = |entries: &[Entry]| book.set(entries).unwrap().cover().unwrap().page(0);
        let before = art(&entries);
        for entry in &mut entries {
            Arc::make_mut(&mut entry.graded).solution.grid.0.reverse();
        }
        assert!(art(&entries) == before, "{layout:?} {puzzle:?}");
    }
}

#[test]
fn a_specimen_is_solved_only_while_the_book_has_no_puzzle_with_its_answer() {
    let killers = only(run(Variant::Killer, Level::Hard, 24));
    let mut design = Design { cover: Some(Cover::default()), ..Design::default() };
    (design.front.openers, design.answers.place) = (true, AnswerPlace::Separate);
    let book = BookLayout::new(&design, &killers).unwrap();
    let mut entries = entries(&design, &killers);
    let art = |entries: &[Entry]| {
        let volume = book.set(entries).unwrap();
        [volume.cover().unwrap().page(0), volume.answers().unwrap().page(0)]
    };
    let specimen = killers[0].runs[0].kind().specimen(None).unwrap();
    let (graded, [cover, opener]) = (entries[20].graded.clone(), art(&entries));
    assert!(shows(&opener, &graded, &specimen.solution.grid));
    Arc::make_mut(&mut entries[20].graded).solution = specimen.solution.clone();
    let [other_cover, opener] = art(&entries);
    assert!(!shows(&opener, &graded, &specimen.solution.grid));
    let is_pen = |it: &Text| it.style.face == Face::Digits && it.style.paint != Paint::BLACK;
    assert!(cover.lines().any(is_pen) && !other_cover.lines().any(is_pen));
}

fn cover_of(design: &Design, sections: &[SectionOutline]) -> Page {
    volume(design, sections).cover().unwrap().page(0)
}

fn fills(page: &Page) -> impl Iterator<Item = &Path> {
    page.items
        .iter()
        .filter_map(|item| if let Item::Fill(path, _) = item { Some(path) } else { None })
}

/// What stays of a shape however it is moved, scaled or turned.
fn build_of(path: &Path) -> Vec<Discriminant<Segment>> {
    path.0.iter().map(discriminant).collect()
}

#[test]
fn a_spine_reads_the_way_that_is_usual_in_its_language() {
    let cover = |tag: &str| {
        let wording = [("book.language".into(), tag.into())].into();
        cover_of(&Design { wording, ..design() }, &classics(200))
    };
    let spine = |page: &Page| Vec::from_iter(texts(page).filter(|it| it.turned).cloned());
    let (down, fonts) = (spine(&cover("en")), context(&design()).fonts);
    assert_eq!(Vec::from_iter(down.iter().map(|it| &it.text)), ["Winter Puzzles", "Jo Quigley"]);
    for tag in ["en-GB", "nl", "sv", "da", "nb", "fi", "fil"] {
        assert_eq!(spine(&cover(tag)), down, "{tag}");
    }
    for tag in ["de", "DE-ch", "fr", "es", "it", "pt-BR", "pl", "ru"] {
        let page = cover(tag);
        assert_eq!(spine(&page), [], "{tag}");
        // Every letter has made half a turn about the middle of the spine.
        let middle = page.items.iter().find_map(|it| ink(&fonts, it)).unwrap().centre();
        for text in &down {
            let mut turned = fonts.outline(text);
            turned.map(|at| middle * 2.0 - at);
            let start = |path: &Path| Path(path.0[..1].into()).bounds().unwrap().corner();
            let own = fills(&page).find(|it| build_of(it) == build_of(&turned)).unwrap();
            let off = start(own) - start(&turned);
            assert!(is_close(off.x, 0.0) && is_close(off.y, 0.0), "{tag}: {off:?}");
        }
    }
}

#[test]
fn ornaments_are_the_marks_of_the_books_genres() {
    let fonts = context(&design()).fonts;
    let typed = |signs: &str| {
        let set = |sign| fonts.centred(sign, Type::new(Face::BoldDigits, 9.0), Point::default());
        Vec::from_iter(signs.chars().map(|sign| build_of(&fonts.outline(&set(sign)))))
    };
    let (digits, letters) = (typed("35679"), typed("BRGS"));
    // A star is ten straight lines, from a tip to a notch and back.
    let is_star = |path: &Path| {
        let corners = Vec::from_iter(path.0.iter().filter_map(|it| match *it {
            Segment::Move(at) | Segment::Line(at) => Some(at),
            _ => None,
        }));
        let middle = corners.iter().fold(Point::default(), |sum, &at| sum + at * 0.1);
        let reach = |i: usize| (corners[i].x - middle.x).hypot(corners[i].y - middle.y);
        corners.len() == 10 && (0..10).all(|i| is_close(reach(i) * (1 + i % 2) as f32, reach(0)))
    };
    for layout in [CoverLayout::Geometric, CoverLayout::Tiles] {
        let cover = Some(Cover { layout: Some(layout), ..Cover::default() });
        let shown = |variants: &[Variant]| {
            let runs = Vec::from_iter(variants.iter().map(|&it| run(it, Level::Easy, 24)));
            let page =
                cover_of(&Design { cover: cover.clone(), ..bare(8.5, 11.0) }, &[section(&runs)]);
            // Those of the puzzles themselves are smaller, or in the grid's ink.
            let tokens = page.items.iter().filter_map(|item| match item {
                Item::Fill(path, paint)
                    if layout != CoverLayout::Tiles || paint.rgb() == [255; 3] =>
                {
                    Some(path).filter(|_| path.bounds().unwrap().size().height > 20.0)
                }
                _ => None,
            });
            let tokens = Vec::from_iter(tokens);
            let has = |builds: &Vec<_>| tokens.iter().any(|it| builds.contains(&build_of(it)));
            [has(&digits), has(&letters), tokens.iter().any(|it| is_star(it))]
        };
        assert_eq!(shown(&[Variant::Classic]), [true, false, false], "{layout:?}");
        assert_eq!(shown(&[Variant::WordSearch]), [false, true, false], "{layout:?}");
        assert_eq!(shown(&[Variant::StarBattle]), [false, false, true], "{layout:?}");
        assert_eq!(
            shown(&[Variant::Classic, Variant::WordSearch, Variant::StarBattle]),
            [true; 3],
            "{layout:?}"
        );
    }
}

#[test]
fn the_front_of_a_variety_book_shows_other_genres_before_other_rules_unless_a_puzzle_is_named() {
    let runs = [
        Variant::Classic,
        Variant::Diagonal,
        Variant::Jigsaw,
        Variant::Thermo,
        Variant::Windoku,
        Variant::WordSearch,
    ]
    .map(|it| run(it, Level::Easy, 4));
    for layout in [CoverLayout::Mosaic, CoverLayout::Masthead, CoverLayout::Framed] {
        let shown = [None, Some(1)].map(|puzzle| {
            let cover = Some(Cover { layout: Some(layout), puzzle, ..Cover::default() });
            let page = cover_of(&Design { cover, ..bare(8.5, 11.0) }, &[section(&runs)]);
            let mut signs = texts(&page).filter(|it| is_in_grid(it) && it.origin.x > 9.0 * INCH);
            let has_letters = signs.any(|it| it.text.chars().all(char::is_alphabetic));
            let mut walls =
                Vec::from_iter(grids(&page).into_iter().filter(|it| it.left > 9.0 * INCH));
            walls.dedup_by(|a, b| a.within(*b).is_some());
            (walls.len().min(3), has_letters)
        });
        assert_eq!(shown, [(3, true), (1, false)], "{layout:?}");
    }
}
