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

/// The singles that a position shows.
#[derive(Default)]
struct Offer {
    /// The houses that have any, each with their digits.
    houses: Vec<(usize, Digits, Sighting)>,
    /// As a [`Glance`] has them.
    counts: [u16; 4],
    digits: u16,
}

impl Offer {
    /// Its houses and its naked singles.
    fn count(&self) -> usize {
        self.houses.len() + usize::from(self.counts[Sighting::Naked as usize])
    }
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
    /// Room for what a first look and a later one find, and for the singles that they take.
    census: Censuses,
    offers: [Offer; 2],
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
        let [mut first, mut later] = std::mem::take(&mut self.offers);
        // Every order begins with the same on offer, and ends with the same squares written.
        self.survey(topology, start, with_hidden, &mut first);
        let (first_look, mut end, mut had_choice) = (self.looks.len(), 0, first.count() > 1);
        for _ in 0..ORDERS {
            let mut offer = &first;
            while self.take(topology, position, offer).is_some() && position.empty > end {
                self.survey(topology, position, with_hidden, &mut later);
                (offer, had_choice) = (&later, had_choice | (later.count() > 1));
            }
            end = position.empty;
            if !had_choice {
                self.looks[first_look..].iter_mut().for_each(|look| look.written *= ORDERS as u16);
                break;
            }
            position.clone_from(start);
        }
        self.squares += (start.empty - end) as u64;
        self.offers = [first, later];
    }

    /// Finds the singles that one look over the grid has to choose from.
    fn survey(
        &mut self,
        topology: &Topology,
        position: &Position,
        with_hidden: bool,
        offer: &mut Offer,
    ) {
        offer.houses.clear();
        offer.counts = [0; 4];
        if position.empty == 0 || position.broken {
            return;
        }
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
                let sighting = Sighting::in_house(topology, position, first + at);
                offer.counts[sighting as usize] += singles[at].len() as u16;
                offer.houses.push((first + at, singles[at], sighting));
            }
        }
        offer.counts[Sighting::Naked as usize] = position.settled_count(topology) as u16;
        let frames = topology.board.frames();
        let missing = |row| topology.digits - position.house_ink(row);
        let in_play = |first: usize| {
            (first..first + topology.size).fold(Digits::NONE, |left, row| left | missing(row))
        };
        let digits = frames.iter().fold(0, |sum, frame| sum + in_play(frame.first_row).len());
        // Without rows, a digit is in play to the end.
        offer.digits = if frames.is_empty() { topology.size } else { digits } as u16;
    }

    /// Writes some of the singles on offer, if there are any.
    fn take(&mut self, topology: &Topology, position: &mut Position, offer: &Offer) -> Option<()> {
        (offer.count() > 0).then_some(())?;
        // What is taken cannot be predicted, so it is listed without a branch.
        let (mut is_taken, mut written) = (Squares::NONE, 0);
        for &(house, digits, sighting) in &offer.houses {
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
        (0..offer.counts[Sighting::Naked as usize]).for_each(|_| _ = self.draws.next());
        if written == 0 {
            (self.taken[0], written) = (self.plainest(topology, position, offer)?, 1);
        }
        self.taken[..written].iter().for_each(|&(at, digit)| position.write(topology, at, digit));
        self.looks.push(Glance {
            offers: offer.counts,
            digits: offer.digits,
            written: written as u16,
        });
        Some(())
    }

    /// Nobody gives up while there is a single: a look that took none goes on to the plainest.
    fn plainest(
        &mut self,
        topology: &Topology,
        position: &Position,
        offer: &Offer,
    ) -> Option<(Square, Digits)> {
        // Each single as one number, which sorts by its sighting, its draw and its place in the list.
        let mut least = u64::MAX;
        let mut weigh = |sighting: Sighting, place: usize| {
            least = least.min((sighting as u64) << 40 | self.draws.next() << 16 | place as u64);
        };
        for (at, &(.., sighting)) in offer.houses.iter().enumerate() {
            weigh(sighting, at);
        }
        for square in position.settled(topology) {
            weigh(Sighting::Naked, square.index());
        }
        match offer.houses.get(usize::from(least as u16)) {
            Some(&(house, digits, _)) => {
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
