//! What went wrong, where, and what to do about it.

mod remedy;

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use crate::limits;
use remedy::Aid;
pub use remedy::Remedy;

/// One fault or several, found together.
///
/// It displays as a report for people to read, with the lines of the spec that are to blame.
#[derive(Clone, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    faults: Vec<Fault>,
}

/// Whose fault an [`Error`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A spec, puzzle file or argument is wrong.
    Input,
    /// The input is sound, but the work could not be done.
    Work,
    /// The caller stopped the work, as `Workers::with_cancel` allows.
    Cancelled,
}

/// One thing that is wrong or, as a warning, suspect. It displays on one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault(Box<Details>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Details {
    cause: String,
    hint: Option<String>,
    file: Option<String>,
    line: Option<usize>,
    /// Text from the line, and the bytes of it to underline.
    excerpt: Option<(String, Range<usize>)>,
    aid: Aid,
}

impl Error {
    /// There must be at least one fault.
    pub(crate) fn input(found: impl IntoIterator<Item = Fault>) -> Error {
        let mut faults = Vec::new();
        for fault in found {
            if !faults.contains(&fault) {
                faults.push(fault);
            }
            // One more than a report lists is kept, to show that there are more.
            if faults.len() > limits::FAULTS {
                break;
            }
        }
        Error { kind: ErrorKind::Input, faults }
    }

    pub(crate) fn work(fault: Fault) -> Error {
        Error { kind: ErrorKind::Work, faults: vec![fault] }
    }

    pub(crate) fn cancelled() -> Error {
        Error { kind: ErrorKind::Cancelled, faults: vec![Fault::new("the work was cancelled", "")] }
    }

    /// Fails if there are any faults.
    pub(crate) fn unless_empty(faults: Vec<Fault>) -> Result<(), Error> {
        if faults.is_empty() { Ok(()) } else { Err(Error::input(faults)) }
    }

    /// Whether the input or the work is to blame.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    pub(crate) fn into_faults(self) -> Vec<Fault> {
        self.faults
    }

    /// The faults: at least one, and at most the first 20.
    pub fn faults(&self) -> &[Fault] {
        &self.faults[..self.faults.len().min(limits::FAULTS)]
    }
}

impl Fault {
    /// A fault in a file that a spec names, worded so that it can be placed at that name.
    pub(crate) fn told_of(self, path: &std::path::Path) -> Fault {
        let line = self.line().map(|line| format!(", line {line}")).unwrap_or_default();
        let cause = format!("`{}`{line}: {}", path.display(), self.cause());
        Fault::new(cause, self.hint().unwrap_or_default())
    }

    pub(crate) fn new(cause: impl Into<String>, hint: impl Into<String>) -> Fault {
        let lines: Vec<String> = hint.into().split('\n').map(printable).collect();
        let hint = Some(lines.join("\n")).filter(|hint| !hint.is_empty());
        Fault(Box::new(Details { cause: printable(&cause.into()), hint, ..Details::default() }))
    }

    pub(crate) fn in_file(mut self, file: &str) -> Fault {
        self.0.file = Some(file.into());
        self
    }

    pub(crate) fn on_line(mut self, line: usize) -> Fault {
        self.0.line = Some(line);
        self
    }

    /// Points at some bytes of a text, or at as many of them as lie on their first line.
    pub(crate) fn pointing_at(mut self, text: &str, span: Range<usize>) -> Fault {
        let start = text.floor_char_boundary(span.start);
        let line_start = text[..start].rfind('\n').map_or(0, |newline| newline + 1);
        let line = text[line_start..].lines().next().unwrap_or_default();
        let start = start - line_start;
        // The renderer shortens what is shown, but should not have to wade through a huge line.
        let line = &line[..line.floor_char_boundary(start + 400)];
        let end = line.floor_char_boundary(span.end.saturating_sub(line_start));
        // It shows ASCII's control characters by their pictures. The others keep their length.
        let stand_in = |letter: char| match letter.len_utf8() {
            2 if steers(letter) => '¿',
            3 if steers(letter) => char::REPLACEMENT_CHARACTER,
            _ => letter,
        };
        let line = line.chars().map(stand_in).collect();
        self.0.excerpt = Some((line, start.min(end)..end));
        self.on_line(text[..line_start].matches('\n').count() + 1)
    }

    /// What is wrong.
    pub fn cause(&self) -> &str {
        &self.0.cause
    }

    /// What to do about it.
    pub fn hint(&self) -> Option<&str> {
        self.0.hint.as_deref()
    }

    /// The name of the file that it is in.
    pub fn file(&self) -> Option<&str> {
        self.0.file.as_deref()
    }

