//! The setting standards, over the variant table.

use std::collections::BTreeSet;

use super::{samples_by_request, several};
use crate::generate::Request;
use crate::genres::digits::generate::tests::Graded;
use crate::genres::digits::rules::tests::Flat;
use crate::genres::digits::rules::{Puzzle, Rules};
use crate::genres::digits::solve::Technique::{self, *};
use crate::genres::digits::solve::{Verdict, stretches};
use crate::puzzle::Level::{Easy, Expert, Hard, Medium};
use crate::puzzle::{Level, Operator, Square};

fn all() -> impl Iterator<Item = (&'static Request, &'static Graded)> {
    samples_by_request()
        .flat_map(|(request, puzzles)| puzzles.iter().map(move |graded| (request, graded)))
}

/// The puzzles from easy up that have one of these rules. There is at least one.
fn with(rules: &[Rules]) -> Vec<(Level, &'static Puzzle)> {
    let has = |request: &Request| {
        request.variant().rules().unwrap().parts().any(|part| rules.contains(&part))
            && request.level() != Level::Beginner
    };
    let found: Vec<_> = all()
        .filter(|(request, _)| has(request))
        .map(|(request, graded)| (request.level().ceiling(), &graded.puzzle))
        .collect();
    assert!(!found.is_empty());
    found
}

fn request(variant: Rules, size: u8, level: Level) -> Request {
    Request::new(variant.into(), size, level).unwrap()
}

fn is_ambiguous(puzzle: &Puzzle) -> bool {
    matches!(puzzle.grade(), Verdict::Many(_))
}

#[test]
fn from_hard_up_two_steps_of_the_level_are_both_recorded_and_rested_on() {
    for (request, Graded { puzzle, rating, .. }) in
        all().filter(|(request, _)| request.level().ceiling() >= Hard)
    {
        let is_of_level = |name| {
            Request::level_of_technique(request.variant(), name) == Ok(request.level().ceiling())
        };
        let recorded: u32 = rating
            .techniques
            .iter()
            .filter(|(name, _)| is_of_level(name))
            .map(|(_, uses)| uses)
            .sum();
        let needed = stretches(&mut puzzle.solver(), &puzzle.givens)
            .flatten()
            .filter(|step| step.level == request.level().ceiling())
            .count();
        assert!(recorded >= 2 && needed >= 2, "{request}");
    }
}

#[test]
fn at_most_one_in_ten_scores_under_the_median_of_the_level_below() {
    for (variant, size) in [(Rules::Classic, 9), (Rules::OddEven, 9), (Rules::Calcudoku, 6)] {
        let scores = [Easy, Medium, Hard].map(|level| {
            let mut scores: Vec<u32> = several(&request(variant, size, level), 50)
                .iter()
                .map(|graded| graded.rating.score)
                .collect();
            scores.sort_unstable();
            scores
        });
        assert!(scores.windows(2).all(|pair| pair[1][5] >= pair[0][25]), "{variant}: {scores:?}");
    }
}

#[test]
fn every_level_on_offer_has_a_least_score_above_that_of_the_level_below() {
    for (request, _) in all().filter(|(request, _)| request.level().ceiling() > Easy) {
        let (rules, size, level) =
            (request.variant().rules().unwrap(), request.size(), request.level().ceiling());
        if !rules.is_combination() || size == rules.default_size() {
            assert!(
                rules.least_score(size, level) > rules.least_score(size, level.below().unwrap()),
                "{request}"
            );
        }
    }
}

#[test]
fn cages_regions_and_lines_are_the_same_after_a_half_turn() {
    for (_, puzzle) in with(&[Rules::Killer, Rules::Jigsaw, Rules::Thermo, Rules::Arrow]) {
        let Flat { cages, regions, thermos, arrows, .. } = Flat::of(puzzle);
        let last = puzzle.board.square_count() - 1;
        for groups in
            [cages.into_iter().map(|cage| cage.squares).collect(), regions, thermos, arrows]
        {
            let shapes = |place: &dyn Fn(&Square) -> usize| -> BTreeSet<BTreeSet<usize>> {
                groups.iter().map(|group| group.iter().map(place).collect()).collect()
            };
            assert_eq!(
                shapes(&|square| square.index()),
                shapes(&|square| last - square.index()),
                "{puzzle:?}"
            );
        }
    }
}

#[test]
fn killers_and_kropkis_yield_a_digit_soon_and_at_easy_steadily() {
    for (level, puzzle) in with(&[Rules::Killer, Rules::Kropki]) {
        let steps = puzzle.explain();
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
        assert!(
            5 * cages.iter().filter(|cage| cage.operator == Operator::Multiply).count()
                <= 2 * cages.len()
        );
        assert!(level > Medium || cages.iter().all(|cage| cage.squares.len() <= 3));
        let steps = stretches(&mut puzzle.solver(), &puzzle.givens).flatten().collect::<Vec<_>>();
        assert!(
            steps
                .iter()
                .all(|step| step.level != Hard || matches!(step.technique, LineSum | LineProduct))
        );
    }
}

