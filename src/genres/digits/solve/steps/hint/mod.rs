//! Hints: the shortest way on from some written digits, in moves that leave nothing out.

mod lead;
mod moves;
mod trails;

pub use lead::{Account, Groundwork, Lead, Leads, Move, Pencilled, Place};
pub use moves::{Sight, moves, name_places};
pub use trails::shortest;

use std::ops::Range;

use self::moves::MOST_SHADED;
use super::trail::{Trail, walk};
use crate::genres::digits::solve::kit::*;
use crate::genres::digits::solve::techniques::FREE_SQUARE;

/// The most moves in an account.
const MOST_MOVES: usize = 5;

/// The hint for a puzzle with one solution; `None` if the ladder finds nothing.
pub fn leads(solver: &mut Solver, givens: &Grid) -> Option<Leads> {
    let mut position = solver.constraints.start(givens);
    while solver.step_with(&mut position, |rung| rung.technique == FREE_SQUARE).is_some() {}
    let printed = position.grid(&solver.constraints.topology);
    let first = shortest(solver, &position)?;
    let last = first.0.last()?.clone();
    let mut start = Way::new(solver, &position, first).lead();
    // A solver who has had the first hint is stuck no sooner than after its move.
    last.effects
        .iter()
        .filter(|it| it.is_found())
        .for_each(|it| it.apply(&solver.constraints, &mut position));
    let mut stuck = crux(solver, position).and_then(|Crux { level, position, latest }| {
        let inked = solver.constraints.start(&position.grid(&solver.constraints.topology));
        let covered = position.cover.map(|cover| cover.covered).unwrap_or_default();
        let trail = trails::shortest_past(solver, &inked, level, covered)?;
        Some(Lead { covered, latest, ..Way::new(solver, &inked, trail).lead() })
    });
    let named = stuck.iter().fold(start.named(), |named, stuck| named | stuck.named());
    stuck.iter_mut().chain([&mut start]).for_each(|lead| keep_secret(lead, named));
    Some(Leads { printed, start, stuck })
}

/// Asks for the place of a digit only if the hint does not point that place out.
fn keep_secret(lead: &mut Lead, named: Squares) {
    let shaded = lead.look.iter().filter(|&square| lead.ink[square] == 0);
    if named.has(lead.square) || shaded.eq([lead.square]) {
        lead.withhold_digit();
    }
}

/// The first place where a solver needs the hardest level that gets anywhere.
struct Crux {
    level: Level,
    position: Position,
    latest: Option<Square>,
}

fn crux(solver: &mut Solver, mut position: Position) -> Option<Crux> {
    let (mut crux, mut pending, mut latest) = (None, None, None);
    let (mut hardest, mut before) = (Level::Easy, position.clone());
    while let Some(step) = solver.step(&mut position) {
        if step.level > hardest {
            hardest = step.level;
            pending = Some(Crux { level: hardest, position: before, latest });
        }
        if step.effects.iter().any(|effect| effect.is_found()) {
            crux = pending.take().or(crux);
        }
        (latest, before) = (step.written().or(latest), position.clone());
    }
    crux
}

/// The steps from some written digits to one more, or to a square of a hidden piece.
struct Way<'a> {
    constraints: &'a Constraints,
    steps: Vec<(Deduction, Position)>,
    /// The hardest step, by its place.
    key: usize,
    square: Square,
}

