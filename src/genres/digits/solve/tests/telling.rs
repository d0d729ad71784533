//! Explanations are true of their puzzles, short, and have no step to spare.

use std::sync::LazyLock;

use rayon::prelude::*;

use super::soundness::is_true;
use super::*;
use crate::genres::digits::solve::steps::telling::tell;
use crate::genres::digits::solve::stretches;
use crate::puzzle::{Step, Tutor, symbol};
use crate::words::{Language, Narrator};

struct Told {
    step: Deduction,
    before: Position,
    said: Step,
    paragraphs: Vec<String>,
}

fn told_samples() -> impl Iterator<Item = &'static (&'static Proved, Vec<Told>)> {
    static TOLD: LazyLock<Vec<(&Proved, Vec<Told>)>> = LazyLock::new(|| {
        let told = |graded @ Proved { puzzle, .. }: &'static Proved| {
            let (mut solver, english) =
                (puzzle.solver(), Narrator::new(Language::ENGLISH.lexicon(), puzzle));
            let each = tell(&mut solver, &puzzle.givens).into_iter().map(|(step, before)| {
                let said = step.at(&solver.constraints, &before).told();
                Told { paragraphs: english.paragraphs(&said), step, before, said }
            });
            (graded, each.collect())
        };
        samples().collect::<Vec<_>>().into_par_iter().map(told).collect()
    });
    TOLD.iter()
}

pub fn explain(puzzle: &Puzzle) -> Vec<String> {
    let narrator = Narrator::new(Language::ENGLISH.lexicon(), puzzle);
    puzzle.path().steps().iter().flat_map(|step| narrator.paragraphs(step)).collect()
}

/// The digits that a word names: `7`, or `3–6`.
fn digits_of(word: &str, size: u8) -> Digits {
    let digit = |word: &str| (1..=size).find(|&digit| symbol(digit).to_string() == word);
    let (first, last) = word.split_once('–').unwrap_or((word, word));
    digit(first).zip(digit(last)).map_or(Digits::NONE, |(first, last)| (first..=last).collect())
}

/// Carries out a step's orders about digits as a reader would.
fn follow(puzzle: &Puzzle, position: &mut Position, text: &str) {
    let (board, constraints) = (&puzzle.board, puzzle.constraints());
    let names: Vec<String> = board.squares().map(|square| board.name(square)).collect();
    for sentence in text.split(". ") {
        let verb = sentence.split(' ').next().unwrap();
        for clause in sentence.split("; ").filter(|_| ["Write", "Cross", "Keep"].contains(&verb)) {
            let words: Vec<&str> = clause.split([' ', ',', '.']).collect();
            let named = words.iter().filter_map(|word| names.iter().position(|name| name == word));
            let digits = words.iter().flat_map(|word| digits_of(word, board.size()).iter());
            let (squares, digits) = match *words.iter().rfind(|word| !word.is_empty()).unwrap() {
                "rings" => (constraints.odd, Digits::ODD),
                "frames" => (constraints.even, Digits::EVEN),
                _ => (named.map(|at| Square(at as u16)).collect(), digits.collect()),
            };
            for square in squares.iter() {
                match verb {
                    "Write" => position.write(&constraints.topology, square, digits),
                    "Cross" => drop(position.strike(square, digits)),
                    _ => drop(position.strike(square, Digits::ANY - digits)),
                }
            }
        }
    }
}

#[test]
fn following_the_words_passes_through_each_position_to_the_answer() {
    for (Proved { puzzle, solution, .. }, steps) in told_samples() {
        let constraints = puzzle.constraints();
        let mut position = constraints.start(&puzzle.givens);
        let mut afloat = Vec::new();
        for Told { step, before, paragraphs, .. } in steps {
            assert_eq!(options(puzzle, &position), options(puzzle, before), "{paragraphs:?}");
            let text = paragraphs.join(" ").replace("Continued: ", "");
            follow(puzzle, &mut position, &text);
            assert_eq!(step.written().is_some(), text.contains(". Write "), "{text}");
            let ships = text.split(". ").filter(|order| order.contains(" as ship"));
            let words = ships.flat_map(|order| order.split([' ', ',']));
            afloat.extend(words.filter(|word| word.starts_with('r')).map(String::from));
        }
        assert!(!position.broken);
        assert_eq!(position.grid(&constraints.topology), solution.grid);
        let mut ships: Vec<String> =
            solution.groups.concat().iter().map(|&square| puzzle.board.name(square)).collect();
        ships.sort();
        afloat.sort();
        assert_eq!(afloat, ships);
    }
}

#[test]
fn no_step_has_over_forty_words_or_breaks_off() {
    for paragraph in told_samples().flat_map(|told| &told.1).flat_map(|told| &told.paragraphs) {
        assert!(paragraph.split(' ').count() <= 40 && paragraph.ends_with('.'), "{paragraph}");
    }
}

