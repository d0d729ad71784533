//! A player who solves by hints alone, and checks each against nothing but the board.

use rayon::prelude::*;

use super::reader::Reader;
use super::soundness::parts;
use super::*;
use crate::game::Play;
use crate::genres::digits::solve::steps::hint::moves;
use crate::genres::digits::solve::steps::telling::onward;
use crate::puzzle::{Entry, MOST_HINT_WORDS};
use crate::words::Language;

/// What the digits and the notes show.
fn board<'a>(graded: &'a Proved, entries: &[Entry]) -> Reader<'a> {
    let mut reader = Reader::new(graded, &Grid(entries.iter().map(|it| it.digit).collect()));
    for (square, entry) in graded.puzzle.board.squares().zip(entries) {
        if entry.digit == 0 && !entry.notes.is_empty() {
            reader.position.strike(square, Digits::ANY - entry.notes.iter().copied().collect());
        }
    }
    reader
}

/// The squares and digits in a phrase, in order.
fn leaves(phrase: &Phrase) -> Vec<&Phrase> {
    match phrase {
        Phrase::Square(_) | Phrase::Digit(_) => vec![phrase],
        _ => parts(phrase).into_iter().flat_map(leaves).collect(),
    }
}

/// Every digit that a phrase names as one that a square may hold.
fn named(phrase: &Phrase) -> Vec<Candidate> {
    let within = parts(phrase).into_iter().flat_map(named).collect();
    let Phrase::Text(key, values) = phrase else { return within };
    let get = |name: &str| &values.iter().find(|it| it.0 == name).unwrap().1;
    let pair = |pair| match pair {
        (&Phrase::Square(square), &Phrase::Digit(digit)) => (square, digit),
        other => panic!("{other:?}"),
    };
    match &key[..] {
        "steps.pencilled" => {
            std::iter::repeat(get("square")).zip(leaves(get("digits"))).map(pair).collect()
        }
        "steps.orders" | "steps.left.orders" => {
            leaves(get("squares")).into_iter().cycle().zip(leaves(get("ways"))).map(pair).collect()
        }
        _ => within,
    }
}

/// Gives the words in each hint, and whether it rested on earlier notes.
fn solve_by_hints(graded: &Proved) -> Vec<(usize, bool)> {
    let (mut solver, rules) = (graded.puzzle.solver(), graded.puzzle.rules);
    let given = |&digit: &u8| Entry { digit, ..Entry::default() };
    let (mut entries, mut hints) =
        (Vec::from_iter(graded.puzzle.givens.0.iter().map(given)), Vec::new());
    while let Some(advice) = Play::new(&graded.whole, &entries, Language::ENGLISH).unwrap().advice()
    {
        let (mut reader, text) =
            (board(graded, &entries), advice.why.join(" ") + " " + &advice.action);
        assert!(text.chars().count() < 400, "{rules}: {text}");
        for shown in &advice.candidates {
            let square = Square(shown.square as u16);
            assert!(
                reader.position.pencil(square).iter().eq(shown.digits.iter().copied()),
                "{text}"
            );
        }
        let is_plain = advice.candidates.is_empty();
        let way = if is_plain { Vec::new() } else { onward(&mut solver, &reader.position) };
        let shown = reader.position.clone();
        for (step, before) in way.iter().take(3) {
            let at = step.at(&solver.constraints, before);
            let said = step.reason.why(&at);
            assert!(
                said.iter().flat_map(named).all(|it| shown.options(it.0).has(it.1)),
                "{rules}: {text}"
            );
            reader
                .make(&moves(&solver.constraints, &[(step.clone(), before.clone())], Square(0))[0]);
            assert!(
                step.strikes().all(|it| !reader.position.pencil(it.0).meets(it.1)),
                "{rules}: {text}"
            );
            reader.position = before.clone();
            step.apply(&solver.constraints, &mut reader.position);
        }
        let is_noted = advice.candidates.iter().any(|it| !entries[it.square].notes.is_empty());
        hints.push((text.split(' ').count(), is_noted));
        advice.changes.into_iter().for_each(|(at, entry)| entries[at] = entry);
        let after = board(graded, &entries).position;
        for shown in &advice.candidates {
            assert!(
                shown.struck.iter().all(|&it| !after.options(Square(shown.square as u16)).has(it)),
                "{text}"
            );
        }
    }
    hints
}

#[test]
fn each_hint_follows_from_the_board_and_names_no_candidate_that_is_gone() {
    let is_tried = |it: &&Proved| {
        let (rules, level) = (it.puzzle.rules, it.rating.level);
        // A fleet's marks are replayed by the tests of printed hints.
        [Some(Level::Hard), Some(Level::Master)].contains(&level)
            && it.puzzle.size() == rules.default_size()
            && it.puzzle.board.frames().len() <= 1
            && it.solution.groups.is_empty()
            && !rules.is_combination()
    };
    let tried = Vec::from_iter(samples().filter(is_tried));
    let hints: Vec<_> = tried.into_par_iter().flat_map(solve_by_hints).collect();
    let noted = hints.iter().filter(|it| it.1).count();
    // One argument cannot be cut short, and a clash or a long chain may take more.
    let long = hints.iter().filter(|it| it.0 > MOST_HINT_WORDS).count();
    let most = hints.iter().map(|it| it.0).max();
    println!(
        "{} hints: {noted} rest on notes, {long} are long, at most {most:?} words",
        hints.len()
    );
    assert!(noted > 300 && 100 * long < hints.len(), "{noted} and {long} of {}", hints.len());
}
