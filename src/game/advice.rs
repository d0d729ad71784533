//! Hints from a player's own position: where to look, why, and the move.

use serde::Serialize;

use super::{Entry, Mark, Sheet, places, review, ships};
use crate::genres::digits::grid::{Digits, Squares};
use crate::genres::digits::solve::{
    Constraints, Effect, Names, Position, Reason, Technique, Told, onward,
};
use crate::puzzle::{Graded, Square, symbol};

/// A way of more steps is cut at its first mark, and so pencilled in a step at a time.
const MOST_STEPS: usize = 3;
/// The most squares that are named as the place to look.
const MOST_NAMED: usize = 6;

/// A hint in three stages, of which each gives more away. Its words are English.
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

/// `None` once the puzzle is solved.
pub fn advise(graded: &Graded, sheet: &Sheet) -> Option<Advice> {
    if sheet.is_solved(graded) {
        return None;
    }
    let mut solver = graded.puzzle.engine().solver();
    if let Some(mending) = mending(graded, sheet, &solver.constraints) {
        return Some(mending);
    }
    let mut position = solver.constraints.start(&sheet.digits);
    let marks =
        sheet.afloat.iter().map(Effect::Afloat).chain(sheet.water.iter().map(Effect::Water));
    marks.for_each(|mark| mark.apply(&solver.constraints, &mut position));
    let way = onward(&mut solver, &position);
    let adviser = Adviser { graded, sheet, constraints: &solver.constraints };
    adviser.step(&way).or_else(|| adviser.gift(&position))
}

/// No reasoning is sound while a digit or a mark is wrong.
fn mending(graded: &Graded, sheet: &Sheet, constraints: &Constraints) -> Option<Advice> {
    let (names, digits) = (Names(constraints), sheet.wrong_digits(graded));
    let wrong = digits | sheet.wrong_marks(graded);
    let mistakes = review(graded, sheet).mistakes;
    let broken = |square: Square| mistakes.iter().find(|it| it.squares.contains(&square.index()));
    let square = wrong.iter().min_by_key(|&square| broken(square).is_none())?;
    let (board, at) = (constraints.board(), names.square(square));
    let row = board.position(square).0;
    let (what, mended) = match digits.has(square) {
        true => (symbol(sheet.digits[square]).into(), Entry { digit: 0, ..sheet.entry(square) }),
        false => ("mark".to_string(), Entry { mark: None, ..sheet.entry(square) }),
    };
    let unseen = || format!("The {what} at {at} breaks no rule yet, but no solution has it.");
    Some(Advice {
        look: match wrong.len() {
            1 => format!("One of your squares is wrong. Look along row {}.", row + 1),
            count => {
                format!("{count} of your squares are wrong. Look along row {} first.", row + 1)
            }
        },
        squares: places(board.squares().filter(|&own| board.position(own).0 == row).collect()),
        why: vec![broken(square).map_or_else(unseen, |it| it.text.clone())],
        evidence: broken(square).map_or(vec![square.index()], |it| it.shape.clone()),
        action: format!("Rub out the {what} at {at}."),
        changes: vec![(square.index(), mended)],
    })
}

struct Adviser<'a> {
    graded: &'a Graded,
    sheet: &'a Sheet,
    constraints: &'a Constraints,
}

