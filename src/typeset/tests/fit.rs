//! Nothing leaves the margins or overlaps, and what cannot fit is refused.

use proptest::prelude::*;
use proptest::{collection::vec, sample::select};

use super::*;

/// Checks a page against what `area` and the design allow.
pub(super) fn assert_tidy(design: &Design, fonts: &Fonts, page: &Page, area: Rect) {
    let least_type = design.page.large_print.map_or(7.0, f32::from);
    let (area, grids) = (area.grown(0.05), grids(page));
    let mut lines: Vec<(Rect, &Text)> = Vec::new();
    for item in &page.items {
        let Some(ink) = ink(fonts, item) else { continue };
        assert!(area.union(ink) == area, "{ink:?} leaves {area:?} on {:?}", words(page));
        if let Item::Stroke(_, stroke) = item {
            assert!(design.page.shop != kdp() || stroke.width >= 0.75);
        } else if let Item::Text(text) = item {
            assert!(text.style.size >= least_type, "{text:?}");
            assert!(fonts.can_set(&text.text, text.style.face), "{text:?}");
            let is_over_grid = grids.iter().any(|grid| grid.within(ink).is_some());
            assert!(is_in_grid(text) || !is_over_grid, "{text:?}");
            lines.push((ink, text));
        }
    }
    lines.sort_by(|a, b| a.0.top.total_cmp(&b.0.top));
    for (i, (ink, text)) in lines.iter().enumerate() {
        for (other, under) in lines[i + 1..].iter().take_while(|(other, _)| other.top < ink.bottom)
        {
            assert!(ink.within(*other).is_none(), "{text:?} overprints {under:?}");
        }
    }
    for (i, grid) in grids.iter().enumerate() {
        assert!(grids[..i].iter().all(|other| other.within(*grid).is_none()));
    }
}

/// Checks every page against what its printer allows.
pub(super) fn assert_all_tidy(design: &Design, book: &Document) {
    let (is_kdp, gutter) = (design.page.shop == kdp(), kdp().gutter(book.page_count));
    for (index, page) in pages(book).iter().enumerate() {
        let area = Rect::new(Default::default(), book.size);
        let area = match (is_kdp, index % 2) {
            (false, _) => area.grown(-10.0 * MM),
            (true, 0) => Rect { left: gutter, ..area.grown(-0.25 * INCH) },
            (true, _) => Rect { right: area.right - gutter, ..area.grown(-0.25 * INCH) },
        };
        assert_tidy(design, book.fonts, page, area);
    }
}

pub(super) fn runs(most: usize) -> impl Strategy<Value = Run> {
    let kinds =
        Vec::from_iter(Variant::all().flat_map(|it| it.sizes().map(move |size| (it, size))));
    // Else most of them would be mazes.
    let kinds =
        Vec::from_iter(kinds.into_iter().filter(|it| it.0.genre().is_deduced() || it.1 % 5 == 0));
    let levels =
        proptest::option::weighted(0.9, select(Vec::from_iter(Level::ALL.iter().copied())));
    (select(kinds), levels, 1..=most)
        .prop_map(|((variant, size), level, count)| Run { level, ..sized(variant, size, count) })
}

