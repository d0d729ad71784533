//! Bending a short track into a long one, and giving as few of its pieces as the level needs.

use super::Tracks;
use crate::genres::logic::*;
use crate::puzzle::Options;
use crate::random::Random;

/// The share of its squares that have track, in percent.
const LENGTH: [usize; 2] = [52, 68];
/// The most of those that are given, besides the ends, from beginner up.
const GIVEN: [usize; 5] = [30, 20, 16, 14, 14];

pub fn make(options: &Options, random: &mut Random) -> Option<Tracks> {
    let grid = Rectangle::of(options);
    let way = way(grid, random);
    let totals = Totals::of(grid, way.iter().copied());
    let is_long = 100 * way.len() >= (LENGTH[0] - 4) * grid.area();
    (is_long && !totals.0.contains(&Some(0))).then_some(())?;
    // It comes in from the left, and leaves at the bottom.
    let piece = |at: usize| {
        let side = |other: Option<&usize>| {
            (0..4).find(|&it| other.is_some() && grid.step(way[at], SIDES[it]) == other.copied())
        };
        1 << side(way.get(at.wrapping_sub(1))).unwrap_or(3)
            | 1 << side(way.get(at + 1)).unwrap_or(2)
    };
    let mut pieces = vec![0; grid.area()];
    [0, way.len() - 1].into_iter().for_each(|at| pieces[way[at]] = piece(at));
    let mut tracks = Tracks::new(grid, pieces, totals);
    let next = |tracks: &Tracks, marks: &Marks| {
        let is_unknown =
            |&at: &usize| tracks.mesh.lines_at(way[at]).any(|rail| marks[rail] == OPEN);
        random
            .pick(&Vec::from_iter((0..way.len()).filter(is_unknown)))
            .map(|at| (way[at], piece(at)))
    };
    let least = if options.is_for_beginners() { usize::MAX } else { 0 };
    let given = fewest_clues(
        &mut tracks,
        (options.level, least),
        next,
        |tracks, marks, (square, piece), is_in| {
            tracks.pieces[square] = if is_in { piece } else { 0 };
            marks.give(tracks.claims(square));
        },
        |tracks, marks, (square, _)| {
            marks[square] != OPEN && tracks.mesh.lines_at(square).all(|rail| marks[rail] != OPEN)
        },
    )?;
    (100 * given.len() <= way.len() * GIVEN[options.level as usize]).then_some(tracks)
}

/// From the left edge to the bottom one. It starts as an L, and is pushed about.
fn way(grid: Rectangle, random: &mut Random) -> Vec<usize> {
    let (row, column) = (random.below(grid.rows - 1), random.between(1, grid.columns - 1));
    let across = (0..column).map(|it| grid.at(row, it));
    let mut way = Vec::from_iter(across.chain((row..grid.rows).map(|it| grid.at(it, column))));
    let (mut is_laid, wanted) =
        (vec![false; grid.area()], grid.area() * random.between(LENGTH[0], LENGTH[1]) / 100);
    way.iter().for_each(|&square| is_laid[square] = true);
    for _ in 0..8 * grid.area() {
        let (draw, free) = (random.below(4 * (way.len() - 1)), |it: &usize| !is_laid[*it]);
        let (at, side) = (draw / 4, SIDES[draw % 4]);
        let Some(one) = grid.step(way[at], side) else { continue };
        let other = (one + way[at + 1]).wrapping_sub(way[at]);
        if free(&one) && way.get(at + 2) == Some(&other) && grid.step(way[at + 1], side).is_some() {
            // A corner is turned inside out.
            (is_laid[way[at + 1]], is_laid[one], way[at + 1]) = (false, true, one);
        } else if free(&one)
            && way.len() < wanted
            && grid.step(way[at + 1], side).filter(free).is_some()
        {
            (is_laid[one], is_laid[other]) = (true, true);
            way.splice(at + 1..at + 1, [one, other]);
        } else if way.len() >= wanted && way.get(at + 3) == Some(&one) {
            way.drain(at + 1..at + 3).for_each(|square| is_laid[square] = false);
        }
    }
    way
}
