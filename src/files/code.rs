//! A whole puzzle, without its answer, as a short string for a link. Codes are printed, so every
//! release must read them: a change to the bits is a new version beside this one.
//!
//! A code is its version, its record's values as bits in URL-safe Base64, and three check letters.
//! It knows the shapes of JSON and nothing of any rule, so a new rule needs no change here.

mod bits;
mod columns;
#[cfg(test)]
mod tests;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde_json::{Map, Value};
use sha2::{Digest, Sha256};

use super::record;
use crate::error::Fault;
use crate::limits;
use crate::puzzle::{Graded, Grid, Level, Puzzle, Rating, Solution};
use bits::{BitReader, BitWriter};

const VERSION: char = '1';
/// The format of the record in a code of this version.
const FORMAT: u64 = 1;
const CHECK_LETTERS: usize = 3;

/// The keys whose values come first, in this order, so that their names need not be spelt.
const HEAD: [&str; 4] = ["variant", "size", "edition", "givens"];
/// The keys that are worked out again.
const LEFT_OUT: [&str; 5] = ["format", "level", "score", "solution", "techniques"];

/// A puzzle's code, which has only letters, figures, `-` and `_`, and ends in a letter.
pub fn write(puzzle: &Puzzle) -> String {
    let unsolved = Graded {
        puzzle: puzzle.clone(),
        solution: Solution::from(Grid::empty(puzzle.givens().0.len())),
        // Only the record of an easy puzzle says whether it is for beginners.
        rating: Rating { level: Some(Level::Easy), score: 0, techniques: Vec::new() },
    };
    let Value::Object(mut keys) = record::value(&unsolved) else { unreachable!("it has keys") };
    keys.retain(|key, _| !LEFT_OUT.contains(&key.as_str()));
    pack(keys)
}

/// The puzzle of a code. It is well formed; whether it can be solved is the solver's affair.
pub fn read(code: &str) -> Result<Puzzle, Fault> {
    let mut keys = unpack(code.trim())?;
    keys.insert("format".into(), FORMAT.into());
    record::read(&keys.into())
}

fn pack(mut keys: Map<String, Value>) -> String {
    let mut bits = BitWriter::default();
    let head = HEAD.map(|key| keys.remove(key).unwrap_or_default());
    head.iter().chain([&keys.into()]).for_each(|value| columns::write(&mut bits, value));
    seal(&bits.into_bytes())
}

fn seal(bytes: &[u8]) -> String {
    let body = format!("{VERSION}{}", URL_SAFE_NO_PAD.encode(bytes));
    format!("{body}{}", check(&body))
}

/// Letters, because programs that find links in text leave out a last `-` or `_`.
fn check(body: &str) -> String {
    Sha256::digest(body)[..CHECK_LETTERS].iter().map(|byte| char::from(b'a' + byte % 26)).collect()
}

fn unpack(code: &str) -> Result<Map<String, Value>, Fault> {
    const AGAIN: &str = "copy the whole link, or scan its QR code again";
    if code.len() > limits::CODE_LETTERS {
        let cause = format!("this link is longer than the limit of {}", limits::CODE_LETTERS);
        return Err(Fault::new(cause, AGAIN));
    }
    if !code.starts_with(|first: char| first.is_ascii_digit()) {
        return Err(Fault::new("this link holds no puzzle", AGAIN));
    }
    let damaged = || Fault::new("this link is cut short or mistyped", AGAIN);
    let (body, letters) =
        code.split_at_checked(code.len().saturating_sub(CHECK_LETTERS)).ok_or_else(damaged)?;
    if letters != check(body) {
        return Err(damaged());
    }
    let Some(body) = body.strip_prefix(VERSION) else {
        let cause = "this link was made by a later version of puzzlebook";
        return Err(Fault::new(cause, "open it in a newer one"));
    };
    let bytes = URL_SAFE_NO_PAD.decode(body).map_err(|_| damaged())?;
    values(BitReader::new(&bytes, limits::CODE_VALUES))
        .ok_or_else(|| Fault::new("this link holds no puzzle, or far more than one", AGAIN))
}

fn values(mut bits: BitReader) -> Option<Map<String, Value>> {
    let mut keys = Map::new();
    for key in HEAD {
        keys.insert(key.into(), columns::read(&mut bits)?);
    }
    let Value::Object(rest) = columns::read(&mut bits)? else { return None };
    keys.extend(rest);
    keys.retain(|_, value| !value.is_null());
    bits.ends_here().then_some(keys)
}
