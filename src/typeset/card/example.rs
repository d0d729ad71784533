//! A panel's rule, and the small solved examples that go with it where a variant first appears.

use super::Card;
use crate::canvas::{Align, Block, Point, Rect, Type, greatest, point, size};
use crate::puzzle::{Example, Figure, Graded, View};
use crate::typeset::context::Context;

/// The side of an example whose type allows it, and the shortest line beside one, in ems.
const SIDE: f32 = 7.5;
const LEAST_LINE: f32 = 8.5;

impl Card {
    /// Its rule beside its examples, with its references and its code in the room under the rule.
    /// `None` if it has no examples, or they leave too short a line.
    pub(super) fn beside_examples(
        &self,
        context: &Context,
        graded: Option<&Graded>,
        width: f32,
    ) -> Option<Block> {
        let (drawn, em) = (self.drawn_examples(context, graded), context.note_type().size);
        let line = width - drawn.iter().map(|it| it.1 + em).sum::<f32>();
        (!drawn.is_empty() && line >= LEAST_LINE * em).then_some(())?;
        let mut whole = self.set_rule(context, line, Align::Left)?;
        let (foot, mut left) =
            (self.under_list(context, graded, "", line, Align::Left)?, line + em);
        whole.height = greatest(drawn.iter().map(|it| it.0.height)).max(whole.height + foot.height);
        whole.art.place(foot.art, point(0.0, whole.height - foot.height));
        for (example, span) in drawn {
            whole.art.place(example.art, point(left, 0.0));
            left += span + em;
        }
        Some(whole)
    }

    /// Its rule over any examples. `None` if either is too wide.
    pub(super) fn over_examples(
        &self,
        context: &Context,
        graded: Option<&Graded>,
        width: f32,
    ) -> Option<Block> {
        let (align, space) = (context.panel_align(), 0.6 * context.note_type().size);
        let under = |(it, span): (Block, f32)| {
            (span <= width).then(|| it.indented(align.share(width - span)).after(space))
        };
        let examples = self.drawn_examples(context, graded).into_iter().map(under);
        let blocks: Option<Vec<Block>> =
            [self.set_rule(context, width, align)].into_iter().chain(examples).collect();
        blocks.map(Block::stack)
    }

    fn set_rule(&self, context: &Context, width: f32, align: Align) -> Option<Block> {
        let (rule, style) = (self.rule(context), context.head_type(context.note_type().size));
        (context.fonts.longest_word(&rule, style) <= width)
            .then(|| context.fonts.paragraph(&rule, style, width, align))
    }

    fn drawn_examples(&self, context: &Context, graded: Option<&Graded>) -> Vec<(Block, f32)> {
        let examples = self.examples.iter().flat_map(|all| all.iter());
        examples.map(|example| drawn(context, example, self.kind.size, graded)).collect()
    }
}

/// Under its label, and its width. That of a tiny grid may be the answer to the puzzle beside it, and
/// then only takes its room.
fn drawn(
    context: &Context,
    example: &Example,
    rule_size: u8,
    graded: Option<&Graded>,
) -> (Block, f32) {
    let (Context { fonts, style, .. }, em) = (context, context.note_type().size);
    let figure = Figure::new(&example.puzzle, View::Example(&example.solution));
    let shape = figure.shape();
    let square =
        shape.square_in(style, size(SIDE * em, SIDE * em)).max(shape.legible_square(style));
    // A rule names the digits of its own grid, so an example that has fewer says its size.
    let (word, side) = (context.words.get("caption.example"), example.puzzle.size().0);
    let sized = |_| context.words.fill("book.sized", &[("name", &word), ("size", &side)]);
    let label = context.words.size_note(example, rule_size).map_or(word.into(), sized);
    let (extent, (label, bold)) =
        (shape.size(style, square), context.label(&label, Type::bold(em)));
    let width = extent.width.max(fonts.width(&label, bold));
    let mut whole = fonts.line(&label, bold, width, context.panel_align());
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
