//! The fonts of a book, and the texts that they cannot print.

use std::collections::BTreeSet;

use crate::canvas::{FIXED_SPACES, FontError, Fonts, Mark, Typefaces, tidy};
use crate::design::{Design, Job, KeyFault, Printed, SectionOutline, Wording, refuse};
use crate::names::list;
use crate::sorting::{Sortable, ascending, set_of};

/// A text, and the spec key to blame if it cannot be printed.
struct Keyed {
    key: String,
    section: Option<usize>,
    text: String,
}

impl Keyed {
    fn new(key: &str, section: Option<usize>, text: &str) -> Keyed {
        Keyed { key: key.into(), section, text: tidy(text).replace(FIXED_SPACES, " ") }
    }
}

/// The wording that the fonts cannot print, which is no flaw in a book that does not use it.
pub struct Unprintable {
    texts: Vec<Keyed>,
    /// The characters that a font lacks.
    missing: BTreeSet<char>,
}

/// Reads a design's fonts and its wording, which falls back on plain signs where they lack others.
pub fn load(
    design: &Design,
    sections: &[SectionOutline],
) -> Result<(Fonts, Wording, Unprintable), Vec<KeyFault>> {
    let mut flaws = Vec::new();
    let mut fonts = Fonts::new(&design.theme.typefaces).unwrap_or_else(|faults| {
        flaws.extend(faults.iter().map(|(key, error)| font_flaw(key, *error)));
        Fonts::new(&Typefaces::default()).expect("the built-in fonts are sound")
    });
    fonts.pictures.clone_from(&design.symbol_pictures);
    let has = |character| fonts.lacking(&set_of([character])).is_empty();
    let mut words = Wording::new(design, has, &mut flaws);
    let runs = sections.iter().flat_map(|section| &section.runs);
    let variants = ascending(runs.map(|run| run.rules));
    if !variants.is_empty() && !variants.iter().any(|it| it.genre().is_digit_grid()) {
        words = words.without_candidates(design);
    }
    if !variants.iter().all(|it| it.genre().is_deduced()) {
        words = words.for_looking(design, &variants);
    }
    let (own, mut texts) = (own_texts(design, sections), wording_texts(design, &words));

    let characters = set_of(own.iter().chain(&texts).flat_map(|keyed| keyed.text.chars()));
    let missing = fonts.lacking(&characters);
    flaws.extend(character_flaws(&own, characters.clone(), &missing));
    refuse(flaws)?;
    for (key, font) in fonts.own() {
        font.check(&characters).map_err(|error| font_flaw(key, error))?;
    }
    texts.retain(|keyed| keyed.text.contains(|letter| missing.contains(&letter)));
    Ok((fonts, words, Unprintable { texts, missing }))
}

impl Unprintable {
    /// Refuses a book if any of its characters are among the texts that the book prints.
    pub fn check(&self, printed: impl FnOnce() -> Vec<String>) -> Result<(), Vec<KeyFault>> {
        if self.texts.is_empty() {
            return Ok(());
        }
        let printed = printed().concat();
        // Wording that is not printed may share a character with wording that is, and is to blame.
        let mut texts: Vec<&Keyed> = self.texts.iter().collect();
        texts
            .order_by_cached_key(|keyed| !keyed.text.split(' ').all(|word| printed.contains(word)));
        refuse(character_flaws(texts, set_of(printed.chars()), &self.missing))
    }
}

