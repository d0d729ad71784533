//! Some squares are marked odd or even.

use super::prelude::*;
use crate::canvas::Rect;
use crate::genres::digits::figure::Annotated;
use crate::genres::digits::grid::Digits;
use crate::genres::digits::solve::{Technique, settled_by_census};
use crate::genres::digits::tutor::first_puzzle;

/// The classic techniques beyond pairs and pointing. Seeds depend on this list, so it does not
/// follow the classic ladder.
const DEEP: &[Technique] = &[
    NAKED_TRIPLE,
    HIDDEN_TRIPLE,
    X_WING,
    TURBOT_FISH,
    XY_WING,
    XYZ_WING,
    W_WING,
    SWORDFISH,
    NAKED_QUAD,
    HIDDEN_QUAD,
    COLOURING,
    X_CHAIN,
    XY_CHAIN,
    JELLYFISH,
];

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct OddEven {
    pub odd: Vec<Square>,
    pub even: Vec<Square>,
}

impl OddEven {
    /// A mark in each of these squares.
    pub fn on(marked: Squares, solution: &Grid) -> OddEven {
        let (odd, even) = marked.iter().partition(|&square| Digits::ODD.has(solution[square]));
        OddEven { odd, even }
    }
}

impl Rule for OddEven {
    const PROFILE: Profile = Profile {
        aliases: &["even-odd"],
        keys: &["odd", "even"],
        offers: &[Offer::new(6, &[130, 415, 550]).alone(), Offer::new(9, &[560, 1450, 1750])],
        rungs: [&[PARITY_MARK], &[INK_CENSUS], &[CANDIDATE_CENSUS], &[]],
        // It has levels of its own, and leaves the classic patterns to experts.
        classic: Some([Easy, Expert, Expert, Expert]),
        always_taught: &[INK_CENSUS, CANDIDATE_CENSUS],
        aside: Some(|_, _| two_puzzles()),
        ..Profile::clues("odd-even", Ink::Outlines, DigitUse::Parity)
    };

    fn read(record: Node, board: &Board) -> Result<Self, Fault> {
        let marks = |key| record::marks(record, key, board);
        Ok(OddEven { odd: marks("odd")?, even: marks("even")? })
    }

    fn write(&self, board: &Board, _: &Solution, record: &mut Fields) {
        record.put("odd", record::names(board, &self.odd));
        record.put("even", record::names(board, &self.even));
    }

    fn canonical(&self) -> Self {
        OddEven { odd: sorted(&self.odd), even: sorted(&self.even) }
    }

    fn holds(&self, _: &Board, solution: &Solution) -> bool {
        self.odd.iter().all(|&square| solution.grid[square] % 2 == 1)
            && self.even.iter().all(|&square| solution.grid[square].is_multiple_of(2))
    }

    fn constrain(&self, constraints: &mut Constraints) {
        constraints.odd = self.odd[..].into();
        constraints.even = self.even[..].into();
    }

    /// Every free square is marked, and marks are taken away once the puzzle has its givens.
    fn lay(attempt: &mut Attempt) -> Option<Self> {
        let free = Squares::from_iter(attempt.board.squares()) - attempt.taken;
        Some(OddEven::on(free, attempt.solution))
    }

    fn recipe(&self, attempt: &mut Attempt) -> Recipe {
        let is_expert = attempt.goal.ceiling() == Expert;
        let as_on_81 = |marks: usize| marks * attempt.board.square_count() / 81;
        let [least, most] = if is_expert { [18, 21] } else { [22, 26] }.map(as_on_81);
        let givens = attempt.goal.pick([26..=26, 17..=18, 16..=17, 15..=17]);
        Recipe {
            pieces: Some(Pieces { floor: least..=most, most }),
            standards: Standards { needs: if is_expert { DEEP } else { &[] }, ..Standards::USUAL },
            ..Recipe::dig(attempt.scaled(givens), 30).or_generous(attempt, 45)
        }
    }

    /// The marks lie in seven boxes of every nine. The census alone must not settle every square,
    /// which would leave two puzzles that never meet.
    fn suits(&self, _: &Goal, board: &Board) -> bool {
        let marks = [&self.odd, &self.even].map(|squares| Squares::from(&squares[..]));
        let is_marked = |&square: &Square| (marks[0] | marks[1]).has(square);
        let with_marks = board.rooms().filter(|room| room.squares.iter().any(is_marked));
        9 * with_marks.count() >= 7 * board.rooms().count()
            && settled_by_census(board, marks) != board.square_count()
    }

    fn pieces(&self) -> Vec<Vec<Square>> {
        self.odd.iter().chain(&self.even).map(|&square| vec![square]).collect()
    }

    fn keeping(&self, is_kept: &dyn Fn(usize) -> bool) -> Self {
        let even = kept(&self.even, &|at| is_kept(self.odd.len() + at));
        OddEven { odd: kept(&self.odd, is_kept), even }
    }

    fn draw(&self, pen: &Pen, layers: &mut Layers) {
        let paint = if pen.is_answer { Paint::Grey(40) } else { Paint::Grey(65) };
        let width =
            if pen.is_answer { pen.weights.thin } else { pen.weights.thin.max(0.03 * pen.square) };
        let reach = pen.reach() - width / 2.0;
        let rings = self.odd.iter().map(|&square| Path::circle(pen.centre(square), reach));
        // A frame as wide as a ring would look the larger.
        let frame = |&square: &Square| Path::rect(Rect::around(pen.centre(square), 0.9 * reach));
        let marks = rings.chain(self.even.iter().map(frame));
        layers.over.stroke(marks.collect(), Stroke { paint, ..Stroke::black(width) });
    }

    fn example(_: &[Operator]) -> Example {
        let example = Example::new::<Self>(4, Example::FOUR).given(&[12, 24, 33]);
        let marked = example.squares(&[11, 13, 21, 23, 31, 34, 42, 43]);
        example.read_off(|_, solution| OddEven::on(marked[..].into(), solution))
    }
}

/// One fully marked grid twice, with only the givens and squares of each parity.
fn two_puzzles() -> Aside {
    let mut aside = Aside::new("two-puzzles");
    let Some(puzzle) = first_puzzle(super::Rules::OddEvenFull) else { return aside };
    let Constraints { odd, even, .. } = puzzle.constraints();
    for (key, others) in [("odd", even), ("even", odd)] {
        let mut givens = puzzle.givens.clone();
        others.iter().for_each(|square| givens[square] = 0);
        let figure = Annotated { stressed: others, ..Annotated::new(&puzzle, givens) };
        aside.figures.push((key, figure.cuts(Squares::NONE, true)));
    }
    aside
}
