//! Five grids, joined at the corners of the middle one.

use super::kit::prelude::*;
use crate::puzzle::HouseKind;

const SOLVED: &str = "
    876125934   256149378  394786215   174683529  125943786   893572614
    461357829   987435162  582419673   625917843  739862451   341268957
    947231568172439751286  253698147938562894731  618574392654718326495
          759281346              836745291              421396857
    826735914823675381249  143869275469183492657  975142683517924765183
    214978536   496813725  367451892   352647891  589326741   817529364
    751283469   568174932  698514327   241938576  432697158   739256418";

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Samurai;

impl BoardRule for Samurai {
    const FACTS: Facts = Facts {
        offers: &[Offer::new(9, Expert, [1050, 3300, 8100])],
        ..Facts::new("samurai", Role::Board, Ink::Tint, DigitUse::Identity, Terms::board([&[]; 4]))
    };

    const TEACHING: Teaching = Teaching {
        aside: Some(|_, _| shared_box()),
        ..Teaching::from(include_str!("lessons.jsonl"))
    };

    fn shape(blueprint: &mut Blueprint) {
        blueprint.grids = vec![
            (0, 0, "top left"),
            (0, 12, "top right"),
            (6, 6, "middle"),
            (12, 0, "bottom left"),
            (12, 12, "bottom right"),
        ];
    }

    fn recipe(site: &mut Site) -> Recipe {
        if site.brief.is_for_beginners() {
            return Recipe::generous(site, 52);
        }
        Recipe::dig(site.brief.pick([136..=145, 124..=145, 116..=145, 110..=145]), 20)
    }

    /// Tints the squares that lie in more than one grid.
    fn draw(pen: &Pen, layers: &mut Layers) {
        let mut seen = Squares::NONE;
        for row in pen.board.houses().iter().filter(|house| house.kind == HouseKind::Row) {
            layers.tinted.extend(row.squares.iter().filter(|&&square| seen.has(square)));
            seen = seen | row.squares[..].into();
        }
    }

    fn example() -> Example {
        Example::new::<Self>(9, SOLVED)
    }
}

/// The first shared box, and the lines that reach it from both its grids.
fn shared_box() -> Aside {
    let Example { puzzle, .. } = <Samurai as BoardRule>::example();
    let board = &puzzle.board;
    let lines = board.houses().iter().filter(|house| !house.kind.is_room());
    let through = |square| lines.clone().filter(move |line| line.squares.contains(&square));
    let shared: Vec<Square> =
        board.squares().filter(|&square| through(square).count() > 2).collect();
    let mut diagram =
        super::Diagram::new(&puzzle, crate::puzzle::Grid::empty(board.square_count()));
    diagram.marked = shared.first().copied().into_iter().collect();
    diagram.shaded =
        diagram.marked.iter().flat_map(through).flat_map(|line| line.squares.clone()).collect();
    Aside { figures: vec![("caption", diagram)], ..Aside::new("shared-boxes") }
}
