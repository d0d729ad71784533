//! A user's running text: its paragraphs and its lists.

use super::Context;
use crate::canvas::{Align, Block, Item, Type, greatest, point, prose, tidy};

/// Between a list's markers and its text, in ems.
const MARKER_SPACE: f32 = 0.5;

pub struct Passage {
    /// The bullet or number of an item in a list.
    pub marker: Option<String>,
    pub text: String,
    /// Whether no empty line came before it.
    is_close: bool,
}

/// Empty lines part paragraphs. Other line breaks are dropped, unless a list item follows.
pub fn paragraphs(context: &Context, text: &str) -> Vec<Passage> {
    let lines: Vec<String> = text.lines().map(tidy).collect();
    let mut paragraphs: Vec<Passage> = Vec::new();
    for (i, line) in lines.split(String::is_empty).flat_map(|lines| lines.iter().enumerate()) {
        let (marker, text) = split_marker(line, context.words.get("book.bullet"));
        match paragraphs.last_mut().filter(|_| i > 0 && marker.is_none()) {
            Some(last) => last.text = tidy(&format!("{}\n{text}", last.text)),
            None => paragraphs.push(Passage {
                marker: marker.map(String::from),
                text: text.into(),
                is_close: i > 0,
            }),
        }
    }
    paragraphs
}

fn split_marker<'a>(line: &'a str, bullet: &'a str) -> (Option<&'a str>, &'a str) {
    // Two figures at most, since a sentence may well end in a year.
    let is_number = |word: &str| {
        word.strip_suffix(['.', ')']).is_some_and(|figures| {
            (1..=2).contains(&figures.len()) && figures.bytes().all(|byte| byte.is_ascii_digit())
        })
    };
    match (line.split_once(' '), line.strip_prefix('•')) {
        (Some(("•" | "-" | "*", text)), _) => (Some(bullet), text),
        (Some((word, text)), _) if is_number(word) => (Some(word), text),
        (_, Some(text)) if !text.is_empty() => (Some(bullet), text),
        _ => (None, line),
    }
}

/// The lines of some paragraphs, flush left, with the text of each list hanging clear of its markers.
pub fn set(context: &Context, paragraphs: &[Passage], style: Type, width: f32) -> Vec<Block> {
    let (fonts, em) = (&context.fonts, style.size);
    let mut blocks = Vec::new();
    for group in paragraphs.chunk_by(|a, b| a.marker.is_some() && b.marker.is_some()) {
        let markers = group.iter().filter_map(|item| item.marker.as_deref());
        let indent = greatest(markers.map(|marker| fonts.width(marker, style) + MARKER_SPACE * em));
        for paragraph in group {
            let space = if paragraph.is_close { 0.25 * em } else { 0.75 * em };
            let lines = prose(fonts, &paragraph.text, style, width - indent, space);
            let first = blocks.len();
            blocks.extend(lines.into_iter().map(|line| line.indented(indent)));
            if let Some(marker) = &paragraph.marker {
                let at = point(indent - MARKER_SPACE * em, em);
                let marker = fonts.set(marker, style, at, Align::Right);
                blocks[first].art.items.insert(0, Item::Text(marker));
            }
        }
    }
    blocks
}
