//! The digits along each arrow add up to the digit in its circle. The circle comes first.

use super::families::lines::{LineCounts, LineRule, Lined};
use super::prelude::*;

member!(Arrow = Lined<Shaft>);

impl LineRule for Shaft {
    const PROFILE: Profile = Profile {
        keys: &["arrows"],
        offers: &[Offer::new(6, &[200, 390, 1150]).alone(), Offer::new(9, &[1300, 2050, 2700])],
        rungs: [&[ARROW_SUM], &[LONG_ARROW], &[FORCED_DIGIT], &[CLASH]],
        ..Profile::patterned("arrow", Ink::Grey, DigitUse::Arithmetic)
    };

    const NOUN: &str = "arrow";
    const MOST_SQUARES: usize = crate::limits::CAGE_SQUARES;
    const IS_DIRECTED: bool = true;
    const GIVENS: [RangeInclusive<usize>; 4] = [17..=24, 12..=18, 8..=16, 0..=16];
    const EXAMPLE: (u8, &str, &[&[u8]]) = (4, Example::FOUR, &[&[11, 21, 31], &[34, 24, 23]]);

    fn holds(digits: &[u8]) -> bool {
        digits[1..].iter().map(|&digit| u32::from(digit)).sum::<u32>() == u32::from(digits[0])
    }

    fn constrain(line: &[Square], constraints: &mut Constraints) {
        constraints.add_tally(line, Arithmetic::Arrow);
    }

    fn counts(goal: &Goal) -> LineCounts {
        let alone = goal.pick([5..=10, 7..=12, 7..=12, 7..=12]);
        let count = if goal.rules.is_combination() { 3..=6 } else { alone };
        (count, if goal.ceiling() == Easy { &[3, 3, 4] } else { &[3, 3, 3, 4, 4, 4, 5] })
    }

    /// Its shaft and head.
    fn shunned(line: &[Square]) -> &[Square] {
        &line[1..]
    }

    fn draw(arrows: &[Vec<Square>], pen: &Pen, layers: &mut Layers) {
        let width = (0.05 * pen.square).max(pen.style.least_line);
        let radius = pen.reach() - width / 2.0;
        let mut lines = Vec::new();
        for arrow in arrows.iter().filter(|arrow| arrow.len() > 1) {
            let mut shaft = pen.centres(arrow);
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
}
