//! A small grid for each nudge: the digits by then, with the squares to look at shaded.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::canvas::{Block, Size, greatest};
use crate::design::Entry;
use crate::genres::Kind;
use crate::genres::digits::figure::{Diagram, Window};
use crate::genres::digits::grid::{Board, Hint, Nudge, Place, Squares};
use crate::genres::digits::rules::Puzzle;
use crate::puzzle::{Grid, Symbols};
use crate::typeset::context::Context;

/// The side of a grid, and the bounds on that of a square, where its type allows.
const SIDE: f32 = 108.0;
const SQUARES: (f32, f32) = (11.0, 17.0);

pub struct Pictures<'a> {
    context: &'a Context,
    /// The side of a square, and the most room that a picture takes.
    sizes: BTreeMap<Kind, (f32, Size)>,
}

impl<'a> Pictures<'a> {
    pub fn new(context: &'a Context, kinds: &[Kind]) -> Pictures<'a> {
        let measure = |&kind: &Kind| {
            let board = kind.board();
            let mut blank = plain(&board, kind.symbols, &Grid::empty(board.square_count()));
            let wanted = (SIDE / f32::from(kind.size)).clamp(SQUARES.0, SQUARES.1);
            let square = blank.least_square(&context.style).max(wanted);
            let sizes = grids(&board).map(|window| {
                blank.window = window;
                blank.size(&context.style, square)
            });
            let most = sizes.fold(Size::default(), |a, b| Size {
                width: a.width.max(b.width),
                height: a.height.max(b.height),
            });
            (kind, (square, most))
        };
        Pictures { context, sizes: kinds.iter().map(measure).collect() }
    }

    /// Of the widest.
    pub fn width(&self) -> f32 {
        greatest(self.sizes.values().map(|(_, size)| size.width))
    }

    /// That of a puzzle's first or second nudge, or just its room while the puzzle is unknown.
    pub fn of(&self, kind: Kind, entry: Option<&Entry>, part: usize) -> Block {
        let (square, size) = self.sizes[&kind];
        let art = entry.and_then(|Entry { graded, hint }| {
            let hint = hint.as_ref()?;
            let diagram =
                diagram(graded.puzzle.engine(), kind.symbols, hint, hint.nudges().nth(part)?);
            Some(diagram.draw(&self.context.fonts, &self.context.style, square))
        });
        Block { art: art.unwrap_or_default(), ..Block::empty(size.height) }
    }
}

/// A board without its clues, which the reader has on the puzzle's page and could not read this small.
fn plain(board: &Arc<Board>, symbols: Symbols, printed: &Grid) -> Diagram {
    let puzzle = Puzzle {
        rules: Default::default(),
        board: board.clone(),
        givens: printed.clone(),
        clues: Vec::new(),
    };
    Diagram { is_numbered: true, symbols, ..Diagram::new(&puzzle, printed.clone()) }
}

/// A picture shows one of these: the whole board, or one of several grids.
fn grids(board: &Board) -> impl Iterator<Item = Window> {
    let size = usize::from(board.size());
    let frames = board.frames().iter().map(move |frame| Window {
        top: frame.top,
        left: frame.left,
        bottom: frame.top + size,
        right: frame.left + size,
    });
    frames.chain(board.frames().is_empty().then(|| Window::whole(board)))
}

fn diagram(Puzzle { board, .. }: &Puzzle, symbols: Symbols, hint: &Hint, nudge: &Nudge) -> Diagram {
    let mut diagram = plain(board, symbols, &hint.printed);
    let shown = |window: &Window| nudge.look.iter().filter(|&at| window.shows(board, at)).count();
    diagram.window = grids(board).max_by_key(shown).unwrap_or(diagram.window);
    (diagram.found.grid, diagram.shaded) = (nudge.ink.clone(), nudge.look);
    diagram.afloat = nudge.afloat;
    // The second picture stands next to the first move, and must not answer it.
    let places = hint.start.moves.iter().flat_map(|each| &each.places);
    let asked = places.filter(|place| !matches!(place, Place::House(..))).flat_map(Place::squares);
    let asked: Squares =
        asked.copied().chain([hint.start.square]).chain(hint.start.narrows).collect();
    for square in asked.iter().filter(|&square| hint.printed[square] != nudge.ink[square]) {
        diagram.found.grid[square] = 0;
        diagram.marked.insert(square);
    }
    diagram
}
