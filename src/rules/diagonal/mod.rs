//! Each digit once on both long diagonals.

use super::kit::prelude::*;
use crate::canvas::{Paint, Path, Stroke};
use crate::puzzle::HouseKind;

const DIAGONAL: HouseKind = HouseKind::Line("diagonal");

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Diagonal;

impl BoardRule for Diagonal {
    const FACTS: Facts = Facts {
        aliases: &["x"],
        offers: &[
            Offer::new(6, Hard, [0, 0, 0]),
            Offer::new(8, Expert, [0, 0, 0]),
            Offer::new(9, Expert, [0, 0, 0]),
        ],
        ..Facts::new(
            "diagonal",
            Role::Peers,
            Ink::TintOrLine,
            Terms::board([&[], &[], &[Crossfire], &[]]),
        )
    };

    fn shape(blueprint: &mut Blueprint) {
        let n = usize::from(blueprint.size);
        blueprint.houses.push((DIAGONAL, (0..n).map(|i| (i, i)).collect()));
        blueprint.houses.push((DIAGONAL, (0..n).map(|i| (i, n - 1 - i)).collect()));
    }

    fn recipe(site: &mut Site) -> Recipe {
        Recipe::fewer_givens(site).with(Standards { is_needed_early: true, ..Standards::default() })
    }

    fn draw(pen: &Pen, layers: &mut Layers) {
        let diagonals = pen.board.houses().iter().filter(|house| house.kind == DIAGONAL);
        if !pen.rules.has_grey() && !pen.tints_cages {
            return layers.tinted.extend(diagonals.flat_map(|house| &house.squares));
        }
        let line = |squares: &[Square]| {
            let (first, last) = (pen.centre(squares[0]), pen.centre(squares[squares.len() - 1]));
            let corner = (pen.centre(squares[1]) - first) * 0.5;
            Path::line([first - corner, last + corner])
        };
        let width = (0.035 * pen.square).max(pen.style.least_line);
        let paint = Paint::Grey(if pen.is_answer { 35 } else { 50 });
        layers.over.stroke(
            diagonals.map(|house| line(&house.squares)).collect(),
            Stroke { paint, ..Stroke::black(width) },
        );
    }

    fn example() -> Example {
        Example::new::<Self>(4, "1234 3412 4321 2143").given(&[12, 24, 31, 43])
    }
}
