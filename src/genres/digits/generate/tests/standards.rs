//! What every puzzle of ours must be, and what each variant adds to that.

use std::collections::{BTreeSet, HashSet};

use super::{samples, samples_by_request, several};
use crate::generate::Request;
use crate::genres::digits::generate::tests::Graded;
use crate::genres::digits::grid::HouseKind;
use crate::genres::digits::rules::tests::Flat;
use crate::genres::digits::rules::{Puzzle, Rules};
use crate::genres::digits::solve::{Technique, Verdict, settled_by_census};
use crate::puzzle::Level::{Easy, Expert, Hard};
use crate::puzzle::{Grid, Level, Operator, Square, Symmetry};

fn of(variant: Rules) -> impl Iterator<Item = (&'static Puzzle, Level)> {
    samples()
        .filter(move |graded| {
            graded.puzzle.rules == variant && !graded.whole.puzzle.making.is_for_beginners
        })
        .map(|graded| (&graded.puzzle, graded.rating.level.unwrap()))
}

#[test]
fn a_level_is_finished_by_its_own_rungs_and_not_by_those_below() {
    for (request, puzzles) in samples_by_request() {
        for Graded { puzzle, rating, solution, .. } in puzzles {
            assert_eq!(rating.level, Some(request.level().ceiling()));
            let mut solver = puzzle.solver();
            for level in Level::LADDER {
                let mut position = solver.constraints.start(&puzzle.givens);
                assert_eq!(
                    solver.climb(&mut position, level),
                    level >= request.level().ceiling(),
                    "{request} at {level}"
                );
                assert!(
                    position
                        .grid(&solver.constraints.topology)
                        .filled()
                        .all(|(square, digit)| solution.grid[square] == digit)
                );
            }
        }
    }
}

#[test]
fn the_givens_of_each_grid_alone_have_several_solutions_as_a_classic() {
    for Graded { puzzle, whole, .. } in samples() {
        let is_board = puzzle.rules == Rules::default()
            || puzzle.rules.is_whole()
            || puzzle.rules.parts().any(|rule| rule == Rules::Jigsaw);
        if is_board || (whole.puzzle.making.is_for_beginners && puzzle.board.frames().len() > 1) {
            continue;
        }
        let board = Rules::default().board(puzzle.board.size());
        for frame in puzzle.board.frames() {
            let rows = &puzzle.board.houses()[frame.first_row..][..usize::from(board.size())];
            let givens = Grid(
                rows.iter()
                    .flat_map(|row| &row.squares)
                    .map(|&square| puzzle.givens[square])
                    .collect(),
            );
            let classic = Puzzle {
                givens,
                ..Puzzle::new(Rules::default(), board.size(), Rules::default().blank_clues())
            };
            assert!(matches!(classic.grade(), Verdict::Many(_)), "{puzzle:?}");
        }
    }
}

#[test]
fn a_kind_that_is_not_on_offer_is_refused_with_what_is() {
    let refusal = |request: Result<Request, _>| {
        request
            .map(drop)
            .map_err(|error: crate::generate::NotOffered| error.to_string())
            .unwrap_err()
    };
    assert_eq!(
        refusal(Request::new(Rules::Classic.into(), 4, Hard)),
        "there is no hard classic of size 4; at that size it can be beginner or easy"
    );
    assert_eq!(
        refusal(Request::new(Rules::Killer.into(), 5, Easy)),
        "there is no killer of size 5; killer comes in size 4, 6, 8 or 9"
    );
    let calcudoku = Request::new(Rules::Calcudoku.into(), 6, Hard).unwrap();
    assert!(
        refusal(calcudoku.with_operators(&[Operator::Divide])).contains("with only these signs")
    );
    let kropki = Request::new(Rules::Kropki.into(), 9, Hard).unwrap();
    assert!(refusal(kropki.with_symmetry(Symmetry::Mirror)).contains("no pattern of givens"));
}

#[test]
fn givens_have_the_symmetry_that_was_asked_for() {
    type Image = fn(usize, usize) -> (usize, usize);
    let images: [(Symmetry, Image); 4] = [
        (Symmetry::HalfTurn, |row, column| (8 - row, 8 - column)),
        (Symmetry::QuarterTurn, |row, column| (column, 8 - row)),
        (Symmetry::Mirror, |row, column| (row, 8 - column)),
        (Symmetry::Diagonal, |row, column| (column, row)),
    ];
    for asked in Symmetry::ALL {
        let request =
            Request::new(Rules::Classic.into(), 9, Hard).unwrap().with_symmetry(asked).unwrap();
        let puzzle = several(&request, 1).remove(0).puzzle;
        for (symmetry, image) in images {
            let kept = puzzle.givens.filled().map(|(square, _)| puzzle.board.position(square)).all(
                |(row, column)| {
                    let (row, column) = image(row, column);
                    puzzle.givens[puzzle.board.at(row, column).unwrap()] != 0
                },
            );
            assert_eq!(
                kept,
                symmetry == asked
                    || (symmetry, asked) == (Symmetry::HalfTurn, Symmetry::QuarterTurn),
                "{asked:?} as {symmetry:?}"
            );
        }
    }
}

#[test]
fn cages_cover_the_board_once_and_grow_with_the_level() {
    for (puzzle, level) in of(Rules::Killer).chain(of(Rules::Calcudoku)) {
        let cages = &Flat::of(puzzle).cages;
        let mut caged: Vec<Square> = cages.iter().flat_map(|cage| cage.squares.clone()).collect();
        caged.sort();
        assert!(caged.into_iter().eq(puzzle.board.squares()));
        let largest = if level == Easy { 3 } else { 6 };
        assert!(
            cages
                .iter()
                .all(|cage| cage.squares.len() <= largest
                    && puzzle.board.is_connected(&cage.squares))
        );
        if puzzle.rules == Rules::Killer {
            assert!(level == Easy || cages.iter().all(|cage| cage.squares.len() > 1));
            assert!(level != Expert || cages.len() <= 30);
        }
    }
}

