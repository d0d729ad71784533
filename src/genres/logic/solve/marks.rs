//! What is known of a board so far, and what each count makes of that.

use std::cell::Cell;
use std::hint::select_unpredictable;
use std::ops::{Index, RangeInclusive};

use super::counts::Watchers;
use super::tally::{Move, Tally};
use super::{Claim, Counts, NO, OPEN, YES};
use crate::bits::{bits, mask_of};
use crate::genres::logic::{Clash, LogicBoard, Rectangle};
use crate::puzzle::{Grid, add_work};

/// The most techniques on a ladder.
pub const RUNGS: usize = 16;

/// Counts that may have something to say. There is always room for one more, so that one can be
/// put in without a branch, which would be guessed wrongly half the time.
pub(super) struct Pending {
    counts: Vec<u32>,
    length: usize,
}

impl Pending {
    #[inline]
    fn push(&mut self, count: u32) {
        self.counts[self.length] = count;
        self.length += 1;
    }

    #[inline]
    pub fn pop(&mut self) -> Option<u32> {
        self.length = self.length.checked_sub(1)?;
        Some(self.counts[self.length])
    }
}

/// The first three are in the order of a law's techniques.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Outcome {
    Full,
    Short,
    Denied,
    Broken,
}

/// Why a mark was made, or a board is impossible.
#[derive(Clone, Copy)]
pub(super) struct Cause {
    /// A count, or else one of the search's lessons.
    pub source: u32,
    pub outcome: Outcome,
    /// The values of the count's members that it rests on, as bits. None for a lesson.
    pub evidence: u8,
}

impl Cause {
    pub const SUPPOSED: Cause = Cause { source: u32::MAX, outcome: Outcome::Broken, evidence: 0 };
}

pub(super) enum Conflict {
    Count(Cause),
    Clash(Clash),
}

pub struct Marks {
    pub(super) counts: Counts,
    watchers: Watchers,
    /// One past the last place is a no, which stands for any that a board lacks.
    values: Vec<u8>,
    tallies: Vec<Tally>,
    /// Every mark, in the order in which they were made.
    pub(super) trail: Vec<Claim>,
    /// For each marked place, where it is in the trail, and why.
    pub(super) history: Vec<(u32, Cause)>,
    pub(super) pending: Pending,
    /// Where each rung last found something.
    pub(super) cursors: [Cell<usize>; RUNGS],
}

impl Index<usize> for Marks {
    type Output = u8;

    #[inline]
    fn index(&self, place: usize) -> &u8 {
        &self.values[place]
    }
}

impl Marks {
    pub fn of(board: &dyn LogicBoard) -> Marks {
        Marks::new(board.counts(), &board.givens())
    }

    pub fn new(counts: Counts, givens: &Grid) -> Marks {
        let (watchers, places) = (Watchers::new(&counts), counts.places);
        let mut marks = Marks {
            values: vec![NO; places + 1],
            tallies: Vec::new(),
            trail: Vec::with_capacity(places),
            history: vec![(0, Cause::SUPPOSED); places],
            pending: Pending {
                counts: vec![0; watchers.total() + 2 * counts.all.len() + 1],
                length: 0,
            },
            cursors: Default::default(),
            counts,
            watchers,
        };
        add_work(8 * marks.counts.all.len());
        marks.start(givens);
        marks
    }

    /// With nothing but the givens.
    pub(super) fn wiped(mut self, givens: &Grid) -> Marks {
        self.tallies.clear();
        self.trail.clear();
        self.pending.length = 0;
        self.start(givens);
        self
    }

    fn start(&mut self, givens: &Grid) {
        self.values[..self.counts.places].fill(OPEN);
        self.tallies.reserve(self.counts.all.len());
        for count in &self.counts.all {
            let open = count.size() as i16;
            let slack = [count.most as i16, open - count.least as i16];
            self.tallies.push(Tally::new(slack, open, count.is_even));
        }
        self.give(givens.filled().map(|(place, value)| Claim::new(place.index(), value)));
        let (pending, mut length) = (&mut self.pending.counts[..], 0);
        // They are taken from the end, so the first count speaks first.
        for at in (0..self.tallies.len()).rev() {
            let (count, tally) = (&self.counts.all[at], &self.tallies[at]);
            // The place past the last is no yes.
            let condition = count.condition.unwrap_or(Claim::new(self.counts.places, YES));
            let is_made = self.values[condition.place()] == condition.value();
            let is_tight = tally.is_tight(Move::new(false)) | tally.is_tight(Move::new(true));
            let is_due = is_made | !count.is_one_way & is_tight;
            (pending[length], length) = (at as u32, length + usize::from(is_due));
        }
        self.pending.length = length;
    }

