//! Irregular regions in place of boxes.

mod regions;

use std::collections::BTreeMap;

use super::kit::{self, prelude::*};
use crate::error::quote;
use crate::genres::digits::grid::Rooms;

/// The regions, each in reading order, in the order of their first squares.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Jigsaw(pub Vec<Vec<Square>>);

impl Jigsaw {
    pub fn new(regions: Vec<Vec<Square>>) -> Jigsaw {
        Jigsaw(kit::regions::in_order(regions))
    }
}

impl Rule for Jigsaw {
    const PROFILE: Profile = Profile {
        aliases: &["irregular"],
        keys: &["regions"],
        shapes_board: true,
        offers: &[
            Offer::new(6, Expert, [49, 380, 975]),
            Offer::new(8, Expert, [110, 1050, 1950]),
            Offer::new(9, Expert, [235, 1750, 2750]),
        ],
        ..Profile::new(
            "jigsaw",
            Role::Board,
            Ink::None,
            DigitUse::Identity,
            Method::board([&[], &[], &[Leftovers, Crossfire], &[]]),
        )
    };

    const TEACHING: Teaching = Teaching::from(include_str!("lessons.jsonl"));

    fn shape(&self, blueprint: &mut Blueprint) {
        blueprint.rooms = Rooms::Regions(self.0.clone());
    }

    fn read(record: Node, board: &Board) -> Result<Self, Fault> {
        let (letters, size) = (record.need("regions")?.picture(board)?, board.size());
        let mut regions: BTreeMap<char, Vec<Square>> = BTreeMap::new();
        for (square, letter) in board.squares().zip(letters) {
            regions.entry(letter).or_default().push(square);
        }
        for (letter, squares) in &regions {
            let flaw = if squares.len() != usize::from(size) {
                format!("has {} squares", squares.len())
            } else if !board.is_connected(squares) {
                "is in pieces".into()
            } else {
                continue;
            };
            let cause = format!("region {} {flaw}", quote(&letter.to_string()));
            return Err(Fault::new(
                cause,
                format!("a region is {size} squares joined by their sides"),
            ));
        }
        Ok(Jigsaw::new(regions.into_values().collect()))
    }

    fn write(&self, board: &Board, _: &Solution, record: &mut Fields) {
        record.put("regions", kit::regions::write(board, &self.0));
    }

    fn canonical(&self) -> Self {
        self.clone()
    }

    /// The board checks its own houses and peers.
    fn holds(&self, _: &Board, _: &Solution) -> bool {
        true
    }

    fn contradiction(&self, _: &Board, _: &Names) -> Option<String> {
        None
    }

    fn constrain(&self, _: &mut Constraints) {}

    fn lay(attempt: &mut Attempt) -> Option<Self> {
        regions::regions(attempt.board, attempt.goal.symmetry, attempt.random).map(Jigsaw::new)
    }

    fn recipe(&self, attempt: &mut Attempt) -> Recipe {
        Recipe::fewer_givens(attempt)
    }

    fn suits(&self, _: &Goal, _: &Board) -> bool {
        true
    }

    fn pieces(&self) -> Vec<Vec<Square>> {
        Vec::new()
    }

    fn keeping(&self, _: &dyn Fn(usize) -> bool) -> Self {
        self.clone()
    }

    fn margins(&self, _: usize) -> Margins {
        Margins::default()
    }

    /// Its regions are the grid's own heavy lines.
    fn draw(&self, _: &Pen, _: &mut Layers) {}

    fn example(_: &[Operator]) -> Example {
        let regions = [[11, 12, 13, 21], [14, 22, 23, 24], [31, 41, 42, 43], [32, 33, 34, 44]];
        Example::new::<Self>(4, "1234 4312 3421 2143")
            .given(&[11, 23, 32, 44])
            .shade(&regions[1])
            .clued(|example| Jigsaw::new(regions.map(|region| example.squares(&region)).into()))
    }
}
