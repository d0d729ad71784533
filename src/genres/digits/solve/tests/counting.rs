//! The search and the grader against brute force.

use super::*;
use crate::puzzle::Unsound;

/// A puzzle that brute force can manage: mostly filled in, short of some clues, perhaps with a slip.
fn worn(graded: &Proved, random: &mut Random) -> Puzzle {
    let mut puzzle = Puzzle { givens: graded.solution.grid.clone(), ..graded.puzzle.clone() };
    let size = usize::from(puzzle.board.size());
    // Emptying all the squares of two digits is the quickest way to a second solution.
    let pair = [0, 1].map(|_| random.between(1, size) as u8);
    let squares = puzzle.givens.0.len();
    for digit in &mut puzzle.givens.0 {
        if pair.contains(digit) || random.below(squares) < 12 {
            *digit = 0;
        }
    }
    match random.below(4) {
        0 => puzzle.givens[Square(random.below(squares) as u16)] = random.between(1, size) as u8,
        1 => Flat::edit(&mut puzzle, |clues| {
            clues.cages.truncate(2);
            clues.thermos.truncate(1);
            clues.arrows.truncate(1);
            clues.less.truncate(5);
            clues.runs.truncate(clues.runs.len() * 3 / 4);
            clues.slants.truncate(2);
            clues.views.truncate(2);
            clues.sandwiches.truncate(2);
            let last_ships = clues.fleet.iter_mut().flat_map(|fleet| &mut fleet.ships[6..]);
            last_ships.for_each(|ship| ship.digits = None);
        }),
        2 => Flat::edit(&mut puzzle, |clues| {
            clues.cages.iter_mut().take(1).for_each(|cage| cage.target += 1);
            let paths = clues.thermos.iter_mut().chain(&mut clues.arrows);
            paths.take(1).for_each(|path| path.reverse());
            clues.less.iter_mut().take(1).for_each(|pair| pair.reverse());
            clues.even.extend(clues.odd.pop());
            clues.dots.iter_mut().for_each(|dots| dots[0].truncate(3));
            let partial = [&mut clues.some_dots, &mut clues.some_letters];
            clues.letters.iter_mut().chain(partial).for_each(|marks| marks.reverse());
            clues.bars.iter_mut().for_each(|bars| bars.truncate(3));
            clues.runs.iter_mut().take(1).for_each(|run| run.target += 1);
            clues.slants.iter_mut().take(1).for_each(|slant| slant.target += 1);
            let outside = clues.views.iter_mut().chain(&mut clues.sandwiches);
            outside.take(1).for_each(|clue| clue.number = clue.number % 4 + 1);
            std::mem::swap(&mut clues.whispers, &mut clues.renbans);
            clues.fleet.iter_mut().for_each(|fleet| fleet.rows.rotate_left(1));
        }),
        _ => {}
    }
    puzzle
}

#[test]
fn the_search_and_the_grader_agree_with_brute_force() {
    let mut random = Random::from_text("counting");
    let mut seen = [0; 3];
    for graded in samples().filter(|graded| {
        graded.puzzle.board.square_count() <= 81 || graded.rating.level == Some(Level::Easy)
    }) {
        for _ in 0..2 {
            let puzzle = worn(graded, &mut random);
            let expected = brute_force::count(&puzzle);
            let (counted, verdict) = (puzzle.count(), puzzle.grade());
            let agrees = matches!(
                (expected, &counted, &verdict),
                (0, Count::None, Err(Unsound::NoSolution(_)))
                    | (1, Count::One(_), Ok(_))
                    | (2, Count::Many(_), Err(Unsound::ManySolutions(_)))
            );
            assert!(agrees, "{expected} solutions, but {counted:?} and {verdict:?} for {puzzle:?}");
            seen[expected] += 1;
        }
    }
    assert!(seen.iter().all(|&count| count > 50), "too few of some outcome: {seen:?}");
}

#[test]
fn grading_a_puzzle_again_gives_the_same_solution_and_rating() {
    for graded in samples() {
        assert_eq!(graded.puzzle.grade(), Ok((graded.solution.clone(), graded.rating.clone())));
    }
}

#[test]
fn a_puzzle_beyond_the_ladder_has_a_score_and_no_level() {
    // Arto Inkala's puzzle of 2012.
    let line = "800000000003600000070090200050007000000045700000100030001000068008500010090000400";
    let mut puzzle = Setup::new("").puzzle;
    puzzle.givens.0 = line.bytes().map(|byte| byte - b'0').collect();
    let Ok((solution, rating)) = puzzle.grade() else { panic!("it has one solution") };
    assert_eq!(solution.grid.0[..9], [8, 1, 2, 7, 5, 3, 6, 4, 9]);
    assert_eq!((rating.level, &rating.techniques[..]), (None, &[][..]));
    assert!(rating.score > 1000, "{rating:?}");
}
