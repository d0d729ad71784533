//! The drawings on the title page and the openers.

use super::outline::Outline;
use crate::canvas::{
    Align, Block, Image, Page, Paint, Point, Rect, Size, Type, greatest, point, size,
};
use crate::design::Entry;
use crate::genres::Kind;
use crate::puzzle::{Example, Figure, View};
use crate::typeset::context::Context;
use crate::typeset::display::Emblem;

/// The user's picture. A small one is better a little smaller than blurred.
pub fn picture(image: &Image, room: Size) -> Emblem {
    let most = image.size_in(size(0.7 * room.width, room.height.max(1.0)));
    let share = (image.size_at(300.0).height / most.height).clamp(0.4, 1.0);
    let (mut art, size) = (Page::default(), size(share * most.width, share * most.height));
    art.image(image.within(Rect::new(Point::default(), size)));
    Emblem { art, size }
}

/// Whether its answer is also that of one of a book's puzzles, as it may well be on a small grid.
pub fn gives_away(example: &Example, entries: &[Entry]) -> bool {
    entries.iter().any(|entry| entry.graded.solution.grid == example.solution.grid)
}

/// A whole puzzle of the book's first kind. Where that would fill the page it is the small example
/// of the rule. It is solved if `solved_among` has the book's puzzles, and it gives none away.
pub fn specimen(
    context: &Context,
    outline: &Outline,
    solved_among: Option<&[Entry]>,
    room: Size,
) -> Option<Emblem> {
    let (&kind, adds_only) = (outline.kinds.first()?, outline.adds_only(&outline.puzzles()));
    let whole = kind.specimen(adds_only);
    let draw = |example: Example| {
        let is_solved = solved_among.is_some_and(|entries| !gives_away(&example, entries));
        let view = if is_solved { View::Example(&example.solution) } else { View::Puzzle };
        let figure = Figure::new(&example.puzzle, view).tinted(outline.has_tinted_cages(0));
        drawn(context, figure, room.height * if figure.shape().side > 6 { 1.0 } else { 0.8 })
    };
    let whole = whole.map(draw).filter(|whole| {
        whole.size.width <= 0.62 * room.width
            && !(context.style.large_print && whole.size.height > room.height + 0.1)
    });
    whole.or_else(|| kind.examples(adds_only).into_iter().next().map(draw))
}

/// The examples of a variant's rules side by side, over a note of their size.
pub fn examples(
    context: &Context,
    kind: Kind,
    adds_only: bool,
    tinted: bool,
    room: Size,
) -> Option<Emblem> {
    let examples: Vec<Example> = kind.examples(adds_only);
    let (gap, count) = (0.2 * room.height, examples.len() as f32);
    let side = room.height.min((room.width + gap) / count - gap);
    let draw = |example: &Example| {
        let figure = Figure::new(&example.puzzle, View::Puzzle).tinted(tinted);
        drawn(context, figure.shaded(&example.reached, Paint::Grey(14)), side)
    };
    let figures: Vec<Emblem> = examples.iter().map(draw).collect();
    let width = figures.iter().map(|figure| figure.size.width + gap).sum::<f32>() - gap;
    let mut row = Block::empty(greatest(figures.iter().map(|figure| figure.size.height)));
    let mut left = 0.0;
    for Emblem { art, size } in figures {
        row.art.place(art, point(left, (row.height - size.height) / 2.0));
        left += size.width + gap;
    }
    let notes = examples.iter().map(|example| context.words.size_note(example, kind.size));
    let note = notes.reduce(|a, b| a.clone().filter(|_| a == b)).flatten().unwrap_or_default();
    let small = Type::regular(context.style.small);
    let whole = width.max(context.fonts.width(&note, small).min(room.width));
    let note = context.fonts.paragraph(&note, small, whole, Align::Centre).after(0.5 * small.size);
    let block = Block::stack([row.indented((whole - width) / 2.0), note]);
    (width <= room.width + 0.1)
        .then_some(Emblem { art: block.art, size: size(whole, block.height) })
}

/// A figure about so wide and high, or as much larger as its type needs.
fn drawn(context: &Context, figure: Figure, side: f32) -> Emblem {
    let (style, shape) = (&context.style, figure.shape());
    let has_type = figure.puzzle.givens().filled().next().is_some() || shape.has_clues;
    let least =
        if has_type { shape.legible_square(style).max(style.least_given / 0.7) } else { 0.0 };
    let square = shape.square_in(style, size(side, side)).max(least);
    Emblem { art: figure.draw(&context.fonts, style, square), size: shape.size(style, square) }
}