    /// Makes those of some claims that are open.
    pub fn give(&mut self, claims: impl IntoIterator<Item = Claim>) {
        for claim in claims {
            self.give_for(claim, Cause::SUPPOSED);
        }
    }

    #[inline]
    fn give_for(&mut self, claim: Claim, cause: Cause) {
        if self[claim.place()] == OPEN {
            self.set(claim, cause);
        }
    }

    /// Changes a count. Marks that rest on it must have been taken back.
    pub fn allow(&mut self, at: usize, yeses: RangeInclusive<usize>) {
        let (count, tally) = (&mut self.counts.all[at], &mut self.tallies[at]);
        let (least, most) = (*yeses.start() as u16, *yeses.end() as u16);
        let (had_least, had_most) =
            (std::mem::replace(&mut count.least, least), std::mem::replace(&mut count.most, most));
        tally.loosen([most as i16 - had_most as i16, had_least as i16 - least as i16]);
        self.pending.push(at as u32);
    }

    /// How many there are, by which to go back to them.
    pub fn count(&self) -> usize {
        self.trail.len()
    }

    /// Goes back to the first so many marks, after which the ladder had stopped.
    pub fn rewind(&mut self, kept: usize) {
        self.undo(kept);
        self.cursors = Default::default();
        self.tallies.iter().for_each(|tally| tally.unseen.set(u16::MAX));
    }

    pub fn grid(&self) -> Grid {
        Grid(self.values[..self.counts.places].into())
    }

    pub fn open_count(&self) -> usize {
        self.counts.places - self.trail.len()
    }

    pub fn is_full(&self) -> bool {
        self.open_count() == 0
    }

    pub fn holds(&self, claim: Claim) -> bool {
        self[claim.place()] == claim.value()
    }

    /// The yeses that a count still needs.
    #[inline]
    pub fn lacks(&self, count: usize) -> usize {
        (self.tallies[count].open() - self.tallies[count].slack()[1]).max(0) as usize
    }

    /// The yeses that a count can still take.
    pub fn room(&self, count: usize) -> i16 {
        self.tallies[count].slack()[0]
    }

    /// The members of a count that are open.
    pub fn open_in(&self, count: usize) -> usize {
        self.tallies[count].open() as usize
    }

    pub(super) fn unseen(&self, count: usize) -> &Cell<u16> {
        &self.tallies[count].unseen
    }

    /// A bit for each square of a line that is a yes, and the same for a no and for an open one.
    #[inline]
    pub fn masks(&self, grid: Rectangle, line: usize) -> [u64; 3] {
        let (mut yes, mut no) = (0, 0);
        let (first, step) = (grid.along(line, 0), grid.along(line, 1) - grid.along(line, 0));
        for at in (0..grid.length(line)).rev() {
            let value = self[first + at * step];
            (yes, no) = (yes << 1 | u64::from(value & YES), no << 1 | u64::from(value / NO));
        }
        [yes, no, !(yes | no) & ((1 << grid.length(line)) - 1)]
    }

    #[inline]
    pub(super) fn set(&mut self, claim: Claim, cause: Cause) {
        let (place, made) = (claim.place(), Move::new(claim.value() == NO));
        self.values[place] = claim.value();
        self.history[place] = (self.trail.len() as u32, cause);
        self.trail.push(claim);
        let (tallies, pending, mut length) =
            (&mut self.tallies[..], &mut self.pending.counts[..], self.pending.length);
        for &count in self.watchers.of(place) {
            let is_tight = tallies[count as usize].make(made);
            (pending[length], length) = (count, length + usize::from(is_tight));
        }
        for &count in self.watchers.of(self.counts.places + claim.index()) {
            (pending[length], length) = (count, length + 1);
        }
        self.pending.length = length;
    }

    /// Takes back all but the first so many marks, after which no count had anything to say.
    pub(super) fn undo(&mut self, kept: usize) {
        add_work(8 * (self.trail.len() - kept));
        self.pending.length = 0;
        let tallies = &mut self.tallies[..];
        for &claim in &self.trail[kept..] {
            self.values[claim.place()] = OPEN;
            let made = Move::new(claim.value() == NO);
            for &count in self.watchers.of(claim.place()) {
                tallies[count as usize].take_back(made);
            }
        }
        self.trail.truncate(kept);
    }

