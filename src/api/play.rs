//! Playing a puzzle on a screen.

use serde::Serialize;

use super::GradedPuzzle;
use crate::book::daily::Calendar;
use crate::date::Date;
use crate::error::Error;
use crate::export;
use crate::game::{self, Advice, Cell, Entry, Review, Sheet};
use crate::genres::Kind;
use crate::genres::digits::solve::Names;
use crate::puzzle::symbol;
use crate::spec::Spec;
use crate::typeset::Screens;

/// A puzzle to play. It keeps no moves: each question comes with an [`Entry`] for every square.
///
/// ```
/// use puzzlebook::play::{Entry, Game};
/// use puzzlebook::{Level, Request, Seed, Variant, generate};
///
/// let request = Request::new(Variant::Killer, 4, Level::Easy)?;
/// let game = Game::new(generate(&request, &Seed::new(1), 0)?);
/// let mut entries = vec![Entry::default(); game.board().cells.len()];
/// while let Some(hint) = game.hint(&entries)? {
///     println!("{} {} {}", hint.look, hint.why.join(" "), hint.action);
///     hint.changes.into_iter().for_each(|(square, entry)| entries[square] = entry);
/// }
/// assert!(game.review(&entries)?.is_solved);
/// # Ok::<(), puzzlebook::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game(GradedPuzzle);

/// All that a screen shows of a puzzle, and nothing of its answer. Lengths are in squares.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Board {
    /// Its variant's name in English, like the three that follow.
    pub name: String,
    /// Its level.
    pub level: String,
    /// Its rules in a line.
    pub reminder: String,
    /// Its rules in full.
    pub rules: String,
    /// The sign of each digit, from 1.
    pub digits: Vec<char>,
    /// Its squares, in reading order.
    pub cells: Vec<Cell>,
    /// Each ship of its fleet in words, if it has one.
    pub ships: Vec<String>,
    /// Its grid and clues as a book draws them, without any digit or paper.
    pub svg: String,
    /// The width and height of that picture.
    pub size: [f32; 2],
    /// How far across and down it the first row and column start.
    pub corner: [f32; 2],
    /// How high a digit is.
    pub digit_height: f32,
    /// How far below the middle of its square a digit stands.
    pub digit_drop: f32,
    /// The left, top, width and height of the part of a square that no clue is drawn in.
    pub notes_area: [f32; 4],
}

impl Game {
    /// Only a puzzle that is proved can be played.
    pub fn new(puzzle: GradedPuzzle) -> Game {
        Game(puzzle)
    }

    /// Draws it.
    pub fn board(&self) -> Board {
        let (puzzle, words, screens) = (&self.0.0.puzzle, game::words(), Screens::new());
        let (kind, constraints) = (Kind::of(puzzle), puzzle.engine().constraints());
        let (screen, document) = screens.draw(puzzle);
        let (room, in_squares) = (screen.notes, |length: f32| length / Screens::SQUARE);
        let ships = constraints.fleet.iter().flat_map(|fleet| 0..fleet.ships.len());
        Board {
            name: words.name(kind),
            level: words.level(self.0.level()).into(),
            reminder: words.rule(kind, puzzle.adds_only(), "reminder"),
            rules: words.rule(kind, puzzle.adds_only(), "rules"),
            digits: constraints.topology.digits.iter().map(symbol).collect(),
            cells: game::cells(puzzle.engine()),
            ships: ships.map(|ship| Names(&constraints).ship(ship)).collect(),
            svg: export::svg(&document, 0),
            size: [screen.size.width, screen.size.height].map(in_squares),
            corner: [screen.corner.x, screen.corner.y].map(in_squares),
            digit_height: in_squares(screen.digit.0),
            digit_drop: in_squares(screen.digit.1),
            notes_area: [room.left, room.top, room.size().width, room.size().height]
                .map(in_squares),
        }
    }

    /// What these entries break, and whether they solve it. It fails if they are not one for each
    /// square, or have a digit that the grid does not.
    pub fn review(&self, entries: &[Entry]) -> Result<Review, Error> {
        Ok(game::review(&self.0.0, &Sheet::new(self.0.0.puzzle.engine(), entries)?))
    }

    /// The next thing to do, or `None` if they solve it. It fails as [`review`](Game::review) does.
    pub fn hint(&self, entries: &[Entry]) -> Result<Option<Advice>, Error> {
        Ok(game::advise(&self.0.0, &Sheet::new(self.0.0.puzzle.engine(), entries)?))
    }
}

/// The puzzles on one day's sheet, as [`Book::daily`](crate::Book::daily) prints them.
pub fn daily_puzzles(spec: &Spec, date: Date) -> Result<Vec<GradedPuzzle>, Error> {
    spec.check_daily()?;
    spec.check_edition(spec.week.days.iter().flatten())?;
    let seed = spec.daily_seed();
    let puzzles = Calendar::new(&spec.week, date.0, 1)?.puzzles(&seed, date.0)?;
    Ok(puzzles.into_iter().map(GradedPuzzle::new).collect())
}

/// The code of each link to a play page in some text, for [`Puzzle::from_code`](crate::Puzzle::from_code).
///
/// ```
/// let text = "Try https://example.com/play.html#1S4Muz4WLMxQIhESGUJ__7Amaq.";
/// assert!(puzzlebook::play::linked_codes(text).eq(["1S4Muz4WLMxQIhESGUJ__7Amaq"]));
/// ```
pub fn linked_codes(text: &str) -> impl Iterator<Item = &str> {
    crate::files::linked_codes(text)
}
