//! The pages of the answer key.

use super::*;

fn last_page(kinds: &[(Variant, usize)]) -> Page {
    let of = |&(variant, count): &(Variant, usize)| section(&[run(variant, Level::Easy, count)]);
    interior(&Design::default(), &Vec::from_iter(kinds.iter().map(of))).pop().unwrap()
}

#[test]
fn where_one_name_is_too_long_all_on_its_page_are_shortened() {
    let page =
        last_page(&[(Variant::Classic, 20), (Variant::Jigsaw, 2), (Variant::OddEvenFull, 2)]);
    let count = |name| words(&page).into_iter().filter(|&word| word == name).count();
    assert_eq!(["Sudoku", "Jigsaw", "Full Odd-Even"].map(count), [8, 2, 2], "{:?}", words(&page));
}

#[test]
fn a_last_samurai_joins_the_page_before_if_that_has_room() {
    let answers =
        |classics| grids(&last_page(&[(Variant::Classic, classics), (Variant::Samurai, 1)])).len();
    assert_eq!((answers(20), answers(24)), (9, 1));
}
