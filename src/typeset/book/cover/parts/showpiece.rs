//! The puzzles of a front, on their mounts: one large, or a few of different variants.

use super::grid::Inks;
use super::job::CoverJob;
use crate::canvas::{Page, Point, Rect, Size, point, size};
use crate::typeset::book::matter::display::Emblem;

/// Draws what lies behind a puzzle and its border.
pub type Mount<'a> = &'a dyn Fn(Rect) -> Page;

impl CoverJob<'_> {
    /// Round a point. One puzzle takes the first room that will do, and several share the last.
    pub fn mounted(
        &self,
        (centre, rooms): (Point, [Size; 2]),
        border: f32,
        inks: Inks,
        mount: Mount,
    ) -> Page {
        let one = || rooms.into_iter().find_map(|room| self.one(room, border, inks, mount));
        let mut page = Page::default();
        if let Some(Emblem { art, size }) = self.several(rooms[1], border, inks, mount).or_else(one)
        {
            page.place(art, centre - point(size.width, size.height) * 0.5);
        }
        page
    }

    pub fn one(&self, room: Size, border: f32, inks: Inks, mount: Mount) -> Option<Emblem> {
        let room = size(room.width - 2.0 * border, room.height - 2.0 * border);
        let grid = self.grid(self.matter.front[0], room, inks, self.design.puzzle.is_some())?;
        let size = size(grid.size.width + 2.0 * border, grid.size.height + 2.0 * border);
        Some(Emblem { art: on_mount(grid, size, mount), size })
    }

    /// On square mounts of one size; `None` unless two of them can be read.
    pub fn several(&self, room: Size, border: f32, inks: Inks, mount: Mount) -> Option<Emblem> {
        let (front, gap) = (&self.matter.front, 0.035 * room.width.min(room.height));
        (2..=front.len()).rev().find_map(|count| {
            let (side, corners) = places(count, room, gap);
            let inner = size(side - 1.5 * border, side - 1.5 * border);
            let grid = |&puzzle: &usize| {
                self.grid(puzzle, inner, inks, false)
                    .or_else(|| self.miniature(puzzle, inner, inks))
            };
            let grids = Vec::from_iter(front.iter().filter_map(grid).take(count));
            (grids.len() == count).then_some(())?;
            let (mut art, mut all) = (Page::default(), Rect::default());
            for (grid, corner) in grids.into_iter().zip(corners) {
                art.place(on_mount(grid, size(side, side), mount), corner);
                all = all.union(Rect::new(corner, size(side, side)));
            }
            Some(Emblem { art, size: all.size() })
        })
    }
}

fn on_mount(grid: Emblem, whole: Size, mount: Mount) -> Page {
    let mut page = mount(Rect::new(Point::default(), whole));
    page.place(
        grid.art,
        point(whole.width - grid.size.width, whole.height - grid.size.height) * 0.5,
    );
    page
}

/// The side and the corners of two to four squares in a room. A pair is staggered, and more stand in
/// two rows unless one gives them more room.
fn places(count: usize, Size { width, height }: Size, gap: f32) -> (f32, Vec<Point>) {
    let in_line = |along: f32, across: f32| ((along + gap) / count as f32 - gap).min(across);
    let (in_row, side) = (in_line(width, height), (width.min(height) - gap) / 2.0);
    let step = side + gap;
    match count {
        2 => {
            let side = in_row.max(in_line(height, width));
            let [x, y] = [width, height].map(|room| (room - side).min(side + gap));
            (side, vec![Point::default(), point(x, y)])
        }
        _ if in_row >= side => {
            (in_row, (0..count).map(|i| point(i as f32 * (in_row + gap), 0.0)).collect())
        }
        3 => (side, vec![Point::default(), point(step, 0.0), point(step / 2.0, step)]),
        _ => (side, Rect::new(Point::default(), size(step, step)).corners().into()),
    }
}
