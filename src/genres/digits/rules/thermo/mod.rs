//! Digits rise along each thermometer from its bulb. The bulb comes first.

use super::families::lines::{LineCounts, LineRule, Lined};
use super::prelude::*;
use crate::sorting::ascending;

member!(Thermo = Lined<Rising>);

impl LineRule for Rising {
    const PROFILE: Profile = Profile {
        aliases: &["thermometer"],
        keys: &["thermos"],
        offers: &[Offer::new(6, &[170, 420, 950]).alone(), Offer::new(9, &[1250, 1800, 2450])],
        rungs: [&[THERMOMETER], &[], &[], &[]],
        ..Profile::patterned("thermo", Ink::Grey, DigitUse::Order)
    };

    const NOUN: &str = "thermometer";
    const IS_DIRECTED: bool = true;
    const GIVENS: [RangeInclusive<usize>; 4] = [14..=20, 10..=18, 6..=16, 0..=16];
    const EXAMPLE: (u8, &str, &[&[u8]]) = (4, Example::FOUR, &[&[23, 24, 34], &[44, 33, 32, 22]]);

    fn holds(digits: &[u8]) -> bool {
        digits.is_sorted_by(|a, b| a < b)
    }

    fn constrain(line: &[Square], constraints: &mut Constraints) {
        constraints.add_rising_path(line);
    }

    fn counts(goal: &Goal) -> LineCounts {
        let is_tight = goal.rules.is_combination();
        let count = if is_tight { 3..=6 } else { 5..=goal.pick([8, 10, 10, 10]) };
        let are_short = is_tight || goal.is_for_beginners();
        (count, if are_short { &[3, 4, 4, 5, 5] } else { &[3, 4, 4, 5, 5, 6, 6, 7] })
    }

    fn draw(paths: &[Vec<Square>], pen: &Pen, layers: &mut Layers) {
        const GLASS: Paint = Paint::Grey(20);
        let bulbs = ascending(paths.iter().filter_map(|path| path.first().copied()));
        let steps = paths.iter().flat_map(|path| {
            path.windows(2).map(|step| (path[0], [pen.centre(step[0]), pen.centre(step[1])]))
        });
        let steps: Vec<(Square, [Point; 2])> = steps.collect();
        for &bulb in &bulbs {
            let branches = paths.iter().filter(|path| path.first() == Some(&bulb));
            let stems: Path = branches.map(|path| Path::line(pen.centres(path))).collect();
            // A white edge shows which way each goes where it crosses another, or another rule's grey.
            let own = steps.iter().filter(|step| step.0 == bulb).map(|step| step.1);
            let crosses = |&[from, to]: &[Point; 2]| {
                let mut earlier = steps.iter().filter(|step| step.0 < bulb);
                earlier.any(|&(_, [a, b])| (a + b - from - to).x.hypot((a + b - from - to).y) < 0.1)
            };
            let edged = own.filter(|step| pen.rules.is_combination() || crosses(step));
            let edge = Stroke::round(Paint::WHITE, 0.42 * pen.square);
            layers.under.stroke(edged.map(Path::line).collect(), edge);
            layers.under.stroke(stems, Stroke::round(GLASS, 0.32 * pen.square));
        }
        let bulb = |&square: &Square| Path::circle(pen.centre(square), 0.93 * pen.reach());
        layers.under.fill(bulbs.iter().map(bulb).collect(), GLASS);
    }
}
