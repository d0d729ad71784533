//! The examples of "How to Play" are true, and show their rules.

use super::*;
use crate::genres::digits::rules::Example;
use crate::genres::digits::solve::tests::brute_force;

fn example(rules: Rules, operators: &[Operator]) -> Example {
    (rules.rows().next().unwrap().example)(operators)
}

fn examples() -> impl Iterator<Item = (Rules, Example)> {
    let each = |rules| {
        [&Operator::CHOICES[..], &[Operator::Add]].map(|signs| (rules, example(rules, signs)))
    };
    Rules::singles().flat_map(each)
}

#[test]
fn every_example_obeys_its_own_rule() {
    for (rules, Example { mut puzzle, solution, .. }) in examples() {
        assert_eq!(puzzle.rules, rules);
        assert!(puzzle.givens.filled().all(|(square, given)| solution.grid[square] == given));
        assert!(puzzle.is_obeyed_by(&solution), "{rules}");
        // A rule with clues that left out `holds` would take any digits.
        let mut shifted = solution.clone();
        shifted.grid.0.iter_mut().for_each(|digit| *digit = *digit % puzzle.board.size() + 1);
        assert!(rules.kinds_of_clue() == 0 || !puzzle.is_obeyed_by(&shifted), "{rules}");
        puzzle.givens = solution.grid;
        assert!(brute_force::count(&puzzle) > 0, "{rules}");
    }
}

#[test]
fn every_example_has_clues_if_its_rule_has_and_they_are_well_formed() {
    for (rules, Example { puzzle, solution, .. }) in examples() {
        assert_eq!(puzzle.clues[0].is_blank(), rules.is_bare(), "{rules}");
        let (board, clues) = (&puzzle.board, Flat::of(&puzzle));
        for Cage { squares, .. } in &clues.cages {
            assert!(board.is_connected(squares) && squares.is_sorted());
        }
        let mut caged: Vec<_> = clues.cages.iter().flat_map(|cage| cage.squares.clone()).collect();
        caged.sort();
        assert!(caged.is_empty() || caged.into_iter().eq(board.squares()));
        for path in clues.thermos.iter().chain(&clues.arrows) {
            assert!(path.windows(2).all(|step| board.around(step[0]).any(|next| next == step[1])));
        }
        for ship in &solution.groups {
            let ((top, left), (bottom, right)) =
                (board.position(ship[0]), board.position(ship[ship.len() - 1]));
            assert!(board.is_connected(ship) && (top == bottom || left == right));
        }
    }
}

#[test]
fn the_calcudoku_example_shades_a_bent_cage_in_which_a_digit_repeats() {
    let Example { puzzle, solution, shaded } = example(Rules::Calcudoku, &Operator::CHOICES);
    let cage = Flat::of(&puzzle).cages.into_iter().find(|cage| cage.squares == shaded).unwrap();
    assert_eq!((cage.target, cage.operator), (48, Operator::Multiply));
    assert_eq!(shaded.iter().map(|&square| solution.grid[square]).collect::<Vec<_>>(), [3, 4, 4]);
}
