//! Where each step is to be seen, in the terms of the page.

use crate::genres::digits::grid::{Move, Place, Squares};
use crate::genres::digits::solve::constraints::Arithmetic;
use crate::genres::digits::solve::state::topology::HouseId;
use crate::genres::digits::solve::steps::{Effect, Reason, Step};
use crate::genres::digits::solve::{Constraints, Position, Technique};
use crate::puzzle::Square;

/// The most squares that a picture shades, unless they are a house.
pub const MOST_SHADED: usize = 18;

/// Steps as moves, of which one can take in the same work at several clues. `secret` is the square
/// that they lead to, by which no house is named.
pub fn moves(constraints: &Constraints, steps: &[(Step, Position)], secret: Square) -> Vec<Move> {
    use Technique::*;
    let mut moves: Vec<Move> = Vec::new();
    for (step, before) in steps {
        let next = Pointer { constraints, before, secret }.at(step);
        let is_routine = matches!(
            step.technique,
            ParityMark
                | CageCombination
                | LargeCage
                | ArrowSum
                | LongArrow
                | Thermometer
                | Inequality
                | Ranking
                | DotNeighbour
                | DotPair
                | BareBorder
                | PairNeighbour
                | PairMatch
                | PlainBorder
                | RunCombination
                | RunChoices
                | LongRun
                | ViewLimit
                | FewOrders
                | LineOrders
                | ManyOrders
                | SandwichLength
                | SandwichFilling
                | DiagonalRange
                | DiagonalSum
                | RenbanRange
                | FleetCount
                | ClearWater
                | OpenWater
        );
        let is_alike = |last: &&mut Move| {
            let kind = |each: &Move| {
                each.places.first().map(|place| match *place {
                    Place::Clue(kind, _) => (Some(kind), std::mem::discriminant(place)),
                    _ => (None, std::mem::discriminant(place)),
                })
            };
            is_routine && last.technique == next.technique && kind(last) == kind(&next)
                || step.technique == ForcedDigit && **last == next
        };
        match moves.last_mut().filter(is_alike) {
            Some(last) => {
                for place in next.places {
                    if !last.places.contains(&place) {
                        last.places.push(place);
                    }
                }
            }
            None => moves.push(next),
        }
    }
    moves
}

struct Pointer<'a> {
    constraints: &'a Constraints,
    before: &'a Position,
    secret: Square,
}

