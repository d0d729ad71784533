//! The seam: what every puzzle has, whatever its genre, and the traits that a genre implements.
//!
//! A [`Genre`] answers for a variant before any puzzle exists, a [`Problem`] for one puzzle, and its
//! [`Tutor`] for how that is solved.
//! All above them hold a [`Puzzle`], and never ask which genre it is of.

mod coordinates;
mod diagram;
mod edition;
mod entry;
mod figure;
mod genre;
mod graded;
mod grid;
mod level;
mod marking;
mod names;
mod operator;
mod options;
mod phrase;
mod problem;
mod record;
mod shape;

mod syllabus;
mod symbols;
mod symmetry;
mod tutor;
mod work;

pub use diagram::{Diagram, Sketch, Window};
pub use edition::Edition;
pub use entry::{Entry, Mark};
pub use figure::{Example, Figure};
pub use genre::{Genre, Made, Miss, Obstacle};
pub use graded::{Credit, Graded, Making, Puzzle};
pub use grid::{Grid, OFF_BOARD, Square, box_shape, digit, symbol};
pub use level::Level;
pub use marking::{Marking, Segment, Sign};
pub use operator::Operator;
pub use options::Options;
pub(crate) use phrase::say;
pub use phrase::{Joint, Phrase};
pub use problem::{Look, Problem, Rating, Screen, Solution, Unsound, View};
pub use record::{Fields, Json, Node};
pub use shape::{Fineness, Margins, Shape, square_for};

pub use syllabus::{Aside, Need, Topic, Vocabulary};
pub use symbols::{SYMBOL_SETS, Symbols};
pub use symmetry::Symmetry;
pub use tutor::{
    Breach, Change, Hint, MOST_HINT_WORDS, Nudge, Scene, SolvePath, Step, Telling, Tutor,
};
pub use work::{add_work, work_done};
