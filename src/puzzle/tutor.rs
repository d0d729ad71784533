//! What a genre must tell of solving one of its puzzles: steps, figures, hints and mistakes.

use std::ops::Range;

use super::{Diagram, Entry, Level, Mark, Marking, Phrase, Solution, Square};

/// Diagrams come as several cuts of one figure, of which a page takes the first that fits.
pub trait Tutor {
    /// The solution as far as the techniques go.
    fn path(&self) -> Box<dyn SolvePath + '_>;

    /// The whole board with so much found.
    fn diagrams(&self, found: &Solution) -> Vec<Diagram>;

    /// The text of the lesson on a technique, and the clearest use of that in this puzzle.
    fn lesson(&self, _technique: &str) -> Option<(Phrase, Scene)> {
        None
    }

    fn hint(&self) -> Option<Hint>;

    /// Each frame that a picture of its hint may have.
    fn hint_frames(&self) -> Vec<Diagram>;

    /// The shortest way to one more square, from entries that are all right. Any notes in a square
    /// are all its candidates.
    fn onward(&self, entries: &[Entry]) -> Vec<Step>;

    /// The digits that those written leave to a square.
    fn candidates(&self, _entries: &[Entry], _square: Square) -> Vec<u8> {
        Vec::new()
    }

    /// The square with the least choice, for a player whom no technique helps.
    fn likeliest(&self, _entries: &[Entry]) -> Option<Square> {
        None
    }

    /// What some entries break. It rests on the board alone, so it gives no answer away.
    fn breaches(&self, _entries: &[Entry]) -> Vec<Breach> {
        Vec::new()
    }

    /// For each square, those that cannot hold the same, and its clues for one who cannot see them.
    fn surroundings(&self) -> Vec<(Vec<Square>, Vec<Phrase>)>;

    /// The square from which its one line is drawn, if it has such.
    fn start(&self) -> Option<Square> {
        None
    }

    /// The name of each thing that is hidden in it.
    fn hidden(&self) -> Vec<Phrase> {
        Vec::new()
    }
}

pub trait SolvePath {
    fn steps(&self) -> &[Step];

    /// One step, on the whole board if that is preferred and fits.
    fn scene(&self, step: usize, prefers_whole: bool) -> Scene;

    /// The board after some steps, with what they find.
    fn after(&self, steps: Range<usize>) -> Vec<Diagram>;
}

/// One deduction, at three depths: where to look, why, and the move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// [`BY_EYE`](Step::BY_EYE) if it needs none.
    pub technique: &'static str,
    pub level: Level,
    pub place: Phrase,
    /// The squares there, which do not show what it finds.
    pub look: Vec<Square>,
    pub why: Vec<Phrase>,
    pub result: Vec<Phrase>,
    /// Its result, as far as that can be put on a board.
    pub changes: Vec<(Square, Change)>,
    /// The candidates that it speaks of, before it.
    pub candidates: Vec<(Square, Vec<u8>)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Write(u8),
    Narrow { struck: Vec<u8>, left: Vec<u8> },
    Mark(Mark),
}

impl Step {
    pub const BY_EYE: &str = "";

    /// Something that is seen, and not deduced, which puts a yes in some places.
    pub fn seen(look: Square, [place, why, result]: [Phrase; 3], found: &[Square]) -> Step {
        let changes = found.iter().map(|&it| (it, Change::Write(Marking::YES))).collect();
        let (look, why, result) = (vec![look], vec![why], vec![result]);
        let (technique, candidates) = (Step::BY_EYE, Vec::new());
        Step { technique, level: Level::Easy, place, look, why, result, changes, candidates }
    }

    pub fn written(&self) -> impl Iterator<Item = (Square, u8)> + '_ {
        self.changes.iter().filter_map(|(square, change)| match *change {
            Change::Write(digit) => Some((*square, digit)),
            _ => None,
        })
    }
}

/// A step, drawn so that a reader can check it from the figure alone.
#[derive(Clone, Debug)]
pub struct Scene {
    pub diagrams: Vec<Diagram>,
    /// What the figure shows, and what follows from it.
    pub caption: [Vec<Phrase>; 2],
    /// How much a reader has to take in, and how little it shows of its technique.
    pub effort: usize,
    /// How little it sets its kind apart: 1 for a single, and 2 for one that needs pencil marks.
    pub dullness: usize,
}

/// The most words in one part of a hint.
pub const MOST_HINT_WORDS: usize = 60;

/// Help that gives no digit away.
#[derive(Clone, Debug)]
pub struct Hint {
    /// The first move.
    pub start: Nudge,
    /// The first place after it where only the hardest level that is still needed helps.
    pub stuck: Option<Nudge>,
}

impl Hint {
    /// Sentences that point at squares, of which a page may leave out all but the first.
    pub fn pointing(moves: Vec<Phrase>, square: Square, picture: Diagram) -> Hint {
        let picture = vec![picture];
        let (filled, empty, unit, latest, look, techniques) = Default::default();
        let key = Step::BY_EYE;
        let tellings = vec![Telling::from(moves)];
        let start =
            Nudge { filled, empty, unit, latest, tellings, key, square, look, techniques, picture };
        Hint { start, stuck: None }
    }
}

/// A way forward for a solver who has no pencil marks.
#[derive(Clone, Debug)]
pub struct Nudge {
    /// How many squares the solver has filled by then, and how many are left.
    pub filled: usize,
    pub empty: usize,
    /// The key of what those are, where they are not squares.
    pub unit: Option<String>,
    /// One of the last to be filled.
    pub latest: Option<Square>,
    /// It in full, in at least one way. A page takes the first that it has room for.
    pub tellings: Vec<Telling>,
    /// The hardest technique on the way.
    pub key: &'static str,
    /// It in brief: the square that it leads to, where else to look, and all the techniques on the way.
    pub square: Square,
    pub look: Option<Phrase>,
    pub techniques: Vec<&'static str>,
    pub picture: Vec<Diagram>,
}

/// Moves that end in something to write.
#[derive(Clone, Debug)]
pub struct Telling {
    /// A sentence for each.
    pub moves: Vec<Phrase>,
    /// The pencil marks that they start from, if those are too many to say.
    pub diagrams: Vec<Diagram>,
}

impl From<Vec<Phrase>> for Telling {
    fn from(moves: Vec<Phrase>) -> Telling {
        Telling { moves, diagrams: Vec::new() }
    }
}

/// A rule that is broken in one place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Breach {
    /// The squares that break it together.
    pub squares: Vec<Square>,
    /// All those of the line, cage or other shape.
    pub shape: Vec<Square>,
    pub what: Phrase,
}
