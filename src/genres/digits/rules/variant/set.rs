//! A set of rules: what it comes in, its board and its ladder.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fmt;
use std::sync::Arc;

use super::dispatch::RuleRow;
use crate::error::Fault;
use crate::genres::digits::grid::{Blueprint, Board};
use crate::genres::digits::rules::registry::{FEATURED, ROWS};
use crate::genres::digits::rules::{Clues, Ink, Profile, RuleKind};
use crate::genres::digits::solve::techniques::*;
use crate::genres::digits::solve::{Ladder, Ranking, Technique};
use crate::puzzle::{Level, Symmetry};

const CLASSIC: Ranking = [
    &[HIDDEN_SINGLE],
    &[POINTING, CLAIMING, NAKED_PAIR, HIDDEN_PAIR],
    &[NAKED_TRIPLE, HIDDEN_TRIPLE, X_WING, TURBOT_FISH, XY_WING],
    &[
        XYZ_WING,
        W_WING,
        SWORDFISH,
        NAKED_QUAD,
        HIDDEN_QUAD,
        COLOURING,
        X_CHAIN,
        XY_CHAIN,
        JELLYFISH,
    ],
];

/// What master adds to every ladder.
const MASTER: [Technique; 4] =
    [FINNED_X_WING, FINNED_SWORDFISH, ALTERNATING_CHAIN, ALMOST_LOCKED_SETS];

/// One rule, or any combination that makes sense.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Rules(
    /// A bit for each of its rules, by place in the registry.
    pub(in crate::genres::digits::rules) u64,
);

impl Default for Rules {
    /// Those of a classic sudoku.
    fn default() -> Rules {
        Rules::Classic
    }
}

impl Rules {
    /// Each of its rules, in the order of the variant table.
    pub fn parts(self) -> impl Iterator<Item = Rules> + Clone {
        Rules::singles().filter(move |rule| self.0 & rule.0 != 0)
    }

    /// The size when a request names none.
    pub fn default_size(self) -> u8 {
        self.profiles().map(|profile| profile.default_size).max().unwrap_or(9)
    }

    /// The sizes that all its rules come in: numbers of digits or, for a kakuro or suguru, of columns.
    pub fn sizes(self) -> impl Iterator<Item = u8> + Clone {
        let span = self.profiles().take(1).flat_map(Profile::span);
        span.filter(move |&size| !self.levels(size).is_empty())
    }

