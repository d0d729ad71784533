//! The deep search by itself, since few puzzles get past the quick ones that come before it.

use super::*;
use crate::generate::Seed;
use crate::genres::digits::generate::tests::{generate, request};
use crate::genres::digits::solve::search::deep;

/// The number of solutions up to two, and the work; `None` if the puzzle is not for this search.
fn count(puzzle: &Puzzle, budget: u64) -> Option<(Option<usize>, u64)> {
    let constraints = puzzle.constraints();
    let obeys = |solution: &_| puzzle.is_obeyed_by(solution);
    let (count, work) =
        deep::count(&constraints, &obeys, &constraints.start(&puzzle.givens), budget)?;
    let number = match count {
        Count::None => Some(0),
        Count::One(_) => Some(1),
        Count::Many(_) => Some(2),
        Count::Unknown => None,
    };
    Some((number, work))
}

fn made(rules: Rules, size: u8, level: Level) -> Proved {
    generate(&request(rules, size, level), &Seed::new("deep"), 0).unwrap()
}

/// Big cages, a letter for each, and diagonals. The search on the medium rungs runs out on it.
fn hard_killer() -> Puzzle {
    let letters =
        "mmmfeeehh mmmfehhhh nmmfegggh nnffiggcc nniiikgcc nnjjikkdd bnjiiklld bjjakkkld bjjaallll";
    let totals = [16, 15, 23, 19, 30, 26, 29, 31, 40, 35, 31, 34, 36, 40];
    let cage = |(letter, target)| {
        let squares = (0..).map(Square).zip(letters.bytes().filter(|&byte| byte != b' '));
        let squares = squares.filter(|&(_, own)| own == letter).map(|(square, _)| square).collect();
        Cage { squares, operator: Operator::Add, target, distinct: true }
    };
    let mut puzzle = Puzzle::blank(named("killer+diagonal"), 9);
    Flat::edit(&mut puzzle, |clues| clues.cages = (b'a'..).zip(totals).map(cage).collect());
    puzzle
}

#[test]
fn a_hard_killer_with_big_cages_is_proved_in_a_small_part_of_the_budget() {
    let puzzle = hard_killer();
    assert_eq!(count(&puzzle, deep::WORK / 20).unwrap().0, Some(1));
    let Ok((solution, rating)) = puzzle.grade() else { panic!("it has one solution") };
    assert!(puzzle.is_obeyed_by(&solution) && rating.level.is_none());
}

#[test]
fn a_search_that_runs_out_says_so_and_stops() {
    let (number, work) = count(&hard_killer(), 50_000).unwrap();
    assert!(number.is_none() && work < 100_000, "{number:?} after {work}");
}

/// Its solution in big random cages, with some of those left out, some givens, and perhaps a slip.
fn recaged(Proved { puzzle, solution, .. }: &Proved, random: &mut Random) -> Puzzle {
    let (board, digits) = (&puzzle.board, &solution.grid);
    let distinct = !puzzle.rules.has_operators();
    let mut groups: Vec<Vec<Square>> = board.squares().map(|square| vec![square]).collect();
    let borders: Vec<[Square; 2]> = board.borders().collect();
    for _ in 0..2 * board.square_count() {
        let pair = random.pick(&borders).unwrap();
        let [a, b] = pair.map(|end| groups.iter().position(|group| group.contains(&end)).unwrap());
        let joined = [&groups[a][..], &groups[b]].concat();
        if a != b && if distinct { digits.all_differ(&joined) } else { joined.len() <= 7 } {
            groups[a] = joined;
            groups.remove(b);
        }
    }
    let cage = |mut squares: Vec<Square>| {
        squares.sort();
        let adds = distinct || random.below(3) > 0;
        let operator = if adds { Operator::Add } else { Operator::Multiply };
        let held: Vec<u8> = squares.iter().map(|&square| digits[square]).collect();
        Cage { target: operator.apply(&held).unwrap(), squares, operator, distinct }
    };
    let mut cages: Vec<Cage> = groups.into_iter().map(cage).collect();
    random.shuffle(&mut cages);
    if random.below(3) == 0 {
        cages[0].target += 1;
        cages[1].target -= 1;
    }
    cages.truncate(cages.len() - random.below(cages.len() - 1) * random.below(2));
    let mut puzzle = Puzzle { givens: digits.clone(), ..puzzle.clone() };
    Flat::edit(&mut puzzle, |clues| clues.cages = cages);
    let mut squares: Vec<Square> = board.squares().collect();
    random.shuffle(&mut squares);
    let empty = if board.size() == 9 { 44 } else { 27 };
    squares.iter().take(empty).for_each(|&square| puzzle.givens[square] = 0);
    puzzle
}

#[test]
fn the_deep_search_agrees_with_brute_force_on_big_cages() {
    let killers = [4, 6, 9].map(|size| ("killer", size));
    let others = [("killer+diagonal", 6), ("killer+jigsaw", 6), ("calcudoku", 4), ("calcudoku", 6)];
    let (mut random, mut seen) = (Random::from_text("deep"), [0; 3]);
    for (rules, size) in killers.into_iter().chain(others) {
        let graded = made(named(rules), size, Level::Easy);
        for _ in 0..40 {
            let puzzle = recaged(&graded, &mut random);
            let expected = brute_force::count(&puzzle);
            assert_eq!(count(&puzzle, deep::WORK).unwrap().0, Some(expected), "{puzzle:?}");
            seen[expected] += 1;
        }
    }
    assert!(seen.iter().all(|&count| count > 30), "too few of some outcome: {seen:?}");
}

#[test]
fn the_deep_search_keeps_the_answer_among_other_clues() {
    let others = [Rules::Thermo, Rules::Arrow, Rules::GreaterThan, Rules::Kropki, Rules::OddEven];
    for other in others {
        let Proved { puzzle, solution, .. } = made(other, 9, Level::Medium);
        let mut constraints = puzzle.constraints();
        let squares = vec![Square(0), Square(1)];
        let target = squares.iter().map(|&square| u64::from(solution.grid[square])).sum();
        constraints.add_cage(&Cage { squares, operator: Operator::Add, target, distinct: true });
        // With nothing to turn a wrong grid down, a clue that it overlooked would let in a second.
        let start = constraints.start(&puzzle.givens);
        let (count, _) = deep::count(&constraints, &|_| true, &start, deep::WORK).unwrap();
        assert_eq!(count, Count::One(solution), "{other}");
    }
}
