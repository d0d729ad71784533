//! The keys of a record, as a genre reads and writes them.

use std::ops::RangeInclusive;

use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::error::{Fault, quote};
use crate::limits;
use crate::names::nearest;

/// Keys of a record with their values, in the order in which they are written.
#[derive(Default)]
pub struct Fields(Vec<(&'static str, Json)>);

/// JSON whose objects keep their order, which those of a [`Value`] do not.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Json {
    Plain(Value),
    Object(Fields),
    Objects(Vec<Fields>),
}

impl Fields {
    pub fn put(&mut self, key: &'static str, value: impl Into<Value>) {
        self.nest(key, Json::Plain(value.into()));
    }

    pub fn nest(&mut self, key: &'static str, field: Json) {
        self.0.push((key, field));
    }
}

impl Serialize for Fields {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, field)| (key, field)))
    }
}

/// A JSON value that knows where in a record it is, so that a fault can say so.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub value: &'a Value,
    /// The key that it is under.
    pub key: &'static str,
}

impl<'a> Node<'a> {
    pub fn root(value: &'a Value) -> Node<'a> {
        Node { value, key: "record" }
    }

    pub fn mistyped(self, wanted: &str) -> Fault {
        let cause = format!("`{}` holds {}", self.key, quote(&self.value.to_string()));
        Fault::new(cause, format!("that should be {wanted}"))
    }

    /// The value under a key in any letter case, unless it is absent or null.
    pub fn get(self, key: &'static str) -> Option<Node<'a>> {
        let object = self.value.as_object()?;
        let in_any_case = || object.iter().find(|(name, _)| name.trim().eq_ignore_ascii_case(key));
        let value = object.get(key).or_else(|| in_any_case().map(|(_, value)| value))?;
        (!value.is_null()).then_some(Node { value, key })
    }

    pub fn need(self, key: &'static str) -> Result<Node<'a>, Fault> {
        let object = self.value.as_object().ok_or_else(|| self.mistyped("an object in { }"))?;
        self.get(key).ok_or_else(|| {
            let hint = match nearest(key, object.keys().map(String::as_str)) {
                Some(typed) if typed != key => {
                    format!("did you mean `{key}` for {}?", quote(typed))
                }
                _ => "add it; if it is a list with nothing in it, write []".into(),
            };
            Fault::new(format!("`{key}` is missing"), hint)
        })
    }

    pub fn is_true(self) -> bool {
        self.value.as_bool() == Some(true)
    }

    pub fn is_empty(self) -> bool {
        self.value.as_array().is_some_and(Vec::is_empty)
    }

    pub fn text(self) -> Result<&'a str, Fault> {
        self.value.as_str().ok_or_else(|| self.mistyped("text in quotes"))
    }

    /// Text, or the figures of a whole number.
    pub fn figures(self) -> Result<String, Fault> {
        self.value.as_u64().map_or_else(|| Ok(self.text()?.trim().into()), |n| Ok(n.to_string()))
    }

    /// A whole number, which other programs may have written as `"7"` or `7.0`.
    pub fn number(self, range: RangeInclusive<u64>) -> Result<u64, Fault> {
        let number = self.value.as_f64().or_else(|| self.value.as_str()?.trim().parse().ok());
        let whole = number.filter(|number| number.fract() == 0.0 && *number >= 0.0);
        whole.map(|number| number as u64).filter(|number| range.contains(number)).ok_or_else(|| {
            self.mistyped(&format!("a whole number from {} to {}", range.start(), range.end()))
        })
    }

    /// Reads each item of a list.
    pub fn list<T>(self, read: impl Fn(Node<'a>) -> Result<T, Fault>) -> Result<Vec<T>, Fault> {
        self.list_within(limits::CLUES, read)
    }

    /// The same for one that has a limit of its own.
    pub fn list_within<T>(
        self,
        most: usize,
        read: impl Fn(Node<'a>) -> Result<T, Fault>,
    ) -> Result<Vec<T>, Fault> {
        let items = self.value.as_array().ok_or_else(|| self.mistyped("a list in [ ]"))?;
        if items.len() > most {
            let cause = format!("`{}` lists more than the limit of {most}", self.key);
            return Err(Fault::new(cause, "no board has room for so many"));
        }
        items.iter().map(|value| read(Node { value, key: self.key })).collect()
    }

    /// The square with a name such as `r1c1`, on a board whose longer side is given.
    pub fn named_square<T>(
        self,
        side: usize,
        at: impl Fn(usize, usize) -> Option<T>,
    ) -> Result<T, Fault> {
        let position = self.value.as_str().and_then(|name| {
            let (row, column) = name.trim().strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
            Some((row.parse::<usize>().ok()?, column.parse::<usize>().ok()?))
        });
        let (row, column) = position.ok_or_else(|| self.mistyped("a square such as \"r1c1\""))?;
        at(row.wrapping_sub(1), column.wrapping_sub(1)).ok_or_else(|| {
            Fault::new(
                format!("`{}` names r{row}c{column}, which is off the board", self.key),
                format!("rows and columns count from 1 to {side}"),
            )
        })
    }

    /// A number or a null for each line of a grid. A key that is left out has only nulls.
    pub fn numbers(
        self,
        key: &'static str,
        count: usize,
        range: RangeInclusive<u64>,
    ) -> Result<Vec<Option<u8>>, Fault> {
        let Some(list) = self.get(key) else { return Ok(vec![None; count]) };
        let number = |node: Node| {
            (!node.value.is_null()).then(|| Ok(node.number(range.clone())? as u8)).transpose()
        };
        match list.list(number)? {
            numbers if numbers.len() == count => Ok(numbers),
            numbers => Err(Fault::new(
                format!("`{key}` of `{}` has {} clues", self.key, numbers.len()),
                format!("it needs {count}; write null where there is none"),
            )),
        }
    }

    /// Refuses anything but an object whose keys are among these.
    pub fn only(self, keys: &[&str]) -> Result<Node<'a>, Fault> {
        let object = self.value.as_object().ok_or_else(|| self.mistyped("an object in { }"))?;
        let is_known = |name: &str| keys.iter().any(|key| name.trim().eq_ignore_ascii_case(key));
        match object.keys().find(|name| !is_known(name)) {
            Some(name) => Err(Fault::new(
                format!("`{}` has the key {}", self.key, quote(name)),
                format!("its keys are {}", crate::names::list(keys, "and")),
            )),
            None => Ok(self),
        }
    }

    /// The rows of a grid. One text with all the squares will do too.
    pub fn rows(self) -> Result<Vec<Vec<char>>, Fault> {
        let Some(text) = self.value.as_str() else {
            return self.list(|row| Ok(row.text()?.chars().collect()));
        };
        let symbols: Vec<char> = text.chars().filter(|c| !c.is_whitespace()).collect();
        Ok(symbols.chunks(symbols.len().isqrt().max(1)).map(<[char]>::to_vec).collect())
    }

    /// How many squares the first row of a grid has.
    pub fn columns(self) -> Result<usize, Fault> {
        Ok(self
            .rows()?
            .first()
            .map_or(0, |row| row.iter().filter(|it| !it.is_whitespace()).count()))
    }

    /// A symbol for each place of so many rows and columns.
    pub fn symbols(self, (height, width): (usize, usize)) -> Result<Vec<char>, Fault> {
        let key = self.key;
        let mut rows = self.rows()?;
        let hint = format!("this puzzle has {height} rows of {width} squares");
        if rows.len() != height {
            return Err(Fault::new(format!("`{key}` has {} rows", rows.len()), hint));
        }
        for (row, number) in rows.iter_mut().zip(1..) {
            if row.len() != width {
                row.retain(|symbol| !symbol.is_whitespace());
            }
            if row.len() != width {
                return Err(Fault::new(
                    format!("row {number} of `{key}` has {} squares", row.len()),
                    hint,
                ));
            }
        }
        Ok(rows.concat())
    }
}
