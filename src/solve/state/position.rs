//! A puzzle part-way through: what is in ink and what is in pencil.

use crate::puzzle::{Digits, Grid, Square};
use crate::solve::constraints::fleet::Sea;
use crate::solve::state::topology::{HouseId, Topology};

// Powers of two above the largest board's needs, so that a mask stands in for a bounds check.
const SQUARES: usize = 512;
pub const HOUSES: usize = 256;

/// Squares looked at together when scanning for singles, which the compiler does in vectors.
pub const CHUNK: usize = 16;

/// A bit for each square that may have changed. On a large board, several squares share each bit.
pub type News = u128;

pub fn news_of(squares: &[Square]) -> News {
    squares.iter().fold(0, |news, square| news | 1 << (square.index() % News::BITS as usize))
}

#[derive(Clone)]
pub struct Position {
    /// The candidates of each empty square; none once it is written.
    pencil: [Digits; SQUARES],
    /// The digit of each written square.
    ink: [Digits; SQUARES],
    house_ink: [Digits; HOUSES],
    /// How many squares are still empty.
    pub empty: usize,
    /// Whether a contradiction has shown itself.
    pub broken: bool,
    /// What is known of the fleet, if the puzzle has one.
    pub sea: Option<Box<Sea>>,
}

impl Position {
    pub fn blank(topology: &Topology) -> Position {
        let count = topology.square_count;
        let mut position = Position {
            pencil: [Digits::NONE; SQUARES],
            ink: [Digits::NONE; SQUARES],
            house_ink: [Digits::NONE; HOUSES],
            empty: count,
            broken: false,
            sea: None,
        };
        position.pencil[..count].fill(topology.digits);
        // The last chunk's spare squares must not look like squares without a candidate.
        position.ink[count..count + CHUNK].fill(Digits::ANY);
        for &house in &topology.short_houses {
            let beyond = topology.digits - topology.house_digits(house);
            position.house_ink[house] = beyond;
            topology
                .house(house)
                .iter()
                .for_each(|square| position.pencil[square.index()] -= beyond);
        }
        position
    }

    /// Becomes another position of the same board, by copying only what the board uses.
    #[inline]
    pub fn reset(&mut self, topology: &Topology, to: &Position) {
        let (squares, houses) = (topology.square_count, topology.house_count());
        self.pencil[..squares].copy_from_slice(&to.pencil[..squares]);
        self.ink[..squares].copy_from_slice(&to.ink[..squares]);
        self.house_ink[..houses].copy_from_slice(&to.house_ink[..houses]);
        (self.empty, self.broken) = (to.empty, to.broken);
        self.sea.clone_from(&to.sea);
    }

    #[inline]
    pub fn pencil(&self, square: Square) -> Digits {
        self.pencil[square.index() % SQUARES]
    }

    /// The candidates of the first so many squares, and none for any beyond the board.
    #[inline]
    pub fn pencils<const N: usize>(&self) -> Option<&[Digits; N]> {
        self.pencil.first_chunk()
    }

    #[inline]
    pub fn ink(&self, square: Square) -> Digits {
        self.ink[square.index() % SQUARES]
    }

    /// What a square can hold: its candidates, or its digit.
    #[inline]
    pub fn options(&self, square: Square) -> Digits {
        self.pencil(square) | self.ink(square)
    }

    #[inline]
    pub fn is_written(&self, square: Square) -> bool {
        !self.ink(square).is_empty()
    }

    /// The digits that a house no longer wants: those written in it, and those that it is too short for.
    #[inline]
    pub fn house_ink(&self, house: HouseId) -> Digits {
        self.house_ink[house % HOUSES]
    }

    #[inline]
    pub fn house_inks(&self) -> &[[Digits; CHUNK]] {
        self.house_ink.as_chunks().0
    }

    #[inline]
    pub fn is_solved(&self) -> bool {
        self.empty == 0
            && !self.broken
            && self.sea.as_ref().is_none_or(|sea| sea.unknown.is_empty())
    }

