//! Regions in a record: a letter for each square.

use serde_json::Value;

use crate::genres::digits::grid::Board;
use crate::puzzle::Square;
use crate::sorting::Sortable;

/// Where there are more regions than letters, one takes a letter that no neighbour has.
pub fn write(board: &Board, regions: &[Vec<Square>]) -> Value {
    let mut letters = vec!['?'; board.square_count()];
    for (nth, region) in regions.iter().enumerate() {
        let beside = region.iter().flat_map(|&square| board.beside(square));
        let is_free = |letter: &char| beside.clone().all(|at| letters[at.index()] != *letter);
        let mut alphabet = ('A'..='Z').chain('a'..='z').cycle().skip(nth).take(52);
        let letter = alphabet.find(is_free).unwrap_or('?');
        region.iter().for_each(|square| letters[square.index()] = letter);
    }
    letters.chunks(board.width()).map(String::from_iter).collect()
}

/// Each in reading order, in the order of their first squares.
pub fn in_order(mut regions: Vec<Vec<Square>>) -> Vec<Vec<Square>> {
    regions.iter_mut().for_each(|region| region.order());
    regions.order();
    regions
}