#[test]
fn listing_large_cages_alone_earns_no_level() {
    for (puzzle, level) in
        of(Rules::Killer).chain(of(Rules::Calcudoku)).filter(|&(_, level)| level > Easy)
    {
        let mut solver = puzzle.solver();
        let mut position = solver.constraints.blank();
        solver.climb_with(
            &mut position,
            |rung| rung.level < level || rung.technique == Technique::LargeCage,
            |_| false,
        );
        assert!(!position.is_solved());
    }
}

#[test]
fn calcudoku_uses_all_four_signs_unless_limited_and_may_repeat_a_digit_in_a_cage() {
    let signs = |puzzles: &[Graded]| -> BTreeSet<Operator> {
        let cages = puzzles.iter().flat_map(|graded| Flat::of(&graded.puzzle).cages);
        cages.filter(|cage| cage.squares.len() > 1).map(|cage| cage.operator).collect()
    };
    for level in Level::LADDER {
        let request = Request::new(Rules::Calcudoku.into(), 6, level).unwrap();
        assert!(
            several(&request, 6).chunks(1).all(|one| signs(one) == Operator::CHOICES.into()),
            "{level}"
        );
        assert_eq!(
            signs(&several(&request.with_operators(&[Operator::Add]).unwrap(), 3)),
            [Operator::Add].into()
        );
    }
    let repeats = |graded: &Graded| {
        let differing = |squares: &[Square]| {
            squares
                .iter()
                .map(|&square| graded.solution.grid[square])
                .collect::<HashSet<u8>>()
                .len()
        };
        Flat::of(&graded.puzzle)
            .cages
            .iter()
            .any(|cage| differing(&cage.squares) < cage.squares.len())
    };
    assert!(samples().any(repeats));
}

#[test]
fn odd_even_marks_are_few_and_never_settle_the_whole_board() {
    for (puzzle, level) in of(Rules::OddEven) {
        let Flat { odd, even, .. } = Flat::of(puzzle);
        let marks = odd.len() + even.len();
        assert!(if level == Expert { 18..=21 } else { 22..=26 }.contains(&marks));
        assert!(settled_by_census(&puzzle.board, [odd[..].into(), even[..].into()]) < 81);
    }
    assert!(
        of(Rules::OddEvenFull)
            .all(
                |(puzzle, _)| (Flat::of(puzzle).odd.len(), Flat::of(puzzle).even.len()) == (45, 36)
            )
    );
}

#[test]
fn jigsaw_regions_are_connected_irregular_and_new_each_time() {
    let mut layouts = HashSet::new();
    for (puzzle, _) in of(Rules::Jigsaw) {
        let board = &puzzle.board;
        let plain = Rules::default().board(board.size());
        let regions: Vec<_> = board
            .houses()
            .iter()
            .filter(|house| house.kind == HouseKind::Region)
            .map(|house| &house.squares)
            .collect();
        assert_eq!(regions.len(), usize::from(board.size()));
        assert!(regions.iter().all(|region| board.is_connected(region)
            && plain.houses().iter().all(|house| house.squares != **region)));
        assert!(layouts.insert(regions));
    }
}

#[test]
fn paths_differ_in_length_and_never_overlap_cross_or_turn_sharply() {
    for (puzzle, _) in of(Rules::Thermo).chain(of(Rules::Arrow)).chain(of(Rules::ThermoArrow)) {
        let paths = [Flat::of(puzzle).thermos, Flat::of(puzzle).arrows].concat();
        assert!(paths.len() >= 6 && paths.iter().any(|path| path.len() != paths[0].len()));
        let (mut squares, mut midpoints) = (HashSet::new(), HashSet::new());
        for path in paths {
            assert!(path.iter().all(|&square| squares.insert(square)));
            let points: Vec<(i32, i32)> = path
                .iter()
                .map(|&square| puzzle.board.position(square))
                .map(|(row, column)| (row as i32, column as i32))
                .collect();
            assert!(
                points
                    .windows(2)
                    .all(|step| midpoints.insert((step[0].0 + step[1].0, step[0].1 + step[1].1)))
            );
            let steps: Vec<(i32, i32)> = points
                .windows(2)
                .map(|step| (step[1].0 - step[0].0, step[1].1 - step[0].1))
                .collect();
            assert!(steps.iter().all(|step| step.0.abs().max(step.1.abs()) == 1));
            assert!(
                steps.windows(2).all(|turn| turn[0].0 * turn[1].0 + turn[0].1 * turn[1].1 >= 0)
            );
        }
    }
}

#[test]
fn greater_than_shows_all_108_signs() {
    assert!(of(Rules::GreaterThan).all(|(puzzle, _)| Flat::of(puzzle).less.len() == 108));
}

#[test]
fn a_fleet_cannot_be_found_without_its_digits() {
    for graded in samples().filter(|graded| graded.puzzle.rules == Rules::Battleship) {
        let mut puzzle = Puzzle { givens: graded.solution.grid.clone(), ..graded.puzzle.clone() };
        Flat::edit(&mut puzzle, |clues| {
            clues
                .fleet
                .iter_mut()
                .flat_map(|fleet| &mut fleet.ships)
                .for_each(|ship| ship.digits = None)
        });
        assert!(matches!(puzzle.grade(), Verdict::Many(_)));
    }
}
