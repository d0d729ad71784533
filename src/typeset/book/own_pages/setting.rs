//! The parts of a text as blocks, in one size of type.

use super::pictures;
use crate::canvas::{
    Align, Block, Face, Link, Page, Paint, Path, Rect, Size, Span, Stroke, Target, Type, is_rtl,
    point, size,
};
use crate::design::prose::{Marker, Matter, Part, Phrase};
use crate::design::theme::Divider;
use crate::typeset::context::Context;

/// The least indent of each list or quotation, and the space after a list's marker, in ems.
const INDENT: f32 = 1.7;
const MARKER_SPACE: f32 = 0.45;

#[derive(Clone, Copy)]
pub struct ProseSetter<'a> {
    pub context: &'a Context,
    pub em: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Weight {
    Heavy,
    Fine,
    Faint,
}

impl ProseSetter<'_> {
    pub fn blocks(&self, parts: &[Part], body: Size) -> Vec<Block> {
        let (em, mut blocks) = (self.em, Vec::<Block>::new());
        let nests = parts.chunk_by(|a, b| a.depth > 0 && b.depth > 0);
        let (mut space_below, mut follows_heading) = (0.0f32, false);
        for (part, indent) in parts.iter().zip(nests.flat_map(|nest| self.indents(nest))) {
            let indent = indent.min(0.5 * body.width);
            let room = size(body.width - indent, body.height);
            let (mut set, space) = self.part(part, room);
            if set.is_empty() {
                set.push(Block::empty(self.context.fonts.leading(Type::regular(em))));
            }
            let is_figure = matches!(part.matter, Matter::Table(_) | Matter::Verbatim(_));
            // The words that lead up to a figure stay with it.
            if let Some(last) = blocks.last_mut().filter(|_| is_figure && space_below == 0.0) {
                last.keep = true;
            }
            set[0].space = em
                * match part.is_close || follows_heading {
                    true if is_figure => 0.6,
                    true => 0.3,
                    false => space.max(space_below),
                };
            space_below = if is_figure { space } else { 0.0 };
            follows_heading = matches!(part.matter, Matter::Heading(..));
            // Text that runs from right to left is indented from the right.
            let is_rtl = matches!(&part.matter, Matter::Paragraph(it) if it.first().is_some_and(|it| is_rtl(&it.text)));
            if let Some(marker) = part.marker {
                let (art, width) = self.marker(marker, indent - 0.3 * em);
                let left = (-MARKER_SPACE * em - width).max(-indent);
                let line = std::mem::take(&mut set[0].art);
                let left = if is_rtl { room.width + MARKER_SPACE * em } else { left };
                set[0].art.place(art, point(left, em));
                set[0].art.place(line, point(0.0, 0.0));
            }
            let indent = if is_rtl { 0.0 } else { indent };
            blocks.extend(set.into_iter().map(|block| block.indented(indent)));
        }
        blocks
    }

    /// With the space above it, in ems.
    fn part(&self, part: &Part, room: Size) -> (Vec<Block>, f32) {
        let ProseSetter { context, em } = *self;
        let align = if part.is_centred { Align::Centre } else { Align::Left };
        let lines =
            |phrases, style| context.fonts.rich(&self.spans(phrases, style), room.width, align);
        match &part.matter {
            Matter::Paragraph(phrases) => (lines(phrases, Type::regular(em)), 0.7),
            Matter::Heading(rank, phrases) => {
                let mut style = if *rank < 3 { context.subheading() } else { Type::bold(em) };
                style.size *= if *rank == 1 { 1.25 } else { 1.0 };
                (lines(phrases, style).into_iter().map(Block::kept).collect(), 1.5)
            }
            // A page can be broken only in the text itself, and not in a footnote.
            Matter::Divider | Matter::PageBreak => (vec![self.divider(room.width)], 1.0),
            Matter::Pictures(row) => (pictures::row(context, row, room), 1.0),
            Matter::QrCode(code, address) => {
                (vec![pictures::qr_code(context, code, address, room.width)], 0.4)
            }
            Matter::Verbatim(text) => (self.verbatim(text, room.width), 0.9),
            Matter::Table(table) => (self.table(table, room), 1.2),
        }
    }

    /// Drawn from the origin along a baseline, within a width if it can be; and its own width.
    fn marker(&self, marker: Marker, most: f32) -> (Page, f32) {
        let (Context { fonts, style, words, .. }, mut art) = (self.context, Page::default());
        let text = match marker {
            Marker::Bullet => words.get("book.bullet").into(),
            Marker::Number(number) => format!("{number}."),
            Marker::Box { is_ticked } => {
                let side = 0.72 * self.em;
                let frame = Rect::new(point(0.0, -side), size(side, side));
                art.stroke(Path::rect(frame), Stroke::black(style.rule()));
                let tick =
                    [(0.2, -0.5), (0.42, -0.25), (0.8, -0.78)].map(|(x, y)| point(x, y) * side);
                let pen = Stroke::round(Paint::BLACK, style.rule().max(0.1 * self.em));
                art.stroke(if is_ticked { Path::line(tick) } else { Path::default() }, pen);
                return (art, side);
            }
        };
        let style = fonts.shrink(&text, Type::regular(self.em), style.least_type, most, 1);
        art.text(fonts.set(&text, style, point(0.0, 0.0), Align::Left));
        (art, fonts.width(&text, style))
    }

    /// That of each part of some nested lists. Each depth has room for its widest marker.
    fn indents(&self, nest: &[Part]) -> Vec<f32> {
        let mut steps =
            vec![INDENT * self.em; nest.iter().map(|part| part.depth).max().unwrap_or(0)];
        for part in nest {
            if let (Some(marker), Some(step)) = (part.marker, steps[..part.depth].last_mut()) {
                *step = step.max(self.marker(marker, f32::MAX).1 + MARKER_SPACE * self.em);
            }
        }
        nest.iter().map(|part| steps[..part.depth].iter().sum()).collect()
    }

    pub fn spans(&self, phrases: &[Phrase], base: Type) -> Vec<Span> {
        let (style, em) = (&self.context.style, base.size);
        let span = |Phrase { text, look, link, note }: &Phrase| {
            let face = match (look.is_bold || base.face == Face::BoldText, look.is_italic) {
                _ if base.face == Face::Heading => Face::Heading,
                (false, false) => Face::Text,
                // Large print stresses with bold, since italics are harder to read.
                (_, true) if style.large_print => Face::BoldText,
                (true, false) => Face::BoldText,
                (false, true) => Face::ItalicText,
                (true, true) => Face::BoldItalicText,
            };
            let mut span = Span::plain(text, Type { face, ..base });
            span.link = note.map(Target::Note).or(link.clone().map(Target::Web));
            let height = look.is_struck.then_some(0.27).or(look.is_underlined.then_some(-0.14));
            span.line = height.map(|height| (height * em, style.rule().max(0.055 * em)));
            // Nor has it any small type, so there a footnote's mark is in brackets.
            if look.is_raised && !style.large_print {
                (span.style.size, span.rise) = ((0.66 * em).max(style.least_type), 0.33 * em);
            } else if note.is_some() {
                span.text = format!("\u{A0}[{text}]");
            }
            span
        };
        phrases.iter().map(span).collect()
    }

    pub fn rule(&self, width: f32, weight: Weight) -> Block {
        let style = &self.context.style;
        let line = style.rule() * if weight == Weight::Heavy { 1.8 } else { 1.0 };
        let is_faint = weight == Weight::Faint && !style.large_print;
        let paint = if is_faint { Paint::Grey(30) } else { Paint::BLACK };
        let mut block = Block::empty(line);
        let ends = [0.0, width].map(|x| point(x, line / 2.0));
        block.art.stroke(Path::line(ends), Stroke { paint, ..Stroke::black(line) });
        block
    }

    fn divider(&self, width: f32) -> Block {
        let (ProseSetter { context, em }, mut block) = (*self, Block::empty(self.em));
        let divider = match context.design.theme.heading.rule {
            own @ (Divider::Diamond | Divider::Wave) => own,
            _ => Divider::Line,
        };
        block.art.place(context.divider(divider, width, em, Align::Centre), point(0.0, 0.5 * em));
        block
    }
}

/// The footnotes that a block refers to, which are no links for a reader to follow.
pub fn take_marks(block: &mut Block) -> Vec<usize> {
    let note = |link: &Link| if let Target::Note(note) = link.to { Some(note) } else { None };
    block.art.links.extract_if(.., |link| note(link).is_some()).filter_map(|it| note(&it)).collect()
}
