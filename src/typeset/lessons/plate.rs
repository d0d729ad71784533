//! A diagram with its words: beside it where there is room, and otherwise above and below.

use super::elastic::{Elastic, height};
use crate::canvas::{Align, Block, Size, Type, point, prose, size};
use crate::puzzle::Diagram;
use crate::typeset::context::Context;

/// Between a figure and the words beside it, in ems.
const GAP: f32 = 1.3;
/// Between one plate and the next, in ems.
pub const SPACE: f32 = 1.9;
/// The most that a square grows to, in ems.
const LARGEST: f32 = 5.0;

pub struct Plate<'a> {
    pub heading: Block,
    /// What comes before the figure.
    pub text: &'a str,
    /// Its cuts, of which the first that fits is taken.
    pub diagrams: &'a [Diagram],
    /// Whether the figure is one of many, and should be no larger than it must.
    pub is_compact: bool,
    /// The paragraphs that speak of the figure, in a width.
    pub caption: &'a dyn Fn(f32) -> Vec<Block>,
}

impl Plate<'_> {
    /// A plate whose caption is some paragraphs, set.
    pub fn captioned(
        context: &Context,
        body: Size,
        heading: Block,
        text: &str,
        diagrams: &[Diagram],
        said: &[String],
    ) -> Option<Vec<Block>> {
        let caption = &|width| set_caption(context, said, width);
        Plate { heading, text, diagrams, is_compact: false, caption }.set(context, body)
    }

    /// `None` if even the least of the figure is too large for the page.
    pub fn set(&self, context: &Context, body: Size) -> Option<Vec<Block>> {
        Some(self.usual(context, body)?.0)
    }

    /// In large print, where few plates can share a page, it may also be set with a larger figure.
    pub fn elastic(&self, context: &Context, body: Size) -> Option<Elastic> {
        let (style, diagram) = (&context.style, self.diagram(context, body)?);
        let (blocks, usual) = self.usual(context, body)?;
        let most = diagram.square_in(style, body).min(LARGEST * style.body);
        let squares = std::iter::successors(Some(most), |square| Some(0.96 * square));
        let squares = squares.take_while(|&square| style.large_print && square > usual);
        let larger = squares.map(|square| {
            let blocks = self.stacked(context, body.width, diagram, square);
            Block::stack(self.headed(blocks)).after(SPACE * style.body)
        });
        Some(Elastic { blocks, larger: larger.collect() })
    }

    fn diagram(&self, Context { style, .. }: &Context, body: Size) -> Option<&Diagram> {
        self.diagrams.iter().find(|diagram| {
            let extent = diagram.size(style, diagram.least_square(style));
            extent.width <= body.width && extent.height <= body.height
        })
    }

    fn text(&self, context: &Context, width: f32) -> Vec<Block> {
        let em = context.style.body;
        prose(&context.fonts, self.text, Type::regular(em), width, 0.45 * em)
    }

    /// The figure between its words.
    fn stacked(&self, context: &Context, width: f32, diagram: &Diagram, square: f32) -> Vec<Block> {
        let (figure, own) = drawn(context, diagram, square);
        let figure = figure.indented((width - own) / 2.0).after(0.7 * context.style.body).kept();
        [self.text(context, width), vec![figure], (self.caption)(width)].concat()
    }

    fn headed(&self, blocks: Vec<Block>) -> Vec<Block> {
        let mut blocks = [vec![self.heading.clone().kept()], blocks].concat();
        blocks.retain(|block| block.height > 0.0);
        blocks[0].space = 0.0;
        blocks
    }

    /// Its blocks, and the side of its figure's squares.
    fn usual(&self, context: &Context, body: Size) -> Option<(Vec<Block>, f32)> {
        let (style, em) = (&context.style, context.style.body);
        let diagram = self.diagram(context, body)?;
        let ([least, roomy], window) =
            (diagram.sketch.squares(&diagram.symbols, style), diagram.sketch.frame().0);
        let small = least.max(1.85 * em);
        let ideal = match style.large_print {
            _ if self.is_compact => small,
            true => least.max(2.1 * em),
            false => roomy.max(2.7 * em),
        };
        let text = |width| self.text(context, width);
        // Two plates to a page, if the pencil marks allow.
        let half = (body.height - SPACE * em) / 2.0 - self.heading.height - em;
        let square = |width: f32, height: f32| {
            // A figure that cannot share its page may as well be large.
            let is_alone = diagram.size(style, small).height > height;
            let height = if is_alone { height + body.height / 2.0 } else { height };
            diagram.square_in(style, size(width, height)).min(ideal).max(least)
        };
        let beside = |ems: f32, above: Vec<Block>, words: &dyn Fn(f32) -> Vec<Block>| {
            let square = square(body.width - (ems + GAP) * em, half - height(&above));
            let (mut row, width) = drawn(context, diagram, square);
            let column = body.width - width - GAP * em;
            let words = (column >= (ems - 0.1) * em).then(|| Block::stack(words(column)))?;
            // A long, thin column of words wastes the page under the figure.
            let words = Some(words).filter(|words| words.height <= row.height + 12.0 * em)?;
            let drop = if diagram.is_numbered { 0.9 * style.least_type } else { 0.0 };
            row.art.place(words.art, point(width + GAP * em, drop));
            row.height = row.height.max(words.height + drop);
            let blocks: Vec<Block> = above.into_iter().chain([row.after(0.7 * em)]).collect();
            (self.heading.height + height(&blocks) <= body.height).then_some((blocks, square))
        };
        let usual = diagram.square_in(style, size(body.width, half)).min(ideal).max(least);
        let is_wide = body.width - diagram.size(style, usual).width >= 18.0 * em;
        let all_beside =
            || beside(16.0, Vec::new(), &|width| [text(width), (self.caption)(width)].concat());
        let stacked = || {
            let words = height(&text(body.width)) + height(&(self.caption)(body.width));
            let square = square(body.width, half - words);
            (self.stacked(context, body.width, diagram, square), square)
        };
        // A band of rows is better large with its words below than small with them beside it.
        let is_strip = 2 * window.rows() <= window.columns();
        let (blocks, square) = (is_wide.then(all_beside).flatten())
            .or_else(|| (!is_strip).then(|| beside(10.0, text(body.width), self.caption)).flatten())
            .unwrap_or_else(stacked);
        let mut blocks = self.headed(blocks);
        if height(&blocks) <= body.height {
            blocks = vec![Block::stack(blocks)];
        }
        blocks[0].space = SPACE * em;
        Some((blocks, square))
    }
}

