//! Singles: a square with one candidate, or a digit with one place in a house.

use std::hint::select_unpredictable;
use std::ops::Range;
use std::sync::Arc;

use super::kit::*;
use crate::genres::digits::solve::state::census::{Census, Censuses};
use crate::genres::digits::solve::state::position::chunk;

pub const LAST_SQUARE: Technique = Technique::below_the_ladder(10, "last-square");
pub const HIDDEN_SINGLE: Technique = Technique::new(20, "hidden-single", hidden_single).pruning();
pub const NAKED_SINGLE: Technique = Technique::below_the_ladder(30, "naked-single");
pub const FREE_SQUARE: Technique = Technique::new(40, "free-square", free_square);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Single {
    pub square: Square,
    pub digit: u8,
    clue: Tell,
}

/// What gives a single away.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Tell {
    LastIn(HouseId),
    /// With whether the house is a box, which is taken in at a glance.
    OnlyIn(HouseId, bool),
    Candidates,
    /// A cage of one square.
    Cage,
}

#[inline]
fn place_of(position: &Position, squares: &[Square], digit: u8) -> Option<Square> {
    let first = |later, &square: &Square| {
        select_unpredictable(position.pencil(square).has(digit), square.0, later)
    };
    let found = match <&[Square; 9]>::try_from(squares) {
        Ok(nine) => nine.iter().rfold(u16::MAX, first),
        Err(_) => squares.iter().rfold(u16::MAX, first),
    };
    (found != u16::MAX).then_some(Square(found))
}

fn hidden_single(scan: &mut Scan, views: &mut Views) -> Flow {
    let topology = scan.topology;
    let census = &mut views.census;
    census.take(topology, scan.position);
    for (first, houses) in topology.house_chunks() {
        let (once, lonely) = (chunk(&census.once, first), chunk(&census.lonely, first));
        let (ink, all) = (chunk(scan.position.house_inks(), first), topology.digits);
        if Digits::sieve(|at| once[at] | ink[at] != all).meets(houses) {
            return scan.contradiction();
        }
        for at in (Digits::sieve(|at| !lonely[at].is_empty()) & houses).indexes() {
            let house = first + at;
            // An earlier house may have had the same single.
            for digit in (lonely[at] - scan.position.house_ink(house)).iter() {
                let Some(square) = place_of(scan.position, topology.house(house), digit) else {
                    return scan.contradiction();
                };
                scan.write(square, digit);
                scan.because(|| Single { square, digit, clue: Tell::only_in(topology, house) })?;
            }
        }
    }
    GO_ON
}

fn free_square(scan: &mut Scan, _: &mut Views) -> Flow {
    // They are all written at the first look.
    if scan.news != News::MAX {
        return GO_ON;
    }
    for (_, tally) in scan.tallies_where(|tally| tally.squares.len() == 1) {
        if let (&[square], Arithmetic::Cage(Operator::Add | Operator::Equal, target)) =
            (&tally.squares[..], tally.arithmetic())
        {
            if !(1..=scan.topology.size as u64).contains(&target) {
                return scan.contradiction();
            }
            scan.write(square, target as u8);
            scan.because(|| Single { square, digit: target as u8, clue: Tell::Cage })?;
        }
    }
    GO_ON
}

/// The ways to spot a single, the easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sighting {
    LastSquare,
    InBox,
    InLine,
    Naked,
}

impl Sighting {
    /// How a single of this house is spotted.
    #[inline]
    pub fn in_house(topology: &Topology, position: &Position, house: HouseId) -> Sighting {
        let is_open = (topology.digits - position.house_ink(house)).is_open();
        let place = select_unpredictable(
            topology.boxes.contains(&house),
            Sighting::InBox,
            Sighting::InLine,
        );
        select_unpredictable(is_open, place, Sighting::LastSquare)
    }
}

