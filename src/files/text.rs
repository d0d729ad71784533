//! From a file's bytes to text, whichever editor saved it.

use crate::error::Fault;

const SAVE_AS_UTF8: &str = "save it as UTF-8: in Notepad, File > Save as > Encoding > UTF-8";

/// The text, with plain line ends and no byte-order mark.
pub fn decode(bytes: &[u8]) -> Result<String, Fault> {
    let text = decode_loosely(bytes)?;
    if let (None, Err(error)) = (wide_encoding(bytes), str::from_utf8(bytes)) {
        let before = tidy(&String::from_utf8_lossy(&bytes[..error.valid_up_to()]));
        let cause = format!(
            "the byte 0x{:02X} is not UTF-8: this file seems to be saved as Windows-1252 (ANSI) \
             or another old encoding",
            bytes[error.valid_up_to()]
        );
        return Err(
            Fault::new(cause, SAVE_AS_UTF8).pointing_at(&text, before.len()..before.len() + 3)
        );
    }
    Ok(text)
}

/// Like [`decode`], but bytes of an old encoding become U+FFFD.
pub fn decode_loosely(bytes: &[u8]) -> Result<String, Fault> {
    refuse_documents(bytes)?;
    let text = match wide_encoding(bytes) {
        Some(wide) => tidy(&wide.decode(bytes).ok_or_else(|| {
            Fault::new(
                format!("this UTF-{} file is damaged or cut short", wide.bytes * 8),
                SAVE_AS_UTF8,
            )
        })?),
        None => tidy(&String::from_utf8_lossy(bytes)),
    };
    if text.contains('\0') {
        return Err(Fault::new("this is not a text file", "check that it is the right file"));
    }
    Ok(text)
}

/// The fault to report about text that could not be read, if an old encoding garbled it.
pub fn garbled(text: &str) -> Option<Fault> {
    let cause = "this line is not UTF-8: the file seems to be saved as Windows-1252 (ANSI)";
    text.contains(char::REPLACEMENT_CHARACTER).then(|| Fault::new(cause, SAVE_AS_UTF8))
}

fn refuse_documents(bytes: &[u8]) -> Result<(), Fault> {
    const EXPORT: &str = "save it as plain text, or a spreadsheet as CSV";
    let kinds: [(&[u8], &str, &str); 5] = [
        (
            b"{\\rtf",
            "rich text (RTF)",
            "in TextEdit choose Format > Make Plain Text and save again; in WordPad save as a text document",
        ),
        (b"PK\x03\x04", "a Word or Excel document, or a zip archive", EXPORT),
        (b"\xD0\xCF\x11\xE0", "a Word or Excel document", EXPORT),
        (b"%PDF-", "a PDF", "a book's puzzles are in the .jsonl file beside it"),
        (b"\x1F\x8B", "a gzip archive", "unpack it first"),
    ];
    match kinds.iter().find(|(mark, ..)| bytes.starts_with(mark)) {
        Some((_, kind, hint)) => {
            Err(Fault::new(format!("this file is {kind}, not plain text"), *hint))
        }
        None => Ok(()),
    }
}

/// UTF-16 or UTF-32.
#[derive(Clone, Copy)]
struct Wide {
    bytes: usize,
    big_endian: bool,
}

/// Without a byte-order mark, the zeros around the first character give the encoding away.
fn wide_encoding(bytes: &[u8]) -> Option<Wide> {
    let (bytes, big_endian) = match bytes {
        [0xFF, 0xFE, 0, 0, ..] => (4, false),
        [0, 0, 0xFE, 0xFF, ..] => (4, true),
        [0xFF, 0xFE, ..] | [1..=127, 0, ..] => (2, false),
        [0xFE, 0xFF, ..] | [0, 1..=127, ..] => (2, true),
        _ => return None,
    };
    Some(Wide { bytes, big_endian })
}

impl Wide {
    fn decode(self, bytes: &[u8]) -> Option<String> {
        if !bytes.len().is_multiple_of(self.bytes) {
            return None;
        }
        let append = |unit: u32, &byte: &u8| unit << 8 | u32::from(byte);
        let units = bytes.chunks(self.bytes).map(|unit| {
            if self.big_endian { unit.iter().fold(0, append) } else { unit.iter().rfold(0, append) }
        });
        if self.bytes == 4 {
            units.map(char::from_u32).collect()
        } else {
            char::decode_utf16(units.map(|unit| unit as u16)).map(Result::ok).collect()
        }
    }
}

/// Files that were joined together have byte-order marks inside, and DOS ends one with Ctrl-Z.
fn tidy(text: &str) -> String {
    let mut tidy = String::with_capacity(text.len());
    let mut letters = text.trim_end_matches('\u{1A}').chars().peekable();
    while let Some(letter) = letters.next() {
        match letter {
            '\u{FEFF}' => {}
            '\r' => {
                while letters.next_if_eq(&'\r').is_some() && letters.peek() != Some(&'\n') {
                    tidy.push('\n');
                }
                letters.next_if_eq(&'\n');
                tidy.push('\n');
            }
            _ => tidy.push(letter),
        }
    }
    unfence(tidy)
}

/// Text that was copied from a web page may still have its Markdown fence around it.
fn unfence(text: String) -> String {
    let inside = text.strip_prefix("```").and_then(|rest| rest.trim_end().strip_suffix("```"));
    // The first line stays, empty, so that the others keep their numbers.
    match inside.and_then(|inside| Some(&inside[inside.find('\n')?..])) {
        Some(inside) => inside.into(),
        None => text,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "title = \"Caf\u{e9} \u{1F9E9}\"\n\nseed = 1\n";

    #[test]
    fn every_unicode_encoding_gives_the_same_text() {
        for marked in [TEXT.to_string(), format!("\u{FEFF}{TEXT}")] {
            let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [marked.as_bytes(), &little, &big] {
                assert_eq!(decode(bytes).as_deref(), Ok(TEXT));
            }
        }
        let marked = format!("\u{FEFF}{TEXT}");
        let widest: Vec<u8> = marked.chars().flat_map(|c| u32::from(c).to_le_bytes()).collect();
        assert_eq!(decode(&widest).as_deref(), Ok(TEXT));
    }

    #[test]
    fn every_line_end_gives_the_same_text() {
        for end in ["\r\n", "\r", "\r\r\n"] {
            assert_eq!(decode(TEXT.replace('\n', end).as_bytes()).as_deref(), Ok(TEXT), "{end:?}");
        }
    }

    #[test]
    fn an_old_encoding_is_named_with_its_line() {
        let fault = decode(b"seed = 1\r\ntitle = \"Caf\xE9\"").unwrap_err();
        assert!(fault.cause().contains("Windows-1252"), "{fault}");
        assert_eq!(fault.line(), Some(2));
    }
}
