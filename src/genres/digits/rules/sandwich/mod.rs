//! A clue outside is the sum of the digits between the 1 and the 9 of its line.

use super::kit::outside::{self, Clue, Side};
use super::kit::prelude::*;
use crate::genres::digits::solve::constraints::Arithmetic;

const SIDES: [Side; 2] = [Side::Top, Side::Left];

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sandwich(pub Vec<Clue>);

fn filling(digits: &[u8]) -> u8 {
    let between = digits.split(|&digit| digit == 1 || usize::from(digit) == digits.len()).nth(1);
    between.unwrap_or_default().iter().sum()
}

impl Rule for Sandwich {
    const PROFILE: Profile = Profile {
        keys: &["sandwiches"],
        offers: &[Offer::new(9, Expert, [1100, 1500, 2250])],
        ..Profile::new(
            "sandwich",
            Role::Clues,
            Ink::Outside,
            DigitUse::Arithmetic,
            Method::clues([&[SandwichLength, SandwichFilling], &[], &[LineOrders], &[ManyOrders]]),
        )
    };

    const TEACHING: Teaching = Teaching::from(include_str!("lessons.jsonl"));

    fn shape(&self, _: &mut Blueprint) {}

    fn read(record: Node, board: &Board) -> Result<Self, Fault> {
        let most = (2..board.size().into()).sum();
        outside::read(record.need("sandwiches")?, board, &SIDES, 0..=most).map(Self)
    }

    fn write(&self, board: &Board, _: &Solution, record: &mut Fields) {
        record.nest("sandwiches", outside::write(&self.0, board, &SIDES));
    }

    fn canonical(&self) -> Self {
        Self(sorted(&self.0))
    }

    fn holds(&self, _: &Board, solution: &Solution) -> bool {
        self.0.iter().all(|clue| filling(&clue.digits(&solution.grid)) == clue.number)
    }

    fn contradiction(&self, _: &Board, _: &Names) -> Option<String> {
        None
    }

    fn constrain(&self, constraints: &mut Constraints) {
        self.0.iter().for_each(|clue| {
            constraints.add_tally(&clue.squares, Arithmetic::Sandwich(clue.number))
        });
    }

    fn lay(attempt: &mut Attempt) -> Option<Self> {
        Some(Self(outside::all(attempt.board, &SIDES, attempt.solution, filling)))
    }

    fn recipe(&self, attempt: &mut Attempt) -> Recipe {
        if attempt.goal.is_for_beginners() {
            return Recipe::generous(attempt, 42);
        }
        Recipe::dig(attempt.goal.pick([17..=22, 10..=15, 5..=11, 0..=11]), 10)
    }

    fn suits(&self, _: &Goal, _: &Board) -> bool {
        true
    }

    fn pieces(&self) -> Vec<Vec<Square>> {
        self.0.iter().map(|clue| clue.squares.to_vec()).collect()
    }

    fn keeping(&self, is_kept: &dyn Fn(usize) -> bool) -> Self {
        Self(kept(&self.0, is_kept))
    }

    fn margins(&self, _: usize) -> Margins {
        Margins { top: outside::BAND, left: outside::BAND, ..Margins::default() }
    }

    fn draw(&self, pen: &Pen, layers: &mut Layers) {
        outside::draw(&self.0, pen, layers);
    }

    fn example(_: &[Operator]) -> Example {
        let example = Example::new::<Self>(9, Example::NINE).clued(|example| {
            Self(outside::all(&example.puzzle.board, &SIDES, &example.solution.grid, filling))
        });
        let (board, digits) = (&example.puzzle.board, &example.solution.grid);
        let rows = board.houses().iter().take(3).map(|row| &row.squares);
        let between =
            rows.filter_map(|row| row.split(|&square| matches!(digits[square], 1 | 9)).nth(1));
        Example { shaded: between.flatten().copied().collect(), ..example }
    }
}
