//! The room that a grid takes with its clues.

use crate::genres::digits::grid::Board;
use crate::genres::digits::rules::{Clues, Ink, Rules};
use crate::puzzle::{Margins, Shape, Symbols};

/// The room for some rules' clues, each in a band of its own.
pub(super) fn margins(clues: &[Clues], side: usize) -> Margins {
    clues.iter().map(|clues| clues.margins(side)).fold(Margins::default(), |all, own| Margins {
        top: all.top + own.top,
        right: all.right + own.right,
        bottom: all.bottom + own.bottom,
        left: all.left + own.left,
    })
}

pub fn shape(rules: Rules, board: &Board, clues: &[Clues], symbols: &Symbols) -> Shape {
    let mut shape = Shape::new(board.width(), board.height(), symbols);
    shape.has_clues = rules.kinds_of_clue() > 0;
    shape.is_plain = !shape.has_clues && board.houses().len() == 3 * board.width();
    (shape.has_labels, shape.has_totals) = (rules.has_cages(), rules.has_runs());
    shape.margins = margins(clues, shape.side);
    if rules.has_ink(Ink::Gaps) { shape.parted(super::BOX) } else { shape }
}
