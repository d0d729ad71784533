//! What a setter can ask for.

use std::collections::BTreeSet;

use super::several;
use crate::generate::{GivenCount, Request};
use crate::genres::digits::generate::tests::Graded;
use crate::genres::digits::rules::Rules;
use crate::genres::digits::rules::tests::Flat;
use crate::genres::digits::solve::Technique;
use crate::puzzle::Level::{Easy, Hard, Medium};
use crate::puzzle::{Level, Operator, Square, Symmetry};

fn request(variant: Rules, level: Level) -> Request {
    Request::new(variant.into(), variant.default_size(), level).unwrap()
}

#[test]
fn givens_are_as_many_as_were_asked_for_and_the_level_is_still_earned() {
    for (variant, level, least, most) in [
        (Rules::Classic, Hard, 40, 45),
        (Rules::Classic, Easy, 27, 27),
        (Rules::OddEven, Medium, 24, 24),
        (Rules::KillerThermo, Easy, 15, 18),
    ] {
        let request =
            request(variant, level).with_givens(GivenCount::between(least, most)).unwrap();
        for Graded { puzzle, rating, .. } in several(&request, 3) {
            assert!((least..=most).contains(&puzzle.givens.filled().count()), "{request}");
            assert_eq!(rating.level, Some(level));
        }
    }
}

#[test]
fn pairs_of_products_make_a_times_table_sheet() {
    let request = request(Rules::Calcudoku, Easy)
        .with_operators(&[Operator::Multiply])
        .unwrap()
        .with_largest_cage(2)
        .unwrap();
    for graded in several(&request, 5) {
        let cages = Flat::of(&graded.puzzle).cages;
        let pairs = cages
            .iter()
            .filter(|cage| (cage.squares.len(), cage.operator) == (2, Operator::Multiply))
            .count();
        assert!(cages.iter().all(|cage| cage.squares.len() <= 2) && 2 * pairs > cages.len());
    }
    let killers = several(&self::request(Rules::Killer, Hard).with_largest_cage(3).unwrap(), 1);
    assert!(Flat::of(&killers[0].puzzle).cages.iter().all(|cage| cage.squares.len() <= 3));
}

#[test]
fn a_practice_puzzle_cannot_be_finished_without_its_technique() {
    use Technique::*;
    for (variant, technique) in [
        (Rules::Classic, NakedSingle),
        (Rules::Classic, HiddenPair),
        (Rules::Classic, XWing),
        (Rules::Calcudoku, LineProduct),
        (Rules::OddEven, InkCensus),
    ] {
        let level = Request::level_of_technique(variant.into(), technique.name()).unwrap();
        for Graded { puzzle, rating, .. } in
            several(&request(variant, level).with_technique(technique.name()).unwrap(), 2)
        {
            assert!(
                rating.level == Some(level)
                    && rating.techniques.iter().any(|(name, _)| *name == technique.name())
            );
            let mut solver = puzzle.solver();
            let mut position = solver.constraints.start(&puzzle.givens);
            while solver
                .step_with(&mut position, |rung| rung.level <= level && rung.technique != technique)
                .is_some()
            {
                if technique != NakedSingle {
                    position.write_naked_singles(&solver.constraints.topology);
                }
            }
            assert!(!position.is_solved(), "{technique:?}");
        }
    }
}

#[test]
fn cages_and_regions_have_the_symmetry_that_was_asked_for() {
    type Image = fn((usize, usize), usize) -> (usize, usize);
    let images: [(Symmetry, Image); 3] = [
        (Symmetry::QuarterTurn, |(row, column), last| (column, last - row)),
        (Symmetry::Mirror, |(row, column), last| (row, last - column)),
        (Symmetry::Diagonal, |(row, column), _| (column, row)),
    ];
    for (variant, size) in [
        (Rules::Killer, 9),
        (Rules::Calcudoku, 6),
        (Rules::Jigsaw, 8),
        (Rules::Jigsaw, 9),
        (Rules::Thermo, 9),
    ] {
        for (symmetry, image) in images {
            let request = Request::new(variant.into(), size, Medium).unwrap();
            let puzzle = several(&request.with_symmetry(symmetry).unwrap(), 1).remove(0).puzzle;
            let Flat { cages, regions, thermos, .. } = Flat::of(&puzzle);
            let groups: Vec<Vec<Square>> =
                cages.into_iter().map(|cage| cage.squares).chain(regions).chain(thermos).collect();
            let shapes = |image: Image| -> BTreeSet<BTreeSet<_>> {
                let moved =
                    |&square: &Square| image(puzzle.board.position(square), usize::from(size) - 1);
                groups.iter().map(|group| group.iter().map(moved).collect()).collect()
            };
            assert_eq!(shapes(image), shapes(|place, _| place), "{variant} {size} {symmetry:?}");
        }
    }
}

#[test]
fn a_control_that_cannot_apply_is_refused_with_what_would_work() {
    let (classic, killer) = (request(Rules::Classic, Easy), request(Rules::Killer, Easy));
    for (refused, words) in [
        (classic.clone().with_largest_cage(3), "goes with calcudoku, killer or mystery-calcudoku"),
        (killer.clone().with_largest_cage(1), "choose from 2"),
        (killer.with_givens(GivenCount::between(5, 9)), "choose the level beginner"),
        (classic.clone().with_givens(GivenCount::between(81, 90)), "nothing to solve"),
        (classic.clone().with_technique("X Wing"), "choose hard"),
        (classic.clone().with_technique("xwig"), "did you mean `x-wing`?"),
        (classic.with_technique("line-sum"), "no classic needs line-sum"),
        (Request::new(Rules::Battleship.into(), 9, Level::Beginner), "it can be easy"),
    ] {
        let refusal = refused.unwrap_err().to_string();
        assert!(refusal.contains(words), "{refusal}");
    }
}

#[test]
fn a_kind_that_fails_its_trial_is_refused_and_its_remedy_works() {
    let jigsaw = Request::new(Rules::Jigsaw.into(), 6, Easy).unwrap();
    let refusal = jigsaw.clone().with_symmetry(Symmetry::QuarterTurn).unwrap().check().unwrap_err();
    assert_eq!(refusal.hint, "choose the symmetry half-turn");
    assert_eq!(jigsaw.with_symmetry(Symmetry::HalfTurn).unwrap().check(), Ok(()));
}
