//! Words to positioned glyphs. A book repeats its words and digits, so each is shaped once.

use std::ops::Range;
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Mutex, PoisonError, RwLock};

use harfrust::{Buffer, BufferFlags, Direction, Feature, ShapeOptions, ShapePlan, ShaperFont, Tag};
use rustc_hash::FxHashMap;
use unicode_script::{Script, UnicodeScript};

use super::file::FontFile;

/// No real glyph is several times its type size, and one that was would wreck the page.
pub const LARGEST_GLYPH: i32 = 4000;

/// Lengths are in thousandths of the size.
#[derive(Default)]
pub struct Word {
    pub text: String,
    pub is_rtl: bool,
    /// From left to right.
    pub glyphs: Vec<Shaped>,
    pub advance: i32,
    /// How far its ink reaches before its origin, and past its advance.
    pub overhang: (i32, i32),
    /// Whether the font lacks any of it.
    pub has_gaps: bool,
}

pub struct Shaped {
    pub id: u16,
    pub advance: i32,
    /// Before kerning.
    pub own_advance: i32,
    /// Right and up.
    pub offset: (i32, i32),
    /// The text that it stands for, with any neighbours that have the same.
    pub cluster: Range<usize>,
}

/// A run's script, whether it is right to left, and whether its figures are tabular.
pub(super) type Manner = (Script, bool, bool);

pub(super) struct Shaper {
    /// It only caches what it reads, so a panic cannot leave it wrong.
    pub(super) font: AssertUnwindSafe<harfrust::Font>,
    plans: Mutex<FxHashMap<Manner, Arc<ShapePlan>>>,
    /// For each direction and each kind of figures.
    pub(super) words: [RwLock<FxHashMap<String, Arc<Word>>>; 4],
}

impl Shaper {
    pub(super) fn new(file: &FontFile, weight: Option<f32>) -> Option<Shaper> {
        let font = match file {
            FontFile::BuiltIn(font) => harfrust::Font::new((font.bytes)(), 0),
            FontFile::User { bytes, index, .. } => {
                let bytes: Arc<dyn AsRef<[u8]> + Send + Sync> = Arc::new(bytes.clone());
                harfrust::Font::new(bytes, *index)
            }
        }?;
        let font = match weight {
            Some(weight) => font.instance_builder().variations([("wght", weight)]).build(),
            None => font,
        };
        let (plans, words) = Default::default();
        Some(Shaper { font: AssertUnwindSafe(font), plans, words })
    }

    /// The glyphs of one run of a word, which starts so far into it.
    pub(super) fn run(&self, text: &str, start: usize, manner: Manner) -> Option<Vec<Shaped>> {
        let (script, is_rtl, is_tabular) = manner;
        let direction = if is_rtl { Direction::RightToLeft } else { Direction::LeftToRight };
        let script = harfrust::Script::from_iso15924_tag(Tag::from_u32(script.as_iso15924_tag()));
        // Old-style figures would bob up and down in a grid or a caption.
        let features = [(b"lnum", true), (b"tnum", is_tabular)]
            .map(|(tag, is_on)| Feature::new(Tag::new(tag), is_on.into(), ..));
        let plan = || ShapePlan::new(&self.font, direction, script, None, &features).into();
        let plans = || self.plans.lock().unwrap_or_else(PoisonError::into_inner);
        let plan = plans().entry(manner).or_insert_with(plan).clone();

        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_direction(direction);
        buffer.set_script(script);
        buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        let options = ShapeOptions::new().plan(Some(&plan)).features(&features);
        harfrust::shape(&ShaperFont::new(&self.font), &mut buffer, options).ok()?;

        let mut starts: Vec<usize> =
            buffer.glyph_infos().iter().map(|glyph| glyph.cluster as usize).collect();
        starts.sort_unstable();
        let scale = 1000.0 / f32::from(self.font.units_per_em());
        let scaled = |units: i32| {
            ((units as f32 * scale).round() as i32).clamp(-LARGEST_GLYPH, LARGEST_GLYPH)
        };
        let glyphs = buffer.glyph_infos().iter().zip(buffer.glyph_positions());
        let shaped = glyphs.map(|(glyph, at)| {
            let from = glyph.cluster as usize;
            let to = starts.get(starts.partition_point(|&other| other <= from));
            Shaped {
                id: glyph.glyph_id.try_into().unwrap_or(0),
                advance: scaled(at.x_advance).max(0),
                own_advance: 0,
                offset: (scaled(at.x_offset), scaled(at.y_offset)),
                cluster: start + from..start + to.map_or(text.len(), |&to| to),
            }
        });
        Some(shaped.collect())
    }
}

/// Where each run of one script starts. Figures, signs and marks go with the letters beside them.
pub(super) fn scripts(text: &str) -> Vec<(usize, Script)> {
    let own = text.char_indices().map(|(at, letter)| (at, letter.script()));
    let mut runs: Vec<(usize, Script)> = own
        .filter(|run| !matches!(run.1, Script::Common | Script::Inherited | Script::Unknown))
        .collect();
    runs.dedup_by_key(|run| run.1);
    match runs.first_mut() {
        Some(first) => first.0 = 0,
        None => runs.push((0, Script::Latin)),
    }
    runs
}
