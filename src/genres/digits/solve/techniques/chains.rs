//! Chains of either-or links, one of whose two ends must hold a digit.
//!
//! A turbot fish is a chain of two houses and an XY-Wing a chain of three squares.

use std::ops::RangeInclusive;

use super::kit::*;
use crate::genres::digits::solve::state::bits::word_bits;
use crate::genres::digits::solve::steps::scan::HousePlaces;

pub const TURBOT_FISH: Technique =
    Technique::new(610, "turbot-fish", |scan, views| through_houses(scan, views, 2..=2))
        .only_where(|board, _| board.frames().is_empty() || board.rooms().next().is_some());
pub const X_CHAIN: Technique =
    Technique::new(720, "x-chain", |scan, views| through_houses(scan, views, 3..=4));
pub const XY_WING: Technique =
    Technique::new(620, "xy-wing", |scan, views| through_squares(scan, views, 3..=3));
pub const XY_CHAIN: Technique =
    Technique::new(730, "xy-chain", |scan, views| through_squares(scan, views, 2..=6));

/// If `off.0` does not hold the digit `off.1`, then `on.0` holds `on.1`.
#[derive(Clone, Copy, Debug)]
pub struct EitherOr {
    pub off: (Square, u8),
    pub on: (Square, u8),
    /// The house with just these two places for the digit; none for a square with two candidates.
    house: Option<HouseId>,
}

/// Adds both ways through each house that has just two places for a digit.
pub fn house_links(
    topology: &Topology,
    places: &[HousePlaces],
    digit: u8,
    links: &mut Vec<EitherOr>,
) {
    let spots = |house: &HousePlaces| house[usize::from(digit - 1) % Board::MAX_SIZE];
    for (first, houses) in (0..).step_by(64).zip(places.chunks(64)) {
        let pairs =
            houses.iter().rev().fold(0, |bits, it| bits << 1 | u64::from(spots(it).len() == 2));
        for house in word_bits(pairs).map(|at| first + at) {
            let spots = spots(&places[house]);
            let [a, b] = [spots.lowest(), spots.highest()]
                .map(|place| (topology.house(house)[usize::from(place - 1)], digit));
            let house = Some(house);
            links.extend([EitherOr { off: a, on: b, house }, EitherOr { off: b, on: a, house }]);
        }
    }
}

fn through_houses(scan: &mut Scan, views: &mut Views, lengths: RangeInclusive<usize>) -> Flow {
    let (places, homes) = views.places_and_homes(scan);
    let mut web = Web::default();
    for digit in scan.topology.digits.iter() {
        web.links.clear();
        house_links(scan.topology, places, digit, &mut web.links);
        web.follow(scan, homes, &lengths)?;
    }
    GO_ON
}

fn through_squares(scan: &mut Scan, views: &mut Views, lengths: RangeInclusive<usize>) -> Flow {
    let (_, homes) = views.places_and_homes(scan);
    let mut web = Web::default();
    let pairs = scan.topology.board.squares_where(|square| scan.position.pencil(square).len() == 2);
    for (digit, &home) in (1..).zip(homes) {
        web.links.extend((pairs & home).iter().map(|square| {
            let other = (scan.position.pencil(square) - Digits::only(digit)).lowest();
            EitherOr { off: (square, digit), on: (square, other), house: None }
        }));
    }
    web.follow(scan, homes, &lengths)
}

#[derive(Default)]
struct Web {
    /// In the order of their `off` digits.
    links: Vec<EitherOr>,
    /// The words in a set of links, which has a bit for each.
    width: usize,
    /// For each link, the set of those that it leads to.
    next: Vec<u64>,
    /// For each digit, the set of those that end on it.
    ending_on: Vec<u64>,
    /// The set that this walk has reached.
    reached: Vec<u64>,
    queue: Vec<Visit>,
}

#[derive(Clone, Copy)]
struct Visit {
    link: usize,
    length: usize,
    /// The visit before this one, by its place in the queue.
    after: usize,
}

