//! Finding the fleet, and the digits that its ships carry.

use super::fleet::Fleet;
use crate::genres::digits::solve::Coverage;
use crate::genres::digits::solve::kit::*;

pub const FLEET_COUNT: Technique = Technique::routine(200, "fleet-count", |scan, _| {
    find(scan, |chart| {
        (0..chart.fleet.counts.len()).try_for_each(|line| chart.take(Bearing::Count(line)))
    })
});
pub const CLEAR_WATER: Technique = Technique::routine(210, "clear-water", |scan, _| {
    find(scan, |chart| chart.adrift().iter().try_for_each(|it| chart.take(Bearing::Corners(it))))
});
pub const ONLY_BERTH: Technique =
    Technique::new(220, "only-berth", |scan, _| find(scan, only_berth));
pub const OPEN_WATER: Technique = Technique::routine(360, "open-water", |scan, _| {
    find(scan, |chart| chart.pruned().take(Bearing::Unreached))
})
.pruning();
pub const SHIP_OVERLAP: Technique = Technique::new(370, "ship-overlap", |scan, _| {
    find(scan, |chart| {
        (0..chart.pruned().sea.classes.len()).try_for_each(|it| chart.take(Bearing::Overlap(it)))
    })
});
pub const SHIP_SQUARE: Technique =
    Technique::new(380, "ship-square", |scan, _| find(scan, ship_square)).pruning();
pub const SHIP_CLASH: Technique =
    Technique::new(640, "ship-clash", |scan, _| find(scan, ship_clash));

/// The most places left for a ship that a person checks another ship's place against.
const MOST_RIVAL_BERTHS: usize = 4;

/// What a step looks at: a line, a square of some ship, or a class of ships.
#[derive(Clone, Copy, Debug)]
pub enum Bearing {
    Count(HouseId),
    Corners(Square),
    Covered(Square),
    Unreached,
    Only(usize),
    Overlap(usize),
    /// A class, and another whose berths may leave it no room.
    Clash(usize, usize),
}

/// A bearing, with how many berths its class had then.
#[derive(Debug)]
pub struct Sighted(pub Bearing, pub usize);

impl Bearing {
    fn class(self) -> Option<usize> {
        match self {
            Bearing::Only(class) | Bearing::Overlap(class) | Bearing::Clash(class, _) => {
                Some(class)
            }
            _ => None,
        }
    }
}

/// A scan with the sea spread beside it.
pub struct Chart<'a, 'b> {
    scan: &'a mut Scan<'b>,
    fleet: &'b Fleet,
    pub sea: Box<Coverage>,
}

/// Works on the sea, if the puzzle has one.
pub fn with_chart<T>(scan: &mut Scan, work: impl FnOnce(&mut Chart) -> T) -> Option<T> {
    let (fleet, sea) = (Fleet::of(scan.constraints)?, scan.position.cover.take()?);
    let mut chart = Chart { scan, fleet, sea };
    let done = work(&mut chart);
    chart.scan.position.cover = Some(chart.sea);
    Some(done)
}

fn find(scan: &mut Scan, technique: impl FnOnce(&mut Chart) -> Flow) -> Flow {
    with_chart(scan, technique).unwrap_or(GO_ON)
}

fn only_berth(chart: &mut Chart) -> Flow {
    let mut classes = chart.pruned().sea.classes.iter();
    let tight = classes.position(|class| class.left > 0 && class.spots.len() <= class.left);
    match tight {
        Some(id) if chart.berths(id).count() < chart.sea.classes[id].left => {
            chart.scan.contradiction()
        }
        Some(id) => chart.take(Bearing::Only(id)),
        None => GO_ON,
    }
}

fn ship_square(chart: &mut Chart) -> Flow {
    let moored = chart.pruned().sea.placed;
    // Mooring outdates the other ships' berths, so the rest then waits for the next visit.
    chart.adrift().iter().try_for_each(|square| match chart.sea.placed == moored {
        true => chart.take(Bearing::Covered(square)),
        false => GO_ON,
    })
}

fn ship_clash(chart: &mut Chart) -> Flow {
    let classes = chart.pruned().sea.classes.clone();
    for (id, rival) in classes.iter().enumerate() {
        let is_narrow = rival.left > 0 && rival.spots.len() <= MOST_RIVAL_BERTHS;
        for other in (0..classes.len()).filter(|&other| is_narrow && other != id) {
            chart.bar(other, id, &rival.spots);
            chart.scan.because(|| Sighted(Bearing::Clash(id, other), rival.spots.len()))?;
        }
    }
    GO_ON
}

impl Chart<'_, '_> {
    pub fn pruned(&mut self) -> &mut Self {
        self.fleet.prune(self.scan.topology, self.scan.position, &mut self.sea);
        self
    }

    /// The squares of ships that are not yet found.
    fn adrift(&self) -> Squares {
        self.sea.covered - self.sea.placed
    }

    fn berths(&self, class: usize) -> impl Iterator<Item = (usize, u8)> + Clone {
        self.sea.classes[class].spots.iter().map(move |&spot| (class, spot))
    }

