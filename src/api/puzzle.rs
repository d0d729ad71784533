//! Single puzzles: making, reading and grading them.

use std::fmt;
use std::ops::ControlFlow;
use std::str::FromStr;
use std::sync::Arc;

use crate::book::seen::Seen;
use crate::book::supply::supply;
use crate::design::Wording;
use crate::error::{Error, Fault};
use crate::files::{self, fpuzzles, record};
use crate::generate::{Request, Seed};
use crate::genres::{Kind, Variant};
use crate::limits;
use crate::puzzle::{self, Level, Phrase, Unsound};
use crate::spec::Order;
use crate::words::{Language, Narrator};
use crate::workers::Workers;

/// A well-formed puzzle of any variant, which may have any number of solutions.
///
/// It is read from any form that a puzzle file may use, such as a JSON record or a line of 81
/// squares.
///
/// ```
/// use puzzlebook::{Puzzle, Verdict};
///
/// let puzzle: Puzzle = "11.. .... .... ....".parse()?;
/// assert_eq!(puzzle.size(), 4);
/// assert!(matches!(puzzle.grade(), Verdict::NoSolution { .. }));
/// # Ok::<(), puzzlebook::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle(pub(super) puzzle::Puzzle);

/// A puzzle that is proved to have one solution, with that solution and its grade.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GradedPuzzle(pub(crate) Arc<puzzle::Graded>);

/// How many solutions a puzzle has.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Exactly one.
    Unique(GradedPuzzle),
    /// None.
    #[non_exhaustive]
    NoSolution {
        /// The contradiction in words, where counting finds one.
        reason: Option<String>,
    },
    /// Two or more.
    #[non_exhaustive]
    ManySolutions {
        /// A square in which two of them differ, such as `r1c1`.
        square: String,
    },
    /// The search used up its budget, which is a count of steps and not a time.
    Undecided,
}

impl Verdict {
    /// What the puzzle has, such as "one solution". It is displayed so in English.
    pub fn in_words(&self, language: Language) -> String {
        let (key, value) = match self {
            Verdict::Unique(_) => ("verdict.unique", ""),
            Verdict::NoSolution { reason: None } => ("verdict.none", ""),
            Verdict::NoSolution { reason: Some(reason) } => ("verdict.contradiction", &**reason),
            Verdict::ManySolutions { square } => ("verdict.several", &**square),
            Verdict::Undecided => ("verdict.unknown", ""),
        };
        language.lexicon().fill(key, &[("reason", &value), ("square", &value)])
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_words(Language::ENGLISH))
    }
}

impl Puzzle {
    /// Its variant.
    pub fn variant(&self) -> Variant {
        self.0.variant()
    }

    /// A sudoku's digits, or else the columns.
    pub fn size(&self) -> u8 {
        self.0.size().0
    }

    /// Its title, if it came with one.
    pub fn title(&self) -> Option<&str> {
        self.0.list().map_or(self.0.credit.title.as_deref(), |list| list.title.as_deref())
    }

    /// Who set it, if it came with a name.
    pub fn author(&self) -> Option<&str> {
        self.0.credit.author.as_deref()
    }

    /// Its givens, a string for each row: `.` is an empty square and `#` is off the board.
    pub fn givens(&self) -> Vec<String> {
        self.0.given_rows()
    }

    /// Its givens on one line, or `None` if it has other clues, which a line cannot hold.
    pub fn to_line(&self) -> Option<String> {
        self.0.line()
    }

    /// The whole puzzle as a short string that every later release reads. It has only letters,
    /// figures, `-` and `_`, and follows `play.html#` in a link to the studio.
    ///
    /// ```
    /// use puzzlebook::Puzzle;
    ///
    /// let puzzle: Puzzle = "1..4 .4.. ..4. 4..1".parse()?;
    /// assert_eq!(Puzzle::from_code(&puzzle.to_code())?, puzzle);
    /// # Ok::<(), puzzlebook::Error>(())
    /// ```
    pub fn to_code(&self) -> String {
        files::code::write(&self.0)
    }

    /// Reads what [`to_code`](Puzzle::to_code) wrote. It fails if that is cut short or mistyped.
    pub fn from_code(code: &str) -> Result<Puzzle, Error> {
        Ok(Puzzle(files::code::read(code)?))
    }

    /// Counts its solutions and, if there is one, grades it.
    pub fn grade(&self) -> Verdict {
        self.grade_in(Language::ENGLISH)
    }

    /// The same, with any reason or square worded in a language.
    pub fn grade_in(&self, language: Language) -> Verdict {
        let say = |phrase: Phrase| Narrator::new(language.lexicon(), &*self.0).clause(&phrase);
        match self.0.prove() {
            Ok(graded) => Verdict::Unique(GradedPuzzle::new(graded)),
            Err(Unsound::NoSolution(reason)) => Verdict::NoSolution { reason: reason.map(say) },
            Err(Unsound::ManySolutions(square)) => {
                Verdict::ManySolutions { square: say(square.into()) }
            }
            Err(Unsound::Undecided) => Verdict::Undecided,
        }
    }

