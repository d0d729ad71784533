//! A PDF file, written an object at a time.
//!
//! `lopdf` would keep every object until the end, in a form many times the size of the file.

use lopdf::{Dictionary, Object, ObjectId, StringFormat, Writer};
use sha2::{Digest, Sha256};

pub(super) struct PdfFile {
    bytes: Vec<u8>,
    /// Where each object starts, by its number less one.
    offsets: Vec<Option<usize>>,
    /// The objects of its pages, which are reserved first so that links can lead forward.
    pub(super) pages: Vec<ObjectId>,
}

impl PdfFile {
    pub(super) fn new(version: &str) -> PdfFile {
        // The comment's high bytes tell programs that pass the file on that it is not text.
        let bytes = [b"%PDF-", version.as_bytes(), b"\n%\xE2\xE3\xCF\xD3\n"].concat();
        PdfFile { bytes, offsets: Vec::new(), pages: Vec::new() }
    }

    /// The number that the next object will have.
    pub(super) fn next_number(&self) -> u32 {
        self.offsets.len() as u32 + 1
    }

    /// A name for an object that others must refer to before it is written.
    pub(super) fn reserve(&mut self) -> ObjectId {
        self.offsets.push(None);
        (self.offsets.len() as u32, 0)
    }

    pub(super) fn write(&mut self, (number, _): ObjectId, object: impl Into<Object>) {
        self.offsets[number as usize - 1] = Some(self.bytes.len());
        self.bytes.extend(format!("{number} 0 obj\n").bytes());
        self.append(&object.into());
        self.bytes.extend(b"\nendobj\n");
    }

    pub(super) fn add(&mut self, object: impl Into<Object>) -> ObjectId {
        let id = self.reserve();
        self.write(id, object);
        id
    }

    fn append(&mut self, object: &Object) {
        Writer::write_object(&mut self.bytes, object).expect("writing to memory cannot fail");
    }

    /// Ends the file with its table of objects, and an ID that depends on its content alone, as `seal` reads it.
    pub(super) fn finish(mut self, mut trailer: Dictionary) -> Vec<u8> {
        let id =
            Object::String(Sha256::digest(&self.bytes)[..16].into(), StringFormat::Hexadecimal);
        trailer.set("ID", vec![id.clone(), id]);
        trailer.set("Size", self.next_number());
        let table = self.bytes.len();
        self.bytes.extend(format!("xref\n0 {}\n0000000000 65535 f \n", self.next_number()).bytes());
        for offset in &self.offsets {
            let offset = offset.expect("every reserved object is written");
            self.bytes.extend(format!("{offset:010} 00000 n \n").bytes());
        }
        self.bytes.extend(b"trailer\n");
        self.append(&trailer.into());
        self.bytes.extend(format!("\nstartxref\n{table}\n%%EOF\n").bytes());
        self.bytes
    }
}
