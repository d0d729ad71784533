//! Rules that say how many of some places are a yes.

use std::ops::{Range, RangeInclusive};

use super::Technique;
use crate::genres::logic::Place;
use crate::puzzle::Marking;

pub const OPEN: u8 = 0;
pub const YES: u8 = Marking::YES;
pub const NO: u8 = Marking::NO;

/// That a place is a yes, or a no.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim(u32);

impl Claim {
    pub fn new(place: usize, value: u8) -> Claim {
        Claim(2 * place as u32 + u32::from(value == NO))
    }

    pub fn place(self) -> usize {
        self.0 as usize / 2
    }

    pub fn value(self) -> u8 {
        YES + (self.0 & 1) as u8
    }

    pub fn opposite(self) -> Claim {
        Claim(self.0 ^ 1)
    }

    /// Among all claims, of which there are two for each place.
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

/// What counts of one kind are called when they give a step, and when they are broken.
pub struct Law {
    /// The keys under `broken` in the wording: for too many yeses, and for room for too few.
    pub(super) broken: [&'static str; 2],
    pub(super) rungs: [Option<usize>; 3],
}

impl Law {
    /// The techniques are those for when a count has all its yeses, for when it needs all that are
    /// open, and for when it rules out its own condition or a dead end. With an empty name, the
    /// marks go without saying, and are no step.
    pub const fn new(ladder: &[Technique], names: [&str; 3], broken: [&'static str; 2]) -> Law {
        const fn rung(ladder: &[Technique], name: &str) -> Option<usize> {
            let mut at = 0;
            while !name.is_empty() && !ladder[at].name.eq_ignore_ascii_case(name) {
                at += 1;
            }
            if name.is_empty() { None } else { Some(at) }
        }
        Law {
            broken,
            rungs: [rung(ladder, names[0]), rung(ladder, names[1]), rung(ladder, names[2])],
        }
    }
}

pub struct Count {
    pub(super) law: &'static Law,
    pub(super) place: Place,
    pub(super) least: u16,
    pub(super) most: u16,
    pub(super) condition: Option<Claim>,
    pub(super) is_one_way: bool,
    pub(super) is_even: bool,
    members: Range<u32>,
}

impl Count {
    /// How many members it has.
    #[inline]
    pub(super) fn size(&self) -> usize {
        (self.members.end - self.members.start) as usize
    }

    /// It holds only if a claim does, which is therefore false if the count cannot be met.
    pub fn when(&mut self, condition: Claim) {
        self.condition = Some(condition);
    }

    /// The same, but it is only looked at once the claim is made. That is quicker, and loses
    /// nothing where its members have such counts in turn.
    pub fn after(&mut self, condition: Claim) {
        (self.condition, self.is_one_way) = (Some(condition), true);
    }

    /// It is never just one, as the lines at a point of a loop are not.
    pub fn even(&mut self) {
        self.is_even = true;
    }
}

pub struct Counts {
    pub(super) places: usize,
    pub(super) all: Vec<Count>,
    members: Vec<u32>,
}

impl Counts {
    pub fn new(places: usize) -> Counts {
        let (all, members) = (Vec::with_capacity(3 * places), Vec::with_capacity(12 * places));
        Counts { places, all, members }
    }

    /// So many more places, which are the search's own. It gives the first.
    pub fn widen(&mut self, places: usize) -> usize {
        self.places += places;
        self.places - places
    }

    /// Counts are numbered in the order in which they are added.
    #[inline]
    pub fn add(
        &mut self,
        law: &'static Law,
        place: Place,
        yeses: RangeInclusive<usize>,
        members: impl IntoIterator<Item = usize>,
    ) -> &mut Count {
        let start = self.members.len() as u32;
        for member in members {
            self.members.push(member as u32);
        }
        let (least, most) = (*yeses.start() as u16, *yeses.end() as u16);
        let (members, condition) = (start..self.members.len() as u32, None);
        let count = Count {
            law,
            place,
            least,
            most,
            condition,
            is_one_way: false,
            is_even: false,
            members,
        };
        self.all.push_mut(count)
    }

    /// One that only the search has, and that is never spoken of.
    pub fn require(
        &mut self,
        yeses: RangeInclusive<usize>,
        members: impl IntoIterator<Item = usize>,
    ) -> &mut Count {
        self.add(&Law { broken: [""; 2], rungs: [None; 3] }, Place::Square(0), yeses, members)
    }

    #[inline]
    pub(super) fn members_of(&self, count: usize) -> &[u32] {
        let Range { start, end } = self.all[count].members;
        &self.members[start as usize..end as usize]
    }

    #[inline]
    pub(super) fn members(&self, count: usize) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.members_of(count).iter().map(|&member| member as usize)
    }
}

/// For each place the counts that have it, and then for each claim those that it is the condition of.
pub(super) struct Watchers {
    starts: Vec<u32>,
    counts: Vec<u32>,
}

impl Watchers {
    pub fn new(counts: &Counts) -> Watchers {
        fn each(counts: &Counts, mut visit: impl FnMut(usize, usize)) {
            for (at, count) in counts.all.iter().enumerate() {
                if !count.is_one_way {
                    for member in counts.members(at) {
                        visit(member, at);
                    }
                }
                if let Some(claim) = count.condition {
                    visit(counts.places + claim.index(), at);
                }
            }
        }
        let (mut starts, mut total) = (vec![0; 3 * counts.places + 1], 0);
        each(counts, |list, _| starts[list] += 1);
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut listed = vec![0; total as usize];
        each(counts, |list, count| {
            starts[list] -= 1;
            listed[starts[list] as usize] = count as u32;
        });
        Watchers { starts, counts: listed }
    }

    pub fn total(&self) -> usize {
        self.counts.len()
    }

    #[inline]
    pub fn of(&self, list: usize) -> &[u32] {
        &self.counts[self.starts[list] as usize..self.starts[list + 1] as usize]
    }
}
