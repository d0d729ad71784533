//! A document as a PDF file.
//!
//! `printpdf` encodes the pages and fonts. It holds all that it is given in a bulky form, so it is
//! given a few pages at a time, and their compressed streams are bound into one file with `lopdf`.

mod content;
mod fonts;
mod navigation;

use std::collections::BTreeSet;

use lopdf::{Dictionary, Object, ObjectId, Stream, StringFormat, dictionary};
use printpdf::{Mm, Op, PdfDocument, PdfPage, PdfSaveOptions};
use rayon::prelude::*;
use sha2::{Digest, Sha256};

use super::{ExportError, rounded};
use crate::typeset::{Document, Item, Link, Page, Rect};

/// How many pages are encoded at a time.
const BATCH: usize = 16;

struct EncodedPage {
    content: Stream,
    links: Vec<Link>,
    /// The fonts that it uses, by their place among the document's.
    fonts: BTreeSet<usize>,
}

impl From<lopdf::Error> for ExportError {
    fn from(error: lopdf::Error) -> ExportError {
        ExportError(format!("cannot assemble the PDF: {error}"))
    }
}

/// The same document always gives the same bytes.
pub fn pdf(document: &Document) -> Result<Vec<u8>, ExportError> {
    let blank = fonts::blank_document(document.fonts);
    let indexes: Vec<usize> = (0..document.page_count).collect();
    let batches = indexes.par_chunks(BATCH).map(|batch| encode(document, &blank, batch));
    let batches: Vec<Vec<EncodedPage>> = batches.collect::<Result<_, _>>()?;
    let pages: Vec<EncodedPage> = batches.into_iter().flatten().collect();

    let used: BTreeSet<usize> = pages.iter().flat_map(|page| page.fonts.iter().copied()).collect();
    let (mut file, resources) = embed_fonts(&blank, fonts::specimen(document.fonts, &used))?;

    let streams: usize = pages.iter().map(|page| page.content.content.len()).sum();
    let mut fingerprint = Sha256::new();
    pages.iter().for_each(|page| fingerprint.update(&page.content.content));
    let id = Object::String(fingerprint.finalize()[..16].to_vec(), StringFormat::Hexadecimal);
    file.trailer = dictionary! { "ID" => vec![id.clone(), id] };
    let (tree, ids) = bind(&mut file, document, pages, resources);
    let mut catalogue = dictionary! { "Type" => "Catalog", "Pages" => tree };
    if let Some(properties) = &document.properties {
        navigation::describe(&mut file, &mut catalogue, properties, &ids);
    }
    let catalogue = file.add_object(catalogue);
    file.trailer.set("Root", catalogue);
    file.version = "1.7".into();

    // Growing by doubling would briefly hold the file two or three times over.
    let mut bytes = Vec::with_capacity(streams + 200 * file.objects.len());
    file.save_to(&mut bytes).map_err(lopdf::Error::from)?;
    Ok(bytes)
}

fn convert(blank: &PdfDocument, pages: Vec<Vec<Op>>) -> lopdf::Document {
    let mut document = blank.clone();
    document.pages = pages.into_iter().map(|ops| PdfPage::new(Mm(1.0), Mm(1.0), ops)).collect();
    let options = PdfSaveOptions { optimize: false, subset_fonts: false, ..Default::default() };
    document.to_lopdf_document(&options, &mut Vec::new())
}

/// A file that holds nothing but the fonts which a specimen page uses, and the resources for them.
fn embed_fonts(
    blank: &PdfDocument,
    specimen: Vec<Op>,
) -> Result<(lopdf::Document, Dictionary), ExportError> {
    let mut file = convert(blank, vec![specimen]);
    let page = file.page_iter().next().ok_or(lopdf::Error::PageNumberNotFound(1))?;
    let resources = file.get_dict_in_dict(file.get_dictionary(page)?, b"Resources")?;
    let resources = dictionary! { "Font" => resources.get(b"Font")?.clone() };
    // This drops printpdf's catalogue and trailer, with their dates and false claim to be PDF/X.
    file.trailer = resources.clone();
    file.prune_objects();
    file.compress();
    Ok((file, resources))
}

fn encode(
    document: &Document,
    blank: &PdfDocument,
    indexes: &[usize],
) -> Result<Vec<EncodedPage>, ExportError> {
    let pages: Vec<_> = indexes.iter().map(|&index| document.page(index)).collect();
    let ops = pages.iter().map(|page| content::ops(&page.items, document)).collect();
    let file = convert(blank, ops);
    let encoded = |(page, id): (Page, ObjectId)| {
        let stream = file.get_dictionary(id)?.get_deref(b"Contents", &file)?;
        let mut content = stream.as_stream()?.clone();
        content.compress()?;
        content.content.shrink_to_fit();
        let fonts = page.items.iter().filter_map(|item| match item {
            Item::Text(text) => Some(document.fonts.place(text.style.face)),
            _ => None,
        });
        Ok(EncodedPage { content, fonts: fonts.collect(), links: page.links })
    };
    pages.into_iter().zip(file.page_iter()).map(encoded).collect()
}

/// Adds the pages, and returns their tree and each of them.
fn bind(
    file: &mut lopdf::Document,
    document: &Document,
    pages: Vec<EncodedPage>,
    resources: Dictionary,
) -> (ObjectId, Vec<ObjectId>) {
    let tree = file.new_object_id();
    let ids: Vec<ObjectId> = pages.iter().map(|_| file.new_object_id()).collect();
    let resources = file.add_object(resources);
    let whole = Rect::new(Default::default(), document.size);
    let sides = |area: Rect| {
        [area.left, whole.bottom - area.bottom, area.right, whole.bottom - area.top].map(rounded)
    };
    let rectangle = |area: Rect| Vec::from(sides(area).map(Object::Real));
    let mut links = navigation::Links::default();
    for (page, &id) in pages.into_iter().zip(&ids) {
        let mut entry = dictionary! {
            "Type" => "Page",
            "Parent" => tree,
            "MediaBox" => rectangle(whole),
            "Resources" => resources,
            "Contents" => file.add_object(page.content),
        };
        if document.bleed > 0.0 {
            entry.set("BleedBox", rectangle(whole));
            entry.set("TrimBox", rectangle(whole.grown(-document.bleed)));
        }
        if !page.links.is_empty() {
            let link = |link: &Link| links.add(file, sides(link.area), ids[link.page]).into();
            entry.set("Annots", page.links.iter().map(link).collect::<Vec<Object>>());
        }
        file.set_object(id, navigation::compact(entry));
    }
    let kids: Vec<Object> = ids.iter().map(|&id| id.into()).collect();
    file.set_object(
        tree,
        dictionary! { "Type" => "Pages", "Count" => ids.len() as i64, "Kids" => kids },
    );
    (tree, ids)
}
