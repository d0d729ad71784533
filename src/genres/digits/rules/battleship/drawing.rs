//! A hidden fleet: its counts, its list of ships, and the ships once found. Lengths are in squares.

use std::ops::Range;

use super::Battleship;
use super::fleet::Ship;
use crate::canvas::{Face, Page, Paint, Path, Rect, Stroke, size};
use crate::genres::digits::figure::Pen;
use crate::puzzle::{Margins, Square};
use crate::sorting::Sortable;

/// The band that holds the counts.
const COUNTS: f32 = 0.72;
/// One square of a listed ship.
const DECK: f32 = 0.7;
/// The water round a listed ship.
const GAP: f32 = 0.28;

const HULL: Paint = Paint::Grey(20);

/// How far the counts and a list of ships of these lengths reach beyond a grid.
pub fn margins(lengths: &[usize], side: usize) -> Margins {
    let bottom = COUNTS + rows(lengths, side).len() as f32 * (GAP + DECK) + 0.1;
    Margins { right: COUNTS, bottom, ..Margins::default() }
}

fn row_width(lengths: &[usize]) -> f32 {
    lengths.iter().map(|&length| length as f32 * DECK + GAP).sum::<f32>() - GAP
}

/// Parts ships of these lengths into rows no wider than the grid.
fn rows(lengths: &[usize], side: usize) -> Vec<Range<usize>> {
    let mut rows: Vec<Range<usize>> = Vec::new();
    for i in 0..lengths.len() {
        match rows.last_mut() {
            Some(row) if row_width(&lengths[row.start..=i]) <= side as f32 => row.end += 1,
            _ => rows.push(i..i + 1),
        }
    }
    rows
}

/// The counts beside and below the grid, and the ships under them.
pub(super) fn listed(pen: &Pen, fleet: &Battleship, page: &mut Page) {
    let side = pen.board.width() as f32;
    let mut ships: Vec<&Ship> = fleet.ships.iter().collect();
    ships.order_by_key(|ship| (std::cmp::Reverse(ship.length), ship.digits.is_none()));
    let lengths: Vec<usize> = ships.iter().map(|ship| ship.length).collect();

    let (mut hulls, mut bulkheads, mut digits) = (Vec::new(), Vec::new(), Vec::new());
    for (i, row) in rows(&lengths, pen.board.width()).into_iter().enumerate() {
        let top = side + pen.inner.bottom + COUNTS + GAP + i as f32 * (DECK + GAP) - 0.05;
        let mut left = (side - row_width(&lengths[row.clone()])) / 2.0;
        for ship in &ships[row] {
            let at = |down: f32, along: f32| pen.at(top + down * DECK, left + along * DECK);
            let hull = Rect::new(
                at(0.0, 0.0),
                size(ship.length as f32 * DECK * pen.square, DECK * pen.square),
            );
            hulls.push(Path::rounded_rect(hull, DECK * pen.square / 2.0));
            bulkheads.extend(
                (1..ship.length).map(|n| Path::line([at(0.0, n as f32), at(1.0, n as f32)])),
            );
            for (n, &digit) in ship.digits.iter().flatten().enumerate() {
                let centre = at(0.5, n as f32 + 0.5);
                digits.push(pen.centred(
                    pen.symbols.sign(digit),
                    pen.figures(pen.symbols.face(false), 0.45),
                    centre,
                ));
            }
            left += ship.length as f32 * DECK + GAP;
        }
    }
    let plating = Stroke::black(pen.weights.thin.max(0.028 * pen.square));
    page.outline(hulls.into_iter().collect(), Paint::Grey(12), plating);
    page.stroke(bulkheads.into_iter().collect(), Stroke::black(pen.weights.thin));
    digits.into_iter().for_each(|digit| page.text(digit));

    let (style, band) = (pen.figures(Face::BoldDigits, 0.48), side + 0.6 * COUNTS);
    for (i, count) in fleet.rows.iter().enumerate() {
        page.text(pen.centred(count, style, pen.at(i as f32 + 0.5, band + pen.inner.right)));
    }
    for (i, count) in fleet.columns.iter().enumerate() {
        page.text(pen.centred(count, style, pen.at(band + pen.inner.bottom, i as f32 + 0.5)));
    }
}

/// The ships where they lie in the grid.
pub(super) fn found(pen: &Pen, ships: &[Vec<Square>], page: &mut Page) {
    let reach = (pen.square - pen.weights.thick - pen.weights.thin) / 2.0 - 0.02 * pen.square;
    let hull = |ship: &Vec<Square>| {
        let decks = ship.iter().map(|&square| Rect::around(pen.centre(square), reach));
        Some(Path::rounded_rect(decks.reduce(Rect::union)?, reach))
    };
    page.outline(ships.iter().filter_map(hull).collect(), HULL, Stroke::black(pen.weights.thin));
}
