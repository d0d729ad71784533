//! Drawing a step, and choosing the use of a technique that is easiest to follow.

use crate::canvas::{Size, Style};
use crate::genres::digits::figure::Annotated;
use crate::genres::digits::rules::Puzzle;
use crate::genres::digits::solve::kit::*;
use crate::genres::digits::solve::techniques::{FREE_SQUARE, HOUSE_TOTAL, NAKED_SINGLE};
use crate::puzzle::{Diagram, Scene, Window};

/// What a page of 6 by 9 inches has for a figure, in points.
const NARROW_PAGE: f32 = 300.0;
const SHORT_PAGE: f32 = 520.0;

/// A step with its figure.
#[derive(Clone)]
pub struct Showing {
    pub step: Deduction,
    pub before: Position,
    pub markup: Markup,
    /// Of the whole board, and what a window on it must show.
    pub figure: Annotated,
    pub needed: Squares,
}

impl Showing {
    pub fn new(puzzle: &Puzzle, at: &Moment) -> Showing {
        let (markup, mut step, before) =
            (at.step.reason.draw(at), at.step.clone(), at.before.clone());
        if let Some(sample) = markup.sample {
            step.effects.retain(|effect| effect.square().is_some_and(|square| sample.has(square)));
        }
        let Markup { shaded, stressed, pencilled, .. } = markup;
        let mut figure = Annotated { shaded, stressed, ..Annotated::of(puzzle, &before) };
        match markup.only {
            Some(digit) => {
                figure.pencil(&before, puzzle.board.squares().collect(), Digits::only(digit))
            }
            None => figure.pencil(&before, pencilled | step.struck(), Digits::ANY),
        }
        step.strikes().for_each(|(square, digits)| figure.strike(square, digits));
        for &(square, digit) in &markup.ringed {
            figure.marks[square.index()].ringed |= Digits::only(digit);
        }
        for &(square, digit) in &markup.framed {
            figure.marks[square.index()].boxed |= Digits::only(digit);
        }
        figure.links.clone_from(&markup.links);
        if let Some((square, digit, crossed)) = markup.plain {
            crossed.iter().for_each(|other| figure.strike(other, Digits::only(digit)));
            (figure.found.grid[square], figure.marked) = (digit, [square][..].into());
        }
        let needed = markup.needed | shaded | stressed | pencilled | step.struck();
        Showing { step, before, markup, figure, needed }
    }

    pub fn scene(&self, constraints: &Constraints, prefers_whole: bool) -> Scene {
        let at = self.step.at(constraints, &self.before);
        let only = self.markup.only.map(|digit| say!("lessons.only", digit));
        let is_single = self.step.written().is_some();
        Scene {
            diagrams: self.figure.cuts(self.needed, prefers_whole),
            caption: [only.into_iter().chain(self.step.reason.why(&at)).collect(), at.result()],
            effort: self.effort(constraints),
            dullness: usize::from(is_single)
                + usize::from(is_single && self.markup.plain.is_none()),
        }
    }

    /// How much a reader has to take in, and how little it shows of the technique.
    fn effort(&self, constraints: &Constraints) -> usize {
        let Showing { step, before, markup, figure, needed } = self;
        let (at, board) = (step.at(constraints, before), constraints.board());
        let (window, large) = (Window::round(board, needed.iter()), Style::new(0.0, Some(16), 0.0));
        let tight = Diagram::new(Annotated { window, ..figure.clone() });
        let Size { width, height } = tight.size(&large, tight.least_square(&large));
        let marks: usize = needed.iter().map(|it| figure.marks[it.index()].digits.len()).sum();
        let results = match (markup.plain, step.effects[0]) {
            (Some((_, _, crossed)), _) => 3 * crossed.len().abs_diff(4),
            (_, Effect::Write(..)) => 25,
            (_, Effect::Place(..)) => 0,
            _ => 3 * step.effects.len().abs_diff(2) + 8 * usize::from(at.settled().is_empty()),
        };
        // A grid that is nearly full needs no technique.
        let lateness = 60usize.saturating_sub(120 * before.empty / board.square_count());
        let size = if width > NARROW_PAGE { 60 + 2 * (width - NARROW_PAGE) as usize } else { 0 };
        let size = size + if height > SHORT_PAGE { 400 } else { 0 };
        // A box is taken in at a glance, and a band of rows sits on a page better than one of columns.
        let boxes = window.with_whole_boxes(board);
        let spread = 2 * boxes.rows() + boxes.columns();
        // A first lesson should not rest on pencil marks that other steps have thinned.
        let thinned = (constraints.narrowed(before) & (figure.shaded | figure.stressed)).len();
        let is_first = step.level == Level::Easy || step.technique == HOUSE_TOTAL;
        let thinned = thinned * if is_first { 10 } else { 1 };
        size + spread + thinned + marks / 2 + results + lateness + step.reason.drawbacks(&at)
    }
}

/// The clearest use of a technique on the way through a puzzle, and how hard it is to follow.
pub fn clearest(puzzle: &Puzzle, technique: Technique) -> Option<(usize, Showing)> {
    let mut solver = puzzle.solver();
    // The naked single stands below every ladder, and is all that an empty one has.
    let mut bare = Solver::new(puzzle.constraints(), Ladder::default());
    let (mut position, mut best) =
        (solver.constraints.start(&puzzle.givens), None::<(usize, Showing)>);
    loop {
        let before = position.clone();
        let Some(next) = solver.step(&mut position) else { return best };
        // A reader who sees an easier move wonders why it was not made.
        let detour =
            if next.written().is_some() && next.technique != FREE_SQUARE { 40 } else { 12 };
        let (detour, step) = if next.technique == technique {
            (0, Some(next.clone()))
        } else if technique == NAKED_SINGLE {
            (detour, bare.step(&mut before.clone()).filter(|step| step.technique == technique))
        } else {
            (detour, solver.step_with(&mut before.clone(), |rung| rung.technique == technique))
        };
        if let Some(step) = step {
            let lesson = Showing::new(puzzle, &step.at(&solver.constraints, &before));
            let effort = detour + lesson.effort(&solver.constraints);
            if best.as_ref().is_none_or(|(least, _)| effort < *least) {
                best = Some((effort, lesson));
            }
        }
        // No figure shows the spots that a hidden piece has been barred from.
        if next.effects.iter().any(|effect| matches!(effect, Effect::Bar(..))) {
            return best;
        }
    }
}
