//! Reading the words of a section or a daily puzzle.

use std::sync::Arc;

use super::order::Order;
use super::word_file::{WordFile, is_file, is_typed};
use crate::design::Design;
use crate::error::Fault;
use crate::keys::forms::*;
use crate::keys::{Form, Table, Takes, Value};
use crate::limits;
use crate::sorting::{Sortable, ascending};
use crate::word_lists::{Word, WordList};
use crate::words::Language;

/// How a book spells the words of its grids.
pub struct Spelling {
    language: Language,
    /// The capitals that keep their accents.
    pub kept: String,
}

impl Spelling {
    pub fn new(language: Language, further: &str) -> Spelling {
        let kept = WordList::kept_letters(language.code()).to_string() + &further.to_uppercase();
        Spelling { language, kept }
    }

    pub fn of(design: &Design) -> Spelling {
        Spelling::new(design.language, design.wording.get("grammar.letters").map_or("", |it| it))
    }

    /// The lists that some text is, or else those of the built-in theme or set that it names.
    pub fn lists(&self, typed: &str) -> Result<WordFile, Fault> {
        match is_typed(typed) || typed.trim().is_empty() {
            true => WordFile::read(typed, false, &self.kept),
            false => {
                Ok(WordFile { lists: WordList::named(typed, self.language.code())?, doubt: None })
            }
        }
    }
}

pub fn forms<T: 'static>() -> Takes<T> {
    let sets = WordList::sets().map(|set| labelled(set, format!("Any theme of the set “{set}”")));
    let titles = Language::all().flat_map(|language| WordList::titles(language.code()));
    let titles = ascending(titles).into_iter();
    let themes = titles.map(|title| labelled(title, title));
    by_hand(menu(sets.chain(themes)))
        .or(Form::Paragraphs)
        .or(NAMES_FILE)
        .or(Form::List { of: Form::Text.into() })
}

/// A table's lists, which are all of its language's if it names none. It is `None` if they are faulty.
pub fn read(table: &Table, spelling: &Spelling) -> Option<Arc<[WordList]>> {
    if !table.has("words") {
        return Some(WordList::built_in(spelling.language.code()));
    }
    let text = |value: Value| {
        let typed = value.indented_text(limits::SPEC_BYTES)?;
        let read = match is_file(typed.trim()) {
            true => {
                let (path, bytes) = value.load(limits::TEXT_FILE_BYTES)?;
                WordFile::load(&path, &bytes, &spelling.kept)?
            }
            // Its lines are not the spec's.
            false => spelling
                .lists(&typed)
                .map_err(|it| Fault::new(it.cause(), it.hint().unwrap_or_default()))?,
        };
        read.doubt.into_iter().for_each(|it| {
            table.warn(value, Fault::new(it.cause(), it.hint().unwrap_or_default()))
        });
        Ok(read.lists)
    };
    let is_text =
        |value: Value| Ok(value.short_text().is_ok_and(|it| is_file(&it) || is_typed(&it)));
    let lists = match table.get("words", |value| Ok(value.items()))? {
        None => table.get("words", text)?,
        Some(1) if table.list("words", 1, is_text) == [true] => {
            table.list("words", 1, text).pop()?
        }
        Some(count @ 1..) if let Some(themes) = themes(table, count, spelling) => themes,
        Some(count) => {
            let words = table
                .list("words", limits::WORDS, |it| Word::new(&it.short_text()?, &spelling.kept));
            (words.len() == count).then_some(())?;
            [table.get("words", |_| WordList::new(None, words))?].into()
        }
    };
    Some(lists)
}

/// Those that a list names, if it has nothing but such names.
fn themes(table: &Table, count: usize, spelling: &Spelling) -> Option<Arc<[WordList]>> {
    let named = |it: Value| {
        Ok(it.short_text().and_then(|it| WordList::named(&it, spelling.language.code())).ok())
    };
    let all = (count <= limits::WORDS).then(|| table.list("words", count, named))?;
    let mut all = all.into_iter().collect::<Option<Vec<_>>>()?.concat();
    all.order();
    all.dedup();
    Some(all.into())
}

/// Deals the user's own lists out in their order, so that each of a section's puzzles has its own.
/// Without a count there is a puzzle for each list, and the levels share them.
pub fn deal(table: &Table, orders: Vec<Order>, title: Option<&str>) -> Vec<Order> {
    let Some(first) = orders.first().filter(|it| it.request.has_own_words()) else { return orders };
    let (lists, mut dealt) = (first.request.options.lists.len(), Vec::<Order>::new());
    let total =
        if table.has("count") { first.count * orders.len() } else { lists.max(orders.len()) };
    if total < lists {
        let cause = format!("only the first {total} of these {lists} lists of words get a puzzle");
        let warning = Fault::new(cause, "take `count` out for a puzzle of each").or_without();
        table.get("count", |value| {
            table.warn(value, warning);
            Ok(())
        });
    }
    for turn in 0..total {
        let request = &orders[turn * orders.len() / total].request;
        let own = &request.options.lists[turn % lists];
        let title = own
            .title
            .clone()
            .or(title.filter(|it| it.chars().count() <= limits::WORD).map(Arc::from));
        let request = request.narrowed(None, Some(&WordList { title, ..own.clone() }));
        match dealt.last_mut().filter(|last| last.request == request) {
            Some(last) => last.count += 1,
            None => dealt.push(Order { request, count: 1 }),
        }
    }
    dealt
}
