//! Names as people type them: in any case, with any spacing, and sometimes misspelt.

use std::fmt::Display;

use unicode_normalization::UnicodeNormalization;

pub(crate) use crate::error::from_str;
use crate::error::{Fault, quote};
use crate::limits;

/// What is left of a name without its case, spaces, punctuation and full-width letters.
pub fn fold(name: &str) -> String {
    name.nfkc().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// `a, b and c`, where the joint is `and`.
pub fn list(items: impl IntoIterator<Item = impl Display>, joint: &str) -> String {
    joined(&mut items.into_iter().map(|item| item.to_string()), joint)
}

fn joined(words: &mut dyn Iterator<Item = String>, joint: &str) -> String {
    let mut words = Vec::from_iter(words);
    let last = words.pop().unwrap_or_default();
    if words.is_empty() { last } else { format!("{} {joint} {last}", words.join(", ")) }
}

/// `a, b or c`.
pub fn either(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, "or")
}

/// The name that someone most likely meant, if any is near what they typed.
pub fn nearest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    nearest_of(typed, &mut names.into_iter())
}

fn nearest_of<'a>(typed: &str, names: &mut dyn Iterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = fold(typed).chars().take(40).collect();
    let near = names.filter_map(|name| {
        let folded = fold(name);
        let slips = strsim::osa_distance(&typed, &folded);
        let is_part = typed.len().min(folded.len()) >= 3
            && (folded.contains(&typed) || typed.contains(&folded));
        (slips <= typed.chars().count().max(folded.len()) / 3 || is_part).then_some((slips, name))
    });
    near.min_by_key(|&(slips, _)| slips).map(|(_, name)| name)
}

/// The choice with this name. Where a choice has several names, messages offer its first.
pub fn choose<T: Copy + PartialEq>(
    what: &str,
    typed: &str,
    choices: &[(&str, T)],
) -> Result<T, Fault> {
    let is_same = |a: usize, b: usize| choices[a].1 == choices[b].1;
    Ok(choices[place_of(what, typed, choices.len(), &|at| choices[at].0, &is_same)?].1)
}

/// The same among so many, compiled once for choices of all types.
fn place_of<'a>(
    what: &str,
    typed: &str,
    count: usize,
    name: &dyn Fn(usize) -> &'a str,
    is_same: &dyn Fn(usize, usize) -> bool,
) -> Result<usize, Fault> {
    let find = |typed: &str| {
        let folded = fold(typed);
        (0..count).find(|&at| fold(name(at)) == folded)
    };
    if let Some(place) = find(typed) {
        return Ok(place);
    }
    // To offer one end of a range such as `easy-hard` would lose the rest unnoticed.
    let mut named = typed.split(|letter: char| !letter.is_alphanumeric()).take(8).filter_map(find);
    let is_several = named.next().is_some_and(|first| named.any(|other| !is_same(other, first)));
    let hint = match nearest(typed, (0..count).map(name)) {
        _ if is_several => "name just one or, where several are allowed, list each of them".into(),
        Some(name) => format!("did you mean `{name}`?"),
        None => {
            let firsts = (0..count).filter(|&at| at == 0 || !is_same(at - 1, at)).map(name);
            format!("choose {}", either(firsts))
        }
    };
    Err(Fault::new(format!("unknown {what} {}", quote(typed)), hint))
}

/// A few words from outside a spec, tidied as a spec's are.
pub fn phrase(what: &str, typed: &str) -> Result<String, Fault> {
    let text: String = typed.trim().nfc().collect();
    let length = text.chars().count();
    if !(1..=limits::SHORT_TEXT).contains(&length) || text.contains(char::is_control) {
        let hint = format!("a {what} is one line of 1 to {} characters", limits::SHORT_TEXT);
        return Err(Fault::new(format!("{} cannot be a {what}", quote(typed)), hint));
    }
    Ok(text)
}

/// Whether it names a file, and not something built in.
pub fn is_file_name(typed: &str) -> bool {
    typed.contains(['.', '/', '\\'])
}
