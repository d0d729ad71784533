//! Fish: a digit's places in `N` lines lie in `N` lines across them, but for any fins.

use super::kit::*;
use super::subsets::{Sets, from, gathered, locked};

pub const X_WING: Technique = Technique::new(600, "x-wing", fish::<2>);
pub const SWORDFISH: Technique = Technique::new(670, "swordfish", fish::<3>).only_where(from::<6>);
pub const JELLYFISH: Technique = Technique::new(680, "jellyfish", fish::<4>).only_where(from::<8>);
pub const FINNED_X_WING: Technique =
    Technique::new(801, "finned-x-wing", finned::<2>).only_where(has_rooms);
pub const FINNED_SWORDFISH: Technique =
    Technique::new(802, "finned-swordfish", finned::<3>).only_where(has_rooms);

/// The most lines that fins lie in. More would not fit in one box with what they strike.
const MOST_FIN_LINES: usize = 2;

/// Without boxes or regions, nothing off the lines sees a fin.
fn has_rooms(board: &Board, _: bool) -> bool {
    !board.frames().is_empty() && board.rooms().next().is_some() && board.size() >= 6
}

/// The first row and the first column of each grid, both ways round.
fn bearings(topology: &Topology) -> impl Iterator<Item = (HouseId, HouseId)> {
    topology.board.frames().iter().flat_map(|frame| {
        let (rows, columns) = (frame.first_row, frame.first_row + topology.size);
        [(rows, columns), (columns, rows)]
    })
}

fn lines(first: HouseId, chosen: Digits) -> Vec<HouseId> {
    chosen.indexes().map(|line| first + line).collect()
}

fn fish<const N: usize>(scan: &mut Scan, views: &mut Views) -> Flow {
    let (topology, places) = (scan.topology, views.places(scan));
    for (first_base, first_cover) in bearings(topology) {
        for (i, digit) in topology.digits.iter().enumerate() {
            let spots = gathered(places[first_base..][..topology.size].iter().map(|line| line[i]));
            locked::<N>(&spots, |bases, covers| {
                for other in (topology.digits - bases).indexes() {
                    let victims = topology.at(first_base + other, spots[other] & covers);
                    scan.strike_all(victims, Digits::only(digit));
                }
                scan.because(|| Fish {
                    digit,
                    bases: lines(first_base, bases),
                    covers: lines(first_cover, covers),
                    fins: Squares::NONE,
                })
            })?;
        }
    }
    GO_ON
}

fn finned<const N: usize>(scan: &mut Scan, views: &mut Views) -> Flow {
    let (topology, (places, homes)) = (scan.topology, views.places_and_homes(scan));
    for (first_base, first_cover) in bearings(topology) {
        for (i, digit) in topology.digits.iter().enumerate() {
            let spots: Sets =
                gathered(places[first_base..][..topology.size].iter().map(|line| line[i]));
            let all = |first, chosen: Digits| {
                chosen.indexes().fold(Squares::NONE, |all, it| all | topology.house_set(first + it))
            };
            let open = Digits::sieve(|it| (2..=N + MOST_FIN_LINES).contains(&spots[it].len()));
            open.each_subset(N, &mut |bases| {
                let reach = bases.indexes().fold(Digits::NONE, |reach, it| reach | spots[it]);
                if !(N + 1..=N + MOST_FIN_LINES).contains(&reach.len()) {
                    return GO_ON;
                }
                let body = all(first_base, bases) & homes[i];
                reach.each_subset(N, &mut |covers| {
                    let across = all(first_cover, covers);
                    let fins = body - across;
                    let victims = (across & homes[i] & topology.seeing_all(fins.iter())) - body;
                    // A line of nothing but fins is a simpler pattern.
                    if victims.is_empty() || bases.indexes().any(|it| !spots[it].meets(covers)) {
                        return GO_ON;
                    }
                    scan.strike_all(victims.iter(), Digits::only(digit));
                    let (bases, covers) = (lines(first_base, bases), lines(first_cover, covers));
                    scan.because(|| Fish { digit, bases, covers, fins })
                })
            })?;
        }
    }
    GO_ON
}

/// A digit's places in the bases all lie in the covers, or are fins.
#[derive(Debug)]
struct Fish {
    digit: u8,
    bases: Vec<HouseId>,
    covers: Vec<HouseId>,
    fins: Squares,
}

impl Fish {
    fn places(&self, topology: &Topology, position: &Position) -> Squares {
        self.bases.iter().flat_map(|&it| position.places(topology, it, self.digit).iter()).collect()
    }
}

impl Reason for Fish {
    fn premises(&self, on: &mut Premises) {
        self.bases.iter().for_each(|&base| on.places(base, self.digit));
    }

    fn redo(&self, _: &Deduction, scan: &mut Scan) -> Option<()> {
        let topology = scan.topology;
        let [bases, covers] = [&self.bases, &self.covers].map(|lines| topology.union(lines));
        holds((self.places(topology, scan.position) - covers - self.fins).is_empty())?;
        let victims = self.fins.iter().fold(covers - bases, |it, fin| it & topology.peer_set(fin));
        scan.strike_all(victims.iter(), Digits::only(self.digit));
        Some(())
    }

    fn sight(&self, at: &Moment) -> Sight {
        at.seen_in(&self.bases, self.places(&at.topology, at.before)).following(self.digit)
    }

    fn why(&self, at: &Moment) -> Vec<Phrase> {
        let [lines, others] = [&self.bases, &self.covers].map(|it| at.name_houses(it, "shaded"));
        let key = if self.fins.is_empty() { "lessons.fish" } else { "lessons.finned" };
        vec![say!(key, digit = self.digit, lines, others, fins = Joint::Or.of(self.fins.iter()))]
    }

    fn draw(&self, at: &Moment) -> Markup {
        let body = self.places(&at.topology, at.before) - self.fins;
        let shaded = Markup::shading(at.topology.union(&self.bases));
        shaded.follow(body, self.digit).frame(self.fins, self.digit)
    }

    /// The typical finned fish is whole without its fins, and has just one.
    fn drawbacks(&self, at: &Moment) -> usize {
        let body = |&base: &HouseId| at.places(base, self.digit) - self.fins;
        unless(self.bases.iter().all(|it| body(it).has_several()), 80) + 6 * self.fins.len()
    }
}