#[test]
fn every_sentence_is_true_and_is_whole_in_every_language_with_a_figure_and_without() {
    let wrong = [
        " in dem ",
        " von dem ",
        " bei dem ",
        " de el ",
        " a el ",
        " de le ",
        " de les ",
        " à le ",
        "  ",
        " .",
        "{",
    ];
    Vec::from_iter(told_samples()).into_par_iter().for_each(|(graded, steps)| {
        for Told { said, .. } in steps.iter().filter(|told| told.step.written().is_none()) {
            assert!(said.why.iter().all(|it| is_true(it, &graded.solution.grid)), "{said:?}");
            for (language, has_figure) in Language::all().flat_map(|it| [(it, false), (it, true)]) {
                let narrator = Narrator::new(language.lexicon(), &graded.puzzle)
                    .printing(Default::default(), has_figure);
                let text = [&said.why, &said.result].map(|part| narrator.sentences(part)).join(" ");
                assert!(text.ends_with('.') && !wrong.iter().any(|it| text.contains(it)), "{text}");
                let is_english =
                    [" the ", " and ", " or ", " only "].iter().any(|it| text.contains(it));
                assert!(!is_english || language == Language::ENGLISH, "{text}");
            }
        }
    });
}

#[test]
fn no_step_can_be_left_out() {
    for (graded, steps) in told_samples() {
        let constraints = graded.puzzle.constraints();
        let is_goal = |told: &Told| told.step.effects.iter().any(|effect| effect.is_found());
        for (at, spare) in steps.iter().enumerate().filter(|(_, told)| !is_goal(told)) {
            let mut position = spare.before.clone();
            let all_follow = steps[at + 1..].iter().all(|Told { step, .. }| {
                let follows = step.follows(&constraints, &position);
                step.apply(&constraints, &mut position);
                follows
            });
            assert!(!all_follow, "{:?}", spare.paragraphs);
        }
    }
}

#[test]
fn killer_and_kropki_keep_their_pace_in_the_telling() {
    let mut checked = 0;
    for (Proved { puzzle, rating, .. }, steps) in told_samples() {
        let is_paced = [Rules::Killer, Rules::Kropki].contains(&puzzle.rules);
        if is_paced && rating.level < Some(Level::Expert) {
            let waits: Vec<usize> = (steps.split_inclusive(|told| told.step.written().is_some()))
                .map(|stretch| stretch.iter().map(|told| told.paragraphs.len()).sum())
                .collect();
            let most = if rating.level == Some(Level::Easy) { 6 } else { usize::MAX };
            assert!(waits[0] <= 12 && waits[1..].iter().all(|&wait| wait <= most), "{waits:?}");
            checked += 1;
        }
    }
    assert!(checked >= 8);
}

#[test]
fn an_explanation_gives_the_technique_the_reason_and_the_result() {
    let paragraphs = explain(&Setup::new("killer 3 r1c1 r1c2; r5c1 = 1").puzzle);
    assert_eq!(
        paragraphs[..2],
        [
            "Cage combination: The 3+ cage at r1c1 can only be 2+1, in the order r1c1 and r1c2. \
             Keep only 2 in r1c1; 1 in r1c2.",
            "Naked single: The square r1c1 has one candidate left. Write 2 in r1c1.",
        ]
    );
}

#[test]
fn a_short_arrow_and_a_sign_across_boxes_are_told_as_they_are() {
    let first = |scene| explain(&Setup::new(scene).puzzle).remove(0);
    assert!(first("arrow r3c3 r4c4; r3c3 = 5").contains("The arrow at r3c3 can only be 5=5."));
    assert!(first("less r1c3 r1c4; r1c4 = 2").contains("r1c4>r1c3 are at most 2>1"));
}

/// Whether a step's own technique finds it, and not just the code that traces steps.
fn is_found_again(puzzle: &Puzzle, before: &Position, step: &Deduction) -> bool {
    let (mut solver, mut again) = (puzzle.solver(), before.clone());
    let topology = solver.constraints.topology.clone();
    if let [Effect::Write(square, digit)] = step.effects[..]
        && step.technique != FREE_SQUARE
    {
        let is_alone_in = |house| {
            let places = topology.house(house).iter();
            places.filter(|&&other| before.pencil(other).has(digit)).eq([&square])
        };
        return before.pencil(square) == Digits::only(digit)
            || topology.homes(square).any(is_alone_in);
    }
    let mut found = Vec::new();
    loop {
        let cover = again.cover.as_deref();
        let is_shown = |effect: &Effect| match *effect {
            Effect::Write(square, _) => again.is_written(square),
            Effect::Strike(square, digits) => !again.options(square).meets(digits),
            Effect::Cover(square) | Effect::Bare(square) => !cover.unwrap().unknown.has(square),
            _ => found.contains(effect),
        };
        if step.effects.iter().all(is_shown) {
            return true;
        }
        let is_its = |rung: &Rung| rung.technique == step.technique;
        let Some(next) = solver.step_with(&mut again, is_its) else { return false };
        found.extend(next.effects);
    }
}

#[test]
fn each_told_step_is_found_again_from_the_steps_before_it_alone() {
    for (graded, steps) in told_samples() {
        for Told { step, before, paragraphs, .. } in steps {
            assert!(is_found_again(&graded.puzzle, before, step), "{paragraphs:?}");
        }
    }
}

#[test]
fn each_step_of_a_route_is_found_again_from_the_steps_before_it_alone() {
    for Proved { puzzle, .. } in samples().filter(|graded| graded.solution.groups.is_empty()) {
        let (constraints, mut solver) = (puzzle.constraints(), puzzle.solver());
        let mut position = constraints.start(&puzzle.givens);
        for step in stretches(&mut solver, &puzzle.givens).flatten() {
            assert!(is_found_again(puzzle, &position, &step), "{step:?} in {puzzle:?}");
            step.apply(&constraints, &mut position);
        }
        assert!(position.is_solved());
    }
}
