//! Sets that are kept as the bits of a number.

pub trait Word: Copy {
    /// Takes its lowest bit out, and gives that bit's number.
    fn pop(&mut self) -> Option<usize>;
}

macro_rules! words {
    ($($word:ty),*) => {$(
        impl Word for $word {
            #[inline(always)]
            fn pop(&mut self) -> Option<usize> {
                let bit = (*self != 0).then(|| self.trailing_zeros() as usize)?;
                *self &= *self - 1;
                Some(bit)
            }
        }
    )*};
}

words!(u8, u16, u32, u64, u128);

/// The numbers of the bits that are set, the lowest first.
#[inline]
pub fn bits(mut mask: impl Word) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || mask.pop())
}

/// A bit for each of up to 64 items that passes a test, the first lowest.
#[inline(always)]
pub fn mask_of<T>(items: impl DoubleEndedIterator<Item = T>, test: impl Fn(T) -> bool) -> u64 {
    items.rfold(0, |mask, item| mask << 1 | u64::from(test(item)))
}

/// The numbers below an end that pass a test. A word of them is found at a time, without a branch,
/// which is quicker than a filter where they are hard to foresee.
#[inline(always)]
pub fn sifted(end: usize, test: impl Fn(usize) -> bool) -> impl Iterator<Item = usize> {
    let (mut next, mut found) = (0, 0);
    std::iter::from_fn(
        #[inline(always)]
        move || {
            while found == 0 && next < end {
                // To pass `&test` instead would hide it from the inliner.
                found = mask_of(0..(end - next).min(64), |at| test(next + at));
                next += 64;
            }
            Some(found.pop()? + next - 64)
        },
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sifting_finds_what_a_filter_does() {
        for (end, step) in [(0, 1), (1, 1), (64, 1), (65, 64), (200, 7), (300, 131)] {
            let test = |at: usize| at.is_multiple_of(step);
            assert!(sifted(end, test).eq((0..end).filter(|&at| test(at))), "{end} {step}");
        }
        assert!(bits(1u128 << 127 | 0b101).eq([0, 2, 127]));
    }
}