/// A figure, and its width.
fn drawn(Context { fonts, style, .. }: &Context, diagram: &Diagram, square: f32) -> (Block, f32) {
    let (art, extent) = (diagram.draw(fonts, style, square), diagram.size(style, square));
    (Block { art, ..Block::empty(extent.height) }, extent.width)
}

/// The second paragraph, which is the result, is bold.
pub fn set_caption(context: &Context, texts: &[String], width: f32) -> Vec<Block> {
    let size = (context.style.small + context.style.body) / 2.0;
    let set = |(i, text): (usize, &String)| {
        let style = if i == 1 { Type::bold(size) } else { Type::regular(size) };
        prose(&context.fonts, text, style, width, if i == 0 { 0.7 } else { 0.35 } * size)
    };
    texts.iter().enumerate().flat_map(set).collect()
}

/// A name on the left and a note on the right, over a rule.
pub fn subheading(context: &Context, name: &str, note: &str, width: f32) -> Block {
    let (fonts, style) = (&context.fonts, &context.style);
    let (bold, small) = (context.subheading(), Type::regular(style.small));
    let mut block = fonts.paragraph(name, bold, width, Align::Left);
    if fonts.width(name, bold) + style.body + fonts.width(note, small) <= width {
        block.art.text(fonts.set(note, small, point(width, bold.size), Align::Right));
    } else {
        block = Block::stack([block, fonts.paragraph(note, small, width, Align::Left)]);
    }
    let rule = crate::canvas::Path::line([point(0.0, block.height), point(width, block.height)]);
    block.art.stroke(rule, crate::canvas::Stroke::black(style.rule()));
    block.height += 1.0;
    block
}
