//! Arrays for inner loops.
//!
//! The crate is compiled in pieces that are optimised apart, so a call is inlined only if its function
//! is marked for that. The insides of `array::from_fn`, `array::map`, `zip` and `ArrayVec` are not, and a
//! loop that goes through them can take five times as long.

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

/// A list that is filled without a branch, where what belongs in it is hard to foresee.
#[derive(Clone, Copy, Debug)]
pub struct Few<const N: usize> {
    items: [usize; N],
    length: usize,
}

impl<const N: usize> Few<N> {
    pub const NONE: Few<N> = Few { items: [0; N], length: 0 };

    /// It must have room, even for an item that it does not take.
    #[inline(always)]
    pub fn push_if(&mut self, item: usize, belongs: bool) {
        self.items[self.length] = item;
        self.length += usize::from(belongs);
    }

    #[inline(always)]
    pub fn those(self, belongs: impl Fn(usize) -> bool) -> Few<N> {
        let mut kept = Few::NONE;
        for item in self {
            kept.push_if(item, belongs(item));
        }
        kept
    }
}

impl<const N: usize> Deref for Few<N> {
    type Target = [usize];

    #[inline(always)]
    fn deref(&self) -> &[usize] {
        &self.items[..self.length]
    }
}

impl<const N: usize> DerefMut for Few<N> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [usize] {
        &mut self.items[..self.length]
    }
}

impl<const N: usize> IntoIterator for Few<N> {
    type Item = usize;
    type IntoIter = FewItems<N>;

    #[inline(always)]
    fn into_iter(self) -> FewItems<N> {
        FewItems(self, 0)
    }
}

#[derive(Clone)]
pub struct FewItems<const N: usize>(Few<N>, usize);

impl<const N: usize> Iterator for FewItems<N> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let item = *self.0.get(self.1)?;
        self.1 += 1;
        Some(item)
    }
}
