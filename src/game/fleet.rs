//! The mistakes in a player's ships.

use super::mistakes::Judge;
use crate::genres::digits::grid::{Board, Squares};
use crate::genres::digits::solve::constraints::Ship;
use crate::puzzle::Square;

pub fn judge(judge: &mut Judge) {
    let (constraints, sheet) = (judge.constraints, judge.sheet);
    let Some(fleet) = &constraints.fleet else { return };
    let (board, topology) = (constraints.board(), &constraints.topology);
    let mut are_counts_met = true;
    for (line, &count) in fleet.counts.iter().enumerate() {
        let (name, squares) = (judge.names.house(line), topology.house(line));
        let [afloat, water] = [sheet.afloat, sheet.water]
            .map(|marked| Vec::from_iter((marked & topology.house_set(line)).iter()));
        let wanted = format!("{name} wants {count} of its squares to be ship");
        are_counts_met &= afloat.len() == count;
        if afloat.len() > count {
            judge.report(&afloat, squares, format!("{wanted}, but has {}", afloat.len()));
        } else if squares.len() - water.len() < count {
            let left = squares.len() - water.len();
            judge.report(
                &water,
                squares,
                format!("{wanted}, but the water leaves room for {left}"),
            );
        }
    }
    let mut missing: Vec<&Ship> = fleet.ships.iter().collect();
    for hull in hulls(board, sheet.afloat) {
        let (top, left) = board.position(hull[0]);
        let lies = |along: &dyn Fn((usize, usize)) -> bool| {
            hull.iter().all(|&square| along(board.position(square)))
        };
        let (is_across, is_down) =
            (lies(&|(row, _)| row == top), lies(&|(_, column)| column == left));
        if !is_across && !is_down {
            let at = judge.names.squares(&hull);
            let text = format!("ships lie straight and never touch, even at a corner, but {at} do");
            judge.report(&hull, &hull, text);
            continue;
        }
        let ends = [(is_across, (0, 1)), (is_down, (1, 0))].into_iter().filter(|way| way.0);
        let mut beyond = ends.flat_map(|(_, (down, right))| {
            [board.step(hull[0], (-down, -right)), board.step(hull[hull.len() - 1], (down, right))]
        });
        let is_whole =
            are_counts_met || beyond.all(|end| end.is_none_or(|end| sheet.water.has(end)));
        let (run, length) = (judge.names.run(&hull), hull.len());
        if fleet.ships.iter().all(|ship| ship.length < length) {
            judge.report(
                &hull,
                &hull,
                format!("no ship is as long as the {length} squares at {run}"),
            );
        } else if is_whole {
            let under: Vec<u8> = hull.iter().map(|&square| sheet.digits[square]).collect();
            // One that lacks a digit may yet be any ship of its length, so it is counted as none.
            let is_read = !under.contains(&0);
            let fits = |ship: &Ship| {
                let mut digits = ship.digits.iter().flatten().zip(&under);
                ship.length == length && digits.all(|(&own, &held)| held == 0 || held == own)
            };
            let fitting = (0..missing.len()).filter(|&at| fits(missing[at]));
            match fitting.min_by_key(|&at| missing[at].digits.is_none()) {
                Some(at) if is_read => drop(missing.remove(at)),
                Some(_) => {}
                None => {
                    let text = "must be one of the listed ships, but none that is left has its";
                    judge.report(
                        &hull,
                        &hull,
                        format!("the ship at {run} {text} length and digits"),
                    );
                }
            }
        }
    }
}

/// The groups of squares that touch, if only at a corner, each in reading order.
fn hulls(board: &Board, mut afloat: Squares) -> Vec<Vec<Square>> {
    let mut hulls = Vec::new();
    while let Some(first) = afloat.iter().next() {
        let hull = afloat.reached_from(first, |square| board.around(square));
        afloat = afloat - hull;
        hulls.push(hull.iter().collect());
    }
    hulls
}
