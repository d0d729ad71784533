//! Clues that are read straight off a solution: parity marks, signs and dots.

use super::{Board, Clues, Digits, Dot, Dots, Grid, HouseKind, Square, Squares};

/// An odd or even mark in each of these squares.
pub fn parity(marked: Squares, solution: &Grid) -> Clues {
    let (odd, even) = marked.iter().partition(|&square| Digits::ODD.has(solution[square]));
    Clues { odd, even, ..Clues::default() }
}

/// A sign on every border inside a box.
pub fn signs(board: &Board, solution: &Grid) -> Clues {
    let in_one_box = |pair: &[Square; 2]| {
        let mut boxes = board.houses().iter().filter(|house| house.kind == HouseKind::Box);
        boxes.any(|house| pair.iter().all(|square| house.squares.contains(square)))
    };
    let less = board
        .borders()
        .filter(in_one_box)
        .map(|[a, b]| if solution[a] < solution[b] { [a, b] } else { [b, a] });
    Clues { less: less.collect(), ..Clues::default() }
}

/// Every dot that the solution calls for.
pub fn dots(board: &Board, solution: &Grid) -> Clues {
    let with = |dot| {
        board
            .borders()
            .filter(|&[a, b]| Dot::between(solution[a], solution[b]) == Some(dot))
            .collect()
    };
    Clues {
        dots: Some(Dots { white: with(Dot::White), black: with(Dot::Black) }),
        ..Clues::default()
    }
}
