//! Tents: each tree has a tent of its own beside it, tents never touch, and clues count each line's.

mod figure;
mod generate;
mod techniques;

use self::techniques::LADDER;
use super::logic::*;
use crate::arrays::Few;
use crate::error::Fault;
use crate::puzzle::Level::{Beginner, Easy, Expert, Hard};
use crate::puzzle::{Fields, Fineness, Grid, Marking, Node, Phrase, Shape, Sign, Symbols, say};

pub static LOGIC: Logic = Logic {
    name: "tents",
    aliases: &["tents-and-trees"],
    usual_size: 10,
    levels: |size| match size {
        6 => Beginner.up_to(Hard),
        7 | 8 => Beginner.up_to(Expert),
        9..=15 => Easy.up_to(Expert),
        _ => &[],
    },
    longest: 40,
    keys: &["rows", "columns"],
    marking: Some(Marking::squares(Sign::Tent)),
    ladder: LADDER,
    example: (
        r#"{"givens": [".....", ".T..T", "T....", "...T.", "....T"], "rows": [1, 1, 0, 3, 0], "columns": [1, 0, 2, 0, 2]}"#,
        &[15, 16, 17, 18, 19],
    ),
    extras: Logic::PLAIN,
    blank: |grid, _| boxed(Tents::new(grid, Vec::new(), Totals::of(grid, []))),
    make: |options, random| generate::make(options, random).map(Draft::from),
    read: |record, grid| Tents::read(record, grid).map(boxed),
};

const LINE: Law = Law::new(LADDER, ["full-line", "no-spare", ""], ["line-over", "line-under"]);
const TREELESS: Law = Law::new(LADDER, ["no-tree", "", ""], ["no-tree", ""]);
const APART: Law = Law::new(LADDER, ["keep-apart", "", ""], ["touching", ""]);
const TREE: Law = Law::new(LADDER, ["", "lone-tree", ""], ["", "no-tent"]);

#[derive(Clone, Debug)]
struct Tents {
    grid: Rectangle,
    trees: Vec<usize>,
    totals: Totals,
    is_tree: Vec<bool>,
    /// For a tree, the squares where its tent could be, and for such a square, its trees.
    partners: Vec<Few<4, u16>>,
}

impl Tents {
    fn new(grid: Rectangle, trees: Vec<usize>, totals: Totals) -> Tents {
        let (mut is_tree, mut partners) =
            (vec![false; grid.area()], vec![Few::none(); grid.area()]);
        trees.iter().for_each(|&tree| is_tree[tree] = true);
        for &tree in &trees {
            for square in grid.near(tree, SIDES).into_iter().filter(|&it| !is_tree[it]) {
                partners[tree].push(square as u16);
                partners[square].push(tree as u16);
            }
        }
        Tents { grid, trees, totals, is_tree, partners }
    }

    fn read(record: Node, grid: Rectangle) -> Result<Tents, Fault> {
        let trees = grid
            .read(record, "T for a tree, or .", |it| it.eq_ignore_ascii_case(&'T').then_some(()))?;
        let trees = (0..grid.area()).filter(|&square| trees[square].is_some()).collect();
        Ok(Tents::new(grid, trees, Totals::read(record, grid)?))
    }

    #[inline]
    fn partners(&self, square: usize) -> impl Iterator<Item = usize> + Clone {
        self.partners[square].iter().map(|&it| it.into())
    }

    /// Finds a tent a tree, moving others on to theirs. `pairs` has each tree with its tent.
    fn pitch(&self, tent: usize, pairs: &mut Vec<(usize, usize)>, tried: &mut Vec<usize>) -> bool {
        for tree in self.partners(tent) {
            if !tried.contains(&tree) {
                tried.push(tree);
                let owner = pairs.iter().position(|pair| pair.0 == tree);
                if owner.is_none_or(|at| self.pitch(pairs[at].1, pairs, tried)) {
                    pairs.retain(|pair| pair.0 != tree);
                    pairs.push((tree, tent));
                    return true;
                }
            }
        }
        false
    }
}

impl LogicBoard for Tents {
    fn logic(&self) -> &'static Logic {
        &LOGIC
    }

    fn grid(&self) -> Rectangle {
        self.grid
    }

    fn givens(&self) -> Grid {
        Grid(self.is_tree.iter().map(|&is_tree| NO * u8::from(is_tree)).collect())
    }

    fn counts(&self) -> Counts {
        let (grid, mut counts) =
            (self.grid, self.totals.counts(self.grid, self.grid.area(), &LINE));
        // A bit for each square of a row that is no tree, and has one beside it or has none.
        let among = |row: usize, has_tree: bool| {
            mask_of(row * grid.columns..(row + 1) * grid.columns, |square| {
                !self.is_tree[square] & (self.partners[square].is_empty() != has_tree)
            })
        };
        for row in 0..grid.rows {
            let treeless = grid.picked(row, among(row, false));
            counts.add(&TREELESS, Place::Line(row), 0..=0, treeless);
        }
        for &tree in &self.trees {
            counts.add(&TREE, Place::Square(tree), 1..=usize::from(u8::MAX), self.partners(tree));
        }
        for row in 0..grid.rows {
            for site in grid.picked(row, among(row, true)) {
                let around = grid.near(site, AROUND);
                counts.add(&APART, Place::Square(site), 0..=0, around).after(Claim::new(site, YES));
            }
        }
        counts
    }

    /// With as many tents as trees, it is enough that each tent has one of its own.
    fn counts_to_search(&self) -> Option<Counts> {
        let (mut counts, trees) = (self.counts(), self.trees.len());
        counts.require(trees..=trees, 0..self.grid.area());
        Some(counts)
    }

    fn clash(&self, marks: &Marks, claim: Claim) -> Option<Clash> {
        let tents_of = |tree: usize| self.partners(tree).filter(|&it| marks[it] == YES);
        let (tent, mut pairs) = (claim.place(), Vec::new());
        if claim.value() == NO || self.partners(tent).any(|tree| tents_of(tree).count() == 1) {
            return None;
        }
        let (mut camp, mut next) = (vec![tent], 0);
        while let Some(&tent) = camp.get(next) {
            if !self.pitch(tent, &mut pairs, &mut Vec::new()) {
                return Some(Clash::new("few-trees", camp[..=next].into()));
            }
            for other in self.partners(tent).flat_map(tents_of) {
                camp.extend((!camp.contains(&other)).then_some(other));
            }
            next += 1;
        }
        None
    }

    fn signs(&self, solution: Option<&Grid>) -> Vec<char> {
        let has_tent = |square: usize| solution.is_some_and(|it| it.0[square] == YES);
        let sign = |it| {
            if self.is_tree[it] {
                'T'
            } else if has_tent(it) {
                'A'
            } else {
                '.'
            }
        };
        (0..self.grid.area()).map(sign).collect()
    }

    fn write(&self, record: &mut Fields) {
        self.totals.write(self.grid, record);
    }

    fn shape(&self, _: &Symbols) -> Shape {
        let fineness = Fineness { pencil: 0.85, ems: [1.6, 1.15] };
        Shape::marked(self.grid.columns, self.grid.rows, fineness, Totals::MARGINS)
    }

    fn draw(&self, pen: &mut Pen) {
        figure::draw(self, pen);
    }

    fn clues(&self, square: usize) -> Vec<Phrase> {
        let tree = self.is_tree[square].then(|| say!("square.tree"));
        tree.into_iter().chain(self.totals.clues(self.grid, square)).collect()
    }
}
