//! Reading the clues of a record.

use super::json::Node;
use crate::error::{Fault, quote};
use crate::names;
use crate::puzzle::{
    Board, Cage, ClueKind, Clues, Dots, FLEET, Fleet, Layout, Operator, Ship, Square, Squares,
    Variant,
};

/// More than the product of the largest cage, and far from overflowing.
const LARGEST_TARGET: u64 = 100_000_000_000_000;

fn keys(variant: Variant) -> &'static [&'static str] {
    match variant.clue_kind() {
        ClueKind::None if variant.layout() == Layout::Regions => &["regions"],
        ClueKind::None => &[],
        ClueKind::SumCages | ClueKind::SignCages => &["cages"],
        ClueKind::Parity => &["odd", "even"],
        ClueKind::Thermos => &["thermos"],
        ClueKind::Arrows => &["arrows"],
        ClueKind::Signs => &["less"],
        ClueKind::Dots => &["white", "black"],
        ClueKind::Fleet => &["fleet"],
    }
}

pub fn read(record: Node, variant: Variant, board: &Board) -> Result<Clues, Fault> {
    refuse_foreign_keys(record, variant)?;
    let mut clues = Clues::default();
    let pairs = |key| record.need(key)?.list(|node| pair(node, board)).map(without_repeats);
    let marks = |key| record.need(key)?.list(|node| node.square(board)).map(without_repeats);
    match variant.clue_kind() {
        ClueKind::None => {}
        kind @ (ClueKind::SumCages | ClueKind::SignCages) => {
            clues.cages = record.need("cages")?.list(|node| cage(node, board, kind))?;
        }
        ClueKind::Parity => (clues.odd, clues.even) = (marks("odd")?, marks("even")?),
        ClueKind::Thermos => {
            clues.thermos =
                record.need("thermos")?.list(|node| path(node, board, "thermometer"))?;
        }
        ClueKind::Arrows => {
            clues.arrows = record.need("arrows")?.list(|node| {
                let arrow = path(node, board, "arrow")?;
                check_length(board, &arrow, "arrow").map(|()| arrow)
            })?;
        }
        ClueKind::Signs => clues.less = pairs("less")?,
        ClueKind::Dots => {
            clues.dots = Some(Dots { white: pairs("white")?, black: pairs("black")? })
        }
        ClueKind::Fleet => clues.fleet = Some(fleet(record.need("fleet")?, board)?),
    }
    Ok(clues)
}

/// To pass over them would be to judge another puzzle than the one that was meant.
fn refuse_foreign_keys(record: Node, variant: Variant) -> Result<(), Fault> {
    for other in Variant::all() {
        for key in keys(other).iter().filter(|key| !keys(variant).contains(key)) {
            if record.get(key).is_some_and(|node| !node.is_empty()) {
                let hint = format!("take that key out, or change the variant to {other}");
                return Err(Fault::new(format!("a {variant} has no `{key}`"), hint));
            }
        }
    }
    Ok(())
}

fn without_repeats<T: PartialEq + Copy>(items: Vec<T>) -> Vec<T> {
    let firsts = items.iter().enumerate().filter(|&(at, item)| !items[..at].contains(item));
    firsts.map(|(_, &item)| item).collect()
}

/// At least one square, and none twice.
fn squares(node: Node, board: &Board, what: &str) -> Result<Vec<Square>, Fault> {
    let squares = node.list(|node| node.square(board))?;
    let mut seen = Squares::NONE;
    for &square in &squares {
        if seen.has(square) {
            let cause = format!("{} is twice in one {what}", board.name(square));
            return Err(Fault::new(cause, "list each square once"));
        }
        seen.insert(square);
    }
    if squares.is_empty() {
        return Err(Fault::new(format!("one {what} has no squares"), "list them, or take it out"));
    }
    Ok(squares)
}

fn flaw(board: &Board, squares: &[Square], what: &str, flaw: &str, hint: &str) -> Fault {
    Fault::new(format!("the {what} at {} {flaw}", board.name(squares[0])), hint)
}

fn check_length(board: &Board, squares: &[Square], what: &str) -> Result<(), Fault> {
    if squares.len() <= Cage::MAX_SQUARES {
        return Ok(());
    }
    let hint = format!("the limit is {}", Cage::MAX_SQUARES);
    Err(flaw(board, squares, what, &format!("has {} squares", squares.len()), &hint))
}

