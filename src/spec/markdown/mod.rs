//! Markdown to the parts of a page. What cannot be set is refused.

mod draft;
mod html;
mod notes;
mod source;

use std::ops::Range;

use percent_encoding::percent_decode_str;
use pulldown_cmark::{Alignment, CodeBlockKind, Event, LinkType, Parser, Tag, TagEnd};

use crate::canvas::{Align, Image, JOINER, QrCode, tidy};
use crate::design::measure;
use crate::design::prose::{Illustration, Marker, Matter, Part, Phrase, Prose, ProseTable};
use crate::error::{Fault, quote};
use crate::limits;
use draft::{OpenParagraph, Stress, bare};
use html::Html;
use notes::Footnotes;
use source::{Cleaned, OPTIONS};

type Load<'a> = &'a dyn Fn(String) -> Result<Image, Fault>;

/// `has_codes` puts a QR code after each paragraph for each link in it.
pub fn parse(text: &str, has_codes: bool, picture: Load) -> Result<Prose, Fault> {
    let typed = dedented(text);
    if let Some((at, _)) =
        typed.char_indices().find(|(_, it)| it.is_control() && !it.is_whitespace())
    {
        return Err(Fault::new("this holds a control character", "take it out")
            .pointing_at(&typed, at..at + 1));
    }
    let source = Cleaned::new(&typed)?;
    let placed = |fault: Fault, span| fault.pointing_at(&typed, source.typed_span(span));
    let mut page = Composer { text: &source.text, has_codes, ..Composer::default() };
    for (event, span) in Parser::new_ext(page.text, OPTIONS).into_offset_iter() {
        page.take(event, span.clone(), picture).map_err(|fault| placed(fault, span))?;
    }
    let notes = page.notes.finish().map_err(|(fault, span)| placed(fault, span))?;
    Ok(Prose { parts: page.parts, notes })
}

/// Text in a spec is often indented as a whole, which Markdown would take for a program's code.
fn dedented(text: &str) -> String {
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let shared = text.lines().filter(|line| !line.trim().is_empty()).map(indent).min().unwrap_or(0);
    text.lines().flat_map(|line| [&line[shared.min(indent(line))..], "\n"]).collect()
}

#[derive(Default)]
struct Composer<'a> {
    text: &'a str,
    has_codes: bool,
    parts: Vec<Part>,
    notes: Footnotes,
    /// Of the paragraph so far.
    draft: OpenParagraph,
    pictures: Vec<Illustration>,
    addresses: Vec<String>,
    /// The next marker of each list that is open.
    lists: Vec<Marker>,
    marker: Option<Marker>,
    is_close: bool,
    quotations: usize,
    heading: Option<usize>,
    /// Whether each open group of HTML is centred.
    groups: Vec<bool>,
    /// A picture's description is not printed.
    descriptions: usize,
    code: Option<String>,
    table: Option<ProseTable>,
    /// Where the last cell of a table ends.
    cell_end: usize,
}

