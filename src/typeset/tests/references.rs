//! Whatever names a page names the right one.

use super::*;
use crate::canvas::Bookmark;

fn full_book() -> Design {
    with_front(Design { title: Some("Winter".into()), hints: true, ..Design::default() })
}

fn numbers_after(page: &Page, prefix: &str) -> Vec<usize> {
    words(page).iter().filter_map(|line| line.strip_prefix(prefix)?.parse().ok()).collect()
}

/// The numbers on the black tabs.
fn tabs(page: &Page) -> Vec<usize> {
    let white = texts(page).filter(|text| text.style.paint == crate::canvas::Paint::WHITE);
    white.map(|text| text.text.parse().unwrap()).collect()
}

#[test]
fn each_puzzle_names_the_pages_of_its_answer_and_hint_and_the_answer_names_it_back() {
    let (design, sections) = (full_book(), assorted());
    let (pages, entries) = (interior(&design, &sections), entries(&design, &sections));
    let mut seen = Vec::new();
    for (index, page) in pages.iter().enumerate() {
        let answers = numbers_after(page, "Answer: page ");
        let hints = numbers_after(page, "Hint: page ");
        for (i, number) in tabs(page).into_iter().enumerate() {
            let Entry { graded, .. } = &entries[number - 1];
            assert!(shows(page, graded, graded.puzzle.givens()));

            let key = &pages[answers[i] - 1];
            assert!(shows(key, graded, &graded.solution.grid));
            let (label, back) = (number.to_string(), format!("page {}", index + 1));
            assert!(words(key).windows(3).any(|caption| caption[0] == label && caption[2] == back));
            assert_eq!(words(key).last().unwrap(), &answers[i].to_string());

            let start = graded.puzzle.engine().leads().unwrap().start;
            let mut says = vec![start.key.name.replace('-', " ")];
            says.extend(
                start.accounts[0]
                    .moves
                    .iter()
                    .filter_map(|each| Some(format!("the {}", each.digit?))),
            );
            let lines = words(&pages[hints[i] - 1]);
            let own = lines.iter().skip_while(|&&line| line != label).skip(1).copied();
            let own =
                own.take_while(|line| line.parse::<usize>().is_err()).collect::<Vec<_>>().join(" ");
            assert!(says.iter().all(|words| own.contains(words)), "{says:?} in {own}");
            seen.push(number);
        }
    }
    assert_eq!(seen, Vec::from_iter(1..=entries.len()));
}

#[test]
fn every_link_leads_to_the_page_whose_number_it_covers() {
    let mut count = 0;
    for page in interior(&full_book(), &assorted()) {
        for link in &page.links {
            let (area, printed) = (link.area.grown(0.1), (link.to.page() + 1).to_string());
            let mut under =
                texts(&page).filter(|it| area.union(Rect::around(it.origin, 0.0)) == area);
            assert!(under.any(|text| text.text.rsplit(' ').next() == Some(&printed)), "{link:?}");
            count += 1;
        }
    }
    // Three for each puzzle, and the lines of the contents.
    assert_eq!(count, 3 * 21 + 9);
}

#[test]
fn contents_entries_name_the_pages_that_they_start_on() {
    let kdp = Design { hints: true, front: all_front_matter(), ..paperback(6.0, 9.0) };
    for design in [full_book(), kdp] {
        let pages = interior(&design, &assorted());
        let contents = words(&pages[2]);
        let listed = |title: &str| {
            let mut line = contents.iter().skip_while(|&&text| text != title);
            &pages[line.find_map(|text| text.parse::<usize>().ok()).unwrap() - 1]
        };
        for title in ["Introduction", "How to Play", "Hints", "Answers"] {
            let is_heading = |text: &Text| text.text == title && text.style.size > 20.0;
            assert!(texts(listed(title)).any(is_heading), "{title}");
        }
        assert_eq!(words(listed("Sudoku"))[..2], ["Part 1", "Sudoku"]);
        assert_eq!(words(listed("Killer Sudoku · Medium"))[..2], ["Part 3", "Killer Sudoku"]);
        assert!(tabs(listed("Easy")).contains(&1) && tabs(listed("Hard")).contains(&10));
    }
}

