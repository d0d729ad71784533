//! Cages as people type them: a grid of letters, and then a line for each cage, such as `A 8+`.

use crate::error::{Fault, quote};
use crate::files::cursor::Cursor;
use crate::files::found::Found;
use crate::files::record::{self, Draft, Lattice};
use crate::files::{likeness, symbols};
use crate::genres::Variant;

const SIGNS: &str = "+-−–*×xX/÷?";
const AS_KILLER: &str = "for a killer, say `--variant killer`, or `variant = \"killer\"` in a spec";
const LAYOUT: &str = "type a square grid of letters, and then a line for each cage, such as `A 8+`";

/// A cage's line.
struct CageLine<'a> {
    name: &'a str,
    sign: Option<char>,
    target: &'a str,
}

impl CageLine<'_> {
    fn read(line: &str) -> Option<CageLine<'_>> {
        let line = line.trim_start_matches(|c| symbols::is_gap(c) || c == '>');
        let line = ["Cage ", "cage "].iter().find_map(|it| line.strip_prefix(it)).unwrap_or(line);
        let rest = line.trim_start_matches(char::is_alphabetic);
        let name = &line[..line.len() - rest.len()];
        // A slash is a gap elsewhere, and a colon is a sign only after the target.
        let is_gap = |c: char| symbols::is_gap(c) && c != '/';
        let (before, rest) = rest.split_at(rest.find(|c: char| c.is_ascii_digit())?);
        let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        let target = &rest[..rest.len() - after.len()];
        let mut before = before.chars().filter(|&c| !is_gap(c));
        let mut after = after.chars().filter(|&c| c == ':' || !is_gap(c));
        let sign = match (before.next(), after.next()) {
            // A dash may only part the name from the rest.
            (Some('-' | '–' | '—'), Some(sign)) | (None, Some(sign)) | (Some(sign), None) => {
                Some(Some(sign).filter(|&sign| SIGNS.contains(sign) || sign == ':')?)
            }
            (None, None) => None,
            (Some(_), Some(_)) => return None,
        };
        let is_whole = before.next().is_none() && after.next().is_none();
        let is_short = (1..=2).contains(&name.chars().count());
        (is_whole && is_short).then_some(CageLine { name, sign, target })
    }
}

/// An empty or ruled line, or a comment.
fn is_passed(line: &str) -> bool {
    symbols::is_comment(line)
        || symbols::clean(line).chars().all(|c| symbols::is_frame(c) && c != '.')
}

/// A row's cage names, with `.` outside any cage: its letters, or else its words.
fn names(line: &str, by_words: bool) -> Option<Vec<&str>> {
    let line = line.trim_start_matches('>');
    let is_part = |c: char| c.is_alphabetic() || c == '.' || symbols::is_gap(c);
    let words = symbols::words(Some(line).filter(|line| line.chars().all(is_part))?);
    let names: Vec<&str> = match by_words {
        true => words.collect(),
        false => words.flat_map(|word| word.split_inclusive(|_| true)).collect(),
    };
    let are_short = names.iter().all(|name| name.chars().count() <= 2);
    (are_short && (3..=16).contains(&names.len())).then_some(names)
}

fn pass(cursor: &mut Cursor) {
    cursor.skip_lines(cursor.lines().take(4).take_while(|line| is_passed(line)).count());
}

/// Each square's name, with the cursor after them.
fn letters(mut cursor: Cursor<'_>, by_words: bool) -> Option<(Vec<&str>, Cursor<'_>)> {
    let (side, mut grid) = (names(cursor.peek(), by_words)?.len(), Vec::new());
    for _ in 0..side {
        pass(&mut cursor);
        grid.extend(names(cursor.peek(), by_words).filter(|row| row.len() == side)?);
        cursor.skip_line();
    }
    Some((grid, cursor))
}

/// Each square's name and each cage's line, with the cursor after them.
fn block(cursor: Cursor<'_>, by_words: bool) -> Option<(Vec<&str>, Vec<CageLine<'_>>, Cursor<'_>)> {
    let (grid, mut cursor) = letters(cursor, by_words)?;
    pass(&mut cursor);
    let heading = cursor.peek().trim_matches(symbols::is_gap).to_lowercase();
    if ["cages", "totals", "clues", "targets"].contains(&heading.as_str()) {
        cursor.skip_line();
    }
    let (mut totals, mut end) = (Vec::new(), cursor);
    let is_named = |total: &CageLine| by_words || total.name.chars().count() == 1;
    while totals.len() <= grid.len() {
        pass(&mut cursor);
        let Some(total) = CageLine::read(cursor.peek()).filter(is_named) else { break };
        totals.push(total);
        cursor.skip_line();
        end = cursor;
    }
    (!totals.is_empty() && grid.iter().any(|&name| name != ".")).then_some((grid, totals, end))
}

