//! The digest that each PDF, SVG and PNG carries of itself, by which it is known to be untouched.

use sha2::{Digest, Sha256};

/// The figures of a digest, in hexadecimal.
const FIGURES: usize = 32;

const SVG_END: &str = "</svg>\n";
const PNG_END: &[u8] = b"\0\0\0\0IEND\xAE\x42\x60\x82";

/// The proof that a file is exactly as this library wrote it.
///
/// ```
/// use puzzlebook::{Book, Seal, Spec, Workers};
///
/// let spec = Spec::parse(r#"section = [{ variant = "classic", level = "easy", count = 1 }]"#)?;
/// let book = Book::build(&spec, &Workers::new(1)?)?;
/// assert!(Seal::of(book.pdf()).is_some_and(|seal| seal.vouches_for(book.to_records())));
/// assert_eq!(Seal::of(&[book.pdf(), b"% edited"].concat()), None);
/// # Ok::<(), puzzlebook::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seal {
    /// The digest of a book's puzzle file, which has no room for one of its own.
    records: Option<String>,
}

impl Seal {
    /// That of a PDF, SVG or PNG, unless another program made it or has changed it.
    pub fn of(file: &[u8]) -> Option<Seal> {
        let is_whole = |ending: fn(&[u8]) -> Vec<u8>| {
            let body = file.len().checked_sub(ending(&[]).len());
            body.is_some_and(|body| ending(&file[..body]) == file[body..])
        };
        if file.starts_with(b"%PDF-") {
            let (body, first) = pdf_id(file)?;
            let [first, second] = [first, first + FIGURES + 2].map(|at| file.get(at..at + FIGURES));
            let records = (first != second)
                .then(|| String::from_utf8_lossy(first.unwrap_or_default()).into());
            return (second? == digest([body]).as_bytes()).then_some(Seal { records });
        }
        (is_whole(svg_ending) || is_whole(png_ending)).then_some(Seal { records: None })
    }

    /// Whether it vouches for any puzzle file, as that of a book's pages does.
    pub fn has_records(&self) -> bool {
        self.records.is_some()
    }

    /// Whether this is the very puzzle file that was made with its book.
    pub fn vouches_for(&self, records: impl AsRef<[u8]>) -> bool {
        self.records == Some(digest([records]))
    }
}

pub fn digest(parts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> String {
    let digest = parts.into_iter().fold(Sha256::new(), Sha256::chain_update).finalize();
    digest[..FIGURES / 2].iter().map(|byte| format!("{byte:02X}")).collect()
}

/// All that comes before a PDF's table of objects, and where the first half of its ID starts. The
/// second half is the digest of that body.
fn pdf_id(pdf: &[u8]) -> Option<(&[u8], usize)> {
    const TRAILER: usize = 400;
    const LEAD: &[u8] = b"/ID[<";
    let start = pdf.len().saturating_sub(TRAILER);
    let last = pdf.strip_suffix(b"\n%%EOF\n")?.rsplit(|&byte| byte == b'\n').next()?;
    let body = pdf.get(..str::from_utf8(last).ok()?.parse().ok()?)?;
    Some((body, start + pdf[start..].windows(LEAD.len()).position(|it| it == LEAD)? + LEAD.len()))
}

/// Makes the digest of its puzzle file the first half of a book's ID, which names the work.
pub fn vouch(pdf: &mut [u8], records: &str) {
    let (_, at) = pdf_id(pdf).expect("every PDF of ours has an ID");
    pdf[at..at + FIGURES].copy_from_slice(records.as_bytes());
}

/// Ends an SVG.
pub fn svg(body: String) -> String {
    let ending = svg_ending(body.as_bytes());
    body + &String::from_utf8_lossy(&ending)
}

fn svg_ending(body: &[u8]) -> Vec<u8> {
    format!("<!-- puzzlebook {} -->\n{SVG_END}", digest([body])).into()
}

/// Seals a whole PNG.
pub fn png(mut file: Vec<u8>) -> Vec<u8> {
    file.truncate(file.len() - PNG_END.len());
    file.extend(png_ending(&file));
    file
}

fn png_ending(body: &[u8]) -> Vec<u8> {
    let chunk = format!("tEXtpuzzlebook\0{}", digest([body])).into_bytes();
    let [length, check] = [chunk.len() as u32 - 4, crc32fast::hash(&chunk)].map(u32::to_be_bytes);
    [&length[..], &chunk, &check, PNG_END].concat()
}
