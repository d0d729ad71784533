//! What a page of puzzles has besides them.

use crate::canvas::{Align, Block, MM, Page, Rect, Type, point};

use crate::typeset::book::context::BookContext;
use crate::typeset::context::Context;

/// Between that and the puzzles.
const SPACE: f32 = 3.0 * MM;

/// The rule that all its puzzles share, which stands under the last row of them.
pub fn reminder(context: &Context, text: &str, width: f32) -> Block {
    let (fonts, style) = (&context.fonts, &context.style);
    let least = (style.small - 1.0).max(style.least_type);
    let small = fonts.shrink(text, context.head_type(style.small + 0.5), least, width, 1);
    let space = Block::empty(if text.is_empty() { 0.0 } else { SPACE });
    Block::stack([space, context.centred(text, small, width)])
}

/// What the head of a page leaves of its body, under the widest date if it has one.
pub fn area(context: &BookContext, date: Option<&str>) -> Rect {
    let body = context.master.body;
    Rect { top: head(context, body.width, date, None).height, ..Rect::new(point(0.0, 0.0), body) }
}

/// A day's date, and the lines for a name and a date, with a pupil's name written in.
/// A logo stands beside them, unless this is a book with a title page for that.
pub fn head(context: &Context, width: f32, date: Option<&str>, pupil: Option<&str>) -> Block {
    let lines = |width| head_lines(context, width, date, pupil);
    let has_logo = context.design.is_handed_out() || !context.design.front.title_page;
    let head = if has_logo { context.beside_logo(width, 12.0 * MM, lines) } else { lines(width) };
    if head.height > 0.0 { Block::stack([head, Block::empty(SPACE)]) } else { head }
}

fn head_lines(context: &Context, width: f32, date: Option<&str>, pupil: Option<&str>) -> Block {
    let (style, design) = (&context.style, &context.design);
    let align = if design.theme.heading.centred { Align::Centre } else { Align::Left };
    let large = Type::heading((0.7 * style.heading).max(style.least_type));
    let date = date.map(|text| context.fitted(text, large, width, align));
    let lines = design.is_handed_out().then(|| {
        let mut lines = context.name_lines(&["book.name", "book.date"], width);
        write_in(context, pupil.unwrap_or_default(), width, &mut lines.art);
        lines
    });
    Block::stack(date.into_iter().chain(lines))
}

/// Writes a name on the first of two lines or, if it is too long for that, in place of both.
fn write_in(context: &Context, name: &str, width: f32, lines: &mut Page) {
    let (fonts, em) = (&context.fonts, context.style.body);
    let written = |room| context.clipped(name, Type::heading(1.25 * em), room);
    let mut left = fonts.width(context.words.get("book.name"), Type::regular(em)) + em;
    let (mut text, mut style) = written(0.6 * width - left);
    if text != name && !name.is_empty() {
        (*lines, left, (text, style)) = (Page::default(), 0.0, written(width));
    }
    lines.text(fonts.set(&text, style, point(left, 2.0 * MM + 0.85 * em), Align::Left));
}
