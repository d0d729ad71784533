//! The hints, and the glossary of the techniques that they name.

mod forms;
mod glossary;
mod pictures;

use std::collections::{BTreeMap, BTreeSet};

use self::glossary::Glossary;
use self::pictures::HintPictures;
use super::outline::Outline;
use crate::canvas::{Align, Block, Columns, Item, Poured, Size, Type, point, prose};
use crate::design::{Design, Entry, KeyFault};
use crate::puzzle::{Hint, Level, Phrase};
use crate::typeset::context::Context;
use crate::words::Narrator;

/// The room that a hint may have, the most first, in that of the longest brief hint for its puzzle.
///
/// A plan takes the first that its print shop allows. The last is under 1, so that whatever has
/// room for brief hints has room for the opening too.
pub const ROOMS: [f32; 7] = [2.5, 2.0, 1.75, 1.5, 1.25, 1.0, 0.9];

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
    let text = Type::regular((context.style.body - 1.0).max(context.style.least_type));
    let (em, bold) = (text.size, Type::bold(text.size));
    let indent = fonts.width(&fonts.widest_number(outline.kinds.len(), bold.face), bold) + 0.7 * em;
    let kinds = outline.kinds_in(&outline.puzzles());
    // Nobody can count their way to a square of a maze.
    let Design { hint_pictures, brief_hints, .. } = context.design;
    let kinds = Vec::from_iter(
        kinds.into_iter().filter(|it| hint_pictures || !brief_hints && !it.shape().has_type),
    );
    let pictures = (!kinds.is_empty()).then(|| HintPictures::new(context, &kinds));
    let columns = |count| Columns { area: body, count, gap: 1.8 * em };
    let holds_pictures =
        |columns: &Columns| pictures.iter().all(|all| all.width() <= columns.width() - indent);
    let most = ((body.width / (21.0 * em)) as usize).clamp(1, 4);
    let columns = (2..=most).rev().map(columns).find(holds_pictures).unwrap_or(columns(1));
    let width = columns.width();

    // Words stand beside their picture if that leaves them a readable line.
    let beside = pictures.as_ref().map(|pictures| width - indent - pictures.width() - em);
    let beside = beside.filter(|&line| line >= 13.0 * em);

    let (shortest, longest) = (glossary.briefest(), glossary.longest_name());
    let mut blocks = prose(fonts, &opening(context, outline, &glossary), text, width, 0.0);
    let (mut firsts, mut named) = (Vec::new(), BTreeSet::new());
    let mut bounds = BTreeMap::new();
    for puzzle in outline.puzzles() {
        let pictures = pictures.as_ref().filter(|_| kinds.contains(&outline.kinds[puzzle]));
        let line = pictures.and(beside).unwrap_or(width - indent);
        let setter = Setter { context, outline, text, width: line, height: body.height };
        let (least, unit) = *bounds
            .entry((outline.kinds[puzzle], can_stick(outline, puzzle)))
            .or_insert_with(|| setter.bounds(puzzle, shortest, longest));
        let mut paragraphs = match hints {
            Hints::Shortest => vec![Block::empty(least)],
            Hints::Filling(room) => setter.filling(puzzle, room * unit),
            Hints::Of(entries, room) => {
                setter.fullest(&entries[outline.slots[puzzle].source], room * unit, &mut named)
            }
        };
        paragraphs[0].height = paragraphs[0].height.max(least);

        if pictures.is_none() {
            paragraphs = vec![Block::stack(paragraphs)];
        }
        firsts.push(blocks.len());
        // With pictures a hint's parts may fall on different pages, so each has the number.
        for (part, paragraph) in paragraphs.into_iter().enumerate() {
            let space = if puzzle == 0 || pictures.is_some() { 1.2 * em } else { 0.4 * em };
            let mut block = paragraph.indented(indent).after(space);
            let number = (puzzle + 1).to_string();
            let number = fonts.set(&number, bold, point(indent - 0.7 * em, em), Align::Right);
            block.art.items.insert(0, Item::Text(number));
            let nudge = match hints {
                Hints::Of(entries, _) => entries[outline.slots[puzzle].source].hint.as_ref(),
                _ => None,
            };
            let nudge = nudge.and_then(|Hint { start, stuck }| [Some(start), stuck.as_ref()][part]);
            let picture = pictures.map(|all| all.of(outline.kinds[puzzle], nudge));
            match (picture, beside) {
                (None, _) => blocks.push(block),
                (Some(picture), None) => {
                    blocks.extend([block.kept(), picture.indented(indent).after(0.3 * em)])
                }
                (Some(picture), Some(line)) => {
                    block.art.place(picture.art, point(indent + line + em, 0.0));
                    blocks.push(Block { height: block.height.max(picture.height), ..block });
                }
            }
        }
    }
    match hints {
        Hints::Shortest => {
            named = glossary.within_reach.get(shortest).copied().into_iter().collect()
        }
        Hints::Filling(_) => named.clone_from(&glossary.within_reach),
        Hints::Of(..) => {}
    }
    blocks.extend(glossary.blocks(&named, text, width));

    let heading = context.heading(context.words.get("book.hints"), body.width);
    let poured =
        columns.pour(heading, blocks).ok_or_else(|| KeyFault::overflow("hints", "a hint"))?;
    Ok(Poured { places: firsts.iter().map(|&first| poured.places[first]).collect(), ..poured })
}

