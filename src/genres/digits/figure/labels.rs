//! The labels in the corners of cages.

use super::Pen;
use crate::canvas::{Align, Face, Page, Paint, Path, Rect, Text, Type, greatest, point, size};
use crate::genres::digits::grid::Cage;
use crate::puzzle::Square;

pub struct CageLabel {
    pub square: Square,
    pub ink: Rect,
    /// The square to its right, where it runs on into that.
    overflow: Option<Square>,
    texts: Vec<Text>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CageLook {
    /// Heavy lines, on a board that has no other use for them.
    Walled,
    Dashed,
    Tinted,
}

/// How far a patch stands in from the lines round it.
pub fn patch_inset(pen: &Pen) -> f32 {
    pen.wall() / 2.0 + 0.035 * pen.square
}

/// As close as figures can be set without touching.
const TIGHT: i32 = -45;

pub fn have_room(pen: &Pen) -> bool {
    !pen.is_answer || 0.25 * pen.square >= pen.style.least_type
}

/// The label of every cage; none at all in an answer that is too small for them.
pub fn set(pen: &Pen, cages: &[Cage], form: CageLook) -> Vec<CageLabel> {
    let least = pen.style.least_type;
    if !have_room(pen) {
        return Vec::new();
    }
    let share = if form == CageLook::Walled { 0.25 } else { 0.235 };
    // A large square needs no larger label, and is better left for pencil marks.
    let size = (share * pen.square).min(8.0 + 0.1 * pen.square).max(least);
    let labels = cages.iter().filter_map(|cage| label(pen, cage, form, size));
    labels.filter(|label| !pen.is_answer || label.ink.size().height < size).collect()
}

fn label(pen: &Pen, cage: &Cage, form: CageLook, full_size: f32) -> Option<CageLabel> {
    let &square = cage.squares.first()?;
    let wall = pen.wall() / 2.0;
    let mut inset = match form {
        CageLook::Walled => point(wall + 0.045 * pen.square, wall + 0.06 * pen.square),
        CageLook::Dashed => point(wall + 0.055 * pen.square, wall + 0.065 * pen.square),
        CageLook::Tinted => point(0.03, 0.045) * pen.square + point(1.0, 1.0) * patch_inset(pen),
    };
    let sign = if cage.distinct { "" } else { cage.operator.sign() };
    let text = format!("{}{sign}", cage.target);
    let natural = Type::new(Face::BoldDigits, full_size);

    // A long label is first set closer and smaller, then runs on along its cage, then wraps.
    let mut in_square = pen.square - inset.x - wall - 0.02 * pen.square;
    if pen.fonts.width(&text, Type { size: pen.style.least_type, tracking: TIGHT, ..natural })
        > in_square
    {
        inset.x = wall + 0.02 * pen.square;
        in_square = pen.square - inset.x - wall;
    }
    let (mut style, mut room, mut overflow) = (natural, in_square, None);
    if pen.fonts.width(&text, style) > room {
        style.tracking = TIGHT;
        let fitted = full_size * room / pen.fonts.width(&text, style);
        style.size = fitted.clamp(pen.style.least_type, full_size);
    }
    if pen.fonts.width(&text, style) > room + 0.01 {
        overflow = pen.board.step(square, (0, 1)).filter(|next| cage.squares.contains(next));
        room += overflow.map_or(0.0, |_| pen.square);
    }
    let corner = pen.rect(square).corner() + inset;
    let (height, leading) = (style.size * pen.fonts.figure_height(style.face), 0.9 * style.size);
    let lines = pen.fonts.wrap(&text, style, room);
    let width = greatest(lines.iter().map(|line| pen.fonts.width(line, style)));
    let set = |(i, line): (usize, &&str)| {
        pen.fonts.set(line, style, corner + point(0.0, height + i as f32 * leading), Align::Left)
    };
    Some(CageLabel {
        square,
        ink: Rect::new(corner, size(width, height + (lines.len() - 1) as f32 * leading)),
        overflow,
        texts: lines.iter().enumerate().map(set).collect(),
    })
}

/// How far down their squares the labels reach, among the squares that hold a digit.
pub fn foot(pen: &Pen, labels: &[CageLabel], is_filled: impl Fn(Square) -> bool) -> f32 {
    let over_digits = labels
        .iter()
        .filter(|label| is_filled(label.square) || label.overflow.is_some_and(&is_filled));
    greatest(
        over_digits.map(|label| label.ink.bottom - pen.rect(label.square).top + 0.04 * pen.square),
    )
}

pub fn draw(pen: &Pen, labels: Vec<CageLabel>, page: &mut Page) {
    // A line or another rule's drawing must not run through a label.
    let is_crowded = pen.rules.kinds_of_clue() > 1 && !pen.tints_cages;
    let crossing = labels.iter().filter(|label| is_crowded || label.overflow.is_some());
    page.fill(crossing.map(|label| Path::rect(label.ink.grown(0.5))).collect(), Paint::WHITE);
    labels.into_iter().flat_map(|label| label.texts).for_each(|text| page.text(text));
}
