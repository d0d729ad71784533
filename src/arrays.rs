//! Arrays for inner loops.
//!
//! The crate is compiled in pieces that are optimised apart, so a call is inlined only if its function
//! is marked for that. The insides of `array::from_fn`, `array::map`, `zip` and `ArrayVec` are not, and a
//! loop that goes through them can take five times as long.

use std::hash::{Hash, Hasher};
use std::ops::{Deref, DerefMut};

/// Like `std::array::from_fn`.
#[inline(always)]
pub fn array_of<T: Copy, const N: usize>(item: impl Fn(usize) -> T) -> [T; N] {
    let mut array = [item(0); N];
    for (at, place) in array.iter_mut().enumerate() {
        *place = item(at);
    }
    array
}

pub trait Mappable<T, const N: usize> {
    /// Like `map`.
    fn mapped<U: Copy>(self, change: impl Fn(T) -> U) -> [U; N];
}

impl<T: Copy, const N: usize> Mappable<T, N> for [T; N] {
    #[inline(always)]
    fn mapped<U: Copy>(self, change: impl Fn(T) -> U) -> [U; N] {
        array_of(|at| change(self[at]))
    }
}

/// An `ArrayVec` for inner loops. It can be filled without a branch, where what belongs in it is hard to foresee.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Few<const N: usize, T = usize> {
    items: [T; N],
    length: usize,
}

impl<const N: usize, T: Copy + Default> Few<N, T> {
    #[inline(always)]
    pub fn none() -> Few<N, T> {
        Few { items: [T::default(); N], length: 0 }
    }

    #[inline(always)]
    pub fn push(&mut self, item: T) {
        self.push_if(item, true);
    }

    /// It must have room, even for an item that it does not take.
    #[inline(always)]
    pub fn push_if(&mut self, item: T, belongs: bool) {
        self.items[self.length] = item;
        self.length += usize::from(belongs);
    }

    #[inline(always)]
    pub fn those(self, belongs: impl Fn(T) -> bool) -> Few<N, T> {
        let mut kept = Few::none();
        for item in self {
            kept.push_if(item, belongs(item));
        }
        kept
    }
}

impl<const N: usize, T: Copy + Default> FromIterator<T> for Few<N, T> {
    #[inline(always)]
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Few<N, T> {
        let mut few = Few::none();
        for item in items {
            few.push(item);
        }
        few
    }
}

impl<const N: usize, T: Copy + Default> From<&[T]> for Few<N, T> {
    #[inline(always)]
    fn from(items: &[T]) -> Few<N, T> {
        let mut few = Few::none();
        items.iter().for_each(|&item| few.push(item));
        few
    }
}

impl<const N: usize, T: Copy + PartialEq> PartialEq for Few<N, T> {
    #[inline]
    fn eq(&self, other: &Few<N, T>) -> bool {
        self.length == other.length && (0..self.length).all(|at| self.items[at] == other.items[at])
    }
}

impl<const N: usize, T: Copy + Eq> Eq for Few<N, T> {}

impl<const N: usize, T: Copy + Hash> Hash for Few<N, T> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.iter().for_each(|item| item.hash(state));
    }
}

impl<'a, const N: usize, T: Copy> IntoIterator for &'a Few<N, T> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;

    #[inline(always)]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<const N: usize, T: Copy> Deref for Few<N, T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.items[..self.length]
    }
}

impl<const N: usize, T: Copy> DerefMut for Few<N, T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items[..self.length]
    }
}

impl<const N: usize, T: Copy> IntoIterator for Few<N, T> {
    type Item = T;
    type IntoIter = FewItems<N, T>;

    #[inline(always)]
    fn into_iter(self) -> FewItems<N, T> {
        FewItems(self, 0)
    }
}

#[derive(Clone)]
pub(crate) struct FewItems<const N: usize, T>(Few<N, T>, usize);

impl<const N: usize, T: Copy> Iterator for FewItems<N, T> {
    type Item = T;

    #[inline(always)]
    fn next(&mut self) -> Option<T> {
        let item = *self.0.get(self.1)?;
        self.1 += 1;
        Some(item)
    }
}
