//! Steps and mistakes as phrases.

use super::marks::{Cause, Conflict, Outcome};
use super::{Claim, Marks, NO, Reason, YES};
use crate::genres::board::squares;
use crate::genres::logic::{LogicBoard, Place};
use crate::puzzle::{Breach, Change, Joint, Phrase, Square, Step, say};

/// That of a count's verdict, which rests on the first so many marks.
pub(super) fn counted(marks: &Marks, cause: Cause, before: usize) -> Reason {
    let count = &marks.counts.all[cause.source as usize];
    let condition = count.condition.map(Claim::place);
    let grounds = marks
        .grounds(cause, before.try_into().unwrap_or(u32::MAX))
        .filter(|&it| Some(it) != condition);
    let is_region = matches!(count.place, Place::Region(_));
    Reason::at(count.place)
        .with("count", usize::from(if cause.evidence == YES { count.most } else { count.least }))
        .with("digit", cause.evidence.min(NO))
        .with("squares", Phrase::each(grounds))
        .showing(marks.counts.members(cause.source as usize).filter(|_| is_region))
}

/// A reason's sentence, and its squares.
fn told(board: &dyn LogicBoard, key: String, reason: Reason) -> (Phrase, Vec<Square>) {
    let (Reason { place, also, mut values }, grid) = (reason, board.grid());
    let mut look = [place.squares(grid), also].concat();
    look.retain(|&it| it < grid.area());
    look.sort_unstable();
    look.dedup();
    values.push(("place", place.name(grid)));
    (Phrase::Text(key.into(), values), squares(look))
}

pub(super) fn step(board: &dyn LogicBoard, rung: usize, reason: Reason, claims: &[Claim]) -> Step {
    let (technique, place) = (&board.logic().ladder[rung], reason.place.name(board.grid()));
    let (why, look) = told(board, format!("technique.{}.step", technique.name), reason);
    let writing = |(digit, places): (u8, Vec<usize>)| {
        say!("lessons.write", digit, squares = Phrase::each(places))
    };
    let change = |claim: &Claim| (Square(claim.place() as u16), Change::Write(claim.value()));
    Step {
        technique: technique.name,
        level: technique.level.ceiling(),
        place,
        look,
        why: vec![why],
        result: match board.logic().marking {
            Some(_) => vec![say!("mark.so", marks = marked(board, [claims]))],
            None => alike(board, claims).map(writing).collect(),
        },
        changes: claims.iter().map(change).collect(),
        candidates: Vec::new(),
    }
}

/// The places of some claims, by their value and with lines apart from squares.
fn alike(board: &dyn LogicBoard, claims: &[Claim]) -> impl Iterator<Item = (u8, Vec<usize>)> {
    let kinds = [(YES, false), (YES, true), (NO, false), (NO, true)].map(|(value, is_line)| {
        let places = claims.iter().filter(|it| it.value() == value).map(|it| it.place());
        let mut places =
            Vec::from_iter(places.filter(|&it| (it >= board.grid().area()) == is_line));
        places.sort_unstable();
        (value, places)
    });
    kinds.into_iter().filter(|kind| !kind.1.is_empty())
}

/// What some moves mark, in turn: "a star at r1c2; no star at r2c1–r2c3".
fn marked<'a>(board: &dyn LogicBoard, moves: impl IntoIterator<Item = &'a [Claim]>) -> Phrase {
    let grid = board.grid();
    // Two bridges between the same islands are named once.
    let paired = |(value, places): (u8, Vec<usize>)| {
        let segment = |place: usize| (place >= grid.area()).then(|| board.segment(place)).flatten();
        let stacks = places.chunk_by(|&a, &b| segment(a).is_some() && segment(a) == segment(b));
        let (two, one): (Vec<_>, Vec<_>) = stacks.partition(|it| value == YES && it.len() == 2);
        let firsts = |stacks: Vec<&[usize]>| Vec::from_iter(stacks.iter().map(|it| it[0]));
        [("both", firsts(two)), (if value == YES { "yes" } else { "no" }, firsts(one))]
    };
    let one = |(text, places): (&str, Vec<usize>)| {
        let is_line = *places.first()? >= grid.area();
        let is_upright = places.iter().all(|it| it % grid.columns == places[0] % grid.columns);
        let way = if is_upright { (1, 0) } else { (0, 1) };
        let runs = places.chunk_by(|&a, &b| !is_line && grid.step(a, way) == Some(b));
        let names = runs.flat_map(|run| match squares(run.iter().copied()) {
            run if run.len() > 2 => vec![Phrase::run(&run)],
            run => run.into_iter().map(Phrase::Square).collect(),
        });
        let squares = if text == "no" { Joint::Nor } else { Joint::And }.of(names);
        let squares = match text != "no" && places.len() > 1 {
            true => say!("mark.each", squares),
            false => squares,
        };
        Some(say!(board.logic().marking?.sign(is_line)?.key(text), squares))
    };
    let kinds = moves.into_iter().flat_map(|claims| alike(board, claims));
    Joint::Semicolon.of(kinds.flat_map(paired).filter_map(one))
}

