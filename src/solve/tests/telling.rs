//! Explanations and hints are true of their puzzles.

use super::scene::Scene;
use crate::generate::tests::samples;
use crate::puzzle::{Digits, Graded, Level, Square, symbol};
use crate::solve::{Solver, explain, hint};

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
                .filter(|_| ["Write", "Strike", "Keep", "Mark", "Tick"].contains(&verb))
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
        assert_eq!(follow(graded, &explain(&graded.puzzle)), empty);
    }
}

#[test]
fn an_explanation_gives_the_technique_the_reason_and_the_result() {
    let paragraphs = explain(&Scene::new("killer 3 r1c1 r1c2; r5c1 = 1").puzzle);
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
fn a_hint_names_the_first_square_and_the_first_place_where_the_easy_rungs_run_out() {
    for Graded { puzzle, rating, .. } in samples() {
        let hint = hint(puzzle).unwrap();
        let mut solver = Solver::new(&puzzle.board, &puzzle.clues);
        let start = solver.rules.start(&puzzle.givens);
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
