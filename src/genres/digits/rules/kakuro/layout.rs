//! Laying black squares as a setter would, by turning pairs of squares over until no flaw is left.

use super::pattern::Whites;
use crate::genres::digits::grid::RowColumn;
use crate::puzzle::add_work;
use crate::random::Random;

/// Room for the rows of the largest grid that is made, and for a black one below.
const ROWS: usize = 23;

/// The turns that are tried for each square.
const TURNS: usize = 30;

/// The black squares that a pattern may fall short by.
const LEEWAY: usize = 3;

/// So many black squares in a line make a bar, which looks clumsy.
const BAR: usize = 4;

/// The least rows and columns in which corners of 2×2 black squares leave enough for the middle.
const ROOM_FOR_CORNERS: usize = 9;

/// The white squares of a row, a bit for each column.
type Row = u32;

/// A pattern that is the same after a half turn, with no run of one square or of more than
/// `longest`, and up to so many hundredths of it black. `None` is a miss.
pub fn random(
    lattice: RowColumn,
    longest: usize,
    percent: usize,
    random: &mut Random,
) -> Option<Whites> {
    let (high, wide) = (lattice.0 - 1, lattice.1 - 1);
    let mut rows = [0; ROWS];
    rows[1..=high].fill((1 << lattice.1) - 2);
    // One in four has blocks in two corners, where they look planned.
    let has_corners = high.min(wide) >= ROOM_FOR_CORNERS && random.below(4) == 0;
    let corners = has_corners.then(|| if random.below(2) == 0 { 1 } else { wide - 1 });
    let mut layout = Layout { rows, high, wide, corners };
    let (blacks, turns) = (high * wide * percent / 100, TURNS * high * wide);
    let judge = |layout: &Layout| (layout.flaws(longest, blacks), layout.openness());
    let mut verdict = judge(&layout);
    for turn in 0..turns {
        // Flaws weigh little at first: most ways from one sound pattern to another lead through some.
        let cost = |(flaws, openness)| (2 + 8 * turn / turns) * flaws + openness / 2;
        let next = layout.turned(random.between(1, high), random.between(1, wide));
        let own = judge(&next);
        // Each point that it is worse by halves its chance.
        let rise = usize::saturating_sub(cost(own), cost(verdict)).min(20);
        if random.below(1 << rise) == 0 && next.is_connected() {
            (layout, verdict) = (next, own);
        }
    }
    add_work(4 * turns * high);
    let is_white = |(row, column): RowColumn| layout.rows[row] >> column & 1 != 0;
    (verdict.0 == 0).then(|| Whites::new(lattice.0, lattice.1, is_white))
}

fn count(bits: Row) -> usize {
    bits.count_ones() as usize
}

/// Where so many bits in a row start.
fn along(bits: Row, length: usize) -> Row {
    (1..length).fold(bits, |starts, _| starts & starts >> 1)
}

/// Rows and columns count from 1, after those of the clues.
#[derive(Clone, Copy)]
struct Layout {
    rows: [Row; ROWS],
    high: usize,
    wide: usize,
    /// The left column of the 2×2 block of black squares that it should have at the top.
    corners: Option<usize>,
}

impl Layout {
    /// With a square and its opposite in the other colour.
    fn turned(mut self, row: usize, column: usize) -> Layout {
        let opposite = (self.high + 1 - row, self.wide + 1 - column);
        self.rows[row] ^= 1 << column;
        if opposite != (row, column) {
            self.rows[opposite.0] ^= 1 << opposite.1;
        }
        self
    }

    /// Its lone squares, long runs, bars and stray blocks, and the black squares too many or too few.
    fn flaws(&self, longest: usize, blacks: usize) -> usize {
        let (rows, all) = (&self.rows, (2 << self.wide) - 2);
        let (mut flaws, mut black) = (0, 0);
        for at in 1..=self.high {
            let (above, row, below) = (rows[at - 1], rows[at], rows[at + 1]);
            // The columns in which so many squares from here down are white, or with `all`, black.
            let down = |length: usize, colour: Row| {
                let span = rows[at..=self.high].get(..length);
                span.map_or(0, |span| span.iter().fold(all, |alike, row| alike & (row ^ colour)))
            };
            let planned = match self.corners {
                Some(left) if at == 1 => 1 << left,
                Some(left) if at == self.high - 1 => 1 << (self.wide - left),
                _ => 0,
            };
            flaws += count(row & !(row << 1 | row >> 1) | row & !(above | below));
            flaws += count(along(row, longest + 1)) + count(down(longest + 1, 0));
            flaws += count(along(row ^ all, BAR)) + count(down(BAR, all));
            flaws += count(along(down(2, all), 2) ^ planned);
            black += count(row ^ all);
        }
        flaws + black.saturating_sub(blacks) + blacks.saturating_sub(black + LEEWAY)
    }

    /// Its white areas of 3×3, which have many answers.
    fn openness(&self) -> usize {
        let threes = self.rows[1..=self.high].array_windows();
        threes.map(|[above, row, below]| count(along(above & row & below, 3))).sum()
    }

    fn is_connected(&self) -> bool {
        let mut reached = [0; ROWS];
        reached[1] = self.rows[1] & self.rows[1].wrapping_neg();
        // Each sweep but the last reaches another square.
        loop {
            let before = reached;
            for at in (1..=self.high).chain((1..self.high).rev()) {
                let near = (reached[at - 1] | reached[at] | reached[at + 1]) & self.rows[at];
                reached[at] = (0..3).fold(near, |it, _| (it | it << 1 | it >> 1) & self.rows[at]);
            }
            if reached == before || reached == self.rows {
                return reached == self.rows;
            }
        }
    }
}
