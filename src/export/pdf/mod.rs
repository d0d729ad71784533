//! A document as a PDF file.
//!
//! `printpdf` holds all that it is given in a bulky form, so it encodes only the settings that pages
//! share. Points and glyphs are written between those, and the streams are bound into one file here. That
//! also leaves behind its catalogue and trailer, with their dates, counter and false claim to be PDF/X.

mod content;
mod file;
mod fonts;
mod images;
mod length;
mod navigation;
mod pdfx;
mod settings;
mod text;

use std::sync::{Mutex, PoisonError};

use lopdf::{Dictionary, Object, Stream, dictionary};
use miniz_oxide::deflate::compress_to_vec_zlib;

use super::rounded;
use crate::canvas::{Document, Link, Page, Point, Rect};
use crate::error::Error;
use crate::workers::Workers;
use file::PdfFile;
use fonts::Subsets;
use images::Images;
use settings::Settings;

/// How many pages each thread draws and encodes before they are written out. They take memory meanwhile.
const WAVE: usize = 4;
/// Each higher level takes much longer, to save a few percent.
const COMPRESSION: u8 = 2;

/// The same document always gives the same bytes.
pub fn pdf(document: &Document, workers: &Workers) -> Result<Vec<u8>, Error> {
    pdf_reporting(document, workers, &|done| workers.report(done, document.page_count))
}

/// It tells `report`, and not the workers, how many pages are done.
pub fn pdf_reporting(
    document: &Document,
    workers: &Workers,
    report: &(dyn Fn(usize) + Sync),
) -> Result<Vec<u8>, Error> {
    let pdfx_title = document.output.pdfx_title.as_deref();
    let mut file = PdfFile::new(if pdfx_title.is_some() { pdfx::VERSION } else { "1.7" });
    let (tree, resources) = (file.reserve(), file.reserve());
    file.pages = (0..document.page_count).map(|_| file.reserve()).collect();

    let (done, settings) = (Mutex::new(0), Settings::new(document.output.colours));
    let encode = |subsets: &Subsets, page: &Page| {
        let content = content::content(&page.items, document, (subsets, &settings));
        let packed = compress_to_vec_zlib(&content, COMPRESSION);
        // The lock is held while reporting, so that the count never goes back.
        let mut done = done.lock().unwrap_or_else(PoisonError::into_inner);
        *done += 1;
        report(*done);
        Stream::new(dictionary! { "Filter" => "FlateDecode" }, packed)
    };

    let (mut subsets, mut images) = (Subsets::default(), Images::default());
    let wave_length = WAVE * workers.count();
    for wave in Vec::from_iter(0..document.page_count).chunks(wave_length) {
        let mut pages = workers.at_once(wave, |&index| document.page(index))?;
        // In order and on one thread, so that glyphs always get the same numbers.
        pages.iter_mut().for_each(|page| subsets.note(document.fonts, page));
        let contents = workers.at_once(&pages, |page| encode(&subsets, page))?;
        for ((&index, page), content) in wave.iter().zip(pages).zip(contents) {
            page.images().for_each(|placed| images.add(placed.clone()));
            let mut entry =
                dictionary! { "Type" => "Page", "Parent" => tree, "Resources" => resources };
            entry.set("Contents", file.add(content));
            fill_in(&mut file, &mut entry, document, page);
            file.write(file.pages[index], entry);
        }
    }
    let mut embedded = subsets.embed(&mut file, document.fonts)?;
    let images = images.embed(&mut file, document.output.colours, workers)?;
    if !images.is_empty() {
        embedded.set("XObject", images);
    }
    file.write(resources, embedded);
    let kids = Vec::from_iter(file.pages.iter().map(|&id| Object::from(id)));
    file.write(
        tree,
        dictionary! { "Type" => "Pages", "Count" => kids.len() as i64, "Kids" => kids },
    );

    let (mut catalogue, mut trailer) =
        (dictionary! { "Type" => "Catalog", "Pages" => tree }, Dictionary::new());
    if let Some(properties) = &document.properties {
        trailer.set("Info", file.add(navigation::information(properties)));
        navigation::describe(&mut file, &mut catalogue, properties);
    }
    if let Some(title) = pdfx_title {
        trailer.set("Info", file.add(pdfx::information(title)));
        catalogue.set("OutputIntents", vec![pdfx::output_intent().into()]);
    }
    trailer.set("Root", file.add(catalogue));
    Ok(file.finish(trailer))
}

/// Writes a page's links, and adds them and its size to its entry.
fn fill_in(file: &mut PdfFile, entry: &mut Dictionary, document: &Document, page: Page) {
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
    if !page.links.is_empty() {
        let link = |link: &Link| {
            let link = navigation::link(rectangle(link.area), &link.to, &file.pages);
            file.add(link).into()
        };
        entry.set("Annots", page.links.iter().map(link).collect::<Vec<Object>>());
    }
}