    pub fn all_berths(&self) -> impl Iterator<Item = (usize, u8)> {
        (0..self.sea.classes.len()).flat_map(|class| self.berths(class))
    }

    /// The berths that a bearing is about.
    fn berths_at(&self, bearing: Bearing) -> Vec<(usize, u8)> {
        match bearing {
            Bearing::Covered(square) => self
                .all_berths()
                .filter(|it| self.fleet.berth(it.0, it.1).hull.has(square))
                .collect(),
            _ => bearing.class().into_iter().flat_map(|class| self.berths(class)).collect(),
        }
    }

    fn mark(&mut self, afloat: Squares, water: Squares) {
        let sea = &mut self.sea;
        (afloat & sea.unknown).iter().for_each(|square| self.scan.note(Effect::Cover(square)));
        (water & sea.unknown).iter().for_each(|square| self.scan.note(Effect::Bare(square)));
        sea.covered = sea.covered | afloat;
        sea.bare = sea.bare | water;
        sea.unknown = sea.unknown - afloat - water;
        self.scan.position.broken |= !(sea.covered & sea.bare).is_empty();
    }

    /// Lays one ship of a class in a berth.
    pub fn moor(&mut self, class: usize, spot: u8) {
        let berth = self.fleet.berth(class, spot);
        self.sea.classes[class].left -= 1;
        self.sea.placed = self.sea.placed | berth.hull;
        self.scan.note(Effect::Place(class, spot));
        self.mark(berth.hull, berth.halo);
        for (at, &square) in berth.squares.iter().enumerate() {
            self.scan.keep(square, self.fleet.classes[class].cargo(at));
        }
    }

    /// Rules out the berths of a class that would spoil all those of a rival.
    fn bar(&mut self, class: usize, rival: usize, berths: &[u8]) {
        let (fleet, topology) = (self.fleet, self.scan.topology);
        let spoils = |spot: &mut u8| {
            berths.iter().all(|&it| fleet.clash(topology, (class, *spot), (rival, it)))
        };
        for spot in self.sea.classes[class].spots.extract_if(.., spoils) {
            self.scan.note(Effect::Bar(class, spot));
        }
    }

    fn take(&mut self, bearing: Bearing) -> Flow {
        let berths = bearing.class().map_or(0, |class| self.berths(class).count());
        self.conclude(bearing)?;
        self.scan.because(|| Sighted(bearing, berths))
    }

    fn conclude(&mut self, bearing: Bearing) -> Flow {
        let (fleet, topology, berths) = (self.fleet, self.scan.topology, self.berths_at(bearing));
        let each = || {
            berths.iter().map(|&(class, spot)| (&fleet.classes[class], fleet.berth(class, spot)))
        };
        // What they all cover, and what they all touch.
        let common = each().map(|(_, it)| (it.hull, it.halo)).reduce(|a, b| (a.0 & b.0, a.1 & b.1));
        let (hull, halo) = common.unwrap_or_default();
        match bearing {
            Bearing::Count(line) => {
                let (squares, count) = (topology.house_set(line), fleet.counts[line]);
                let (found, unknown) =
                    ((squares & self.sea.covered).len(), squares & self.sea.unknown);
                if found > count || found + unknown.len() < count {
                    return self.scan.contradiction();
                } else if found == count {
                    self.mark(Squares::NONE, unknown);
                } else if found + unknown.len() == count {
                    self.mark(unknown, Squares::NONE);
                }
            }
            Bearing::Corners(square) => {
                let corners = [(-1, -1), (-1, 1), (1, -1), (1, 1)].into_iter();
                self.mark(
                    Squares::NONE,
                    corners.filter_map(|by| topology.board.step(square, by)).collect(),
                );
            }
            Bearing::Unreached => {
                let hulls = self.all_berths().map(|(class, spot)| fleet.berth(class, spot).hull);
                self.mark(Squares::NONE, hulls.fold(self.sea.unknown, |left, hull| left - hull));
            }
            Bearing::Covered(_) if berths.is_empty() => return self.scan.contradiction(),
            Bearing::Covered(square) if berths.len() > 1 => {
                let cargoes = each().map(|(ship, berth)| {
                    ship.cargo(berth.squares.partition_point(|&it| it < square))
                });
                self.scan.keep(square, cargoes.fold(Digits::NONE, |all, digits| all | digits));
                self.mark(hull, halo);
            }
            Bearing::Covered(_) | Bearing::Only(_) => {
                berths.iter().for_each(|it| self.moor(it.0, it.1))
            }
            Bearing::Overlap(_) => self.mark(hull, halo),
            Bearing::Clash(rival, class) => {
                self.bar(class, rival, &self.sea.classes[rival].spots.clone())
            }
        }
        GO_ON
    }
}

