//! QR codes and credits have their room on any page, and a scanner has its blank border.

use jiff::civil::date;
use proptest::prelude::*;

use super::daily::day;
use super::fit::{assert_all_tidy, designs, runs};
use super::*;
use crate::canvas::Target;
use crate::design::{Known, PageLayout, Play};
use crate::puzzle::Credit;

fn coded_designs() -> impl Strategy<Value = Design> {
    (designs(), any::<[bool; 2]>()).prop_map(|(mut design, [has_studio, is_magazine])| {
        if is_magazine && design.page.per_page.is_none() {
            design.page.layout = PageLayout::Magazine;
        }
        let play =
            if has_studio { Play::studio("https://a.org").unwrap() } else { Play::SudokuPad };
        // A print shop's pages and a booklet's have no links to find the codes by.
        (design.page.play, design.page.shop, design.page.booklet) = (Some(play), SHOPS[0], false);
        design
    })
}

/// Checks every page, and counts the codes.
fn tidy_codes(design: &Design, document: &Document) -> usize {
    assert_all_tidy(design, document);
    let mut count = 0;
    for page in &pages(document) {
        for link in page.links.iter().filter(|link| matches!(link.to, Target::Web(_))) {
            let inks = page.items.iter().filter_map(|item| ink(document.fonts, item));
            // A frame or a ground that is all round it leaves it clear.
            let clear = link.area.grown(1.7 * MM);
            let near = inks.filter(|&ink| clear.within(ink).is_some() && ink.union(clear) != ink);
            let near = Vec::from_iter(near);
            assert_eq!(near.len(), 1, "{near:?} by {clear:?} among {:?}", words(page));
            count += 1;
        }
    }
    count
}

#[test]
fn in_any_book_that_is_accepted() {
    let property = |(design, runs, title): (Design, Vec<Run>, Option<String>)| {
        let mut sections = [section(&runs)];
        let mut entries = entries(&design, &sections);
        for entry in entries.iter_mut().filter(|_| title.is_some()) {
            let credit = Credit { title: title.clone(), author: Some("Ann Lee".into()) };
            std::sync::Arc::make_mut(&mut entry.graded).puzzle.credit = credit.clone();
            let link = design.page.play.as_ref().and_then(|play| play.link(&entry.graded).ok());
            sections[0].known.push(Known { credit, link_bytes: link.map(|link| link.len()) });
        }
        let Ok(layout) = BookLayout::new(&design, &sections) else { return 0 };
        let count = tidy_codes(&design, &layout.set(&entries).unwrap().interior());
        let is_told = layout.warnings().iter().any(|flaw| flaw.key == "page.play");
        assert_eq!(count < entries.len(), is_told);
        count
    };
    let title = proptest::option::of("[A-Z][a-z]{2,30}( [a-z]{2,9}){0,8}");
    let codes = total(80, (coded_designs(), prop::collection::vec(runs(3), 1..3), title), property);
    assert!(codes >= 60, "only {codes} codes were set");
}

#[test]
fn on_any_sheet_that_is_accepted() {
    let property = |(design, runs): (Design, Vec<Run>)| {
        let week = std::array::from_fn(|_| runs.clone());
        let Ok(layout) = weekly(&design, &week) else {
            return 0;
        };
        let count = tidy_codes(&design, &layout.set(&[day(&week, date(2027, 9, 28))]));
        assert_eq!(
            count < runs.len(),
            layout.warnings().iter().any(|flaw| flaw.key == "page.play")
        );
        count
    };
    let codes = total(40, (coded_designs(), prop::collection::vec(runs(1), 1..4)), property);
    assert!(codes >= 15, "only {codes} codes were set");
}
