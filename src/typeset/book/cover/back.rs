//! The text on the back cover.

use super::ground::Palette;
use crate::canvas::{Align, Block, Item, Page, Size, Type, greatest, point};
use crate::design::{self, Flaw};
use crate::typeset::book::chapters::Outline;
use crate::typeset::book::front::display;
use crate::typeset::context::Context;
use crate::typeset::passage::{self, Paragraph};

pub fn back_cover(
    context: &Context,
    palette: Palette,
    design: &design::Cover,
    outline: &Outline,
    area: Size,
) -> Result<Page, Flaw> {
    let paragraphs = passage::paragraphs(context, design.back_text.as_deref().unwrap_or_default());
    let mut names: Vec<&str> = Vec::new();
    for chapter in &outline.chapters {
        if !names.contains(&chapter.title.as_str()) {
            names.push(&chapter.title);
        }
    }
    let page = [(1.0, true), (0.9, true), (0.8, true), (0.9, false), (0.75, false), (0.0, false)]
        .into_iter()
        .find_map(|(scale, listed)| {
            let em = (scale * (area.width / 27.0).min(17.0)).max(context.style.least_type);
            let (text, width) =
                (Type::regular(em).painted(palette.text), area.width.min(28.0 * em));
            let title = display(
                context,
                &context.title,
                Type::bold(1.9 * em).painted(palette.text),
                width,
                2,
            );
            let mut blocks = vec![title, Block::empty(0.4 * em)];
            blocks.push(blurb(context, &paragraphs, text, width).after(0.8 * em));
            if listed && names.len() > 1 {
                blocks.push(
                    list(context, &names, Type::bold(em).painted(palette.accent), width)
                        .after(1.5 * em),
                );
            }
            Block::stack(blocks).indented((area.width - width) / 2.0).on_page(area.height, 0.25)
        });
    page.ok_or_else(|| {
        Flaw::new("cover.back_text", "this text does not fit on the back cover", "shorten it")
    })
}

/// A short text is centred line by line. A long one, or one with a list, is centred as a whole.
fn blurb(context: &Context, paragraphs: &[Paragraph], style: Type, width: f32) -> Block {
    let length: usize = paragraphs.iter().map(|paragraph| paragraph.text.len()).sum();
    if length < 240 && paragraphs.iter().all(|paragraph| paragraph.marker.is_none()) {
        return Block::stack(paragraphs.iter().map(|Paragraph { text, .. }| {
            context.fonts.paragraph(text, style, width, Align::Centre).after(0.8 * style.size)
        }));
    }
    let lines = Block::stack(passage::set(context, paragraphs, style, width));
    let ends = lines.art.items.iter().filter_map(|item| match item {
        Item::Text(line) => Some(line.origin.x + context.fonts.width(&line.text, style)),
        _ => None,
    });
    let spare = (width - greatest(ends)).max(0.0);
    lines.indented(spare / 2.0)
}

/// Names, centred in one column or, if they are many, two.
fn list(context: &Context, names: &[&str], style: Type, width: f32) -> Block {
    let columns = if names.len() > 6 { 2 } else { 1 };
    let column = width / columns as f32;
    let mut block = Block::default();
    for (i, names) in names.chunks(names.len().div_ceil(columns)).enumerate() {
        let line = |name: &&str| {
            context
                .fonts
                .paragraph(name, style, column - style.size, Align::Centre)
                .after(0.2 * style.size)
        };
        let lines = Block::stack(names.iter().map(line));
        block.height = block.height.max(lines.height);
        block.art.place(lines.art, point(i as f32 * column + style.size / 2.0, 0.0));
    }
    block
}
