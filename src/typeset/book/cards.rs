//! What the puzzles of a book say round their grids.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use super::outline::{Outline, distinct};
use crate::canvas::{Face, Type};
use crate::design::{AnswerPlace, Job, KeyFault, RunningOrder, capital, weekday};
use crate::genres::Kind;
use crate::puzzle::Credit;
use crate::typeset::card::{Card, Reference, reminder};
use crate::typeset::context::Context;
use crate::typeset::credit::Credits;
use crate::typeset::play::Code;

/// What a puzzle says of the pages with these numbers, which hold its hint and its answer.
pub fn references(context: &Context, hint: &str, answer: &str) -> [Option<String>; 2] {
    let key = match context.design.answers.place {
        AnswerPlace::Appendix => Some("caption.answer"),
        AnswerPlace::Separate => Some("caption.separate-answer"),
        AnswerPlace::None => None,
    };
    if !context.design.theme.caption.references || matches!(context.design.job, Job::Class(_)) {
        return [None, None];
    }
    [
        context.design.hints.then(|| context.words.fill("caption.hint", &[("page", &hint)])),
        key.map(|key| context.words.fill(key, &[("page", &answer)])),
    ]
}

/// A card for each kind among some puzzles.
pub fn cards(
    context: &Context,
    outline: &Outline,
    puzzles: &[usize],
    last_page: usize,
) -> Vec<Card> {
    let kinds = distinct(&Vec::from_iter(puzzles.iter().map(|&puzzle| outline.kinds[puzzle])));
    let levels = distinct(&Vec::from_iter(puzzles.iter().map(|&puzzle| outline.levels[puzzle])));
    let page = context.fonts.widest_number(last_page, Face::Text);
    let references = references(context, &page, &page).into_iter().flatten();
    let references: Vec<Reference> =
        references.map(|text| Reference { text, page: None }).collect();
    let adds_only = puzzles.iter().all(|&puzzle| outline.adds_only(&(puzzle..puzzle + 1)));
    // Puzzles that are still to be dealt out may get any number.
    let last_number = match context.design.order {
        RunningOrder::Sections => puzzles.iter().map(|&puzzle| outline.slots[puzzle].number).max(),
        _ => None,
    };
    let of_kind = |kind| puzzles.iter().copied().filter(move |&it| outline.kinds[it] == kind);
    let card = |&kind: &Kind| Card {
        kind,
        name: outline.name(context, kind),
        date: None,
        levels: levels.clone(),
        last_number: last_number.unwrap_or(outline.slots.len()),
        adds_only,
        reminder: reminder(context, kind, adds_only).filter(|_| kinds.len() > 1),
        references: references.clone(),
        is_compact: false,
        credits: Credits::new(context, credits(outline, of_kind(kind))),
        code: codes(context, outline, of_kind(kind))
            .flatten()
            .max_by(|a, b| a.side.total_cmp(&b.side)),
        is_code_aside: false,
    };
    kinds.iter().map(card).collect()
}

pub fn credits(
    outline: &Outline,
    puzzles: impl Iterator<Item = usize>,
) -> impl Iterator<Item = &Credit> {
    puzzles.filter_map(|puzzle| Some(&outline.known(puzzle)?.credit))
}

/// The sizes of QR code that some puzzles need, and the reasons why any go without.
pub fn codes(
    context: &Context,
    outline: &Outline,
    puzzles: impl Iterator<Item = usize>,
) -> impl Iterator<Item = Result<Code, KeyFault>> {
    let link = |puzzle| (outline.kinds[puzzle], outline.known(puzzle).and_then(|it| it.link_bytes));
    let links = BTreeSet::from_iter(puzzles.map(link));
    links.into_iter().filter_map(|(kind, bytes)| Code::new(context, kind, bytes))
}

/// A date that does not break between its day and its month.
pub fn dateline(context: &Context, date: Date) -> String {
    let day = context.words.day(date.day());
    let text = capital(&context.words.date(date));
    ["", "."].iter().fold(text, |text, dot| {
        text.replacen(&format!(" {day}{dot} "), &format!(" {day}{dot}\u{A0}"), 1)
    })
}

pub fn widest_date(context: &Context, dates: &[Date]) -> Option<String> {
    // Dates differ in width by their weekday and month, and by having two figures.
    let samples: BTreeMap<_, _> =
        dates.iter().map(|date| ((weekday(*date), date.month(), date.day() > 9), *date)).collect();
    let width = |text: &String| context.fonts.width(text, Type::heading(1.0));
    let texts = samples.into_values().map(|date| dateline(context, date));
    texts.max_by(|a, b| width(a).total_cmp(&width(b)))
}
