//! Almost locked sets: squares of one house with a candidate more than they are many.
//!
//! Such a set can do without one of its digits, and then holds all the others.

use arrayvec::ArrayVec;

use super::kit::*;

pub const ALMOST_LOCKED_SETS: Technique =
    Technique::new(804, "almost-locked-sets", almost_locked_sets)
        .only_where(super::subsets::from::<6>);

/// The most squares in a set.
const LARGEST: usize = 4;

struct Set {
    squares: Squares,
    digits: Digits,
    /// For each of its digits, its places and the other places that see them all.
    reach: ArrayVec<[Squares; 2], { LARGEST + 1 }>,
}

impl Set {
    fn reach(&self, digit: u8) -> &[Squares; 2] {
        &self.reach[(self.digits & Digits::up_to(digit - 1)).len()]
    }
}

fn pool(position: &Position, squares: impl Iterator<Item = Square>) -> Digits {
    squares.fold(Digits::NONE, |all, square| all | position.pencil(square))
}

/// The smallest first.
fn sets(scan: &Scan, homes: &[Squares]) -> Vec<Set> {
    let (topology, position, mut sets) = (scan.topology, &*scan.position, Vec::new());
    for count in 1..=LARGEST {
        for (house, all) in topology.houses() {
            let fits = |at: &Square| (2..=count + 1).contains(&position.pencil(*at).len());
            let _ = Digits::sieve(|at| all.get(at).is_some_and(fits)).each_subset(
                count,
                &mut |places| {
                    let digits = pool(position, topology.at(house, places));
                    if digits.len() != count + 1 {
                        return GO_ON;
                    }
                    let squares: Squares = topology.at(house, places).collect();
                    let mut earlier = topology
                        .homes(all[usize::from(places.lowest() - 1)])
                        .filter(|&it| it < house);
                    if !earlier.any(|it| (squares - topology.house_set(it)).is_empty()) {
                        let reach = digits.indexes().map(|digit| {
                            let own = squares & homes[digit];
                            [own, topology.seeing_all(own.iter()) & homes[digit]]
                        });
                        sets.push(Set { squares, digits, reach: reach.collect() });
                    }
                    GO_ON
                },
            );
        }
    }
    sets
}

fn almost_locked_sets(scan: &mut Scan, views: &mut Views) -> Flow {
    let sets = sets(scan, views.places_and_homes(scan).1);
    for (at, second) in sets.iter().enumerate() {
        for first in sets[..at].iter().filter(|first| (first.digits & second.digits).is_open()) {
            let common = first.digits & second.digits;
            let is_link = |&it: &u8| (second.reach(it)[0] - first.reach(it)[1]).is_empty();
            let Some(link) = common.iter().find(is_link) else { continue };
            if !(first.squares & second.squares).is_empty() {
                continue;
            }
            for digit in (common - Digits::only(link)).iter() {
                let victims = first.reach(digit)[1] & second.reach(digit)[1];
                scan.strike_all(victims.iter(), Digits::only(digit));
                scan.because(|| TwoSets { sets: [first.squares, second.squares], link, digit })?;
            }
        }
    }
    GO_ON
}

/// At most one of the sets holds `link`, so the other holds `digit`.
#[derive(Debug)]
struct TwoSets {
    sets: [Squares; 2],
    link: u8,
    digit: u8,
}

impl TwoSets {
    fn places(&self, position: &Position, digit: u8) -> [Squares; 2] {
        self.sets.map(|set| set.iter().filter(|&it| position.pencil(it).has(digit)).collect())
    }

    fn all(&self) -> Squares {
        self.sets[0] | self.sets[1]
    }
}

impl Reason for TwoSets {
    fn premises(&self, on: &mut Premises) {
        on.digits(self.all(), Digits::ANY);
    }

    fn redo(&self, _: &Deduction, scan: &mut Scan) -> Option<()> {
        holds(self.sets.iter().all(|set| pool(scan.position, set.iter()).len() == set.len() + 1))?;
        let [first, second] = self.places(scan.position, self.link);
        holds((second - scan.topology.seeing_all(first.iter())).is_empty())?;
        let [first, second] = self.places(scan.position, self.digit);
        scan.strike_seeing((first | second).iter(), self.digit);
        Some(())
    }

    fn sight(&self, at: &Moment) -> Sight {
        let sight = at.seen(Place::each(self.sets[1].iter()), self.all());
        Sight { about: self.sets[0].iter().collect(), ..sight }.following(self.digit)
    }

    fn why(&self, at: &Moment) -> Vec<Phrase> {
        let [squares, others] = self.sets;
        let [digits, more] = self.sets.map(|set| pool(at.before, set.iter()));
        let [first, second] = self.places(at.before, self.digit);
        let (link, digit, ends) = (self.link, self.digit, Joint::Or.of((first | second).iter()));
        vec![
            say!("lessons.almost-locked-sets.sets", squares, digits, others, more),
            say!("lessons.almost-locked-sets.figure", link, digit, ends),
        ]
    }

    fn draw(&self, at: &Moment) -> Markup {
        let [first, second] = self.places(at.before, self.link);
        let ends = self.places(at.before, self.digit);
        let mut markup = Markup::showing(self.all()).stress(self.sets[0]);
        for (from, to) in first.iter().flat_map(|from| second.iter().map(move |to| (from, to))) {
            markup = markup.link((from, self.link), (to, self.link), Tie::NotBoth);
        }
        markup.frame(first | second, self.link).ring(ends[0] | ends[1], self.digit)
    }

    /// A set of one square would hide what a set is, and each further link crowds the figure.
    fn drawbacks(&self, at: &Moment) -> usize {
        let [first, second] = self.places(at.before, self.link);
        unless(self.sets[0].has_several(), 80)
            + 6 * self.all().len()
            + 20 * first.len() * second.len()
    }
}
