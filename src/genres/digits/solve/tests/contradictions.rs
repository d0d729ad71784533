//! Contradictions that counting finds are named.

use super::*;

#[rustfmt::skip]
const CASES: &[(&str, &str)] = &[
    ("r1c1 r7c1 = 55", "column 1 wants one 5, but has it at r1c1 and r7c1"),
    ("knights; r3c3 r4c5 = 55", "squares a knight’s move apart must differ, but r3c3 and r4c5 both hold 5"),
    ("odd r1c1 r1c2 r1c3 r1c4 r1c5 r1c6", "row 1 has 6 odd squares, but there are only 5 odd digits"),
    ("odd r1c1; even r1c1", "r1c1 is marked both odd and even"),
    ("even r1c1; r1c1 = 3", "the frame at r1c1 wants an even digit, not 3"),
    ("killer 3 r1c1 r1c2; killer 9 r1c2 r1c3", "two cages overlap at r1c2"),
    ("killer 18 r1c1 r1c2", "no digits fit the 18+ cage at r1c1"),
    ("killer 0 r1c1 r1c2 r1c3 r1c4", "no digits fit the 0+ cage at r1c1"),
    ("latin 4; cage 0* r1c1 r1c2", "no digits fit the 0× cage at r1c1"),
    ("latin 4; cage 100000000000000= r1c1", "no digits fit the 100000000000000 cage at r1c1"),
    ("killer 3 r1c1 r1c2; r1c9 = 1", "the digits leave no way to fill the 3+ cage at r1c1"),
    ("less r1c1 r1c2; less r1c2 r1c1", "the signs go round in a circle, making r1c1 less than itself"),
    ("thermo r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7 r1c8 r1c9 r2c9", "no digits fit the thermometer at r1c1"),
    ("thermo r1c1 r1c2 r1c3; r1c1 r1c3 = 45", "the digits leave no way to fill the thermometer at r1c1"),
    ("white r1c1 r1c2; black r1c2 r1c1", "two marks stand between r1c1 and r1c2"),
    ("white r1c1 r1c2; r1c1 r1c2 = 12", "the digits leave no way to fill the white dot between r1c1 and r1c2"),
    ("dots; r1c1 r1c2 = 34", "No dot joins r1c1 and r1c2, so their digits are neither consecutive nor double. Here r1c1 is 3. But r1c2 is 4"),
    ("less r1c3 r1c4; r1c3 r1c4 = 54", "the digits leave no way to fill the signs from r1c3"),
    ("fleet 222222222 222222224 1234", "the row counts add up to 18, but the fleet has 20 squares"),
    ("r1c2 r1c3 r1c4 r1c5 r1c6 r1c7 r1c8 r1c9 r9c1 = 234567891", "r1c1 sees every digit, so nothing fits there"),
    ("r2c4 r3c7 r1c1 r1c2 r1c3 = 11234", "row 1 has no place for 1"),
];

fn verdict(scene: &str) -> String {
    let puzzle = Setup::new(scene).puzzle;
    puzzle.grade().unwrap_err().of(&puzzle)
}

#[test]
fn each_kind_of_contradiction_is_named() {
    for &(scene, cause) in CASES {
        assert_eq!(verdict(scene), format!("no solution: {cause}"), "{scene}");
    }
}

#[test]
fn killer_totals_must_add_up_to_the_whole_grid() {
    let row = |row: usize| {
        format!(
            "killer 20 r{row}c1 r{row}c2 r{row}c3 r{row}c4; killer 26 r{row}c5 r{row}c6 r{row}c7 r{row}c8 r{row}c9"
        )
    };
    let scene = (1..=9).map(row).collect::<Vec<_>>().join(";");
    let cause = "the cage totals add up to 414, but the grid’s digits add up to 405";
    assert_eq!(verdict(&scene), format!("no solution: {cause}"));
}