impl<'a> Way<'a> {
    fn new(solver: &'a Solver, inked: &Position, (steps, square): trails::Approach) -> Way<'a> {
        // A single stands below every other rung of its level, and so does reading the marks.
        let rung = |step: &Deduction| {
            let is_plain = step.written().is_some() || step.technique.scope == Scope::Reading;
            let mut rungs = solver.ladder().rungs().iter();
            rungs.position(|rung| !is_plain && rung.technique == step.technique)
        };
        let key = (0..steps.len()).max_by_key(|&at| (steps[at].level, rung(&steps[at])));
        let constraints = &solver.constraints;
        Way { constraints, steps: walk(constraints, inked, steps), key: key.unwrap_or(0), square }
    }

    /// The whole way, then that from its hardest step on, and then ever less of its end.
    fn lead(&self) -> Lead {
        let (inked, count) = (&self.steps[0].1, self.steps.len());
        let is_short = |&from: &usize| self.moves(from..count).len() <= MOST_MOVES;
        // A single alone would be no help, and its pencil marks would give its digit away.
        let latest =
            count.saturating_sub(1 + usize::from(self.steps[count - 1].0.written().is_some()));
        let halfway = (self.key + 1..latest).find(|&from| self.moves(from..count).len() <= 3);
        let mut starts = Vec::from_iter(
            [0, self.key.min(latest)].into_iter().filter(is_short).chain(halfway).chain([latest]),
        );
        starts.dedup();
        let leading = match &self.steps[..] {
            [before @ .., (end, _)] if end.written().is_some() && self.key < before.len() => before,
            all => all,
        };
        // The steps of the hardest move are shaded together, as far as they are few.
        let is_fellow = |&from: &usize| self.moves(from..self.key + 1).len() == 1;
        let fellows = (0..self.key).rev().take_while(is_fellow).map(|at| self.look(at));
        let look = fellows.fold(self.look(self.key), |all, more| {
            if (all | more).len() <= MOST_SHADED { all | more } else { all }
        });
        Lead {
            ink: inked.grid(&self.constraints.topology),
            covered: Squares::NONE,
            latest: None,
            accounts: starts.into_iter().map(|from| self.account(from)).collect(),
            key: self.steps[self.key].0.technique,
            look,
            square: self.square,
            techniques: techniques(leading),
        }
    }

    fn moves(&self, steps: Range<usize>) -> Vec<Move> {
        moves(self.constraints, &self.steps[steps], self.square)
    }

    fn look(&self, at: usize) -> Squares {
        let (step, before) = &self.steps[at];
        step.reason.sight(&step.at(self.constraints, before)).look
    }

    /// The steps from one on.
    fn account(&self, from: usize) -> Account {
        let (count, earlier) = (self.steps.len(), || techniques(&self.steps[..from]));
        let groundwork = match self.marks(from) {
            Some(marks) if marks.is_empty() => Groundwork::None,
            Some(marks) => Groundwork::Marks(marks),
            None => Groundwork::Techniques(earlier()),
        };
        Account {
            groundwork,
            moves: self.moves(from..count),
            key: (from <= self.key).then(|| self.moves(from..self.key + 1).len() - 1),
            look: (from..count).fold(Squares::NONE, |all, at| all | self.look(at)),
        }
    }

    /// The pencil marks that the steps from one on rest on, unless they rest on anything else.
    fn marks(&self, from: usize) -> Option<Vec<Pencilled>> {
        let mut trail = Trail::new(self.constraints);
        for (step, before) in self.steps[from..].iter().rev() {
            trail.keep(step.clone(), before);
        }
        let inked = &self.steps[0].1;
        let (mut marked, mut squares) = (inked.clone(), Squares::NONE);
        for (step, _) in self.steps[..from].iter().rev() {
            for effect in trail.needed_of(step, |_| false).into_iter().flat_map(|step| step.effects)
            {
                let Effect::Strike(square, digits) = effect else { return None };
                marked.strike(square, digits);
                squares.insert(square);
            }
        }
        let mark = |square: Square| {
            let (kept, struck) =
                (marked.pencil(square), inked.pencil(square) - marked.pencil(square));
            match struck.len() < kept.len() {
                true => Pencilled::Not(square, struck),
                false => Pencilled::Only(square, kept),
            }
        };
        Some(squares.iter().map(mark).collect())
    }
}

/// Some steps' techniques, each once.
fn techniques(steps: &[(Deduction, Position)]) -> Vec<Technique> {
    let mut names = Vec::new();
    for (step, _) in steps {
        if !names.contains(&step.technique) {
            names.push(step.technique);
        }
    }
    names
}