/// Every single that a position shows: those of each house, and then the naked ones.
pub fn singles(topology: &Topology, position: &Position, with_hidden: bool) -> Vec<Single> {
    let mut singles = Vec::new();
    for (house, squares) in topology.houses() {
        let missing = topology.digits - position.house_ink(house);
        let (clue, digits) = match missing.is_open() {
            false => (Tell::LastIn(house), missing),
            true if with_hidden => {
                (Tell::only_in(topology, house), Census::of(position, squares).lonely())
            }
            true => continue,
        };
        let single =
            |digit| Some(Single { square: place_of(position, squares, digit)?, digit, clue });
        singles.extend(digits.iter().filter_map(single));
    }
    singles.extend(position.settled(topology).filter_map(|square| naked_at(position, square)));
    singles
}

fn naked_at(position: &Position, square: Square) -> Option<Single> {
    Some(Single { square, digit: position.pencil(square).iter().next()?, clue: Tell::Candidates })
}

/// Writes the single that is easiest to see, if there is one. Hidden ones need room for a census.
pub fn write_easiest(
    topology: &Topology,
    position: &mut Position,
    census: Option<&mut Censuses>,
) -> Option<Single> {
    let houses = 0..topology.house_count();
    let missing = |house| topology.digits - position.house_ink(house);
    let single = |clue, house, digits: Digits| {
        let digit = digits.iter().next()?;
        Some(Single { square: place_of(position, topology.house(house), digit)?, digit, clue })
    };
    let last = topology.house_chunks().find_map(|(first, real)| {
        let ink = chunk(position.house_inks(), first);
        let is_last =
            |at: usize| (ink[at] != topology.digits) & !(topology.digits - ink[at]).is_open();
        Some(first + (Digits::sieve(is_last) & real).indexes().next()?)
    });
    let last = last.and_then(|house| single(Tell::LastIn(house), house, missing(house)));
    let hidden = last.or_else(|| {
        let census = census?;
        census.take(topology, position);
        let lonely = &census.lonely[houses];
        let first = |among: Range<HouseId>| among.into_iter().find(|&at| !lonely[at].is_empty());
        let house = first(topology.boxes.clone()).or_else(|| first(0..lonely.len()))?;
        single(Tell::only_in(topology, house), house, lonely[house])
    });
    let single = hidden.or_else(|| naked_at(position, position.settled(topology).next()?))?;
    position.write(topology, single.square, Digits::only(single.digit));
    Some(single)
}

impl Tell {
    fn only_in(topology: &Topology, house: HouseId) -> Tell {
        Tell::OnlyIn(house, topology.boxes.contains(&house))
    }
}

impl Single {
    pub fn technique(self) -> Technique {
        match self.clue {
            Tell::LastIn(_) => LAST_SQUARE,
            Tell::OnlyIn(..) => HIDDEN_SINGLE,
            Tell::Candidates => NAKED_SINGLE,
            Tell::Cage => FREE_SQUARE,
        }
    }

    pub fn step(self, level: Level) -> Deduction {
        let effects = vec![Effect::Write(self.square, self.digit)];
        Deduction { technique: self.technique(), level, reason: Arc::new(self), effects }
    }

    /// The written squares that keep its digit out of the rest of its house, or the other digits out
    /// of its square; `None` if it takes pencil marks to see.
    fn witnesses(&self, at: &Moment) -> Option<Squares> {
        let holders = |of: Square, digit: u8| -> Squares {
            at.topology.peer_set(of).iter().filter(|&it| at.before.ink(it).has(digit)).collect()
        };
        let barred: Vec<(Square, u8)> = match self.clue {
            Tell::OnlyIn(..) => self.rivals(at).iter().map(|other| (other, self.digit)).collect(),
            Tell::Candidates => {
                let small = at.topology.homes(self.square).map(|it| at.topology.house_digits(it));
                let digits = small.fold(at.topology.digits, |all, own| all & own);
                (digits - Digits::only(self.digit)).iter().map(|it| (self.square, it)).collect()
            }
            _ => Vec::new(),
        };
        let plain = at.start(&at.before.grid(&at.topology));
        barred.into_iter().try_fold(Squares::NONE, |found, (square, digit)| {
            holds(!plain.pencil(square).has(digit))?;
            let holders = holders(square, digit);
            let new = holders.iter().take(usize::from((holders & found).is_empty()));
            Some(found | new.collect())
        })
    }

