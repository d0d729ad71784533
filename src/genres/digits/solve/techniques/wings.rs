//! The XYZ-Wing and the W-Wing.

use crate::genres::digits::grid::{Digits, Squares};
use crate::genres::digits::solve::steps::Reason;
use crate::genres::digits::solve::techniques::scan::{Flow, GO_ON, Scan, Views};
use crate::puzzle::Square;

/// The squares with exactly this many candidates, and those candidates.
fn with_candidates(scan: &Scan, count: usize) -> Vec<(Square, Digits)> {
    let pencils =
        scan.topology.board.squares().map(|square| (square, scan.position.pencil(square)));
    pencils.filter(|(_, pencil)| pencil.len() == count).collect()
}

pub fn xyz_wing(scan: &mut Scan, views: &mut Views) -> Flow {
    let topology = scan.topology;
    let (_, homes) = views.places_and_homes(scan);
    let pairs = with_candidates(scan, 2);
    let mut wings = Vec::new();
    for (pivot, three) in with_candidates(scan, 3) {
        wings.clear();
        wings.extend(
            pairs
                .iter()
                .filter(|&&(square, two)| two.is_within(three) && topology.sees(pivot, square)),
        );
        for (i, &(a, of_a)) in wings.iter().enumerate() {
            for &(b, of_b) in wings[..i].iter().filter(|(_, of_b)| *of_b != of_a) {
                let shared: Digits = of_a & of_b;
                let digit = shared.lowest();
                scan.strike_all(
                    (topology.seeing_all([pivot, a, b]) & homes[usize::from(digit - 1)]).iter(),
                    shared,
                );
                scan.because(|| Reason::XyzWing { pivot, wings: [b, a], digit })?;
            }
        }
    }
    GO_ON
}

pub fn w_wing(scan: &mut Scan, views: &mut Views) -> Flow {
    let topology = scan.topology;
    let (places, homes) = views.places_and_homes(scan);
    let home = |digit: u8| -> Squares { homes[usize::from(digit - 1)] };
    let pairs = with_candidates(scan, 2);
    for (i, &(b, two)) in pairs.iter().enumerate() {
        for &(a, _) in pairs[..i].iter().filter(|&&(a, same)| same == two && !topology.sees(a, b)) {
            for (shared, digit) in [(two.lowest(), two.highest()), (two.highest(), two.lowest())] {
                let victims = topology.seeing_all([a, b]) & home(digit);
                if victims.is_empty() {
                    continue;
                }
                let unseen = home(shared) - topology.peer_set(a) - topology.peer_set(b);
                let wanting = (0..places.len())
                    .filter(|&house| !places[house][usize::from(shared - 1)].is_empty());
                if let Some(house) = wanting
                    .into_iter()
                    .find(|&house| (topology.house_set(house) & unseen).is_empty())
                {
                    scan.strike_all(victims.iter(), Digits::only(digit));
                    scan.because(|| Reason::WWing { pair: [a, b], shared, house, digit })?;
                }
            }
        }
    }
    GO_ON
}
