//! Every square is marked odd or even.

use super::kit::prelude::*;
use super::odd_even::OddEven;
use crate::genres::digits::figure::Diagram;
use crate::genres::digits::lessons::first_puzzle;

/// Naked singles alone must finish it.
const TERMS: Method =
    Method { classic: Some([Medium, Expert, Expert, Expert]), ..OddEven::PROFILE.method };

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct OddEvenFull(pub OddEven);

impl Rule for OddEvenFull {
    const PROFILE: Profile = Profile {
        aliases: &["even-odd-full"],
        keys: OddEven::PROFILE.keys,
        offers: &[Offer::new(9, Easy, [0, 0, 0])],

        ..Profile::new("odd-even-full", Role::Clues, Ink::Outlines, DigitUse::Parity, TERMS)
    };

    const TEACHING: Teaching = Teaching {
        aside: Some(|_, _| two_puzzles()),
        ..Teaching::from(include_str!("lessons.jsonl"))
    };

    fn shape(&self, _: &mut Blueprint) {}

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

    fn contradiction(&self, _: &Board, _: &Names) -> Option<String> {
        None
    }

    fn constrain(&self, constraints: &mut Constraints) {
        self.0.constrain(constraints);
    }

    fn lay(attempt: &mut Attempt) -> Option<Self> {
        Some(Self(OddEven::on(attempt.board.squares().collect(), attempt.solution)))
    }

    fn recipe(&self, attempt: &mut Attempt) -> Recipe {
        if attempt.goal.is_for_beginners() {
            Recipe::generous(attempt, 42)
        } else {
            Recipe::dig(22..=22, 10)
        }
    }

    fn suits(&self, _: &Goal, _: &Board) -> bool {
        true
    }

    fn pieces(&self) -> Vec<Vec<Square>> {
        Vec::new()
    }

    fn keeping(&self, _: &dyn Fn(usize) -> bool) -> Self {
        self.clone()
    }

    fn margins(&self, _: usize) -> Margins {
        Margins::default()
    }

    fn draw(&self, pen: &Pen, layers: &mut Layers) {
        self.0.draw(pen, layers);
    }

    fn example(_: &[Operator]) -> Example {
        Example::new::<Self>(4, Example::FOUR).given(&[11, 14, 32, 41]).clued(|example| {
            Self(OddEven::on(example.puzzle.board.squares().collect(), &example.solution.grid))
        })
    }
}

/// One fully marked grid twice, with only the givens and squares of each parity.
pub(super) fn two_puzzles() -> Aside {
    let mut aside = Aside::new("two-puzzles");
    let Some(puzzle) = first_puzzle(super::Rules::OddEvenFull) else {
        return aside;
    };
    let Constraints { odd, even, .. } = puzzle.constraints();
    for (key, others) in [("odd", even), ("even", odd)] {
        let mut givens = puzzle.givens.clone();
        others.iter().for_each(|square| givens[square] = 0);
        aside.figures.push((key, Diagram { stressed: others, ..Diagram::new(&puzzle, givens) }));
    }
    aside
}
