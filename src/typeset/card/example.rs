//! A panel's rule, and the small solved examples that go with it where a variant first appears.

use super::Card;
use crate::canvas::{Align, Block, Point, Rect, Type, point, size};
use crate::puzzle::{Example, Figure, Graded, View};
use crate::typeset::context::Context;

/// The side of an example whose type allows it, and the shortest line beside one, in ems.
const SIDE: f32 = 7.5;
const LEAST_LINE: f32 = 10.0;

impl Card {
    /// `None` if it is too wide.
    pub(super) fn explanation(
        &self,
        context: &Context,
        graded: Option<&Graded>,
        width: f32,
    ) -> Option<Block> {
        let (fonts, rule, align) = (&context.fonts, self.rule(context), context.panel_align());
        let style = context.head_type(context.note_type().size);
        let (em, word) = (style.size, fonts.longest_word(&rule, style));
        let set = |width: f32, align| fonts.paragraph(&rule, style, width, align);
        let Some(examples) = self.examples.as_deref().filter(|all| !all.is_empty()) else {
            return (word <= width).then(|| set(width, align));
        };
        let drawn = Vec::from_iter(examples.iter().map(|it| drawn(context, it, graded)));
        let span = drawn.iter().map(|it| it.1 + em).sum::<f32>();
        if width - span >= word.max(LEAST_LINE * em) {
            let mut whole = set(width - span, Align::Left);
            let mut left = width - span + em;
            for (example, span) in drawn {
                whole.art.place(example.art, point(left, 0.0));
                (whole.height, left) = (whole.height.max(example.height), left + span + em);
            }
            return Some(whole);
        }
        drawn.iter().map(|it| it.1).chain([word]).all(|span| span <= width).then_some(())?;
        let under =
            |(it, span): (Block, f32)| it.indented(align.share(width - span)).after(0.5 * em);
        Some(Block::stack([set(width, align)].into_iter().chain(drawn.into_iter().map(under))))
    }
}

/// Under its label, and its width. That of a tiny grid may be the answer to the puzzle beside it, and
/// then only takes its room.
fn drawn(context: &Context, example: &Example, graded: Option<&Graded>) -> (Block, f32) {
    let (Context { fonts, style, .. }, em) = (context, context.note_type().size);
    let figure = Figure::new(&example.puzzle, View::Example(&example.solution));
    let shape = figure.shape();
    let square =
        shape.square_in(style, size(SIDE * em, SIDE * em)).max(shape.legible_square(style));
    let (extent, (label, bold)) = (
        shape.size(style, square),
        context.label(context.words.get("caption.example"), Type::bold(em)),
    );
    let width = extent.width.max(fonts.width(&label, bold));
    let mut whole = fonts.line(&label, bold, extent.width.max(width), context.panel_align());
    let area = Rect::new(
        point(context.panel_align().share(width - extent.width), whole.height + 0.1 * em),
        extent,
    );
    if graded.is_none_or(|it| example.gives_away(it)) {
        return (Block::empty(area.bottom), width);
    }
    whole.art.place(context.plate(area), Point::default());
    whole.art.place(figure.draw(fonts, style, square), area.corner());
    (Block { height: area.bottom, ..whole }, width)
}
