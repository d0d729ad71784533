//! What every puzzle of ours must be, and what each variant adds to that.

use std::collections::HashSet;

use super::*;
use crate::generate::NotOffered;
use crate::genres::digits::solve::settled_by_census;

fn of(wanted: &[Rules]) -> Vec<(Level, &'static Puzzle)> {
    samples_of(|rules| wanted.contains(&rules))
}

#[test]
fn a_level_is_finished_by_its_own_rungs_and_not_by_those_below() {
    for (request, Proved { puzzle, rating, solution, .. }) in samples_by_request() {
        let (own, mut solver) = (request.level().ceiling(), puzzle.solver());
        assert_eq!(rating.level, Some(own));
        for &level in Level::RATED {
            let mut position = solver.constraints.start(&puzzle.givens);
            assert_eq!(solver.climb(&mut position, level), level >= own, "{request} at {level}");
            let found = position.grid(&solver.constraints.topology);
            assert!(found.filled().all(|(square, digit)| solution.grid[square] == digit));
        }
    }
}

#[test]
fn the_givens_of_each_grid_alone_have_several_solutions_as_a_classic() {
    for Proved { puzzle, whole, .. } in samples() {
        let is_board = puzzle.rules == Rules::default()
            || puzzle.rules.is_whole()
            || puzzle.rules.parts().any(|rule| rule == Rules::Jigsaw);
        if is_board || (whole.puzzle.making.is_for_beginners && puzzle.board.frames().len() > 1) {
            continue;
        }
        for frame in puzzle.board.frames() {
            let givens = Grid(puzzle.board.squares_of(frame).map(|at| puzzle.givens[at]).collect());
            let classic = Puzzle { givens, ..Puzzle::blank(Rules::default(), puzzle.board.size()) };
            assert!(is_ambiguous(&classic), "{puzzle:?}");
        }
    }
}

#[test]
fn a_kind_that_is_not_on_offer_is_refused_with_what_is() {
    let refusal = |request: Result<Request, NotOffered>| request.unwrap_err().to_string();
    assert_eq!(
        refusal(Request::new(Rules::Classic.into(), 4, Hard)),
        "there is no hard classic of size 4; at that size it can be beginner or easy; hard comes in size 6, 8, 9, 12 or 16"
    );
    assert_eq!(
        refusal(Request::new(Rules::Killer.into(), 5, Easy)),
        "there is no killer of size 5; killer comes in size 4, 6, 8 or 9"
    );
    let divisions = request(Rules::Calcudoku, 6, Hard).with_operators(&[Operator::Divide]);
    assert!(refusal(divisions).contains("with only these signs"));
    let kropki = request(Rules::Kropki, 9, Hard);
    assert!(refusal(kropki.with_symmetry(Symmetry::Mirror)).contains("no pattern of givens"));
}

#[test]
fn givens_have_the_symmetry_that_was_asked_for() {
    for asked in Symmetry::ALL {
        let puzzle = one(&request(Rules::Classic, 9, Hard).with_symmetry(asked).unwrap()).puzzle;
        let givens = [puzzle.givens.filled().map(|(square, _)| square).collect()];
        for symmetry in Symmetry::ALL.into_iter().filter(|&it| it != Symmetry::None) {
            let follows = (symmetry, asked) == (Symmetry::HalfTurn, Symmetry::QuarterTurn);
            let has_it = has_symmetry(&puzzle.board, &givens, symmetry);
            assert_eq!(has_it, symmetry == asked || follows, "{asked:?} as {symmetry:?}");
        }
    }
}

#[test]
fn cages_cover_the_board_once_and_grow_with_the_level() {
    for (level, puzzle) in of(&[Rules::Killer, Rules::Calcudoku]) {
        let cages = &Flat::of(puzzle).cages;
        let mut caged: Vec<Square> = cages.iter().flat_map(|cage| cage.squares.clone()).collect();
        caged.sort();
        assert!(caged.into_iter().eq(puzzle.board.squares()));
        let largest = if level == Easy { 3 } else { 6 };
        assert!(cages.iter().all(|cage| cage.squares.len() <= largest));
        assert!(cages.iter().all(|cage| puzzle.board.is_connected(&cage.squares)));
        if puzzle.rules == Rules::Killer {
            assert!(level == Easy || cages.iter().all(|cage| cage.squares.len() > 1));
            assert!(level != Expert || cages.len() <= 30);
        }
    }
}

#[test]
fn listing_large_cages_alone_earns_no_level() {
    for (level, puzzle) in of(&[Rules::Killer, Rules::Calcudoku]) {
        let is_lower = |rung: &Rung| rung.level < level || rung.technique == LARGE_CAGE;
        assert!(level == Easy || !falls_to(puzzle, is_lower));
    }
}

