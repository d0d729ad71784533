//! Boards that no rule has yet: short houses, holes, oblongs, and many houses to a square.

use std::sync::Arc;

use super::*;
use crate::genres::digits::grid::{Blueprint, Reach, Rooms, block};
use crate::genres::digits::solve::count;

/// An oblong with a hole and no rows or columns, whose regions hold 1 to their size.
fn patchwork() -> Arc<Board> {
    let letters = "AABBB AAAB. CCCBD CCEEE".replace(' ', "").into_bytes();
    let loose =
        block(0, 0, 4, 5).filter(|(row, column)| letters[5 * row + column] != b'.').collect();
    let squares: Vec<u8> = letters.iter().copied().filter(|&letter| letter != b'.').collect();
    let region = |letter: u8| {
        (0..squares.len() as u16).map(Square).filter(|it| squares[it.index()] == letter).collect()
    };
    let rooms = Rooms::Regions((b'A'..=b'E').map(region).collect());
    let reaches = vec![Reach::TOUCHING];
    Arc::new(Board::new(&Blueprint { size: 5, loose, rooms, reaches, ..Blueprint::default() }))
}

/// Every way to finish a grid, from the board's houses and peers alone.
fn solutions(board: &Board, grid: &mut Grid, found: &mut Vec<Grid>) {
    let Some(square) = board.squares().find(|&square| grid[square] == 0) else {
        return found.push(grid.clone());
    };
    let region =
        &board.houses().iter().find(|house| house.squares.contains(&square)).unwrap().squares;
    for digit in 1..=region.len() as u8 {
        if region.iter().copied().chain(board.around(square)).all(|other| grid[other] != digit) {
            grid[square] = digit;
            solutions(board, grid, found);
            grid[square] = 0;
        }
    }
}

#[test]
fn houses_of_any_length_are_solved_as_brute_force_solves_them() {
    let (board, mut random, mut all) = (patchwork(), Random::from_text("boards"), Vec::new());
    assert_eq!((board.height(), board.width(), board.square_count()), (4, 5, 19));
    assert_eq!(board.at(1, 4), None);
    solutions(&board, &mut Grid::empty(19), &mut all);
    let mut outcomes = [0; 2];
    for _ in 0..200 {
        let mut givens = all[random.below(all.len())].clone();
        givens.0.iter_mut().for_each(|digit| *digit *= u8::from(random.below(2) == 0));
        let fits = |full: &&Grid| givens.filled().all(|(square, digit)| full[square] == digit);
        let fitting: Vec<&Grid> = all.iter().filter(fits).collect();
        let mut solver = Solver::new(Constraints::new(&board), Rules::default().ladder());
        let mut position = solver.constraints.start(&givens);
        solver.climb(&mut position, Level::Expert);
        assert!(fitting.iter().all(|full| allows(&position, full)));
        match count(&mut solver, &|solution| board.allows(&solution.grid), position) {
            Count::One(solution) => assert_eq!(fitting, [&solution.grid]),
            found => assert!(matches!(found, Count::Many(_)) && fitting.len() > 1, "{found:?}"),
        }
        outcomes[usize::from(fitting.len() > 1)] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 10), "{outcomes:?}");
}

#[test]
fn a_square_may_lie_in_any_number_of_houses() {
    let mut blueprint = Blueprint::new(9);
    for (top, left) in block(2, 2, 3, 3) {
        blueprint.houses.push((HouseKind::Area("window"), block(top, left, 3, 3).collect()));
    }
    let topology = Topology::of(&Arc::new(Board::new(&blueprint)));
    assert_eq!((topology.homes(Square(40)).count(), topology.peers(Square(40)).len()), (12, 32));
}

#[test]
fn boards_of_one_size_do_not_share_their_peers() {
    for (rules, peers) in
        [("classic", 20), ("anti-knight", 28), ("x", 32), ("x+anti-knight", 40), ("classic", 20)]
    {
        let board = named(rules).board(9);
        assert_eq!(Topology::of(&board).peers(Square(40)).len(), peers, "{rules}");
    }
}
