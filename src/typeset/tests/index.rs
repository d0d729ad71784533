//! The index.

use std::collections::BTreeSet;

use super::*;
use crate::design::RunningOrder;

#[test]
fn it_lists_each_kind_by_level_and_leads_to_the_puzzles() {
    let mut design = Design { order: RunningOrder::Alternating, ..Design::default() };
    (design.front.index, design.page.per_page) = (true, Some(1));
    let killers = section(&[run(Variant::Killer, Level::Medium, 2)]);
    let classics =
        section(&[run(Variant::Classic, Level::Easy, 2), run(Variant::Classic, Level::Hard, 4)]);
    let page = &interior(&design, &[classics, killers])[0];
    let listed =
        ["Index", "Killer Sudoku", "2,", "Medium", "4", "Sudoku", "1,", "Easy", "3", "5–8", "Hard"];
    let mut words = words(page);
    words.retain(|word| *word != "Puzzles");
    words.pop();
    assert_eq!(BTreeSet::from_iter(words), BTreeSet::from(listed));
    // The index is page 0, so each puzzle's page is its number.
    assert_eq!(Vec::from_iter(page.links.iter().map(|link| link.to.page())), [2, 4, 1, 3, 5]);
}
