//! The setting standards, over the variant table.

use super::*;
use crate::genres::digits::rules::battleship::techniques::{SHIP_CLASH, SHIP_OVERLAP};
use crate::genres::digits::solve::stretches;
use crate::genres::digits::solve::tests::telling::explain;

/// The samples that have one of these rules.
fn with(wanted: &[Rules]) -> Vec<(Level, &'static Puzzle)> {
    samples_of(|rules| rules.parts().any(|part| wanted.contains(&part)))
}

/// Those of so many puzzles, in order, at easy, medium and hard.
fn scores(rules: Rules, size: u8, count: usize) -> [Vec<u32>; 3] {
    [Easy, Medium, Hard].map(|level| {
        let puzzles = several(&request(rules, size, level), count);
        let mut scores = Vec::from_iter(puzzles.iter().map(|graded| graded.rating.score));
        scores.sort_unstable();
        scores
    })
}

#[test]
fn from_hard_up_two_steps_of_the_level_are_both_recorded_and_rested_on() {
    for (request, graded) in samples_by_request().filter(|it| it.0.level() >= Hard) {
        let (Proved { puzzle, rating, .. }, level) = (graded, request.level());
        let is_of_level = |name| Request::level_of_technique(request.variant(), name) == Ok(level);
        let recorded: u32 =
            rating.techniques.iter().filter(|it| is_of_level(it.0)).map(|it| it.1).sum();
        let mut solver = puzzle.solver();
        let needed =
            stretches(&mut solver, &puzzle.givens).flatten().filter(|it| it.level == level);
        assert!(recorded >= 2 && needed.count() >= 2, "{request}");
    }
}

#[test]
fn at_most_one_in_ten_scores_under_the_median_of_the_level_below() {
    for (variant, size) in [(Rules::Classic, 9), (Rules::OddEven, 9), (Rules::Calcudoku, 6)] {
        let scores = scores(variant, size, 50);
        assert!(scores.windows(2).all(|pair| pair[1][5] >= pair[0][25]), "{variant}: {scores:?}");
    }
}

#[test]
fn every_level_on_offer_has_a_least_score_above_that_of_the_level_below() {
    for (level, puzzle) in samples_of(|_| true).into_iter().filter(|it| it.0 > Easy) {
        let (rules, size) = (puzzle.rules, puzzle.size());
        if !rules.is_combination() || size == rules.default_size() {
            let [own, below] =
                [level, level.below().unwrap()].map(|it| rules.least_score(size, None, it));
            assert!(own > below, "{rules} {size} {level}");
        }
    }
}

#[test]
fn cages_regions_and_lines_are_the_same_after_a_half_turn() {
    for (_, puzzle) in with(&[Rules::Killer, Rules::Jigsaw, Rules::Thermo, Rules::Arrow]) {
        assert!(has_pattern(puzzle, Symmetry::HalfTurn), "{puzzle:?}");
    }
}

#[test]
fn killers_and_kropkis_yield_a_digit_soon_and_at_easy_steadily() {
    for (level, puzzle) in with(&[Rules::Killer, Rules::Kropki]) {
        let steps = explain(puzzle);
        let waits: Vec<usize> =
            steps.split_inclusive(|step| step.contains("Write ")).map(<[_]>::len).collect();
        assert!(level == Expert || waits[0] <= 12, "{steps:#?}");
        assert!(level > Easy || waits.iter().all(|&wait| wait <= 6), "{steps:#?}");
    }
}

#[test]
fn calcudoku_has_small_targets_few_products_and_at_hard_only_exact_line_totals() {
    for (level, puzzle) in with(&[Rules::Calcudoku]) {
        let cages = Flat::of(puzzle).cages;
        assert!(cages.iter().all(|cage| cage.target <= if level == Easy { 120 } else { 999 }));
        let products = cages.iter().filter(|cage| cage.operator == Operator::Multiply);
        assert!(5 * products.count() <= 2 * cages.len());
        assert!(level > Medium || cages.iter().all(|cage| cage.squares.len() <= 3));
        let steps = stretches(&mut puzzle.solver(), &puzzle.givens).flatten().collect::<Vec<_>>();
        let mut hard = steps.iter().filter(|step| step.level == Hard);
        assert!(hard.all(|step| [LINE_SUM, LINE_PRODUCT].contains(&step.technique)));
    }
}

#[test]
fn odd_even_marks_are_spread_and_never_on_a_given() {
    for (level, puzzle) in with(&[Rules::OddEven]) {
        let marks = [Flat::of(puzzle).odd, Flat::of(puzzle).even].concat();
        let (high, least_boxes) = if puzzle.size() == 6 { (2, 5) } else { (3, 7) };
        let places = marks.iter().map(|&mark| puzzle.board.position(mark));
        let boxes = BTreeSet::from_iter(places.map(|(row, column)| (row / high, column / 3)));
        assert!(boxes.len() >= least_boxes && marks.iter().all(|&mark| puzzle.givens[mark] == 0));
        let (least, most) = level.pick([(26, 26), (17, 18), (16, 17), (15, 17)]);
        assert!(
            puzzle.rules.is_combination()
                || puzzle.size() == 6
                || (least..=most).contains(&puzzle.givens.filled().count())
        );
    }
}

