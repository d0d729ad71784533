//! A puzzle part-way through: what is in ink and what is in pencil.

use super::cover::Coverage;
use super::topology::{HouseId, Masks, SMALL, SMALL_HOUSES, Topology};
use crate::arrays::array_of;
use crate::bits::bits;
use crate::genres::digits::grid::{Digits, Squares};
use crate::puzzle::{Grid, Square};

// Powers of two that meet the largest board's needs, so that a mask stands in for a bounds check.
const SQUARES: usize = 1024;
pub const HOUSES: usize = 256;

/// The squares that are scanned on a small board, spare ones included.
const USED: usize = SMALL.next_multiple_of(CHUNK);

/// The squares and houses of a 6×6, in whole vectors. Such a board takes half the work of a small one.
const TINY: usize = 40;
const TINY_HOUSES: usize = 24;

/// Squares looked at together when scanning for singles, which the compiler does in vectors.
pub const CHUNK: usize = 16;

/// So many sets, from the first of a chunk.
#[inline(always)]
pub fn chunk<const N: usize>(sets: &[Digits; N], first: usize) -> &[Digits; CHUNK] {
    &sets.as_chunks().0[first % N / CHUNK]
}

/// A bit for each square that may have changed. On a large board, several squares share each bit.
pub type News = u128;

#[inline]
pub fn news_of(squares: &[Square]) -> News {
    squares.iter().fold(0, |news, square| news | 1 << (square.index() % News::BITS as usize))
}

#[inline(always)]
fn squares_where(
    sets: &[Digits; SQUARES],
    topology: &Topology,
    test: impl Fn(Digits) -> bool,
) -> News {
    (0..topology.square_count.div_ceil(CHUNK)).fold(0, |found, at| {
        let own = chunk(sets, at * CHUNK);
        found | News::from(Digits::sieve(|i| test(own[i])).0) << (at * CHUNK % News::BITS as usize)
    })
}

/// Whether a square is empty and has under two candidates.
#[inline(always)]
fn is_settled(pencil: Digits, ink: Digits) -> bool {
    (pencil.0 & pencil.0.wrapping_sub(1)) | ink.0 == 0
}

/// Past [`USED`] squares and [`SMALL_HOUSES`] houses, that of a small board may still hold what
/// another board left there, which nothing must read. It is aligned for vectors.
#[repr(C, align(16))]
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
    /// What is known of its hidden pieces, if it has any.
    pub cover: Option<Box<Coverage>>,
    is_small: bool,
}

impl Clone for Position {
    fn clone(&self) -> Position {
        Position { cover: self.cover.clone(), ..*self }
    }

    /// Copies no more than a small board uses.
    #[inline]
    fn clone_from(&mut self, other: &Position) {
        if !other.is_small {
            *self = other.clone();
            return;
        }
        self.pencil[..USED].copy_from_slice(&other.pencil[..USED]);
        self.ink[..USED].copy_from_slice(&other.ink[..USED]);
        self.house_ink[..SMALL_HOUSES].copy_from_slice(&other.house_ink[..SMALL_HOUSES]);
        (self.empty, self.broken, self.is_small) = (other.empty, other.broken, true);
        self.cover.clone_from(&other.cover);
    }
}

