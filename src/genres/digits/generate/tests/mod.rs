//! These tests run over the variant table, so a new variant is covered by being listed there.

mod controls;
mod craft;
mod fingerprints;
mod published;
mod standards;

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use rayon::prelude::*;

use crate::error::Error;
use crate::generate::{Request, Seed};
use crate::genres::Variant;
use crate::genres::digits::rules::tests::Flat;
use crate::genres::digits::rules::{Puzzle, Rules};
use crate::genres::digits::solve::kit::*;
use crate::genres::digits::solve::techniques::*;
use crate::puzzle::Level::{Easy, Expert, Hard, Medium};
use crate::puzzle::{Problem, Rating, Symmetry, Unsound};

/// A proved puzzle, as the engine holds it.
#[derive(Clone, Debug, PartialEq)]
pub struct Proved {
    pub puzzle: Puzzle,
    pub solution: Solution,
    pub rating: Rating,
    /// The same, as it crosses the seam.
    pub whole: crate::puzzle::Graded,
}

pub fn generate(request: &Request, seed: &Seed, index: u64) -> Result<Proved, Error> {
    let whole = crate::generate::generate(request, seed, index)?;
    let (solution, rating) = (whole.solution.clone(), whole.rating.clone());
    Ok(Proved { puzzle: whole.puzzle.engine().clone(), solution, rating, whole })
}

pub fn named(name: &str) -> Rules {
    Variant::read(name).unwrap().rules().unwrap()
}

pub fn request(rules: Rules, size: u8, level: Level) -> Request {
    Request::new(rules.into(), size, level).unwrap()
}

pub fn several(request: &Request, count: usize) -> Vec<Proved> {
    let seed = Seed::new("samples");
    (0..count as u64).map(|index| generate(request, &seed, index).unwrap()).collect()
}

fn one(request: &Request) -> Proved {
    several(request, 1).remove(0)
}

/// A puzzle of every variant, size and level on offer, made once for all tests.
fn samples_by_request() -> impl Iterator<Item = &'static (Request, Proved)> {
    static SAMPLES: LazyLock<Vec<(Request, Proved)>> = LazyLock::new(|| {
        let sizes = Rules::all().flat_map(|rules| rules.sizes().map(move |size| (rules, size)));
        let requests = sizes.flat_map(|(rules, size)| {
            rules.levels(size).iter().map(move |&level| request(rules, size, level))
        });
        Vec::from_iter(requests).into_par_iter().map(|it| (it.clone(), one(&it))).collect()
    });
    SAMPLES.iter()
}

pub fn samples() -> impl Iterator<Item = &'static Proved> {
    samples_by_request().map(|(_, graded)| graded)
}

/// The samples from easy up whose rules are wanted, with their levels. There is at least one.
fn samples_of(is_wanted: impl Fn(Rules) -> bool) -> Vec<(Level, &'static Puzzle)> {
    let all = samples_by_request().map(|(request, graded)| (request.level(), &graded.puzzle));
    let found = Vec::from_iter(all.filter(|it| it.0 != Level::Beginner && is_wanted(it.1.rules)));
    assert!(!found.is_empty());
    found
}

/// Whether naked singles and the rungs that are allowed finish a puzzle.
fn falls_to(puzzle: &Puzzle, is_allowed: impl Fn(&Rung) -> bool) -> bool {
    let mut solver = puzzle.solver();
    let mut position = solver.constraints.start(&puzzle.givens);
    solver.climb_with(&mut position, is_allowed, |_| false);
    position.is_solved()
}

/// By the grader, which the generator does not ask.
fn is_ambiguous(puzzle: &Puzzle) -> bool {
    matches!(puzzle.grade(), Err(Unsound::ManySolutions(_)))
}

/// Whether a symmetry moves some groups of squares onto each other. It is worked out afresh.
fn has_symmetry(board: &Board, groups: &[Vec<Square>], symmetry: Symmetry) -> bool {
    let last = board.width() - 1;
    let shapes = |symmetry| -> BTreeSet<BTreeSet<_>> {
        let image = |&square: &Square| match (symmetry, board.position(square)) {
            (Symmetry::HalfTurn, (row, column)) => (last - row, last - column),
            (Symmetry::QuarterTurn, (row, column)) => (column, last - row),
            (Symmetry::Mirror, (row, column)) => (row, last - column),
            (Symmetry::Diagonal, (row, column)) => (column, row),
            (Symmetry::None, place) => place,
        };
        groups.iter().map(|group| group.iter().map(image).collect()).collect()
    };
    shapes(symmetry) == shapes(Symmetry::None)
}

/// The same of its cages, of its regions and of its lines.
fn has_pattern(puzzle: &Puzzle, symmetry: Symmetry) -> bool {
    let Flat { cages, regions, thermos, arrows, .. } = Flat::of(puzzle);
    let all = [cages.into_iter().map(|cage| cage.squares).collect(), regions, thermos, arrows];
    all.iter().all(|groups| has_symmetry(&puzzle.board, groups, symmetry))
}

/// A copy of a puzzle, with a change to its givens or clues.
pub fn edited(
    whole: &crate::puzzle::Puzzle,
    edit: impl FnOnce(&mut Puzzle),
) -> crate::puzzle::Puzzle {
    let mut puzzle = whole.engine().clone();
    edit(&mut puzzle);
    crate::puzzle::Puzzle::new(Arc::new(puzzle))
}
