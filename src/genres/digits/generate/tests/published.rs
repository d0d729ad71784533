//! The standards by which a setter would tell our puzzles from published ones.

use super::*;
use crate::genres::digits::rules::mystery_calcudoku::{CAGE_PAIR, LINE_SHARE};
use crate::puzzle::Level::Beginner;
use crate::random::Random;

const SMALL: [Rules; 7] = [
    Rules::Thermo,
    Rules::Arrow,
    Rules::Kropki,
    Rules::OddEven,
    Rules::Xv,
    Rules::Consecutive,
    Rules::GreaterThan,
];

fn puzzles(rules: Rules, size: u8, level: Level, count: u64) -> Vec<Proved> {
    let (request, seed) = (request(rules, size, level), Seed::new("samples"));
    (0..count).into_par_iter().map(|index| generate(&request, &seed, index).unwrap()).collect()
}

/// In order.
fn scores(rules: Rules, size: u8, level: Level, count: u64) -> Vec<u32> {
    let mut scores =
        Vec::from_iter(puzzles(rules, size, level, count).iter().map(|it| it.rating.score));
    scores.sort_unstable();
    scores
}

fn givens(graded: &Proved) -> usize {
    graded.puzzle.givens.filled().count()
}

#[test]
fn skyscrapers_up_to_six_have_no_givens_from_medium_up() {
    for size in 4..=6 {
        for &level in Rules::Skyscrapers.levels(size).iter().filter(|&&level| level >= Medium) {
            let made = puzzles(Rules::Skyscrapers, size, level, 7);
            assert!(made.iter().all(|graded| givens(graded) == 0), "{size} {level}");
        }
    }
}

#[test]
fn from_hard_up_a_little_killer_has_at_most_twelve_arrows_and_its_level_needs_each() {
    for level in [Hard, Expert] {
        for Proved { puzzle, .. } in puzzles(Rules::LittleKiller, 9, level, 4) {
            let arrows = Flat::of(&puzzle).slants.len();
            assert!((4..=12).contains(&arrows), "{arrows}");
            for at in 0..arrows {
                let mut fewer = puzzle.clone();
                Flat::edit(&mut fewer, |flat| drop(flat.slants.remove(at)));
                assert!(!falls_to(&fewer, |rung| rung.level <= level), "{puzzle:?}");
            }
        }
    }
}

#[test]
fn expert_whispers_and_renbans_have_at_most_four_givens() {
    for rules in [Rules::Whispers, Rules::Renban] {
        assert!(puzzles(rules, 9, Expert, 2).iter().all(|graded| givens(graded) <= 4), "{rules}");
    }
}

#[test]
fn no_renban_tube_steps_on_a_slant_past_another() {
    let mut slants = 0;
    for Proved { puzzle, .. } in puzzles(Rules::Renban, 9, Medium, 20) {
        let (board, tubes) = (&puzzle.board, Flat::of(&puzzle).renbans);
        for step in tubes.iter().flat_map(|tube| tube.windows(2)) {
            let [(row, column), (next_row, next_column)] =
                [0, 1].map(|at| board.position(step[at]));
            if row != next_row && column != next_column {
                let sides = [board.at(row, next_column), board.at(next_row, column)];
                assert!(tubes.concat().iter().all(|&square| !sides.contains(&Some(square))));
                slants += 1;
            }
        }
    }
    assert!(slants > 0);
}

#[test]
fn easy_scores_at_most_three_times_as_much_as_beginner() {
    for rules in [Rules::Sandwich, Rules::LittleKiller, Rules::Whispers, Rules::Renban, Rules::Xv] {
        let [beginner, easy] = [Beginner, Easy].map(|level| scores(rules, 9, level, 41)[20]);
        assert!((beginner..=3 * beginner).contains(&easy), "{rules}: {beginner}, {easy}");
    }
}

#[test]
fn median_scores_are_well_apart_and_few_are_under_that_of_the_level_below() {
    let kinds = [
        (Rules::Futoshiki, 5),
        (Rules::Futoshiki, 7),
        (Rules::Skyscrapers, 5),
        (Rules::MysteryCalcudoku, 6),
        (Rules::Xv, 9),
        (Rules::Consecutive, 6),
    ];
    for (rules, size) in kinds {
        for [below, own] in
            Level::LADDER.map(|level| scores(rules, size, level, 41)).array_windows()
        {
            assert!(
                10 * own[20] >= 13 * below[20] && own[4] >= below[20],
                "{rules}: {own:?} {below:?}"
            );
        }
    }
}

#[test]
fn newcomers_have_seven_variants_at_six_by_six() {
    for rules in SMALL {
        assert!(rules.levels(6).starts_with(&[Beginner, Easy, Medium, Hard]), "{rules}");
        assert!(puzzles(rules, 6, Easy, 5).iter().all(|graded| givens(graded) >= 9), "{rules}");
    }
}

/// Cages of two to four squares at random on a solution, each with the target of any sign it allows.
fn caged_at_random(graded: &Proved, random: &mut Random) -> Puzzle {
    use Operator::{Add, Divide, Equal, Hidden, Multiply, Subtract};
    let (board, mut cages) = (&graded.puzzle.board, Vec::new());
    let mut free = Vec::from_iter(board.squares());
    random.shuffle(&mut free);
    while let Some(first) = free.pop() {
        let mut squares = vec![first];
        for _ in 1..random.pick(&[2, 2, 2, 2, 3, 3, 3, 4, 4]).unwrap() {
            let joins = |&square: &Square| board.beside(square).any(|it| squares.contains(&it));
            squares.extend(free.iter().position(joins).map(|at| free.remove(at)));
        }
        squares.sort();
        let digits = Vec::from_iter(squares.iter().map(|&square| graded.solution.grid[square]));
        let (operator, signs): (_, &[_]) = match squares.len() {
            1 => (Equal, &[Add]),
            2 => (Hidden, &[Add, Multiply, Subtract, Divide]),
            _ => (Hidden, &[Add, Multiply]),
        };
        let targets = Vec::from_iter(signs.iter().filter_map(|sign| sign.apply(&digits)));
        let target = random.pick(&targets).unwrap();
        cages.push(Cage { squares, operator, target, distinct: false });
    }
    let mut puzzle = graded.puzzle.clone();
    Flat::edit(&mut puzzle, |flat| flat.cages = cages);
    puzzle
}

#[test]
fn the_ladder_finishes_nine_in_ten_mystery_calcudokus_of_six_that_were_not_set_for_it() {
    let random = &mut Random::from_text("cages");
    let grids = puzzles(Rules::MysteryCalcudoku, 6, Easy, 400);
    let caged = grids.iter().map(|graded| caged_at_random(graded, random));
    let sound = Vec::from_iter(caged.filter(|puzzle| !puzzle.is_ambiguous()));
    let finished = |left_out: &[Technique]| {
        sound.iter().filter(|it| it.solver().finishes_without(&it.givens, Expert, left_out)).count()
    };
    let [all, without] = [&[][..], &[LINE_SHARE, CAGE_PAIR]].map(finished);
    assert!(sound.len() > 80 && 10 * all >= 9 * sound.len(), "{all} of {}", sound.len());
    assert!(without < all);
}
