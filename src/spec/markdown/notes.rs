//! Footnotes, which are numbered in the order of their marks.

use std::collections::HashMap;
use std::ops::Range;

use crate::design::prose::Part;
use crate::error::{Fault, quote};

#[derive(Default)]
pub struct Footnotes {
    /// The place of each label that has been referred to.
    places: HashMap<String, usize>,
    /// The label of each text, and where it is typed.
    texts: Vec<(String, Range<usize>, Vec<Part>)>,
    /// While a note is read, the parts of the page wait in its place.
    pub is_open: bool,
}

impl Footnotes {
    /// The place of a note, from 0.
    pub fn refer(&mut self, label: &str) -> Result<usize, Fault> {
        if self.is_open {
            return Err(Fault::new("a footnote cannot have a footnote", "join the two"));
        }
        let next = self.places.len();
        Ok(*self.places.entry(label.to_lowercase()).or_insert(next))
    }

    pub fn open(&mut self, label: &str, span: Range<usize>, parts: &mut Vec<Part>) {
        self.texts.push((label.to_lowercase(), span, std::mem::take(parts)));
        self.is_open = true;
    }

    pub fn close(&mut self, parts: &mut Vec<Part>) {
        self.texts.last_mut().into_iter().for_each(|text| std::mem::swap(&mut text.2, parts));
        self.is_open = false;
    }

    /// In order. A text that would not be printed is refused.
    pub fn finish(mut self) -> Result<Vec<Vec<Part>>, (Fault, Range<usize>)> {
        let mut notes = vec![Vec::new(); self.places.len()];
        for (label, span, parts) in self.texts {
            let Some(place) = self.places.remove(&label) else {
                let mark = quote(&format!("[^{label}]"));
                let cause = format!("no mark {mark} leads to this footnote, or it has two texts");
                let hint = "put the mark in the text, or take this out";
                return Err((Fault::new(cause, hint), span));
            };
            notes[place] = parts;
        }
        Ok(notes)
    }
}