    /// The name that a book in a language gives its variant.
    pub fn name_in(&self, language: Language) -> String {
        Wording::of(language).name(Kind::of(&self.0))
    }

    /// How to solve it with a pencil, a paragraph of English for each step, as far as the
    /// techniques go. The wording may change between releases.
    pub fn explain(&self) -> Vec<String> {
        self.explain_in(Language::ENGLISH)
    }

    /// The same in a language.
    pub fn explain_in(&self, language: Language) -> Vec<String> {
        let narrator = Narrator::new(language.lexicon(), &*self.0);
        self.0.tutor().path().steps().iter().flat_map(|step| narrator.paragraphs(step)).collect()
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Puzzle, Error> {
        let mut listed = files::read("puzzle", text.as_bytes(), Variant::default())?.puzzles;
        if listed.len() > 1 {
            let cause = format!("this text holds {} puzzles", listed.len());
            return Err(Fault::new(cause, "read it as a `PuzzleFile`").into());
        }
        Ok(Puzzle(listed.remove(0).puzzle))
    }
}

impl GradedPuzzle {
    pub(super) fn new(graded: puzzle::Graded) -> GradedPuzzle {
        GradedPuzzle(graded.into())
    }

    /// The puzzle without its solution.
    pub fn to_puzzle(&self) -> Puzzle {
        Puzzle(self.0.puzzle.clone())
    }

    /// Its level, or `None` if it needs more than the techniques of [`Level::Master`].
    pub fn level(&self) -> Option<Level> {
        self.0.level()
    }

    /// A number that rises with the time that a person needs.
    pub fn score(&self) -> u32 {
        self.0.rating.score
    }

    /// The name of each technique that solving it took, the simplest first, and how often.
    pub fn techniques(&self) -> impl Iterator<Item = (&'static str, u32)> + '_ {
        self.0.rating.techniques.iter().copied()
    }

    /// Its solution, in the form of [`Puzzle::givens`].
    pub fn solution(&self) -> Vec<String> {
        self.0.puzzle.rows(&self.0.solution.grid)
    }

    /// Its JSON record, on one line and without a line end.
    pub fn to_record(&self) -> String {
        record::write(&self.0, record::Place::default())
    }

    /// A link that opens it in SudokuPad, which can then check a player's answer. A grid with
    /// numbers above 9, which SudokuPad does not take, opens in f-puzzles.
    ///
    /// It fails for rules that SudokuPad has no form for, such as a samurai's or a battleship's.
    ///
    /// ```
    /// use puzzlebook::{Level, Puzzle, Request, Seed, Variant, generate};
    ///
    /// let graded = generate(&Request::new(Variant::Killer, 6, Level::Easy)?, &Seed::new(1), 0)?;
    /// let link = graded.to_link()?;
    /// assert!(link.starts_with("https://sudokupad.app/fpuzzles"));
    /// assert_eq!(link.parse::<Puzzle>()?.variant(), Variant::Killer);
    /// # Ok::<(), puzzlebook::Error>(())
    /// ```
    pub fn to_link(&self) -> Result<String, Error> {
        Ok(fpuzzles::link(&self.0)?)
    }
}

/// Makes the puzzle with this index among those of its kind, on this thread.
///
/// Two indexes may give the same puzzle, though hardly ever above 6×6. [`generate_distinct`]
/// leaves out such repeats.
pub fn generate(request: &Request, seed: &Seed, index: u64) -> Result<GradedPuzzle, Error> {
    crate::generate::generate(request, seed, index).map(GradedPuzzle::new)
}

/// Makes the first `count` distinct puzzles of a kind, which are those that a book with this seed
/// gets, and hands each to `take` in order as soon as it is ready. It stops when `take` breaks,
/// and returns that break. `take` must not use the same workers.
///
/// It fails if the count is over a million, or if the grid is too small to have so many puzzles.
///
/// ```
/// use std::ops::ControlFlow;
/// use puzzlebook::{Level, Request, Seed, Variant, Workers, generate_distinct};
///
/// let request = Request::new(Variant::Calcudoku, 4, Level::Easy)?;
/// let mut records = Vec::new();
/// let flow = generate_distinct(&request, &Seed::new(7), 5, &Workers::new(2)?, |puzzle| {
///     records.push(puzzle.to_record());
///     ControlFlow::<()>::Continue(())
/// })?;
/// assert!(flow.is_continue() && records.len() == 5);
/// # Ok::<(), puzzlebook::Error>(())
/// ```
pub fn generate_distinct<B: Send>(
    request: &Request,
    seed: &Seed,
    count: usize,
    workers: &Workers,
    mut take: impl FnMut(GradedPuzzle) -> ControlFlow<B> + Send,
) -> Result<ControlFlow<B>, Error> {
    if count > limits::PUZZLES_IN_STREAM {
        let cause =
            format!("{count} puzzles are more than the limit of {}", limits::PUZZLES_IN_STREAM);
        return Err(Fault::new(cause, "make them in several runs, each with its own seed").into());
    }
    request.check()?;
    let orders = [Order { request: request.clone(), count }];
    supply(&orders, seed, &mut Seen::default(), Some(workers), |_, graded| {
        take(GradedPuzzle::new(graded))
    })
}
