//! What a setter can ask for.

use super::*;
use crate::generate::GivenCount;

fn usual(rules: Rules, level: Level) -> Request {
    request(rules, rules.default_size(), level)
}

#[test]
fn givens_are_as_many_as_were_asked_for_and_the_level_is_still_earned() {
    for (variant, level, least, most) in [
        (Rules::Classic, Hard, 40, 45),
        (Rules::Classic, Easy, 27, 27),
        (Rules::OddEven, Medium, 24, 24),
        (Rules::KillerThermo, Easy, 15, 18),
    ] {
        let request = usual(variant, level).with_givens(GivenCount::between(least, most)).unwrap();
        for Proved { puzzle, rating, .. } in several(&request, 3) {
            assert!((least..=most).contains(&puzzle.givens.filled().count()), "{request}");
            assert_eq!(rating.level, Some(level));
        }
    }
}

#[test]
fn pairs_of_products_make_a_times_table_sheet() {
    let products = usual(Rules::Calcudoku, Easy).with_operators(&[Operator::Multiply]).unwrap();
    for graded in several(&products.with_largest_cage(2).unwrap(), 5) {
        let cages = Flat::of(&graded.puzzle).cages;
        let pairs =
            cages.iter().filter(|it| it.squares.len() == 2 && it.operator == Operator::Multiply);
        assert!(
            cages.iter().all(|cage| cage.squares.len() <= 2) && 2 * pairs.count() > cages.len()
        );
    }
    let killers = several(&usual(Rules::Killer, Hard).with_largest_cage(3).unwrap(), 1);
    assert!(Flat::of(&killers[0].puzzle).cages.iter().all(|cage| cage.squares.len() <= 3));
}

#[test]
fn a_practice_puzzle_cannot_be_finished_without_its_technique() {
    for (variant, technique) in [
        (Rules::Classic, NAKED_SINGLE),
        (Rules::Classic, HIDDEN_PAIR),
        (Rules::Classic, X_WING),
        (Rules::Calcudoku, LINE_PRODUCT),
        (Rules::OddEven, INK_CENSUS),
    ] {
        let level = Request::level_of_technique(variant.into(), technique.name).unwrap();
        let request = usual(variant, level).with_technique(technique.name).unwrap();
        for Proved { puzzle, rating, .. } in several(&request, 2) {
            assert_eq!(rating.level, Some(level));
            assert!(rating.techniques.iter().any(|(name, _)| *name == technique.name));
            let mut solver = puzzle.solver();
            let mut position = solver.constraints.start(&puzzle.givens);
            let is_other = |rung: &Rung| rung.level <= level && rung.technique != technique;
            while solver.step_with(&mut position, is_other).is_some() {
                if technique != NAKED_SINGLE {
                    position.write_naked_singles(&solver.constraints.topology);
                }
            }
            assert!(!position.is_solved(), "{technique:?}");
        }
    }
}

#[test]
fn cages_and_regions_have_the_symmetry_that_was_asked_for() {
    let kinds = [("killer", 9), ("calcudoku", 6), ("jigsaw", 8), ("jigsaw", 9), ("thermo", 9)];
    for (name, size) in kinds {
        for symmetry in [Symmetry::QuarterTurn, Symmetry::Mirror, Symmetry::Diagonal] {
            let request = request(named(name), size, Medium).with_symmetry(symmetry).unwrap();
            assert!(has_pattern(&one(&request).puzzle, symmetry), "{request} {symmetry:?}");
        }
    }
}

#[test]
fn a_control_that_cannot_apply_is_refused_with_what_would_work() {
    let (classic, killer) = (usual(Rules::Classic, Easy), usual(Rules::Killer, Easy));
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
    let jigsaw = request(Rules::Jigsaw, 6, Easy);
    let refusal = jigsaw.clone().with_symmetry(Symmetry::QuarterTurn).unwrap().check().unwrap_err();
    assert_eq!(refusal.hint, "choose the symmetry half-turn");
    assert_eq!(jigsaw.with_symmetry(Symmetry::HalfTurn).unwrap().check(), Ok(()));
}
