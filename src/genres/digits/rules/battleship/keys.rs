//! A fleet in a record.

use super::fleet::Ship;
use super::{Battleship, FLEET};
use crate::error::{Fault, quote};
use crate::genres::digits::grid::Board;
use crate::genres::digits::record;
use crate::puzzle::{Fields, Json, Node, Solution, symbol};
use crate::sorting::Sortable;

pub fn read(node: Node, board: &Board) -> Result<Battleship, Fault> {
    let side = board.width();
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
    lengths.order_by(|a, b| b.cmp(a));
    if lengths != FLEET {
        let hint = format!("the ships' lengths are {FLEET:?}");
        return Err(Fault::new("this is not the standard fleet", hint));
    }
    Ok(Battleship { rows: counts("rows")?, columns: counts("columns")?, ships })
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

pub fn write(fleet: &Battleship, board: &Board, solution: &Solution) -> Fields {
    let ships = fleet.ships.iter().enumerate().map(|(at, ship)| {
        let digits: Option<String> =
            ship.digits.as_ref().map(|digits| digits.iter().copied().map(symbol).collect());
        let mut keys = Fields::default();
        keys.put("length", ship.length);
        keys.put("digits", digits);
        if let Some(squares) = solution.groups.get(at) {
            keys.put("cells", record::names(board, squares));
        }
        keys
    });
    let mut keys = Fields::default();
    keys.put("rows", &fleet.rows[..]);
    keys.put("columns", &fleet.columns[..]);
    keys.nest("ships", Json::Objects(ships.collect()));
    keys
}
