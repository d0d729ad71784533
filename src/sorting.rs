//! Sorting that is compiled once.
//!
//! The standard stable sort is compiled anew for each comparison, at 8 KB a time, and collecting into
//! a B-tree brings another copy. Those copies would be a sixth of the crate. Only an inner loop should
//! sort in the standard way.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Map, Value};

/// Stable sorts, like the standard ones that have `sort` for `order`.
pub trait Sortable<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn order_by_cached_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);

    fn order_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.order_by(|a, b| key(a).cmp(&key(b)));
    }

    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }
}

impl<T> Sortable<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let swaps = swaps(self.len(), &|a, b| compare(&self[a], &self[b]));
        swaps.into_iter().enumerate().for_each(|(at, other)| self.swap(at, other));
    }

    fn order_by_cached_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys = Vec::from_iter(self.iter().map(key));
        let swaps = swaps(self.len(), &|a, b| keys[a].cmp(&keys[b]));
        swaps.into_iter().enumerate().for_each(|(at, other)| self.swap(at, other));
    }
}

/// For each place in turn, the place to swap it with.
#[inline(never)]
fn swaps(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources = Vec::from_iter(0..length);
    sources.sort_by(|&a, &b| compare(a, b));
    for at in 0..length {
        // An item from an earlier place has been swapped away since.
        while sources[at] < at {
            sources[at] = sources[sources[at]];
        }
    }
    sources
}

/// The items in order, each once.
pub fn ascending<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut all = Vec::new();
    for item in items {
        all.push(item);
    }
    all.order();
    all.dedup();
    all
}

/// The keys in order, each with its values in the order that they came.
pub fn grouped<K: Ord, V>(entries: impl IntoIterator<Item = (K, V)>) -> Vec<(K, Vec<V>)> {
    let mut groups: Vec<(K, Vec<V>)> = Vec::new();
    let mut all = Vec::new();
    for entry in entries {
        all.push(entry);
    }
    all.order_by(|a, b| a.0.cmp(&b.0));
    for (key, value) in all {
        match groups.last_mut() {
            Some((last, values)) if *last == key => values.push(value),
            _ => groups.push((key, vec![value])),
        }
    }
    groups
}

pub fn set_of<T: Ord>(items: impl IntoIterator<Item = T>) -> BTreeSet<T> {
    let mut set = BTreeSet::new();
    set.extend(items);
    set
}

/// A key keeps its last value.
pub fn map_of<K: Ord, V>(entries: impl IntoIterator<Item = (K, V)>) -> BTreeMap<K, V> {
    let mut map = BTreeMap::new();
    map.extend(entries);
    map
}

/// The same for a JSON object.
pub fn object_of<V: Into<Value>>(
    entries: impl IntoIterator<Item = (impl Into<String>, V)>,
) -> Map<String, Value> {
    let mut object = Map::new();
    object.extend(entries.into_iter().map(|(key, value)| (key.into(), value.into())));
    object
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn the_order_is_that_of_the_standard_stable_sort() {
        let mut random = Random::from_text("sorting");
        for length in (0..60).chain([1000]) {
            let items = Vec::from_iter((0..length).map(|at| (random.below(12), at)));
            let [mut wanted, mut plain, mut cached] = [(); 3].map(|()| items.clone());
            wanted.sort_by_key(|item| item.0);
            plain.order_by_key(|item| item.0);
            cached.order_by_cached_key(|item| item.0);
            let groups = grouped(items);
            assert!(groups.is_sorted_by(|a, b| a.0 < b.0));
            let each = groups.iter().flat_map(|(key, all)| all.iter().map(|&at| (*key, at)));
            assert_eq!([plain, cached, each.collect()], [(); 3].map(|()| wanted.clone()));
        }
    }
}
