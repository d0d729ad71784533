//! Simple colouring: the either-or places of one digit fall into two colours, and one is true.

use super::chains::{EitherOr, house_links};
use super::kit::*;

pub const COLOURING: Technique = Technique::new(710, "colouring", colouring);

fn colouring(scan: &mut Scan, views: &mut Views) -> Flow {
    let topology = scan.topology;
    let (places, homes) = views.places_and_homes(scan);
    let mut links = Vec::new();
    for (digit, &home) in (1..).zip(homes) {
        house_links(topology, places, digit, &mut links);
        while let Some(link) = links.first() {
            let colours = paint(link.off.0, &mut links);
            let seen = colours.map(|colour| in_sight(topology, colour));
            let reason = |first: usize, clash| Colours {
                digit,
                colours: [colours[first], colours[1 - first]],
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
fn paint(start: Square, links: &mut Vec<EitherOr>) -> [Squares; 2] {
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

fn in_sight(topology: &Topology, colour: Squares) -> Squares {
    colour.iter().fold(Squares::NONE, |seen, square| seen | topology.peer_set(square))
}

/// With a `clash`, two squares of the first colour see each other.
#[derive(Debug)]
struct Colours {
    digit: u8,
    colours: [Squares; 2],
    clash: Option<[Square; 2]>,
}

impl Colours {
    fn all(&self) -> Squares {
        self.colours[0] | self.colours[1]
    }

    /// The squares of the houses that have both colours.
    fn joining(&self, topology: &Topology) -> Squares {
        let joins = |house: &&Squares| self.colours.iter().all(|&it| !(it & **house).is_empty());
        topology.house_sets().iter().filter(joins).flat_map(|house| house.iter()).collect()
    }
}

impl Reason for Colours {
    fn premises(&self, on: &mut Premises) {
        on.digits(self.joining(&on.constraints.topology), Digits::only(self.digit));
    }

    fn redo(&self, _: &Deduction, scan: &mut Scan) -> Option<()> {
        let topology = scan.topology;
        let linked = |from: Square| {
            let pairs = topology.homes(from).map(|house| scan.places(house, self.digit));
            Vec::from_iter(pairs.filter(|pair| pair.len() == 2).flat_map(Squares::iter)).into_iter()
        };
        holds(self.all().reached_from(self.all().iter().next()?, linked) == self.all())?;
        let [first, second] = self.colours.map(|colour| in_sight(topology, colour));
        let losers = if self.clash.is_some() { self.colours[0] } else { first & second };
        scan.strike_all(losers.iter(), Digits::only(self.digit));
        Some(())
    }

    fn sight(&self, at: &Moment) -> Sight {
        at.seen(Place::each(self.colours[0].iter().take(1)), self.all()).following(self.digit)
    }

    fn why(&self, _: &Moment) -> Vec<Phrase> {
        let ([first, second], digit) = (self.colours, self.digit);
        let argument = match &self.clash {
            Some(pair) => say!("lessons.colouring.clash", digit, squares = &pair[..]),
            None => say!("lessons.colouring.figure", digit),
        };
        vec![say!("steps.colours", digit, first, second), argument]
    }

    fn draw(&self, at: &Moment) -> Markup {
        let ([first, second], links) = (self.colours, self.joining(&at.topology));
        let shaded = Markup::shading(self.all()).need(links.iter());
        shaded.follow(first, self.digit).frame(second, self.digit)
    }

    fn drawbacks(&self, _: &Moment) -> usize {
        4 * self.all().len().abs_diff(6)
    }
}
