//! Rules whose numbers stand outside the grid, each at one end of a row or column.

use arrayvec::ArrayVec;

use crate::genres::digits::rules::prelude::*;
use crate::puzzle::Json;

/// The band that holds them, in squares.
const BAND: f32 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Flank {
    Top,
    Bottom,
    Left,
    Right,
}

impl Flank {
    pub const ALL: [Flank; 4] = [Flank::Top, Flank::Bottom, Flank::Left, Flank::Right];

    fn key(self) -> &'static str {
        ["top", "bottom", "left", "right"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Clue {
    pub side: Flank,
    /// Its row or column, from 0.
    pub line: usize,
    /// Those that it looks along, the nearest first.
    pub squares: ArrayVec<Square, { Board::MAX_SIZE }>,
    pub number: u8,
}

impl Clue {
    fn new(board: &Board, side: Flank, line: usize, number: u8) -> Clue {
        let mut clue = Clue { side, line, squares: ArrayVec::new(), number };
        let (house, is_at_far_end) = clue.place(board);
        clue.squares.extend(board.houses()[house].squares.iter().copied());
        if is_at_far_end {
            clue.squares.reverse();
        }
        clue
    }

    /// Its house, and whether it stands by that house's last square.
    pub fn place(&self, board: &Board) -> (usize, bool) {
        let house = if self.side < Flank::Left { board.height() + self.line } else { self.line };
        (house, matches!(self.side, Flank::Bottom | Flank::Right))
    }

    pub fn digits(&self, solution: &Grid) -> Vec<u8> {
        self.squares.iter().map(|&square| solution[square]).collect()
    }
}

/// A clue at every line of some sides, with the number that its digits call for.
pub fn all(board: &Board, sides: &[Flank], solution: &Grid, number: fn(&[u8]) -> u8) -> Vec<Clue> {
    let places = sides.iter().flat_map(|&side| (0..board.width()).map(move |line| (side, line)));
    let clues = places.map(|(side, line)| Clue::new(board, side, line, 0));
    clues.map(|clue| Clue { number: number(&clue.digits(solution)), ..clue }).collect()
}

/// What a rule of such numbers has of its own. [`Flanked`] makes a [`Rule`] of it.
pub trait OutsideRule: Clone + Debug + Default + Eq + Hash {
    const PROFILE: Profile;
    const SIDES: &[Flank];
    /// The size, digits and shaded squares of its example.
    const EXAMPLE: (u8, &str, &[u8]);

    /// Those that a clue can have, on a board with so many digits.
    fn numbers(digits: u64) -> RangeInclusive<u64>;

    /// The clue for some digits, the nearest first.
    fn number(digits: &[u8]) -> u8;

    fn constrain(clues: &[Clue], constraints: &mut Constraints);

    fn recipe(attempt: &mut Attempt) -> Recipe;
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Flanked<O>(pub Vec<Clue>, PhantomData<O>);

impl<O: OutsideRule> Flanked<O> {
    pub fn on(board: &Board, solution: &Grid) -> Self {
        Flanked(all(board, O::SIDES, solution, O::number), PhantomData)
    }
}

impl<O: OutsideRule> Rule for Flanked<O>
where
    Self: Into<Clues>,
{
    const PROFILE: Profile = O::PROFILE;

    fn read(record: Node, board: &Board) -> Result<Self, Fault> {
        let keys = Vec::from_iter(O::SIDES.iter().map(|side| side.key()));
        let (node, mut clues) = (record.need(O::PROFILE.keys[0])?.only(&keys)?, Vec::new());
        for &side in O::SIDES {
            let numbers =
                node.numbers(side.key(), board.width(), O::numbers(board.size().into()))?;
            let clue =
                |(line, number): (_, Option<u8>)| Some(Clue::new(board, side, line, number?));
            clues.extend(numbers.into_iter().enumerate().filter_map(clue));
        }
        Ok(Flanked(clues, PhantomData))
    }

    fn write(&self, board: &Board, _: &Solution, record: &mut Fields) {
        let mut fields = Fields::default();
        for &side in O::SIDES {
            let clue = |line| self.0.iter().find(|clue| (clue.side, clue.line) == (side, line));
            let numbers = (0..board.width()).map(|line| Some(clue(line)?.number));
            fields.put(side.key(), Vec::from_iter(numbers));
        }
        record.nest(O::PROFILE.keys[0], Json::Object(fields));
    }

    fn canonical(&self) -> Self {
        Flanked(sorted(&self.0), PhantomData)
    }

    fn holds(&self, _: &Board, solution: &Solution) -> bool {
        self.0.iter().all(|clue| O::number(&clue.digits(&solution.grid)) == clue.number)
    }

    fn constrain(&self, constraints: &mut Constraints) {
        O::constrain(&self.0, constraints);
    }

    fn lay(attempt: &mut Attempt) -> Option<Self> {
        Some(Self::on(attempt.board, attempt.solution))
    }

    fn recipe(&self, attempt: &mut Attempt) -> Recipe {
        O::recipe(attempt)
    }

    fn pieces(&self) -> Vec<Vec<Square>> {
        self.0.iter().map(|clue| clue.squares.to_vec()).collect()
    }

    fn keeping(&self, is_kept: &dyn Fn(usize) -> bool) -> Self {
        Flanked(kept(&self.0, is_kept), PhantomData)
    }

    fn margins(&self, _: usize) -> Margins {
        let [top, bottom, left, right] =
            Flank::ALL.map(|it| BAND * f32::from(O::SIDES.contains(&it)));
        Margins { top, right, bottom, left }
    }

    fn draw(&self, pen: &Pen, layers: &mut Layers) {
        let (style, side) = (pen.figures(Face::BoldDigits, 0.44), pen.board.width() as f32);
        for clue in self.0.iter().filter(|_| !pen.is_answer) {
            let (along, out) = (clue.line as f32 + 0.5, 0.58 * BAND);
            let at = match clue.side {
                Flank::Top => pen.at(-pen.inner.top - out, along),
                Flank::Bottom => pen.at(side + pen.inner.bottom + out, along),
                Flank::Left => pen.at(along, -pen.inner.left - out),
                Flank::Right => pen.at(along, side + pen.inner.right + out),
            };
            layers.over.text(pen.centred(clue.number, style, at));
        }
    }

    fn example(_: &[Operator]) -> Example {
        let (size, digits, shaded) = O::EXAMPLE;
        Example::new::<Self>(size, digits).shade(shaded).read_off(Self::on)
    }
}
