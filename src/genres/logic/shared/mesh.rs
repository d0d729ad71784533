//! Points in rows and columns, the lines between neighbours, and the rule that these make one loop.

use std::ops::Range;

use crate::arrays::Mappable;
use crate::bits::sifted;
use crate::genres::logic::{Claim, Clash, Marks, OPEN, Rectangle, YES};

#[derive(Debug)]
pub struct Mesh {
    pub points: Rectangle,
    /// The places that are its lines.
    pub lines: Range<usize>,
    /// For each point, its lines up, right, down and left. One that is missing is past the last.
    at: Vec<[u16; 4]>,
    ends: Vec<[u16; 2]>,
    /// Two points that are joined outside the mesh, through which the loop must go.
    pub exits: Option<[usize; 2]>,
}

/// Where a drawn line leads.
struct Trace {
    end: usize,
    /// Whether it left by one exit and came back by the other.
    is_through: bool,
}

impl Mesh {
    /// Its lines are the last of a board's places, from one on.
    pub fn new(points: Rectangle, first: usize) -> Mesh {
        let lines = first..first + 2 * points.area() - points.lines();
        let (mut at, mut ends) =
            (vec![[lines.end as u16; 4]; points.area()], Vec::with_capacity(lines.len()));
        for (row, column) in
            (0..points.rows).flat_map(|row| (0..points.columns).map(move |it| (row, it)))
        {
            for (way, offset) in [(1, (0, 1)), (2, (1, 0))] {
                let Some(other) = points.shifted((row, column), offset) else { continue };
                let (point, line) = (points.at(row, column), (first + ends.len()) as u16);
                (at[point][way], at[other][(way + 2) % 4]) = (line, line);
                ends.push([point as u16, other as u16]);
            }
        }
        Mesh { points, lines, at, ends, exits: None }
    }

    #[inline]
    pub fn line(&self, point: usize, way: usize) -> Option<usize> {
        Some(self.at[point][way].into()).filter(|&line| line < self.lines.end)
    }

    #[inline]
    pub fn lines_at(&self, point: usize) -> impl Iterator<Item = usize> + Clone {
        (0..4).filter_map(move |way| self.line(point, way))
    }

    /// A bit for each way in which a line is drawn from a point.
    #[inline]
    fn drawn(&self, marks: &Marks, point: usize) -> u8 {
        (0..4).fold(0, |all, way| all | (self.value(marks, point, way) & YES) << way)
    }

    /// The upper or left one first.
    #[inline]
    pub fn ends(&self, line: usize) -> [usize; 2] {
        self.ends[line - self.lines.start].mapped(usize::from)
    }

    /// Follows what is drawn from a point, away from one of its lines, up to an end or a fork.
    /// It stops too at the other end of that line.
    fn trace(
        &self,
        marks: &Marks,
        start: usize,
        first: usize,
        mut visit: impl FnMut(usize),
    ) -> Trace {
        let [one, other] = self.ends(first);
        let (goal, mut trace) = (one + other - start, Trace { end: start, is_through: false });
        let way_back = |point: usize, line: usize| {
            (0..4).fold(0, |all, way| all | u8::from(self.at[point][way] == line as u16) << way)
        };
        let (strides, mut back) = (
            [self.points.columns.wrapping_neg(), 1, self.points.columns, usize::MAX],
            way_back(start, first),
        );
        while trace.end != goal {
            let ways = self.drawn(marks, trace.end) & !back;
            match self
                .exits
                .filter(|exits| (exits[0] == trace.end || exits[1] == trace.end) && back != 0)
            {
                None if ways.is_power_of_two() => {
                    let way = ways.trailing_zeros() as usize;
                    visit(self.at[trace.end][way].into());
                    (trace.end, back) = (trace.end.wrapping_add(strides[way]), 1 << (way ^ 2));
                }
                Some([one, other]) if ways == 0 => {
                    (trace, back) = (Trace { end: one + other - trace.end, is_through: true }, 0)
                }
                _ => break,
            }
        }
        trace
    }

    /// Whether a line that is drawn to a point goes on from there.
    #[inline]
    fn goes_on(&self, marks: &Marks, point: usize) -> bool {
        !self.drawn(marks, point).is_power_of_two()
            | self.exits.is_some_and(|[one, other]| (point == one) | (point == other))
    }

    /// The lines of the loop that a line closes, or would close, if that loop cannot be the answer:
    /// with one more that it leaves out, if that is why. `is_enough` judges a loop by the clues.
    fn false_loop(
        &self,
        marks: &Marks,
        line: usize,
        is_enough: impl Fn(&[usize]) -> bool,
    ) -> Option<Vec<usize>> {
        let [start, goal] = self.ends(line);
        let Trace { end, is_through } = self.trace(marks, start, line, |_| {});
        (end == goal).then_some(())?;
        let mut lines = vec![line];
        self.trace(marks, start, line, |line| lines.push(line));
        if is_through == self.exits.is_some() && is_enough(&lines) {
            let mut is_on = vec![false; self.lines.end];
            lines.iter().for_each(|&line| is_on[line] = true);
            lines.push(self.lines.clone().find(|&it| marks[it] == YES && !is_on[it])?);
        }
        Some(lines)
    }

    pub fn clash(
        &self,
        marks: &Marks,
        claim: Claim,
        is_enough: impl Fn(&[usize]) -> bool,
    ) -> Option<Clash> {
        (claim.value() == YES && self.lines.contains(&claim.place())).then_some(())?;
        let [one, other] = self.ends(claim.place());
        (self.goes_on(marks, one) & self.goes_on(marks, other)).then_some(())?;
        let key = if self.exits.is_some() { "early-track" } else { "early-loop" };
        Some(Clash::new(key, self.false_loop(marks, claim.place(), is_enough)?))
    }

    /// An open line between two loose ends that would close a false loop, and then the others of that.
    pub fn shortcut(
        &self,
        marks: &Marks,
        is_end: impl Fn(usize) -> bool + Copy,
        is_enough: impl Fn(&[usize]) -> bool,
    ) -> Option<Vec<usize>> {
        let columns = self.points.columns;
        for point in sifted(self.points.area(), is_end) {
            for &(way, next) in &[(1, point + 1), (2, point + columns)] {
                if self.value(marks, point, way) == OPEN
                    && is_end(next)
                    && let Some(lines) =
                        self.false_loop(marks, self.at[point][way].into(), &is_enough)
                {
                    return Some(lines);
                }
            }
        }
        None
    }

    /// That of a line from a point. A missing one is a no.
    #[inline]
    pub fn value(&self, marks: &Marks, point: usize, way: usize) -> u8 {
        marks[self.at[point][way].into()]
    }
}
