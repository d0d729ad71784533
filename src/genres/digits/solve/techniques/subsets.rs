//! Naked and hidden subsets: `N` things that have only `N` choices among them.

use super::kit::*;

// A subset or a fish of more than half a house leaves a smaller one, which is found first.
pub const NAKED_PAIR: Technique = Technique::new(250, "naked-pair", naked::<2>);
pub const HIDDEN_PAIR: Technique =
    Technique::new(260, "hidden-pair", hidden::<2>).only_where(from::<5>);
pub const NAKED_TRIPLE: Technique =
    Technique::new(580, "naked-triple", naked::<3>).only_where(from::<6>);
pub const HIDDEN_TRIPLE: Technique =
    Technique::new(590, "hidden-triple", hidden::<3>).only_where(from::<7>);
pub const NAKED_QUAD: Technique =
    Technique::new(650, "naked-quad", naked::<4>).only_where(from::<8>);
pub const HIDDEN_QUAD: Technique =
    Technique::new(660, "hidden-quad", hidden::<4>).only_where(from::<9>);

pub(super) fn from<const DIGITS: u8>(board: &Board, _: bool) -> bool {
    board.size() >= DIGITS
}

/// A set for each square of a house, digit or line, and then empty ones.
pub(super) type Sets = [Digits; Board::MAX_SIZE];

#[inline]
pub(super) fn gathered(each: impl Iterator<Item = Digits>) -> Sets {
    let mut sets = Sets::default();
    for (at, set) in each.enumerate() {
        sets[at] = set;
    }
    sets
}

/// Calls `found` with each `N` of the sets, as a bit for each, whose union has `N` members that
/// some other set shares.
///
/// With fewer than `2N` sets in play, the others would be a smaller pattern of the opposite kind,
/// which stands earlier on every ladder.
#[inline]
pub(super) fn locked<const N: usize>(
    sets: &Sets,
    mut found: impl FnMut(Digits, Digits) -> Flow,
) -> Flow {
    let small = Digits::sieve(|i| !sets[i].is_empty() & sets[i].has_at_most::<N>());
    if small.len() < N {
        return GO_ON;
    }
    let in_play = Digits::sieve(|i| !sets[i].is_empty()).len();
    if in_play < 2 * N {
        return GO_ON;
    }
    extend::<N>(sets, small, Digits::NONE, Digits::NONE, &mut found)
}

fn extend<const N: usize>(
    sets: &Sets,
    mut left: Digits,
    chosen: Digits,
    union: Digits,
    found: &mut impl FnMut(Digits, Digits) -> Flow,
) -> Flow {
    let wanted = N - chosen.len();
    for i in left.indexes() {
        left.0 &= !(1 << i);
        let (chosen, union) = (Digits(chosen.0 | 1 << i), union | sets[i]);
        if union.len() > N {
            continue;
        }
        if wanted > 1 {
            extend::<N>(sets, left, chosen, union, found)?;
        } else if !(Digits::sieve(|other| sets[other].meets(union)) - chosen).is_empty() {
            found(chosen, union)?;
        }
    }
    GO_ON
}

/// Whether a house has no news, or fails the test in [`locked`] before any sets are gathered.
#[inline]
fn is_idle<const N: usize>(scan: &Scan, house: usize) -> bool {
    scan.position.house_ink(house).len() + 2 * N > scan.topology.size
        || scan.topology.watched(house) & scan.news == 0
}

fn naked<const N: usize>(scan: &mut Scan, _: &mut Views) -> Flow {
    let topology = scan.topology;
    let mut small = scan.position.with_at_most::<N>(topology);
    for (house, squares) in topology.houses() {
        // Few houses have enough such squares, and on a large board they may share their bits.
        let beyond =
            (1..N).fold(small & topology.watched(house), |set, _| set & set.wrapping_sub(1));
        if beyond == 0 && topology.is_small() || is_idle::<N>(scan, house) {
            continue;
        }
        let pencils = gathered(squares.iter().map(|&square| scan.position.pencil(square)));
        locked::<N>(&pencils, |places, digits| {
            scan.strike_all(topology.at(house, topology.house_digits(house) - places), digits);
            small = scan.position.with_at_most::<N>(topology);
            let squares = || topology.at(house, places).collect();
            scan.because(|| LockedSet { house, digits, squares: squares(), is_naked: true })
        })?;
    }
    GO_ON
}

fn hidden<const N: usize>(scan: &mut Scan, views: &mut Views) -> Flow {
    let topology = scan.topology;
    for (house, of_digit) in views.places(scan).iter().enumerate() {
        if is_idle::<N>(scan, house) {
            continue;
        }
        locked::<N>(of_digit, |digits, places| {
            topology.at(house, places).for_each(|square| scan.keep(square, digits));
            let squares = || topology.at(house, places).collect();
            scan.because(|| LockedSet { house, digits, squares: squares(), is_naked: false })
        })?;
    }
    GO_ON
}

/// As many digits as squares, which belong to each other.
#[derive(Debug)]
struct LockedSet {
    house: HouseId,
    digits: Digits,
    squares: Squares,
    /// Whether the squares have no other digits, or else the digits no other squares.
    is_naked: bool,
}

impl Reason for LockedSet {
    fn premises(&self, on: &mut Premises) {
        match self.is_naked {
            true => on.digits(self.squares, Digits::ANY),
            false => on.digits(on.constraints.topology.house_set(self.house), self.digits),
        }
    }

    fn redo(&self, _: &Deduction, scan: &mut Scan) -> Option<()> {
        let rest = scan.topology.house_set(self.house) - self.squares;
        let mut sides = [(self.squares, Digits::ANY - self.digits), (rest, self.digits)];
        sides.rotate_left(usize::from(!self.is_naked));
        let [(seen, absent), (others, struck)] = sides;
        holds(seen.iter().all(|square| !scan.position.pencil(square).meets(absent)))?;
        scan.strike_all(others.iter(), struck);
        Some(())
    }

    fn sight(&self, at: &Moment) -> Sight {
        Sight { digits: self.digits, ..at.seen_in(&[self.house], self.squares) }
    }

    fn why(&self, at: &Moment) -> Vec<Phrase> {
        let LockedSet { house, digits, squares, is_naked } = *self;
        let key = if is_naked { "lessons.naked" } else { "lessons.hidden" };
        vec![say!(key, house = at.name_house(house), digits, squares)]
    }

    fn draw(&self, at: &Moment) -> Markup {
        Markup::showing(at.topology.house_set(self.house)).stress(self.squares)
    }

    fn drawbacks(&self, at: &Moment) -> usize {
        unless(self.squares.iter().all(|it| (at.before.pencil(it) & self.digits).is_open()), 60)
    }
}
