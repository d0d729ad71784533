//! Finding out whether lists of words and shapes fit a grid, and on what size they would.

use super::request::refuse;
use super::trial::{self, WORK};
use super::{GridSize, NotOffered, Request};
use crate::puzzle::{Level, Options};

/// What one picture and list have to make a puzzle in: some hundred tries at a usual size.
pub const PATIENCE: u64 = WORK / 50;

impl Request {
    fn fits(&self) -> bool {
        self.variant.genre().obstacle(&self.options).is_none() && trial::passes(self, 2 * PATIENCE)
    }

    /// Each list of the user's and each picture that is named must fit, and some one of any others.
    pub(super) fn check_fit(&self) -> Result<(), NotOffered> {
        let (pictures, lists) = (self.pictures(), &self.options.lists);
        let mut wanted = Vec::from_iter(
            pictures.iter().filter(|it| it.is_named).map(|it| self.narrowed(Some(it), None)),
        );
        match self.has_own_words() {
            true => wanted.extend(lists.iter().map(|list| self.narrowed(None, Some(list)))),
            false => wanted.extend(wanted.is_empty().then(|| self.clone())),
        }
        wanted.iter().find(|it| !it.has_a_fit()).map_or(Ok(()), Request::refusal)
    }

    fn choices(&self) -> impl Iterator<Item = Request> {
        // So many are enough to tell, and bound the time that a refusal takes.
        const TRIED: usize = 6;
        let (pictures, lists) = (self.pictures(), &self.options.lists);
        let count = pictures.len().max(lists.len()).min(TRIED);
        (0..count).map(move |at| {
            self.narrowed(
                pictures.get(at % pictures.len().max(1)),
                lists.get(at % lists.len().max(1)),
            )
        })
    }

    fn has_a_fit(&self) -> bool {
        self.choices().any(|choice| choice.fits())
    }

    /// Why it does not fit, and the least size at which it does.
    fn refusal(&self) -> Result<(), NotOffered> {
        let (rules, own) = (self.variant, self.choices().next().unwrap_or_else(|| self.clone()));
        let Options { size, rows, level, ref pictures, ref lists, .. } = own.options;
        let grown = |size: u8| {
            let size = GridSize::new(size, rows.map_or(size, |rows| rows + size - self.size()));
            Request::levels(rules, size).ok().filter(|levels| levels.contains(&level))?;
            let options = Options { size: size.columns, rows: size.rows, ..own.options.clone() };
            Request { variant: rules, options }.fits().then_some(size)
        };
        let larger =
            rules.sizes().filter(|&it| it > size && (it <= 25 || it % 5 == 0)).find_map(grown);
        let (key, cause, hint) = match (rules.genre().obstacle(&own.options), lists.first()) {
            (Some((key, fault)), _) => {
                (key, fault.cause().into(), fault.hint().unwrap_or_default().into())
            }
            (None, Some(list)) => {
                let shape = pictures.first().map(|it| format!(" in the shape of `{}`", it.name()));
                let (shape, name) = (shape.unwrap_or_default(), list.name());
                let (key, message) = match (&list.message, self.options.word_count) {
                    (Some(_), _) => ("message", " and its message"),
                    (None, Some(_)) => ("word_count", ""),
                    _ if self.has_own_words() => ("words", ""),
                    _ => ("shape", ""),
                };
                let cause = format!(
                    "the words of {name}{message} cannot all be hidden, each just once, in {} {own}{shape}",
                    article(level)
                );
                (
                    key,
                    cause,
                    format!(
                        "use fewer or shorter words{}",
                        if level > Level::Easy { ", or another level" } else { "" }
                    ),
                )
            }
            (None, None) => {
                let name = pictures.first().map_or("", |it| it.name());
                (
                    "shape",
                    format!("`{name}` makes no {own}"),
                    String::from("choose another picture or level"),
                )
            }
        };
        refuse(
            key,
            cause,
            larger.map_or(hint.clone(), |size| format!("the size {size} would do; or else {hint}")),
        )
    }
}

fn article(level: Level) -> &'static str {
    if level.name().starts_with('e') { "an" } else { "a" }
}
