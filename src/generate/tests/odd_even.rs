//! The facts about parity marks that the odd-even recipes rest on.

use super::several;
use crate::generate::fill::fill;
use crate::generate::parity::{falls_apart, lay_marks};
use crate::generate::{Dice, Request};
use crate::puzzle::{Board, Digits, Grid, Layout, Level, Puzzle, Variant, marks};
use crate::solve::{Solver, Technique, Topology, Verdict, grade, settled_by_census};

#[test]
fn marks_laid_by_house_settle_as_many_squares_as_the_published_table_says() {
    const LAYOUTS: usize = 4000;
    // Marks, mean squares of knowable parity, and the percentage of layouts that settle all 81.
    let table = [
        (10, 19, 0),
        // Published as 40, which laying only whole houses gives. We cut the last house short.
        (20, 38, 0),
        (28, 54, 0),
        (32, 61, 0),
        (36, 66, 3),
        (40, 71, 13),
        (45, 77, 39),
        (50, 79, 65),
        (56, 81, 94),
    ];
    let board = Board::standard(Layout::Boxes, 9);
    let (topology, mut dice) = (Topology::of(&board), Dice::from_text("census"));
    let grids: Vec<Grid> =
        std::iter::repeat_with(|| fill(&board, &mut dice)).flatten().take(LAYOUTS).collect();
    for (marks, mean, percent) in table {
        let (mut settled, mut apart) = (0, 0);
        for grid in &grids {
            let clues = marks::parity(lay_marks(&topology, grid, marks, &mut dice), grid);
            settled += settled_by_census(&topology, [clues.odd[..].into(), clues.even[..].into()]);
            apart += usize::from(falls_apart(&topology, &clues));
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
    let mut dice = Dice::from_text("splice");
    for graded in several(&Request::new(Variant::OddEvenFull, 9, Level::Easy).unwrap(), 10) {
        let mut solver = Solver::new(&graded.puzzle.board, &graded.puzzle.clues);
        let pick =
            |_, candidates: Digits| candidates.iter().nth(dice.below(candidates.len())).unwrap();
        let blank = solver.rules.blank();
        let other = crate::generate::fill::complete(&mut solver, blank, 1000, pick)
            .unwrap()
            .grid(&solver.rules.topology);
        let first = &graded.solution.digits;
        let spliced = Grid(
            first.0.iter().zip(&other.0).map(|(&a, &b)| if a % 2 == 1 { a } else { b }).collect(),
        );
        assert!(spliced != *first && spliced != other);
        assert!(matches!(grade(&Puzzle { givens: spliced, ..graded.puzzle }), Verdict::One(..)));
    }
}

#[test]
fn under_full_marks_the_census_never_fires() {
    for graded in several(&Request::new(Variant::OddEvenFull, 9, Level::Easy).unwrap(), 10) {
        let mut solver = Solver::new(&graded.puzzle.board, &graded.puzzle.clues);
        let mut position = solver.rules.start(&graded.puzzle.givens);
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
