//! A band is panels side by side, across a page. What one costs is worked out once for its cards.

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::{Costs, Magazine, Place, ROWS};

/// The most cards in a band.
pub const MOST: usize = 4;

/// Each is a band's columns from the left: the width of one, and whether it has two panels.
const PATTERNS: [&[(usize, bool)]; 16] = [
    &[(12, false)],
    &[(6, false), (6, false)],
    &[(7, false), (5, false)],
    &[(5, false), (7, false)],
    &[(8, false), (4, false)],
    &[(4, false), (8, false)],
    &[(4, false); 3],
    &[(6, false), (3, false), (3, false)],
    &[(3, false), (3, false), (6, false)],
    &[(8, false), (4, true)],
    &[(4, true), (8, false)],
    &[(7, false), (5, true)],
    &[(5, true), (7, false)],
    &[(6, false), (6, true)],
    &[(6, true), (6, false)],
    &[(3, false); 4],
];

pub fn has_width(width: usize) -> bool {
    PATTERNS.iter().any(|pattern| pattern.iter().any(|column| column.0 == width))
}

pub type Key = ArrayVec<u32, MOST>;

/// For each height, the least that some cards cost in a band, and in which pattern.
#[derive(Clone)]
pub struct Band {
    pub costs: Costs,
    pub patterns: [u8; ROWS + 1],
}

pub struct Bands<'a> {
    magazine: &'a Magazine,
    known: FxHashMap<Key, Option<Box<Band>>>,
}

impl<'a> Bands<'a> {
    pub fn new(magazine: &'a Magazine) -> Bands<'a> {
        Bands { magazine, known: FxHashMap::default() }
    }

    /// `None` if no band holds them.
    pub(super) fn of(&mut self, cards: Key) -> Option<&Band> {
        let magazine = self.magazine;
        self.known.entry(cards).or_insert_with_key(|cards| magazine.band(cards)).as_deref()
    }

    /// The places of some cards in their best band of a height.
    pub(super) fn places(&mut self, cards: Key, top: usize, height: usize) -> Vec<Place> {
        let pattern = self.of(cards.clone()).map_or(0, |band| band.patterns[height]);
        let (mut places, mut left) = (Vec::new(), 0);
        for (width, own) in columns(PATTERNS[usize::from(pattern)], &cards) {
            let upper = self.magazine.column(own, width, height).1;
            let parts = [(top, upper), (top + upper, height - upper)].into_iter().take(own.len());
            places.extend(parts.map(|(top, height)| {
                let [left, top, width, height] = [left, top, width, height].map(|it| it as u8);
                Place { left, top, width, height }
            }));
            left += width;
        }
        places
    }
}

/// The width and the cards of each of a pattern's columns.
fn columns<'a>(
    pattern: &'a [(usize, bool)],
    mut cards: &'a [u32],
) -> impl Iterator<Item = (usize, &'a [u32])> {
    pattern.iter().map_while(move |&(width, has_two)| {
        Some((width, cards.split_off(..1 + usize::from(has_two))?))
    })
}

impl Magazine {
    fn band(&self, cards: &[u32]) -> Option<Box<Band>> {
        let mut band = Band { costs: [f32::INFINITY; ROWS + 1], patterns: [0; ROWS + 1] };
        for (number, pattern) in PATTERNS.into_iter().enumerate() {
            if pattern.iter().map(|column| 1 + usize::from(column.1)).sum::<usize>() != cards.len()
            {
                continue;
            }
            // What has no room at some height has none at a lower one.
            for height in (1..=ROWS).rev() {
                let cost: f32 = columns(pattern, cards)
                    .map(|(width, own)| self.column(own, width, height).0)
                    .sum();
                if cost.is_infinite() {
                    break;
                } else if cost < band.costs[height] {
                    (band.costs[height], band.patterns[height]) = (cost, number as u8);
                }
            }
        }
        band.costs[ROWS].is_finite().then(|| band.into())
    }

    /// What one card or two cost in a column, and the height of the first.
    fn column(&self, cards: &[u32], width: usize, height: usize) -> (f32, usize) {
        let costs = |at: usize| &self.sorts[cards[at] as usize].costs[width];
        if cards.len() == 1 {
            return (costs(0)[height], height);
        }
        let splits = (0..height).map(|upper| (costs(0)[upper] + costs(1)[height - upper], upper));
        splits.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or((f32::INFINITY, 0))
    }
}
