//! Noticing pictures that have too few pixels for the size at which they are printed.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use crate::canvas::{Document, Page, Placed};
use crate::design::millimetres;
use crate::error::Fault;

/// What print shops ask for.
const SHARP: f32 = 300.0;

/// Each coarse picture where it is coarsest, by its name.
#[derive(Default)]
pub struct Resolutions(Mutex<BTreeMap<String, Placed>>);

impl Resolutions {
    pub fn note(&self, page: &Page) {
        for placed in page.images().filter(|placed| placed.dots_per_inch().round() < SHARP) {
            let mut coarse = self.0.lock().unwrap_or_else(PoisonError::into_inner);
            let worst = coarse.entry(placed.image.name().into()).or_insert_with(|| placed.clone());
            if placed.dots_per_inch() < worst.dots_per_inch() {
                *worst = placed.clone();
            }
        }
    }

    /// The same document, whose pages are noted as they are drawn.
    pub fn watching<'a>(&'a self, document: Document<'a>) -> Document<'a> {
        let (draw, fonts) = (document.draw, document.fonts);
        let draw = Box::new(move |index| {
            let page = fonts.drawing_marks(draw(index));
            self.note(&page);
            page
        });
        Document { draw, ..document }
    }

    /// Adds a warning for each coarse picture, in the place of any earlier one about it.
    pub fn warn(self, warnings: &mut Vec<Fault>) {
        for (name, placed) in self.0.into_inner().unwrap_or_else(PoisonError::into_inner) {
            let (dots, (width, height)) = (placed.dots_per_inch(), placed.image.pixels());
            let start = format!("`{name}` may print blurred");
            let cause = format!(
                "{start}: {} wide, it has {dots:.0} pixels to the inch, and print needs {SHARP}",
                millimetres(placed.area.size().width)
            );
            let [across, down] = [width, height].map(|side| (side as f32 * SHARP / dots).ceil());
            let hint = format!("it has {width} by {height} pixels; use one of {across} by {down}");
            warnings.retain(|warning| !warning.cause().starts_with(&start));
            warnings.push(Fault::new(cause, hint));
        }
    }
}
