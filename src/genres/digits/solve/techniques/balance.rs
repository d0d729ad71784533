//! The 45 rule: a band of houses has a known sum, so its cages fix what is left over.

use std::hint::select_unpredictable;

use arrayvec::ArrayVec;

use super::difference::{Difference, sum_of};
use super::kit::*;
use crate::arrays::Few;
use crate::bits::bits;
use crate::genres::digits::solve::state::bands::{BandSet, Bands};
use crate::limits;

pub const HOUSE_TOTAL: Technique = Technique::new(440, "house-total", house_total).pruning();
pub const BLOCK_TOTAL: Technique = Technique::new(450, "block-total", block_total);
pub const TOTAL_DIFFERENCE: Technique = Technique::new(460, "total-difference", total_difference);

/// The most empty squares that a person balances at once.
const MOST: usize = 4;

fn house_total(scan: &mut Scan, _: &mut Views) -> Flow {
    let mut with_houses = scan.topology.bands().iter().filter(|bands| bands.single != 0);
    with_houses.try_for_each(|bands| Ledger::new(scan, bands).one_sided::<3>(scan, bands.single))
}

fn block_total(scan: &mut Scan, _: &mut Views) -> Flow {
    let mut all = scan.topology.bands().iter();
    all.try_for_each(|bands| Ledger::new(scan, bands).one_sided::<{ MOST + 1 }>(scan, BandSet::MAX))
}

fn total_difference(scan: &mut Scan, _: &mut Views) -> Flow {
    for bands in scan.topology.bands() {
        let ledger = Ledger::new(scan, bands);
        let mut cut = Counter([0; MOST + 1]);
        ledger.accounts.iter().for_each(|account| cut.add(account.cut));
        for band in bits(cut.between(2, MOST) & ledger.stirred) {
            // Each cage counts by whichever side has fewer of its squares.
            ledger.settle(scan, band, |inside, outside| outside < inside)?;
        }
    }
    GO_ON
}

/// The empty squares of a cage.
struct Account {
    squares: Few<{ limits::CAGE_SQUARES }, Square>,
    /// Their sum; unknown for a square that is in no cage.
    sum: Option<i64>,
    /// The bands that hold all of them.
    whole: BandSet,
    /// The bands that hold only some.
    cut: BandSet,
}

struct Ledger<'a> {
    bands: &'a Bands,
    accounts: Vec<Account>,
    /// The bands that meet a cage or square with news. The others have told all that they can.
    stirred: BandSet,
}

/// Counts up to `N` for every band at once: `self.0[i]` has the bands whose count is over `i`.
struct Counter<const N: usize>([BandSet; N]);

impl<const N: usize> Counter<N> {
    #[inline]
    fn add(&mut self, bands: BandSet) {
        for i in (1..N).rev() {
            self.0[i] |= self.0[i - 1] & bands;
        }
        self.0[0] |= bands;
    }

    fn between(&self, least: usize, most: usize) -> BandSet {
        self.0[least - 1] & !self.0[most]
    }
}

