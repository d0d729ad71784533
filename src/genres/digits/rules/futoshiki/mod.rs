//! Rows and columns, with signs between some squares that point at the smaller digit.

use super::kit::prelude::*;
use super::kit::signs;
use crate::canvas::{Paint, Path, Stroke};
use crate::genres::digits::grid::Rooms;

const TERMS: Method = Method::whole([
    &[HiddenSingle, Inequality],
    &[Ranking, NakedPair, HiddenPair],
    &[NakedTriple, HiddenTriple, XWing, XyWing],
    &[XyzWing, WWing, Swordfish, XyChain],
]);

/// Neighbours, the one with the smaller digit first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Futoshiki(pub Vec<[Square; 2]>);

impl Rule for Futoshiki {
    const PROFILE: Profile = Profile {
        aliases: &["unequal", "hutosiki"],
        keys: &["less"],
        default_size: 5,
        offers: &[
            Offer::new(4, Medium, [115, 0, 0]),
            Offer::new(5, Expert, [255, 475, 645]),
            Offer::new(6, Expert, [535, 785, 1000]),
            Offer::new(7, Expert, [950, 1300, 1550]),
            Offer::new(8, Expert, [1450, 1950, 2300]),
            Offer::new(9, Expert, [2150, 2650, 3100]),
        ],
        read_sizes: Some(3..=9),
        ..Profile::new(
            "futoshiki",
            Role::Whole("a futoshiki has no boxes, and gaps part its squares"),
            Ink::Gaps,
            DigitUse::Order,
            TERMS,
        )
    };

    const TEACHING: Teaching = Teaching::from(include_str!("lessons.jsonl"));

    fn shape(&self, blueprint: &mut Blueprint) {
        blueprint.rooms = Rooms::None;
    }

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

    /// A sign between digits that are close tells the most, so those are the likeliest to be drawn.
    fn lay(attempt: &mut Attempt) -> Option<Self> {
        let (solution, size) = (attempt.solution, usize::from(attempt.goal.size));
        let is_drawn = |&[a, b]: &[Square; 2]| {
            attempt.random.below(size) + 1
                >= usize::from(solution[a].abs_diff(solution[b])) * size / 6
        };
        Some(Self(signs::on(attempt.board.borders().filter(is_drawn), solution)))
    }

    fn recipe(&self, attempt: &mut Attempt) -> Recipe {
        let (goal, size) = (attempt.goal, usize::from(attempt.goal.size));
        if goal.is_for_beginners() {
            return Recipe::generous(attempt, 24 + 3 * size).thinning(size + 1..=2 * size);
        }
        // A larger grid needs a larger share of givens, or it would bristle with signs.
        let givens =
            attempt.share(goal.pick([2 * size + 2, 2 * size - 4, 2 * size - 6, 2 * size - 6]));
        let signs = attempt.share(goal.pick([44, 30, 0, 0]));
        Recipe::dig(givens..=givens + size, 0).thinning(signs..=signs)
    }

    fn suits(&self, _: &Goal, board: &Board) -> bool {
        self.0.len() >= board.width()
    }

    fn pieces(&self) -> Vec<Vec<Square>> {
        self.0.iter().map(|pair| pair.to_vec()).collect()
    }

    fn keeping(&self, is_kept: &dyn Fn(usize) -> bool) -> Self {
        Self(kept(&self.0, is_kept))
    }

    fn margins(&self, _: usize) -> Margins {
        Margins::default()
    }

    fn draw(&self, pen: &Pen, layers: &mut Layers) {
        let width = (pen.square * if pen.is_answer { 0.028 } else { 0.036 }).max(pen.weights.thin);
        let sign = |&pair: &[Square; 2]| {
            let (centre, way) =
                (pen.border(pair), (pen.centre(pair[0]) - pen.centre(pair[1])).unit());
            let (depth, aside) = (way * (0.058 * pen.square), way.turned() * (0.115 * pen.square));
            Path::line([centre - depth + aside, centre + depth, centre - depth - aside])
        };
        layers.over.stroke(self.0.iter().map(sign).collect(), Stroke::round(Paint::BLACK, width));
    }

    fn example(_: &[Operator]) -> Example {
        Example::new::<Self>(4, Example::FOUR).given(&[23]).shade(&[11, 21, 31]).clued(|example| {
            let borders = [[11, 21], [21, 31], [13, 14], [33, 34], [42, 43]]
                .map(|names| example.squares(&names));
            Self(signs::on(borders.iter().map(|pair| [pair[0], pair[1]]), &example.solution.grid))
        })
    }
}
