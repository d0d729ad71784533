//! What each layout draws round a display page, and the room that it leaves.

use super::Display;
use crate::canvas::{
    Align, Face, Page, Paint, Path, Point, Rect, Segment, Size, Stroke, Type, point, size,
};
use crate::design::theme::{DisplayLayout, Divider};
use crate::typeset::context::Context;
use crate::typeset::ornament::{diamond, star};

pub struct Frame {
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

impl Frame {
    pub fn new(
        context: &Context,
        layout: DisplayLayout,
        body: Size,
        display: &Display,
        scale: f32,
    ) -> Frame {
        let usual = (body.width / 11.0).min(body.height / 15.5);
        let share = context.design.theme.heading.size / 100.0;
        let frame = Frame {
            art: Page::default(),
            area: Rect::new(Point::default(), body),
            align: Align::Centre,
            em: scale * usual * share * if display.is_title_page { 1.2 } else { 1.0 },
            divider: Divider::Bar,
            is_pinned: false,
        };
        match layout {
            DisplayLayout::Centred => frame,
            DisplayLayout::Masthead => masthead(context, frame),
            DisplayLayout::Framed => framed(context, frame),
            DisplayLayout::Geometric => geometric(frame, display, scale),
            DisplayLayout::Tiles => tiles(context, frame, display.ordinal, scale),
        }
    }
}

/// A front page: rules above and below, and a title as large as it will go.
fn masthead(context: &Context, mut frame: Frame) -> Frame {
    let (Size { width, height }, em) = (frame.area.size(), frame.em);
    let rule = context.divider(Divider::Double, width, 1.2 * em, Align::Left);
    frame.art.place(rule, point(0.0, 3.0));
    let foot = Path::line([point(0.0, height - 1.0), point(width, height - 1.0)]);
    frame.art.stroke(foot, Stroke::black(2.0));
    let area = Rect { top: 0.45 * em + 8.0, bottom: height - 0.4 * em, ..frame.area };
    Frame { area, em: 1.3 * em, divider: Divider::Double, is_pinned: true, ..frame }
}

/// Two lines round the page, the inner one notched for a diamond in each corner.
fn framed(context: &Context, mut frame: Frame) -> Frame {
    let (fine, unit) =
        (context.style.rule(), 0.022 * frame.area.size().width.min(frame.area.bottom));
    let outer = frame.area.grown(-fine);
    frame.art.stroke(Path::rect(outer), Stroke::black(2.0 * fine));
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
    frame.art.stroke(Path::polygon(inner), Stroke::black(fine));
    frame.art.fill(diamonds.into_iter().collect(), Paint::BLACK);
    Frame { area: outer.grown(-4.0 * unit), divider: Divider::Diamond, ..frame }
}

/// A band of squares and quarter circles over type that is flush left.
fn geometric(mut frame: Frame, display: &Display, scale: f32) -> Frame {
    const COLUMNS: usize = 6;
    let Size { width, height } = frame.area.size();
    let columns = if width > height { 2 * COLUMNS } else { COLUMNS };
    let (side, rows) =
        (width / columns as f32, 1 + usize::from(display.is_title_page && scale > 0.9));
    for i in 0..rows * columns {
        let corner = point((i % columns) as f32, (i / columns) as f32) * side;
        let square = Rect::new(corner, size(side, side));
        let turn = 7 * i + 3 * (i / columns) + 5 * display.ordinal;
        let (ground, figure) = [(12, 100), (0, 35), (100, 12), (0, 100), (12, 35)][turn % 5];
        // A lighter figure that reached the edges would leave a hairline of its ground there.
        let is_disc = turn.is_multiple_of(3) || figure < ground;
        if ground > 0 {
            frame.art.fill(Path::rect(square), Paint::Grey(ground));
        }
        let shape = match is_disc {
            true => Path::circle(corner + point(side, side) * 0.5, 0.3 * side),
            false => quarter(square, turn / 2),
        };
        frame.art.fill(shape, Paint::Grey(figure));
    }
    let area = Rect { top: rows as f32 * side + 0.8 * frame.em, ..frame.area };
    Frame { area, align: Align::Left, divider: Divider::Bar, is_pinned: true, ..frame }
}

/// The quarter circle that fills a square from one of its corners.
fn quarter(square: Rect, turn: usize) -> Path {
    const CONTROL: f32 = 0.552_285;
    let corners = square.corners();
    let [centre, from, far, to] = std::array::from_fn(|i| corners[(turn + i) % 4]);
    let towards = |end: Point| end + (far - end) * CONTROL;
    let arc = Segment::Curve(towards(from), towards(to), to);
    Path(vec![Segment::Move(centre), Segment::Line(from), arc, Segment::Close])
}

/// Tiles with digits and stars, tumbling along the top and the bottom.
fn tiles(context: &Context, mut frame: Frame, ordinal: usize, scale: f32) -> Frame {
    const TILTS: [f32; 7] = [-0.2, 0.12, -0.06, 0.24, -0.15, 0.05, 0.18];
    let Size { width, height } = frame.area.size();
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
        frame.art.outline(tumbled(tile), Paint::Grey(ground), Stroke::black(line));
        let face = if turn % 4 == 3 {
            star(point(0.0, 0.05 * reach), 0.66 * reach)
        } else {
            let style = Type::new(Face::BoldDigits, 1.5 * reach);
            let baseline = style.size * context.fonts.figure_height(style.face) / 2.0;
            let digit = (1 + 4 * turn % 9).to_string();
            context.fonts.outline(&context.fonts.set(
                &digit,
                style,
                point(0.0, baseline),
                Align::Centre,
            ))
        };
        frame.art.fill(tumbled(face), Paint::Grey(ink));
    }
    let area = Rect { top: 1.4 * step, bottom: height - 1.4 * step, ..frame.area };
    Frame { area, divider: Divider::None, ..frame }
}
