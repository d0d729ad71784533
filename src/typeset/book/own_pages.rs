//! The user's own pages: a dedication, and text from Markdown.

use crate::canvas::{
    Align, Block, Columns, Face, Item, MM, Page, Paint, Point, QrCode, Rect, Size, Span, Target,
    Type, greatest, is_rtl, point, size, tidy,
};
use crate::design::Flaw;
use crate::design::prose::{Illustration, Marker, Matter, Part, Phrase, TextPage};
use crate::design::theme::Divider;
use crate::typeset::context::Context;

/// The least indent of each list or quotation, and the space after a list's marker, in ems.
const INDENT: f32 = 1.7;
const MARKER_SPACE: f32 = 0.45;

/// The first of some ever smaller settings that fits.
fn largest<T>(set: impl Fn(f32) -> Option<T>) -> Option<T> {
    [1.0, 0.85, 0.7, 0.55, 0.4, 0.25].into_iter().find_map(set)
}

pub fn dedication(context: &Context, body: Size, text: &str) -> Result<Page, Flaw> {
    let page = largest(|scale| {
        let style =
            context.aside((1.25 * scale * context.style.body).max(context.style.least_type));
        let line = |line: &str| match tidy(line).as_str() {
            "" => Block::empty(0.7 * style.size),
            line => context.fonts.paragraph(line, style, 0.8 * body.width, Align::Centre),
        };
        Block::stack(text.lines().map(line)).indented(0.1 * body.width).on_page(body.height, 0.3)
    });
    page.ok_or_else(|| Flaw::overflow("front.dedication", "the dedication"))
}

/// The pages of the spec's text with some place, from 0.
pub fn pages(
    context: &Context,
    body: Size,
    place: usize,
    text: &TextPage,
) -> Result<Vec<Page>, Flaw> {
    let (em, mut blocks) = (context.style.body, Vec::new());
    let nests = text.parts.chunk_by(|a, b| a.depth > 0 && b.depth > 0);
    let indents = nests.flat_map(|nest| indents(context, nest));
    for (Part { matter, marker, is_close, .. }, indent) in text.parts.iter().zip(indents) {
        let indent = indent.min(0.5 * body.width);
        let room = size(body.width - indent, body.height);
        let (mut set, space) = match matter {
            Matter::Paragraph(phrases) => {
                (words(context, phrases, Type::regular(em), room.width), 0.7)
            }
            Matter::Heading(rank, phrases) => {
                let mut style = if *rank < 3 { context.subheading() } else { Type::bold(em) };
                style.size *= if *rank == 1 { 1.25 } else { 1.0 };
                let lines = words(context, phrases, style, room.width);
                (lines.into_iter().map(Block::kept).collect(), 1.5)
            }
            Matter::Divider => (vec![divider(context, room.width)], 1.0),
            Matter::Pictures(row) => (pictures(context, row, room), 1.0),
            Matter::Code(code, address) => (vec![qr_code(context, code, address, room.width)], 0.4),
        };
        let follows_heading = blocks.last().is_some_and(|last: &Block| last.keep);
        if set.is_empty() {
            set.push(Block::empty(context.fonts.leading(Type::regular(em))));
        }
        set[0].space = em * if *is_close || follows_heading { 0.3 } else { space };
        // Text that runs from right to left is indented from the right.
        let is_rtl = matches!(matter, Matter::Paragraph(it) if it.first().is_some_and(|it| is_rtl(&it.text)));
        if let Some(marker) = marker {
            let marker = marker_text(context, *marker);
            let style = context.fonts.shrink(
                &marker,
                Type::regular(em),
                context.style.least_type,
                indent - 0.3 * em,
                1,
            );
            let left = (-MARKER_SPACE * em - context.fonts.width(&marker, style)).max(-indent);
            let at = point(if is_rtl { room.width + MARKER_SPACE * em } else { left }, em);
            set[0]
                .art
                .items
                .insert(0, Item::Text(context.fonts.set(&marker, style, at, Align::Left)));
        }
        blocks
            .extend(set.into_iter().map(|block| block.indented(if is_rtl { 0.0 } else { indent })));
    }
    let heading = text.title.as_ref().map(|title| context.heading(&tidy(title), body.width));
    let poured = Columns::single(body).pour(heading.unwrap_or_default(), blocks);
    Ok(poured.ok_or_else(|| Flaw::overflow(&format!("text.{place}"), "a part of this text"))?.pages)
}

