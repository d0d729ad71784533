//! Every square is marked odd or even.

use super::odd_even::OddEven;
use super::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct OddEvenFull(pub OddEven);

impl Rule for OddEvenFull {
    const PROFILE: Profile = Profile {
        name: "odd-even-full",
        aliases: &["even-odd-full"],
        offers: &[Offer::new(9, &[])],
        // Naked singles alone must finish it.
        classic: Some([Medium, Expert, Expert, Expert]),
        always_taught: &[],
        ..OddEven::PROFILE
    };

    fn read(record: Node, board: &Board) -> Result<Self, Fault> {
        OddEven::read(record, board).map(Self)
    }

    fn write(&self, board: &Board, solution: &Solution, record: &mut Fields) {
        self.0.write(board, solution, record);
    }

    fn canonical(&self) -> Self {
        Self(self.0.canonical())
    }

    fn holds(&self, board: &Board, solution: &Solution) -> bool {
        self.0.holds(board, solution)
    }

    fn constrain(&self, constraints: &mut Constraints) {
        self.0.constrain(constraints);
    }

    fn lay(attempt: &mut Attempt) -> Option<Self> {
        Some(Self(OddEven::on(attempt.board.squares().collect(), attempt.solution)))
    }

    fn recipe(&self, attempt: &mut Attempt) -> Recipe {
        Recipe::dig(22..=22, 10).or_generous(attempt, 42)
    }

    fn draw(&self, pen: &Pen, layers: &mut Layers) {
        self.0.draw(pen, layers);
    }

    fn example(_: &[Operator]) -> Example {
        Example::new::<Self>(4, Example::FOUR)
            .given(&[11, 14, 32, 41])
            .read_off(|board, solution| Self(OddEven::on(board.squares().collect(), solution)))
    }
}
