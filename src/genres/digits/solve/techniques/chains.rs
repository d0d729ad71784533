//! Chains of either-or links, one of whose two ends must be true.
//!
//! A turbot fish is a chain of two houses and an XY-Wing a chain of three squares. An alternating
//! chain mixes both kinds of link, and may end on another digit than it starts on.

use std::ops::{Range, RangeInclusive};

use super::kit::*;
use crate::arrays::Mappable;
use crate::bits::{bits, sifted};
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

pub const ALTERNATING_CHAIN: Technique = Technique::new(803, "alternating-chain", through_both);

/// The most either-or links in an alternating chain.
const LONGEST: usize = 8;

/// The most links that one sentence tells with every denial.
const TOLD_IN_FULL: usize = 4;

/// If `off.0` does not hold the digit `off.1`, then `on.0` holds `on.1`.
#[derive(Clone, Copy, Debug)]
pub struct EitherOr {
    pub off: Candidate,
    pub on: Candidate,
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
    for house in sifted(places.len(), |house| spots(&places[house]).len() == 2) {
        let spots = spots(&places[house]);
        let [a, b] = [spots.lowest(), spots.highest()]
            .mapped(|place| (topology.house(house)[usize::from(place - 1)], digit));
        let house = Some(house);
        links.extend([EitherOr { off: a, on: b, house }, EitherOr { off: b, on: a, house }]);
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

/// Adds the ways from a digit through each of some squares that have one other candidate.
fn square_links(scan: &Scan, squares: Squares, digit: u8, links: &mut Vec<EitherOr>) {
    links.extend(squares.iter().map(|square| {
        let other = (scan.position.pencil(square) - Digits::only(digit)).lowest();
        EitherOr { off: (square, digit), on: (square, other), house: None }
    }));
}

fn pairs(scan: &Scan) -> Squares {
    scan.topology.board.squares_where(|square| scan.position.pencil(square).len() == 2)
}

fn through_squares(scan: &mut Scan, views: &mut Views, lengths: RangeInclusive<usize>) -> Flow {
    let (_, homes) = views.places_and_homes(scan);
    let (mut web, pairs) = (Web::default(), pairs(scan));
    for (digit, &home) in (1..).zip(homes) {
        square_links(scan, pairs & home, digit, &mut web.links);
    }
    web.follow(scan, homes, &lengths)
}

fn through_both(scan: &mut Scan, views: &mut Views) -> Flow {
    let (places, homes) = views.places_and_homes(scan);
    let (mut web, pairs) = (Web { is_mixed: true, ..Web::default() }, pairs(scan));
    for (digit, &home) in (1..).zip(homes) {
        square_links(scan, pairs & home, digit, &mut web.links);
        house_links(scan.topology, places, digit, &mut web.links);
    }
    match scan.notes {
        // A step that is told should be the shortest on the board.
        Some(_) => (2..=LONGEST).try_for_each(|length| web.follow(scan, homes, &(length..=length))),
        None => web.follow(scan, homes, &(2..=LONGEST)),
    }
}

/// Strikes each candidate that would rule out both of two, of which one is true.
fn strike_rivals(scan: &mut Scan, ends: [Candidate; 2]) {
    let [(a, first), (b, last)] = ends;
    if first == last {
        scan.strike_seeing([a, b], first);
    } else if scan.topology.sees(a, b) {
        scan.strike(a, Digits::only(last));
        scan.strike(b, Digits::only(first));
    }
    if a == b {
        scan.keep(a, Digits::only(first) | Digits::only(last));
    }
}

#[derive(Default)]
struct Web {
    /// Whether a chain may change its digit within a square of more than two candidates, or at its end.
    is_mixed: bool,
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
        for (from, link) in self.links.iter().enumerate() {
            let next = &mut self.next[from * width..][..width];
            let (seen, run) = (topology.peer_set(link.on.0), &starting_on[usize::from(link.on.1)]);
            for at in run.clone() {
                next[at / 64] |= u64::from(seen.has(self.links[at].off.0)) << (at % 64);
            }
            if !self.is_mixed {
                continue;
            }
            for (at, other) in self.links.iter().enumerate() {
                let is_rival = other.off.0 == link.on.0 && other.off.1 != link.on.1;
                next[at / 64] |= u64::from(is_rival) << (at % 64);
            }
        }
    }

    /// One of several sets that have up to two words.
    #[inline]
    fn set(&self, sets: &[u64], at: usize) -> u128 {
        let words = &sets[at * self.width..][..self.width];
        u128::from(words[0]) | u128::from(words.get(1).copied().unwrap_or(0)) << 64
    }

    /// The later links of the chains from one that have up to so many. That is far quicker to tell than a
    /// walk, which few links repay.
    #[inline]
    fn within(&self, first: usize, longest: usize) -> u128 {
        let (mut reached, mut fresh) = (0, 1u128 << first);
        for _ in 1..longest {
            fresh = bits(fresh).fold(0, |next, link| next | self.set(&self.next, link)) & !reached;
            reached |= fresh;
        }
        reached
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
            if exposed.is_empty() && !self.is_mixed {
                continue;
            }
            let head = topology.is_small().then(|| exposed.head());
            let exposes = |end: Square| match head {
                Some(head) => head & topology.peer_set(end).head() != 0,
                None => topology.sees_any(end, &exposed),
            };
            if head.is_some() && width <= 2 && !self.is_mixed {
                let mut ends = bits(
                    self.within(first, *lengths.end())
                        & self.set(&self.ending_on, usize::from(digit - 1)),
                );
                if !ends.any(|link| exposes(self.links[link].on.0)) {
                    continue;
                }
            }
            self.queue.clear();
            self.queue.push(Visit { link: first, length: 1, after: 0 });
            for (word, reached) in self.reached.iter_mut().enumerate() {
                *reached = u64::from(word == first / 64) << (first % 64);
            }
            let mut at = 0;
            while let Some(&Visit { link, length, .. }) = self.queue.get(at) {
                let (end, end_digit) = self.links[link].on;
                if self.is_mixed && lengths.contains(&length) {
                    if end_digit != digit || end == square || exposes(end) {
                        strike_rivals(scan, [start.off, (end, end_digit)]);
                        scan.because(|| Chain(self.chain_to(at)))?;
                    }
                } else if (end_digit == digit) & (length >= *lengths.start())
                    && exposes(end)
                    && !self.is_x_wing(topology, at)
                {
                    scan.strike_all((exposed & topology.peer_set(end)).iter(), Digits::only(digit));
                    scan.because(|| Chain(self.chain_to(at)))?;
                }
                if length < *lengths.end() {
                    for (word, reached) in self.reached.iter_mut().enumerate() {
                        let mut fresh = self.next[link * width + word] & !*reached;
                        // A last link is of use only if it ends on the digit.
                        if length + 1 == *lengths.end() && !self.is_mixed {
                            fresh &= self.ending_on[usize::from(digit - 1) * width + word];
                        }
                        *reached |= fresh;
                        for next in bits(fresh) {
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
        let [first, second] = [0, last].mapped(|at| self.links[self.queue[at].link]);
        let kinds =
            [first, second].mapped(|link| link.house.map(|house| board.houses()[house].kind));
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

/// Each link's `on` rules out the next one's `off`.
#[derive(Debug)]
struct Chain(Vec<EitherOr>);

impl Chain {
    /// Its ends, of which one is true.
    fn ends(&self) -> [Candidate; 2] {
        [self.0[0].off, self.0[self.0.len() - 1].on]
    }

    fn houses(&self) -> Vec<HouseId> {
        self.0.iter().filter_map(|link| link.house).collect()
    }

    fn candidates(&self) -> impl Iterator<Item = Candidate> {
        self.0.iter().flat_map(|link| [link.off, link.on])
    }

    /// Its squares, in order.
    fn joints(&self) -> Vec<Square> {
        let mut joints = Vec::from_iter(self.candidates().map(|it| it.0));
        joints.dedup();
        joints
    }

    /// Its houses, if it is a chain of nothing else and is named by them.
    fn followed(&self, at: &Moment) -> Option<Vec<HouseId>> {
        [TURBOT_FISH, X_CHAIN].contains(&at.step.technique).then(|| self.houses())
    }

    /// What some of its links show in turn. A denial leads into each later link through a house.
    fn claims(&self, links: Range<usize>, with_denials: bool) -> Phrase {
        Joint::And.of(links.flat_map(|at| {
            let link = self.0[at];
            let is_told = with_denials && at > 0 && link.house.is_some();
            let denial = is_told.then(|| Phrase::claim(false, link.off));
            denial.into_iter().chain([Phrase::claim(true, link.on)])
        }))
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
        self.0.iter().all(is_either_or).then(|| strike_rivals(scan, self.ends()))
    }

    fn sight(&self, at: &Moment) -> Sight {
        let (joints, digit) = (self.joints(), self.0[0].off.1);
        match self.followed(at) {
            Some(houses) => at.seen_in(&houses, &joints[..]).following(digit),
            None => at.seen_at(&joints).following(digit),
        }
    }

    fn why(&self, at: &Moment) -> Vec<Phrase> {
        let [start @ (_, digit), end] = self.ends();
        let [first, second] = [start, end].map(|it| Phrase::claim(true, it));
        let squares = self.0.iter().filter(|link| link.house.is_none()).map(|link| link.on.0);
        let ground = match self.followed(at) {
            Some(houses) => say!("steps.links", digit, houses = at.name_houses(&houses, "shaded")),
            None if self.houses().len() == self.0.len() => Phrase::NOTHING,
            None => at.candidates(squares),
        };
        let ends = Joint::Or.of([start.0, end.0]);
        if at.step.technique == XY_WING {
            let [one, other] = [self.0[1].off, self.0[1].on].map(|it| Phrase::claim(true, it));
            return vec![
                ground,
                say!("lessons.xy-wing.figure", one, other, first, second, digit, ends),
            ];
        }

        let key = match () {
            _ if start == end => "lessons.alternating-chain.circle",
            _ if digit != end.1 => "lessons.alternating-chain.figure",
            _ => "lessons.chain",
        };
        let (start, count) = (Phrase::claim(false, start), self.0.len());
        let closing = |start: &Phrase, links: Phrase| {
            let [start, ends, first, second] = [start, &ends, &first, &second].map(Phrase::clone);
            say!(key, start, links, ends, digit, first, second)
        };
        if count <= TOLD_IN_FULL || self.houses().is_empty() {
            return vec![ground, closing(&start, self.claims(0..count, true))];
        }
        // Where the candidates can be seen, the denials go without saying. Elsewhere it takes two sentences.
        let (half, shown) = (count / 2, closing(&start, self.claims(0..count, false)));
        let opening =
            say!("lessons.alternating-chain.opening", start, links = self.claims(0..half, true));
        let rest =
            closing(&Phrase::claim(true, self.0[half - 1].on), self.claims(half..count, true));
        vec![ground, Phrase::NOTHING.or_listed(opening), shown.or_listed(rest)]
    }

    fn draw(&self, at: &Moment) -> Markup {
        let mut markup = match self.followed(at) {
            Some(houses) => {
                Markup::shading(at.topology.union(&houses)).follow(Squares::NONE, self.0[0].off.1)
            }
            // A link through a house rests on all of the house.
            None => self.0.iter().fold(Markup::showing(&self.joints()[..]), |markup, link| {
                link.house
                    .iter()
                    .fold(markup, |markup, &house| markup.pencil(at.topology.house_set(house)))
            }),
        };
        let (all, is_lone) = (Vec::from_iter(self.candidates()), markup.only.is_some());
        for (pair, tie) in all.windows(2).zip([Tie::EitherOr, Tie::NotBoth].into_iter().cycle()) {
            markup = markup.link(pair[0], pair[1], tie);
        }
        // Frames would crowd a square of several marks.
        markup.framed.extend(all.into_iter().filter(|_| is_lone));
        markup.ringed.extend(self.ends());
        markup
    }

    /// A typical chain is too long for a simpler technique, turns at every link, and strikes from outside.
    fn drawbacks(&self, at: &Moment) -> usize {
        let (links, houses, joints) = (self.0.len(), self.houses().len(), self.joints());
        let is_typical = match at.step.technique {
            it if it == X_CHAIN => {
                let is_short_cut = |(nth, &square): (usize, &Square)| {
                    joints.iter().skip(nth + 2).any(|&other| at.topology.sees(square, other))
                };
                !joints.iter().enumerate().any(is_short_cut)
            }
            it if it == XY_CHAIN => links >= 4,
            it if it == ALTERNATING_CHAIN => {
                links >= 4 && (1..links).contains(&houses) && self.ends()[0].1 == self.ends()[1].1
            }
            _ => true,
        };
        let squares = Squares::from(&joints[..]);
        let is_plain = squares.len() == joints.len() && (squares & at.step.struck()).is_empty();
        unless(is_typical, 80) + unless(is_plain, 80) + 4 * links
    }

    fn weight(&self) -> usize {
        10.max(3 * self.0.len())
    }
}
