//! Hints are true with nothing hidden, give nothing away, and come where they are needed.

use std::sync::LazyLock;

use rayon::prelude::*;

use super::reader::Reader;
use super::telling::explain;
use super::*;
use crate::generate::Request;
use crate::genres::digits::generate::tests::several;
use crate::genres::digits::solve::steps::hint::{Account, Groundwork, Lead, Leads};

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

fn accounts() -> impl Iterator<Item = (&'static Proved, &'static Lead, &'static Account)> {
    nudges().flat_map(|(graded, lead)| lead.accounts.iter().map(move |it| (graded, lead, it)))
}

/// Whether a reader who does just what an account says can fill its square, or mark it as ship.
fn comes_true(graded: &Proved, nudge: &Lead, account: &Account) -> bool {
    let mut reader = Reader::new(graded, &nudge.ink);
    match &account.groundwork {
        Groundwork::None => {}
        Groundwork::Techniques(names) => reader.exhaust(names),
        Groundwork::Marks(marks) => marks.iter().for_each(|mark| mark.apply(&mut reader.position)),
    }
    let found = account.moves.iter().map(|each| reader.make(each)).last().unwrap();
    let (after, answer) = (&reader.position, &graded.solution.grid);
    assert!(graded.puzzle.board.squares().all(|square| after.options(square).has(answer[square])));
    found.contains(&(nudge.square, answer[nudge.square]))
        || after.cover.as_ref().is_some_and(|sea| sea.covered.has(nudge.square))
}

#[test]
fn every_hint_ends_in_something_to_write_with_only_what_it_states() {
    for (graded, nudge, account) in accounts() {
        assert!(nudge.ink.filled().all(|(square, digit)| graded.solution.grid[square] == digit));
        assert!(comes_true(graded, nudge, account), "{} {account:?}", graded.puzzle.rules);
    }
}

#[test]
fn a_hint_without_its_first_move_or_its_marks_seldom_does() {
    let cut = accounts().filter_map(|(graded, nudge, account)| {
        let mut cut = account.clone();
        if std::mem::replace(&mut cut.groundwork, Groundwork::None) == Groundwork::None {
            cut.moves.remove(0);
        }
        (!cut.moves.is_empty()).then(|| comes_true(graded, nudge, &cut))
    });
    let outcomes: Vec<bool> = cut.collect();
    let still_true = outcomes.iter().filter(|&&is_true| is_true).count();
    let all = outcomes.len();
    assert!(all > 300 && 10 * still_true < all, "{still_true} of {all}");
}

#[test]
fn no_pencil_marks_of_a_hint_give_its_digit_away() {
    for (graded, nudge, account) in accounts() {
        let Groundwork::Marks(marks) = &account.groundwork else { continue };
        let mut position = graded.puzzle.constraints().start(&nudge.ink);
        marks.iter().for_each(|mark| mark.apply(&mut position));
        assert!(position.pencil(nudge.square).is_open(), "{nudge:?}");
    }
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
            // A fleet's lines may be full, and a clue is named by its first square.
            let is_empty = |square| nudge.ink[square] == 0;
            assert!(
                !graded.solution.groups.is_empty() || nudge.look.iter().any(is_empty),
                "{nudge:?}"
            );
            assert!(nudge.look.len() <= 18, "{nudge:?}");
            for account in &nudge.accounts {
                let places = account.moves.iter().flat_map(|each| &each.places);
                let mut places =
                    places.filter(|at| !matches!(at, Place::House(..) | Place::Tally(..)));
                assert!(places.all(|at| at.squares().iter().all(|&at| is_empty(at))), "{nudge:?}");
                let last = account.moves.last().unwrap();
                let asks = last.technique == HIDDEN_SINGLE && last.digit.is_some();
                assert!(!asks || !named.has(nudge.square), "{hint:?}");
            }
            assert!(nudge.latest.is_none_or(|it| it != hint.start.square && hint.printed[it] == 0));
        }
    }
}

#[test]
fn a_hint_starts_from_the_page_and_names_a_technique_of_its_level_where_the_easier_ones_run_out() {
    for (Proved { puzzle, rating, .. }, hint) in hinted_samples() {
        assert!(hint.start.ink == hint.printed);
        let (mut solver, level) = (puzzle.solver(), rating.level.unwrap());
        assert!(level > Level::Easy || hint.stuck.is_none());
        let crux = crux(puzzle, hint, level).unwrap_or_else(|| panic!("{level}: {hint:?}"));
        if let Some(easier) = level.below() {
            let mut position = solver.constraints.start(&puzzle.givens);
            solver.climb(&mut position, easier);
            assert_eq!(position.grid(&solver.constraints.topology), crux.ink);
        }
    }
}

/// The first part of a hint that names a technique of a level.
fn crux<'a>(puzzle: &Puzzle, hint: &'a Leads, level: Level) -> Option<&'a Lead> {
    let solver = puzzle.solver();
    hint.leads().find(|lead| solver.ladder().techniques().any(|rung| rung == (lead.key, level)))
}

#[test]
#[ignore = "makes thousands of puzzles"]
fn the_hints_and_explanations_of_a_large_book() {
    let kinds = Rules::singles().flat_map(|rules| {
        let levels = rules.levels(rules.default_size()).iter().filter(|&&it| it >= Level::Easy);
        levels.map(move |&level| (rules, level))
    });
    let measure = |(variant, level): (Rules, Level)| {
        let request = Request::new(variant.into(), variant.default_size(), level).unwrap();
        let mut counts = [0; 6];
        for graded in several(&request, 20) {
            let (hint, steps) = (graded.puzzle.leads().unwrap(), explain(&graded.puzzle));
            for nudge in hint.leads() {
                let mut accounts = nudge.accounts.iter();
                counts[0] += 1;
                counts[1] += usize::from(!accounts.all(|it| comes_true(&graded, nudge, it)));
            }
            counts[2] += usize::from(crux(&graded.puzzle, &hint, level).is_none());
            let is_amiss = |step: &&String| step.split(' ').count() > 40 || !step.ends_with('.');
            counts[3] += steps.iter().filter(is_amiss).count();
            counts[4] += steps.len();
            counts[5] += steps.iter().filter(|step| step.starts_with("Continued")).count();
        }
        println!("{variant} {level}: {counts:?}");
        counts
    };
    let counts: Vec<[usize; 6]> = kinds.collect::<Vec<_>>().into_par_iter().map(measure).collect();
    let total = |at: usize| counts.iter().map(|counts| counts[at]).sum::<usize>();
    let [nudges, untrue, below, long, steps, continued] = std::array::from_fn(total);
    println!("{nudges} nudges; {steps} steps, of which {continued} continue another");
    assert_eq!([untrue, below, long], [0; 3]);
}
