//! ISBNs, as people copy them.

use unicode_normalization::UnicodeNormalization;

use super::KeyFault;
use crate::canvas::tidy;

const COPY: &str = "copy it as it was issued, such as 978-0-306-40615-7";

fn is_separator(letter: char) -> bool {
    matches!(letter, '-' | '\u{2010}'..='\u{2015}' | '−' | '.' | ' ')
}

/// The number as it is to be printed: without its label, which the wording supplies.
pub fn bare(typed: &str) -> String {
    // Full-width figures and no-break spaces become plain ones, and each kind of dash stays.
    let plain = |letter: char| letter.nfkc().next().filter(char::is_ascii).unwrap_or(letter);
    let typed = tidy(&typed.chars().map(plain).collect::<String>());
    let is_lead = |letter| is_separator(letter) || matches!(letter, ':' | '#');
    let label = typed.split_at_checked(4).filter(|(word, _)| word.eq_ignore_ascii_case("isbn"));
    let rest = label.map_or(&*typed, |(_, rest)| rest).trim_start_matches(is_lead);
    // An ISBN may itself start with 10 or 13, so these are a label only if a whole one follows.
    let after_length =
        rest.strip_prefix("13").or(rest.strip_prefix("10")).filter(|_| label.is_some());
    let after_length = after_length.map(|rest| rest.trim_start_matches(is_lead));
    after_length.filter(|rest| matches!(figures(rest).len(), 10 | 13)).unwrap_or(rest).into()
}

/// None if it holds anything else, apart from a note at its end such as "(paperback)".
fn figures(isbn: &str) -> Vec<u32> {
    let number =
        isbn.split_once('(').filter(|_| isbn.ends_with(')')).map_or(isbn, |(number, _)| number);
    let value = |(i, figure): (usize, char)| match figure {
        'X' | 'x' if i == 9 => Some(10),
        _ => figure.to_digit(10),
    };
    let figures = number.chars().filter(|&letter| !is_separator(letter));
    figures.enumerate().map(value).collect::<Option<_>>().unwrap_or_default()
}

/// A wrong ISBN is caught by its check digit, and costs a new proof if it is printed.
pub(crate) fn flaw(isbn: &str) -> Option<KeyFault> {
    let figures = figures(isbn);
    let weighted = |weights: &mut dyn Iterator<Item = u32>| {
        figures.iter().zip(weights).map(|(figure, weight)| figure * weight).sum::<u32>()
    };
    let is_checked = match figures.len() {
        13 => weighted(&mut [1, 3].into_iter().cycle()) % 10 == 0 && figures[9] < 10,
        10 => weighted(&mut (1..=10)) % 11 == 0,
        _ => return Some(KeyFault::new("front.isbn", "an ISBN has 13 digits, or 10", COPY)),
    };
    // Every barcode passes the check, though no book has its number.
    let cause = match (figures.len(), &figures[..]) {
        _ if !is_checked => "this ISBN's check digit is wrong, so it has been mistyped",
        (13, [9, 7, 9, 0, ..]) => {
            "this is not an ISBN: a number that starts with 9790 is for printed music"
        }
        (13, [9, 7, 8 | 9, ..]) => return None,
        (13, _) => "this is not an ISBN: one of 13 digits starts with 978 or 979",
        (_, [first, rest @ ..]) if rest.iter().all(|figure| figure == first) => {
            "this is not an ISBN: its digits are all the same"
        }
        _ => return None,
    };
    Some(KeyFault::new("front.isbn", cause, COPY))
}

/// The 13 digits that its barcode holds, if it is the number of a book.
pub fn ean(isbn: &str) -> Option<String> {
    if flaw(isbn).is_some() {
        return None;
    }
    let mut figures = figures(isbn);
    if figures.len() == 10 {
        figures = [&[9, 7, 8], &figures[..9]].concat();
        let sum: u32 = figures.iter().zip([1, 3].into_iter().cycle()).map(|(a, b)| a * b).sum();
        figures.push((10 - sum % 10) % 10);
    }
    figures.into_iter().map(|figure| char::from_digit(figure, 10)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_label_goes_however_it_is_spelt() {
        let labels = [
            "",
            "ISBN ",
            "isbn ",
            "Isbn: ",
            "ISBN",
            "ISBN-",
            "ISBN #",
            "ISBN 13: ",
            "ISBN-13: ",
            "isbn13 ",
            "ISBN-13",
            "ISBN–13 : ",
            "ISBN\u{A0}10:\u{A0}",
            "ＩＳＢＮ：",
        ];
        let numbers = [
            "978-0-306-40615-7",
            "9780306406157",
            "978 0 306 40615 7",
            "978–0–306–40615–7",
            "979-10-90636-07-1",
            "978-0-306-40615-7 (paperback)",
            "0-8044-2957-X",
            "1305271645",
            "1-305-27164-5",
        ];
        for (label, number) in labels.iter().flat_map(|label| numbers.map(|number| (label, number)))
        {
            assert_eq!(bare(&format!("{label}{number}")), number, "{label}");
            assert_eq!(flaw(number), None, "{number}");
        }
        assert_eq!(bare("９７８０３０６４０６１５７"), "9780306406157");
    }

    #[test]
    fn a_barcode_has_thirteen_digits_whichever_form_was_typed() {
        for typed in ["978-0-306-40615-7 (paperback)", "0-306-40615-2"] {
            assert_eq!(ean(typed).as_deref(), Some("9780306406157"));
        }
        assert_eq!(ean("0-8044-2957-X").as_deref(), Some("9780804429573"));
        assert_eq!((ean("9790260000438"), ean("9780306406158")), (None, None));
    }

    #[test]
    fn a_mistyped_number_is_refused() {
        for typed in [
            "9780306406175",
            "978-0-306",
            "0-8044-2957-1",
            "soon",
            "ISBN",
            "ISBN 13",
            "139780306406157",
        ] {
            assert!(flaw(&bare(typed)).is_some(), "{typed}");
        }
    }

    #[test]
    fn a_number_that_only_passes_the_check_is_refused() {
        for number in
            ["4006381333931", "9790260000438", "9771234567003", "0000000000000", "1111111111"]
        {
            assert!(flaw(number).unwrap().cause.contains("not an ISBN"), "{number}");
        }
    }
}
