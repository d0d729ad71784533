//! A variant as a set of rules: what it comes in, its board and its ladder.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use super::dispatch::{Featured, Row};
use super::edition::Edition;
use super::facts::{Facts, Ink, Role, Terms};
use crate::error::Fault;
use crate::puzzle::{Blueprint, Board, Level, Symmetry};
use crate::rules::Clues;
use crate::rules::registry::{FEATURED, ROWS};
use crate::solve::Technique::*;
use crate::solve::{Ladder, Ranking};

const CLASSIC: Ranking = [
    &[HiddenSingle],
    &[Pointing, Claiming, NakedPair, HiddenPair],
    &[NakedTriple, HiddenTriple, XWing, TurbotFish, XyWing],
    &[XyzWing, WWing, Swordfish, NakedQuad, HiddenQuad, Colouring, XChain, XyChain, Jellyfish],
];

/// The rules of a puzzle: one rule, or any combination that makes sense.
///
/// Each rule and each featured combination is a constant. Any is read and displayed as names joined
/// by `+`.
///
/// ```
/// use puzzlebook::Variant;
///
/// let variant: Variant = "Kropki + X".parse()?;
/// assert_eq!(variant.to_string(), "diagonal+kropki");
/// assert!(variant.parts().eq([Variant::Diagonal, Variant::Kropki]));
/// assert_eq!("x + killer".parse::<Variant>()?, Variant::KillerDiagonal);
/// assert!("jigsaw+samurai".parse::<Variant>().is_err());
/// # Ok::<(), puzzlebook::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Variant(
    /// A bit for each of its rules, by place in the registry.
    pub(in crate::rules) u64,
);

impl Default for Variant {
    /// Those of a classic sudoku.
    fn default() -> Variant {
        Variant::Classic
    }
}

impl Variant {
    /// Every rule by itself, and then the featured combinations.
    pub fn all() -> impl Iterator<Item = Variant> + Clone {
        Variant::singles().chain(FEATURED.iter().map(|featured| featured.variant))
    }

    /// The name in specs and records.
    pub fn name(self) -> String {
        Vec::from_iter(self.facts().map(|facts| facts.name)).join("+")
    }

    /// The edition in which its recipe last changed, which is that of its records.
    pub fn edition(self) -> Edition {
        self.facts().map(|facts| facts.edition).fold(Edition::OLDEST_RECIPES, Edition::max)
    }

    /// Each of its rules, in the order of the variant table.
    pub fn parts(self) -> impl Iterator<Item = Variant> + Clone {
        self.entries().map(|(variant, _)| *variant)
    }

    /// The size when a request names none.
    pub fn default_size(self) -> u8 {
        self.facts().map(|facts| facts.default_size).max().unwrap_or(9)
    }

    /// The sizes that all its rules come in: numbers of digits or, for a kakuro or suguru, of columns.
    pub fn sizes(self) -> impl Iterator<Item = u8> + Clone {
        let offers = self.facts().take(1).flat_map(|facts| facts.offers);
        offers.map(|offer| offer.size).filter(move |&size| !self.levels(size).is_empty())
    }

