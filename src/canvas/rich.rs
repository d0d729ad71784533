//! Paragraphs whose type changes along the way.

use std::ops::Range;

use super::block::Block;
use super::font::{Fonts, Type};
use super::geometry::{Path, Rect, point, size};
use super::page::{Link, Target};
use super::paint::Stroke;
use super::script::{directed, is_rtl};
use super::text::{Align, break_lines, keeps_next};

/// Text in one type. A line feed in it ends a line.
#[derive(Clone, Debug)]
pub struct Span {
    pub text: String,
    pub style: Type,
    pub link: Option<Target>,
    /// How far it stands above the baseline.
    pub rise: f32,
    /// A line through or under it: how far that is above its baseline, and how heavy.
    pub line: Option<(f32, f32)>,
}

impl Span {
    pub fn plain(text: &str, style: Type) -> Span {
        Span { text: text.into(), style, link: None, rise: 0.0, line: None }
    }
}

/// Italics lean out over the edges of a line by so many ems.
const EDGE: f32 = 0.1;

/// That which sets the distance between lines.
fn largest_type(spans: &[Span]) -> Option<Type> {
    spans.iter().map(|span| span.style).max_by(|a, b| a.size.total_cmp(&b.size))
}

impl Fonts {
    /// The least width in which [`Fonts::rich`] cuts no word, and that in which it breaks no line.
    pub fn rich_widths(&self, spans: &[Span]) -> (f32, f32) {
        let (mut word, mut line, mut most) = (0.0, 0.0, (0.0f32, 0.0f32));
        for Span { text, style, .. } in spans {
            for piece in text.split_inclusive([' ', '\n']) {
                let own = self.advance(piece.trim_end_matches([' ', '\n']), *style);
                most = (most.0.max(word + own), most.1.max(line + own));
                word = if piece.ends_with([' ', '\n']) { 0.0 } else { word + own };
                line = if piece.ends_with('\n') { 0.0 } else { line + self.advance(piece, *style) };
            }
        }
        let edges = largest_type(spans).map_or(0.0, |style| 2.0 * EDGE * style.size + 0.05);
        (most.0 + edges, most.1 + edges)
    }

    /// The lines of a paragraph, which may break between pages but never to leave one alone.
    pub fn rich(&self, spans: &[Span], width: f32, align: Align) -> Vec<Block> {
        let text: String = spans.iter().map(|span| &span.text[..]).collect();
        let add = |end: &mut usize, span: &Span| {
            *end += span.text.len();
            Some(*end)
        };
        let ends: Vec<usize> = spans.iter().scan(0, add).collect();
        let pieces = |line: Range<usize>| {
            let (text, ends) = (&text, &ends);
            let first = ends.partition_point(|&end| end <= line.start);
            (first..spans.len()).map_while(move |i| {
                let start = (ends[i] - spans[i].text.len()).max(line.start);
                (start < line.end).then(|| (&text[start..ends[i].min(line.end)], &spans[i]))
            })
        };
        let Some(style) = largest_type(spans) else { return Vec::new() };
        let (edge, is_rtl, align) = (EDGE * style.size, is_rtl(&text), align.suiting(&text));
        let advance = |(text, span): (&str, &Span)| self.advance(text, span.style);
        let span = |line: Range<usize>| pieces(line).map(advance).sum::<f32>();

        let (mut lines, mut start) = (Vec::new(), 0);
        for typed in text.split('\n') {
            let shifted = |line: Range<usize>| start + line.start..start + line.end;
            let broken = break_lines(typed, |line| span(shifted(line)) <= width - 2.0 * edge);
            lines.extend(broken.into_iter().map(shifted).chain(typed.is_empty().then_some(0..0)));
            start += typed.len() + 1;
        }
        let set = |(i, line): (usize, &Range<usize>)| {
            let mut block = Block::empty(self.leading(style));
            block.keep = keeps_next(i, lines.len());
            let mut pieces: Vec<_> = pieces(line.clone()).collect();
            if is_rtl {
                pieces.reverse();
            }
            let mut x = align.share(width - span(line.clone()));
            let baseline = style.size;
            for (text, Span { style, link, rise, line, .. }) in pieces {
                let at = point(x, baseline - rise);
                let mut piece = self.set(&directed(text, is_rtl), *style, at, Align::Left);
                // Only the first on a line is moved in for ink that overhangs.
                if !block.art.items.is_empty() {
                    piece.origin.x = x;
                }
                let room = size(self.advance(text, *style), block.height);
                let area = Rect::new(point(piece.origin.x, 0.0), room);
                block.art.links.extend(link.clone().map(|to| Link { area, to }));
                block.art.text(piece);
                if let Some((height, weight)) = *line {
                    let ends = [area.left, area.right].map(|x| point(x, at.y - height));
                    block.art.stroke(Path::line(ends), Stroke::black(weight));
                }
                x = area.right;
            }
            block
        };
        lines.iter().enumerate().map(set).collect()
    }
}
