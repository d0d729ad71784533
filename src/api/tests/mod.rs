//! Tests that need both the typesetter and the exporters.

mod covers;
mod export;
mod fonts;

use crate::canvas::Document;
use crate::workers::Workers;

fn pdf(document: &Document) -> Vec<u8> {
    crate::export::pdf(document, &Workers::new(2).unwrap()).unwrap()
}
