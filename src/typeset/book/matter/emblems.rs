//! The drawings on the title page and the openers.

use std::ops::Range;

use super::display::Emblem;
use crate::canvas::{Align, Block, Paint, Size, Type, size};
use crate::design::Entry;
use crate::puzzle::{Example, Figure, View};
use crate::typeset::book::context::BookContext;

pub fn gives_away(example: &Example, entries: &[Entry]) -> bool {
    entries.iter().any(|entry| example.gives_away(&entry.graded))
}

/// Without its rings, a word search is only letters.
fn is_dull(example: &Example) -> bool {
    example.puzzle.list().is_some()
}

/// A whole puzzle of the book's first kind. Where that would fill the page it is the small example
/// of the rule. It is solved if that is wished, and gives none of the book's answers away.
pub fn specimen(context: &BookContext, may_be_solved: bool, room: Size) -> Option<Emblem> {
    let outline = &context.outline;
    let (&kind, sign) = (outline.kinds.first()?, outline.only_sign(&outline.puzzles()));
    let whole = kind.specimen(sign);
    let draw = |example: Example| {
        let is_solved =
            (may_be_solved || is_dull(&example)) && !gives_away(&example, &context.entries);
        let view = if is_solved { View::Example(&example.solution) } else { View::Puzzle };
        let figure = Figure::new(&example.puzzle, view).tinted(outline.has_tinted_cages(0));
        drawn(context, figure, room.height * if figure.shape().side > 6 { 1.0 } else { 0.8 })
    };
    let whole = whole.map(draw).filter(|whole| {
        whole.size.width <= 0.62 * room.width
            && !(context.style.large_print && whole.size.height > room.height + 0.1)
    });
    whole.or_else(|| kind.examples(sign).into_iter().next().map(draw))
}

/// The examples of the rules that some puzzles share, side by side over a note of their size.
pub fn examples(context: &BookContext, puzzles: &Range<usize>, room: Size) -> Option<Emblem> {
    let (outline, kind) = (&context.outline, context.outline.kinds[puzzles.start]);
    let examples = kind.examples(outline.only_sign(puzzles));
    let tinted = outline.has_tinted_cages(puzzles.start);
    let (gap, count) = (0.2 * room.height, examples.len() as f32);
    let side = room.height.min((room.width + gap) / count - gap);
    let draw = |example: &Example| {
        let view = if is_dull(example) { View::Example(&example.solution) } else { View::Puzzle };
        let figure = Figure::new(&example.puzzle, view).tinted(tinted);
        drawn(context, figure.shaded(&example.reached, Paint::Grey(14)), side)
    };
    let row = Emblem::row(examples.iter().map(draw).collect(), gap, 0.5);
    (row.size.width <= room.width + 0.1).then_some(())?;
    let notes = examples.iter().map(|example| context.words.size_note(example, kind.size));
    let note = notes.reduce(|a, b| a.clone().filter(|_| a == b)).flatten().unwrap_or_default();
    let small = Type::regular(context.style.small);
    let width = row.size.width.max(context.fonts.width(&note, small).min(room.width));
    let note = context.centred(&note, small, width).after(0.5 * small.size);
    Some(Emblem::new(Block::stack([row.within(width, Align::Centre), note]), width))
}

/// A figure about so wide and high, or as much larger as its type needs.
fn drawn(context: &BookContext, figure: Figure, side: f32) -> Emblem {
    let has_type = figure.puzzle.givens().filled().next().is_some() || figure.shape().has_clues;
    let least = if has_type { legible_square(context, figure) } else { 0.0 };
    let square = figure.shape().square_in(&context.style, size(side, side));
    Emblem::of(context, figure, square.max(least))
}

/// The least at which a figure for show has type as large as the book's puzzles have.
pub fn legible_square(context: &BookContext, figure: Figure) -> f32 {
    let given = if figure.shape().has_type { context.style.least_given } else { 0.0 };
    figure.shape().legible_square(&context.style).max(given / 0.7)
}
