//! The 45 rule: a band of houses has a known sum, so its cages fix what is left over.

use arrayvec::ArrayVec;

use crate::genres::digits::grid::{Digits, Squares};
use crate::genres::digits::solve::constraints::fillings::Arithmetic;
use crate::genres::digits::solve::state::bands::{BandSet, Bands};
use crate::genres::digits::solve::state::bits::bits;
use crate::genres::digits::solve::state::position::{News, news_of};
use crate::genres::digits::solve::steps::Reason;
use crate::genres::digits::solve::techniques::scan::{Flow, GO_ON, Scan, Views};
use crate::limits;
use crate::puzzle::{Operator, Square};

/// The most empty squares that a person balances at once.
const MOST: usize = 4;

pub fn house_total(scan: &mut Scan, _: &mut Views) -> Flow {
    let mut with_houses = scan.topology.bands().iter().filter(|bands| bands.single != 0);
    with_houses.try_for_each(|bands| Ledger::new(scan, bands).one_sided(scan, bands.single, 2))
}

pub fn block_total(scan: &mut Scan, _: &mut Views) -> Flow {
    scan.topology.bands().iter().try_for_each(|bands| {
        let ledger = Ledger::new(scan, bands);
        (2..=MOST).try_for_each(|most| ledger.one_sided(scan, BandSet::MAX, most))
    })
}

pub fn total_difference(scan: &mut Scan, _: &mut Views) -> Flow {
    for bands in scan.topology.bands() {
        let ledger = Ledger::new(scan, bands);
        let mut cut = Counter::default();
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
    squares: ArrayVec<Square, { limits::CAGE_SQUARES }>,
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

/// Counts up to `MOST + 1` for every band at once: `self.0[i]` has the bands whose count is over `i`.
#[derive(Default)]
struct Counter([BandSet; MOST + 1]);

impl Counter {
    #[inline]
    fn add(&mut self, bands: BandSet) {
        for i in (1..=MOST).rev() {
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
        let position = &*scan.position;
        let mut accounts = Vec::with_capacity(scan.constraints.tallies.len());
        let mut caged = 0;
        for tally in &scan.constraints.tallies {
            let Arithmetic::Cage(Operator::Add, target) = tally.arithmetic() else { continue };
            let mut account =
                Account { squares: ArrayVec::new(), sum: None, whole: BandSet::MAX, cut: 0 };
            let mut written = 0;
            for &square in &tally.squares {
                written += i64::from(position.ink(square).highest());
                if !position.is_written(square) {
                    account.squares.push(square);
                    account.whole &= bands.holding(square);
                    account.cut |= bands.holding(square);
                }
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
            let loose = scan
                .topology
                .board
                .squares()
                .filter(|&square| !position.is_written(square) && !caged.has(square));
            accounts.extend(loose.map(|square| Account {
                squares: [square].into_iter().collect(),
                sum: None,
                whole: 0,
                cut: bands.holding(square),
            }));
        }
        let news = scan.news_of_tallies();
        let has_news = |square: &Square| news_of(&[*square]) & news != 0;
        let squares = scan.topology.board.squares().filter(has_news);
        let stirred = match scan.news {
            News::MAX => BandSet::MAX,
            _ => squares.fold(0, |all, square| all | bands.holding(square)),
        };
        Ledger { bands, accounts, stirred }
    }

    /// Settles the bands that leave at most `most` squares inside, or as few sticking out.
    fn one_sided(&self, scan: &mut Scan, among: BandSet, most: usize) -> Flow {
        let (bands, among) = (self.bands, among & self.stirred);
        let (mut inside, mut outside) = (Counter::default(), Counter::default());
        for account in &self.accounts {
            for &square in &account.squares {
                inside.add(account.cut & bands.holding(square));
                outside.add(account.cut & !bands.holding(square));
            }
        }
        let least = if most > 2 { most } else { 1 };
        bits(inside.between(least, most) & among)
            .try_for_each(|band| self.settle(scan, band, |_, _| false))?;
        bits(outside.between(least, most) & among)
            .try_for_each(|band| self.settle(scan, band, |_, _| true))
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
        let mut terms = ArrayVec::<Term, MOST>::new();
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
                    if terms
                        .try_push(Term {
                            square,
                            inside,
                            options: scan.position.pencil(square),
                            rivals,
                        })
                        .is_err()
                    {
                        return GO_ON;
                    }
                }
            }
        }
        total += band
            .houses
            .iter()
            .map(|&house| i64::from((topology.digits - scan.position.house_ink(house)).sum()))
            .sum::<i64>();

        let mut support = [Digits::NONE; MOST];
        balance(&terms, 0, total, &mut [Digits::NONE; MOST], &mut support);
        terms.iter().zip(support).for_each(|(term, digits)| scan.keep(term.square, digits));
        let side = |inside| {
            terms.iter().filter(|term| term.inside == inside).map(|term| term.square).collect()
        };
        scan.because(|| Reason::Balance {
            houses: band.houses.clone(),
            inside: side(true),
            outside: side(false),
            total,
        })
    }
}

/// A square in a balance: added if inside the band, and subtracted if outside.
struct Term {
    square: Square,
    inside: bool,
    options: Digits,
    /// The earlier terms that it must differ from.
    rivals: Digits,
}

/// Adds to `support` the digits of the ways in which the terms from `at` on make `total`.
fn balance(
    terms: &[Term],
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
            support.iter_mut().zip(*chosen).for_each(|(support, digit)| *support |= digit);
        }
        return;
    }
    for digit in options.iter() {
        chosen[at] = Digits::only(digit);
        // Most sums rule nothing out, so a digit is passed over once it could add no support.
        let news = |(i, term): (usize, &Term)| {
            !(if i <= at { chosen[i] } else { term.options }).is_within(support[i])
        };
        if terms.iter().enumerate().any(news) {
            balance(terms, at + 1, total - sign * i64::from(digit), chosen, support);
        }
    }
}
