//! The pages that open a chapter and the answers.

use super::chapters::{Chapter, Outline};
use super::front::{display, largest, ornament, overflow};
use crate::canvas::{Align, Block, Page, Paint, Path, Size, Stroke, Type, greatest, point, size};
use crate::design::Flaw;
use crate::rules::Example;
use crate::rules::{Figure, View};
use crate::typeset::card::pips;
use crate::typeset::context::Context;

fn heading_size(body: Size) -> f32 {
    (body.width / 11.0).min(body.height / 13.0)
}

pub fn chapter(
    context: &Context,
    body: Size,
    outline: &Outline,
    number: usize,
) -> Result<Page, Flaw> {
    let (chapter, width) = (&outline.chapters[number], body.width);
    let kind = match outline.kinds_in(&chapter.puzzles)[..] {
        [kind] => Some(kind),
        _ => None,
    };
    let adds_only = outline.adds_only(&chapter.puzzles);
    let text = Type::regular(context.style.body);
    let page = largest(|scale| {
        let em = scale * heading_size(body);
        let part = context.words.fill("book.part", &[("number", &(number + 1))]);
        let part = (outline.chapters.len() > 1)
            .then(|| display(context, &part, Type::regular(0.42 * em), width, 1));
        // Where room is short the emblem goes first, and then the rule.
        let rule = kind.filter(|_| scale > 0.5).map(|kind| {
            let reminder = context.words.rule(kind, adds_only, "reminder");
            context
                .fonts
                .paragraph(&reminder, text, width.min(28.0 * text.size), Align::Centre)
                .indented((width - 28.0 * text.size).max(0.0) / 2.0)
        });
        let emblem = (scale > 0.8).then(|| {
            let tinted = outline.sections[chapter.section].tinted_cages;
            let emblem = kind.and_then(|kind| {
                let examples: Vec<Example> = Example::each(kind.rules, adds_only).collect();
                let notes =
                    examples.iter().map(|example| context.words.size_note(example, kind.size));
                let note =
                    notes.reduce(|a, b| a.clone().filter(|_| a == b)).flatten().unwrap_or_default();
                let small = Type::regular(context.style.small);
                Some(Block::stack([
                    emblems(context, &examples, tinted, 4.4 * em, width)?,
                    context
                        .fonts
                        .paragraph(&note, small, width, Align::Centre)
                        .after(0.5 * small.size),
                ]))
            });
            emblem.unwrap_or_else(|| ornament(context, 0.8 * em, width))
        });
        let stack = Block::stack([
            part.unwrap_or_default(),
            display(context, &chapter.title, Type::bold(em), width, 3).after(0.1 * em),
            bar(em, width).after(0.45 * em),
            rule.unwrap_or_default().after(0.6 * em),
            emblem.unwrap_or_default().after(1.1 * em),
            levels(context, chapter, width).after(1.1 * em),
        ]);
        stack.on_page(body.height, 0.4)
    });
    page.ok_or_else(|| overflow("title", "this section's opener").in_section(chapter.section))
}

pub fn answers(context: &Context, body: Size) -> Result<Page, Flaw> {
    let page = largest(|scale| {
        let em = scale * heading_size(body);
        let stack = Block::stack([
            display(context, &context.title, Type::regular(0.42 * em), body.width, 3),
            display(context, context.words.get("book.answers"), Type::bold(em), body.width, 3)
                .after(0.1 * em),
            bar(em, body.width).after(0.45 * em),
            ornament(context, 0.8 * em, body.width).after(1.1 * em),
        ]);
        stack.on_page(body.height, 0.36)
    });
    page.ok_or_else(|| overflow("wording.book.answers", "the answers' opener"))
}

fn bar(em: f32, width: f32) -> Block {
    let mut block = Block::empty(2.5);
    let ends = [point(width / 2.0 - em, 1.25), point(width / 2.0 + em, 1.25)];
    block.art.stroke(Path::line(ends), Stroke::black(2.5));
    block
}

/// The examples of a variant's rules side by side; `None` if their type would not fit the page.
fn emblems(
    context: &Context,
    examples: &[Example],
    tinted: bool,
    side: f32,
    width: f32,
) -> Option<Block> {
    let (gap, count) = (0.2 * side, examples.len() as f32);
    let side = if examples.len() > 1 { side.min((width / count - gap) / 1.15) } else { side };
    let drawn: Vec<(Page, Size)> =
        examples.iter().map(|example| emblem(context, example, tinted, side)).collect();
    let whole = drawn.iter().map(|(_, extent)| extent.width).sum::<f32>() + gap * (count - 1.0);
    let mut block = Block::empty(greatest(drawn.iter().map(|(_, extent)| extent.height)));
    let mut left = (width - whole) / 2.0;
    for (art, extent) in drawn {
        block.art.place(art, point(left, (block.height - extent.height) / 2.0));
        left += extent.width + gap;
    }
    (whole <= width).then_some(block)
}

/// A rule's example, unsolved and about so large, with its extent.
fn emblem(context: &Context, example: &Example, tinted: bool, side: f32) -> (Page, Size) {
    let (style, puzzle) = (&context.style, &example.puzzle);
    let figure = Figure::new(puzzle, View::Puzzle).tinted(tinted);
    let shape = figure.shape();
    let side = if shape.side > 9 { 1.3 * side } else { side };
    let has_type = puzzle.givens.filled().next().is_some() || shape.has_clues;
    let least =
        if has_type { shape.legible_square(style).max(style.least_given / 0.7) } else { 0.0 };
    let square = shape.square_in(style, size(side, f32::MAX)).max(least);
    let extent = shape.size(style, square);
    let art = Figure { shaded: (&example.reached(), Paint::Grey(14)), ..figure }.draw(
        &context.fonts,
        style,
        square,
    );
    (art, extent)
}

/// A table of the chapter's levels, each with its pips and its puzzles.
fn levels(context: &Context, chapter: &Chapter, width: f32) -> Block {
    let (fonts, em) = (&context.fonts, context.style.body);
    let (bold, regular) = (Type::bold(em), Type::regular(em));
    let rows: Vec<_> = (chapter.levels.iter())
        .map(|(level, puzzles)| {
            (*level, context.words.level(*level), context.words.puzzles(puzzles))
        })
        .collect();
    let word_start = 3.6 * em;
    let range_start =
        word_start + greatest(rows.iter().map(|row| fonts.width(row.1, bold))) + 1.5 * em;
    let table = range_start + greatest(rows.iter().map(|row| fonts.width(&row.2, regular)));
    if rows.is_empty() || table > width {
        return fonts.paragraph(
            &context.words.puzzles(&chapter.puzzles),
            regular,
            width,
            Align::Centre,
        );
    }
    let lines = rows.into_iter().map(|(level, word, range)| {
        let mut line = Block::empty(regular.leading()).after(0.35 * em);
        level
            .into_iter()
            .for_each(|level| line.art.place(pips(context, level, em).0, point(0.0, em)));
        line.art.text(fonts.set(word, bold, point(word_start, em), Align::Left));
        line.art.text(fonts.set(&range, regular, point(range_start, em), Align::Left));
        line
    });
    Block::stack(lines).indented((width - table) / 2.0)
}
