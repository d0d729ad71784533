//! What every rule does with its list of clues.

/// The items of a list whose places are kept.
pub fn kept<T: Clone>(items: &[T], is_kept: &dyn Fn(usize) -> bool) -> Vec<T> {
    items.iter().enumerate().filter(|&(at, _)| is_kept(at)).map(|(_, item)| item.clone()).collect()
}

/// A list in the one order that all its orders share.
pub fn sorted<T: Clone + Ord>(items: &[T]) -> Vec<T> {
    let mut items = items.to_vec();
    items.sort();
    items
}
