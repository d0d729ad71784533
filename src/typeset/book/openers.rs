//! The pages that open a chapter, a level and the answers.

use std::ops::Range;

use super::chapter_pages::heads;
use super::emblems;
use super::outline::{Chapter, Outline, Topic};
use crate::canvas::{Align, Block, Page, Paint, Size, Type, greatest, point, size};
use crate::design::{Entry, Joint, KeyFault};
use crate::puzzle::Level;
use crate::typeset::context::Context;
use crate::typeset::display::{Display, Emblem};

pub fn chapter(
    context: &Context,
    body: Size,
    outline: &Outline,
    number: usize,
) -> Result<Page, KeyFault> {
    let chapter = &outline.chapters[number];
    let part = || context.words.fill("book.part", &[("number", &(number + 1))]);
    let part = (outline.chapters.len() > 1).then(part).unwrap_or_default();
    if let Topic::Level(own) = chapter.topic {
        return level(context, body, &part, &(own, chapter.puzzles.clone()));
    }
    let kind = match outline.kinds_in(&chapter.puzzles)[..] {
        [kind] => Some(kind),
        _ => None,
    };
    let adds_only = outline.adds_only(&chapter.puzzles);
    let tinted = outline.has_tinted_cages(chapter.puzzles.start);
    let emblem = |room| emblems::examples(context, kind?, adds_only, tinted, room);
    let heads = heads(outline, chapter).into_iter().map(|(_, head)| head);
    let note = match kind {
        Some(kind) => context.words.rule(kind, adds_only, "reminder"),
        None => context.words.list(heads, Joint::And),
    };
    let display = Display {
        ordinal: number + 1,
        kicker: part,
        title: &chapter.title,
        note,
        emblem: kind.map(|_| &emblem as _),
        table: Some(&|room| Some(levels(context, chapter, room.width))),
        ..Display::default()
    };
    let page = display.set(context, body);
    let section = outline.slots[chapter.puzzles.start].section;
    page.ok_or_else(|| KeyFault::overflow("title", "this section's opener").in_section(section))
}

/// The page before those of a chapter's puzzles that are of one level.
pub fn level(
    context: &Context,
    body: Size,
    kicker: &str,
    (level, puzzles): &(Option<Level>, Range<usize>),
) -> Result<Page, KeyFault> {
    let pips = |room: Size| {
        let em = (room.width / 9.0).min(0.5 * room.height);
        let (pips, mut art) = (context.pips((*level)?, em, Paint::BLACK), Page::default());
        art.place(pips.art, point(0.0, 0.9 * em));
        Some(Emblem { art, size: size(pips.width, em) })
    };
    let display = Display {
        ordinal: puzzles.start,
        kicker: kicker.into(),
        title: context.words.level(*level),
        subtitle: &context.words.puzzles(puzzles),
        note: level.map(|level| context.level_note(level).into()).unwrap_or_default(),
        emblem: level.map(|_| &pips as _),
        ..Display::default()
    };
    display
        .set(context, body)
        .ok_or_else(|| KeyFault::overflow("front.level_openers", "a level's opener"))
}

/// `entries` is empty while the book is only planned.
pub fn answers(
    context: &Context,
    body: Size,
    outline: &Outline,
    entries: &[Entry],
) -> Result<Page, KeyFault> {
    let display = Display {
        ordinal: outline.chapters.len() + 1,
        title: context.words.get("book.answers"),
        subtitle: &context.title,
        emblem: Some(&|room| emblems::specimen(context, outline, Some(entries), room)),
        ..Display::default()
    };
    let page = display.set(context, body);
    page.ok_or_else(|| KeyFault::overflow("wording.book.answers", "the answers' opener"))
}

/// A table of the chapter's levels, each with its pips and its puzzles.
fn levels(context: &Context, chapter: &Chapter, width: f32) -> Emblem {
    let (fonts, em) = (&context.fonts, context.style.body);
    let (bold, regular) = (Type::bold(em), Type::regular(em));
    let rows: Vec<_> = (chapter.levels.iter())
        .map(|(level, puzzles)| {
            let pips = level.map(|level| context.pips(level, em, Paint::BLACK)).unwrap_or_default();
            (pips, context.words.level(*level), context.words.puzzles(puzzles))
        })
        .collect();
    let word_start = greatest(rows.iter().map(|row| row.0.width + 0.8 * em));
    let range_start =
        word_start + greatest(rows.iter().map(|row| fonts.width(row.1, bold))) + 1.5 * em;
    let table = range_start + greatest(rows.iter().map(|row| fonts.width(&row.2, regular)));
    if rows.is_empty() || table > width {
        let all = context.words.puzzles(&chapter.puzzles);
        let width = width.min(fonts.width(&all, regular));
        let block = fonts.paragraph(&all, regular, width, Align::Centre);
        return Emblem { art: block.art, size: size(width, block.height) };
    }
    let lines = Block::stack(rows.into_iter().map(|(pips, word, range)| {
        let mut line = fonts.line(word, bold, width, Align::Left).indented(word_start);
        line.art.place(pips.art, point(0.0, em));
        line.art.text(fonts.set(&range, regular, point(range_start, em), Align::Left));
        line.after(0.35 * em)
    }));
    Emblem { art: lines.art, size: size(table, lines.height) }
}