    /// The line that it is on, from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    /// The dotted key to blame in its file, such as `section.0.count`. The file may not have set it.
    pub fn key(&self) -> Option<&str> {
        self.0.aid.key.as_deref()
    }

    /// Ways to mend it, the likeliest first. Many faults have none but their hint.
    pub fn remedies(&self) -> &[Remedy] {
        &self.0.aid.remedies
    }

    pub(crate) fn at_key(mut self, key: &str) -> Fault {
        self.0.aid.place_at(key.trim_end_matches('.'));
        self
    }

    pub(crate) fn or(mut self, remedy: Remedy) -> Fault {
        self.0.aid.remedies.push(remedy);
        self
    }

    /// Offers to give its key another value.
    pub(crate) fn or_with(self, value: &str) -> Fault {
        self.or(Remedy::default().with("", Some(value)))
    }

    /// Offers to take its key out.
    pub(crate) fn or_without(self) -> Fault {
        self.or(Remedy::default().with("", None::<&str>))
    }

    /// The report of a warning for people to read, in the form of an [`Error`]'s.
    pub fn to_warning(&self) -> String {
        self.report("warning")
    }

    /// Several lines, which show the place if there is text to show.
    fn report(&self, severity: &str) -> String {
        let Some(((text, span), line)) = self.0.excerpt.as_ref().zip(self.line()) else {
            let place = self.place().map(|place| format!("\n --> {place}"));
            let hint =
                self.hint().map(|it| format!("\n  = hint: {}", it.replace('\n', "\n          ")));
            return format!("{severity}: {}", self.cause())
                + &String::from_iter(place.into_iter().chain(hint));
        };
        let snippet = Snippet::source(text)
            .path(self.file().map(printable))
            .line_start(line)
            .annotation(AnnotationKind::Primary.span(span.clone()));
        let hint = self.hint().map(|hint| Level::HELP.with_name("hint").message(hint));
        let title = Level::ERROR.with_name(severity).primary_title(self.cause());
        Renderer::plain().render(&[title.element(snippet).elements(hint)])
    }

    /// `book.toml:3`.
    fn place(&self) -> Option<String> {
        let file = printable(self.file()?);
        Some(self.line().map_or_else(|| file.clone(), |line| format!("{file}:{line}")))
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.place().map_or(Ok(()), |place| write!(f, "{place}: "))?;
        f.write_str(self.cause())?;
        self.hint().map_or(Ok(()), |hint| write!(f, "; {hint}"))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reports: Vec<String> =
            self.faults().iter().map(|fault| fault.report("error")).collect();
        f.write_str(&reports.join("\n\n"))?;
        if self.faults.len() > limits::FAULTS {
            write!(f, "\n\nThere are more faults; these are the first {}.", limits::FAULTS)?;
        }
        Ok(())
    }
}

/// The same report, because `unwrap` and `main` show errors this way.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Error {
        Error::input([fault])
    }
}

/// Whether a character can move a terminal's cursor, or turn round the text beside it.
#[inline]
fn steers(letter: char) -> bool {
    // Nearly all text is settled by the first test, which needs no call.
    !matches!(letter, ' '..='~')
        && (letter.is_control()
            || matches!(letter, '\u{61C}' | '\u{200E}'..='\u{200F}')
            || matches!(letter, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}'))
}

/// One line that is safe to show on a terminal, as every [`Fault`] is already.
///
/// Control characters and direction marks are spelt out as in JSON, so a line of JSON keeps its value.
///
/// ```
/// assert_eq!(puzzlebook::printable("a\u{202E}b\n"), r"a\u202eb\n");
/// ```
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter {
            '\t' | '\n' | '\r' => shown.extend(letter.escape_default()),
            _ if steers(letter) => shown += &format!("\\u{:04x}", u32::from(letter)),
            _ => shown.push(letter),
        }
    }
    shown
}

/// A user's text as a message shows it: in backticks, short, and on one line.
pub fn quote(text: &str) -> String {
    const MOST: usize = 60;
    let shown = printable(&text.chars().take(MOST).collect::<String>());
    let more = if text.chars().nth(MOST).is_some() { "…" } else { "" };
    format!("`{shown}{more}`")
}

/// Implements `FromStr` for public types, by the functions that read them in a spec.
macro_rules! from_str {
    ($($(#[$doc:meta])* $type:ty => $read:path,)*) => {$(
        $(#[$doc])*
        impl std::str::FromStr for $type {
            type Err = $crate::error::Error;

            fn from_str(typed: &str) -> Result<$type, Self::Err> {
                Ok($read(typed)?)
            }
        }
    )*};
}

pub(crate) use from_str;
