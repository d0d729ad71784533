//! Where the back, the spine and the front lie on a cover's sheet, and where text is safe on each.

use crate::canvas::{INCH, MM, Point, Rect, Size, point, size};
use crate::design::{CoverRules, Design};

/// What a home printer cannot reach, round the edge of its paper.
const UNPRINTED: f32 = 10.0 * MM;

#[derive(Clone, Copy, Debug)]
pub struct CoverSheet {
    pub size: Size,
    pub bleed: f32,
    /// All that is inked.
    pub ground: Rect,
    /// As they are seen on the finished book, less any crease.
    pub back: Rect,
    pub front: Rect,
    pub spine: Rect,
    /// Where text may stand. On the back it ends above the barcode.
    pub back_text: Rect,
    pub front_text: Rect,
    pub spine_text: Option<Rect>,
    /// Left free, for the shop's barcode or our own.
    pub barcode: Rect,
    /// Beside the barcode.
    pub imprint: Rect,
}

impl CoverSheet {
    pub fn new(design: &Design, pages: usize) -> CoverSheet {
        let (setup, page) = (&design.page, design.page.page_size());
        // A booklet's cover is one more sheet of its own paper, and nothing is trimmed off it.
        let (rules, border) = match setup.booklet {
            true => (CoverRules { bleed: 0.0, margin: 7.0 * MM, ..setup.shop.cover }, UNPRINTED),
            false => (setup.shop.cover, 0.0),
        };
        let CoverRules { bleed, overhang, hinge, crease, margin, barcode_margins, .. } = rules;
        let board = size(page.width + overhang.width, page.height + overhang.height);
        let thickness = design.spine(pages).unwrap_or(0.0);
        let whole =
            size(2.0 * (bleed + board.width + hinge) + thickness, 2.0 * bleed + board.height);
        let ground = Rect::new(Point::default(), whole).grown(-border);
        let seen = ground.grown(-bleed);
        let left = (whole.width - thickness) / 2.0;
        let spine = Rect { left, right: left + thickness, ..seen };
        let back = Rect { right: spine.left - hinge - crease, ..seen };
        let front = Rect { left: spine.right + hinge + crease, ..seen };
        // A crease is itself a margin, so text may come nearer to it.
        let inner = (margin - crease / 2.0).max(0.25 * INCH);
        let back_text = Rect { right: back.right - inner, ..back.grown(-margin) };
        let foot = point(back.right - barcode_margins.width, back.bottom - barcode_margins.height);
        let barcode =
            Rect::new(foot - point(rules.barcode.width, rules.barcode.height), rules.barcode);
        let Rect { left, right, .. } = spine.grown(-rules.spine_clearance);
        let spine_text = Rect { left, right, ..spine.grown(-margin) };
        let (top, right) = (barcode.top.max(back_text.bottom - INCH), barcode.left - 0.25 * INCH);
        let has_spine_text = pages >= rules.fewest_pages_for_spine_text;
        CoverSheet {
            size: whole,
            bleed,
            ground,
            back,
            front,
            spine,
            back_text: Rect { bottom: barcode.top - 0.2 * INCH, ..back_text },
            front_text: Rect { left: front.left + inner, ..front.grown(-margin) },
            spine_text: spine_text.within(spine).filter(|_| has_spine_text),
            barcode,
            imprint: Rect { top, right, ..back_text },
        }
    }

    /// From the spine out to the edges of the ink.
    pub fn whole_front(&self) -> Rect {
        Rect { left: self.spine.right, ..self.ground }
    }
}
