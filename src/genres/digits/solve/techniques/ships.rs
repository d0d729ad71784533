//! Finding the fleet, and the digits that its ships carry.

use crate::genres::digits::grid::{Digits, Squares};
use crate::genres::digits::solve::constraints::fleet::{Berth, Berths, Class, Sea};
use crate::genres::digits::solve::steps::{Effect, Reason};
use crate::genres::digits::solve::techniques::scan::{Flow, GO_ON, Scan, Views};

/// A scan with the sea spread beside it.
struct Chart<'a, 'b> {
    scan: &'a mut Scan<'b>,
    fleet: &'b Berths,
    sea: Box<Sea>,
}

/// Runs a technique on the sea, if the puzzle has one.
fn with_chart(scan: &mut Scan, technique: impl FnOnce(&mut Chart) -> Flow) -> Flow {
    let (Some(fleet), Some(sea)) = (&scan.constraints.fleet, scan.position.sea.take()) else {
        return GO_ON;
    };
    let mut chart = Chart { scan, fleet, sea };
    let flow = technique(&mut chart);
    chart.scan.position.sea = Some(chart.sea);
    flow
}

impl Chart<'_, '_> {
    fn mark(&mut self, afloat: Squares, water: Squares) {
        let sea = &mut self.sea;
        (afloat & sea.unknown).iter().for_each(|square| self.scan.note(Effect::Afloat(square)));
        (water & sea.unknown).iter().for_each(|square| self.scan.note(Effect::Water(square)));
        sea.afloat = sea.afloat | afloat;
        sea.water = sea.water | water;
        sea.unknown = sea.unknown - afloat - water;
        self.scan.position.broken |= !(sea.afloat & sea.water).is_empty();
    }

    fn prune(&mut self) {
        self.fleet.prune(self.scan.topology, self.scan.position, &mut self.sea);
    }

    /// Lays one ship of a class in a berth.
    fn moor(&mut self, class: usize, berth: &Berth) {
        let ship = self.sea.classes[class].ship;
        self.sea.classes[class].left -= 1;
        self.sea.moored = self.sea.moored | berth.hull;
        self.scan.note(Effect::Moor(ship, berth.ends()));
        self.mark(berth.hull, berth.halo);
        for (at, &square) in berth.squares.iter().enumerate() {
            self.scan.keep(square, self.fleet.cargo(ship, at));
        }
    }

    /// Marks the squares that all these berths cover, and those that they all touch.
    fn mark_common<'c>(&mut self, berths: impl Iterator<Item = &'c Berth>) {
        let common =
            berths.map(|berth| (berth.hull, berth.halo)).reduce(|a, b| (a.0 & b.0, a.1 & b.1));
        if let Some((hull, halo)) = common {
            self.mark(hull, halo);
        }
    }
}

fn berths_left(fleet: &Berths, ship: usize, berths: &[u8]) -> Reason {
    Reason::Ship {
        ship,
        berths: berths.iter().map(|&berth| fleet.berth(ship, berth).squares.to_vec()).collect(),
    }
}

/// Lays a ship in a berth on trial, for the search.
pub fn try_berth(scan: &mut Scan, class: usize, berth: u8) {
    let _ = with_chart(scan, |chart| {
        chart.moor(class, chart.fleet.berth(chart.sea.classes[class].ship, berth));
        GO_ON
    });
}

pub fn fleet_count(scan: &mut Scan, _: &mut Views) -> Flow {
    with_chart(scan, |chart| {
        for (line, &count) in chart.fleet.counts.iter().enumerate() {
            let squares = chart.scan.topology.house_set(line);
            let (found, unknown) =
                ((squares & chart.sea.afloat).len(), squares & chart.sea.unknown);
            if found > count || found + unknown.len() < count {
                return chart.scan.contradiction();
            } else if found == count {
                chart.mark(Squares::NONE, unknown);
            } else if found + unknown.len() == count {
                chart.mark(unknown, Squares::NONE);
            }
            chart.scan.because(|| Reason::House(line))?;
        }
        GO_ON
    })
}

pub fn clear_water(scan: &mut Scan, _: &mut Views) -> Flow {
    with_chart(scan, |chart| {
        let board = &chart.scan.topology.board;
        for square in (chart.sea.afloat - chart.sea.moored).iter() {
            let corners = [(-1, -1), (-1, 1), (1, -1), (1, 1)]
                .into_iter()
                .filter_map(|by| board.step(square, by));
            chart.mark(Squares::NONE, corners.collect());
            chart.scan.because(|| Reason::Square(square))?;
        }
        GO_ON
    })
}

