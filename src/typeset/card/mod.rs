//! The card: a puzzle or its answer, with all that is printed round it.
//!
//! Books, daily sheets and single pictures all describe a [`Card`], and have it fitted to their room
//! as a [`Tile`](tile::Tile). While pages are only planned, its texts are the widest that it may have.

mod caption;
pub mod code;
pub mod credit;
mod example;
mod foot;
pub mod list;
pub mod panel;
mod pieces;
pub mod sidebar;
pub mod tile;

use std::sync::Arc;

use super::context::Context;
use super::context::lists::ListRoom;
use crate::canvas::{Block, Face, Type};
use crate::design::theme::Naming;
use crate::genres::Kind;
use crate::motifs::Motif;
use crate::puzzle::{Example, Figure, Graded, Level, Operator, Shape, View};
use code::{CLEAR, Code};
use credit::Credits;

/// Which picture of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    /// As it is set, with its givens and clues.
    Puzzle,
    /// As it is solved.
    Answer,
}

impl Side {
    pub(super) fn of(self, graded: &Graded) -> Figure<'_> {
        let view = if self == Side::Answer { View::Answer(&graded.solution) } else { View::Puzzle };
        Figure::new(&graded.puzzle, view)
    }
}

/// Any of its texts may be empty.
#[derive(Clone)]
pub struct Card {
    pub kind: Kind,
    pub side: Side,
    pub shape: Shape,
    pub tinted_cages: bool,
    /// What stands over all the rest, such as a pupil's name.
    pub title: Block,
    pub credits: Credits,
    pub date: Option<String>,
    /// Without one it has no caption.
    pub number: String,
    pub name: String,
    /// Its own, or all that it may have.
    pub levels: Vec<Option<Level>>,
    /// Whether height is so short that a smaller caption is better than one of two lines.
    pub is_compact: bool,
    /// If its puzzle has a list of words, whose title is then its name.
    pub list: Option<ListRoom>,
    pub reminder: String,
    /// What stands by that in a panel.
    pub examples: Option<Arc<[Example]>>,
    /// How long its puzzle takes.
    pub target: String,
    pub references: Vec<Reference>,
    pub has_time_box: bool,
    pub code: Option<Code>,
    /// Whether that code is beside the grid, and not under it.
    pub is_code_aside: bool,
}

/// Text that names another page.
#[derive(Clone)]
pub struct Reference {
    pub text: String,
    /// That page, if it is in the same document.
    pub page: Option<usize>,
}

impl Card {
    /// With nothing round its grid.
    pub fn bare(kind: Kind, side: Side) -> Card {
        Card {
            kind,
            side,
            shape: if side == Side::Answer { kind.shape().solved() } else { kind.shape() },
            tinted_cages: false,
            title: Block::default(),
            credits: Credits::default(),
            date: None,
            number: String::new(),
            name: String::new(),
            levels: Vec::new(),
            is_compact: false,
            list: None,
            reminder: String::new(),
            examples: None,
            target: String::new(),
            references: Vec::new(),
            has_time_box: false,
            code: None,
            is_code_aside: false,
        }
    }

    /// With its caption, its rule and its time box, as far as the design has those.
    pub fn puzzle(context: &Context, kind: Kind, number: String, sign: Option<Operator>) -> Card {
        let is_named = context.design.theme.caption.name != Naming::Never;
        let mut name = if is_named { context.name(kind) } else { String::new() };
        let list = context.lists.get(&kind).cloned();
        if let Some(ListRoom { title: (title, has_untitled), .. }) = &list {
            let width = |text: &str| context.fonts.width(text, Type::bold(1.0));
            let own = context.name(kind);
            name = if *has_untitled && width(&own) > width(title) { own } else { title.clone() };
        }
        let reminder = context.reminder(kind, sign);
        let has_time_box = context.design.page.time_box;
        let is_timed = context.design.page.target_times && kind.pace().is_some();
        let longest = || {
            context
                .words
                .fill("caption.target", &[("count", &context.fonts.widest_number(999, Face::Text))])
        };
        let target = is_timed.then(longest).unwrap_or_default();
        let mut shape = kind.shape();
        shape.has_pieces = context.design.page.cut_outs && kind.symbols.have_legend();
        // A maze's hints are pictures.
        shape.is_numbered =
            context.design.page.coordinates.unwrap_or(context.design.hints && shape.has_type);
        Card {
            shape,
            number,
            name,
            list,
            reminder,
            target,
            has_time_box,
            ..Card::bare(kind, Side::Puzzle)
        }
    }

    /// The same with the solved examples of its rules, for the first panel of its variant.
    pub fn introduced(&self, sign: Option<Operator>) -> Card {
        Card { examples: Some(self.kind.examples(sign).into()), ..self.clone() }
    }

    pub fn answer(context: &Context, kind: Kind, number: String) -> Card {
        let (name, list) = (context.name(kind), context.lists.get(&kind).cloned());
        Card { number, name, list, ..Card::bare(kind, Side::Answer) }
    }

    pub fn with_code_aside(&self, is_code_aside: bool) -> Card {
        Card { is_code_aside, ..self.clone() }
    }

    /// The width that its code takes beside the grid.
    pub fn aside(&self) -> f32 {
        self.code.filter(|_| self.is_code_aside).map_or(0.0, |code| code.reach() + 1.25 * CLEAR)
    }

    /// All the words that it prints.
    pub fn texts(&self, context: &Context) -> Vec<String> {
        let (words, mut texts) =
            (&context.words, vec![&self.name[..], &self.reminder, &self.target]);
        texts.extend(self.levels.iter().map(|&level| words.level(level)));
        if self.list.is_some() && self.side == Side::Puzzle {
            texts.extend(self.levels.iter().flatten().map(|&level| words.directions(level)));
            texts.extend(
                self.list
                    .iter()
                    .filter(|it| !it.messages.is_empty())
                    .map(|_| words.get("search.message")),
            );
        }
        texts.extend(self.has_time_box.then(|| words.get("caption.time")));
        texts.extend(self.examples.as_ref().map(|_| words.get("caption.example")));
        texts.extend(self.code.map(|_| words.get("caption.play")));
        texts.extend(self.credits.0.iter().chain(&self.date).map(String::as_str));
        texts.extend(self.references.iter().map(|it| &it.text[..]));
        let is_named = self.side == Side::Answer && self.kind.rules.has_pictures();
        let pictures =
            Motif::built_in().iter().filter(|_| is_named).map(|it| words.picture(it.name()));
        texts.into_iter().map(String::from).chain(pictures).collect()
    }
}