#[test]
fn odd_even_marks_are_spread_and_never_on_a_given() {
    for (level, puzzle) in with(&[Rules::OddEven]) {
        let marks = [Flat::of(puzzle).odd, Flat::of(puzzle).even].concat();
        let boxes: BTreeSet<_> = marks
            .iter()
            .map(|&mark| puzzle.board.position(mark))
            .map(|(row, column)| (row / 3, column / 3))
            .collect();
        assert!(boxes.len() >= 7 && marks.iter().all(|&mark| puzzle.givens[mark] == 0));
        if !puzzle.rules.is_combination() {
            assert!(
                level.pick([(26, 26), (17, 18), (16, 17), (15, 17)].each_ref().map(
                    |&(least, most)| (least..=most).contains(&puzzle.givens.filled().count())
                ))
            );
        }
    }
}

/// Whether these techniques and naked singles finish a puzzle.
fn falls_to(puzzle: &Puzzle, allowed: impl Fn(Technique) -> bool) -> bool {
    let mut solver = puzzle.solver();
    let mut position = solver.constraints.start(&puzzle.givens);
    solver.climb_with(&mut position, |rung| allowed(rung.technique), |_| false);
    position.is_solved()
}

#[test]
fn expert_odd_even_is_beyond_pairs_and_full_marks_need_only_naked_singles() {
    let shallow = [
        HiddenSingle,
        ParityMark,
        InkCensus,
        CandidateCensus,
        Pointing,
        Claiming,
        NakedPair,
        HiddenPair,
    ];
    for Graded { puzzle, .. } in several(&request(Rules::OddEven, 9, Expert), 8) {
        assert!(!falls_to(&puzzle, |technique| shallow.contains(&technique)));
    }
    for Graded { puzzle, .. } in several(&request(Rules::OddEvenFull, 9, Easy), 20) {
        assert!(
            falls_to(&puzzle, |technique| technique == ParityMark)
                && puzzle.givens.filled().count() == 22
        );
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
        for Graded { puzzle, .. } in several(&request(variant, 9, Easy), 10) {
            let mut solver =
                Puzzle::new(Rules::default(), 9, Rules::default().blank_clues()).solver();
            let mut position = solver.constraints.start(&puzzle.givens);
            let empty = position.empty;
            solver.climb(&mut position, Easy);
            assert!(6 * (empty - position.empty) <= empty);
        }
    }
}

#[test]
fn anti_knight_scores_rise_evenly() {
    let medians = [Easy, Medium, Hard].map(|level| {
        let mut scores: Vec<u32> = several(&request(Rules::AntiKnight, 9, level), 5)
            .iter()
            .map(|graded| graded.rating.score)
            .collect();
        scores.sort_unstable();
        scores[2]
    });
    assert!(
        medians[0] < 400
            && (400..=1000).contains(&medians[1])
            && (1200..=2500).contains(&medians[2]),
        "{medians:?}"
    );
}

#[test]
fn a_hard_or_expert_fleet_needs_its_own_technique_of_that_level() {
    for (level, own) in [(Hard, ShipOverlap), (Expert, ShipClash)] {
        for Graded { puzzle, .. } in several(&request(Rules::Battleship, 9, level), 2) {
            assert!(!puzzle.solver().finishes_without(&puzzle.givens, level, &[own]));
        }
    }
}

#[test]
fn a_beginner_has_small_cages_clues_to_spare_and_several_plain_moves() {
    for (request, Graded { puzzle, .. }) in
        all().filter(|(request, _)| request.level() == Level::Beginner)
    {
        assert!(Flat::of(puzzle).cages.iter().all(|cage| cage.squares.len() <= 3));
        assert!(6 * puzzle.givens.filled().count() >= puzzle.board.square_count(), "{request}");
    }
    for Graded { puzzle, solution, .. } in
        several(&Request::new(Rules::default().into(), 9, Level::Beginner).unwrap(), 20)
    {
        let mut grid = puzzle.givens.clone();
        assert!((45..=50).contains(&grid.filled().count()));
        // Counted afresh: squares that see eight digits, or that alone in a house do not see one.
        let board = &puzzle.board;
        while grid.filled().count() < 72 {
            let houses = |square: Square| {
                board.houses().iter().filter(move |house| house.squares.contains(&square))
            };
            let takes = |square: Square, digit| {
                grid[square] == 0
                    && houses(square)
                        .flat_map(|house| &house.squares)
                        .all(|&other| grid[other] != digit)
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
    for (request, Graded { puzzle, .. }) in
        all().filter(|(request, _)| request.variant().is_combination())
    {
        for left_out in request.variant().parts().filter(|&rule| !rule.is_board()) {
            let rules = puzzle.rules.without(left_out.rules().unwrap());
            let clues = puzzle
                .clues
                .iter()
                .filter(|clues| clues.rule() != left_out.rules().unwrap())
                .cloned()
                .collect();
            let fewer = Puzzle {
                givens: puzzle.givens.clone(),
                ..Puzzle::new(rules, request.size(), clues)
            };
            assert!(is_ambiguous(&fewer), "{request} without {left_out}");
        }
    }
}

#[test]
fn where_two_rules_rank_a_technique_differently_the_easier_level_stands() {
    let level =
        |rules: &str, technique| Request::level_of_technique(rules.parse().unwrap(), technique);
    assert_eq!(
        [
            level("odd-even", "pointing"),
            level("odd-even+x", "pointing"),
            level("x+odd-even", "pointing")
        ],
        [Ok(Expert), Ok(Medium), Ok(Medium)]
    );
    assert_eq!(
        [level("arrow", "forced-digit"), level("arrow+killer", "forced-digit")],
        [Ok(Hard), Ok(Medium)]
    );
}
