//! Making a grid: the words, a message, near misses, and then letters that spell nothing.

use super::rude::RUDE;
use super::scan::{DIRECTIONS, Run, Sought};
use super::survey::{DIRECTIONS_OF, near_miss};
use crate::arrays::Mappable;
use crate::genres::board::{AROUND, Silhouette};
use crate::puzzle::{Level, Miss, OFF_BOARD, add_work};
use crate::random::Random;
use crate::sorting::Sortable;
use crate::word_lists::{Listing, Word, WordList, plain};

/// How often the filler is gone over. Only an alphabet of two or three letters needs more than a few.
const ROUNDS: usize = 100;

/// The words of one puzzle. Those of a built-in theme are drawn, and go in alphabetical order.
pub fn pick(Listing { list, count }: Listing, random: &mut Random) -> WordList {
    if list.set.is_none() {
        return list;
    }
    let mut words = list.words.to_vec();
    random.shuffle(&mut words);
    words.truncate(count);
    words.order_by_cached_key(Word::plain);
    WordList { words: words.into(), set: None, month: None, ..list }
}

/// The most squares in a line across, and in one down.
pub fn longest_lines(board: &Silhouette) -> [usize; 2] {
    let grid = board.grid;
    [0, grid.rows].map(|first| {
        let lines = grid.parallel(first).map(|line| Vec::from_iter(grid.line(line)));
        let longest = |line: Vec<usize>| line.split(|&it| !board.has[it]).map(<[_]>::len).max();
        lines.filter_map(longest).max().unwrap_or(0)
    })
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Holds {
    Nothing,
    Word,
    Message,
    /// A near miss or filler, which may yet change.
    Spare,
}

struct Hider<'a> {
    board: &'a Silhouette,
    random: &'a mut Random,
    letters: Vec<char>,
    holds: Vec<Holds>,
    /// For each square, a bit for each of the four lines through it along which something is hidden.
    lines: Vec<u8>,
    /// For each square, how many round it have a word.
    crowding: Vec<i32>,
    /// The squares before this one will hold the message, which words are to break up.
    message_end: usize,
    /// The words of two letters. Chance would spell them all over the grid, so their letters are kept apart.
    pairs: Vec<[char; 2]>,
}

pub fn hide(
    board: &Silhouette,
    list: &WordList,
    level: Level,
    random: &mut Random,
) -> Result<Vec<char>, Miss> {
    let (grid, area) = (board.grid, board.has.len());
    let message = list.message.as_ref().map_or(&[][..], |it| &it.letters);
    let mut hider = Hider {
        board,
        random,
        letters: vec![OFF_BOARD; area],
        holds: vec![Holds::Nothing; area],
        lines: vec![0; area],
        // The rim has fewer neighbours, and would else draw the words to where they are seen at once.
        crowding: (0..area).map(|it| 2 * i32::from(board.neighbours(it).count() < 4)).collect(),
        message_end: board.squares().take(3 * message.len()).last().unwrap_or(0),
        pairs: list
            .words
            .iter()
            .filter_map(|it| Some(<[char; 2]>::try_from(&it.letters[..]).ok()?.map(plain)))
            .collect(),
    };
    let runs = hider.place_words(list, level).ok_or(Miss::NoGrid)?;
    let free = Vec::from_iter(board.squares().filter(|&it| hider.holds[it] == Holds::Nothing));
    for (&square, &letter) in free.get(..message.len()).ok_or(Miss::NoGrid)?.iter().zip(message) {
        (hider.letters[square], hider.holds[square]) = (letter, Holds::Message);
    }
    if level == Level::Expert {
        hider.place_near_misses(list);
    }
    let alphabet = Vec::from_iter(list.words.iter().flat_map(|word| word.letters.iter().copied()));
    let mut open = Vec::from_iter(free.into_iter().filter(|&it| hider.holds[it] == Holds::Nothing));
    open.iter().for_each(|&square| hider.holds[square] = Holds::Spare);

    let (holds, words) =
        (hider.holds.clone(), Sought::new(list.words.iter().map(|it| &it.letters[..])));
    // Chance alone would make a hard grid of a few short words an expert's.
    let beginnings = list.words.iter().filter_map(|it| Some(&it.letters[..near_miss(it)?]));
    let beginnings = Sought::new(beginnings.filter(|_| level == Level::Hard));
    // What lies within a word, as in "grape", or along the message, is the user's own.
    let is_meant = |run: Run| {
        let lies_in =
            |own: &Run| run.squares(grid).all(|it| own.squares(grid).any(|own| own == it));
        runs.iter().any(lies_in)
            || run.direction == 0 && run.squares(grid).all(|it| holds[it] == Holds::Message)
    };
    let spare =
        |run: Run| Vec::from_iter(run.squares(grid).filter(|&it| holds[it] == Holds::Spare));
    for round in 0..ROUNDS {
        open.drain(..).for_each(|square| hider.fill(square, &alphabet));
        let found = [&words, &RUDE].map(|sought| sought.scan(grid, &hider.letters)).concat();
        for (_, run) in found.into_iter().filter(|it| !is_meant(it.1)) {
            open.push(hider.random.pick(&spare(run)).ok_or(Miss::Standard)?);
        }
        if level == Level::Hard && round < ROUNDS / 5 {
            let found = beginnings.scan(grid, &hider.letters).into_iter();
            open.extend(found.filter_map(|(_, run)| hider.random.pick(&spare(run))));
        }
        if open.is_empty() {
            return Ok(hider.letters);
        }
    }
    Err(Miss::Standard)
}

