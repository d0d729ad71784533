//! What a page of puzzles has besides them.

use crate::canvas::{Align, Block, MM, Page, Size, Type, point};
use crate::design::{Job, KeyFault};
use crate::error::quote;
use crate::typeset::card::{Card, reminder};
use crate::typeset::context::Context;

const SPACE: f32 = 3.0 * MM;

#[derive(Clone)]
pub struct Surround {
    /// Above the puzzles, with the space between.
    pub head: Block,
    /// Under the last row of them, with the space between.
    pub reminder: Block,
    /// What is left for them.
    pub area: Size,
}

impl Surround {
    /// `heading` is the widest that a page will have.
    pub fn new(context: &Context, body: Size, cards: &[Card], heading: Option<&str>) -> Surround {
        let (fonts, style) = (&context.fonts, &context.style);
        let head = Surround::head(context, body.width, heading, None);
        let mut surround = Surround { head, reminder: Block::default(), area: body };
        if let [card] = cards
            && let Some(text) = reminder(context, card.kind, card.adds_only)
        {
            let least = (style.small - 1.0).max(style.least_type);
            let small = match context.design.theme.head.italic {
                true => context.aside(style.small + 0.5),
                false => Type::regular(style.small + 0.5),
            };
            let small = fonts.shrink(&text, small, least, body.width, 1);
            let text = fonts.paragraph(&text, small, body.width, Align::Centre);
            surround.reminder = Block::stack([Block::empty(SPACE), text]);
        }
        surround.area.height -= surround.head.height + surround.reminder.height;
        surround
    }

    /// A day's date, and the lines for a name and a date, with a pupil's name written in.
    pub fn head(
        context: &Context,
        width: f32,
        heading: Option<&str>,
        pupil: Option<&str>,
    ) -> Block {
        let (fonts, style, design) = (&context.fonts, &context.style, &context.design);
        let align = if design.theme.heading.centred { Align::Centre } else { Align::Left };
        let heading = heading.map(|text| {
            let large = Type::heading((0.7 * style.heading).max(style.least_type));
            let mut block = fonts.paragraph(
                text,
                fonts.shrink(text, large, style.least_type, width, 1),
                width,
                align,
            );
            block.height = block.height.max(fonts.leading(large));
            block
        });
        let lines = (design.page.name_lines || matches!(design.job, Job::Class(_))).then(|| {
            let mut lines = context.name_lines(&["book.name", "book.date"], width);
            if let Some(name) = pupil {
                write_in(context, name, width, &mut lines.art);
            }
            lines
        });
        let head = Block::stack(heading.into_iter().chain(lines));
        if head.height > 0.0 { Block::stack([head, Block::empty(SPACE)]) } else { head }
    }
}

/// Writes a name on the first of two lines or, if it is too long for that, in place of both.
fn write_in(context: &Context, name: &str, width: f32, lines: &mut Page) {
    let (fonts, style) = (&context.fonts, &context.style);
    let shrunk =
        |room| fonts.shrink(name, Type::heading(1.25 * style.body), style.least_type, room, 1);
    let at = |left| point(left, 2.0 * MM + 0.85 * style.body);
    let left = fonts.width(context.words.get("book.name"), Type::regular(style.body)) + style.body;
    let room = 0.6 * width - left;
    let written = shrunk(room);
    if fonts.width(name, written) <= room {
        lines.text(fonts.set(name, written, at(left), Align::Left));
    } else {
        let written = shrunk(width);
        *lines = Page::default();
        lines.text(fonts.set(
            &fonts.shortened(name, written, width),
            written,
            at(0.0),
            Align::Left,
        ));
    }
}

/// The warnings for pupils whose names are too long for a page of this width.
pub fn cut_names(context: &Context, width: f32) -> Vec<KeyFault> {
    let Job::Class(names) = &context.design.job else { return Vec::new() };
    let least = Type::heading(context.style.least_type);
    let warning = |name: &String| {
        let cause = format!("{} is too long for its sheet, and is cut short", quote(name));
        KeyFault::new("pupils", cause, "shorten it, or use larger paper")
    };
    names.iter().filter(|name| context.fonts.width(name, least) > width).map(warning).collect()
}
