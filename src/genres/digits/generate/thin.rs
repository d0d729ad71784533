//! Digging clues: a rule's pieces are taken away while the level's rungs still finish.

use super::standards::{Critic, earns_with_enough_steps};
use crate::genres::digits::rules::{Clues, Pieces, Puzzle};
use crate::genres::digits::solve::{Position, Solver};
use crate::puzzle::{Level, Square};
use crate::random::Random;

/// How often a miss is mended, by putting some pieces back and taking others away. Smaller
/// changes mostly lead back to the same puzzle.
const ROUNDS: usize = 5;
const PUT_BACK: usize = 10;

/// The puzzle with so many pieces of its rule at place `at`, none of them wholly on givens.
pub fn pieces(
    puzzle: Puzzle,
    at: usize,
    count: &Pieces,
    critic: &Critic,
    random: &mut Random,
) -> Option<Puzzle> {
    let (all, solver) = (puzzle.clues[at].clone(), puzzle.solver());
    let squares = all.pieces();
    let is_useful =
        |&piece: &usize| squares[piece].iter().any(|&square| puzzle.givens[square] == 0);
    let mut order: Vec<usize> = (0..squares.len()).filter(is_useful).collect();
    let mut spare: Vec<usize> = Vec::new();
    let least = random.between(*count.floor.start(), *count.floor.end());
    let start = solver.constraints.start(&puzzle.givens);
    let mut thinner = Thinner {
        level: critic.goal.ceiling(),
        is_kept: vec![false; squares.len()],
        trial: start.clone(),
        puzzle,
        at,
        all,
        squares,
        solver,
        start,
    };

    random.shuffle(&mut order);
    for _ in 0..=ROUNDS {
        thinner.thin(&order, least);
        spare.extend(order.extract_if(.., |piece| !thinner.is_kept[*piece]));
        thinner.load();
        let Thinner { puzzle, solver, .. } = &mut thinner;
        if (*count.floor.start()..=count.most).contains(&order.len())
            && earns_with_enough_steps(solver, &puzzle.givens, critic.goal)
            && critic.accepts(puzzle)
        {
            return Some(thinner.puzzle);
        }
        // The old pieces are tried first, so that the new ones take their place.
        random.shuffle(&mut order);
        for _ in 0..PUT_BACK.min(spare.len()) {
            order.push(spare.swap_remove(random.below(spare.len())));
        }
    }
    None
}

struct Thinner {
    puzzle: Puzzle,
    /// The place of the rule, its clues before any was taken, and the squares of each piece.
    at: usize,
    all: Clues,
    squares: Vec<Vec<Square>>,
    is_kept: Vec<bool>,
    level: Level,
    solver: Solver,
    /// With the givens written. No rule that is thinned has a part in the board or hidden pieces.
    start: Position,
    /// Room to solve in.
    trial: Position,
}

impl Thinner {
    /// Gives the puzzle and the solver the pieces that are kept.
    fn load(&mut self) {
        self.puzzle.set_clues(self.at, self.all.keeping(&|piece| self.is_kept[piece]));
        self.solver.reload(self.puzzle.constraints());
    }

    /// Keeps these pieces, but drops each in turn that can be spared while more than `least` are left.
    ///
    /// While there are many, several are tried at once: if all can be spared, so can each in its turn.
    fn thin(&mut self, mut waiting: &[usize], least: usize) {
        waiting.iter().for_each(|&piece| self.is_kept[piece] = true);
        let mut left = waiting.len();
        let mut batch = left / 4;
        while left > least && !waiting.is_empty() {
            let (tried, later) = waiting.split_at(batch.min(left - least).clamp(1, waiting.len()));
            if self.drops(tried) {
                (left, waiting) = (left - tried.len(), later);
            } else if tried.len() == 1 {
                waiting = later;
            } else {
                batch = tried.len() / 2;
            }
        }
    }

    fn drops(&mut self, pieces: &[usize]) -> bool {
        pieces.iter().for_each(|&piece| self.is_kept[piece] = false);
        self.load();
        self.trial.clone_from(&self.start);
        let (solver, position) = (&mut self.solver, &mut self.trial);
        // Once its squares are written, a piece has nothing more to tell but about hidden pieces.
        let are_spare = match (pieces, &position.cover) {
            (&[piece], None) => solver.climb_to(position, self.level, &self.squares[piece]),
            _ => solver.climb(position, self.level),
        };
        pieces.iter().for_each(|&piece| self.is_kept[piece] = !are_spare);
        are_spare
    }
}
