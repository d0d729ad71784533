//! The digits along each arrow add up to the digit in its circle.

use super::kit::paths;
use super::kit::prelude::*;
use crate::canvas::{Paint, Path, Point, Stroke};
use crate::genres::digits::solve::constraints::Arithmetic;

const TERMS: Method = Method::board([&[ArrowSum], &[LongArrow], &[ForcedDigit], &[Clash]]);

/// Paths, each with its circle first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Arrow(pub Vec<Vec<Square>>);

impl Rule for Arrow {
    const PROFILE: Profile = Profile {
        keys: &["arrows"],
        offers: &[Offer::new(9, Expert, [1300, 2050, 2700])],

        ..Profile::new("arrow", Role::Clues, Ink::Grey, DigitUse::Arithmetic, TERMS)
    };

    const TEACHING: Teaching = Teaching::from(include_str!("lessons.jsonl"));

    fn shape(&self, _: &mut Blueprint) {}

    fn read(record: Node, board: &Board) -> Result<Self, Fault> {
        let arrow = |node| {
            let arrow = record::path(node, board, "arrow")?;
            record::check_length(board, &arrow, "arrow").map(|()| arrow)
        };
        record.need("arrows")?.list(arrow).map(Self)
    }

    fn write(&self, board: &Board, _: &Solution, record: &mut Fields) {
        record.put("arrows", record::lists(board, &self.0));
    }

    fn canonical(&self) -> Self {
        Self(sorted(&self.0))
    }

    fn holds(&self, _: &Board, solution: &Solution) -> bool {
        let digit = |square: &Square| u32::from(solution.grid[*square]);
        self.0.iter().all(|path| path[1..].iter().map(digit).sum::<u32>() == digit(&path[0]))
    }

    fn contradiction(&self, _: &Board, _: &Names) -> Option<String> {
        None
    }

    fn constrain(&self, constraints: &mut Constraints) {
        self.0.iter().for_each(|path| constraints.add_tally(path, Arithmetic::Arrow));
    }

    fn lay(attempt: &mut Attempt) -> Option<Self> {
        let (fewest, most) = if attempt.goal.rules.is_combination() {
            (3, 6)
        } else {
            attempt.goal.pick([(5, 10), (7, 12), (7, 12), (7, 12)])
        };
        let count = attempt.random.between(fewest, most);
        paths::design(
            attempt,
            count,
            if attempt.goal.ceiling() == Easy { &[3, 3, 4] } else { &[3, 3, 3, 4, 4, 4, 5] },
        )
        .map(Self)
    }

    fn recipe(&self, attempt: &mut Attempt) -> Recipe {
        let goal = attempt.goal;

        let recipe = match goal.is_for_beginners() {
            true => Recipe::generous(attempt, 42),
            false => Recipe::dig(goal.pick([17..=24, 12..=18, 8..=16, 0..=16]), 20)
                .with(Standards { needs_most_pieces: true, ..Standards::default() }),
        };
        // A digit on an arrow's shaft or head is hard to read.
        recipe.shunning(self.0.iter().flat_map(|path| path[1..].iter().copied()))
    }

    fn suits(&self, _: &Goal, _: &Board) -> bool {
        true
    }

    fn pieces(&self) -> Vec<Vec<Square>> {
        self.0.clone()
    }

    fn keeping(&self, is_kept: &dyn Fn(usize) -> bool) -> Self {
        Self(kept(&self.0, is_kept))
    }

    fn margins(&self, _: usize) -> Margins {
        Margins::default()
    }

    fn draw(&self, pen: &Pen, layers: &mut Layers) {
        let width = (0.05 * pen.square).max(pen.style.least_line);
        let radius = pen.reach() - width / 2.0;
        let mut lines = Vec::new();
        for arrow in self.0.iter().filter(|arrow| arrow.len() > 1) {
            let mut shaft: Vec<Point> = arrow.iter().map(|&square| pen.centre(square)).collect();
            let last = shaft.len() - 1;
            let way = (shaft[last] - shaft[last - 1]).unit();
            lines.push(Path::circle(shaft[0], radius));
            shaft[0] = shaft[0] + (shaft[1] - shaft[0]).unit() * radius;
            // The head lies past the centre, where a written digit does not hide it.
            let tip = shaft[last] + way * (0.3 * pen.square);
            shaft[last] = tip;
            let (back, aside) =
                (tip - way * (0.2 * pen.square), way.turned() * (0.16 * pen.square));
            lines.extend([Path::line(shaft), Path::line([back + aside, tip, back - aside])]);
        }
        let paint = Paint::Grey(if pen.is_answer { 26 } else { 36 });
        layers.under.stroke(lines.into_iter().collect(), Stroke::round(paint, width));
    }

    fn example(_: &[Operator]) -> Example {
        Example::new::<Self>(4, Example::FOUR).clued(|example| {
            Self(vec![example.squares(&[11, 21, 31]), example.squares(&[34, 24, 23])])
        })
    }
}