    /// The levels that all its rules come in at a size; none if the size is not on offer.
    pub fn levels(self, size: u8) -> &'static [Level] {
        self.grid_levels(size, None)
    }

    /// The same of a grid that may be oblong.
    pub fn grid_levels(self, size: u8, rows: Option<u8>) -> &'static [Level] {
        let offers = self.profiles().map(|profile| profile.offer(size, rows));
        let offers = offers.map(|it| it.filter(|it| !(it.is_alone && self.is_combination())));
        let hardest = offers.map(|offer| offer.map(|it| it.hardest()));
        let has_beginner = self.profiles().all(|profile| profile.suits_beginners);
        let gentlest = if has_beginner { Level::Beginner } else { Level::Easy };
        // Two rules together seldom leave anything for the master techniques to do.
        let most = if self.is_combination() { Level::Expert } else { Level::Master };
        hardest.min().flatten().map_or(&[], |level| gentlest.up_to(level.min(most)))
    }

    pub fn rows(self) -> impl Iterator<Item = &'static RuleRow> + Clone {
        ROWS.iter().filter(move |(rule, _)| self.0 & rule.0 != 0).map(|(_, row)| row)
    }

    pub fn profiles(self) -> impl Iterator<Item = &'static Profile> + Clone {
        self.rows().map(|row| &row.profile)
    }

    /// Every rule by itself, and then the featured combinations.
    pub fn all() -> impl Iterator<Item = Rules> + Clone {
        Rules::singles().chain(FEATURED.iter().map(|&(rules, _)| rules))
    }

    /// Each rule by itself.
    pub fn singles() -> impl Iterator<Item = Rules> + Clone {
        ROWS.iter().map(|&(variant, _)| variant)
    }

    /// Whether it is one rule or a featured combination. Any other mix casts a wider net.
    pub fn is_named(self) -> bool {
        !self.is_combination() || self.featured_scores().is_some()
    }

    fn featured_scores(self) -> Option<&'static [u32]> {
        FEATURED.iter().find(|(rules, _)| *rules == self).map(|(_, scores)| &scores[..])
    }

    pub fn is_combination(self) -> bool {
        self.0.count_ones() > 1
    }

    /// Both sets together, unless two of their rules cannot share a grid.
    pub fn with(self, other: Rules) -> Result<Rules, Fault> {
        let all = Rules(self.0 | other.0);
        let all = if all.is_combination() { all.without(Rules::default()) } else { all };
        let pairs =
            all.rows().flat_map(|a| all.rows().map(move |b| (&a.profile, &b.profile, b.blank)));
        for (a, b, blank) in pairs.filter(|(a, b, _)| a.name != b.name) {
            let has_grids = || blueprint(b.default_size, &[blank()]).grids.len() > 1;
            let shares_a_key = a.keys.iter().any(|key| b.keys.contains(key));
            let reason = match (a.kind, b.kind) {
                (RuleKind::Whole(reason), _) => reason,
                (RuleKind::Board, RuleKind::Board) => "each is a board, and a puzzle has one",
                _ if shares_a_key && !b.is_whole() => "they are two forms of the same clue",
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
    pub fn without(self, other: Rules) -> Rules {
        Some(Rules(self.0 & !other.0)).filter(|rest| rest.0 != 0).unwrap_or_default()
    }

    pub fn is_board(self) -> bool {
        self.profiles().all(|profile| profile.kind == RuleKind::Board)
    }

    /// Whether it is a puzzle of its own, and no sudoku.
    pub fn is_whole(self) -> bool {
        self.profiles().any(Profile::is_whole)
    }

    /// Whether a puzzle from elsewhere can have this size.
    pub fn reads_size(self, size: u8) -> bool {
        let is_read = |it: &Profile| it.read_sizes.iter().any(|sizes| sizes.contains(&size));
        self.profiles().any(is_read) || self.sizes().any(|offered| offered == size)
    }

    /// Whether a grid of givens is all there is to such a puzzle, so that one line can hold it.
    pub fn is_bare(self) -> bool {
        self.profiles().all(|profile| profile.keys.is_empty())
    }

    /// How many of its rules print clues besides the givens.
    pub fn kinds_of_clue(self) -> usize {
        self.profiles().filter(|it| it.kind == RuleKind::Clues || it.is_whole()).count()
    }

    pub fn has_ink(self, ink: Ink) -> bool {
        self.profiles().any(|profile| profile.ink == ink)
    }

    pub fn has_cages(self) -> bool {
        self.has_ink(Ink::Cages)
    }

    /// Whether it has cages or runs, which leave no need of givens where they cover the board.
    pub fn has_cages_or_runs(self) -> bool {
        self.has_cages() || self.has_runs()
    }

    pub fn has_runs(self) -> bool {
        self.has_ink(Ink::Totals)
    }

    pub fn has_operators(self) -> bool {
        self.profiles().any(|profile| profile.has_operators)
    }

    /// Whether a rule has grey that no other may be mistaken for.
    pub fn has_grey(self) -> bool {
        self.has_ink(Ink::Tint) || self.has_ink(Ink::Grey)
    }

    /// Whether it has cages inside boxes or regions, and no grey that tinting them would hide.
    pub fn can_tint_cages(self) -> bool {
        self.has_cages() && !self.is_whole() && !self.has_grey()
    }

    /// Its usual symmetry, if one can be chosen. That of its clues comes before that of its givens.
    pub fn symmetry(self) -> Option<Symmetry> {
        let patterned =
            self.profiles().filter(|profile| self.is_bare() || !profile.keys.is_empty());
        patterned.filter_map(|profile| profile.symmetry).next()
    }

    /// The least score of a puzzle, where one has been measured.
    pub fn least_score(self, size: u8, rows: Option<u8>, level: Level) -> u32 {
        let score = |place: usize| match self.is_combination() {
            true => {
                self.featured_scores().filter(|_| size == self.default_size())?.get(place).copied()
            }
            false => self.profiles().find_map(|profile| profile.least_score(size, rows, place)),
        };
        level.below().and_then(|below| score(below.rank())).unwrap_or(0)
    }

    /// Each rule with no clues yet.
    pub fn blank_clues(self) -> Vec<Clues> {
        self.rows().map(|row| (row.blank)()).collect()
    }

    /// Its board before any clue has shaped it. Every board of its puzzles has the same squares.
    pub fn board(self, size: u8) -> Arc<Board> {
        self.kept_board(size, None)
    }

    /// The same, with the rows of an oblong puzzle.
    pub fn blank_board(self, size: u8, rows: Option<u8>) -> Arc<Board> {
        let Some(rows) = rows else { return self.board(size) };
        let mut oblong = Blueprint { lattice: (rows.into(), size.into()), ..Blueprint::new(size) };
        self.blank_clues().iter().for_each(|clues| clues.shape(&mut oblong));
        Arc::new(Board::new(&oblong))
    }

    /// The same squares, of which only those of one grid have houses.
    pub fn one_grid(self, size: u8, grid: usize) -> Arc<Board> {
        self.kept_board(size, Some(grid))
    }

    fn kept_board(self, size: u8, grid: Option<usize>) -> Arc<Board> {
        type Boards = HashMap<(Rules, u8, Option<usize>), Arc<Board>>;
        thread_local!(static BOARDS: RefCell<Boards> = RefCell::default());
        let build = || {
            let whole = blueprint(size, &self.blank_clues());
            Arc::new(Board::new(&grid.map(|grid| whole.with_one_grid(grid)).unwrap_or(whole)))
        };
        BOARDS.with_borrow_mut(|kept| kept.entry((self, size, grid)).or_insert_with(build).clone())
    }

    /// Its board, as these clues shape it.
    pub fn board_with(self, size: u8, clues: &[Clues]) -> Arc<Board> {
        let shapes_it = |clues: &Clues| clues.profile().shapes_board && !clues.is_blank();
        if clues.iter().any(shapes_it) {
            Arc::new(Board::new(&blueprint(size, clues)))
        } else {
            self.board(size)
        }
    }

    /// The union of its rules' ladders. Where they differ on a technique, the easier level stands.
    pub fn ladder(self) -> Ladder {
        // Making one puzzle asks for it many times.
        thread_local!(static LAST: RefCell<Option<(Rules, Ladder)>> = const { RefCell::new(None) });
        LAST.with_borrow_mut(|last| {
            last.take_if(|(rules, _)| *rules != self);
            last.get_or_insert_with(|| (self, self.new_ladder())).1.clone()
        })
    }

    fn new_ladder(self) -> Ladder {
        let lowest = |a: [Level; 4], b: [Level; 4]| std::array::from_fn(|at| a[at].min(b[at]));
        let classic = self.profiles().filter_map(|profile| profile.classic).reduce(lowest);
        // Within a level, a rule's own techniques come after the hidden single and before the rest.
        let mut ranked = Vec::from_iter(classic.map(|levels| (HIDDEN_SINGLE, levels[0])));
        let own = self.profiles().map(|profile| (profile.rungs, Level::LADDER));
        for (ranking, levels) in own.chain(classic.map(|levels| (CLASSIC, levels))) {
            for (techniques, level) in ranking.into_iter().zip(levels) {
                ranked.extend(techniques.iter().map(|&technique| (technique, level)));
            }
        }
        ranked.extend(MASTER.map(|it| (it, Level::Master)));
        Ladder::new(ranked)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Vec::from_iter(self.profiles().map(|profile| profile.name)).join("+"))
    }
}

fn blueprint(size: u8, clues: &[Clues]) -> Blueprint {
    let mut blueprint = Blueprint::new(size);
    clues.iter().for_each(|clues| clues.shape(&mut blueprint));
    blueprint
}
