//! A hint's moves in full and in brief, and its pictures.

use crate::genres::digits::figure::Annotated;
use crate::genres::digits::rules::Puzzle;
use crate::genres::digits::solve::kit::*;
use crate::genres::digits::solve::steps::hint::{
    Account, Groundwork, Lead, Leads, Pencilled, name_places,
};
use crate::genres::digits::solve::techniques::HIDDEN_SINGLE;
use crate::puzzle::{Diagram, Hint, Nudge, Telling, Window};

/// The most squares that are listed, and the most in an area that stands for more.
const MOST_LISTED: usize = 6;
const MOST_IN_AREA: usize = 18;

/// The most squares whose pencil marks are better said than shown.
const MOST_MARKS: usize = 4;

pub fn told(puzzle: &Puzzle, leads: &Leads) -> Hint {
    let (board, constraints) = (&puzzle.board, &puzzle.constraints());
    let nudge = |lead: &Lead| {
        let told = |account: &Account| {
            let (said, shown) = groundwork(lead, account);
            // The question mark in a second picture would point out the place of a digit.
            let keeps_secret = leads.stuck.is_some() && *lead == leads.start;
            let moves = |first| {
                Vec::from_iter(Option::into_iter(first).chain(moves(
                    constraints,
                    account,
                    keeps_secret,
                )))
            };
            let shown = shown.map(|first| Telling {
                moves: moves(Some(first)),
                diagrams: marked(puzzle, leads, lead, account),
            });
            let mut both = [Some(moves(said).into()), shown];
            both.rotate_left(usize::from(account.marked().len() > MOST_MARKS));
            both.into_iter().flatten()
        };
        Nudge {
            filled: lead.ink.filled().count() - leads.printed.filled().count(),
            empty: board.square_count() - lead.ink.filled().count(),
            unit: None,
            latest: lead.latest,
            tellings: lead.accounts.iter().flat_map(told).collect(),
            key: lead.key.name,
            square: lead.square,
            look: look(board, lead),
            techniques: lead.techniques.iter().map(|technique| technique.name).collect(),
            picture: picture(puzzle, leads, lead),
        }
    };
    Hint { start: nudge(&leads.start), stuck: leads.stuck.as_ref().map(nudge) }
}

/// What an account rests on: in words, and beside a picture of it if there can be one.
fn groundwork(lead: &Lead, account: &Account) -> (Option<Phrase>, Option<Phrase>) {
    let aside = || match account.key {
        Some(_) => Phrase::NOTHING,
        None => say!("hints.move.after", name = Phrase::Technique(lead.key.name)),
    };
    match &account.groundwork {
        Groundwork::None => (None, None),
        Groundwork::Marks(all) => (
            Some(say!("hints.move.marks", marks = marks(all), aside = aside())),
            Some(say!("hints.move.shown", aside = aside())),
        ),
        Groundwork::Techniques(earlier) => {
            let techniques = Joint::And.of(earlier.iter().map(|it| Phrase::Technique(it.name)));
            (Some(say!("hints.move.groundwork", techniques)), None)
        }
    }
}

fn moves(constraints: &Constraints, account: &Account, keeps_secret: bool) -> Vec<Phrase> {
    let all = constraints.topology.digits;
    let each = account.moves.iter().enumerate().map(|(at, each)| {
        let name = Phrase::Technique(each.technique.name);
        let aside = match account.key == Some(at) {
            true => say!("hints.move.aside", name = name.clone()),
            false => Phrase::NOTHING,
        };
        let place = name_places(constraints, &each.places);
        let (sum, product) =
            (all.sum() as usize * each.places.len(), all.iter().map(u64::from).product::<u64>());
        let (squares, digit, digits) = (&each.squares[..], Joint::And.of(each.digit), each.digits);
        let said = |key: String| {
            say!(
                key,
                place = place.clone(),
                name = name.clone(),
                aside = aside.clone(),
                squares,
                digit = digit.clone(),
                digits,
                sum,
                product
            )
        };
        let (own, withheld) =
            (format!("technique.{}.hint", each.technique.name), "hints.move.single");
        match (each.technique == HIDDEN_SINGLE, each.digit) {
            _ if account.moves[..at].last() == Some(each) => said("hints.move.again".into()),
            (true, None) => said(withheld.into()),
            (true, _) if keeps_secret => said(withheld.into()).or_listed(said(own)),
            _ => said(own),
        }
    });
    each.collect()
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

/// A picture shows the whole board, or one of several grids.
pub fn frames(puzzle: &Puzzle) -> Vec<Window> {
    let (board, size) = (&puzzle.board, usize::from(puzzle.board.size()));
    let grids = board.frames().iter().map(|it| Window {
        top: it.top,
        left: it.left,
        bottom: it.top + size,
        right: it.left + size,
    });
    grids.chain(board.frames().is_empty().then(|| Window::whole(board))).collect()
}

/// The clues and the digits by then, with the hardest move shaded.
fn figure(puzzle: &Puzzle, Leads { printed, start, .. }: &Leads, lead: &Lead) -> Annotated {
    let printed_puzzle = Puzzle { givens: printed.clone(), ..puzzle.clone() };
    let mut figure = Annotated::new(&printed_puzzle, lead.ink.clone());
    (figure.shaded, figure.covered) = (lead.look, lead.covered);
    // The second picture stands next to the first move, and must not answer it.
    if printed[start.square] != lead.ink[start.square] {
        figure.found.grid[start.square] = 0;
        figure.marked.insert(start.square);
    }
    figure
}

fn picture(puzzle: &Puzzle, leads: &Leads, lead: &Lead) -> Vec<Diagram> {
    let figure = figure(puzzle, leads, lead);
    let shown =
        |window: &Window| lead.look.iter().filter(|&at| window.shows(&puzzle.board, at)).count();
    let window = frames(puzzle).into_iter().max_by_key(shown).expect("a board has a frame");
    [vec![Diagram::new(Annotated { window, ..figure.clone() })], figure.cuts(lead.look, false)]
        .concat()
}

/// The part of the board that an account speaks of, with the pencil marks that it starts from.
fn marked(puzzle: &Puzzle, leads: &Leads, lead: &Lead, account: &Account) -> Vec<Diagram> {
    let Groundwork::Marks(marks) = &account.groundwork else { return Vec::new() };
    let mut figure = figure(puzzle, leads, lead);
    for mark in marks {
        match *mark {
            Pencilled::Only(square, digits) => figure.marks[square.index()].digits = digits,
            Pencilled::Not(square, digits) => figure.strike(square, digits),
        }
    }
    figure.shaded = account.marked();
    [figure.cuts(account.marked() | account.look, false), figure.cuts(account.marked(), false)]
        .concat()
}
