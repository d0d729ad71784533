//! Where each step is to be seen, in the terms of the page.

use super::lead::Move;
use crate::genres::digits::solve::kit::*;

/// The most squares that a picture shades, unless they are a house.
pub const MOST_SHADED: usize = 18;

#[derive(Default)]
pub struct Sight {
    /// All of one kind.
    pub places: Vec<Place>,
    /// The squares to shade, which do not show what it finds.
    pub look: Squares,
    /// The digit to follow.
    pub digit: Option<u8>,
    /// Those of a pair, a triple or the like.
    pub digits: Digits,
    /// The squares that a total of several houses tells about.
    pub about: Vec<Square>,
}

impl Sight {
    pub fn following(self, digit: u8) -> Sight {
        Sight { digit: Some(digit), ..self }
    }
}

impl Moment<'_> {
    /// At some places, where the pattern lies in some squares. Those that are empty are shaded.
    pub fn seen(&self, places: Vec<Place>, pattern: impl Into<Squares>) -> Sight {
        let empty = pattern.into().iter().filter(|&square| !self.before.is_written(square));
        Sight { places, look: empty.take(MOST_SHADED).collect(), ..Sight::default() }
    }

    pub fn seen_at(&self, squares: &[Square]) -> Sight {
        self.seen(Place::each(squares.iter().copied()), squares)
    }

    pub fn seen_in(&self, houses: &[HouseId], pattern: impl Into<Squares>) -> Sight {
        self.seen(houses.iter().map(|&house| self.house_place(house)).collect(), pattern)
    }

    /// In a house, all of which is shaded.
    pub fn seen_over(&self, house: HouseId) -> Sight {
        Sight { look: self.topology.house_set(house), ..self.seen_in(&[house], Squares::NONE) }
    }

    /// At a clue, all of which is shaded if it is small.
    pub fn seen_along(&self, places: Vec<Place>, clue: &[Square]) -> Sight {
        let sight = self.seen(places, clue);
        Sight { look: if clue.len() <= MOST_SHADED { clue.into() } else { sight.look }, ..sight }
    }

    /// The first of some squares that is empty.
    pub fn first_empty(&self, squares: &[Square]) -> Square {
        squares.iter().copied().find(|&at| !self.before.is_written(at)).unwrap_or(squares[0])
    }

    pub fn house_place(&self, id: HouseId) -> Place {
        Place::House(id, self.name_square(id, None))
    }

    /// The square to name a house by: an empty one, that no other such house has, and not a secret.
    fn name_square(&self, id: HouseId, secret: Option<Square>) -> Square {
        let houses = self.board().houses();
        let is_alike = |other: HouseId| other != id && houses[other].kind == houses[id].kind;
        let drawbacks = |&square: &Square| {
            let is_shared = self.topology.homes(square).any(is_alike);
            (self.before.is_written(square), is_shared, Some(square) == secret)
        };
        houses[id].squares.iter().copied().min_by_key(drawbacks).unwrap_or_default()
    }

    pub fn clue_place(&self, id: usize) -> Place {
        let tally = &self.tallies[id];
        match (tally.arithmetic(), self.line_of(tally)) {
            (Arithmetic::Pair(_), _) => {
                Place::Pair(tally.kind, [tally.squares[0], tally.squares[1]])
            }
            (_, line) => Place::Tally(id, line.is_none().then_some(tally.squares[0])),
        }
    }
}

/// Steps as moves, of which one can take in the same work at several clues. `secret` is the square
/// that they lead to.
pub fn moves(
    constraints: &Constraints,
    steps: &[(Deduction, Position)],
    secret: Square,
) -> Vec<Move> {
    let mut moves: Vec<Move> = Vec::new();
    for (step, before) in steps {
        let at = step.at(constraints, before);
        let Sight { mut places, digit, digits, about, .. } = step.reason.sight(&at);
        for place in &mut places {
            if let Place::House(id, square) = place {
                *square = at.name_square(*id, Some(secret));
            }
        }
        let next = Move { technique: step.technique, digit, digits, places, squares: about };
        let kind = |each: &Move| each.places.first().map(std::mem::discriminant);
        let is_alike = |last: &&mut Move| match step.technique.scope {
            Scope::Step => false,
            Scope::Clue => **last == next,
            _ => last.technique == next.technique && kind(last) == kind(&next),
        };
        match moves.last_mut().filter(is_alike) {
            Some(last) => {
                let known = last.places.clone();
                last.places.extend(next.places.into_iter().filter(|place| !known.contains(place)));
            }
            None => moves.push(next),
        }
    }
    moves
}

/// Places of one kind, for a reader who has no figure.
pub fn name_places(constraints: &Constraints, places: &[Place]) -> Phrase {
    let board = constraints.board();
    let squares = Joint::And.of(places.iter().flat_map(Place::squares).copied());
    match places {
        [Place::Clue(noun, _), _, ..] => say!(format!("name.{noun}.several"), squares),
        [Place::Clue(noun, _)] => say!(format!("name.{noun}.at"), squares),
        [Place::Tally(..), ..] => Joint::And.of(places.iter().filter_map(|place| match *place {
            Place::Tally(id, _) => Some(constraints.name_clue(id)),
            _ => None,
        })),
        [Place::Pair(kind, _), ..] => say!(format!("name.{}.at", kind.noun()), squares),
        [Place::Hidden(name), ..] => name.clone(),
        [Place::House(..), ..] => {
            let named = places.iter().filter_map(|place| match *place {
                Place::House(id, square) => Some((&board.houses()[id], square)),
                _ => None,
            });
            let each = named.clone().map(|(house, square)| board.name_house(house, square));
            let houses = Vec::from_iter(named.map(|(house, _)| house));
            board.name_lines(&houses).unwrap_or_else(|| Joint::And.of(each))
        }
        [] | [Place::Square(_), ..] => squares,
    }
}
