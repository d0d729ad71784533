//! The limits on input, all far above real use. `docs/spec.md` and `docs/commands.md` list them.

const MEGABYTE: usize = 1 << 20;

pub const SPEC_BYTES: usize = MEGABYTE;
pub const PUZZLE_FILE_BYTES: usize = 64 * MEGABYTE;
pub const TEXT_FILE_BYTES: usize = 2 * MEGABYTE;
pub const FONT_BYTES: usize = 64 * MEGABYTE;

pub const PICTURE_BYTES: usize = 64 * MEGABYTE;
pub const PICTURE_PIXELS: u64 = 80_000_000;
pub const PICTURE_SIDE: u32 = 30_000;
/// The pictures of one spec, and their bytes and pixels together.
pub const PICTURES: usize = 200;
pub const ALL_PICTURE_BYTES: usize = 512 * MEGABYTE;
pub const ALL_PICTURE_PIXELS: u64 = 1_500_000_000;

/// A line of a puzzle file.
pub const LINE_BYTES: usize = 64 * 1024;
/// A JSON record. The passages of the largest maze take half of this.
pub const RECORD_BYTES: usize = 256 * 1024;
/// What an f-puzzles link holds, in characters: as it is, expanded, and with all of its file's.
pub const PAYLOAD: usize = 32 * 1024;
pub const EXPANDED_PAYLOAD: usize = 128 * 1024;
pub const ALL_EXPANDED_PAYLOADS: usize = 512 * MEGABYTE;
pub const LINES: usize = 2_000_000;
pub const PUZZLES_IN_FILE: usize = 100_000;
pub const PUZZLES_IN_BOOK: usize = 20_000;
pub const PUZZLES_IN_STREAM: usize = 1_000_000;
pub const PUZZLES_IN_DAY: usize = 12;
/// In one PDF of steps, where each takes several pages.
pub const PUZZLES_EXPLAINED: usize = 100;
/// The cages, paths, signs, dots or marks in one list of a record.
pub const CLUES: usize = 500;
/// The code in a play link, and the values and letters that it may stand for.
pub const CODE_LETTERS: usize = LINE_BYTES;
pub const CODE_VALUES: usize = 4 * LINE_BYTES;

/// In inches.
pub const SPINE: f32 = 5.0;
pub const PER_PAGE: usize = 100;
/// The levels, signs or days in one list of a spec.
pub const CHOICES: usize = 20;
pub const SECTIONS: usize = 1000;
/// The earlier volumes that one spec excludes.
pub const EXCLUDED_FILES: usize = 200;
pub const EXCLUDED_PUZZLES: usize = 1_000_000;
/// Ten years.
pub const DAYS: usize = 3660;
pub const PUPILS: usize = 1000;
/// The lines and columns of their file.
pub const CLASS_LIST: (usize, usize) = (5000, 1000);
/// A pupil's, in characters.
pub const NAME: usize = 80;
pub const THREADS: usize = 256;
pub const DOTS_PER_INCH: std::ops::RangeInclusive<u32> = 30..=1200;
pub const PICTURE_MILLIMETRES: std::ops::RangeInclusive<f32> = 10.0..=1200.0;
/// The name of an exported file, without its ending.
pub const FILE_STEM_BYTES: usize = 200;

/// The least size of type in large print, in points.
pub const LARGE_PRINT: std::ops::RangeInclusive<u8> = 16..=48;

/// A title, name or seed, in characters.
pub const SHORT_TEXT: usize = 300;
/// An introduction, a back cover or a piece of wording, in characters.
pub const LONG_TEXT: usize = 20_000;

/// The `[[text]]` pages of a spec, the characters of them all, and their lists within lists.
pub const TEXTS: usize = 100;
pub const ALL_TEXT: usize = 500_000;
pub const NESTING: usize = 6;
/// The rows and columns of one table, and the characters of its headings, which each page repeats.
pub const TABLE: (usize, usize) = (1000, 20);
pub const TABLE_HEADINGS: usize = 2000;

/// The pieces of wording in one table or file.
pub const WORDINGS: usize = 5000;

/// The faults in one report.
pub const FAULTS: usize = 20;

/// The changes in one edit of a spec: one for each section, and some more.
pub const CHANGES: usize = 1100;

/// How often one puzzle of a kept book is replaced. Its record holds all that it was before.
pub const REPLACEMENTS: usize = 50;

/// The squares of a cage, or of an arrow with its circle.
pub const CAGE_SQUARES: usize = 14;

/// The words of one word search, the characters of each and of a title, and the lists of one file.
pub const WORDS: usize = 100;
pub const WORD: usize = 60;
pub const WORD_LISTS: usize = 2000;
/// Those of a spreadsheet of words, empty ones too.
pub const WORD_CELLS: usize = 500_000;

/// Of a periodical's first puzzle.
pub const FIRST_NUMBER: usize = 999_999;
/// Either side of an editor's panel.
pub const PANEL_MILLIMETRES: std::ops::RangeInclusive<f32> = 30.0..=1200.0;
