//! One line's runs, and the squares that all their placings agree on.

use crate::arrays::{Few, Mappable};

/// Some squares of a line, as bits from `start` on, and the runs that lie in them.
#[derive(Clone, Copy)]
pub struct Stretch<'a> {
    pub runs: &'a [u8],
    pub start: usize,
    pub length: usize,
    pub black: u64,
    pub white: u64,
}

pub fn ones(count: usize) -> u64 {
    (1 << count) - 1
}

impl Stretch<'_> {
    /// Without the white squares and the finished runs at its ends.
    #[inline]
    pub fn trimmed(mut self) -> Self {
        loop {
            let last = self.mirrored(self.black).trailing_ones() as usize;
            let is_done = |run: Option<&u8>, black: usize, white: u64| {
                run.is_some_and(|&it| {
                    usize::from(it) == black && (black == self.length || white >> black & 1 == 1)
                })
            };
            let first = self.black.trailing_ones() as usize;
            let (front, back) = if self.white & 1 == 1 {
                (self.white.trailing_ones() as usize, 0)
            } else if self.mirrored(self.white) & 1 == 1 {
                (0, self.mirrored(self.white).trailing_ones() as usize)
            } else if is_done(self.runs.first(), first, self.white) {
                self.runs = &self.runs[1..];
                (first, 0)
            } else if is_done(self.runs.last(), last, self.mirrored(self.white)) {
                self.runs = &self.runs[..self.runs.len() - 1];
                (0, last)
            } else {
                return self;
            };
            (self.start, self.length) = (self.start + front, self.length - front - back);
            [self.black, self.white] =
                [self.black, self.white].mapped(|it| it >> front & ones(self.length));
        }
    }

    /// Some of its squares, as seen from its other end.
    #[inline]
    pub fn mirrored(&self, squares: u64) -> u64 {
        squares.reverse_bits() >> 1 >> (63 - self.length)
    }

    /// The black squares and the white ones that every placing has, if there is any placing.
    pub fn settled(&self) -> Option<[u64; 2]> {
        let (all, runs) = (ones(self.length), self.runs.iter().map(|&run| usize::from(run)));
        let forward = reach(runs.clone(), self.length, self.black, self.white);
        let backward = reach(
            runs.clone().rev(),
            self.length,
            self.mirrored(self.black),
            self.mirrored(self.white),
        );
        (forward.last()?.gap >> self.length & 1 == 1).then_some(())?;
        let (mut may_be_black, mut may_be_white) = (0, 0);
        for (at, before) in forward.iter().enumerate() {
            may_be_white |= before.gap & self.mirrored(backward[self.runs.len() - at].gap & all);
        }
        for (at, run) in runs.enumerate() {
            let (before, after) = (forward[at], backward[self.runs.len() - 1 - at]);
            let starts = before.starts & self.mirrored(after.starts) >> (run - 1);
            may_be_black |= spread(starts, run, |it, by| it << by);
        }
        Some([all & !(may_be_white & !self.black), all & !may_be_black])
    }
}

/// What is possible once so many runs have been placed from one end.
#[derive(Clone, Copy, Default)]
struct Reach {
    /// The squares that can come next, with only white since the last run. One past the end counts.
    gap: u64,
    /// Where the next run can start.
    starts: u64,
}

fn reach(
    runs: impl Iterator<Item = usize>,
    length: usize,
    black: u64,
    white: u64,
) -> Few<32, Reach> {
    let (passable, coverable) = (ones(length) & !black, ones(length) & !white);
    // A carry runs on through the squares that may be white.
    let onward = |from: u64| from | ((from & passable) + passable) ^ passable;
    let (mut all, mut gap) = (Few::none(), onward(1));
    let mut ready = gap;
    for run in runs {
        let fits = !(black >> run) & !spread(!coverable, run, |it, by| it >> by);
        all.push(Reach { gap, starts: ready & fits });
        gap = onward((ready & fits) << run);
        ready = (gap & passable) << 1;
    }
    all.push(Reach { gap, starts: 0 });
    all
}

/// Each of some squares, drawn out one way to a length.
fn spread(mut squares: u64, length: usize, shift: impl Fn(u64, usize) -> u64) -> u64 {
    let mut reached = 1;
    while reached < length {
        squares |= shift(squares, reached.min(length - reached));
        reached *= 2;
    }
    squares
}
