//! Playing a puzzle on a screen.

use serde::Serialize;

use super::GradedPuzzle;
use crate::book::daily::Calendar;
use crate::date::Date;
use crate::design::Wording;
use crate::error::Error;
use crate::export;
use crate::game::{self, Advice, Cell, Play, Review};
use crate::genres::Kind;
use crate::puzzle::{Entry, Marking, Phrase};
use crate::spec::Spec;
use crate::typeset::Screens;
use crate::words::{Language, Narrator};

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
pub struct Game(GradedPuzzle, Language);

/// All that a screen shows of a puzzle, and nothing of its answer. Lengths are in squares.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Board {
    /// Its variant's name.
    pub name: String,
    /// The title of its words, if it hides any. Each of those is a line among its cells.
    pub title: Option<String>,
    /// Its level.
    pub level: String,
    /// Its rules in a line.
    pub reminder: String,
    /// Its rules in full.
    pub rules: String,
    /// The sign of each digit, from 1.
    pub digits: Vec<char>,
    /// What a player marks, if that is not digits. Its givens are then part of its picture, but for a
    /// word search's letters, each of which is the one clue of its cell.
    pub marking: Option<Marking>,
    /// Its squares, in reading order, and then any lines.
    pub cells: Vec<Cell>,
    /// The square from which a maze's way is drawn.
    pub start: Option<usize>,
    /// The name of each ship that it hides, if any.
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
        Game(puzzle, Language::default())
    }

    /// With its rules, mistakes and hints in a language other than English.
    #[must_use]
    pub fn in_language(self, language: Language) -> Game {
        Game(self.0, language)
    }

    /// Draws it.
    pub fn board(&self) -> Board {
        let (puzzle, words, screens) = (&self.0.0.puzzle, Wording::of(self.1), Screens::new());
        let (kind, narrator) = (Kind::of(puzzle), Narrator::new(words, &**puzzle));
        let (screen, document) = screens.draw(puzzle);
        let (room, in_squares) = (screen.notes, |length: f32| length / Screens::SQUARE);
        let sign = |digit| narrator.say(&Phrase::Digit(digit)).chars().next();
        let level = self.0.level().filter(|_| kind.rules.has_words());
        let ways = level.map(|it| format!(" {}", words.directions(it))).unwrap_or_default();
        let rule = |text| words.rule(kind, puzzle.only_sign(), text) + &ways;
        Board {
            name: words.name(kind),
            title: puzzle.list().and_then(|list| list.title.as_deref()).map(String::from),
            level: words.level(self.0.level()).into(),
            reminder: rule("reminder"),
            rules: rule("rules"),
            digits: (1..=puzzle.digits()).filter_map(sign).collect(),
            marking: puzzle.genre().marking(),
            cells: game::cells(puzzle, &narrator),
            start: puzzle.tutor().start().map(|square| square.index()),
            ships: puzzle.tutor().hidden().iter().map(|name| narrator.say(name)).collect(),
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
        Ok(Play::new(&self.0.0, entries, self.1)?.review())
    }

    /// The next thing to do, or `None` if they solve it. It fails as [`review`](Game::review) does.
    pub fn hint(&self, entries: &[Entry]) -> Result<Option<Advice>, Error> {
        Ok(Play::new(&self.0.0, entries, self.1)?.advice())
    }
}

/// The puzzles on one day's sheet, as [`Book::daily`](crate::Book::daily) prints them.
pub fn daily_puzzles(spec: &Spec, date: Date) -> Result<Vec<GradedPuzzle>, Error> {
    spec.check_daily()?;
    spec.check_edition(spec.week.days.iter().flatten())?;
    let seed = spec.daily_seed();
    let puzzles = Calendar::new(spec, date.0, 1)?.puzzles(&seed, date.0)?;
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