impl Web {
    fn connect(&mut self, topology: &Topology) {
        let width = self.links.len().div_ceil(64);
        self.width = width;
        for (sets, count) in
            [(&mut self.next, self.links.len()), (&mut self.ending_on, topology.size)]
        {
            sets.clear();
            sets.resize(count * width, 0);
        }
        let mut starting_on = [const { 0..0 }; Board::MAX_SIZE + 1];
        for (at, link) in self.links.iter().enumerate() {
            let run = &mut starting_on[usize::from(link.off.1)];
            *run = at - run.len()..at + 1;
            self.ending_on[usize::from(link.on.1 - 1) * width + at / 64] |= 1 << (at % 64);
        }
        for (link, next) in self.links.iter().zip(self.next.chunks_exact_mut(width)) {
            let (seen, run) = (topology.peer_set(link.on.0), &starting_on[usize::from(link.on.1)]);
            for (at, other) in run.clone().zip(&self.links[run.clone()]) {
                next[at / 64] |= u64::from(seen.has(other.off.0)) << (at % 64);
            }
        }
    }

    /// Walks out from each link, the shortest chains first.
    fn follow(
        &mut self,
        scan: &mut Scan,
        homes: &[Squares],
        lengths: &RangeInclusive<usize>,
    ) -> Flow {
        if self.links.len() < 2 * lengths.start() {
            return GO_ON;
        }
        let topology = scan.topology;
        self.connect(topology);
        let width = self.width;
        self.reached.resize(width, 0);
        for (first, start) in self.links.iter().enumerate() {
            let (square, digit) = start.off;
            let exposed = topology.peer_set(square) & homes[usize::from(digit - 1)];
            if exposed.is_empty() {
                continue;
            }
            self.queue.clear();
            self.queue.push(Visit { link: first, length: 1, after: 0 });
            for (word, reached) in self.reached.iter_mut().enumerate() {
                *reached = u64::from(word == first / 64) << (first % 64);
            }
            let mut at = 0;
            while let Some(&Visit { link, length, .. }) = self.queue.get(at) {
                let (end, end_digit) = self.links[link].on;
                if end_digit == digit && lengths.contains(&length) {
                    let victims = exposed & topology.peer_set(end);
                    if !victims.is_empty() && !self.is_x_wing(topology, at) {
                        scan.strike_all(victims.iter(), Digits::only(digit));
                        scan.because(|| Chain(self.chain_to(at)))?;
                    }
                }
                if length < *lengths.end() {
                    for (word, reached) in self.reached.iter_mut().enumerate() {
                        let mut fresh = self.next[link * width + word] & !*reached;
                        // A last link is of use only if it ends on the digit.
                        if length + 1 == *lengths.end() {
                            fresh &= self.ending_on[usize::from(digit - 1) * width + word];
                        }
                        *reached |= fresh;
                        for next in word_bits(fresh) {
                            let link = 64 * word + next;
                            self.queue.push(Visit { link, length: length + 1, after: at });
                        }
                    }
                }
                at += 1;
            }
        }
        GO_ON
    }

    /// Whether a chain is two parallel lines that close into an X-Wing, which is a rung of its own.
    fn is_x_wing(&self, topology: &Topology, last: usize) -> bool {
        let board = &topology.board;
        let [first, second] = [0, last].map(|at| self.links[self.queue[at].link]);
        let kinds = [first, second].map(|link| link.house.map(|house| board.houses()[house].kind));
        let across = |square| match kinds {
            [Some(HouseKind::Row), Some(HouseKind::Row)] => Some(board.position(square).1),
            [Some(HouseKind::Column), Some(HouseKind::Column)] => Some(board.position(square).0),
            _ => None,
        };
        let lined_up = |a, b| across(a).is_some() && across(a) == across(b);
        self.queue[last].length == 2
            && board.frames().len() == 1
            && lined_up(first.on.0, second.off.0)
            && lined_up(first.off.0, second.on.0)
    }

