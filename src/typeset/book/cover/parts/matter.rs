//! What a cover says, whatever its layout. A text that the book does not have is empty.

use super::Token;
use crate::design::{AnswerPlace, Cover, KeyFault};
use crate::genres::Kind;
use crate::sorting::Sortable;
use crate::typeset::book::context::BookContext;
use crate::typeset::book::outline::Outline;

/// More kinds than these are summed up in the last line.
const MOST_KINDS: usize = 8;
/// The most puzzles on a front.
const MOST_SHOWN: usize = 4;

/// A name, and its number of puzzles.
pub type ListLine = (String, usize);

pub struct CoverText {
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
    pub kinds: Vec<ListLine>,
    pub levels: Vec<ListLine>,
    pub features: Vec<String>,
    /// The puzzles on the front, from 0: one of each of a few variants.
    pub front: Vec<usize>,
    /// The sample on the back.
    pub back: usize,
}

impl CoverText {
    pub fn new(context: &BookContext, cover: &Cover, has_grid: bool) -> Result<Self, KeyFault> {
        let (design, words, outline) = (&context.design, &context.words, &context.outline);
        let features = [
            (design.page.large_print.is_some(), "cover.large-print"),
            (design.front.lessons.is_some(), "cover.lessons"),
            (design.hints, "cover.hints"),
            (design.answers.place == AnswerPlace::Appendix, "cover.answers"),
        ];
        let features = features.map(|(has, key)| if has { words.get(key) } else { "" }.to_string());
        let count = match outline.kinds.len() {
            1 => words.get("cover.one").into(),
            count => words.fill("cover.count", &[("count", &count)]),
        };
        let mut levels = Vec::from_iter(outline.levels.iter().copied().filter(Option::is_some));
        levels.order();
        let runs = levels.chunk_by(|a, b| a == b);
        let levels: Vec<ListLine> = runs.map(|it| (words.level(it[0]).into(), it.len())).collect();
        let with_levels = |puzzles: &str| match &levels[..] {
            [] => puzzles.into(),
            [(only, _)] => words.fill("cover.level", &[("puzzles", &puzzles), ("level", only)]),
            [(first, _), .., (last, _)] => words.fill(
                "cover.levels",
                &[("puzzles", &puzzles), ("easiest", first), ("hardest", last)],
            ),
        };
        let (front, back) = puzzles(cover, outline)?;
        Ok(CoverText {
            title: context.title.clone(),
            subtitle: design.subtitle.clone().unwrap_or_default(),
            author: design.author.clone().unwrap_or_default(),
            series: context.series().unwrap_or_default(),
            range: with_levels("").trim_matches([' ', '·', ',', ':', '-', '–']).into(),
            promise: with_levels(&count),
            count,
            large_print: features[0].clone(),
            blurb: cover.back_text.clone().unwrap_or_else(|| words.get("cover.blurb").into()),
            inside: words.get("cover.inside").into(),
            kinds: kinds(context, outline),
            levels,
            features: features.into_iter().filter(|feature| !feature.is_empty()).collect(),
            // A front without a grid hands the chosen one to the back.
            back: if cover.puzzle.is_some() && !has_grid { front[0] } else { back },
            front,
        })
    }
}

fn kinds(context: &BookContext, outline: &Outline) -> Vec<ListLine> {
    let mut rows: Vec<ListLine> = Vec::new();
    for kind in outline.kinds_in(&outline.puzzles()) {
        let count = outline.kinds.iter().filter(|&&each| each == kind).count();
        let name = context.name(kind);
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
fn puzzles(cover: &Cover, outline: &Outline) -> Result<(Vec<usize>, usize), KeyFault> {
    let (kinds, count) = (&outline.kinds, outline.kinds.len());
    let distinct = outline.kinds_in(&outline.puzzles());
    let first_of = |kind| kinds.iter().position(|each| each == kind);
    let first = match cover.puzzle {
        None => distinct.iter().find(|kind| kind.shape().side == 9).and_then(first_of).unwrap_or(0),
        Some(number) if (1..=count).contains(&number) => number - 1,
        Some(number) => {
            let hint = format!("choose a number from 1 to {count}");
            let cause = format!("this book has no puzzle {number}");
            return Err(KeyFault::new("cover.puzzle", cause, hint));
        }
    };
    let mut front = vec![first];
    let most = if cover.puzzle.is_some() { 1 } else { MOST_SHOWN };
    // Other genres come before other rules of the same one.
    let likenesses: [fn(Kind, Kind) -> bool; 2] =
        [|a, b| Token::of(a) == Token::of(b), |a, b| a.rules == b.rules];
    for are_alike in likenesses {
        for kind in &distinct {
            if front.len() < most && !front.iter().any(|&it| are_alike(kinds[it], *kind)) {
                front.extend(first_of(kind));
            }
        }
    }
    let small = || distinct.iter().filter(|&&it| it != kinds[first] && it.shape().side <= 10);
    let other = small().min_by_key(|&&kind| front.iter().any(|&it| kinds[it] == kind));
    let back = other.and_then(first_of);
    Ok((front, back.unwrap_or((first + 1) % count)))
}
