//! Where the QR code by a puzzle leads.

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use crate::error::{Fault, quote};
use crate::files::{code, fpuzzles};
use crate::genres::Kind;
use crate::limits;
use crate::puzzle::Graded;

/// Besides all that is not ASCII, what would end a link or be changed on its way.
const ESCAPED: AsciiSet = CONTROLS.add(b' ').add(b'"').add(b'<').add(b'>').add(b'`').add(b'\\');

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Play {
    SudokuPad,
    /// A hosted copy of the studio, by all of a link that comes before the puzzle's code.
    Studio(String),
}

impl Play {
    /// The studio at an address, which may be that of its folder or of any of its pages.
    pub fn studio(address: &str) -> Result<Play, Fault> {
        let refuse = |what: &str, hint: &str| {
            Err(Fault::new(format!("`play` cannot be {}{what}", quote(address)), hint))
        };
        let (scheme, rest) = address.split_once("://").unwrap_or_default();
        let (scheme, rest) = (scheme.to_ascii_lowercase(), rest.split('#').next().unwrap_or(rest));
        let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
        let is_host = host.contains(char::is_alphanumeric)
            && host.chars().all(|c| c.is_alphanumeric() || "-._:[]".contains(c));
        let dotted = format!(".{}/", host.to_lowercase());
        if fpuzzles::SITES.iter().any(|site| dotted.ends_with(&format!(".{site}"))) {
            let hint = "for codes that open in SudokuPad, write `play = true`";
            return refuse(", which is no copy of the studio", hint);
        } else if rest.contains('?') {
            return refuse(", which has a query", "leave out the `?` and all after it");
        } else if !["https", "http"].contains(&scheme.as_str()) || !is_host {
            let hint = "it takes true, false, or the whole address of your copy of the studio, \
                        such as \"https://example.com/puzzles\"";
            return refuse("", hint);
        }
        let mut folders = Vec::from_iter(path.split('/').filter(|name| !name.is_empty()));
        folders.pop_if(|name| [".html", ".htm"].iter().any(|it| name.to_lowercase().ends_with(it)));
        let page = [&[host], &folders[..], &["play.html#"]].concat().join("/");
        let start = format!("{scheme}://{}", utf8_percent_encode(&page, &ESCAPED));
        if start.len() > limits::SHORT_TEXT {
            let what =
                format!(": its links would start with over {} characters", limits::SHORT_TEXT);
            return refuse(&what, "use a shorter address");
        }
        Ok(Play::Studio(start))
    }

    /// Fails if the site has no form for the puzzle's rules or its size.
    pub fn link(&self, graded: &Graded) -> Result<String, Fault> {
        match self {
            Play::SudokuPad => {
                fpuzzles::check_playable(graded.puzzle.digits())?;
                fpuzzles::link(graded)
            }
            Play::Studio(start) => Ok(format!("{start}{}", code::write(&graded.puzzle))),
        }
    }

    /// How many bytes to allow for the link of a puzzle that is still to be made.
    pub fn longest_link(&self, kind: Kind) -> Result<usize, Fault> {
        match self {
            Play::SudokuPad => {
                let bytes = fpuzzles::longest_link(kind.rules, kind.size)?;
                fpuzzles::check_playable(kind.size).map(|()| bytes)
            }
            Play::Studio(start) => Ok(start.len() + longest_code(kind)),
        }
    }
}

/// As measured: a code spells its rules' names, and then grows with its squares and kinds of clue.
fn longest_code(kind: Kind) -> usize {
    let (rules, squares) = (kind.rules, kind.squares());
    if let Some(letters) = rules.genre().longest_code(squares) {
        return letters;
    }
    let clued = rules.parts().filter(|rule| !rule.is_bare()).count();
    25 + rules.to_string().len() + squares * 4 / 5 + clued * (30 + squares)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_studio_is_found_from_its_folder_or_any_of_its_pages() {
        for tail in
            ["", "/", "//", "/index.html", "/play.html", "/INDEX.HTM#book", "/#", "/play.html#1a"]
        {
            let studio = Play::studio(&format!("HTTPS://example.com/v1.2{tail}"));
            assert_eq!(studio, Ok(Play::Studio("https://example.com/v1.2/play.html#".into())));
        }
        for (typed, start) in [
            ("http://site.html:8080", "http://site.html:8080/play.html#"),
            ("https://a.de/Rä tsel%20/play", "https://a.de/R%C3%A4%20tsel%20/play/play.html#"),
        ] {
            assert_eq!(Play::studio(typed), Ok(Play::Studio(start.into())));
        }
    }

    #[test]
    fn the_sites_of_other_programs_are_no_studio() {
        for typed in [
            "https://SudokuPad.app",
            "https://app.crackingthecryptic.com/a",
            "https://f-puzzles.com/?",
        ] {
            assert!(Play::studio(typed).unwrap_err().hint().unwrap().contains("play = true"));
        }
        assert!(Play::studio("https://mysudokupad.app/sudokupad.app/").is_ok());
    }

    #[test]
    fn only_the_address_of_a_web_page_will_do() {
        let long = format!("https://a.de/{}", "ä".repeat(60));
        for typed in [
            "example.com",
            "https://",
            "https:///a",
            "file:///a",
            "javascript://a.de/%0Aa()",
            "https://me:pw@a.de",
            "https://a.de?x=1",
            "https://a b.de",
            &long,
        ] {
            assert!(Play::studio(typed).is_err(), "{typed}");
        }
    }
}
