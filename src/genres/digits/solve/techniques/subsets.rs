//! Naked and hidden subsets, and fish: `N` things that have only `N` choices among them.

use crate::genres::digits::grid::{Board, Digits};
use crate::genres::digits::solve::steps::Reason;
use crate::genres::digits::solve::techniques::scan::{Flow, GO_ON, Scan, Views};

/// A set for each square of a house, digit or line, and then empty ones.
type Sets = [Digits; Board::MAX_SIZE];

#[inline]
fn gathered(each: impl Iterator<Item = Digits>) -> Sets {
    let mut sets = Sets::default();
    sets.iter_mut().zip(each).for_each(|(place, set)| *place = set);
    sets
}

/// Calls `found` with each `N` of the sets, as a bit for each, whose union has `N` members that
/// some other set shares.
///
/// With fewer than `2N` sets in play, the others would be a smaller pattern of the opposite kind,
/// which stands earlier on every ladder.
#[inline]
fn locked<const N: usize>(sets: &Sets, mut found: impl FnMut(Digits, Digits) -> Flow) -> Flow {
    let without_lowest = |set: u16, _| set & set.wrapping_sub(1);
    let small = Digits::sieve(|i| (sets[i].0 != 0) & ((0..N).fold(sets[i].0, without_lowest) == 0));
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

pub fn naked<const N: usize>(scan: &mut Scan, _: &mut Views) -> Flow {
    let topology = scan.topology;
    for (house, squares) in topology.houses() {
        if is_idle::<N>(scan, house) {
            continue;
        }
        let pencils = gathered(squares.iter().map(|&square| scan.position.pencil(square)));
        locked::<N>(&pencils, |places, digits| {
            scan.strike_all(topology.at(house, topology.house_digits(house) - places), digits);
            scan.because(|| Reason::Subset {
                house,
                digits,
                squares: topology.at(house, places).collect(),
            })
        })?;
    }
    GO_ON
}

pub fn hidden<const N: usize>(scan: &mut Scan, views: &mut Views) -> Flow {
    let topology = scan.topology;
    for (house, of_digit) in views.places(scan).iter().enumerate() {
        if is_idle::<N>(scan, house) {
            continue;
        }
        locked::<N>(of_digit, |digits, places| {
            topology.at(house, places).for_each(|square| scan.keep(square, digits));
            scan.because(|| Reason::Subset {
                house,
                digits,
                squares: topology.at(house, places).collect(),
            })
        })?;
    }
    GO_ON
}

pub fn fish<const N: usize>(scan: &mut Scan, views: &mut Views) -> Flow {
    let (topology, places) = (scan.topology, views.places(scan));
    for frame in topology.board.frames() {
        let (rows, columns) = (frame.first_row, frame.first_row + topology.size);
        for (first_base, first_cover) in [(rows, columns), (columns, rows)] {
            let lines = &places[first_base..][..topology.size];
            for (i, digit) in topology.digits.iter().enumerate() {
                let spots = gathered(lines.iter().map(|line| line[i]));
                locked::<N>(&spots, |bases, covers| {
                    for other in (topology.digits - bases).indexes() {
                        scan.strike_all(
                            topology.at(first_base + other, spots[other] & covers),
                            Digits::only(digit),
                        );
                    }
                    scan.because(|| Reason::Fish {
                        digit,
                        bases: bases.indexes().map(|line| first_base + line).collect(),
                        covers: covers.indexes().map(|line| first_cover + line).collect(),
                        squares: bases
                            .indexes()
                            .flat_map(|line| topology.at(first_base + line, spots[line]))
                            .collect(),
                    })
                })?;
            }
        }
    }
    GO_ON
}
