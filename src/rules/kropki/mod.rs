//! A white dot joins consecutive digits, and a black dot a digit and its double. All are shown.

use super::kit::prelude::*;
use crate::canvas::{Paint, Path, Stroke};
use crate::puzzle::Grid;
use crate::solve::constraints::{Arithmetic, Relation};

static WHITE: Relation = Relation::new(
    "white dot",
    "are consecutive, and are not 1 and 2",
    |a, b| Dot::between(a, b) == Some(Dot::White),
    false,
);
static BLACK: Relation = Relation::new(
    "black dot",
    "are a digit and its double",
    |a, b| Dot::between(a, b) == Some(Dot::Black),
    true,
);
static BARE: Relation = Relation::new(
    "no dot",
    "differ and are neither consecutive nor double",
    |a, b| a != b && Dot::between(a, b).is_none(),
    false,
);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Dot {
    White,
    Black,
}

impl Dot {
    /// The dot between two digits. 1 and 2 take a black one.
    fn between(a: u8, b: u8) -> Option<Dot> {
        if a == 2 * b || b == 2 * a {
            Some(Dot::Black)
        } else {
            (a.abs_diff(b) == 1).then_some(Dot::White)
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Kropki {
    pub white: Vec<[Square; 2]>,
    pub black: Vec<[Square; 2]>,
}

impl Kropki {
    /// Every dot that a solution calls for, in canonical form.
    fn on(board: &Board, solution: &Grid) -> Kropki {
        let with = |dot| {
            board
                .borders()
                .filter(|&[a, b]| Dot::between(solution[a], solution[b]) == Some(dot))
                .collect()
        };
        Kropki { white: with(Dot::White), black: with(Dot::Black) }
    }
}

fn lists(pairs: &[[Square; 2]], [a, b]: [Square; 2]) -> bool {
    pairs.iter().any(|&pair| pair == [a, b] || pair == [b, a])
}

impl Rule for Kropki {
    const FACTS: Facts = Facts {
        keys: &["white", "black"],
        offers: &[Offer::new(9, Expert, [1650, 3100, 7000])],
        ..Facts::new(
            "kropki",
            Role::Clues,
            Ink::Borders,
            DigitUse::Arithmetic,
            Terms::clues([&[DotNeighbour], &[DotPair], &[BareBorder], &[ForcedDigit, Clash]]),
        )
    };

    const TEACHING: Teaching = Teaching::from(include_str!("lessons.jsonl"));

    fn shape(&self, _: &mut Blueprint) {}

    fn read(record: Node, board: &Board) -> Result<Self, Fault> {
        Ok(Kropki {
            white: record::pairs(record, "white", board)?,
            black: record::pairs(record, "black", board)?,
        })
    }

    fn write(&self, board: &Board, _: &Solution, record: &mut Fields) {
        record.put("white", record::lists(board, &self.white));
        record.put("black", record::lists(board, &self.black));
    }

    fn canonical(&self) -> Self {
        let tidy = |pairs: &[[Square; 2]]| {
            let mut pairs: Vec<_> = pairs.iter().map(|&[a, b]| [a.min(b), a.max(b)]).collect();
            pairs.sort();
            pairs.dedup();
            pairs
        };
        Kropki { white: tidy(&self.white), black: tidy(&self.black) }
    }

    fn holds(&self, board: &Board, solution: &Solution) -> bool {
        self.canonical() == Kropki::on(board, &solution.digits)
    }

    fn contradiction(&self, _: &Board, names: &Names) -> Option<String> {
        let pair = self.white.iter().find(|&&pair| lists(&self.black, pair))?;
        Some(format!("there is both a white and a black dot between {}", names.squares(pair)))
    }

    fn constrain(&self, constraints: &mut Constraints) {
        for (pairs, relation) in [(&self.white, &WHITE), (&self.black, &BLACK)] {
            pairs.iter().for_each(|pair| constraints.add_tally(pair, Arithmetic::Pair(relation)));
        }
        let is_bare =
            |&border: &[Square; 2]| !lists(&self.white, border) && !lists(&self.black, border);
        let bare: Vec<_> =
            constraints.board().borders().filter(is_bare).map(|border| (border, &BARE)).collect();
        constraints.bare_borders.extend(bare);
    }

    fn lay(site: &mut Site) -> Option<Self> {
        Some(Kropki::on(site.board, site.solution))
    }

    fn recipe(&self, site: &mut Site) -> Recipe {
        if site.brief.is_for_beginners() {
            return Recipe::generous(site, 40);
        }
        // With few givens or none to move, a miss needs another solution.
        let (givens, rounds) = site.brief.pick([(12..=12, 4), (4..=6, 4), (1..=2, 2), (0..=0, 0)]);
        Recipe::dig(givens, rounds).with(Standards::steady(site.brief.level()))
    }

    fn suits(&self, _: &Brief, _: &Board) -> bool {
        true
    }

    fn pieces(&self) -> Vec<Vec<Square>> {
        Vec::new()
    }

    fn keeping(&self, _: &dyn Fn(usize) -> bool) -> Self {
        self.clone()
    }

    fn margins(&self, _: usize) -> Margins {
        Margins::default()
    }

    fn draw(&self, pen: &Pen, layers: &mut Layers) {
        let radius = 0.115 * pen.square;
        let discs = |pairs: &[[Square; 2]], radius: f32| -> Path {
            pairs.iter().map(|&pair| Path::circle(pen.border(pair), radius)).collect()
        };
        let width = pen.weights.thin.max(0.025 * pen.square);
        // The line stops short of a dot, or a black one on a heavy line would be a mere swelling.
        let (clear, all) = (radius + 0.045 * pen.square, [&self.white[..], &self.black].concat());
        layers.breaks.extend(all.iter().map(|&pair| (pen.border(pair), clear)));
        // So does another rule's drawing.
        let is_crowded = pen.rules.kinds_of_clue() > 1;
        let ground = if is_crowded { discs(&all, clear) } else { discs(&self.white, radius) };
        layers.over.fill(ground, Paint::WHITE);
        layers.over.stroke(discs(&self.white, radius - width / 2.0 + 0.1), Stroke::black(width));
        layers.over.fill(discs(&self.black, radius), Paint::BLACK);
    }

    fn example(_: &[Operator]) -> Example {
        Example::new::<Self>(4, Example::FOUR)
            .clued(|example| Kropki::on(&example.puzzle.board, &example.solution.digits))
    }
}
