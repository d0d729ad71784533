//! A document as a PDF file.
//!
//! `printpdf` encodes the pages and fonts. It holds all that it is given in a bulky form, so it is
//! given a few pages at a time, and their compressed streams are bound into one file here. That also
//! leaves behind its catalogue and trailer, with their dates, counter and false claim to be PDF/X.

mod content;
mod file;
mod fonts;
mod images;
mod navigation;
mod pdfx;

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use lopdf::{Dictionary, Object, ObjectId, Stream, dictionary};
use miniz_oxide::deflate::compress_to_vec_zlib;
use printpdf::{Mm, Op, PdfDocument, PdfPage, PdfSaveOptions};
use rayon::prelude::*;

use super::rounded;
use crate::canvas::{Document, Fonts, Item, Link, Page, Placed, Point, Rect};
use crate::error::{Error, Fault};
use crate::workers::Workers;
use file::File;
use images::Images;

/// How many pages a thread encodes at a time. A page of killer answers takes 2 MB meanwhile.
const BATCH: usize = 2;
/// How many pages are encoded before they are written out.
const WAVE: usize = 256;
/// Higher levels take several times as long to save a few percent.
const COMPRESSION: u8 = 3;

struct EncodedPage {
    content: Stream,
    links: Vec<Link>,
    images: Vec<Placed>,
    /// The fonts that it uses, by their place among the document's.
    fonts: BTreeSet<usize>,
}

fn failed(error: lopdf::Error) -> Error {
    Error::work(Fault::new(format!("cannot assemble the PDF: {error}"), ""))
}

/// The same document always gives the same bytes.
pub fn pdf(document: &Document, workers: &Workers) -> Result<Vec<u8>, Error> {
    let blank = fonts::blank_document(document.fonts);
    let pdfx_title = document.output.pdfx_title.as_deref();
    let mut file = File::new(if pdfx_title.is_some() { pdfx::VERSION } else { "1.7" });
    let (tree, resources) = (file.reserve(), file.reserve());
    let ids: Vec<ObjectId> = (0..document.page_count).map(|_| file.reserve()).collect();

    let done = Mutex::new(0);
    let encode = |batch: &[usize]| {
        workers.proceed()?;
        let pages = encode(document, &blank, batch).map_err(failed)?;
        // The lock is held while reporting, so that the count never goes back.
        let mut done = done.lock().unwrap_or_else(PoisonError::into_inner);
        *done += batch.len();
        workers.report(*done, ids.len());
        Ok::<_, Error>(pages)
    };

    let mut used = BTreeSet::new();
    let mut images = Images::default();
    for wave in Vec::from_iter(0..ids.len()).chunks(WAVE) {
        let batches: Vec<Vec<EncodedPage>> =
            workers.install(|| wave.par_chunks(BATCH).map(encode).collect::<Result<_, _>>())?;
        for (&index, mut page) in wave.iter().zip(batches.into_iter().flatten()) {
            used.append(&mut page.fonts);
            page.images.drain(..).for_each(|placed| images.add(placed));
            let mut entry =
                dictionary! { "Type" => "Page", "Parent" => tree, "Resources" => resources };
            fill_in(&mut file, &mut entry, document, page, &ids);
            file.write(ids[index], entry);
        }
    }
    let mut embedded = embed_fonts(&mut file, &blank, document.fonts, &used).map_err(failed)?;
    let images = images.embed(&mut file, document.output.colours, workers)?;
    if !images.is_empty() {
        embedded.set("XObject", images);
    }
    file.write(resources, embedded);
    let kids: Vec<Object> = ids.iter().map(|&id| id.into()).collect();
    file.write(
        tree,
        dictionary! { "Type" => "Pages", "Count" => ids.len() as i64, "Kids" => kids },
    );

    let (mut catalogue, mut trailer) =
        (dictionary! { "Type" => "Catalog", "Pages" => tree }, Dictionary::new());
    if let Some(properties) = &document.properties {
        trailer.set("Info", file.add(navigation::information(properties)));
        navigation::describe(&mut file, &mut catalogue, properties, &ids);
    }
    if let Some(title) = pdfx_title {
        trailer.set("Info", file.add(pdfx::information(title)));
        catalogue.set("OutputIntents", vec![pdfx::output_intent().into()]);
    }
    trailer.set("Root", file.add(catalogue));
    Ok(file.finish(trailer))
}

