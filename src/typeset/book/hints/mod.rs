//! The hints, and the glossary of the techniques that they name.

mod forms;
mod glossary;
mod pictures;
mod setter;

use std::collections::{BTreeMap, BTreeSet};

use self::glossary::Glossary;
use self::pictures::HintPictures;
use self::setter::{Part, Setter};
use super::outline::Outline;
use crate::canvas::{Align, Block, Columns, Item, Poured, Size, Type, point, prose, size};
use crate::design::{Design, Entry, KeyFault};
use crate::puzzle::Level;
use crate::sorting::set_of;
use crate::typeset::context::Context;

/// The room that a hint may have, the most first, in that of the longest brief hint for its puzzle.
///
/// A plan takes the first that its print shop allows. The last is under 1, so that whatever has
/// room for brief hints has room for the opening too.
pub const ROOMS: [f32; 9] = [4.5, 3.5, IN_WORDS, 2.0, 1.75, 1.5, 1.25, 1.0, 0.9];

/// The room of a hint that needs no picture of its pencil marks, as an easy puzzle's hardly ever does.
const IN_WORDS: f32 = 2.5;

/// The hints to lay out.
#[derive(Clone, Copy)]
pub enum Hints<'a> {
    /// Stand-ins for those not yet known, which take as little room as real ones can.
    Shortest,
    /// Stand-ins that each fill so much room, and name every technique that they can.
    Filling(f32),
    /// Real ones in the order of the sections, each in the fullest words that fit so much room.
    Of(&'a [Entry], f32),
}

/// The pages, with the place of each puzzle's hint.
pub fn pages(
    context: &Context,
    body: Size,
    outline: &Outline,
    hints: Hints,
) -> Result<Poured, KeyFault> {
    let (fonts, glossary) = (&context.fonts, Glossary::new(context, outline));
    // On a screen each has a page, so that a solver sees no other.
    let is_apart = context.design.page.is_tablet();
    let text = Type::regular(
        (context.style.body + if is_apart { 1.0 } else { -1.0 }).max(context.style.least_type),
    );
    let (em, bold) = (text.size, Type::bold(text.size));
    let number = fonts.widest_number(outline.kinds.len(), bold.face);
    let indent = if is_apart { 0.0 } else { fonts.width(&number, bold) + 0.7 * em };
    let kinds = outline.kinds_in(&outline.puzzles());
    // Nobody can count their way to a square of a maze.
    let Design { hint_pictures, brief_hints, .. } = context.design;
    let kinds = Vec::from_iter(
        kinds.into_iter().filter(|it| hint_pictures || !brief_hints && !it.shape().has_type),
    );
    // A picture leaves the room of some lines for its words.
    let room = size(body.width - indent, 0.7 * body.height);
    let mut pictures = HintPictures::new(context, &kinds, room);
    let columns = |count| Columns { area: body, count, gap: 1.8 * em };
    let holds_pictures = |columns: &Columns| pictures.width() <= columns.width() - indent;
    let most = ((body.width / (21.0 * em)) as usize).clamp(1, if is_apart { 1 } else { 4 });
    let columns = (2..=most).rev().map(columns).find(holds_pictures).unwrap_or(columns(1));
    let width = columns.width();
    pictures.room.width = width - indent;
    let setter = Setter { context, outline, pictures, text, height: body.height };

    let (shortest, longest) = (glossary.briefest(), glossary.longest_name());
    let mut blocks = prose(fonts, &opening(context, outline, &glossary), text, width, 0.0);
    let (mut firsts, mut named) = (Vec::new(), BTreeSet::new());
    let (mut bounds, mut apart) = (BTreeMap::new(), Vec::new());
    let too_long = || KeyFault::overflow("hints", "a hint");
    for puzzle in outline.puzzles() {
        let (least, unit) = *bounds
            .entry((outline.kinds[puzzle], can_stick(outline, puzzle)))
            .or_insert_with(|| setter.bounds(puzzle, shortest, longest));
        let mut terms = BTreeSet::new();
        let mut parts = match hints {
            Hints::Shortest => setter.stand_ins(puzzle, &[least]),
            Hints::Filling(room) if can_stick(outline, puzzle) => {
                setter.filling(puzzle, room * unit)
            }
            Hints::Filling(room) => setter.filling(puzzle, room.min(IN_WORDS) * unit),
            Hints::Of(entries, room) => {
                let entry = &entries[outline.slots[puzzle].source];
                setter.fullest(puzzle, entry, room * unit, &mut terms)
            }
        };
        parts[0].words.height = parts[0].words.height.max(least);
        named.extend(&terms);
        if is_apart {
            let heading = context.heading(&context.words.puzzles(&(puzzle..puzzle + 1)), width);
            let own = parts.into_iter().flat_map(|part| setter.arranged(part));
            let own = Vec::from_iter(own.map(|it| it.after(em)));
            // Its techniques are explained on the spot, where that takes no further page.
            let explained = [own.clone(), glossary.blocks(&terms, text, width)].concat();
            let poured =
                [explained, own].into_iter().filter_map(|it| columns.pour(heading.clone(), it));
            apart.push(poured.min_by_key(|it| it.pages.len()).ok_or_else(too_long)?.pages);
            continue;
        }
        let has_pictures = parts.iter().any(|part| part.picture.is_some());
        if !has_pictures {
            let words = Block::stack(parts.into_iter().map(|part| part.words));
            parts = vec![Part { words, picture: None }];
        }
        firsts.push(blocks.len());
        // With pictures a hint's parts may fall in different columns.
        for (at, part) in parts.into_iter().enumerate() {
            let mut own =
                Vec::from_iter(setter.arranged(part).into_iter().map(|it| it.indented(indent)));
            let number = (puzzle + 1).to_string();
            let number = fonts.set(&number, bold, point(indent - 0.7 * em, em), Align::Right);
            let Block { art, resumed, .. } = &mut own[0];
            let art = if at == 0 { art } else { &mut **resumed.insert(Box::default()) };
            art.items.insert(0, Item::Text(number));
            let is_spaced = puzzle == 0 || setter.pictures.planned(outline.kinds[puzzle]).is_some();
            let first = own.remove(0).after(if is_spaced { 1.2 * em } else { 0.4 * em });
            blocks.extend([first].into_iter().chain(own));
        }
    }
    match hints {
        Hints::Shortest => named = set_of(glossary.within_reach.get(shortest).copied()),
        Hints::Filling(_) => named.clone_from(&glossary.within_reach),
        Hints::Of(..) => {}
    }
    blocks.extend(glossary.blocks(&named, text, width));

    let heading = context.heading(context.words.get("book.hints"), body.width);
    let Poured { mut pages, places } = columns.pour(heading, blocks).ok_or_else(too_long)?;
    let mut places = Vec::from_iter(firsts.iter().map(|&first| places[first]));
    for own in apart {
        places.push(pages.len());
        pages.extend(own);
    }
    Ok(Poured { pages, places })
}

