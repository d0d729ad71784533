//! Making a maze: first its way, then as many deep wrong turnings as its level wants, and then the rest.

use super::puzzle::Maze;
use super::survey::GLANCE;
use crate::genres::board::{SIDES, Silhouette};
use crate::puzzle::{Level, add_work};
use crate::random::Random;

/// In ten steps, how many go straight on where they can. Without this, passages only wriggle.
const STRAIGHT: usize = 2;

struct Carver<'a> {
    board: &'a Silhouette,
    random: &'a mut Random,
    is_free: Vec<bool>,
    /// For each square that is taken, the one that it is reached from.
    before: Vec<usize>,
}

pub fn carve(board: Silhouette, level: Level, random: &mut Random) -> Option<Maze> {
    add_work(100 * board.has.len());
    let (count, ends) = (board.count(), [0, 2].map(|side| end(&board, side, random)));
    let [Some(start), Some(finish)] = ends else { return None };
    let (is_free, before) = (board.has.clone(), vec![start; board.has.len()]);
    let mut carver = Carver { board: &board, random, is_free, before };
    let mut way = carver.wander(start, finish)?;
    let width = count.isqrt();
    // A way that goes straight across is found by chance.
    if 2 * way.len() < level.pick([4, 5, 6, 7]) * width {
        return None;
    }
    let (tenths, depth) = match level {
        Level::Beginner => (3, 2 + GLANCE),
        _ => level.pick([(15, 8), (38, 14), (72, 24), (usize::MAX, 40)]),
    };
    let astray = (tenths.saturating_mul(width) / 10).min(count - way.len());
    let deep = carver.mislead(&way, astray, depth);

    carver.lengthen(&mut way);
    carver.fill(way, deep);
    let passages = board.squares().filter(|&it| it != start).map(|it| [it, carver.before[it]]);
    let passages = passages.collect();
    Some(Maze::new(board, [start, finish], passages))
}

/// A square near the top or the bottom of the board, with nothing further out than it.
fn end(board: &Silhouette, side: usize, random: &mut Random) -> Option<usize> {
    let grid = board.grid;
    let outermost = |column: usize| {
        let mut rows = (0..grid.rows).map(|row| if side == 0 { row } else { grid.rows - 1 - row });
        let far = rows.position(|row| board.has[grid.at(row, column)])?;
        Some((far, grid.at(if side == 0 { far } else { grid.rows - 1 - far }, column)))
    };
    let (rim, wing) = (Vec::from_iter((0..grid.columns).map(outermost)), (grid.columns + 8) / 30);
    // Its arrow is wider than a small square, and must not touch a wall beside it.
    let clear = |column: usize| {
        let beside = &rim[column.saturating_sub(wing)..grid.columns.min(column + wing + 1)];
        rim[column].filter(|own| beside.iter().flatten().all(|other| other.0 >= own.0))
    };
    let mut all = Vec::from_iter((0..grid.columns).filter_map(clear));
    let least = all.iter().map(|it| it.0).min()?;
    all.retain(|it| it.0 <= least + grid.rows / 8);
    // The start is on the left and the finish on the right, as a page is read.
    let third = all.len().div_ceil(3);
    random.pick(if side == 0 { &all[..third] } else { &all[all.len() - third..] }).map(|it| it.1)
}

impl Carver<'_> {
    fn take(&mut self, square: usize, before: usize) {
        (self.is_free[square], self.before[square]) = (false, before);
    }

    /// Takes a free square beside one, if there is any.
    fn step(&mut self, from: usize) -> Option<usize> {
        let free = self.board.grid.near(from, SIDES).those(|it| self.is_free[it]);
        let ahead = (2 * from).wrapping_sub(self.before[from]);
        let is_straight = free.contains(&ahead) && self.random.below(10) < STRAIGHT;
        let to = if is_straight { ahead } else { self.random.pick(&free)? };
        self.take(to, from);
        Some(to)
    }

    /// A walk that backs out of dead ends until it meets the finish. It takes only its final way.
    fn wander(&mut self, start: usize, finish: usize) -> Option<Vec<usize>> {
        let mut way = vec![start];
        self.take(start, start);
        while *way.last()? != finish {
            match self.step(*way.last()?) {
                Some(next) => way.push(next),
                None => drop(way.pop()),
            }
        }
        self.is_free.clone_from(&self.board.has);
        way.iter().for_each(|&square| self.is_free[square] = false);
        Some(way)
    }

    /// Grows wrong turnings of about some depth, spread along the way and all at one pace, until
    /// they lead so far astray or have no room. Returns their squares.
    fn mislead(&mut self, way: &[usize], astray: usize, depth: usize) -> Vec<usize> {
        let has_room = |&at: &usize| self.board.neighbours(at).any(|it| self.is_free[it]);
        let forks = Vec::from_iter(way[..way.len() - 1].iter().copied().filter(has_room));
        let count = (astray / (depth - GLANCE)).max(2);
        let stretches = forks.chunks(forks.len().div_ceil(count).max(1));
        let mut walks =
            Vec::from_iter(stretches.flat_map(|it| self.random.pick(it)).map(|it| (vec![it], 0)));
        let (mut left, mut taken) = (astray, Vec::new());
        while left > 0 && !walks.is_empty() {
            walks.retain_mut(|(walk, deepest)| {
                let Some(&tip) = walk.last().filter(|_| left > 0) else { return false };
                let Some(next) = self.step(tip) else { return walk.pop().is_some() };
                left -= usize::from(walk.len() > GLANCE.max(*deepest));
                *deepest = walk.len().max(*deepest);
                walk.push(next);
                taken.push(next);
                true
            });
        }
        taken
    }

    /// Bends the way into any room that is still wide open, which would else be one more deep turning.
    fn lengthen(&mut self, way: &mut Vec<usize>) {
        let grid = self.board.grid;
        // Each stands for the stretch of the way that leads to it.
        let mut open = way[1..].to_vec();
        while !open.is_empty() {
            let to = open.swap_remove(self.random.below(open.len()));
            let (from, first) = (self.before[to], self.random.below(SIDES.len()));
            let detour = (0..SIDES.len()).find_map(|turn| {
                let side = SIDES[(first + turn) % SIDES.len()];
                let free = |at: usize| grid.step(at, side).filter(|&it| self.is_free[it]);
                let has_room = |at: usize| (1..GLANCE).try_fold(at, |at, _| free(at)).is_some();
                let pair = [free(from)?, free(to)?];
                pair.into_iter().any(has_room).then_some(pair)
            });
            let Some([out, back]) = detour else { continue };
            self.take(out, from);
            self.take(back, out);
            self.before[to] = back;
            way.extend([out, back]);
            open.extend([out, back, to]);
        }
    }

    /// Gives the rest to short dead ends, which go no deeper than a glance where they can help it.
    fn fill(&mut self, way: Vec<usize>, deep: Vec<usize>) {
        let mut levels = vec![[way, deep].concat()];
        for depth in 0.. {
            let Some(mut level) = levels.get_mut(depth).map(std::mem::take) else { break };
            self.random.shuffle(&mut level);
            // A square has three sides to go on from, and each has a turn before any has its next.
            for &from in level.iter().cycle().take(3 * level.len()) {
                let mut at = from;
                for far in depth + 1..=GLANCE.max(depth + 1) {
                    let Some(next) = self.step(at) else { break };
                    levels.resize(levels.len().max(far + 1), Vec::new());
                    levels[far].push(next);
                    at = next;
                }
            }
        }
    }
}
