//! Listing the ways to put digits in the squares of a cage, arrow or dot.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::Relation;
use super::lanes::Lanes;
use crate::arrays::Few;
use crate::genres::digits::grid::Digits;
use crate::limits;
use crate::puzzle::Operator;

/// What the digits of a group of squares must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Arithmetic {
    Cage(Operator, u64),
    /// The first is the sum of the rest.
    Arrow,
    Pair(&'static Relation),
    /// A total that takes no part in the 45 rule, since such clues cross each other.
    Sum(u64),
    /// They are consecutive, in any order.
    Series,
    /// So many are greater than all before them, from the first square and from the last. 0 is no clue.
    View([u8; 2]),
    /// Those between the least digit and the greatest add up to this.
    Sandwich(u8),
}

/// All that decides a group's fillings.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FillPattern {
    pub arithmetic: Arithmetic,
    pub size: u8,
    /// For each square, a bit for each earlier one that it must differ from.
    pub rivals: Few<{ limits::CAGE_SQUARES }, u16>,
}

/// The lists of the patterns met so far, for the next puzzle. `None` is a pattern past the limit.
#[derive(Default)]
struct Remembered {
    lists: FxHashMap<(FillPattern, usize), Option<Rc<[Lanes]>>>,
    /// About the memory in use, in fillings.
    size: usize,
}

/// Some 8 MB a thread.
const MOST_REMEMBERED: usize = 500_000;

impl FillPattern {
    /// Every filling, unless there are more than `most` or they take too long to find.
    pub fn list(&self, most: usize) -> Option<Rc<[Lanes]>> {
        thread_local!(static REMEMBERED: RefCell<Remembered> = RefCell::default());
        REMEMBERED.with_borrow_mut(|remembered| {
            if remembered.size > MOST_REMEMBERED {
                *remembered = Remembered::default();
            }
            let list = remembered.lists.entry((self.clone(), most)).or_insert_with(|| {
                let list = self.within(Lanes::repeat(Digits::up_to(self.size)), most);
                remembered.size += 10 + list.as_ref().map_or(0, Vec::len);
                list.map(Rc::from)
            });
            list.clone()
        })
    }

    /// The fillings that these options allow, with the same limit.
    pub fn within(&self, options: Lanes, most: usize) -> Option<Vec<Lanes>> {
        if let Arithmetic::Cage(Operator::Hidden, target) = self.arithmetic {
            return self.by_any_operator(target, options, most);
        }
        let mut lister = Lister {
            pattern: self,
            options,
            chosen: [0; limits::CAGE_SQUARES],
            found: Vec::new(),
            most,
            visits_left: 20 * most,
        };
        let goal = match self.arithmetic {
            Arithmetic::Cage(_, target) | Arithmetic::Sum(target) => target,
            _ => 0,
        };
        lister.extend(0, goal, Lanes::NONE).map(|()| lister.found)
    }

    fn by_any_operator(&self, target: u64, options: Lanes, most: usize) -> Option<Vec<Lanes>> {
        let mut found = Vec::new();
        for operator in Operator::CHOICES {
            if self.rivals.len() == 2 || matches!(operator, Operator::Add | Operator::Multiply) {
                let arithmetic = Arithmetic::Cage(operator, target);
                found.extend(FillPattern { arithmetic, ..self.clone() }.within(options, most)?);
            }
        }
        found.sort_unstable();
        found.dedup();
        (found.len() <= most).then_some(found)
    }
}

struct Lister<'a> {
    pattern: &'a FillPattern,
    options: Lanes,
    chosen: [u8; limits::CAGE_SQUARES],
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
        let is_last = at + 1 == self.pattern.rivals.len();
        let options = match self.pattern.arithmetic {
            // What is left to make is the last digit itself.
            Arithmetic::Cage(Operator::Add | Operator::Multiply, _)
                if is_last && (1..=9).contains(&goal) =>
            {
                self.options.get(at) & Digits::only(goal as u8)
            }
            _ => self.options.get(at),
        };
        let taken: Digits = Digits(rivals).indexes().map(|earlier| self.chosen[earlier]).collect();
        for digit in (options - taken).iter() {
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
            Arithmetic::Arrow
            | Arithmetic::Sum(_)
            | Arithmetic::Cage(Operator::Add | Operator::Equal, _) => {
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
            Arithmetic::Pair(relation) => {
                (relation.allows)(self.chosen[0], self.chosen[1]).then_some(0)
            }
            Arithmetic::Series | Arithmetic::View(_) | Arithmetic::Sandwich(_) => {
                unreachable!("these have lists of their own")
            }
        }
    }
}

/// The sets of `count` different digits up to 9 with this sum.
#[inline]
pub fn combinations(count: usize, sum: u64) -> &'static [Digits] {
    static TABLE: LazyLock<Vec<Vec<Vec<Digits>>>> = LazyLock::new(|| {
        let mut table = vec![vec![Vec::new(); 46]; 10];
        (0..1 << 9).map(Digits).for_each(|set| table[set.len()][set.sum() as usize].push(set));
        table
    });
    let sets = usize::try_from(sum).ok().and_then(|sum| TABLE.get(count)?.get(sum));
    sets.map_or(&[], Vec::as_slice)
}

/// The sets of `count` consecutive digits up to 9.
pub fn series(count: usize) -> &'static [Digits] {
    static TABLE: LazyLock<Vec<Vec<Digits>>> = LazyLock::new(|| {
        let sets = |count: u8| (0..=9 - count).map(move |by| Digits(Digits::up_to(count).0 << by));
        (0..=9).map(|count| sets(count).collect()).collect()
    });
    TABLE.get(count).map_or(&[], Vec::as_slice)
}

/// As [`arrange`], and also gives their digits to any squares that have only as many as they need.
#[inline]
pub fn fit(combination: Digits, options: Lanes, count: usize) -> Option<Lanes> {
    let lanes = arrange(combination, options, count)?;
    // With three open squares or fewer, the other side of a pair is a single.
    let open = if count < 4 { 0 } else { lanes.open(count) };
    let is_small = |&lane: &usize| lanes.get(lane).is_open() && lanes.get(lane).len() + 2 <= open;
    if open < 4 {
        return Some(lanes);
    }
    let small: Few<9> = (0..count).filter(is_small).collect();
    let mut left = lanes;
    for chosen in (3..1 << small.len()).map(Digits).filter(|chosen| chosen.is_open()) {
        let own = Lanes::merge(
            chosen.indexes().map(|at| Lanes::NONE.with(small[at], lanes.get(small[at]))),
        );
        let pool = own.union();
        if pool.len() < chosen.len() {
            return None;
        } else if pool.len() == chosen.len() {
            left = left.without(Lanes::repeat(pool).without(own));
        }
    }
    Some(left)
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