impl Adviser<'_> {
    /// A square's pencil marks, unless they lack its digit. Players often note only some candidates,
    /// so no step rests on them: they only show which steps have been taken.
    fn notes(&self, square: Square) -> Option<Digits> {
        let notes = self.sheet.notes[square.index()];
        notes.has(self.graded.solution.grid[square]).then_some(notes)
    }

    /// Whether an effect is yet to be put on the board; `None` for one that has no mark.
    fn is_news(&self, effect: Effect) -> Option<bool> {
        match effect {
            Effect::Strike(square, struck) => {
                Some(self.notes(square).is_none_or(|notes| notes.meets(struck)))
            }
            _ => effect.square().map(|_| true),
        }
    }

    /// The rest of a way if that is short, or else up to its next step that leaves a mark.
    fn step(&self, way: &[Told]) -> Option<Advice> {
        let has_news = |told: &Told, unmarked: bool| {
            told.step.effects.iter().any(|&effect| self.is_news(effect).unwrap_or(unmarked))
        };
        let mut steps: Vec<&Told> = way.iter().filter(|told| has_news(told, true)).collect();
        let first_mark = steps.iter().position(|told| has_news(told, false))?;
        if steps.len() > MOST_STEPS {
            steps.truncate(first_mark + 1);
        }
        let (last, earlier) = steps.split_last()?;
        let words = |told: &Told| told.reason_and_result(self.constraints);
        let [reason, mut action] = words(last);
        let mut why: Vec<String> = earlier.iter().map(|told| words(told).join(" ")).collect();
        // To say that a step leaves a square one candidate would be to give the move away.
        let settles = |told: &&&Told| {
            last.step.technique == Technique::NakedSingle
                && last.step.written().is_some_and(|at| !told.step.struck_from(at).is_empty())
        };
        match earlier.last().filter(settles) {
            Some(told) => {
                why[earlier.len() - 1] = words(told)[0].clone();
                action = format!("That leaves one choice. {action}");
            }
            None => why.push(reason),
        }
        let look = |told: &&Told| told.look(self.constraints);
        let verb = if earlier.is_empty() { "Look at" } else { "Start with" };
        Some(Advice {
            look: format!("{verb} {}.", self.place(steps[0])),
            squares: places(look(&steps[0])),
            why,
            evidence: places(steps.iter().map(look).fold(Squares::NONE, |all, more| all | more)),
            action,
            changes: self.changes(last),
        })
    }

    fn place(&self, told: &Told) -> String {
        let (names, squares) = (Names(self.constraints), told.look(self.constraints));
        let house = self.constraints.topology.house_sets().iter().position(|&set| set == squares);
        match (&told.step.reason, house) {
            (&Reason::House(house), _) | (_, Some(house)) => names.house(house),
            (
                &(Reason::Tally(tally)
                | Reason::Forced { tally, .. }
                | Reason::Clash { tally, .. }),
                _,
            ) => names.tally(tally),
            (&Reason::Inequalities(group), _) => names.inequalities(group),
            (Reason::Balance { houses, .. } | Reason::LineTotal { lines: houses, .. }, _) => {
                format!("the total of {}", names.houses(houses))
            }
            _ => match Vec::from_iter(squares.iter()) {
                few if (1..=MOST_NAMED).contains(&few.len()) => names.squares(&few),
                _ => "the marked squares".into(),
            },
        }
    }

    fn changes(&self, told: &Told) -> Vec<(usize, Entry)> {
        let effects = &told.step.effects;
        let changed = told.step.changed();
        let change = |square: Square| {
            let mut entry = self.sheet.entry(square);
            for effect in effects.iter().filter(|effect| effect.square() == Some(square)) {
                match *effect {
                    Effect::Write(_, digit) => entry.digit = digit,
                    Effect::Strike(..) => {
                        let left = told.before.pencil(square) - told.step.struck_from(square);
                        entry.notes = (left & self.notes(square).unwrap_or(left)).iter().collect();
                    }
                    Effect::Afloat(_) => entry.mark = Some(Mark::Ship),
                    Effect::Water(_) => entry.mark = Some(Mark::Water),
                    Effect::Moor(..) | Effect::Bar(..) => {}
                }
            }
            (square.index(), entry)
        };
        changed.iter().map(change).collect()
    }

    /// A square from the answer, where a puzzle from elsewhere is beyond the techniques.
    fn gift(&self, position: &Position) -> Option<Advice> {
        let (square, entry, action) = match position.tightest(&self.constraints.topology) {
            Some(square) => {
                let digit = self.graded.solution.grid[square];
                (
                    square,
                    Entry { digit, ..self.sheet.entry(square) },
                    format!("has {}", symbol(digit)),
                )
            }
            None => {
                let square = (ships(self.graded) - self.sheet.afloat).iter().next()?;
                let entry = Entry { mark: Some(Mark::Ship), ..self.sheet.entry(square) };
                (square, entry, "has a ship".into())
            }
        };
        let at = self.constraints.board().name(square);
        Some(Advice {
            look: format!("Look at {at}."),
            squares: vec![square.index()],
            why: vec![BEYOND.into()],
            evidence: vec![square.index()],
            action: format!("The answer {action} at {at}."),
            changes: vec![(square.index(), entry)],
        })
    }
}

pub(super) const BEYOND: &str =
    "No technique that Puzzlebook knows gets further here, so this square is the one to try out.";
