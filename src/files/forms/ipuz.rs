//! The sudoku of ipuz, a JSON format that crossword programs share.

use serde_json::Value;

use super::fields;
use crate::error::{Fault, quote};
use crate::files::found::{RULES_IN_WORDS, in_progress};
use crate::files::grid::check_bare;
use crate::files::record::{Draft, Lattice};
use crate::files::rule_words::Mention;
use crate::files::symbols;
use crate::files::unread::refusal;
use crate::genres::Variant;

/// The keys that hold no clues, besides those of other programs, which are named by their address.
const OTHERS: &str = "version kind puzzle solution saved title author copyright publisher \
    publication url uniqueid editor date difficulty origin annotation explanation intro notes \
    charset displaycharset boxes showoperators cageborder dimensions block empty checksum volatile";

pub fn is_one(value: &Value) -> bool {
    value["version"].as_str().is_some_and(|version| version.contains("ipuz"))
}

/// Its rules are `bare`, since ipuz names none.
pub fn read(value: &Value, bare: Variant) -> Result<Draft, Fault> {
    let kind = value["kind"][0].as_str().unwrap_or_default();
    if !kind.contains("ipuz.org/sudoku#") && !kind.ends_with("ipuz.org/sudoku") {
        return Err(refusal(&format!("an ipuz file of the kind {}", quote(kind))));
    }
    let is_unread = |&(key, value): &(&String, &Value)| {
        let is_empty = value.is_null() || value.as_array().is_some_and(Vec::is_empty);
        !is_empty && !key.contains(':') && !OTHERS.split_whitespace().any(|own| own == key)
    };
    if let Some((key, _)) = value.as_object().into_iter().flatten().find(is_unread) {
        return Err(refusal(&format!("an ipuz sudoku with {}", quote(key))));
    } else if value["boxes"] == false {
        return Err(refusal("an ipuz sudoku without boxes"));
    }
    let givens = fields::of_json(&value["puzzle"]);
    let givens =
        givens.ok_or_else(|| refusal("an ipuz `puzzle` that is more than rows of digits"))?;
    let digits = &"123456789ABCDEFG"[..Lattice::new(givens.len().isqrt())?.side()];
    if let Some(charset) = value["charset"].as_str().filter(|it| !it.starts_with(digits)) {
        return Err(refusal(&format!("an ipuz sudoku in the symbols {}", quote(charset))));
    }
    check_bare(bare)?;
    let mut draft =
        Draft::given(givens.iter().map(|&it| symbols::digit(it).unwrap_or(0)).collect())?;
    draft.add_rule(bare.to_string());
    for key in ["title", "author"] {
        draft.put(key, value[key].clone());
    }
    let words = ["intro", "notes"].map(|key| value[key].as_str().unwrap_or_default()).join(" ");
    if let Some(mention) = Mention::in_rules(&words).into_iter().find(|it| !it.fits(bare)) {
        return Err(mention.fault("this ipuz file", bare, "if that is its rule, give `--variant`"));
    }
    draft.doubts.extend((!words.trim().is_empty()).then_some(RULES_IN_WORDS));
    draft.dropped.extend(value.get("saved").map(|_| in_progress()));
    Ok(draft)
}
