//! Links that are known to lead to puzzles, but have no reader. Each is refused by name.

use crate::error::Fault;
use crate::files::cursor::Cursor;
use crate::files::found::Found;

const AS_RECORD: &str = "write the puzzle as a JSON record, or a classic as a line of 81 squares";

/// Only a link with a line to itself is refused. Within a sentence it may lead to anything.
pub fn read(cursor: &mut Cursor, found: &mut Found) -> bool {
    let text = cursor.peek().trim();
    let is_to = |sites: &[&str]| sites.iter().any(|site| text.contains(site));
    let fault = if !text.contains('/') || text.contains(char::is_whitespace) {
        return false;
    } else if is_to(&["tinyurl.com/", "//bit.ly/"]) {
        short_link("a short link")
    } else if is_to(&["penpa-edit/"]) {
        Fault::new("a Penpa+ link describes a picture, not rules", AS_RECORD)
    } else if is_to(&["puzz.link/p", "pzv.jp/p"]) {
        refusal("a puzz.link link")
    } else {
        return false;
    };
    found.refuse(cursor.line(), fault);
    cursor.skip_line();
    true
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
