//! What a cover says, whatever its layout. A text that the book does not have is empty.

use crate::design::{AnswerPlace, Cover, KeyFault};
use crate::puzzle::Level;
use crate::typeset::book::outline::Outline;
use crate::typeset::context::Context;

/// More kinds than these are summed up in the last line.
const MOST_KINDS: usize = 8;

pub struct Matter {
    pub title: String,
    pub subtitle: String,
    pub author: String,
    /// "Killer Sudoku · Volume 2".
    pub series: String,
    /// "200 puzzles".
    pub count: String,
    /// "Easy to Expert".
    pub range: String,
    /// Both together.
    pub promise: String,
    pub large_print: String,
    pub blurb: String,
    /// The heading of the lists.
    pub inside: String,
    /// Each with its number of puzzles.
    pub kinds: Vec<(String, usize)>,
    pub levels: Vec<(Level, usize)>,
    pub features: Vec<String>,
    /// The puzzles on the front and on the back, from 0, and the latter's caption.
    pub puzzles: [usize; 2],
    pub caption: String,
}

impl Matter {
    pub fn new(context: &Context, cover: &Cover, outline: &Outline) -> Result<Matter, KeyFault> {
        let (design, words) = (&context.design, &context.words);
        let features = [
            (design.page.large_print.is_some(), "cover.large-print"),
            (design.front.lessons, "cover.lessons"),
            (design.hints, "cover.hints"),
            (design.answers.place == AnswerPlace::Appendix, "cover.answers"),
        ];
        let features =
            features.into_iter().filter(|&(has, _)| has).map(|(_, key)| words.get(key).to_string());
        let count = match outline.kinds.len() {
            1 => words.get("cover.one").into(),
            count => words.fill("cover.count", &[("count", &count)]),
        };
        let levels = levels(outline);
        let with_levels = |puzzles: &str| {
            let name = |&(level, _): &(Level, usize)| words.level(Some(level));
            match &levels[..] {
                [] => puzzles.into(),
                [only] => {
                    words.fill("cover.level", &[("puzzles", &puzzles), ("level", &name(only))])
                }
                [first, .., last] => words.fill(
                    "cover.levels",
                    &[("puzzles", &puzzles), ("easiest", &name(first)), ("hardest", &name(last))],
                ),
            }
        };
        let puzzles = puzzles(cover, outline)?;
        Ok(Matter {
            title: context.title.clone(),
            subtitle: design.subtitle.clone().unwrap_or_default(),
            author: design.author.clone().unwrap_or_default(),
            series: context.series().unwrap_or_default(),
            range: with_levels("").trim_matches([' ', '·', ',', ':', '-', '–']).into(),
            promise: with_levels(&count),
            count,
            large_print: design
                .page
                .large_print
                .map(|_| words.get("cover.large-print").into())
                .unwrap_or_default(),
            blurb: cover.back_text.clone().unwrap_or_else(|| words.get("cover.blurb").into()),
            inside: words.get("cover.inside").into(),
            kinds: kinds(context, outline),
            levels,
            features: features.filter(|feature| !feature.is_empty()).collect(),
            caption: outline.name(context, outline.kinds[puzzles[1]]),
            puzzles,
        })
    }
}

fn levels(outline: &Outline) -> Vec<(Level, usize)> {
    let mut levels: Vec<Level> = outline.levels.iter().flatten().copied().collect();
    levels.sort_unstable();
    levels.chunk_by(|a, b| a == b).map(|run| (run[0], run.len())).collect()
}

fn kinds(context: &Context, outline: &Outline) -> Vec<(String, usize)> {
    let mut rows: Vec<(String, usize)> = Vec::new();
    for kind in outline.kinds_in(&outline.puzzles()) {
        let count = outline.kinds.iter().filter(|&&each| each == kind).count();
        let name = outline.name(context, kind);
        // Kinds that differ only in their symbols have one name.
        match rows.iter_mut().find(|row| row.0 == name) {
            Some(row) => row.1 += count,
            None => rows.push((name, count)),
        }
    }
    if rows.len() > MOST_KINDS {
        let rest = rows.drain(MOST_KINDS - 1..).map(|(_, count)| count).sum();
        rows.push((context.words.get("cover.others").into(), rest));
    }
    rows
}

/// The back shows another kind than the front if the book has one that is small enough.
fn puzzles(cover: &Cover, outline: &Outline) -> Result<[usize; 2], KeyFault> {
    let (kinds, count) = (&outline.kinds, outline.kinds.len());
    let distinct = outline.kinds_in(&outline.puzzles());
    let first_of = |kind| kinds.iter().position(|each| each == kind);
    let front = match cover.puzzle {
        None => distinct.iter().find(|kind| kind.shape().side == 9).and_then(first_of).unwrap_or(0),
        Some(number) if (1..=count).contains(&number) => number - 1,
        Some(number) => {
            let hint = format!("choose a number from 1 to {count}");
            return Err(KeyFault::new(
                "cover.puzzle",
                format!("this book has no puzzle {number}"),
                hint,
            ));
        }
    };
    let other = distinct.iter().find(|&&kind| kind != kinds[front] && kind.shape().side <= 9);
    Ok([front, other.and_then(first_of).unwrap_or((front + 1) % count)])
}
