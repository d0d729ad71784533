//! One try at a puzzle. `None` is a miss, which is common.

use std::cell::Cell;

use super::dig::Dig;
use super::standards::{Critic, earns_with_enough_steps};
use super::{fill, grow, stir, thin, tune};
use crate::genres::digits::grid::Squares;
use crate::genres::digits::rules::{Attempt, Givens, Goal, Ink, Puzzle, Recipe};
use crate::puzzle::{Grid, Level, Rating, Symmetry};
use crate::random::Random;

/// A board with the clues that come before any digit, and a full grid that suits them.
pub fn begin(goal: &Goal, random: &mut Random) -> Option<(Puzzle, Grid)> {
    let mut puzzle = Puzzle::blank_grid(goal.rules, goal.size, goal.rows);
    let found = lay(goal, &mut puzzle, None, random)?;
    let solution = found.or_else(|| fill::fill(&puzzle, random))?;
    Some((puzzle, solution))
}

/// Lays the clues of the rules that come before a solution or, given one, of the others. A lone
/// rule may find a full grid on the way.
fn lay(
    goal: &Goal,
    puzzle: &mut Puzzle,
    solution: Option<&Grid>,
    random: &mut Random,
) -> Option<Option<Grid>> {
    let mut found = None;
    for (at, row) in goal.rules.rows().enumerate() {
        if row.profile.is_laid_first == solution.is_none() {
            let is_in_squares = |ink| !matches!(ink, Ink::Outside | Ink::Borders);
            let drawn = puzzle.clues.iter().filter(|clues| is_in_squares(clues.profile().ink));
            let taken = drawn.flat_map(|clues| clues.pieces()).flatten().collect();
            let solution = solution.unwrap_or(&puzzle.givens);
            let mut attempt =
                Attempt { goal, board: &puzzle.board, solution, taken, random, found: None };
            let clues = (row.lay)(&mut attempt)?;
            found = attempt.found.filter(|_| !goal.rules.is_combination());
            puzzle.set_clues(at, clues);
        }
    }
    Some(found)
}

/// Lays the other clues, and follows the recipe. A puzzle that the critic rated comes with that rating.
pub fn finish(
    goal: &Goal,
    mut puzzle: Puzzle,
    solution: &Grid,
    random: &mut Random,
) -> Option<(Puzzle, Option<Rating>)> {
    // The critic is always the last to see a puzzle.
    let rating = &Cell::new(None);
    lay(goal, &mut puzzle, Some(solution), random)?;
    let mut attempt =
        Attempt { goal, board: &puzzle.board, solution, taken: Squares::NONE, random, found: None };
    let parts: Vec<Recipe> = puzzle.clues.iter().map(|clues| clues.recipe(&mut attempt)).collect();
    let recipe = match &parts[..] {
        [only] => only.clone(),
        _ => Recipe::combined(&parts, &mut attempt),
    };
    let mut critic = Critic { goal, standards: recipe.standards, parts: &parts, solution, rating };
    let tuned = &mut solution.clone();
    if let Some(clues) = recipe.tuning {
        let (board, solver) = (puzzle.board.clone(), puzzle.empty_solver());
        let least = goal.rules.least_score(goal.size, goal.rows, goal.level);
        let scores = least..=recipe.standards.most_score;
        tune::digits(solver, goal.ceiling(), scores, tuned, random, &mut |solution| {
            puzzle.set_clues(0, clues(&board, solution));
            recipe.givens.is_some() || Critic { solution, ..critic }.accepts(&puzzle)
        })?;
        critic.solution = tuned;
    }
    let stirred = &mut solution.clone();
    if let Some(clues) = recipe.stirring {
        stir::grid(&mut puzzle, clues, goal.ceiling(), stirred, random)?;
        critic.solution = stirred;
    }
    let solution = critic.solution;

    let mut shunned = Squares::NONE;
    if let Some((at, growth)) =
        parts.iter().enumerate().find_map(|(at, part)| Some((at, part.growth.as_ref()?)))
    {
        let is_last = recipe.givens.is_none();
        let mut trial = puzzle.clone();
        let cages =
            grow::cages(growth, goal, puzzle.empty_solver(), solution, random, &mut |cages| {
                !is_last || {
                    trial.set_clues(at, (growth.clues)(cages()));
                    critic.accepts(&trial)
                }
            })?;
        // The label has the first square of a cage.
        shunned = cages.iter().map(|cage| cage.squares[0]).collect();
        puzzle.set_clues(at, (growth.clues)(cages));
    }
    let Some(mut givens) = recipe.givens else { return Some((puzzle, rating.take())) };
    givens.shunned = givens.shunned | shunned;
    let dig = digging(goal, givens, recipe.pieces.is_some(), random);
    let mut trial = puzzle.clone();
    let thinned = parts.iter().position(|part| part.pieces.is_some()).zip(recipe.pieces);
    puzzle.givens = dig.run(&mut puzzle.solver(), solution, random, |solver, givens| {
        thinned.is_some()
            || earns_with_enough_steps(solver, givens, goal) && {
                trial.givens.clone_from(givens);
                critic.accepts(&trial)
            }
    })?;
    if let Some((at, count)) = thinned {
        puzzle = thin::pieces(puzzle, at, &count, &critic, random)?;
    }
    Some((puzzle, rating.take()))
}

fn digging(goal: &Goal, mut givens: Givens, thins: bool, random: &mut Random) -> Dig {
    if let Some(asked) = &goal.givens {
        givens.count = random.between(*asked.start(), *asked.end())..=*asked.end();
        givens.rounds = givens.rounds.max(4);
    }
    Dig {
        level: goal.ceiling(),
        // Among other clues, a pattern of givens would not be seen.
        symmetry: if goal.rules.kinds_of_clue() == 0 { goal.symmetry } else { Symmetry::None },
        // Where clues are thinned afterwards, it is that which earns the level.
        pads: goal.givens.is_some() && !thins && goal.ceiling() > Level::Easy,
        givens,
    }
}
