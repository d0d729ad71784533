//! A sign on every border inside a box points at the smaller digit.

use super::kit::prelude::*;
use super::kit::signs;
use crate::canvas::{Paint, Path, Stroke};
use crate::puzzle::Grid;

/// Neighbours, the one with the smaller digit first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct GreaterThan(pub Vec<[Square; 2]>);

impl GreaterThan {
    fn on(board: &Board, solution: &Grid) -> GreaterThan {
        let in_one_room = |pair: &[Square; 2]| {
            board.rooms().any(|room| pair.iter().all(|square| room.squares.contains(square)))
        };
        GreaterThan(signs::on(board.borders().filter(in_one_room), solution))
    }
}

impl Rule for GreaterThan {
    const PROFILE: Profile = Profile {
        aliases: &["comparison"],
        keys: &["less"],
        offers: &[Offer::new(9, Expert, [865, 1600, 3300])],
        ..Profile::new(
            "greater-than",
            Role::Clues,
            Ink::Borders,
            DigitUse::Order,
            Method::clues([&[Inequality], &[Ranking], &[], &[]]),
        )
    };

    const TEACHING: Teaching = Teaching::from(include_str!("lessons.jsonl"));

    fn shape(&self, _: &mut Blueprint) {}

    fn read(record: Node, board: &Board) -> Result<Self, Fault> {
        record::pairs(record, "less", board).map(Self)
    }

    fn write(&self, board: &Board, _: &Solution, record: &mut Fields) {
        record.put("less", record::lists(board, &self.0));
    }

    fn canonical(&self) -> Self {
        Self(sorted(&self.0))
    }

    fn holds(&self, _: &Board, solution: &Solution) -> bool {
        signs::hold(&self.0, solution)
    }

    fn contradiction(&self, _: &Board, _: &Names) -> Option<String> {
        None
    }

    fn constrain(&self, constraints: &mut Constraints) {
        constraints.add_comparisons(&self.0);
    }

    fn lay(attempt: &mut Attempt) -> Option<Self> {
        Some(GreaterThan::on(attempt.board, attempt.solution))
    }

    fn recipe(&self, attempt: &mut Attempt) -> Recipe {
        if attempt.goal.is_for_beginners() {
            return Recipe::generous(attempt, 44);
        }
        Recipe::dig(attempt.goal.pick([18..=18, 9..=12, 5..=8, 4..=4]), 12)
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
        let width = (pen.square * if pen.is_answer { 0.03 } else { 0.04 }).max(pen.weights.thin);
        let (depth, spread) = (0.145 * pen.square, 0.135 * pen.square);
        let mut signs = Vec::new();
        // A sign is a bend in its border, so that the line runs on unbroken.
        for &pair in &self.0 {
            let centre = pen.border(pair);
            let way = (pen.centre(pair[0]) - pen.centre(pair[1])).unit();
            let aside = way.turned() * spread;
            layers.breaks.push((centre, spread));
            signs.push(Path::line([centre + aside, centre + way * depth, centre - aside]));
        }
        layers.over.stroke(signs.into_iter().collect(), Stroke::round(Paint::BLACK, width));
    }

    fn example(_: &[Operator]) -> Example {
        Example::new::<Self>(4, Example::FOUR)
            .clued(|example| GreaterThan::on(&example.puzzle.board, &example.solution.grid))
    }
}
