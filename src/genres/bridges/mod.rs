//! Bridges: join the islands into one group with straight bridges that never cross, at most two
//! between a pair. A number counts an island's bridges.

mod figure;
mod generate;
mod techniques;

use self::techniques::LADDER;
use super::logic::*;
use crate::arrays::{Few, Mappable};
use crate::error::Fault;
use crate::puzzle::Level::{Beginner, Easy, Expert, Hard};
use crate::puzzle::{
    Fineness, Grid, Margins, Marking, Node, Phrase, Segment, Shape, Sign, Symbols, say,
};

pub static LOGIC: Logic = Logic {
    name: "bridges",
    aliases: &["hashi", "hashiwokakero"],
    usual_size: 10,
    levels: |size| match size {
        7 | 8 => Beginner.up_to(Hard),
        9..=20 => Easy.up_to(Expert),
        _ => &[],
    },
    longest: 50,
    keys: &[],
    marking: Some(Marking::lines(Sign::Bridge)),
    ladder: LADDER,
    example: (r#"{"givens": ["4.6.3", ".....", "2.3.4", ".....", "....2"]}"#, &[]),
    extras: Logic::PLAIN,
    blank: |grid, _| boxed(Bridges::new(grid, &vec![0; grid.area()])),
    make: |options, random| generate::make(options, random).map(Draft::from),
    read: |record, grid| Bridges::read(record, grid).map(boxed),
};

// Nobody marks where no bridge is, so each no goes without saying.
const BROKEN: [&str; 2] = ["island-over", "island-under"];
const ISLAND: Law = Law::new(LADDER, ["", "just-enough", ""], BROKEN);
const WITHOUT: Law = Law::new(LADDER, ["", "just-enough", "at-least-one"], BROKEN);
const PLAIN: Law = Law::new(LADDER, ["", "", ""], BROKEN);
const CROSSING: Law = Law::new(LADDER, ["", "", ""], ["crossing", ""]);

#[derive(Clone, Debug)]
struct Island {
    square: usize,
    number: usize,
    spans: Few<4>,
}

/// Two islands that face each other. Its first and second bridge are places.
#[derive(Clone, Debug)]
struct Span {
    /// The upper or left one first.
    ends: [usize; 2],
    /// From one of its squares to the next.
    stride: usize,
}

#[derive(Clone, Debug)]
struct Bridges {
    grid: Rectangle,
    islands: Vec<Island>,
    spans: Vec<Span>,
    /// Spans that cross, in both orders and sorted.
    crossings: Vec<[usize; 2]>,
}

impl Bridges {
    /// With a number for each square, or 0 for water.
    fn new(grid: Rectangle, numbers: &[u8]) -> Bridges {
        let mut bridges =
            Bridges { grid, islands: Vec::new(), spans: Vec::new(), crossings: Vec::new() };
        let (mut latest, mut over) = (vec![None; grid.lines()], vec![None; grid.area()]);
        for square in (0..grid.area()).filter(|&it| numbers[it] > 0) {
            let own = bridges.islands.len();
            bridges.islands.push(Island {
                square,
                number: numbers[square].into(),
                spans: Few::none(),
            });
            let [row, column] = grid.lines_of(square);
            for &(line, stride) in &[(row, 1), (column, grid.columns)] {
                let Some(other) = latest[line].replace(own) else { continue };
                let span = bridges.spans.len();
                bridges.spans.push(Span { ends: [other, own], stride });
                [other, own].iter().for_each(|&island| bridges.islands[island].spans.push(span));
                for crossed in bridges.water(span).filter_map(|it| over[it].replace(span)) {
                    bridges.crossings.extend([[span, crossed], [crossed, span]]);
                }
            }
        }
        bridges.crossings.sort_unstable();
        bridges
    }

    fn read(record: Node, grid: Rectangle) -> Result<Bridges, Fault> {
        let number = |sign: char| sign.to_digit(9).filter(|&it| it > 0).map(|it| it as u8);
        let numbers = grid.read(record, "an island from 1 to 8, or . for water", number)?;
        let bridges = Bridges::new(grid, &Vec::from_iter(numbers.iter().map(|it| it.unwrap_or(0))));
        if let Some(span) = (0..bridges.spans.len()).find(|&it| bridges.water(it).next().is_none())
        {
            let (row, column) = grid.position(bridges.islands[bridges.spans[span].ends[0]].square);
            let cause =
                format!("the island at r{}c{} has another right beside it", row + 1, column + 1);
            return Err(Fault::new(cause, "leave water between them, for a bridge to be drawn on"));
        }
        let fault =
            || Fault::new("`givens` has no two islands that face each other", "add the islands");
        if bridges.spans.is_empty() { Err(fault()) } else { Ok(bridges) }
    }

    /// The squares between a span's islands.
    fn water(&self, span: usize) -> impl Iterator<Item = usize> + use<> {
        let Span { ends, stride } = self.spans[span];
        (self.islands[ends[0]].square + stride..self.islands[ends[1]].square).step_by(stride)
    }

    /// The places of its first and its second bridge.
    #[inline]
    fn bridges(&self, span: usize) -> [usize; 2] {
        [0, 1].mapped(|nth| self.grid.area() + 2 * span + nth)
    }

    #[inline]
    fn across(&self, span: usize, island: usize) -> usize {
        self.spans[span].ends[0] + self.spans[span].ends[1] - island
    }

    /// The islands that bridges join to one, or `None` once one of them is not `is_wanted`.
    fn group(
        &self,
        marks: &Marks,
        island: usize,
        is_wanted: impl Fn(usize) -> bool,
    ) -> Option<Vec<usize>> {
        let (mut group, mut next) = (is_wanted(island).then(|| vec![island])?, 0);
        while let Some(&island) = group.get(next) {
            let is_built = |&&span: &&usize| self.bridges(span).iter().any(|&it| marks[it] == YES);
            for other in self.islands[island]
                .spans
                .iter()
                .filter(is_built)
                .map(|&it| self.across(it, island))
            {
                is_wanted(other).then_some(())?;
                group.extend((!group.contains(&other)).then_some(other));
            }
            next += 1;
        }
        Some(group)
    }
}

impl LogicBoard for Bridges {
    fn logic(&self) -> &'static Logic {
        &LOGIC
    }

    fn grid(&self) -> Rectangle {
        self.grid
    }

    fn givens(&self) -> Grid {
        Grid([vec![NO; self.grid.area()], vec![OPEN; 2 * self.spans.len()]].concat())
    }

    fn counts(&self) -> Counts {
        const ANY: usize = 9;
        let mut counts = Counts::new(self.grid.area() + 2 * self.spans.len());
        let but = |spans: &Few<4>, own: usize| {
            let mut places = Few::<8>::none();
            for &span in spans {
                self.bridges(span).iter().for_each(|&place| places.push_if(place, span != own));
            }
            places
        };
        for &Island { square, number, ref spans } in &self.islands {
            counts.add(&ISLAND, Place::Square(square), number..=number, but(spans, usize::MAX));
        }
        for (span, Span { ends, .. }) in self.spans.iter().enumerate() {
            let [first, second] = self.bridges(span);
            for &Island { square, number, ref spans } in ends.iter().map(|&it| &self.islands[it]) {
                let (place, others) = (Place::Square(square), but(spans, span));
                if number == 1 {
                    counts.add(&PLAIN, place, 0..=0, [second]);
                } else if spans.len() > 1 {
                    counts.add(&WITHOUT, place, number..=ANY, others).when(Claim::new(first, NO));
                    counts.add(&PLAIN, place, 0..=number - 2, others).when(Claim::new(second, YES));
                }
            }
            let place = Place::Square(self.islands[ends[0]].square);
            counts.add(&PLAIN, place, 1..=ANY, [first]).when(Claim::new(second, YES));
        }
        for crossed in self.crossings.chunk_by(|a, b| a[0] == b[0]) {
            let (span, others) = (crossed[0][0], crossed.iter().map(|it| self.bridges(it[1])[0]));
            let place = Place::Square(self.islands[self.spans[span].ends[0]].square);
            counts
                .add(&CROSSING, place, 0..=0, others)
                .after(Claim::new(self.bridges(span)[0], YES));
        }
        counts
    }

    /// A group is cut off when all its islands have their bridges.
    fn clash(&self, marks: &Marks, claim: Claim) -> Option<Clash> {
        let span =
            claim.place().checked_sub(self.grid.area()).filter(|_| claim.value() == YES)? / 2;
        let group =
            self.group(marks, self.spans[span].ends[0], |island| marks.lacks(island) == 0)?;
        let own = group.iter().flat_map(|&island| {
            self.islands[island].spans.iter().filter(move |&&it| self.spans[it].ends[0] == island)
        });
        let built = own.flat_map(|&span| self.bridges(span)).filter(|&it| marks[it] == YES);
        (group.len() < self.islands.len()).then(|| Clash::new("cut-off", built.collect()))
    }

    fn suppositions(&self) -> &'static [u8] {
        &[NO]
    }

    fn signs(&self, solution: Option<&Grid>) -> Vec<char> {
        let mut signs = vec!['.'; self.grid.area()];
        self.islands.iter().for_each(|it| signs[it.square] = char::from(b'0' + it.number as u8));
        for (span, Span { stride, .. }) in self.spans.iter().enumerate() {
            let kinds = if *stride == 1 { ['─', '═'] } else { ['│', '║'] };
            for (place, sign) in self.bridges(span).into_iter().zip(kinds) {
                self.water(span)
                    .filter(|_| solution.is_some_and(|it| it.0[place] == YES))
                    .for_each(|it| signs[it] = sign);
            }
        }
        signs
    }

    fn shape(&self, _: &Symbols) -> Shape {
        let fineness = Fineness { pencil: 0.8, ems: [1.6, 1.4] };
        Shape::marked(self.grid.columns, self.grid.rows, fineness, Margins::default())
    }

    fn draw(&self, pen: &mut Pen) {
        figure::draw(self, pen);
    }

    fn segment(&self, place: usize) -> Option<Segment> {
        let ends = self.spans.get((place - self.grid.area()) / 2)?.ends;
        Some(
            ends.map(|it| self.grid.position(self.islands[it].square))
                .map(|(row, column)| [2 * row + 1, 2 * column + 1]),
        )
    }

    fn clues(&self, square: usize) -> Vec<Phrase> {
        let own = self.islands.iter().filter(|island| island.square == square);
        own.map(|island| say!("square.island", clue = island.number)).collect()
    }
}
