//! Pencil marks, which keep clear of whatever else a square holds.

use rustc_hash::FxHashMap;

use super::Pen;
use crate::canvas::{
    Page, Paint, Path, Point, Rect, Segment, Size, Stroke, Style, Type, point, size,
};
use crate::genres::digits::grid::{Digits, Link, Tie};
use crate::genres::digits::rules::{Ink, Rules};
use crate::puzzle::Square;

/// The pencil marks of one square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub digits: Digits,
    /// Those of them that are crossed out.
    pub struck: Digits,
    /// Those that an argument rests on.
    pub ringed: Digits,
    /// A second kind of those, where it needs two.
    pub boxed: Digits,
}

/// The least from one mark to the next, in type sizes. It leaves room for a ring.
const PITCH: Size = size(0.84, 0.92);

/// The part of a square that is free for marks, measured from the square's corner.
pub fn room(rules: Rules, style: &Style, square: f32) -> Rect {
    let wall = style.weights(square).thick / 2.0;
    let mut room = Rect::new(Point::default(), size(square, square)).grown(-wall - 0.03 * square);
    for profile in rules.profiles() {
        let inset = |share: f32| Rect::around(point(0.5, 0.5) * square, (0.5 - share) * square);
        let free = match profile.ink {
            Ink::Outlines => inset(0.2),
            Ink::Gaps => inset(0.17),
            Ink::Grey | Ink::Borders => inset(0.16),
            Ink::Outside => inset(0.14),
            Ink::Cages => {
                let label = crate::canvas::FIGURE_HEIGHT * (0.25 * square).max(style.least_type);
                Rect { top: wall + 0.07 * square + label, ..inset(0.1) }
            }
            _ => room,
        };
        room = room.within(free).unwrap_or_default();
    }
    room
}

/// How many marks of the least size fit across a room, and down it.
fn capacity(room: Rect, style: &Style) -> (usize, usize) {
    let fit = |length: f32, pitch: f32| (length / (pitch * style.least_type) + 0.001) as usize;
    (fit(room.size().width, PITCH.width), fit(room.size().height, PITCH.height))
}

/// The smallest square, from this one up, that holds so many marks.
pub fn least_square(rules: Rules, style: &Style, marks: usize, from: f32) -> f32 {
    let holds = |&square: &f32| {
        let (across, down) = capacity(room(rules, style, square), style);
        across * down >= marks
    };
    (0..400).map(|step| from + 0.25 * step as f32).find(holds).unwrap_or(from + 100.0)
}

/// Each digit has its own place, as on a keypad. Where squares are too small for that, they close up.
pub fn draw(
    pen: &Pen,
    marks: impl Iterator<Item = (Square, Marks)> + Clone,
    links: &[Link],
    page: &mut Page,
) {
    let room = room(pen.rules, pen.style, pen.square);
    let (across, down) = capacity(room, pen.style);
    // A lone digit needs no keypad, and stands larger in the middle.
    let is_lone = !marks.clone().fold(Digits::NONE, |all, (_, marks)| all | marks.digits).is_open();
    let digits = if is_lone { 1 } else { usize::from(pen.board.size()) };
    let keys = (digits - 1).isqrt() + 1;
    let is_keypad = !is_lone && keys <= across && digits.div_ceil(keys) <= down;
    let Size { width, height } = room.size();
    let keypad = size(width / keys as f32, height / digits.div_ceil(keys) as f32);
    let fitted = (keypad.width / PITCH.width).min(keypad.height / PITCH.height);
    let type_size = (0.88 * fitted)
        .min(if is_lone { 0.4 } else { 0.27 } * pen.square)
        .max(pen.style.least_type);

    let (mut outlines, mut slashes, mut centres) = (Vec::new(), Vec::new(), FxHashMap::default());
    let mut figures = Page::default();
    for (square, marks) in marks.filter(|(_, marks)| !marks.digits.is_empty()) {
        let count = if is_keypad { digits } else { marks.digits.len() };
        let rows = count.div_ceil(if is_keypad { keys } else { across.max(1) });
        let columns = if is_keypad { keys } else { count.div_ceil(rows) };
        let pitch = |length: f32, count: usize| (length / count as f32).min(1.2 * type_size);
        let middle = pen.rect(square).corner() + room.corner() + point(width, height) * 0.5;
        for (nth, digit) in marks.digits.iter().enumerate() {
            let place = if is_keypad { usize::from(digit - 1) } else { nth };
            let from_middle = |place: usize, count: usize| place as f32 - (count - 1) as f32 / 2.0;
            let x = from_middle(place % columns, columns) * pitch(width, columns);
            let y = from_middle(place / columns, rows) * pitch(height, rows);
            let centre = middle + point(x, y);
            centres.insert((square, digit), centre);
            let is_linked = links.iter().any(|link| link.ends.contains(&(square, digit)));
            let is_key = is_linked || (marks.ringed | marks.boxed).has(digit);
            let face = pen.symbols.face(is_key);
            let style = Type::new(face, pen.symbols.pencil_scale() * type_size);
            figures.text(pen.centred(pen.symbols.found_sign(digit), style, centre));
            if marks.ringed.has(digit) {
                outlines.push(Path::circle(centre, 0.53 * type_size));
            } else if marks.boxed.has(digit) {
                outlines.push(Path::rect(Rect::around(centre, 0.48 * type_size)));
            }
            if marks.struck.has(digit) {
                // It leans against the stems of 2, 4 and 7, which would otherwise hide in it.
                let half = point(0.4, 0.4) * type_size;
                slashes.push(Path::line([centre - half, centre + half]));
            }
        }
    }
    let width = |share: f32| (share * type_size).max(pen.style.least_line);
    for (tie, dash) in [(Tie::EitherOr, None), (Tie::NotBoth, Some((0.01, 0.38 * type_size)))] {
        // Marks of one square are seen to belong together.
        let apart = links.iter().filter(|it| it.tie == tie && it.ends[0].0 != it.ends[1].0);
        let drawn = |Link { ends: [from, to], .. }: &Link| {
            Some(arc(
                [*centres.get(from)?, *centres.get(to)?],
                pen.centre(from.0),
                0.58 * type_size,
                pen.square,
            ))
        };
        let arcs = apart.filter_map(drawn).collect();
        page.stroke(
            arcs,
            Stroke {
                dash,
                ..Stroke::round(Paint::Grey(80), width(if dash.is_some() { 0.2 } else { 0.14 }))
            },
        );
    }
    page.items.append(&mut figures.items);
    page.stroke(outlines.into_iter().collect(), Stroke::black(width(0.06)));
    page.stroke(slashes.into_iter().collect(), Stroke::round(Paint::BLACK, width(0.1)));
}

/// From one mark to another, and so far clear of each. It bows, to pass the marks in line with them,
/// and towards the middle of its first square, to keep off the lines of the grid.
fn arc([from, to]: [Point; 2], middle: Point, clear: f32, square: f32) -> Path {
    let (along, length) = ((to - from).unit(), (to.x - from.x).abs().max((to.y - from.y).abs()));
    let (reach, bow) = ((0.3 * length).min(0.8 * square), (0.12 * length).min(0.3 * square));
    let (aside, inward) = (along.turned() * bow, middle - from);
    let aside = if aside.x * inward.x + aside.y * inward.y < 0.0 { aside * -1.0 } else { aside };
    let (out, back) = (aside + along * reach, aside - along * reach);
    let [start, end] = [from + out.unit() * clear, to + back.unit() * clear];
    Path(vec![Segment::Move(start), Segment::Curve(from + out, to + back, end)])
}
