//! An ISBN as an EAN-13 barcode, at the standard's nominal size.

use barcoders::sym::ean13::EAN13;

use crate::canvas::{Align, Face, INCH, MM, Page, Paint, Path, Rect, Type, point, size};
use crate::design::isbn;
use crate::typeset::context::Context;

const MODULE: f32 = 0.33 * MM;
const BAR_HEIGHT: f32 = 22.85 * MM;
const MODULES: usize = 95;

/// Black on a white label at the foot of an area, which is wider than the blank modules need.
pub fn barcode(context: &Context, area: Rect) -> Option<Page> {
    let typed = context.design.front.isbn.as_deref()?;
    let digits = isbn::ean(typed)?;
    let modules = EAN13::new(&digits).ok()?.encode();
    let label = Rect { top: area.bottom - 1.2 * INCH, ..area };
    let start =
        point((label.left + label.right - (MODULES - 4) as f32 * MODULE) / 2.0, label.top + 11.0);
    let (fonts, mut page) = (&context.fonts, Page::default());
    page.fill(Path::rect(label), Paint::WHITE);

    let (mut bars, mut at) = (Vec::new(), 0);
    for run in modules.chunk_by(|a, b| a == b) {
        let is_guard = matches!(at, 0..3 | 45..50 | 92..);
        let height = BAR_HEIGHT + if is_guard { 5.0 * MODULE } else { 0.0 };
        let corner = start + point(at as f32 * MODULE, 0.0);
        let bar = Rect::new(corner, size(run.len() as f32 * MODULE, height));
        bars.extend((run[0] == 1).then(|| Path::rect(bar)));
        at += run.len();
    }
    page.fill(bars.into_iter().collect(), Paint::BLACK);

    let under = |modules: f32| start + point(modules * MODULE, BAR_HEIGHT + 7.6);
    for (i, digit) in digits.chars().enumerate() {
        // The first stands outside the bars, and six are in each half.
        let at = under([-9.0, -4.0, 1.0][i.div_ceil(6)] + 7.0 * i as f32 + 3.5);
        page.text(fonts.set(&digit.to_string(), Type::new(Face::Digits, 8.5), at, Align::Centre));
    }
    // The user's own hyphens, since where they fall depends on a register that changes.
    let own = typed.split('(').next().unwrap_or_default().trim();
    let is_whole = own.chars().filter(char::is_ascii_digit).eq(digits.chars());
    let number = if is_whole && own.chars().count() <= 17 { own } else { &digits };
    let line = context.words.fill("copyright.isbn", &[("isbn", &number)]);
    let (style, width) = (Type::regular(7.5), label.size().width);
    let line = if fonts.width(&line, style) < width - 8.0 { &line } else { number };
    page.text(fonts.set(line, style, point(label.centre().x, start.y - 2.6), Align::Centre));
    Some(page)
}
