//! Paragraphs whose type changes along the way.

use std::ops::Range;

use super::block::{Block, keeps_next};
use super::font::Fonts;
use super::geometry::{Rect, point, size};
use super::page::{Link, Target, Type};
use super::script::{directed, is_rtl};
use super::text::{Align, break_lines};

/// Text in one type. A line feed in it ends a line.
#[derive(Clone, Debug)]
pub struct Span {
    pub text: String,
    pub style: Type,
    pub link: Option<Target>,
}

impl Fonts {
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
        let Some(style) = spans.first().map(|span| span.style) else { return Vec::new() };
        // Italics lean out over the edges of a line.
        let (edge, is_rtl, align) = (0.1 * style.size, is_rtl(&text), align.suiting(&text));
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
            for (text, Span { style, link, .. }) in pieces {
                let mut piece =
                    self.set(&directed(text, is_rtl), *style, point(x, style.size), Align::Left);
                // Only the first on a line is moved in for ink that overhangs.
                if !block.art.items.is_empty() {
                    piece.origin.x = x;
                }
                let area = Rect::new(
                    point(piece.origin.x, 0.0),
                    size(self.advance(text, *style), block.height),
                );
                block.art.links.extend(link.clone().map(|to| Link { area, to }));
                block.art.text(piece);
                x = area.right;
            }
            block
        };
        lines.iter().enumerate().map(set).collect()
    }
}
