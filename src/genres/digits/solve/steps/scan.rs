//! One pass of a technique over a position, and what becomes of its conclusions.

use std::hint::select_unpredictable;
use std::ops::ControlFlow;
use std::sync::Arc;

use crate::arrays::{Mappable, array_of};
use crate::bits::sifted;
use crate::genres::digits::solve::kit::*;
use crate::genres::digits::solve::state::census::Censuses;
use crate::genres::digits::solve::state::topology::Places;

/// Whether a technique should go on looking.
pub type Flow = ControlFlow<()>;
pub const GO_ON: Flow = ControlFlow::Continue(());
pub const STOP: Flow = ControlFlow::Break(());

/// The places of each digit in one house, by the digit's index.
pub type HousePlaces = [Places; Board::MAX_SIZE];

/// A technique states each conclusion to its scan. In a rush the scan applies it and lets the
/// technique go on; when taking notes it records the first that is news, and stops the technique.
pub struct Scan<'a> {
    pub constraints: &'a Constraints,
    pub topology: &'a Topology,
    pub position: &'a mut Position,
    pub changed: bool,
    /// What has changed since this technique last looked. It need not look at anything else again.
    pub news: News,
    pub notes: Option<&'a mut Notes>,
}

#[derive(Default)]
pub struct Notes {
    pub effects: Vec<Effect>,
    pub reason: Option<Arc<dyn Reason>>,
}

impl Notes {
    #[inline(never)]
    fn struck(&mut self, square: Square, digits: Digits) {
        if !digits.is_empty() {
            self.effects.push(Effect::Strike(square, digits));
        }
    }
}

/// The candidates as seen by digit, worked out when first wanted and kept until they change.
///
/// A technique in a rush reads a view that its own strikes have outdated. That is sound: the view
/// only overstates where a digit can go.
#[derive(Default)]
pub struct Views {
    places: Vec<HousePlaces>,
    homes: Vec<Squares>,
    /// Only room: it is taken anew each time.
    pub census: Censuses,
}

impl Views {
    pub fn outdate(&mut self) {
        self.places.clear();
        self.homes.clear();
    }

    /// For each house, where each digit can still go.
    pub fn places(&mut self, scan: &Scan) -> &[HousePlaces] {
        if self.places.is_empty() {
            for (_, squares) in scan.topology.houses() {
                self.places.push(transpose(scan.position, squares));
            }
        }
        &self.places
    }

    /// The places, and for each digit's index the squares that have it as a candidate.
    pub fn places_and_homes(&mut self, scan: &Scan) -> (&[HousePlaces], &[Squares]) {
        if self.homes.is_empty() {
            self.homes.resize(scan.topology.size, Squares::NONE);
            for square in scan.topology.board.squares() {
                scan.position
                    .pencil(square)
                    .indexes()
                    .for_each(|digit| self.homes[digit].insert(square));
            }
        }
        self.places(scan);
        (&self.places, &self.homes)
    }
}

#[inline]
fn transpose(position: &Position, squares: &[Square]) -> HousePlaces {
    /// Each byte with its bits spread into the lowest bits of eight lanes.
    static SPREAD: [[u16; 8]; 256] = {
        let (mut spread, mut at) = ([[0; 8]; 256], 0);
        while at < 8 * 256 {
            spread[at / 8][at % 8] = ((at / 8) >> (at % 8)) as u16 & 1;
            at += 1;
        }
        spread
    };
    let add = |[low, high]: [[u16; 8]; 2], &square: &Square| {
        let [below, above] =
            position.pencil(square).0.to_le_bytes().mapped(|it| &SPREAD[usize::from(it)]);
        [
            array_of(|lane| low[lane] << 1 | below[lane]),
            array_of(|lane| high[lane] << 1 | above[lane]),
        ]
    };
    // A known length lets the compiler unroll the loop.
    let places = match <&[Square; 9]>::try_from(squares) {
        Ok(nine) => nine.iter().rfold([[0; 8]; 2], add),
        Err(_) => squares.iter().rfold([[0; 8]; 2], add),
    };
    array_of(|digit| Digits(places[digit / 8][digit % 8]))
}

