//! The contents page.

use crate::canvas::{
    Align, Block, Columns, Link, Page, Paint, Path, Rect, Size, Stroke, Target, Type, point, size,
};
use crate::design::{FINGER, KeyFault};
use crate::typeset::context::Context;

#[derive(Clone, Default)]
pub struct ContentsLine {
    pub title: String,
    /// Which puzzles it covers.
    pub note: String,
    pub page: usize,
    pub children: Vec<ContentsLine>,
}

impl ContentsLine {
    pub fn new(title: &str, page: usize) -> ContentsLine {
        ContentsLine { title: title.into(), page, ..ContentsLine::default() }
    }
}

/// How many pages there are does not depend on the page numbers that they list.
pub fn pages(context: &Context, body: Size, lines: &[ContentsLine]) -> Result<Vec<Page>, KeyFault> {
    let (em, heading) = (context.style.body, context.words.get("book.contents"));
    let pour = |with_levels: bool, space: f32| {
        let mut blocks = Vec::new();
        for line in lines {
            let children = if with_levels { &line.children[..] } else { &[] };
            let child = |child| {
                set(context, child, Type::regular(em), body.width - 1.5 * em).indented(1.5 * em)
            };
            let head = set(context, line, Type::bold(em), body.width).after(space);
            blocks.extend([head].into_iter().chain(children.iter().map(child)).map(Block::kept));
            blocks.last_mut().into_iter().for_each(|last| last.keep = false);
        }
        Columns::single(body).pour(context.heading(heading, body.width), blocks)
    };
    // One page is best, even at the cost of some space or of the levels.
    let layouts = [(true, 0.9 * em), (true, 0.4 * em), (false, 0.9 * em), (false, 0.4 * em)];
    let poured = layouts.into_iter().filter_map(|(with_levels, space)| pour(with_levels, space));
    let shortest = poured.map(|poured| poured.pages).min_by_key(Vec::len);
    shortest.ok_or_else(|| KeyFault::overflow("front.contents", "a line of the contents"))
}

/// A title, its note if there is room, leading dots and a page number.
fn set(context: &Context, line: &ContentsLine, style: Type, width: f32) -> Block {
    let (fonts, em) = (&context.fonts, style.size);
    let room = width - 3.2 * em;
    // Flush left in any script, since the dots and the page numbers are on the right.
    let rows = fonts.wrap(&line.title, style, room);
    let mut block = Block::stack(rows.iter().map(|row| fonts.line(row, style, room, Align::Left)));
    block.height = block.height.max(context.fonts.leading(style));
    let baseline = block.height - context.fonts.leading(style) + em;
    let mut end = fonts.width(rows.last().unwrap_or(&""), style);

    let small = Type::regular(context.style.small);
    let note_end = end + 0.9 * em + fonts.width(&line.note, small);
    if !line.note.is_empty() && note_end <= room {
        block.art.text(fonts.set(&line.note, small, point(end + 0.9 * em, baseline), Align::Left));
        end = note_end;
    }
    // The dots are laid from the right, so that they line up from one line to the next.
    let (dot, step) = ((0.1 * em).max(context.style.least_line), 0.45 * em);
    let (right, left) = (width - 2.6 * em, end + 0.6 * em);
    if right > left + step {
        let dots = Stroke { dash: Some((0.02, step)), ..Stroke::round(Paint::BLACK, dot) };
        let y = baseline - dot / 2.0;
        block.art.stroke(Path::line([point(right, y), point(left, y)]), dots);
    }
    let number = (line.page + 1).to_string();
    block.art.text(fonts.set(&number, style, point(width, baseline), Align::Right));
    if context.design.page.is_tablet() && block.height < FINGER {
        let space = Block::empty((FINGER - block.height) / 2.0);
        block = Block::stack([space.clone(), block, space]);
    }
    let area = Rect::new(point(0.0, 0.0), size(width, block.height));
    block.art.links.push(Link { area, to: Target::Page(line.page) });
    block
}