fn marker_text(context: &Context, marker: Marker) -> String {
    match marker {
        Marker::Bullet => context.words.get("book.bullet").into(),
        Marker::Number(number) => format!("{number}."),
    }
}

/// That of each part of some nested lists. Each depth has room for its widest marker.
fn indents(context: &Context, nest: &[Part]) -> Vec<f32> {
    let em = context.style.body;
    let mut steps = vec![INDENT * em; nest.iter().map(|part| part.depth).max().unwrap_or(0)];
    for part in nest {
        if let (Some(marker), Some(step)) = (part.marker, steps[..part.depth].last_mut()) {
            let width = context.fonts.width(&marker_text(context, marker), Type::regular(em));
            *step = step.max(width + MARKER_SPACE * em);
        }
    }
    nest.iter().map(|part| steps[..part.depth].iter().sum()).collect()
}

fn words(context: &Context, phrases: &[Phrase], style: Type, width: f32) -> Vec<Block> {
    let span = |phrase: &Phrase| {
        let face = match (phrase.is_bold || style.face == Face::BoldText, phrase.is_italic) {
            _ if style.face == Face::Heading => Face::Heading,
            (false, false) => Face::Text,
            // Large print stresses with bold, since italics are harder to read.
            (_, true) if context.style.large_print => Face::BoldText,
            (true, false) => Face::BoldText,
            (false, true) => Face::ItalicText,
            (true, true) => Face::BoldItalicText,
        };
        let link = phrase.link.clone().map(Target::Web);
        Span { text: phrase.text.clone(), style: Type { face, ..style }, link }
    };
    context.fonts.rich(&Vec::from_iter(phrases.iter().map(span)), width, Align::Left)
}

fn divider(context: &Context, width: f32) -> Block {
    let (em, mut block) = (context.style.body, Block::empty(context.style.body));
    let divider = match context.design.theme.heading.rule {
        own @ (Divider::Diamond | Divider::Wave) => own,
        _ => Divider::Line,
    };
    block.art.place(context.divider(divider, width, em, Align::Centre), point(0.0, 0.5 * em));
    block
}

/// Centred, and up to four to a row.
fn pictures(context: &Context, all: &[Illustration], room: Size) -> Vec<Block> {
    let (gap, style) = (context.style.body, context.aside(context.style.small));
    let across = all.len().div_ceil(all.len().div_ceil(4));
    let most = size((room.width + gap) / across as f32 - gap, 0.7 * room.height);
    let set = |Illustration { image, width, caption }: &Illustration| {
        let fitted = image.size_in(most);
        // A small picture is better a little smaller than blurred.
        let sharp = image.size_at(300.0).width.max(0.35 * fitted.width);
        let own = image.size_in(size(width.unwrap_or(sharp).min(most.width), most.height));
        let place = own.width.max(context.fonts.width(caption, style).min(most.width));
        let mut block = Block::empty(own.height);
        block.art.image(image.within(Rect::new(Point::default(), size(place, own.height))));
        let caption = context.fonts.paragraph(caption, style, place, Align::Centre);
        (Block::stack([block, caption.after(0.4 * gap)]), place)
    };
    let row = |row: &[Illustration]| {
        let set: Vec<(Block, f32)> = row.iter().map(set).collect();
        let mut left = (room.width + gap - set.iter().map(|it| it.1 + gap).sum::<f32>()) / 2.0;
        let mut row = Block::empty(greatest(set.iter().map(|it| it.0.height))).after(gap);
        for (block, width) in set {
            row.art.place(block.art, point(left, 0.0));
            left += width + gap;
        }
        row
    };
    all.chunks(across).map(row).collect()
}

fn qr_code(context: &Context, code: &QrCode, address: &str, width: f32) -> Block {
    /// What a phone reads from a home printer's page.
    const MODULE: f32 = 0.6 * MM;
    let modules = code.modules() as f32;
    let side = (modules * MODULE).max(28.0 * MM).min(width);
    let mut block = Block::empty(side);
    block.art.fill(code.path(side / modules), Paint::BLACK);
    let caption =
        context.fonts.paragraph(address, Type::regular(context.style.small), width, Align::Centre);
    Block::stack([block.indented((width - side) / 2.0), caption])
}