impl<'a> Ledger<'a> {
    fn new(scan: &Scan, bands: &'a Bands) -> Ledger<'a> {
        let (topology, position) = (scan.topology, &*scan.position);
        let mut accounts = Vec::with_capacity(scan.constraints.tallies.len());
        let mut caged = 0;
        for tally in &scan.constraints.tallies {
            let Arithmetic::Cage(Operator::Add, target) = tally.arithmetic() else { continue };
            let mut account =
                Account { squares: Few::none(), sum: None, whole: BandSet::MAX, cut: 0 };
            let mut written = 0;
            for &square in &tally.squares {
                written += i64::from(position.ink(square).highest());
                let (is_empty, holding) = (!position.is_written(square), bands.holding(square));
                account.squares.push_if(square, is_empty);
                account.whole &= select_unpredictable(is_empty, holding, BandSet::MAX);
                account.cut |= select_unpredictable(is_empty, holding, 0);
            }
            if !account.squares.is_empty() {
                caged += account.squares.len();
                accounts.push(Account {
                    sum: Some(target as i64 - written),
                    cut: account.cut & !account.whole,
                    ..account
                });
            }
        }
        if caged < position.empty {
            let caged: Squares =
                accounts.iter().flat_map(|account| account.squares.iter().copied()).collect();
            let loose =
                topology.board.squares_where(|it| !position.is_written(it) && !caged.has(it));
            for square in loose.iter() {
                let squares = Few::from_iter([square]);
                accounts.push(Account { squares, sum: None, whole: 0, cut: bands.holding(square) });
            }
        }
        let news = scan.news_of_tallies();
        let stirs =
            |it: Square| select_unpredictable(news_of(&[it]) & news != 0, bands.holding(it), 0);
        let stirred = match scan.news {
            News::MAX => BandSet::MAX,
            _ => (0..topology.square_count as u16).fold(0, |all, at| all | stirs(Square(at))),
        };
        Ledger { bands, accounts, stirred }
    }

    /// Settles the bands that leave fewer than `N` squares inside, or as few sticking out, the fewest first.
    fn one_sided<const N: usize>(&self, scan: &mut Scan, among: BandSet) -> Flow {
        let (bands, among) = (self.bands, among & self.stirred);
        if among == 0 {
            return GO_ON;
        }
        let (mut inside, mut outside) = (Counter([0; N]), Counter([0; N]));
        for account in &self.accounts {
            for &square in account.squares.iter() {
                inside.add(account.cut & bands.holding(square));
                outside.add(account.cut & !bands.holding(square));
            }
        }
        for most in 2..N {
            let least = if most > 2 { most } else { 1 };
            for &(counter, is_outside) in &[(&inside, false), (&outside, true)] {
                for band in bits(counter.between(least, most) & among) {
                    self.settle(scan, band, |_, _| is_outside)?;
                }
            }
        }
        GO_ON
    }

    /// Balances one band. `by_outside` says, from a cut cage's counts of squares inside and
    /// outside, whether to take the cage whole and subtract what sticks out.
    fn settle(
        &self,
        scan: &mut Scan,
        id: usize,
        by_outside: impl Fn(usize, usize) -> bool,
    ) -> Flow {
        let (topology, band) = (scan.topology, &self.bands.list[id]);
        let mut terms = ArrayVec::<Summand, MOST>::new();
        let mut total = 0;
        for account in &self.accounts {
            if account.whole >> id & 1 != 0 {
                total -= account.sum.unwrap_or(0);
            } else if account.cut >> id & 1 != 0 {
                let within =
                    account.squares.iter().filter(|&&square| band.squares.has(square)).count();
                let taken_whole =
                    account.sum.filter(|_| by_outside(within, account.squares.len() - within));
                total -= taken_whole.unwrap_or(0);
                let inside = taken_whole.is_none();
                let first = terms.len();
                for &square in
                    account.squares.iter().filter(|&&square| band.squares.has(square) == inside)
                {
                    let rivals = (0..terms.len())
                        .filter(|&i| i >= first || topology.sees(square, terms[i].square));
                    let rivals = Digits(rivals.fold(0, |bits, i| bits | 1 << i));
                    let options = scan.position.pencil(square);
                    if terms.try_push(Summand { square, inside, options, rivals }).is_err() {
                        return GO_ON;
                    }
                }
            }
        }
        let missing = |&house: &HouseId| topology.digits - scan.position.house_ink(house);
        total += band.houses.iter().map(missing).map(|it| i64::from(it.sum())).sum::<i64>();

        let mut support = [Digits::NONE; MOST];
        balance(&terms, 0, total, &mut [Digits::NONE; MOST], &mut support);
        for (at, term) in terms.iter().enumerate() {
            scan.keep(term.square, support[at]);
        }
        let side = |inside| {
            terms.iter().filter(|term| term.inside == inside).map(|term| term.square).collect()
        };
        scan.because(|| Balance {
            houses: band.houses.clone(),
            left: Difference { inside: side(true), outside: side(false), total },
        })
    }
}

/// A square in a balance: added if inside the band, and subtracted if outside.
struct Summand {
    square: Square,
    inside: bool,
    options: Digits,
    /// The earlier terms that it must differ from.
    rivals: Digits,
}

/// Adds to `support` the digits of the ways in which the terms from `at` on make `total`.
fn balance(
    terms: &[Summand],
    at: usize,
    total: i64,
    chosen: &mut [Digits; MOST],
    support: &mut [Digits; MOST],
) {
    let term = &terms[at];
    let sign = if term.inside { 1 } else { -1 };
    let options =
        term.rivals.indexes().fold(term.options, |options, earlier| options - chosen[earlier]);
    if at + 1 == terms.len() {
        if (1..=9).contains(&(sign * total)) && options.has((sign * total) as u8) {
            chosen[at] = Digits::only((sign * total) as u8);
            (0..MOST).for_each(|at| support[at] |= chosen[at]);
        }
        return;
    }
    for digit in options.iter() {
        chosen[at] = Digits::only(digit);
        // Most sums rule nothing out, so a digit is passed over once it could add no support.
        let news = |(i, term): (usize, &Summand)| {
            !(if i <= at { chosen[i] } else { term.options }).is_within(support[i])
        };
        if terms.iter().enumerate().any(news) {
            balance(terms, at + 1, total - sign * i64::from(digit), chosen, support);
        }
    }
}

/// Where a total of some houses is to be seen: all over one, or else where it tells something.
pub fn seen_by_total(at: &Moment, houses: &[HouseId], squares: &[Square]) -> Sight {
    if let [house] = *houses { at.seen_over(house) } else { at.seen_in(houses, squares) }
}

/// The cages that have a square in an area.
pub fn cages_in<'a>(at: &Moment<'a>, area: Squares) -> impl Iterator<Item = &'a Tally> + use<'a> {
    let meets = move |cage: &&Tally| cage.squares.iter().any(|&square| area.has(square));
    at.constraints.tallies.iter().filter(|tally| tally.operator().is_some()).filter(meets)
}

