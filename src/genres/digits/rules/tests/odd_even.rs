//! The facts about parity marks that the odd-even recipes rest on.

use super::*;
use crate::genres::digits::generate::tests::request;
use crate::random::Random;

#[test]
fn under_full_marks_the_odd_digits_of_one_solution_go_with_the_even_digits_of_another() {
    let mut random = Random::from_text("splice");
    for graded in several(&request(Rules::OddEvenFull, 9, Level::Easy), 10) {
        // Any other order of the odd digits, and of the even, keeps to the marks.
        let (mut odd, mut even) = ([1, 3, 5, 7, 9], [2, 4, 6, 8]);
        odd.rotate_left(random.between(1, 4));
        even.rotate_left(random.between(1, 3));
        let relabel =
            |&digit: &u8| [&even[..], &odd][usize::from(digit % 2)][usize::from(digit - 1) / 2];
        let other = Grid(graded.solution.grid.0.iter().map(relabel).collect());
        let first = &graded.solution.grid;
        let pairs = first.0.iter().zip(&other.0);
        let spliced = Grid(pairs.map(|(&a, &b)| if a % 2 == 1 { a } else { b }).collect());
        assert!(spliced != *first && spliced != other);
        assert!(Puzzle { givens: spliced, ..graded.puzzle }.grade().is_ok());
    }
}

#[test]
fn under_full_marks_the_census_never_fires() {
    for graded in several(&request(Rules::OddEvenFull, 9, Level::Easy), 10) {
        let mut solver = graded.puzzle.solver();
        let mut position = solver.constraints.start(&graded.puzzle.givens);
        solver.climb_with(&mut position, |rung| rung.technique == PARITY_MARK, |_| false);
        while !position.is_solved() {
            let census = [INK_CENSUS, CANDIDATE_CENSUS];
            let step = solver.step_with(&mut position, |rung| census.contains(&rung.technique));
            assert!(step.is_none(), "{step:?}");
            solver.step(&mut position).unwrap();
        }
    }
}
