//! What stands over a sheet, and over its answers.

use super::{GAP, widest_dates};
use crate::canvas::{Align, Block, MM, Type, point};
use crate::typeset::context::Context;

/// What stands over a day's answers.
pub fn key_masthead(context: &Context, date: &str, width: f32) -> Block {
    let heading = context.heading(context.words.get("book.answers"), width);
    let date = context.paragraph(date, Type::regular(context.style.caption), width);
    Block::stack([heading, date, Block::empty(GAP.height)])
}

/// The title, with the date beside it or under it, over the theme's rule.
pub fn masthead(context: &Context, date: &str, width: f32) -> Block {
    let style = &context.style;
    let titles =
        context.beside_logo(width, 1.5 * style.heading, |width| titles(context, date, width));
    let mut rule = Block::empty(2.0);
    let divider =
        context.divider(context.design.theme.heading.rule, width, 0.8 * style.heading, Align::Left);
    rule.art.place(divider, point(0.0, 1.0));
    let name = || context.name_lines(&["book.name"], width).after(2.0 * MM);
    let name = context.design.page.name_lines.then(name);

    // An accent on a capital rises a little over its line, and a panel has no margin for that.
    let rise = if context.design.panel.is_some() { 0.04 * style.heading } else { 0.0 };
    let head = [Block::empty(rise), titles, rule.after(1.5)];
    Block::stack(head.into_iter().chain(name).chain([Block::empty(GAP.height)]))
}

fn titles(context: &Context, date: &str, width: f32) -> Block {
    let (fonts, style) = (&context.fonts, &context.style);
    // A panel's head is one among many on its page.
    let (heading, date_size) = if context.design.panel.is_some() {
        (0.8 * style.heading, style.small)
    } else {
        (style.heading, style.caption)
    };
    let dated = Type::regular(date_size);
    let bold = fonts.shrink(&context.title, Type::heading(heading), style.caption, width, 1);
    let mut title = fonts.paragraph(&context.title, bold, width, Align::Left);
    let mut lines: Vec<&str> = context.design.subtitle.as_deref().into_iter().collect();
    let room = width - fonts.width(&context.title, bold) - bold.size;
    let fits = |date: &str| fonts.width(date, dated) <= room;
    // The date has the same place in every issue, however short it is in this one.
    if fits(date) && (0..7).flat_map(|day| widest_dates(context, day)).all(|date| fits(&date)) {
        title.art.text(fonts.set(date, dated, point(width, bold.size), Align::Right));
        title.height = context.fonts.leading(bold);
    } else {
        lines.push(date);
    }
    // A title's descenders need a little room over the next line.
    title.height += if lines.is_empty() { 0.0 } else { 0.08 * bold.size };
    let lines = lines.into_iter().map(|line| fonts.paragraph(line, dated, width, Align::Left));
    Block::stack([title].into_iter().chain(lines))
}
