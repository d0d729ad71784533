//! What a book's puzzles may print besides their grids, which needs room and a font that has it.

use std::collections::HashSet;

use crate::design::Printed;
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
}
