//! Grids part-way through, with pencil marks.

use super::*;
use crate::canvas::{Style, size};
use crate::genres::digits::figure::Annotated;
use crate::genres::digits::grid::Digits;
use crate::puzzle::{Diagram, Window};

/// A puzzle a few steps in, with every candidate, and the next step's result.
fn begun(variant: Variant) -> Annotated {
    let puzzle = puzzle(variant, variant.default_size(), 0).puzzle;
    let mut solver = puzzle.engine().solver();
    let mut position = solver.constraints.start(puzzle.givens());
    let written = (0..30).filter_map(|_| solver.step(&mut position)?.written()).last();
    let mut diagram = Annotated::of(puzzle.engine(), &position);
    diagram.pencil(&position, puzzle.engine().board.squares().collect(), Digits::ANY);
    let houses = puzzle.engine().board.houses().iter().map(|house| &house.squares);
    diagram.shaded = houses.chain(puzzle.engine().board.runs()).nth(1).unwrap()[..].into();
    diagram.marked.insert(written.unwrap_or_default());
    for square in diagram.shaded.iter().filter(|&square| !position.is_written(square)) {
        diagram.strike(square, Digits::only(position.pencil(square).lowest()));
    }

    diagram
}

#[test]
fn at_its_least_size_no_type_is_small_or_overprinted_and_all_ink_is_in_its_room() {
    let fonts = Context::new(&Design::default(), &[], "book.untitled").unwrap().fonts;
    for (variant, large_print) in
        Variant::all().filter(|it| it.rules().is_some()).flat_map(|v| [(v, false), (v, true)])
    {
        let (style, mut diagram) =
            (Style::new(432.0, large_print.then_some(16), 0.75), begun(variant));
        if large_print {
            diagram.window = Window { top: 1, left: 2, bottom: 5, right: 6 };
        }
        let diagram = Diagram::new(diagram);
        let square = diagram.least_square(&style);
        let (page, room) = (diagram.draw(&fonts, &style, square), diagram.size(&style, square));
        assert!((0.99 * square..=square + 0.01).contains(&diagram.square_in(&style, room)));
        let room = Rect::new(Default::default(), size(room.width, room.height)).grown(1.1);
        for drawn in page.items.iter().filter_map(|item| ink(&fonts, item)) {
            assert_eq!(drawn.union(room), room, "{variant:?}");
        }
        assert!(texts(&page).all(|text| text.style.size >= style.least_type), "{variant:?}");
        let inks: Vec<Rect> =
            texts(&page).filter_map(|text| fonts.outline(text).bounds()).collect();
        for (i, one) in inks.iter().enumerate() {
            assert!(inks[..i].iter().all(|other| one.within(*other).is_none()), "{variant:?}");
        }
    }
}
