//! A volume's number, however it is spelt: 2, II or Two.

use crate::error::{Fault, quote};
use crate::names::fold;

const WORDS: [&str; 20] = [
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
    "twenty",
];

fn roman(number: usize) -> String {
    const UNITS: [&str; 10] = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
    const TENS: [&str; 10] = ["", "x", "xx", "xxx", "xl", "l", "lx", "lxx", "lxxx", "xc"];
    format!("{}{}{}", "c".repeat(number / 100), TENS[number / 10 % 10], UNITS[number % 10])
}

/// A word's number, and the next one in the same spelling but in small letters.
fn numeral(word: &str) -> Option<(usize, String)> {
    let word = fold(word);
    if let Ok(number) = word.parse::<u32>() {
        let next = format!("{:0figures$}", u64::from(number) + 1, figures = word.len());
        return Some((number as usize, next));
    }
    if let Some(number) = (1..=WORDS.len()).find(|number| WORDS[number - 1] == word) {
        return Some((number, WORDS.get(number).map_or((number + 1).to_string(), |&it| it.into())));
    }
    (1..100).find(|&number| roman(number) == word).map(|number| (number, roman(number + 1)))
}

fn words(volume: &str) -> impl DoubleEndedIterator<Item = &str> {
    volume.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// What a volume adds to its seed. The first adds nothing, so a book can start a series later.
pub fn in_seed(volume: &str) -> Option<String> {
    let numbers: Vec<usize> = words(volume).filter_map(numeral).map(|(number, _)| number).collect();
    match (&numbers[..], words(volume).count()) {
        ([0 | 1], _) | (_, 0) => None,
        ([number], 1) => Some(number.to_string()),
        _ => Some(Vec::from_iter(words(volume).map(fold)).join(" ")),
    }
}

/// The volume after this one: its last number is raised.
pub fn next(volume: &str) -> Result<String, Fault> {
    let found = words(volume).rev().find_map(|word| Some((word, numeral(word)?.1)));
    let Some((word, mut next)) = found else {
        let cause = format!("the volume {} has no number to raise", quote(volume));
        return Err(Fault::new(cause, "give it one, as in 1 or \"I\""));
    };
    if !word.contains(char::is_lowercase) {
        next.make_ascii_uppercase();
    } else if word.starts_with(char::is_uppercase) {
        next[..1].make_ascii_uppercase();
    }
    // The word is a slice of the volume, whose other words may hold the same letters.
    let start = word.as_ptr().addr() - volume.as_ptr().addr();
    Ok(format!("{}{next}{}", &volume[..start], &volume[start + word.len()..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_volume_enters_the_seed_by_its_number_from_the_second_on() {
        for first in ["1", "I", "One", "01", "Book 1", " "] {
            assert_eq!(in_seed(first), None, "{first}");
        }
        for second in ["2", "II", "two", "02", "2."] {
            assert_eq!(in_seed(second).as_deref(), Some("2"), "{second}");
        }
        assert_eq!(in_seed("Winter").as_deref(), Some("winter"));
        assert_ne!(in_seed("2027/1"), in_seed("2028/1"));
    }

    #[test]
    fn the_next_volume_is_spelt_like_this_one() {
        for (this, after) in [
            ("9", "10"),
            ("01", "02"),
            ("VIII", "IX"),
            ("xxxix", "xl"),
            ("Two", "Three"),
            ("Twenty", "21"),
            ("2027/1", "2027/2"),
            ("I (Winter In Ice)", "II (Winter In Ice)"),
        ] {
            assert_eq!(next(this).as_deref(), Ok(after));
        }
        assert!(next("Winter").is_err());
    }
}
