//! A link's payload: text that lz-string compressed, in base 64.

use std::ops::Range;

use crate::error::Fault;
use crate::limits;

pub fn compress(text: &str) -> String {
    lz_str::compress_to_base64(text).trim_end_matches('=').into()
}

pub fn damaged() -> Fault {
    Fault::new("this link is cut short or damaged", "copy all of it again, on one line")
}

fn too_long(what: &str, most: usize) -> Fault {
    let cause = format!("this link {what} more than the limit of {most} characters");
    Fault::new(cause, "no puzzle needs so many; take any pictures or long texts out of it")
}

/// `lz_str` cannot be told to stop, and a payload can expand to the square of its length.
pub fn expand(payload: &str) -> Result<String, Fault> {
    if payload.len() > limits::PAYLOAD {
        return Err(too_long("has", limits::PAYLOAD));
    }
    let mut bits =
        payload.bytes().map_while(sextet).flat_map(|six| (0..6).rev().map(move |at| six >> at & 1));
    let mut read = |count: u32| {
        (0..count)
            .try_fold(0, |code, at| Some(code | usize::from(bits.next()?) << at))
            .ok_or_else(damaged)
    };
    // Codes 0 and 1 bring a new character, and 2 ends the text. Each later one is a part of the text.
    let (mut text, mut parts) = (Vec::<u16>::new(), vec![0..0; 3]);
    let mut last: Option<Range<usize>> = None;
    loop {
        let start = text.len();
        // The writer is one part ahead: the last, with the character after it.
        let ahead = last.map(|last| last.start..last.end + 1);
        let highest = parts.len() - usize::from(ahead.is_none());
        match read(highest.ilog2() + 1)? {
            2 => return Ok(String::from_utf16_lossy(&text)),
            code @ (0 | 1) => {
                text.push(read(8 << code)? as u16);
                parts.push(start..start + 1);
            }
            code => {
                let part = parts.get(code).or(ahead.as_ref().filter(|_| code == parts.len()));
                part.cloned().ok_or_else(damaged)?.for_each(|at| text.push(text[at]));
            }
        }
        if text.len() > limits::EXPANDED_PAYLOAD {
            return Err(too_long("expands to", limits::EXPANDED_PAYLOAD));
        }
        parts.extend(ahead);
        last = Some(start..text.len());
    }
}

/// A form on the way may have turned `+` into a space, and lz-string's other alphabet has `-`.
fn sextet(symbol: u8) -> Option<u8> {
    match symbol {
        b'A'..=b'Z' => Some(symbol - b'A'),
        b'a'..=b'z' => Some(symbol - b'a' + 26),
        b'0'..=b'9' => Some(symbol - b'0' + 52),
        b'+' | b' ' => Some(62),
        b'/' | b'-' => Some(63),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn what_is_compressed_expands_again(text in "[ab]{0,300}|[{}\":,a-e0-9]{0,900}|.{0,90}") {
            prop_assert_eq!(expand(&compress(&text)), Ok(text));
        }

        #[test]
        fn any_payload_gives_what_the_library_gives_or_a_refusal(payload in "N4I[A-Za-z0-9+/]{0,60}") {
            let theirs = lz_str::decompress_from_base64(&format!("{payload}="));
            if let Ok(ours) = expand(&payload) {
                prop_assert_eq!(Some(ours), theirs.map(|text| String::from_utf16_lossy(&text)));
            }
        }
    }

    #[test]
    fn a_payload_is_bounded_before_and_while_it_expands() {
        let most = "a".repeat(limits::EXPANDED_PAYLOAD);
        assert_eq!(expand(&compress(&most)).as_ref(), Ok(&most));
        let bomb = compress(&(most + "a"));
        assert!(bomb.len() < 1000 && expand(&bomb).unwrap_err().cause().contains("expands to"));
        let long = expand(&"A".repeat(limits::PAYLOAD + 1)).unwrap_err();
        assert!(long.cause().contains("has more than"), "{long}");
    }
}
