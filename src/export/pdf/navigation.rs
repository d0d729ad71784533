//! What helps on a screen: the title, bookmarks, page labels and links.

use std::collections::BTreeMap;

use lopdf::{Dictionary, Document, Object, ObjectId, dictionary, text_string};

use crate::typeset::{Bookmark, Properties};

pub(super) fn describe(
    file: &mut Document,
    catalogue: &mut Dictionary,
    properties: &Properties,
    pages: &[ObjectId],
) {
    let mut info = dictionary! {
        "Title" => text_string(&properties.title),
        "Creator" => text_string(env!("CARGO_PKG_NAME")),
    };
    if let Some(author) = &properties.author {
        info.set("Author", text_string(author));
    }
    let info = file.add_object(info);
    file.trailer.set("Info", info);
    catalogue.set("Lang", text_string(&properties.language));

    let mut preferences = dictionary! { "DisplayDocTitle" => true };
    if properties.imposed {
        preferences.set("Duplex", "DuplexFlipShortEdge");
        preferences.set("PrintScaling", "None");
    } else {
        catalogue.set("PageLabels", labels(properties.front_pages));
    }
    catalogue.set("ViewerPreferences", preferences);

    if !properties.bookmarks.is_empty() {
        let root = file.new_object_id();
        let mut outlines = dictionary! { "Type" => "Outlines" };
        add_bookmarks(file, &mut outlines, root, &properties.bookmarks, pages);
        outlines.set("Count", properties.bookmarks.len() as i64);
        file.set_object(root, outlines);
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

fn add_bookmarks(
    file: &mut Document,
    parent: &mut Dictionary,
    parent_id: ObjectId,
    bookmarks: &[Bookmark],
    pages: &[ObjectId],
) {
    let ids: Vec<ObjectId> = bookmarks.iter().map(|_| file.new_object_id()).collect();
    let (Some(&first), Some(&last)) = (ids.first(), ids.last()) else { return };
    parent.set("First", first);
    parent.set("Last", last);
    // A negative count leaves the entry folded.
    parent.set("Count", -(ids.len() as i64));
    for (i, bookmark) in bookmarks.iter().enumerate() {
        let mut entry = dictionary! {
            "Title" => text_string(&bookmark.title),
            "Parent" => parent_id,
            "Dest" => destination(pages[bookmark.page]),
        };
        if i > 0 {
            entry.set("Prev", ids[i - 1]);
        }
        if let Some(&next) = ids.get(i + 1) {
            entry.set("Next", next);
        }
        add_bookmarks(file, &mut entry, ids[i], &bookmark.children, pages);
        file.set_object(ids[i], compact(entry));
    }
}

/// Writes links. A long book has tens of thousands, and a `lopdf` array is bulky, so they share.
#[derive(Default)]
pub(super) struct Links {
    border: Option<ObjectId>,
    rectangles: BTreeMap<[u32; 4], ObjectId>,
    destinations: BTreeMap<ObjectId, ObjectId>,
}

impl Links {
    pub(super) fn add(&mut self, file: &mut Document, sides: [f32; 4], page: ObjectId) -> ObjectId {
        let mut array = |items: Vec<Object>| file.add_object(items);
        let rectangle = self.rectangles.entry(sides.map(f32::to_bits));
        let link = dictionary! {
            "Subtype" => "Link",
            "Rect" => *rectangle.or_insert_with(|| array(sides.map(Object::Real).into())),
            "Border" => *self.border.get_or_insert_with(|| array(vec![Object::Integer(0); 3])),
            "Dest" => *self.destinations.entry(page).or_insert_with(|| array(destination(page))),
        };
        file.add_object(compact(link))
    }
}

/// A dictionary without room to grow.
pub(super) fn compact(mut dictionary: Dictionary) -> Dictionary {
    dictionary.as_hashmap_mut().shrink_to_fit();
    dictionary
}

fn destination(page: ObjectId) -> Vec<Object> {
    vec![page.into(), "Fit".into()]
}
