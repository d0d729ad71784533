//! What a cage, arrow or dot means for the rest of its houses, and they for it.

use std::sync::Arc;

use super::kit::*;
use crate::genres::digits::solve::constraints::tally::Overlap;

pub const FORCED_DIGIT: Technique =
    Technique { scope: Scope::Clue, ..Technique::new(430, "forced-digit", forced_digit) };
pub const CLASH: Technique = Technique::new(630, "clash", clash);

/// The ways to fill a tally, less those that are objected to. They may all put a digit in sight of
/// some squares, or else narrow the tally's own.
#[derive(Clone, Debug)]
struct Interaction {
    id: usize,
    objections: Vec<Objection>,
    forced: Option<u8>,
}

/// Why a way to fill a tally is out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Objection {
    /// Putting these digits in the house leaves nothing for this square.
    Starves { house: HouseId, digits: Digits, square: Square },
    /// Putting these digits in the house leaves no way to fill this other tally.
    Blocks { house: HouseId, digits: Digits, tally: usize },
    /// It lacks a digit that has no other place in the house.
    Lacks { house: HouseId, digit: u8 },
}

/// A whole line holds every digit anyway.
fn takes_part(scan: &Scan, tally: &Tally) -> bool {
    !tally.kind.is_line() && tally.open(scan.position) >= 2
}

fn forced_digit(scan: &mut Scan, _: &mut Views) -> Flow {
    for (id, tally) in scan.woken() {
        if takes_part(scan, tally)
            && let Some(ways) = tally.ways(tally.options(scan.position))
        {
            force(scan, id, &ways, &[])?;
        }
    }
    GO_ON
}

/// Strikes each digit that all these ways use from the squares that see all its places in them.
fn force(scan: &mut Scan, id: usize, ways: &[Lanes], objections: &[Objection]) -> Flow {
    let (topology, tally) = (scan.topology, &scan.constraints.tallies[id]);
    let empty = tally.lanes_where(|square| !scan.position.is_written(square));
    // A digit that can repeat may be sure of one line while it has places outside that line too.
    let parts = (!tally.distinct).then(|| tally.overlaps(topology)).into_iter().flatten();
    for lanes in std::iter::once(empty).chain(parts.map(|part| part.lanes & empty)) {
        let (mut sure, mut support) = (Digits::ANY, Lanes::NONE);
        for &way in ways {
            sure &= (way & lanes).union();
            support |= way & lanes;
        }
        for digit in (sure & support.union()).iter() {
            scan.strike_seeing(tally.squares_with(support, Digits::only(digit)), digit);
            scan.because(|| Interaction {
                id,
                objections: objections.into(),
                forced: Some(digit),
            })?;
        }
    }
    GO_ON
}

/// A tally's share of one house.
struct Claim {
    tally: usize,
    squares: Squares,
    part: Overlap,
    /// The different sets of unwritten digits that its ways are sure to put there.
    needs: Vec<Digits>,
}

fn clash(scan: &mut Scan, _: &mut Views) -> Flow {
    let (topology, tallies) = (scan.topology, &scan.constraints.tallies);
    let mut ways = vec![Vec::new(); tallies.len()];
    let mut claims = Vec::new();
    for (id, (tally, ways)) in tallies.iter().zip(&mut ways).enumerate() {
        let listed = takes_part(scan, tally).then(|| tally.ways(tally.options(scan.position)));
        let Some(listed) = listed.flatten() else { continue };
        ways.extend_from_slice(&listed);
        for part in tally.overlaps(topology) {
            let mut needs: Vec<Digits> = Vec::new();
            for &way in ways.iter() {
                let need = part.sure(way) - scan.position.house_ink(part.house);
                if !needs.iter().fold(false, |any, &known| any | (known == need)) {
                    needs.push(need);
                }
            }
            let squares = Squares::from(&tally.squares[..]) & topology.house_set(part.house);
            claims.push(Claim { tally: id, squares, part, needs });
        }
    }
    for own in claims.chunk_by(|a, b| a.tally == b.tally) {
        let id = own[0].tally;
        let (ways, mut objections) = (&mut ways[id], Vec::new());
        for claim in own {
            object(scan, claim, &claims, ways, &mut objections);
        }
        if objections.is_empty() {
            continue;
        }
        scan.keep_ways(&tallies[id].squares, ways.iter().copied());
        scan.because(|| Interaction { id, objections: objections.clone(), forced: None })?;
        force(scan, id, ways, &objections)?;
    }
    GO_ON
}

