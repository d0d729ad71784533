//! Which techniques a puzzle's ladder has, and at which level.

use super::Technique::{self, *};
use super::rungs::{Finder, finder};
use crate::puzzle::Level::{self, Easy, Expert, Hard, Medium};
use crate::puzzle::{Board, Clues, Layout};

#[derive(Clone, Copy)]
pub struct Rung {
    pub technique: Technique,
    pub level: Level,
    pub find: Finder,
}

/// The techniques that each level adds, from easy to expert, in the order that they are tried.
type Ranking = [&'static [Technique]; 4];

const CLASSIC: Ranking = [
    &[HiddenSingle],
    &[Pointing, Claiming, NakedPair, HiddenPair],
    &[NakedTriple, HiddenTriple, XWing, TurbotFish, XyWing],
    &[XyzWing, WWing, Swordfish, NakedQuad, HiddenQuad, Colouring, XChain, XyChain, Jellyfish],
];

const CALCUDOKU: Ranking = [
    &[FreeSquare, CageCombination],
    &[HiddenSingle, LargeCage],
    &[LineSum, LineProduct],
    &[ForcedDigit, Clash, BlockSum],
];
const KILLER: Ranking = [
    &[FreeSquare, CageCombination],
    &[HouseTotal, ForcedDigit],
    &[LargeCage, BlockTotal],
    &[Clash, TotalDifference],
];
const PARITY: Ranking = [&[ParityMark], &[InkCensus], &[CandidateCensus], &[]];
const THERMOS: Ranking = [&[Thermometer], &[], &[], &[]];
const ARROWS: Ranking = [&[ArrowSum], &[LongArrow], &[ForcedDigit], &[Clash]];
const SIGNS: Ranking = [&[Inequality], &[Ranking], &[], &[]];
const DOTS: Ranking = [&[DotNeighbour], &[DotPair], &[BareBorder], &[ForcedDigit, Clash]];
const FLEET: Ranking =
    [&[FleetCount, ClearWater, OnlyBerth], &[OpenWater, ShipSquare], &[ShipOverlap], &[]];
const REGIONS: Ranking = [&[], &[], &[Leftovers, Crossfire], &[]];
const EXTRA_HOUSES: Ranking = [&[], &[], &[Crossfire], &[]];
const KNIGHTS: Ranking = [&[], &[Crossfire], &[], &[]];

/// The rungs for a board with these clues, the easiest first.
pub fn rungs(board: &Board, clues: &Clues) -> Vec<Rung> {
    let signed_cages = clues.cages.iter().any(|cage| !cage.distinct);
    let parity = !clues.odd.is_empty() || !clues.even.is_empty();
    let special = [
        (signed_cages, CALCUDOKU),
        (clues.cages.iter().any(|cage| cage.distinct), KILLER),
        (parity, PARITY),
        (!clues.thermos.is_empty(), THERMOS),
        (!clues.arrows.is_empty(), ARROWS),
        (!clues.less.is_empty(), SIGNS),
        (clues.dots.is_some(), DOTS),
        (clues.fleet.is_some(), FLEET),
        (board.layout() == Layout::Regions, REGIONS),
        (matches!(board.layout(), Layout::Diagonals | Layout::Windows), EXTRA_HOUSES),
        (board.layout() == Layout::Knights, KNIGHTS),
    ];
    // These variants have levels of their own, and leave the classic patterns to experts.
    let classic_level = |level| match level {
        Medium | Hard if signed_cages || parity => Expert,
        Easy if signed_cages => Medium,
        _ => level,
    };

    let mut rungs: Vec<Rung> = Vec::with_capacity(32);
    let mut add = |technique, level| {
        if !rungs.iter().any(|rung| rung.technique == technique) {
            rungs.extend(finder(technique).map(|find| Rung { technique, level, find }));
        }
    };
    add(HiddenSingle, classic_level(Easy));
    for (_, ranking) in special.iter().filter(|(present, _)| *present) {
        Level::ALL.into_iter().for_each(|level| {
            level.pick(*ranking).iter().for_each(|&technique| add(technique, level))
        });
    }
    for level in Level::ALL {
        level.pick(CLASSIC).iter().for_each(|&technique| add(technique, classic_level(level)));
    }
    rungs.sort_by_key(|rung| rung.level);
    rungs
}