pub(super) fn designs() -> impl Strategy<Value = Design> {
    let metric = [(210.0, 297.0), (148.0, 210.0), (297.0, 210.0)];
    let papers = [metric, [(215.9, 279.4), (152.4, 228.6), (127.0, 203.2)]].concat();
    let paper = prop_oneof![2 => select(papers), 1 => (90.0f32..420.0, 90.0f32..420.0)];
    let titles = vec![
        "Winter".to_string(),
        "Ångström’s Jolly Quagmire of Puzzles, jumbled for Long Evenings by the Fire".into(),
        "Donaudampfschifffahrtsgesellschaftsrätselbuch".into(),
    ];
    let rarely = || proptest::bool::weighted(0.25);
    let switches = ([rarely(), rarely(), rarely(), rarely()], any::<[bool; 3]>());
    use AnswerPlace::{Appendix, Separate};
    let place = select(vec![Appendix, Appendix, Separate, AnswerPlace::None]);
    let counts =
        [proptest::option::weighted(0.35, 1..7usize), proptest::option::weighted(0.25, 1..13usize)];
    let looks = (0..THEMES.len(), select(vec![16, 16, 18, 24]), [rarely(), rarely()]);
    (paper, select(titles), switches, place, counts, looks).prop_map(
        |(paper, title, switches, place, counts, (theme, size, [time_box, level_openers]))| {
            let ([kdp, large_print, name_lines, booklet], [front, hints, cover]) = switches;
            let (subtitle, title) = (Some(title.clone()), Some(title));
            let mut design = Design { subtitle, title, hints, ..Design::default() };
            design.page.paper = Paper::new(paper.0 * MM, paper.1 * MM);
            design.page.shop = if kdp { super::kdp() } else { SHOPS[0] };
            (design.page.large_print, design.page.name_lines) =
                (large_print.then_some(size), name_lines);
            design.page.booklet = booklet && !kdp;
            [design.page.per_page, design.answers.per_page] = counts;
            design.answers.place = place;
            design.front = if front || kdp { all_front_matter() } else { FrontMatter::default() };
            (design.theme, design.page.time_box) = (Theme::built_in(theme), time_box);
            design.page.target_times = level_openers;
            (design.front.level_openers, design.front.index) = (level_openers, front);
            design.cover = cover.then(Cover::default);
            design
        },
    )
}

#[test]
fn nothing_leaves_the_margins_or_overlaps_in_any_book_that_is_accepted() {
    let sections = (vec(runs(5), 1..4), any::<[bool; 2]>()).prop_map(|(runs, [tinted, mixed])| {
        let turns: Vec<Run> = runs.iter().map(|run| Run { count: 1, ..*run }).collect();
        let mut section = section(&if mixed { turns.repeat(2) } else { runs });
        section.design.tinted_cages = tinted;
        section
    });
    let property = |(design, sections): (Design, Vec<SectionOutline>)| {
        let Ok(layout) = BookLayout::new(&design, &sections) else { return 0 };
        let (plan, volume) = (layout.summary(), layout.set(&entries(&design, &sections)).unwrap());
        assert!((plan.pages..=plan.most_pages()).contains(&volume.summary().pages));
        for book in [Some(volume.interior()), volume.answers()].into_iter().flatten() {
            assert_all_tidy(&design, &book);
        }
        if let Some(cover) = volume.cover() {
            let sheet = Rect::new(Default::default(), cover.size);
            let mut art = design.clone();
            art.page.large_print = None;
            assert_tidy(&art, cover.fonts, &cover.page(0), sheet);
        }
        1
    };
    let accepted = total(400, (designs(), vec(sections, 1..3)), property);
    assert!(accepted >= 100, "only {accepted} books were accepted");
}

#[test]
fn left_to_choose_it_puts_as_many_on_a_page_as_are_comfortable() {
    let chosen = |design: &Design, variant, size| {
        let sections = only(sized(variant, size, 30));
        let section = BookLayout::new(design, &sections).unwrap().summary().sections.remove(0).all;
        assert!(section.squares[0] >= 10.0 * MM);
        section.per_page
    };
    let a4 = Design::default();
    assert_eq!(chosen(&a4, Variant::Classic, 9), 2);
    assert_eq!(chosen(&a4, Variant::Classic, 6), 6);
    assert_eq!(chosen(&a4, Variant::Calcudoku, 4), 2);
    assert_eq!(chosen(&a4, Variant::LittleKiller, 9), 2);
    assert_eq!(chosen(&a4, Variant::Classic, 16), 1);
    assert_eq!(chosen(&paperback(6.0, 9.0), Variant::Classic, 9), 1);
}

#[test]
fn the_gaps_of_a_futoshiki_do_not_count_as_room_to_write_in() {
    let side_of_box = |per_page, size| {
        let mut design = Design::default();
        design.page.per_page = per_page;
        let sections = only(sized(Variant::Futoshiki, size, 30));
        let square = BookLayout::new(&design, &sections).ok()?.summary().sections[0].all.squares[0];
        Some(0.72 * square / MM)
    };
    for size in 4..=9 {
        assert!(side_of_box(None, size).unwrap() >= 10.0, "{size}");
        let least = (1..=24).filter_map(|count| side_of_box(Some(count), size)).reduce(f32::min);
        assert!(least.unwrap() >= 5.5, "{size}: {least:?}");
    }
}

