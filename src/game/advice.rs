//! Hints from a player's own position: where to look, why, and the move.

use serde::Serialize;

use super::{Play, Review, places};
use crate::puzzle::{Change, Entry, MOST_HINT_WORDS, Mark, Marking, Phrase, Square, Step, say};
use crate::sorting::{ascending, map_of, set_of};
use crate::words::Narrator;

/// A way of more steps is cut at its first mark, and so pencilled in a step at a time.
const MOST_STEPS: usize = 3;

/// A hint in three stages, of which each gives more away.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Advice {
    /// Where to look.
    pub look: String,
    /// The squares there.
    pub squares: Vec<usize>,
    /// What is to be seen, with a paragraph for each step.
    pub why: Vec<String>,
    /// The squares of all those steps.
    pub evidence: Vec<usize>,
    /// The candidates that they speak of, for a board to show beside them.
    pub candidates: Vec<Candidates>,
    /// What to write, pencil in or rub out.
    pub action: String,
    /// That move: each square that it changes, and what that then holds.
    pub changes: Vec<(usize, Entry)>,
}

/// What one square can hold before a hint.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Candidates {
    /// By its place among the board's.
    pub square: usize,
    /// Its notes, or else what the written digits allow.
    pub digits: Vec<u8>,
    /// Those of them that the hint rules out.
    pub struck: Vec<u8>,
}

impl Advice {
    /// Counting each figure of a list as a word.
    fn is_short(&self) -> bool {
        let words = self
            .why
            .iter()
            .chain([&self.action])
            .flat_map(|text| text.split(|it: char| !it.is_alphanumeric()));
        words.filter(|word| !word.is_empty()).count() <= MOST_HINT_WORDS
    }
}