    /// The other empty squares of a hidden single's house.
    fn rivals(&self, at: &Moment) -> Squares {
        let Tell::OnlyIn(house, _) = self.clue else { return Squares::NONE };
        let others = at.topology.house(house).iter().copied();
        others.filter(|&other| other != self.square && !at.before.is_written(other)).collect()
    }
}

impl Reason for Single {
    fn premises(&self, on: &mut Premises) {
        match self.clue {
            Tell::OnlyIn(house, _) => on.places(house, self.digit),
            Tell::Candidates => on.squares(&[self.square]),
            Tell::LastIn(_) | Tell::Cage => {}
        }
    }

    fn redo(&self, _: &Deduction, scan: &mut Scan) -> Option<()> {
        let is_single = match self.clue {
            Tell::OnlyIn(house, _) => scan.places(house, self.digit).len() == 1,
            Tell::Candidates => !scan.position.pencil(self.square).is_open(),
            Tell::LastIn(_) | Tell::Cage => true,
        };
        is_single.then(|| scan.write(self.square, self.digit))
    }

    fn sight(&self, at: &Moment) -> Sight {
        match self.clue {
            Tell::LastIn(house) => at.seen_over(house),
            Tell::OnlyIn(house, _) => at.seen_over(house).following(self.digit),
            Tell::Candidates => at.seen_at(&[self.square]),
            Tell::Cage => at.seen(vec![Place::Clue("cage", self.square)], &[self.square][..]),
        }
    }

    fn why(&self, at: &Moment) -> Vec<Phrase> {
        let Single { square, digit, clue } = *self;
        let sentence = |form: &str| {
            let house = match clue {
                Tell::LastIn(house) | Tell::OnlyIn(house, _) => at.name_house(house),
                _ => Phrase::NOTHING,
            };
            let digits = at.topology.digits - Digits::only(digit);
            say!(format!("lessons.{}.{form}", self.technique().name), square, digit, house, digits)
        };
        vec![match clue {
            Tell::LastIn(_) | Tell::Cage => sentence("figure"),
            _ if self.witnesses(at).is_some() => sentence("figure").or_alone(sentence("pencilled")),
            _ => sentence("pencilled"),
        }]
    }

    fn draw(&self, at: &Moment) -> Markup {
        let (own, witnesses) = (Squares::from(&[self.square][..]), self.witnesses(at));
        let shaded = match self.clue {
            Tell::LastIn(house) | Tell::OnlyIn(house, _) => at.topology.house_set(house),
            Tell::Candidates if witnesses.is_some() => at.topology.peer_set(self.square),
            _ => own,
        };
        let Some(stressed) = witnesses else {
            return Markup::showing(shaded).ring(own, self.digit);
        };
        let plain = Some((self.square, self.digit, self.rivals(at)));
        Markup { stressed, plain, needed: own, ..Markup::shading(shaded) }
    }

    /// A hidden single should rest on a house or a peer that a classic grid lacks, if there is any.
    fn drawbacks(&self, at: &Moment) -> usize {
        let (Tell::OnlyIn(house, _), board) = (self.clue, at.board()) else { return 0 };
        let is_classic = |kind| matches!(kind, HouseKind::Row | HouseKind::Column | HouseKind::Box);
        if board.houses().iter().any(|house| !is_classic(house.kind)) {
            return unless(!is_classic(board.houses()[house].kind), 30);
        }
        let from_afar = |witnesses: Squares| {
            let is_apart = |home| (at.topology.house_set(home) & witnesses).is_empty();
            self.rivals(at).iter().any(|rival| at.topology.homes(rival).all(is_apart))
        };
        let has_peers = board.extra_peers(Square(0)).next().is_some();
        unless(!has_peers || self.witnesses(at).is_some_and(from_afar), 30)
    }

    fn lesson(&self, at: &Moment) -> &'static str {
        let is_region = matches!(self.clue, Tell::LastIn(_)) && at.board().frames().is_empty();
        if is_region { "region" } else { "text" }
    }

    fn weight(&self) -> usize {
        match self.clue {
            Tell::LastIn(_) => 0,
            Tell::OnlyIn(_, is_box) => 2 - usize::from(is_box),
            Tell::Candidates => 3,
            Tell::Cage => 10,
        }
    }
}
