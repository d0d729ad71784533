//! Yesterday's answers, small at the foot of a sheet.

use super::GAP;
use crate::canvas::{
    Align, Block, MM, Page, Path, Point, Size, Stroke, Type, greatest, point, size,
};
use crate::puzzle::{Figure, Graded, View};
use crate::typeset::card::{Card, short_name};
use crate::typeset::context::Context;

/// Between one grid and the next.
const SPACE: f32 = 5.0 * MM;

#[derive(Default)]
pub(super) struct Foot {
    /// All but the grids.
    pub(super) block: Block,
    /// Each grid's corner and square.
    grids: Vec<(Point, f32)>,
}

impl Foot {
    /// `None` if an answer is wider than the page.
    pub(super) fn new(context: &Context, cards: &[Card], width: f32) -> Option<Foot> {
        let (fonts, style) = (&context.fonts, &context.style);
        let mut rule = Block::empty(GAP.height);
        rule.art.stroke(
            Path::line([point(0.0, GAP.height), point(width, GAP.height)]),
            Stroke::black(style.rule()),
        );
        let heading = fonts.paragraph(
            context.words.get("daily.yesterday"),
            Type::bold(style.small),
            width,
            Align::Centre,
        );
        let mut foot = Foot { block: Block::stack([rule, heading.after(3.0)]), grids: Vec::new() };

        let sizes: Vec<(f32, Size)> = cards.iter().map(|card| grid_size(context, card)).collect();
        let span = |sizes: &[(f32, Size)]| {
            sizes.iter().map(|(_, grid)| grid.width + SPACE).sum::<f32>() - SPACE
        };
        let (name, bold) = (Type::regular(style.least_type), Type::bold(style.least_type));
        let indent = |i: usize| fonts.width(&(i + 1).to_string(), bold) + 0.5 * name.size;
        // All are named in full, or all in short, or none.
        let forms: [Vec<String>; 2] = [
            cards.iter().map(|card| card.name.clone()).collect(),
            cards.iter().map(|card| short_name(context, card.kind, &card.name)).collect(),
        ];
        let fits =
            |(i, text): (usize, &String)| indent(i) + fonts.width(text, name) <= sizes[i].1.width;
        let names =
            forms.into_iter().find(|names| names.iter().enumerate().all(fits)).unwrap_or_default();
        while foot.grids.len() < cards.len() {
            let (first, top) = (foot.grids.len(), foot.block.height + 2.0);
            let end = (first + 1..=cards.len())
                .take_while(|&end| span(&sizes[first..end]) <= width)
                .last()?;
            let mut left = (width - span(&sizes[first..end])) / 2.0;
            for (i, &(square, grid)) in sizes.iter().enumerate().take(end).skip(first) {
                let (number, baseline) = ((i + 1).to_string(), point(left, top + name.size));
                foot.block.art.text(fonts.set(&number, bold, baseline, Align::Left));
                if let Some(text) = names.get(i) {
                    let at = baseline + point(indent(i), 0.0);
                    foot.block.art.text(fonts.set(text, name, at, Align::Left));
                }
                foot.grids.push((point(left, top + context.fonts.leading(name)), square));
                left += grid.width + SPACE;
            }
            foot.block.height = top
                + context.fonts.leading(name)
                + greatest(sizes[first..end].iter().map(|(_, grid)| grid.height));
        }
        Some(foot)
    }

    pub(super) fn height(&self) -> f32 {
        self.block.height
    }

    pub(super) fn draw(&self, context: &Context, puzzles: &[Graded]) -> Page {
        let mut page = self.block.art.clone();
        for (&(at, square), graded) in self.grids.iter().zip(puzzles) {
            let figure = Figure::new(&graded.puzzle, View::Answer(&graded.solution));
            page.place(figure.draw(&context.fonts, &context.style, square), at);
        }
        page
    }
}

/// An answer's square and size. Small grids grow towards a nine-by-nine, so that the row is level.
fn grid_size(context: &Context, card: &Card) -> (f32, Size) {
    let (shape, style) = (card.kind.shape().solved(), &context.style);
    let least = shape.least_square(style);
    let square = shape.square_in(style, size(9.25 * least, 9.25 * least)).clamp(least, 1.6 * least);
    (square, shape.size(style, square))
}
