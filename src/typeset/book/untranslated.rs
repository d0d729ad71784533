//! Noticing the parts that a book in another language would print in English.

use crate::design::{KeyFault, Language, techniques};
use crate::typeset::context::Context;

/// A warning for each part whose wording has not been replaced.
pub fn warnings(context: &Context) -> Vec<KeyFault> {
    let design = &context.design;
    let Some(code) = context.other_language().filter(|_| design.language == Language::ENGLISH)
    else {
        return Vec::new();
    };
    let has_own_hints = match design.brief_hints {
        true => design.rewords("hints.start"),
        false => techniques().any(|name| design.rewords(&format!("technique.{name}.hint"))),
    };
    let has_english_tips = design.front.how_to_play && !design.rewords("how-to-play.tips");
    let parts = [
        (
            design.hints && !has_own_hints,
            "hints",
            "hints",
            "[hints], [list], [name] and [technique]",
        ),
        (has_english_tips, "front.how_to_play", "first tips", "[how-to-play] and [level-note]"),
    ];

    let warning = |(_, key, what, tables): (_, _, &str, &str)| {
        let hint = match Language::read(code) {
            Ok(language) => format!("put `language = \"{language}\"` at the top of the spec"),
            Err(_) => {
                format!("translate {tables} of the file that `puzzlebook init wording` writes")
            }
        };
        let tag = context.words.get("book.language");
        KeyFault::new(
            key,
            format!("this book's language is `{tag}`, but its {what} are in English"),
            hint,
        )
    };
    parts.into_iter().filter(|part| part.0).map(warning).collect()
}
