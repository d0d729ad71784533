//! What a cage, arrow or dot means for the rest of its houses, and they for it.

use super::ways::keep_lanes;
use crate::genres::digits::grid::{Digits, Squares};
use crate::genres::digits::solve::constraints::lanes::Lanes;
use crate::genres::digits::solve::constraints::tally::{Overlap, Tally};
use crate::genres::digits::solve::steps::{Objection, Reason};
use crate::genres::digits::solve::techniques::scan::{Flow, GO_ON, Scan, Views};
use crate::puzzle::Square;

/// A whole line holds every digit anyway.
fn takes_part(scan: &Scan, tally: &Tally) -> bool {
    !tally.kind.is_line() && tally.open(scan.position) >= 2
}

pub fn forced_digit(scan: &mut Scan, _: &mut Views) -> Flow {
    for (id, tally) in scan.woken() {
        if takes_part(scan, tally)
            && let Some(ways) = tally.ways(tally.options(scan.position))
        {
            force(scan, tally, &ways, |digit, squares| Reason::Forced {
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
    scan: &mut Scan,
    tally: &Tally,
    ways: &[Lanes],
    reason: impl Fn(u8, Vec<Square>) -> Reason,
) -> Flow {
    let topology = scan.topology;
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
            let places = || tally.squares_with(support, Digits::only(digit));
            scan.strike_all(topology.seeing_all(places()).iter(), Digits::only(digit));
            scan.because(|| reason(digit, places().collect()))?;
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

pub fn clash(scan: &mut Scan, _: &mut Views) -> Flow {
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
            object(scan, claim, &claims, ways, &mut objections);
        }
        if objections.is_empty() {
            continue;
        }
        keep_lanes(scan, &tallies[id], Lanes::merge(ways.iter().copied()));
        let reason = |forced| Reason::Clash { tally: id, objections: objections.clone(), forced };
        scan.because(|| reason(None))?;
        force(scan, &tallies[id], ways, |digit, squares| reason(Some((digit, squares))))?;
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
    let others = scan
        .topology
        .house(house)
        .iter()
        .copied()
        .filter(|&square| !claim.squares.has(square) && !position.is_written(square));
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
