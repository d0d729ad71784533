//! All that a page is set with: a checked design, its style, its wording and its fonts.

use std::collections::BTreeSet;

use crate::canvas::{
    Align, Block, FIXED_SPACES, Font, FontError, FontFile, Fonts, MM, Path, Properties, Size,
    Stroke, Style, Type, glyph_of, point, size, tidy,
};
use crate::design::{
    Design, Flaw, PageSetup, Printer, SectionOutline, Wording, millimetres, refuse,
};

pub struct Context {
    pub design: Design,
    pub style: Style,
    pub words: Wording,
    pub fonts: Fonts,
    /// The design's, or the wording's for an untitled work.
    pub title: String,
}

/// The size of one page: the paper, or half of it for a booklet.
pub fn page_size(setup: &PageSetup) -> Size {
    let (width, height) = (setup.paper.width, setup.paper.height);
    if setup.booklet {
        size(width.max(height) / 2.0, width.min(height))
    } else {
        size(width, height)
    }
}

impl Context {
    /// `untitled` is the key of the wording that stands in for a missing title.
    pub fn new(
        design: &Design,
        sections: &[SectionOutline],
        untitled: &str,
    ) -> Result<Context, Vec<Flaw>> {
        let mut design = design.clone();
        for line in [&mut design.title, &mut design.subtitle, &mut design.author] {
            *line = line.as_deref().map(tidy).filter(|line| !line.is_empty());
        }
        let mut flaws = Vec::from_iter(check_paper(&design.page));
        let files = font_files(&design);
        let mut faces = Vec::new();
        for (key, file) in &files {
            match file.parse() {
                Ok(face) => faces.push(face),
                Err(error) => flaws.push(font_flaw(key, error)),
            }
        }
        let has = |character| faces.iter().all(|face| glyph_of(face, character).is_some());
        let words = Wording::new(&design.wording, has, &mut flaws);
        let characters = repertoire(&design, sections, &words, has, &mut flaws);
        refuse(flaws)?;

        let load = |(key, file): &(&str, FontFile)| {
            Font::new(file.clone(), &characters).map_err(|error| font_flaw(key, error))
        };
        let fonts = match design.font {
            Some(_) => Fonts::with_text(load(&files[0])?, files.get(1).map(load).transpose()?),
            None => Fonts::built_in(&characters),
        };
        let page = page_size(&design.page);
        Ok(Context {
            style: Style::new(
                page.width.min(page.height),
                design.page.large_print,
                if design.page.printer == Printer::Kdp { 0.75 } else { 0.4 },
            ),
            title: design.title.clone().unwrap_or_else(|| words.get(untitled).into()),
            design,
            words,
            fonts,
        })
    }

    pub fn is_kdp(&self) -> bool {
        self.design.page.printer == Printer::Kdp
    }

    /// What the document tells a viewer, unless it is for a print shop.
    pub fn properties(&self) -> Option<Properties> {
        (!self.is_kdp()).then(|| Properties {
            title: self.title.clone(),
            author: self.design.author.clone(),
            language: self.words.get("book.language").into(),
            ..Properties::default()
        })
    }

    /// A heading over a heavy rule, with the space below it.
    pub fn heading(&self, text: &str, width: f32) -> Block {
        let Style { heading, caption, .. } = self.style;
        let style = self.fonts.shrink(text, Type::bold(heading), caption, width, 1);
        let mut block = self.fonts.paragraph(text, style, width, Align::Left);
        let y = block.height + 0.2 * heading;
        block.art.stroke(Path::line([point(0.0, y), point(width, y)]), Stroke::black(2.0));
        block.height = y + 0.65 * heading;
        block
    }

    /// Ruled lines for some of "Name" and "Date", the first the longest.
    pub fn name_lines(&self, keys: &[&str], width: f32) -> Block {
        let style = Type::regular(self.style.body);
        let label = |key: &str| self.fonts.width(self.words.get(key), style) + 0.4 * style.size;
        let field = |key: &str, width: f32| {
            let mut block = self.fonts.paragraph(self.words.get(key), style, width, Align::Left);
            let y = (block.height - style.leading()).max(0.0) + style.size + 1.5;
            if label(key) < width {
                let line = Path::line([point(label(key), y), point(width, y)]);
                block.art.stroke(line, Stroke::black(self.style.rule()));
            }
            block.height = block.height.max(style.leading());
            block
        };
        let mut lines = match *keys {
            [name, date] if label(name) < 0.3 * width && label(date) < 0.2 * width => {
                let mut both = field(name, 0.6 * width);
                both.art.place(field(date, 0.36 * width).art, point(0.64 * width, 0.0));
                both
            }
            _ => Block::stack(keys.iter().map(|key| field(key, width).after(3.0 * MM))),
        };
        // Handwriting needs room above the line.
        lines = Block::stack([Block::empty(2.0 * MM), lines]);
        lines
    }
}

