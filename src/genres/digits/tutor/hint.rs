//! A hint's moves in full and in brief, and its pictures.

use crate::genres::digits::figure::Annotated;
use crate::genres::digits::grid::{Board, Squares};
use crate::genres::digits::rules::Puzzle;
use crate::genres::digits::solve::steps::hint::{
    Groundwork, Lead, Leads, Pencilled, Place, name_places,
};
use crate::genres::digits::solve::techniques::HIDDEN_SINGLE;
use crate::puzzle::{Diagram, Hint, Joint, Nudge, Phrase, Square, Window, say};

/// The most squares that are listed, and the most in an area that stands for more.
const MOST_LISTED: usize = 6;
const MOST_IN_AREA: usize = 18;

pub fn told(puzzle: &Puzzle, leads: &Leads) -> Hint {
    let board = &puzzle.board;
    let nudge = |lead: &Lead| Nudge {
        filled: lead.ink.filled().count() - leads.printed.filled().count(),
        empty: board.square_count() - lead.ink.filled().count(),
        unit: None,
        latest: lead.latest,
        moves: moves(board, lead),
        key: lead.moves[lead.key].technique.name,
        square: lead.square,
        look: look(board, lead),
        techniques: lead.techniques.iter().map(|technique| technique.name).collect(),
        picture: picture(puzzle, leads, lead),
    };
    let mut start = nudge(&leads.start);
    if leads.stuck.is_some() {
        // The question mark in the second picture would point out the place of a digit.
        let mut withheld = leads.start.clone();
        withheld.withhold_digit();
        let both = moves(board, &withheld).into_iter().zip(start.moves);
        start.moves = both.map(|(pictured, alone)| pictured.or_alone(alone)).collect();
    }
    Hint { start, stuck: leads.stuck.as_ref().map(nudge) }
}

/// Its groundwork, moves and result.
fn moves(board: &Board, lead: &Lead) -> Vec<Phrase> {
    let groundwork = match &lead.groundwork {
        Groundwork::None => None,
        Groundwork::Marks(all) => Some(say!("hints.move.marks", marks = marks(all))),
        Groundwork::Techniques(easier) => {
            let techniques = Joint::And.of(easier.iter().map(|it| Phrase::Technique(it.name)));
            Some(say!("hints.move.groundwork", techniques))
        }
    };
    let moves = lead.moves.iter().enumerate().map(|(at, each)| {
        let key = match each.digit {
            _ if lead.moves[..at].last() == Some(each) => "hints.move.again".into(),
            None if each.technique == HIDDEN_SINGLE => "hints.move.single".into(),
            _ => format!("technique.{}.hint", each.technique.name),
        };
        let (name, place) =
            (Phrase::Technique(each.technique.name), name_places(board, &each.places));
        let aside = match at == lead.key {
            true => say!("hints.move.aside", name = name.clone()),
            false => Phrase::NOTHING,
        };
        let (squares, digit) = (&each.squares[..], Joint::And.of(each.digit));
        say!(key, place, name, aside, squares, digit)
    });
    let result = lead.narrows.map(|square| say!("hints.move.narrows", square));
    groundwork.into_iter().chain(moves).chain(result).collect()
}

/// Squares with the same marks go together.
fn marks(marks: &[Pencilled]) -> Phrase {
    let parts = |mark: &Pencilled| match *mark {
        Pencilled::Only(square, digits) => (("hints.move.only", digits), square),
        Pencilled::Not(square, digits) => (("hints.move.not", digits), square),
    };
    let all = Vec::from_iter(marks.iter().map(parts));
    let firsts =
        all.iter().enumerate().filter(|(at, it)| all[..*at].iter().all(|other| other.0 != it.0));
    Joint::Semicolon.of(firsts.map(|(_, &(kind @ (key, digits), _))| {
        let squares = Joint::And.of(all.iter().filter(|it| it.0 == kind).map(|it| it.1));
        say!(key, digits = Joint::Or.of(digits.iter()), squares)
    }))
}

/// Where the hardest move is, unless that is the square itself: a few squares, a line or an area.
fn look(board: &Board, lead: &Lead) -> Option<Phrase> {
    let span = Window::round(board, lead.look.iter());
    let empty: Vec<Square> = lead.look.iter().filter(|&square| lead.ink[square] == 0).collect();
    let are_many = empty.len() > MOST_LISTED;
    // A samurai's row runs through two or three grids, so its number is not enough.
    let is_line =
        board.frames().len() == 1 && (are_many || lead.look.len() == usize::from(board.size()));
    let corners = board.at(span.top, span.left).zip(board.at(span.bottom - 1, span.right - 1));
    match corners {
        _ if is_line && span.rows() == 1 => Some(say!("hints.row", row = span.top + 1)),
        _ if is_line && span.columns() == 1 => Some(say!("hints.column", column = span.left + 1)),
        Some((first, last)) if are_many && span.rows() * span.columns() <= MOST_IN_AREA => {
            Some(say!("hints.area", first, last))
        }
        _ if empty.iter().all(|&square| square == lead.square) => None,
        _ => Some(Joint::Comma.of(empty.into_iter().take(MOST_LISTED))),
    }
}

/// A picture shows the whole board, or one of several grids. It has no clues, which the reader has on
/// the puzzle's page and could not read this small.
pub fn frames(puzzle: &Puzzle) -> impl Iterator<Item = Annotated> {
    let (board, size) = (&puzzle.board, usize::from(puzzle.board.size()));
    let plain = Puzzle { rules: Default::default(), clues: Vec::new(), ..puzzle.clone() };
    let grids = board.frames().iter().map(move |it| Window {
        top: it.top,
        left: it.left,
        bottom: it.top + size,
        right: it.left + size,
    });
    let windows = grids.chain(board.frames().is_empty().then(|| Window::whole(board)));
    windows.map(move |window| Annotated { window, ..Annotated::new(&plain, plain.givens.clone()) })
}

fn picture(puzzle: &Puzzle, Leads { printed, start, .. }: &Leads, lead: &Lead) -> Diagram {
    let shown = |figure: &Annotated| lead.look.iter().filter(|&at| figure.shows(at)).count();
    let printed_puzzle = Puzzle { givens: printed.clone(), ..puzzle.clone() };
    let mut figure = frames(&printed_puzzle).max_by_key(shown).expect("a board has a frame");
    (figure.found.grid, figure.shaded, figure.covered) =
        (lead.ink.clone(), lead.look, lead.covered);
    // The second picture stands next to the first move, and must not answer it.
    let places = start.moves.iter().flat_map(|each| &each.places);
    let asked = places.filter(|place| !matches!(place, Place::House(..))).flat_map(Place::squares);
    let asked: Squares = asked.copied().chain([start.square]).chain(start.narrows).collect();
    for square in asked.iter().filter(|&square| printed[square] != lead.ink[square]) {
        figure.found.grid[square] = 0;
        figure.marked.insert(square);
    }
    Diagram::new(figure)
}
