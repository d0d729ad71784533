//! Tests that run over every logic genre.

mod brute;
mod manual;
mod reading;

use std::any::Any;

use rayon::prelude::*;
use serde_json::Value;

use super::problem::LogicPuzzle;
use super::{Marks, Rungs, finishes};
use crate::error::Fault;
use crate::generate::{Request, Seed, generate};
use crate::genres::Variant;
use crate::puzzle::{Graded, Level, Need, Node, Problem};
use crate::words::{Language, Narrator};

fn variants() -> impl Iterator<Item = Variant> {
    Variant::all().filter(|variant| variant.rules().is_none() && variant.genre().is_deduced())
}

fn own(problem: &dyn Problem) -> LogicPuzzle {
    (problem as &dyn Any).downcast_ref::<LogicPuzzle>().unwrap().clone()
}

fn read(record: &Value) -> Result<LogicPuzzle, Fault> {
    let variant = Variant::read(record["variant"].as_str().unwrap())?;
    Ok(own(&*variant.genre().read(Node::root(record))?))
}

fn made(variant: Variant, size: u8, level: Level, count: u64) -> Vec<Graded> {
    let request = Request::new(variant, size, level).unwrap();
    let make = |at: u64| generate(&request, &Seed::new(at), 0).unwrap();
    (0..count).into_par_iter().map(make).collect()
}

#[test]
fn every_level_is_earned_and_scores_rise_with_it() {
    for variant in variants() {
        for size in [variant.sizes().next().unwrap(), variant.default_size()] {
            let mut below = None;
            for &level in variant.levels(size) {
                let puzzles = made(variant, size, level, 11);
                for graded @ Graded { puzzle, solution, rating } in &puzzles {
                    let board = own(&**puzzle).board;
                    let does = |top| {
                        finishes(&*board, &mut Marks::of(&*board), Rungs::of(board.logic(), top))
                    };
                    assert!(does(level) && level.below().is_none_or(|it| !does(it)), "{puzzle:?}");
                    assert_eq!(graded.level(), Some(level));
                    let reread = read(&crate::files::record::value(graded)).unwrap();
                    assert_eq!(reread.grade(), Ok((solution.clone(), rating.clone())));
                    let path = puzzle.tutor().path();
                    let hardest = path.steps().iter().filter(|step| step.level == level);
                    assert!(level < Level::Hard || hardest.count() >= 2);
                }
                let mut scores = Vec::from_iter(puzzles.iter().map(|it| it.rating.score));
                scores.sort();
                let lower = below.replace(scores[5]).unwrap_or(0);
                assert!(scores[1] >= lower, "{variant} {size} {level}: {scores:?}, {lower}");
                assert!(
                    level <= Level::Easy || 10 * scores[5] >= 13 * lower,
                    "{variant} {size} {level}"
                );
            }
        }
    }
}

#[test]
fn every_technique_has_a_lesson_whose_steps_can_be_told_in_every_language() {
    Vec::from_iter(variants()).into_par_iter().for_each(|variant| {
        let (genre, size) = (variant.genre(), variant.default_size());
        let topics = genre.syllabus(Need { size, level: Level::Expert, adds_only: false });
        let taught = Vec::from_iter(topics.iter().map(|topic| (topic.technique, topic.level)));
        assert_eq!(taught, genre.techniques());
        for (topic, language) in
            topics.iter().flat_map(|it| Language::all().map(move |own| (it, own)))
        {
            let (tutor, narrator) =
                (topic.puzzle.tutor(), Narrator::new(language.lexicon(), &*topic.puzzle));
            assert!(tutor.lesson(topic.technique).is_some());
            for text in tutor.path().steps().iter().flat_map(|step| narrator.paragraphs(step)) {
                assert!(!["  ", " .", " ,", "{"].iter().any(|it| text.contains(it)), "{text}");
            }
        }
        assert!(genre.examples(None).len() == 1 && genre.specimen(size).is_some());
    });
}

#[test]
fn a_binary_from_medium_up_has_no_given_to_spare() {
    for Graded { puzzle, .. } in made(Variant::Binary, 8, Level::Medium, 8) {
        let LogicPuzzle { board, givens } = own(&*puzzle);
        for (square, _) in givens.filled() {
            let mut fewer = givens.clone();
            fewer[square] = 0;
            let mut marks = Marks::new(board.counts(), &fewer);
            assert!(!finishes(&*board, &mut marks, Rungs::of(board.logic(), Level::Medium)));
        }
    }
}

#[test]
fn each_meets_its_setting_standard() {
    let records = |variant: Variant| {
        let puzzles = made(variant, variant.default_size(), Level::Medium, 12);
        Vec::from_iter(puzzles.iter().map(crate::files::record::value))
    };
    let signs = |record: &Value, key: &str| -> Vec<char> {
        record[key]
            .as_array()
            .unwrap()
            .iter()
            .flat_map(|row| row.as_str().unwrap().chars())
            .collect()
    };
    let spans = |side: usize, signs: Vec<char>| {
        let grid = super::Rectangle { rows: side, columns: side };
        grid.is_spanned_by((0..grid.area()).filter(|&it| signs[it] != '.'))
    };
    for regions in records(Variant::StarBattle).iter().map(|it| signs(it, "regions")) {
        assert!(regions.iter().all(|own| regions.iter().filter(|it| *it == own).count() >= 4));
    }
    assert!(records(Variant::Bridges).iter().all(|it| spans(10, signs(it, "givens"))));
    for record in records(Variant::Slitherlink) {
        let is_clue = Vec::from_iter(signs(&record, "givens").iter().map(|&it| it != '.'));
        assert!(is_clue.iter().eq(is_clue.iter().rev()) && spans(7, signs(&record, "solution")));
    }
    for record in records(Variant::TrainTracks) {
        let [given, laid] = ["givens", "solution"]
            .map(|key| signs(&record, key).iter().filter(|&&it| it != '.').count());
        assert!(laid >= 31 && 4 * given <= laid, "{record}");
    }
    for solution in records(Variant::Hitori).iter().map(|it| signs(it, "solution")) {
        let quarter = |at: usize| at / 32 * 2 + at % 8 / 4;
        assert!((0..4).all(|own| {
            (0..64).filter(|&it| quarter(it) == own && solution[it] == 'X').count() >= 2
        }));
    }
}
