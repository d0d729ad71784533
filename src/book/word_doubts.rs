//! What is suspect about a book's lists of words.

use std::collections::{BTreeSet, HashSet};

use super::kept::changes;
use super::manuscript::Manuscript;
use super::wanted::Lot;
use crate::error::Fault;
use crate::sorting::set_of;
use crate::spec::{Order, Spec};
use crate::word_lists::WordList;

impl Manuscript {
    pub(super) fn doubts_about_words(&self, spec: &Spec) -> Vec<Fault> {
        self.repeats(spec).into_iter().chain(self.reworded(spec)).collect()
    }

    /// The warnings for themes that come again. A class is meant to share its words.
    fn repeats(&self, spec: &Spec) -> Vec<Fault> {
        if self.wanted.is_varied || !self.wanted.has_new_puzzles() {
            return Vec::new();
        }
        let (groups, key): (_, fn(usize) -> String) = match spec.is_archive() {
            true => {
                (Vec::from_iter(self.wanted.lots.iter().map(Lot::orders)), |_| "calendar".into())
            }
            false => (spec.sections.iter().map(|it| it.orders.iter().collect()).collect(), |at| {
                format!("section.{at}.count")
            }),
        };
        repeated_themes(&groups)
            .into_iter()
            .map(|(at, fault)| spec.blame(&key(at), fault))
            .collect()
    }

    /// The warning for kept puzzles whose lists of words the user has changed since.
    fn reworded(&self, spec: &Spec) -> Option<Fault> {
        let texts = |list: &WordList| {
            Vec::from_iter(list.words.iter().chain(&list.message).map(|it| it.text.clone()))
        };
        let each = self.wanted.orders().zip(&self.wanted.kept).zip(&self.seats);
        let places = each.filter_map(|((order, kept), &place)| {
            let (request, own) = (&order?.request, texts(kept.as_ref()?.puzzle.list()?));
            place.filter(|_| {
                request.has_own_words() && request.options.lists.iter().all(|it| texts(it) != own)
            })
        });
        let cause = format!(
            "the spec now has other words for the kept {}",
            changes::named(self.kept.as_ref()?, places)?
        );
        Some(spec.blame(
            "keep",
            Fault::new(cause, "`puzzlebook replace` makes a puzzle afresh, with today's words"),
        ))
    }
}

/// A warning for each group of orders that has too few lists of words to go round, after its place
/// among the groups. Those whose lists are all among its own draw on them too.
fn repeated_themes(groups: &[Vec<&Order>]) -> Vec<(usize, Fault)> {
    let stock = |orders: &Vec<&Order>| {
        let requests = HashSet::<_>::from_iter(orders.iter().map(|it| &it.request));
        let lists = requests.into_iter().flat_map(|it| it.options.lists.iter());
        let count = orders.iter().filter(|it| it.request.variant().has_words()).map(|it| it.count);
        (set_of(lists.map(|list| list.key())), count.sum::<usize>())
    };
    let mut stocks: Vec<(BTreeSet<String>, usize, usize)> = Vec::new();
    for (at, (lists, count)) in groups.iter().map(stock).enumerate().filter(|it| it.1.1 > 0) {
        match stocks.iter_mut().find(|stock| stock.0 == lists) {
            Some(stock) => stock.1 += count,
            None => stocks.push((lists, count, at)),
        }
    }
    let warning = |(lists, _, at): &(BTreeSet<String>, usize, usize)| {
        let within = stocks.iter().filter(|other| other.0.is_subset(lists));
        let (count, themes) = (within.map(|other| other.1).sum::<usize>(), lists.len());
        let what = if themes == 1 { "one theme".into() } else { format!("{themes} themes") };
        let cause =
            format!("{count} word searches have only {what}, so themes come again, in new grids");
        let hint = "for no repeats, ask for fewer puzzles or add lists of words";
        (count > themes).then(|| (*at, Fault::new(cause, hint)))
    };
    stocks.iter().filter_map(warning).collect()
}
