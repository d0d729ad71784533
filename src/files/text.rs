//! From a file's bytes to text, whichever editor saved it.

use encoding_rs::UTF_8;

use crate::error::Fault;

const SAVE_AS_UTF8: &str =
    "save it as UTF-8: in Notepad, File > Save as > Encoding > UTF-8; in Excel, as CSV UTF-8";

/// The text of UTF-8, or of UTF-16 with its byte-order mark, with plain line ends.
pub fn decode(bytes: &[u8]) -> Result<String, Fault> {
    let (text, is_garbled) = decode_any(bytes)?;
    match text.find(char::REPLACEMENT_CHARACTER).filter(|_| is_garbled) {
        Some(at) => Err(not_utf8().pointing_at(&text, at..at + 3)),
        None => Ok(text),
    }
}

/// Like [`decode`], but bytes of an old encoding become U+FFFD.
pub fn decode_loosely(bytes: &[u8]) -> Result<String, Fault> {
    decode_any(bytes).map(|(text, _)| text)
}

fn decode_any(bytes: &[u8]) -> Result<(String, bool), Fault> {
    refuse_documents(bytes)?;
    let (text, encoding, is_garbled) = UTF_8.decode(bytes);
    if text.contains('\0') || (is_garbled && encoding != UTF_8) {
        return Err(Fault::new("this is not a text file in UTF-8 or UTF-16", SAVE_AS_UTF8));
    }
    Ok((tidy(&text), is_garbled))
}

fn not_utf8() -> Fault {
    let cause = "this line is not UTF-8: the file seems to be saved as Windows-1252 (ANSI) or \
                 another old encoding";
    Fault::new(cause, SAVE_AS_UTF8)
}

/// The fault to report about text that could not be read, if an old encoding garbled it.
pub fn garbled(text: &str) -> Option<Fault> {
    text.contains(char::REPLACEMENT_CHARACTER).then(not_utf8)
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
    let Some((_, kind, hint)) = kinds.iter().find(|(mark, ..)| bytes.starts_with(mark)) else {
        return Ok(());
    };
    Err(Fault::new(format!("this file is {kind}, not plain text"), *hint))
}

/// Files that were joined together have byte-order marks inside, and DOS ends one with Ctrl-Z.
fn tidy(text: &str) -> String {
    let text = text.trim_end_matches('\u{1A}').replace("\r\r\n", "\r\n").replace("\r\n", "\n");
    unfence(text.replace('\r', "\n").replace('\u{FEFF}', ""))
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
    fn utf8_marked_utf16_and_every_line_end_give_the_same_text() {
        let marked = format!("\u{FEFF}{TEXT}");
        let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        let ended = ["\n", "\r\n", "\r", "\r\r\n"].map(|end| TEXT.replace('\n', end).into_bytes());
        for bytes in [marked.into_bytes(), little, big].iter().chain(&ended) {
            assert_eq!(decode(bytes).as_deref(), Ok(TEXT), "{bytes:?}");
        }
    }

    #[test]
    fn any_other_wide_encoding_is_to_be_saved_as_utf8() {
        let marked = format!("\u{FEFF}{TEXT}");
        let widest: Vec<u8> = marked.chars().flat_map(|c| u32::from(c).to_le_bytes()).collect();
        let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [&widest, &little[2..], &little[..little.len() - 1]] {
            assert_eq!(decode_loosely(bytes).unwrap_err().hint(), Some(SAVE_AS_UTF8));
        }
    }

    #[test]
    fn an_old_encoding_is_named_with_its_line() {
        let fault = decode(b"seed = 1\r\ntitle = \"Caf\xE9\"").unwrap_err();
        assert!(fault.cause().contains("Windows-1252"), "{fault}");
        assert_eq!(fault.line(), Some(2));
    }
}
