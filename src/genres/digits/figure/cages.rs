//! Cages: heavy walls, dashed outlines or tinted patches, and their labels.

use super::labels::{self, CageLabel, CageLook, patch_inset};
use super::{Layers, Pen};
use crate::canvas::{Dashes, Page, Paint, Path, Point, Stroke, point};
use crate::genres::board::outline;
use crate::genres::digits::grid::{Board, Cage};

pub fn draw(pen: &Pen, cages: &[Cage], layers: &mut Layers) {
    // A tint cannot show that a cage goes on past a corner.
    let are_patches = || cages.iter().all(|cage| pen.board.is_connected(&cage.squares));
    let (is_small, is_covered) = (!labels::have_room(pen), cover_board(pen, cages));
    let form = match pen.board.rooms().next() {
        None => CageLook::Walled,
        Some(_) if pen.tints_cages && are_patches() => CageLook::Tinted,
        Some(_) => CageLook::Dashed,
    };
    let labels = labels::set(pen, cages, form);
    match form {
        CageLook::Walled => layers.walled.extend(cages.iter().map(|cage| cage.squares.clone())),
        CageLook::Tinted => patches(pen, cages, &mut layers.under),
        CageLook::Dashed if is_small && is_covered => loops(pen, cages, &mut layers.under),
        CageLook::Dashed if is_small => loops(pen, cages, &mut layers.over),
        CageLook::Dashed => dashes(pen, cages, &labels, &mut layers.over),
    }
    if is_small && form != CageLook::Walled && !cages.is_empty() {
        // Outlines round every square show the grid by themselves.
        let is_needless = form == CageLook::Dashed && is_covered;
        let faint = if pen.style.large_print { 45 } else { 30 };
        layers.line_tint = Some(if is_needless { 0 } else { faint });
    }
    layers.labels.extend(labels);
    layers.has_cages |= !cages.is_empty();
}

fn cover_board(pen: &Pen, cages: &[Cage]) -> bool {
    cages.iter().map(|cage| cage.squares.len()).sum::<usize>() >= pen.board.square_count()
}

/// The length of a dash and its gap.
///
/// It divides the square, and outlines are inset by as much. Every side of an outline is then a
/// whole number of dashes long, so that there is ink on every corner, inner ones too.
fn period(pen: &Pen) -> f32 {
    let inset = (pen.wall() / 2.0 + 2.0 * pen.weights.thin).max(2.2 + 0.045 * pen.square);
    pen.square / (pen.square / inset).round().clamp(7.0, 14.0)
}

fn dashes(pen: &Pen, cages: &[Cage], labels: &[CageLabel], page: &mut Page) {
    let period = period(pen);
    let mut outlines = Vec::new();
    for cage in cages {
        let mut label = labels.iter().find(|label| Some(&label.square) == cage.squares.first());
        for mut corners in contours(pen, cage, period) {
            let Some(label) = label.take() else {
                outlines.push(Path::polygon(corners));
                continue;
            };
            // The outline breaks off round the total, at a whole number of dashes from the corner.
            let (corner, clear) = (corners[0], label.ink.grown(0.08 * label.ink.size().height));
            let gap = |reach: f32, side: f32| ((reach / period).ceil() * period).min(side);
            let across = gap(clear.right - corner.x, corners[1].x - corner.x);
            let down = gap(clear.bottom - corner.y, corners[corners.len() - 1].y - corner.y);
            corners[0] = corner + point(across, 0.0);
            corners.push(corner + point(0.0, down));
            outlines.push(Path::line(corners));
        }
    }
    let width = (0.7 * pen.weights.thin).max(pen.style.least_line);
    // A line that a printer's limit has made heavy is lightened instead.
    let is_light = width < 0.014 * pen.square || pen.style.large_print;
    let darkest = if is_light { 100 } else { 72 };
    let tint = if pen.is_answer { 50 } else { darkest };
    let line = Stroke { paint: Paint::Grey(tint), ..Stroke::black(width) };
    let stroke = match pen.style.grid.cages {
        Dashes::Dashed => Stroke { dash: Some((0.55 * period, 0.45 * period)), ..line },
        Dashes::Dotted => {
            let (dot, step) = ((0.032 * pen.square).max(1.3 * width), period / 2.0);
            let step = if step < 2.0 * dot { period } else { step };
            let paint = if pen.is_answer { line.paint } else { Paint::BLACK };
            Stroke { dash: Some((0.01, step - 0.01)), ..Stroke::round(paint, dot) }
        }
        Dashes::Solid => Stroke { paint: Paint::Grey(tint.min(55)), ..line },
    };
    page.stroke(outlines.into_iter().collect(), stroke);
}

