//! Trying for a puzzle within a budget, and finding out so whether a rare kind can be made.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use super::request::refuse;
use super::{GivenCount, NotOffered, Request};
use crate::genres::Variant;
use crate::names::either;
use crate::puzzle::{Graded, Level, Miss, Operator, Options, Problem, Puzzle, work_done};
use crate::random::Random;

/// The solving in which a kind must yield its trial's puzzles: about three seconds of it.
pub const WORK: u64 = 700_000_000;

/// One puzzle could be luck.
const PUZZLES: usize = 2;

/// The most puzzles that are looked at to say what would work instead.
const SAMPLES: usize = 40;

/// What an attempt counts as besides its solving, so that those which solve nothing end too.
const WORK_OF_AN_ATTEMPT: u64 = 10_000;

pub fn attempt(
    request: &Request,
    random: &mut Random,
    is_repeat: &mut dyn FnMut(&dyn Problem) -> bool,
) -> Result<Graded, Miss> {
    let (problem, solution, rating) =
        request.variant.genre().make(&request.options, random, is_repeat)?;
    let puzzle = Puzzle { making: request.making(), ..Puzzle::new(problem) };
    Ok(Graded { puzzle, solution, rating })
}

/// The first attempt that succeeds. The budget decides only when to give up, never which puzzle.
pub fn make(
    request: &Request,
    random: &mut Random,
    work: u64,
    is_repeat: &mut dyn FnMut(&dyn Problem) -> bool,
) -> Result<Graded, Miss> {
    let (start, mut miss) = (work_done(), Miss::NoGrid);
    let has_budget =
        |&attempts: &usize| work_done() - start + attempts as u64 * WORK_OF_AN_ATTEMPT < work;
    for _ in (0..).take_while(has_budget) {
        match attempt(request, random, is_repeat) {
            Ok(graded) => return Ok(graded),
            Err(Miss::NoGrid) => {}
            Err(Miss::Standard) => miss = Miss::Standard,
            Err(end) => return Err(end),
        }
    }
    Err(miss)
}

impl Request {
    /// Refuses a combination or options with which puzzles are too rare, and says what would work.
    ///
    /// That takes a few seconds at most, and is the same for every seed. Making a puzzle does it too.
    pub fn check(&self) -> Result<(), NotOffered> {
        static TRIED: LazyLock<Mutex<HashMap<Request, Result<(), NotOffered>>>> =
            LazyLock::new(Mutex::default);
        // A nonogram's pictures are tried as they are asked for.
        let has_picked = self.variant.has_pictures() && !self.options.pictures.is_empty();
        if is_in_the_table(self) || has_picked {
            return Ok(());
        }
        let mut tried = TRIED.lock().unwrap_or_else(PoisonError::into_inner);
        tried.entry(self.clone()).or_insert_with(|| verdict(self)).clone()
    }
}

/// Refuses a request unless a trial makes some of its puzzles.
fn verdict(request: &Request) -> Result<(), NotOffered> {
    let (rules, options) = (request.variant, &request.options);
    if rules.has_shapes() && options.pictures.len() + options.lists.len() > 0 {
        return request.check_fit();
    }
    let pattern = Some(options.symmetry).filter(|&symmetry| symmetry != request.usual_symmetry());
    let name = pattern
        .map_or(request.to_string(), |pattern| format!("{request} (symmetry {})", pattern.name()));
    let cause = match samples(request, PUZZLES, WORK) {
        (made, _) if made.len() == PUZZLES => return Ok(()),
        (made, Some(Miss::NoGrid)) if made.is_empty() => {
            format!("found no full grid that obeys all the rules of {name}")
        }
        _ if options.has_controls() || !rules.is_combination() => {
            format!("{name} is too rare to be made")
        }
        _ => format!(
            "{name} is too rare to be made: each of its rules must be needed, and its level earned"
        ),
    };
    refuse("variant", cause, remedy(request))
}

fn is_in_the_table(request: &Request) -> bool {
    let (rules, options) = (request.variant, &request.options);
    let is_featured = Variant::all().any(|it| it == rules) && options.size == rules.default_size();
    // The levels of an oblong grid of digits go by its own squares, so they need no trial.
    let is_usual = (options.rows.is_none() || rules.genre().is_digit_grid())
        && options.pictures.is_empty()
        && options.lists.is_empty()
        && options.symmetry == request.usual_symmetry()
        && (options.operators.is_empty() || options.operators == Operator::CHOICES);
    (!rules.is_combination() || is_featured) && is_usual && !options.has_controls()
}

/// Whether so much work gives more puzzles than luck would.
pub fn passes(request: &Request, work: u64) -> bool {
    samples(request, PUZZLES, work).0.len() == PUZZLES
}

/// Up to so many puzzles for so much work in all, and why there are no more.
fn samples(request: &Request, most: usize, work: u64) -> (Vec<Graded>, Option<Miss>) {
    let (end, mut random) = (work_done() + work, Random::from_text("trial"));
    let mut made = Vec::new();
    while made.len() < most {
        match make(request, &mut random, end.saturating_sub(work_done()), &mut |_| false) {
            Ok(graded) => made.push(graded),
            Err(miss) => return (made, Some(miss)),
        }
    }
    (made, None)
}

/// The smallest change with which puzzles were really made.
fn remedy(request: &Request) -> String {
    let (variant, options) = (request.variant, &request.options);
    let like = |options, most| samples(&Request { variant, options }, most, WORK / 10).0;
    let works = |options| passes(&Request { variant, options }, WORK / 10);
    if options.givens.is_some() {
        let made = like(Options { givens: None, ..options.clone() }, SAMPLES);
        let counts = made.iter().map(|graded| graded.puzzle.givens().filled().count());
        if let Some((least, most)) = counts.clone().min().zip(counts.max()) {
            let usual = GivenCount::between(least, most);
            return format!("such puzzles usually have {usual} givens: ask for \"{usual}\"");
        }
    }
    if options.technique.is_some() {
        let made = like(Options { technique: None, ..options.clone() }, SAMPLES);
        let needed = often_needed(request, &made);
        if !needed.is_empty() {
            return format!("at this size and level, try a common one: {}", either(needed));
        } else if !made.is_empty() {
            return "take the technique out".into();
        }
    }
    if options.largest_cage.is_some() && works(Options { largest_cage: None, ..options.clone() }) {
        return "allow larger cages".into();
    }
    let symmetry = request.usual_symmetry();
    if options.symmetry != symmetry && works(Options { symmetry, ..options.clone() }) {
        return format!("choose the symmetry {}", symmetry.name());
    }
    let others = variant
        .grid_levels(request.grid_size())
        .iter()
        .copied()
        .filter(|_| options.technique.is_none());
    let mut others = others.filter(|&other| other != options.level && other != Level::Beginner);
    match others.find(|&level| works(Options { level, ..options.clone() })) {
        Some(level) => format!("it can be {level}"),
        None if variant.is_combination() => {
            "take a rule out, or choose a combination that `puzzlebook variants` lists".into()
        }
        None => "take the options out, or choose a larger grid".into(),
    }
}

/// The techniques of the level that at least two of these puzzles cannot be finished without.
fn often_needed(request: &Request, made: &[Graded]) -> Vec<&'static str> {
    let level = request.level().ceiling();
    let is_needed = |name| made.iter().filter(|it| it.puzzle.needs(name, level)).count() >= 2;
    let rungs = request.variant.genre().techniques().into_iter();
    rungs.filter(|&(name, own)| own == level && is_needed(name)).map(|rung| rung.0).collect()
}
