//! A line holds consecutive digits, in any order.

use super::families::lines::{LineCounts, LineRule, Lined};
use super::families::paths;
use super::prelude::*;

member!(Renban = Lined<Series>);

impl LineRule for Series {
    const PROFILE: Profile = Profile {
        keys: &["renbans"],
        offers: &[Offer::new(9, &[700, 1600, 3400])],
        edition: Edition(3),
        rungs: [&[RENBAN_RANGE], &[FORCED_DIGIT], &[], &[CLASH]],
        fills_up_to: Hard,
        ..Profile::patterned("renban", Ink::Grey, DigitUse::Arithmetic)
    };

    const NOUN: &str = "renban line";
    const MOST_SQUARES: usize = 9;
    const IS_WIDE: bool = true;
    const GIVENS: [RangeInclusive<usize>; 4] = [28..=32, 18..=22, 10..=16, 0..=4];
    const BEGINNER_PERCENT: usize = 39;
    const EXAMPLE: (u8, &str, &[&[u8]]) = (4, Example::FOUR, &[&[11, 21, 31], &[24, 34, 33]]);

    fn holds(digits: &[u8]) -> bool {
        sorted(digits).windows(2).all(|pair| pair[0] + 1 == pair[1])
    }

    fn constrain(line: &[Square], constraints: &mut Constraints) {
        constraints.add_tally(line, Arithmetic::Series);
    }

    fn counts(goal: &Goal) -> LineCounts {
        let lengths = &[3, 3, 4, 4, 4, 5, 5];
        match goal.level {
            _ if goal.rules.is_combination() => (3..=5, lengths),
            // Among many givens, more lines would be spare.
            Easy => (5..=8, lengths),
            // Lines over two thirds of the grid do the work of givens.
            Expert => (14..=15, &[3, 4, 4, 5]),
            _ => (7..=12, lengths),
        }
    }

    /// A hollow tube, wide enough to hold its digits. A thermometer is solid, and has a bulb.
    fn draw(lines: &[Vec<Square>], pen: &Pen, layers: &mut Layers) {
        let edge = (0.035 * pen.square).max(pen.style.least_line);
        let paint = Paint::Grey(if pen.is_answer { 36 } else { 60 });
        // A slanted step passes 0.71 squares from the centres beside it, where lines from elsewhere may be.
        let (board, used) = (pen.board, Squares::from(&lines.concat()[..]));
        let brushes = |line: &Vec<Square>| !(paths::brushed(board, line) & used).is_empty();
        let width = pen.square * if lines.iter().any(brushes) { 0.6 } else { 0.76 };
        for line in lines {
            let path = Path::line(pen.centres(line));
            layers.under.stroke(path.clone(), Stroke::round(paint, width));
            layers.under.stroke(path, Stroke::round(Paint::WHITE, width - 2.0 * edge));
        }
    }
}
