use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::*;
use crate::genres::board::shown;
use crate::motifs::Motif;
use crate::puzzle::{Grid, Unsound};

fn made(size: u8, level: Level, shape: Option<&str>) -> impl Iterator<Item = (Maze, Made)> {
    let pictures = shape.map(|name| Motif::named(name).unwrap()).unwrap_or_default();
    let all = shown(&GENRE, Options { pictures, ..Options::usual(&GENRE, size, None, level) });
    all.map(|made| ((&*made.0 as &dyn std::any::Any).downcast_ref::<Maze>().unwrap().clone(), made))
}

/// How far a walk can go from a square without turning back, by no code of the survey's.
fn depth(maze: &Maze, at: usize, from: usize) -> usize {
    let onward = maze.board.neighbours(at).filter(|&to| to != from && maze.place(at, to).is_some());
    1 + onward.map(|to| depth(maze, to, at)).max().unwrap_or(0)
}

#[test]
fn each_level_is_a_tree_whose_wrong_turnings_lead_further_than_the_last_at_the_same_size() {
    let mut before = 0;
    for &level in Level::Beginner.up_to(Level::Expert) {
        let mut astray = Vec::new();
        for (maze, (_, solution, rating)) in made(26, level, None).take(8) {
            let way = maze.drawn(&solution.grid);
            assert_eq!((rating.level, way.last()), (Some(level.ceiling()), Some(&maze.ends[1])));
            assert_eq!(maze.passages.len(), 26 * 26 - 1);
            let turnings =
                way.iter().flat_map(|&at| maze.board.neighbours(at).map(move |to| (at, to)));
            let wrong =
                turnings.filter(|&(at, to)| !way.contains(&to) && maze.place(at, to).is_some());
            astray.push(wrong.map(|(at, to)| depth(&maze, to, at).clamp(3, 60) - 3).sum::<usize>());
        }
        assert!(astray.len() == 8 && astray.iter().all(|&it| it >= before), "{level}: {astray:?}");
        before = astray.into_iter().max().unwrap() + 1;
    }
}

#[test]
fn every_level_on_offer_is_made_at_the_ends_of_its_sizes() {
    for &level in Level::Beginner.up_to(Level::Expert) {
        let sizes = Vec::from_iter((0..=u8::MAX).filter(|&it| GENRE.levels(it).contains(&level)));
        for size in [sizes[0], sizes[sizes.len() - 1]] {
            assert_eq!(made(size, level, None).take(3).count(), 3, "{level} {size}");
        }
    }
}

#[test]
fn a_shaped_one_keeps_to_its_picture_and_opens_upwards_and_downwards() {
    for name in ["heart", "cat", "rabbit", "house", "sailing-boat"] {
        let (maze, _) = made(28, Medium, Some(name)).next().unwrap();
        assert!((200..700).contains(&maze.board.count()), "{name}");
        let joined = BTreeSet::from_iter(maze.passages.concat());
        assert!(joined.into_iter().eq(maze.board.squares()));
        assert_eq!((maze.openings(), maze.subject()), ([Some(0), Some(2)], Some(name)));
    }
}

fn small(passages: &str) -> Value {
    let passages = Vec::from_iter(passages.split(' ').map(|it| Vec::from_iter(it.split('-'))));
    json!({ "givens": ["...", "..."], "start": "r1c1", "finish": "r2c3", "passages": passages })
}

#[test]
fn one_from_elsewhere_must_have_just_one_way() {
    let grade = |passages: &str| GENRE.read(Node::root(&small(passages))).unwrap().grade();
    let way = "r1c1-r1c2 r1c2-r1c3 r1c3-r2c3";
    assert!(grade(&format!("{way} r1c1-r2c1 r2c1-r2c2")).is_ok());
    assert_eq!(grade("r1c1-r1c2 r1c3-r2c3").err(), Some(Unsound::NoSolution(None)));
    for second in ["r1c2-r2c2 r2c2-r2c3", "r1c1-r2c1 r2c1-r2c2 r2c2-r1c2"] {
        assert!(matches!(grade(&format!("{way} {second}")), Err(Unsound::ManySolutions(_))));
    }
    for (passages, cause) in [("r1c1-r2c2", "`passages` holds"), ("r1c3-r1c4", "off the board")] {
        let fault = GENRE.read(Node::root(&small(passages))).unwrap_err();
        assert!(fault.cause().contains(cause), "{fault}");
    }
}

#[test]
fn a_hint_is_a_point_in_the_middle_third_of_the_way() {
    for (maze, (problem, solution, _)) in made(20, Hard, None).take(10) {
        let (way, point) =
            (maze.drawn(&solution.grid), problem.tutor().hint().unwrap().start.square);
        let along = way.iter().position(|&it| it == point.index()).unwrap();
        assert!((way.len() / 3 - 1..=2 * way.len() / 3).contains(&along));
        assert_eq!(maze.drawn(&Grid::empty(solution.grid.0.len())), [maze.ends[0]]);
    }
}