    /// What a count has to say, if anything.
    #[inline(always)]
    pub(super) fn verdict(&self, source: u32) -> Option<Cause> {
        let (count, tally) = (&self.counts.all[source as usize], &self.tallies[source as usize]);
        let is_unsure = match count.condition {
            Some(claim) if self[claim.place()] == OPEN && !count.is_one_way => true,
            Some(claim) if !self.holds(claim) => return None,
            _ => false,
        };
        let (mut yes, mut open) =
            ((count.most as i16 - tally.slack()[0]) as u16, tally.open() as u16);
        if count.is_one_way {
            (yes, open) = self.counts.members(source as usize).fold((0, 0), |(yes, open), it| {
                (yes + u16::from(self[it] == YES), open + u16::from(self[it] == OPEN))
            });
        }
        let is_loose = count.is_even & (yes == 1);
        let least = if is_loose { 2 } else { count.least };
        let shortage = if is_loose { YES | NO } else { NO };
        let broken = if is_unsure { Outcome::Denied } else { Outcome::Broken };
        // The first that holds decides, and which that is cannot be foreseen.
        let cases = [
            (yes > count.most, Some(broken), YES),
            (yes + open < least, Some(broken), shortage),
            ((open == 0) | is_unsure, None, OPEN),
            (yes == count.most, Some(Outcome::Full), YES),
            (yes + open == least, Some(Outcome::Short), shortage),
            (count.is_even & (yes + open == 1), Some(Outcome::Denied), NO),
        ];
        let (outcome, evidence) =
            cases.iter().rfold((None, OPEN), |later, &(holds, outcome, evidence)| {
                select_unpredictable(holds, (outcome, evidence), later)
            });
        Some(Cause { source, outcome: outcome?, evidence })
    }

    /// Makes the marks that a count has found.
    #[inline]
    pub(super) fn obey(&mut self, cause: Cause) {
        let source = cause.source as usize;
        if let (Outcome::Denied, Some(claim)) = (cause.outcome, self.counts.all[source].condition) {
            return self.set(claim.opposite(), cause);
        }
        let value = if cause.outcome == Outcome::Short { YES } else { NO };
        let (length, mut first) = (self.counts.all[source].size(), 0);
        while first < length {
            let word = &self.counts.members_of(source)[first..length.min(first + 64)];
            for at in bits(mask_of(word.iter(), |&it| self[it as usize] == OPEN)) {
                self.give_for(
                    Claim::new(self.counts.members_of(source)[first + at] as usize, value),
                    cause,
                );
            }
            first += 64;
        }
    }

    /// The rung of the step that a count has found, unless that goes without saying.
    #[inline]
    pub(super) fn rung(&self, cause: Cause) -> Option<usize> {
        *self.counts.all[cause.source as usize].law.rungs.get(cause.outcome as usize)?
    }

    /// The marks among the first so many on which a count's verdict rests.
    pub(super) fn grounds(&self, cause: Cause, before: u32) -> impl Iterator<Item = usize> {
        let source = cause.source as usize;
        let members = self.counts.members(source).filter(move |&it| self[it] & cause.evidence != 0);
        let condition = self.counts.all[source].condition.map(Claim::place);
        members.chain(condition).filter(move |&it| self[it] != OPEN && self.history[it].0 < before)
    }

    /// The marks that make a conflict.
    pub(super) fn culprits(&self, conflict: &Conflict) -> Vec<usize> {
        match conflict {
            Conflict::Count(cause) => self.grounds(*cause, u32::MAX).collect(),
            Conflict::Clash(clash) => clash.places.clone(),
        }
    }

    /// Obeys the counts, the nearest first and up to so many, and tells whether that was all.
    /// The marks from `checked` on are held to the board's other rules.
    pub(super) fn follow(
        &mut self,
        board: &dyn LogicBoard,
        checked: &mut usize,
        mut moves: usize,
    ) -> Result<bool, Conflict> {
        for next in 0.. {
            while let Some(&claim) = self.trail.get(*checked) {
                *checked += 1;
                board.clash(self, claim).map_or(Ok(()), |clash| Err(Conflict::Clash(clash)))?;
            }
            let Some(&count) = self.pending.counts[..self.pending.length].get(next) else { break };
            match self.verdict(count) {
                Some(cause) if cause.outcome == Outcome::Broken => {
                    return Err(Conflict::Count(cause));
                }
                Some(_) if moves == 0 => return Ok(false),
                Some(cause) => {
                    moves -= 1;
                    self.obey(cause);
                }
                None => {}
            }
        }
        self.pending.length = 0;
        Ok(true)
    }
}
