//! Markdown as people type it, made into what the parser takes it for.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag};

use crate::canvas::{FIXED_SPACES, JOINER};
use crate::error::{Fault, quote};

/// Its smart punctuation is English alone, and would change addresses.
pub const OPTIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_HEADING_ATTRIBUTES)
    .union(Options::ENABLE_GFM);

/// How each kind opens and closes. The parser knows only the first, and that not everywhere.
const COMMENTS: [(&str, &str); 7] = [
    ("<!--", "-->"),
    ("%%", "%%"),
    ("[//]:", "\n"),
    ("[comment]:", "\n"),
    ("{>>", "<<}"),
    ("{/*", "*/}"),
    ("{% comment %}", "{% endcomment %}"),
];
const PAGE_BREAKS: [&str; 3] = ["\\newpage", "\\pagebreak", "\\clearpage"];
/// What may stand before the words of a line.
const MARKERS: &str = " \t>#*+-.)0123456789";

/// A text without its front matter and comments.
#[derive(Default)]
pub struct Cleaned {
    pub text: String,
    /// The end of each change, here and as it was typed.
    changes: Vec<(usize, usize)>,
}

impl Cleaned {
    /// The text must end with a line feed.
    pub fn new(typed: &str) -> Result<Cleaned, Fault> {
        let (mut source, mut at, mut code) = (Cleaned::default(), 0, code_in(typed).peekable());
        // Whether the text so far has no words; and the same of its last line.
        let (mut is_at_top, mut is_leading) = (true, true);
        while let Some(letter) = typed[at..].chars().next() {
            while code.next_if(|span| span.end <= at).is_some() {}
            let (rest, start) = (&typed[at..], source.text.len());
            let change = match code.peek().is_some_and(|span| span.contains(&at)) {
                true => None,
                false => (source.change(rest, is_at_top, is_leading))
                    .map_err(|fault| fault.pointing_at(typed, at..at + 1))?,
            };
            at += change.unwrap_or(letter.len_utf8());
            match change {
                Some(_) => source.changes.push((source.text.len(), at)),
                None => source.text.push(letter),
            }
            for letter in source.text.get(start..).unwrap_or_default().chars() {
                is_at_top &= letter.is_whitespace();
                is_leading = letter == '\n' || is_leading && MARKERS.contains(letter);
            }
        }
        Ok(source)
    }

    /// Where some of it was typed, near enough to find the line.
    pub fn typed_span(&self, span: Range<usize>) -> Range<usize> {
        let last = self.changes.iter().rfind(|change| change.0 <= span.start);
        let start = last.map_or(span.start, |(own, typed)| typed + span.start - own);
        start..start + span.len()
    }

    /// Writes what stands for the start of some text, if that must change, and returns its length.
    fn change(
        &mut self,
        rest: &str,
        is_at_top: bool,
        is_leading: bool,
    ) -> Result<Option<usize>, Fault> {
        let last = self.text.chars().next_back().unwrap_or('\n');
        let (length, new) = if last == '\\' {
            return Ok(None);
        } else if let Some(length) = is_at_top.then(|| front_matter(rest)).flatten() {
            (length, String::new())
        } else if let Some(length) = comment(rest, last)? {
            let after = rest[length..].trim_start_matches([' ', '\t']);
            if !after.starts_with('\n') {
                return Ok(Some(if is_leading { rest.len() - after.len() } else { length }));
            }
            // Neither its line nor the spaces before it may end a paragraph or a line.
            self.text.truncate(self.text.trim_end_matches([' ', '\t']).len());
            let is_alone = self.text.is_empty() || self.text.ends_with('\n');
            (rest.len() - after.len() + usize::from(is_alone), String::new())
        } else if let Some(word) = PAGE_BREAKS.iter().find(|&word| rest.starts_with(word)) {
            let braces = if rest[word.len()..].starts_with("{}") { 2 } else { 0 };
            (word.len() + braces, format!("\n\n{JOINER}<pagebreak>\n\n"))
        } else if let Some(command) = (last == '\n').then(|| latex(rest)).flatten() {
            let hint = "of LaTeX only \\newpage is understood; to print a backslash, double it";
            return Err(Fault::new(format!("{} cannot be set", quote(command)), hint));
        } else if is_leading && rest.starts_with('<') {
            // A line that starts with a tag would make HTML of all up to the next empty one.
            (1, format!("{}{JOINER}<", if rest.starts_with("</div") { "\n" } else { "" }))
        } else if is_leading && let Some(after) = rest.strip_prefix(FIXED_SPACES) {
            // Word processors put these after a marker, and on empty lines.
            let is_plain = "#>*+-.)".contains(last) || after.starts_with('\n');
            return Ok(is_plain.then(|| {
                self.text.push(' ');
                rest.len() - after.len()
            }));
        } else {
            return Ok(None);
        };
        self.text += &new;
        Ok(Some(length))
    }
}

/// In order. Text that is merely indented is not among it.
fn code_in(text: &str) -> impl Iterator<Item = Range<usize>> {
    Parser::new_ext(text, OPTIONS).into_offset_iter().filter_map(|(event, span)| {
        matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_))))
            .then_some(span)
    })
}

/// Its length. The parser would take any words between two rules for it, anywhere on the page.
fn front_matter(text: &str) -> Option<usize> {
    let options = Options::ENABLE_YAML_STYLE_METADATA_BLOCKS
        | Options::ENABLE_PLUSES_DELIMITED_METADATA_BLOCKS;
    let fenced = Some(text).filter(|text| text.starts_with("---") || text.starts_with("+++"))?;
    let (first, span) = Parser::new_ext(fenced, options).into_offset_iter().next()?;
    let is_key = |(key, _): (&str, &str)| !key.is_empty() && !key.trim().contains(' ');
    let mut lines = text[span.clone()].lines().skip(1).filter(|line| !line.starts_with('#'));
    let has_keys = lines.next()?.split_once([':', '=']).is_some_and(is_key);
    (matches!(first, Event::Start(Tag::MetadataBlock(_))) && has_keys).then_some(span.end)
}

/// The length of the one that a text starts with, after some letter.
fn comment(text: &str, last: char) -> Result<Option<usize>, Fault> {
    let is_open = |open: &str| {
        text.starts_with(open) && (open.starts_with(['<', '{']) || last.is_whitespace())
    };
    let Some((open, close)) = COMMENTS.iter().find(|(open, _)| is_open(open)) else {
        return Ok(None);
    };
    let unclosed = || Fault::new("this comment has no end", format!("end it with {close}"));
    let end = text[open.len()..].find(close).ok_or_else(unclosed)?;
    Ok(Some(open.len() + end + close.trim().len()))
}

/// The command that a text starts with.
fn latex(text: &str) -> Option<&str> {
    let after = text.strip_prefix('\\')?.trim_start_matches(|it: char| it.is_ascii_lowercase());
    Some(&text[..text.len() - after.len()]).filter(|command| command.len() > 3)
}
