//! No step ever removes the truth, and the evidence that it gives is true as well.

use std::collections::BTreeSet;

use super::*;

/// The puzzle less some givens and clues, so that it has many solutions and keeps its first.
fn weakened(graded: &Proved, random: &mut Random) -> Puzzle {
    let mut puzzle = graded.puzzle.clone();
    puzzle.givens.0.iter_mut().for_each(|digit| *digit *= u8::from(random.below(12) > 0));
    Flat::edit(&mut puzzle, |clues| {
        clues.cages.retain(|_| random.below(12) > 0);
        clues.runs.retain(|_| random.below(12) > 0);
        clues.views.retain(|_| random.below(12) > 0);
        clues.less.retain(|_| random.below(12) > 0);
    });
    puzzle
}

fn effects_are_true(at: &Moment, solution: &Solution) -> bool {
    let is_covered = |square| solution.groups.iter().any(|piece| piece.contains(&square));
    let lies_at = |class, spot| {
        let squares = at.hidden.as_ref().unwrap().squares(class, spot);
        let pieces = Fleet::of(at).unwrap().ships.iter().zip(&solution.groups);
        pieces.filter(|it| *it.0 == Fleet::of(at).unwrap().classes[class]).any(|it| it.1 == squares)
    };
    let is_true = |effect: &Effect| match *effect {
        Effect::Write(square, digit) => solution.grid[square] == digit,
        Effect::Strike(square, digits) => !digits.has(solution.grid[square]),
        Effect::Cover(square) => is_covered(square),
        Effect::Bare(square) => !is_covered(square),
        Effect::Place(class, spot) => lies_at(class, spot),
        Effect::Bar(class, spot) => !lies_at(class, spot),
    };
    !at.step.effects.is_empty() && at.step.effects.iter().all(is_true)
}

pub fn parts(phrase: &Phrase) -> Vec<&Phrase> {
    match phrase {
        Phrase::Text(_, values) => values.iter().map(|it| &it.1).collect(),
        Phrase::List(items, _) | Phrase::Terms(items, _) => items.iter().collect(),
        Phrase::Unbroken(inner) => vec![inner],
        Phrase::Either(both) | Phrase::Listed(both) => both.iter().collect(),
        _ => Vec::new(),
    }
}

/// The numbers in a phrase, in which each square stands for its digit in the answer.
fn numbers(phrase: &Phrase, truth: &Grid) -> Vec<i64> {
    match *phrase {
        Phrase::Square(square) => vec![truth[square].into()],
        Phrase::Digit(digit) => vec![digit.into()],
        Phrase::Number(number) => vec![number],
        _ => parts(phrase).into_iter().flat_map(|part| numbers(part, truth)).collect(),
    }
}

fn worth(phrase: &Phrase, truth: &Grid) -> i64 {
    let Phrase::Terms(terms, sign) = phrase else { return numbers(phrase, truth).iter().sum() };
    let apply = |a, b| match *sign {
        "+" => a + b,
        "−" => a - b,
        "×" => a * b,
        "÷" => a / b,
        _ => b,
    };
    terms.iter().map(|term| worth(term, truth)).reduce(apply).unwrap_or(0)
}

