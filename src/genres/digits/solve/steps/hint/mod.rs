//! Hints: the shortest way on from some written digits, in moves that leave nothing out.

mod lead;
mod moves;
mod trails;

pub use lead::{Groundwork, Lead, Leads, Move, Pencilled, Place};
pub use moves::{Sight, name_places};
pub use trails::shortest;

use self::moves::{MOST_SHADED, moves};
use super::trail::{Trail, walk};
use crate::genres::digits::solve::kit::*;
use crate::genres::digits::solve::techniques::FREE_SQUARE;

/// The most moves in a lead, and the most places that they name.
const MOST_MOVES: usize = 5;
const MOST_PLACES: usize = 9;
/// The most squares whose pencil marks it gives.
const MOST_MARKS: usize = 4;

/// The hint for a puzzle with one solution; `None` if the ladder finds nothing.
pub fn leads(solver: &mut Solver, givens: &Grid) -> Option<Leads> {
    let mut position = solver.constraints.start(givens);
    while solver.step_with(&mut position, |rung| rung.technique == FREE_SQUARE).is_some() {}
    let printed = position.grid(&solver.constraints.topology);
    let crux = crux(solver, position.clone());
    let first = shortest(solver, &position)?;
    let mut start = Way::new(solver, &position, first).opening();
    let mut stuck = crux.and_then(|Crux { level, position, latest }| {
        let inked = solver.constraints.start(&position.grid(&solver.constraints.topology));
        let covered = position.cover.map(|cover| cover.covered).unwrap_or_default();
        let trail = trails::shortest_past(solver, &inked, level, covered)?;
        let latest = latest.filter(|&latest| latest != start.square);
        Some(Lead { covered, latest, ..Way::new(solver, &inked, trail).past_the_crux() })
    });
    // Where the crux comes first, one lead may do for both.
    if let Some(only) = stuck.take_if(|stuck| {
        stuck.ink == printed && stuck.covered.is_empty() && stuck.groundwork == Groundwork::None
    }) {
        start = only;
    }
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

    /// All its steps if they are few; else the hardest with those that it needs; else the first few.
    fn opening(&self) -> Lead {
        let steps = &self.steps;
        let first = |count: usize| self.lead(Groundwork::None, &steps[..count], count - 1);
        let few = || (1..steps.len().min(MOST_PLACES)).rev().map(first).find(is_short);
        self.whole().or_else(|| self.up_to_key()).or_else(few).unwrap_or_else(|| first(1))
    }

    /// The hardest step, with as much of the way to it and on from it as can be said briefly.
    fn past_the_crux(&self) -> Lead {
        let (onward, alone) = (self.steps.len(), self.key + 1);
        let from_key = |groundwork, end| self.lead(groundwork, &self.steps[self.key..end], 0);
        let marked = |end| Some(from_key(self.marks(end)?, end)).filter(is_short);
        let easier = || Groundwork::Techniques(techniques(&self.steps[..self.key]));
        (self.whole())
            .or_else(|| marked(onward))
            .or_else(|| self.up_to_key())
            .or_else(|| marked(alone))
            .or_else(|| Some(from_key(easier(), onward)).filter(is_short))
            .unwrap_or_else(|| from_key(easier(), alone))
    }

    fn whole(&self) -> Option<Lead> {
        Some(self.lead(Groundwork::None, &self.steps, self.key)).filter(is_short)
    }

    fn up_to_key(&self) -> Option<Lead> {
        let (key, before) = &self.steps[self.key];
        let mut trail = Trail::new(self.constraints);
        trail.keep(key.clone(), before);
        trail.trace(&self.steps[..self.key], |_| false);
        let steps = walk(self.constraints, &self.steps[0].1, trail.steps());
        Some(self.lead(Groundwork::None, &steps, steps.len() - 1)).filter(is_short)
    }

    /// The pencil marks that the steps from the hardest to `end` rest on, if those are few.
    fn marks(&self, end: usize) -> Option<Groundwork> {
        let mut trail = Trail::new(self.constraints);
        for (step, before) in self.steps[self.key..end].iter().rev() {
            trail.keep(step.clone(), before);
        }
        let inked = &self.steps[0].1;
        let (mut marked, mut squares) = (inked.clone(), Squares::NONE);
        for (step, _) in self.steps[..self.key].iter().rev() {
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
            kept.is_open().then(|| match struck.len() < kept.len() {
                true => Pencilled::Not(square, struck),
                false => Pencilled::Only(square, kept),
            })
        };
        let marks: Vec<Pencilled> = squares.iter().map(mark).collect::<Option<_>>()?;
        (1..=MOST_MARKS).contains(&marks.len()).then_some(Groundwork::Marks(marks))
    }

    fn lead(&self, groundwork: Groundwork, steps: &[(Deduction, Position)], key: usize) -> Lead {
        let (inked, last) = (&self.steps[0].1, &steps[steps.len() - 1].0);
        let told = |steps| moves(self.constraints, steps, self.square);
        let moves: Vec<Move> = told(steps);
        let goes_on = last.written().is_none() && !last.reason.is_about_hidden();
        let move_of = |step: usize| told(&steps[..=step]).len() - 1;
        let look = |at: usize| {
            steps[at].0.reason.sight(&steps[at].0.at(self.constraints, &steps[at].1)).look
        };
        let key_move = move_of(key);
        let fellows = (0..key).rev().take_while(|&at| move_of(at) == key_move).map(look);
        let look = fellows.fold(look(key), |all, more| {
            if (all | more).len() <= MOST_SHADED { all | more } else { all }
        });
        let leading = match &self.steps[..] {
            [before @ .., (end, _)] if end.written().is_some() && self.key < before.len() => before,
            all => all,
        };
        Lead {
            ink: inked.grid(&self.constraints.topology),
            covered: Squares::NONE,
            latest: None,
            groundwork: match groundwork {
                Groundwork::Techniques(none) if none.is_empty() => Groundwork::None,
                some => some,
            },
            key: key_move,
            moves,
            narrows: last.strikes().map(|(square, _)| square).find(|_| goes_on),
            look,
            square: self.square,
            techniques: techniques(leading),
        }
    }
}

fn is_short(lead: &Lead) -> bool {
    let places = lead.moves.iter().map(|each| each.places.len());
    let room = MOST_MOVES - usize::from(lead.groundwork != Groundwork::None);
    lead.moves.len() <= room && places.sum::<usize>() <= MOST_PLACES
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
