//! Two cages that share a line are filled together.

use crate::genres::digits::solve::kit::*;
use crate::genres::digits::solve::steps::listing::MOST_SHOWN;
use crate::limits::CAGE_SQUARES;

pub const CAGE_PAIR: Technique = Technique::new(636, "cage-pair", cage_pair);

/// The most ways that a person lists for each of the two, and for both together.
const MOST_WAYS: usize = 24;

fn cage_pair(scan: &mut Scan, _: &mut Views) -> Flow {
    let tallies = &scan.constraints.tallies;
    let open = Vec::from_iter((0..tallies.len()).filter(|&id| tallies[id].open(scan.position) > 1));
    for (at, &first) in open.iter().enumerate() {
        for &second in &open[at + 1..] {
            let pair = Paired { cages: [first, second], outside: None };
            let Some((squares, ways)) = pair.ways(scan.constraints, scan.position) else {
                continue;
            };
            scan.keep_ways(&squares, ways.iter().copied());
            scan.because(|| pair)?;
            for square in scan.topology.board.squares().filter(|it| !squares.contains(it)) {
                if !scan.position.is_written(square) {
                    scan.strike(square, in_sight(scan.topology, square, &squares, &ways));
                    scan.because(|| Paired { outside: Some(square), ..pair })?;
                }
            }
        }
    }
    GO_ON
}

/// The digits that every way to fill some squares puts in the row or column of another.
fn in_sight(topology: &Topology, from: Square, squares: &[Square], ways: &[Lanes]) -> Digits {
    let lane = |&it: &Square| if topology.sees(from, it) { topology.digits } else { Digits::NONE };
    let lanes = Lanes::pack(squares.iter().map(lane));
    ways.iter().fold(topology.digits, |sure, &way| sure & (way & lanes).union())
}

/// What the ways to fill two cages leave to their own squares, or to one outside them.
#[derive(Clone, Copy, Debug)]
struct Paired {
    cages: [usize; 2],
    outside: Option<Square>,
}

impl Paired {
    fn squares(&self, constraints: &Constraints) -> Vec<Square> {
        self.cages.iter().flat_map(|&id| constraints.tallies[id].squares).collect()
    }

    /// Their empty squares and the ways to fill those, if they share a line and the ways are few.
    fn ways(
        &self,
        constraints: &Constraints,
        position: &Position,
    ) -> Option<(Vec<Square>, Vec<Lanes>)> {
        let [one, other] = self.cages.map(|id| &constraints.tallies[id]);
        let sees = |a, b| constraints.topology.sees(a, b);
        let meet = one.squares.iter().any(|&a| other.squares.iter().any(|&b| sees(a, b)));
        holds(meet && one.squares.len() + other.squares.len() <= CAGE_SQUARES)?;
        let [own, others] = [one, other].map(|it| it.ways(it.options(position)));
        let (own, others) = own.zip(others).filter(|(a, b)| a.len().max(b.len()) <= MOST_WAYS)?;
        let mut squares = self.squares(constraints);
        let empty =
            Vec::from_iter((0..squares.len()).filter(|&at| !position.is_written(squares[at])));
        let mut ways = Vec::new();
        for &way in own.iter() {
            let seen = |&square: &Square| (way & one.lanes_where(|it| sees(it, square))).union();
            let taken = Lanes::pack(other.squares.iter().map(seen));
            for &next in others.iter().filter(|&&next| next & taken == Lanes::NONE) {
                let lane = |&at: &usize| match at.checked_sub(one.squares.len()) {
                    Some(later) => next.get(later),
                    None => way.get(at),
                };
                ways.push(Lanes::pack(empty.iter().map(lane)));
            }
            holds(ways.len() <= MOST_WAYS)?;
        }
        squares.retain(|&square| !position.is_written(square));
        Some((squares, ways))
    }
}

impl Reason for Paired {
    fn premises(&self, on: &mut Premises) {
        self.cages.into_iter().for_each(|id| on.tally(id));
    }

    fn redo(&self, _: &Deduction, scan: &mut Scan) -> Option<()> {
        let (squares, ways) = self.ways(scan.constraints, scan.position)?;
        match self.outside {
            Some(square) => scan.strike(square, in_sight(scan.topology, square, &squares, &ways)),
            None => scan.keep_ways(&squares, ways),
        }
        Some(())
    }

    fn sight(&self, at: &Moment) -> Sight {
        at.seen(self.cages.map(|id| at.clue_place(id)).into(), &self.squares(at)[..])
    }

    fn why(&self, at: &Moment) -> Vec<Phrase> {
        let (squares, ways) = self.ways(at, at.before).unwrap_or_default();
        let form = if ways.len() <= MOST_SHOWN { "figure" } else { "many" };
        let ways = Ways::new(&squares, &ways, Spelling::Order).spell(true);
        let listed = say!(format!("lessons.cage-pair.{form}"), squares = &squares[..], ways);
        let outside = self.outside.map(|square| {
            say!("lessons.cage-pair.outside", square, digits = at.step.struck_from(square))
        });
        [at.candidates(squares), listed].into_iter().chain(outside).collect()
    }

    fn draw(&self, at: &Moment) -> Markup {
        Markup::showing(&self.squares(at)[..]).stress(&at.tallies[self.cages[0]].squares[..])
    }

    fn drawbacks(&self, at: &Moment) -> usize {
        let (squares, ways) = self.ways(at, at.before).unwrap_or_default();
        4 * ways.len().abs_diff(3) + 2 * squares.len()
    }

    fn weight(&self) -> usize {
        20
    }
}
