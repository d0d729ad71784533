//! The pages of lessons.

use super::*;
use crate::genres::digits::Rules;
use crate::genres::digits::lessons::{Course, Need, Stored, clearest};
use crate::genres::digits::solve::Technique;
use crate::genres::{Kind, Variant};
use crate::typeset::context::Context;

#[test]
fn every_variant_that_fits_a_paper_can_be_taught_on_it_with_no_small_type_and_no_ink_astray() {
    let papers = [(6.0, 9.0, false), (8.5, 11.0, false), (6.0, 9.0, true), (8.5, 11.0, true)];
    for (variant, (width, height, large_print)) in
        Variant::all().flat_map(|v| papers.map(|paper| (v, paper)))
    {
        let mut design = paperback(width, height);
        design.page.large_print = large_print.then_some(16);
        let size = variant.default_size();
        let level = *variant.levels(size).last().unwrap();
        let sections = [section(&[run(variant, level, 120)])];
        if BookLayout::new(&design, &sections).is_err() {
            continue;
        }
        let need = Need { kind: Kind::new(variant, size), level, adds_only: false };
        let course = Course::new(&[need], &puzzle(variant, size, 0));
        let what = (variant, width, large_print);
        let layout = BookLayout::teaching(&design, &sections, Some(&course))
            .unwrap_or_else(|flaws| panic!("{what:?}: {flaws:?}"));
        let volume = layout.set(&entries(&design, &sections)).unwrap();
        let document = volume.interior();
        let margin = kdp().tight_margins.outside;
        let room = Rect::new(Default::default(), document.size).grown(-margin);
        let taught = (0..document.page_count).map(|index| document.page(index));
        let mut is_finished = false;
        for page in taught {
            assert!(
                texts(&page).all(|text| text.style.size >= if large_print { 16.0 } else { 7.0 }),
                "{what:?}"
            );
            assert!(
                page.items
                    .iter()
                    .filter_map(|item| ink(document.fonts, item))
                    .all(|ink| ink.union(room) == room),
                "{what:?}"
            );
            is_finished = words(&page).contains(&"The finished grid");
            if is_finished {
                break;
            }
        }
        assert!(is_finished, "{what:?}");
    }
}

#[test]
fn a_caption_names_each_candidate_that_its_figure_crosses_out() {
    let context = Context::new(&Design::default(), &[], "book.untitled").unwrap();
    for stored in Rules::singles().flat_map(Stored::of) {
        for &technique in
            stored.teaches.iter().filter(|&&technique| technique != Technique::HiddenSingle)
        {
            let (_, scene) = clearest(&stored.puzzle, technique).unwrap();
            let [reason, result] = crate::typeset::lessons::caption(&context, &scene);
            assert!(reason.ends_with('.') && result.ends_with('.'), "{technique:?}");
            let Some((_, list)) = result.split_once("Cross out ") else {
                assert!(scene.strikes().is_empty() || result.contains("the crossed candidates"));
                continue;
            };
            let mut named = Vec::new();
            for group in list.split('.').next().unwrap().split("; ") {
                let (digits, squares) = group.split_once(" in ").unwrap();
                let digits: crate::genres::digits::grid::Digits =
                    digits.chars().filter_map(|sign| Some(sign.to_digit(10)? as u8)).collect();
                let board = &stored.puzzle.board;
                named.extend(
                    board
                        .squares()
                        .filter(|&square| squares.contains(&board.name(square)))
                        .map(|square| (square, digits)),
                );
            }
            named.sort_by_key(|&(square, _)| square);
            assert_eq!(named, scene.strikes(), "{result}");
        }
    }
}
