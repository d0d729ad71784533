//! Chains of either-or links, one of whose two ends must hold a digit.
//!
//! A turbot fish is a chain of two houses and an XY-Wing a chain of three squares.

use std::ops::RangeInclusive;

use crate::puzzle::{Digits, HouseKind, Squares};
use crate::solve::state::topology::Topology;
use crate::solve::steps::{Link, Reason};
use crate::solve::techniques::scan::{Flow, GO_ON, HousePlaces, Scan, Views};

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

/// Both ways through each house that has just two places for a digit.
pub fn house_links<'a>(
    topology: &'a Topology,
    places: &'a [HousePlaces],
    digit: u8,
) -> impl Iterator<Item = Link> + 'a {
    let spots = places.iter().map(move |of_digit| of_digit[usize::from(digit - 1)]);
    spots.enumerate().filter(|(_, spots)| spots.len() == 2).flat_map(move |(house, spots)| {
        let [a, b] = [spots.lowest(), spots.highest()]
            .map(|place| (topology.house(house)[usize::from(place - 1)], digit));
        [Link { off: a, on: b, house: Some(house) }, Link { off: b, on: a, house: Some(house) }]
    })
}

fn through_houses(scan: &mut Scan, views: &mut Views, lengths: RangeInclusive<usize>) -> Flow {
    let (places, homes) = views.places_and_homes(scan);
    let mut web = Web::default();
    for digit in scan.topology.digits.iter() {
        web.links.clear();
        web.links.extend(house_links(scan.topology, places, digit));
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
    /// The links that each one leads to: those of link `i` start at `starts[i]`.
    next: Vec<usize>,
    starts: Vec<usize>,
    /// For each link, the first link of the last walk that reached it.
    reached_from: Vec<usize>,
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
        self.next.clear();
        self.starts.clear();
        for link in &self.links {
            let (square, digit) = link.on;
            let first = self.links.partition_point(|other| other.off.1 < digit);
            let same_digit = self.links[first..].iter().take_while(|other| other.off.1 == digit);
            self.starts.push(self.next.len());
            self.next.extend(
                (first..)
                    .zip(same_digit)
                    .filter(|(_, other)| topology.sees(square, other.off.0))
                    .map(|(i, _)| i),
            );
        }
        self.starts.push(self.next.len());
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
        self.reached_from.clear();
        self.reached_from.resize(self.links.len(), usize::MAX);
        for (first, start) in self.links.iter().enumerate() {
            let (square, digit) = start.off;
            let exposed = topology.peer_set(square) & homes[usize::from(digit - 1)];
            if exposed.is_empty() {
                continue;
            }
            self.queue.clear();
            self.queue.push(Visit { link: first, length: 1, after: 0 });
            self.reached_from[first] = first;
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
                    for &next in &self.next[self.starts[link]..self.starts[link + 1]] {
                        // A last link is of use only if it ends on the digit.
                        let is_useful =
                            length + 1 < *lengths.end() || self.links[next].on.1 == digit;
                        if is_useful
                            && std::mem::replace(&mut self.reached_from[next], first) != first
                        {
                            self.queue.push(Visit { link: next, length: length + 1, after: at });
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
