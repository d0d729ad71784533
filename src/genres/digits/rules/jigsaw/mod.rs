//! Irregular regions in place of boxes.

mod regions;

use super::families::regions::{in_order, write};
use super::prelude::*;
use crate::error::quote;
use crate::genres::digits::grid::Rooms;
use crate::sorting::grouped;

/// The regions, each in reading order, in the order of their first squares.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Jigsaw(pub Vec<Vec<Square>>);

impl Rule for Jigsaw {
    const PROFILE: Profile = Profile {
        aliases: &["irregular"],
        keys: &["regions"],
        shapes_board: true,
        offers: &[
            Offer::new(5, &[40, 300]).half_turned(),
            Offer::new(6, &[49, 380, 975]),
            Offer::new(7, &[85, 850, 1800]).half_turned(),
            Offer::new(8, &[110, 1050, 1950]),
            Offer::new(9, &[235, 1750, 2750, 4000]),
        ],
        rungs: [&[], &[], &[LEFTOVERS, CROSSFIRE], &[]],
        ..Profile::board("jigsaw", Ink::None)
    };

    fn shape(&self, blueprint: &mut Blueprint) {
        blueprint.rooms = Rooms::Regions(self.0.clone());
    }

    fn read(record: Node, board: &Board) -> Result<Self, Fault> {
        let (letters, size) = (record.need("regions")?.picture(board)?, board.size());
        let regions = grouped(letters.into_iter().zip(board.squares()));
        for (letter, squares) in &regions {
            let flaw = if squares.len() != usize::from(size) {
                format!("has {} squares", squares.len())
            } else if !board.is_connected(squares) {
                "is in pieces".into()
            } else {
                continue;
            };
            let cause = format!("region {} {flaw}", quote(&letter.to_string()));
            let hint = format!("a region is {size} squares joined by their sides");
            return Err(Fault::new(cause, hint));
        }
        Ok(Jigsaw(in_order(regions.into_iter().map(|region| region.1).collect())))
    }

    fn write(&self, board: &Board, _: &Solution, record: &mut Fields) {
        record.put("regions", write(board, &self.0));
    }

    fn lay(attempt: &mut Attempt) -> Option<Self> {
        regions::regions(attempt.board, attempt.goal.symmetry, attempt.random)
            .map(in_order)
            .map(Jigsaw)
    }

    fn recipe(&self, attempt: &mut Attempt) -> Recipe {
        Recipe::fewer_givens(attempt)
    }

    fn example(_: &[Operator]) -> Example {
        let regions = [[11, 12, 13, 21], [14, 22, 23, 24], [31, 41, 42, 43], [32, 33, 34, 44]];
        Example::new::<Self>(4, "1234 4312 3421 2143")
            .given(&[11, 23, 32, 44])
            .shade(&regions[1])
            .clued(|example| Jigsaw(regions.map(|region| example.squares(&region)).into()))
    }
}
