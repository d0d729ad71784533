//! The contents page.

use std::ops::Range;

use crate::canvas::{
    Align, Block, Columns, Link, Page, Paint, Path, Rect, Size, Stroke, Target, Type, point, size,
};
use crate::design::KeyFault;
use crate::typeset::context::Context;

pub struct Line {
    pub title: String,
    /// Which puzzles it covers.
    note: String,
    page: usize,
    pub children: Vec<Line>,
}

impl Line {
    pub fn new(title: String, page: usize) -> Line {
        Line { title, note: String::new(), page, children: Vec::new() }
    }

    pub fn with(self, children: Vec<Line>) -> Line {
        Line { children, ..self }
    }

    pub fn of(self, context: &Context, puzzles: &Range<usize>) -> Line {
        Line { note: context.words.puzzles(puzzles), ..self }
    }
}

/// How many pages there are does not depend on the page numbers that they list.
pub fn pages(context: &Context, body: Size, lines: &[Line]) -> Result<Vec<Page>, KeyFault> {
    let em = context.style.body;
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
        Columns::single(body)
            .pour(context.heading(context.words.get("book.contents"), body.width), blocks)
    };
    // One page is best, even at the cost of some space or of the levels.
    let layouts = [(true, 0.9 * em), (true, 0.4 * em), (false, 0.9 * em), (false, 0.4 * em)];
    let poured = layouts.into_iter().filter_map(|(with_levels, space)| pour(with_levels, space));
    let shortest = poured.min_by_key(|poured| poured.pages.len());
    Ok(shortest
        .ok_or_else(|| KeyFault::overflow("front.contents", "a line of the contents"))?
        .pages)
}

/// A title, its note if there is room, leading dots and a page number.
fn set(context: &Context, line: &Line, style: Type, width: f32) -> Block {
    let (fonts, em) = (&context.fonts, style.size);
    let room = width - 3.2 * em;
    // Flush left in any script, since the dots and the page numbers are on the right.
    let rows = fonts.wrap(&line.title, style, room).into_iter();
    let mut block = Block::stack(rows.map(|row| fonts.line(row, style, room, Align::Left)));
    block.height = block.height.max(context.fonts.leading(style));
    let baseline = block.height - context.fonts.leading(style) + em;
    let last = fonts.wrap(&line.title, style, room).pop().unwrap_or_default();
    let mut end = fonts.width(last, style);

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
    block.art.text(fonts.set(
        &(line.page + 1).to_string(),
        style,
        point(width, baseline),
        Align::Right,
    ));
    block.art.links.push(Link {
        area: Rect::new(point(0.0, 0.0), size(width, block.height)),
        to: Target::Page(line.page),
    });
    block
}
