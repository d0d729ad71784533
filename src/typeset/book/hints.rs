//! The hints, and the glossary of the techniques that they name.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::chapters::Outline;
use super::front::overflow;
use crate::canvas::{Align, Columns, Item, Poured, Size, Type, point, prose};
use crate::design::{Flaw, Wording};
use crate::puzzle::{Board, Difficulty, Hint, Level, Nudge, Square};
use crate::rules::{Edition, Kind};
use crate::typeset::context::Context;

/// More squares than this are named as an area.
const MOST_LISTED: usize = 6;

/// The pages, with the place of each puzzle's hint.
pub fn pages(
    context: &Context,
    body: Size,
    outline: &Outline,
    hints: &[Option<&Hint>],
) -> Result<Poured, Flaw> {
    let (fonts, words) = (&context.fonts, &context.words);
    let text = Type::regular((context.style.body - 1.0).max(context.style.least_type));
    let (em, bold) = (text.size, Type::bold(text.size));
    let count = ((body.width / (21.0 * em)) as usize).clamp(1, 4);
    let columns = Columns { area: body, count, gap: 1.8 * em };
    let width = columns.width();

    let mut opening = words.fill("hints.opening", &[("square", &square_name(words, (1, 4)))]);
    if outline.kinds_in(&outline.puzzles()).iter().any(|&kind| board(kind).frames().len() > 1) {
        opening = format!("{opening} {}", words.get("hints.samurai"));
    }
    let mut blocks = prose(fonts, &opening, text, width, 0.0);
    let first = blocks.len();
    let indent = fonts.width(&fonts.widest_number(hints.len(), bold.face), bold) + 0.7 * em;
    for (puzzle, hint) in hints.iter().enumerate() {
        let sentences = sentences(words, &board(outline.kinds[puzzle]), *hint);
        let mut block =
            fonts.paragraph(&sentences, text, width - indent, Align::Left).indented(indent);
        let number =
            fonts.set(&(puzzle + 1).to_string(), bold, point(indent - 0.7 * em, em), Align::Right);
        block.art.items.insert(0, Item::Text(number));
        block.height = block.height.max(text.leading());
        blocks.push(block.after(if puzzle == 0 { 1.2 * em } else { 0.4 * em }));
    }

    let nudges = hints.iter().flatten().flat_map(|hint| [Some(&hint.start), hint.stuck.as_ref()]);
    let named: BTreeSet<&str> = nudges.flatten().map(|nudge| nudge.technique).collect();
    let mut glossary: Vec<(&str, &str)> = (named.into_iter())
        .map(|technique| {
            (
                words.get(&format!("technique.{technique}.term")),
                words.get(&format!("technique.{technique}.meaning")),
            )
        })
        .collect();
    glossary.sort_by_key(|(term, _)| term.to_lowercase());
    if !glossary.is_empty() {
        let heading = Type::bold(1.15 * context.style.caption);
        blocks.push(
            fonts
                .paragraph(words.get("hints.glossary"), heading, width, Align::Left)
                .after(1.8 * em)
                .kept(),
        );
        blocks.extend(prose(fonts, words.get("hints.terms"), text, width, 0.3 * em));
    }
    for (term, meaning) in glossary {
        blocks.push(fonts.paragraph(term, bold, width, Align::Left).after(0.6 * em).kept());
        blocks.extend(prose(fonts, meaning, text, width, 0.0));
    }

    let poured = columns.pour(context.heading(words.get("book.hints"), body.width), blocks);
    let poured = poured.ok_or_else(|| overflow("hints", "a hint"))?;
    Ok(Poured { places: poured.places[first..first + hints.len()].into(), ..poured })
}

/// Its squares lie where those of any board of the kind do, which is all that naming them needs.
fn board(kind: Kind) -> Arc<Board> {
    kind.rules.board(kind.size)
}

fn name<'a>(words: &'a Wording, technique: &str) -> &'a str {
    words.get(&format!("technique.{technique}.name"))
}

fn square_name(words: &Wording, (row, column): (usize, usize)) -> String {
    words.fill("hints.square", &[("row", &(row + 1)), ("column", &(column + 1))])
}

fn sentences(words: &Wording, board: &Board, hint: Option<&Hint>) -> String {
    let Some(hint) = hint else { return words.get("hints.none").into() };
    let sentence = |key: &str, nudge: &Nudge| {
        let here = if nudge.look == [nudge.square] { "-here" } else { "" };
        let filled = match nudge.filled {
            1 => words.get("hints.filled-one").into(),
            count => words.fill("hints.filled", &[("count", &count)]),
        };
        words.fill(
            &format!("hints.{key}{here}"),
            &[
                ("square", &square_name(words, board.position(nudge.square))),
                ("technique", &name(words, nudge.technique)),
                ("filled", &filled),
                ("look", &place(words, board, &nudge.look)),
            ],
        )
    };
    let start = sentence("start", &hint.start);
    match &hint.stuck {
        None => start,
        Some(stuck) => format!("{start} {}", sentence("stuck", stuck)),
    }
}