/// Plain grey outlines, as near to the lines of the grid as they can be told from those.
fn loops(pen: &Pen, cages: &[Cage], page: &mut Page) {
    let width = (0.7 * pen.weights.thin).max(pen.style.least_line);
    let inset = pen.wall() / 2.0 + width / 2.0 + 0.03 * pen.square;
    let contours = cages.iter().flat_map(|cage| contours(pen, cage, inset));
    let outlines = contours.map(|corners| Path::rounded(&corners, inset.min(0.14 * pen.square)));
    page.stroke(outlines.collect(), Stroke { paint: Paint::Grey(55), ..Stroke::black(width) });
}

fn contours(pen: &Pen, cage: &Cage, inset: f32) -> Vec<Vec<Point>> {
    let places = cage.squares.iter().map(|&it| pen.board.position(it));
    pen.inset(&outline(places, !pen.board.is_connected(&cage.squares)), inset)
}

/// Six tints are enough for any map, and the first four nearly always do.
const COLOURS: usize = 6;
/// The least grey that prints evenly.
const PALEST: u8 = 10;

/// Bare paper is the first, unless some squares have no cage.
fn tints(darkest: u8) -> [u8; COLOURS + 1] {
    let between = |sixths: u8| PALEST + darkest.saturating_sub(PALEST) * sixths / 6;
    [0, between(0), between(3), between(6), between(1), between(4), between(2)]
}

fn patches(pen: &Pen, cages: &[Cage], page: &mut Page) {
    let colours = colours(pen.board, cages);
    let tints =
        tints(pen.style.grid.cage_tint).into_iter().skip(usize::from(!cover_board(pen, cages)));
    for (colour, tint) in tints.enumerate() {
        let alike = cages.iter().zip(&colours).filter(|&(_, &own)| own == colour);
        let contours = alike.flat_map(|(cage, _)| pen.contours(&cage.squares, patch_inset(pen)));
        let rounded = contours.map(|corners| Path::rounded(&corners, 0.08 * pen.square));
        page.fill(rounded.collect(), Paint::Grey(tint));
    }
}

/// A tint for each cage, unlike its neighbours'.
fn colours(board: &Board, cages: &[Cage]) -> Vec<usize> {
    let mut owners = vec![None; board.square_count()];
    for (i, cage) in cages.iter().enumerate() {
        cage.squares.iter().for_each(|square| owners[square.index()] = Some(i));
    }
    let mut neighbours = vec![Vec::new(); cages.len()];
    for [a, b] in board.borders() {
        if let (Some(a), Some(b)) = (owners[a.index()], owners[b.index()])
            && a != b
            && !neighbours[a].contains(&b)
        {
            neighbours[a].push(b);
            neighbours[b].push(a);
        }
    }
    // Every map has a country with at most five neighbours. Setting such cages aside one by one,
    // and colouring them in the reverse order, never needs a seventh colour.
    let mut left = vec![true; cages.len()];
    let mut order = Vec::new();
    while let Some(cage) = (0..cages.len())
        .filter(|&cage| left[cage])
        .min_by_key(|&cage| neighbours[cage].iter().filter(|&&other| left[other]).count())
    {
        left[cage] = false;
        order.push(cage);
    }
    let mut colours = vec![usize::MAX; cages.len()];
    for &cage in order.iter().rev() {
        let is_free = |colour: &usize| neighbours[cage].iter().all(|&o| colours[o] != *colour);
        colours[cage] = (0..COLOURS).find(is_free).unwrap_or(0);
    }
    colours
}
