//! Pages of panels.

use std::collections::BTreeSet;

use proptest::collection::vec;

use super::fit::{assert_all_tidy, designs, runs};
use super::*;
use crate::canvas::{Point, size};
use crate::design::theme::Frame;
use crate::design::{Job, PageLayout, RunningOrder};
use crate::typeset::card::{Card, tile};
use crate::typeset::packer::magazine::{Bands, Magazine, Paging, Spreads};

fn magazine(mut design: Design, order: RunningOrder) -> Design {
    (design.page.layout, design.page.per_page) = (PageLayout::Magazine, None);
    Design { order, ..design }
}

/// Six kinds at three levels.
fn variety() -> Vec<SectionOutline> {
    let kinds = [
        (Variant::Classic, 9, 4),
        (Variant::Classic, 6, 6),
        (Variant::Killer, 9, 2),
        (Variant::Kakuro, 10, 2),
        (Variant::Calcudoku, 5, 3),
        (Variant::Tents, 8, 2),
    ];
    let levels = [Level::Easy, Level::Medium, Level::Hard];
    kinds
        .map(|(variant, size, count)| {
            section(&levels.map(|level| Run { size, ..run(variant, level, count) }))
        })
        .into()
}

#[test]
fn no_mix_of_kinds_overlaps_leaves_the_margins_or_goes_under_its_least_square() {
    let orders = proptest::sample::select(vec![
        RunningOrder::Sections,
        RunningOrder::Alternating,
        RunningOrder::Rising,
    ]);
    let property = |(design, order, runs): (Design, RunningOrder, Vec<Run>)| {
        let design = magazine(Design { hints: false, cover: None, ..design }, order);
        let sections = Vec::from_iter(runs.iter().map(|&run| section(&[run])));
        let Ok(layout) = BookLayout::new(&design, &sections) else { return 0 };
        let volume = layout.set(&entries(&design, &sections)).unwrap();
        assert_all_tidy(&design, &volume.interior());
        let sources = BTreeSet::from_iter(volume.placings().iter().map(|it| it.source));
        assert_eq!(sources, (0..runs.iter().map(|run| run.count).sum()).collect());
        1
    };
    let accepted = total(120, (designs(), orders, vec(runs(4), 1..6)), property);
    assert!(accepted >= 30, "only {accepted} books were accepted");
}

#[test]
fn panels_fill_their_page_and_each_holds_all_its_ink_at_a_legal_square() {
    let property = |(design, runs): (Design, Vec<Run>)| {
        let design = magazine(design, RunningOrder::Sections);
        let Ok(context) = Context::new(&design, &[section(&runs)], "book.untitled") else {
            return 0;
        };
        let page = design.page.page_size();
        let area =
            Rect::new(Point::default(), size(page.width - 24.0 * MM, page.height - 40.0 * MM));
        let (mut magazine, mut cards, mut puzzles) =
            (Magazine::new(&context, area), Vec::new(), Vec::new());
        for run in &runs {
            let card = Card {
                levels: vec![run.level],
                ..Card::puzzle(&context, run.kind(), "88".into(), None)
            };
            let Some(own) = magazine.add(&context, card, None) else { continue };
            cards.extend((0..run.count).map(|at| if at == 0 { own.first } else { own.plain }));
            puzzles.extend((0..run.count).map(|at| captioned(run, at)));
        }
        let (mut spreads, gap) = (Spreads::default(), context.panel_gap());
        Bands::new(&magazine).paginate(&cards, Paging::Book, &mut spreads);
        assert_eq!(
            Vec::from_iter(spreads.pages.iter().cloned().flatten()),
            Vec::from_iter(0..cards.len())
        );
        for page in spreads.pages {
            let tiles = magazine.tiles(
                &context,
                &cards[page.clone()],
                &spreads.places[page.clone()],
                false,
            );
            let panels =
                Vec::from_iter(tiles.iter().map(|tile| Rect::new(tile.corner, tile.size())));
            // With the gap after it, each is a part of the page, and none is missing.
            let covered =
                |it: &Rect| (it.size().width + gap.width) * (it.size().height + gap.height);
            assert!((panels.iter().map(covered).sum::<f32>() / covered(&area) - 1.0).abs() < 0.001);
            for (at, (tile, panel)) in tiles.iter().zip(&panels).enumerate() {
                assert_eq!(area.grown(0.05).union(*panel), area.grown(0.05));
                assert!(panels[..at].iter().all(|other| other.within(*panel).is_none()));
                assert!(tile.square >= tile.card.shape.least_square(&context.style));
                let reach = if design.theme.panel.frame == Frame::Rules { gap.width } else { 0.0 };
                let room = Rect { left: panel.left - reach, ..*panel }.grown(0.6);
                let drawn =
                    tile::draw(&context, std::slice::from_ref(tile), [&puzzles[page.start + at]]);
                for ink in drawn.items.iter().filter_map(|item| ink(&context.fonts, item)) {
                    assert_eq!(room.union(ink), room, "{:?}", words(&drawn));
                }
            }
        }
        cards.len()
    };
    assert!(total(80, (designs(), vec(runs(3), 1..6)), property) >= 200);
}