/// Drops the ways that the rest of one house cannot live with, and says why.
fn object(
    scan: &Scan,
    claim: &Claim,
    claims: &[Claim],
    ways: &mut Vec<Lanes>,
    objections: &mut Vec<Objection>,
) {
    let (position, house) = (&*scan.position, claim.part.house);
    let squares = scan.topology.house(house).iter().copied();
    let others = squares.filter(|&it| !claim.squares.has(it) && !position.is_written(it));
    let elsewhere =
        others.clone().fold(position.house_ink(house), |all, square| all | position.pencil(square));
    let confined = scan.topology.digits - elsewhere;
    let rivals = claims
        .iter()
        .filter(|rival| rival.part.house == house && (rival.squares & claim.squares).is_empty());

    let mut raise = |objection| {
        if !objections.contains(&objection) {
            objections.push(objection);
        }
    };
    for &digits in claim.needs.iter().filter(|need| need.is_open()) {
        let starved = others.clone().find(|&square| position.pencil(square).is_within(digits));
        let blocked =
            || rivals.clone().find(|rival| rival.needs.iter().all(|need| need.meets(digits)));
        let objection = match starved {
            Some(square) => {
                Some(Objection::Starves { house, digits: position.pencil(square), square })
            }
            None => blocked().map(|it| Objection::Blocks { house, digits, tally: it.tally }),
        };
        if let Some(objection) = objection
            && ways.extract_if(.., |way| digits.is_within(claim.part.sure(*way))).count() > 0
        {
            raise(objection);
        }
    }
    for digit in confined.iter() {
        if ways.extract_if(.., |way| !(*way & claim.part.lanes).union().has(digit)).count() > 0 {
            raise(Objection::Lacks { house, digit });
        }
    }
}

impl Interaction {
    /// The ways that its objections leave, if those all hold.
    fn ways(&self, constraints: &Constraints, position: &Position) -> Option<Vec<Lanes>> {
        let (topology, tally) = (&constraints.topology, &constraints.tallies[self.id]);
        let part = |tally: &Tally, house| tally.overlaps(topology).find(|part| part.house == house);
        let mut left = tally.ways_in(position)?;
        for &objection in &self.objections {
            let (house, digits) = match objection {
                Objection::Starves { house, digits, square } => {
                    holds(position.pencil(square).is_within(digits))?;
                    (house, digits)
                }
                Objection::Blocks { house, digits, tally: rival } => {
                    let rival = &constraints.tallies[rival];
                    let share = part(rival, house)?;
                    holds(
                        rival.ways_in(position)?.iter().all(|&way| share.sure(way).meets(digits)),
                    )?;
                    (house, digits)
                }
                Objection::Lacks { house, digit } => {
                    let others = topology.house_set(house) - Squares::from(&tally.squares[..]);
                    holds(others.iter().all(|square| !position.options(square).has(digit)))?;
                    let lanes = part(tally, house)?.lanes;
                    left.retain(|&way| (way & lanes).union().has(digit));
                    continue;
                }
            };
            let share = part(tally, house)?;
            left.retain(|&way| !digits.is_within(share.sure(way)));
        }
        Some(left)
    }

    /// The places of the forced digit, if every way puts it in sight of all that the step strikes.
    fn places(&self, at: &Moment) -> Option<Squares> {
        let (tally, digit, ways) = (&at.tallies[self.id], self.forced?, self.ways(at, at.before)?);
        let in_sight = at.topology.seeing_all(at.step.struck().iter());
        let lanes = tally.lanes_where(|square| in_sight.has(square));
        // A way that is a combination may leave open which of its squares has the digit.
        holds(ways.iter().all(|&way| {
            (way & lanes).union().has(digit)
                && !(tally.distinct && way.without(lanes).union().has(digit))
        }))?;
        let support = Lanes::merge(ways.into_iter()) & lanes;
        Some(tally.squares_with(support, Digits::only(digit)).collect())
    }

    /// The same for a figure, which shows a step as the solver found it.
    fn shown_places(&self, at: &Moment) -> Squares {
        let tally = &at.tallies[self.id];
        self.places(at).unwrap_or_else(|| {
            let support = Lanes::merge(self.ways(at, at.before).into_iter().flatten());
            tally.squares_with(support, self.forced.into_iter().collect()).collect()
        })
    }
}

