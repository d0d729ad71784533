//! What a cage, arrow or dot means for the rest of its houses, and they for it.

use super::ways::keep_lanes;
use crate::puzzle::{Digits, Square, Squares};
use crate::solve::desk::{Desk, Flow, GO_ON, Views};
use crate::solve::lanes::Lanes;
use crate::solve::step::{Objection, Reason};
use crate::solve::tally::{Part, Tally};

pub fn forced_digit(desk: &mut Desk, _: &mut Views) -> Flow {
    for (id, tally) in desk.rules.tallies.iter().enumerate() {
        if tally.open(desk.position) >= 2
            && let Some(ways) = tally.ways(tally.options(desk.position))
        {
            force(desk, tally, &ways, |digit, squares| Reason::Forced {
                tally: id,
                digit,
                squares,
            })?;
        }
    }
    GO_ON
}

/// Strikes each digit that all these ways use from the squares that see all its places in them.
fn force(
    desk: &mut Desk,
    tally: &Tally,
    ways: &[Lanes],
    reason: impl Fn(u8, Vec<Square>) -> Reason,
) -> Flow {
    let topology = desk.topology;
    let empty = tally.lanes_where(|square| !desk.position.is_written(square));
    // A digit that can repeat may be sure of one line while it has places outside that line too.
    let parts = (!tally.distinct).then(|| tally.parts(topology)).into_iter().flatten();
    for lanes in std::iter::once(empty).chain(parts.map(|part| part.lanes & empty)) {
        let (mut sure, mut support) = (Digits::ANY, Lanes::NONE);
        for &way in ways {
            sure &= (way & lanes).union();
            support |= way & lanes;
        }
        for digit in (sure & support.union()).iter() {
            let places = || tally.squares_with(support, Digits::only(digit));
            desk.strike_all(topology.seeing_all(places()).iter(), Digits::only(digit));
            desk.because(|| reason(digit, places().collect()))?;
        }
    }
    GO_ON
}

/// A tally's share of one house.
struct Claim {
    tally: usize,
    squares: Squares,
    part: Part,
    /// The different sets of unwritten digits that its ways are sure to put there.
    needs: Vec<Digits>,
}

pub fn clash(desk: &mut Desk, _: &mut Views) -> Flow {
    let (topology, tallies) = (desk.topology, &desk.rules.tallies);
    let mut ways = vec![Vec::new(); tallies.len()];
    let mut claims = Vec::new();
    for (id, (tally, ways)) in tallies.iter().zip(&mut ways).enumerate() {
        let listed =
            (tally.open(desk.position) >= 2).then(|| tally.ways(tally.options(desk.position)));
        let Some(listed) = listed.flatten() else { continue };
        ways.extend_from_slice(&listed);
        for part in tally.parts(topology) {
            let mut needs: Vec<Digits> = Vec::new();
            for &way in ways.iter() {
                let need = part.sure(way) - desk.position.house_ink(part.house);
                if !needs.contains(&need) {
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
            object(desk, claim, &claims, ways, &mut objections);
        }
        if objections.is_empty() {
            continue;
        }
        keep_lanes(desk, &tallies[id], Lanes::merge(ways.iter().copied()));
        let reason = |forced| Reason::Clash { tally: id, objections: objections.clone(), forced };
        desk.because(|| reason(None))?;
        force(desk, &tallies[id], ways, |digit, squares| reason(Some((digit, squares))))?;
    }
    GO_ON
}

/// Drops the ways that the rest of one house cannot live with, and says why.
fn object(
    desk: &Desk,
    claim: &Claim,
    claims: &[Claim],
    ways: &mut Vec<Lanes>,
    objections: &mut Vec<Objection>,
) {
    let (position, house) = (&*desk.position, claim.part.house);
    let others = desk
        .topology
        .house(house)
        .iter()
        .copied()
        .filter(|&square| !claim.squares.has(square) && !position.is_written(square));
    let elsewhere =
        others.clone().fold(position.house_ink(house), |all, square| all | position.pencil(square));
    let confined = desk.topology.digits - elsewhere;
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
        let objection = (starved.map(|square| Objection::Starves {
            house,
            digits: position.pencil(square),
            square,
        }))
        .or_else(|| blocked().map(|rival| Objection::Blocks { house, digits, tally: rival.tally }));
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