impl Sighted {
    /// The berths that it is about, each with its class.
    fn berths<'a>(&self, at: &Moment<'a>) -> Vec<(usize, &'a [Square])> {
        let mut position = at.before.clone();
        let each =
            with_chart(&mut Scan::new(at, &mut position), |it| it.pruned().berths_at(self.0));
        let berths =
            each.into_iter().flatten().map(|it| (it.0, &fleet(at).berth(it.0, it.1).squares[..]));
        berths.collect()
    }
}

fn fleet<'a>(at: &Moment<'a>) -> &'a Fleet {
    Fleet::of(at.constraints).expect("only a fleet has these steps")
}

impl Reason for Sighted {
    fn premises(&self, _: &mut Premises) {}

    fn redo(&self, _: &Deduction, scan: &mut Scan) -> Option<()> {
        let redone = with_chart(scan, |chart| {
            let chart = chart.pruned();
            holds(match self.0 {
                Bearing::Corners(square) | Bearing::Covered(square) => {
                    chart.sea.covered.has(square)
                }
                bearing => {
                    bearing.class().is_none_or(|class| chart.berths(class).count() == self.1)
                }
            })?;
            chart.conclude(self.0).continue_value()
        });
        redone.flatten()
    }

    /// A ship's own place would show its digits, and a square of one may be filled, so rows stand for those.
    fn sight(&self, at: &Moment) -> Sight {
        let row = |square: Square| at.board().position(square).0;
        match self.0 {
            Bearing::Count(line) => at.seen_over(line),
            Bearing::Corners(square) | Bearing::Covered(square) => at.seen_over(row(square)),
            Bearing::Unreached => {
                let mut rows = Vec::from_iter(at.step.changed().iter().map(row));
                rows.dedup();
                Sight {
                    places: rows.iter().map(|&it| at.house_place(it)).collect(),
                    ..at.seen_over(rows[0])
                }
            }
            Bearing::Only(class) | Bearing::Overlap(class) | Bearing::Clash(class, _) => {
                let first = self.berths(at).first().map_or(0, |berth| row(berth.1[0]));
                Sight {
                    places: vec![Place::Hidden(fleet(at).classes[class].name())],
                    ..at.seen_over(first)
                }
            }
        }
    }

    fn why(&self, at: &Moment) -> Vec<Phrase> {
        let (berths, figure) =
            (self.berths(at), format!("lessons.{}.figure", at.step.technique.name));
        let key = if self.0.class().is_some() { "lessons.berths" } else { "steps.covers" };
        let room = berths.chunk_by(|a, b| a.0 == b.0).map(|own| {
            let joint = if matches!(self.0, Bearing::Only(_)) { Joint::And } else { Joint::Or };
            let places = joint.of(own.iter().map(|berth| Phrase::run(berth.1)));
            say!(key, ship = fleet(at).classes[own[0].0].name(), places)
        });
        let opening = match self.0 {
            Bearing::Count(line) => {
                let count = fleet(at).counts[line];
                let form = match at.step.effects[0] {
                    Effect::Cover(_) => "short",
                    _ if count == 0 => "none",
                    _ => "full",
                };
                Some(say!(
                    format!("lessons.fleet-count.{form}"),
                    house = at.name_house(line),
                    count
                ))
            }
            Bearing::Corners(square) | Bearing::Covered(square) => Some(say!(figure, square)),
            Bearing::Unreached => Some(say!(figure)),
            _ => None,
        };
        opening.into_iter().chain(room).collect()
    }

    fn draw(&self, at: &Moment) -> Markup {
        let evidence = match self.0 {
            Bearing::Count(line) => at.topology.house_set(line),
            Bearing::Corners(square) | Bearing::Covered(square) => [square][..].into(),
            _ => self.berths(at).iter().flat_map(|berth| berth.1).copied().collect(),
        };
        let mut markup = Markup::shading(evidence).need(at.board().squares());
        // Where a ship can lie rests on every candidate that has been crossed out.
        if !matches!(self.0, Bearing::Count(_) | Bearing::Corners(_)) {
            markup.pencilled = at.narrowed(at.before);
        }
        for &effect in &at.step.effects {
            match effect {
                Effect::Cover(square) => markup.shaded.insert(square),
                Effect::Bare(square) => markup.stressed.insert(square),
                Effect::Bar(class, spot) => {
                    markup.stressed = markup.stressed | fleet(at).berth(class, spot).hull
                }
                _ => {}
            }
        }
        markup
    }

    fn drawbacks(&self, at: &Moment) -> usize {
        let count = |is_it: fn(&&Effect) -> bool| at.step.effects.iter().filter(is_it).count();
        let Some(ship) = self.0.class().map(|class| &fleet(at).classes[class]) else {
            let is_moored = count(|it| matches!(it, Effect::Place(..))) > 0;
            return unless(!is_moored, 30);
        };
        let wanted = if matches!(self.0, Bearing::Only(_)) { 1 } else { 2 };
        unless(ship.digits.is_some(), 40)
            + 20 * (count(|it| matches!(it, Effect::Bar(..))) + self.1.abs_diff(wanted))
            + 8 * (4 - ship.length)
    }

    fn is_about_hidden(&self) -> bool {
        true
    }
}
