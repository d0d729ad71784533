//! What is known of a rule before it has any clues.

use std::ops::RangeInclusive;

use crate::genres::digits::solve::{Ranking, Technique};
use crate::puzzle::Level::{self, Easy, Expert, Hard, Medium};
use crate::puzzle::{Aside, Edition, Symmetry};

pub struct Profile {
    /// The name in specs and records.
    pub name: &'static str,
    /// Other names that people use for it.
    pub aliases: &'static [&'static str],
    pub kind: RuleKind,
    /// The rules that say the opposite of it.
    pub opposites: &'static [&'static str],
    /// Its keys in a record.
    pub keys: &'static [&'static str],
    pub default_size: u8,
    /// The smallest first.
    pub offers: &'static [Offer],
    /// With this, it comes in every grid from its least offer up to so many columns and rows. Each
    /// goes by the largest offer that has no more squares.
    pub largest_grid: Option<(u8, u8)>,
    /// The sizes that a puzzle from elsewhere can have, where those are more than the offers.
    pub read_sizes: Option<RangeInclusive<u8>>,
    /// That in which its recipe last changed. It names the random stream, so raising it renews
    /// every seed's puzzles, and refuses the specs that expect the earlier ones.
    pub edition: Edition,
    pub suits_beginners: bool,
    /// Whether its clues change the board, so that each puzzle has one of its own.
    pub shapes_board: bool,
    /// Whether its cages have operators to choose among.
    pub has_operators: bool,
    pub ink: Ink,
    pub digits: DigitUse,
    /// Its own techniques.
    pub rungs: Ranking,
    /// The level that it gives to the classic techniques of each level, if it takes them all.
    pub classic: Option<[Level; 4]>,
    /// Its usual symmetry, if one can be chosen.
    pub symmetry: Option<Symmetry>,
    /// Whether its clues are laid on the empty board, and the grid is filled to suit them.
    pub is_laid_first: bool,
    /// The hardest of its own rungs that help to fill that grid.
    pub fills_up_to: Level,
    /// What every book with this rule teaches, whatever its levels.
    pub always_taught: &'static [Technique],
    /// What its lessons say besides, for puzzles of a size and up to a level.
    pub aside: Option<fn(u8, Level) -> Aside>,
}

/// What a rule brings to a combination.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleKind {
    /// Nothing: it is what every other rule starts from.
    Plain,
    /// A whole puzzle that takes no other rule, for this reason.
    Whole(&'static str),
    /// The board, of which a puzzle has one.
    Board,
    /// Further houses or peers.
    Peers,
    Clues,
}

/// What a rule asks of digits. Symbols can stand for them only where it just tells them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DigitUse {
    Identity,
    Order,
    Count,
    Parity,
    Arithmetic,
}

impl DigitUse {
    /// Why it takes numbers, if it does.
    pub fn need(self) -> Option<&'static str> {
        match self {
            DigitUse::Identity => None,
            DigitUse::Order => Some("its rules say which digit is the greater"),
            DigitUse::Count => Some("its regions count from 1 to their size"),
            DigitUse::Parity => Some("its rules tell odd digits from even"),
            DigitUse::Arithmetic => Some("its rules do arithmetic with the digits"),
        }
    }
}

/// A size that a rule comes in.
#[derive(Clone, Copy, Debug)]
pub struct Offer {
    pub size: u8,
    /// The least score of each level that it comes in, from medium up: a little over the median of
    /// the level below, as the `standards` example measures it.
    pub least_scores: &'static [u32],
    /// Whether the grid is too small to share with another rule.
    pub is_alone: bool,
    /// Those that its grid can be filled in.
    pub symmetries: &'static [Symmetry],
}

impl Offer {
    pub const fn new(size: u8, least_scores: &'static [u32]) -> Offer {
        Offer { size, least_scores, is_alone: false, symmetries: &Symmetry::ALL }
    }

    pub const fn half_turned(self) -> Offer {
        Offer { symmetries: &[Symmetry::HalfTurn, Symmetry::None], ..self }
    }

    pub const fn alone(self) -> Offer {
        Offer { is_alone: true, ..self }
    }

    /// Every level below this is on offer too.
    pub fn hardest(&self) -> Level {
        Level::RATED[self.least_scores.len()]
    }
}

