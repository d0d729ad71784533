//! Rows and columns of heights. A clue outside counts the buildings that are seen from there.

use super::kit::outside::{self, Clue, Side};
use super::kit::prelude::*;
use crate::genres::digits::grid::Rooms;
use crate::genres::digits::solve::constraints::Arithmetic;

const TERMS: Method = Method::whole([
    &[HiddenSingle, ViewLimit, FewOrders],
    &[LineOrders, NakedPair, HiddenPair],
    &[ManyOrders, NakedTriple, XWing, XyWing],
    &[XyzWing, WWing, Swordfish, XyChain, FourCorners],
]);

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Skyscrapers(pub Vec<Clue>);

/// How many heights are above all those before them.
fn seen(heights: &[u8]) -> u8 {
    (0..heights.len())
        .filter(|&at| heights[..at].iter().all(|&nearer| nearer < heights[at]))
        .count() as u8
}

impl Rule for Skyscrapers {
    const PROFILE: Profile = Profile {
        aliases: &["towers", "skyscraper"],
        keys: &["views"],
        default_size: 5,
        offers: &[
            Offer::new(4, Medium, [145, 0, 0]),
            Offer::new(5, Expert, [305, 455, 880]),
            Offer::new(6, Expert, [485, 840, 1250]),
            Offer::new(7, Expert, [760, 1300, 1900]),
        ],
        read_sizes: Some(3..=9),
        ..Profile::new(
            "skyscrapers",
            Role::Whole("skyscrapers have no boxes"),
            Ink::Outside,
            DigitUse::Order,
            TERMS,
        )
    };

    const TEACHING: Teaching = Teaching::from(include_str!("lessons.jsonl"));

    fn shape(&self, blueprint: &mut Blueprint) {
        blueprint.rooms = Rooms::None;
    }

    fn read(record: Node, board: &Board) -> Result<Self, Fault> {
        outside::read(record.need("views")?, board, &Side::ALL, 1..=board.size().into()).map(Self)
    }

    fn write(&self, board: &Board, _: &Solution, record: &mut Fields) {
        record.nest("views", outside::write(&self.0, board, &Side::ALL));
    }

    fn canonical(&self) -> Self {
        Self(sorted(&self.0))
    }

    fn holds(&self, _: &Board, solution: &Solution) -> bool {
        self.0.iter().all(|clue| seen(&clue.digits(&solution.grid)) == clue.number)
    }

    fn contradiction(&self, _: &Board, _: &Names) -> Option<String> {
        None
    }

    /// The two clues of a line are read together.
    fn constrain(&self, constraints: &mut Constraints) {
        let (topology, mut lines) = (constraints.topology.clone(), [[0; 2]; 2 * Board::MAX_SIZE]);
        for clue in &self.0 {
            let (house, is_at_far_end) = clue.place(&topology.board);
            lines[house][usize::from(is_at_far_end)] = clue.number;
        }
        constraints.tallies.reserve(topology.house_count());
        for ((_, line), clues) in topology.houses().zip(lines).filter(|it| it.1 != [0, 0]) {
            constraints.add_tally(line, Arithmetic::View(clues));
        }
    }

    fn lay(attempt: &mut Attempt) -> Option<Self> {
        Some(Self(outside::all(attempt.board, &Side::ALL, attempt.solution, seen)))
    }

    fn recipe(&self, attempt: &mut Attempt) -> Recipe {
        let (goal, size) = (attempt.goal, usize::from(attempt.goal.size));
        if goal.is_for_beginners() {
            return Recipe::generous(attempt, 6 * size);
        }
        // From six up, clues alone seldom fix a grid.
        let givens = goal.pick([2, 1, 1, 1]) * (size - 4) * (size - 4) / 2;
        let clues = goal.pick([4 * size - 4, 2 * size, 0, 0]);
        Recipe::dig(givens..=givens + 2 * (size - 3), 0).thinning(clues..=clues)
    }

    fn suits(&self, _: &Goal, _: &Board) -> bool {
        true
    }

    fn pieces(&self) -> Vec<Vec<Square>> {
        self.0.iter().map(|clue| clue.squares.to_vec()).collect()
    }

    fn keeping(&self, is_kept: &dyn Fn(usize) -> bool) -> Self {
        Self(kept(&self.0, is_kept))
    }

    fn margins(&self, _: usize) -> Margins {
        Margins::all(outside::BAND)
    }

    fn draw(&self, pen: &Pen, layers: &mut Layers) {
        outside::draw(&self.0, pen, layers);
    }

    fn example(_: &[Operator]) -> Example {
        Example::new::<Self>(4, Example::FOUR).shade(&[31, 32, 33, 34]).clued(|example| {
            Self(outside::all(&example.puzzle.board, &Side::ALL, &example.solution.grid, seen))
        })
    }
}