#[derive(Debug)]
struct Balance {
    houses: Vec<HouseId>,
    left: Difference,
}

impl Balance {
    /// What it counts: the totals of whole cages, the digits that are written outside those cages,
    /// and as negative terms the digits that the cages have outside the houses.
    fn terms(&self, at: &Moment) -> Vec<i64> {
        let (area, digit) =
            (at.topology.union(&self.houses), |it| i64::from(at.before.ink(it).highest()));
        let (mut terms, mut caged) = (Vec::new(), Squares::NONE);
        for cage in cages_in(at, area) {
            let Arithmetic::Cage(_, target) = cage.arithmetic() else { continue };
            let squares = Squares::from(&cage.squares[..]);
            let counted = (squares & area) - self.left.inside[..].into();
            if counted.iter().any(|square| digit(square) == 0) || counted == squares {
                terms.push(target as i64);
                caged = caged | squares;
            }
        }
        terms.extend((area - caged).iter().map(digit));
        terms.extend((caged - area).iter().map(|it| -digit(it)));
        terms.retain(|&term| term != 0);
        terms
    }
}

impl Reason for Balance {
    fn premises(&self, on: &mut Premises) {
        on.squares(&self.left.squares());
    }

    fn redo(&self, _: &Deduction, scan: &mut Scan) -> Option<()> {
        self.left.narrow(scan);
        Some(())
    }

    fn sight(&self, at: &Moment) -> Sight {
        let about = if at.step.technique == HOUSE_TOTAL { Vec::new() } else { self.left.squares() };
        Sight { about, ..seen_by_total(at, &self.houses, &self.left.squares()) }
    }

    fn why(&self, at: &Moment) -> Vec<Phrase> {
        let total = i64::from(at.topology.digits.sum()) * self.houses.len() as i64;
        let whole =
            say!("lessons.total.sum", houses = at.name_houses(&self.houses, "shaded"), total);
        let keys = ["lessons.total.inside", "lessons.total.outside", "lessons.total.both"];
        [vec![whole], self.left.why(at, total, keys, sum_of(&self.terms(at)))].concat()
    }

    fn draw(&self, at: &Moment) -> Markup {
        let area = at.topology.union(&self.houses);
        let cages = cages_in(at, area).flat_map(|cage| cage.squares);
        Markup::shading(area).stress(&self.left.squares()[..]).need(cages)
    }

    fn drawbacks(&self, at: &Moment) -> usize {
        let (terms, Difference { inside, outside, .. }) = (self.terms(at), &self.left);
        let is = |technique| at.step.technique == technique;
        let is_simpler = is(BLOCK_TOTAL) && self.houses.len() == 1
            || is(TOTAL_DIFFERENCE) && (inside.is_empty() || outside.is_empty());
        2 * terms.len().abs_diff(3)
            + 6 * (at.written(at.topology.union(&self.houses)) + inside.len() + outside.len())
            + unless(terms.iter().all(|&term| term > 0), 25)
            + unless(!is_simpler, 80)
    }

    fn weight(&self) -> usize {
        10 + self.houses.len().pow(2)
    }
}
