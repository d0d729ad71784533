//! The score: how long a person looks for each move, plus how long it takes to make.
//!
//! People scan a grid digit by digit. So a single costs the digits still in play divided by the
//! singles on offer, and a step of any other kind costs a charge that goes with its level.

use std::hint::select_unpredictable;

use crate::arrays::array_of;
use crate::genres::digits::solve::Forks;
use crate::genres::digits::solve::kit::*;
use crate::genres::digits::solve::state::census::Censuses;
use crate::genres::digits::solve::state::position::{CHUNK, chunk};
use crate::genres::digits::solve::techniques::Sighting;

/// The model's numbers. The test `score_fit` measures them against people's times.
#[derive(Clone, Copy, Debug)]
pub struct Factors {
    /// How readily a single is seen, for each [`Sighting`].
    pub visibility: [u64; 4],
    /// The points for scanning one digit where the visibility on offer is 1.
    pub scan: u64,
    /// The points for an easy step other than a single. Harder ones count as several of those.
    pub step: u64,
}

impl Factors {
    pub const FITTED: Factors = Factors { visibility: [35, 10, 6, 2], scan: 50, step: 7 };
}

/// What a step of each level counts as, and a square that the ladder cannot reach.
///
/// Too few timed puzzles need such steps to fit these one by one, so they simply rise. A long chain
/// has to be built link by link, where the patterns of expert can be spotted.
const STEP_SIZES: [u64; 5] = [1, 8, 12, 16, 40];
const BEYOND: u64 = 56;

/// What is on offer depends on the order of the moves before, so several orders are averaged.
const ORDERS: u64 = 12;

/// The chance in 16 that a person takes a single of each [`Sighting`] in one look over the grid.
const TAKEN: [u64; 4] = [16, 8, 3, 0];

/// One look over the grid.
struct Glance {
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
    looks: Vec<Glance>,
    steps: u64,
    squares: u64,
    /// They order the singles, and are the same for the same puzzle.
    draws: Draws,
    /// For each house, the square that each digit ends up in.
    places: Vec<[Square; Board::MAX_SIZE]>,
    /// Room for one look's houses with singles, and for the singles that it takes.
    census: Censuses,
    on_offer: Vec<(usize, Digits)>,
    taken: Vec<(Square, Digits)>,
}

impl Effort {
    pub fn new(topology: &Topology, solution: &Grid) -> Effort {
        let mut places = vec![[Square(0); Board::MAX_SIZE]; topology.house_count()];
        for (house, squares) in topology.houses() {
            squares.iter().for_each(|&at| places[house][usize::from(solution[at] - 1)] = at);
        }
        Effort {
            looks: Vec::with_capacity(256),
            places,
            on_offer: vec![(0, Digits::NONE); topology.house_count()],
            taken: vec![Default::default(); topology.square_count + 1],
            ..Effort::default()
        }
    }

    pub fn score(&self, weights: &Factors) -> u32 {
        const FINE: u64 = 64;
        let search = |look: &Glance| {
            let visible =
                (0..4).fold(0, |sum, at| sum + u64::from(look.offers[at]) * weights.visibility[at]);
            FINE * weights.scan * u64::from(look.digits) * u64::from(look.written) / (visible + 1)
        };
        let searching = self.looks.iter().map(search).sum::<u64>() / (FINE * ORDERS);
        (self.squares + searching + self.steps * weights.step) as u32
    }

    /// Charges for a step other than a single; without a level, for one beyond the ladder.
    pub fn reason(&mut self, level: Option<Level>) {
        self.steps += level.map_or(BEYOND, |level| STEP_SIZES[level.rank()]);
    }

    /// Charges for the singles that a step has opened the way to.
    pub fn follow_up(&mut self, topology: &Topology, position: &Position, with_hidden: bool) {
        // A square that the step left with one candidate is under the solver's pencil already.
        let mut forks = Forks::new(position);
        let after = forks.top();
        for square in position.settled(topology) {
            after.write(topology, square, position.pencil(square));
        }
        self.squares += (position.empty - after.empty) as u64;
        self.find_singles(topology, forks, with_hidden);
    }