/// The keys of the opening's sentences after the first.
fn notes(context: &Context, outline: &Outline, glossary: &Glossary) -> Vec<&'static str> {
    let kinds = outline.kinds_in(&outline.puzzles());
    let is_full = !context.design.brief_hints;
    let has_symbols =
        kinds.iter().any(|it| it.rules.genre().is_digit_grid() && it.symbols.have_legend());
    let own = glossary.notes.iter().copied().filter(|&key| is_full || key != "hints.cages");
    let pictures = (is_full && context.design.hint_pictures).then_some("hints.pictures");
    has_symbols.then_some("digits.note").into_iter().chain(own).chain(pictures).collect()
}

fn opening(context: &Context, outline: &Outline, glossary: &Glossary) -> String {
    let words = &context.words;
    let first = words.fill("hints.opening", &[("square", &words.square((1, 4)))]);
    let notes = notes(context, outline, glossary).into_iter();
    notes.fold(first, |opening, key| format!("{opening} {}", words.get(key)))
}

/// Sets the words of hints in a column.
struct Setter<'a> {
    context: &'a Context,
    outline: &'a Outline,
    text: Type,
    width: f32,
    /// Of a column.
    height: f32,
}

impl Setter<'_> {
    fn paragraph(&self, text: &str) -> Block {
        self.context.fonts.paragraph(text, self.text, self.width, Align::Left)
    }

    /// The heights of the shortest and the longest brief hint for a puzzle.
    fn bounds(&self, puzzle: usize, shortest: &'static str, longest: &'static str) -> (f32, f32) {
        // Its squares lie where those of any board of the kind do, which is all that naming them needs.
        let (blank, leading) =
            (self.outline.kinds[puzzle].blank(), self.context.fonts.leading(self.text));
        if !blank.genre().is_deduced() {
            let lines = if blank.genre().has_words() { 3.0 } else { 2.0 };
            return (leading, lines * leading);
        }
        let narrator = Narrator::new(&self.context.words, &*blank);
        let height =
            |said: Vec<Phrase>| self.paragraph(&narrator.sentences(&said)).height.max(leading);
        let can_stick = can_stick(self.outline, puzzle);
        (height(forms::shortest(shortest)), height(forms::longest(&*blank, longest, can_stick)))
    }

    fn filling(&self, puzzle: usize, height: f32) -> Vec<Block> {
        let has_two = self.context.design.hint_pictures && can_stick(self.outline, puzzle);
        let share = if has_two { 0.6 } else { 1.0 };
        vec![Block::empty((share * height).min(self.height)); 1 + usize::from(has_two)]
    }

    /// A hint in the fullest words that are no higher than this, or else in the fewest.
    fn fullest(&self, entry: &Entry, height: f32, named: &mut BTreeSet<&str>) -> Vec<Block> {
        let (design, words) = (&self.context.design, &self.context.words);
        let Some(hint) = &entry.hint else { return vec![self.paragraph(words.get("hints.none"))] };
        let (puzzle, mut chosen) = (&entry.graded.puzzle, Default::default());
        for form in forms::forms(hint, design.brief_hints, design.hint_pictures) {
            let narrator =
                Narrator::new(words, &**puzzle).printing(puzzle.symbols, design.hint_pictures);
            let blocks = Vec::from_iter(
                form.iter().map(|said| self.paragraph(&narrator.in_its_symbols(&said.0))),
            );
            let fits = blocks.iter().map(|it| it.height).sum::<f32>() <= height.min(self.height);
            let unnamed = form.into_iter().flat_map(|said| said.1);
            chosen = (blocks, Vec::from_iter(unnamed.chain(narrator.named.take())));
            if fits {
                break;
            }
        }
        named.extend(chosen.1);
        chosen.0
    }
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
        | ["digits", "note"] => notes.contains(&key),
        ["hints", "stuck" | "stuck-here" | "filled" | "filled-one"] | ["hints", "crux", _] => {
            outline.puzzles().any(|it| can_stick(outline, it)) && (is_full || !key.contains("crux"))
        }
        ["name", _, "any"] | ["list", "or"] if glossary.has_nouns() => true,
        // These are for the captions of figures.
        ["name", _, "any" | "shaded" | "one" | "its"] | ["name", "shaded-houses" | "run"] => false,
        // And these for steps and mistakes.
        ["name", _, "with"] | ["name", "mark" | "view", _] | ["name", "signs" | "whole-run"] => {
            false
        }
        ["hints", _] => true,
        ["hints", _, _] | ["name" | "list", ..] => is_full,
        _ => false,
    };
    context.words.texts().filter(|(key, _)| is_printed(key)).map(|(_, text)| text).collect()
}
