//! Finding out whether lists of words and shapes fit a grid, and on what size they would.

use super::request::refuse;
use super::trial::{self, WORK};
use super::{GridSize, NotOffered, Request};
use crate::error::{Fault, quote};
use crate::puzzle::{Level, Obstacle, Options};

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
        let own = self.choices().next().unwrap_or_else(|| self.clone());
        let (key, fault) =
            self.variant.genre().obstacle(&own.options).unwrap_or_else(|| own.misfit());
        let larger = own.least_size().map(|size| format!("the size {size} would do; or else "));
        refuse(
            key,
            fault.cause().into(),
            larger.unwrap_or_default() + fault.hint().unwrap_or_default(),
        )
    }

    /// Beyond 25 only every fifth is tried.
    fn least_size(&self) -> Option<GridSize> {
        let larger =
            self.variant.sizes().filter(|&it| it > self.size() && (it <= 25 || it % 5 == 0));
        let grown =
            |size: u8| GridSize::new(size, self.rows().map_or(size, |it| it + size - self.size()));
        larger.map(grown).find(|&size| {
            let options = Options { size: size.columns, rows: size.rows, ..self.options.clone() };
            let is_offered =
                Request::levels(self.variant, size).is_ok_and(|it| it.contains(&self.level()));
            is_offered && Request { options, ..*self }.fits()
        })
    }

    /// What to say where only trying has shown that its one picture or list does not fit.
    fn misfit(&self) -> Obstacle {
        let Options { pictures, lists, word_count, level, .. } = &self.options;
        let picture = pictures.first().map(|it| quote(it.name()));
        let Some(list) = lists.first() else {
            let cause = format!("{} makes no {self}", picture.unwrap_or_default());
            return ("shape", Fault::new(cause, "choose another picture or level"));
        };
        let (key, message) = match (&list.message, word_count) {
            (Some(_), _) => ("message", " and its message"),
            (None, Some(_)) => ("word_count", ""),
            _ => (if self.has_own_words() { "words" } else { "shape" }, ""),
        };
        let shape = picture.map(|name| format!(" in the shape of {name}")).unwrap_or_default();
        let cause =
            format!("no {self}{shape} holds {}{message}, with each word just once", list.name());
        let or = if *level > Level::Easy { ", or another level" } else { "" };
        (key, Fault::new(cause, format!("use fewer or shorter words{or}")))
    }
}
