//! The line over an answer: its number, its name, and where or whose its puzzle is.

use std::fmt::Display;

use super::outline::{Outline, Topic};
use crate::canvas::{Align, Face, Page, Type, point};
use crate::design::Job;
use crate::typeset::context::Context;
use crate::typeset::tiling::{Tile, Trim};

/// How the number and page over an answer are set.
#[derive(Clone, Copy, Debug)]
pub struct AnswerCaption {
    pub size: f32,
    /// Whether the page is under the number and not beside it.
    stacked: bool,
}

pub struct Label {
    number: String,
    /// Its puzzle's page. A pupil's answers have the name over their row instead.
    owner: String,
}

impl Label {
    pub fn of(
        context: &Context,
        outline: &Outline,
        puzzle: usize,
        puzzle_pages: &[usize],
    ) -> Label {
        Label::new(context, outline.slots[puzzle].number.to_string(), &(puzzle_pages[puzzle] + 1))
    }

    /// One as wide as any, in a book with no page above `last_page`.
    pub fn widest(context: &Context, outline: &Outline, last_page: usize) -> Label {
        let (fonts, last) = (&context.fonts, outline.slots.last().map_or(1, |slot| slot.number));
        let page = fonts.widest_number(last_page, Face::Text);
        Label::new(context, fonts.widest_number(last, Face::BoldText), &page)
    }

    fn new(context: &Context, number: String, page: &dyn Display) -> Label {
        let owner =
            (!is_class(context)).then(|| context.words.fill("caption.puzzle", &[("page", page)]));
        Label { number, owner: owner.unwrap_or_default() }
    }
}

fn is_class(context: &Context) -> bool {
    matches!(context.design.job, Job::Class(_))
}

/// The height that is kept over every caption for a pupil's name.
fn pupil_height(context: &Context) -> f32 {
    f32::from(is_class(context)) * context.fonts.leading(Type::heading(context.style.caption))
}

/// Whose answers a row of some width has, if they are a pupil's.
pub fn pupil(context: &Context, outline: &Outline, puzzle: usize, width: f32) -> Page {
    let (fonts, style, chapter) = (&context.fonts, &context.style, outline.chapter_of(puzzle));
    let name = if let Topic::Pupil { .. } = chapter.topic { &chapter.title[..] } else { "" };
    let own = fonts.shrink(name, Type::heading(style.caption), style.least_type, width, 1);
    fonts.line(&fonts.shortened(name, own, width), own, width, Align::Left).art
}

pub fn trim(context: &Context, widest: &Label, width: f32) -> Option<Trim<AnswerCaption>> {
    let (fonts, style) = (&context.fonts, &context.style);
    let forms = [(style.small, false), (style.least_type, false), (style.least_type, true)];
    forms.into_iter().find_map(|(size, stacked)| {
        let number = fonts.width(&widest.number, Type::bold(size));
        let owner = fonts.width(&widest.owner, Type::regular(size));
        let (needs, lines) =
            if stacked { (number.max(owner), 2.0) } else { (number + size + owner, 1.0) };
        let above =
            lines * fonts.leading(Type::regular(size)) + 0.05 * size + pupil_height(context);
        (needs <= width).then_some(Trim {
            above,
            below: 0.0,
            form: AnswerCaption { size, stacked },
        })
    })
}

/// Where a name starts between an answer's number and its page, and how wide it may be.
pub fn name_room(context: &Context, tile: &Tile<AnswerCaption>, label: &Label) -> (f32, f32) {
    let (fonts, AnswerCaption { size, stacked }) = (&context.fonts, tile.trim.form);
    let indent = fonts.width(&label.number, Type::bold(size)) + 0.6 * size;
    let beside = if stacked { 0.0 } else { size + fonts.width(&label.owner, Type::regular(size)) };
    (indent, tile.width - indent - beside)
}

pub fn caption(
    context: &Context,
    tile: &Tile<AnswerCaption>,
    label: &Label,
    name: Option<&(String, Type)>,
) -> Page {
    let (fonts, AnswerCaption { size, stacked }) = (&context.fonts, tile.trim.form);
    let (owner, (indent, _)) = (Type::regular(size), name_room(context, tile, label));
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
    let mut lowered = Page::default();
    lowered.place(art, point(0.0, pupil_height(context)));
    lowered
}
