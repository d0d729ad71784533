//! JSON as columns. Values that are alike, such as all the cages' targets, are written together,
//! so that their keys and kinds are told once and their numbers are small.

use serde_json::{Map, Value};

use super::bits::{BitReader, BitWriter, CEILING};

/// What a column holds. It starts with this, in three bits, and the reader knows its length.
#[derive(Clone, Copy, PartialEq, Eq)]
enum ColumnKind {
    /// Nothing follows.
    Nulls,
    Numbers,
    /// Their lengths, and then all their code points.
    Texts,
    /// Texts such as `r1c1`: the last column that they name; the moves from the start of one list
    /// to the next; and the moves within lists. A move is a difference in reading order.
    Squares,
    /// Their lengths, and then a column of all their items.
    Lists,
    /// With the same keys: how many, the keys as texts, and a column for each.
    Objects,
    /// The group that each value is in, and then a column for each group.
    Mixed,
    /// Any other values, as texts of JSON.
    Others,
}

use ColumnKind::*;

const KINDS: [ColumnKind; 8] = [Nulls, Numbers, Texts, Squares, Lists, Objects, Mixed, Others];
/// Columns within columns. Whatever lies deeper is written as text.
const DEPTH: usize = 12;

pub fn write(bits: &mut BitWriter, value: &Value) {
    write_column(bits, &[value], &[1], 0);
}

pub fn read(bits: &mut BitReader) -> Option<Value> {
    read_column(bits, &[1], 0)?.pop()
}

/// The row and column of a square's name, if that is the very way in which they would be written.
fn position(value: &Value) -> Option<(u64, u64)> {
    let name = value.as_str()?;
    let (row, column) = name.strip_prefix('r')?.split_once('c')?;
    let (row, column) = (row.parse::<u8>().ok()?, column.parse::<u8>().ok()?);
    (name == format!("r{row}c{column}")).then_some((row.into(), column.into()))
}

/// What values must share to be in one column.
fn shape(value: &Value) -> (ColumnKind, Vec<&str>) {
    let kind = match value {
        Value::Null => Nulls,
        Value::String(_) if position(value).is_some() => Squares,
        Value::String(_) => Texts,
        Value::Array(_) => Lists,
        Value::Object(keys) => return (Objects, keys.keys().map(String::as_str).collect()),
        _ if value.as_u64().is_some_and(|number| number < CEILING) => Numbers,
        _ => Others,
    };
    (kind, Vec::new())
}

/// `runs` has the lengths of the lists that the values come from.
fn write_column(bits: &mut BitWriter, values: &[&Value], runs: &[usize], depth: usize) {
    let (mut shapes, mut groups) = (Vec::new(), Vec::new());
    for shape in values.iter().map(|value| shape(value)) {
        groups.push(shapes.iter().position(|met| *met == shape).unwrap_or(shapes.len()) as u64);
        if !shapes.contains(&shape) {
            shapes.push(shape);
        }
    }
    let kind = match shapes[..] {
        [] => return,
        _ if depth == DEPTH => Others,
        [(kind, _)] => kind,
        _ => Mixed,
    };
    bits.fixed(kind as u64, 3);
    let inner = |bits: &mut BitWriter, values: Vec<&Value>| {
        write_column(bits, &values, &[values.len()], depth + 1)
    };
    let each = values.iter().copied();
    match kind {
        Nulls => {}
        Numbers => bits.numbers(&each.filter_map(Value::as_u64).collect::<Vec<_>>()),
        Texts => write_texts(bits, &each.filter_map(Value::as_str).collect::<Vec<_>>()),
        Squares => write_squares(bits, &each.filter_map(position).collect::<Vec<_>>(), runs),
        Lists => {
            let lists = each.filter_map(Value::as_array);
            let lengths: Vec<usize> = lists.clone().map(Vec::len).collect();
            bits.numbers(&lengths.iter().map(|&length| length as u64).collect::<Vec<_>>());
            write_column(bits, &lists.flatten().collect::<Vec<_>>(), &lengths, depth + 1);
        }
        Objects => {
            let keys = &shapes[0].1;
            bits.number(keys.len() as u64);
            write_texts(bits, keys);
            keys.iter().for_each(|key| inner(bits, each.clone().map(|it| &it[key]).collect()));
        }
        Mixed => {
            bits.numbers(&groups);
            for group in 0..shapes.len() as u64 {
                let members = each.clone().zip(&groups).filter(|(_, own)| **own == group);
                inner(bits, members.map(|(value, _)| value).collect());
            }
        }
        Others => write_texts(bits, &each.map(Value::to_string).collect::<Vec<_>>()),
    }
}

