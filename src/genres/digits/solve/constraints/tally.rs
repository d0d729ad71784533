//! A clue whose squares can be filled in a limited number of ways: a cage, a run, a dot and the like.

use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;

use super::fillings::{Arithmetic, FillPattern, arrange, combinations, fit, series};
use super::lanes::Lanes;
use super::lines;
use super::supports::{self, CageKey, RunSummary};
use crate::arrays::{Few, array_of};
use crate::genres::digits::grid::{Cage, ClueKind, Digits};
use crate::genres::digits::solve::state::position::{News, Position, news_of};
use crate::genres::digits::solve::state::topology::{HouseId, Topology};
use crate::limits;
use crate::puzzle::{Operator, Square};

/// The most fillings that the solver lists for one clue.
pub const MOST_FILLINGS: usize = 20_000;

/// The same, for a clue with too many to list at the start, which is tried again at each visit.
const MOST_LATE_FILLINGS: usize = 1_000;

/// From this many squares a killer cage goes by its combinations, which are far fewer than its fillings.
const SQUARES_FOR_COMBINATIONS: usize = 4;

/// The most squares with a choice whose ways count as easy to list.
pub const FEW: usize = 3;

const FIRSTS: usize = 4;

pub struct Tally {
    pub kind: ClueKind,
    pub squares: Few<{ limits::CAGE_SQUARES }, Square>,
    /// Its first squares, made up with the first, and lanes that are full for those that it has.
    firsts: [Square; FIRSTS],
    all: Lanes,
    /// Whether no digit can repeat in it, by rule or because its squares all see each other.
    pub distinct: bool,
    /// Its squares, as they show in the news.
    pub watched: News,
    pattern: FillPattern,
    listing: Listing,
    key: Option<CageKey>,
    /// Options that its ways are known to leave as they are, which spares most visits.
    pub at_rest: Cell<Lanes>,
    /// The same for its bounds.
    pub within_bounds: Cell<Lanes>,
    /// The last options asked about, and their ways. Options mostly shrink, and then so does this.
    live: RefCell<(Lanes, Vec<Lanes>)>,
}

enum Listing {
    Fillings(Rc<[Lanes]>),
    Combinations(&'static [Digits]),
    /// Each gives every digit to some of the squares.
    Layouts(Rc<[Lanes]>),
    /// Listed only once few squares are open.
    Late,
    TooMany,
}

/// Two squares or more of a tally that lie in one house.
#[derive(Clone, Copy)]
pub struct Overlap {
    pub house: HouseId,
    /// Full in the lanes of those squares.
    pub lanes: Lanes,
    pub count: usize,
}

impl Tally {
    pub fn of_cage(topology: &Topology, cage: &Cage, most_fillings: usize) -> Tally {
        Tally::new(
            topology,
            &cage.squares,
            Arithmetic::Cage(cage.operator, cage.target),
            cage.distinct,
            most_fillings,
        )
    }

    /// Different digits with a total, `Across` or `Down`.
    pub fn of_run(kind: ClueKind, squares: &[Square], total: u64) -> Tally {
        let rivals = (0..squares.len()).map(|at| (1 << at) - 1).collect();
        let arithmetic = Arithmetic::Cage(Operator::Add, total);
        let listing = Listing::Combinations(combinations(squares.len(), total));
        Tally::listed(kind, squares, FillPattern { arithmetic, size: 9, rivals }, listing)
    }

    fn listed(kind: ClueKind, squares: &[Square], pattern: FillPattern, listing: Listing) -> Tally {
        Tally {
            kind,
            squares: squares.into(),
            firsts: array_of(|at| squares.get(at).or(squares.first()).copied().unwrap_or_default()),
            all: Lanes::pack(squares.iter().map(|_| Digits::up_to(9))),
            watched: news_of(squares),
            distinct: pattern
                .rivals
                .iter()
                .enumerate()
                .all(|(at, &rivals)| rivals == (1 << at) - 1),
            key: match listing {
                Listing::Fillings(_) => CageKey::of(&pattern, false),
                Listing::Combinations(_) if !kind.is_run() => CageKey::of(&pattern, true),
                _ => None,
            },
            pattern,
            listing,
            at_rest: Cell::default(),
            within_bounds: Cell::default(),
            live: RefCell::default(),
        }
    }

