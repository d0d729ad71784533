//! Which digits each house has a place for, and which have only one. Most time goes here.

use super::position::{HOUSES, Position};
use super::topology::Topology;
use crate::arrays::array_of;
use crate::genres::digits::grid::Digits;
use crate::puzzle::Square;

/// The candidates of some squares.
#[derive(Clone, Copy, Default)]
pub struct Census {
    pub once: Digits,
    twice: Digits,
}

impl Census {
    #[inline(always)]
    pub fn of(position: &Position, squares: &[Square]) -> Census {
        let add = |all: Census, &square| {
            all.and(Census { once: position.pencil(square), twice: Digits::NONE })
        };
        // A known length lets the compiler unroll the loop.
        match <&[Square; 9]>::try_from(squares) {
            Ok(nine) => nine.iter().fold(Census::default(), add),
            Err(_) => squares.iter().fold(Census::default(), add),
        }
    }

    #[inline(always)]
    fn and(self, other: Census) -> Census {
        Census {
            once: self.once | other.once,
            twice: self.twice | other.twice | (self.once & other.once),
        }
    }

    /// Those that just one of the squares has.
    #[inline]
    pub fn lonely(self) -> Digits {
        self.once - self.twice
    }
}

/// That of every house.
pub struct Censuses {
    pub once: [Digits; HOUSES],
    pub lonely: [Digits; HOUSES],
}

impl Default for Censuses {
    fn default() -> Censuses {
        let none = [Digits::NONE; HOUSES];
        Censuses { once: none, lonely: none }
    }
}

impl Censuses {
    pub fn take(&mut self, topology: &Topology, position: &Position) {
        let is_square =
            topology.board.frames().len() == 1 && topology.square_count == topology.size.pow(2);
        let done = match topology.size {
            _ if !is_square => 0,
            5 => self.of_lines::<5>(position),
            6 => self.of_lines::<6>(position),
            7 => self.of_lines::<7>(position),
            9 if topology.has_boxes => self.of_nine_by_nine::<true>(position.pencils()),
            9 => self.of_nine_by_nine::<false>(position.pencils()),
            _ => 0,
        };
        for house in done..topology.house_count() {
            self.set(house, Census::of(position, topology.house(house)));
        }
    }

    #[inline(always)]
    fn set(&mut self, house: usize, census: Census) {
        self.once[house % HOUSES] = census.once;
        self.lonely[house % HOUSES] = census.lonely();
    }

    /// The rows and columns of a grid whose size the compiler knows. Returns how many they are.
    fn of_lines<const SIZE: usize>(&mut self, position: &Position) -> usize {
        let pencil: &[Digits; 64] = position.pencils();
        let one = |at: usize| Census { once: pencil[at], twice: Digits::NONE };
        let (mut once, mut twice) = ([Digits::NONE; 8], [Digits::NONE; 8]);
        for line in 0..SIZE {
            self.set(
                line,
                (0..SIZE).fold(Census::default(), |row, at| row.and(one(SIZE * line + at))),
            );
            // All columns at once, in a vector whose last lanes are ignored.
            twice = array_of(|at| twice[at] | once[at] & pencil[SIZE * line + at]);
            once = array_of(|at| once[at] | pencil[SIZE * line + at]);
        }
        self.once[SIZE..][..8].copy_from_slice(&once);
        self.lonely[SIZE..][..8].copy_from_slice(&array_of::<_, 8>(|at| once[at] - twice[at]));
        2 * SIZE
    }

    /// The same with any boxes, three squares at a time.
    fn of_nine_by_nine<const HAS_BOXES: bool>(&mut self, pencil: &[Digits; 82]) -> usize {
        for row in 0..9 {
            self.set(row, Triple::of_three(pencil, 9 * row, 3).whole());
        }
        for stack in 0..3 {
            let boxes = [
                Triple::of_three(pencil, 3 * stack, 9),
                Triple::of_three(pencil, 27 + 3 * stack, 9),
                Triple::of_three(pencil, 54 + 3 * stack, 9),
            ];
            let columns = Triple::merge(boxes[0], boxes[1], boxes[2]);
            for (at, room) in boxes.iter().enumerate() {
                self.set(9 + 3 * stack + at, columns.lane(at));
                if HAS_BOXES {
                    self.set(18 + 3 * at + stack, room.whole());
                }
            }
        }
        if HAS_BOXES { 27 } else { 18 }
    }
}

/// The censuses of three columns, in the 16-bit lanes of a word. Its last lane is ignored.
#[derive(Clone, Copy)]
struct Triple {
    once: u64,
    twice: u64,
}

impl Triple {
    #[inline(always)]
    fn at(pencil: &[Digits; 82], first: usize) -> Triple {
        let lanes = pencil[first..][..4].iter().rev();
        Triple { once: lanes.fold(0, |word, set| word << 16 | u64::from(set.0)), twice: 0 }
    }

    /// Of three threes, each a step after the last.
    #[inline(always)]
    fn of_three(pencil: &[Digits; 82], first: usize, step: usize) -> Triple {
        Triple::merge(
            Triple::at(pencil, first),
            Triple::at(pencil, first + step),
            Triple::at(pencil, first + 2 * step),
        )
    }

    #[inline(always)]
    fn merge(a: Triple, b: Triple, c: Triple) -> Triple {
        let either = a.once | b.once;
        Triple {
            once: either | c.once,
            twice: a.twice | b.twice | c.twice | a.once & b.once | either & c.once,
        }
    }

    #[inline(always)]
    fn lane(self, at: usize) -> Census {
        Census {
            once: Digits((self.once >> (16 * at)) as u16),
            twice: Digits((self.twice >> (16 * at)) as u16),
        }
    }

    #[inline(always)]
    fn whole(self) -> Census {
        let from =
            |at: usize| Triple { once: self.once >> (16 * at), twice: self.twice >> (16 * at) };
        Triple::merge(self, from(1), from(2)).lane(0)
    }
}
