//! Regions and their digits, made together: few tilings that are drawn blind can be filled at all.

use crate::arrays::Few;
use crate::genres::digits::grid::{Board, Digits};
use crate::puzzle::{Grid, Square, add_work};
use crate::random::Random;

/// The shapes that are tried at a square before the regions round it are taken up again.
const SHAPES: usize = 6;

/// The regions that are tried for each square of the board.
const TRIES: usize = 40;

/// The work of a try, for each square of the board. A suguru takes longer to tile than to solve.
const WORK: usize = 14;

/// Covers a board with regions whose sizes are drawn from a list, and a few smaller ones.
pub fn tile(
    board: &Board,
    sizes: &[usize],
    random: &mut Random,
) -> Option<(Vec<Vec<Square>>, Grid)> {
    let mut tiling =
        Tiler { board, digits: Grid::empty(board.square_count()), regions: Vec::new() };
    for _ in 0..TRIES * board.square_count() {
        add_work(WORK * board.square_count());
        // The most hemmed in square is the hardest to place, and the likeliest to be left alone.
        let mut free: Vec<Square> = board.squares().filter(|&at| tiling.digits[at] == 0).collect();
        random.shuffle(&mut free);
        let Some(first) = free.into_iter().min_by_key(|&at| tiling.free_beside(at)) else {
            return Some((tiling.regions, tiling.digits));
        };
        if !(0..SHAPES).any(|_| tiling.add(first, sizes, random)) {
            let around: Vec<Square> =
                board.around(first).filter(|&at| tiling.digits[at] != 0).collect();
            (0..2).filter_map(|_| random.pick(&around)).for_each(|square| tiling.take_up(square));
        }
    }
    None
}

struct Tiler<'a> {
    board: &'a Board,
    digits: Grid,
    regions: Vec<Vec<Square>>,
}

impl Tiler<'_> {
    fn free_beside(&self, square: Square) -> usize {
        self.board.beside(square).fold(0, |free, at| free + usize::from(self.digits[at] == 0))
    }

    fn add(&mut self, first: Square, sizes: &[usize], random: &mut Random) -> bool {
        let (size, mut region) = (random.pick(sizes).unwrap_or(1), vec![first]);
        let mut beside = Vec::with_capacity(4 * size);
        while region.len() < size {
            beside.retain(|at| Some(at) != region.last());
            for next in self.board.beside(region[region.len() - 1]) {
                if self.digits[next] == 0 && !region.contains(&next) {
                    beside.push(next);
                }
            }
            let Some(next) = random.pick(&beside) else { break };
            region.push(next);
        }
        // A region of one or two squares is nearly a given, so those are kept rare.
        let is_small = |region: &Vec<Square>| region.len() < 3;
        let small = self.regions.iter().filter(|region| is_small(region)).count();
        let is_welcome = !is_small(&region) || small < self.board.square_count() / 30;
        let fits = is_welcome && self.number(&region, Digits::up_to(region.len() as u8), random);
        self.regions.extend(fits.then_some(region));
        fits
    }

    /// Gives squares these digits in some order, so that none touches its like.
    fn number(&mut self, squares: &[Square], left: Digits, random: &mut Random) -> bool {
        let Some((&square, rest)) = squares.split_first() else { return true };
        let near: Digits =
            self.board.around(square).map(|at| self.digits[at]).filter(|&it| it != 0).collect();
        let mut choices: Few<{ Board::MAX_SIZE }, u8> = (left - near).iter().collect();
        random.shuffle(&mut choices);
        let found = choices.iter().find(|&&it| self.number(rest, left - Digits::only(it), random));
        self.digits[square] = *found.unwrap_or(&0);
        found.is_some()
    }

    fn take_up(&mut self, square: Square) {
        for region in self.regions.extract_if(.., |region| region.contains(&square)) {
            region.iter().for_each(|&at| self.digits[at] = 0);
        }
    }
}
