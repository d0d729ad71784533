//! Hitori: shade squares so that no number stands twice in a line. Shaded squares never share a
//! side, and the rest stay connected.

mod generate;
mod techniques;

use self::techniques::LADDER;
use super::logic::*;
use crate::arrays::Few;
use crate::canvas::Paint;
use crate::error::Fault;
use crate::puzzle::Level::{Beginner, Easy, Hard};
use crate::puzzle::{Fineness, Grid, Margins, Marking, Node, Phrase, Shape, Sign, Symbols, say};

/// Numbers above 9 are letters, which must stop short of the X that is a shaded square.
const RADIX: u32 = 33;

pub static LOGIC: Logic = Logic {
    name: "hitori",
    aliases: &["singles"],
    usual_size: 8,
    levels: |size| match size {
        5 | 6 => Beginner.up_to(Hard),
        7..=12 => Easy.up_to(Hard),
        _ => &[],
    },
    longest: RADIX as usize - 1,
    keys: &[],
    marking: Some(Marking::squares(Sign::Shade)),
    ladder: LADDER,
    example: (r#"{"givens": ["2313", "1412", "3124", "3331"]}"#, &[0, 1, 2, 3]),
    extras: Logic::PLAIN,
    blank: |grid, _| boxed(Hitori { grid, numbers: vec![1; grid.area()] }),
    make: |options, random| generate::make(options, random).map(Draft::from),
    read: |record, grid| Hitori::read(record, grid).map(boxed),
};

const APART: Law = Law::new(LADDER, ["beside-shade", "", ""], ["touching", ""]);
const TWINS: Law = Law::new(LADDER, ["", "ringed-twin", ""], ["", "twins"]);
const WAY_OUT: Law = Law::new(LADDER, ["way-out", "", ""], ["walled-in", ""]);

#[derive(Clone, Debug)]
struct Hitori {
    grid: Rectangle,
    numbers: Vec<u8>,
}

impl Hitori {
    fn read(record: Node, grid: Rectangle) -> Result<Hitori, Fault> {
        const KINDS: &str = "a number from 1, with A for 10";
        let numbers = grid.read(record, KINDS, |it| it.to_digit(RADIX).filter(|&it| it > 0))?;
        let numbers = numbers.iter().map(|it| it.map(|number| number as u8)).collect::<Option<_>>();
        let fault = || Fault::new("`givens` has an empty square", format!("each is {KINDS}"));
        Ok(Hitori { grid, numbers: numbers.ok_or_else(fault)? })
    }

    /// The other squares of its row and its column that have a square's number.
    #[inline]
    fn twins(&self, square: usize) -> impl Iterator<Item = usize> + Clone {
        let ((row, column), Rectangle { rows, columns }) = (self.grid.position(square), self.grid);
        let alike = |count: usize, first: usize, stride: usize| {
            (0..count).fold(0, |all, at| {
                all | u64::from(self.numbers[first + at * stride] == self.numbers[square]) << at
            })
        };
        let both = alike(columns, row * columns, 1) ^ 1 << column
            | (alike(rows, column, columns) ^ 1 << row) << columns;
        bits(both).map(move |at| {
            if at < columns { row * columns + at } else { (at - columns) * columns + column }
        })
    }
}

/// The walls that shaded squares make, corner to corner. The edge of the grid is one more.
struct Walls {
    grid: Rectangle,
    groups: Groups,
    is_shaded: Vec<bool>,
}

impl Walls {
    fn new(grid: Rectangle) -> Walls {
        Walls { grid, groups: Groups::new(grid.area() + 1), is_shaded: vec![false; grid.area()] }
    }

    /// The shaded squares at a square's corners, and the edge if it is there.
    fn contacts(&self, square: usize) -> Few<4> {
        let corners = self.grid.near(square, CORNERS);
        let mut contacts = corners.those(|it| self.is_shaded[it]);
        if corners.len() < 4 {
            contacts.push(self.grid.area());
        }
        contacts
    }

    fn shade(&mut self, square: usize) {
        self.is_shaded[square] = true;
        self.contacts(square)
            .into_iter()
            .for_each(|other| self.groups.join([square, other], false));
    }

    /// Whether shading a square would close a wall, which cuts the rest in two.
    fn would_close(&mut self, square: usize) -> bool {
        let mut heads = self.contacts(square);
        heads.iter_mut().for_each(|it| *it = self.groups.head(*it));
        (1..heads.len()).any(|at| heads[..at].contains(&heads[at]))
    }
}

/// The shaded squares that are joined to one by their corners, after that one, and whether they close.
fn wall(grid: Rectangle, marks: &Marks, square: usize) -> (Vec<usize>, bool) {
    let (mut wall, mut next, mut joints, mut on_edge) = (vec![square], 0, 0, 0);
    while let Some(corners) = wall.get(next).map(|&it| grid.near(it, CORNERS)) {
        (next, on_edge) = (next + 1, on_edge + usize::from(corners.len() < 4));
        for other in corners.into_iter().filter(|&it| marks[it] == YES) {
            joints += 1;
            wall.extend((!wall.contains(&other)).then_some(other));
        }
    }
    let is_closed = on_edge > 1 || joints / 2 >= wall.len();
    (wall, is_closed)
}

impl LogicBoard for Hitori {
    fn logic(&self) -> &'static Logic {
        &LOGIC
    }

    fn grid(&self) -> Rectangle {
        self.grid
    }

    fn givens(&self) -> Grid {
        Grid::empty(self.grid.area())
    }

    fn counts(&self) -> Counts {
        let mut counts = Counts::new(self.grid.area());
        for square in 0..self.grid.area() {
            let (place, beside) = (Place::Square(square), self.grid.near(square, SIDES));
            let twins = self.twins(square);
            let count = twins.clone().count();
            if count > 0 {
                counts.add(&TWINS, place, count..=count + 1, twins).after(Claim::new(square, NO));
            }
            counts.add(&APART, place, 0..=0, beside).after(Claim::new(square, YES));
            counts.add(&WAY_OUT, place, 0..=beside.len() - 1, beside);
        }
        counts
    }

    fn clash(&self, marks: &Marks, claim: Claim) -> Option<Clash> {
        let (wall, is_closed) =
            (claim.value() == YES).then(|| wall(self.grid, marks, claim.place()))?;
        is_closed.then(|| Clash::new("cut", wall))
    }

    fn signs(&self, solution: Option<&Grid>) -> Vec<char> {
        let sign = |(square, &number): (usize, &u8)| {
            let own = char::from_digit(number.into(), RADIX)
                .filter(|_| solution.is_none_or(|it| it.0[square] != YES));
            own.map_or('X', |it| it.to_ascii_uppercase())
        };
        self.numbers.iter().enumerate().map(sign).collect()
    }

    fn shape(&self, _: &Symbols) -> Shape {
        let fineness =
            Fineness { pencil: 1.0, ems: [1.6, if self.grid.lines() > 18 { 1.5 } else { 1.35 }] };
        Shape::marked(self.grid.columns, self.grid.rows, fineness, Margins::default())
    }

    /// An answer leaves the shaded numbers out, which would only clutter it.
    fn draw(&self, pen: &mut Pen) {
        let shaded = Vec::from_iter((0..self.grid.area()).filter(|&it| pen.has(it)));
        for paint in [EARLIER, Paint::BLACK] {
            pen.fill(
                Vec::from_iter(shaded.iter().copied().filter(|&it| pen.ink(it) == paint)),
                paint,
            );
        }
        pen.plain_grid();
        let style =
            pen.clue_type(if pen.look.is_working || self.grid.lines() > 18 { 0.85 } else { 1.0 });
        for (square, number) in self.numbers.iter().enumerate() {
            match (pen.has(square), pen.is_answer()) {
                (false, _) => pen.write(number, style, pen.centre(square)),
                (true, false) => pen.write(number, style.painted(Paint::WHITE), pen.centre(square)),
                (true, true) => {}
            }
        }
    }

    fn clues(&self, square: usize) -> Vec<Phrase> {
        vec![say!("square.clue", clue = usize::from(self.numbers[square]))]
    }
}
