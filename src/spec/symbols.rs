//! Reading what a section prints in place of digits.

use super::table::Table;
use super::value::Value;
use crate::canvas::Image;
use crate::error::Fault;
use crate::rules::Symbols;

/// The digits of the largest grid.
const MOST: usize = 16;

/// Its pictures join those of the whole spec. It is `None` if they are faulty.
pub fn read(table: &Table, pictures: &mut Vec<Image>) -> Option<Symbols> {
    if !table.has("symbols") {
        return Some(Symbols::Digits);
    }
    // A lone name is a word, or the name of a set.
    let Some(count) = table.get("symbols", |value| Ok(value.items()))? else {
        return table.get("symbols", word);
    };
    let listed = table.list("symbols", MOST, |value| value.picture());
    if count == 0 {
        table.refuse(
            "symbols",
            Fault::new("`symbols` is empty", "list an image file for each digit"),
        );
    }
    let mut pairs =
        listed.iter().enumerate().flat_map(|(at, b)| listed[..at].iter().map(move |a| (a, b)));
    if let Some((a, b)) = pairs.find(|(a, b)| a == b) {
        let cause = format!("`{}` and `{}` are the same picture", a.name(), b.name());
        table.refuse("symbols", Fault::new(cause, "each digit needs its own"));
        return None;
    }
    let is_whole = count > 0 && listed.len() == count;
    let place = |picture: Image| {
        pictures.iter().position(|known| *known == picture).unwrap_or_else(|| {
            pictures.push(picture);
            pictures.len() - 1
        })
    };
    is_whole.then(|| Symbols::pictures(listed.into_iter().map(place)))
}

fn word(value: Value) -> Result<Symbols, Fault> {
    let typed = value.short_text()?;
    if [".png", ".jpg", ".jpeg"].iter().any(|ending| typed.to_lowercase().contains(ending)) {
        let hint = "put each in quotes, as in [\"cat.png\", \"dog.png\", \"hen.png\", \"pig.png\"]";
        return Err(Fault::new("pictures go in a list, one for each digit", hint));
    }
    Symbols::read(&typed)
}