pub fn only_berth(scan: &mut Scan, _: &mut Views) -> Flow {
    with_chart(scan, |chart| {
        chart.prune();
        let tight = chart
            .sea
            .classes
            .iter()
            .position(|class| class.left > 0 && class.berths.len() <= class.left);
        let Some(id) = tight else { return GO_ON };
        let class = chart.sea.classes[id].clone();
        if class.berths.len() < class.left {
            return chart.scan.contradiction();
        }
        let fleet = chart.fleet;
        fleet.berths_of(&class).for_each(|berth| chart.moor(id, berth));
        chart.scan.because(|| berths_left(fleet, class.ship, &class.berths))
    })
}

pub fn open_water(scan: &mut Scan, _: &mut Views) -> Flow {
    with_chart(scan, |chart| {
        chart.prune();
        let berths = chart.sea.classes.iter().flat_map(|class| chart.fleet.berths_of(class));
        let unreached = berths.fold(chart.sea.unknown, |left, berth| left - berth.hull);
        chart.mark(Squares::NONE, unreached);
        chart.scan.because(|| Reason::Unreached(unreached.iter().collect()))
    })
}

pub fn ship_overlap(scan: &mut Scan, _: &mut Views) -> Flow {
    with_chart(scan, |chart| {
        chart.prune();
        let fleet = chart.fleet;
        for class in chart.sea.classes.clone() {
            chart.mark_common(fleet.berths_of(&class));
            chart.scan.because(|| berths_left(fleet, class.ship, &class.berths))?;
        }
        GO_ON
    })
}

pub fn ship_square(scan: &mut Scan, _: &mut Views) -> Flow {
    with_chart(scan, |chart| {
        chart.prune();
        let fleet = chart.fleet;
        let mut covering = Vec::new();
        for square in (chart.sea.afloat - chart.sea.moored).iter() {
            covering.clear();
            let mut digits = Digits::NONE;
            for (id, class) in chart.sea.classes.iter().enumerate() {
                for berth in class.berths.iter().map(|&berth| fleet.berth(class.ship, berth)) {
                    if let Some(at) = berth.squares.iter().position(|&other| other == square) {
                        digits |= fleet.cargo(class.ship, at);
                        covering.push((id, berth));
                    }
                }
            }
            match covering[..] {
                [] => return chart.scan.contradiction(),
                // Mooring outdates the other ships' berths, so the rest waits for the next visit.
                [(class, berth)] => {
                    chart.moor(class, berth);
                    return chart.scan.because(|| Reason::Square(square));
                }
                _ => chart.scan.keep(square, digits),
            }
            chart.mark_common(covering.iter().map(|&(_, berth)| berth));
            chart.scan.because(|| Reason::Square(square))?;
        }
        GO_ON
    })
}

/// The most places left for a ship that a person checks another ship's place against.
const MOST_RIVAL_BERTHS: usize = 4;

pub fn ship_clash(scan: &mut Scan, _: &mut Views) -> Flow {
    with_chart(scan, |chart| {
        chart.prune();
        let (fleet, topology) = (chart.fleet, chart.scan.topology);
        let classes = chart.sea.classes.clone();
        let is_narrow = |class: &&Class| class.left > 0 && class.berths.len() <= MOST_RIVAL_BERTHS;
        for rival in classes.iter().filter(is_narrow) {
            for (id, class) in
                classes.iter().enumerate().filter(|(_, class)| class.ship != rival.ship)
            {
                let leaves_no_room = |berth: &u8| {
                    let own = (class.ship, fleet.berth(class.ship, *berth));
                    fleet
                        .berths_of(rival)
                        .all(|other| fleet.clash(topology, own, (rival.ship, other)))
                };
                let barred: Vec<u8> = chart.sea.classes[id]
                    .berths
                    .extract_if(.., |berth| leaves_no_room(berth))
                    .collect();
                for berth in barred {
                    chart.scan.note(Effect::Bar(class.ship, fleet.berth(class.ship, berth).ends()));
                }
                chart.scan.because(|| berths_left(fleet, rival.ship, &rival.berths))?;
            }
        }
        GO_ON
    })
}