    pub fn new(
        topology: &Topology,
        squares: &[Square],
        arithmetic: Arithmetic,
        all_differ: bool,
        most_fillings: usize,
    ) -> Tally {
        let rivals_of = |at: usize| {
            if all_differ {
                return (1 << at) - 1;
            }
            let rivals = (0..at).filter(|&earlier| topology.sees(squares[at], squares[earlier]));
            rivals.fold(0u16, |bits, earlier| bits | 1 << earlier)
        };
        let pattern = FillPattern {
            arithmetic,
            size: topology.size as u8,
            rivals: (0..squares.len()).map(rivals_of).collect(),
        };
        let listing = match arithmetic {
            Arithmetic::Cage(Operator::Add, sum)
                if all_differ && squares.len() >= SQUARES_FOR_COMBINATIONS =>
            {
                Listing::Combinations(combinations(squares.len(), sum))
            }
            Arithmetic::Series => Listing::Combinations(series(squares.len())),
            Arithmetic::Sum(_) => Listing::Late,
            Arithmetic::View(clues) => Listing::Fillings(lines::views(pattern.size, clues)),
            Arithmetic::Sandwich(sum) => Listing::Layouts(lines::sandwiches(pattern.size, sum)),
            _ => pattern.list(most_fillings).map_or(Listing::TooMany, Listing::Fillings),
        };
        let kind = match arithmetic {
            Arithmetic::Cage(..) => ClueKind::Cage,
            Arithmetic::Arrow => ClueKind::Arrow,
            Arithmetic::Pair(relation) => relation.kind,
            Arithmetic::Sum(_) => ClueKind::Slant,
            Arithmetic::Series => ClueKind::Series,
            Arithmetic::View(_) => ClueKind::View,
            Arithmetic::Sandwich(_) => ClueKind::Sandwich,
        };
        Tally::listed(kind, squares, pattern, listing)
    }

    pub fn arithmetic(&self) -> Arithmetic {
        self.pattern.arithmetic
    }

    /// Its operator, if it is a cage.
    pub fn operator(&self) -> Option<Operator> {
        match self.arithmetic() {
            Arithmetic::Cage(operator, _) => Some(operator),
            _ => None,
        }
    }

    /// Whether the squares at two of its places cannot hold the same digit.
    pub fn must_differ(&self, earlier: usize, later: usize) -> bool {
        self.pattern.rivals[later] >> earlier & 1 != 0
    }

    /// How many ways it has on an empty board, unless they are too many to list.
    pub fn way_count(&self) -> Option<usize> {
        match &self.listing {
            Listing::Fillings(fillings) => Some(fillings.len()),
            Listing::Combinations(combinations) => Some(combinations.len()),
            Listing::Layouts(layouts) => Some(layouts.len()),
            Listing::Late | Listing::TooMany => None,
        }
    }

    /// About how many ways a search goes through at each visit.
    pub fn weight(&self) -> usize {
        match self.way_count() {
            // Long lists of orders shrink with the first digits.
            count if self.kind.is_outside() => count.unwrap_or(300).min(2000),
            count => count.unwrap_or(100_000),
        }
    }

    #[inline]
    pub fn options(&self, position: &Position) -> Lanes {
        self.lanes(|square| position.options(square))
    }

    #[inline(always)]
    fn lanes(&self, digits: impl Fn(Square) -> Digits) -> Lanes {
        // Most are short, and a loop's end would be hard to foresee.
        if self.squares.len() > FIRSTS {
            return Lanes::pack(self.squares.iter().map(|&square| digits(square)));
        }
        Lanes::pack(self.firsts.iter().map(|&square| digits(square))) & self.all
    }

    /// How many of its squares have more than one candidate.
    #[inline]
    pub fn open(&self, position: &Position) -> usize {
        self.squares.iter().fold(0, |open, &it| open + usize::from(position.pencil(it).is_open()))
    }

    /// The ways to fill it that the options allow, unless they are too many.
    ///
    /// A way has one digit in each lane or, for a combination, those of it that fit there. Either
    /// way, every digit in a way is used by it.
    #[inline]
    pub fn ways(&self, options: Lanes) -> Option<Ref<'_, [Lanes]>> {
        if self.live.borrow().0 != options {
            self.relist(options)?;
        }
        Some(Ref::map(self.live.borrow(), |(_, ways)| &ways[..]))
    }

    fn relist(&self, options: Lanes) -> Option<()> {
        let (known, ways) = &mut *self.live.borrow_mut();
        match &self.listing {
            Listing::Layouts(layouts) => {
                let (count, all) = (self.squares.len(), Digits::up_to(self.pattern.size));
                if !options.is_within(*known) {
                    ways.clear();
                    ways.extend_from_slice(layouts);
                }
                ways.retain_mut(|way| {
                    arrange(all, *way & options, count).map(|left| *way = left).is_some()
                });
            }
            Listing::Combinations(combinations) => {
                let (count, is_run) = (self.squares.len(), self.kind.is_run());
                ways.clear();
                for &set in *combinations {
                    let way = if is_run {
                        fit(set, options, count)
                    } else {
                        arrange(set, options, count)
                    };
                    if let Some(way) = way {
                        ways.push(way);
                    }
                }
            }
            _ if options.is_within(*known) => keep_within(ways, options),
            Listing::Fillings(fillings) => {
                ways.clear();
                ways.extend_from_slice(fillings);
                keep_within(ways, options);
            }
            Listing::Late if options.open(self.squares.len()) > FEW => return None,
            Listing::Late | Listing::TooMany => {
                *ways = self.pattern.within(options, MOST_LATE_FILLINGS)?
            }
        }
        *known = options;
        Some(())
    }

