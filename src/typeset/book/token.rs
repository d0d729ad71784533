//! What stands on a tile that is only for show: the digits, letters or marks of the book's genres.

use super::context::BookContext;
use crate::canvas::{Align, Face, Path, Point, Rect, Type, point, size};
use crate::genres::Kind;
use crate::puzzle::Sign;
use crate::typeset::context::ornament::star;

const LETTERS: &str = "ABMRWKZGS";
const PICTURES: [&str; 2] = [".#.#. ##### ##### .###. ..#..", "..#.. .###. ##### .#.#. .###."];
const MAZE: &str =
    "#.####### #.#.....# #.#.###.# #...#...# #####.### #...#...# #.#.###.# #.#.....# #######.#";
const LOOP: [(f32, f32); 9] =
    [(0., 0.), (2., 0.), (2., 1.), (3., 1.), (3., 3.), (1., 3.), (1., 2.), (0., 2.), (0., 0.)];

/// What the solver of a kind of puzzle writes.
#[derive(Clone, Copy, PartialEq)]
pub enum Token {
    Digit,
    Bit,
    Mark(Sign),
}

impl Token {
    pub fn of(kind: Kind) -> Token {
        match kind.rules.genre().marking().and_then(|marking| marking.main_sign()) {
            Some(sign) => Token::Mark(sign),
            None if kind.digits() == 2 => Token::Bit,
            None => Token::Digit,
        }
    }
}

impl BookContext {
    /// Those of the book, each once.
    pub fn tokens(&self) -> Vec<Token> {
        let (outline, mut tokens) = (&self.outline, Vec::new());
        for token in outline.kinds_in(&outline.puzzles()).into_iter().map(Token::of) {
            tokens.extend((!tokens.contains(&token)).then_some(token));
        }
        tokens
    }

    /// The shape on the `nth` tile, about so high and centred on a point. The genres take turns, and
    /// `digit` is for one that has digits.
    pub fn token(&self, nth: usize, digit: usize, height: f32, centre: Point) -> Path {
        let tokens = self.tokens();
        let (round, fonts) = (nth / tokens.len(), &self.fonts);
        let typed = |text: &str, height: f32| {
            let style = Type::new(Face::BoldDigits, 100.0);
            let path = fonts.outline(&fonts.set(text, style, Point::default(), Align::Left));
            fitted(path, |ink| height / ink.size().height)
        };
        // Marks are broader than type, and need more room to weigh as much.
        let drawn = |path| fitted(path, |ink| 1.14 / ink.size().width.max(ink.size().height));
        let turned = |mut path: Path| {
            path.map(|at| (0..round % 4).fold(at, |at, _| at.turned()));
            drawn(path)
        };
        let mut path = match tokens[nth % tokens.len()] {
            Token::Digit => typed(&digit.to_string(), 1.0),
            Token::Bit => typed(["1", "0"][round % 2], 1.0),
            Token::Mark(Sign::Ring) => typed(&LETTERS[round % LETTERS.len()..][..1], 1.0),
            Token::Mark(Sign::Shade) => Path::from_iter([
                ring(Point::default(), 0.62, 0.1),
                typed(&digit.to_string(), 0.62),
            ]),
            Token::Mark(Sign::Star) => drawn(star(Point::default(), 1.0)),
            Token::Mark(Sign::Tent) => drawn(if round.is_multiple_of(2) { tent() } else { tree() }),
            Token::Mark(Sign::Black) => drawn(squares(PICTURES[round % 2], -0.05)),
            Token::Mark(Sign::Way) => turned(squares(MAZE, 0.0)),
            Token::Mark(Sign::Line) => turned(closed_loop()),
            Token::Mark(Sign::Bridge) => turned(islands()),
            Token::Mark(Sign::Rail | Sign::Track) => drawn(track()),
        };
        path.map(|at| centre + at * height);
        path
    }
}

/// Centred on the origin, at the scale that is wanted for its ink.
fn fitted(mut path: Path, scale: impl Fn(Rect) -> f32) -> Path {
    let ink = path.bounds().unwrap_or(Rect::around(Point::default(), 1.0));
    path.map(|at| (at - ink.centre()) * scale(ink));
    path
}

fn polygon<const N: usize>(corners: [(f32, f32); N]) -> Path {
    Path::polygon(corners.map(|(x, y)| point(x, y)))
}

fn bar(from: Point, to: Point, width: f32) -> Path {
    let aside = (to - from).unit().turned() * (width / 2.0);
    Path::polygon([from - aside, to - aside, to + aside, from + aside])
}

/// The inner circle is a mirror image, which runs the other way round and so makes a hole.
fn ring(centre: Point, radius: f32, width: f32) -> Path {
    let mut hole = Path::circle(Point::default(), radius - width);
    hole.map(|at| centre + point(-at.x, at.y));
    Path::from_iter([Path::circle(centre, radius), hole])
}

/// A square for each `#` of some rows, grown by a share of its side.
fn squares(rows: &str, growth: f32) -> Path {
    let square = |x: usize, y: usize| Rect::new(point(x as f32, y as f32), size(1.0, 1.0));
    let row = |(y, row): (usize, &str)| {
        Path::from_iter(row.match_indices('#').map(|(x, _)| Path::rect(square(x, y).grown(growth))))
    };
    rows.split(' ').enumerate().map(row).collect()
}

fn tent() -> Path {
    polygon([(0., -35.), (40., 33.), (13., 33.), (0., 0.), (-13., 33.), (-40., 33.)])
}

fn tree() -> Path {
    let tufts = [(0.0, -17.0, 21.0), (-15.0, 1.0, 18.0), (15.0, 1.0, 18.0)];
    let tufts = tufts.map(|(x, y, radius)| Path::circle(point(x, y), radius));
    tufts.into_iter().chain([bar(Point::default(), point(0.0, 39.0), 11.0)]).collect()
}

fn closed_loop() -> Path {
    let dots = (0..16u8).map(|i| Path::circle(point((i % 4).into(), (i / 4).into()), 0.19));
    let corners = LOOP.map(|(x, y)| point(x, y));
    dots.chain(corners.windows(2).map(|ends| bar(ends[0], ends[1], 0.26))).collect()
}

/// Three of them, with a double bridge and a single one.
fn islands() -> Path {
    let rings = [(0.0, 0.0), (3.2, 0.0), (0.0, 3.2)].map(|(x, y)| ring(point(x, y), 1.0, 0.36));
    let double = [-0.33, 0.33].map(|y| bar(point(0.8, y), point(2.4, y), 0.32));
    rings.into_iter().chain(double).chain([bar(point(0.0, 0.8), point(0.0, 2.4), 0.32)]).collect()
}

/// Two rails on sleepers, which run away into the distance.
fn track() -> Path {
    let rails = [-1.0, 1.0].map(|side| bar(point(13.0 * side, 0.0), point(33.0 * side, 90.0), 8.0));
    let sleepers = [(9.0, 27.0, 6.0), (28.0, 33.0, 7.0), (50.0, 40.0, 8.5), (76.0, 48.0, 10.0)];
    let sleepers = sleepers.map(|(y, reach, width)| bar(point(-reach, y), point(reach, y), width));
    rails.into_iter().chain(sleepers).collect()
}