fn cage(node: Node, board: &Board, kind: ClueKind) -> Result<Cage, Fault> {
    let mut squares = squares(node.need("cells")?, board, "cage")?;
    squares.sort();
    check_length(board, &squares, "cage")?;
    let refuse = |what: &str, hint| Err(flaw(board, &squares, "cage", what, hint));
    if !board.is_connected(&squares) {
        return refuse("is in pieces", "a cage's squares are joined by their sides");
    }
    let distinct = kind == ClueKind::SumCages;
    let operator = match node.get("op").map(Node::text).transpose()? {
        Some(sign) if !sign.trim().is_empty() => names::operator(sign)?,
        _ if distinct || squares.len() == 1 => Operator::Add,
        _ => return refuse("has no `op`", "give it +, -, * or /"),
    };
    let operator = match (operator, squares.len()) {
        (Operator::Add, _) | (Operator::Equal, 1) if distinct => Operator::Add,
        _ if distinct => return refuse("is not a sum", "a killer's cages all have the `op` +"),
        (Operator::Add | Operator::Multiply | Operator::Equal, 1) => Operator::Equal,
        (Operator::Add | Operator::Multiply, _) | (Operator::Subtract | Operator::Divide, 2) => {
            operator
        }
        (_, count) => {
            let hint = "a - or / cage has two squares, and an = cage has one";
            return refuse(&format!("has the wrong number of squares for its `op`: {count}"), hint);
        }
    };
    let target = node.need("target")?.number(0..=LARGEST_TARGET)?;
    Ok(Cage { squares, operator, target, distinct })
}

fn path(node: Node, board: &Board, what: &str) -> Result<Vec<Square>, Fault> {
    let path = squares(node, board, what)?;
    if path.len() < 2 {
        return Err(flaw(board, &path, what, "has only one square", "it needs two or more"));
    }
    match path.windows(2).find(|step| !board.around(step[0]).any(|next| next == step[1])) {
        Some(step) => {
            let jump = format!("jumps from {} to {}", board.name(step[0]), board.name(step[1]));
            Err(flaw(board, &path, what, &jump, "each step goes to one of the eight neighbours"))
        }
        None => Ok(path),
    }
}

fn pair(node: Node, board: &Board) -> Result<[Square; 2], Fault> {
    let squares = squares(node, board, "pair")?;
    match squares[..] {
        [a, b] if board.beside(a).any(|next| next == b) => Ok([a, b]),
        _ => {
            let hint = "a sign or dot stands between two squares that share a side";
            Err(flaw(board, &squares, "pair", "is not two neighbours", hint))
        }
    }
}

fn fleet(node: Node, board: &Board) -> Result<Fleet, Fault> {
    let side = board.side();
    let counts = |key| {
        let counts = node.need(key)?.list(|count| Ok(count.number(0..=side as u64)? as u8))?;
        if counts.len() == side {
            return Ok(counts);
        }
        let cause = format!("the fleet's `{key}` has {} counts", counts.len());
        Err(Fault::new(cause, format!("it needs {side}")))
    };
    let ships = node.need("ships")?.list(|ship| self::ship(ship, board))?;
    let mut lengths: Vec<usize> = ships.iter().map(|ship| ship.length).collect();
    lengths.sort_by(|a, b| b.cmp(a));
    if lengths != FLEET {
        let hint = format!("the ships' lengths are {FLEET:?}");
        return Err(Fault::new("this is not the standard fleet", hint));
    }
    Ok(Fleet { rows: counts("rows")?, columns: counts("columns")?, ships })
}

fn ship(node: Node, board: &Board) -> Result<Ship, Fault> {
    let length = node.need("length")?.number(1..=FLEET[0] as u64)? as usize;
    let typed = node.get("digits").map(Node::figures).transpose()?;
    let Some(typed) = typed.filter(|typed| !typed.is_empty()) else {
        return Ok(Ship { length, digits: None });
    };
    let digit =
        |c: char| c.to_digit(10).map(|d| d as u8).filter(|d| (1..=board.size()).contains(d));
    let digits: Option<Vec<u8>> = typed.chars().map(digit).collect();
    if digits.as_ref().is_none_or(|digits| digits.len() != length) {
        let cause = format!("a ship of length {length} has the digits {}", quote(&typed));
        return Err(Fault::new(
            cause,
            "give one digit from 1 to 9 for each of its squares, or null",
        ));
    }
    Ok(Ship { length, digits })
}