/// What the user wrote for this book, and the figures of its numbers.
fn own_texts(design: &Design, sections: &[SectionOutline]) -> Vec<Keyed> {
    let front = &design.front;
    let back_text = design.cover.as_ref().and_then(|cover| cover.back_text.clone());
    let fields = [
        ("title", &design.title),
        ("subtitle", &design.subtitle),
        ("author", &design.author),
        ("series", &design.series),
        ("volume", &design.volume),
        ("front.copyright", &front.copyright),
        ("front.dedication", &front.dedication),
        ("front.isbn", &front.isbn),
        ("front.introduction", &front.introduction),
        ("cover.back_text", &back_text),
        ("panel.credit", &design.panel.as_ref().and_then(|panel| panel.credit.clone())),
    ];
    let fields =
        fields.iter().filter_map(|(key, text)| Some(Keyed::new(key, None, text.as_ref()?)));
    let titles = sections.iter().enumerate().filter_map(|(i, section)| {
        Some(Keyed::new("title", Some(i), section.design.title.as_ref()?))
    });
    let pages = design.texts.iter().enumerate();
    let pages = pages.map(|(i, page)| Keyed::new(&format!("text.{i}"), None, &page.words()));
    let pupils = if let Job::Class(names) = &design.job { &names[..] } else { &[] };
    let pupils = pupils.iter().chain(&design.groups).map(|name| Keyed::new("pupils", None, name));
    let symbols = sections.iter().enumerate().flat_map(|(i, section)| {
        section.runs.iter().filter(|run| !run.symbols.are_numbers()).map(move |run| {
            let signs: Vec<String> =
                (1..=run.kind().digits()).map(|digit| run.symbols.sign(digit)).collect();
            Keyed::new("symbols", Some(i), &signs.join(" ").replace(Mark::is, ""))
        })
    });
    let pictures = sections.iter().enumerate().flat_map(|(i, section)| {
        let (Printed { pictures, lists }, is_new) = (&section.printed, section.known.is_empty());
        let letters = lists.iter().flat_map(|(_, it)| it.list.texts());
        let letters = String::from_iter(set_of(letters.collect::<String>().chars()));
        [("picture", pictures.join(" ")), ("words", letters)]
            .map(|(key, text)| Keyed::new(if is_new { key } else { "file" }, Some(i), &text))
    });
    let figures = [Keyed::new("font.regular", None, "01234 56789")];
    fields
        .chain(titles)
        .chain(symbols)
        .chain(pictures)
        .chain(pupils)
        .chain(pages)
        .chain(figures)
        .collect()
}

/// Each replacement, and then all the built-in wording with the letters of large grids, and the signs of sums.
fn wording_texts(design: &Design, words: &Wording) -> Vec<Keyed> {
    let (mut texts, mut built_in) = (Vec::new(), String::from("ABCDEFG+=<>/-"));
    for (key, text) in words.texts() {
        match design.wording.contains_key(key) {
            true => texts.push(Keyed::new(&format!("wording.{key}"), None, &text)),
            false => built_in += &text,
        }
    }
    texts.push(Keyed::new("font.regular", None, &built_in));
    texts
}

/// Reports each of the `printed` characters that cannot be set, once, where it first occurs.
fn character_flaws<'a>(
    texts: impl IntoIterator<Item = &'a Keyed>,
    mut printed: BTreeSet<char>,
    missing: &BTreeSet<char>,
) -> Vec<KeyFault> {
    let flaw = |Keyed { key, section, text }: &Keyed| {
        let is_lacked = |letter: &char| printed.remove(letter) && missing.contains(letter);
        let lacked: Vec<char> = text.chars().filter(is_lacked).collect();
        let hint = "choose a font that has it with `font.regular` and `font.bold`, or reword";
        (!lacked.is_empty()).then(|| KeyFault {
            section: *section,
            ..KeyFault::new(key, format!("the font lacks {}", name(&lacked)), hint)
        })
    };
    texts.into_iter().filter_map(flaw).collect()
}

fn font_flaw(key: &str, error: FontError) -> KeyFault {
    let hint = "name another .ttf or .otf file, or none for the built-in font";
    KeyFault::new(key, error.to_string(), hint)
}

pub fn name(characters: &[char]) -> String {
    const SHOWN: usize = 5;
    let one = |&letter: &char| format!("`{}` (U+{:04X})", letter.escape_debug(), u32::from(letter));
    let more = (characters.len() > SHOWN).then(|| format!("{} more", characters.len() - SHOWN));
    list(characters.iter().take(SHOWN).map(one).chain(more), "and")
}
