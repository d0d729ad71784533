//! What helps on a screen: the title, bookmarks, page labels and links.

use lopdf::{Dictionary, Object, ObjectId, StringFormat, dictionary, text_string};

use super::file::PdfFile;
use crate::canvas::{Bookmark, Properties, Target};

pub(super) fn information(properties: &Properties) -> Dictionary {
    let mut info = dictionary! {
        "Title" => text_string(&properties.title),
        "Creator" => text_string(env!("CARGO_PKG_NAME")),
    };
    if let Some(author) = &properties.author {
        info.set("Author", text_string(author));
    }
    info
}

pub(super) fn describe(file: &mut PdfFile, catalogue: &mut Dictionary, properties: &Properties) {
    catalogue.set("Lang", text_string(&properties.language));

    let mut preferences = dictionary! { "DisplayDocTitle" => true };
    // Shrunk to fit, as viewers do unasked, large print would fall under its size.
    preferences.set("PrintScaling", "None");
    if properties.imposed {
        preferences.set("Duplex", "DuplexFlipShortEdge");
    } else {
        catalogue.set("PageLabels", labels(properties.front_pages));
    }
    catalogue.set("ViewerPreferences", preferences);

    if !properties.bookmarks.is_empty() {
        let root = file.reserve();
        let mut outlines = dictionary! { "Type" => "Outlines" };
        add_bookmarks(file, &mut outlines, root, &properties.bookmarks);
        outlines.set("Count", properties.bookmarks.len() as i64);
        file.write(root, outlines);
        catalogue.set("Outlines", root);
        catalogue.set("PageMode", "UseOutlines");
    }
}

/// Roman numerals for the front pages, and then the numbers that the pages show.
fn labels(front_pages: usize) -> Dictionary {
    let first = front_pages as i64;
    let mut ranges: Vec<Object> = Vec::new();
    if first > 0 {
        ranges.extend([0.into(), dictionary! { "S" => "r" }.into()]);
    }
    ranges.extend([first.into(), dictionary! { "S" => "D", "St" => first + 1 }.into()]);
    dictionary! { "Nums" => ranges }
}

fn add_bookmarks(file: &mut PdfFile, parent: &mut Dictionary, id: ObjectId, marks: &[Bookmark]) {
    let ids: Vec<ObjectId> = marks.iter().map(|_| file.reserve()).collect();
    let (Some(&first), Some(&last)) = (ids.first(), ids.last()) else { return };
    parent.set("First", first);
    parent.set("Last", last);
    // A negative count leaves the entry folded.
    parent.set("Count", -(ids.len() as i64));
    for (i, bookmark) in marks.iter().enumerate() {
        let mut entry = dictionary! {
            "Title" => text_string(&bookmark.title),
            "Parent" => id,
            "Dest" => destination(file.pages[bookmark.page]),
        };
        if i > 0 {
            entry.set("Prev", ids[i - 1]);
        }
        if let Some(&next) = ids.get(i + 1) {
            entry.set("Next", next);
        }
        add_bookmarks(file, &mut entry, ids[i], &bookmark.children);
        file.write(ids[i], entry);
    }
}

pub(super) fn link(rectangle: Vec<Object>, to: &Target, pages: &[ObjectId]) -> Dictionary {
    let mut link = dictionary! {
        "Type" => "Annot",
        "Subtype" => "Link",
        "Rect" => rectangle,
        "Border" => vec![Object::Integer(0); 3],
    };
    match to {
        Target::Page(page) => link.set("Dest", destination(pages[*page])),
        Target::Web(address) => {
            let address = Object::String(address.as_bytes().into(), StringFormat::Hexadecimal);
            link.set("A", dictionary! { "S" => "URI", "URI" => address });
        }
        Target::Note(_) => {}
    }
    link
}

fn destination(page: ObjectId) -> Vec<Object> {
    vec![page.into(), "Fit".into()]
}
