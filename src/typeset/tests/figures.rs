//! Single grids.

use std::sync::LazyLock;

use super::*;
use crate::canvas::{Paint, Path, Segment, point};
use crate::genres::digits::generate::tests::edited;
use crate::genres::digits::grid::Cage;
use crate::genres::digits::rules::tests::Flat;
use crate::puzzle::{Figure, Operator, Puzzle, Square, View};

static CONTEXT: LazyLock<Context> = LazyLock::new(|| context(&paperback(6.0, 9.0)));

fn draw(figure: Figure, square: f32) -> Page {
    figure.draw(&CONTEXT.fonts, &CONTEXT.style, square * MM)
}

/// A calcudoku with one cage, which runs down from the top left corner or across from it.
fn lone_cage(target: u64, step: u16) -> Puzzle {
    let puzzle = puzzle(Variant::Calcudoku, 9, 0).puzzle;
    let squares = (0..6).map(|i| Square(i * step)).collect();
    let cage = Cage { squares, operator: Operator::Multiply, target, distinct: false };
    edited(&puzzle, |puzzle| Flat::edit(puzzle, |clues| clues.cages = vec![cage]))
}

#[test]
fn a_long_product_stays_whole_and_inside_its_cage_in_the_smallest_square() {
    let cases: [(u64, u16, f32, &[&str]); 4] = [
        (60480, 9, 9.0, &["60480×"]),
        (60480, 9, 8.5, &["60480", "×"]),
        (2_903_040, 1, 8.5, &["2903040×"]),
        (2_903_040, 9, 8.5, &["29030", "40×"]),
    ];
    for (target, step, square, lines) in cases {
        let page = draw(Figure::new(&lone_cage(target, step), View::Puzzle), square);
        assert_eq!(texts(&page).map(|text| &text.text).collect::<Vec<_>>(), lines);
        let wall = CONTEXT.style.weights(square * MM).thick;
        let squares = if step == 1 { 2.0 } else { 1.0 };
        for text in texts(&page) {
            let ink = CONTEXT.fonts.outline(text).bounds().unwrap();
            assert!(ink.left > wall && ink.right < squares * square * MM, "{ink:?}");
            assert!(text.style.size >= 7.0);
        }
    }
}

#[test]
fn a_given_in_a_killer_keeps_clear_of_the_total() {
    let mut killer = puzzle(Variant::Killer, 9, 0);
    killer.puzzle = edited(&killer.puzzle, |puzzle| puzzle.givens = killer.solution.grid.clone());
    for tinted in [false, true] {
        let page = draw(Figure::new(&killer.puzzle, View::Puzzle).tinted(tinted), 8.5);
        assert_eq!(texts(&page).count(), 81 + Flat::of(killer.puzzle.engine()).cages.len());
        super::fit::assert_tidy(&CONTEXT.design, &CONTEXT.fonts, &page, grids(&page)[0].grown(1.2));
    }
}

#[test]
fn an_answer_has_dashes_and_totals_only_where_it_has_room_for_them() {
    let killer = puzzle(Variant::Killer, 9, 0);
    let answer = Figure::new(&killer.puzzle, View::Answer(&killer.solution));
    let (small, large) = (draw(answer, 5.0), draw(answer, 10.0));
    let cages = Flat::of(killer.puzzle.engine()).cages.len();
    assert_eq!((texts(&small).count(), texts(&large).count()), (81, 81 + cages));
    let is_dashed = |item: &Item| matches!(item, Item::Stroke(_, stroke) if stroke.dash.is_some());
    assert_eq!([small, large].map(|page| page.items.iter().any(is_dashed)), [false, true]);
}