#[test]
fn kinds_share_pages_that_vary_while_levels_rise() {
    let design = magazine(Design::default(), RunningOrder::Rising);
    let volume = volume(&design, &variety());
    assert!(volume.entries().iter().map(|it| it.graded.level()).is_sorted());
    let kinds = |page| {
        BTreeSet::from_iter(
            volume.puzzles_on(page).iter().map(|it| volume.entries()[it.0].graded.puzzle.variant()),
        )
    };
    let pages = Vec::from_iter((0..volume.summary().pages).filter(|&it| !kinds(it).is_empty()));
    assert!(pages.iter().filter(|&&it| kinds(it).len() > 1).count() * 10 >= pages.len() * 9);
    let counts = BTreeSet::from_iter(pages.iter().map(|&it| volume.puzzles_on(it).len()));
    assert!(counts.len() >= 2 && !counts.contains(&1), "{counts:?}");
}

#[test]
fn every_panel_has_its_rule_and_the_first_of_each_variant_its_example() {
    let count = |design: &Design, start: &str| {
        let pages = interior(design, &variety());
        pages.iter().flat_map(words).filter(|line| line.starts_with(start)).count()
    };
    let design = magazine(Design::default(), RunningOrder::Rising);
    assert_eq!((count(&design, "Example"), count(&design, "Every row,")), (5, 30));
    let class =
        Design { job: Job::Class(vec![String::new(); 3]), order: RunningOrder::Sections, ..design };
    assert_eq!(count(&class, "Example"), 15);
}

#[test]
fn a_kept_magazine_has_the_pages_that_it_had() {
    let (design, mut sections) = (magazine(Design::default(), RunningOrder::Rising), variety());
    let (dealt, mut places) = (volume(&design, &sections), BTreeMap::new());
    places.extend(dealt.placings().iter().enumerate().map(|(place, it)| (it.source, Some(place))));
    let mut places = places.into_values();
    for section in &mut sections {
        section.kept_places =
            places.by_ref().take(section.runs.iter().map(|run| run.count).sum()).collect();
    }
    assert!(interior(&design, &sections) == pages(&dealt.interior()));
}

#[test]
fn a_count_for_each_page_is_refused() {
    let (mut design, mut sections) = (magazine(Design::default(), RunningOrder::Rising), variety());
    sections[2].design.per_page = Some(1);
    assert_eq!(flaw(&design, &sections).section, Some(2));
    design.page.per_page = Some(2);
    assert_eq!(flaw(&design, &variety()).key, "page.per_page");
}

#[test]
fn the_plan_tells_how_many_of_each_kind_the_pages_have() {
    for layout in [PageLayout::Grid, PageLayout::Magazine] {
        // Its hints decide whether it has a wider gutter.
        let mut design =
            Design { order: RunningOrder::Alternating, hints: true, ..paperback(8.5, 11.0) };
        design.page.layout = layout;
        let sections =
            [variety(), classics(if layout == PageLayout::Grid { 130 } else { 230 })].concat();
        let (plan, volume) = (summary(&design, &sections), volume(&design, &sections));
        assert_eq!(plan.sections[0].kinds, volume.summary().sections[0].kinds);
        let context = Context::new(&design, &sections, "book.untitled").unwrap();
        let name =
            |at: usize| context.name(crate::genres::Kind::of(&volume.entries()[at].graded.puzzle));
        assert_eq!(plan.sections[0].kinds.len(), 6);
        for kind in &plan.sections[0].kinds {
            let own =
                |page| volume.puzzles_on(page).iter().filter(|it| name(it.0) == kind.title).count();
            let counts = Vec::from_iter((0..volume.summary().pages).map(own).filter(|&it| it > 0));
            assert_eq!((counts.iter().max(), counts.len()), (Some(&kind.per_page), kind.pages));
        }
    }
}
