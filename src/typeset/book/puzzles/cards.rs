//! What the puzzles of a book say round their grids.

use crate::puzzle::Operator;

use jiff::civil::Date;

use crate::canvas::{Face, Type};
use crate::design::{AnswerPlace, Job, KeyFault, RunningOrder, weekday};
use crate::genres::Kind;
use crate::sorting::map_of;
use crate::typeset::book::context::BookContext;
use crate::typeset::book::outline::distinct;
use crate::typeset::card::{Card, Reference, code::Code, credit::Credits};
use crate::typeset::context::Context;
use crate::words::capital;

/// What a puzzle says of the pages of its hint and its answer, unless it has buttons for those. Unknown
/// ones are at their widest.
pub fn references(context: &BookContext, [hint, answer]: [Option<usize>; 2]) -> Vec<Reference> {
    let design = &context.design;
    let answer = match design.answers.place {
        AnswerPlace::Appendix => Some(context.reference("caption.answer", answer)),
        // A pupil's sheet does not point to a key that only the teacher has.
        AnswerPlace::Separate if design.hints || !design.page.name_lines => {
            Some(Reference { page: None, ..context.reference("caption.separate-answer", answer) })
        }
        _ => None,
    };
    let are_wanted = design.theme.caption.references
        && !matches!(design.job, Job::Class(_))
        && !design.page.is_tablet();
    let hint = design.hints.then(|| context.reference("caption.hint", hint));
    hint.into_iter().chain(answer).filter(|_| are_wanted).collect()
}

/// A card for each kind among some puzzles.
pub fn cards(context: &BookContext, puzzles: &[usize]) -> Vec<Card> {
    let (fonts, outline, each) = (&context.fonts, &context.outline, || puzzles.iter().copied());

    // Puzzles that are still to be dealt out may get any number.
    let last = each().map(|puzzle| outline.slots[puzzle].number).max();
    let last = last.filter(|_| context.design.order == RunningOrder::Sections);
    let number = fonts.widest_number(last.unwrap_or(outline.slots.len()), Face::BoldText);
    let of_kind = |kind| each().filter(move |&it| outline.kinds[it] == kind);
    let card = |kind: Kind| Card {
        levels: distinct(each().map(|puzzle| outline.levels[puzzle])),
        references: references(context, [None; 2]),
        credits: Credits::new(context, outline.credits(of_kind(kind))),
        code: codes(context, of_kind(kind).collect()).0,
        ..Card::puzzle(
            context,
            kind,
            number.clone(),
            Operator::shared(of_kind(kind).map(|it| outline.only_sign(&(it..it + 1)))),
        )
    };
    distinct(each().map(|puzzle| outline.kinds[puzzle])).into_iter().map(card).collect()
}

/// The largest QR code that some puzzles need, and the reasons why any go without.
pub fn codes(context: &BookContext, puzzles: Vec<usize>) -> (Option<Code>, Vec<KeyFault>) {
    let outline = &context.outline;
    let link = |puzzle| (outline.kinds[puzzle], outline.known(puzzle).and_then(|it| it.link_bytes));
    Code::among(context, puzzles.into_iter().map(link))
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
    let samples =
        map_of(dates.iter().map(|date| ((weekday(*date), date.month(), date.day() > 9), *date)));
    let width = |text: &String| context.fonts.width(text, Type::heading(1.0));
    let texts = samples.into_values().map(|date| dateline(context, date));
    texts.max_by(|a, b| width(a).total_cmp(&width(b)))
}
