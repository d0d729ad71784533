//! A digit whose places in one house all see the same squares elsewhere.

use crate::puzzle::{Board, Digits};
use crate::solve::desk::{Desk, Flow, GO_ON, Views};
use crate::solve::step::Reason;
use crate::solve::topology::Crossing;

pub fn pointing(desk: &mut Desk, views: &mut Views) -> Flow {
    across(desk, views, &desk.topology.pointings)
}

pub fn claiming(desk: &mut Desk, views: &mut Views) -> Flow {
    across(desk, views, &desk.topology.claimings)
}

fn across(desk: &mut Desk, views: &mut Views, crossings: &[Crossing]) -> Flow {
    let (topology, places) = (desk.topology, views.places(desk));
    for crossing in crossings {
        let (from, into) = (&places[crossing.from], &places[crossing.into]);
        let mut useful = Digits::NONE;
        for i in 0..Board::MAX_SIZE {
            let confined = !from[i].is_empty() & !from[i].meets(crossing.rest_of_from);
            useful.0 |= if confined & into[i].meets(crossing.rest_of_into) { 1 << i } else { 0 };
        }
        for (i, digit) in useful.indexes().zip(useful.iter()) {
            desk.strike_all(
                topology.at(crossing.into, into[i] & crossing.rest_of_into),
                Digits::only(digit),
            );
            desk.because(|| Reason::Confined {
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

pub fn crossfire(desk: &mut Desk, views: &mut Views) -> Flow {
    let topology = desk.topology;
    let (places, homes) = views.places_and_homes(desk);
    for (house, of_digit) in places.iter().enumerate() {
        for ((digit, &spots), &home) in (1..).zip(of_digit).zip(homes) {
            if spots.is_open() && spots.len() <= MOST_PLACES {
                let squares = topology.at(house, spots);
                desk.strike_all(
                    (topology.seeing_all(squares.clone()) & home).iter(),
                    Digits::only(digit),
                );
                desk.because(|| Reason::Confined {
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
