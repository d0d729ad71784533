//! Hints from a player's own position: where to look, why, and the move.

use std::collections::BTreeSet;

use serde::Serialize;

use super::{Play, Review, places};
use crate::puzzle::{Change, Entry, Mark, Marking, Phrase, Square, Step, say};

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
    /// What to write, pencil in or rub out.
    pub action: String,
    /// That move: each square that it changes, and what that then holds.
    pub changes: Vec<(usize, Entry)>,
}

impl Play<'_> {
    /// `None` once the puzzle is solved.
    pub fn advice(&self) -> Option<Advice> {
        let (tutor, unfinished) = (self.graded.puzzle.tutor(), *self.unfinished().first()?);
        let gift = || self.gift(tutor.likeliest(&self.entries).unwrap_or(unfinished));
        Some(
            self.mending().or_else(|| self.step(&tutor.onward(&self.entries))).unwrap_or_else(gift),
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
            evidence: mistake.shape,
            action: self.tell(action),
            changes: vec![(at, mended)],
        })
    }

    /// A square's pencil marks, unless they lack its digit. Players often note only some candidates,
    /// so no step rests on them: they only show which steps have been taken.
    fn notes(&self, square: Square) -> Option<&Vec<u8>> {
        Some(&self.entries[square.index()].notes)
            .filter(|it| it.contains(&self.graded.solution.grid[square]))
    }

    /// Whether a change is yet to be put on the board.
    fn is_news(&self, (square, change): &(Square, Change)) -> bool {
        let Change::Narrow { struck, .. } = change else { return true };
        self.notes(*square).is_none_or(|notes| notes.iter().any(|note| struck.contains(note)))
    }

    /// The rest of a way if that is short, or else up to its next step that leaves a mark.
    fn step(&self, way: &[Step]) -> Option<Advice> {
        let leaves_a_mark = |step: &&Step| step.changes.iter().any(|change| self.is_news(change));
        let mut steps =
            Vec::from_iter(way.iter().filter(|it| it.changes.is_empty() || leaves_a_mark(it)));
        let first_mark = steps.iter().position(leaves_a_mark)?;
        if steps.len() > MOST_STEPS {
            steps.truncate(first_mark + 1);
        }
        let (narrator, (last, earlier)) = (&self.narrator, steps.split_last()?);
        let whole =
            |step: &&Step| format!("{} {}", narrator.why(step), narrator.sentences(&step.result));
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
                action.insert(0, say!("advice.one-choice"));
            }
            None => why.push(narrator.why(last)),
        }
        let key = if earlier.is_empty() { "advice.look" } else { "advice.start" };
        let evidence = BTreeSet::from_iter(steps.iter().flat_map(|step| places(&step.look)));
        Some(Advice {
            look: self.tell(say!(key, place = steps[0].place.clone())),
            squares: places(&steps[0].look),
            why,
            evidence: evidence.into_iter().collect(),
            action: narrator.sentences(&action),
            changes: self.changed(&last.changes),
        })
    }

    fn changed(&self, changes: &[(Square, Change)]) -> Vec<(usize, Entry)> {
        let changed = |square: Square| {
            let mut entry = self.entries[square.index()].clone();
            for (_, change) in changes.iter().filter(|it| it.0 == square) {
                match change {
                    Change::Write(digit) => entry.digit = *digit,
                    Change::Narrow { left, .. } => {
                        let is_noted =
                            |digit: &u8| self.notes(square).is_none_or(|it| it.contains(digit));
                        entry.notes = left.iter().copied().filter(is_noted).collect();
                    }
                    Change::Mark(mark) => entry.mark = Some(*mark),
                }
            }
            (square.index(), entry)
        };
        let rubbed_out = self.astray.iter().map(|&at| (at, Entry::default()));
        let squares = BTreeSet::from_iter(changes.iter().map(|it| it.0));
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
            action: self.tell(say!(key, digit, square, marks)),
            changes: self.changed(&[(square, change)]),
        }
    }
}