/// Where a rule puts ink, which decides the room that it needs and how others make way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// Nowhere, or only in the grid's own lines.
    None,
    /// A tint on squares, or a line through them where another rule has grey.
    TintOrLine,
    /// A tint on squares.
    Tint,
    /// Grey shapes behind the digits.
    Grey,
    /// Outlines in squares.
    Outlines,
    /// Cages, with a label in a corner.
    Cages,
    /// Totals in the places between its runs.
    Totals,
    /// Marks on borders.
    Borders,
    /// Signs in gaps that part the squares.
    Gaps,
    /// Clues round the grid, which need a board of one grid.
    Outside,
}

/// Each is for a rule's profile to start from: a 9×9 with the classic techniques and none of its own.
impl Profile {
    /// Clues that are read off a solution.
    pub const fn clues(name: &'static str, ink: Ink, digits: DigitUse) -> Profile {
        Profile {
            name,
            aliases: &[],
            kind: RuleKind::Clues,
            opposites: &[],
            keys: &[],
            default_size: 9,
            offers: &[],
            largest_grid: None,
            read_sizes: None,
            edition: Edition::OLDEST_RECIPES,
            suits_beginners: true,
            shapes_board: false,
            has_operators: false,
            ink,
            digits,
            rungs: [&[]; 4],
            classic: Some([Easy, Medium, Hard, Expert]),
            symmetry: None,
            is_laid_first: false,
            fills_up_to: Easy,
            always_taught: &[],
            aside: None,
        }
    }

    /// Clues that are drawn in a pattern before any digit is chosen.
    pub const fn patterned(name: &'static str, ink: Ink, digits: DigitUse) -> Profile {
        let clues = Profile::clues(name, ink, digits);
        Profile { symmetry: Some(Symmetry::HalfTurn), is_laid_first: true, ..clues }
    }

    pub const fn board(name: &'static str, ink: Ink) -> Profile {
        Profile { kind: RuleKind::Board, ..Profile::patterned(name, ink, DigitUse::Identity) }
    }

    pub const fn peers(name: &'static str, ink: Ink) -> Profile {
        Profile { kind: RuleKind::Peers, ..Profile::board(name, ink) }
    }

    /// A puzzle that is no sudoku, for this reason. Its own rungs are its whole ladder.
    pub const fn whole(name: &'static str, reason: &'static str) -> Profile {
        let clues = Profile::clues(name, Ink::None, DigitUse::Arithmetic);
        Profile { kind: RuleKind::Whole(reason), classic: None, ..clues }
    }

    pub fn is_whole(&self) -> bool {
        matches!(self.kind, RuleKind::Whole(_))
    }

    /// From its least size to its largest.
    pub fn span(&self) -> RangeInclusive<u8> {
        let sizes = self.offers.iter().map(|offer| offer.size);
        let largest = self.largest_grid.map(|(columns, _)| columns).or(sizes.clone().max());
        sizes.min().unwrap_or(1)..=largest.unwrap_or(0)
    }

    /// The offer whose levels a grid has, if the grid is made. `rows` are those of an oblong one.
    pub fn offer(&self, size: u8, rows: Option<u8>) -> Option<&Offer> {
        let Some((_, most_rows)) = self.largest_grid else {
            return self.offers.iter().find(|offer| offer.size == size && rows.is_none());
        };
        let span = self.span();
        let is_made =
            span.contains(&size) && (*span.start()..=most_rows).contains(&rows.unwrap_or(size));
        let area = is_made.then(|| self.area(size, rows))?;
        self.offers.iter().rfind(|offer| self.area(offer.size, None) <= area)
    }

    /// That of a grid's offer at a place in its list, in proportion to their squares.
    pub fn least_score(&self, size: u8, rows: Option<u8>, place: usize) -> Option<u32> {
        let offer = self.offer(size, rows)?;
        Some(offer.least_scores.get(place)? * self.area(size, rows) / self.area(offer.size, None))
    }

    /// The squares of a grid, without the row and column that hold only totals.
    fn area(&self, size: u8, rows: Option<u8>) -> u32 {
        let side = |lines: u8| u32::from(lines) - u32::from(self.ink == Ink::Totals);
        side(size) * side(rows.unwrap_or(size))
    }
}
