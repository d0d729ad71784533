//! The pages of lessons.

use super::*;
use crate::canvas::{greatest, least, size};
use crate::genres::Course;
use crate::puzzle::Need;
use crate::typeset::lessons::Teacher;

#[test]
fn lessons_in_large_print_fill_their_pages() {
    let need = Need { size: 9, level: Level::Hard, adds_only: false };
    let course = Course::new(&[(Variant::Classic, need)], puzzle(Variant::Classic, 9, 0), None);
    for (width, height) in [(6.0, 9.0), (7.0, 10.0), (8.5, 11.0)] {
        let mut design = paperback(width, height);
        design.page.large_print = Some(16);
        let (context, body) = (&context(&design), size(width * INCH - 80.0, height * INCH - 130.0));
        let teacher = Teacher { context, body, course: &course };
        let pages = [teacher.lessons(0).unwrap().0, teacher.worked().unwrap()].concat();
        let shares = Vec::from_iter(pages.iter().map(|page| {
            let inks = page.items.iter().filter_map(|item| ink(&context.fonts, item));
            greatest(inks.map(|ink| ink.bottom)) / body.height
        }));
        let mean = shares.iter().sum::<f32>() / shares.len() as f32;
        assert!(mean > 0.85 && least(shares.clone()) > 0.5, "{width}: {mean} of {shares:?}");
        assert!(greatest(shares) <= 1.0);
    }
}

#[test]
fn every_variant_that_fits_a_paper_can_be_taught_on_it_with_no_small_type_and_no_ink_astray() {
    let papers = [(6.0, 9.0, false), (8.5, 11.0, false), (6.0, 9.0, true), (8.5, 11.0, true)];
    for (variant, (width, height, large_print)) in Variant::all()
        .filter(|it| it.genre().is_deduced())
        .flat_map(|v| papers.map(|paper| (v, paper)))
    {
        let mut design = paperback(width, height);
        design.page.large_print = large_print.then_some(16);
        let size = variant.default_size();
        let level = *variant.levels(size).last().unwrap();
        let sections = [section(&[run(variant, level, 120)])];
        if BookLayout::new(&design, &sections).is_err() {
            continue;
        }
        let need = Need { size, level, adds_only: false };
        let course = Course::new(&[(variant, need)], puzzle(variant, size, 0), None);
        let what = (variant, width, large_print);
        let layout = BookLayout::teaching(&design, &sections, Some(&course))
            .unwrap_or_else(|flaws| panic!("{what:?}: {flaws:?}"));
        let volume = layout.set(&entries(&design, &sections)).unwrap();
        let document = volume.interior();
        let margin = kdp().tight_margins.outside;
        let room = Rect::new(Default::default(), document.size).grown(-margin);
        let least = if large_print { 16.0 } else { 7.0 };
        let mut pages = (0..document.page_count).map(|index| document.page(index));
        let is_finished = pages.any(|page| {
            assert!(texts(&page).all(|text| text.style.size >= least), "{what:?}");
            let mut inks = page.items.iter().filter_map(|item| ink(document.fonts, item));
            assert!(inks.all(|ink| ink.union(room) == room), "{what:?}");
            words(&page).contains(&"The finished grid")
        });
        assert!(is_finished, "{what:?}");
    }
}