pub fn read(cursor: &mut Cursor, found: &mut Found) -> bool {
    let Some((grid, totals, end)) = block(*cursor, false).or_else(|| block(*cursor, true)) else {
        return false;
    };
    let readings = match found.takes_any_variant {
        true => readings(&grid, &totals),
        false => vec![found.bare],
    };
    let killer = found.pending().find(|it| it.is("killer") && !it.fits(found.bare));
    if let Some(killer) = killer.filter(|_| !found.takes_any_variant) {
        let calcudoku = "calcudoku".parse().expect("there is such a rule");
        found.refuse(cursor.line(), killer.fault("its title", calcudoku, AS_KILLER));
    }
    readings.into_iter().for_each(|rules| found.draft(cursor.line(), draft(&grid, &totals, rules)));
    *cursor = end;
    true
}

/// Sums may be a calcudoku's or a killer's. If they are neither, it is the likelier, for its fault.
fn readings(grid: &[&str], totals: &[CageLine]) -> Vec<Variant> {
    let (unnamed, killer) = (Variant::default(), "killer".parse().expect("there is such a rule"));
    let is_well_formed = |&rules: &Variant| {
        draft(grid, totals, rules).is_ok_and(|draft| record::read(&draft.into_record()).is_ok())
    };
    let readings: Vec<Variant> = [unnamed, killer].into_iter().filter(is_well_formed).collect();
    let has_signs = totals.iter().any(|total| total.sign.is_some());
    if readings.is_empty() { vec![if has_signs { unnamed } else { killer }] } else { readings }
}

fn draft(grid: &[&str], totals: &[CageLine], bare: Variant) -> Result<Draft, Fault> {
    let lattice = Lattice::new(grid.len().isqrt())?;
    let flaw = |name: &str, what: &str| Fault::new(format!("cage {} {what}", quote(name)), LAYOUT);
    // Case tells cages apart only where the grid has both.
    let is_of = |total: &CageLine, name: &str| {
        total.name == name || (!grid.contains(&total.name) && total.name.eq_ignore_ascii_case(name))
    };
    if let Some(stray) = totals.iter().find(|total| !grid.iter().any(|name| is_of(total, name))) {
        return Err(flaw(stray.name, "has a total, but is not in the grid"));
    }
    let is_mystery = totals.iter().any(|total| total.sign == Some('?'));
    let rules = match (bare.genre().has_cages(), is_mystery) {
        (true, _) => bare.to_string(),
        (false, true) => format!("{bare}+mystery-calcudoku"),
        (false, false) => format!("{bare}+calcudoku"),
    };
    let mut cages = Vec::new();
    for squares in lattice.labelled(grid).iter().filter(|squares| grid[squares[0]] != ".") {
        let name = grid[squares[0]];
        let total = match Vec::from_iter(totals.iter().filter(|total| is_of(total, name)))[..] {
            [total] => total,
            [] => return Err(flaw(name, "has no line with its total")),
            _ => return Err(flaw(name, "has several totals")),
        };
        let op = match (total.sign, squares.len()) {
            (Some('?') | None, 1) => '=',
            (Some(sign), _) => sign,
            (None, _) if rules.contains("mystery") => '?',
            (None, _) if bare.genre().has_cages() && !bare.genre().has_operators() => '+',
            (None, _) => {
                let hint = format!("give it +, -, x or /; {AS_KILLER}");
                return Err(Fault::new(format!("cage {} has no sign", quote(name)), hint));
            }
        };
        cages.push(lattice.cage(squares, &op.to_string(), total.target));
    }
    Ok(Draft::new(lattice).with(&rules, "cages", cages))
}

/// A grid of letters without totals, which may be the regions of the grid before it.
pub fn read_regions(cursor: &mut Cursor, found: &mut Found) -> bool {
    let Some((grid, end)) = letters(*cursor, false) else { return false };
    let labels = Vec::from_iter(grid.concat().chars());
    let is_map = grid.len() == found.side.pow(2) && likeness::is_map(&labels);
    if is_map {
        found.regions(cursor.line(), &labels);
        *cursor = end;
    }
    is_map
}