#[test]
fn expert_odd_even_is_beyond_pairs_and_full_marks_need_only_naked_singles() {
    let own = [PARITY_MARK, INK_CENSUS, CANDIDATE_CENSUS];
    let shallow =
        [&own[..], &[HIDDEN_SINGLE, POINTING, CLAIMING, NAKED_PAIR, HIDDEN_PAIR]].concat();
    for Proved { puzzle, .. } in several(&request(Rules::OddEven, 9, Expert), 8) {
        assert!(!falls_to(&puzzle, |rung| shallow.contains(&rung.technique)));
    }
    for Proved { puzzle, .. } in several(&request(Rules::OddEvenFull, 9, Easy), 20) {
        assert!(falls_to(&puzzle, |rung| rung.technique == PARITY_MARK));
        assert_eq!(puzzle.givens.filled().count(), 22);
    }
}

#[test]
fn most_thermometers_and_arrows_are_needed_and_their_number_varies() {
    type Paths = fn(&mut Flat) -> &mut Vec<Vec<Square>>;
    let lists: [Paths; 2] = [|flat| &mut flat.thermos, |flat| &mut flat.arrows];
    let mut counts = BTreeSet::new();
    for (_, puzzle) in with(&[Rules::Thermo, Rules::Arrow]) {
        for list in lists {
            let count = list(&mut Flat::of(puzzle)).len();
            let needed = (0..count).filter(|&at| {
                let mut fewer = puzzle.clone();
                Flat::edit(&mut fewer, |flat| drop(list(flat).remove(at)));
                is_ambiguous(&fewer)
            });
            assert!(count == 0 || 2 * needed.count() > count, "{puzzle:?}");
            counts.extend((count > 0).then_some(count));
        }
    }
    assert!(counts.len() >= 3, "{counts:?}");
}

#[test]
fn classic_singles_soon_run_out_in_a_diagonal_or_windoku() {
    for variant in [Rules::Diagonal, Rules::Windoku, Rules::DiagonalWindoku] {
        for Proved { puzzle, .. } in several(&request(variant, 9, Easy), 10) {
            let mut solver = Puzzle::blank(Rules::default(), 9).solver();
            let mut position = solver.constraints.start(&puzzle.givens);
            let empty = position.empty;
            solver.climb(&mut position, Easy);
            assert!(6 * (empty - position.empty) <= empty);
        }
    }
}

#[test]
fn anti_knight_scores_rise_evenly() {
    let medians @ [easy, medium, hard] = scores(Rules::AntiKnight, 9, 5).map(|it| it[2]);
    let is_even = easy < 400 && (400..=1000).contains(&medium) && (1200..=2500).contains(&hard);
    assert!(is_even, "{medians:?}");
}

#[test]
fn a_hard_or_expert_fleet_needs_its_own_technique_of_that_level() {
    for (level, own) in [(Hard, SHIP_OVERLAP), (Expert, SHIP_CLASH)] {
        for Proved { puzzle, .. } in several(&request(Rules::Battleship, 9, level), 2) {
            assert!(!puzzle.solver().finishes_without(&puzzle.givens, level, &[own]));
        }
    }
}

#[test]
fn a_beginner_has_small_cages_clues_to_spare_and_several_plain_moves() {
    let gentlest = samples_by_request().filter(|(request, _)| request.level() == Level::Beginner);
    for (request, Proved { puzzle, .. }) in gentlest {
        assert!(Flat::of(puzzle).cages.iter().all(|cage| cage.squares.len() <= 3));
        assert!(6 * puzzle.givens.filled().count() >= puzzle.board.square_count(), "{request}");
    }
    for Proved { puzzle, solution, .. } in
        several(&request(Rules::default(), 9, Level::Beginner), 20)
    {
        let mut grid = puzzle.givens.clone();
        assert!((45..=50).contains(&grid.filled().count()));
        // Counted afresh: squares that see eight digits, or that alone in a house do not see one.
        let board = &puzzle.board;
        while grid.filled().count() < 72 {
            let houses =
                |square| board.houses().iter().filter(move |it| it.squares.contains(&square));
            let takes = |square: Square, digit| {
                let mut seen = houses(square).flat_map(|house| &house.squares);
                grid[square] == 0 && seen.all(|&other| grid[other] != digit)
            };
            let is_plain = |&square: &Square| {
                let digit = solution.grid[square];
                let is_alone = |squares: &[Square]| {
                    squares.iter().filter(|&&other| takes(other, digit)).count() == 1
                };
                grid[square] == 0
                    && ((1..=9).filter(|&other| takes(square, other)).count() == 1
                        || houses(square).any(|house| is_alone(&house.squares)))
            };
            let moves: Vec<Square> = board.squares().filter(is_plain).collect();
            assert!(moves.len() >= 3);
            grid[moves[0]] = solution.grid[moves[0]];
        }
    }
}

#[test]
fn a_combination_has_several_solutions_without_any_one_of_its_rules() {
    for Proved { puzzle, .. } in samples().filter(|it| it.puzzle.rules.is_combination()) {
        for left_out in puzzle.rules.parts().filter(|&rule| !rule.is_board()) {
            let clues = puzzle.clues.iter().filter(|clues| clues.rule() != left_out).cloned();
            let mut fewer =
                Puzzle::new(puzzle.rules.without(left_out), puzzle.size(), clues.collect());
            fewer.givens.clone_from(&puzzle.givens);
            assert!(is_ambiguous(&fewer), "{puzzle:?} without {left_out}");
        }
    }
}

#[test]
fn where_two_rules_rank_a_technique_differently_the_easier_level_stands() {
    for (rules, technique, level) in [
        ("odd-even", "pointing", Expert),
        ("odd-even+x", "pointing", Medium),
        ("x+odd-even", "pointing", Medium),
        ("arrow", "forced-digit", Hard),
        ("arrow+killer", "forced-digit", Medium),
    ] {
        assert_eq!(Request::level_of_technique(named(rules).into(), technique), Ok(level));
    }
}
