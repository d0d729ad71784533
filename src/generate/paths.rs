//! Thermometers and arrows: paths of several lengths, spread over the grid, that read clearly.

use super::Dice;
use crate::puzzle::{Board, Grid, HouseKind, Square, Squares};

type Move = (isize, isize);

const STRAIGHT: [Move; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
const SLANTED: [Move; 4] = [(-1, -1), (-1, 1), (1, 1), (1, -1)];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PathKind {
    Thermo,
    Arrow,
}

impl PathKind {
    /// The lengths to try for, the longest first, while there is most room.
    fn lengths(self, dice: &mut Dice) -> Vec<usize> {
        let choices: &[(usize, usize)] = match self {
            PathKind::Thermo => {
                &[(6, 7), (5, 6), (5, 6), (5, 5), (4, 5), (4, 5), (4, 4), (3, 4), (3, 4), (3, 3)]
            }
            PathKind::Arrow => &[
                (4, 5),
                (4, 5),
                (4, 4),
                (4, 4),
                (4, 4),
                (3, 4),
                (3, 4),
                (3, 3),
                (3, 3),
                (3, 3),
                (3, 3),
            ],
        };
        choices.iter().map(|&(least, most)| dice.between(least, most)).collect()
    }

    /// Whether a path with these digits obeys the rule, or could once it has `left` more squares.
    fn allows(self, digits: &[u8], left: usize, size: u8) -> bool {
        let last = digits[digits.len() - 1];
        match self {
            PathKind::Thermo => {
                digits.is_sorted_by(|a, b| a < b) && usize::from(last) + left <= usize::from(size)
            }
            PathKind::Arrow => {
                let (circle, shaft) = (
                    usize::from(digits[0]),
                    digits[1..].iter().map(|&digit| usize::from(digit)).sum::<usize>(),
                );
                if left == 0 { shaft == circle } else { shaft + left <= circle }
            }
        }
    }
}

/// Lays paths on a solution, unless they come out too few, too alike or too bunched.
pub fn lay(
    kind: PathKind,
    board: &Board,
    solution: &Grid,
    dice: &mut Dice,
) -> Option<Vec<Vec<Square>>> {
    let mut layer = Layer {
        kind,
        board,
        solution,
        paths: Vec::new(),
        used: Squares::NONE,
        slants: Squares::NONE,
    };
    let boxes: Vec<Squares> = board
        .houses()
        .iter()
        .filter(|house| house.kind == HouseKind::Box)
        .map(|house| house.squares[..].into())
        .collect();
    let lengths = kind.lengths(dice);
    for &length in &lengths {
        let mut starts: Vec<Square> =
            board.squares().filter(|&square| !layer.used.has(square)).collect();
        dice.shuffle(&mut starts);
        starts.sort_by_cached_key(|&start| {
            boxes
                .iter()
                .find(|squares| squares.has(start))
                .map(|&squares| (squares & layer.used).len())
        });
        let mut shorter =
            (3..=length).rev().flat_map(|length| starts.iter().map(move |&start| (start, length)));
        if let Some(path) =
            shorter.find_map(|(start, length)| layer.extend(vec![start], None, length, dice))
        {
            layer.add(path);
        }
    }
    let Layer { mut paths, used, .. } = layer;
    let spread = boxes.iter().all(|&squares| (squares & used).len() >= 2);
    let varied = paths.iter().any(|path| path.len() != paths[0].len());
    paths.sort();
    (spread && varied && paths.len() + 2 >= lengths.len()).then_some(paths)
}

struct Layer<'a> {
    kind: PathKind,
    board: &'a Board,
    solution: &'a Grid,
    paths: Vec<Vec<Square>>,
    used: Squares,
    /// The corners that a slanted step crosses, each by the square above and to its left.
    slants: Squares,
}

impl Layer<'_> {
    fn corner(&self, a: Square, b: Square) -> Option<Square> {
        let ((row_a, column_a), (row_b, column_b)) =
            (self.board.position(a), self.board.position(b));
        self.board
            .at(row_a.min(row_b), column_a.min(column_b))
            .filter(|_| row_a != row_b && column_a != column_b)
    }

    fn add(&mut self, path: Vec<Square>) {
        self.used = self.used | path[..].into();
        self.slants = self.slants
            | path.windows(2).filter_map(|step| self.corner(step[0], step[1])).collect();
        self.paths.push(path);
    }

    fn extend(
        &self,
        path: Vec<Square>,
        heading: Option<Move>,
        length: usize,
        dice: &mut Dice,
    ) -> Option<Vec<Square>> {
        let digits: Vec<u8> = path.iter().map(|&square| self.solution[square]).collect();
        if !self.kind.allows(&digits, length - path.len(), self.board.size()) {
            return None;
        }
        let (&last, earlier) = path.split_last()?;
        if path.len() == length {
            return Some(path);
        }
        // A setter goes straight on where the digits allow, and prefers a square step to a slant.
        let (mut straight, mut slanted) = (STRAIGHT, SLANTED);
        dice.shuffle(&mut straight);
        dice.shuffle(&mut slanted);
        let turns = straight.into_iter().chain(slanted).filter(|&step| Some(step) != heading);
        heading.into_iter().chain(turns).find_map(|step| {
            let next = self.board.step(last, step)?;
            // No turn is sharper than a right angle, and two slants never meet at one.
            let ahead = heading.map_or(1, |(down, right)| down * step.0 + right * step.1);
            let gentle = ahead > 0 || (ahead == 0 && STRAIGHT.contains(&step));
            // A path that comes back alongside itself invites a short cut.
            let doubles_back = self.board.beside(next).any(|square| earlier.contains(&square));
            let crosses = self.used.has(next)
                || earlier.contains(&next)
                || self.corner(last, next).is_some_and(|corner| self.slants.has(corner));
            (gentle && !doubles_back && !crosses)
                .then(|| self.extend([&path[..], &[next]].concat(), Some(step), length, dice))?
        })
    }
}
