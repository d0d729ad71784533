//! The faint numbers by a figure's rows and columns, by which a square is found without counting.

use super::{Margins, Window};
use crate::canvas::{Face, Fonts, Page, Paint, Point, Size, Style, Type, point, size};

/// The width that they take beside so many rows, and the height that they take.
pub fn room(style: &Style, rows: usize) -> Size {
    size(style.least_type * if rows > 9 { 1.6 } else { 1.1 }, 1.2 * style.least_type)
}

/// How much of that room is on the left and above. They keep away from clues if the far side has none.
pub fn lead(room: Size, margins: Margins) -> Point {
    let is_near = |near: f32, far: f32| f32::from(near < 0.5 || far >= 0.5);
    point(
        room.width * is_near(margins.left, margins.right),
        room.height * is_near(margins.top, margins.bottom),
    )
}

/// Some art at the origin, moved over to make way for the numbers of the window that it shows.
pub fn round(
    art: Page,
    (window, margins): (Window, Margins),
    fonts: &Fonts,
    style: &Style,
    square: f32,
) -> Page {
    let room = room(style, window.bottom);
    let (mut page, corner) = (Page::default(), lead(room, margins));
    page.place(art, corner);
    let rim = style.weights(square).rim;
    let middle = |lead: f32, room: f32, squares: f32| {
        if lead > 0.0 { -0.61 * room } else { squares * square + rim + 0.61 * room }
    };
    let x = middle(corner.x, room.width, margins.left + window.columns() as f32 + margins.right);
    let y = middle(corner.y, room.height, margins.top + window.rows() as f32 + margins.bottom);
    let grey = Type::new(Face::Digits, style.least_type).painted(Paint::Grey(70));
    let along = |before: f32, nth: usize| rim / 2.0 + (before + nth as f32 + 0.5) * square;
    // Squares that are too small for a number each have one at every fifth.
    let is_told = |number: usize, last: usize| {
        square >= fonts.width(&last.to_string(), grey).max(0.9 * grey.size) + 0.15 * grey.size
            || number.is_multiple_of(5)
    };
    for (nth, row) in (window.top + 1..=window.bottom).enumerate().filter(|it| is_told(it.1, 0)) {
        page.text(fonts.centred(row, grey, corner + point(x, along(margins.top, nth))));
    }
    for (nth, column) in
        (window.left + 1..=window.right).enumerate().filter(|it| is_told(it.1, window.right))
    {
        page.text(fonts.centred(column, grey, corner + point(along(margins.left, nth), y)));
    }
    page
}