impl Pointer<'_> {
    fn at(&self, step: &Step) -> Move {
        let houses = |houses: &[HouseId]| houses.iter().map(|&house| self.house(house)).collect();
        let squares = |squares: &[Square]| squares.iter().copied().map(Place::Square).collect();
        let changed: Vec<Square> = step.changed().iter().collect();
        let mut about = Vec::new();
        let (places, digit): (Vec<Place>, _) = match &step.reason {
            &Reason::House(house) => match (step.technique, step.effects[0]) {
                (Technique::HiddenSingle, Effect::Write(_, digit)) => {
                    (houses(&[house]), Some(digit))
                }
                _ => (houses(&[house]), None),
            },
            // A square of a ship may have a digit already, so its line stands for it.
            &Reason::Square(square) if step.is_about_ships() => (houses(&[self.row(square)]), None),
            Reason::Unreached(_) => {
                let mut rows: Vec<HouseId> =
                    changed.iter().map(|&square| self.row(square)).collect();
                rows.dedup();
                (houses(&rows), None)
            }
            &Reason::Square(square) | &Reason::Rank { square, .. } => (squares(&[square]), None),
            &Reason::Confined { house, digit, .. } | &Reason::Hemmed { house, digit, .. } => {
                (houses(&[house]), Some(digit))
            }
            &Reason::Subset { house, .. } | &Reason::Census { house, .. } => {
                (houses(&[house]), None)
            }
            Reason::Fish { digit, bases, .. } => (houses(bases), Some(*digit)),
            Reason::Chain(links) if links[0].house.is_some() => {
                let through: Vec<HouseId> = links.iter().filter_map(|link| link.house).collect();
                (houses(&through), Some(links[0].on.1))
            }
            Reason::Chain(links) => {
                (links.iter().map(|link| Place::Square(link.on.0)).collect(), None)
            }
            &Reason::XyzWing { pivot, wings: [a, b], .. } => (squares(&[pivot, a, b]), None),
            Reason::WWing { pair, .. } => (squares(pair), None),
            Reason::Colours { digit, colours, .. } => (squares(&colours[0][..1]), Some(*digit)),
            Reason::Leftovers { lines, .. } => (houses(&lines[lines.len() - 1..]), None),
            Reason::Area { inside, outside, .. } => {
                (squares(&[&inside[..], outside].concat()), None)
            }
            Reason::Corners(corners) => (squares(corners), None),
            Reason::Touching { squares: set, .. } => (squares(set), None),
            Reason::Marks { .. } => (Vec::new(), None),
            &Reason::Tally(id) => match self.clue(id) {
                Place::Pair(..) => (squares(&changed), None),
                clue => (vec![clue], None),
            },
            Reason::Border(..) => (squares(&changed), None),
            &Reason::Forced { tally, .. } | &Reason::Clash { tally, .. } => {
                (vec![self.clue(tally)], None)
            }
            Reason::Balance { houses: band, inside, outside, .. } => {
                if step.technique != Technique::HouseTotal {
                    about = [&inside[..], outside].concat();
                }
                (houses(band), None)
            }
            Reason::LineTotal { lines, .. } => (houses(lines), None),
            &Reason::Inequalities(id) => {
                let (group, topology) =
                    (&self.constraints.inequalities[id], &self.constraints.topology);
                match topology.room_holding(&group.squares) {
                    _ if group.is_path => {
                        (vec![Place::Thermometer(self.empty(&group.squares))], None)
                    }
                    Some(room) => (houses(&[room]), None),
                    None => (squares(&changed), None),
                }
            }
            &Reason::Ship { ship, .. } => {
                let ships = self.constraints.fleet.iter().map(|fleet| &fleet.ships[ship]);
                (ships.map(|ship| Place::Ship(ship.length, ship.digits.clone())).collect(), None)
            }
        };
        Move { technique: step.technique.name(), digit, places, squares: about }
    }

    /// Only a lone grid has a fleet, and its rows are its first houses.
    fn row(&self, square: Square) -> HouseId {
        self.constraints.board().position(square).0
    }

    /// The first of some squares that is empty.
    fn empty(&self, squares: &[Square]) -> Square {
        squares
            .iter()
            .copied()
            .find(|&square| !self.before.is_written(square))
            .unwrap_or(squares[0])
    }

    fn house(&self, id: HouseId) -> Place {
        let (topology, houses) = (&self.constraints.topology, self.constraints.board().houses());
        let is_shared = |square| {
            topology.homes(square).any(|other| other != id && houses[other].kind == houses[id].kind)
        };
        let drawbacks = |&square: &Square| {
            (self.before.is_written(square), is_shared(square), square == self.secret)
        };
        let squares = &houses[id].squares;
        let name = squares.iter().copied().min_by_key(drawbacks).unwrap_or(squares[0]);
        Place::House(houses[id].clone(), name)
    }

    fn clue(&self, id: usize) -> Place {
        let tally = &self.constraints.tallies[id];
        match (tally.arithmetic(), self.constraints.line_of(tally)) {
            (Arithmetic::Pair(_), _) => {
                Place::Pair(tally.kind, [tally.squares[0], tally.squares[1]])
            }
            (_, Some(line)) => self.house(line),
            _ => Place::Clue(tally.kind, self.empty(&tally.squares)),
        }
    }
}

/// The squares to shade for a step.
pub fn look(constraints: &Constraints, inked: &Position, step: &Step) -> Squares {
    let topology = &constraints.topology;
    let row = |square: Square| topology.house_set(topology.board.position(square).0);
    let changed = step.changed();
    let evidence = step.evidence(constraints);
    match &step.reason {
        Reason::Balance { houses, .. } | Reason::LineTotal { lines: houses, .. }
            if houses.len() == 1 =>
        {
            topology.house_set(houses[0])
        }
        // A ship's own place would show its digits.
        Reason::Ship { berths, .. } => row(berths[0][0]),
        &Reason::Square(square) if step.is_about_ships() => row(square),
        Reason::Unreached(_) => changed.iter().next().map_or(evidence, row),
        Reason::House(_) => evidence,
        &Reason::Census { house, .. } => topology.house_set(house),
        _ => {
            let empty = evidence.iter().filter(|&square| !inked.is_written(square));
            let is_clue = matches!(step.reason, Reason::Tally(_) | Reason::Inequalities(_));
            match is_clue && evidence.len() <= MOST_SHADED {
                true => evidence,
                false => empty.take(MOST_SHADED).collect(),
            }
        }
    }
}
