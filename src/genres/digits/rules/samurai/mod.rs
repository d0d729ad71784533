//! Five grids, joined at the corners of the middle one.

use super::families::joined::JoinedRule;
use super::prelude::*;

const SOLVED: &str = "
    876125934   256149378  394786215   174683529  125943786   893572614
    461357829   987435162  582419673   625917843  739862451   341268957
    947231568172439751286  253698147938562894731  618574392654718326495
          759281346              836745291              421396857
    826735914823675381249  143869275469183492657  975142683517924765183
    214978536   496813725  367451892   352647891  589326741   817529364
    751283469   568174932  698514327   241938576  432697158   739256418";

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Samurai;

impl JoinedRule for Samurai {
    const NAME: &str = "samurai";
    const LEAST_SCORES: [u32; 3] = [1050, 3300, 8100];
    const GIVENS: [RangeInclusive<usize>; 4] = [136..=145, 124..=145, 116..=145, 110..=145];
    const GRIDS: &[(usize, usize, &str)] = &[
        (0, 0, "top left"),
        (0, 12, "top right"),
        (6, 6, "middle"),
        (12, 0, "bottom left"),
        (12, 12, "bottom right"),
    ];

    fn solved() -> Example {
        Example::new::<Self>(9, SOLVED)
    }
}
