//! Word searches: each word of a list is in the grid exactly once, in a straight line.
//!
//! A level is earned by the directions that the words run in, and at expert by near misses too.

mod figure;
mod hide;
mod puzzle;
mod rude;
mod scan;
mod survey;
#[cfg(test)]
mod tests;
mod tutor;

use std::sync::Arc;

use self::puzzle::WordSearch;
use super::board::{Rectangle, Silhouette, example, specimen};
use crate::error::{Fault, quote};
use crate::puzzle::{
    Edition, Example, Genre, Level, Made, Marking, Miss, Node, Obstacle, Options, Problem, Sign,
    Vocabulary,
};
use crate::random::Random;
use crate::word_lists::{Listing, Word, WordList};

pub static GENRE: WordSearches = WordSearches { sizes: (6, 25) };

pub struct WordSearches {
    sizes: (u8, u8),
}

/// For the puzzles that are only shown. These are words in every built-in language.
const SHOWN: &str = "panda koala kiwi taxi radio piano tango yoga safari pizza judo golf sauna jazz \
                     atlas domino hotel bingo karate rodeo album";

/// How many words suit so many squares, as a number that makes even columns.
fn usual_count(squares: usize, level: Level) -> usize {
    let count = if level == Level::Beginner { squares / 17 } else { squares / 11 };
    match count {
        ..12 => [4, 4, 4, 4, 4, 6, 6, 6, 8, 9, 9, 9][count],
        _ => (count - count % 4).min(28),
    }
}

/// A built-in list with only the words that suit so many squares in lines so long, if those are enough.
fn listing(
    list: &WordList,
    (squares, longest): (usize, usize),
    options: &Options,
) -> Option<Listing> {
    if list.set.is_none() {
        return Some(list.listing());
    }
    let longest = if options.is_for_beginners() { longest.min(8) } else { longest };
    let words: Arc<[Word]> =
        list.words.iter().filter(|it| it.letters.len() <= longest).cloned().collect();
    let usual = usual_count(squares, options.level);
    let count = options.word_count.unwrap_or(usual.min(words.len().max(8)));
    (count <= words.len()).then(|| Listing { list: WordList { words, ..list.clone() }, count })
}

impl Genre for WordSearches {
    fn name(&self) -> String {
        "word-search".into()
    }

    fn aliases(&self) -> &'static [&'static str] {
        &["word-searches", "word-find", "word-seek"]
    }

    fn edition(&self) -> Edition {
        Edition(3)
    }

    fn default_size(&self) -> u8 {
        15
    }

    fn levels(&self, size: u8) -> &'static [Level] {
        if (self.sizes.0..=self.sizes.1).contains(&size) {
            Level::Beginner.up_to(Level::Expert)
        } else {
            &[]
        }
    }

    fn takes_rows(&self, size: u8, rows: u8) -> bool {
        self.is_like_a_square(size, rows)
    }

    fn is_deduced(&self) -> bool {
        false
    }

    fn blank(&self, size: u8, rows: Option<u8>, _: u8) -> Arc<dyn Problem> {
        let board = Silhouette::whole(Rectangle::new(size, rows));
        let letters = vec![' '; board.has.len()];
        Arc::new(WordSearch::new(board, letters, WordList::default()))
    }

    fn make(
        &self,
        options: &Options,
        random: &mut Random,
        is_repeat: &mut dyn FnMut(&dyn Problem) -> bool,
    ) -> Result<Made, Miss> {
        let board = Silhouette::of(options).map_err(|_| Miss::NoGrid)?;
        let room = (board.count(), hide::longest_lines(&board).into_iter().min().unwrap_or(0));
        let listing = options.lists.first().and_then(|list| listing(list, room, options));
        let list = hide::pick(listing.ok_or(Miss::NoGrid)?, random);
        let letters = hide::hide(&board, &list, options.level, random)?;
        let puzzle = WordSearch::new(board, letters, list);
        // The words are looked for afresh, as in a puzzle from elsewhere.
        let (solution, rating) = puzzle.grade().map_err(|_| Miss::Standard)?;
        if rating.level != Some(options.ceiling()) {
            return Err(Miss::Standard);
        } else if is_repeat(&puzzle) {
            return Err(Miss::Repeat);
        }
        Ok((Arc::new(puzzle), solution, rating))
    }

    fn obstacle(&self, options: &Options) -> Option<Obstacle> {
        let board = match Silhouette::of(options) {
            Ok(board) => board,
            Err(obstacle) => return Some(obstacle),
        };
        let (list, room) = (options.lists.first()?, hide::longest_lines(&board).into_iter().max()?);
        let words = || list.words.iter().filter(|_| list.set.is_none());
        let long = Vec::from_iter(words().filter(|it| it.letters.len() > room));
        if let Some(longest) = long.iter().map(|it| it.letters.len()).max() {
            let names = crate::names::list(long.iter().take(8).map(|it| quote(&it.text)), "and");
            let cause =
                format!("{names} cannot fit: the grid has room for {room} letters, not {longest}");
            let hint = "shorten or take out what is too long; if it is several words, put commas between them";
            return Some(("words", Fault::new(cause, hint)));
        }
        let has_near_misses = list.words.iter().any(|it| survey::near_miss(it).is_some());
        (options.level == Level::Expert && !has_near_misses).then(|| {
            let cause = format!("no word of {} is long enough to have a near miss", list.name());
            ("level", Fault::new(cause, "choose hard, or add words of four letters or more"))
        })
    }

    fn keys(&self) -> Vec<&'static str> {
        vec!["words"]
    }

    fn read(&self, record: Node) -> Result<Arc<dyn Problem>, Fault> {
        Ok(Arc::new(WordSearch::read(record)?))
    }

    fn examples(&self, _: Option<crate::puzzle::Operator>) -> Vec<Example> {
        const RECORD: &str = r#"{"givens": ["PANDAT", "IKLOEA", "ZRIDNX", "ZOAWUI", "AEGLIR", "NYOGAL"],
            "words": ["panda", "pizza", "taxi", "kiwi", "yoga"]}"#;
        vec![example(self, RECORD, &[])]
    }

    fn specimen(&self, size: u8) -> Option<Example> {
        let words = SHOWN.split(' ').flat_map(|word| Word::new(word, "")).collect();
        let lists = [WordList { words, set: Some(""), ..WordList::default() }].into();
        specimen(self, Options { lists, ..Options::usual(self, size, None, Level::Easy) })
    }

    fn vocabulary(&self, _: u8) -> Vocabulary {
        Vocabulary { notes: vec![("hints.word-search", false)], ..Vocabulary::default() }
    }

    fn marking(&self) -> Option<Marking> {
        Some(Marking::lines(Sign::Ring))
    }

    fn need_of_numbers(&self) -> Option<&'static str> {
        Some("its squares hold letters")
    }

    fn has_givens(&self, _: Level) -> bool {
        false
    }

    fn has_shapes(&self) -> bool {
        true
    }

    fn has_words(&self) -> bool {
        true
    }

    /// A shape has no more words than its whole grid, and none longer.
    fn listings(&self, options: &Options) -> Vec<Listing> {
        let room = (Rectangle::of(options).area(), options.shorter_side().into());
        options.lists.iter().filter_map(|list| listing(list, room, options)).collect()
    }
}
