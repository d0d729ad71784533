//! The IDs of Tatham's Solo, Keen, Unequal and Towers.

use serde_json::{Value, json};

use super::{damaged, number};
use crate::error::{Fault, quote};
use crate::files::record::{Draft, Lattice};
use crate::sorting::object_of;

use crate::files::unread::refusal;

pub const GAMES: [&str; 4] = ["solo", "keen", "unequal", "towers"];
const UNEQUAL: &str = "futoshiki";
const TOWERS: &str = "skyscrapers";
/// The variants whose IDs have other clues than cages.
pub const CLUED: [&str; 2] = [UNEQUAL, TOWERS];

pub fn read(params: &str, description: &str) -> Result<Draft, Fault> {
    let parts: Vec<&str> = description.trim_end_matches(',').split(',').collect();
    let (number, options) = number(params).ok_or_else(|| damaged("has no size"))?;
    let size = usize::try_from(number).unwrap_or(usize::MAX);
    if options.starts_with(['x', 'j']) {
        solo(size, options, &parts)
    } else if parts[0].contains('/') {
        towers(Lattice::new(size)?, &parts)
    } else if parts[0].starts_with(|c: char| c.is_ascii_digit()) {
        unequal(Lattice::new(size)?, options, &parts)
    } else {
        keen(Lattice::new(size)?, &parts)
    }
}

/// A number for each square, where letters skip squares and `_` parts two numbers.
fn runs(lattice: Lattice, mut text: &str) -> Result<Vec<u64>, Fault> {
    let mut values = Vec::new();
    while let Some(first) = text.bytes().next().filter(|_| values.len() <= lattice.area()) {
        text = match (first, number(text)) {
            (_, Some((value, rest))) => {
                values.push(value);
                rest
            }
            (b'a'..=b'z', _) => {
                values.extend((b'a'..=first).map(|_| 0));
                &text[1..]
            }
            (b'_', _) => &text[1..],
            _ => return Err(damaged(&format!("has {} in its grid", quote(text)))),
        };
    }
    let is_whole = values.len() == lattice.area();
    is_whole.then_some(values).ok_or_else(|| damaged("has too few or too many squares"))
}

/// The patches between walls. A letter is so many open borders and a wall, and a number repeats it.
fn patches(lattice: Lattice, mut text: &str) -> Result<Vec<Vec<usize>>, Fault> {
    let (count, mut open) = (lattice.borders().count(), Vec::new());
    while let Some(letter) = text.bytes().next().filter(|_| open.len() <= count + 1) {
        let run = match letter {
            b'_' => 0,
            b'a'..=b'z' => usize::from(letter.min(b'y') - b'a') + 1,
            _ => return Err(damaged(&format!("has {} among its walls", quote(text)))),
        };
        let (times, rest) = number(&text[1..]).unwrap_or((1, &text[1..]));
        for _ in 0..times.min(count as u64 + 2) {
            open.extend(std::iter::repeat_n(true, run).chain((letter != b'z').then_some(false)));
        }
        text = rest;
    }
    // One more wall closes the list.
    if open.len() != count + 1 {
        return Err(damaged("has too few or too many walls"));
    }
    Ok(lattice.patches(lattice.borders().zip(open).filter_map(|(it, open)| open.then_some(it))))
}

/// `2x3` has boxes 2 high and 3 wide.
fn solo(high: usize, options: &str, parts: &[&str]) -> Result<Draft, Fault> {
    let (wide, options) = options.strip_prefix('x').and_then(number).unwrap_or((1, options));
    let wide = usize::try_from(wide).unwrap_or(usize::MAX);
    let lattice = Lattice::new(high.saturating_mul(wide))?;
    // The symmetry and the difficulty that it was made with may follow.
    let options = options.split(['r', 'm', 'a', 'd']).next().unwrap_or_default();
    if let Some(option) = options.chars().find(|&option| !"xjk".contains(option)) {
        return Err(damaged(&format!("has the unknown option `{option}`")));
    }
    let mut parts = parts.iter();
    let mut next = || parts.next().ok_or_else(|| damaged("is cut short"));
    let mut draft = Draft::given(runs(lattice, next()?)?)?;
    let side = lattice.side();
    let boxes = (0..lattice.area()).map(|square| (square / side / high, square % side / wide));
    let regions = match options.contains('j') {
        true => patches(lattice, next()?)?,
        false => lattice.labelled(&Vec::from_iter(boxes)),
    };
    draft.set_regions(&regions);
    if options.contains('x') {
        draft.add_rule("diagonal");
    }
    if options.contains('k') {
        let (cages, totals) = (patches(lattice, next()?)?, runs(lattice, next()?)?);
        let cage = |squares: &Vec<usize>| {
            let own = squares.iter().map(|&square| totals[square]).filter(|&total| total > 0);
            match Vec::from_iter(own)[..] {
                [total] => Ok(lattice.cage(squares, "+", total)),
                _ => Err(damaged(&format!("has not one total at {}", lattice.name(squares[0])))),
            }
        };
        draft =
            draft.with("killer", "cages", cages.iter().map(cage).collect::<Result<Value, _>>()?);
    }
    if next().is_ok() {
        return Err(damaged("has more parts than its options call for"));
    }
    Ok(draft)
}

