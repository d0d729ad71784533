//! What is suspect in a book's design, though not wrong enough to refuse it.

use jiff::civil::Date;

use super::outline::Outline;
use crate::canvas::{MM, Type, least};
use crate::design::{Job, KeyFault, millimetres};
use crate::error::quote;
use crate::typeset::context::Context;
use crate::words::Language;
use crate::words::techniques;

/// A warning for each part that a book in another language would print in English.
pub fn untranslated(context: &Context) -> Vec<KeyFault> {
    let (design, tag) = (&context.design, context.words.get("book.language"));
    let code = tag.split('-').next().unwrap_or_default();
    let is_other = !code.is_empty() && !code.eq_ignore_ascii_case(design.language.code());
    let has_own_hints = match design.brief_hints {
        true => design.rewords("hints.start"),
        false => techniques().any(|name| design.rewords(&format!("technique.{name}.hint"))),
    };
    let warning = |key, what: &str, tables: &str| {
        let hint = match Language::read(code) {
            Ok(language) => format!("put `language = \"{language}\"` at the top of the spec"),
            Err(_) => {
                format!("translate {tables} of the file that `puzzlebook init wording` writes")
            }
        };
        let cause = format!("this book's language is `{tag}`, but its {what} are in English");
        KeyFault::new(key, cause, hint)
    };
    let hints = (design.hints && !has_own_hints)
        .then(|| warning("hints", "hints", "[hints], [list], [name] and [technique]"));
    // A translation that was made for an earlier release lacks the newer phrases.
    let is_lacking = |key: &&String| {
        ["hints.", "list.", "name."].iter().any(|table| key.starts_with(table))
            && !design.wording.contains_key(*key)
    };
    let mut lacking = Language::ENGLISH.texts().keys().filter(is_lacking);
    let phrases = lacking.next().filter(|_| design.hints && !design.brief_hints).map(|first| {
        let what = format!("words for `{first}`");
        warning(
            "hints",
            &what,
            &format!("{} more keys in [hints], [list] and [name]", 1 + lacking.count()),
        )
    });
    let tips = (design.front.how_to_play && !design.rewords("how-to-play.tips"))
        .then(|| warning("front.how_to_play", "first tips", "[how-to-play] and [level-note]"));
    hints
        .or(phrases)
        .into_iter()
        .chain(tips)
        .filter(|_| is_other && design.language == Language::ENGLISH)
        .collect()
}

/// The warnings for a calendar that stops short, or whose least square is small.
pub fn calendar(context: &Context, outline: &Outline, square: f32) -> Vec<KeyFault> {
    let Job::Calendar { first, days } = context.design.job else { return Vec::new() };
    let is_of_months = days.is_none() && first.is_some_and(|it| it.day() == 1);
    let is_cut_short = |last: &Date| is_of_months && last.day() < last.days_in_month();
    let end = outline.slots.last().and_then(|slot| slot.date).filter(is_cut_short).map(|last| {
        let cause =
            format!("this calendar ends on {last}, with its {} puzzles", outline.slots.len());
        let hint = "add puzzles to fill the month, or say with `days` that this is meant";
        KeyFault::new("calendar", cause, hint)
    });
    let has_days = outline.subsections.iter().any(|it| it.sheet.is_some());
    let pencil = least(outline.kinds_in(&outline.puzzles()).iter().map(|it| it.shape().pencil()));
    let small = (has_days && context.design.page.per_page.is_none() && square < 7.5 * MM * pencil)
        .then(|| {
            let cause =
                format!("with a whole day on each page, squares are only {}", millimetres(square));
            let hint = "use larger paper, fewer puzzles a day, or `per_page` under [page]";
            KeyFault::new("page.paper", cause, hint)
        });
    end.into_iter().chain(small).collect()
}

/// The warnings for pupils whose names are too long for a page of this width.
pub fn cut_names(context: &Context, width: f32) -> Vec<KeyFault> {
    let Job::Class(names) = &context.design.job else { return Vec::new() };
    let least = Type::heading(context.style.least_type);
    let warning = |name: &String| {
        let cause = format!("{} is too long for its sheet, and is cut short", quote(name));
        KeyFault::new("pupils", cause, "shorten it, or use larger paper")
    };
    names.iter().filter(|name| context.fonts.width(name, least) > width).map(warning).collect()
}
