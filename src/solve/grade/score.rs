//! The score: how long a person looks for each move, plus how long it takes to make.
//!
//! People scan a grid digit by digit. So a single costs the digits still in play divided by the
//! singles on offer, and a step of any other kind costs a charge that goes with its level.

use crate::puzzle::{Digits, Level, Square};
use crate::solve::state::position::Position;
use crate::solve::state::topology::Topology;
use crate::solve::techniques::singles::{Sighting, lonely_digits, place_of};

/// The model's numbers. The test `score_fit` measures them against people's times.
#[derive(Clone, Copy, Debug)]
pub struct Weights {
    /// How readily a single is seen, for each [`Sighting`].
    pub visibility: [u64; 4],
    /// The points for scanning one digit where the visibility on offer is 1.
    pub scan: u64,
    /// The points for an easy step other than a single. Harder ones count as several of those.
    pub step: u64,
}

impl Weights {
    pub const FITTED: Weights = Weights { visibility: [35, 10, 6, 2], scan: 50, step: 7 };
}

/// What a step of each level counts as, and a square that the ladder cannot reach.
///
/// Too few timed puzzles need such steps to fit these one by one, so they simply rise.
const STEP_SIZES: [u64; 4] = [1, 8, 12, 16];
const BEYOND: u64 = 24;

/// What is on offer depends on the order of the moves before, so several orders are averaged.
const ORDERS: u64 = 12;

/// The chance in 16 that a person takes a single of each [`Sighting`] in one look over the grid.
const TAKEN: [u64; 4] = [16, 8, 3, 0];

/// One look over the grid.
struct Look {
    /// The singles on offer, by [`Sighting`]. A square counts once for each way to find it.
    offers: [u16; 4],
    /// The digits still in play, in each grid.
    digits: u16,
    /// The squares written, in all the orders that this look stands for.
    written: u16,
}

/// All that the score is worked out from.
#[derive(Default)]
pub struct Effort {
    looks: Vec<Look>,
    steps: u64,
    squares: u64,
    /// Counts the draws that order the singles, which are the same for the same puzzle.
    draws: u64,
    on_offer: Vec<(Sighting, usize, Digits)>,
}

impl Effort {
    pub fn score(&self, weights: &Weights) -> u32 {
        const FINE: u64 = 64;
        let search = |look: &Look| {
            let visible: u64 = look
                .offers
                .iter()
                .zip(weights.visibility)
                .map(|(&count, weight)| u64::from(count) * weight)
                .sum();
            FINE * weights.scan * u64::from(look.digits) * u64::from(look.written) / (visible + 1)
        };
        let searching = self.looks.iter().map(search).sum::<u64>() / (FINE * ORDERS);
        (self.squares + searching + self.steps * weights.step) as u32
    }

    /// Charges for a step other than a single; without a level, for one beyond the ladder.
    pub fn reason(&mut self, level: Option<Level>) {
        self.steps += level.map_or(BEYOND, |level| level.pick(STEP_SIZES));
    }

    /// Charges for the singles that a step has opened the way to.
    pub fn follow_up(&mut self, topology: &Topology, position: &Position, with_hidden: bool) {
        // A square that the step left with one candidate is under the solver's pencil already.
        let mut after = position.clone();
        position
            .settled(topology)
            .for_each(|square| after.write(topology, square, position.pencil(square)));
        self.squares += (position.empty - after.empty) as u64;
        self.find_singles(topology, after, with_hidden);
    }

    /// Charges for all the singles that follow from a position.
    pub fn find_singles(&mut self, topology: &Topology, start: Position, with_hidden: bool) {
        let mut position = start.clone();
        let mut had_choice = false;
        let first_look = self.looks.len();
        while let Some(offers) = self.look(topology, &mut position, with_hidden) {
            had_choice |= offers > 1;
        }
        self.squares += (start.empty - position.empty) as u64;
        if !had_choice {
            self.looks[first_look..].iter_mut().for_each(|look| look.written *= ORDERS as u16);
            return;
        }
        for _ in 1..ORDERS {
            position.clone_from(&start);
            while self.look(topology, &mut position, with_hidden).is_some() {}
        }
    }

    /// Writes some of the singles on offer, and returns how many there were, if any.
    fn look(
        &mut self,
        topology: &Topology,
        position: &mut Position,
        with_hidden: bool,
    ) -> Option<usize> {
        if position.empty == 0 || position.broken {
            return None;
        }
        let mut on_offer = std::mem::take(&mut self.on_offer);
        on_offer.clear();
        let mut offers = [0; 4];
        for house in 0..topology.house_count() {
            let (sighting, lonely) = lonely_digits(topology, position, house, with_hidden);
            if !lonely.is_empty() {
                offers[sighting as usize] += lonely.len() as u16;
                on_offer.push((sighting, house, lonely));
            }
        }
        // A `for` loop would not inline the chunks.
        position.settled(topology).for_each(|square| {
            offers[Sighting::Naked as usize] += 1;
            on_offer.push((Sighting::Naked, square.index(), position.pencil(square)));
        });
        let in_play = |rows: std::ops::Range<usize>| {
            rows.fold(Digits::NONE, |left, row| left | (topology.digits - position.house_ink(row)))
                .len()
        };
        let digits: usize = topology
            .board
            .frames()
            .iter()
            .map(|frame| in_play(frame.first_row..frame.first_row + topology.size))
            .sum();
        // Without rows, a digit is in play to the end.
        let digits = if topology.board.frames().is_empty() { topology.size } else { digits };

        let empty = position.empty;
        let mut write = |(sighting, place, digits): (Sighting, usize, Digits)| {
            let square = match sighting {
                Sighting::Naked => Some(Square(place as u16)),
                _ => place_of(position, topology.house(place), digits.lowest()),
            };
            square.inspect(|&square| position.write(topology, square, digits));
        };
        let mut taken = false;
        for &(sighting, place, digits) in &on_offer {
            for digit in digits.iter() {
                if self.draw() % 16 < TAKEN[sighting as usize] {
                    write((sighting, place, Digits::only(digit)));
                    taken = true;
                }
            }
        }
        // Nobody gives up while there is a single: a look that took none goes on to the plainest.
        let plainest =
            on_offer.iter().filter(|_| !taken).min_by_key(|offer| (offer.0 as usize, self.draw()));
        plainest.inspect(|&&(sighting, place, digits)| {
            write((sighting, place, Digits::only(digits.lowest())))
        });

        let count = on_offer.len();
        self.on_offer = on_offer;
        let written = (empty - position.empty) as u16;
        self.looks.extend((written > 0).then_some(Look { offers, digits: digits as u16, written }));
        (written > 0).then_some(count)
    }

    /// The next of a fixed sequence of numbers that look random.
    #[inline]
    fn draw(&mut self) -> u64 {
        self.draws = self
            .draws
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        self.draws >> 40
    }
}