#[test]
fn squares_too_small_for_cage_totals_are_refused_with_a_count_and_a_paper_that_fit() {
    let mut design = Design::default();
    design.page.per_page = Some(6);
    assert!(fits(&design, &classics(6)));
    let mut killers = only(sized(Variant::Killer, 9, 6));
    let refusal = flaw(&design, &killers);
    assert_eq!((refusal.key.as_str(), refusal.section), ("page.per_page", None));
    assert!(refusal.cause.contains("8.5 mm"), "{refusal:?}");
    let remedied = crate::typeset::with_remedies(vec![refusal], &design, &killers, None, &[0]);
    assert_eq!(remedied[0].hint, "`per_page = 4` or `paper = \"a3\"` would fit");

    killers[0].design.per_page = Some(4);
    assert!(fits(&design, &killers));
    killers[0].design.per_page = Some(usize::MAX);
    assert_eq!(flaw(&design, &killers).section, Some(0));
}

#[test]
fn too_many_answers_to_a_page_are_refused_but_a_samurai_among_classics_just_takes_more_room() {
    let mut design = Design::default();
    design.answers.per_page = Some(12);
    let sections =
        [Variant::Classic, Variant::Samurai].map(|it| section(&[run(it, Level::Easy, 12)]));
    let counts = summary(&design, &sections).sections.into_iter().map(|it| it.all.answers_per_page);
    assert_eq!(Vec::from_iter(counts), [Some(12), Some(4)]);
    design.answers.per_page = Some(60);
    assert_eq!(flaw(&design, &assorted()).key, "answers.per_page");
}

#[test]
fn large_print_givens_are_at_least_24_points() {
    let mut design = Design::default();
    design.page.large_print = Some(16);
    let sections = only(sized(Variant::Classic, 12, 1));
    let page = with_interior(&design, &sections, |book| book.page(0));
    let sizes: Vec<f32> =
        texts(&page).filter(|text| is_in_grid(text)).map(|text| text.style.size).collect();
    assert!(sizes.len() > 20 && sizes.iter().all(|&size| size >= 24.0));
}

#[test]
fn margins_set_by_hand_are_kept_and_mirrored() {
    let mut design = Design::default();
    design.page.margins.inside = Some(40.0 * MM);
    design.page.margins.top = Some(30.0 * MM);
    with_interior(&design, &classics(4), |book| {
        let inks = |index| book.page(index).items.into_iter().filter_map(|it| ink(book.fonts, &it));
        let inks = |index| inks(index).reduce(Rect::union).unwrap();
        for space in [inks(0).left, book.size.width - inks(1).right, inks(0).top + 10.0 * MM] {
            assert!((40.0 * MM..41.0 * MM).contains(&space));
        }
    });
    design.page.margins.outside = Some(160.0 * MM);
    assert_eq!(flaw(&design, &classics(4)).key, "page.margins");
}

#[test]
fn the_list_of_a_shaped_word_search_keeps_within_the_margins_though_it_is_shorter() {
    let mut design = paperback(6.0, 9.0);
    design.page.large_print = Some(16);
    let request = Request::new(Variant::WordSearch, 12, Level::Easy)
        .unwrap()
        .with_shapes(&["heart"])
        .unwrap();
    let entry = |index| Entry {
        graded: generate(&request, &Seed::new(1), index).unwrap().into(),
        hint: None,
    };
    let layout = BookLayout::new(&design, &only(sized(Variant::WordSearch, 12, 40))).unwrap();
    assert_all_tidy(&design, &layout.set(&Vec::from_iter((0..40).map(entry))).unwrap().interior());
}

#[test]
fn a_few_small_puzzles_fill_their_only_page() {
    let first = |count| {
        let pages = interior(&Design::default(), &only(sized(Variant::Classic, 6, count)));
        let grids = grids(&pages[0]);
        (grids.len(), (grids[0].size().width / MM) as u32)
    };
    let all = [1, 2, 4, 6, 7].map(first);
    assert_eq!(all.map(|it| it.0), [1, 2, 4, 6, 6]);
    assert!(all[0].1 > 150 && all[1].1 > 100 && all[2].1 > all[3].1 && all[3] == all[4], "{all:?}");
}
