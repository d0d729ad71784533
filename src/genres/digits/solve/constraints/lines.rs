//! The ways to fill a whole row or column under a clue that stands outside it.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::Arithmetic;
use super::lanes::Lanes;
use crate::genres::digits::grid::Digits;

/// Every order of the digits that shows so many from each end.
pub fn views(size: u8, clues: [u8; 2]) -> Rc<[Lanes]> {
    remembered(size, Arithmetic::View(clues), || {
        let mut found = Vec::new();
        extend(&mut Vec::new(), Digits::up_to(size), clues, &mut found);
        found
    })
}

/// How many are greater than all before them.
pub fn seen<'a>(heights: impl Iterator<Item = &'a u8>) -> u8 {
    heights.fold((0, 0), |(count, top), &next| (count + u8::from(next > top), top.max(next))).0
}

fn extend(
    order: &mut Vec<u8>,
    left: Digits,
    clues @ [front, back]: [u8; 2],
    found: &mut Vec<Lanes>,
) {
    let shown = seen(order.iter());
    let taller = (left & Digits::above(order.iter().copied().max().unwrap_or(0))).len() as u8;
    if front != 0 && !(shown + taller.min(1)..=shown + taller).contains(&front) {
        return;
    }
    if left.is_empty() && (back == 0 || seen(order.iter().rev()) == back) {
        found.push(Lanes::pack(order.iter().copied().map(Digits::only)));
    }
    for digit in left.iter() {
        order.push(digit);
        extend(order, left - Digits::only(digit), clues, found);
        order.pop();
    }
}

/// The least digit and the greatest, which a sandwich lies between.
pub fn crusts(size: u8) -> Digits {
    Digits::only(1) | Digits::only(size)
}

/// The sets of other digits that make a sandwich's sum.
#[inline]
pub fn fillings(size: u8, sum: u8) -> impl Iterator<Item = Digits> {
    let sets = (0..usize::from(size) - 1)
        .flat_map(move |count| super::fillings::combinations(count, sum.into()));
    sets.copied().filter(move |set| set.is_within(Digits::up_to(size) - crusts(size)))
}

/// For each filling in each place and either way round, the digits that every square can then have.
pub fn sandwiches(size: u8, sum: u8) -> Rc<[Lanes]> {
    remembered(size, Arithmetic::Sandwich(sum), || {
        let mut found = Vec::new();
        for filling in fillings(size, sum) {
            let others = Digits::up_to(size) - crusts(size) - filling;
            for (first, last) in (0..=others.len()).map(|first| (first, first + filling.len() + 1))
            {
                for ends in [[1, size], [size, 1]] {
                    found.push(Lanes::pack((0..usize::from(size)).map(|at| match at {
                        _ if at == first => Digits::only(ends[0]),
                        _ if at == last => Digits::only(ends[1]),
                        _ if (first..last).contains(&at) => filling,
                        _ => others,
                    })));
                }
            }
        }
        found
    })
}

/// There are few clues of each size, so every list can be kept.
fn remembered(size: u8, clue: Arithmetic, list: impl FnOnce() -> Vec<Lanes>) -> Rc<[Lanes]> {
    type Lists = FxHashMap<(u8, Arithmetic), Rc<[Lanes]>>;
    thread_local!(static LISTS: RefCell<Lists> = RefCell::default());
    LISTS
        .with_borrow_mut(|lists| lists.entry((size, clue)).or_insert_with(|| list().into()).clone())
}
