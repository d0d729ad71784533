//! A stuck solver, who has written digits and does only what a hint says, where it says.

mod totals;

use crate::genres::digits::generate::tests::Graded;
use crate::genres::digits::grid::{Digits, House, HouseKind, Move, Place, Squares};
use crate::genres::digits::solve::constraints::lanes::Lanes;
use crate::genres::digits::solve::constraints::{Arithmetic, Tally};
use crate::genres::digits::solve::steps::redo::fleet::berths;
use crate::genres::digits::solve::{
    Constraints, Ladder, Position, Reason, Solver, Step, Technique,
};
use crate::puzzle::{Grid, Level, Operator, Square};

pub struct Reader<'a> {
    graded: &'a Graded,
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
    pub fn new(graded: &'a Graded, ink: &Grid) -> Reader<'a> {
        let constraints = graded.puzzle.constraints();
        Reader { graded, position: constraints.start(ink), constraints }
    }

    /// Uses some techniques wherever they apply, but writes nothing.
    pub fn exhaust(&mut self, names: &[&str]) {
        let mut solver = self.graded.puzzle.solver();
        let is_named = |rung: &crate::genres::digits::solve::Rung| {
            rung.technique != Technique::HiddenSingle && names.contains(&rung.technique.name())
        };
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
        use Technique::*;
        let technique =
            *Technique::ALL.iter().find(|known| known.name() == each.technique).unwrap();
        let houses = each.places.iter().filter_map(|place| match place {
            Place::House(house, _) => Some(house),
            _ => None,
        });
        let houses: Vec<&House> = houses.collect();
        let area: Squares = houses.iter().flat_map(|house| house.squares.clone()).collect();
        let named: Vec<Square> = each.places.iter().flat_map(Place::squares).copied().collect();
        match technique {
            LastSquare if self.empty(area.iter()).len() > 1 => {}
            LastSquare | HiddenSingle => {
                let mut found = self.lonely(&houses[0].squares);
                found.retain(|single| each.digit.is_none_or(|digit| digit == single.1));
                return found;
            }
            NakedSingle => {
                let left = self.position.pencil(named[0]);
                return left
                    .iter()
                    .filter(|_| !left.is_open())
                    .map(|digit| (named[0], digit))
                    .collect();
            }
            Pointing | Claiming | Crossfire | XWing | Swordfish | Jellyfish | TurbotFish
            | XChain => self.follow_digit(each.digit.unwrap(), &houses),
            Colouring => self.colour(each.digit.unwrap(), named[0]),
            NakedPair | HiddenPair => self.subsets(houses[0], 2, technique.is_naked()),
            NakedTriple | HiddenTriple => self.subsets(houses[0], 3, technique.is_naked()),
            NakedQuad | HiddenQuad => self.subsets(houses[0], 4, technique.is_naked()),
            HemmedIn => self.hem(each.digit.unwrap(), houses[0]),
            AreaSum => self.area_sum(&named),
            FourCorners => {
                let mut fillings = self.fillings(&named);
                fillings.retain(|filling| {
                    (0..4).all(|at| self.suit_their_clue([filling[at], filling[(at + 1) % 4]]))
                });
                self.settle(&fillings, false);
            }
            XyWing | XyzWing | XyChain | TouchingSet => self.settle(&self.fillings(&named), true),
            WWing | Clash => self.try_in_houses(technique, &each.places[0], &named),
            InkCensus | CandidateCensus => self.census(houses[0]),
            Leftovers => self.leftovers(houses[0]),
            HouseTotal | BlockTotal | TotalDifference => self.balance(area, &each.squares),
            LineSum | SumBounds | BlockSum => self.line_total(area, Operator::Add),
            LineProduct | ProductBounds => self.line_total(area, Operator::Multiply),
            FleetCount | ClearWater | OnlyBerth | OpenWater | ShipOverlap | ShipSquare
            | ShipClash => each.places.iter().for_each(|place| self.chart(technique, place)),
            _ => self.use_clues(
                technique,
                &each.places,
                if houses.is_empty() { named[..].into() } else { area },
            ),
        }
        Vec::new()
    }

    fn is_at(tally: &Tally, place: &Place) -> bool {
        let is_of_its_kind = match place {
            Place::Clue(kind, _) | Place::Pair(kind, _) => *kind == tally.kind,
            Place::Square(_) => matches!(tally.arithmetic(), Arithmetic::Pair(_)),
            Place::House(line, _) => tally.kind.is_line() && line.squares[..] == tally.squares[..],
            _ => false,
        };
        is_of_its_kind && place.squares().iter().all(|square| tally.squares.contains(square))
    }

    /// Uses a technique in a puzzle that has only the clues at some places.
    fn use_clues(&mut self, technique: Technique, places: &[Place], squares: Squares) {
        let mut few = self.graded.puzzle.constraints();
        let meets = |some: &[Square]| some.iter().any(|&square| squares.has(square));
        few.tallies.retain(|tally| places.iter().any(|place| Reader::is_at(tally, place)));
        few.inequalities.retain(|group| meets(&group.squares));
        few.ranks.retain(|rank| squares.has(rank.square));
        few.bare_borders.retain(|(pair, _)| meets(pair));
        let mut solver = Solver::new(few, Ladder::new([(technique, Level::Easy)]));
        let mut after = self.position.clone();
        while solver.step_with(&mut after, |_| true).is_some() {}
        match places.first() {
            Some(Place::Square(_)) if technique != Technique::Inequality => {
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
            self.keep(
                square,
                fillings.iter().fold(Digits::NONE, |all, filling| all | allows(filling)),
            );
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
        let clues = tallies.iter().filter(|tally| Reader::is_at(tally, place));
        let groups: Vec<Vec<Filling>> = match technique {
            Technique::WWing => vec![self.fillings(named)],
            _ => clues.map(|tally| self.ways(tally)).collect(),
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
        self.constraints
            .tallies
            .iter()
            .filter(along)
            .all(|tally| tally.support(tally.options(&after)) != Lanes::NONE)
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
        let (constraints, board) = (&self.constraints, self.constraints.board());
        let (reasons, within): (Vec<Reason>, Squares) = match (place, technique) {
            (Place::House(row, _), Technique::OpenWater) => {
                (vec![Reason::Unreached(Vec::new())], row.squares[..].into())
            }
            (Place::House(line, _), Technique::FleetCount) => {
                let id = board.houses().iter().position(|house| house == line).unwrap();
                (vec![Reason::House(id)], board.squares().collect())
            }
            (Place::House(row, _), _) => (
                row.squares.iter().copied().map(Reason::Square).collect(),
                board.squares().collect(),
            ),
            _ => {
                let mut ships = constraints.fleet.as_ref().unwrap().ships.iter();
                let ship = ships
                    .position(|ship| *place == Place::Ship(ship.length, ship.digits.clone()))
                    .unwrap();
                let left =
                    berths(constraints, &self.position).into_iter().filter(|left| left.0 == ship);
                let berths: Vec<_> = left.map(|(_, berth)| berth.squares.to_vec()).collect();
                let class = self
                    .position
                    .sea
                    .as_ref()
                    .unwrap()
                    .classes
                    .iter()
                    .find(|class| class.ship == ship);
                if berths.is_empty()
                    || technique == Technique::OnlyBerth && berths.len() > class.unwrap().left
                {
                    return;
                }
                (vec![Reason::Ship { ship, berths }], board.squares().collect())
            }
        };
        for reason in reasons {
            let step = Step { technique, level: Level::Easy, reason, effects: Vec::new() };
            let effects =
                step.redo(constraints, &self.position).into_iter().flat_map(|step| step.effects);
            let effects =
                effects.filter(|effect| effect.square().is_none_or(|square| within.has(square)));
            effects.for_each(|effect| effect.apply(constraints, &mut self.position));
        }
    }
}
