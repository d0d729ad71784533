//! One deduction as data: the technique, its evidence and its effects.

mod effect;
pub mod explain;
pub mod hint;
pub mod names;
pub mod plain;
mod premises;
pub(super) mod redo;
pub mod route;
mod trail;

pub use effect::Effect;

use crate::genres::digits::grid::{Digits, Squares};
use crate::genres::digits::solve::constraints::Relation;
use crate::genres::digits::solve::state::topology::HouseId;
use crate::genres::digits::solve::{Constraints, Position, Technique};
use crate::puzzle::{Level, Operator, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub technique: Technique,
    /// The technique's level on this puzzle's ladder.
    pub level: Level,
    pub reason: Reason,
    /// Never empty, and each one is news.
    pub effects: Vec<Effect>,
}

/// What a solver has to see. Clues go by their place in the lists of constraints.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The square's own candidates.
    Square(Square),
    /// A square of this house, or its ship count.
    House(HouseId),
    /// A digit's only places in a house, which may all lie in another.
    Confined {
        house: HouseId,
        digit: u8,
        squares: Vec<Square>,
        into: Option<HouseId>,
    },
    /// A digit's only places in a house, from each of which it bars the same digits nearby.
    Hemmed {
        house: HouseId,
        digit: u8,
        squares: Vec<Square>,
    },
    /// As many digits as squares, which belong to each other.
    Subset {
        house: HouseId,
        digits: Digits,
        squares: Vec<Square>,
    },
    Fish {
        digit: u8,
        bases: Vec<HouseId>,
        covers: Vec<HouseId>,
        squares: Vec<Square>,
    },
    /// Each link's `on` rules out the next one's `off`.
    Chain(Vec<Link>),
    XyzWing {
        pivot: Square,
        wings: [Square; 2],
        digit: u8,
    },
    /// Were both of `pair` to hold `shared`, `house` would have no place for it.
    WWing {
        pair: [Square; 2],
        shared: u8,
        house: HouseId,
        digit: u8,
    },
    /// With a `clash`, two squares of the first colour see each other.
    Colours {
        digit: u8,
        colours: [Vec<Square>; 2],
        clash: Option<[Square; 2]>,
    },
    Leftovers {
        lines: Vec<HouseId>,
        inside: Vec<Square>,
        outside: Vec<Square>,
    },
    /// The squares that carry one kind of parity mark.
    Marks {
        parity: Digits,
        squares: Vec<Square>,
    },
    /// All the squares of a house that can have one parity.
    Census {
        house: HouseId,
        parity: Digits,
        squares: Vec<Square>,
    },
    /// The ways to fill a clue, or its bounds.
    Tally(usize),
    /// Every way to fill a tally puts a digit in one of these squares.
    Forced {
        tally: usize,
        digit: u8,
        squares: Vec<Square>,
    },
    /// Some ways to fill a tally are out, which may force a digit into some of its squares.
    Clash {
        tally: usize,
        objections: Vec<Objection>,
        forced: Option<(u8, Vec<Square>)>,
    },
    /// By the 45 rule on `houses`, the sum of `inside` less that of `outside` is `total`.
    Balance {
        houses: Vec<HouseId>,
        inside: Vec<Square>,
        outside: Vec<Square>,
        total: i64,
    },
    /// With all else in `lines` known, `part` and `others` make `rest`, so `part` makes one of `values`.
    LineTotal {
        operator: Operator,
        known: Vec<Known>,
        lines: Vec<HouseId>,
        part: Vec<Square>,
        others: Vec<Square>,
        rest: u32,
        values: Vec<u32>,
    },
    /// These runs cover the same empty squares across and down, but for `inside`, which they have
    /// only across, and `outside`. So the sum of `inside` less that of `outside` is `total`.
    Area {
        runs: Vec<usize>,
        inside: Vec<Square>,
        outside: Vec<Square>,
        total: i64,
    },
    /// The corners of a rectangle, clockwise from the top left.
    Corners([Square; 4]),
    /// Squares that all see each other, and have only these digits among them.
    Touching {
        digits: Digits,
        squares: Vec<Square>,
    },
    /// A thermometer, or a group of signs.
    Inequalities(usize),
    /// A square above, or below, several that differ from each other.
    Rank {
        square: Square,
        others: Vec<Square>,
        above: bool,
    },
    /// A border without a mark: the second square is judged by the first.
    Border([Square; 2], &'static Relation),
    /// The places left for a ship.
    Ship {
        ship: usize,
        berths: Vec<Vec<Square>>,
    },
    /// Squares that no ship reaches.
    Unreached(Vec<Square>),
}

