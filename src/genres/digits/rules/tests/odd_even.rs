//! The facts about parity marks that the odd-even recipes rest on.

use crate::generate::Request;
use crate::genres::digits::generate::tests::several;
use crate::genres::digits::grid::Digits;
use crate::genres::digits::rules::{Puzzle, Rules};
use crate::genres::digits::solve::{Technique, Verdict};
use crate::puzzle::{Grid, Level};
use crate::random::Random;

#[test]
fn under_full_marks_the_odd_digits_of_one_solution_go_with_the_even_digits_of_another() {
    let mut random = Random::from_text("splice");
    for graded in several(&Request::new(Rules::OddEvenFull.into(), 9, Level::Easy).unwrap(), 10) {
        // Any other order of the odd digits, and of the even, keeps to the marks.
        let (mut odd, mut even) = ([1, 3, 5, 7, 9], [2, 4, 6, 8]);
        odd.rotate_left(random.between(1, 4));
        even.rotate_left(random.between(1, 3));
        let relabel = |&digit: &u8| {
            if Digits::ODD.has(digit) {
                odd[usize::from(digit / 2)]
            } else {
                even[usize::from(digit / 2 - 1)]
            }
        };
        let other = Grid(graded.solution.grid.0.iter().map(relabel).collect());
        let first = &graded.solution.grid;
        let spliced = Grid(
            first.0.iter().zip(&other.0).map(|(&a, &b)| if a % 2 == 1 { a } else { b }).collect(),
        );
        assert!(spliced != *first && spliced != other);
        assert!(matches!(Puzzle { givens: spliced, ..graded.puzzle }.grade(), Verdict::One(..)));
    }
}

#[test]
fn under_full_marks_the_census_never_fires() {
    for graded in several(&Request::new(Rules::OddEvenFull.into(), 9, Level::Easy).unwrap(), 10) {
        let mut solver = graded.puzzle.solver();
        let mut position = solver.constraints.start(&graded.puzzle.givens);
        solver.climb_with(&mut position, |rung| rung.technique == Technique::ParityMark, |_| false);
        while !position.is_solved() {
            let census = [Technique::InkCensus, Technique::CandidateCensus];
            assert_eq!(
                solver.step_with(&mut position, |rung| census.contains(&rung.technique)),
                None
            );
            solver.step(&mut position).unwrap();
        }
    }
}
