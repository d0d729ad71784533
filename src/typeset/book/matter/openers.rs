//! The pages that open a chapter, a level and the answers.

use super::display::{Display, Emblem};
use super::emblems;
use crate::canvas::{Align, Block, Page, Paint, Size, Type, greatest, point, size};
use crate::design::KeyFault;
use crate::puzzle::Joint;
use crate::typeset::book::context::BookContext;
use crate::typeset::book::outline::{Chapter, LevelRun, Topic};

pub fn chapter(context: &BookContext, number: usize) -> Result<Page, KeyFault> {
    let (outline, chapter) = (&context.outline, &context.outline.chapters[number]);
    let part = context.words.fill("book.part", &[("number", &(number + 1))]);
    let part = if outline.chapters.len() > 1 { part } else { String::new() };
    if let Topic::Level(own) = chapter.topic {
        return level(context, &part, &(own, chapter.puzzles.clone()));
    }
    let kind = if let [kind] = outline.kinds_in(&chapter.puzzles)[..] { Some(kind) } else { None };
    let emblem = |room| emblems::examples(context, &chapter.puzzles, room);
    let heads = outline.heads(&chapter.puzzles).into_iter().map(|(_, head)| head);
    let note = match kind {
        Some(kind) => context.words.rule(kind, outline.only_sign(&chapter.puzzles), "reminder"),
        None => context.words.list(heads, Joint::And),
    };
    let display = Display {
        ordinal: Some(number + 1),
        kicker: part,
        title: &chapter.title,
        note,
        emblem: kind.map(|_| &emblem as _),
        table: Some(&|room| Some(levels(context, chapter, room.width))),
        ..Display::default()
    };
    let page = display.set(context, "title", "this section's opener");
    page.map_err(|flaw| flaw.in_section(outline.slots[chapter.puzzles.start].section))
}

/// The page before those of a chapter's puzzles that are of one level.
pub fn level(context: &BookContext, kicker: &str, run: &LevelRun) -> Result<Page, KeyFault> {
    let (level, puzzles) = run;
    let pips = |room: Size| {
        let em = (room.width / 9.0).min(0.5 * room.height);
        let (pips, mut art) = (context.pips(*level, em, Paint::BLACK), Page::default());
        art.place(pips.art, point(0.0, 0.9 * em));
        Some(Emblem { art, size: size(pips.width, em) })
    };
    let display = Display {
        ordinal: Some(puzzles.start),
        kicker: kicker.into(),
        title: context.words.level(*level),
        subtitle: &context.words.puzzles(puzzles),
        note: level.map(|level| context.level_note(level).into()).unwrap_or_default(),
        emblem: level.map(|_| &pips as _),
        ..Display::default()
    };
    display.set(context, "front.level_openers", "a level's opener")
}

pub fn answers(context: &BookContext) -> Result<Page, KeyFault> {
    let display = Display {
        ordinal: Some(context.outline.chapters.len() + 1),
        title: context.words.get("book.answers"),
        subtitle: &context.title,
        emblem: Some(&|room| emblems::specimen(context, true, room)),
        ..Display::default()
    };
    display.set(context, "wording.book.answers", "the answers' opener")
}

/// A table of the chapter's levels, each with its pips and its puzzles.
fn levels(context: &BookContext, chapter: &Chapter, width: f32) -> Emblem {
    let (fonts, em) = (&context.fonts, context.style.body);
    let regular = Type::regular(em);
    let (names, end) =
        context.level_names(chapter.levels.iter().map(|it| it.0).collect(), 0.8 * em);
    let ranges = Vec::from_iter(chapter.levels.iter().map(|it| context.words.puzzles(&it.1)));
    let range_start = end + 1.5 * em;
    let table = range_start + greatest(ranges.iter().map(|range| fonts.width(range, regular)));
    if names.is_empty() || table > width {
        let all = context.words.puzzles(&chapter.puzzles);
        let width = width.min(fonts.width(&all, regular));
        return Emblem::new(context.centred(&all, regular, width), width);
    }
    let lines = Block::stack(names.into_iter().zip(ranges).map(|(mut line, range)| {
        line.art.text(fonts.set(&range, regular, point(range_start, em), Align::Left));
        line.after(0.35 * em)
    }));
    Emblem::new(lines, table)
}
