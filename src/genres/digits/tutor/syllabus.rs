//! What a set of rules has to teach, and the words that its hints use.

use std::sync::Arc;

use super::stored::Stored;
use crate::genres::digits::grid::HouseKind;
use crate::genres::digits::rules::Rules;
use crate::genres::digits::solve::Technique;
use crate::genres::digits::solve::techniques::*;
use crate::puzzle::{Level, Need, Operator, Problem, Puzzle, Topic, Vocabulary};
use crate::sorting::Sortable;

/// The clues that have ways to be filled, each with the technique that lists those.
const CLUES: [(&str, Technique); 6] = [
    ("cage", CAGE_COMBINATION),
    ("arrow", ARROW_SUM),
    ("dot", DOT_NEIGHBOUR),
    ("pair", PAIR_NEIGHBOUR),
    ("slant", DIAGONAL_SUM),
    ("series", RENBAN_RANGE),
];

/// The techniques to teach with their levels, in the ladder's order.
pub fn wanted(rules: Rules, need: Need) -> Vec<(Technique, Level)> {
    let board = rules.board(need.size);
    let is_wanted = |&(technique, level): &(Technique, Level)| {
        let is_always = rules.profiles().any(|profile| profile.always_taught.contains(&technique));
        let arises = (technique.arises)(&board, need.adds_only);
        // A run need not hold every digit.
        (level <= need.level || is_always)
            && arises
            && !(technique == LAST_SQUARE && rules.has_runs())
    };
    let mut wanted: Vec<_> = rules.ladder().techniques().filter(is_wanted).collect();
    // A solver looks for a hidden single before a naked one, and reads a free square off first.
    let first = [FREE_SQUARE, LAST_SQUARE, HIDDEN_SINGLE].map(|single| (single, Level::Easy));
    wanted.order_by_key(|rung| first.iter().position(|it| it == rung).unwrap_or(first.len()));
    wanted
}

pub fn syllabus(rules: Rules, need: Need) -> Vec<Topic> {
    // The rules whose puzzles may show its techniques: its board first, and a classic last.
    let mut sources: Vec<Rules> = rules.parts().collect();
    sources.order_by_key(|rule| !rule.is_board());
    sources.extend((!rules.is_whole()).then(Rules::default));
    let shelves = Vec::from_iter(sources.into_iter().map(Stored::of));
    // The largest that is no larger than the book's.
    let misfit = |Stored { puzzle, .. }: &&Stored| {
        let size = puzzle.size();
        (
            (puzzle.only_sign() == Some(crate::puzzle::Operator::Add)) != need.adds_only,
            size > need.size,
            size.abs_diff(need.size),
        )
    };
    let common = Vec::from_iter(Rules::default().ladder().techniques().map(|rung| rung.0));
    let topic = |(technique, level): (Technique, Level)| {
        let teaches = |stored: &&Stored| stored.teaches.contains(&technique);
        let best =
            shelves.iter().find_map(|shelf| shelf.iter().filter(teaches).min_by_key(misfit))?;
        let (puzzle, is_common) =
            (Puzzle::new(Arc::new(best.puzzle.clone())), common.contains(&technique));
        Some(Topic { technique: technique.name, level, is_common, puzzle })
    };
    wanted(rules, need).into_iter().filter_map(topic).collect()
}

pub fn vocabulary(rules: Rules, size: u8) -> Vocabulary {
    let (board, ladder) = (rules.board(size), rules.ladder());
    let has = |technique| ladder.techniques().any(|rung| rung.0 == technique);
    let notes = [
        ("hints.samurai", false, board.frames().len() > 1),
        ("hints.cages", false, has(FREE_SQUARE)),
        ("hints.runs", true, rules.has_runs()),
        ("hints.regions", true, board.frames().is_empty() && !rules.has_runs()),
    ];
    let mut nouns = Vec::from_iter(CLUES.iter().filter(|it| has(it.1)).map(|it| ("clues", it.0)));
    nouns.extend((!rules.has_runs()).then_some(("houses", "line")));
    // Regions are clues, so only a rule's example has any.
    let examples = rules.rows().map(|row| (row.example)(&Operator::CHOICES).puzzle.board);
    let regions = examples
        .filter_map(|it| it.rooms().map(|room| room.kind).find(|&it| it == HouseKind::Region));
    for kind in board.houses().iter().map(|house| house.kind).chain(regions) {
        match kind {
            HouseKind::Row | HouseKind::Column => {}
            HouseKind::Line(noun) => nouns.push(("houses", noun)),
            _ => nouns.extend([("houses", kind.noun()), ("rooms", kind.noun())]),
        }
    }
    Vocabulary {
        techniques: ladder.techniques().map(|(technique, level)| (technique.name, level)).collect(),
        notes: notes.into_iter().filter(|note| note.2).map(|note| (note.0, note.1)).collect(),
        nouns,
    }
}
