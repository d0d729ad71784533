//! How a count stands, in the lanes of one word, since every mark changes several counts.

use std::cell::Cell;

/// The first bit of each lane: the yeses that it can still take, the noes, its open members, and how
/// many more of those it has than could be the end of a line.
const YESES: u32 = 0;
const NOES: u32 = 16;
const OPEN: u32 = 32;
const BEYOND_AN_END: u32 = 48;

/// Added to each lane, so that its top bit tells whether it is above zero.
const BIAS: u16 = 0x7FFF;

const fn top(lane: u32) -> u64 {
    0x8000 << lane
}

#[derive(Clone)]
pub struct Tally {
    lanes: u64,
    /// A bit for each rung that has not looked at it since it changed.
    pub unseen: Cell<u16>,
}

/// What a yes, or a no, in one of its members does to a count.
#[derive(Clone, Copy)]
pub struct Move {
    lane: u32,
    takes: u64,
}

impl Move {
    #[inline]
    pub fn new(is_no: bool) -> Move {
        let lane = NOES * u32::from(is_no);
        Move { lane, takes: 1 << lane | 1 << OPEN | 1 << BEYOND_AN_END }
    }
}

impl Tally {
    #[inline]
    pub fn new([yeses, noes]: [i16; 2], open: i16, is_even: bool) -> Tally {
        let lane = |value: i16, at: u32| u64::from(BIAS.wrapping_add_signed(value)) << at;
        let beyond = open + 1 - 2 * i16::from(is_even);
        let lanes =
            lane(yeses, YESES) | lane(noes, NOES) | lane(open, OPEN) | lane(beyond, BEYOND_AN_END);
        Tally { lanes, unseen: Cell::new(u16::MAX) }
    }

    #[inline]
    fn lane(&self, at: u32) -> i16 {
        ((self.lanes >> at) as u16).wrapping_sub(BIAS) as i16
    }

    /// The yeses that it can still take, and the noes.
    #[inline]
    pub fn slack(&self) -> [i16; 2] {
        [self.lane(YESES), self.lane(NOES)]
    }

    #[inline]
    pub fn open(&self) -> i16 {
        self.lane(OPEN)
    }

    pub fn loosen(&mut self, [yeses, noes]: [i16; 2]) {
        self.lanes = self.lanes.wrapping_add_signed(i64::from(yeses) + (i64::from(noes) << NOES));
    }

    /// Returns whether it may now have something to say.
    #[inline]
    pub fn make(&mut self, made: Move) -> bool {
        *self = Tally { lanes: self.lanes - made.takes, unseen: Cell::new(u16::MAX) };
        self.is_tight(made)
    }

    #[inline]
    pub fn take_back(&mut self, made: Move) {
        self.lanes += made.takes;
    }

    /// Whether it can take no more such moves, or has had too many.
    #[inline]
    pub fn is_tight(&self, made: Move) -> bool {
        let is_done = u64::from(self.lanes & top(OPEN) == 0);
        let is_spent = ((self.lanes >> made.lane) + is_done) & top(0) == 0;
        // A point with one line or none, and at most one more to come, unless it has neither.
        let has_slack = top(YESES) | top(NOES);
        is_spent | (self.lanes & (has_slack | top(BEYOND_AN_END)) == has_slack)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lanes_agree_with_plain_numbers() {
        let slacks = (-2..4).flat_map(|yeses| (-2..4).map(move |noes| [yeses, noes]));
        for (slack, open) in slacks.flat_map(|slack| (1..5).map(move |open| (slack, open))) {
            for (is_even, is_no) in [(false, false), (false, true), (true, false), (true, true)] {
                let (mut tally, mut left) = (Tally::new([0, 0], open, is_even), slack);
                tally.loosen(slack);
                left[usize::from(is_no)] -= 1;
                let is_end = is_even && open < 3 && left[0] > 0 && left[1] > 0;
                let is_spent = left[usize::from(is_no)] < i16::from(open > 1);
                assert_eq!(tally.make(Move::new(is_no)), is_spent || is_end);
                assert_eq!((tally.slack(), tally.open()), (left, open - 1));
                tally.take_back(Move::new(is_no));
                assert_eq!((tally.slack(), tally.open()), (slack, open));
            }
        }
    }
}