fn convert(blank: &PdfDocument, pages: Vec<Vec<Op>>) -> lopdf::Document {
    let mut document = blank.clone();
    document.pages = pages.into_iter().map(|ops| PdfPage::new(Mm(1.0), Mm(1.0), ops)).collect();
    let options = PdfSaveOptions { optimize: false, subset_fonts: false, ..Default::default() };
    document.to_lopdf_document(&options, &mut Vec::new())
}

fn encode(
    document: &Document,
    blank: &PdfDocument,
    indexes: &[usize],
) -> lopdf::Result<Vec<EncodedPage>> {
    let pages: Vec<Page> = indexes.iter().map(|&index| document.page(index)).collect();
    let converted =
        convert(blank, pages.iter().map(|page| content::ops(&page.items, document)).collect());
    let encoded = |(page, id): (Page, ObjectId)| {
        let plain =
            converted.get_dictionary(id)?.get_deref(b"Contents", &converted)?.as_stream()?;
        let packed = compress_to_vec_zlib(&plain.content, COMPRESSION);
        let fonts = page.items.iter().filter_map(|item| match item {
            Item::Text(text) => Some(document.fonts.place(text.style.face)),
            _ => None,
        });
        let content = Stream::new(dictionary! { "Filter" => "FlateDecode" }, packed);
        let images = page.images().cloned().collect();
        Ok(EncodedPage { content, images, fonts: fonts.collect(), links: page.links })
    };
    pages.into_iter().zip(converted.page_iter()).map(encoded).collect()
}

/// Writes a page's content and links, and adds them and its size to its entry.
fn fill_in(
    file: &mut File,
    entry: &mut Dictionary,
    document: &Document,
    page: EncodedPage,
    ids: &[ObjectId],
) {
    let whole = Rect::new(Point::default(), document.size);
    let rectangle = |area: Rect| -> Vec<Object> {
        let sides = [area.left, whole.bottom - area.bottom, area.right, whole.bottom - area.top];
        sides.map(|side| rounded(side).into()).into()
    };
    entry.set("MediaBox", rectangle(whole));
    if document.bleed > 0.0 || document.output.pdfx_title.is_some() {
        entry.set("BleedBox", rectangle(whole));
        entry.set("TrimBox", rectangle(whole.grown(-document.bleed)));
    }
    entry.set("Contents", file.add(page.content));
    if !page.links.is_empty() {
        let link =
            |link: &Link| file.add(navigation::link(rectangle(link.area), ids[link.page])).into();
        entry.set("Annots", page.links.iter().map(link).collect::<Vec<Object>>());
    }
}

/// Writes the fonts that are used, which printpdf embeds for a specimen page, and names them.
fn embed_fonts(
    file: &mut File,
    blank: &PdfDocument,
    fonts: &Fonts,
    used: &BTreeSet<usize>,
) -> lopdf::Result<Dictionary> {
    let mut specimen = convert(blank, vec![fonts::specimen(fonts, used)]);
    let page = specimen.page_iter().next().ok_or(lopdf::Error::PageNumberNotFound(1))?;
    let resources = specimen.get_dict_in_dict(specimen.get_dictionary(page)?, b"Resources")?;
    // With the fonts as all that its trailer leads to, pruning leaves nothing else.
    specimen.trailer = dictionary! { "Font" => resources.get(b"Font")?.clone() };
    specimen.prune_objects();
    specimen.compress();
    specimen.renumber_objects_with(file.next_number());
    for object in specimen.objects.into_values() {
        file.add(object);
    }
    Ok(specimen.trailer)
}
