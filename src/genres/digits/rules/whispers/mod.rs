//! Neighbours on a line differ by at least 5.

use super::families::lines::{LineCounts, LineRule, Lined};
use super::prelude::*;

const GAP: u8 = 5;

static APART: Relation =
    Relation::new(ClueKind::Pair, "whisper-line", |a, b| a.abs_diff(b) >= GAP, true);

member!(Whispers = Lined<Whisper>);

impl LineRule for Whisper {
    const PROFILE: Profile = Profile {
        aliases: &["german whispers", "whisper"],
        keys: &["whispers"],
        offers: &[Offer::new(9, &[740, 1500, 2900])],
        edition: Edition(3),
        rungs: [&[PAIR_NEIGHBOUR, PAIR_MATCH], &[], &[], &[CLASH]],
        ..Profile::patterned("whispers", Ink::Grey, DigitUse::Arithmetic)
    };

    const NOUN: &str = "whisper line";
    const GIVENS: [RangeInclusive<usize>; 4] = [29..=33, 19..=23, 11..=17, 0..=4];
    const BEGINNER_PERCENT: usize = 39;
    const EXAMPLE: (u8, &str, &[&[u8]]) =
        (9, Example::NINE, &[&[22, 23, 24, 35, 36, 37, 28], &[82, 73, 64, 65, 66, 77, 88]]);

    fn holds(digits: &[u8]) -> bool {
        digits.windows(2).all(|pair| pair[0].abs_diff(pair[1]) >= GAP)
    }

    fn constrain(line: &[Square], constraints: &mut Constraints) {
        line.windows(2).for_each(|pair| constraints.add_tally(pair, Arithmetic::Pair(&APART)));
    }

    fn counts(goal: &Goal) -> LineCounts {
        let lengths = &[3, 4, 4, 5, 5, 6, 7];
        match goal.level {
            _ if goal.rules.is_combination() => (3..=5, lengths),
            // Among many givens, more lines would be spare.
            Easy => (4..=6, lengths),
            // Long lines do the work of givens.
            Expert => (6..=6, &[6, 7, 8, 9]),
            _ => (5..=8, lengths),
        }
    }

    /// A zigzag, as its digits go high and low. No other rule's line has one.
    fn draw(lines: &[Vec<Square>], pen: &Pen, layers: &mut Layers) {
        let zigzag = |line: &Vec<Square>| {
            let centres = pen.centres(line);
            let teeth = centres.windows(2).flat_map(|step| {
                let way = step[1] - step[0];
                let count = if way.x.hypot(way.y) > 1.2 * pen.square { 6 } else { 4 };
                let tooth = move |nth: i32| {
                    let aside = way.unit().turned()
                        * (0.085 * pen.square * if nth % 2 == 0 { 1.0 } else { -1.0 });
                    step[0] + way * ((nth as f32 + 0.5) / count as f32) + aside
                };
                (0..count).map(tooth).chain([step[1]])
            });
            Path::line(centres.first().copied().into_iter().chain(teeth))
        };
        let paint = Paint::Grey(if pen.is_answer { 22 } else { 32 });
        let width = (0.085 * pen.square).max(pen.style.least_line);
        layers.under.stroke(lines.iter().map(zigzag).collect(), Stroke::round(paint, width));
    }
}
