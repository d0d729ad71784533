//! What the rules share whose cages have signs, and cover a board without boxes.

use super::cages::{CageRule, CageSigns, Caged, unpaired};
use crate::genres::digits::rules::Growth;
use crate::genres::digits::rules::prelude::*;

/// The most products among a hundred cages that may have any sign.
pub const PRODUCTS_PERCENT: usize = 40;

/// A solved 4×4, and arithmetic cages on it. The first bends, and repeats a digit.
const SOLVED: &str = "1342 2431 3124 4213";
const EXAMPLE: [(Operator, &[u8]); 8] = [
    (Operator::Multiply, &[12, 13, 22]),
    (Operator::Divide, &[11, 21]),
    (Operator::Subtract, &[14, 24]),
    (Operator::Add, &[23, 33]),
    (Operator::Subtract, &[31, 32]),
    (Operator::Multiply, &[34, 44]),
    (Operator::Equal, &[41]),
    (Operator::Add, &[42, 43]),
];

pub const fn profile(name: &'static str) -> Profile {
    Profile {
        keys: &["cages"],
        default_size: 6,
        ink: Ink::Cages,
        symmetry: Some(Symmetry::None),
        ..Profile::whole(name, "a calcudoku has no boxes, and its cages are its heavy lines")
    }
}

/// A sign that is shown is + unless it is among these operators.
pub fn example<C: CageRule>(operators: &[Operator]) -> Example
where
    Caged<C>: Into<Clues>,
{
    Example::new::<Caged<C>>(4, SOLVED).shade(EXAMPLE[0].1).clued(|example| {
        let cage = |(operator, names): (Operator, &[u8])| match example.cage(names, operator, false)
        {
            cage if operator == Operator::Equal => cage,
            cage if C::SIGNS == CageSigns::Hidden => Cage { operator: Operator::Hidden, ..cage },
            cage if operators.contains(&operator) => cage,
            _ => example.cage(names, operators[0], false),
        };
        Caged::<C>::from(EXAMPLE.map(cage).to_vec())
    })
}

pub fn recipe<C: CageRule>(attempt: &mut Attempt) -> Recipe
where
    Caged<C>: Into<Clues>,
{
    let (goal, squares) = (attempt.goal, attempt.board.square_count());
    let (size, hides_operators) = (usize::from(goal.size), C::SIGNS == CageSigns::Hidden);
    let operators = if hides_operators { &Operator::CHOICES[..] } else { &goal.operators };
    let usual = if goal.is_for_beginners() { 2 } else { goal.pick([3, 3, 4, 5]) };
    let largest = goal.cage_limit(usual).min(size);
    let most_singles = match goal.has_only_pairs() || largest == 2 {
        // A square whose neighbours are all paired has to stay free.
        true => squares / 3,
        false => goal.pick([squares / 5 + 1, squares / 10 + 1, squares / 20 + 1, squares / 40]),
    };
    // Few pairs divide, so those that do should mostly show it.
    let weight = |operator| match operator {
        Operator::Divide => 6,
        Operator::Add | Operator::Subtract => 3,
        _ => 2,
    };
    // Products tell the most, so the large cages of the higher levels would mostly be those.
    let limits_products =
        goal.ceiling() >= Hard && operators == Operator::CHOICES && !hides_operators;
    let growth = Growth {
        clues: |cages| Caged::<C>::from(cages).into(),
        hides_operators,
        operators: operators.iter().map(|&operator| (operator, weight(operator))).collect(),
        largest,
        // No target needs a calculator.
        largest_target: goal.pick([120, 999, 999, 999]),
        most_ways: 300,
        pairs_kept: if hides_operators { 0 } else { (size - 1) / 4 },
        products_percent: limits_products.then_some(PRODUCTS_PERCENT),
        singles: goal.pick([squares / 9, squares / 18, 0, 0])..=most_singles.max(unpaired(goal)),
        cages: 0..=squares,
    };
    Recipe { growth: Some(growth), ..Recipe::default().or_generous(attempt, 23) }
}
