//! Explanations and hints are true of their puzzles.

use super::scene::Scene;
use crate::generate::tests::samples;
use crate::puzzle::{Digits, Level, Square, symbol};
use crate::rules::Graded;
use crate::solve::Technique;

/// Carries out the last sentences of each paragraph as a reader would, checking them on the way.
fn follow(graded: &Graded, paragraphs: &[String]) -> usize {
    let (board, solution) = (&graded.puzzle.board, &graded.solution);
    let names: Vec<String> = board.squares().map(|square| board.name(square)).collect();
    let mut written = 0;
    for paragraph in paragraphs {
        let mut orders = 0;
        for sentence in paragraph.split(". ").skip(1) {
            let verb = sentence.split(' ').next().unwrap();
            for clause in sentence
                .split("; ")
                .filter(|_| ["Write", "Strike", "Keep", "Mark", "Tick", "Rule"].contains(&verb))
            {
                let words: Vec<&str> = clause.split([' ', ',', '.']).collect();
                let digits: Digits = (1..=board.size())
                    .filter(|&digit| words.contains(&symbol(digit).to_string().as_str()))
                    .collect();
                orders += 1;
                for square in
                    words.iter().filter_map(|word| names.iter().position(|name| name == word))
                {
                    let square = Square(square as u16);
                    let is_true = match verb {
                        "Strike" => !digits.is_empty() && !digits.has(solution.digits[square]),
                        "Mark" => {
                            words.contains(&"ship") == solution.ships.concat().contains(&square)
                        }
                        "Rule" => true,
                        _ => digits.has(solution.digits[square]),
                    };
                    assert!(is_true, "{paragraph}");
                    written += usize::from(verb == "Write");
                }
            }
        }
        assert!(orders > 0, "no result in: {paragraph}");
    }
    written
}

#[test]
fn following_an_explanation_fills_every_square_rightly() {
    for graded in samples() {
        let empty = graded.puzzle.givens.0.iter().filter(|&&digit| digit == 0).count();
        assert_eq!(follow(graded, &graded.puzzle.explain()), empty);
    }
}

#[test]
fn an_explanation_gives_the_technique_the_reason_and_the_result() {
    let paragraphs = Scene::new("killer 3 r1c1 r1c2; r5c1 = 1").puzzle.explain();
    assert_eq!(
        paragraphs[..2],
        [
            "Cage combination: with the candidates that it has, the 3+ cage at r1c1 can take only {1 2}. \
             Try each in every order that fits. Keep only 2 in r1c1; 1 in r1c2.",
            "Naked single: r1c1 has one candidate left. Write 2 in r1c1.",
        ]
    );
}

#[test]
fn a_short_arrow_and_a_sign_across_boxes_are_told_as_they_are() {
    let first = |scene| Scene::new(scene).puzzle.explain().remove(0);
    assert!(first("arrow r3c3 r4c4; r3c3 = 5").contains("can take only 5 in both squares"));
    assert!(first("less r1c3 r1c4; r1c4 = 2").contains("by the sign between r1c3 and r1c4"));
}

#[test]
fn each_step_of_a_route_is_found_again_from_the_steps_before_it_alone() {
    for Graded { puzzle, .. } in samples().filter(|graded| graded.solution.ships.is_empty()) {
        let mut solver = puzzle.solver();
        let steps: Vec<_> =
            crate::solve::stretches(&mut solver, &puzzle.givens).flatten().collect();
        let (topology, mut position) =
            (solver.constraints.topology.clone(), solver.constraints.start(&puzzle.givens));
        for step in steps {
            let (mut again, mut told) = (position.clone(), position.clone());
            step.apply(&solver.constraints, &mut told);
            let is_shown = |again: &crate::solve::Position| {
                puzzle
                    .board
                    .squares()
                    .all(|square| again.options(square).is_within(told.options(square)))
            };
            let technique = step.technique;
            match step.written() {
                Some(square) if technique != Technique::FreeSquare => {
                    let digit = told.ink(square);
                    let is_alone_in = |house| {
                        topology
                            .house(house)
                            .iter()
                            .filter(|&&other| position.pencil(other).meets(digit))
                            .count()
                            == 1
                    };
                    assert!(
                        position.pencil(square) == digit || topology.homes(square).any(is_alone_in),
                        "{step:?}"
                    );
                }
                _ => {
                    while !is_shown(&again)
                        && solver
                            .step_with(&mut again, |rung| rung.technique == technique)
                            .is_some()
                    {}
                    assert!(is_shown(&again), "{step:?} in {puzzle:?}");
                }
            }
            position = told;
        }
        assert!(position.is_solved());
    }
}

#[test]
fn a_hint_names_the_first_square_and_the_first_place_where_the_easy_rungs_run_out() {
    for Graded { puzzle, rating, .. } in samples() {
        let hint = puzzle.hint().unwrap();
        let mut solver = puzzle.solver();
        let start = solver.constraints.start(&puzzle.givens);
        let mut position = start.clone();
        let steps: Vec<_> = std::iter::from_fn(|| solver.step(&mut position)).collect();
        let stretches: Vec<_> = steps.split_inclusive(|step| step.written().is_some()).collect();
        for nudge in [Some(&hint.start), hint.stuck.as_ref()].into_iter().flatten() {
            let stretch = stretches[nudge.filled];
            assert_eq!(stretch.last().unwrap().written(), Some(nudge.square));
            let named =
                stretch.iter().find(|step| step.technique.name() == nudge.technique).unwrap();
            assert!(stretch.iter().all(|step| step.level <= named.level) && !nudge.look.is_empty());
        }
        assert_eq!(hint.start.filled, 0);

        let mut easy = start.clone();
        solver.climb(&mut easy, Level::Easy);
        let stuck_after = start.empty - easy.empty;
        if rating.level == Some(Level::Easy) {
            assert_eq!(hint.stuck, None);
        } else if stuck_after > 0 && easy.empty > 0 {
            assert_eq!(hint.stuck.map(|nudge| nudge.filled), Some(stuck_after), "{puzzle:?}");
        }
    }
}