/// With the marks as they are at the chain's end.
pub(super) fn chain(
    board: &dyn LogicBoard,
    marks: &Marks,
    rung: usize,
    supposed: Claim,
    moves: &[&[Claim]],
    conflict: &Conflict,
) -> Step {
    let Breach { shape, what, .. } = breach(board, marks, conflict);
    let touched = |place: usize| board.squares_at(place);
    let all = moves.concat().into_iter().chain([supposed]).flat_map(|it| touched(it.place()));
    let reason = Reason::at(Place::Square(touched(supposed.place())[0]))
        .with("marks", marked(board, [&[supposed][..]]))
        .showing(all.chain(shape.iter().map(|it| it.index())));
    let mut step = step(board, rung, reason, &[supposed.opposite()]);
    step.why.extend(
        (!moves.is_empty()).then(|| say!("mark.then", marks = marked(board, moves.to_vec()))),
    );
    step.why.push(say!("mark.but", mistake = what));
    step
}

impl dyn LogicBoard + '_ {
    /// The square that a place is, or those that a line runs along or between.
    fn squares_at(&self, place: usize) -> Vec<usize> {
        let grid = self.grid();
        let Some([from, to]) = (place >= grid.area()).then(|| self.segment(place)).flatten() else {
            return vec![place];
        };
        let [row, column] = from.map(|halves| halves / 2);
        let other = match (from[0] % 2, from[0] == to[0]) {
            (1, _) => Some(grid.at(to[0] / 2, to[1] / 2)),
            (_, is_across) => {
                grid.shifted((row, column), if is_across { (-1, 0) } else { (0, -1) })
            }
        };
        grid.shifted((row, column), (0, 0)).into_iter().chain(other).collect()
    }
}

fn breach(board: &dyn LogicBoard, marks: &Marks, conflict: &Conflict) -> Breach {
    let mut culprits = marks.culprits(conflict);
    let (key, reason) = match conflict {
        Conflict::Count(cause) => {
            let law = marks.counts.all[cause.source as usize].law;
            (law.broken[usize::from(cause.evidence != YES)], counted(marks, *cause, usize::MAX))
        }
        Conflict::Clash(clash) => {
            let place =
                clash.place.unwrap_or_else(|| Place::Square(board.squares_at(culprits[0])[0]));
            (clash.key, Reason::at(place).showing(culprits.clone()))
        }
    };
    let (what, shape) = told(board, format!("broken.{key}"), reason);
    culprits.sort_unstable();
    Breach { squares: squares(culprits), shape, what }
}

/// All that some marks break, each once.
pub fn breaches(board: &dyn LogicBoard, mut marks: Marks) -> Vec<Breach> {
    // A rail stands for the track in its squares.
    while let Some(count) = marks.pending.pop() {
        let condition = marks.counts.all[count as usize].condition;
        let implies = |cause: &Cause| {
            cause.outcome == Outcome::Denied && condition.is_some_and(|it| it.value() == NO)
        };
        if let Some(cause) =
            marks.verdict(count).filter(implies).filter(|&it| marks.rung(it).is_none())
        {
            marks.obey(cause);
        }
    }
    let counts = (0..marks.counts.all.len() as u32).filter_map(|count| marks.verdict(count));
    let counts = counts.filter(|cause| cause.outcome == Outcome::Broken).map(Conflict::Count);
    let clashes =
        marks.trail.iter().filter_map(|&it| board.mistake(&marks, it)).map(Conflict::Clash);
    let mut found: Vec<Breach> = Vec::new();
    for new in counts.chain(clashes).map(|conflict| breach(board, &marks, &conflict)) {
        let is_part = |old: &Breach| {
            !new.squares.is_empty() && new.squares.iter().all(|it| old.squares.contains(it))
        };
        if !found.iter().any(is_part) {
            found.push(new);
        }
    }
    found
}
