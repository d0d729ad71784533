//! Pair kerning, from a font's GPOS table or its older kern table.

use std::collections::BTreeSet;

use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::{Face, GlyphId, Tag};

/// How much to add to a glyph's advance before each of some others, in the font's units.
pub fn after(face: &Face, left: GlyphId, rights: &[GlyphId]) -> Vec<i16> {
    let tables = pair_tables(face, left);
    let old = face.tables().kern.filter(|_| face.tables().gpos.is_none());
    let pair = |&right: &GlyphId| {
        tables.iter().find_map(|table| adjustment(table, left, right)).or_else(|| {
            let usable = |table: &ttf_parser::kern::Subtable| table.horizontal && !table.variable;
            old?.subtables.into_iter().find(usable)?.glyphs_kerning(left, right)
        })
    };
    rights.iter().map(|right| pair(right).unwrap_or(0)).collect()
}

/// The tables of the `kern` feature that have pairs which start with this glyph.
fn pair_tables<'a>(face: &Face<'a>, left: GlyphId) -> Vec<PairAdjustment<'a>> {
    /// More than real fonts have, and a bound on the work that a damaged one can cause.
    const MOST: usize = 256;
    let Some(gpos) = face.tables().gpos else { return Vec::new() };
    let lookups: BTreeSet<u16> = (gpos.features.into_iter())
        .filter(|feature| feature.tag == Tag::from_bytes(b"kern"))
        .flat_map(|feature| feature.lookup_indices.into_iter().take(MOST))
        .collect();
    (lookups.into_iter().filter_map(|index| gpos.lookups.get(index)))
        .flat_map(|lookup| lookup.subtables.into_iter::<PositioningSubtable>())
        .take(MOST)
        .filter_map(|table| match table {
            PositioningSubtable::Pair(pairs) if pairs.coverage().contains(left) => Some(pairs),
            _ => None,
        })
        .collect()
}

fn adjustment(table: &PairAdjustment, left: GlyphId, right: GlyphId) -> Option<i16> {
    let (first, _) = match table {
        PairAdjustment::Format1 { coverage, sets } => sets.get(coverage.get(left)?)?.get(right)?,
        PairAdjustment::Format2 { classes, matrix, .. } => {
            matrix.get((classes.0.get(left), classes.1.get(right)))?
        }
    };
    Some(first.x_advance)
}
