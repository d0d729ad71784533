//! Whose turn it is among a request's pictures and lists of words. Each has one in every round.

use super::{Request, Seed};
use crate::motifs::Motif;
use crate::puzzle::Options;
use crate::random::Random;
use crate::word_lists::WordList;
use jiff::civil::Date;

/// Without pictures or lists, so many puzzles in a row are to have different patterns of marks.
const ROUND: usize = 40;

impl Request {
    /// Those that its puzzles may show. Not all make one of its level.
    pub(crate) fn pictures(&self) -> Vec<Motif> {
        self.variant.genre().pictures(&self.options)
    }

    /// Whether its words are the user's, whose lists come in their order and are never passed over.
    pub(crate) fn has_own_words(&self) -> bool {
        self.options.lists.iter().any(|list| list.set.is_none())
    }

    /// For how many of a seed's puzzles each answer or theme is to come once.
    pub(crate) fn round(&self) -> usize {
        let counts = [self.options.lists.len(), self.pictures().len()];
        counts.into_iter().find(|&count| count > 0).unwrap_or(ROUND)
    }

    /// With no choice left but these.
    pub(crate) fn narrowed(&self, picture: Option<&Motif>, list: Option<&WordList>) -> Request {
        let pictures = picture.map_or_else(|| self.options.pictures.clone(), |it| vec![it.clone()]);
        let lists = list.map_or_else(|| self.options.lists.clone(), |it| [it.clone()].into());
        Request { options: Options { pictures, lists, ..self.options.clone() }, ..*self }
    }

    /// Its lists in the order of their turns.
    fn lists_in_turn(&self, random: &mut Random) -> Vec<&WordList> {
        let mut lists = Vec::from_iter(self.options.lists.iter());
        if !self.has_own_words() {
            random.shuffle(&mut lists);
        }
        lists
    }

    /// For the picture and the list whose turn it is, and then for each that may stand in for those.
    pub(super) fn in_turn(&self, seed: &Seed, index: u64) -> impl Iterator<Item = Request> + Clone {
        let (mut pictures, mut lists) = (self.pictures(), Vec::new());
        if pictures.len() + self.options.lists.len() > 0 {
            let mut random = Random::from_text(&format!("{} {seed}", self.key()));
            random.shuffle(&mut pictures);
            lists = self.lists_in_turn(&mut random);
        }
        let others = if self.has_own_words() { 1 } else { lists.len() };
        let place = move |later: usize, count: usize| {
            (index.wrapping_add(later as u64) % count.max(1) as u64) as usize
        };
        (0..pictures.len().max(others)).map(move |later| {
            let list = lists.get(place(if others > 1 { later } else { 0 }, lists.len()));
            self.narrowed(pictures.get(place(later, pictures.len())), list.copied())
        })
    }

    /// With the one list that has a turn in an endless series of dated sheets. Those that belong to a season
    /// have none: each takes the place of a day's `first` puzzle, every sixth day of its month.
    pub(crate) fn on_turn(&self, series: &Seed, turn: i64, first: Option<Date>) -> Request {
        let mut lists = self.lists_in_turn(&mut Random::from_text(&format!("themes {series}")));
        let mut seasonal = Vec::new();
        if lists.iter().any(|list| list.month.is_none()) {
            seasonal.extend(lists.extract_if(.., |list| list.month.is_some()));
        }
        let own = first.filter(|date| date.day() % 6 == 0).and_then(|date| {
            seasonal
                .into_iter()
                .filter(|list| list.month == Some(date.month()))
                .nth(date.day() as usize / 6 - 1)
        });
        let start = turn.rem_euclid(lists.len().max(1) as i64) as usize;
        let turns = own.iter().chain(lists.iter().cycle().skip(start).take(lists.len()));
        let mut turns = turns.map(|list| self.narrowed(None, Some(list)));
        turns.find(|request| request.check().is_ok()).unwrap_or_else(|| self.clone())
    }
}
