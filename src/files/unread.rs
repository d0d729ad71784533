//! What a form that has no reader seems to be.

use crate::error::{Fault, quote};
use crate::limits;

const AS_RECORD: &str = "write the puzzle as a JSON record, or a classic as a line of 81 squares";

/// The refusal of any link to a page in a text. One to a whole site is only a credit.
pub fn link(text: &str) -> Option<Fault> {
    let (site, page) =
        text.split(|c: char| c.is_whitespace() || "\"'<>()[],;".contains(c)).find_map(page)?;
    let is_to = |sites: &[&str]| sites.iter().any(|it| site.ends_with(it) || page.starts_with(it));
    Some(if is_to(&["tinyurl.com", "bit.ly"]) {
        short_link("a short link")
    } else if is_to(&["penpa-edit"]) {
        Fault::new("a Penpa+ link describes a picture, not rules", AS_RECORD)
    } else {
        Fault::new(
            format!("this link to {} may stand for a puzzle, and cannot be read", quote(site)),
            format!("{AS_RECORD}; put a link that is only a source after `#`"),
        )
    })
}

/// A link's site, and its page there.
fn page(word: &str) -> Option<(&str, &str)> {
    let (has_scheme, link) = word.split_once("://").map_or((false, word), |it| (true, it.1));
    let (site, page) = link.split_once(['/', '?', '#'])?;
    let is_ending = |it: &str| it.len() > 1 && it.bytes().all(|byte| byte.is_ascii_lowercase());
    let is_site = has_scheme || site.rsplit_once('.').is_some_and(|(_, ending)| is_ending(ending));
    (is_site && page.contains(char::is_alphanumeric)).then_some((site, page))
}

pub fn code(text: &str) -> Fault {
    let code = quote(text.trim());
    refusal(&format!("{code} seems to be a puzzle in another program's code, which"))
}

pub fn refusal(what: &str) -> Fault {
    Fault::new(format!("{what} cannot be read"), AS_RECORD)
}

pub fn short_link(what: &str) -> Fault {
    Fault::new(
        format!("this is {what}: its puzzle is on a server, and nothing is ever fetched"),
        "use the long link, which holds the puzzle itself: it has `?load=` or `/fpuzzles`, and \
         then hundreds of characters",
    )
}

pub fn too_long(what: &str) -> Fault {
    longer_than(limits::LINE_BYTES, what)
}

pub fn longer_than(most: usize, what: &str) -> Fault {
    let cause = format!("this {what} is longer than the limit of {most} bytes");
    Fault::new(cause, "put each puzzle on a line of its own")
}
