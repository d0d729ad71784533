//! The mistakes in a player's ships.

use super::fleet::{Fleet, Ship};
use crate::genres::digits::solve::Judge;
use crate::puzzle::{Phrase, say};

pub fn judge(fleet: &Fleet, judge: &mut Judge) {
    let Judge { constraints, digits, covered, bare, .. } = *judge;
    let (board, topology) = (constraints.board(), &constraints.topology);
    let mut are_counts_met = true;
    for (line, &count) in fleet.counts.iter().enumerate() {
        let (house, squares) = (constraints.name_house(line), topology.house(line));
        let [afloat, water] =
            [covered, bare].map(|it| Vec::from_iter((it & topology.house_set(line)).iter()));
        let (found, room) = (afloat.len(), squares.len() - water.len());
        are_counts_met &= found == count;
        if found > count {
            judge.report(&afloat, squares, say!("fleet.too-many", house, count, found));
        } else if room < count {
            judge.report(&water, squares, say!("fleet.too-few", house, count, room));
        }
    }
    let mut missing: Vec<&Ship> = fleet.ships.iter().collect();
    for hull in covered.parts(|square| board.around(square)) {
        let (top, left) = board.position(hull[0]);
        let lies = |along: &dyn Fn((usize, usize)) -> bool| {
            hull.iter().all(|&square| along(board.position(square)))
        };
        let (is_across, is_down) =
            (lies(&|(row, _)| row == top), lies(&|(_, column)| column == left));
        if !is_across && !is_down {
            judge.report(&hull, &hull, say!("fleet.touching", squares = &hull[..]));
            continue;
        }
        let ends = [(is_across, (0, 1)), (is_down, (1, 0))].into_iter().filter(|way| way.0);
        let mut beyond = ends.flat_map(|(_, (down, right))| {
            [board.step(hull[0], (-down, -right)), board.step(hull[hull.len() - 1], (down, right))]
        });
        let is_whole = are_counts_met || beyond.all(|end| end.is_none_or(|end| bare.has(end)));
        let (place, length) = (Phrase::run(&hull), hull.len());
        if fleet.ships.iter().all(|ship| ship.length < length) {
            judge.report(&hull, &hull, say!("fleet.too-long", length, place));
        } else if is_whole {
            let under: Vec<u8> = hull.iter().map(|&square| digits[square]).collect();
            // One that lacks a digit may yet be any ship of its length, so it is counted as none.
            let is_read = !under.contains(&0);
            let fits = |ship: &Ship| {
                let mut cargo = ship.digits.iter().flatten().zip(&under);
                ship.length == length && cargo.all(|(&own, &held)| held == 0 || held == own)
            };
            let fitting = (0..missing.len()).filter(|&at| fits(missing[at]));
            match fitting.min_by_key(|&at| missing[at].digits.is_none()) {
                Some(at) if is_read => drop(missing.remove(at)),
                Some(_) => {}
                None => judge.report(&hull, &hull, say!("fleet.unlisted", place)),
            }
        }
    }
}
