//! Digits rise along each thermometer from its bulb.

use std::collections::BTreeSet;

use super::kit::paths;
use super::kit::prelude::*;
use crate::canvas::{Paint, Path, Point, Stroke};

const TERMS: Method = Method::board([&[Thermometer], &[], &[], &[]]);

/// Paths, each with its bulb first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Thermo(pub Vec<Vec<Square>>);

impl Rule for Thermo {
    const PROFILE: Profile = Profile {
        aliases: &["thermometer"],
        keys: &["thermos"],
        offers: &[Offer::new(9, Expert, [1250, 1800, 2450])],

        ..Profile::new("thermo", Role::Clues, Ink::Grey, DigitUse::Order, TERMS)
    };

    const TEACHING: Teaching = Teaching::from(include_str!("lessons.jsonl"));

    fn shape(&self, _: &mut Blueprint) {}

    fn read(record: Node, board: &Board) -> Result<Self, Fault> {
        record.need("thermos")?.list(|node| record::path(node, board, "thermometer")).map(Self)
    }

    fn write(&self, board: &Board, _: &Solution, record: &mut Fields) {
        record.put("thermos", record::lists(board, &self.0));
    }

    fn canonical(&self) -> Self {
        Self(sorted(&self.0))
    }

    fn holds(&self, _: &Board, solution: &Solution) -> bool {
        self.0.iter().all(|path| path.is_sorted_by(|&a, &b| solution.grid[a] < solution.grid[b]))
    }

    fn contradiction(&self, _: &Board, _: &Names) -> Option<String> {
        None
    }

    fn constrain(&self, constraints: &mut Constraints) {
        self.0.iter().for_each(|path| constraints.add_rising_path(path));
    }

    fn lay(attempt: &mut Attempt) -> Option<Self> {
        // Beside another rule, few grids suit many long thermometers.
        let is_tight = attempt.goal.rules.is_combination();
        let (fewest, most) =
            if is_tight { (3, 6) } else { (5, attempt.goal.pick([8, 10, 10, 10])) };
        let count = attempt.random.between(fewest, most);
        paths::design(
            attempt,
            count,
            if is_tight || attempt.goal.is_for_beginners() {
                &[3, 4, 4, 5, 5]
            } else {
                &[3, 4, 4, 5, 5, 6, 6, 7]
            },
        )
        .map(Self)
    }

    fn recipe(&self, attempt: &mut Attempt) -> Recipe {
        let goal = attempt.goal;
        if goal.is_for_beginners() {
            return Recipe::generous(attempt, 42);
        }
        Recipe::dig(goal.pick([14..=20, 10..=18, 6..=16, 0..=16]), 20)
            .with(Standards { needs_most_pieces: true, ..Standards::default() })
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
        const GLASS: Paint = Paint::Grey(20);
        let bulbs: BTreeSet<Square> =
            self.0.iter().filter_map(|path| path.first().copied()).collect();
        let steps = self.0.iter().flat_map(|path| {
            path.windows(2).map(|step| (path[0], [pen.centre(step[0]), pen.centre(step[1])]))
        });
        let steps: Vec<(Square, [Point; 2])> = steps.collect();
        for &bulb in &bulbs {
            let branches = self.0.iter().filter(|path| path.first() == Some(&bulb));
            let stems: Path = branches
                .map(|path| Path::line(path.iter().map(|&square| pen.centre(square))))
                .collect();
            // A white edge shows which way each goes where it crosses another, or another rule's grey.
            let own = steps.iter().filter(|step| step.0 == bulb).map(|step| step.1);
            let crosses = |&[from, to]: &[Point; 2]| {
                let mut earlier = steps.iter().filter(|step| step.0 < bulb);
                earlier.any(|&(_, [a, b])| (a + b - from - to).x.hypot((a + b - from - to).y) < 0.1)
            };
            let edged = own.filter(|step| pen.rules.is_combination() || crosses(step));
            layers.under.stroke(
                edged.map(Path::line).collect(),
                Stroke::round(Paint::WHITE, 0.42 * pen.square),
            );
            layers.under.stroke(stems, Stroke::round(GLASS, 0.32 * pen.square));
        }
        let bulb = |&square: &Square| Path::circle(pen.centre(square), 0.93 * pen.reach());
        layers.under.fill(bulbs.iter().map(bulb).collect(), GLASS);
    }

    fn example(_: &[Operator]) -> Example {
        Example::new::<Self>(4, Example::FOUR).clued(|example| {
            Self(vec![example.squares(&[23, 24, 34]), example.squares(&[44, 33, 32, 22])])
        })
    }
}
