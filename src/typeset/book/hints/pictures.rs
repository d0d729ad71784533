//! The pictures of hints: the clues and the digits by then, and any pencil marks that matter.

use std::collections::BTreeMap;

use crate::canvas::{Page, Size, greatest, size};
use crate::genres::Kind;
use crate::puzzle::Diagram;
use crate::typeset::context::Context;
use crate::typeset::packer::bounds;

/// The side of a grid, and the bounds on that of a square, where its type allows.
const SIDE: f32 = 108.0;
const SQUARES: (f32, f32) = (11.0, 17.0);

#[derive(Default)]
pub struct Picture {
    pub art: Page,
    pub size: Size,
}

pub struct HintPictures<'a> {
    context: &'a Context,
    /// The most room for any.
    pub room: Size,
    /// What is kept for each nudge of the kinds that always have one.
    planned: BTreeMap<Kind, Size>,
}

impl<'a> HintPictures<'a> {
    pub fn new(context: &'a Context, kinds: &[Kind], room: Size) -> HintPictures<'a> {
        let mut all = HintPictures { context, room, planned: BTreeMap::new() };
        for &kind in kinds {
            let frames = kind.blank().tutor().hint_frames();
            let frames = frames.iter().map(|it| it.in_symbols(kind.symbols));
            let most = bounds(frames.map(|it| it.size(&context.style, all.wanted(kind, &it))));
            all.planned
                .insert(kind, size(most.width.min(room.width), most.height.min(room.height)));
        }
        all
    }

    fn wanted(&self, kind: Kind, diagram: &Diagram) -> f32 {
        let roomy = (SIDE / f32::from(kind.size)).clamp(SQUARES.0, SQUARES.1);
        diagram.least_square(&self.context.style).max(if diagram.is_numbered { roomy } else { 0.0 })
    }

    /// Of the widest that is planned.
    pub fn width(&self) -> f32 {
        greatest(self.planned.values().map(|size| size.width))
    }

    /// The empty room for each nudge of a kind, if each has a picture.
    pub fn planned(&self, kind: Kind) -> Option<Picture> {
        self.planned.get(&kind).map(|&size| Picture { size, ..Picture::default() })
    }

    /// The first of some cuts that can be read in so much room, and the side of its squares.
    pub fn fit(&self, kind: Kind, cuts: &[Diagram], room: Size) -> Option<(Diagram, f32)> {
        cuts.iter().map(|cut| cut.in_symbols(kind.symbols)).find_map(|cut| {
            let style = &self.context.style;
            let square = self.wanted(kind, &cut).min(cut.square_in(style, room) + 0.01);
            (square >= cut.least_square(style)).then_some((cut, square))
        })
    }

    pub fn draw(&self, (cut, square): (Diagram, f32)) -> Picture {
        let Context { fonts, style, .. } = self.context;
        Picture { art: cut.draw(fonts, style, square), size: cut.size(style, square) }
    }
}