impl Composer<'_> {
    fn take(&mut self, event: Event, span: Range<usize>, picture: Load) -> Result<(), Fault> {
        match event {
            Event::Start(tag) => self.open(tag, span, picture)?,
            Event::End(tag) => self.close(tag, span)?,
            _ if self.descriptions > 0 => {}
            Event::SoftBreak => self.draft.write("\r"),
            Event::HardBreak => self.draft.write("\n"),
            Event::Text(text) => match &mut self.code {
                Some(code) => *code += &text,
                None => {
                    // A sign after a backslash is meant as it is.
                    let is_escaped = self.text[..span.start].ends_with('\\')
                        && text.starts_with(|it: char| it.is_ascii_punctuation());
                    let (sign, words) = text.split_at(usize::from(is_escaped));
                    self.draft(&text).write_literally(sign);
                    self.draft.write(&words.replace('\r', ""));
                }
            },
            // Backticks that are typed for apostrophes could make code of a comment.
            Event::Code(code) if code.find("<!--").is_some_and(|at| at > 0) => {
                return Err(Fault::new("a comment stands between backticks here", "move it out"));
            }
            Event::Code(code) => self.draft(&code).write_literally(&code),
            Event::Html(tag) | Event::InlineHtml(tag) => self.tag(Html::read(&tag)?)?,
            Event::FootnoteReference(label) => self.draft.refer(self.notes.refer(&label)?),
            Event::TaskListMarker(is_ticked) => self.marker = Some(Marker::Box { is_ticked }),
            Event::Rule => self.tag(Html::Rule)?,
            // The options that would give these are off.
            Event::InlineMath(_) | Event::DisplayMath(_) => {}
        }
        Ok(())
    }

    /// For some words, which come after any pictures so far.
    fn draft(&mut self, words: &str) -> &mut OpenParagraph {
        if self.draft.is_started_by(words) {
            self.end_pictures();
        }
        &mut self.draft
    }

    fn tag(&mut self, tag: Html) -> Result<(), Fault> {
        match tag {
            Html::LineBreak => self.draft.write("\n"),
            Html::Open(stress) => self.draft.open(stress),
            Html::Close(stress) => self.draft.close(stress),
            block => {
                self.refuse_in_table("this")?;
                self.end_paragraph()?;
                match block {
                    Html::Group { is_centred } => self.groups.push(is_centred || self.is_centred()),
                    Html::EndOfGroup => drop(self.groups.pop()),
                    Html::PageBreak => self.push(Matter::PageBreak),
                    _ => self.push(Matter::Divider),
                }
            }
        }
        Ok(())
    }

    fn is_centred(&self) -> bool {
        self.groups.last() == Some(&true)
    }

    fn refuse_in_table(&self, what: &str) -> Result<(), Fault> {
        let hint = "put it above or below, after an empty line";
        let fault = || Fault::new(format!("{what} cannot be in a table"), hint);
        self.table.as_ref().map_or(Ok(()), |_| Err(fault()))
    }

    fn open(&mut self, tag: Tag, span: Range<usize>, picture: Load) -> Result<(), Fault> {
        match tag {
            Tag::Strong => self.draft.open(Stress::Bold),
            Tag::Emphasis => self.draft.open(Stress::Italic),
            Tag::Strikethrough => self.draft.open(Stress::Struck),
            Tag::Link { .. } if self.descriptions > 0 => {}
            Tag::Link { link_type, dest_url, .. } => {
                let scheme = if link_type == LinkType::Email { "mailto:" } else { "" };
                let scheme = if dest_url.starts_with("www.") { "https://" } else { scheme };
                self.draft.start_link(format!("{scheme}{dest_url}"));
            }
            Tag::Image { dest_url, title, .. } => self.picture(&dest_url, &title, picture)?,
            Tag::TableHead | Tag::TableRow => {
                self.table.iter_mut().for_each(|it| it.rows.push(Vec::new()))
            }
            Tag::TableCell => {}
            block => {
                self.end_paragraph()?;
                self.open_block(block, span)?;
            }
        }
        Ok(())
    }

    fn picture(&mut self, address: &str, title: &str, load: Load) -> Result<(), Fault> {
        if address.contains("://") || address.starts_with("data:") {
            let hint = "nothing is fetched: save it as a file, and name that";
            return Err(Fault::new(format!("the picture {} is not a file", quote(address)), hint));
        }
        self.refuse_in_table("a picture")?;
        self.end_words()?;
        let name = percent_decode_str(address).decode_utf8_lossy();
        let (image, width) = (load(name.into())?, measure::length(title).ok());
        let width = width.filter(|&width| width > 0.0);
        let caption = if width.is_some() { String::new() } else { tidy(title) };
        self.pictures.push(Illustration { image, width, caption });
        self.descriptions += 1;
        Ok(())
    }

    fn open_block(&mut self, tag: Tag, span: Range<usize>) -> Result<(), Fault> {
        match tag {
            Tag::Heading { attrs, .. } if attrs.iter().any(|(name, _)| &**name != "-") => {
                let hint = "use round brackets, or put something after the braces";
                return Err(Fault::new("braces at the end of a heading are not printed", hint));
            }
            Tag::Heading { level, .. } => self.heading = Some(level as usize),
            Tag::BlockQuote(_) => self.quote(self.quotations + 1),
            Tag::List(first) => self.lists.push(first.map_or(Marker::Bullet, Marker::Number)),
            Tag::Item => self.start_item(),
            Tag::CodeBlock(kind) => {
                // An open fence would print the rest of the page as it is, with its comments.
                let mut lines = self.text[span].trim().lines().skip(1);
                let is_fence = |line: &str| line.ends_with("```") || line.ends_with("~~~");
                let is_shut = lines.any(|line| is_fence(line.trim_end()));
                if matches!(kind, CodeBlockKind::Fenced(_)) && !is_shut {
                    return Err(Fault::new("this code has no end", "end it with a line of ```"));
                }
                self.code = Some(String::new());
            }
            Tag::FootnoteDefinition(label) if !self.notes.is_open => {
                self.notes.open(&label, span, &mut self.parts)
            }
            Tag::FootnoteDefinition(label) => drop(self.notes.refer(&label)?),
            Tag::Table(columns) => {
                let align = |column| match column {
                    Alignment::None | Alignment::Left => Align::Left,
                    Alignment::Center => Align::Centre,
                    Alignment::Right => Align::Right,
                };
                let columns = columns.into_iter().map(align).collect();
                self.table = Some(ProseTable { columns, rows: Vec::new() });
            }
            _ => {}
        }
        let most = limits::NESTING;
        if self.lists.len() + self.quotations > most {
            let cause = format!("lists and quotations go deeper here than the limit of {most}");
            return Err(Fault::new(cause, "indent this less"));
        }
        Ok(())
    }

    fn quote(&mut self, depth: usize) {
        (self.quotations, self.draft.is_quoted) = (depth, depth > 0);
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

    fn close(&mut self, tag: TagEnd, span: Range<usize>) -> Result<(), Fault> {
        match tag {
            TagEnd::Strong => self.draft.close(Stress::Bold),
            TagEnd::Emphasis => self.draft.close(Stress::Italic),
            TagEnd::Strikethrough => self.draft.close(Stress::Struck),
            TagEnd::Image => self.descriptions -= 1,
            TagEnd::Link if self.descriptions > 0 => {}
            TagEnd::Link => {
                // That round a picture prints its address below it.
                self.end_pictures();
                self.addresses.extend(self.draft.end_link().filter(|_| self.has_codes));
            }
            TagEnd::TableCell => {
                let row = self.table.as_mut().and_then(|table| table.rows.last_mut());
                row.into_iter().try_for_each(|row| self.draft.take().map(|cell| row.push(cell)))?;
                self.draft.close_all();
                self.cell_end = span.end;
            }
            TagEnd::TableHead | TagEnd::TableRow => self.check_row(span)?,
            block => {
                match block {
                    TagEnd::CodeBlock => self.end_code(span),
                    TagEnd::Table => {
                        self.table.take().into_iter().for_each(|it| self.push(Matter::Table(it)))
                    }
                    _ => {}
                }
                self.end_paragraph()?;
                match block {
                    TagEnd::Heading(_) => self.heading = None,
                    TagEnd::BlockQuote(_) => self.quote(self.quotations - 1),
                    TagEnd::List(_) => drop(self.lists.pop()),
                    TagEnd::Item if self.marker.is_some() => {
                        self.push(Matter::Paragraph(vec![Phrase::default()]))
                    }
                    TagEnd::FootnoteDefinition => self.notes.close(&mut self.parts),
                    _ => {}
                }
            }
        }
        Ok(())
    }

    fn check_row(&self, span: Range<usize>) -> Result<(), Fault> {
        let Some(ProseTable { columns, rows }) = &self.table else { return Ok(()) };
        let (most_rows, most_columns) = limits::TABLE;
        // The parser drops the cells that have no heading.
        let rest = self.text.get(self.cell_end..span.end).unwrap_or_default();
        if rest.contains(|it: char| it != '|' && !it.is_whitespace()) {
            let hint = "add a heading, or write a | within a cell as \\|";
            Err(Fault::new("this row has more cells than its table has headings", hint))
        } else if rows.len() > most_rows || columns.len() > most_columns {
            let cause = format!(
                "this table is over the limit of {most_rows} rows or {most_columns} columns"
            );
            Err(Fault::new(cause, "split it"))
        } else if rows.len() == 1 && self.text[span].chars().count() > limits::TABLE_HEADINGS {
            let most = limits::TABLE_HEADINGS;
            let cause = format!("these headings are over the limit of {most} characters");
            Err(Fault::new(cause, "shorten them"))
        } else {
            Ok(())
        }
    }

    fn end_code(&mut self, span: Range<usize>) {
        let code = self.code.take().unwrap_or_default().replace(JOINER, "");
        // A paragraph that starts with a tab is no code, though Markdown says so.
        let is_sentence =
            code.trim_end().trim_end_matches(['"', '\'', '”', '’']).ends_with(['.', '!', '?', ':'])
                && !code.contains("  ")
                && code.contains(char::is_alphabetic);
        if is_sentence && !self.text[span].starts_with(['`', '~']) {
            self.draft.write(&code);
        } else if !code.trim().is_empty() {
            self.push(Matter::Verbatim(code.trim_end().into()));
        }
    }

    fn end_words(&mut self) -> Result<(), Fault> {
        let phrases = self.draft.take()?;
        if !phrases.is_empty() {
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
        self.end_pictures();
        self.end_words()?;
        self.draft.close_all();
        for address in std::mem::take(&mut self.addresses) {
            let cause = || format!("{} is too long for a QR code", quote(&address));
            let too_long = || Fault::new(cause(), "use a shorter address");
            let code = QrCode::new(&address).ok_or_else(too_long)?;
            self.push(Matter::QrCode(code, bare(&address).into()));
        }
        Ok(())
    }

    fn push(&mut self, matter: Matter) {
        let (depth, is_close) =
            (self.lists.len() + self.quotations, std::mem::take(&mut self.is_close));
        let (marker, is_centred) = (self.marker.take(), self.is_centred());
        self.parts.push(Part { matter, depth, marker, is_close, is_centred });
    }
}
