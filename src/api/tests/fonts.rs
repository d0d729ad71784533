//! Damaged fonts, all the way to a PDF.

use std::cell::Cell;

use proptest::prelude::*;

use super::pdf;
use crate::canvas::{Family, FontError};
use crate::design::Design;
use crate::typeset::BookLayout;
use crate::typeset::tests::{classics, entries, runner, with_font};

#[test]
fn a_mutated_font_gives_a_book_or_a_fault_and_never_a_panic() {
    let file = Family::default().regular;
    let records = file.parse().unwrap().raw_face().table_records.into_iter();
    // Most of a font is glyphs that no book uses, so changes go near the start of each table.
    let mut tables: Vec<(usize, usize)> =
        records.map(|table| (table.offset as usize, table.length as usize)).collect();
    tables.push((0, 12 + 16 * tables.len()));
    let reach = prop_oneof![0..64usize, 0..1000usize, 0..12_000usize];
    let byte = prop_oneof![Just(0), Just(0x7F), Just(0xFF), any::<u8>()];
    let change = (prop::sample::select(tables), reach, byte);
    let (printed, refused) = (Cell::new(0), Cell::new(0));
    let entries = entries(&Design::default(), &classics(1));
    let property = |changes: Vec<((usize, usize), usize, u8)>| {
        let mut bytes = file.bytes().to_vec();
        changes
            .into_iter()
            .for_each(|((start, length), at, byte)| bytes[start + at % length] = byte);
        match BookLayout::new(&with_font(&bytes), &classics(1)) {
            Ok(plan) => {
                assert!(pdf(&plan.set(&entries).unwrap().interior()).starts_with(b"%PDF"));
                printed.set(printed.get() + 1);
            }
            Err(flaws) => {
                assert!(flaws.iter().all(|flaw| flaw.cause != FontError::ReaderFailed.to_string()));
                refused.set(refused.get() + 1);
            }
        }
        Ok(())
    };
    runner(300).run(&prop::collection::vec(change, 1..30), property).unwrap();
    assert!(printed.get() >= 20 && refused.get() >= 20, "{printed:?} printed, {refused:?} refused");
}