fn check_paper(setup: &PageSetup) -> Option<Flaw> {
    let Size { width, height } = page_size(setup);
    let usable = |side: f32| (69.9 * MM..=1200.1 * MM).contains(&side);
    (!usable(width) || !usable(height)).then(|| {
        let cause = format!("a page would be {} by {}", millimetres(width), millimetres(height));
        Flaw::new("page.paper", cause, "each side of a page must be from 70 to 1200 mm")
    })
}

/// The files that the text is set in, each with its spec key.
fn font_files(design: &Design) -> Vec<(&'static str, FontFile)> {
    let files = match &design.font {
        Some(font) => {
            [Some(font.regular.clone()), font.bold.clone()].map(|f| f.map(FontFile::User))
        }
        None => [Some(FontFile::REGULAR), Some(FontFile::BOLD)],
    };
    let keyed = ["font.regular", "font.bold"].into_iter().zip(files);
    keyed.filter_map(|(key, file)| Some((key, file?))).collect()
}

fn font_flaw(key: &str, error: FontError) -> Flaw {
    Flaw::new(
        key,
        error.to_string(),
        "name another .ttf or .otf file, or none for the built-in font",
    )
}

/// Every character that the text can use. Those that cannot be printed are added to `flaws`.
fn repertoire(
    design: &Design,
    sections: &[SectionOutline],
    words: &Wording,
    font_has: impl Fn(char) -> bool,
    flaws: &mut Vec<Flaw>,
) -> BTreeSet<char> {
    let front = &design.front;
    let back_text = design.cover.as_ref().and_then(|cover| cover.back_text.clone());
    let fields = [
        ("title", &design.title),
        ("subtitle", &design.subtitle),
        ("author", &design.author),
        ("front.copyright", &front.copyright),
        ("front.isbn", &front.isbn),
        ("front.introduction", &front.introduction),
        ("cover.back_text", &back_text),
    ];
    let mut texts: Vec<(String, Option<usize>, String)> = Vec::new();
    texts.extend(fields.iter().filter_map(|&(key, text)| Some((key.into(), None, text.clone()?))));
    for (i, section) in sections.iter().enumerate() {
        texts.extend(section.design.title.clone().map(|title| ("title".into(), Some(i), title)));
    }
    let mut built_in = String::from("0123456789 ABCDEFG");
    for (key, text) in words.printed() {
        match design.wording.contains_key(key) {
            true => texts.push((format!("wording.{key}"), None, text)),
            false => built_in += &text,
        }
    }
    texts.push(("font.regular".into(), None, built_in));

    let mut characters = BTreeSet::new();
    for (key, section, text) in texts {
        let text = tidy(&text).replace(FIXED_SPACES, " ");
        // Each character is reported once, where it first occurs.
        let new: Vec<char> = text.chars().filter(|&letter| characters.insert(letter)).collect();
        let missing: Vec<char> = new.iter().copied().filter(|&letter| !font_has(letter)).collect();
        let (cause, hint) = if !missing.is_empty() {
            let cause = format!("the font lacks {}", name(&missing));
            (cause, "choose a font that has it with `font.regular` and `font.bold`, or reword")
        } else if let Some(&letter) = new.iter().find(|&&letter| needs_shaping(letter)) {
            let cause = format!("{} is in a script that cannot be typeset here", name(&[letter]));
            (cause, "text is set left to right, one separate letter after another")
        } else {
            continue;
        };
        flaws.push(Flaw { section, ..Flaw::new(&key, cause, hint) });
    }
    characters
}

/// Whether it is in a script that runs right to left or joins or reorders its letters.
fn needs_shaping(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{DFF}' | '\u{F00}'..='\u{109F}' | '\u{1780}'..='\u{18AF}')
}

fn name(characters: &[char]) -> String {
    const SHOWN: usize = 5;
    let one = |&letter: &char| format!("`{}` (U+{:04X})", letter.escape_debug(), u32::from(letter));
    let names = characters.iter().take(SHOWN).map(one).collect::<Vec<_>>().join(", ");
    match characters.len().saturating_sub(SHOWN) {
        0 => names,
        more => format!("{names} and {more} more"),
    }
}
