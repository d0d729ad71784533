//! Cages of different digits that add up to a total.

mod scatter;

use super::Growth;
use super::families::cages::{self, CageRule, CageSigns, Caged};
use super::prelude::*;
use crate::genres::digits::grid::Digits;
use crate::genres::digits::solve::constraints::MOST_FILLINGS;

member!(Killer = Caged<Sums>);

impl CageRule for Sums {
    const PROFILE: Profile = Profile {
        keys: &["cages"],
        offers: &[
            Offer::new(4, &[130]),
            Offer::new(6, &[605, 890, 1750]),
            Offer::new(8, &[1650, 2200, 3400]),
            Offer::new(9, &[2450, 3200, 4550, 6900]),
        ],
        rungs: [
            &[FREE_SQUARE, CAGE_COMBINATION],
            &[HOUSE_TOTAL, FORCED_DIGIT],
            &[LARGE_CAGE, BLOCK_TOTAL],
            &[CLASH, TOTAL_DIFFERENCE],
        ],
        symmetry: Some(Symmetry::HalfTurn),
        always_taught: &[HOUSE_TOTAL],
        aside: Some(combinations),
        ..Profile::clues("killer", Ink::Cages, DigitUse::Arithmetic)
    };

    const SIGNS: CageSigns = CageSigns::Distinct;

    fn contradiction(cages: &[Cage], board: &Board) -> Option<Phrase> {
        let caged: usize = cages.iter().map(|cage| cage.squares.len()).sum();
        let whole = u64::from(Digits::up_to(board.size()).sum()) * board.rooms().count() as u64;
        let total = cages.iter().fold(0u64, |total, cage| total.saturating_add(cage.target));
        (caged == board.square_count() && total != whole)
            .then(|| say!("contradiction.cages", total, whole))
    }

    /// Beside other clues its cages are scattered. Alone they cover the board, and are grown later.
    fn lay(attempt: &mut Attempt) -> Option<Vec<Cage>> {
        if attempt.is_shared() { scatter::cages(attempt) } else { Some(Vec::new()) }
    }

    fn recipe(cages: &[Cage], attempt: &mut Attempt) -> Recipe {
        let (goal, squares) = (attempt.goal, attempt.board.square_count());
        let standards = Standards::steady(goal.ceiling());
        if attempt.is_shared() {
            let percent = if goal.is_for_beginners() { 40 } else { goal.pick([20, 10, 5, 2]) };
            return Recipe::dig(attempt.share(percent)..=squares, 20)
                .shunning(cages.iter().map(|cage| cage.squares[0]))
                .with(standards);
        }
        let largest = goal
            .cage_limit(goal.pick([3, 4, 5, 6]))
            .min(usize::from(goal.size) - usize::from(goal.size > 4));
        let as_on_81 = |cages| squares * goal.pick(cages) / 81;
        let growth = Growth {
            clues: |cages| Killer::from(cages).into(),
            operators: Vec::new(),
            hides_operators: false,
            largest,
            largest_target: u64::MAX,
            most_ways: MOST_FILLINGS,
            pairs_kept: 0,
            products_percent: None,
            singles: match goal.ceiling() {
                _ if largest == 2 => squares / 27..=squares / 5,
                Easy => squares / 27..=squares / 13 + 1,
                _ => 0..=cages::unpaired(goal),
            },
            cages: match goal.largest_cage {
                _ if goal.is_for_beginners() => squares..=squares,
                Some(_) => as_on_81([38, 33, 30, 28])..=squares,
                None => as_on_81([38, 33, 30, 28])..=as_on_81([81, 81, 81, 30]),
            },
        };
        Recipe { growth: Some(growth), standards, ..Recipe::default().or_generous(attempt, 28) }
    }

    fn example(_: &[Operator]) -> Example {
        let cages: [&[u8]; 7] =
            [&[11, 12, 22], &[13, 14], &[21, 31], &[23, 24, 34], &[32, 33], &[41, 42], &[43, 44]];
        Example::new::<Killer>(4, Example::FOUR).shade(&[21, 31]).clued(|example| {
            Killer::from(cages.map(|names| example.cage(names, Operator::Add, true)).to_vec())
        })
    }
}

/// The table of what cages can hold, up to the size of the largest that a level has.
fn combinations(size: u8, level: crate::puzzle::Level) -> Aside {
    Aside::table("combinations", 2..=level.pick([4, 4, 5, 6]).min(usize::from(size) - 1), size)
}
