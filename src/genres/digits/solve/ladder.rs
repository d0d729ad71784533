//! A ladder: the techniques that a solver may use, and the level of each.

use std::sync::Arc;

use super::steps::{Finder, Technique};
use super::techniques::{LAST_SQUARE, NAKED_SINGLE};
use crate::puzzle::Level;
use crate::sorting::Sortable;

#[derive(Clone, Copy)]
pub struct Rung {
    pub technique: Technique,
    pub level: Level,
    pub find: Finder,
}

/// The techniques that each level adds, from easy to expert, in the order that they are tried.
pub type Ranking = [&'static [Technique]; 4];

/// The easiest rung first. The last square of a house and the naked single stand below every ladder.
#[derive(Clone, Default)]
pub struct Ladder(Arc<[Rung]>);

impl Ladder {
    /// Within a level the rungs keep this order. A technique named twice takes its easier level.
    pub fn new(ranked: impl IntoIterator<Item = (Technique, Level)>) -> Ladder {
        let mut rungs: Vec<Rung> = Vec::with_capacity(40);
        for (technique, level) in ranked {
            match rungs.iter_mut().find(|rung| rung.technique == technique) {
                Some(rung) => rung.level = level.min(rung.level),
                None => rungs.extend(technique.find.map(|find| Rung { technique, level, find })),
            }
        }
        rungs.order_by_key(|rung| rung.level);
        Ladder(rungs.into())
    }

    #[inline]
    pub fn rungs(&self) -> &[Rung] {
        &self.0
    }

    /// Every technique with its level, the easiest first.
    pub fn techniques(&self) -> impl Iterator<Item = (Technique, Level)> + '_ {
        let below = [LAST_SQUARE, NAKED_SINGLE].map(|single| (single, Level::Easy));
        below.into_iter().chain(self.0.iter().map(|rung| (rung.technique, rung.level)))
    }
}
