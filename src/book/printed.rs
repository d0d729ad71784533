//! What a book's puzzles may print besides their grids, which needs room and a font that has it.

use std::collections::{BTreeSet, HashSet};

use crate::design::Printed;
use crate::error::Fault;
use crate::genres::Kind;
use crate::puzzle::Graded;
use crate::spec::Order;

impl Printed {
    /// By puzzles that are still to be made.
    pub fn of_orders<'a>(orders: impl IntoIterator<Item = &'a Order>) -> Printed {
        let (mut printed, mut met) = (Printed::default(), HashSet::new());
        for request in orders.into_iter().map(|it| &it.request).filter(|&it| met.insert(it)) {
            let pictures =
                request.options.pictures.iter().filter(|_| request.variant().has_pictures());
            printed.pictures.extend(pictures.map(|it| it.name().into()));
            printed.lists.extend(request.listings().into_iter().map(|it| (request.kind(), it)));
        }
        printed
    }

    pub fn add(&mut self, Graded { puzzle, .. }: &Graded) {
        self.pictures.extend(puzzle.picture().map(String::from));
        self.lists.extend(puzzle.list().map(|list| (Kind::of(puzzle), list.listing())));
    }
}

/// A warning for each group of orders that has too few lists of words to go round, after its place
/// among the groups. Those whose lists are all among its own draw on them too.
pub fn repeated_themes(groups: &[Vec<&Order>]) -> Vec<(usize, Fault)> {
    let stock = |orders: &Vec<&Order>| {
        let requests = HashSet::<_>::from_iter(orders.iter().map(|it| &it.request));
        let lists = requests.into_iter().flat_map(|it| it.options.lists.iter());
        let count = orders.iter().filter(|it| it.request.variant().has_words()).map(|it| it.count);
        (BTreeSet::from_iter(lists.map(|list| list.key())), count.sum::<usize>())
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
