use serde_json::json;

use super::scan::DIRECTIONS;
use super::*;
use crate::genres::board::shown;
use crate::puzzle::Unsound;
use crate::word_lists::plain;

fn made(list: &WordList, size: u8, level: Level) -> impl Iterator<Item = WordSearch> + use<> {
    let options =
        Options { lists: [list.clone()].into(), ..Options::usual(&GENRE, size, None, level) };
    let own = |made: Made| (&*made.0 as &dyn std::any::Any).downcast_ref::<WordSearch>().cloned();
    shown(&GENRE, options).filter_map(own)
}

fn own(words: &str) -> WordList {
    WordList::new(None, words.split(' ').map(|it| Word::new(it, "").unwrap()).collect()).unwrap()
}

/// The squares of each place where some letters stand, by no code of the scan's.
fn places(puzzle: &WordSearch, letters: &[char]) -> Vec<Vec<usize>> {
    let (grid, mut all) = (puzzle.board.grid, Vec::new());
    for (start, by) in (0..grid.area()).flat_map(|start| DIRECTIONS.map(|by| (start, by))) {
        let line = std::iter::successors(Some(start), |&at| grid.step(at, by)).take(letters.len());
        if line.clone().map(|at| plain(puzzle.letters[at])).eq(letters.iter().copied().map(plain)) {
            let mut squares = Vec::from_iter(line);
            squares.sort_unstable();
            all.extend((!all.contains(&squares)).then_some(squares));
        }
    }
    all
}

#[test]
fn every_theme_makes_a_grid_with_each_word_once_and_nothing_rude_outside_a_word() {
    let lists = ["en", "de", "es", "fr"].map(WordList::built_in).concat();
    for (nth, (list, &level)) in
        lists.iter().zip(Level::Beginner.up_to(Level::Expert).iter().cycle()).enumerate()
    {
        let puzzle = made(list, 15, level).next().unwrap_or_else(|| panic!("{}", list.name()));
        let words = Vec::from_iter(puzzle.list.words.iter().map(|it| places(&puzzle, &it.letters)));
        assert!(words.len() >= 12 && words.iter().all(|places| places.len() == 1));
        let is_theirs = |letter| puzzle.list.words.iter().any(|it| it.letters.contains(letter));
        assert!(puzzle.letters.iter().all(is_theirs));
        for rude in rude::words().filter(|_| nth % 7 == 0) {
            for squares in places(&puzzle, &Vec::from_iter(rude.chars())) {
                let lies_in =
                    |word: &Vec<Vec<usize>>| squares.iter().all(|it| word[0].contains(it));
                assert!(words.iter().any(lies_in), "{rude} in {}", list.name());
            }
        }
    }
}

#[test]
fn words_cross_and_use_the_directions_of_their_level_about_evenly() {
    for (level, ways) in Level::LADDER.into_iter().zip([2, 4, 8, 8]) {
        let (mut uses, mut crossings) = ([0; 8], 0);
        for list in &WordList::built_in("en")[..20] {
            let puzzle = made(list, 15, level).next().unwrap();
            let runs = puzzle.runs().unwrap();
            runs.iter().for_each(|run| uses[run.direction] += 1);
            let covered = puzzle.covered().into_iter().filter(|&it| it).count();
            crossings += runs.iter().map(|run| run.length).sum::<usize>() - covered;
        }
        let is_even = |&count: &usize| (300 / ways..=500 / ways).contains(&count);
        assert!(
            uses[..ways].iter().all(is_even) && uses[ways..].iter().all(|&it| it == 0),
            "{uses:?}"
        );
        assert!(crossings >= 20 * 8, "{level}: {crossings}");
    }
}

#[test]
fn an_expert_grid_has_far_more_false_starts_than_a_hard_one() {
    let starts = |level| {
        let puzzles = made(&WordList::built_in("en")[0], 15, level).take(10);
        let count = |puzzle: WordSearch| {
            let long = puzzle.list.words.iter().filter(|it| it.letters.len() > 3);
            long.map(|it| places(&puzzle, &it.letters[..3]).len() - 1).sum::<usize>()
        };
        puzzles.map(count).sum::<usize>()
    };
    assert!(starts(Level::Expert) > 2 * starts(Level::Hard));
}

#[test]
fn an_alphabet_that_is_made_for_rude_words_spells_none() {
    for puzzle in made(&own("this sits cuff kick"), 12, Level::Hard).take(20) {
        for rude in ["SHIT", "FUCK", "TIT", "FICK"] {
            assert!(places(&puzzle, &Vec::from_iter(rude.chars())).is_empty());
        }
    }
    assert_eq!(made(&own("level grape noon"), 6, Level::Easy).take(5).count(), 5);
}

#[test]
fn short_words_and_small_alphabets_come_at_every_level_that_they_can_have() {
    for words in ["at in is on to up we go my the and", "apple pear plum", "猫咪 小狗"] {
        for level in [Level::Easy, Level::Medium, Level::Hard] {
            let puzzle =
                made(&own(words), 15, level).next().unwrap_or_else(|| panic!("{level} {words}"));
            assert!(puzzle.list.words.iter().all(|it| places(&puzzle, &it.letters).len() == 1));
        }
    }
}

#[test]
fn a_message_is_the_first_of_the_letters_that_are_left() {
    let message = Word::message("Well done, class 4!", "").ok();
    let list = WordList { message, ..own("spring summer autumn winter") };
    for &level in Level::Beginner.up_to(Level::Expert) {
        let puzzle = made(&list, 9, level).next().unwrap();
        let taken = puzzle.list.words.iter().flat_map(|it| places(&puzzle, &it.letters).concat());
        let taken = Vec::from_iter(taken);
        let left = (0..81).filter(|it| !taken.contains(it)).map(|it| puzzle.letters[it]);
        assert!(String::from_iter(left).starts_with("WELLDONECLASS4"));
    }
}

#[test]
fn one_from_elsewhere_is_judged_by_its_letters() {
    let grade = |words: &[&str], message: Option<&str>| {
        let record = json!({ "givens": ["cätx", "oxox", "wgod", "xxdx"], "words": words, "message": message });
        GENRE.read(Node::root(&record)).unwrap().grade().map(|(_, rating)| rating.level)
    };
    assert_eq!(grade(&["cat", "cow"], None), Ok(Some(Level::Easy)));
    assert_eq!(grade(&["cat", "dog"], Some("X ox")), Ok(Some(Level::Hard)));
    assert!(matches!(grade(&["cat", "hen"], None), Err(Unsound::NoSolution(Some(_)))));
    assert!(matches!(grade(&["cat"], Some("hello")), Err(Unsound::NoSolution(Some(_)))));
    assert!(matches!(grade(&["cat", "ox"], None), Err(Unsound::ManySolutions(_))));
}
