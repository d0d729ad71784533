//! The buttons of a book for a screen.

use super::master::{FOOT_SPACE, Master};
use crate::canvas::{
    Link, MM, Page, Paint, Path, Point, Rect, Stroke, Target, Type, greatest, least, point, size,
};
use crate::design::FINGER;
use crate::typeset::context::Context;

pub const GAP: f32 = 1.5 * MM;

/// The keys of their words.
const KEYS: [&str; 7] = ["start", "previous", "next", "puzzle", "index", "hint", "answer"];

pub fn height(context: &Context) -> f32 {
    FINGER.max(1.6 * context.style.body)
}

fn word<'a>(context: &'a Context, key: &str) -> &'a str {
    context.words.get(&format!("button.{key}"))
}

pub fn texts(context: &Context) -> Vec<String> {
    let keys = KEYS.into_iter().filter(|_| context.design.page.is_tablet());
    keys.map(|key| word(context, key).into()).collect()
}

/// A word in a box that leads to a page.
pub fn button(context: &Context, word: &str, style: Type, area: Rect, to: usize) -> Page {
    let (mut page, line) = (Page::default(), context.style.rule().max(0.75));
    let radius = if context.style.grid.round_corners { 3.0 * MM } else { 0.8 * MM };
    page.stroke(Path::rounded_rect(area.grown(-line / 2.0), radius), Stroke::black(line));
    let word = context.fonts.shortened(word, style, area.size().width - 2.0 * line);
    page.text(context.fonts.centred(word, style, area.centre()));
    page.links.push(Link { area, to: Target::Page(to) });
    page
}

/// The row under a page's body, each with the key of its word and its page. Places may be empty. The
/// first and the last turn back and on, and are only arrows where the words have no room.
pub fn row(context: &Context, master: &Master, buttons: &[Option<(&str, usize)>]) -> Page {
    let (mut page, count, height) = (Page::default(), buttons.len(), height(context));
    let (width, bold) = (master.body.width + GAP, Type::bold(context.style.least_type));
    let even = width / count as f32;
    let has_arrows = count > 2
        && greatest(KEYS.map(|key| context.fonts.width(word(context, key), bold)))
            > even - 3.0 * GAP;
    let end = if has_arrows { FINGER + GAP } else { even };
    let middle = if has_arrows { (width - 2.0 * end) / (count - 2) as f32 } else { even };
    // All have one size, on every page.
    let worded = KEYS[if has_arrows { 3 } else { 0 }..].iter().map(|key| word(context, key));
    let sizes = worded
        .map(|it| context.shrunk(it, Type::bold(context.style.body), middle - 3.0 * GAP, 1).size);
    let (style, mut left) = (Type::bold(least(sizes)), 0.0);
    for (at, &own) in buttons.iter().enumerate() {
        let is_end = at == 0 || at + 1 == count;
        let area = Rect::new(
            point(left, master.body.height + FOOT_SPACE),
            size(if is_end { end } else { middle } - GAP, height),
        );
        left = area.right + GAP;
        let Some((key, to)) = own else { continue };
        let is_arrow = is_end && has_arrows;
        page.place(
            button(context, if is_arrow { "" } else { word(context, key) }, style, area, to),
            Point::default(),
        );
        if is_arrow {
            let way = if at == 0 { -2.0 * MM } else { 2.0 * MM };
            let corners = [point(way, 0.0), point(-way, -2.5 * MM), point(-way, 2.5 * MM)];
            page.fill(Path::polygon(corners.map(|it| area.centre() + it)), Paint::BLACK);
        }
    }
    master.bare(0, page)
}
