//! The language tag that a PDF gives to screen readers.

use oxilangtag::LanguageTag;

use crate::error::{Fault, quote};

/// A well-formed tag, from one that may be written as a computer's locale is: `de_DE.UTF-8`.
pub fn tag(typed: &str) -> Result<String, Fault> {
    let tag = typed.split(['.', '@']).next().unwrap_or_default();
    let tag = tag.replace(['_', '\u{2010}', '\u{2011}', '–'], "-");
    // The grammar keeps longer codes for the future, and so would pass "German".
    let has_code = |tag: LanguageTag<&str>| tag.primary_language().len() <= 3;
    if typed.is_empty() || LanguageTag::parse(tag.as_str()).is_ok_and(has_code) {
        return Ok(tag);
    }
    let cause = format!("{} is not a language tag, so the PDF will name no language", quote(typed));
    Err(Fault::new(cause, "write the language's code, such as \"de\", \"fr\" or \"pt-BR\""))
}
