//! A line holds consecutive digits, in any order.

use super::families::lines::{LineCounts, LineRule, Lined};
use super::prelude::*;

member!(Renban = Lined<Series>);

impl LineRule for Series {
    const PROFILE: Profile = Profile {
        keys: &["renbans"],
        offers: &[Offer::new(9, &[1300, 2400, 3050])],
        rungs: [&[RENBAN_RANGE], &[FORCED_DIGIT], &[], &[CLASH]],
        fills_up_to: Hard,
        ..Profile::patterned("renban", Ink::Grey, DigitUse::Arithmetic)
    };

    const NOUN: &str = "renban line";
    const MOST_SQUARES: usize = 9;
    const EXAMPLE: (u8, &str, &[&[u8]]) = (4, Example::FOUR, &[&[11, 21, 31], &[24, 34, 33]]);

    fn holds(digits: &[u8]) -> bool {
        sorted(digits).windows(2).all(|pair| pair[0] + 1 == pair[1])
    }

    fn constrain(line: &[Square], constraints: &mut Constraints) {
        constraints.add_tally(line, Arithmetic::Series);
    }

    fn counts(goal: &Goal) -> LineCounts {
        (if goal.rules.is_combination() { 3..=5 } else { 7..=12 }, &[3, 3, 4, 4, 4, 5, 5])
    }

    /// A hollow tube, wide enough to hold its digits. A thermometer is solid, and has a bulb.
    fn draw(lines: &[Vec<Square>], pen: &Pen, layers: &mut Layers) {
        let edge = (0.035 * pen.square).max(pen.style.least_line);
        let paint = Paint::Grey(if pen.is_answer { 36 } else { 60 });
        for line in lines {
            let path = Path::line(pen.centres(line));
            layers.under.stroke(path.clone(), Stroke::round(paint, 0.76 * pen.square));
            layers.under.stroke(path, Stroke::round(Paint::WHITE, 0.76 * pen.square - 2.0 * edge));
        }
    }
}
