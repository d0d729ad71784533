//! What each layout draws round a display page, and the room that it leaves.

use crate::canvas::{Align, Page, Paint, Path, Point, Rect, Size, Stroke, point, size};
use crate::design::theme::Divider;
use crate::typeset::book::context::BookContext;
use crate::typeset::context::Context;
use crate::typeset::context::ornament::{diamond, quarter, star};

pub struct Border {
    pub art: Page,
    pub area: Rect,
    pub align: Align,
    /// The greatest size of the title.
    pub em: f32,
    /// Under the title.
    pub divider: Divider,
    /// Whether the title stands at the top and the foot at the bottom, and not all in the middle.
    pub is_pinned: bool,
}

/// A front page: rules above and below, and a title as large as it will go.
pub fn masthead(context: &Context, mut border: Border) -> Border {
    let (Size { width, height }, em) = (border.area.size(), border.em);
    let rule = context.divider(Divider::Double, width, 1.2 * em, Align::Left);
    border.art.place(rule, point(0.0, 3.0));
    let foot = Path::line([point(0.0, height - 1.0), point(width, height - 1.0)]);
    border.art.stroke(foot, Stroke::black(2.0));
    let area = Rect { top: 0.45 * em + 8.0, bottom: height - 0.4 * em, ..border.area };
    Border { area, em: 1.3 * em, divider: Divider::Double, is_pinned: true, ..border }
}

/// Two lines round the page, the inner one notched for a diamond in each corner.
pub fn framed(context: &Context, mut border: Border) -> Border {
    let fine = context.style.rule();
    let unit = 0.022 * border.area.size().width.min(border.area.bottom);
    let outer = border.area.grown(-fine);
    border.art.stroke(Path::rect(outer), Stroke::black(2.0 * fine));
    let Rect { left, top, right, bottom } = outer.grown(-0.55 * unit);
    let corners = [(left, top, 1.0, 1.0), (right, top, -1.0, 1.0)]
        .into_iter()
        .chain([(right, bottom, -1.0, -1.0), (left, bottom, 1.0, -1.0)]);
    let (mut inner, mut diamonds) = (Vec::new(), Vec::new());
    for (x, y, across, down) in corners {
        let at = |a: f32, d: f32| point(x + 2.0 * unit * a * across, y + 2.0 * unit * d * down);
        let mut notch = [at(0.0, 1.0), at(1.0, 1.0), at(1.0, 0.0)];
        if across != down {
            notch.reverse();
        }
        inner.extend(notch);
        diamonds.push(diamond(at(0.38, 0.38), 0.55 * unit));
    }
    border.art.stroke(Path::polygon(inner), Stroke::black(fine));
    border.art.fill(diamonds.into_iter().collect(), Paint::BLACK);
    Border { area: outer.grown(-4.0 * unit), divider: Divider::Diamond, ..border }
}

/// A band of squares and quarter circles over type that is flush left.
pub fn geometric(mut border: Border, ordinal: Option<usize>, scale: f32) -> Border {
    const COLUMNS: usize = 6;
    let Size { width, height } = border.area.size();
    let columns = if width > height { 2 * COLUMNS } else { COLUMNS };
    let (side, rows) = (width / columns as f32, 1 + usize::from(ordinal.is_none() && scale > 0.9));
    for i in 0..rows * columns {
        let corner = point((i % columns) as f32, (i / columns) as f32) * side;
        let square = Rect::new(corner, size(side, side));
        let turn = 7 * i + 3 * (i / columns) + 5 * ordinal.unwrap_or(0);
        let (ground, figure) = [(12, 100), (0, 35), (100, 12), (0, 100), (12, 35)][turn % 5];
        // A lighter figure that reached the edges would leave a hairline of its ground there.
        let is_disc = turn.is_multiple_of(3) || figure < ground;
        if ground > 0 {
            border.art.fill(Path::rect(square), Paint::Grey(ground));
        }
        let [from, far] = [0, 2].map(|by| square.corners()[(turn / 2 + by) % 4]);
        let shape = match is_disc {
            true => Path::circle(corner + point(side, side) * 0.5, 0.3 * side),
            false => quarter(from, far - from),
        };
        border.art.fill(shape, Paint::Grey(figure));
    }
    let area = Rect { top: rows as f32 * side + 0.8 * border.em, ..border.area };
    Border { area, align: Align::Left, divider: Divider::Bar, is_pinned: true, ..border }
}

/// Tiles with stars and what the book's solver writes, tumbling along the top and the bottom.
pub fn tiles(context: &BookContext, mut border: Border, ordinal: usize, scale: f32) -> Border {
    const TILTS: [f32; 7] = [-0.2, 0.12, -0.06, 0.24, -0.15, 0.05, 0.18];
    let Size { width, height } = border.area.size();
    let count = (7.0 * (width / (0.7 * height)).max(1.0) / scale.max(0.7)) as usize;
    let step = width / count as f32;
    let (reach, line) = (0.35 * step, (0.03 * step).max(context.style.least_line));
    for i in 0..2 * count {
        let turn = i + 3 * ordinal;
        let y = 0.62 * step + 0.5 * step * TILTS[(turn + 2) % 7];
        let centre =
            point(((i % count) as f32 + 0.5) * step, if i < count { y } else { height - y });
        let way = point(1.0, TILTS[turn % 7]).unit();
        let tumbled = |mut path: Path| {
            path.map(|at| centre + way * at.x + way.turned() * at.y);
            path
        };
        let (ground, ink) = [(0, 100), (15, 100), (100, 0), (0, 100), (30, 100)][turn % 5];
        let tile = Path::rounded_rect(Rect::around(Point::default(), reach), 0.3 * reach);
        border.art.outline(tumbled(tile), Paint::Grey(ground), Stroke::black(line));
        let face = if turn % 4 == 3 {
            star(point(0.0, 0.05 * reach), 0.66 * reach)
        } else {
            context.token(turn - turn / 4, 1 + 4 * turn % 9, 1.07 * reach, Point::default())
        };
        border.art.fill(tumbled(face), Paint::Grey(ink));
    }
    let area = Rect { top: 1.4 * step, bottom: height - 1.4 * step, ..border.area };
    Border { area, divider: Divider::None, ..border }
}