#[test]
fn calcudoku_uses_all_four_signs_unless_limited_and_may_repeat_a_digit_in_a_cage() {
    let signs = |puzzles: &[Proved]| -> BTreeSet<Operator> {
        let cages = puzzles.iter().flat_map(|graded| Flat::of(&graded.puzzle).cages);
        cages.filter(|cage| cage.squares.len() > 1).map(|cage| cage.operator).collect()
    };
    for level in Level::LADDER {
        let request = request(Rules::Calcudoku, 6, level);
        let has_all = |one: &[Proved]| signs(one) == Operator::CHOICES.into();
        assert!(several(&request, 6).chunks(1).all(has_all), "{level}");
        let sums = request.with_operators(&[Operator::Add]).unwrap();
        assert_eq!(signs(&several(&sums, 3)), [Operator::Add].into());
    }
    let repeats = |Proved { puzzle, solution, .. }: &Proved| {
        Flat::of(puzzle).cages.iter().any(|cage| !solution.grid.all_differ(&cage.squares))
    };
    assert!(samples().any(repeats));
}

#[test]
fn odd_even_marks_are_few_and_never_settle_the_whole_board() {
    for (level, puzzle) in of(&[Rules::OddEven]) {
        let Flat { odd, even, .. } = Flat::of(puzzle);
        let marks = odd.len() + even.len();
        let squares = puzzle.board.square_count();
        let [least, most] = if level == Expert { [18, 21] } else { [22, 26] };
        assert!((least * squares / 81..=most * squares / 81).contains(&marks));
        assert!(settled_by_census(&puzzle.board, [odd[..].into(), even[..].into()]) < squares);
    }
    for Flat { odd, even, .. } in of(&[Rules::OddEvenFull]).iter().map(|it| Flat::of(it.1)) {
        assert_eq!((odd.len(), even.len()), (45, 36));
    }
}

#[test]
fn jigsaw_regions_are_connected_irregular_and_new_each_time() {
    let mut layouts = HashSet::new();
    for (_, puzzle) in of(&[Rules::Jigsaw]) {
        let board = &puzzle.board;
        let plain = Rules::default().board(board.size());
        let regions = board.houses().iter().filter(|house| house.kind == HouseKind::Region);
        let regions = Vec::from_iter(regions.map(|house| &house.squares));
        assert_eq!(regions.len(), usize::from(board.size()));
        assert!(regions.iter().all(|region| board.is_connected(region)
            && plain.houses().iter().all(|house| house.squares != **region)));
        assert!(layouts.insert(regions));
    }
}

#[test]
fn paths_differ_in_length_and_never_overlap_cross_or_turn_sharply() {
    for (_, puzzle) in of(&[Rules::Thermo, Rules::Arrow, Rules::ThermoArrow]) {
        let paths = [Flat::of(puzzle).thermos, Flat::of(puzzle).arrows].concat();
        let fewest = if puzzle.size() == 6 { 4 } else { 6 };
        assert!(paths.len() >= fewest && paths.iter().any(|path| path.len() != paths[0].len()));
        let (mut squares, mut midpoints) = (HashSet::new(), HashSet::new());
        for path in paths {
            assert!(path.iter().all(|&square| squares.insert(square)));
            let places = path.iter().map(|&square| puzzle.board.position(square));
            let points = Vec::from_iter(places.map(|(row, column)| (row as i32, column as i32)));
            let legs = || points.array_windows();
            assert!(legs().all(|[a, b]| midpoints.insert((a.0 + b.0, a.1 + b.1))));
            let steps = Vec::from_iter(legs().map(|[a, b]| (b.0 - a.0, b.1 - a.1)));
            assert!(steps.iter().all(|step| step.0.abs().max(step.1.abs()) == 1));
            assert!(steps.array_windows().all(|[a, b]| a.0 * b.0 + a.1 * b.1 >= 0));
        }
    }
}

#[test]
fn greater_than_shows_every_sign_inside_its_boxes() {
    for (_, puzzle) in of(&[Rules::GreaterThan]) {
        assert_eq!(Flat::of(puzzle).less.len(), if puzzle.size() == 6 { 42 } else { 108 });
    }
}

#[test]
fn a_fleet_cannot_be_found_without_its_digits() {
    for graded in samples().filter(|graded| graded.puzzle.rules == Rules::Battleship) {
        let mut puzzle = Puzzle { givens: graded.solution.grid.clone(), ..graded.puzzle.clone() };
        Flat::edit(&mut puzzle, |clues| {
            clues.fleet.as_mut().unwrap().ships.iter_mut().for_each(|ship| ship.digits = None)
        });
        assert!(is_ambiguous(&puzzle));
    }
}
