//! A sign on every border inside a box points at the smaller digit.

use super::families::signs::{SignRule, Signed};
use super::prelude::*;

member!(GreaterThan = Signed<AllSigns>);

fn inside_rooms(board: &Board) -> Vec<[Square; 2]> {
    let in_one_room = |pair: &[Square; 2]| {
        board.rooms().any(|room| pair.iter().all(|square| room.squares.contains(square)))
    };
    board.borders().filter(in_one_room).collect()
}

impl SignRule for AllSigns {
    const PROFILE: Profile = Profile {
        aliases: &["comparison"],
        offers: &[Offer::new(6, &[175, 520]).alone(), Offer::new(9, &[865, 1600, 3300])],
        rungs: [&[INEQUALITY], &[RANKING], &[], &[]],
        ..Profile::clues("greater-than", Ink::Borders, DigitUse::Order)
    };

    const ARE_PIECES: bool = false;

    fn borders(attempt: &mut Attempt) -> Option<Vec<[Square; 2]>> {
        Some(inside_rooms(attempt.board))
    }

    fn recipe(attempt: &mut Attempt) -> Recipe {
        let givens = attempt.goal.pick([18..=18, 9..=12, 5..=8, 4..=4]);
        Recipe::dig(attempt.scaled(givens), 12).or_generous(attempt, 44)
    }

    fn draw(pairs: &[[Square; 2]], pen: &Pen, layers: &mut Layers) {
        let width = (pen.square * if pen.is_answer { 0.03 } else { 0.04 }).max(pen.weights.thin);
        let (depth, spread) = (0.145 * pen.square, 0.135 * pen.square);
        let mut signs = Vec::new();
        // A sign is a bend in its border, so that the line runs on unbroken.
        for &pair in pairs {
            let (centre, way) = (pen.border(pair), pen.across(pair));
            let aside = way.turned() * spread;
            layers.breaks.push((centre, spread));
            signs.push(Path::line([centre + aside, centre + way * depth, centre - aside]));
        }
        layers.over.stroke(signs.into_iter().collect(), Stroke::round(Paint::BLACK, width));
    }

    fn example() -> Example {
        Example::new::<GreaterThan>(4, Example::FOUR)
            .read_off(|board, solution| GreaterThan::on(&inside_rooms(board), solution))
    }
}