fn keen(lattice: Lattice, parts: &[&str]) -> Result<Draft, Fault> {
    let &[walls, mut targets] = parts else { return Err(damaged("is not walls and targets")) };
    let mut cages = Vec::new();
    for squares in patches(lattice, walls)? {
        let signs = [('a', "+"), ('s', "-"), ('m', "*"), ('d', "/")];
        let own = signs.iter().find_map(|&(it, op)| Some((op, number(targets.strip_prefix(it)?)?)));
        let lacking = || damaged(&format!("has no target at {}", lattice.name(squares[0])));
        let (op, (target, rest)) = own.ok_or_else(lacking)?;
        cages.push(lattice.cage(&squares, op, target));
        targets = rest;
    }
    let draft = Draft::new(lattice).with("calcudoku", "cages", cages);
    if targets.is_empty() { Ok(draft) } else { Err(damaged("has more targets than cages")) }
}

fn unequal(lattice: Lattice, options: &str, parts: &[&str]) -> Result<Draft, Fault> {
    if options.starts_with('a') {
        return Err(refusal("a game ID of Unequal in its Adjacent mode"));
    }
    if parts.len() != lattice.area() {
        return Err(damaged("has too few or too many squares"));
    }
    let (mut draft, mut less, side) = (Draft::new(lattice), Vec::new(), lattice.side());
    for (square, part) in parts.iter().enumerate() {
        let flaw = || damaged(&format!("has {} at {}", quote(part), lattice.name(square)));
        let (digit, signs) = number(part).ok_or_else(flaw)?;
        draft.give(square, digit)?;
        for sign in signs.chars() {
            let smaller = match sign {
                'U' if square >= side => square - side,
                'D' if square + side < lattice.area() => square + side,
                'L' if square % side > 0 => square - 1,
                'R' if square % side < side - 1 => square + 1,
                _ => return Err(flaw()),
            };
            less.push(json!([lattice.name(smaller), lattice.name(square)]));
        }
    }
    Ok(draft.with(UNEQUAL, "less", less))
}

fn towers(lattice: Lattice, parts: &[&str]) -> Result<Draft, Fault> {
    let clue = |text: &str| match text {
        "" => Ok(None),
        _ => text.parse().map(Some).map_err(|_| damaged(&format!("has the clue {}", quote(text)))),
    };
    let clues: Vec<Option<u8>> = parts[0].split('/').map(clue).collect::<Result<_, _>>()?;
    if clues.len() != 4 * lattice.side() || parts.len() > 2 {
        return Err(damaged("has too few or too many clues"));
    }
    let draft =
        parts.get(1).map_or(Ok(Draft::new(lattice)), |it| Draft::given(runs(lattice, it)?))?;
    let sides = ["top", "bottom", "left", "right"].into_iter().zip(clues.chunks(lattice.side()));
    Ok(draft.with(TOWERS, "views", object_of(sides)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn signs_and_views_go_to_their_squares_and_sides() {
        let unequal = read("3", "0R,0,0D,0U,2,0,0,0,0L,").unwrap().into_record();
        assert!(unequal["variant"] == "futoshiki" && unequal["givens"][1] == ".2.", "{unequal}");
        let less = [["r1c2", "r1c1"], ["r2c3", "r1c3"], ["r1c1", "r2c1"], ["r3c2", "r3c3"]];
        assert_eq!(unequal["less"], json!(less));
        let towers = read("3", "1////2////3/2//,c1e").unwrap().into_record();
        assert!(towers["variant"] == "skyscrapers" && towers["givens"][1] == "1..", "{towers}");
        let views = json!({
            "top": [1, null, null], "bottom": [null, 2, null], "left": [null, null, 3], "right": [2, null, null],
        });
        assert_eq!(towers["views"], views);
    }
}
