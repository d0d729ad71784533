//! One word search, and its record.

use std::any::Any;
use std::hash::{Hash, Hasher};

use unicode_normalization::UnicodeNormalization;

use super::scan::{Run, Sought};
use crate::canvas::{Fonts, Page, Style, tidy};
use crate::error::{Fault, quote};
use crate::genres::board::{Pen, Rectangle, Silhouette};
use crate::limits;
use crate::puzzle::{
    Fields, Fineness, Genre, Grid, Json, Look, Margins, Marking, Node, OFF_BOARD, Phrase, Problem,
    Rating, Screen, Segment, Shape, Solution, Square, Symbols, Tutor, Unsound,
};
use crate::word_lists::{Word, WordList};

/// The longest side that is read.
const LONGEST: usize = 40;
/// From the outer squares to the line round them, in squares.
pub const PADDING: f32 = 0.2;

/// Its places are its squares, and then its words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordSearch {
    pub board: Silhouette,
    pub letters: Vec<char>,
    pub list: WordList,
    /// Wherever each word stands.
    pub found: Vec<Vec<Run>>,
    givens: Grid,
}

impl WordSearch {
    pub fn new(board: Silhouette, letters: Vec<char>, list: WordList) -> WordSearch {
        let mut found = vec![Vec::new(); list.words.len()];
        let sought = Sought::new(list.words.iter().map(|word| &word.letters[..]));
        sought.scan(board.grid, &letters).into_iter().for_each(|(word, run)| found[word].push(run));
        let givens = Grid::empty(letters.len() + found.len());
        WordSearch { board, letters, list, found, givens }
    }

    /// Where its words are is worked out again, so they may come without their `cells`.
    pub fn read(record: Node) -> Result<WordSearch, Fault> {
        let givens = record.need("givens")?;
        let composed = |row: Vec<char>| String::from_iter(row.into_iter().nfc());
        let rows = Vec::from_iter(givens.rows()?.into_iter().map(composed)).into();
        let givens = Node { value: &rows, ..givens };
        let counted = (givens.rows()?.len(), givens.columns()?);
        let grid = Rectangle::of_record(record, counted, ("word-search", LONGEST))?;
        let letter = |sign: char| match Vec::from_iter(sign.to_uppercase())[..] {
            [capital] if sign.is_alphanumeric() || sign == OFF_BOARD => Ok(capital),
            _ => {
                let cause = format!("`givens` holds {}", quote(&sign.to_string()));
                Err(Fault::new(cause, "a square is one capital letter, or `#` off the board"))
            }
        };
        let letters = givens.symbols((grid.rows, grid.columns))?.into_iter().map(letter);
        let letters = letters.collect::<Result<Vec<char>, _>>()?;
        let text = |key| record.get(key).map(Node::text).transpose();
        let kept = String::from_iter(letters.iter().filter(|letter| !letter.is_ascii()));
        let word = |node: Node| Word::new(node.get("word").unwrap_or(node).text()?, &kept);
        let words = record.need("words")?.list_within(limits::WORDS, word)?;
        let title = text("title")?
            .map(|it| tidy(&String::from_iter(it.nfc()).replace(char::is_control, " ")));
        let list = WordList {
            message: text("message")?.map(|it| Word::message(it, &kept)).transpose()?,
            ..WordList::new(title.as_deref().filter(|it| !it.is_empty()), words)?
        };
        Ok(WordSearch::new(Silhouette::read(grid, &letters, text("shape")?), letters, list))
    }

    fn word(&self, place: Square) -> Option<usize> {
        place.index().checked_sub(self.letters.len()).filter(|&word| word < self.found.len())
    }
}

impl Problem for WordSearch {
    fn genre(&self) -> &dyn Genre {
        &super::GENRE
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn size(&self) -> (u8, Option<u8>) {
        self.board.grid.size()
    }

    fn givens(&self) -> &Grid {
        &self.givens
    }

    fn position(&self, place: Square) -> (usize, usize) {
        self.board.grid.locate(place, self.segment(place))
    }

    fn segment(&self, place: Square) -> Option<Segment> {
        let (grid, run) = (self.board.grid, self.found[self.word(place)?].first()?);
        Some(grid.between([run.start, run.end(grid)?]))
    }

    fn line_name(&self, place: Square) -> Option<Phrase> {
        Some(Phrase::Word(self.list.words[self.word(place)?].text.clone()))
    }

    fn list(&self) -> Option<&WordList> {
        Some(&self.list)
    }

    fn subject(&self) -> Option<&str> {
        self.list.title.as_deref()
    }

    fn rows(&self, _: &Grid) -> Vec<String> {
        self.board.grid.spell(&self.letters)
    }

    fn write(&self, solution: &Solution, record: &mut Fields) {
        let (grid, WordList { title, words, message, .. }) = (self.board.grid, &self.list);
        let texts = [
            ("title", title.as_deref()),
            ("shape", self.board.name.as_deref()),
            ("message", message.as_ref().map(|it| &it.text[..])),
        ];
        texts
            .into_iter()
            .for_each(|(key, text)| text.into_iter().for_each(|it| record.put(key, it)));
        let entry = |(at, word): (usize, &Word)| {
            let mut entry = Fields::default();
            entry.put("word", &word.text[..]);
            for run in self.found[at].iter().filter(|_| solution.grid[self.place(at)] != 0) {
                entry.put("cells", Vec::from_iter(run.squares(grid).map(|it| grid.name(it))));
            }
            entry
        };
        record.nest("words", Json::Objects(words.iter().enumerate().map(entry).collect()));
    }

    fn hash_clues(&self, mut state: &mut dyn Hasher) {
        (self.board.grid, &self.letters).hash(&mut state);
    }

    fn grade(&self) -> Result<(Solution, Rating), Unsound> {
        let (runs, mut grid) = (self.runs()?, self.givens.clone());
        self.message()?;
        grid.0[self.letters.len()..].fill(Marking::YES);
        Ok((grid.into(), self.rating(&runs)))
    }

    fn shape(&self, _: &Symbols) -> Shape {
        let Rectangle { rows, columns } = self.board.grid;
        let fineness = Fineness { pencil: 0.75, ems: [1.4, 1.18] };
        Shape::marked(columns, rows, fineness, Margins::default())
            .overhanging(Margins::all(PADDING))
    }

    fn draw(&self, look: &Look, fonts: &Fonts, style: &Style, square: f32) -> Page {
        Pen::new(self, look, fonts, style, square).draw(|pen| super::figure::draw(self, pen))
    }

    /// The screen sets the letters, since it has fonts for every script.
    fn screen(&self, fonts: &Fonts, style: &Style, square: f32) -> Screen {
        let mut screen = Pen::screen(self, fonts, style, square);
        screen.art.items.retain(|item| item.text().is_none());
        screen
    }

    fn tutor(&self) -> &dyn Tutor {
        self
    }
}
