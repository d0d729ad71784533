//! A hidden fleet, whose ships lie straight on their digits and never touch.

mod drawing;
pub mod fleet;
mod keys;
mod launch;
mod mistakes;
pub mod techniques;

use self::fleet::{Fleet, Ship};
use self::techniques::*;
use super::prelude::*;
use crate::puzzle::Json;
use crate::sorting::Sortable;

/// The lengths of the ships in a fleet.
pub const FLEET: [usize; 10] = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1];

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Battleship {
    /// The number of ship squares in each row.
    pub rows: Vec<u8>,
    /// The number of ship squares in each column.
    pub columns: Vec<u8>,
    /// One for each length in [`FLEET`], in any order.
    pub ships: Vec<Ship>,
}

impl Battleship {
    /// The ship squares in each row and in each column, where ships lie on these squares.
    fn counts(board: &Board, hulls: &[Vec<Square>]) -> (Vec<u8>, Vec<u8>) {
        let (mut rows, mut columns) = (vec![0; board.height()], vec![0; board.width()]);
        for (row, column) in hulls.iter().flatten().map(|&square| board.position(square)) {
            rows[row] += 1;
            columns[column] += 1;
        }
        (rows, columns)
    }
}

impl Rule for Battleship {
    const PROFILE: Profile = Profile {
        keys: &["fleet"],
        offers: &[Offer::new(9, &[785, 1250, 1650])],
        // Keeping track of ten ships is pencil work at any level.
        suits_beginners: false,

        rungs: [
            &[FLEET_COUNT, CLEAR_WATER, ONLY_BERTH],
            &[OPEN_WATER, SHIP_SQUARE],
            &[SHIP_OVERLAP],
            &[SHIP_CLASH],
        ],
        ..Profile::clues("battleship", Ink::Outside, DigitUse::Identity)
    };

    fn read(record: Node, board: &Board) -> Result<Self, Fault> {
        keys::read(record.need("fleet")?, board)
    }

    fn write(&self, board: &Board, solution: &Solution, record: &mut Fields) {
        record.nest("fleet", Json::Object(keys::write(self, board, solution)));
    }

    fn canonical(&self) -> Self {
        Battleship { ships: sorted(&self.ships), ..self.clone() }
    }

    fn holds(&self, board: &Board, solution: &Solution) -> bool {
        let afloat: Squares = solution.groups.iter().flatten().copied().collect();
        let lies_on = |(ship, hull): (&Ship, &Vec<Square>)| {
            let under: Vec<u8> = hull.iter().map(|&square| solution.grid[square]).collect();
            let mut near = hull.iter().flat_map(|&square| board.around(square));
            hull.len() == ship.length
                && ship.digits.as_ref().is_none_or(|digits| *digits == under)
                && near.all(|other| hull.contains(&other) || !afloat.has(other))
        };
        let (rows, columns) = Battleship::counts(board, &solution.groups);
        solution.groups.len() == self.ships.len()
            && self.ships.iter().zip(&solution.groups).all(lies_on)
            && rows == self.rows
            && columns == self.columns
    }

    fn contradiction(&self, _: &Board) -> Option<Phrase> {
        let needed: usize = self.ships.iter().map(|ship| ship.length).sum();
        [("fleet.rows", &self.rows), ("fleet.columns", &self.columns)].into_iter().find_map(
            |(key, counts)| {
                let total: usize = counts.iter().map(|&count| usize::from(count)).sum();
                (total != needed).then(|| say!(key, total, needed))
            },
        )
    }

    fn constrain(&self, constraints: &mut Constraints) {
        let counts = self.rows.iter().chain(&self.columns).map(|&count| count.into()).collect();
        constraints.hidden = Some(Box::new(Fleet::new(&constraints.topology, &self.ships, counts)));
    }

    fn lay(attempt: &mut Attempt) -> Option<Self> {
        let bare = attempt.goal.pick([0, 1, 2, 3]);
        launch::launch(attempt.board, attempt.solution, bare, attempt.random)
            .filter(launch::needs_digits)
    }

    fn recipe(&self, attempt: &mut Attempt) -> Recipe {
        let needs = attempt.goal.pick([&[], &[], Self::PROFILE.rungs[2], Self::PROFILE.rungs[3]]);
        Recipe::dig(attempt.goal.pick([26..=30, 18..=24, 0..=20, 0..=20]), 10)
            .with(Standards { needs, ..Standards::default() })
    }

    fn margins(&self, side: usize) -> Margins {
        let mut lengths: Vec<usize> = self.ships.iter().map(|ship| ship.length).collect();
        lengths.order_by(|a, b| b.cmp(a));
        drawing::margins(if lengths.is_empty() { &FLEET } else { &lengths }, side)
    }

    fn draw(&self, pen: &Pen, layers: &mut Layers) {
        if let Some(solution) = pen.solution {
            drawing::found(pen, &solution.groups, &mut layers.over);
        }
        if !pen.is_answer {
            drawing::listed(pen, self, &mut layers.over);
        }
    }

    fn example(_: &[Operator]) -> Example {
        let mut example = Example::new::<Self>(6, "523416 461532 356124 142653 214365 635241");
        example.solution.groups =
            [&[12, 13, 14][..], &[36, 46], &[53], &[31]].map(|names| example.squares(names)).into();
        example.clued(|Example { puzzle, solution, .. }| {
            let mut fleet = launch::listed(&puzzle.board, &solution.grid, &solution.groups);
            fleet.ships[3].digits = None;
            fleet
        })
    }
}