    /// The levels that all its rules come in at a size; none if the size is not on offer.
    pub fn levels(self, size: u8) -> &'static [Level] {
        let hardest = self.facts().map(|facts| facts.offer(size).map(|offer| offer.hardest));
        let has_beginner = self.facts().all(|facts| facts.suits_beginners);
        let gentlest = if has_beginner { Level::Beginner } else { Level::Easy };
        hardest.min().flatten().map_or(&[], |level| &Level::ALL[gentlest as usize..=level as usize])
    }

    fn entries(self) -> impl Iterator<Item = &'static (Variant, Row)> + Clone {
        ROWS.iter().filter(move |(variant, _)| self.0 & variant.0 != 0)
    }

    pub(crate) fn rows(self) -> impl Iterator<Item = &'static Row> + Clone {
        self.entries().map(|(_, row)| row)
    }

    pub(crate) fn facts(self) -> impl Iterator<Item = &'static Facts> + Clone {
        self.rows().map(|row| &row.facts)
    }

    /// Each rule by itself.
    pub(crate) fn singles() -> impl Iterator<Item = Variant> + Clone {
        ROWS.iter().map(|&(variant, _)| variant)
    }

    /// Whether it is one rule or a featured combination. Any other mix casts a wider net.
    pub(crate) fn is_named(self) -> bool {
        !self.is_combination() || self.featured().is_some()
    }

    fn featured(self) -> Option<&'static Featured> {
        FEATURED.iter().find(|featured| featured.variant == self)
    }

    pub(crate) fn is_combination(self) -> bool {
        self.0.count_ones() > 1
    }

    /// Both sets together, unless two of their rules cannot share a grid.
    pub(crate) fn with(self, other: Variant) -> Result<Variant, Fault> {
        let all = Variant(self.0 | other.0);
        let all = if all.is_combination() { all.without(Variant::default()) } else { all };
        let pairs = all.rows().flat_map(|a| all.rows().map(move |b| (&a.facts, &b.facts, b.blank)));
        for (a, b, blank) in pairs.filter(|(a, b, _)| a.name != b.name) {
            let has_grids = || blueprint(b.default_size, &[blank()]).grids.len() > 1;
            let reason = match (a.role, b.role) {
                (Role::Whole(reason), _) => reason,
                (Role::Board, Role::Board) => "each is a board, and a puzzle has one",
                _ if a.keys.iter().any(|key| b.keys.contains(key))
                    && !matches!(b.role, Role::Whole(_)) =>
                {
                    "they are two forms of the same clue"
                }
                _ if a.opposites.contains(&b.name) => "one forbids what the other marks",
                _ if a.ink == Ink::Outside && has_grids() => {
                    "clues round the grid need a board of one grid"
                }
                _ => continue,
            };
            let cause = format!("{} and {} cannot be combined: {reason}", a.name, b.name);
            return Err(Fault::new(cause, "take one of the two out"));
        }
        Ok(all)
    }

    /// What is left without some rules: at least a classic.
    pub(crate) fn without(self, other: Variant) -> Variant {
        Some(Variant(self.0 & !other.0)).filter(|rest| rest.0 != 0).unwrap_or_default()
    }

    pub(crate) fn is_board(self) -> bool {
        self.facts().all(|facts| facts.role == Role::Board)
    }

    /// Whether it is a puzzle of its own, and no sudoku.
    pub(crate) fn is_whole(self) -> bool {
        self.facts().any(|facts| matches!(facts.role, Role::Whole(_)))
    }

    /// Whether a puzzle from elsewhere can have this size.
    pub(crate) fn reads_size(self, size: u8) -> bool {
        let is_read =
            |facts: &Facts| facts.read_sizes.as_ref().is_some_and(|sizes| sizes.contains(&size));
        self.facts().any(is_read) || self.sizes().any(|offered| offered == size)
    }

    /// Whether a grid of givens is all there is to such a puzzle, so that one line can hold it.
    pub fn is_bare(self) -> bool {
        self.facts().all(|facts| facts.keys.is_empty())
    }

    /// How many of its rules print clues besides the givens.
    pub(crate) fn kinds_of_clue(self) -> usize {
        self.facts().filter(|facts| matches!(facts.role, Role::Clues | Role::Whole(_))).count()
    }

    pub(crate) fn has_ink(self, ink: Ink) -> bool {
        self.facts().any(|facts| facts.ink == ink)
    }

    pub(crate) fn has_cages(self) -> bool {
        self.has_ink(Ink::Cages)
    }

    /// Whether it has cages or runs, which leave no need of givens where they cover the board.
    pub(crate) fn has_cages_or_runs(self) -> bool {
        self.has_cages() || self.has_runs()
    }

    pub(crate) fn has_runs(self) -> bool {
        self.has_ink(Ink::Totals)
    }

    pub(crate) fn has_operators(self) -> bool {
        self.facts().any(|facts| facts.has_operators)
    }

    /// Whether a rule has grey that no other may be mistaken for.
    pub(crate) fn has_grey(self) -> bool {
        self.has_ink(Ink::Tint) || self.has_ink(Ink::Grey)
    }

    /// Whether it has cages inside boxes or regions, and no grey that tinting them would hide.
    pub(crate) fn can_tint_cages(self) -> bool {
        self.has_cages() && !self.is_whole() && !self.has_grey()
    }

    /// Its usual symmetry, if one can be chosen. That of its clues comes before that of its givens.
    pub(crate) fn symmetry(self) -> Option<Symmetry> {
        let patterned = self.facts().filter(|facts| self.is_bare() || !facts.keys.is_empty());
        patterned.filter_map(|facts| facts.terms.symmetry).next()
    }

    /// The least score of a puzzle, where one has been measured.
    pub(crate) fn least_score(self, size: u8, level: Level) -> u32 {
        let scores = match self.is_combination() {
            true => self
                .featured()
                .filter(|_| size == self.default_size())
                .map(|featured| featured.least_scores),
            false => self.facts().find_map(|facts| Some(facts.offer(size)?.least_scores)),
        };
        scores.zip(level.below()).map_or(0, |(scores, below)| scores[below.rank()])
    }

    /// Each rule with no clues yet.
    pub(crate) fn blank_clues(self) -> Vec<Clues> {
        self.rows().map(|row| (row.blank)()).collect()
    }

    fn blueprint(self, size: u8) -> Blueprint {
        blueprint(size, &self.blank_clues())
    }

    /// Its board before any clue has shaped it. Every board of its puzzles has the same squares.
    pub(crate) fn board(self, size: u8) -> Arc<Board> {
        self.kept_board(size, None)
    }

    /// The same squares, of which only those of one grid have houses.
    pub(crate) fn one_grid(self, size: u8, grid: usize) -> Arc<Board> {
        self.kept_board(size, Some(grid))
    }

    fn kept_board(self, size: u8, grid: Option<usize>) -> Arc<Board> {
        type Key = (Variant, u8, Option<usize>);
        thread_local!(static BOARDS: RefCell<HashMap<Key, Arc<Board>>> = RefCell::default());
        let build = || {
            let whole = self.blueprint(size);
            Arc::new(Board::new(
                &grid.map_or_else(|| whole.clone(), |grid| whole.with_one_grid(grid)),
            ))
        };
        BOARDS.with_borrow_mut(|boards| {
            boards.entry((self, size, grid)).or_insert_with(build).clone()
        })
    }

    /// Its board, as these clues shape it.
    pub(crate) fn board_with(self, size: u8, clues: &[Clues]) -> Arc<Board> {
        let shapes_it = |clues: &Clues| clues.facts().shapes_board && !clues.is_blank();
        if clues.iter().any(shapes_it) {
            Arc::new(Board::new(&blueprint(size, clues)))
        } else {
            self.board(size)
        }
    }

    /// The union of its rules' ladders. Where they differ on a technique, the easier level stands.
    pub(crate) fn ladder(self) -> Ladder {
        let terms: Vec<&Terms> = self.facts().map(|facts| &facts.terms).collect();
        let lowest = |a: [Level; 4], b: [Level; 4]| std::array::from_fn(|at| a[at].min(b[at]));
        let classic = terms.iter().filter_map(|terms| terms.classic).reduce(lowest);
        // Within a level, a rule's own techniques come after the hidden single and before the rest.
        let mut ranked = Vec::from_iter(classic.map(|levels| (HiddenSingle, levels[0])));
        let own = terms.iter().map(|terms| (terms.rungs, Level::LADDER));
        for (ranking, levels) in own.chain(classic.map(|levels| (CLASSIC, levels))) {
            for (techniques, level) in ranking.into_iter().zip(levels) {
                ranked.extend(techniques.iter().map(|&technique| (technique, level)));
            }
        }
        Ladder::new(ranked)
    }
}

fn blueprint(size: u8, clues: &[Clues]) -> Blueprint {
    let mut blueprint = Blueprint::new(size);
    clues.iter().for_each(|clues| clues.shape(&mut blueprint));
    blueprint
}
