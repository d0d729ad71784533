//! Contradictions that counting finds are named.

use super::scene::Scene;
use crate::genres::digits::solve::Verdict;

#[rustfmt::skip]
const CASES: &[(&str, &str)] = &[
    ("r1c1 r7c1 = 55", "two 5s in column 1, at r1c1 and r7c1"),
    ("knights; r3c3 r4c5 = 55", "two 5s a knight's move apart, at r3c3 and r4c5"),
    ("odd r1c1 r1c2 r1c3 r1c4 r1c5 r1c6", "row 1 has 6 odd squares, but there are only 5 odd digits"),
    ("odd r1c1; even r1c1", "r1c1 is marked both odd and even"),
    ("even r1c1; r1c1 = 3", "r1c1 is marked even but holds 3"),
    ("killer 3 r1c1 r1c2; killer 9 r1c2 r1c3", "two cages overlap at r1c2"),
    ("killer 18 r1c1 r1c2", "no digits fit the 18+ cage at r1c1"),
    ("killer 0 r1c1 r1c2 r1c3 r1c4", "no digits fit the 0+ cage at r1c1"),
    ("latin 4; cage 0* r1c1 r1c2", "no digits fit the 0× cage at r1c1"),
    ("latin 4; cage 100000000000000= r1c1", "no digits fit the 100000000000000 cage at r1c1"),
    ("killer 3 r1c1 r1c2; r1c9 = 1", "the givens leave no way to fill the 3+ cage at r1c1"),
    ("less r1c1 r1c2; less r1c2 r1c1", "the signs go round in a circle, making r1c1 less than itself"),
    ("thermo r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7 r1c8 r1c9 r2c9", "the thermometer from r1c1 has more squares than there are digits"),
    ("thermo r1c1 r1c2 r1c3; r1c1 r1c3 = 45", "the givens leave no way to fill the thermometer from r1c1"),
    ("white r1c1 r1c2; black r1c2 r1c1", "both the white dot and the black dot stand between r1c1 and r1c2"),
    ("white r1c1 r1c2; r1c1 r1c2 = 12", "r1c1 and r1c2 hold 1 and 2, but their white dot means that their digits are consecutive, and are not 1 and 2"),
    ("dots; r1c1 r1c2 = 34", "r1c1 and r1c2 hold 3 and 4, but no dot between them means that their digits differ and are neither consecutive nor double"),
    ("less r1c3 r1c4; r1c3 r1c4 = 54", "the givens leave no way to fill the sign between r1c3 and r1c4"),
    ("fleet 222222222 222222224 1234", "the row counts add up to 18, but the fleet has 20 squares"),
    ("r1c2 r1c3 r1c4 r1c5 r1c6 r1c7 r1c8 r1c9 r9c1 = 234567891", "r1c1 sees every digit, so nothing fits there"),
    ("r2c4 r3c7 r1c1 r1c2 r1c3 = 11234", "row 1 has no place for 1"),
];

#[test]
fn each_kind_of_contradiction_is_named() {
    for &(scene, cause) in CASES {
        assert_eq!(Scene::new(scene).puzzle.grade(), Verdict::None(Some(cause.into())), "{scene}");
    }
}

#[test]
fn killer_totals_must_add_up_to_the_whole_grid() {
    let row = |row: usize| {
        format!(
            "killer 20 r{row}c1 r{row}c2 r{row}c3 r{row}c4; killer 26 r{row}c5 r{row}c6 r{row}c7 r{row}c8 r{row}c9"
        )
    };
    let scene = Scene::new(&(1..=9).map(row).collect::<Vec<_>>().join(";"));
    let cause = "the cage totals add up to 414, but the grid's digits add up to 405";
    assert_eq!(scene.puzzle.grade(), Verdict::None(Some(cause.into())));
}
