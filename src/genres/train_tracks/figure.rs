//! Two rails on sleepers. An answer is too small for those, and has one bold line.

use super::Tracks;
use crate::canvas::{Paint, Path, Point, Segment, Stroke, point};
use crate::genres::logic::{Pen, SIDES, bits};

/// How far the ends stand out on the left and below, where there are no counts, in squares.
pub const STUB: f32 = 0.34;
/// From the middle of the track to a rail, and to the end of a sleeper.
const GAUGE: f32 = 0.15;
const SLEEPER: f32 = 0.26;

/// From a square's centre to the middle of a side, in squares.
fn towards(side: usize) -> Point {
    point(SIDES[side].1 as f32, SIDES[side].0 as f32) * 0.5
}

/// A stretch of track, by points in squares from a square's centre.
enum Stretch {
    Straight(Point, Point),
    /// Round the corner between the middles of two sides.
    Curve(Point, Point),
}

impl Stretch {
    /// The line so far to one side of its middle.
    fn line(&self, aside: f32) -> Path {
        /// How far along its tangents a quarter circle's control points lie, in radii.
        const CONTROL: f32 = 0.552_285;
        match *self {
            Stretch::Straight(from, to) => {
                Path::line([from, to].map(|it| it + (to - from).unit().turned() * aside))
            }
            Stretch::Curve(from, to) => {
                let [corner, first, last] =
                    [from + to, to * (-1.0 - 2.0 * aside), from * (-1.0 - 2.0 * aside)];
                let controls =
                    [first + last * CONTROL, last + first * CONTROL].map(|it| corner + it);
                Path(vec![
                    Segment::Move(corner + first),
                    Segment::Curve(controls[0], controls[1], corner + last),
                ])
            }
        }
    }

    /// They are a third of a square apart.
    fn sleepers(&self) -> Path {
        let across = |middle: Point, way: Point| {
            Path::line([-SLEEPER, SLEEPER].map(|it| middle + way.unit() * it))
        };
        match *self {
            Stretch::Straight(from, to) => {
                let (along, length) =
                    ((to - from).unit(), (to.x - from.x).abs() + (to.y - from.y).abs());
                let steps =
                    [1.0, 3.0, 5.0].map(|it| it / 6.0).into_iter().filter(|&it| it < length - 0.01);
                steps.map(|far| across(from + along * far, along.turned())).collect()
            }
            Stretch::Curve(from, to) => {
                let spoke = |(a, b): (f32, f32)| (from * -a + to * -b).unit();
                [(0.27, 1.0), (1.0, 1.0), (1.0, 0.27)]
                    .map(spoke)
                    .map(|it| across(from + to + it * 0.5, it))
                    .into_iter()
                    .collect()
            }
        }
    }
}

pub fn draw(tracks: &Tracks, pen: &mut Pen) {
    let (grid, square, least, is_small) =
        (tracks.grid, pen.square, pen.style.least_line, pen.is_answer());
    let is_solved = pen.look.view.solution().is_some();
    pen.fill((0..grid.area()).filter(|&it| is_small && tracks.pieces[it] != 0), Paint::Grey(16));
    pen.plain_grid();
    tracks.totals.draw(grid, pen);
    for at in 0..grid.area() {
        // A given piece does not reach into the next square until that is solved.
        let piece = if is_solved { tracks.piece(pen.shown, at) } else { tracks.pieces[at] };
        let mut stretches = match Vec::from_iter(bits(piece))[..] {
            [one, other] if other == one + 2 => {
                vec![Stretch::Straight(towards(one), towards(other))]
            }
            [one, other] => vec![Stretch::Curve(towards(one), towards(other))],
            ref sides => {
                sides.iter().map(|&it| Stretch::Straight(towards(it), towards(it) * 0.25)).collect()
            }
        };
        let stubs = tracks.exits(at).filter(|&side| side >= 2 && !is_small).map(towards);
        stretches.extend(stubs.map(|it| Stretch::Straight(it, it * (1.0 + 2.0 * STUB))));
        let is_new = tracks.mesh.lines_at(at).any(|rail| pen.is_new(rail));
        let (centre, paint) = (pen.centre(at), if is_new { Paint::BLACK } else { pen.ink(at) });
        if piece == 0 && pen.has(at) && pen.look.is_working {
            pen.page.stroke(
                Path::circle(centre, 0.2 * square),
                Stroke::round(paint, (0.06 * square).max(least)),
            );
        }
        let mut stroke = |parts: &dyn Fn(&Stretch) -> Path, width: f32, paint: Paint| {
            let mut path = Path::from_iter(stretches.iter().map(parts));
            path.map(|it| centre + it * square);
            pen.page.stroke(path, Stroke { paint, ..Stroke::black((width * square).max(least)) });
        };
        if is_small {
            stroke(&|it| it.line(0.0), 0.24, paint);
        } else {
            stroke(
                &Stretch::sleepers,
                0.085,
                Paint::Grey(if paint == Paint::BLACK { 55 } else { 35 }),
            );
            stroke(&|it| [it.line(-GAUGE), it.line(GAUGE)].into_iter().collect(), 0.05, paint);
        }
    }
}
