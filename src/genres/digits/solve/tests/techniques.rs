//! Each technique on a position where it must fire, and on a near miss where it must not.

use super::scene::Scene;
use crate::genres::digits::solve::Technique::{self, *};

/// The technique, a scene, what it must show there, and an edit to the scene that takes that away.
type Case = (Technique, &'static str, &'static str, [&'static str; 2]);

#[rustfmt::skip]
const CASES: &[Case] = &[
    (LastSquare, "r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7 r1c8 = 12345678", "r1c9 = 9", ["78", "7"]),
    (HiddenSingle, "row1 r1c4 @ 5", "r1c4 = 5", ["r1c4", "r1c4 r1c8"]),
    (NakedSingle, "r5c5 : 7", "r5c5 = 7", ["7", "78"]),
    (FreeSquare, "latin 4; cage 3= r1c1", "r1c1 = 3", ["3= r1c1", "3+ r1c1 r1c2"]),
    (ParityMark, "odd r1c1", "r1c1 - 2468", ["odd", "even"]),
    (CageCombination, "killer 7 r1c1 r1c2 r1c3", "r1c1 - 356789", ["7", "8"]),
    (CageCombination, "killer 10 r1c1 r1c2 r1c3 r1c4; r1c4 = 4", "r1c1 - 56789", ["r1c4 = 4", ""]),
    (CageCombination, "latin 4; cage 2/ r1c1 r1c2", "r1c1 - 3", ["2/", "2-"]),
    (ArrowSum, "arrow r1c1 r1c2 r1c3", "r1c1 - 2", ["r1c2 r1c3", "r2c2 r3c3 r4c4"]),
    (ArrowSum, "arrow r3c2 r3c3 r2c3", "r3c2 - 2", ["r2c3", "r4c4"]),
    (Thermometer, "thermo r1c1 r1c2 r1c3", "r1c1 - 89", [" r1c3", ""]),
    (Inequality, "less r1c1 r1c2; r1c2 : 234", "r1c1 - 456789", ["234", "235"]),
    (DotNeighbour, "white r1c1 r1c2; r1c1 = 2", "r1c2 - 1456789", ["white", "black"]),
    (DotNeighbour, "dots; r1c1 = 4", "r1c2 - 2358", ["dots", "black r1c1 r1c2"]),
    (PairNeighbour, "x r1c1 r1c2; r1c1 = 3", "r1c2 - 1245689", ["= 3", ": 34"]),
    (PairNeighbour, "xv; r1c1 = 4", "r1c2 - 16", ["xv", "x r1c1 r1c2"]),
    (PairMatch, "x r1c1 r1c2; r1c1 : 34", "r1c2 - 1234589", ["34", "234"]),
    (PlainBorder, "xv; r1c1 : 16", "r1c2 - 4", ["16", "17"]),
    (HemmedIn, "xv; row1 r1c1 r1c2 @ 4", "r1c1 - 16", ["r1c2", "r1c3"]),
    (RunCombination, "kakuro 5; run 10 r2c2 r2c3 r2c4 r2c5", "r2c2 - 56789", ["10", "12"]),
    (RunCombination, "kakuro 5; run 10 r2c2 r2c3 r2c4 r2c5; r2c2 r2c3 : 12", "r2c4 - 12", [": 12", ": 123"]),
    (RunChoices, "kakuro 5; run 12 r2c2 r2c3 r2c4 r2c5", "r2c2 - 789", ["12", "13"]),
    (RunChoices, "kakuro 5; run 13 r2c2 r2c3 r2c4 r2c5", "r2c2 - 9", ["13", "14"]),
    (LongRun, "kakuro 5; run 14 r2c2 r2c3 r2c4 r2c5", "r2c2 - 9", ["14", "15"]),
    (AreaSum, "kakuro 4; r4c2 r4c3 = 12; r2c4 = 9; run 19 r2c2 r2c3 r2c4; run 17 r3c2 r3c3 r3c4; run 11 r2c2 r3c2 r4c2; run 12 r2c3 r3c3 r4c3", "r3c4 - 1234568", ["17", "18"]),
    (FourCorners, "kakuro 3; run 5 r2c2 r2c3; run 6 r3c2 r3c3; run 4 r2c2 r3c2; r2c2 r2c3 r3c2 : 1234; r3c3 : 2345", "r3c3 - 24", ["run 4", "run 5"]),
    (ViewLimit, "skyscrapers 5; view 3 r1c1 r1c2", "r1c1 - 45", ["3", "2"]),
    (FewOrders, "skyscrapers 5; view 2 r1c1 r1c2; r1c4 r1c5 = 51", "r1c1 - 23", ["view 2", "view 3"]),
    (LineOrders, "skyscrapers 4; view 2 r1c1 r1c2", "r1c2 - 3", ["skyscrapers 4", "skyscrapers 5"]),
    (ManyOrders, "skyscrapers 5; view 2 r1c1 r1c2", "r1c2 - 4", ["view 2", "view 3"]),
    (SandwichLength, "sandwich 22 r1c1 r1c2", "r1c5 - 19", ["22", "21"]),
    (SandwichFilling, "sandwich 5 r1c1 r1c2; r1c1 r1c4 = 19", "r1c9 - 23", ["5", "7"]),
    (DiagonalRange, "slant 12 r1c6 r2c5 r3c4 r4c3 r5c2 r6c1", "r1c6 - 456789", ["12", "13"]),
    (DiagonalSum, "slant 4 r1c2 r2c1", "r1c2 - 2", ["4", "5"]),
    (RenbanRange, "renban r1c1 r1c2 r1c3; r1c1 = 2", "r1c3 - 56789", ["= 2", "= 3"]),
    (TouchingSet, "suguru 5; r1c1 r2c1 : 12", "r1c2 - 12", ["r2c1", "r3c1"]),
    (FleetCount, "fleet 133322222 222222224 1234; ship r1c1", "r1c5 water", ["133", "223"]),
    (FleetCount, "fleet 222222224 222222224 1234; water r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7", "r1c9 ship", [" r1c7", ""]),
    (ClearWater, "fleet 222222224 222222224 1234; ship r5c5", "r4c4 water", ["r5c5", "r5c4"]),
    (OnlyBerth, "fleet 422222222 222222233 1234; row1 r1c3 @ 1", "r1c4 - 13456789", ["r1c3", "r1c3 r1c5"]),
    (Pointing, "box1 r1c1 r1c2 @ 5", "r1c9 - 5", ["r1c2", "r2c2"]),
    (Claiming, "row1 r1c1 r1c2 @ 5", "r3c3 - 5", ["r1c2", "r1c4"]),
    (NakedPair, "r1c1 r1c5 : 12", "r1c9 - 12", ["12", "123"]),
    (HiddenPair, "row1 r1c1 r1c5 @ 12", "r1c1 - 3456789", ["r1c5", "r1c5 r1c9"]),
    (InkCensus, "even r1c1 r1c2 r1c4; r1c7 = 2", "r1c9 - 468", ["= 2", ": 24"]),
    (CandidateCensus, "even r1c1; r1c1 r1c2 r1c4 : 468; r1c7 : 24", "r1c9 - 2468", ["24", "245"]),
    (DotPair, "white r1c1 r1c2; r1c1 : 34", "r1c2 - 16789", ["34", "345"]),
    (BareBorder, "dots; r1c1 : 35", "r1c2 - 46", ["35", "37"]),
    (Ranking, "less r1c1 r1c2; less r1c3 r1c2", "r1c2 - 2", ["r1c3 r1c2", "r1c2 r1c3"]),
    (Ranking, "less r1c2 r1c1; less r1c2 r1c3", "r1c2 - 8", ["r1c2 r1c3", "r1c3 r1c2"]),
    (OpenWater, "fleet 222222224 222222224 1234; ship r5c5", "r4c4 water", ["; ship r5c5", ""]),
    (ShipOverlap, "fleet 422222222 222222233 1234; water r1c6 r1c7 r1c8 r1c9", "r1c2 ship", ["r1c6 ", ""]),
    (ShipSquare, "fleet 422222222 222222233 1234; ship r1c1 r1c2 r1c3 r1c4", "r1c1 - 23456789", [" r1c4", ""]),
    (LargeCage, "killer 10 r1c1 r1c2 r1c3 r1c4", "r1c1 - 56789", ["10", "11"]),
    (LongArrow, "arrow r1c1 r1c2 r1c3 r1c4", "r1c1 - 12345", ["r1c4", "r2c4"]),
    (ForcedDigit, "killer 8 r1c1 r1c2 r1c3", "r1c9 - 1", ["8", "9"]),
    (ForcedDigit, "latin 6; cage 10* r1c1 r1c2", "r1c6 - 25", ["10", "12"]),
    (HouseTotal, "killer 20 r1c1 r1c2 r1c3 r1c4; killer 18 r1c5 r1c6 r1c7 r1c8", "r1c9 - 12345689", ["r1c8", "r2c7"]),
    (HouseTotal, "killer 20 r1c1 r1c2 r1c3 r1c4; killer 28 r1c5 r1c6 r1c7 r1c8 r1c9 r2c9", "r2c9 - 12456789", ["r2c9", "r2c9 r2c8 r2c7"]),
    (BlockTotal, "killer 38 r1c1 r1c2 r1c3 r1c4 r1c5 r1c6", "r1c9 - 356789", ["38", "30"]),
    (TotalDifference, "killer 20 r1c1 r1c2 r1c3 r1c4; killer 18 r1c5 r1c6 r1c7 r1c8 r2c8", "r1c9 - 1234567", ["18", "19"]),
    (LineSum, "latin 6; cage 7+ r1c1 r1c2; cage 9+ r1c3 r1c4 r1c5", "r1c6 - 12346", ["r1c4 r1c5", "r2c3 r3c3"]),
    (LineProduct, "latin 6; cage 6* r1c1 r1c2; cage 30* r1c3 r1c4 r1c5", "r1c6 - 12356", ["r1c4 r1c5", "r2c3 r3c3"]),
    (LineSum, "latin 6; cage 11+ r1c1 r1c2 r1c3; cage 6+ r1c4 r2c4; cage 7+ r1c5 r1c6", "r1c4 - 12456", ["7+ r1c5 r1c6", "7+ r1c5 r2c5"]),
    (SumBounds, "latin 6; cage 18+ r1c1 r1c2 r1c3 r1c4", "r1c6 - 3456", ["18", "17"]),
    (ProductBounds, "latin 6; cage 120* r1c1 r1c2 r1c3 r1c4", "r1c6 - 45", ["120", "72"]),
    (ShipClash, "fleet 432222222 222222233 1234 567; water r1c6 r1c7 r1c8 r1c9", "r2c3 r2c5 barred", ["r1c6 r1c7 r1c8 r1c9", "r1c1"]),
    (BlockSum, "latin 4; cage 10+ r1c1 r1c2 r2c1 r2c2; cage 6+ r1c3 r1c4 r2c3", "r2c4 - 123", ["6+", "7+"]),
    (Crossfire, "knights; box1 r3c2 r2c3 @ 5", "r4c4 - 5", ["r2c3", "r1c3"]),
    (Leftovers, "jigsaw; r3c3 : 12", "r4c1 - 3456789", ["r3c3", "r3c4"]),
    (NakedTriple, "r1c1 : 12; r1c4 : 23; r1c7 : 13", "r1c9 - 123", [": 13", ": 14"]),
    (HiddenTriple, "row1 r1c1 r1c4 r1c7 @ 123", "r1c1 - 456789", ["r1c7", "r1c7 r1c9"]),
    (XWing, "row1 r1c1 r1c5 @ 5; row5 r5c1 r5c5 @ 5", "r9c1 - 5", ["r5c5", "r5c6"]),
    (TurbotFish, "row1 r1c1 r1c5 @ 5; row5 r5c1 r5c6 @ 5", "r2c6 - 5", ["r5c1", "r5c2"]),
    (TurbotFish, "row1 r1c2 r1c7 @ 5; col1 r2c1 r7c1 @ 5", "r7c7 - 5", ["r2c1", "r4c1"]),
    (XyWing, "r1c1 : 12; r1c5 : 13; r5c1 : 23", "r5c5 - 3", ["r1c1 : 12", "r1c1 : 124"]),
    (Clash, "killer 6 r1c4 r1c5; r1c9 : 15", "r1c4 - 15", ["15", "156"]),
    (Clash, "killer 5 r1c1 r1c2; killer 7 r1c4 r1c5", "r1c4 - 34", ["5", "6"]),
    (Clash, "killer 10 r1c1 r1c2; row1 r1c1 r1c2 @ 1", "r1c1 - 2345678", ["r1c2 @", "r1c2 r1c3 @"]),
    (NakedQuad, "r1c1 r1c4 : 123; r1c5 r1c7 : 234", "r1c9 - 1234", ["234", "2345"]),
    (HiddenQuad, "row1 r1c1 r1c4 r1c5 r1c7 @ 1234", "r1c1 - 56789", ["r1c7", "r1c7 r1c9"]),
    (Swordfish, "row1 r1c1 r1c4 @ 5; row4 r4c4 r4c7 @ 5; row7 r7c1 r7c7 @ 5", "r9c1 - 5", ["r7c7", "r7c8"]),
    (Jellyfish, "row1 r1c1 r1c4 @ 5; row4 r4c4 r4c7 @ 5; row7 r7c7 r7c2 @ 5; row5 r5c2 r5c1 @ 5", "r9c1 - 5", ["r5c2", "r5c3"]),
    (XyzWing, "r1c1 : 123; r2c2 : 13; r1c5 : 23", "r1c2 - 3", ["r2c2", "r5c1"]),
    (WWing, "r1c1 r5c5 : 12; row9 r9c1 r9c5 @ 1", "r1c5 - 2", ["r9c5", "r9c5 r9c9"]),
    (Colouring, "row1 r1c1 r1c5 @ 5; col5 r1c5 r5c5 @ 5; row5 r5c5 r5c2 @ 5", "r2c2 - 5", ["r1c5 r5c5", "r1c5 r5c5 r9c5"]),
    (Colouring, "row1 r1c1 r1c5 @ 5; col5 r1c5 r5c5 @ 5; row5 r5c5 r5c2 @ 5; col2 r5c2 r2c2 @ 5", "r1c1 - 5", ["r2c2", "r8c2"]),
    (XChain, "row1 r1c1 r1c4 @ 5; row4 r4c4 r4c7 @ 5; row7 r7c7 r7c2 @ 5", "r2c2 - 5", ["r7c7", "r7c8"]),
    (XyChain, "r1c1 : 12; r1c5 : 23; r5c5 : 34; r5c9 : 14", "r5c1 - 1", ["34", "35"]),
];

/// Whether the technique, used as often as it can be and with no other, shows a claim.
fn shows(technique: Technique, scene: &str, claim: &str) -> bool {
    let mut scene = Scene::new(scene);
    assert!(!scene.shows(claim), "{technique:?}: {claim} holds before any step");
    if matches!(technique, LastSquare | NakedSingle) {
        let step = scene.solver.step(&mut scene.position);
        return step.is_some_and(|step| step.technique == technique) && scene.shows(claim);
    }
    while scene.solver.step_with(&mut scene.position, |rung| rung.technique == technique).is_some()
    {
    }
    let has_room =
        scene.puzzle.board.squares().all(|square| !scene.position.options(square).is_empty());
    assert!(
        has_room && !scene.position.broken,
        "{technique:?}: the scene for {claim} has no solution"
    );
    scene.shows(claim)
}

#[test]
fn each_technique_fires_on_its_pattern() {
    let silent: Vec<&Case> = CASES
        .iter()
        .filter(|&&(technique, scene, claim, _)| !shows(technique, scene, claim))
        .collect();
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
    for technique in Technique::ALL {
        assert!(CASES.iter().any(|case| case.0 == *technique), "{technique:?}");
    }
}

#[test]
fn an_exact_line_total_says_nothing_while_two_pieces_are_unknown() {
    assert!(!shows(LineSum, "latin 6; cage 18+ r1c1 r1c2 r1c3 r1c4", "r1c6 - 3456"));
    assert!(!shows(LineProduct, "latin 6; cage 120* r1c1 r1c2 r1c3 r1c4", "r1c6 - 45"));
}

#[test]
fn a_turbot_fish_leaves_an_x_wing_to_its_own_rung() {
    assert!(!shows(TurbotFish, "row1 r1c1 r1c5 @ 5; row5 r5c1 r5c5 @ 5", "r9c1 - 5"));
}

#[test]
fn a_48_times_cage_on_a_4x4_is_4_4_3_and_needs_a_bend() {
    let mut bent = Scene::new("latin 4; cage 48* r1c1 r1c2 r2c1");
    bent.solver.climb(&mut bent.position, crate::puzzle::Level::Easy);
    assert!(["r1c1 = 3", "r1c2 = 4", "r2c1 = 4"].iter().all(|claim| bent.shows(claim)));

    let mut straight = Scene::new("latin 4; cage 48* r1c1 r1c2 r1c3");
    straight.solver.climb(&mut straight.position, crate::puzzle::Level::Easy);
    assert!(straight.position.broken);
}
