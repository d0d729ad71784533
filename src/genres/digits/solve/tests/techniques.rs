//! Each technique on a position where it must fire, and on a near miss where it must not.

use super::*;
use crate::genres::digits::rules::battleship::techniques::*;
use crate::genres::digits::rules::mystery_calcudoku::{CAGE_PAIR, LINE_SHARE};

/// The technique, a scene, what it must show there, and an edit to the scene that takes that away.
type Case = (Technique, &'static str, &'static str, [&'static str; 2]);

#[rustfmt::skip]
const CASES: &[Case] = &[
    (LAST_SQUARE, "r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7 r1c8 = 12345678", "r1c9 = 9", ["78", "7"]),
    (HIDDEN_SINGLE, "row1 r1c4 @ 5", "r1c4 = 5", ["r1c4", "r1c4 r1c8"]),
    (NAKED_SINGLE, "r5c5 : 7", "r5c5 = 7", ["7", "78"]),
    (FREE_SQUARE, "latin 4; cage 3= r1c1", "r1c1 = 3", ["3= r1c1", "3+ r1c1 r1c2"]),
    (PARITY_MARK, "odd r1c1", "r1c1 - 2468", ["odd", "even"]),
    (CAGE_COMBINATION, "killer 7 r1c1 r1c2 r1c3", "r1c1 - 356789", ["7", "8"]),
    (CAGE_COMBINATION, "killer 10 r1c1 r1c2 r1c3 r1c4; r1c4 = 4", "r1c1 - 56789", ["r1c4 = 4", ""]),
    (CAGE_COMBINATION, "latin 4; cage 2/ r1c1 r1c2", "r1c1 - 3", ["2/", "2-"]),
    (ARROW_SUM, "arrow r1c1 r1c2 r1c3", "r1c1 - 2", ["r1c2 r1c3", "r2c2 r3c3 r4c4"]),
    (ARROW_SUM, "arrow r3c2 r3c3 r2c3", "r3c2 - 2", ["r2c3", "r4c4"]),
    (THERMOMETER, "thermo r1c1 r1c2 r1c3", "r1c1 - 89", [" r1c3", ""]),
    (INEQUALITY, "less r1c1 r1c2; r1c2 : 234", "r1c1 - 456789", ["234", "235"]),
    (DOT_NEIGHBOUR, "white r1c1 r1c2; r1c1 = 2", "r1c2 - 1456789", ["white", "black"]),
    (DOT_NEIGHBOUR, "dots; r1c1 = 4", "r1c2 - 2358", ["dots", "black r1c1 r1c2"]),
    (PAIR_NEIGHBOUR, "x r1c1 r1c2; r1c1 = 3", "r1c2 - 1245689", ["= 3", ": 34"]),
    (PAIR_NEIGHBOUR, "xv; r1c1 = 4", "r1c2 - 16", ["xv", "x r1c1 r1c2"]),
    (PAIR_MATCH, "x r1c1 r1c2; r1c1 : 34", "r1c2 - 1234589", ["34", "234"]),
    (PLAIN_BORDER, "xv; r1c1 : 16", "r1c2 - 4", ["16", "17"]),
    (HEMMED_IN, "xv; row1 r1c1 r1c2 @ 4", "r1c1 - 16", ["r1c2", "r1c3"]),
    (RUN_COMBINATION, "kakuro 5; run 10 r2c2 r2c3 r2c4 r2c5", "r2c2 - 56789", ["10", "12"]),
    (RUN_COMBINATION, "kakuro 5; run 10 r2c2 r2c3 r2c4 r2c5; r2c2 r2c3 : 12", "r2c4 - 12", [": 12", ": 123"]),
    (RUN_CHOICES, "kakuro 5; run 12 r2c2 r2c3 r2c4 r2c5", "r2c2 - 789", ["12", "13"]),
    (RUN_CHOICES, "kakuro 5; run 13 r2c2 r2c3 r2c4 r2c5", "r2c2 - 9", ["13", "14"]),
    (LONG_RUN, "kakuro 5; run 14 r2c2 r2c3 r2c4 r2c5", "r2c2 - 9", ["14", "15"]),
    (AREA_SUM, "kakuro 4; r4c2 r4c3 = 12; r2c4 = 9; run 19 r2c2 r2c3 r2c4; run 17 r3c2 r3c3 r3c4; run 11 r2c2 r3c2 r4c2; run 12 r2c3 r3c3 r4c3", "r3c4 - 1234568", ["17", "18"]),
    (FOUR_CORNERS, "kakuro 3; run 5 r2c2 r2c3; run 6 r3c2 r3c3; run 4 r2c2 r3c2; r2c2 r2c3 r3c2 : 1234; r3c3 : 2345", "r3c3 - 24", ["run 4", "run 5"]),
    (VIEW_LIMIT, "skyscrapers 5; view 3 r1c1 r1c2", "r1c1 - 45", ["3", "2"]),
    (FEW_ORDERS, "skyscrapers 5; view 2 r1c1 r1c2; r1c4 r1c5 = 51", "r1c1 - 23", ["view 2", "view 3"]),
    (LINE_ORDERS, "skyscrapers 4; view 2 r1c1 r1c2", "r1c2 - 3", ["skyscrapers 4", "skyscrapers 5"]),
    (MANY_ORDERS, "skyscrapers 5; view 2 r1c1 r1c2", "r1c2 - 4", ["view 2", "view 3"]),
    (SANDWICH_LENGTH, "sandwich 22 r1c1 r1c2", "r1c5 - 19", ["22", "21"]),
    (SANDWICH_FILLING, "sandwich 5 r1c1 r1c2; r1c1 r1c4 = 19", "r1c9 - 23", ["5", "7"]),
    (DIAGONAL_RANGE, "slant 12 r1c6 r2c5 r3c4 r4c3 r5c2 r6c1", "r1c6 - 456789", ["12", "13"]),
    (DIAGONAL_SUM, "slant 4 r1c2 r2c1", "r1c2 - 2", ["4", "5"]),
    (RENBAN_RANGE, "renban r1c1 r1c2 r1c3; r1c1 = 2", "r1c3 - 56789", ["= 2", "= 3"]),
    (TOUCHING_SET, "suguru 5; r1c1 r2c1 : 12", "r1c2 - 12", ["r2c1", "r3c1"]),
    (FLEET_COUNT, "fleet 133322222 222222224 1234; ship r1c1", "r1c5 water", ["133", "223"]),
    (FLEET_COUNT, "fleet 222222224 222222224 1234; water r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7", "r1c9 ship", [" r1c7", ""]),
    (CLEAR_WATER, "fleet 222222224 222222224 1234; ship r5c5", "r4c4 water", ["r5c5", "r5c4"]),
    (ONLY_BERTH, "fleet 422222222 222222233 1234; row1 r1c3 @ 1", "r1c4 - 13456789", ["r1c3", "r1c3 r1c5"]),
    (POINTING, "box1 r1c1 r1c2 @ 5", "r1c9 - 5", ["r1c2", "r2c2"]),
    (CLAIMING, "row1 r1c1 r1c2 @ 5", "r3c3 - 5", ["r1c2", "r1c4"]),
    (NAKED_PAIR, "r1c1 r1c5 : 12", "r1c9 - 12", ["12", "123"]),
    (HIDDEN_PAIR, "row1 r1c1 r1c5 @ 12", "r1c1 - 3456789", ["r1c5", "r1c5 r1c9"]),
    (INK_CENSUS, "even r1c1 r1c2 r1c4; r1c7 = 2", "r1c9 - 468", ["= 2", ": 24"]),
    (CANDIDATE_CENSUS, "even r1c1; r1c1 r1c2 r1c4 : 468; r1c7 : 24", "r1c9 - 2468", ["24", "245"]),
    (DOT_PAIR, "white r1c1 r1c2; r1c1 : 34", "r1c2 - 16789", ["34", "345"]),
    (BARE_BORDER, "dots; r1c1 : 35", "r1c2 - 46", ["35", "37"]),
    (RANKING, "less r1c1 r1c2; less r1c3 r1c2", "r1c2 - 2", ["r1c3 r1c2", "r1c2 r1c3"]),
    (RANKING, "less r1c2 r1c1; less r1c2 r1c3", "r1c2 - 8", ["r1c2 r1c3", "r1c3 r1c2"]),
    (OPEN_WATER, "fleet 222222224 222222224 1234; ship r5c5", "r4c4 water", ["; ship r5c5", ""]),
    (SHIP_OVERLAP, "fleet 422222222 222222233 1234; water r1c6 r1c7 r1c8 r1c9", "r1c2 ship", ["r1c6 ", ""]),
    (SHIP_SQUARE, "fleet 422222222 222222233 1234; ship r1c1 r1c2 r1c3 r1c4", "r1c1 - 23456789", [" r1c4", ""]),
    (LARGE_CAGE, "killer 10 r1c1 r1c2 r1c3 r1c4", "r1c1 - 56789", ["10", "11"]),
    (LONG_ARROW, "arrow r1c1 r1c2 r1c3 r1c4", "r1c1 - 12345", ["r1c4", "r2c4"]),
    (FORCED_DIGIT, "killer 8 r1c1 r1c2 r1c3", "r1c9 - 1", ["8", "9"]),
    (FORCED_DIGIT, "latin 6; cage 10* r1c1 r1c2", "r1c6 - 25", ["10", "12"]),
    (HOUSE_TOTAL, "killer 20 r1c1 r1c2 r1c3 r1c4; killer 18 r1c5 r1c6 r1c7 r1c8", "r1c9 - 12345689", ["r1c8", "r2c7"]),
    (HOUSE_TOTAL, "killer 20 r1c1 r1c2 r1c3 r1c4; killer 28 r1c5 r1c6 r1c7 r1c8 r1c9 r2c9", "r2c9 - 12456789", ["r2c9", "r2c9 r2c8 r2c7"]),
    (BLOCK_TOTAL, "killer 38 r1c1 r1c2 r1c3 r1c4 r1c5 r1c6", "r1c9 - 356789", ["38", "30"]),
    (TOTAL_DIFFERENCE, "killer 20 r1c1 r1c2 r1c3 r1c4; killer 18 r1c5 r1c6 r1c7 r1c8 r2c8", "r1c9 - 1234567", ["18", "19"]),
    (LINE_SUM, "latin 6; cage 7+ r1c1 r1c2; cage 9+ r1c3 r1c4 r1c5", "r1c6 - 12346", ["r1c4 r1c5", "r2c3 r3c3"]),
    (LINE_PRODUCT, "latin 6; cage 6* r1c1 r1c2; cage 30* r1c3 r1c4 r1c5", "r1c6 - 12356", ["r1c4 r1c5", "r2c3 r3c3"]),
    (LINE_SUM, "latin 6; cage 11+ r1c1 r1c2 r1c3; cage 6+ r1c4 r2c4; cage 7+ r1c5 r1c6", "r1c4 - 12456", ["7+ r1c5 r1c6", "7+ r1c5 r2c5"]),
    (SUM_BOUNDS, "latin 6; cage 18+ r1c1 r1c2 r1c3 r1c4", "r1c6 - 3456", ["18", "17"]),
    (PRODUCT_BOUNDS, "latin 6; cage 120* r1c1 r1c2 r1c3 r1c4", "r1c6 - 45", ["120", "72"]),
    (SHIP_CLASH, "fleet 432222222 222222233 1234 567; water r1c6 r1c7 r1c8 r1c9", "r2c3 r2c5 barred", ["r1c6 r1c7 r1c8 r1c9", "r1c1"]),
    (BLOCK_SUM, "latin 4; cage 10+ r1c1 r1c2 r2c1 r2c2; cage 6+ r1c3 r1c4 r2c3", "r2c4 - 123", ["6+", "7+"]),
    (LINE_SHARE, "mystery 6; cage 7+ r1c1 r1c2; cage 2- r1c3 r1c4; cage 3/ r1c5 r1c6", "r1c5 - 26", ["2-", "4-"]),
    (CAGE_PAIR, "mystery 6; cage 4+ r1c1 r1c2; cage 4+ r2c1 r2c2", "r3c1 - 13", ["4+ r2", "5+ r2"]),
    (CROSSFIRE, "knights; box1 r3c2 r2c3 @ 5", "r4c4 - 5", ["r2c3", "r1c3"]),
    (LEFTOVERS, "jigsaw; r3c3 : 12", "r4c1 - 3456789", ["r3c3", "r3c4"]),
    (NAKED_TRIPLE, "r1c1 : 12; r1c4 : 23; r1c7 : 13", "r1c9 - 123", [": 13", ": 14"]),
    (HIDDEN_TRIPLE, "row1 r1c1 r1c4 r1c7 @ 123", "r1c1 - 456789", ["r1c7", "r1c7 r1c9"]),
    (X_WING, "row1 r1c1 r1c5 @ 5; row5 r5c1 r5c5 @ 5", "r9c1 - 5", ["r5c5", "r5c6"]),
    (TURBOT_FISH, "row1 r1c1 r1c5 @ 5; row5 r5c1 r5c6 @ 5", "r2c6 - 5", ["r5c1", "r5c2"]),
    (TURBOT_FISH, "row1 r1c2 r1c7 @ 5; col1 r2c1 r7c1 @ 5", "r7c7 - 5", ["r2c1", "r4c1"]),
    (XY_WING, "r1c1 : 12; r1c5 : 13; r5c1 : 23", "r5c5 - 3", ["r1c1 : 12", "r1c1 : 124"]),
    (CLASH, "killer 6 r1c4 r1c5; r1c9 : 15", "r1c4 - 15", ["15", "156"]),
    (CLASH, "killer 5 r1c1 r1c2; killer 7 r1c4 r1c5", "r1c4 - 34", ["5", "6"]),
    (CLASH, "killer 10 r1c1 r1c2; row1 r1c1 r1c2 @ 1", "r1c1 - 2345678", ["r1c2 @", "r1c2 r1c3 @"]),
    (NAKED_QUAD, "r1c1 r1c4 : 123; r1c5 r1c7 : 234", "r1c9 - 1234", ["234", "2345"]),
    (HIDDEN_QUAD, "row1 r1c1 r1c4 r1c5 r1c7 @ 1234", "r1c1 - 56789", ["r1c7", "r1c7 r1c9"]),
    (SWORDFISH, "row1 r1c1 r1c4 @ 5; row4 r4c4 r4c7 @ 5; row7 r7c1 r7c7 @ 5", "r9c1 - 5", ["r7c7", "r7c8"]),
    (JELLYFISH, "row1 r1c1 r1c4 @ 5; row4 r4c4 r4c7 @ 5; row7 r7c7 r7c2 @ 5; row5 r5c2 r5c1 @ 5", "r9c1 - 5", ["r5c2", "r5c3"]),
    (XYZ_WING, "r1c1 : 123; r2c2 : 13; r1c5 : 23", "r1c2 - 3", ["r2c2", "r5c1"]),
    (W_WING, "r1c1 r5c5 : 12; row9 r9c1 r9c5 @ 1", "r1c5 - 2", ["r9c5", "r9c5 r9c9"]),
    (COLOURING, "row1 r1c1 r1c5 @ 5; col5 r1c5 r5c5 @ 5; row5 r5c5 r5c2 @ 5", "r2c2 - 5", ["r1c5 r5c5", "r1c5 r5c5 r9c5"]),
    (COLOURING, "row1 r1c1 r1c5 @ 5; col5 r1c5 r5c5 @ 5; row5 r5c5 r5c2 @ 5; col2 r5c2 r2c2 @ 5", "r1c1 - 5", ["r2c2", "r8c2"]),
    (X_CHAIN, "row1 r1c1 r1c4 @ 5; row4 r4c4 r4c7 @ 5; row7 r7c7 r7c2 @ 5", "r2c2 - 5", ["r7c7", "r7c8"]),
    (XY_CHAIN, "r1c1 : 12; r1c5 : 23; r5c5 : 34; r5c9 : 14", "r5c1 - 1", ["34", "35"]),
    (FINNED_X_WING, "row1 r1c1 r1c5 @ 5; row5 r5c1 r5c5 r5c6 @ 5", "r4c5 - 5", ["r5c6", "r5c7"]),
    (FINNED_SWORDFISH, "row1 r1c1 r1c4 @ 5; row4 r4c4 r4c7 @ 5; row7 r7c1 r7c7 r7c2 @ 5", "r9c1 - 5", ["r7c2", "r7c5"]),
    (ALTERNATING_CHAIN, "r1c1 : 12; row5 r5c1 r5c5 @ 2; col5 r5c5 r9c5 @ 3; r9c9 : 13", "r1c9 - 1", ["r5c5 r9c5", "r5c5 r9c5 r7c5"]),
    (ALTERNATING_CHAIN, "row1 r1c1 r1c5 @ 1; col5 r1c5 r5c5 @ 2; row5 r5c5 r5c1 @ 3", "r1c1 - 3", ["r5c1", "r5c2"]),
    (ALMOST_LOCKED_SETS, "r1c5 : 13; r1c1 : 23; r5c5 : 145; r5c7 r5c1 : 245; r5c7 : 45", "r9c1 - 2", ["r5c7 : 45", "r5c7 : 245"]),
];

/// Whether the technique, used as often as it can be and with no other, shows a claim.
fn shows(technique: Technique, scene: &str, claim: &str) -> bool {
    let mut scene = Setup::new(scene);
    assert!(!scene.shows(claim), "{technique:?}: {claim} holds before any step");
    if technique.find.is_none() {
        let step = scene.solver.step(&mut scene.position);
        return step.is_some_and(|step| step.technique == technique) && scene.shows(claim);
    }
    while scene.solver.step_with(&mut scene.position, |rung| rung.technique == technique).is_some()
    {
    }
    let has_room =
        scene.puzzle.board.squares().all(|square| !scene.position.options(square).is_empty());
    let is_sound = has_room && !scene.position.broken;
    assert!(is_sound, "{technique:?}: the scene for {claim} has no solution");
    scene.shows(claim)
}

#[test]
fn each_technique_fires_on_its_pattern() {
    let is_silent = |&&(technique, scene, claim, _): &&Case| !shows(technique, scene, claim);
    let silent: Vec<&Case> = CASES.iter().filter(is_silent).collect();
    assert!(silent.is_empty(), "{silent:#?}");
}

#[test]
fn each_technique_holds_back_on_a_near_miss() {
    let fires = |&&(technique, scene, claim, [from, to]): &&Case| {
        shows(technique, &scene.replacen(from, to, 1), claim)
    };
    let rash: Vec<&Case> = CASES.iter().filter(fires).collect();
    assert!(rash.is_empty(), "{rash:#?}");
}

#[test]
fn every_technique_has_a_case() {
    for technique in Technique::all() {
        assert!(CASES.iter().any(|case| case.0.name == technique.name), "{technique:?}");
    }
    // Two with one place would be one.
    assert!(CASES.iter().all(|case| Technique::named(case.0.name) == Some(case.0)));
}

#[test]
fn an_exact_line_total_says_nothing_while_two_pieces_are_unknown() {
    assert!(!shows(LINE_SUM, "latin 6; cage 18+ r1c1 r1c2 r1c3 r1c4", "r1c6 - 3456"));
    assert!(!shows(LINE_PRODUCT, "latin 6; cage 120* r1c1 r1c2 r1c3 r1c4", "r1c6 - 45"));
}

#[test]
fn a_turbot_fish_leaves_an_x_wing_to_its_own_rung() {
    assert!(!shows(TURBOT_FISH, "row1 r1c1 r1c5 @ 5; row5 r5c1 r5c5 @ 5", "r9c1 - 5"));
}

#[test]
fn a_48_times_cage_on_a_4x4_is_4_4_3_and_needs_a_bend() {
    let mut bent = Setup::new("latin 4; cage 48* r1c1 r1c2 r2c1");
    bent.solver.climb(&mut bent.position, Level::Easy);
    assert!(["r1c1 = 3", "r1c2 = 4", "r2c1 = 4"].iter().all(|claim| bent.shows(claim)));

    let mut straight = Setup::new("latin 4; cage 48* r1c1 r1c2 r1c3");
    straight.solver.climb(&mut straight.position, Level::Easy);
    assert!(straight.position.broken);
}
