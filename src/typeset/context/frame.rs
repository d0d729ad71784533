//! What the theme draws round a panel, and in the room that is left for notes.

use super::Context;
use super::ornament::diamond;
use crate::canvas::{Align, MM, Page, Paint, Path, Point, Rect, Size, Stroke, point, size};
use crate::design::theme::{Frame, Ruling};

/// How far a round frame's shadow falls, and how far a double one's lines are apart.
const OFFSET: f32 = 0.9 * MM;

impl Context {
    /// Where the text of a panel stands.
    pub fn panel_align(&self) -> Align {
        if self.design.theme.panel.centred { Align::Centre } else { Align::Left }
    }

    /// Between one panel and the next.
    pub fn panel_gap(&self) -> Size {
        match self.design.theme.panel.frame {
            Frame::Rules | Frame::None => size(6.0 * MM, 4.0 * MM),
            _ => size(3.0 * MM, 3.0 * MM),
        }
    }

    /// What a frame leaves of a panel.
    pub fn inside_frame(&self, panel: Size) -> Rect {
        let [across, down, shadow] = match self.design.theme.panel.frame {
            Frame::Box | Frame::Tint => [2.4 * MM, 2.4 * MM, 0.0],
            Frame::Rules => [0.0, 1.4 * MM, 0.0],
            Frame::Double => [3.0 * MM, 2.8 * MM, 0.0],
            Frame::Round => [2.4 * MM, 2.4 * MM, OFFSET],
            Frame::None => [0.0; 3],
        };
        let (right, bottom) = (panel.width - across - shadow, panel.height - down - shadow);
        Rect { left: across, top: down, right, bottom }
    }

    /// All its ink is within the panel, except for a line to any neighbour on its left.
    pub fn frame(&self, panel: Size, has_neighbour: bool) -> Page {
        let (mut page, fine) = (Page::default(), self.style.rule());
        let whole = Rect::new(Point::default(), panel);
        match self.design.theme.panel.frame {
            Frame::Box => {
                let line = fine.max(0.75);
                page.stroke(Path::rect(whole.grown(-line / 2.0)), Stroke::black(line));
            }
            Frame::Rules => {
                page.fill(Path::rect(Rect { bottom: 2.5, ..whole }), Paint::BLACK);
                let (x, y) = (-self.panel_gap().width / 2.0, panel.height - fine / 2.0);
                let foot = Path::line([point(0.0, y), point(panel.width, y)]);
                let side = has_neighbour.then(|| Path::line([point(x, 0.0), point(x, y)]));
                for line in [foot].into_iter().chain(side) {
                    page.stroke(line, Stroke::black(fine));
                }
            }
            Frame::Double => {
                let (outer, inner) = (whole.grown(-fine / 2.0), whole.grown(-OFFSET - fine / 2.0));
                page.stroke(Path::rect(outer), Stroke::black(fine));
                page.stroke(Path::rect(inner), self.grey_line(55));
                let diamonds = inner.corners().map(|corner| diamond(corner, OFFSET));
                page.fill(diamonds.into_iter().collect(), Paint::BLACK);
            }
            Frame::Tint => page.fill(Path::rect(whole), Paint::Grey(self.shop().least_tint)),
            Frame::Round => {
                let line = fine.max(1.3);
                let face =
                    Rect::new(Point::default(), size(panel.width - OFFSET, panel.height - OFFSET));
                let round = |rect: Rect| Path::rounded_rect(rect, 3.5 * MM);
                page.fill(round(face.shifted(point(OFFSET, OFFSET))), Paint::Grey(30));
                page.outline(round(face.grown(-line / 2.0)), Paint::WHITE, Stroke::black(line));
            }
            Frame::None => {}
        }
        page
    }

    /// What must lie under a figure in a panel, so that its own greys keep their meaning.
    pub fn plate(&self, figure: Rect) -> Page {
        let mut page = Page::default();
        if self.design.page.is_magazine() && self.design.theme.panel.frame == Frame::Tint {
            page.fill(Path::rect(figure), Paint::WHITE);
        }
        page
    }

    /// Faint lines for notes, from the foot of an area to well clear of its top; none if only one fits.
    pub fn ruling(&self, area: Rect) -> Page {
        let (line, mut page) = (self.style.rule(), Page::default());
        let (area, ruling) = (area.grown(-line), self.design.theme.panel.notes);
        let pitch = match ruling {
            Ruling::Dots | Ruling::Squares => {
                let width = area.size().width;
                width / (width / (5.0 * MM).max(1.2 * self.style.small)).round().max(1.0)
            }
            _ => (7.5 * MM).max(1.7 * self.style.small),
        };
        let heights = (0..).map(|i| area.bottom - i as f32 * pitch);
        let heights = Vec::from_iter(heights.take_while(|&y| y > area.top + 1.1 * pitch));
        let [bottom, .., top] = heights[..] else { return page };
        let across =
            heights.iter().map(|&y| Path::line([point(area.left, y), point(area.right, y)]));
        let dotted = |width: f32, step: f32| Stroke {
            dash: Some((0.02, step - 0.02)),
            ..Stroke::round(Paint::Grey(50), width)
        };
        match ruling {
            Ruling::Lines => page.stroke(across.collect(), self.grey_line(25)),
            Ruling::Dashes => page.stroke(across.collect(), dotted(line, 2.5)),
            Ruling::Dots => page.stroke(across.collect(), dotted(2.0 * line, pitch)),
            Ruling::Squares => {
                let lefts = (0..).map(|i| area.left + i as f32 * pitch);
                let lefts = lefts.take_while(|&x| x < area.right + 0.1);
                let down = lefts.map(|x| Path::line([point(x, top), point(x, bottom)]));
                page.stroke(across.chain(down).collect(), self.grey_line(15));
            }
            Ruling::None => {}
        }
        page
    }
}
