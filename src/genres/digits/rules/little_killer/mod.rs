//! A clue outside is the sum along its arrow's diagonal, where digits may repeat.

use super::families::sums::SumClue;
use super::prelude::*;
use crate::sorting::Sortable;

/// The band that holds the clues, in squares.
const BAND: f32 = 1.0;

/// From hard up, where every arrow that its level can do without is taken away.
const MOST_ARROWS: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct LittleKiller(pub Vec<SumClue>);

fn along(board: &Board, first: Square, by: (isize, isize)) -> Vec<Square> {
    std::iter::successors(Some(first), |&square| board.step(square, by)).collect()
}

/// The way that some squares run, if they are a whole diagonal.
fn heading(board: &Board, squares: &[Square]) -> Option<(isize, isize)> {
    [(1, 1), (1, -1), (-1, -1), (-1, 1)].into_iter().find(|&(down, right)| {
        board.step(squares[0], (-down, -right)).is_none()
            && along(board, squares[0], (down, right)) == squares
    })
}

fn read_slant(node: Node, board: &Board) -> Result<SumClue, Fault> {
    let squares = record::squares(node.need("cells")?, board, "little killer")?;
    let target = node.need("target")?.number(1..=81)?;
    if heading(board, &squares).is_none() {
        let hint = "list its squares from the arrow to the far edge";
        return Err(record::flaw(
            board,
            &squares,
            "little killer",
            "is not a whole diagonal",
            hint,
        ));
    }
    Ok(SumClue { squares, target })
}

impl Rule for LittleKiller {
    const PROFILE: Profile = Profile {
        keys: &["little_killers"],
        offers: &[Offer::new(9, &[705, 1550, 2550])],
        edition: Edition(3),
        rungs: [&[DIAGONAL_SUM, DIAGONAL_RANGE], &[], &[FORCED_DIGIT], &[CLASH]],
        ..Profile::clues("little-killer", Ink::Outside, DigitUse::Arithmetic)
    };

    fn read(record: Node, board: &Board) -> Result<Self, Fault> {
        record.need("little_killers")?.list(|node| read_slant(node, board)).map(Self)
    }

    fn write(&self, board: &Board, _: &Solution, record: &mut Fields) {
        record.put("little_killers", Vec::from_iter(self.0.iter().map(|it| it.write(board))));
    }

    fn canonical(&self) -> Self {
        let downwards = |slant: &SumClue| SumClue { squares: sorted(&slant.squares), ..*slant };
        Self(sorted(&self.0.iter().map(downwards).collect::<Vec<_>>()))
    }

    fn holds(&self, _: &Board, solution: &Solution) -> bool {
        self.0.iter().all(|slant| slant.holds(&solution.grid))
    }

    fn constrain(&self, constraints: &mut Constraints) {
        for SumClue { squares, target } in &self.0 {
            constraints.add_tally(squares, Arithmetic::Sum(*target));
        }
    }

    /// The same lengths on every side, with the arrows turning like a pinwheel so that no two meet.
    fn lay(attempt: &mut Attempt) -> Option<Self> {
        let board = attempt.board;
        let mut lengths = vec![2, 3, 3, 4, 4, 5, 5, 6, 7, 8];
        attempt.random.shuffle(&mut lengths);
        // Twenty diagonals would leave another rule nothing to add.
        let is_combination = attempt.goal.rules.is_combination();
        let (fewest, most, different) = if is_combination { (2, 3, 2) } else { (4, 6, 3) };
        lengths.truncate(attempt.random.between(fewest, most));
        lengths.order();
        lengths.dedup();
        let mut slants = Vec::new();
        for &length in &lengths {
            let first = along(board, board.at(0, length - 1)?, (1, -1));
            let turned = Symmetry::QuarterTurn.images(board, &first);
            slants.extend(turned.map(|squares| SumClue::on(squares, attempt.solution)));
        }
        (lengths.len() >= different).then_some(Self(slants))
    }

    fn recipe(&self, attempt: &mut Attempt) -> Recipe {
        let goal = attempt.goal;
        let givens = goal.pick([28..=32, 18..=22, 13..=18, 10..=18]);
        if goal.ceiling() < Hard || goal.rules.is_combination() {
            return Recipe::dig(givens, 12).or_generous(attempt, 39);
        }
        let pieces = Some(Pieces { floor: 0..=0, most: MOST_ARROWS });
        Recipe { pieces, ..Recipe::dig(givens, 0) }
    }

    fn pieces(&self) -> Vec<Vec<Square>> {
        self.0.iter().map(|clue| clue.squares.clone()).collect()
    }

    fn keeping(&self, is_kept: &dyn Fn(usize) -> bool) -> Self {
        Self(kept(&self.0, is_kept))
    }

    fn margins(&self, _: usize) -> Margins {
        Margins::all(BAND)
    }

    fn draw(&self, pen: &Pen, layers: &mut Layers) {
        let way = |slant: &SumClue| {
            let (down, right) = heading(pen.board, &slant.squares).unwrap_or_default();
            point(right as f32, down as f32)
        };
        let place = |slant: &SumClue| pen.centre(slant.squares[0]) - way(slant) * pen.square;
        let mut arrows = Vec::new();
        for slant in self.0.iter().filter(|_| !pen.is_answer) {
            let (way, centre) = (way(slant), place(slant));
            let tip = centre + way * (0.42 * pen.square);
            let barb = |x: f32, y: f32| tip - point(x * way.x, y * way.y) * (0.13 * pen.square);
            arrows.extend([
                Path::line([centre + way * (0.2 * pen.square), tip]),
                Path::line([barb(1.0, 0.0), tip, barb(0.0, 1.0)]),
            ]);
            // Two clues in one place each move over to their own arrow.
            let is_here = |other: &&SumClue| {
                *other != slant && (place(other) - centre).x.hypot((place(other) - centre).y) < 0.1
            };
            let (share, shift) = match self.0.iter().find(is_here) {
                Some(other) => {
                    (0.3, (pen.centre(slant.squares[0]) - pen.centre(other.squares[0])) * 0.17)
                }
                None => (0.42, Point::default()),
            };
            let at = centre - way * (0.09 * pen.square) + shift;
            layers.over.text(pen.centred(slant.target, pen.figures(Face::BoldDigits, share), at));
        }
        let width = pen.weights.thin.max(0.03 * pen.square);
        layers.over.stroke(arrows.into_iter().collect(), Stroke::round(Paint::BLACK, width));
    }

    fn example(_: &[Operator]) -> Example {
        let slants: [&[u8]; 3] = [&[13, 22, 31], &[31, 42], &[44, 33, 22, 11]];
        let example = Example::new::<Self>(4, Example::FOUR).shade(slants[0]);
        let slants =
            slants.map(|names| SumClue::on(example.squares(names), &example.solution.grid));
        example.clued(|_| Self(slants.into()))
    }
}
