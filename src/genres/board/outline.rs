//! The outline of a group of squares.

use std::collections::BTreeSet;

use crate::canvas::{Point, point};
use crate::sorting::set_of;

/// Where an outline turns, on the lattice of grid lines.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Corner {
    pub row: isize,
    pub column: isize,
    /// The way that the corner moves when both its sides move in by one.
    pub inward: Point,
}

/// Right, down, left and up, as rows and columns: each is a right turn from the one before.
const WAYS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// How far from the corner a neck starts, in insets.
const NECK: f32 = 2.0;

/// The contours round some squares, each given by its row and column, with the squares on their right.
/// The first is the outer one, and starts at the top left corner of the first square.
///
/// If it `has_necks`, squares that hang together only by a corner are joined there.
pub fn outline(
    squares: impl IntoIterator<Item = (usize, usize)>,
    has_necks: bool,
) -> Vec<Vec<Corner>> {
    let group = set_of(squares.into_iter().map(|it| (it.0 as isize, it.1 as isize)));
    let mut edges = BTreeSet::new();
    for &(row, column) in &group {
        let mut from = (row, column);
        for (way, (down, right)) in WAYS.into_iter().enumerate() {
            let left = WAYS[(way + 3) % 4];
            if !group.contains(&(row + left.0, column + left.1)) {
                edges.insert((from, way));
            }
            from = (from.0 + down, from.1 + right);
        }
    }
    let is_pinched = |at| (0..4).filter(|&way| edges.contains(&(at, way))).count() == 2;
    let necks = set_of(edges.iter().map(|&(at, _)| at).filter(|&at| has_necks && is_pinched(at)));
    let mut rings = Vec::new();
    while let Some(&start) = edges.first() {
        let mut ring = Vec::new();
        let (mut at, mut way) = start;
        loop {
            at = (at.0 + WAYS[way].0, at.1 + WAYS[way].1);
            // Where two squares meet only at a corner, turning right keeps to the same square.
            let is_neck = necks.contains(&at);
            let turns = if is_neck { &[3][..] } else { &[1, 0, 3] };
            let mut ways = turns.iter().map(|turn| (way + turn) % 4);
            let Some(next) = ways.find(|&next| edges.remove(&(at, next))) else { break };
            let corner = |inward| Corner { row: at.0, column: at.1, inward };
            if is_neck {
                // It leaves one square short of the corner, and meets the other as far beyond it.
                ring.push(corner(right_of(way) + right_of(way + 1) * NECK));
                ring.push(corner(right_of(next) + right_of(next + 3) * NECK));
            } else if next != way {
                ring.push(corner(right_of(way) + right_of(next)));
            }
            way = next;
            if (at, way) == start {
                break;
            }
        }
        ring.rotate_right(1);
        rings.push(ring);
    }
    rings
}

fn right_of(way: usize) -> Point {
    let (down, right) = WAYS[(way + 1) % 4];
    point(right as f32, down as f32)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn corners(squares: &[usize]) -> Vec<Vec<(isize, isize)>> {
        let rings = outline(squares.iter().map(|it| (it / 4, it % 4)), false);
        rings.iter().map(|ring| ring.iter().map(|c| (c.row, c.column)).collect()).collect()
    }

    #[test]
    fn a_bent_cage_is_one_polygon_from_its_first_corner() {
        assert_eq!(corners(&[1, 4, 5]), [[(0, 1), (0, 2), (2, 2), (2, 0), (1, 0), (1, 1)]]);
    }

    #[test]
    fn a_cage_round_a_hole_has_a_second_contour_that_runs_the_other_way() {
        let rings = corners(&[0, 1, 2, 4, 6, 8, 9, 10]);
        assert_eq!(rings, [[(0, 0), (0, 3), (3, 3), (3, 0)], [(1, 1), (2, 1), (2, 2), (1, 2)]]);
    }

    #[test]
    fn squares_that_meet_at_a_corner_stay_apart() {
        assert_eq!(corners(&[0, 5]).len(), 2);
    }

    #[test]
    fn a_cage_that_joins_at_a_corner_has_one_outline_with_a_neck() {
        let rings = outline([(0, 0), (1, 1)], true);
        let [ring] = &rings[..] else { panic!("{rings:?}") };
        let inset = |it: &Corner| point(it.column as f32, it.row as f32) * 10.0 + it.inward;
        let expected = [
            (1, 1),
            (9, 1),
            (9, 8),
            (12, 11),
            (19, 11),
            (19, 19),
            (11, 19),
            (11, 12),
            (8, 9),
            (1, 9),
        ];
        assert_eq!(
            Vec::from_iter(ring.iter().map(inset)),
            expected.map(|(x, y)| point(x as f32, y as f32))
        );
    }
}