    #[inline]
    fn summary(&self, options: Lanes) -> Option<RunSummary> {
        match self.arithmetic() {
            Arithmetic::Cage(_, total) if self.kind.is_run() => {
                Some(supports::of_run(self.squares.len(), total, options))
            }
            _ => None,
        }
    }

    /// The ways to fill it that a position leaves, unless they are too many to list.
    pub fn ways_in(&self, position: &Position) -> Option<Vec<Lanes>> {
        Some(self.ways(self.options(position))?.to_vec())
    }

    /// Whether the options leave it no more than so many ways.
    #[inline]
    pub fn has_at_most(&self, most: usize, options: Lanes) -> bool {
        match self.summary(options) {
            Some((_, count)) => usize::from(count) <= most,
            None => self.ways(options).is_some_and(|ways| ways.len() <= most),
        }
    }

    /// The options that some way uses.
    #[inline]
    pub fn support(&self, options: Lanes) -> Lanes {
        match self.key {
            Some(key) => key.support(options, || self.find_support(options)),
            None => self.find_support(options),
        }
    }

    fn find_support(&self, options: Lanes) -> Lanes {
        if let Some((support, _)) = self.summary(options) {
            return support;
        }
        match self.ways(options) {
            Some(ways) => ways.iter().fold(Lanes::NONE, |all, &way| all | way),
            None => Some(self.bounds(options))
                .filter(|left| left.iter().take(self.squares.len()).all(|lane| !lane.is_empty()))
                .unwrap_or(Lanes::NONE),
        }
    }

    /// The options that some way uses with a digit at one of its places.
    pub fn support_with(&self, options: Lanes, at: usize, digit: u8) -> Lanes {
        let Some(ways) = self.ways(options) else { return options };
        let others = Lanes::NONE.with(at, Digits::up_to(9) - Digits::only(digit));
        let with_it = ways.iter().filter(|way| way.get(at).has(digit));
        Lanes::merge(with_it.filter_map(|&way| match self.listing {
            Listing::Combinations(_) | Listing::Layouts(_) => {
                fit(way.union(), way.without(others), self.squares.len())
            }
            _ => Some(way),
        }))
    }

    /// Where the crusts of a sandwich's way are, and the digits between them.
    pub fn sandwich(&self, way: Lanes) -> ([Square; 2], Digits) {
        let crusts = lines::crusts(self.pattern.size);
        let mut ends = (0..self.squares.len()).filter(|&at| way.get(at).meets(crusts));
        let (first, last) = (ends.next().unwrap_or(0), ends.next().unwrap_or(0));
        let filling = (first + 1..last).fold(Digits::NONE, |all, at| all | way.get(at));
        ([self.squares[first], self.squares[last]], filling)
    }

    /// Whether some way fits these digits of each square, as far as its ways can be listed.
    pub fn can_be_filled(&self, options: impl Fn(Square) -> Digits) -> bool {
        self.support(Lanes::pack(self.squares.iter().map(|&square| options(square)))) != Lanes::NONE
    }

    /// Lanes that are full for the squares that pass a test.
    #[inline]
    pub fn lanes_where(&self, test: impl Fn(Square) -> bool) -> Lanes {
        self.lanes(|square| Digits(Digits::up_to(9).0 * u16::from(test(square))))
    }

    /// The squares whose lanes have any of these digits.
    pub fn squares_with(&self, lanes: Lanes, digits: Digits) -> impl Iterator<Item = Square> + '_ {
        self.squares
            .iter()
            .zip(lanes.iter())
            .filter(move |(_, lane)| lane.meets(digits))
            .map(|(&square, _)| square)
    }

    pub fn overlaps<'a>(&'a self, topology: &'a Topology) -> impl Iterator<Item = Overlap> + 'a {
        let (mut at, mut homes) = (0, topology.homes(self.squares[0]));
        std::iter::from_fn(move || {
            loop {
                let Some(house) = homes.next() else {
                    // The last square is the first of no part.
                    at += 1;
                    self.squares.get(at + 1)?;
                    homes = topology.homes(self.squares[at]);
                    continue;
                };
                let lanes = self.lanes_where(|square| topology.lies_in(square, house));
                if lanes.first() == at
                    && lanes.without(Lanes::NONE.with(at, Digits::up_to(9))) != Lanes::NONE
                {
                    return Some(Overlap { house, lanes, count: lanes.open(self.squares.len()) });
                }
            }
        })
    }
}

/// Filters without a branch, as whether a filling fits is not to be predicted.
#[inline]
fn keep_within(ways: &mut Vec<Lanes>, options: Lanes) {
    let mut kept = 0;
    for at in 0..ways.len() {
        let way = ways[at];
        ways[kept] = way;
        kept += usize::from(way.is_within(options));
    }
    ways.truncate(kept);
}

impl Overlap {
    /// The digits that a way is sure to put in this part.
    #[inline]
    pub fn sure(&self, way: Lanes) -> Digits {
        let possible = (way & self.lanes).union();
        if possible.len() == self.count {
            possible
        } else {
            possible - way.without(self.lanes).union()
        }
    }
}
