//! Markdown to the parts of a page. What it has no use for, such as HTML, is printed as it was typed.

use percent_encoding::percent_decode_str;
use pulldown_cmark::{CodeBlockKind, Event, LinkType, Options, Parser, Tag, TagEnd};

use crate::canvas::{Image, QrCode, is_wide, tidy};
use crate::design::measure;
use crate::design::prose::{Illustration, Marker, Matter, Part, Phrase};
use crate::error::{Fault, quote};
use crate::limits;

/// Of links that may be followed. Any other could open a file or run a script.
const SCHEMES: [&str; 3] = ["https://", "http://", "mailto:"];

type Load<'a> = &'a dyn Fn(String) -> Result<Image, Fault>;

/// `has_codes` puts a QR code after each paragraph for each link in it.
pub fn parse(text: &str, has_codes: bool, picture: Load) -> Result<Vec<Part>, Fault> {
    let text = dedented(text);
    if let Some((at, _)) =
        text.char_indices().find(|(_, it)| it.is_control() && !it.is_whitespace())
    {
        return Err(Fault::new("this holds a control character", "take it out")
            .pointing_at(&text, at..at + 1));
    }
    let mut page = Page { has_codes, ..Page::default() };
    for (event, span) in Parser::new_ext(&text, Options::ENABLE_TABLES).into_offset_iter() {
        page.take(event, picture).map_err(|fault| fault.pointing_at(&text, span))?;
    }
    Ok(page.parts)
}

/// Text in a spec is often indented as a whole, which Markdown would take for a program's code.
fn dedented(text: &str) -> String {
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let shared = text.lines().filter(|line| !line.trim().is_empty()).map(indent).min().unwrap_or(0);
    text.lines().flat_map(|line| [&line[shared.min(indent(line))..], "\n"]).collect()
}

#[derive(Default)]
struct Page {
    has_codes: bool,
    parts: Vec<Part>,
    /// Of the paragraph so far.
    phrases: Vec<Phrase>,
    pictures: Vec<Illustration>,
    addresses: Vec<String>,
    /// The next marker of each list that is open.
    lists: Vec<Marker>,
    marker: Option<Marker>,
    is_close: bool,
    quotations: usize,
    heading: Option<usize>,
    bold: usize,
    italic: usize,
    /// The open link's address, and its words so far.
    link: Option<(String, String)>,
    /// A picture's description is not printed.
    descriptions: usize,
}

impl Page {
    fn take(&mut self, event: Event, picture: Load) -> Result<(), Fault> {
        match event {
            Event::Start(tag) => self.open(tag, picture)?,
            Event::End(tag) => self.close(tag)?,
            Event::SoftBreak => self.write("\r"),
            Event::HardBreak => self.write("\n"),
            Event::Text(text) | Event::Code(text) | Event::Html(text) | Event::InlineHtml(text) => {
                self.write(&text.replace('\r', ""));
            }
            Event::Rule => {
                self.end_paragraph()?;
                self.push(Matter::Divider);
            }
            // The options that would give any other are off.
            _ => {}
        }
        Ok(())
    }

    fn open(&mut self, tag: Tag, picture: Load) -> Result<(), Fault> {
        match tag {
            Tag::Strong => self.bold += 1,
            Tag::Emphasis => self.italic += 1,
            Tag::Link { link_type, dest_url, .. } => {
                let scheme = if link_type == LinkType::Email { "mailto:" } else { "" };
                let scheme = if dest_url.starts_with("www.") { "https://" } else { scheme };
                self.link = Some((format!("{scheme}{dest_url}"), String::new()));
            }
            Tag::Image { dest_url, title, .. } => {
                if dest_url.contains("://") || dest_url.starts_with("data:") {
                    let hint = "nothing is fetched: save it as a file, and name that";
                    return Err(Fault::new(
                        format!("the picture {} is not a file", quote(&dest_url)),
                        hint,
                    ));
                }
                self.end_words()?;
                let name = percent_decode_str(&dest_url).decode_utf8_lossy();
                let (image, width) = (picture(name.into())?, measure::length(&title).ok());
                let width = width.filter(|&width| width > 0.0);
                let caption = if width.is_some() { String::new() } else { tidy(&title) };
                self.pictures.push(Illustration { image, width, caption });
                self.descriptions += 1;
            }
            Tag::Table(_) => {
                return Err(Fault::new(
                    "a table cannot be printed",
                    "make it a list, or a picture",
                ));
            }
            block => {
                self.end_paragraph()?;
                match block {
                    Tag::Heading { level, .. } => self.heading = Some(level as usize),
                    Tag::BlockQuote(_) => self.quotations += 1,
                    Tag::List(first) => {
                        self.lists.push(first.map_or(Marker::Bullet, Marker::Number))
                    }
                    Tag::Item => self.start_item(),
                    // Words after the backticks name a language, unless the writer meant them as text.
                    Tag::CodeBlock(CodeBlockKind::Fenced(words)) if !words.is_empty() => {
                        self.write(&format!("{words}\n"));
                    }
                    _ => {}
                }
            }
        }
        if self.lists.len() + self.quotations > limits::NESTING {
            let cause = format!(
                "lists and quotations go deeper here than the limit of {}",
                limits::NESTING
            );
            return Err(Fault::new(cause, "indent this less"));
        }
        Ok(())
    }