    /// Writes a digit, given as a set of one, and strikes it from the squares that see it.
    #[inline]
    pub fn write(&mut self, topology: &Topology, square: Square, digit: Digits) {
        if !self.pencil(square).meets(digit) {
            self.broken |= !self.ink(square).meets(digit);
            return;
        }
        self.pencil[square.index() % SQUARES] = Digits::NONE;
        self.ink[square.index() % SQUARES] = digit;
        self.empty -= 1;
        if let Some(mask) = topology.peer_mask(square) {
            self.pencil.iter_mut().zip(mask).for_each(|(pencil, &mask)| *pencil -= mask & digit);
        } else {
            topology
                .peers(square)
                .iter()
                .for_each(|peer| self.pencil[peer.index() % SQUARES] -= digit);
        }
        for house in topology.homes(square) {
            self.house_ink[house % HOUSES] |= digit;
        }
    }

    /// Rules digits out of a square, and returns the candidates that this removed.
    #[inline]
    pub fn strike(&mut self, square: Square, digits: Digits) -> Digits {
        let struck = self.pencil(square) & digits;
        self.broken |= self.ink(square).meets(digits);
        self.pencil[square.index() % SQUARES] -= digits;
        struck
    }

    /// Gives an empty square back these candidates, but for those that written digits rule out.
    pub fn restore(&mut self, topology: &Topology, square: Square, digits: Digits) {
        if !self.is_written(square) {
            let peers = topology.peers(square).iter();
            self.pencil[square.index()] |= peers.fold(digits, |left, &peer| left - self.ink(peer));
        }
    }

    /// The empty squares that have under two candidates.
    #[inline]
    pub fn settled(&self, topology: &Topology) -> impl Iterator<Item = Square> {
        let chunks = (0..topology.square_count).step_by(CHUNK);
        chunks.flat_map(|first| {
            self.settled_from(first).indexes().map(move |i| Square((first + i) as u16))
        })
    }

    #[inline]
    pub fn settled_count(&self, topology: &Topology) -> usize {
        let chunks = (0..topology.square_count).step_by(CHUNK);
        chunks.map(|first| self.settled_from(first).len()).sum()
    }

    /// Writes every square that has one candidate, until none is left.
    pub fn write_naked_singles(&mut self, topology: &Topology) {
        let mut before = usize::MAX;
        while self.empty != before && self.empty != 0 && !self.broken {
            before = self.empty;
            for first in (0..topology.square_count).step_by(CHUNK) {
                for i in self.settled_from(first).indexes() {
                    let square = Square((first + i) as u16);
                    self.write(topology, square, self.pencil(square));
                }
            }
        }
    }

    /// Which squares of a chunk are empty and have under two candidates.
    #[inline(always)]
    fn settled_from(&self, first: usize) -> Digits {
        let (pencil, ink) = (&self.pencil[first..first + CHUNK], &self.ink[first..first + CHUNK]);
        Digits::sieve(|i| (pencil[i].0 & pencil[i].0.wrapping_sub(1)) | ink[i].0 == 0)
    }

    /// The squares whose candidates differ from some that were seen, which are then brought up to date.
    #[inline]
    pub fn news(&self, topology: &Topology, seen: &mut Vec<Digits>) -> News {
        seen.resize(topology.square_count.next_multiple_of(CHUNK), Digits::NONE);
        let (now, before) = (self.pencil.as_chunks::<CHUNK>().0, seen.as_chunks_mut::<CHUNK>().0);
        let mut news = 0;
        for (chunk, (now, before)) in now.iter().zip(before).enumerate() {
            let differing = Digits::sieve(|i| now[i] != before[i]).0;
            *before = *now;
            news |= News::from(differing) << (chunk * CHUNK % News::BITS as usize);
        }
        news
    }

    /// The first of the empty squares with the fewest candidates, where none has just one.
    pub fn tightest(&self, topology: &Topology) -> Option<Square> {
        let empty = || topology.board.squares().filter(|&square| !self.is_written(square));
        let mut chunks = self.pencil[..topology.square_count.next_multiple_of(CHUNK)]
            .as_chunks::<CHUNK>()
            .0
            .iter()
            .enumerate();
        let pair = chunks.find_map(|(chunk, sets)| {
            let is_pair = |i: usize| {
                sets[i].is_open() & !Digits(sets[i].0 & sets[i].0.wrapping_sub(1)).is_open()
            };
            Some(Square((chunk * CHUNK + Digits::sieve(is_pair).indexes().next()?) as u16))
        });
        pair.or_else(|| empty().min_by_key(|&square| self.pencil(square).len()))
    }

    /// The written digits.
    pub fn grid(&self, topology: &Topology) -> Grid {
        Grid(self.ink[..topology.square_count].iter().map(|digit| digit.highest()).collect())
    }
}
