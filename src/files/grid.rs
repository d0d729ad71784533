//! The puzzles that are nothing but a grid.

use super::forms::game_id;
use crate::error::Fault;
use crate::genres::Variant;
use crate::names::either;
use crate::puzzle::Puzzle;

/// Refuses rules that neither a bare grid, a grid of cage letters nor a game ID can describe.
pub fn check_typeable(rules: Variant) -> Result<(), Fault> {
    let genre = rules.genre();
    let is_typed = !genre.is_digit_grid() || genre.keys().iter().all(|&key| key == "cages");
    let has_game_id = game_id::CLUED.contains(&rules.name().as_str());
    if is_typed || has_game_id { Ok(()) } else { check_bare(rules) }
}

/// Refuses rules that have clues.
pub fn check_bare(rules: Variant) -> Result<(), Fault> {
    if rules.is_bare() {
        return Ok(());
    }
    let bare = either(Variant::singles().filter(|rules| rules.is_bare()));
    let cause = format!("a {rules} is more than a grid of digits, so it needs a JSON record");
    Err(Fault::new(cause, format!("a bare grid can be {bare}, or several of them joined by +")))
}

/// The sides of the lattices that a bare grid can have.
pub const SIDES: [usize; 8] = [4, 6, 8, 9, 12, 15, 16, 21];

/// Whether so many symbols make a whole grid.
pub fn is_whole(symbols: usize) -> bool {
    SIDES.iter().any(|side| side * side == symbols)
}

/// The puzzle whose givens are these symbols, of which there are enough for a whole grid.
pub fn bare(rules: Variant, symbols: &[char]) -> Result<Puzzle, Fault> {
    check_bare(rules)?;
    rules.genre().read_line(symbols).map(Puzzle::new)
}