    /// Charges for all the singles that follow from a position.
    pub fn find_singles(&mut self, topology: &Topology, mut start: Forks, with_hidden: bool) {
        let (start, position) = start.fork();
        let mut had_choice = false;
        let first_look = self.looks.len();
        while let Some(offers) = self.look(topology, position, with_hidden) {
            had_choice |= offers > 1;
        }
        self.squares += (start.empty - position.empty) as u64;
        if !had_choice {
            self.looks[first_look..].iter_mut().for_each(|look| look.written *= ORDERS as u16);
            return;
        }
        // Every order ends with the same squares written.
        for end in [position.empty; ORDERS as usize - 1] {
            position.clone_from(start);
            while position.empty > end && self.look(topology, position, with_hidden).is_some() {}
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
        let (mut offers, mut houses) = ([0; 4], 0);
        if with_hidden {
            self.census.take(topology, position);
        }
        for (first, real) in topology.house_chunks() {
            let (lonely, inks) =
                (chunk(&self.census.lonely, first), chunk(position.house_inks(), first));
            let singles: [Digits; CHUNK] = array_of(|at| {
                let missing = topology.digits - inks[at];
                select_unpredictable(missing.is_open(), lonely[at], missing)
            });
            for at in (Digits::sieve(|at| !singles[at].is_empty()) & real).indexes() {
                self.on_offer[houses] = (first + at, singles[at]);
                houses += 1;
            }
        }
        let naked = position.settled_count(topology);
        offers[Sighting::Naked as usize] = naked as u16;
        let frames = topology.board.frames();
        let missing = |row| topology.digits - position.house_ink(row);
        let in_play = |first: usize| {
            (first..first + topology.size).fold(Digits::NONE, |left, row| left | missing(row))
        };
        let digits = frames.iter().fold(0, |sum, frame| sum + in_play(frame.first_row).len());
        // Without rows, a digit is in play to the end.
        let digits = if frames.is_empty() { topology.size } else { digits };

        // What is taken cannot be predicted, so it is listed without a branch.
        let (mut is_taken, mut written) = (Squares::NONE, 0);
        for &(house, digits) in &self.on_offer[..houses] {
            let sighting = Sighting::in_house(topology, position, house);
            offers[sighting as usize] += digits.len() as u16;
            for digit in digits.indexes() {
                let square = self.places[house][digit % Board::MAX_SIZE];
                let is_new =
                    (self.draws.next() % 16 < TAKEN[sighting as usize]) & !is_taken.has(square);
                is_taken.insert_if(is_new, square);
                self.taken[written] = (square, Digits(1 << digit));
                written += usize::from(is_new);
            }
        }
        // Naked singles have their draws too, though no look takes one at once.
        (0..naked).for_each(|_| _ = self.draws.next());
        if written == 0 {
            (self.taken[0], written) = (self.plainest(topology, position, houses)?, 1);
        }
        self.taken[..written].iter().for_each(|&(at, digit)| position.write(topology, at, digit));
        self.looks.push(Glance { offers, digits: digits as u16, written: written as u16 });
        Some(houses + naked)
    }

    /// Nobody gives up while there is a single: a look that took none goes on to the plainest.
    fn plainest(
        &mut self,
        topology: &Topology,
        position: &Position,
        houses: usize,
    ) -> Option<(Square, Digits)> {
        // Each offer as one number, which sorts by its sighting, its draw and its place in the list.
        let mut least = u64::MAX;
        let mut offer = |sighting: Sighting, place: usize| {
            least = least.min((sighting as u64) << 40 | self.draws.next() << 16 | place as u64);
        };
        self.on_offer[..houses]
            .iter()
            .enumerate()
            .for_each(|(at, it)| offer(Sighting::in_house(topology, position, it.0), at));
        for square in position.settled(topology) {
            offer(Sighting::Naked, square.index());
        }
        match self.on_offer[..houses].get(usize::from(least as u16)) {
            Some(&(house, digits)) => {
                let digit = digits.lowest();
                Some((self.places[house][usize::from(digit - 1)], Digits::only(digit)))
            }
            None => (least != u64::MAX)
                .then(|| (Square(least as u16), position.pencil(Square(least as u16)))),
        }
    }
}

/// A fixed sequence of numbers of 24 bits that look random.
#[derive(Default)]
struct Draws(u64);

impl Draws {
    #[inline]
    fn next(&mut self) -> u64 {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        self.0 >> 40
    }
}
