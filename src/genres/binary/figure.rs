//! A plain grid, with a digit or a symbol in some of its squares.

use super::problem::BinaryGrid;
use crate::canvas::{
    Face, Fonts, Page, Paint, Path, Rect, Stroke, Style, Type, Weights, point, size,
};
use crate::puzzle::{Genre, Grid, Look, Problem, Screen, Square, Symbols, View};

/// The tint that tells the givens of an answer, where its symbols have no bold.
const GIVEN_TINT: u8 = 18;

/// The size of type at which a digit has the theme's share of its square.
fn type_size(face: Face, fonts: &Fonts, style: &Style, square: f32) -> f32 {
    style.grid.digits / 100.0 * square * fonts.figure_scale(face)
}

pub fn draw(grid: &BinaryGrid, look: &Look, fonts: &Fonts, style: &Style, square: f32) -> Page {
    let (Weights { thin, thick, rim }, symbols) =
        (style.weights(square), grid.rules.signs(*look.symbols));
    let (rows, solution) = (grid.givens.0.len() / grid.columns, look.view.solution());
    let at = |row: usize, column: usize| {
        point(rim, rim) * 0.5 + point(column as f32, row as f32) * square
    };
    let place = |it: Square| {
        let (row, column) = grid.position(it);
        Rect::new(at(row, column), size(square, square))
    };
    let area =
        |squares: &[Square]| squares.iter().map(|&it| Path::rect(place(it))).collect::<Path>();
    let mut page = Page::default();
    let tint = match look.view {
        View::Puzzle if look.shaded.0.is_empty() => style.grid.given_tint,
        View::Answer(_) if symbols.have_legend() => GIVEN_TINT,
        _ => 0,
    };
    if tint > 0 {
        page.fill(area(&Vec::from_iter(grid.givens.filled().map(|it| it.0))), Paint::Grey(tint));
    }
    page.fill(area(look.shaded.0), look.shaded.1);

    let across = (1..rows).map(|row| Path::line([at(row, 0), at(row, grid.columns)]));
    let down = (1..grid.columns).map(|column| Path::line([at(0, column), at(rows, column)]));
    let ink = Paint::Grey(style.grid.line_tint.max(if style.large_print { 65 } else { 0 }));
    page.stroke(across.chain(down).collect(), Stroke { paint: ink, ..Stroke::black(thin) });
    let (whole, width) =
        (size(grid.columns as f32 * square, rows as f32 * square), (rim + thick) / 2.0);
    let border = Rect::new(at(0, 0), whole).grown((rim - thick) / 4.0);
    let frame = match style.grid.round_corners {
        true => Path::rounded_rect(border, (1.2 * width).min(0.16 * square)),
        false => Path::rect(border),
    };
    page.stroke(frame, Stroke::black(width));

    let least = if solution.is_some() { style.least_type } else { style.least_given };
    let heavy_givens = solution.is_some() || style.large_print || style.grid.bold_givens;
    let shown = solution.map_or(&grid.givens, |solution| &solution.grid);
    for (it, value) in shown.filled() {
        let (is_new, centre) = (look.marked.contains(&it), place(it).centre());
        let face = symbols.face(is_new || heavy_givens && grid.givens[it] != 0);
        let mut set = Type::new(face, type_size(face, fonts, style, square).max(least));
        // White on black would turn a white circle into a black one.
        if is_new && symbols.have_legend() {
            page.stroke(Path::rect(place(it).grown(-thick / 2.0)), Stroke::black(thick));
        } else if is_new {
            set = Type::new(face, (0.8 * set.size).max(least)).painted(Paint::WHITE);
            page.fill(Path::circle(centre, 0.6 * set.size), Paint::BLACK);
        }
        page.text(fonts.centred(symbols.sign(value), set, centre));
    }
    for &asked in look.marked.iter().filter(|&&it| shown[it] == 0) {
        let query = Type::new(Face::BoldText, (0.5 * square).max(least));
        page.text(fonts.centred('?', query, place(asked).centre()));
    }
    page
}

pub fn screen(grid: &BinaryGrid, fonts: &Fonts, style: &Style, square: f32) -> Screen {
    let blank = BinaryGrid { givens: Grid::empty(grid.givens.0.len()), ..grid.clone() };
    let (look, rim) = (Look::new(View::Puzzle, &Symbols::Digits), style.weights(square).rim);
    let height = type_size(Face::Digits, fonts, style, square) * fonts.figure_height(Face::Digits);
    Screen {
        art: draw(&blank, &look, fonts, style, square),
        size: grid.shape(look.symbols).size(style, square),
        corner: point(rim, rim) * 0.5,
        digit: (height, 0.0),
        notes: Rect::around(point(square, square) * 0.5, 0.4 * square),
    }
}
