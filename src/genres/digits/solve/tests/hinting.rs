//! Hints are true with nothing hidden, give nothing away, and come where they are needed.

use std::sync::LazyLock;

use rayon::prelude::*;

use super::reader::{Reader, berths};
use super::telling::explain;
use super::*;
use crate::generate::Request;
use crate::genres::digits::generate::tests::several;
use crate::genres::digits::solve::steps::hint::{Groundwork, Lead, Leads, Pencilled};

pub fn hinted_samples() -> impl Iterator<Item = &'static (&'static Proved, Leads)> {
    static HINTED: LazyLock<Vec<(&Proved, Leads)>> = LazyLock::new(|| {
        let hinted = |graded: &'static Proved| (graded, graded.puzzle.leads().unwrap());
        samples().collect::<Vec<_>>().into_par_iter().map(hinted).collect()
    });
    HINTED.iter()
}

fn nudges() -> impl Iterator<Item = (&'static Proved, &'static Lead)> {
    hinted_samples().flat_map(|(graded, hint)| hint.leads().map(|nudge| (*graded, nudge)))
}

/// Whether a reader who does just what a nudge says gets what it promises.
fn comes_true(graded: &Proved, nudge: &Lead) -> bool {
    let (mut reader, constraints) = (Reader::new(graded, &nudge.ink), graded.puzzle.constraints());
    let inked = reader.position.clone();
    match &nudge.groundwork {
        Groundwork::None => {}
        Groundwork::Techniques(names) => reader.exhaust(names),
        Groundwork::Marks(marks) => marks.iter().for_each(|&mark| match mark {
            Pencilled::Only(square, digits) => {
                _ = reader.position.strike(square, Digits::ANY - digits)
            }
            Pencilled::Not(square, digits) => _ = reader.position.strike(square, digits),
        }),
    }
    let (last, earlier) = nudge.moves.split_last().unwrap();
    earlier.iter().for_each(|each| drop(reader.make(each)));
    let before = reader.position.clone();
    let found = reader.make(last);
    let (after, answer) = (&reader.position, &graded.solution.grid);
    assert!(graded.puzzle.board.squares().all(|square| after.options(square).has(answer[square])));
    let is_single = [LAST_SQUARE, HIDDEN_SINGLE, NAKED_SINGLE].contains(&last.technique);
    match (nudge.narrows, &after.cover) {
        (Some(square), _) => after.pencil(square) != inked.pencil(square),
        (None, Some(sea)) if !is_single => {
            let known = |at: &Position| {
                let candidates: Vec<Digits> =
                    graded.puzzle.board.squares().map(|square| at.pencil(square)).collect();
                (at.cover.as_ref().unwrap().unknown, berths(&constraints, at).len(), candidates)
            };
            sea.covered.has(nudge.square) || known(after) != known(&before)
        }
        _ => found.contains(&(nudge.square, answer[nudge.square])),
    }
}

#[test]
fn every_hint_reaches_its_result_with_only_what_it_states() {
    for (graded, nudge) in nudges() {
        assert!(nudge.ink.filled().all(|(square, digit)| graded.solution.grid[square] == digit));
        assert!(comes_true(graded, nudge), "{nudge:?}");
    }
}

#[test]
fn a_hint_without_its_first_move_or_its_marks_seldom_does() {
    let to_a_digit = nudges().filter(|(_, nudge)| nudge.narrows.is_none());
    let cut = to_a_digit.filter_map(|(graded, nudge)| {
        let mut cut = nudge.clone();
        if std::mem::replace(&mut cut.groundwork, Groundwork::None) == Groundwork::None {
            cut.moves.remove(0);
        }
        (!cut.moves.is_empty()).then(|| comes_true(graded, &cut))
    });
    let outcomes: Vec<bool> = cut.collect();
    let still_true = outcomes.iter().filter(|&&is_true| is_true).count();
    let all = outcomes.len();
    assert!(all > 300 && 10 * still_true < all, "{still_true} of {all}");
}

#[test]
fn the_techniques_of_a_brief_hint_lead_to_its_square() {
    for (graded, nudge) in nudges() {
        let mut reader = Reader::new(graded, &nudge.ink);
        reader.exhaust(&nudge.techniques);
        let mut houses = graded.puzzle.board.houses().iter();
        let is_found = !reader.position.pencil(nudge.square).is_open()
            && nudge.ink[nudge.square] == 0
            || houses
                .any(|house| reader.lonely(&house.squares).iter().any(|at| at.0 == nudge.square))
            || reader.position.cover.as_ref().is_some_and(|sea| sea.covered.has(nudge.square));
        assert!(is_found, "{nudge:?}");
    }
}

