//! Going through a set that is kept as a number.

macro_rules! bits_of {
    ($name:ident, $word:ty) => {
        /// The numbers of the bits that are set, the lowest first.
        #[inline]
        pub fn $name(mask: impl Into<$word>) -> impl Iterator<Item = usize> + Clone {
            let mut left = mask.into();
            std::iter::from_fn(move || {
                let bit = (left != 0).then(|| left.trailing_zeros() as usize)?;
                left &= left - 1;
                Some(bit)
            })
        }
    };
}

bits_of!(bits, u128);
bits_of!(word_bits, u64);