impl<'a> Scan<'a> {
    pub fn new(constraints: &'a Constraints, position: &'a mut Position) -> Scan<'a> {
        Scan {
            constraints,
            topology: &constraints.topology,
            position,
            changed: false,
            news: News::MAX,
            notes: None,
        }
    }

    /// The tallies that have a square in the news, each with its id.
    #[inline]
    pub fn woken(&self) -> impl Iterator<Item = (usize, &'a Tally)> + use<'a> {
        let news = self.news;
        self.tallies_where(move |tally| tally.watched & news != 0)
    }

    #[inline]
    pub fn tallies_where<T: Fn(&Tally) -> bool>(
        &self,
        test: T,
    ) -> impl Iterator<Item = (usize, &'a Tally)> + use<'a, T> {
        let tallies = &self.constraints.tallies[..];
        sifted(tallies.len(), move |id| test(&tallies[id])).map(|id| (id, &tallies[id]))
    }

    /// The news, with every square of the tallies that it touches.
    pub fn news_of_tallies(&self) -> News {
        let touched = |it: &Tally| select_unpredictable(it.watched & self.news != 0, it.watched, 0);
        self.constraints.tallies.iter().fold(self.news, |news, tally| news | touched(tally))
    }

    /// Notes something that has just been applied and is news.
    #[inline]
    pub fn note(&mut self, effect: Effect) {
        self.changed = true;
        if let Some(notes) = &mut self.notes {
            notes.effects.push(effect);
        }
    }

    /// Whether the conclusion in hand will need its reason.
    #[inline]
    pub fn is_noting(&self) -> bool {
        self.notes.is_some() && self.changed
    }

    /// Closes one conclusion. The reason is worked out only if somebody will read it.
    #[inline]
    pub fn because<R: Reason + 'static>(&mut self, reason: impl FnOnce() -> R) -> Flow {
        match &mut self.notes {
            Some(notes) if self.changed => {
                notes.reason = Some(Arc::new(reason()));
                STOP
            }
            _ => GO_ON,
        }
    }

    #[inline]
    pub fn write(&mut self, square: Square, digit: u8) {
        let was_empty = !self.position.is_written(square);
        self.position.write(self.topology, square, Digits::only(digit));
        if was_empty {
            self.note(Effect::Write(square, digit));
        }
    }

    #[inline]
    pub fn strike(&mut self, square: Square, digits: Digits) {
        let struck = self.position.strike(square, digits);
        // In a rush there is no branch on whether it was news, which is hard to foresee.
        self.changed |= !struck.is_empty();
        if let Some(notes) = &mut self.notes {
            notes.struck(square, struck);
        }
    }

    #[inline]
    pub fn strike_all(&mut self, squares: impl IntoIterator<Item = Square>, digits: Digits) {
        for square in squares {
            self.strike(square, digits);
        }
    }

    /// Strikes every digit but these.
    #[inline]
    pub fn keep(&mut self, square: Square, digits: Digits) {
        self.strike(square, Digits::ANY - digits);
    }

    /// Keeps a lane of digits in each of some squares.
    #[inline]
    pub fn keep_lanes(&mut self, squares: &[Square], lanes: Lanes) {
        let mut lanes = lanes.iter();
        squares.iter().for_each(|&square| self.keep(square, lanes.next().unwrap_or_default()));
    }

    /// Keeps the digits that some way to fill these squares uses.
    #[inline]
    pub fn keep_ways(&mut self, squares: &[Square], ways: impl IntoIterator<Item = Lanes>) {
        self.keep_lanes(squares, Lanes::merge(ways.into_iter()));
    }

    /// Strikes a digit from the squares that see all of some, one of which holds it.
    #[inline]
    pub fn strike_seeing(&mut self, squares: impl IntoIterator<Item = Square>, digit: u8) {
        self.strike_all(self.topology.seeing_all(squares).iter(), Digits::only(digit));
    }

    pub fn places(&self, house: HouseId, digit: u8) -> Squares {
        self.position.places(self.topology, house, digit)
    }

    /// Gives up on a position that has no solution.
    pub fn contradiction(&mut self) -> Flow {
        self.position.broken = true;
        STOP
    }
}
