//! Where a picture is black. It is all in whole numbers, since puzzles depend on it.

use super::Cut;
use crate::canvas::{Image, luma};
use crate::sorting::Sortable;

/// The pixels along an icon's side, and the most along a picture's.
const ICON: usize = 128;
const MOST: usize = 240;
/// How far a colour must be from the background, in some channel, to be part of the shape.
const CONTRAST: u8 = 48;

/// A left, top, width and height in pixels.
type Area = [usize; 4];

#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ink {
    /// For each corner between pixels, the black ones above it and to its left.
    sums: Vec<Vec<u16>>,
    /// Round all that is black.
    pub bounds: Area,
}

/// The corners of each of an icon's.
pub fn polygons(outline: &str) -> impl Iterator<Item = Vec<[i32; 2]>> {
    outline.split(' ').map(|polygon| {
        let number = |at: usize| i32::from_str_radix(&polygon[at..at + 2], 16).unwrap_or(0);
        (0..polygon.len() / 4).map(|nth| [0, 2].map(|part| number(4 * nth + part))).collect()
    })
}

impl Ink {
    /// `None` unless some pixels are black.
    fn new(width: usize, black: &[bool]) -> Option<Ink> {
        let mut sums = vec![vec![0; width + 1]];
        for row in black.chunks(width) {
            let (mut next, mut along) = (sums.last()?.clone(), 0);
            for (sum, &is_black) in next[1..].iter_mut().zip(row) {
                along += u16::from(is_black);
                *sum += along;
            }
            sums.push(next);
        }
        let extent = |sums: Vec<u16>| {
            let first = sums.iter().position(|&sum| sum > 0)? - 1;
            Some((first, sums.iter().position(|sum| Some(sum) == sums.last())? - first))
        };
        let (left, wide) = extent(sums.last()?.clone())?;
        let (top, high) = extent(sums.iter().map(|row| row[width]).collect())?;

        Some(Ink { sums, bounds: [left, top, wide, high] })
    }

    /// A pixel is black if an odd number of the polygons' sides lie to the left of its middle.
    pub fn of_outline(outline: &str) -> Ink {
        let mut black = vec![false; ICON * ICON];
        for polygon in polygons(outline) {
            for (&[x, y], &[to_x, to_y]) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
                for row in y.min(to_y) / 2..y.max(to_y) / 2 {
                    let crossing = (x * (to_y - y) + (2 * row + 1 - y) * (to_x - x)) / (to_y - y);
                    black[row as usize * ICON + crossing as usize / 2] ^= true;
                }
            }
        }
        for row in black.chunks_mut(ICON) {
            (1..ICON).for_each(|at| row[at] ^= row[at - 1]);
        }
        Ink::new(ICON, &black).expect("no icon is blank")
    }

    /// What stands out from a clear or plain background, or else the darker half of a photo.
    pub fn of_image(image: &Image) -> Option<Ink> {
        let whole = image.preview();
        let (full_width, full_height) = (whole.width() as usize, whole.height() as usize);
        let longer = full_width.max(full_height);
        let [width, height] =
            [full_width, full_height].map(|side| (side * MOST.min(longer)).div_ceil(longer));
        let sample = |at: usize| {
            let x = (2 * (at % width) + 1) * full_width / (2 * width);
            let y = (2 * (at / width) + 1) * full_height / (2 * height);
            whole.get_pixel(x as u32, y as u32).0
        };
        let pixels = Vec::from_iter((0..width * height).map(sample));
        let light = |&[red, green, blue, _]: &[u8; 4]| luma([red, green, blue]);
        let is_apart = |a: &[u8; 4], b: &[u8; 4]| (0..3).any(|at| a[at].abs_diff(b[at]) > CONTRAST);
        let marked = |is_black: &dyn Fn(&[u8; 4]) -> bool| {
            let black = Vec::from_iter(pixels.iter().map(is_black));
            Ink::new(width, &black).filter(|_| black.contains(&false))
        };
        if pixels.iter().any(|pixel| pixel[3] < 128) {
            let coloured = marked(&|pixel| pixel[3] >= 128 && is_apart(pixel, &[255; 4]));
            return coloured.or_else(|| marked(&|pixel| pixel[3] >= 128));
        }
        let is_rim = |at: &usize| {
            [0, width - 1].contains(&(at % width)) || [0, height - 1].contains(&(at / width))
        };
        let mut rim = Vec::from_iter((0..pixels.len()).filter(is_rim).map(|at| pixels[at]));
        rim.order_by_key(light);
        let ground = rim[rim.len() / 2];
        if 10 * rim.iter().filter(|pixel| is_apart(pixel, &ground)).count() <= rim.len() {
            return marked(&|pixel| is_apart(pixel, &ground));
        }
        let mean = pixels.iter().map(|it| usize::from(light(it))).sum::<usize>() / pixels.len();
        marked(&|pixel| usize::from(light(pixel)) < mean)
    }

    pub fn frame(&self) -> Area {
        [0, 0, self.sums[0].len() - 1, self.sums.len() - 1]
    }

    /// An area, shared out among so many columns and rows.
    pub fn cut(&self, [left, top, width, height]: Area, (columns, rows): (usize, usize)) -> Cut {
        // A line of the grid lies between two lines of pixels, and so takes a share of each.
        let shares = |start: usize, length: usize, parts: usize, line: usize| {
            let (at, past) = (start + line * length / parts, line * length % parts);
            [(at, parts - past), (at + past.min(1), past)]
        };
        let sum = |at: usize| {
            let across = shares(left, width, columns, at % (columns + 1));
            let along = |(y, share): (usize, usize)| {
                across.map(|(x, own)| u64::from(self.sums[y][x]) * (own * share) as u64)
            };
            shares(top, height, rows, at / (columns + 1)).into_iter().flat_map(along).sum::<u64>()
        };
        let sums = Vec::from_iter((0..(columns + 1) * (rows + 1)).map(sum));
        let shade = |square: usize| {
            let (at, below) = (square + square / columns, square + square / columns + columns + 1);
            let black = sums[at] + sums[below + 1] - sums[at + 1] - sums[below];
            (255 * black / (width * height) as u64) as u8
        };
        Cut { columns, shades: (0..columns * rows).map(shade).collect() }
    }
}