#[test]
fn bookmarks_nest_sections_levels_and_puzzles() {
    with_interior(&full_book(), &assorted(), |book| {
        let marks = &book.properties.as_ref().unwrap().bookmarks;
        let titles =
            |marks: &[Bookmark]| marks.iter().map(|mark| mark.title.clone()).collect::<Vec<_>>();
        assert_eq!(titles(marks)[..4], ["Contents", "Introduction", "How to Play", "Sudoku"]);
        assert_eq!(titles(&marks[3].children), ["Easy", "Hard"]);
        let puzzle = &marks[3].children[1].children[2];
        assert_eq!(puzzle.title, "Puzzle 12");
        assert!(tabs(&book.page(puzzle.page)).contains(&12));
    });
}

#[test]
fn separate_answers_have_their_own_page_numbers() {
    let (mut design, sections) = (Design::default(), classics(30));
    design.answers.place = AnswerPlace::Separate;
    design.answers.per_page = Some(6);
    let volume = volume(&design, &sections);
    let (book, key) = (pages(&volume.interior()), pages(&volume.answers().unwrap()));
    assert_eq!((book.len(), key.len()), (15, 5));
    assert_eq!(numbers_after(&book[3], "Answer key: page "), [2, 2]);
    assert_eq!(numbers_after(&key[1], "page "), [4, 4, 5, 5, 6, 6]);
    assert!(book.iter().chain(&key).all(|page| page.links.is_empty()));
}

#[test]
fn a_book_without_answers_never_mentions_them() {
    let mut design = with_front(Design::default());
    design.answers.place = AnswerPlace::None;
    let pages = interior(&design, &classics(4));
    assert_eq!(tabs(pages.last().unwrap()), [3, 4]);
    assert!(pages.iter().flat_map(words).all(|line| !line.contains("Answer")));
}

#[test]
fn booklet_pages_fold_into_order() {
    let mut design = Design::default();
    design.page.booklet = true;
    with_interior(&design, &classics(9), |booklet| {
        assert!(is_close(booklet.size.width, design.page.paper.height));
        let folio = |side: usize, is_right: bool| {
            let page = booklet.page(side);
            let at_foot = |text: &&Text| {
                text.origin.y > 0.93 * booklet.size.height && text.style.face == Face::BoldText
            };
            let is_on_side = |text: &&Text| (text.origin.x > booklet.size.width / 2.0) == is_right;
            texts(&page).filter(at_foot).find(is_on_side).map(|text| text.text.parse().unwrap())
        };
        // A reader goes in through the sheets, front right then back left, and out again.
        let sheets = 0..booklet.page_count / 2;
        let inwards =
            sheets.clone().flat_map(|sheet| [folio(2 * sheet, true), folio(2 * sheet + 1, false)]);
        let outwards =
            sheets.rev().flat_map(|sheet| [folio(2 * sheet + 1, true), folio(2 * sheet, false)]);
        let read: Vec<Option<usize>> = inwards.chain(outwards).collect();
        assert_eq!(read, Vec::from_iter((1..=11).map(Some).chain([None])));
    });
}

#[test]
fn a_reprinted_book_falls_into_its_variants_but_puzzles_that_take_turns_share_pages() {
    let mut design = Design::default();
    design.front.contents = true;
    let pair = [run(Variant::Classic, Level::Easy, 1), run(Variant::Thermo, Level::Hard, 1)];
    let reprint = interior(&design, &[section(&pair)]);
    assert!(words(&reprint[0]).contains(&"Thermo Sudoku · Hard"));

    let mixed = interior(&design, &[section(&pair.repeat(2))]);
    assert!(words(&mixed[0]).contains(&"Mixed Puzzles"));
    assert_eq!(tabs(&mixed[1]), [1, 2]);
    assert!(words(&mixed[1]).join(" ").contains("Digits rise along each thermometer"));
}

#[test]
fn puzzles_other_than_those_planned_are_refused() {
    let design = Design::default();
    let layout = BookLayout::new(&design, &classics(2)).unwrap();
    assert!(layout.set(&entries(&design, &classics(3))).is_err());
}