impl Position {
    #[inline]
    pub fn blank(topology: &Topology) -> Position {
        let count = topology.square_count;
        let mut position = Position {
            pencil: [Digits::NONE; SQUARES],
            ink: [Digits::NONE; SQUARES],
            house_ink: [Digits::NONE; HOUSES],
            empty: count,
            broken: false,
            cover: None,
            is_small: topology.is_small(),
        };
        position.pencil[..count].fill(topology.digits);
        // The spare squares that are scanned too must not look like squares without a candidate.
        position.ink[count..count.next_multiple_of(CHUNK).max(USED)].fill(Digits::ANY);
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

    #[inline]
    pub fn pencil(&self, square: Square) -> Digits {
        self.pencil[square.index() % SQUARES]
    }

    /// The candidates of the first so many squares, and none for any beyond the board.
    #[inline]
    pub fn pencils<const N: usize>(&self) -> &[Digits; N] {
        const { assert!(N <= USED) };
        &self.pencil.as_chunks().0[0]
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

    /// Only those that [`Topology::house_chunks`] names are of this board.
    #[inline]
    pub fn house_inks(&self) -> &[Digits; HOUSES] {
        &self.house_ink
    }

    /// The empty squares of a house that can take a digit.
    pub fn places(&self, topology: &Topology, house: HouseId, digit: u8) -> Squares {
        topology.house(house).iter().copied().filter(|&it| self.pencil(it).has(digit)).collect()
    }

    #[inline]
    pub fn is_solved(&self) -> bool {
        self.empty == 0
            && !self.broken
            && self.cover.as_ref().is_none_or(|cover| cover.unknown.is_empty())
    }

    /// Writes a digit, given as a set of one, and strikes it from the squares that see it.
    #[inline]
    pub fn write(&mut self, topology: &Topology, square: Square, digit: Digits) {
        if !self.pencil(square).meets(digit) {
            self.broken |= !self.ink(square).meets(digit);
            return;
        }
        self.ink[square.index() % SQUARES] = digit;
        self.empty -= 1;
        // Plain WebAssembly has no vectors, and without them a list is the quicker.
        match topology.masks(square).filter(|_| cfg!(not(target_family = "wasm"))) {
            Some(masks)
                if topology.square_count <= TINY && topology.house_count() <= TINY_HOUSES =>
            {
                self.write_by_masks::<TINY, TINY_HOUSES>(masks, square, digit)
            }
            Some(masks) => self.write_by_masks::<SMALL, SMALL_HOUSES>(masks, square, digit),
            None => self.write_by_lists(topology, square, digit),
        }
    }

    /// On a board of up to so many squares and houses.
    #[inline(always)]
    fn write_by_masks<const N: usize, const H: usize>(
        &mut self,
        masks: &Masks,
        square: Square,
        digit: Digits,
    ) {
        // The square is cleared with the rest: a narrow store would hold up the next wide load.
        static MIDDLE: [Digits; 2 * SMALL] = {
            let mut mask = [Digits::NONE; _];
            mask[SMALL] = Digits::ANY;
            mask
        };
        let own = &MIDDLE[SMALL - square.index().min(SMALL)..][..N];
        // Copies show the compiler that the masks are not what it writes to.
        for at in (0..N).step_by(8) {
            let peers: [Digits; 8] = array_of(|i| (masks.peers[at + i] & digit) | own[at + i]);
            (0..8).for_each(|i| self.pencil[at + i] -= peers[i]);
        }
        for at in (0..H).step_by(8) {
            let homes: [Digits; 8] = array_of(|i| masks.homes[at + i]);
            (0..8).for_each(|i| self.house_ink[at + i] |= homes[i] & digit);
        }
    }

    fn write_by_lists(&mut self, topology: &Topology, square: Square, digit: Digits) {
        self.pencil[square.index() % SQUARES] = Digits::NONE;
        topology.peers(square).iter().for_each(|peer| self.pencil[peer.index() % SQUARES] -= digit);
        topology.homes(square).for_each(|house| self.house_ink[house % HOUSES] |= digit);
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
        let (count, mut next, mut found) = (topology.square_count, 0, Digits::NONE);
        std::iter::from_fn(
            #[inline(always)]
            move || {
                while found.is_empty() && next < count {
                    (found, next) = (self.settled_from(next), next + CHUNK);
                }
                let at = found.indexes().next()?;
                found.0 &= found.0 - 1;
                Some(Square((next - CHUNK + at) as u16))
            },
        )
    }

    #[inline]
    pub fn settled_count(&self, topology: &Topology) -> usize {
        let mut count = 0u16;
        for at in 0..topology.square_count.next_multiple_of(CHUNK).min(SQUARES) {
            count += u16::from(is_settled(self.pencil[at], self.ink[at]));
        }
        count.into()
    }

    /// Writes every square that has one candidate, until none is left.
    pub fn write_naked_singles(&mut self, topology: &Topology) {
        let mut before = usize::MAX;
        while self.empty != before && self.empty != 0 && !self.broken {
            before = self.empty;
            match topology.square_count {
                ..=TINY => self.write_settled::<{ TINY / 8 }>(topology, 0),
                count if count <= SMALL => self.write_settled::<{ SMALL / 8 }>(topology, 0),
                count => (0..count)
                    .step_by(CHUNK)
                    .for_each(|first| self.write_settled::<{ CHUNK / 8 }>(topology, first)),
            }
        }
    }

    /// Writes those among so many eights of squares.
    #[inline(always)]
    fn write_settled<const EIGHTS: usize>(&mut self, topology: &Topology, first: usize) {
        // Each lane of a vector gathers a bit from every eight, so the lanes never have to meet.
        let mut lanes = [0u16; 8];
        let (pencil, ink) = (&self.pencil[first..][..8 * EIGHTS], &self.ink[first..][..8 * EIGHTS]);
        for eight in (0..EIGHTS).rev() {
            let (pencil, ink) = (&pencil[8 * eight..][..8], &ink[8 * eight..][..8]);
            lanes = array_of(|i| lanes[i] << 1 | u16::from(is_settled(pencil[i], ink[i])));
        }
        // A compiler that sees the lanes being joined keeps them out of vectors.
        let lanes = std::hint::black_box(lanes);
        for bit in bits(lanes.iter().rev().fold(0, |all: u128, &lane| all << 16 | u128::from(lane)))
        {
            let square = Square((first + bit % 16 * 8 + bit / 16) as u16);
            self.write(topology, square, self.pencil(square));
        }
    }

    /// Which squares of a chunk are empty and have under two candidates.
    #[inline(always)]
    fn settled_from(&self, first: usize) -> Digits {
        let (pencil, ink) = (&self.pencil[first..first + CHUNK], &self.ink[first..first + CHUNK]);
        Digits::sieve(|i| is_settled(pencil[i], ink[i]))
    }

    /// The squares whose candidates differ from some that were seen, which are then brought up to date.
    #[inline]
    pub fn news(&self, topology: &Topology, seen: &mut Vec<Digits>) -> News {
        seen.resize(topology.square_count.next_multiple_of(CHUNK), Digits::NONE);
        let mut news = 0;
        for (at, before) in seen.as_chunks_mut::<CHUNK>().0.iter_mut().enumerate() {
            let now = chunk(&self.pencil, at * CHUNK);
            let differing = Digits::sieve(|i| now[i] != before[i]).0;
            *before = *now;
            news |= News::from(differing) << (at * CHUNK % News::BITS as usize);
        }
        news
    }

    /// The squares that are not written, as they would show in the news.
    pub fn empty_squares(&self, topology: &Topology) -> News {
        squares_where(&self.ink, topology, Digits::is_empty)
    }

    /// The same for those that have from one to `N` candidates.
    #[inline]
    pub fn with_at_most<const N: usize>(&self, topology: &Topology) -> News {
        squares_where(&self.pencil, topology, |set| !set.is_empty() & set.has_at_most::<N>())
    }

    /// The first of the empty squares with the fewest candidates, where none has just one.
    pub fn tightest(&self, topology: &Topology) -> Option<Square> {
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
        pair.or_else(|| {
            // Each square as one number, which sorts by its candidates and then by its place.
            let mut least = u32::MAX;
            for square in topology.board.squares() {
                let key = (self.pencil(square).len() as u32) << 16 | u32::from(square.0);
                least = least.min(key | u32::from(self.is_written(square)).wrapping_neg());
            }
            (least != u32::MAX).then_some(Square(least as u16))
        })
    }

    /// The written digits.
    pub fn grid(&self, topology: &Topology) -> Grid {
        Grid(self.ink[..topology.square_count].iter().map(|digit| digit.highest()).collect())
    }
}
