//! Imposing pages two to a side, so that the printed sheets fold into a booklet.

use crate::canvas::{Document, MM, Page, Path, Properties, Size, point, size};
use crate::typeset::context::Context;

/// How many pages a folded sheet has.
pub const PAGES_ON_A_SHEET: usize = 4;

/// A ruled page, to fill a booklet's last sheet.
pub fn notes(context: &Context, body: Size) -> Page {
    const RULING: f32 = 9.0 * MM;
    let heading = context.heading(context.words.get("book.notes"), body.width);
    let heights = (1..).map(|line| heading.height + (line as f32 - 0.4) * RULING);
    let rule = |y| Path::line([point(0.0, y), point(body.width, y)]);
    let lines = heights.take_while(|&y| y < body.height).map(rule).collect();
    let mut page = heading.art;
    page.stroke(lines, context.grey_line(45));
    page
}

/// The sides of the sheets, the outermost first. The document's pages must fill them.
pub fn impose(document: Document<'_>) -> Document<'_> {
    let Document { size: page, page_count, properties, draw, .. } = document;
    let properties = properties.map(|it| Properties { bookmarks: Vec::new(), imposed: true, ..it });
    let draw = Box::new(move |side| {
        let (early, late) = (side, page_count - 1 - side);
        let (left, right) = if side % 2 == 0 { (late, early) } else { (early, late) };
        let mut sheet = draw(left);
        sheet.place(draw(right), point(page.width, 0.0));
        sheet
    });
    let size = size(2.0 * page.width, page.height);
    Document { size, page_count: page_count / 2, properties, draw, ..document }
}
