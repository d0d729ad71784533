//! The rules of a KDP interior.

use super::*;

#[test]
fn the_gutter_grows_with_the_number_of_pages() {
    let gutter = |pages| summary(&bare(6.0, 9.0), &classics(pages)).gutter / INCH;
    for (last, least) in [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75)] {
        assert!(gutter(last) >= least);
        assert!(is_close(gutter(last + 1) - gutter(last), 0.125));
    }
}

#[test]
fn margins_mirror_and_sections_open_on_right_hand_pages() {
    for openers in [true, false] {
        let design =
            Design { front: FrontMatter { openers, ..all_front_matter() }, ..paperback(6.0, 9.0) };
        let summary = summary(&design, &assorted());
        assert!(summary.sections.iter().all(|section| section.all.first_page % 2 == 1));
        with_interior(&design, &assorted(), |book| {
            let pages = pages(&book);
            assert_eq!((pages.len(), pages.len() % 2), (summary.pages, 0));
            assert!(pages.windows(2).all(|pair| pair.iter().any(|page| !page.items.is_empty())));
            assert!(book.properties.is_none() && pages.iter().all(|page| page.links.is_empty()));
            let first = summary.sections[0].all.first_page + 1;
            let (right, left) = (grids(&pages[first])[0], grids(&pages[first + 1])[0]);
            assert!(is_close(right.left, book.size.width - left.right) && right.left > left.left);
        });
    }
}

#[test]
fn too_few_pages_are_refused_with_how_many_more_are_needed() {
    assert!(fits(&bare(6.0, 9.0), &classics(23)));
    let flaw = flaw(&bare(6.0, 9.0), &classics(20));
    assert!(flaw.cause.contains("20 pages") && flaw.hint.contains("4 more"), "{flaw:?}");
}

#[test]
fn the_most_pages_depend_on_the_trim_and_the_paper() {
    let limits = [
        (6.0, 9.0, 828, 776),
        (8.25, 8.25, 800, 750),
        (8.27, 11.69, 780, 730),
        (8.5, 11.0, 590, 550),
    ];
    for (width, height, white, cream) in limits {
        for (stock, most) in [("white", white), ("cream", cream)] {
            let mut design = bare(width, height);
            design.page.stock = stock;
            assert!(fits(&design, &classics(most)));
            assert!(flaw(&design, &classics(most + 1)).cause.contains(&format!("at most {most}")));
        }
    }
}

#[test]
fn a_trim_that_kdp_lacks_and_margins_that_it_forbids_are_reported_together() {
    let mut design = bare(8.5, 14.0);
    design.page.margins.top = Some(0.2 * INCH);
    design.front.isbn = Some("978-0-306-40615-8".into());
    let flaws = BookLayout::new(&design, &classics(30)).err().unwrap();
    let keys: Vec<&str> = flaws.iter().map(|flaw| flaw.key.as_str()).collect();
    assert_eq!(keys, ["front.isbn", "page.paper", "page.margins.top"]);
}

#[test]
fn an_inside_margin_set_by_hand_must_suit_the_final_page_count() {
    let mut design = bare(6.0, 9.0);
    design.page.margins.inside = Some(0.4 * INCH);
    assert!(is_close(summary(&design, &classics(150)).gutter, 0.4 * INCH));
    let flaw = flaw(&design, &classics(151));
    assert!(flaw.key == "page.margins.inside" && flaw.hint.contains("0.5in"), "{flaw:?}");
}

#[test]
fn our_own_limit_for_a_custom_trim_is_not_credited_to_kdp() {
    let cause = |width, height| flaw(&bare(width, height), &classics(830)).cause;
    for (width, height) in [(6.0, 9.0), (5.06, 7.81), (210.0 / 25.4, 297.0 / 25.4)] {
        assert!(cause(width, height).contains("KDP prints at most"));
    }
    for (width, height, most) in
        [(5.83, 8.27, 828), (8.1, 8.1, 800), (7.0, 11.0, 780), (8.5, 11.69, 590)]
    {
        let ours = format!("puzzlebook allows at most {most}, since KDP publishes no limit");
        assert!(cause(width, height).contains(&ours), "{width} by {height}");
    }
}
