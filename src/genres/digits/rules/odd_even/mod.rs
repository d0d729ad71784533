//! Some squares are marked odd or even.

use super::kit::prelude::*;
use crate::canvas::{Paint, Path, Rect, Stroke};
use crate::genres::digits::grid::Digits;
use crate::genres::digits::solve::{Technique, settled_by_census};
use crate::puzzle::Grid;

/// It has levels of its own, and leaves the classic patterns to experts.
const TERMS: Method = Method {
    classic: Some([Easy, Expert, Expert, Expert]),
    ..Method::clues([&[ParityMark], &[InkCensus], &[CandidateCensus], &[]])
};

/// The classic techniques beyond pairs and pointing. Seeds depend on this list, so it does not
/// follow the classic ladder.
const DEEP: &[Technique] = &[
    NakedTriple,
    HiddenTriple,
    XWing,
    TurbotFish,
    XyWing,
    XyzWing,
    WWing,
    Swordfish,
    NakedQuad,
    HiddenQuad,
    Colouring,
    XChain,
    XyChain,
    Jellyfish,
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

    /// Whether the census alone settles every square, which leaves two puzzles that never meet.
    fn falls_apart(&self, board: &Board) -> bool {
        settled_by_census(board, [self.odd[..].into(), self.even[..].into()])
            == board.square_count()
    }
}

impl Rule for OddEven {
    const PROFILE: Profile = Profile {
        aliases: &["even-odd"],
        keys: &["odd", "even"],
        offers: &[Offer::new(9, Expert, [560, 1450, 1750])],
        ..Profile::new("odd-even", Role::Clues, Ink::Outlines, DigitUse::Parity, TERMS)
    };

    const TEACHING: Teaching = Teaching {
        always: &[InkCensus, CandidateCensus],
        aside: Some(|_, _| super::odd_even_full::two_puzzles()),
        ..Teaching::from(include_str!("lessons.jsonl"))
    };

    fn shape(&self, _: &mut Blueprint) {}

    fn read(record: Node, board: &Board) -> Result<Self, Fault> {
        Ok(OddEven {
            odd: record::marks(record, "odd", board)?,
            even: record::marks(record, "even", board)?,
        })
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

    fn contradiction(&self, _: &Board, _: &Names) -> Option<String> {
        None
    }

    fn constrain(&self, constraints: &mut Constraints) {
        constraints.odd = self.odd[..].into();
        constraints.even = self.even[..].into();
    }

    /// Every free square is marked, and marks are taken away once the puzzle has its givens.
    fn lay(attempt: &mut Attempt) -> Option<Self> {
        Some(OddEven::on(
            attempt.board.squares().collect::<Squares>() - attempt.taken,
            attempt.solution,
        ))
    }

    fn recipe(&self, attempt: &mut Attempt) -> Recipe {
        let goal = attempt.goal;
        let recipe = match goal.is_for_beginners() {
            true => Recipe::generous(attempt, 45),
            false => Recipe::dig(goal.pick([26..=26, 17..=18, 16..=17, 15..=17]), 30),
        };
        let standards = Standards {
            needs: if goal.ceiling() == Expert { DEEP } else { &[] },
            ..Standards::default()
        };
        let floor = mark_count(attempt);
        let marks = super::Pieces { most: *floor.end(), floor };
        Recipe { pieces: Some(marks), standards, ..recipe }
    }

    /// The marks lie in seven boxes of every nine, and leave the census something to find.
    fn suits(&self, _: &Goal, board: &Board) -> bool {
        let marked = Squares::from(&self.odd[..]) | self.even[..].into();
        let with_marks =
            board.rooms().filter(|room| room.squares.iter().any(|&square| marked.has(square)));
        9 * with_marks.count() >= 7 * board.rooms().count() && !self.falls_apart(board)
    }

    fn pieces(&self) -> Vec<Vec<Square>> {
        self.odd.iter().chain(&self.even).map(|&square| vec![square]).collect()
    }

    fn keeping(&self, is_kept: &dyn Fn(usize) -> bool) -> Self {
        OddEven {
            odd: kept(&self.odd, is_kept),
            even: kept(&self.even, &|at| is_kept(self.odd.len() + at)),
        }
    }

    fn margins(&self, _: usize) -> Margins {
        Margins::default()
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
        Example::new::<Self>(4, Example::FOUR).given(&[12, 24, 33]).clued(|example| {
            OddEven::on(
                example.squares(&[11, 13, 21, 23, 31, 34, 42, 43])[..].into(),
                &example.solution.grid,
            )
        })
    }
}

fn mark_count(attempt: &Attempt) -> std::ops::RangeInclusive<usize> {
    let as_on_81 = |marks| marks * attempt.board.square_count() / 81;
    if attempt.goal.ceiling() == Expert {
        as_on_81(18)..=as_on_81(21)
    } else {
        as_on_81(22)..=as_on_81(26)
    }
}
