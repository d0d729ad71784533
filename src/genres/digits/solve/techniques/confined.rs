//! A digit whose places in one house all see the same squares elsewhere.

use crate::genres::digits::grid::Digits;
use crate::genres::digits::solve::state::topology::Crossing;
use crate::genres::digits::solve::steps::Reason;
use crate::genres::digits::solve::techniques::scan::{Flow, GO_ON, Scan, Views};

pub fn pointing(scan: &mut Scan, views: &mut Views) -> Flow {
    across(scan, views, &scan.topology.pointings)
}

pub fn claiming(scan: &mut Scan, views: &mut Views) -> Flow {
    across(scan, views, &scan.topology.claimings)
}

fn across(scan: &mut Scan, views: &mut Views, crossings: &[Crossing]) -> Flow {
    let (topology, places) = (scan.topology, views.places(scan));
    for crossing in crossings {
        let (from, into) = (&places[crossing.from], &places[crossing.into]);
        let is_useful = |i: usize| {
            let confined = !from[i].is_empty() & !from[i].meets(crossing.rest_of_from);
            confined & into[i].meets(crossing.rest_of_into)
        };
        // Whether there is any is known sooner than which.
        if !(0..from.len()).fold(false, |any, i| any | is_useful(i)) {
            continue;
        }
        let useful = Digits::sieve(is_useful);
        for (i, digit) in useful.indexes().zip(useful.iter()) {
            scan.strike_all(
                topology.at(crossing.into, into[i] & crossing.rest_of_into),
                Digits::only(digit),
            );
            scan.because(|| Reason::Confined {
                house: crossing.from,
                digit,
                squares: topology.at(crossing.from, from[i]).collect(),
                into: Some(crossing.into),
            })?;
        }
    }
    GO_ON
}

/// The most places that a person holds in mind while looking for squares that see them all.
const MOST_PLACES: usize = 4;

pub fn crossfire(scan: &mut Scan, views: &mut Views) -> Flow {
    let topology = scan.topology;
    let (places, homes) = views.places_and_homes(scan);
    for (house, of_digit) in places.iter().enumerate() {
        for ((digit, &spots), &home) in (1..).zip(of_digit).zip(homes) {
            if spots.is_open() && spots.len() <= MOST_PLACES {
                let squares = topology.at(house, spots);
                scan.strike_all(
                    (topology.seeing_all(squares.clone()) & home).iter(),
                    Digits::only(digit),
                );
                scan.because(|| Reason::Confined {
                    house,
                    digit,
                    squares: squares.collect(),
                    into: None,
                })?;
            }
        }
    }
    GO_ON
}
