//! Lines through squares: of several lengths, spread over the grid, and easy to read.

use crate::genres::digits::grid::{Board, HouseKind, Squares};
use crate::genres::digits::rules::Attempt;
use crate::puzzle::Square;
use crate::random::Random;
use crate::sorting::Sortable;

type Stride = (isize, isize);

const STRAIGHT: [Stride; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
const SLANTED: [Stride; 4] = [(-1, -1), (-1, 1), (1, 1), (1, -1)];

/// Draws about so many paths on an empty board, in the goal's symmetry. Each has a length from the
/// list and at most two bends, as a setter would draw it before choosing any digit.
pub fn design(
    attempt: &mut Attempt,
    count: usize,
    lengths: &[usize],
    are_wide: bool,
) -> Option<Vec<Vec<Square>>> {
    let (board, symmetry, mut sketch) =
        (attempt.board, attempt.goal.symmetry, Sketch::new(attempt, are_wide));
    let count = count * board.square_count() / 81;
    let orbits = count.div_ceil(symmetry.order()).max(2);
    let mut lengths = Vec::from_iter((0..orbits).filter_map(|_| attempt.random.pick(lengths)));
    lengths.order_by(|a, b| b.cmp(a));
    for length in lengths {
        let starts = sketch.starts(attempt.random);
        sketch = starts.into_iter().find_map(|start| {
            let path = sketch.stroke(start, length, attempt.random)?;
            let mut grown = sketch.clone();
            for image in symmetry.images(board, &path) {
                grown.is_free(&image).then_some(())?;
                grown.add(image);
            }
            Some(grown)
        })?;
    }
    let ninths = if attempt.goal.rules.is_combination() { 7 } else { 9 };
    let is_spread = attempt.is_shared() || 9 * sketch.rooms_in_use() >= ninths * sketch.rooms.len();
    sketch.finish().filter(|_| is_spread)
}

/// The squares on both sides of each slanted step of a path.
pub fn brushed(board: &Board, path: &[Square]) -> Squares {
    let beside = |square| Squares::from_iter(board.beside(square));
    path.windows(2).fold(Squares::NONE, |all, step| all | beside(step[0]) & beside(step[1]))
}

#[derive(Clone)]
struct Sketch<'a> {
    board: &'a Board,
    rooms: Vec<Squares>,
    paths: Vec<Vec<Square>>,
    used: Squares,
    /// The corners that a slanted step crosses, each by the square above and to its left.
    slants: Squares,
    /// Wide paths would touch if one stepped on a slant past another, so those squares are kept clear.
    are_wide: bool,
    kept_clear: Squares,
}

