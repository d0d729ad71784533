//! The line over an answer: its number, its name, and where or whose its puzzle is.

use super::chapters::{Outline, Topic};
use crate::canvas::{Align, Face, Page, Type, point};
use crate::typeset::context::Context;
use crate::typeset::tiling::{Tile, Trim};

/// How the number and page over an answer are set.
#[derive(Clone, Copy, Debug)]
pub struct Caption {
    pub size: f32,
    /// Whether the page is under the number and not beside it.
    stacked: bool,
}

pub struct Label {
    number: String,
    /// Its puzzle's page, or its pupil.
    owner: String,
    face: Face,
}

impl Label {
    pub fn of(
        context: &Context,
        outline: &Outline,
        puzzle: usize,
        puzzle_pages: &[usize],
    ) -> Label {
        let (number, chapter) =
            (outline.slots[puzzle].number.to_string(), outline.chapter_of(puzzle));
        if let Topic::Pupil { .. } = chapter.topic {
            return Label { number, owner: chapter.title.clone(), face: Face::BoldText };
        }
        let owner = context.words.fill("caption.puzzle", &[("page", &(puzzle_pages[puzzle] + 1))]);
        Label { number, owner, face: Face::Text }
    }

    /// One as wide as any, in a book with no page above `last_page`.
    pub fn widest(context: &Context, outline: &Outline, last_page: usize) -> Label {
        let (fonts, last) = (&context.fonts, outline.slots.last().map_or(1, |slot| slot.number));
        let number = fonts.widest_number(last, Face::BoldText);
        let pupils = outline.chapters.iter().filter(|it| matches!(it.topic, Topic::Pupil { .. }));
        let width = |name: &&String| fonts.width(name, Type::bold(1.0));
        match pupils.map(|pupil| &pupil.title).max_by(|a, b| width(a).total_cmp(&width(b))) {
            Some(name) => Label { number, owner: name.clone(), face: Face::BoldText },
            None => {
                let page = fonts.widest_number(last_page, Face::Text);
                Label {
                    number,
                    owner: context.words.fill("caption.puzzle", &[("page", &page)]),
                    face: Face::Text,
                }
            }
        }
    }
}

pub fn trim(context: &Context, widest: &Label, width: f32) -> Option<Trim<Caption>> {
    let (fonts, style) = (&context.fonts, &context.style);
    let forms = [(style.small, false), (style.least_type, false), (style.least_type, true)];
    forms.into_iter().find_map(|(size, stacked)| {
        let number = fonts.width(&widest.number, Type::bold(size));
        let owner = fonts.width(&widest.owner, Type::new(widest.face, size));
        let (needs, lines) =
            if stacked { (number.max(owner), 2.0) } else { (number + size + owner, 1.0) };
        let above = lines * fonts.leading(Type::regular(size)) + 0.05 * size;
        (needs <= width).then_some(Trim { above, below: 0.0, form: Caption { size, stacked } })
    })
}

/// Where a name starts between an answer's number and its page, and how wide it may be.
pub fn name_room(context: &Context, tile: &Tile<Caption>, label: &Label) -> (f32, f32) {
    let (fonts, Caption { size, stacked }) = (&context.fonts, tile.trim.form);
    let indent = fonts.width(&label.number, Type::bold(size)) + 0.6 * size;
    let beside =
        if stacked { 0.0 } else { size + fonts.width(&label.owner, Type::new(label.face, size)) };
    (indent, tile.width - indent - beside)
}

pub fn caption(
    context: &Context,
    tile: &Tile<Caption>,
    label: &Label,
    name: Option<&(String, Type)>,
) -> Page {
    let (fonts, Caption { size, stacked }) = (&context.fonts, tile.trim.form);
    let (owner, (indent, _)) = (Type::new(label.face, size), name_room(context, tile, label));
    let mut art = Page::default();
    art.text(fonts.set(&label.number, Type::bold(size), point(0.0, size), Align::Left));
    if let Some((name, style)) = name {
        art.text(fonts.set(name, *style, point(indent, size), Align::Left));
    }
    art.text(match stacked {
        true => {
            fonts.set(&label.owner, owner, point(0.0, size + fonts.leading(owner)), Align::Left)
        }
        false => fonts.set(&label.owner, owner, point(tile.width, size), Align::Right),
    });
    art
}