impl Hider<'_> {
    /// Whether a letter would spell a word of two with one beside it.
    #[inline]
    fn is_barred(&self, square: usize, letter: char) -> bool {
        let is_pair = |other: usize| {
            let [own, other] = [letter, self.letters[other]].mapped(plain);
            self.pairs.iter().any(|&pair| pair == [own, other] || pair == [other, own])
        };
        !self.pairs.is_empty() && self.board.grid.near(square, AROUND).into_iter().any(is_pair)
    }

    fn fill(&mut self, square: usize, alphabet: &[char]) {
        let allowed = (!self.pairs.is_empty()).then(|| {
            add_work(8 * alphabet.len());
            Vec::from_iter(alphabet.iter().copied().filter(|&it| !self.is_barred(square, it)))
        });
        let allowed = allowed.as_deref().filter(|it| !it.is_empty()).unwrap_or(alphabet);
        self.letters[square] = self.random.pick(allowed).unwrap_or(OFF_BOARD);
    }

    /// The longest first, each in the direction that has been used least among those with room for it.
    fn place_words(&mut self, list: &WordList, level: Level) -> Option<Vec<Run>> {
        let mut words = Vec::from_iter(list.words.iter().map(|word| &word.letters[..]));
        self.random.shuffle(&mut words);
        words.order_by_key(|word| std::cmp::Reverse(word.len()));
        let mut directions = Vec::from_iter(0..level.pick(DIRECTIONS_OF));
        let (mut uses, mut runs) = ([0; DIRECTIONS.len()], Vec::new());
        // Where the grid is crowded, only crossings make room.
        let is_crowded =
            10 * words.iter().map(|it| it.len()).sum::<usize>() > 7 * self.board.count();
        for word in words {
            self.random.shuffle(&mut directions);
            directions.order_by_key(|&direction| uses[direction]);
            let pull = if is_crowded || self.random.below(3) > 0 { 60 } else { 0 };
            let run = directions.iter().find_map(|&direction| self.best(word, direction, pull))?.1;
            self.write(word, run, Holds::Word);
            uses[run.direction] += 1;
            runs.push(run);
        }
        Some(runs)
    }

    /// Twice for each word if there is room: its beginning, which leads nowhere.
    fn place_near_misses(&mut self, list: &WordList) {
        for (round, word) in (0..2).flat_map(|round| list.words.iter().map(move |it| (round, it))) {
            let Some(least) = near_miss(word) else { continue };
            let longer = (least + round * self.random.below(3)).min(word.letters.len() - 1);
            let (beginning, first) = (&word.letters[..longer], self.random.below(DIRECTIONS.len()));
            let directions = (0..DIRECTIONS.len()).map(|turn| (first + turn) % DIRECTIONS.len());
            let runs = directions.filter_map(|direction| self.best(beginning, direction, 60));
            if let Some((_, run)) = runs.take(3).max_by_key(|it| it.0) {
                self.write(beginning, run, Holds::Spare);
            }
        }
    }

    /// The best place for some letters in one direction, with its merit. Crossings have some `pull`,
    /// and lying close to other words counts against it, so that they spread over the grid.
    fn best(&mut self, letters: &[char], direction: usize, pull: i32) -> Option<(i32, Run)> {
        let (grid, mut best) = (self.board.grid, None::<(i32, Run)>);
        add_work(3 * grid.area());
        'starts: for start in 0..grid.area() {
            let run = Run { start, direction, length: letters.len() };
            if run.end(grid).is_none() {
                continue;
            }
            let count = |(at, square): (usize, usize)| {
                let is_open =
                    self.board.has[square] && self.lines[square] >> (direction % 4) & 1 == 0;
                match self.holds[square] {
                    _ if !is_open => None,
                    Holds::Nothing if self.is_barred(square, letters[at]) => None,
                    Holds::Nothing => {
                        Some((0, self.crowding[square] - 7 * i32::from(square < self.message_end)))
                    }
                    _ => (self.letters[square] == letters[at]).then_some((1, 0)),
                }
            };
            let (mut crossings, mut crowding) = (0, 0);
            for place in run.squares(grid).enumerate() {
                let Some(own) = count(place) else { continue 'starts };
                (crossings, crowding) = (crossings + own.0, crowding + own.1);
            }
            if crossings >= letters.len() as i32 {
                continue;
            }
            let merit = pull * crossings - 12 * crowding / letters.len() as i32
                + self.random.below(24) as i32;
            best = best.filter(|best| best.0 >= merit).or(Some((merit, run)));
        }
        best
    }

    fn write(&mut self, letters: &[char], run: Run, what: Holds) {
        let grid = self.board.grid;
        for (square, &letter) in run.squares(grid).zip(letters) {
            self.lines[square] |= 1 << (run.direction % 4);
            if self.holds[square] == Holds::Nothing {
                (self.letters[square], self.holds[square]) = (letter, what);
                grid.near(square, AROUND).into_iter().for_each(|it| self.crowding[it] += 1);
            }
        }
    }
}
