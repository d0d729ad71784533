//! A record that is being put together from another program's form.
//!
//! It is then read like any other, so that every form gets the same checks.

use serde_json::{Map, Value, json};

use crate::error::Fault;
use crate::puzzle::symbol;

/// The squares of one grid with this side, which are counted from 0 in reading order.
#[derive(Clone, Copy, Default)]
pub struct Lattice(usize);

impl Lattice {
    pub fn new(side: usize) -> Result<Lattice, Fault> {
        if (3..=16).contains(&side) {
            return Ok(Lattice(side));
        }
        Err(Fault::new(format!("this grid is {side}×{side}"), "grids are from 3×3 to 16×16"))
    }

    pub fn side(self) -> usize {
        self.0
    }

    pub fn area(self) -> usize {
        self.0 * self.0
    }

    pub fn name(self, square: usize) -> String {
        format!("r{}c{}", square / self.0 + 1, square % self.0 + 1)
    }

    /// The borders between columns, row by row, and then those between rows, column by column.
    pub fn borders(self) -> impl Iterator<Item = [usize; 2]> {
        let side = self.0;
        let steps = move || (0..side).flat_map(move |line| (1..side).map(move |at| (line, at)));
        let across = steps().map(move |(row, at)| [row * side + at - 1, row * side + at]);
        across.chain(steps().map(move |(column, at)| [at - 1, at].map(|row| row * side + column)))
    }

    /// The patches that some open borders make, in the order of their first squares.
    pub fn patches(self, open: impl IntoIterator<Item = [usize; 2]>) -> Vec<Vec<usize>> {
        let mut firsts = Vec::from_iter(0..self.area());
        for [a, b] in open {
            let (kept, lost) = (firsts[a].min(firsts[b]), firsts[a].max(firsts[b]));
            firsts.iter_mut().filter(|first| **first == lost).for_each(|first| *first = kept);
        }
        self.labelled(&firsts)
    }

    /// The squares that share each label, in the order of their first squares.
    pub fn labelled<T: PartialEq>(self, labels: &[T]) -> Vec<Vec<usize>> {
        let mut groups: Vec<Vec<usize>> = Vec::new();
        for (square, label) in labels[..self.area()].iter().enumerate() {
            match groups.iter_mut().find(|group| labels[group[0]] == *label) {
                Some(group) => group.push(square),
                None => groups.push(vec![square]),
            }
        }
        groups
    }

    pub fn cage(self, squares: &[usize], op: &str, target: impl Into<Value>) -> Value {
        let cells = Vec::from_iter(squares.iter().map(|&square| self.name(square)));
        json!({ "cells": cells, "op": op, "target": target.into() })
    }

    fn rows(self, symbols: &[char]) -> Value {
        symbols.chunks(self.0).map(String::from_iter).collect()
    }

    /// A record's `regions`, unless these are the usual boxes.
    fn regions(self, regions: &[Vec<usize>]) -> Option<Value> {
        let boxes = Vec::from_iter((0..self.area()).map(|square| box_of(self.0, square)));
        let mut letters = vec!['?'; self.area()];
        for (region, letter) in regions.iter().zip(('A'..='Z').chain('a'..='z')) {
            region.iter().for_each(|&square| letters[square] = letter);
        }
        (regions != self.labelled(&boxes)).then(|| self.rows(&letters))
    }
}

/// The number of a square's usual box, which is as near square as can be, and no higher than wide.
pub fn box_of(side: usize, square: usize) -> usize {
    let height = (1..=side.isqrt()).rfind(|&height| side.is_multiple_of(height)).unwrap_or(1);
    square / side / height * height + square % side / (side / height)
}

#[derive(Default)]
pub struct Draft {
    pub lattice: Lattice,
    givens: Vec<char>,
    pub rules: Vec<String>,
    keys: Map<String, Value>,
    /// What the form held that the puzzle does not.
    pub dropped: Vec<Fault>,
    /// What else is dropped, which the puzzle may have needed for its one solution.
    pub doubts: Vec<&'static str>,
    /// The digits of the solution that the form states, or none.
    pub stated: Vec<u64>,
    /// How many characters its link expanded to.
    pub expanded: usize,
}

impl Draft {
    /// An empty classic.
    pub fn new(lattice: Lattice) -> Draft {
        Draft { lattice, givens: vec!['.'; lattice.area()], ..Draft::default() }
    }

    /// A classic with a digit or a 0 for each square.
    pub fn given<D: Into<u64>>(digits: Vec<D>) -> Result<Draft, Fault> {
        let mut draft = Draft::new(Lattice::new(digits.len().isqrt())?);
        (0..).zip(digits).try_for_each(|(square, digit)| draft.give(square, digit.into()))?;
        Ok(draft)
    }

    /// With another rule, and its clues under their key.
    pub fn with(mut self, rule: &str, key: &str, clues: impl Into<Value>) -> Draft {
        self.add_rule(rule);
        self.put(key, clues);
        self
    }

    /// A digit of 0 leaves the square empty.
    pub fn give(&mut self, square: usize, digit: u64) -> Result<(), Fault> {
        let side = self.lattice.side();
        if digit > side as u64 {
            let cause = format!("{} holds {digit}", self.lattice.name(square));
            return Err(Fault::new(cause, format!("this grid's digits are 1 to {side}")));
        }
        self.givens[square] = if digit == 0 { '.' } else { symbol(digit as u8) };
        Ok(())
    }

    pub fn add_rule(&mut self, name: impl Into<String>) {
        self.rules.push(name.into());
    }

    /// Makes it a jigsaw, unless these are the usual boxes.
    pub fn set_regions(&mut self, regions: &[Vec<usize>]) {
        if let Some(regions) = self.lattice.regions(regions) {
            self.add_rule("jigsaw");
            self.put("regions", regions);
        }
    }

    pub fn put(&mut self, key: &str, value: impl Into<Value>) {
        self.keys.insert(key.into(), value.into());
    }

    pub fn variant(&self) -> String {
        if self.rules.is_empty() { "classic".into() } else { self.rules.join("+") }
    }

    pub fn into_record(mut self) -> Value {
        self.put("variant", self.variant());
        self.put("size", self.lattice.side());
        self.put("givens", self.lattice.rows(&self.givens));
        self.keys.into()
    }
}
