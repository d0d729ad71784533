//! Listing the ways to put digits in the squares of a cage, arrow or dot.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::LazyLock;

use arrayvec::ArrayVec;

use super::lanes::Lanes;
use crate::puzzle::{Cage, Digits, Dot, Operator};

/// What the digits of a group of squares must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Arithmetic {
    Cage(Operator, u64),
    /// The first is the sum of the rest.
    Arrow,
    Dot(Dot),
}

/// All that decides a group's fillings.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pattern {
    pub arithmetic: Arithmetic,
    pub size: u8,
    /// For each square, a bit for each earlier one that it must differ from.
    pub rivals: ArrayVec<u16, { Cage::MAX_SQUARES }>,
}

/// Groups up to this many squares have few patterns, so their lists are kept for the next puzzle.
const REMEMBERED_SQUARES: usize = 4;

impl Pattern {
    /// Every filling, unless there are more than `most` or they take too long to find.
    pub fn list(&self, most: usize) -> Option<Rc<[Lanes]>> {
        thread_local!(static LISTS: RefCell<HashMap<Pattern, Rc<[Lanes]>>> = RefCell::default());
        let remembered = self.rivals.len() <= REMEMBERED_SQUARES;
        if let Some(list) =
            remembered.then(|| LISTS.with_borrow(|lists| lists.get(self).cloned())).flatten()
        {
            return (list.len() <= most).then_some(list);
        }
        let cap = if remembered { 1 << 16 } else { most };
        let list: Rc<[Lanes]> = self.within(Lanes::repeat(Digits::up_to(self.size)), cap)?.into();
        // An impossible target is not kept: a file could hold any number of them.
        if remembered && !list.is_empty() {
            LISTS.with_borrow_mut(|lists| lists.insert(self.clone(), list.clone()));
        }
        (list.len() <= most).then_some(list)
    }

    /// The fillings that these options allow, with the same limit.
    pub fn within(&self, options: Lanes, most: usize) -> Option<Vec<Lanes>> {
        let mut lister = Lister {
            pattern: self,
            options,
            chosen: [0; Cage::MAX_SQUARES],
            found: Vec::new(),
            most,
            visits_left: 20 * most,
        };
        let goal = match self.arithmetic {
            Arithmetic::Cage(_, target) => target,
            Arithmetic::Arrow | Arithmetic::Dot(_) => 0,
        };
        lister.extend(0, goal, Lanes::NONE).map(|()| lister.found)
    }
}

struct Lister<'a> {
    pattern: &'a Pattern,
    options: Lanes,
    chosen: [u8; Cage::MAX_SQUARES],
    found: Vec<Lanes>,
    most: usize,
    visits_left: usize,
}

impl Lister<'_> {
    /// Fills square `at` and those after it, which must make `goal`. `None` is past the limits.
    fn extend(&mut self, at: usize, goal: u64, filling: Lanes) -> Option<()> {
        let Some(&rivals) = self.pattern.rivals.get(at) else {
            self.found.push(filling);
            return (self.found.len() <= self.most).then_some(());
        };
        self.visits_left = self.visits_left.checked_sub(1)?;
        let taken: Digits = Digits(rivals).indexes().map(|earlier| self.chosen[earlier]).collect();
        for digit in (self.options.get(at) - taken).iter() {
            self.chosen[at] = digit;
            if let Some(goal) = self.goal_after(at, goal) {
                self.extend(at + 1, goal, filling.with(at, Digits::only(digit)))?;
            }
        }
        Some(())
    }

    /// What the later squares must make once square `at` is chosen, if they could.
    #[inline]
    fn goal_after(&self, at: usize, goal: u64) -> Option<u64> {
        let (digit, size) = (u64::from(self.chosen[at]), u64::from(self.pattern.size));
        let later = (self.pattern.rivals.len() - at - 1) as u64;
        match self.pattern.arithmetic {
            Arithmetic::Arrow if at == 0 => Some(digit),
            Arithmetic::Arrow | Arithmetic::Cage(Operator::Add | Operator::Equal, _) => {
                goal.checked_sub(digit).filter(|rest| (later..=later * size).contains(rest))
            }
            Arithmetic::Cage(Operator::Multiply, _) => {
                let rest = goal / digit;
                (rest * digit == goal && (1..=size.pow(later as u32)).contains(&rest))
                    .then_some(rest)
            }
            _ if later > 0 => Some(goal),
            Arithmetic::Cage(operator, target) => {
                (operator.apply(&self.chosen[..=at]) == Some(target)).then_some(0)
            }
            Arithmetic::Dot(dot) => {
                (Dot::between(self.chosen[0], self.chosen[1]) == Some(dot)).then_some(0)
            }
        }
    }
}

/// The sets of `count` different digits up to 9 with this sum.
pub fn combinations(count: usize, sum: u64) -> &'static [Digits] {
    static TABLE: LazyLock<Vec<Vec<Vec<Digits>>>> = LazyLock::new(|| {
        let mut table = vec![vec![Vec::new(); 46]; 10];
        (0..1 << 9).map(Digits).for_each(|set| table[set.len()][set.sum() as usize].push(set));
        table
    });
    let sets = usize::try_from(sum).ok().and_then(|sum| TABLE.get(count)?.get(sum));
    sets.map_or(&[], Vec::as_slice)
}

/// Narrows `count` squares to one combination, each of whose digits goes in exactly one of them.
#[inline]
pub fn arrange(combination: Digits, options: Lanes, count: usize) -> Option<Lanes> {
    let mut lanes = options & Lanes::repeat(combination);
    if lanes.union() != combination {
        return None;
    }
    // Each round fixes a square or is the last.
    loop {
        let (mut once, mut twice, mut fixed) = (Digits::NONE, Digits::NONE, Digits::NONE);
        for digits in lanes.iter().take(count) {
            if !digits.is_open() {
                if digits.is_empty() || fixed.meets(digits) {
                    return None;
                }
                fixed |= digits;
            }
            twice |= once & digits;
            once |= digits;
        }
        if once != combination {
            return None;
        }
        let lonely = once - twice - fixed;
        if lonely.is_empty() && !twice.meets(fixed) {
            return Some(lanes);
        }
        let mut narrowed = Lanes::NONE;
        for (lane, digits) in lanes.iter().take(count).enumerate() {
            let own = digits & lonely;
            if own.is_open() {
                return None;
            }
            let left = if digits.is_open() { digits - fixed } else { digits };
            narrowed = narrowed.with(lane, if own.is_empty() { left } else { own });
        }
        lanes = narrowed;
    }
}