/// Whether all that a sentence claims is so in the answer, and its sums come out.
pub fn is_true(phrase: &Phrase, truth: &Grid) -> bool {
    let within = parts(phrase).into_iter().all(|part| is_true(part, truth));
    let (key, values) = match phrase {
        Phrase::Text(key, values) => (key.split_once('.').unwrap().1, values),
        Phrase::Terms(sides, "=") => return worth(&sides[0], truth) == worth(&sides[1], truth),
        _ => return within,
    };
    let get = |name: &str| &values.iter().find(|it| it.0 == name).unwrap().1;
    let all = |name: &str| numbers(get(name), truth);
    let sorted = |mut numbers: Vec<i64>| (numbers.sort_unstable(), numbers).1;
    let holds = |name: &str| all(name).contains(&all("digit")[0]);
    let ways = || parts(get("ways")).into_iter().map(|way| numbers(way, truth));
    let is_so = |claim: &Phrase| {
        let (said, is_denial) = (numbers(claim, truth), format!("{claim:?}").contains("is-not"));
        (said[0] == said[1]) != is_denial
    };
    let follows = || !is_so(get("start")) || parts(get("links")).into_iter().all(is_so);
    within
        && match key {
            "confined" | "crossfire.figure" | "hemmed-in.figure" | "w-wing.figure" => {
                holds("squares")
            }
            "forced-digit.figure" | "forced-digit.left" => holds("squares"),
            "xyz-wing.figure" => holds("square") || holds("squares"),
            "xy-wing.figure" => holds("ends") && is_so(get("one")) != is_so(get("other")),
            "alternating-chain.opening" => follows(),
            "chain" | "alternating-chain.figure" | "alternating-chain.circle" => {
                (is_so(get("first")) || is_so(get("second"))) && follows()
            }
            "almost-locked-sets.sets" => {
                [("squares", "digits"), ("others", "more")].iter().all(|(set, pool)| {
                    all(pool).len() == all(set).len() + 1
                        && all(set).iter().all(|it| all(pool).contains(it))
                })
            }
            "almost-locked-sets.figure" => holds("ends"),
            "colours" => {
                ["first", "second"].iter().any(|it| all(it).iter().all(|&it| it == all("digit")[0]))
            }
            "naked" | "hidden" | "touching-set.figure" => sorted(all("squares")) == all("digits"),
            "leftovers.figure" => sorted(all("inside")) == sorted(all("outside")),
            "census.odd" | "census.even" => {
                all("squares").iter().all(|it| (it % 2 == 1) == key.ends_with("odd"))
            }
            "total.inside" | "total.outside" | "total.both" | "area-sum.rest" | "area-sum.both" => {
                let [sum, gap, more, less] =
                    ["sum", "gap", "squares", "others"].map(|it| worth(get(it), truth));
                more - less == gap && (key.starts_with("area") || all("gap")[..2].contains(&sum))
            }
            "total.must-sum" | "total.must-digit" => {
                all("values").contains(&all("squares").iter().sum())
            }
            "total.must-product" => all("values").contains(&all("squares").iter().product()),
            "ranking.above" | "ranking.below" => all("squares")
                .iter()
                .all(|&other| (all("square")[0] > other) == key.ends_with("above")),
            "at-least" => {
                all("squares").iter().zip(all("digits")).all(|(&own, least)| own >= least)
            }
            "at-most" => all("squares").iter().zip(all("digits")).all(|(&own, most)| own <= most),
            "orders" | "left.orders" | "four-corners.figure" => {
                ways().any(|way| way == all("squares"))
            }
            // A sandwich's are only its fillings.
            "ways" | "left.ways" if !format!("{phrase:?}").contains("sandwich") => {
                ways().any(|way| sorted(way) == sorted(all("squares")))
            }
            _ => true,
        }
}

/// Checks every step of a solution and, where singles run out, what each other technique would say.
fn check(puzzle: &Puzzle, solution: &Solution, fired: &mut BTreeSet<Technique>) {
    let mut solver = puzzle.solver();
    let mut position = solver.constraints.start(&puzzle.givens);
    let mut check = |step: &Deduction, solver: &Solver, before: &Position| {
        let at = step.at(&solver.constraints, before);
        assert!(effects_are_true(&at, solution), "{step:?} in {puzzle:?}");
        assert!(step.follows(&at, before), "{step:?} in {puzzle:?}");
        for sentence in step.reason.why(&at) {
            assert!(is_true(&sentence, &solution.grid), "{sentence:?} in {puzzle:?}");
        }
        fired.insert(step.technique);
    };
    for turn in 0.. {
        let before = position.clone();
        let step = solver.step(&mut position);
        if step.as_ref().is_none_or(|step| step.written().is_none() && turn % 4 == 0) {
            for &technique in Technique::all() {
                let mut after = before.clone();
                if let Some(other) =
                    solver.step_with(&mut after, |rung| rung.technique == technique)
                {
                    check(&other, &solver, &before);
                }
                assert!(!after.broken, "{technique:?} sees a contradiction in {puzzle:?}");
            }
        }
        let Some(step) = step else { break };
        check(&step, &solver, &before);
    }
}

#[test]
fn no_step_of_any_technique_is_false() {
    let mut random = Random::from_text("soundness");
    let mut fired = BTreeSet::new();
    for graded in samples() {
        check(&graded.puzzle, &graded.solution, &mut fired);
        check(&weakened(graded, &mut random), &graded.solution, &mut fired);
    }
    let untried: Vec<&Technique> =
        Technique::all().iter().filter(|technique| !fired.contains(technique)).collect();
    assert!(untried.is_empty(), "{untried:?} never fired");
}

#[test]
fn a_rush_keeps_the_truth_and_gets_as_far_as_single_steps() {
    let mut random = Random::from_text("rush");
    for graded in samples() {
        let puzzle = weakened(graded, &mut random);
        let mut solver = puzzle.solver();
        let mut rushed = solver.constraints.start(&puzzle.givens);
        solver.climb(&mut rushed, Level::Master);
        assert!(!rushed.broken && allows(&rushed, &graded.solution.grid), "{puzzle:?}");
        assert!(solver.step(&mut rushed).is_none(), "{puzzle:?}");
    }
}
