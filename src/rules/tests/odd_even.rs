//! The facts about parity marks that the odd-even recipes rest on.

use crate::generate::Request;
use crate::generate::tests::{grids, several};
use crate::puzzle::{Digits, Grid, Level};
use crate::random::Random;
use crate::rules::odd_even::OddEven;
use crate::rules::odd_even::marks::{by_house, falls_apart};
use crate::rules::{Puzzle, Rules, Variant};
use crate::solve::{Technique, Verdict, settled_by_census};

#[test]
fn marks_laid_by_house_settle_about_as_many_squares_as_were_measured() {
    const LAYOUTS: usize = 4000;
    // Marks, mean squares of knowable parity, and the percentage of layouts that settle all 81.
    // These are the published figures, but for the one that is marked as ours.
    let table = [
        (10, 19, 0),
        // Ours. The published 40 is for whole houses only, and we cut the last one short.
        (20, 38, 0),
        (28, 54, 0),
        (32, 61, 0),
        (36, 66, 3),
        (40, 71, 13),
        (45, 77, 39),
        (50, 79, 65),
        (56, 81, 94),
    ];
    let (board, mut random) = (Rules::default().board(9), Random::from_text("census"));
    let grids: Vec<Grid> = grids(&mut random).take(LAYOUTS).collect();
    for (marks, mean, percent) in table {
        let (mut settled, mut apart) = (0, 0);
        for grid in &grids {
            let clues = OddEven::on(by_house(&board, grid, marks, &mut random), grid);
            settled += settled_by_census(&board, [clues.odd[..].into(), clues.even[..].into()]);
            apart += usize::from(falls_apart(&board, &clues));
        }
        let found = ((settled + LAYOUTS / 2) / LAYOUTS, 100 * apart / LAYOUTS);
        assert!(
            found.0.abs_diff(mean) <= 1 && found.1.abs_diff(percent) <= 5,
            "{marks} marks: {found:?}"
        );
    }
}

#[test]
fn under_full_marks_the_odd_digits_of_one_solution_go_with_the_even_digits_of_another() {
    let mut random = Random::from_text("splice");
    for graded in several(&Request::new(Variant::OddEvenFull, 9, Level::Easy).unwrap(), 10) {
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
        let other = Grid(graded.solution.digits.0.iter().map(relabel).collect());
        let first = &graded.solution.digits;
        let spliced = Grid(
            first.0.iter().zip(&other.0).map(|(&a, &b)| if a % 2 == 1 { a } else { b }).collect(),
        );
        assert!(spliced != *first && spliced != other);
        assert!(matches!(Puzzle { givens: spliced, ..graded.puzzle }.grade(), Verdict::One(..)));
    }
}

#[test]
fn under_full_marks_the_census_never_fires() {
    for graded in several(&Request::new(Variant::OddEvenFull, 9, Level::Easy).unwrap(), 10) {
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
