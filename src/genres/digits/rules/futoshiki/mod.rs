//! Rows and columns, with signs between some squares that point at the smaller digit.

mod sift;

use super::families::signs::{SignRule, Signed};
use super::prelude::*;

member!(Futoshiki = Signed<SomeSigns>);

/// Whether its signs are sifted, and need no given.
fn is_sifted(goal: &Goal) -> bool {
    usize::from(goal.size) == sift::SIZE && goal.level == Hard && !goal.has_controls()
}

/// How many signs are left, if the level allows.
fn signs(attempt: &Attempt) -> usize {
    attempt.share(attempt.goal.pick([44, 30, 0, 0]))
}

impl SignRule for SomeSigns {
    const PROFILE: Profile = Profile {
        aliases: &["unequal", "hutosiki"],
        default_size: 5,
        offers: &[
            Offer::new(4, &[90]),
            Offer::new(5, &[190, 450, 790]),
            Offer::new(6, &[350, 680, 1050]),
            Offer::new(7, &[595, 1100, 1600]),
            Offer::new(8, &[860, 1750, 2550]),
            Offer::new(9, &[1250, 2450, 3300]),
        ],
        read_sizes: Some(3..=9),
        edition: Edition(3),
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
    fn borders(attempt: &mut Attempt) -> Option<Vec<[Square; 2]>> {
        let (solution, size) = (attempt.solution, usize::from(attempt.goal.size));
        let is_drawn = |&[a, b]: &[Square; 2]| {
            attempt.random.below(size) + 1
                >= usize::from(solution[a].abs_diff(solution[b])) * size / 6
        };
        let mut drawn: Vec<_> = attempt.board.borders().filter(is_drawn).collect();
        attempt.random.shuffle(&mut drawn);
        if is_sifted(attempt.goal) {
            return sift::borders(drawn, solution, attempt.random);
        }
        if attempt.goal.level == Easy {
            // Givens make up for the rest, and are quicker to dig than signs are to thin.
            drawn.truncate(signs(attempt) * 5 / 4);
        }
        Some(drawn)
    }

    fn recipe(attempt: &mut Attempt) -> Recipe {
        let (goal, size) = (attempt.goal, usize::from(attempt.goal.size));
        if is_sifted(goal) {
            return Recipe::dig(0..=0, 0);
        }

        // A larger grid needs a larger share of givens, or it would bristle with signs.
        let [easy, medium, hard, expert] =
            [2, 3, 4, 5].map(|less| (0..=size.saturating_sub(less)).sum::<usize>());
        let givens = goal.pick([easy - 1, medium - 1, hard, expert]);
        let signs = signs(attempt);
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
