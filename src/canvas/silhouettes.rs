//! Shapes that differ in outline alone, the easiest to draw by hand first.

use super::geometry::{Path, Point, Segment, point};

pub const SILHOUETTES: usize = 16;

/// In hundredths of the side, from the centre. Two numbers are a corner, and six a curve.
#[rustfmt::skip]
const OUTLINES: [&[&[i8]]; SILHOUETTES] = [
    // A circle.
    &[&[45, 0], &[45, 25, 25, 45, 0, 45], &[-25, 45, -45, 25, -45, 0],
      &[-45, -25, -25, -45, 0, -45], &[25, -45, 45, -25, 45, 0]],
    // A triangle.
    &[&[0, -45], &[49, 41], &[-49, 41]],
    // A square.
    &[&[-40, -40], &[40, -40], &[40, 40], &[-40, 40]],
    // A star.
    &[&[0, -48], &[12, -12], &[50, -12], &[19, 11], &[31, 47], &[0, 25], &[-31, 47], &[-19, 11],
      &[-50, -12], &[-12, -12]],
    // A heart.
    &[&[0, 46], &[-20, 26, -47, 8, -47, -18], &[-47, -48, -8, -52, 0, -20],
      &[8, -52, 47, -48, 47, -18], &[47, 8, 20, 26, 0, 46]],
    // A cross.
    &[&[-14, -46], &[14, -46], &[14, -14], &[46, -14], &[46, 14], &[14, 14], &[14, 46], &[-14, 46],
      &[-14, 14], &[-46, 14], &[-46, -14], &[-14, -14]],
    // A moon.
    &[&[34, -42], &[-4, -60, -38, -32, -38, 0], &[-38, 32, -4, 60, 34, 42],
      &[-20, 32, -20, -32, 34, -42]],
    // A diamond, too narrow to be a square on its corner.
    &[&[0, -50], &[29, 0], &[0, 50], &[-29, 0]],
    // An arrow.
    &[&[-47, -14], &[4, -14], &[4, -38], &[49, 0], &[4, 38], &[4, 14], &[-47, 14]],
    // A flash.
    &[&[20, -50], &[7, -11], &[34, -11], &[-20, 50], &[-7, 11], &[-34, 11]],
    // An hourglass.
    &[&[-35, -45], &[35, -45], &[6, 0], &[35, 45], &[-35, 45], &[-6, 0]],
    // An arch.
    &[&[-48, 30], &[-48, -52, 48, -52, 48, 30], &[22, 30], &[22, -14, -22, -14, -22, 30]],
    // A flag.
    &[&[-34, -48], &[44, -20], &[-20, 8], &[-20, 48], &[-34, 48]],
    // A fish.
    &[&[-50, 0], &[-30, -34, 8, -34, 24, -6], &[49, -26], &[49, 26], &[24, 6],
      &[8, 34, -30, 34, -50, 0]],
    // A crown.
    &[&[-48, -32], &[-22, -2], &[0, -38], &[22, -2], &[48, -32], &[37, 34], &[-37, 34]],
    // A mushroom.
    &[&[-46, 2], &[-46, -60, 46, -60, 46, 2], &[12, 2], &[16, 46], &[-16, 46], &[-12, 2]],
];

/// One of them, within a square.
pub fn silhouette(shape: usize, centre: Point, side: f32) -> Path {
    let segment = |(nth, numbers): (usize, &&[i8])| {
        let at =
            |i: usize| centre + point(numbers[i].into(), numbers[i + 1].into()) * (side / 100.0);
        match numbers.len() {
            2 if nth == 0 => Segment::Move(at(0)),
            2 => Segment::Line(at(0)),
            _ => Segment::Curve(at(0), at(2), at(4)),
        }
    };
    Path(OUTLINES[shape].iter().enumerate().map(segment).chain([Segment::Close]).collect())
}