impl Play<'_> {
    /// `None` once the puzzle is solved.
    pub fn advice(&self) -> Option<Advice> {
        let (tutor, unfinished) = (self.graded.puzzle.tutor(), *self.unfinished().first()?);
        let gift = || self.gift(tutor.likeliest(&self.entries).unwrap_or(unfinished));
        let onward = || self.step(&tutor.onward(&self.entries));
        Some(
            self.mending()
                .or_else(|| self.plain_move())
                .or_else(|| self.completing())
                .or_else(onward)
                .unwrap_or_else(gift),
        )
    }

    fn tell(&self, phrase: Phrase) -> String {
        self.narrator.sentences(&[phrase])
    }

    /// No reasoning is sound while a digit or a mark is wrong.
    fn mending(&self) -> Option<Advice> {
        let (puzzle, Review { mistakes, unseen, wrong, .. }) = (&self.graded.puzzle, self.review());
        let (at, mistake) = [mistakes, unseen].into_iter().find_map(|all| {
            wrong
                .iter()
                .find_map(|at| Some((*at, all.iter().find(|it| it.squares.contains(at))?.clone())))
        })?;
        let row = |at: usize| puzzle.position(Square(at as u16)).0;
        let (action, mended) = self.about_wrong("rub-out", Square(at as u16));
        Some(Advice {
            look: self.tell(say!(
                if self.marking().is_some() { "advice.wrong-marks" } else { "advice.wrong" },
                count = wrong.len(),
                row = row(at) + 1
            )),
            squares: (0..self.entries.len()).filter(|&it| row(it) == row(at)).collect(),
            why: vec![mistake.text],
            candidates: Vec::new(),
            evidence: mistake.shape,
            action: self.tell(action),
            changes: vec![(at, mended)],
        })
    }

    /// A digit that the written ones give, whatever the notes say.
    fn plain_move(&self) -> Option<Advice> {
        self.entries.iter().find(|entry| !entry.notes.is_empty())?;
        let bare =
            Vec::from_iter(self.entries.iter().map(|it| Entry { notes: Vec::new(), ..it.clone() }));
        let way = self.graded.puzzle.tutor().onward(&bare);
        matches!(&way[..], [only] if only.written().next().is_some()).then(|| self.step(&way))?
    }

    /// Any other hint takes notes for all the candidates of their square. Some players note only a
    /// digit's places in a house, which shows where a square's notes lack its own digit.
    fn completing(&self) -> Option<Advice> {
        let (tutor, answer) = (self.graded.puzzle.tutor(), &self.graded.solution.grid);
        let notes = |it: Square| {
            Some(&self.entries[it.index()])
                .filter(|it| it.digit == 0)
                .map_or(&[][..], |it| &it.notes)
        };
        let all = (0..self.entries.len() as u16).map(Square);
        let lacking = Vec::from_iter(
            all.filter(|&it| !notes(it).is_empty() && !notes(it).contains(&answer[it])),
        );
        lacking.first()?;
        let (surroundings, mut squares) = (tutor.surroundings(), set_of(lacking.clone()));
        for square in lacking {
            let is_fellow =
                |&&other: &&Square| notes(other).iter().any(|it| notes(square).contains(it));
            squares.extend(surroundings[square.index()].0.iter().filter(is_fellow));
        }
        let completed = |&square: &Square| {
            let notes = tutor.candidates(&self.entries, square);
            (square.index(), Entry { notes, ..self.entries[square.index()].clone() })
        };
        let marked = Vec::from_iter(squares.iter().map(|square| square.index()));
        Some(Advice {
            look: self.tell(say!("advice.look", place = say!("advice.marked"))),
            squares: marked.clone(),
            why: vec![self.tell(say!("advice.partial"))],
            evidence: marked,
            candidates: Vec::new(),
            action: self.tell(say!("advice.complete")),
            changes: squares.iter().map(completed).collect(),
        })
    }

    /// The rest of a way if that is short, or else up to its next step that leaves a mark. What
    /// would take too long to list is left to the board.
    fn step(&self, way: &[Step]) -> Option<Advice> {
        let first = &way[..=way.iter().position(|step| !step.changes.is_empty())?];
        let whole = (way.len() <= MOST_STEPS).then_some(way);
        let mut listed =
            whole.into_iter().chain([first]).filter_map(|it| self.told(it, &self.narrator));
        let shown =
            Narrator::new(self.narrator.words, &*self.graded.puzzle).beside_candidates(true);
        listed.find(Advice::is_short).or_else(|| self.told(first, &shown))
    }

    fn told(&self, steps: &[Step], narrator: &Narrator) -> Option<Advice> {
        let (last, earlier) = steps.split_last()?;
        let whole =
            |step: &Step| format!("{} {}", narrator.why(step), narrator.sentences(&step.result));
        let (mut why, mut action) =
            (Vec::from_iter(earlier.iter().map(whole)), last.result.clone());
        // To say that a step leaves a square one candidate would be to give the move away.
        let settles = |(square, change): &(Square, Change)| {
            matches!(change, Change::Narrow { left, .. } if left.len() == 1)
                && last.written().any(|it| it.0 == *square)
        };
        match earlier.last().filter(|step| step.changes.iter().any(settles)) {
            Some(step) => {
                why[earlier.len() - 1] = narrator.why(step);
                action.insert(0, say!("advice.one-choice", square = last.changes[0].0));
            }
            None => why.push(narrator.why(last)),
        }
        let key = if earlier.is_empty() { "advice.look" } else { "advice.start" };
        let evidence = set_of(steps.iter().flat_map(|step| places(&step.look)));
        Some(Advice {
            look: self.tell(say!(key, place = steps[0].place.clone())),
            squares: places(&steps[0].look),
            why,
            evidence: evidence.into_iter().collect(),
            candidates: candidates(steps),
            action: narrator.sentences(&action),
            // What it says to cross out must leave the board, or a later hint would name it again.
            changes: self
                .changed(&Vec::from_iter(steps.iter().flat_map(|step| step.changes.clone()))),
        })
    }

    fn changed(&self, changes: &[(Square, Change)]) -> Vec<(usize, Entry)> {
        let changed = |square: Square| {
            let mut entry = self.entries[square.index()].clone();
            for (_, change) in changes.iter().filter(|it| it.0 == square) {
                match change {
                    Change::Write(digit) => entry.digit = *digit,
                    Change::Narrow { left, .. } => entry.notes.clone_from(left),
                    Change::Mark(mark) => entry.mark = Some(*mark),
                }
            }
            (square.index(), entry)
        };
        let rubbed_out = self.astray.iter().map(|&at| (at, Entry::default()));
        let squares = ascending(changes.iter().map(|it| it.0));
        squares.into_iter().map(changed).chain(rubbed_out).collect()
    }

    /// A square from the answer, where a puzzle from elsewhere is beyond the techniques.
    fn gift(&self, square: Square) -> Advice {
        let digit = self.graded.solution.grid[square];
        let sign = self.marking().and_then(Marking::main_sign);
        let marks = sign.map_or(Phrase::NOTHING, |sign| say!(sign.key("yes"), squares = square));
        let (key, change) = match self.entries[square.index()].digit {
            0 if sign.is_some() => ("advice.answer.marked", Change::Write(digit)),
            0 => ("advice.answer.digit", Change::Write(digit)),
            _ => ("advice.answer.mark", Change::Mark(Mark::Ship)),
        };
        Advice {
            look: self.tell(say!("advice.look", place = square)),
            squares: vec![square.index()],
            why: vec![self.tell(say!("advice.beyond"))],
            evidence: vec![square.index()],
            candidates: Vec::new(),
            action: self.tell(say!(key, digit, square, marks)),
            changes: self.changed(&[(square, change)]),
        }
    }
}

/// Those before the first of some steps, with all that the steps strike.
fn candidates(steps: &[Step]) -> Vec<Candidates> {
    let before = map_of(steps.iter().rev().flat_map(|step| step.candidates.clone()));
    let shown = |(square, digits): (Square, Vec<u8>)| {
        let is_struck = |digit: &u8| {
            let mut own = steps.iter().flat_map(|step| &step.changes).filter(|it| it.0 == square);
            own.any(|it| matches!(&it.1, Change::Narrow { struck, .. } if struck.contains(digit)))
        };
        let struck = digits.iter().copied().filter(is_struck).collect();
        Candidates { square: square.index(), digits, struck }
    };
    before.into_iter().map(shown).collect()
}
