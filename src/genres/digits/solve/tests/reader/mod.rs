//! A stuck solver, who has written digits and does only what a hint says, where it says.

mod totals;

use super::*;
use crate::genres::digits::rules::battleship::techniques::{
    Bearing, ONLY_BERTH, Sighted, with_chart,
};
use crate::genres::digits::solve::steps::hint::Move;

pub struct Reader<'a> {
    graded: &'a Proved,
    constraints: Constraints,
    pub position: Position,
}

/// Each way to choose one from each list, in which every choice goes with those before it.
fn choices<T: Copy>(lists: &[Vec<T>], goes: impl Fn(&[T], T) -> bool) -> Vec<Vec<T>> {
    lists.iter().fold(vec![Vec::new()], |ways: Vec<Vec<T>>, list| {
        let pairs = ways.iter().flat_map(|way| list.iter().map(move |&next| (way, next)));
        pairs
            .filter(|(way, next)| goes(way, *next))
            .map(|(way, next)| [&way[..], &[next]].concat())
            .collect()
    })
}

/// A digit for each of some squares.
type Filling = Vec<(Square, u8)>;

impl<'a> Reader<'a> {
    pub fn new(graded: &'a Proved, ink: &Grid) -> Reader<'a> {
        let constraints = graded.puzzle.constraints();
        Reader { graded, position: constraints.start(ink), constraints }
    }

    /// Uses some techniques wherever they apply, but writes nothing.
    pub fn exhaust(&mut self, names: &[Technique]) {
        let mut solver = self.graded.puzzle.solver();
        let is_named =
            |rung: &Rung| rung.technique != HIDDEN_SINGLE && names.contains(&rung.technique);
        while solver.step_with(&mut self.position, is_named).is_some() {}
    }

    /// The digits that have one place in some squares, with that place.
    pub fn lonely(&self, squares: &[Square]) -> Filling {
        let only = |digit| {
            Some((*<&[_; 1]>::try_from(&self.places(squares, digit)[..]).ok()?.first()?, digit))
        };
        self.constraints.topology.digits.iter().filter_map(only).collect()
    }

    fn places(&self, squares: &[Square], digit: u8) -> Vec<Square> {
        squares.iter().copied().filter(|&square| self.position.pencil(square).has(digit)).collect()
    }

    fn empty(&self, squares: impl IntoIterator<Item = Square>) -> Vec<Square> {
        squares.into_iter().filter(|&square| !self.position.is_written(square)).collect()
    }

    /// Makes a move, and returns the digits that it finds.
    pub fn make(&mut self, each: &Move) -> Filling {
        let (technique, all) = (each.technique, self.graded.puzzle.board.houses());
        let houses = each.places.iter().filter_map(|place| match *place {
            Place::House(house, _) => Some(&all[house]),
            _ => None,
        });
        let (houses, is_naked) = (Vec::from_iter(houses), technique.name.starts_with("naked"));
        let area: Squares = houses.iter().flat_map(|house| house.squares.clone()).collect();
        let named: Vec<Square> = each.places.iter().flat_map(Place::squares).copied().collect();
        match technique.name {
            "last-square" if self.empty(area.iter()).len() > 1 => {}
            "last-square" | "hidden-single" => {
                let mut found = self.lonely(&houses[0].squares);
                found.retain(|single| each.digit.is_none_or(|digit| digit == single.1));
                return found;
            }
            "naked-single" => {
                let left = self.position.pencil(named[0]);
                let only = left.iter().filter(|_| !left.is_open());
                return only.map(|digit| (named[0], digit)).collect();
            }
            "pointing" | "claiming" | "crossfire" | "x-wing" | "swordfish" | "jellyfish"
            | "finned-x-wing" | "finned-swordfish" | "turbot-fish" | "x-chain" => {
                self.follow_digit(each.digit.unwrap(), &houses)
            }
            "alternating-chain" => self.chain(each.digit.unwrap(), &named),
            "almost-locked-sets" => {
                self.settle(&self.fillings(&[named, each.squares.clone()].concat()), true)
            }
            "colouring" => self.colour(each.digit.unwrap(), named[0]),
            "naked-pair" | "hidden-pair" => self.subsets(houses[0], 2, is_naked),
            "naked-triple" | "hidden-triple" => self.subsets(houses[0], 3, is_naked),
            "naked-quad" | "hidden-quad" => self.subsets(houses[0], 4, is_naked),
            "hemmed-in" => self.hem(each.digit.unwrap(), houses[0]),
            "area-sum" => self.area_sum(&named),
            "four-corners" => {
                let mut fillings = self.fillings(&named);
                fillings.retain(|filling| {
                    (0..4).all(|at| self.suit_their_clue([filling[at], filling[(at + 1) % 4]]))
                });
                self.settle(&fillings, false);
            }
            "xy-wing" | "xyz-wing" | "xy-chain" | "touching-set" => {
                self.settle(&self.fillings(&named), true)
            }
            "w-wing" | "clash" => self.try_in_houses(technique, &each.places[0], &named),
            "ink-census" | "candidate-census" => self.census(houses[0]),
            "leftovers" => self.leftovers(houses[0]),
            "house-total" | "block-total" | "total-difference" => self.balance(area, &each.squares),
            "line-sum" | "sum-bounds" | "block-sum" => self.line_total(area, Operator::Add),
            "line-product" | "product-bounds" => self.line_total(area, Operator::Multiply),
            "line-share" => {
                let cages = Vec::from_iter(area.iter().map(|square| Place::Clue("cage", square)));
                self.use_clues(technique, &cages, area)
            }
            "fleet-count" | "clear-water" | "only-berth" | "open-water" | "ship-overlap"
            | "ship-square" | "ship-clash" => {
                each.places.iter().for_each(|place| self.chart(technique, place))
            }
            _ => self.use_clues(technique, &each.places, area | named[..].into()),
        }
        Vec::new()
    }

    fn is_at(&self, tally: &Tally, place: &Place) -> bool {
        let is_of_its_kind = match place {
            Place::Tally(id, _) => self.constraints.tallies[*id].squares == tally.squares,
            Place::Pair(kind, _) => *kind == tally.kind,
            Place::Square(_) => matches!(tally.arithmetic(), Arithmetic::Pair(_)),

            _ => false,
        };
        is_of_its_kind && place.squares().iter().all(|square| tally.squares.contains(square))
    }

    /// Uses a technique in a puzzle that has only the clues at some places.
    fn use_clues(&mut self, technique: Technique, places: &[Place], squares: Squares) {
        let mut few = self.graded.puzzle.constraints();
        let meets = |some: &[Square]| some.iter().any(|&square| squares.has(square));
        few.tallies.retain(|tally| places.iter().any(|place| self.is_at(tally, place)));
        few.inequalities.retain(|group| meets(&group.squares));
        few.ranks.retain(|rank| squares.has(rank.square));
        few.bare_borders.retain(|(pair, _)| meets(pair));
        let mut solver = Solver::new(few, Ladder::new([(technique, Level::Easy)]));
        let mut after = self.position.clone();
        while solver.step_with(&mut after, |_| true).is_some() {}
        match places.first() {
            Some(Place::Square(_)) if technique != INEQUALITY => {
                squares.iter().for_each(|square| self.keep(square, after.options(square)))
            }
            _ => self.position = after,
        }
    }

    fn keep(&mut self, square: Square, digits: Digits) {
        self.position.strike(square, Digits::ANY - digits);
    }

    fn sees(&self, a: Square, b: Square) -> bool {
        self.constraints.topology.sees(a, b)
    }

    fn fillings(&self, squares: &[Square]) -> Vec<Filling> {
        let options = |&square: &Square| {
            self.position.options(square).iter().map(|digit| (square, digit)).collect()
        };
        let lists: Vec<Filling> = squares.iter().map(options).collect();
        choices(&lists, |way, (square, digit)| {
            way.iter().all(|&(other, its)| its != digit || !self.sees(square, other))
        })
    }

    /// Strikes what none of these fillings allows: in their squares or, if asked, in sight of them too.
    fn settle(&mut self, fillings: &[Filling], in_sight: bool) {
        for square in self.constraints.board().squares() {
            let allows = |filling: &Filling| match filling.iter().find(|each| each.0 == square) {
                Some(&(_, digit)) => Digits::only(digit),
                None => {
                    let seen = filling.iter().filter(|each| in_sight && self.sees(square, each.0));
                    Digits::ANY - seen.map(|each| each.1).collect()
                }
            };
            let allowed = fillings.iter().fold(Digits::NONE, |all, filling| all | allows(filling));
            self.keep(square, allowed);
        }
    }

    /// Tries every way to give each of some houses a digit.
    fn follow_digit(&mut self, digit: u8, houses: &[&House]) {
        let lists: Vec<_> = houses.iter().map(|house| self.places(&house.squares, digit)).collect();
        let ways = choices(&lists, |way, next| way.iter().all(|&other| !self.sees(next, other)));
        for square in self.constraints.board().squares() {
            if ways.iter().all(|way| way.iter().any(|&place| self.sees(square, place))) {
                self.position.strike(square, Digits::only(digit) & self.position.pencil(square));
            }
        }
    }

    /// Keeps what is left with the digit in the first square, or else with all that each next is then left.
    fn chain(&mut self, digit: u8, squares: &[Square]) {
        let topology = self.constraints.topology.clone();
        let (mut with, mut without) = (self.position.clone(), self.position.clone());
        with.write(&topology, squares[0], Digits::only(digit));
        let mut ways = vec![with];
        without.strike(squares[0], Digits::only(digit));
        for &square in squares.iter().chain(squares) {
            let left = without.pencil(square);
            let is_forced = |&digit: &u8| {
                !left.is_open()
                    || topology
                        .homes(square)
                        .any(|it| without.places(&topology, it, digit).len() == 1)
            };
            let forced: Digits = left.iter().filter(is_forced).collect();
            without.broken |= forced.is_open();
            forced.iter().take(1).for_each(|it| without.write(&topology, square, Digits::only(it)));
        }
        let is_whole = |(_, house): (_, &[Square])| {
            house.iter().fold(Digits::NONE, |all, &it| all | without.options(it)).len()
                == house.len()
        };
        let is_possible = !without.broken
            && topology.houses().all(is_whole)
            && squares.iter().all(|&it| !without.options(it).is_empty());
        ways.extend(is_possible.then_some(without));
        for square in topology.board.squares() {
            self.keep(square, ways.iter().fold(Digits::NONE, |all, way| all | way.options(square)));
        }
    }

    fn colour(&mut self, digit: u8, from: Square) {
        let (mut reached, mut linked) = (vec![from], Vec::<&House>::new());
        let pairs = self.graded.puzzle.board.houses().iter();
        let pairs: Vec<_> =
            pairs.map(|house| (house, self.places(&house.squares, digit))).collect();
        while let Some((house, pair)) = pairs.iter().find(|(house, pair)| {
            pair.len() == 2
                && !linked.contains(house)
                && pair.iter().any(|end| reached.contains(end))
        }) {
            linked.push(house);
            reached.extend(pair);
        }
        self.follow_digit(digit, &linked);
    }

    fn subsets(&mut self, house: &House, count: usize, is_naked: bool) {
        let (empty, before) = (self.empty(house.squares.clone()), self.position.clone());
        let pool = |squares: &[Square]| {
            squares.iter().fold(Digits::NONE, |all, &at| all | before.pencil(at))
        };
        for chosen in choices(&vec![empty.clone(); count], |way, next| way.last() < Some(&next)) {
            let rest: Vec<Square> =
                empty.iter().copied().filter(|at| !chosen.contains(at)).collect();
            let (own, others) = if is_naked { (&chosen, &rest) } else { (&rest, &chosen) };
            if pool(own).len() == own.len() {
                others.iter().for_each(|&square| self.keep(square, Digits::ANY - pool(own)));
            }
        }
    }

    /// Drops each filling that would at once leave a square, a clue or a digit of a house without a way.
    fn try_in_houses(&mut self, technique: Technique, place: &Place, named: &[Square]) {
        let (topology, tallies) = (self.constraints.topology.clone(), &self.constraints.tallies);
        let clues = tallies.iter().filter(|tally| self.is_at(tally, place));
        let groups: Vec<Vec<Filling>> = match technique == W_WING {
            true => vec![self.fillings(named)],
            false => clues.map(|tally| self.ways(tally)).collect(),
        };
        let is_possible = |filling: &Filling| {
            let mut after = self.position.clone();
            filling
                .iter()
                .for_each(|&(square, digit)| after.write(&topology, square, Digits::only(digit)));
            let has_all = |(_, house): (_, &[Square])| {
                house.iter().fold(Digits::NONE, |all, &at| all | after.options(at)).len()
                    == house.len()
            };
            topology.board.squares().all(|square| !after.options(square).is_empty())
                && topology.houses().all(has_all)
                && tallies.iter().all(|tally| tally.support(tally.options(&after)) != Lanes::NONE)
        };
        let left: Vec<Vec<Filling>> =
            groups.into_iter().map(|ways| ways.into_iter().filter(is_possible).collect()).collect();
        left.iter().for_each(|ways| self.settle(ways, true));
    }

    fn ways(&self, tally: &Tally) -> Vec<Filling> {
        let mut ways = self.fillings(&tally.squares);
        ways.retain(|way| {
            let digits: Vec<u8> = way.iter().map(|each| each.1).collect();
            let differ = digits.iter().copied().collect::<Digits>().len() == digits.len();
            (differ || !tally.distinct)
                && match tally.arithmetic() {
                    Arithmetic::Cage(operator, target) => operator.makes(&digits, target),
                    Arithmetic::Sum(target) => Operator::Add.makes(&digits, target),
                    Arithmetic::Series => digits
                        .iter()
                        .all(|a| digits.iter().all(|b| usize::from(a.abs_diff(*b)) < digits.len())),
                    Arithmetic::View(_) | Arithmetic::Sandwich(_) => {
                        unreachable!("no clash or total lists a whole line")
                    }
                    Arithmetic::Arrow => digits[0] == digits[1..].iter().sum::<u8>(),
                    Arithmetic::Pair(relation) => (relation.allows)(digits[0], digits[1]),
                }
        });
        ways
    }

    /// Keeps what some place of a digit in a house allows across the plain borders.
    fn hem(&mut self, digit: u8, house: &House) {
        let places = self.places(&house.squares, digit);
        for square in self.constraints.board().squares() {
            let allows = |other: u8, place: Square| {
                let mut borders = self.constraints.bare_borders.iter();
                match place == square {
                    true => other == digit,
                    false => borders.all(|(pair, rule)| {
                        !(pair.contains(&place) && pair.contains(&square))
                            || (rule.allows)(digit, other)
                    }),
                }
            };
            let left =
                (1..=9).filter(|&other| places.iter().any(|&place| allows(other, place))).collect();
            self.keep(square, left);
        }
    }

    fn suit_their_clue(&self, side: [(Square, u8); 2]) -> bool {
        let mut after = self.position.clone();
        for (square, digit) in side {
            after.strike(square, Digits::ANY - Digits::only(digit));
        }
        let along = |tally: &&Tally| side.iter().all(|(square, _)| tally.squares.contains(square));
        let mut clues = self.constraints.tallies.iter().filter(along);
        clues.all(|tally| tally.support(tally.options(&after)) != Lanes::NONE)
    }

    fn census(&mut self, house: &House) {
        let marks = [(self.constraints.odd, Digits::ODD), (self.constraints.even, Digits::EVEN)];
        for (marked, parity) in marks {
            let is_so = |&square: &Square| {
                marked.has(square) || self.position.options(square).is_within(parity)
            };
            let (counted, rest): (Vec<Square>, Vec<Square>) =
                house.squares.iter().partition(|at| is_so(at));
            if counted.len() == (self.constraints.topology.digits & parity).len() {
                rest.iter().for_each(|&square| self.keep(square, Digits::ANY - parity));
            }
        }
    }

    fn leftovers(&mut self, last: &House) {
        let houses = self.graded.puzzle.board.houses();
        let lines = houses
            .iter()
            .filter(|line| line.kind == last.kind && line.squares[0] <= last.squares[0]);
        let band: Squares = lines.flat_map(|line| line.squares.clone()).collect();
        let regions = houses.iter().filter(|house| house.kind == HouseKind::Region);
        let regions = regions.map(|region| Squares::from(&region.squares[..]));
        let within = regions.filter(|&region| 2 * (region & band).len() > region.len());
        let covered: Squares = within.flat_map(Squares::iter).collect();
        let squares: Vec<Square> = (band - covered).iter().chain((covered - band).iter()).collect();
        let mut fillings = self.fillings(&squares);
        fillings.retain(|filling| {
            let side =
                |half: &[(Square, u8)]| half.iter().map(|each| 1u64 << (4 * each.1)).sum::<u64>();
            side(&filling[..squares.len() / 2]) == side(&filling[squares.len() / 2..])
        });
        self.settle(&fillings, false);
    }

    /// Looks at one line or one ship of a fleet.
    fn chart(&mut self, technique: Technique, place: &Place) {
        let (constraints, classes) =
            (&self.constraints, &Fleet::of(&self.constraints).unwrap().classes);
        let (all, mut left) = (constraints.board().squares().collect(), 0);
        let row = |id: usize| constraints.topology.house(id).iter().copied();
        let (bearings, within): (Vec<Bearing>, Squares) = match (place, technique.name) {
            (&Place::House(id, _), "open-water") => (vec![Bearing::Unreached], row(id).collect()),
            (&Place::House(id, _), "fleet-count") => (vec![Bearing::Count(id)], all),
            (&Place::House(id, _), "clear-water") => (row(id).map(Bearing::Corners).collect(), all),
            (&Place::House(id, _), _) => (row(id).map(Bearing::Covered).collect(), all),
            (_, name) => {
                let class =
                    classes.iter().position(|it| *place == Place::Hidden(it.name())).unwrap();
                left =
                    berths(constraints, &self.position).iter().filter(|it| it.0 == class).count();
                let wanted = self.position.cover.as_ref().unwrap().classes[class].left;
                let others = (0..classes.len()).filter(|&other| other != class);
                let bearings = match name {
                    _ if left == 0 || technique == ONLY_BERTH && left > wanted => Vec::new(),
                    "only-berth" => vec![Bearing::Only(class)],
                    "ship-overlap" => vec![Bearing::Overlap(class)],
                    _ => others.map(|other| Bearing::Clash(class, other)).collect(),
                };
                (bearings, all)
            }
        };
        for bearing in bearings {
            let reason = std::sync::Arc::new(Sighted(bearing, left));
            let step = Deduction { technique, level: Level::Easy, reason, effects: Vec::new() };
            let effects =
                step.redo(constraints, &self.position).into_iter().flat_map(|it| it.effects);
            let effects = effects.filter(|effect| effect.square().is_none_or(|it| within.has(it)));
            effects.for_each(|effect| effect.apply(constraints, &mut self.position));
        }
    }
}

/// Every place that is left for a ship, with its class.
fn berths(constraints: &Constraints, position: &Position) -> Vec<(usize, u8)> {
    let mut position = position.clone();
    with_chart(&mut Scan::new(constraints, &mut position), |it| it.pruned().all_berths().collect())
        .unwrap()
}