#[test]
fn a_small_answer_shows_every_cage_clear_of_its_digits() {
    let killers = Variant::all().filter(|it| it.parts().any(|part| part == Variant::Killer));
    let looks = (0..THEMES.len()).flat_map(|theme| [(theme, None), (theme, Some(16))]);
    let contexts = Vec::from_iter(looks.map(|(theme, large_print)| {
        let mut design = Design { theme: Theme::built_in(theme), ..paperback(8.5, 11.0) };
        design.page.large_print = large_print;
        context(&design)
    }));
    for killer in killers.map(|variant| puzzle(variant, 9, 0)) {
        let answer = Figure::new(&killer.puzzle, View::Answer(&killer.solution));
        let (board, cages) =
            (&killer.puzzle.engine().board, Flat::of(killer.puzzle.engine()).cages);
        for (Context { fonts, style, .. }, growth) in
            contexts.iter().flat_map(|it| [(it, 1.0), (it, 1.4)])
        {
            let square = growth * answer.shape().least_square(style);
            let page = answer.draw(fonts, style, square);
            let digits = Vec::from_iter(texts(&page).filter_map(|it| fonts.outline(it).bounds()));
            assert_eq!(digits.len(), board.square_count());
            let shapes = page.items.iter().filter_map(|item| match item {
                Item::Fill(path, Paint::Grey(..50)) => Some((path, None)),
                Item::Stroke(path, line) if line.dash.is_none() => Some((path, Some(line.width))),
                _ => None,
            });
            let shapes = Vec::from_iter(shapes.flat_map(|(path, line)| {
                path.contours().filter_map(move |it| Some((Path(it.into()).bounds()?, line)))
            }));
            let rim = style.weights(square).rim / 2.0;
            for cage in &cages {
                let cell = |&it: &Square| {
                    let (row, column) = board.position(it);
                    let centre = point(column as f32 + 0.5, row as f32 + 0.5) * square;
                    Rect::around(centre + point(rim, rim), square / 2.0)
                };
                let cells = Vec::from_iter(cage.squares.iter().map(cell));
                let whole = cells.iter().copied().reduce(Rect::union).unwrap();
                let holds = |outer: Rect, inner: Rect| outer.union(inner) == outer;
                let own = shapes.iter().find(|(it, _)| {
                    holds(whole.grown(-0.1), *it) && holds(*it, whole.grown(-0.25 * square))
                });
                let what = (killer.puzzle.variant(), style, square);
                let &(shape, line) = own.unwrap_or_else(|| panic!("no cage: {what:?}"));
                let Some(line) = line else { continue };
                let mut inside = digits.iter().filter(|&&it| cells.iter().any(|&c| holds(c, it)));
                let is_clear = inside.all(|&digit| holds(shape.grown(-line / 2.0), digit));
                assert!(is_clear && line >= style.least_line, "{what:?}");
            }
        }
    }
}

#[test]
fn an_answer_sets_its_givens_in_bold() {
    let classic = puzzle(Variant::Classic, 9, 0);
    let mut page = draw(Figure::new(&classic.puzzle, View::Answer(&classic.solution)), 5.0);
    page.items.retain(|item| !matches!(item, Item::Text(text) if text.style.face == Face::Digits));
    assert!(shows(&page, &classic, classic.puzzle.givens()));
}

#[test]
fn no_two_neighbouring_cages_have_the_same_tint() {
    for index in 0..3 {
        let killer = puzzle(Variant::Killer, 9, index).puzzle;
        let page = draw(Figure::new(&killer, View::Puzzle).tinted(true), 10.0);
        let (grid, cages) = (grids(&page)[0], Flat::of(killer.engine()).cages);
        // A patch starts at the top left corner of its cage's first square.
        let mut tints: BTreeMap<Square, Paint> = BTreeMap::new();
        for item in &page.items {
            let Item::Fill(path, paint) = item else { continue };
            for segment in &path.0 {
                let Segment::Move(start) = *segment else { continue };
                let at = (start - grid.corner()) * (1.0 / (10.0 * MM));
                let first = killer.engine().board.at(at.y as usize, at.x as usize).unwrap();
                let cage = cages.iter().find(|cage| cage.squares[0] == first).unwrap();
                tints.extend(cage.squares.iter().map(|&square| (square, *paint)));
            }
        }
        for pair in killer.engine().board.borders() {
            let together =
                cages.iter().any(|cage| pair.iter().all(|square| cage.squares.contains(square)));
            assert_eq!(tints[&pair[0]] == tints[&pair[1]], together);
        }
    }
}

#[test]
fn a_sign_points_at_the_smaller_digit() {
    let example = Variant::GreaterThan.genre().examples(None).remove(0);
    for (less, points_left) in [([Square(0), Square(1)], true), ([Square(1), Square(0)], false)] {
        let puzzle = edited(&example.puzzle, |it| Flat::edit(it, |clues| clues.less = vec![less]));
        let page = draw(Figure::new(&puzzle, View::Puzzle), 10.0);
        let Some(Item::Stroke(sign, _)) = page.items.last() else { panic!("no sign") };
        let [Segment::Move(end), Segment::Line(tip), _] = sign.0[..] else { panic!("no chevron") };
        assert_eq!(tip.x < end.x, points_left);
    }
}

#[test]
fn parity_marks_put_no_ink_under_the_digit() {
    let full = puzzle(Variant::OddEvenFull, 9, 0);
    let page = draw(Figure::new(&full.puzzle, View::Puzzle), 10.0);
    assert!(!page.items.iter().any(|item| matches!(item, Item::Fill(..))));
    let closed = |item: &Item| match item {
        Item::Stroke(path, _) => path.0.iter().filter(|&&it| it == Segment::Close).count(),
        _ => 0,
    };
    assert_eq!(page.items.iter().map(closed).sum::<usize>(), 81);
}