impl Objection {
    /// Its house, and the squares there that object.
    fn source(self, constraints: &Constraints) -> (HouseId, Squares) {
        match self {
            Objection::Starves { house, square, .. } => (house, [square][..].into()),
            Objection::Blocks { house, tally, .. } => {
                (house, constraints.tallies[tally].squares[..].into())
            }
            Objection::Lacks { house, .. } => (house, Squares::NONE),
        }
    }
}

impl Reason for Interaction {
    fn premises(&self, on: &mut Premises) {
        on.tally(self.id);
        self.objections.iter().for_each(|&objection| match objection {
            Objection::Lacks { house, digit } => on.places(house, digit),
            _ => on.digits(objection.source(on.constraints).1, Digits::ANY),
        });
    }

    fn redo(&self, step: &Deduction, scan: &mut Scan) -> Option<()> {
        let at = step.at(scan.constraints, scan.position);
        let own = &scan.constraints.tallies[self.id].squares;
        match self.forced {
            Some(digit) => scan.strike_seeing(self.places(&at)?.iter(), digit),
            None => scan.keep_ways(own, self.ways(&at, at.before)?),
        }
        Some(())
    }

    fn sight(&self, at: &Moment) -> Sight {
        at.seen(vec![at.clue_place(self.id)], &at.tallies[self.id].squares[..])
    }

    fn why(&self, at: &Moment) -> Vec<Phrase> {
        let (tally, places) = (&at.tallies[self.id], self.shown_places(at));
        let left = Ways::of(tally, &self.ways(at, at.before).unwrap_or_default());
        let (mut said, clue) = match self.objections.is_empty() {
            true => (Vec::new(), Some(self.id)),
            false => (at.ways(self.id).listing(at, Some(self.id), true), None),
        };
        let parts = |objection: &Objection| match *objection {
            Objection::Starves { digits, .. } => ("lessons.clash.starves", digits),
            Objection::Blocks { digits, .. } => ("lessons.clash.blocks", digits),
            Objection::Lacks { digit, .. } => ("lessons.clash.lacks", Digits::only(digit)),
        };
        // Those of one rival cage share a sentence.
        let are_alike = |a: &Objection, b: &Objection| {
            [a, b].iter().all(|it| matches!(it, Objection::Blocks { .. }))
                && a.source(at) == b.source(at)
        };
        for alike in self.objections.chunk_by(are_alike) {
            let (key, (house, squares)) = (parts(&alike[0]).0, alike[0].source(at));
            let digits = Joint::Or.of(alike.iter().map(|it| parts(it).1));
            said.push(say!(key, house = at.name_houses(&[house], "its"), digits, squares));
        }
        let Some(digit) = self.forced else { return [said, left.narrowing(at, clue)].concat() };
        let is_plain =
            tally.squares.iter().all(|&it| places.has(it) || !at.before.pencil(it).has(digit));
        let key =
            format!("lessons.forced-digit.{}", if clue.is_some() { "figure" } else { "left" });
        let forced = say!(key, digit, squares = Joint::Or.of(places.iter()));
        [said, left.listing(at, clue, is_plain), vec![forced]].concat()
    }

    fn draw(&self, at: &Moment) -> Markup {
        let ring = |markup: Markup, digit| markup.ring(self.shown_places(at), digit);
        let own = self.forced.into_iter().fold(at.showing_clue(self.id), ring);
        self.objections.iter().fold(own, |markup, objection| match objection.source(at) {
            (house, Squares::NONE) => markup.pencil(at.topology.house_set(house)),
            (_, squares) => markup.stress(squares),
        })
    }

    fn drawbacks(&self, at: &Moment) -> usize {
        at.listing_drawbacks(self.id)
            + match self.objections.len() {
                0 => unless(self.shown_places(at).len() > 1, 40),
                count => 20 * (count - 1) + unless(self.forced.is_none(), 20),
            }
    }

    fn lesson(&self, at: &Moment) -> &'static str {
        match at.tallies[self.id].kind {
            own @ (ClueKind::Cage | ClueKind::Arrow | ClueKind::Dot) => own.noun(),
            _ => "clue",
        }
    }

    /// A clash lists every objection that there is.
    fn shorter(&self) -> Vec<Arc<dyn Reason>> {
        let without = |at| -> Arc<dyn Reason> {
            let mut shorter = self.clone();
            shorter.objections.remove(at);
            Arc::new(shorter)
        };
        let count = self.objections.len();
        (0..count).rev().filter(|_| count > 1).map(without).collect()
    }
}
