//! Numbers as a page's content has them.

/// In hundredths of a point, as [`rounded`](crate::export::rounded) leaves it.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Length(i32);

impl Length {
    pub(super) const ZERO: Length = Length(0);

    pub(super) fn new(points: f32) -> Length {
        Length((points * 100.0).round() as i32)
    }

    pub(super) fn points(self) -> f32 {
        self.0 as f32 / 100.0
    }

    pub(super) fn since(self, start: Length) -> Length {
        Length(self.0.saturating_sub(start.0))
    }

    /// With a space after it. To format it as a float would take most of a page's time.
    pub(super) fn write(self, content: &mut Vec<u8>) {
        if self.0 < 0 {
            content.push(b'-');
        }
        let (whole, part) = (self.0.unsigned_abs() / 100, (self.0.unsigned_abs() % 100) as u8);
        content.extend_from_slice(itoa::Buffer::new().format(whole).as_bytes());
        match (b'0' + part / 10, b'0' + part % 10) {
            (b'0', b'0') => content.push(b' '),
            (tenths, b'0') => content.extend_from_slice(&[b'.', tenths, b' ']),
            (tenths, hundredths) => content.extend_from_slice(&[b'.', tenths, hundredths, b' ']),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::export::rounded;

    #[test]
    fn a_length_is_written_as_its_rounded_float_would_be() {
        for points in (-3000..3000).map(|step| step as f32 * 0.0037).chain([841.889, -14400.0]) {
            let mut written = Vec::new();
            Length::new(points).write(&mut written);
            assert_eq!(String::from_utf8(written).unwrap(), format!("{} ", rounded(points)));
        }
    }
}