    fn start_item(&mut self) {
        // An item that starts with a list still has its own marker.
        if self.marker.is_some() {
            let inner = self.lists.pop();
            self.push(Matter::Paragraph(vec![Phrase::default()]));
            self.lists.extend(inner);
        }
        self.marker = self.lists.last().copied();
        self.is_close = self.parts.last().is_some_and(|last| last.depth > self.quotations);
        if let Some(Marker::Number(next)) = self.lists.last_mut() {
            *next += 1;
        }
    }

    fn close(&mut self, tag: TagEnd) -> Result<(), Fault> {
        match tag {
            TagEnd::Strong => self.bold -= 1,
            TagEnd::Emphasis => self.italic -= 1,
            TagEnd::Image => self.descriptions -= 1,
            TagEnd::Link => self.end_link(),
            block => {
                self.end_paragraph()?;
                match block {
                    TagEnd::Heading(_) => self.heading = None,
                    TagEnd::BlockQuote(_) => self.quotations -= 1,
                    TagEnd::List(_) => drop(self.lists.pop()),
                    TagEnd::Item if self.marker.is_some() => {
                        self.push(Matter::Paragraph(vec![Phrase::default()]))
                    }
                    _ => {}
                }
            }
        }
        Ok(())
    }

    /// Paper cannot be clicked, so the address is printed too, unless the words are that already.
    fn end_link(&mut self) {
        let Some((address, words)) = self.link.clone() else { return };
        let shown = bare(&address);
        if !shown.is_empty() && bare(&words) != shown {
            self.write(&if words.is_empty() { shown.into() } else { format!(" ({shown})") });
        }
        self.addresses.extend((self.has_codes && is_safe(&address)).then_some(address));
        self.link = None;
    }

    /// A carriage return stands for the end of a typed line that does not end a printed one.
    fn write(&mut self, text: &str) {
        if self.descriptions > 0 || self.phrases.is_empty() && text.trim().is_empty() {
            return;
        }
        self.end_pictures();
        self.link.iter_mut().for_each(|(_, words)| *words += text);
        let link = self.link.as_ref().map(|link| link.0.clone()).filter(|address| is_safe(address));
        let (is_bold, is_italic) = (self.bold > 0, self.italic + self.quotations > 0);
        match self.phrases.last_mut() {
            Some(last)
                if (last.is_bold, last.is_italic, &last.link) == (is_bold, is_italic, &link) =>
            {
                last.text += text
            }
            _ => self.phrases.push(Phrase { text: text.into(), is_bold, is_italic, link }),
        }
    }

    fn end_words(&mut self) -> Result<(), Fault> {
        let mut phrases = std::mem::take(&mut self.phrases);
        let is_broken_picture =
            |text: &str| text.split_once("![").is_some_and(|(_, rest)| rest.contains("]("));
        if phrases.iter().any(|phrase| is_broken_picture(&phrase.text)) {
            let hint = "put a name with spaces in angle brackets: ![my cover](<my cover.png>)";
            return Err(Fault::new("a picture's file name cannot be read here", hint));
        }
        phrases.iter_mut().for_each(|phrase| phrase.text = spaced(&phrase.text));
        if let Some(last) = phrases.last_mut() {
            last.text.truncate(last.text.trim_end().len());
            self.push(match self.heading {
                Some(rank) => Matter::Heading(rank, phrases),
                None => Matter::Paragraph(phrases),
            });
        }
        Ok(())
    }

    fn end_pictures(&mut self) {
        if !self.pictures.is_empty() {
            let row = std::mem::take(&mut self.pictures);
            self.push(Matter::Pictures(row));
        }
    }

    fn end_paragraph(&mut self) -> Result<(), Fault> {
        self.end_words()?;
        self.end_pictures();
        for address in std::mem::take(&mut self.addresses) {
            let too_long = || {
                Fault::new(
                    format!("{} is too long for a QR code", quote(&address)),
                    "use a shorter address",
                )
            };
            let code = QrCode::new(&address).ok_or_else(too_long)?;
            self.push(Matter::Code(code, bare(&address).into()));
        }
        Ok(())
    }

    fn push(&mut self, matter: Matter) {
        let (depth, is_close) =
            (self.lists.len() + self.quotations, std::mem::take(&mut self.is_close));
        self.parts.push(Part { matter, depth, marker: self.marker.take(), is_close });
    }
}

/// Tidy text that keeps its line ends, and the spaces that part it from other phrases.
fn spaced(text: &str) -> String {
    let line = |line: &str| {
        let edge = |letter: Option<char>, inner: Option<char>| {
            let is_space =
                letter == Some(' ') || letter == Some('\r') && !inner.is_some_and(is_wide);
            if is_space { " " } else { "" }
        };
        let words = tidy(&line.replace('\r', "\n"));
        let before = edge(line.chars().next(), words.chars().next());
        let after = edge(line.chars().last().filter(|_| !words.is_empty()), words.chars().last());
        format!("{before}{words}{after}")
    };
    text.split('\n').map(line).collect::<Vec<_>>().join("\n")
}

/// An address as people write it.
fn bare(address: &str) -> &str {
    SCHEMES.iter().find_map(|it| address.strip_prefix(it)).unwrap_or(address).trim_end_matches('/')
}

fn is_safe(address: &str) -> bool {
    SCHEMES.iter().any(|scheme| address.starts_with(scheme))
}