    fn chain_to(&self, last: usize) -> Vec<EitherOr> {
        let visits =
            std::iter::successors(Some(last), |&at| (at != 0).then(|| self.queue[at].after));
        let mut chain: Vec<EitherOr> = visits.map(|at| self.links[self.queue[at].link]).collect();
        chain.reverse();
        chain
    }
}

/// Each link's `on` rules out the next one's `off`. They are all of houses, or all of squares.
#[derive(Debug)]
struct Chain(Vec<EitherOr>);

impl Chain {
    /// Its ends, of which one holds the digit.
    fn ends(&self) -> ([Square; 2], u8) {
        ([self.0[0].off.0, self.0[self.0.len() - 1].on.0], self.0[0].off.1)
    }

    fn houses(&self) -> Vec<HouseId> {
        self.0.iter().filter_map(|link| link.house).collect()
    }

    fn joints(&self) -> Squares {
        self.0.iter().flat_map(|link| [link.off.0, link.on.0]).collect()
    }
}

impl Reason for Chain {
    fn premises(&self, on: &mut Premises) {
        self.0.iter().for_each(|link| match link.house {
            Some(house) => on.places(house, link.on.1),
            None => on.squares(&[link.on.0]),
        });
    }

    fn redo(&self, _: &Deduction, scan: &mut Scan) -> Option<()> {
        let is_either_or = |link: &EitherOr| match link.house {
            Some(house) => scan.places(house, link.on.1).len() == 2,
            None => scan.position.pencil(link.on.0).len() == 2,
        };
        let (ends, digit) = self.ends();
        self.0.iter().all(is_either_or).then(|| scan.strike_seeing(ends, digit))
    }

    fn sight(&self, at: &Moment) -> Sight {
        match &self.houses()[..] {
            [] => at.seen_at(&Vec::from_iter(self.0.iter().map(|link| link.on.0))),
            houses => at.seen_in(houses, self.joints()).following(self.ends().1),
        }
    }

    fn why(&self, at: &Moment) -> Vec<Phrase> {
        let ((ends, digit), is) = (self.ends(), |claim| Phrase::claim(true, claim));
        let ground = match &self.houses()[..] {
            [] => at.candidates(self.0.iter().map(|link| link.on.0)),
            houses => say!("steps.links", digit, houses = at.name_houses(houses, "shaded")),
        };
        let [first, second] = ends.map(|end| is((end, digit)));
        let ends = Joint::Or.of(ends);
        if at.step.technique == XY_WING {
            let (one, other) = (is(self.0[1].off), is(self.0[1].on));
            return vec![
                ground,
                say!("lessons.xy-wing.figure", one, other, first, second, digit, ends),
            ];
        }
        let claims = self.0.iter().enumerate().flat_map(|(at, link)| {
            let denial = (at > 0 && link.house.is_some()).then(|| Phrase::claim(false, link.off));
            denial.into_iter().chain([is(link.on)])
        });
        let (start, links) = (Phrase::claim(false, self.0[0].off), Joint::And.of(claims));
        vec![ground, say!("lessons.chain", start, links, ends, digit)]
    }

    fn draw(&self, at: &Moment) -> Markup {
        let ((ends, digit), joints) = (self.ends(), self.joints());
        match &self.houses()[..] {
            [] => Markup::showing(joints).ring(&ends[..], digit),
            all => Markup::shading(at.topology.union(all))
                .follow(&ends[..], digit)
                .frame(joints, digit),
        }
    }

    fn drawbacks(&self, at: &Moment) -> usize {
        let least = if self.houses().is_empty() { 4 } else { 3 };
        let is_long = [X_CHAIN, XY_CHAIN].contains(&at.step.technique);
        unless(!is_long || self.0.len() >= least, 80) + 4 * self.0.len()
    }
}