/// Some squares in words: a list of a few, or else the line or area that holds them.
fn place(words: &Wording, board: &Board, squares: &[Square]) -> String {
    let positions = || squares.iter().map(|&square| board.position(square));
    let first = positions().fold((usize::MAX, usize::MAX), |a, b| (a.0.min(b.0), a.1.min(b.1)));
    let last = positions().fold((0, 0), |a, b| (a.0.max(b.0), a.1.max(b.1)));
    // A samurai's row runs through two or three grids, so its number is not enough.
    let has_whole_lines = board.frames().len() == 1;
    if squares.len() <= MOST_LISTED {
        let join = |others: String, last: String| {
            words.fill("hints.list", &[("others", &others), ("last", &last)])
        };
        positions().map(|position| square_name(words, position)).reduce(join).unwrap_or_default()
    } else if has_whole_lines && first.0 == last.0 {
        words.fill("hints.row", &[("row", &(first.0 + 1))])
    } else if has_whole_lines && first.1 == last.1 {
        words.fill("hints.column", &[("column", &(first.1 + 1))])
    } else {
        words.fill(
            "hints.area",
            &[("first", &square_name(words, first)), ("last", &square_name(words, last))],
        )
    }
}

/// All the wording that the hints may print. Which of it they do depends on the puzzles.
pub fn texts(context: &Context, outline: &Outline) -> Vec<String> {
    let can_stick =
        outline.levels.iter().any(|&level| level.map(Difficulty::level) != Some(Level::Easy));
    let techniques = within_reach(outline);
    let is_printed = |key: &str| match key.split('.').collect::<Vec<_>>()[..] {
        ["technique", technique, _] => techniques.contains(technique),
        // Any hints' pages show whether this one is printed.
        ["hints", "samurai"] => false,
        ["hints", "stuck" | "stuck-here" | "filled" | "filled-one"] => can_stick,
        ["hints", _] => true,
        _ => false,
    };
    context.words.texts().filter(|(key, _)| is_printed(key)).map(|(_, text)| text).collect()
}

/// The techniques that the book's hints can name: those on its puzzles' ladders, up to their levels.
fn within_reach(outline: &Outline) -> BTreeSet<&'static str> {
    let levels = outline.levels.iter().map(|level| level.map_or(Level::Expert, Difficulty::level));
    let kinds: BTreeSet<(Kind, Level)> = outline.kinds.iter().copied().zip(levels).collect();
    let mut names = BTreeSet::new();
    for (kind, hardest) in kinds {
        for ladder in [Edition::First, Edition::Second].map(|edition| kind.rules.ladder(edition)) {
            let reached = ladder.techniques().filter(|&(_, level)| level <= hardest);
            names.extend(reached.map(|(technique, _)| technique.name()));
        }
    }
    names
}

/// Those techniques, in the order of the length of one of their texts.
fn techniques(context: &Context, outline: &Outline, text: &str) -> Vec<&'static str> {
    let width = |technique: &&str| {
        context
            .fonts
            .width(context.words.get(&format!("technique.{technique}.{text}")), Type::regular(1.0))
    };
    let mut techniques: Vec<&str> = within_reach(outline).into_iter().collect();
    techniques.sort_by(|a, b| width(a).total_cmp(&width(b)));
    techniques
}

/// Stand-ins for hints not yet known, which take as little room as real ones can.
pub fn shortest(context: &Context, outline: &Outline) -> Vec<Option<Hint>> {
    let nudge = Nudge {
        filled: 0,
        technique: techniques(context, outline, "meaning")[0],
        look: vec![Square(0)],
        square: Square(0),
    };
    let hint = |_| context.design.hints.then(|| Hint { start: nudge.clone(), stuck: None });
    outline.puzzles().map(hint).collect()
}

/// Stand-ins which take as much room as real hints can, and name as many techniques.
pub fn longest(context: &Context, outline: &Outline) -> Vec<Option<Hint>> {
    let techniques = techniques(context, outline, "name");
    let mut names = techniques.iter().rev().chain(techniques.last().into_iter().cycle()).copied();
    let mut nudge = |kind: Kind| {
        let squares: Vec<Square> = board(kind).squares().collect();
        let look = squares[squares.len() - MOST_LISTED..].to_vec();
        Nudge {
            filled: squares.len(),
            technique: names.next().unwrap_or_default(),
            square: look[0],
            look,
        }
    };
    let hint = |(&kind, &level): (&Kind, &Option<Difficulty>)| {
        Some(Hint {
            start: nudge(kind),
            stuck: (level.map(Difficulty::level) != Some(Level::Easy)).then(|| nudge(kind)),
        })
    };
    outline.kinds.iter().zip(&outline.levels).map(hint).collect()
}
