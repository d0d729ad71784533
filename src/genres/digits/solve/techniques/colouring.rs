//! Simple colouring: the either-or places of one digit fall into two colours, and one is true.

use super::chains::house_links;
use crate::genres::digits::grid::{Digits, Squares};
use crate::genres::digits::solve::steps::{Link, Reason};
use crate::genres::digits::solve::techniques::scan::{Flow, GO_ON, Scan, Views};
use crate::puzzle::Square;

pub fn colouring(scan: &mut Scan, views: &mut Views) -> Flow {
    let topology = scan.topology;
    let (places, homes) = views.places_and_homes(scan);
    let mut links = Vec::new();
    for (digit, &home) in (1..).zip(homes) {
        house_links(topology, places, digit, &mut links);
        while let Some(link) = links.first() {
            let colours = paint(link.off.0, &mut links);
            let seen = colours.map(|colour| {
                colour.iter().fold(Squares::NONE, |seen, square| seen | topology.peer_set(square))
            });
            let reason = |first: usize, clash| Reason::Colours {
                digit,
                colours: [first, 1 - first].map(|i| colours[i].iter().collect()),
                clash,
            };
            for i in 0..2 {
                let clashing = seen[i] & colours[i];
                if let Some(a) = clashing.iter().next() {
                    scan.strike_all(colours[i].iter(), Digits::only(digit));
                    scan.because(|| {
                        reason(i, (clashing & topology.peer_set(a)).iter().next().map(|b| [a, b]))
                    })?;
                }
            }
            scan.strike_all((seen[0] & seen[1] & home).iter(), Digits::only(digit));
            scan.because(|| reason(0, None))?;
        }
    }
    GO_ON
}

/// Colours all that hangs together with one square, and takes the links used out of the list.
fn paint(start: Square, links: &mut Vec<Link>) -> [Squares; 2] {
    let mut colours = [Squares::NONE; 2];
    colours[0].insert(start);
    let mut before = usize::MAX;
    while links.len() != before {
        before = links.len();
        links.retain(|link| {
            let colour = (0..2).find(|&i| colours[i].has(link.off.0));
            colour.inspect(|&i| colours[1 - i].insert(link.on.0)).is_none()
        });
    }
    colours
}
