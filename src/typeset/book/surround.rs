//! What a page of puzzles has besides them.

use crate::canvas::{Align, Block, MM, Page, Size, Type, point};
use crate::design::{Flaw, Job};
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
            let left =
                fonts.width(context.words.get("book.name"), Type::regular(style.body)) + style.body;
            let name = pupil.unwrap_or_default();
            let written = |room| {
                fonts.shrink(name, Type::heading(1.25 * style.body), style.least_type, room, 1)
            };
            let (mut left, mut room) = (left, 0.6 * width - left);
            // A name that is too long for its line takes the place of both lines.
            if !name.is_empty() && fonts.width(name, written(room)) > room {
                (lines.art, left, room) = (Page::default(), 0.0, width);
            }
            let (written, at) = (written(room), point(left, 2.0 * MM + 0.85 * style.body));
            if !name.is_empty() {
                let name = fonts.shortened(name, written, room);
                lines.art.text(fonts.set(&name, written, at, Align::Left));
            }
            lines
        });
        let head = Block::stack(heading.into_iter().chain(lines));
        if head.height > 0.0 { Block::stack([head, Block::empty(SPACE)]) } else { head }
    }
}

/// The warnings for pupils whose names are too long for a page of this width.
pub fn cut_names(context: &Context, width: f32) -> Vec<Flaw> {
    let Job::Class(names) = &context.design.job else { return Vec::new() };
    let least = Type::heading(context.style.least_type);
    let warning = |name: &String| {
        let cause = format!("{} is too long for its sheet, and is cut short", quote(name));
        Flaw::new("pupils", cause, "shorten it, or use larger paper")
    };
    names.iter().filter(|name| context.fonts.width(name, least) > width).map(warning).collect()
}
