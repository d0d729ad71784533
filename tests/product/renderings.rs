//! Each variant's puzzle and answer, against a small picture that somebody has looked at.
//!
//! `ADD_REFERENCES=1 cargo test` writes the pictures that are missing, and replaces none. To accept
//! a change of drawing, look at the new picture and copy it over the old.

use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use puzzlebook::{Level, PictureStyle, Pictures, Request, Seed, Variant, generate};

use crate::support::repository;

const DOTS_PER_INCH: u32 = 60;

/// Of 255. Another processor may round an edge differently.
const TOLERANCE: u8 = 24;

fn pixels(png: &[u8]) -> (u32, Vec<u8>) {
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    (reader.next_frame(&mut pixels).unwrap().width, pixels)
}

fn look_alike(a: &[u8], b: &[u8]) -> bool {
    let ((width, a), (other_width, b)) = (pixels(a), pixels(b));
    (width, a.len()) == (other_width, b.len())
        && a.iter().zip(b).all(|(a, b)| a.abs_diff(b) <= TOLERANCE)
}

#[test]
fn every_variant_is_drawn_as_in_its_reference() {
    let pictures = Pictures::new(&PictureStyle::default()).unwrap();
    let mut changed = Vec::new();
    for variant in Variant::all() {
        let request = Request::new(variant, variant.default_size(), Level::Easy).unwrap();
        let puzzle = generate(&request, &Seed::new("renderings"), 0).unwrap();
        let drawn = [pictures.puzzle(&puzzle), pictures.answer(&puzzle)]
            .map(|picture| picture.to_png(DOTS_PER_INCH).unwrap());
        assert!(!look_alike(&drawn[0], &drawn[1]));
        let names = ["puzzle", "answer"].map(|view| format!("{variant}-{view}.png"));
        changed.extend(changed_from_references(names.into_iter().zip(drawn)));
    }
    assert!(changed.is_empty(), "these differ from tests/renderings: {changed:#?}");
}

/// Saves those of some named pictures that differ from their references, and returns where.
pub fn changed_from_references(drawn: impl IntoIterator<Item = (String, Vec<u8>)>) -> Vec<PathBuf> {
    let mut changed = Vec::new();
    for (name, png) in drawn {
        let reference = repository("tests/renderings").join(&name);
        if std::env::var_os("ADD_REFERENCES").is_some() && !reference.exists() {
            fs::write(&reference, &png).unwrap();
        }
        if !fs::read(&reference).is_ok_and(|reference| look_alike(&reference, &png)) {
            changed.push(Path::new(env!("CARGO_TARGET_TMPDIR")).join(name));
            fs::write(&changed[changed.len() - 1], png).unwrap();
        }
    }
    changed
}
