//! Chains of either-or links, one of whose two ends must hold a digit.
//!
//! A turbot fish is a chain of two houses and an XY-Wing a chain of three squares.

use std::ops::RangeInclusive;

use crate::genres::digits::grid::{Board, Digits, HouseKind, Squares};
use crate::genres::digits::solve::state::bits::word_bits;
use crate::genres::digits::solve::state::topology::Topology;
use crate::genres::digits::solve::steps::{Link, Reason};
use crate::genres::digits::solve::techniques::scan::{Flow, GO_ON, HousePlaces, Scan, Views};

pub fn turbot_fish(scan: &mut Scan, views: &mut Views) -> Flow {
    through_houses(scan, views, 2..=2)
}

pub fn x_chain(scan: &mut Scan, views: &mut Views) -> Flow {
    through_houses(scan, views, 3..=4)
}

pub fn xy_wing(scan: &mut Scan, views: &mut Views) -> Flow {
    through_squares(scan, views, 3..=3)
}

pub fn xy_chain(scan: &mut Scan, views: &mut Views) -> Flow {
    through_squares(scan, views, 2..=6)
}

/// Adds both ways through each house that has just two places for a digit.
pub fn house_links(topology: &Topology, places: &[HousePlaces], digit: u8, links: &mut Vec<Link>) {
    let spots = |house: &HousePlaces| house[usize::from(digit - 1) % Board::MAX_SIZE];
    for (first, houses) in (0..).step_by(64).zip(places.chunks(64)) {
        let pairs =
            houses.iter().rev().fold(0, |bits, it| bits << 1 | u64::from(spots(it).len() == 2));
        for house in word_bits(pairs).map(|at| first + at) {
            let spots = spots(&places[house]);
            let [a, b] = [spots.lowest(), spots.highest()]
                .map(|place| (topology.house(house)[usize::from(place - 1)], digit));
            let house = Some(house);
            links.extend([Link { off: a, on: b, house }, Link { off: b, on: a, house }]);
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
    let pairs: Squares = scan
        .topology
        .board
        .squares()
        .filter(|&square| scan.position.pencil(square).len() == 2)
        .collect();
    for (digit, &home) in (1..).zip(homes) {
        web.links.extend((pairs & home).iter().map(|square| {
            let other = (scan.position.pencil(square) - Digits::only(digit)).lowest();
            Link { off: (square, digit), on: (square, other), house: None }
        }));
    }
    web.follow(scan, homes, &lengths)
}

#[derive(Default)]
struct Web {
    /// In the order of their `off` digits.
    links: Vec<Link>,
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
                        scan.because(|| Reason::Chain(self.chain_to(at)))?;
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

    fn chain_to(&self, last: usize) -> Vec<Link> {
        let visits =
            std::iter::successors(Some(last), |&at| (at != 0).then(|| self.queue[at].after));
        let mut chain: Vec<Link> = visits.map(|at| self.links[self.queue[at].link]).collect();
        chain.reverse();
        chain
    }
}