/// The keys of the opening's sentences after the first.
fn notes(context: &Context, outline: &Outline, glossary: &Glossary) -> Vec<&'static str> {
    let kinds = outline.kinds_in(&outline.puzzles());
    let is_full = !context.design.brief_hints;
    let has_symbols =
        kinds.iter().any(|it| it.rules.genre().is_digit_grid() && it.symbols.have_legend());
    let own = glossary.notes.iter().copied().filter(|&key| is_full || key != "hints.cages");
    let pictures = (is_full && context.design.hint_pictures).then_some("hints.pictures");
    // The singles of an easy grid of givens rest on no pencil marks.
    let is_pencilled = |puzzle: usize| {
        let genre = outline.kinds[puzzle].rules.genre();
        is_full && genre.is_digit_grid() && (can_stick(outline, puzzle) || !genre.is_bare())
    };
    let key = ["hints.pencilled"].into_iter().chain(pictures.is_none().then_some("hints.asked"));
    let key = outline.puzzles().any(is_pencilled).then_some(key).into_iter().flatten();
    has_symbols.then_some("digits.note").into_iter().chain(own).chain(pictures).chain(key).collect()
}

fn opening(context: &Context, outline: &Outline, glossary: &Glossary) -> String {
    let words = &context.words;
    let first = words.fill("hints.opening", &[("square", &words.square((1, 4)))]);
    let notes = notes(context, outline, glossary).into_iter();
    notes.fold(first, |opening, key| format!("{opening} {}", words.get(key)))
}

fn can_stick(outline: &Outline, puzzle: usize) -> bool {
    outline.levels[puzzle].map(Level::ceiling) != Some(Level::Easy)
        && outline.kinds[puzzle].rules.genre().is_deduced()
}

/// All the wording that the hints may print. Which of it they do depends on the puzzles.
pub fn texts(context: &Context, outline: &Outline) -> Vec<String> {
    let glossary = Glossary::new(context, outline);
    let notes = notes(context, outline, &glossary);
    let (is_full, reach) = (!context.design.brief_hints, &glossary.within_reach);
    let is_printed = |key: &str| match key.split('.').collect::<Vec<_>>()[..] {
        ["technique", technique, text] => {
            reach.contains(technique) && (is_full || !["hint", "step"].contains(&text))
        }
        ["mark", ..] | ["name", "side" | "corner", _] => notes.contains(&"hints.marks"),
        ["maze", "through"] => notes.contains(&"hints.maze"),
        ["search", "starts"] => notes.contains(&"hints.word-search"),
        ["hints", "samurai" | "cages" | "marks" | "pictures" | "maze" | "word-search"]
        | ["hints", "pencilled" | "asked"]
        | ["digits", "note"] => notes.contains(&key),
        ["hints", "stuck" | "stuck-here" | "filled" | "filled-one"] | ["hints", "crux", _] => {
            outline.puzzles().any(|it| can_stick(outline, it)) && (is_full || !key.contains("crux"))
        }
        ["name", _, "any"] | ["list", "or"] if glossary.has_nouns() => true,
        // These are for the captions of figures.
        ["name", _, "any" | "shaded" | "one" | "its"] | ["name", "shaded-houses" | "run"] => false,
        // And these for steps and mistakes.
        ["name", "mark", _] | ["name", "signs" | "whole-run"] => false,
        ["hints", _] => true,
        ["hints", _, _] | ["name" | "list", ..] => is_full,
        _ => false,
    };
    context.words.texts().filter(|(key, _)| is_printed(key)).map(|(_, text)| text).collect()
}
