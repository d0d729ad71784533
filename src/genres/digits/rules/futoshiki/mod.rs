//! Rows and columns, with signs between some squares that point at the smaller digit.

use super::families::signs::{SignRule, Signed};
use super::prelude::*;

member!(Futoshiki = Signed<SomeSigns>);

impl SignRule for SomeSigns {
    const PROFILE: Profile = Profile {
        aliases: &["unequal", "hutosiki"],
        default_size: 5,
        offers: &[
            Offer::new(4, &[115]),
            Offer::new(5, &[255, 475, 645]),
            Offer::new(6, &[535, 785, 1000]),
            Offer::new(7, &[950, 1300, 1550]),
            Offer::new(8, &[1450, 1950, 2300]),
            Offer::new(9, &[2150, 2650, 3100]),
        ],
        read_sizes: Some(3..=9),
        rungs: [
            &[HIDDEN_SINGLE, INEQUALITY],
            &[RANKING, NAKED_PAIR, HIDDEN_PAIR],
            &[NAKED_TRIPLE, HIDDEN_TRIPLE, X_WING, XY_WING],
            &[XYZ_WING, W_WING, SWORDFISH, XY_CHAIN],
        ],
        ink: Ink::Gaps,
        digits: DigitUse::Order,
        ..Profile::whole("futoshiki", "a futoshiki has no boxes, and gaps part its squares")
    };

    const ARE_PIECES: bool = true;

    /// A sign between digits that are close tells the most, so those are the likeliest to be drawn.
    fn borders(attempt: &mut Attempt) -> Vec<[Square; 2]> {
        let (solution, size) = (attempt.solution, usize::from(attempt.goal.size));
        let is_drawn = |&[a, b]: &[Square; 2]| {
            attempt.random.below(size) + 1
                >= usize::from(solution[a].abs_diff(solution[b])) * size / 6
        };
        attempt.board.borders().filter(is_drawn).collect()
    }

    fn recipe(attempt: &mut Attempt) -> Recipe {
        let (goal, size) = (attempt.goal, usize::from(attempt.goal.size));

        // A larger grid needs a larger share of givens, or it would bristle with signs.
        let givens =
            attempt.share(goal.pick([2 * size + 2, 2 * size - 4, 2 * size - 6, 2 * size - 6]));
        let signs = attempt.share(goal.pick([44, 30, 0, 0]));
        let signs = if goal.is_for_beginners() { size + 1..=2 * size } else { signs..=signs };
        Recipe::dig(givens..=givens + size, 0).or_generous(attempt, 24 + 3 * size).thinning(signs)
    }

    fn draw(signs: &[[Square; 2]], pen: &Pen, layers: &mut Layers) {
        let width = (pen.square * if pen.is_answer { 0.028 } else { 0.036 }).max(pen.weights.thin);
        let sign = |&pair: &[Square; 2]| {
            let (centre, way) = (pen.border(pair), pen.across(pair));
            let (depth, aside) = (way * (0.058 * pen.square), way.turned() * (0.115 * pen.square));
            Path::line([centre - depth + aside, centre + depth, centre - depth - aside])
        };
        layers.over.stroke(signs.iter().map(sign).collect(), Stroke::round(Paint::BLACK, width));
    }

    fn example() -> Example {
        let example = Example::new::<Futoshiki>(4, Example::FOUR).given(&[23]).shade(&[11, 21, 31]);
        let ends = example.squares(&[[11, 21], [21, 31], [13, 14], [33, 34], [42, 43]].concat());
        example.read_off(|_, solution| Futoshiki::on(ends.as_chunks().0, solution))
    }
}
