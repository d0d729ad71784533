//! Points, rectangles and paths. Lengths are in points, and `y` runs down the page.

use std::ops::{Add, Mul, Sub};

/// Points in a millimetre.
pub const MM: f32 = INCH / 25.4;
/// Points in an inch.
pub const INCH: f32 = 72.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    /// The same direction with a length of one.
    pub fn unit(self) -> Point {
        let length = (self.x * self.x + self.y * self.y).sqrt();
        if length > 0.0 { self * (1.0 / length) } else { self }
    }

    /// Turned a quarter turn clockwise.
    pub fn turned(self) -> Point {
        point(-self.y, self.x)
    }
}

impl Add for Point {
    type Output = Point;
    fn add(self, other: Point) -> Point {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;
    fn sub(self, other: Point) -> Point {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Point;
    fn mul(self, factor: f32) -> Point {
        point(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Size {
    pub width: f32,
    pub height: f32,
}

pub const fn size(width: f32, height: f32) -> Size {
    Size { width, height }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Rect {
    pub fn new(corner: Point, size: Size) -> Rect {
        let Point { x, y } = corner;
        Rect { left: x, top: y, right: x + size.width, bottom: y + size.height }
    }

    /// The square that reaches so far from a centre.
    pub fn around(centre: Point, reach: f32) -> Rect {
        Rect::new(centre, Size::default()).grown(reach)
    }

    pub fn corner(self) -> Point {
        point(self.left, self.top)
    }

    /// Clockwise from the top left.
    pub fn corners(self) -> [Point; 4] {
        let Rect { left, top, right, bottom } = self;
        [point(left, top), point(right, top), point(right, bottom), point(left, bottom)]
    }

    pub fn centre(self) -> Point {
        point(self.left + self.right, self.top + self.bottom) * 0.5
    }

    pub fn shifted(self, by: Point) -> Rect {
        Rect::new(self.corner() + by, self.size())
    }

    pub fn size(self) -> Size {
        size(self.right - self.left, self.bottom - self.top)
    }

    pub fn grown(self, by: f32) -> Rect {
        let Rect { left, top, right, bottom } = self;
        Rect { left: left - by, top: top - by, right: right + by, bottom: bottom + by }
    }

    /// The part of it that lies in another, if any does.
    pub fn within(self, other: Rect) -> Option<Rect> {
        let part = Rect {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        };
        (part.left < part.right && part.top < part.bottom).then_some(part)
    }

    pub fn union(self, other: Rect) -> Rect {
        Rect {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    Move(Point),
    Line(Point),
    /// A cubic curve: two control points and the end.
    Curve(Point, Point, Point),
    Close,
}

/// Any number of contours, each of which starts with a move.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path(pub Vec<Segment>);

impl Path {
    pub fn line(points: impl IntoIterator<Item = Point>) -> Path {
        let mut points = points.into_iter();
        let start = points.next().map(Segment::Move);
        Path(start.into_iter().chain(points.map(Segment::Line)).collect())
    }

    pub fn polygon(points: impl IntoIterator<Item = Point>) -> Path {
        let mut path = Path::line(points);
        path.0.push(Segment::Close);
        path
    }

    pub fn rect(rect: Rect) -> Path {
        Path::polygon(rect.corners())
    }

    pub fn rounded_rect(rect: Rect, radius: f32) -> Path {
        Path::rounded(&rect.corners(), radius)
    }

    pub fn circle(centre: Point, radius: f32) -> Path {
        Path::rounded_rect(Rect::around(centre, radius), radius)
    }

    /// A polygon of right angles, each replaced by a quarter circle.
    pub fn rounded(corners: &[Point], radius: f32) -> Path {
        /// How far from the corner a quarter circle's control points lie, in radii.
        const CONTROL: f32 = 0.447_715;
        let mut segments = Vec::with_capacity(2 * corners.len() + 1);
        let mut last = None;
        for (i, &corner) in corners.iter().enumerate() {
            let towards = |by: usize| (corners[(i + by) % corners.len()] - corner).unit() * radius;
            let (back, on) = (towards(corners.len() - 1), towards(1));
            let start = corner + back;
            match last.map(|last: Point| start - last) {
                None => segments.push(Segment::Move(start)),
                Some(gap) if gap.x.abs() + gap.y.abs() > 0.01 => {
                    segments.push(Segment::Line(start));
                }
                Some(_) => {}
            }
            let end = corner + on;
            segments.push(Segment::Curve(corner + back * CONTROL, corner + on * CONTROL, end));
            last = Some(end);
        }
        segments.push(Segment::Close);
        Path(segments)
    }

    pub fn contours(&self) -> impl Iterator<Item = &[Segment]> {
        self.0.chunk_by(|_, next| !matches!(next, Segment::Move(_)))
    }

    /// Moves every point.
    pub fn map(&mut self, to: impl Fn(Point) -> Point) {
        for segment in &mut self.0 {
            *segment = match *segment {
                Segment::Move(a) => Segment::Move(to(a)),
                Segment::Line(a) => Segment::Line(to(a)),
                Segment::Curve(a, b, c) => Segment::Curve(to(a), to(b), to(c)),
                Segment::Close => Segment::Close,
            };
        }
    }

    /// The rectangle round all its points, control points included.
    pub fn bounds(&self) -> Option<Rect> {
        let points = self.0.iter().flat_map(|segment| match *segment {
            Segment::Move(a) | Segment::Line(a) => [Some(a), None, None],
            Segment::Curve(a, b, c) => [Some(a), Some(b), Some(c)],
            Segment::Close => [None; 3],
        });
        points.flatten().map(|at| Rect::around(at, 0.0)).reduce(Rect::union)
    }
}

impl FromIterator<Path> for Path {
    fn from_iter<I: IntoIterator<Item = Path>>(paths: I) -> Path {
        Path(paths.into_iter().flat_map(|path| path.0).collect())
    }
}

/// The greatest of some lengths, or 0.
pub fn greatest(lengths: impl IntoIterator<Item = f32>) -> f32 {
    lengths.into_iter().fold(0.0, f32::max)
}

/// The least of some lengths, or infinity.
pub fn least(lengths: impl IntoIterator<Item = f32>) -> f32 {
    lengths.into_iter().fold(f32::INFINITY, f32::min)
}
