//! The squares of a board that has the shape of a picture.

use std::collections::VecDeque;

use super::{Rectangle, SIDES};
use crate::error::Fault;
use crate::motifs::Cut;
use crate::puzzle::{OFF_BOARD, Obstacle, Options, add_work};
use crate::sorting::Sortable;

/// Squares in one piece.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Silhouette {
    pub grid: Rectangle,
    /// For each square of the grid, whether it is on the board.
    pub has: Vec<bool>,
    /// That of its picture.
    pub name: Option<String>,
}

impl Silhouette {
    pub fn whole(grid: Rectangle) -> Silhouette {
        Silhouette { grid, has: vec![true; grid.area()], name: None }
    }

    /// That of a record's `givens`.
    pub fn read(grid: Rectangle, signs: &[char], name: Option<&str>) -> Silhouette {
        let has = signs.iter().map(|&sign| sign != OFF_BOARD).collect();
        Silhouette { grid, has, name: name.map(String::from) }
    }

    /// The board that is asked for, which is that of the first picture if there is any.
    pub fn of(options: &Options) -> Result<Silhouette, Obstacle> {
        let grid = Rectangle::of(options);
        let Some(motif) = options.pictures.first() else { return Ok(Silhouette::whole(grid)) };
        add_work(100 * grid.area());
        // Holes are filled but for small ones such as eyes, and then a bolder cut joins what is apart.
        // The last is for a drawing in outline, whose thin lines cover little of any square.
        let shades = [(120, grid.area() / 50), (70, 0), (12, 0)];
        let mut shades = shades.into_iter().take(if motif.is_built_in() { 2 } else { 3 });
        let cut = motif.cuts(grid.columns, grid.rows).swap_remove(0);
        let found = shades.find_map(|(shade, hole)| Silhouette::cut(grid, &cut, shade, hole));
        found.map(|own| Silhouette { name: Some(motif.name().into()), ..own }).ok_or_else(|| {
            let (name, Rectangle { rows, columns }) = (motif.name(), grid);
            let cause = format!("`{name}` has no usable shape on a {columns}×{rows} grid");
            let hint = "it needs one bold, solid figure that is no plain rectangle and fills a quarter of the grid; try another picture, or another size";
            ("shape", Fault::new(cause, hint))
        })
    }

    /// The squares that are so black, with no hole but those of two squares up to so many.
    fn cut(grid: Rectangle, cut: &Cut, shade: u8, hole: usize) -> Option<Silhouette> {
        let (wide, high) = (cut.columns, cut.shades.len() / cut.columns);
        let (top, left) = ((grid.rows - high) / 2, (grid.columns - wide) / 2);
        let mut own = Silhouette { has: vec![false; grid.area()], ..Silhouette::whole(grid) };
        for (at, _) in cut.shades.iter().enumerate().filter(|it| *it.1 >= shade) {
            own.has[grid.at(top + at / wide, left + at % wide)] = true;
        }
        own.join();
        let holes = own.holes().into_iter().filter(|it| !(2..=hole).contains(&it.len()));
        holes.flatten().for_each(|square| own.has[square] = true);

        let mut pieces = own.pieces(true);
        pieces.order_by_key(Vec::len);
        let (main, all) = (pieces.pop()?, own.count());
        pieces.into_iter().flatten().for_each(|square| own.has[square] = false);
        let is_inner = |&&square: &&usize| own.neighbours(square).count() == SIDES.len();
        let is_usable = 10 * main.len() >= 9 * all
            && 4 * main.len() >= grid.area()
            && 100 * main.len() <= 94 * wide * high
            && 3 * main.iter().filter(is_inner).count() >= main.len();
        is_usable.then_some(own)
    }

    /// Fills the narrow gaps between its pieces, such as that between a boat's hull and its sails.
    fn join(&mut self) {
        let (grid, mut piece_of) = (self.grid, vec![None; self.has.len()]);
        for (piece, squares) in self.pieces(true).into_iter().enumerate() {
            squares.into_iter().for_each(|square| piece_of[square] = Some(piece));
        }
        for line in 0..grid.lines() {
            let met = Vec::from_iter(
                grid.line(line).enumerate().filter_map(|(at, it)| Some((at, piece_of[it]?))),
            );
            for (&(from, own), &(to, other)) in met.iter().zip(met.iter().skip(1)) {
                if own != other && to - from <= 2 + grid.length(line) / 12 {
                    (from..to).for_each(|at| self.has[grid.along(line, at)] = true);
                }
            }
        }
    }

    /// The connected groups of the squares that are on the board, or of those that are not.
    fn pieces(&self, is_on: bool) -> Vec<Vec<usize>> {
        let mut is_left = Vec::from_iter(self.has.iter().map(|&has| has == is_on));
        let mut pieces = Vec::new();
        for first in 0..is_left.len() {
            let (mut piece, mut queue) = (Vec::new(), VecDeque::from([first]));
            while let Some(square) = queue.pop_front() {
                if std::mem::take(&mut is_left[square]) {
                    piece.push(square);
                    queue.extend(self.grid.near(square, SIDES));
                }
            }
            pieces.extend((!piece.is_empty()).then_some(piece));
        }
        pieces
    }

    /// The pieces that are off the board, and have it all round them.
    pub fn holes(&self) -> Vec<Vec<usize>> {
        let is_on_rim = |&square: &usize| self.grid.near(square, SIDES).len() < SIDES.len();
        self.pieces(false).into_iter().filter(|piece| !piece.iter().any(is_on_rim)).collect()
    }

    pub fn squares(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.has.len()).filter(|&square| self.has[square])
    }

    pub fn count(&self) -> usize {
        self.squares().count()
    }

    /// Those on the board that share a side with a square.
    pub fn neighbours(&self, square: usize) -> impl Iterator<Item = usize> {
        self.grid.near(square, SIDES).into_iter().filter(|&it| self.has[it])
    }

    /// As a record's rows, with a sign for each square on the board.
    pub fn spell(&self, sign: impl Fn(usize) -> char) -> Vec<String> {
        let sign = |square: usize| if self.has[square] { sign(square) } else { OFF_BOARD };
        self.grid.spell(&Vec::from_iter((0..self.has.len()).map(sign)))
    }
}
