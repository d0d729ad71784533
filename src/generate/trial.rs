//! Finding out, soon and the same for every seed, whether an unusual kind of puzzle can be made.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use super::{GivenCount, Miss, NotOffered, Request, make};
use crate::names::either;
use crate::puzzle::{Level, Operator, Symmetry};
use crate::random::Random;
use crate::rules::{Brief, Graded};
use crate::solve::{self, Technique};

/// The solving in which a kind must yield its trial's puzzles: about three seconds of it.
pub const WORK: u64 = 700_000_000;

/// One puzzle could be luck.
const PUZZLES: usize = 2;

/// The most puzzles that are looked at to say what would work instead.
const SAMPLES: usize = 40;

/// Refuses a request that the variant table does not vouch for, unless a trial makes some.
pub fn check(request: &Request) -> Result<(), NotOffered> {
    static TRIED: LazyLock<Mutex<HashMap<Brief, Result<(), NotOffered>>>> =
        LazyLock::new(Mutex::default);
    let brief = request.brief();
    if is_in_the_table(brief) {
        return Ok(());
    }
    let mut tried = TRIED.lock().unwrap_or_else(PoisonError::into_inner);
    let verdict = || {
        let pattern = Some(brief.symmetry).filter(|&symmetry| symmetry != usual_symmetry(brief));
        let request = pattern.map_or(request.to_string(), |pattern| {
            format!("{request} (symmetry {})", pattern.name())
        });
        let cause = match samples(brief, PUZZLES, WORK) {
            (made, _) if made.len() == PUZZLES => return Ok(()),
            (made, Some(Miss::NoGrid)) if made.is_empty() => {
                format!("found no full grid that obeys all the rules of {request}")
            }
            _ if brief.has_controls() || !brief.rules.is_combination() => {
                format!("{request} is too rare to be made")
            }
            _ => format!(
                "{request} is too rare to be made: each of its rules must be needed, and its level earned"
            ),
        };
        Err(NotOffered { cause, hint: remedy(brief) })
    };
    tried.entry(brief.clone()).or_insert_with(verdict).clone()
}

fn is_in_the_table(brief: &Brief) -> bool {
    let Brief { rules, size, symmetry, operators, .. } = brief;
    let is_listed = rules.is_named() && (!rules.is_combination() || *size == rules.default_size());
    let is_usual = *symmetry == usual_symmetry(brief)
        && (operators.is_empty() || *operators == Operator::CHOICES);
    is_listed && is_usual && !brief.has_controls()
}

fn usual_symmetry(brief: &Brief) -> Symmetry {
    brief.rules.symmetry().unwrap_or(Symmetry::None)
}

/// Up to so many puzzles for so much work in all, and why there are no more.
fn samples(brief: &Brief, most: usize, work: u64) -> (Vec<Graded>, Option<Miss>) {
    let (end, mut random) = (solve::work_done() + work, Random::from_text("trial"));
    let mut made = Vec::new();
    while made.len() < most {
        match make(brief, &mut random, end.saturating_sub(solve::work_done()), &mut |_| false) {
            Ok(graded) => made.push(graded),
            Err(miss) => return (made, Some(miss)),
        }
    }
    (made, None)
}

/// The smallest change with which puzzles were really made.
fn remedy(brief: &Brief) -> String {
    let like = |other: Brief, most| samples(&other, most, WORK / 10).0;
    let works = |other: Brief| like(other, PUZZLES).len() == PUZZLES;
    if brief.givens.is_some() {
        let made = like(Brief { givens: None, ..brief.clone() }, SAMPLES);
        let counts = made.iter().map(|graded| graded.puzzle.givens.filled().count());
        if let Some((least, most)) = counts.clone().min().zip(counts.max()) {
            let usual = GivenCount::between(least, most);
            return format!("such puzzles usually have {usual} givens: ask for \"{usual}\"");
        }
    }
    if brief.technique.is_some() {
        let made = like(Brief { technique: None, ..brief.clone() }, SAMPLES);
        let needed = often_needed(brief, &made);
        if !needed.is_empty() {
            return format!("at this size and level, try a common one: {}", either(needed));
        } else if !made.is_empty() {
            return "take the technique out".into();
        }
    }
    if brief.largest_cage.is_some() && works(Brief { largest_cage: None, ..brief.clone() }) {
        return "allow larger cages".into();
    }
    let symmetry = usual_symmetry(brief);
    if brief.symmetry != symmetry && works(Brief { symmetry, ..brief.clone() }) {
        return format!("choose the symmetry {}", symmetry.name());
    }
    let others = brief
        .rules
        .levels(brief.size)
        .iter()
        .copied()
        .filter(|&other| other != brief.level && other != Level::Beginner);
    let mut others = others.filter(|_| brief.technique.is_none());
    match others.find(|&level| works(Brief { level, ..brief.clone() })) {
        Some(level) => format!("it can be {level}"),
        None if brief.rules.is_combination() => {
            "take a rule out, or choose a combination that `puzzlebook variants` lists".into()
        }
        None => "take the options out, or choose a larger grid".into(),
    }
}

/// The techniques of the level that at least two of these puzzles cannot be finished without.
fn often_needed(brief: &Brief, made: &[Graded]) -> Vec<&'static str> {
    let is_needed = |technique: Technique| {
        let needing = made.iter().filter(|Graded { puzzle, .. }| {
            !puzzle.solver().finishes_without(&puzzle.givens, brief.ceiling(), &[technique])
        });
        needing.count() >= 2
    };
    let ladder = brief.rules.ladder();
    let of_level = ladder
        .techniques()
        .filter(|&(technique, level)| level == brief.ceiling() && is_needed(technique));
    of_level.map(|(technique, _)| technique.name()).collect()
}
