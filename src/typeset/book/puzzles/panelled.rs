//! The pages of a magazine, on which kinds stand side by side in panels.

use std::collections::HashSet;
use std::ops::Range;

use super::cards::{cards, widest_date};
use super::{Dating, more_room, surround, tiled};
use crate::design::{Job, KeyFault, RunningOrder, refuse};
use crate::sorting::grouped;
use crate::typeset::book::context::BookContext;
use crate::typeset::book::outline::{Topic, stretches};
use crate::typeset::card::{Card, tile::Tile};
use crate::typeset::packer::Packer;
use crate::typeset::packer::magazine::{Bands, Cards, Magazine, Paging, Place, Spreads};

pub struct PanelledPages {
    magazine: Magazine,
    /// Each puzzle's, like its place.
    cards: Vec<usize>,
    places: Vec<Place>,
    pub dating: Dating,
}

impl PanelledPages {
    /// With the puzzles of each page.
    pub fn new(
        context: &mut BookContext,
        is_dealt: bool,
    ) -> Result<(PanelledPages, Vec<Range<usize>>), Vec<KeyFault>> {
        let is_class = matches!(context.design.job, Job::Class(_));
        let has_sheets = context.outline.subsections.iter().any(|it| it.sheet.is_some());
        let dating = if has_sheets && !is_class { Dating::OverPage } else { Dating::OverEach };
        let (magazine, by_source) = measure(context, dating)?;
        let (mut bands, mut shown) = (Bands::new(&magazine), HashSet::new());
        if is_dealt {
            let outline = context.outline.clone();
            let drawn =
                |it: usize| (it, outline.kinds[it].rules, by_source[outline.slots[it].source]);
            let dealt = outline.dealt(context, |hands| {
                bands.deal(
                    hands.into_values().map(|it| it.into_iter().map(drawn).collect()).collect(),
                    &mut shown,
                )
            });
            context.outline = dealt.into();
        }

        let (outline, mut spreads, mut cards) = (&context.outline, Spreads::default(), Vec::new());
        let days = Vec::from_iter(outline.slots.iter().map(|it| it.date.filter(|_| has_sheets)));
        shown.clear();
        for run in context.runs().into_iter().flat_map(|run| stretches(&days, run)) {
            // A pupil's sheet stands alone.
            shown.retain(|_| !is_class);
            cards.extend(run.clone().map(|puzzle| {
                let Cards { plain, first } = by_source[outline.slots[puzzle].source];
                if shown.insert(outline.kinds[puzzle].rules) { first } else { plain }
            }));
            bands.paginate(
                &cards[run],
                if has_sheets { Paging::Handout } else { Paging::Book },
                &mut spreads,
            );
        }
        Ok((PanelledPages { magazine, cards, places: spreads.places, dating }, spreads.pages))
    }

    /// A puzzle's planned card, and the side of its squares.
    pub fn card(&self, context: &BookContext, puzzle: usize) -> (&Card, f32) {
        let card = self.cards[puzzle];
        (self.magazine.card(card), self.magazine.square(context, card, self.places[puzzle]))
    }

    pub fn tiles(
        &self,
        context: &BookContext,
        page: &Range<usize>,
        is_left_hand: bool,
    ) -> Vec<Tile> {
        self.magazine.tiles(
            context,
            &self.cards[page.clone()],
            &self.places[page.clone()],
            is_left_hand,
        )
    }

    pub fn texts(&self, context: &BookContext) -> Vec<String> {
        self.magazine.cards().flat_map(|card| card.texts(context)).collect()
    }
}

/// A magazine of the book's cards, and those of each puzzle by its source.
fn measure(context: &BookContext, dating: Dating) -> Result<(Magazine, Vec<Cards>), Vec<KeyFault>> {
    let outline = &context.outline;
    let date = widest_date(context, &Vec::from_iter(outline.slots.iter().filter_map(|it| it.date)));
    let area = surround::area(context, date.as_deref().filter(|_| dating == Dating::OverPage));
    // A section that is dealt out has no heading, so its title goes on its panels.
    let titles = Vec::from_iter(outline.chapters.iter().map(|it| {
        let is_dealt =
            context.design.order != RunningOrder::Sections && matches!(it.topic, Topic::Section(_));
        Some(&it.title)
            .filter(|_| is_dealt && it.is_named && outline.kinds_in(&it.puzzles).len() == 1)
    }));
    let mut alike = Vec::new();
    for (chapter, title) in outline.chapters.iter().zip(titles) {
        for puzzle in chapter.puzzles.clone() {
            let sign = outline.only_sign(&(puzzle..puzzle + 1));
            alike.push(((outline.kinds[puzzle], sign, title), puzzle));
        }
    }
    let (mut magazine, mut flaws) = (Magazine::new(context, area), Vec::new());
    let mut by_source = vec![Cards { plain: 0, first: 0 }; outline.slots.len()];
    for ((_, sign, title), puzzles) in grouped(alike) {
        let mut card = cards(context, &puzzles).remove(0);
        card.date = date.clone().filter(|_| dating == Dating::OverEach);
        card.name = title.filter(|_| card.list.is_none()).cloned().unwrap_or(card.name);
        match magazine.add(context, card.clone(), sign) {
            Some(own) => puzzles.iter().for_each(|&it| by_source[outline.slots[it].source] = own),
            None => {
                let (cards, gap) = ([card], context.panel_gap());
                let inside = Packer { area: context.inside_frame(area.size()), gap };
                let misfit =
                    inside.tiling(context, &cards, 1).filter(|it| !it.is_legal(&context.style));
                let cause = tiled::explain(context, &cards, 1, misfit);
                flaws.push(KeyFault::crowded("page.paper", cause, None, more_room(context)));
            }
        }
    }
    refuse(flaws).map(|()| (magazine, by_source))
}
