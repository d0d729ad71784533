//! A small grid for each nudge: the digits by then, with the squares to look at shaded.

use std::collections::BTreeMap;

use crate::canvas::{Block, Size, greatest};
use crate::genres::Kind;
use crate::puzzle::{Diagram, Nudge};
use crate::typeset::context::Context;
use crate::typeset::packer::bounds;

/// The side of a grid, and the bounds on that of a square, where its type allows.
const SIDE: f32 = 108.0;
const SQUARES: (f32, f32) = (11.0, 17.0);

pub struct HintPictures<'a> {
    context: &'a Context,
    /// The side of a square, and the most room that a picture takes.
    sizes: BTreeMap<Kind, (f32, Size)>,
}

impl<'a> HintPictures<'a> {
    pub fn new(context: &'a Context, kinds: &[Kind]) -> HintPictures<'a> {
        let measure = |&kind: &Kind| {
            let frames = kind.blank().tutor().hint_frames();
            let frames: Vec<Diagram> =
                frames.iter().map(|it| it.in_symbols(kind.symbols)).collect();
            let wanted = (SIDE / f32::from(kind.size)).clamp(SQUARES.0, SQUARES.1);
            let wanted = if frames[0].is_numbered { wanted } else { 0.0 };
            let square = frames[0].least_square(&context.style).max(wanted);
            (kind, (square, bounds(frames.iter().map(|it| it.size(&context.style, square)))))
        };
        HintPictures { context, sizes: kinds.iter().map(measure).collect() }
    }

    /// Of the widest.
    pub fn width(&self) -> f32 {
        greatest(self.sizes.values().map(|(_, size)| size.width))
    }

    /// That of a nudge, or just its room while the puzzle is unknown.
    pub fn of(&self, kind: Kind, nudge: Option<&Nudge>) -> Block {
        let ((square, size), Context { fonts, style, .. }) = (self.sizes[&kind], self.context);
        let art =
            nudge.map(|nudge| nudge.picture.in_symbols(kind.symbols).draw(fonts, style, square));
        Block { art: art.unwrap_or_default(), ..Block::empty(size.height) }
    }
}
