//! Whole numbers as bits, the highest first. A list is written in whichever way is shortest.
//!
//! | A list starts with | And then has |
//! |---|---|
//! | `0` | Its least number, a width, and what each number adds to the least, in that many bits |
//! | `10` | Its least number, an order, and what each adds, in the exponential Golomb code of that order |
//! | `11` | How many different numbers it has; those, the commonest first; and each one's place among them. Both lists start with `0` or `10` |
//!
//! A list of none takes no bits, and a list of one is just its number.

use crate::sorting::{Sortable, grouped};
use std::cmp::Reverse;

/// Every number is below this, so that no sum of two overflows.
pub const CEILING: u64 = 1 << 60;
/// The Golomb order of a number that stands alone.
const LONE: u32 = 2;

#[derive(Default)]
pub struct BitWriter(Vec<bool>);

impl BitWriter {
    pub fn fixed(&mut self, number: u64, width: u32) {
        self.0.extend((0..width).rev().map(|bit| number >> bit & 1 != 0));
    }

    fn golomb(&mut self, number: u64, order: u32) {
        let lifted = number + (1 << order);
        self.fixed(0, lifted.ilog2() - order);
        self.fixed(lifted, lifted.ilog2() + 1);
    }

    pub fn number(&mut self, number: u64) {
        self.golomb(number, LONE);
    }

    /// The reader must know how many there are.
    pub fn numbers(&mut self, numbers: &[u64]) {
        match numbers {
            [] => {}
            &[only] => self.number(only),
            _ => self.shortest([BitWriter::plain(numbers), BitWriter::ranked(numbers)]),
        }
    }

    fn shortest(&mut self, ways: impl IntoIterator<Item = BitWriter>) {
        self.0.extend(ways.into_iter().min_by_key(|way| way.0.len()).unwrap_or_default().0);
    }

    fn plain(numbers: &[u64]) -> BitWriter {
        let least = numbers.iter().copied().min().unwrap_or(0);
        let spread = numbers.iter().map(|number| number - least).max().unwrap_or(0);
        let width = u64::BITS - spread.leading_zeros();
        let way = |(mark, length), parameter: u32, put: fn(&mut BitWriter, u64, u32)| {
            let mut way = BitWriter::default();
            way.fixed(mark, length);
            way.number(least);
            way.number(parameter.into());
            numbers.iter().for_each(|number| put(&mut way, number - least, parameter));
            way
        };
        let golombs = (0..width).map(|order| way((0b10, 2), order, BitWriter::golomb));
        let mut best = BitWriter::default();
        best.shortest(golombs.chain([way((0, 1), width, BitWriter::fixed)]));
        best
    }

    fn ranked(numbers: &[u64]) -> BitWriter {
        let mut uses = grouped(numbers.iter().copied().zip(0..));
        uses.order_by_key(|(_, places): &(u64, Vec<usize>)| Reverse(places.len()));
        let (mut table, mut ranks) = (Vec::new(), vec![0; numbers.len()]);
        for (number, places) in uses {
            places.into_iter().for_each(|at| ranks[at] = table.len() as u64);
            table.push(number);
        }
        let mut way = BitWriter::default();
        way.fixed(0b11, 2);
        way.number(table.len() as u64);
        way.0.extend([BitWriter::plain(&table).0, BitWriter::plain(&ranks).0].concat());
        way
    }

    pub fn into_bytes(self) -> Vec<u8> {
        let byte =
            |bits: &[bool]| (0..).zip(bits).map(|(at, &bit)| u8::from(bit) << (7 - at)).sum();
        self.0.chunks(8).map(byte).collect()
    }
}

/// Each method gives `None` where the bits run out, make no sense, or stand for too much.
pub struct BitReader<'a> {
    bytes: &'a [u8],
    at: usize,
    /// How many more values may be made. A list of equal numbers takes no bits for each.
    budget: usize,
}

impl BitReader<'_> {
    pub fn new(bytes: &[u8], budget: usize) -> BitReader<'_> {
        BitReader { bytes, at: 0, budget }
    }

    /// Comes before so many values are made.
    pub fn spend(&mut self, values: usize) -> Option<()> {
        self.budget = self.budget.checked_sub(values)?;
        Some(())
    }

    fn bit(&mut self) -> Option<bool> {
        let bit = self.bytes.get(self.at / 8)? >> (7 - self.at % 8) & 1;
        self.at += 1;
        Some(bit != 0)
    }

    pub fn fixed(&mut self, width: u64) -> Option<u64> {
        (width <= CEILING.ilog2().into()).then_some(())?;
        (0..width).try_fold(0, |number, _| Some(number << 1 | u64::from(self.bit()?)))
    }

    fn golomb(&mut self, order: u64) -> Option<u64> {
        let mut width = order;
        while !self.bit()? {
            width += 1;
        }
        Some(self.fixed(width)? + (1 << width) - (1 << order))
    }

    pub fn number(&mut self) -> Option<u64> {
        self.golomb(LONE.into())
    }

    pub fn numbers(&mut self, count: usize) -> Option<Vec<u64>> {
        match count {
            0 => Some(Vec::new()),
            1 => Some(vec![self.number()?]),
            _ => self.list(count, true),
        }
    }

    fn list(&mut self, count: usize, may_be_ranked: bool) -> Option<Vec<u64>> {
        self.spend(count)?;
        let is_fixed = !self.bit()?;
        if !is_fixed && self.bit()? {
            let different = self.number()?.try_into().ok().filter(|_| may_be_ranked)?;
            let (table, ranks) = (self.list(different, false)?, self.list(count, false)?);
            let look_up = |rank| table.get(usize::try_from(rank).ok()?).copied();
            return ranks.into_iter().map(look_up).collect();
        }
        let (least, parameter) = (self.number()?, self.number()?);
        let take = if is_fixed { BitReader::fixed } else { BitReader::golomb };
        (0..count).map(|_| Some(least + take(self, parameter)?)).collect()
    }

    /// Whether nothing is left but the zeros that fill the last byte.
    pub fn ends_here(mut self) -> bool {
        let left = self.bytes.len() * 8 - self.at;
        left < 8 && self.fixed(left as u64) == Some(0)
    }
}