fn read_column(bits: &mut BitReader, runs: &[usize], depth: usize) -> Option<Vec<Value>> {
    let count = total(runs)?;
    if count == 0 {
        return Some(Vec::new());
    }
    bits.spend(count).filter(|_| depth <= DEPTH)?;
    Some(match KINDS[bits.fixed(3)? as usize] {
        Nulls => vec![Value::Null; count],
        Numbers => bits.numbers(count)?.into_iter().map(Value::from).collect(),
        Texts => read_texts(bits, count)?.into_iter().map(Value::from).collect(),
        Squares => read_squares(bits, runs)?,
        Lists => {
            let lengths = read_sizes(bits, count)?;
            let mut items = read_column(bits, &lengths, depth + 1)?.into_iter();
            lengths.iter().map(|&length| items.by_ref().take(length).collect()).collect()
        }
        Objects => {
            let mut objects = vec![Map::new(); count];
            let keys = bits.number()?.try_into().ok()?;
            for key in read_texts(bits, keys)? {
                bits.spend(key.len().checked_mul(count)?)?;
                let column = read_column(bits, &[count], depth + 1)?;
                for (object, value) in objects.iter_mut().zip(column) {
                    object.insert(key.clone(), value);
                }
            }
            objects.into_iter().map(Value::from).collect()
        }
        Mixed => {
            let (groups, mut sizes) = (read_sizes(bits, count)?, vec![0; count]);
            for &group in &groups {
                *sizes.get_mut(group)? += 1;
            }
            let column = |&size| Some(read_column(bits, &[size], depth + 1)?.into_iter());
            let mut columns: Vec<_> = sizes.iter().map(column).collect::<Option<_>>()?;
            groups.iter().map(|&group| columns[group].next()).collect::<Option<_>>()?
        }
        Others => {
            let texts = read_texts(bits, count)?;
            texts.iter().map(|text| serde_json::from_str(text).ok()).collect::<Option<_>>()?
        }
    })
}

fn total(sizes: &[usize]) -> Option<usize> {
    sizes.iter().try_fold(0usize, |sum, &size| sum.checked_add(size))
}

fn read_sizes(bits: &mut BitReader, count: usize) -> Option<Vec<usize>> {
    bits.numbers(count)?.into_iter().map(|size| size.try_into().ok()).collect()
}

fn write_texts(bits: &mut BitWriter, texts: &[impl AsRef<str>]) {
    let texts = texts.iter().map(|text| text.as_ref().chars());
    bits.numbers(&texts.clone().map(|text| text.count() as u64).collect::<Vec<_>>());
    bits.numbers(&texts.flatten().map(u64::from).collect::<Vec<_>>());
}

fn read_texts(bits: &mut BitReader, count: usize) -> Option<Vec<String>> {
    let lengths = read_sizes(bits, count)?;
    let points = bits.numbers(total(&lengths)?)?;
    let mut letters = points.into_iter().map(|point| char::from_u32(point.try_into().ok()?));
    lengths.iter().map(|&length| letters.by_ref().take(length).collect()).collect()
}

/// For each value of these runs, whether it is the first of its own.
fn starts(runs: &[usize]) -> impl Iterator<Item = bool> + '_ {
    runs.iter().flat_map(|&length| (0..length).map(|at| at == 0))
}

fn write_squares(bits: &mut BitWriter, positions: &[(u64, u64)], runs: &[usize]) {
    let last = positions.iter().map(|&(_, column)| column).max().unwrap_or(0);
    let (mut leaps, mut steps, mut start, mut before) = (Vec::new(), Vec::new(), 0, 0);
    // Forward moves are even, and backward ones odd.
    let moved = |from: u64, to: u64| 2 * from.abs_diff(to) - u64::from(to < from);
    for (&(row, column), is_start) in positions.iter().zip(starts(runs)) {
        let place = row * (last + 1) + column;
        if is_start {
            leaps.push(moved(start, place));
            start = place;
        } else {
            steps.push(moved(before, place));
        }
        before = place;
    }
    bits.number(last);
    bits.numbers(&leaps);
    bits.numbers(&steps);
}

fn read_squares(bits: &mut BitReader, runs: &[usize]) -> Option<Vec<Value>> {
    let width = bits.number()? + 1;
    let lists = runs.iter().filter(|&&length| length > 0).count();
    let mut leaps = bits.numbers(lists)?.into_iter();
    let mut steps = bits.numbers(total(runs)? - lists)?.into_iter();
    let moved = |from: u64, by: u64| match by % 2 {
        0 => from.checked_add(by / 2),
        _ => from.checked_sub(by.div_ceil(2)),
    };
    let (mut start, mut place) = (0, 0);
    let square = |is_start| {
        if is_start {
            start = moved(start, leaps.next()?)?;
        }
        place = if is_start { start } else { moved(place, steps.next()?)? };
        Some(format!("r{}c{}", place / width, place % width).into())
    };
    starts(runs).map(square).collect()
}
