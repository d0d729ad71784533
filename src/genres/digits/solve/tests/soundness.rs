//! No step ever removes the truth, and the evidence that it gives is true as well.

use std::collections::BTreeSet;

use crate::genres::digits::generate::tests::{Graded, samples};
use crate::genres::digits::grid::{Digits, Squares};
use crate::genres::digits::rules::Puzzle;
use crate::genres::digits::rules::tests::Flat;
use crate::genres::digits::solve::steps::{Effect, Objection, Reason, Step};
use crate::genres::digits::solve::{Position, Solver, Technique};
use crate::puzzle::{Operator, Solution, Square};
use crate::random::Random;

/// The puzzle less some givens and clues, so that it has many solutions and keeps its first.
fn weakened(graded: &Graded, random: &mut Random) -> Puzzle {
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

fn effects_are_true(step: &Step, solution: &Solution) -> bool {
    let afloat = |square| solution.groups.iter().any(|ship| ship.contains(&square));
    let is_true = |effect: &Effect| match *effect {
        Effect::Write(square, digit) => solution.grid[square] == digit,
        Effect::Strike(square, digits) => !digits.has(solution.grid[square]),
        Effect::Afloat(square) => afloat(square),
        Effect::Water(square) => !afloat(square),
        Effect::Moor(ship, ends) => ship < solution.groups.len() && ends.into_iter().all(afloat),
        Effect::Bar(ship, ends) => {
            let hull = &solution.groups[ship];
            ends != [hull[0], hull[hull.len() - 1]]
        }
    };
    !step.effects.is_empty() && step.effects.iter().all(is_true)
}

/// Whether what a step says of the position before it, and of the solution, is so.
fn reason_is_true(step: &Step, solver: &Solver, before: &Position, solution: &Solution) -> bool {
    let (topology, tallies, truth) =
        (&solver.constraints.topology, &solver.constraints.tallies, &solution.grid);
    let holds =
        |squares: &[Square], digit: u8| squares.iter().any(|&square| truth[square] == digit);
    let sum =
        |squares: &[Square]| squares.iter().map(|&square| i64::from(truth[square])).sum::<i64>();
    let sorted = |squares: &[Square]| {
        let mut digits: Vec<u8> = squares.iter().map(|&square| truth[square]).collect();
        digits.sort_unstable();
        digits
    };
    let places = |house: usize, digit: u8| -> Squares {
        topology
            .house(house)
            .iter()
            .copied()
            .filter(|&square| before.options(square).has(digit))
            .collect()
    };
    let in_house = |tally: usize, house: usize| -> Digits {
        tallies[tally]
            .squares
            .iter()
            .filter(|&&square| topology.house_set(house).has(square))
            .map(|&square| truth[square])
            .collect()
    };
    match (&step.reason, step.effects[0]) {
        (&Reason::Square(square), Effect::Write(_, digit)) => {
            before.pencil(square) == Digits::only(digit)
        }
        (&Reason::House(house), Effect::Write(square, digit)) => {
            places(house, digit).iter().eq([square])
        }
        (&Reason::Square(square), _) => before.sea.as_ref().unwrap().afloat.has(square),
        (
            Reason::Confined { house, digit, squares, .. }
            | Reason::Hemmed { house, digit, squares },
            _,
        ) => places(*house, *digit) == squares[..].into(),
        (Reason::Subset { digits, squares, .. }, _) => digits.iter().eq(sorted(squares)),
        (Reason::Fish { digit, bases, covers, squares }, _) => {
            let covered = |&square: &Square| {
                covers.iter().any(|&cover| topology.house_set(cover).has(square))
            };
            bases.len() == covers.len()
                && squares.iter().all(covered)
                && bases.iter().all(|&base| (places(base, *digit) - squares[..].into()).is_empty())
        }
        (Reason::Chain(links), _) => {
            let joined = links.windows(2).all(|pair| {
                pair[0].on.1 == pair[1].off.1 && topology.sees(pair[0].on.0, pair[1].off.0)
            });
            joined
                && links
                    .iter()
                    .all(|link| truth[link.off.0] == link.off.1 || truth[link.on.0] == link.on.1)
        }
        (Reason::XyzWing { pivot, wings, digit }, _) => {
            holds(&[*pivot, wings[0], wings[1]], *digit)
        }
        (Reason::WWing { pair, shared, house, digit }, _) => {
            holds(pair, *digit)
                && places(*house, *shared)
                    .iter()
                    .all(|place| pair.iter().any(|&square| topology.sees(square, place)))
        }
        (Reason::Colours { digit, colours, clash }, _) => {
            colours.iter().any(|colour| colour.iter().all(|&square| truth[square] == *digit))
                && clash.is_none_or(|[a, b]| topology.sees(a, b))
        }
        (Reason::Leftovers { inside, outside, .. }, _) => sorted(inside) == sorted(outside),
        (Reason::Marks { parity, squares }, _) => {
            squares.iter().all(|&square| parity.has(truth[square]))
        }
        (Reason::Census { parity, squares, .. }, _) => {
            (*parity & topology.digits).iter().eq(sorted(squares))
        }
        (Reason::Forced { digit, squares, .. }, _) => holds(squares, *digit),
        (Reason::Clash { tally, objections, forced }, _) => {
            let stands = |objection: &Objection| match *objection {
                Objection::Starves { house, digits, .. }
                | Objection::Blocks { house, digits, .. } => {
                    !digits.is_within(in_house(*tally, house))
                }
                Objection::Lacks { house, digit } => in_house(*tally, house).has(digit),
            };
            objections.iter().all(stands)
                && forced.as_ref().is_none_or(|(digit, squares)| holds(squares, *digit))
        }
        (Reason::Touching { digits, squares }, _) => digits.iter().eq(sorted(squares)),
        (&Reason::Corners(squares), _) => {
            let ways =
                crate::genres::digits::solve::corners::ways(&solver.constraints, before, squares);
            ways.iter().any(|way| way.digits().eq(squares.map(|square| truth[square])))
        }
        (
            Reason::Balance { inside, outside, total, .. }
            | Reason::Area { inside, outside, total, .. },
            _,
        ) => sum(inside) - sum(outside) == *total,
        (Reason::LineTotal { operator, known, part, others, rest, values, .. }, _) => {
            let made = |squares: &[Square]| match operator {
                Operator::Multiply => {
                    squares.iter().map(|&square| u32::from(truth[square])).product()
                }
                _ => sum(squares) as u32,
            };
            known.iter().all(|piece| made(&piece.squares) == piece.total)
                && values.contains(&made(part))
                && made(&[&part[..], others].concat()) == *rest
        }
        (Reason::Rank { square, others, above }, _) => {
            others.iter().all(|&other| (truth[*square] > truth[other]) == *above)
        }
        (Reason::Ship { berths, .. }, _) => {
            berths.iter().any(|berth| solution.groups.contains(berth))
        }
        (Reason::Unreached(squares), _) => {
            solution.groups.iter().flatten().all(|square| !squares.contains(square))
        }
        // These name a clue and claim nothing beyond their effects.
        (Reason::House(_) | Reason::Tally(_) | Reason::Inequalities(_) | Reason::Border(..), _) => {
            true
        }
    }
}

/// Checks every step of a solution and, where singles run out, what each other technique would say.
fn check(puzzle: &Puzzle, solution: &Solution, fired: &mut BTreeSet<Technique>) {
    let mut solver = puzzle.solver();
    let mut position = solver.constraints.start(&puzzle.givens);
    let mut check = |step: &Step, solver: &Solver, before: &Position| {
        assert!(
            effects_are_true(step, solution) && reason_is_true(step, solver, before, solution),
            "{step:?} in {puzzle:?}"
        );
        fired.insert(step.technique);
    };
    for turn in 0.. {
        let before = position.clone();
        let step = solver.step(&mut position);
        if step.as_ref().is_none_or(|step| step.written().is_none() && turn % 4 == 0) {
            for &technique in Technique::ALL {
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
        Technique::ALL.iter().filter(|technique| !fired.contains(technique)).collect();
    assert!(untried.is_empty(), "{untried:?} never fired");
}

#[test]
fn a_rush_keeps_the_truth_and_gets_as_far_as_single_steps() {
    let mut random = Random::from_text("rush");
    for graded in samples() {
        let puzzle = weakened(graded, &mut random);
        let mut solver = puzzle.solver();
        let mut rushed = solver.constraints.start(&puzzle.givens);
        solver.climb(&mut rushed, crate::puzzle::Level::Expert);
        assert!(
            !rushed.broken
                && graded
                    .solution
                    .grid
                    .filled()
                    .all(|(square, digit)| rushed.options(square).has(digit)),
            "{puzzle:?}"
        );
        assert_eq!(solver.step(&mut rushed), None, "{puzzle:?}");
    }
}
