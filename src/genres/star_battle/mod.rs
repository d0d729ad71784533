//! Star battle: each row, column and region has the same number of stars, and stars never touch.

mod figure;
mod generate;
mod patch;
mod techniques;

use std::sync::Arc;

use self::patch::Patch;
use self::techniques::LADDER;
use super::logic::*;
use crate::error::Fault;
use crate::puzzle::Level::{self, Beginner, Easy, Expert, Hard, Medium};
use crate::puzzle::{
    Fields, Fineness, Grid, Margins, Marking, Node, Phrase, Shape, Sign, Symbols, say,
};

pub static LOGIC: Logic = Logic {
    name: "star-battle",
    aliases: &["two-not-touch", "stars"],
    usual_size: 10,
    levels: |size| match size {
        5 => Beginner.up_to(Medium),
        6 => Beginner.up_to(Hard),
        7 | 8 => Easy.up_to(Hard),
        9 | 10 | 12 => Easy.up_to(Expert),
        _ => &[],
    },
    longest: Patch::SQUARES.isqrt(),
    keys: &["regions", "stars"],
    marking: Some(Marking::squares(Sign::Star)),
    ladder: LADDER,
    example: (
        r#"{"regions": ["AAABB", "AABBB", "CDBBB", "CDEEB", "DDDEE"], "stars": 1}"#,
        &[17, 18, 23, 24],
    ),
    extras: Extras { is_oblong: false, stars, ..Logic::PLAIN },
    blank: |grid, _| boxed(StarBattle::in_rows(grid, 1)),
    make: |options, random| generate::make(options, random).map(Draft::from),
    read: |record, grid| StarBattle::read(record, grid).map(boxed),
};

/// Two can stand in a grid of 8 in only two ways. One is too few to make an expert's, or to fill 12.
fn stars(size: u8, level: Level) -> &'static [u8] {
    match size {
        ..9 => &[1],
        9 | 10 if level < Expert => &[2, 1],
        _ => &[2],
    }
}

const HOUSE: Law =
    Law::new(LADDER, ["all-stars", "last-places", ""], ["stars-over", "stars-under"]);
const APART: Law = Law::new(LADDER, ["keep-apart", "", ""], ["touching", ""]);

#[derive(Clone, Debug)]
struct StarBattle {
    grid: Rectangle,
    stars: usize,
    /// Each square's region, from 0. While they grow, one more has the squares that are in none yet.
    regions: Vec<usize>,
    /// The rows, the columns and then the regions.
    houses: Vec<Patch>,
    /// For each square, those that touch it.
    around: Arc<[Patch]>,
}

/// Each once, as they are first met.
fn in_order<T: Copy + PartialEq>(labels: &[T]) -> Vec<T> {
    let mut met = Vec::new();
    labels.iter().for_each(|label| met.extend((!met.contains(label)).then_some(*label)));
    met
}

impl StarBattle {
    /// With each row as a region.
    fn in_rows(grid: Rectangle, stars: usize) -> StarBattle {
        let houses = (0..grid.lines()).chain(0..grid.rows).map(|line| grid.line(line).collect());
        let houses = houses.chain([Patch::default()]).collect();
        let around =
            (0..grid.area()).map(|it| grid.near(it, AROUND).into_iter().collect()).collect();
        StarBattle {
            grid,
            stars,
            regions: (0..grid.area()).map(|it| it / grid.columns).collect(),
            houses,
            around,
        }
    }

    fn assign(&mut self, square: usize, region: usize) {
        for own in [std::mem::replace(&mut self.regions[square], region), region] {
            self.houses[self.grid.lines() + own].flip(square);
        }
    }

    /// Its regions are numbered as they are met, so that the ladder climbs a record as it did the puzzle.
    fn divided<T: Copy + PartialEq>(mut self, labels: &[T]) -> StarBattle {
        let met = in_order(labels);
        for (square, label) in labels.iter().enumerate() {
            self.assign(square, met.iter().take_while(|it| *it != label).count());
        }
        self
    }

    fn read(record: Node, grid: Rectangle) -> Result<StarBattle, Fault> {
        grid.read(record, ". for a star battle has no givens", |_| None::<()>)?;
        let stars = record.need("stars")?.number(1..=4)? as usize;
        let labels = record.need("regions")?.symbols((grid.rows, grid.columns))?;
        let met = in_order(&labels);
        if [grid.rows, grid.columns] != [met.len(); 2] {
            let cause = format!(
                "this grid has {} rows, {} columns and {} regions",
                grid.rows,
                grid.columns,
                met.len()
            );
            return Err(Fault::new(cause, "a star battle has as many of each"));
        }
        let battle = StarBattle::in_rows(grid, stars).divided(&labels);
        match (0..met.len()).find(|&region| !battle.is_whole(region)) {
            Some(region) => {
                let cause = format!(
                    "the region {} is in pieces",
                    crate::error::quote(&met[region].to_string())
                );
                Err(Fault::new(cause, "each region's squares must be joined by their sides"))
            }
            None => Ok(battle),
        }
    }

    fn region(&self, region: usize) -> Patch {
        self.houses[self.grid.lines() + region]
    }

    fn is_whole(&self, region: usize) -> bool {
        let mut left = self.region(region);
        let mut reached = Vec::from_iter(left.take_first());
        while let Some(square) = reached.pop() {
            let beside = self.grid.near(square, SIDES).into_iter().collect::<Patch>() & left;
            left = left & !beside;
            reached.extend(beside.squares());
        }
        left.is_empty()
    }

    fn place(&self, house: usize) -> Place {
        match house < self.grid.lines() {
            true => Place::Line(house),
            false => Place::Region(self.houses[house].squares().next().unwrap_or_default()),
        }
    }
}

impl LogicBoard for StarBattle {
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
        for (at, house) in self.houses[..3 * self.grid.rows].iter().enumerate() {
            counts.add(&HOUSE, self.place(at), self.stars..=self.stars, house.squares());
        }
        for (square, around) in self.around.iter().enumerate() {
            counts
                .add(&APART, Place::Square(square), 0..=0, around.squares())
                .after(Claim::new(square, YES));
        }
        counts
    }

    fn signs(&self, solution: Option<&Grid>) -> Vec<char> {
        let has_star = |square: usize| solution.is_some_and(|it| it.0[square] == YES);
        (0..self.grid.area()).map(|square| if has_star(square) { '*' } else { '.' }).collect()
    }

    /// Regions are lettered in the order of their first squares.
    fn write(&self, record: &mut Fields) {
        let first = |region: usize| self.region(region).squares().next();
        let letter = |&own: &usize| {
            char::from(
                b'A' + (0..self.grid.rows).filter(|&it| first(it) < first(own)).count() as u8,
            )
        };
        let rows = self
            .regions
            .chunks(self.grid.columns)
            .map(|row| row.iter().map(letter).collect::<String>());
        record.put("regions", Vec::from_iter(rows));
        record.put("stars", self.stars);
    }

    fn shape(&self, _: &Symbols) -> Shape {
        let margins = Margins { top: figure::HEADROOM, ..Margins::default() };
        Shape::marked(
            self.grid.columns,
            self.grid.rows,
            Fineness { pencil: 0.9, ems: [1.5, 1.15] },
            margins,
        )
    }

    fn draw(&self, pen: &mut Pen) {
        figure::draw(self, pen);
    }

    fn clues(&self, square: usize) -> Vec<Phrase> {
        let place = self.place(self.grid.lines() + self.regions[square]).name(self.grid);
        vec![say!("square.total", place, clue = self.stars)]
    }
}
