//! Each digit once on both long diagonals.

use super::prelude::*;
use crate::genres::digits::grid::HouseKind;

const DIAGONAL: HouseKind = HouseKind::Line("diagonal");

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Diagonal;

impl Rule for Diagonal {
    const PROFILE: Profile = Profile {
        aliases: &["x"],
        offers: &[
            Offer::new(6, &[59, 330]),
            Offer::new(8, &[130, 755, 1600]),
            Offer::new(9, &[290, 1100, 2050, 3000]),
        ],
        rungs: [&[], &[], &[CROSSFIRE], &[]],
        ..Profile::peers("diagonal", Ink::TintOrLine)
    };

    fn shape(&self, blueprint: &mut Blueprint) {
        let n = usize::from(blueprint.size);
        blueprint.houses.push((DIAGONAL, (0..n).map(|i| (i, i)).collect()));
        blueprint.houses.push((DIAGONAL, (0..n).map(|i| (i, n - 1 - i)).collect()));
    }

    fn recipe(&self, attempt: &mut Attempt) -> Recipe {
        Recipe::fewer_givens(attempt).with(Standards::NEEDED_EARLY)
    }

    fn draw(&self, pen: &Pen, layers: &mut Layers) {
        let diagonals = pen.board.houses().iter().filter(|house| house.kind == DIAGONAL);
        if !pen.rules.has_grey() && !pen.tints_cages {
            return layers.tinted.extend(diagonals.flat_map(|house| &house.squares));
        }
        // Dots tell it from an arrow, and it stops short of every digit and label.
        let mut lines = Vec::new();
        for squares in diagonals.map(|house| &house.squares) {
            let corner = (pen.centre(squares[1]) - pen.centre(squares[0])) * 0.5;
            for &square in squares {
                let at = |share: f32| pen.centre(square) + corner * share;
                let spans: &[(f32, f32)] =
                    match (pen.digits[square], corner.x > 0.0 && layers.has_label(square)) {
                        (0, false) => &[(-1.0, 1.0)],
                        (0, true) => &[(0.0, 1.0)],
                        (_, false) => &[(-1.0, -0.55), (0.6, 1.0)],
                        (_, true) => &[(0.6, 1.0)],
                    };
                lines.extend(spans.iter().map(|&(from, to)| Path::line([at(from), at(to)])));
            }
        }
        let width = (0.055 * pen.square).max(pen.style.least_line);
        let dash = Some((0.01, pen.square * std::f32::consts::SQRT_2 / 10.0 - 0.01));
        layers.under.stroke(
            lines.into_iter().collect(),
            Stroke { dash, ..Stroke::round(Paint::Grey(60), width) },
        );
    }

    fn example(_: &[Operator]) -> Example {
        Example::new::<Self>(4, "1234 3412 4321 2143").given(&[12, 24, 31, 43])
    }
}
