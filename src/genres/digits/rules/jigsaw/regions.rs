//! Jigsaw regions, made by trading squares between boxes until they wander.

use std::hint::select_unpredictable;

use crate::arrays::Mappable;
use crate::bits::{bits, mask_of};
use crate::genres::digits::grid::Board;
use crate::puzzle::{Square, Symmetry, box_shape};
use crate::random::Random;

/// Trades tried for each square of the board.
const TRADES: usize = 4;

/// The same where the regions start as rows, which take longer to lose their stripes.
const TRADES_FROM_ROWS: usize = 16;

/// Regions to start from on an 8×8, whose boxes have neither of these symmetries.
const QUARTER_TURN_8: &str =
    "AAAACCDD AAAACCDD BBBBCCDD BBBBCCDD HHGGFFFF HHGGFFFF HHGGEEEE HHGGEEEE";
const DIAGONAL_8: &str = "AAAEEEEE AAAEEEFF AABBBFFF GGBBBCFF GGBBCCCF GGHCCCDD GHHHCDDD GHHHHDDD";

/// New regions with a symmetry, unless one of them came out as a plain rectangle.
pub fn regions(board: &Board, symmetry: Symmetry, random: &mut Random) -> Option<Vec<Vec<Square>>> {
    let map = Map::new(board, symmetry);
    let mut regions = start(board, symmetry, &map)?;
    let trades = if box_shape(board.size()).is_some() { TRADES } else { TRADES_FROM_ROWS };
    for _ in 0..trades * board.square_count() {
        let a = random.below(board.size().into());
        let taken = any_square(map.fringe(regions[a]), random)?;
        let b = regions.iter().position(|region| region & taken != 0)?;
        let Some(given) = any_square(map.fringe(regions[b] & !taken) & regions[a], random) else {
            continue;
        };
        if let Some(traded) = map.trade(&regions, [taken, given]) {
            regions = traded;
        }
    }
    let squares_of = |region: Bitmap| -> Vec<Square> {
        board.squares().filter(|&square| region & map.bit(square) != 0).collect()
    };
    let regions: Vec<Vec<Square>> =
        regions[..board.size().into()].iter().copied().map(squares_of).collect();
    (!regions.iter().any(|region| is_rectangle(board, region))).then_some(regions)
}

/// Boxes, or rows in a size that has none, or other regions where those lack the symmetry. Below
/// 8×8 there are none with a quarter turn or a diagonal mirror.
fn start(board: &Board, symmetry: Symmetry, map: &Map) -> Option<Regions> {
    let (high, wide) = box_shape(board.size()).unwrap_or((1, board.width()));
    let letters: Vec<u8> = match (symmetry, board.size()) {
        (Symmetry::QuarterTurn, 8) => QUARTER_TURN_8.replace(' ', "").into_bytes(),
        (Symmetry::Diagonal, 8) => DIAGONAL_8.replace(' ', "").into_bytes(),
        (Symmetry::QuarterTurn | Symmetry::Diagonal, _) if high != wide => return None,
        _ => {
            let places = board.squares().map(|square| board.position(square));
            places.map(|(row, column)| b'A' + (row / high * high + column / wide) as u8).collect()
        }
    };
    let region = |letter| {
        let squares = board.squares().filter(|square| letters[square.index()] == letter);
        squares.fold(0, |mask, square| mask | map.bit(square))
    };
    Some(std::array::from_fn(|at| region(b'A' + at as u8)))
}

/// Rows, columns and boxes are the rectangles that a region could be.
fn is_rectangle(board: &Board, squares: &[Square]) -> bool {
    let span = |along: fn((usize, usize)) -> usize| {
        let places = squares.iter().map(|&square| along(board.position(square)));
        places.clone().max().unwrap_or(0) - places.min().unwrap_or(0) + 1
    };
    span(|(row, _)| row) * span(|(_, column)| column) == squares.len()
}

/// A bit for each square, row by row, with a spare bit after each row so that shifts do not wrap.
type Bitmap = u128;

/// The bits for a row, which allow up to nine columns. A shift by a constant is the quicker.
const STRIDE: usize = 10;

/// On a smaller board, the last are empty.
type Regions = [Bitmap; 9];

struct Map<'a> {
    board: &'a Board,
    symmetry: Symmetry,
    all: Bitmap,
    /// Where the symmetry takes each bit.
    images: [u8; Bitmap::BITS as usize],
}

impl Map<'_> {
    fn new(board: &Board, symmetry: Symmetry) -> Map<'_> {
        let size = board.width();
        let all = (0..size).fold(0, |all, row| all | ((1 << size) - 1) << (row * STRIDE));
        let mut map = Map { board, symmetry, all, images: [0; _] };
        for square in board.squares() {
            let [own, image] =
                [square, symmetry.image(board, square)].map(|it| map.bit(it).ilog2());
            map.images[own as usize] = image as u8;
        }
        map
    }

    fn bit(&self, square: Square) -> Bitmap {
        let (row, column) = self.board.position(square);
        1 << (row * STRIDE + column)
    }

    fn image(&self, mask: Bitmap) -> Bitmap {
        let mut image = 0;
        for bit in bits(mask) {
            image |= 1 << self.images[bit];
        }
        image
    }

    /// The regions once two squares and their images have changed places, if they stay whole and symmetric.
    fn trade(&self, regions: &Regions, mut pair: [Bitmap; 2]) -> Option<Regions> {
        let (mut traded, mut moved, own) = (*regions, 0, pair[0] | pair[1]);
        for turn in 0..self.symmetry.order() {
            if turn > 0 {
                pair = pair.mapped(|square| self.image(square));
            }
            let both = pair[0] | pair[1];
            if moved & both == 0 {
                traded = traded.mapped(|it| select_unpredictable(it & both != 0, it ^ both, it));
                moved |= both;
            }
        }
        let holding = |squares: Bitmap| bits(mask_of(traded.iter(), |it| it & squares != 0));
        let is_symmetric = |at: usize| traded.contains(&self.image(traded[at]));
        // The others that have changed are images of these two.
        let is_sound = holding(own).all(|at| self.is_connected(traded[at]))
            && (self.symmetry == Symmetry::None || holding(moved).all(is_symmetric));
        is_sound.then_some(traded)
    }

    /// The squares that border on a mask.
    fn fringe(&self, mask: Bitmap) -> Bitmap {
        (mask << 1 | mask >> 1 | mask << STRIDE | mask >> STRIDE) & self.all & !mask
    }

    fn is_connected(&self, mask: Bitmap) -> bool {
        let grow = |&reached: &Bitmap| {
            Some(self.fringe(reached) & mask).filter(|&new| new != 0).map(|new| reached | new)
        };
        std::iter::successors(Some(mask & mask.wrapping_neg()), grow).last() == Some(mask)
    }
}

fn any_square(mut mask: Bitmap, random: &mut Random) -> Option<Bitmap> {
    for _ in 0..random.below(mask.count_ones() as usize) {
        mask &= mask - 1;
    }
    (mask != 0).then(|| mask & mask.wrapping_neg())
}