/// If `off.0` does not hold the digit `off.1`, then `on.0` holds `on.1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub off: (Square, u8),
    pub on: (Square, u8),
    /// The house with just these two places for the digit; none for a square with two candidates.
    pub house: Option<HouseId>,
}

/// The empty squares that some lines have of a cage, which can make only one total.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Known {
    pub tally: usize,
    pub squares: Vec<Square>,
    pub total: u32,
}

/// Why a way to fill a tally is out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    /// Putting these digits in the house leaves nothing for this square.
    Starves { house: HouseId, digits: Digits, square: Square },
    /// Putting these digits in the house leaves no way to fill this other tally.
    Blocks { house: HouseId, digits: Digits, tally: usize },
    /// It lacks a digit that has no other place in the house.
    Lacks { house: HouseId, digit: u8 },
}

impl Step {
    /// The squares that it writes in, strikes from or marks.
    pub fn changed(&self) -> Squares {
        self.effects.iter().filter_map(|effect| effect.square()).collect()
    }

    pub fn struck_from(&self, square: Square) -> Digits {
        self.strikes().filter(|strike| strike.0 == square).fold(Digits::NONE, |all, s| all | s.1)
    }

    pub fn strikes(&self) -> impl Iterator<Item = (Square, Digits)> + '_ {
        self.effects.iter().filter_map(|effect| match *effect {
            Effect::Strike(square, digits) => Some((square, digits)),
            _ => None,
        })
    }

    pub fn is_about_ships(&self) -> bool {
        use Technique::*;
        matches!(
            self.technique,
            FleetCount | ClearWater | OnlyBerth | OpenWater | ShipOverlap | ShipSquare | ShipClash
        )
    }

    pub fn apply(&self, constraints: &Constraints, position: &mut Position) {
        self.effects.iter().for_each(|effect| effect.apply(constraints, position));
    }

    /// The squares where its pattern is to be seen.
    pub fn evidence(&self, constraints: &Constraints) -> Squares {
        let squares: Vec<Square> = match &self.reason {
            Reason::House(house) => constraints.topology.house(*house).to_vec(),
            Reason::Marks { .. } | Reason::Unreached(_) => self.changed().iter().collect(),
            Reason::Inequalities(id) => constraints.inequalities[*id].squares.clone(),
            Reason::Square(square) => vec![*square],
            Reason::Confined { squares, .. }
            | Reason::Subset { squares, .. }
            | Reason::Fish { squares, .. }
            | Reason::Hemmed { squares, .. }
            | Reason::Touching { squares, .. }
            | Reason::Census { squares, .. } => squares.clone(),
            Reason::Corners(squares) => squares.to_vec(),
            Reason::Chain(links) => links.iter().flat_map(|link| [link.off.0, link.on.0]).collect(),
            Reason::XyzWing { pivot, wings, .. } => vec![*pivot, wings[0], wings[1]],
            Reason::WWing { pair, .. } | Reason::Border(pair, _) => pair.to_vec(),
            Reason::Colours { colours, .. } => colours.concat(),
            Reason::Leftovers { inside, outside, .. }
            | Reason::Area { inside, outside, .. }
            | Reason::Balance { inside, outside, .. } => [&inside[..], outside].concat(),
            Reason::LineTotal { part, .. } => part.clone(),
            Reason::Tally(tally) | Reason::Forced { tally, .. } | Reason::Clash { tally, .. } => {
                constraints.tallies[*tally].squares.to_vec()
            }
            Reason::Rank { square, others, .. } => [&[*square], &others[..]].concat(),
            Reason::Ship { berths, .. } => berths.concat(),
        };
        Squares::from(&squares[..])
    }

    /// The square that it fills, if it fills one.
    pub fn written(&self) -> Option<Square> {
        match self.effects[..] {
            [Effect::Write(square, _)] => Some(square),
            _ => None,
        }
    }
}