impl<'a> Sketch<'a> {
    fn new(attempt: &Attempt<'a>, are_wide: bool) -> Sketch<'a> {
        let (board, used) = (attempt.board, attempt.taken);
        let rooms = board.rooms().map(|house| house.squares[..].into()).collect();
        // Two squares of other rules that meet at a corner may well be joined there.
        let is_crossed = |&square: &Square| {
            let taken = |by| board.step(square, by).is_some_and(|other| used.has(other));
            (taken((0, 0)) && taken((1, 1))) || (taken((0, 1)) && taken((1, 0)))
        };
        let slants = board.squares().filter(is_crossed).collect();
        let mut sketch = Sketch {
            board,
            rooms,
            paths: Vec::new(),
            used,
            slants,
            are_wide,
            kept_clear: Squares::NONE,
        };
        // A house that runs on a slant may be drawn as a line too.
        for house in board.houses().iter().filter(|house| matches!(house.kind, HouseKind::Line(_)))
        {
            sketch.cross(&house.squares);
        }
        sketch
    }

    /// The free squares, those in the emptiest boxes first.
    fn starts(&self, random: &mut Random) -> Vec<Square> {
        let mut starts: Vec<Square> =
            self.board.squares().filter(|&square| !self.used.has(square)).collect();
        random.shuffle(&mut starts);
        starts.order_by_cached_key(|&start| {
            self.rooms.iter().find(|room| room.has(start)).map(|&room| (room & self.used).len())
        });
        starts
    }

    fn rooms_in_use(&self) -> usize {
        self.rooms.iter().filter(|&&room| (room & self.used).len() >= 2).count()
    }

    /// The paths in reading order, unless all are of one length.
    fn finish(mut self) -> Option<Vec<Vec<Square>>> {
        self.paths.order();
        self.paths.iter().any(|path| path.len() != self.paths[0].len()).then_some(self.paths)
    }

    fn corner(&self, a: Square, b: Square) -> Option<Square> {
        let ((row_a, column_a), (row_b, column_b)) =
            (self.board.position(a), self.board.position(b));
        self.board
            .at(row_a.min(row_b), column_a.min(column_b))
            .filter(|_| row_a != row_b && column_a != column_b)
    }

    fn cross(&mut self, path: &[Square]) {
        self.slants = self.slants
            | path.windows(2).filter_map(|step| self.corner(step[0], step[1])).collect();
    }

    fn brushed(&self, path: &[Square]) -> Squares {
        if self.are_wide { brushed(self.board, path) } else { Squares::NONE }
    }

    fn add(&mut self, path: Vec<Square>) {
        self.used = self.used | path[..].into();
        self.kept_clear = self.kept_clear | self.brushed(&path);
        self.cross(&path);
        self.paths.push(path);
    }

    fn is_free(&self, path: &[Square]) -> bool {
        let crosses = |step: &[Square]| {
            self.corner(step[0], step[1]).is_some_and(|corner| self.slants.has(corner))
        };
        !path.iter().any(|&square| self.used.has(square) || self.kept_clear.has(square))
            && !path.windows(2).any(crosses)
            && (self.brushed(path) & self.used).is_empty()
    }

    /// The square that a step adds to a path, if the path stays clear and easy to follow.
    fn next(&self, path: &[Square], heading: Option<Stride>, step: Stride) -> Option<Square> {
        let (&last, earlier) = path.split_last()?;
        let next = self.board.step(last, step)?;
        // No turn is sharper than a right angle, and two slants never meet at one.
        let ahead = heading.map_or(1, |(down, right)| down * step.0 + right * step.1);
        let gentle = ahead > 0 || (ahead == 0 && STRAIGHT.contains(&step));
        // A path that comes back alongside itself invites a short cut.
        let doubles_back = self.board.beside(next).any(|square| earlier.contains(&square));
        (gentle && !doubles_back && !earlier.contains(&next) && self.is_free(&[last, next]))
            .then_some(next)
    }

    /// A setter prefers a square step to a slant.
    fn turns(heading: Option<Stride>, random: &mut Random) -> impl Iterator<Item = Stride> + use<> {
        let (mut straight, mut slanted) = (STRAIGHT, SLANTED);
        random.shuffle(&mut straight);
        random.shuffle(&mut slanted);
        straight.into_iter().chain(slanted).filter(move |&step| Some(step) != heading)
    }

    /// One to three straight legs from a square. One path in four starts on a slant.
    fn stroke(&self, start: Square, length: usize, random: &mut Random) -> Option<Vec<Square>> {
        let headings = if random.below(4) == 0 { SLANTED } else { STRAIGHT };
        let mut heading = random.pick(&headings)?;
        let bends = random.between(0, if length > 5 { 2 } else { 1 });
        let bends: Vec<usize> = (0..bends).map(|_| random.between(2, length - 1)).collect();
        let mut path = vec![start];
        while path.len() < length {
            let before = Some(heading).filter(|_| path.len() > 1);
            if bends.contains(&path.len()) {
                heading = Sketch::turns(before, random)
                    .find(|&step| self.next(&path, before, step).is_some())?;
            }
            path.push(self.next(&path, before, heading)?);
        }
        Some(path)
    }
}