#[test]
fn a_hint_points_at_a_few_empty_squares_and_never_at_the_place_of_a_digit_that_it_asks_for() {
    for (graded, hint) in hinted_samples() {
        let named = hint.leads().fold(Squares::NONE, |named, nudge| named | nudge.named());
        let cages = graded.puzzle.constraints().tallies;
        let mut free = cages.iter().filter(|cage| cage.squares.len() == 1);
        assert!(free.all(|cage| hint.printed[cage.squares[0]] != 0));
        for nudge in hint.leads() {
            // A fleet's lines are named by their numbers, and may be full.
            let is_empty = |square| nudge.ink[square] == 0;
            let mut places = nudge.moves.iter().flat_map(|each| &each.places);
            assert!(
                match graded.solution.groups.is_empty() {
                    true => nudge.named().iter().all(is_empty) && nudge.look.iter().any(is_empty),
                    false => places.all(|at| matches!(at, Place::House(..))
                        || at.squares().iter().all(|&at| is_empty(at))),
                },
                "{nudge:?}"
            );
            assert!(nudge.look.len() <= 18 && nudge.named().len() <= 18, "{nudge:?}");
            let last = nudge.moves.last().unwrap();
            let asks = last.technique == HIDDEN_SINGLE && last.digit.is_some();
            assert!(!asks || !named.has(nudge.square), "{hint:?}");
            assert!(nudge.latest.is_none_or(|it| it != hint.start.square && hint.printed[it] == 0));
        }
    }
}

#[test]
fn a_hint_starts_from_the_page_and_names_a_technique_of_its_level_where_the_easier_ones_run_out() {
    for (Proved { puzzle, rating, .. }, hint) in hinted_samples() {
        assert!(hint.start.ink == hint.printed && hint.start.groundwork == Groundwork::None);
        let (mut solver, level) = (puzzle.solver(), rating.level.unwrap());
        let crux = hint.stuck.as_ref().unwrap_or(&hint.start);
        assert_eq!(level_named(puzzle, hint), Some(level), "{crux:?}");
        assert!(level > Level::Easy || hint.stuck.is_none());
        if let Some(easier) = level.below() {
            let mut position = solver.constraints.start(&puzzle.givens);
            solver.climb(&mut position, easier);
            assert_eq!(position.grid(&solver.constraints.topology), crux.ink);
        }
    }
}

/// The level of the technique that a hint names last.
fn level_named(puzzle: &Puzzle, hint: &Leads) -> Option<Level> {
    let (solver, crux) = (puzzle.solver(), hint.leads().last()?);
    let rungs = solver.ladder().techniques();
    rungs.filter(|rung| rung.0 == crux.moves[crux.key].technique).map(|rung| rung.1).min()
}

#[test]
#[ignore = "makes 2,800 puzzles"]
fn the_hints_and_explanations_of_a_large_book() {
    let variants = Rules::singles().take_while(|&rule| rule != Rules::Kakuro);
    let kinds = variants.filter(|&variant| variant != Rules::OddEvenFull);
    let kinds = kinds.flat_map(|variant| Level::LADDER.map(|level| (variant, level)));
    let measure = |(variant, level): (Rules, Level)| {
        let request = Request::new(variant.into(), variant.default_size(), level).unwrap();
        let mut counts = [0; 10];
        for graded in several(&request, 50) {
            let (hint, steps) = (graded.puzzle.leads().unwrap(), explain(&graded.puzzle));
            for nudge in hint.leads() {
                let is_true = comes_true(&graded, nudge);
                let points_at_print = graded.solution.groups.is_empty()
                    && nudge.named().iter().any(|square| hint.printed[square] != 0);
                if !is_true {
                    println!("{variant} {level}: {nudge:?}");
                }
                counts[0] += 1;
                counts[1] += usize::from(!is_true);
                counts[2] +=
                    usize::from(points_at_print || (nudge.look | nudge.named()).len() >= 36);
                counts[5] += usize::from(nudge.narrows.is_some());
                counts[6] += usize::from(matches!(nudge.groundwork, Groundwork::Marks(_)));
                counts[7] += usize::from(matches!(nudge.groundwork, Groundwork::Techniques(_)));
            }
            counts[3] += usize::from(level_named(&graded.puzzle, &hint) != Some(level));
            let is_amiss = |step: &&String| step.split(' ').count() > 40 || !step.ends_with('.');
            counts[4] += steps.iter().filter(is_amiss).count();
            counts[8] += steps.len();
            counts[9] += steps.iter().filter(|step| step.starts_with("Continued")).count();
        }
        println!("{variant} {level}: {counts:?}");
        counts
    };
    let counts: Vec<[usize; 10]> = kinds.collect::<Vec<_>>().into_par_iter().map(measure).collect();
    let total = |at: usize| counts.iter().map(|counts| counts[at]).sum::<usize>();
    let [nudges, untrue, misplaced, below, long, narrowing, marked, blanket, steps, continued] =
        std::array::from_fn(total);
    println!(
        "{nudges} nudges: {narrowing} end short of a digit, {marked} give marks, {blanket} list techniques"
    );
    println!("{steps} steps: {continued} continue another");
    assert_eq!([untrue, misplaced, below, long], [0; 4]);
}
