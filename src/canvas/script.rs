//! What Unicode says of a text: which way it runs, where it may break, and what is never seen.

use unicode_bidi::{BidiClass, Direction, ParagraphBidiInfo, bidi_class, get_base_direction};
use unicode_linebreak::{BreakClass, break_property, linebreaks};

/// Spaces that a line never breaks at. They print as plain spaces.
pub const FIXED_SPACES: [char; 2] = ['\u{A0}', '\u{202F}'];

/// It is never seen, and [`tidy`] takes it out.
pub const JOINER: char = '\u{2060}';
const ZERO_WIDTH_SPACE: char = '\u{200B}';

fn has_rtl(text: &str) -> bool {
    let is_rtl = |letter| matches!(bidi_class(letter), BidiClass::R | BidiClass::AL);
    text.chars().any(|letter| !letter.is_ascii() && !is_direction_mark(letter) && is_rtl(letter))
}

fn is_direction_mark(letter: char) -> bool {
    matches!(letter, '\u{61C}' | '\u{200E}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Whether a paragraph runs from right to left.
pub fn is_rtl(text: &str) -> bool {
    has_rtl(text) && get_base_direction(text) == Direction::Rtl
}

/// One line of a paragraph, marked so that it runs the paragraph's way whatever it starts with.
pub fn directed(line: &str, is_rtl: bool) -> String {
    match (is_rtl, get_base_direction(line)) {
        (true, Direction::Ltr | Direction::Mixed) => format!("\u{200F}{line}"),
        (false, Direction::Rtl) => format!("\u{200E}{line}"),
        _ => line.into(),
    }
}

/// The stretches of a line that run one way, from left to right, and whether each is right to left.
pub fn runs(text: &str, mut visit: impl FnMut(&str, bool)) {
    if !has_rtl(text) && !text.starts_with('\u{200F}') {
        return visit(text, false);
    }
    let (levels, runs) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
    runs.into_iter().for_each(|run| visit(&text[run.clone()], levels[run.start].is_rtl()));
}

/// Whether it is Chinese or Japanese.
pub fn is_wide(letter: char) -> bool {
    matches!(letter, '\u{2E80}'..='\u{30FF}' | '\u{3190}'..='\u{9FFF}' | '\u{F900}'..='\u{FAFF}' | '\u{FF00}'..='\u{FF9F}' | '\u{20000}'..='\u{3FFFF}')
}

/// Whether a letter's script puts no spaces between its words, as Thai and Chinese do not.
pub fn is_unspaced(letter: char) -> bool {
    is_wide(letter) || break_property(letter.into()) == BreakClass::ComplexContext
}

/// A text with single plain spaces between its words, and without the unseen marks that come along
/// with pasted text and have no work to do in it.
pub fn tidy(text: &str) -> String {
    let (keeps_direction, mut tidy, mut gap) = (has_rtl(text), String::new(), None);
    for letter in text.chars() {
        let after_unspaced = tidy.ends_with(is_unspaced);
        match letter {
            '\u{AD}' | '\u{FEFF}' | JOINER => {}
            // It is how Thai tells its words apart.
            ZERO_WIDTH_SPACE if !after_unspaced => {}
            _ if is_direction_mark(letter) && !keeps_direction => {}
            _ if letter.is_whitespace() && !FIXED_SPACES.contains(&letter) => {
                gap = Some(gap == Some(true) || letter == '\n');
            }
            _ => {
                // A line break in Chinese is no space.
                let is_mere_break = |is_break| is_break && after_unspaced && is_wide(letter);
                if gap.take().is_some_and(|is_break| !is_mere_break(is_break)) && !tidy.is_empty() {
                    tidy.push(' ');
                }
                tidy.push(letter);
            }
        }
    }
    tidy
}

/// Where a line may end.
pub fn breaks(text: &str) -> Vec<usize> {
    // A range of numbers reads as one word, and so does a name such as X-Wing.
    let is_range = |at: usize| {
        let mut before = text[..at].chars().rev();
        matches!(before.next(), Some('–' | '-' | '/'))
            && before.next().is_some_and(|c| c.is_ascii_digit() || c.is_ascii_uppercase())
    };
    linebreaks(text).map(|(at, _)| at).filter(|&at| at == text.len() || !is_range(at)).collect()
}

/// Whether a word that is too long for its line may be cut before this letter.
pub fn starts_cluster(letter: char) -> bool {
    let is_mark = unicode_normalization::char::is_combining_mark(letter);
    !is_mark && !matches!(letter, '\u{200C}' | '\u{200D}' | '\u{E33}' | '\u{EB3}')
}
