//! The variant table: names, boards, clue kinds, and the sizes and levels on offer.

use std::fmt;

use super::Layout;
use super::Level::{self, Easy, Expert, Hard, Medium};

/// A kind of puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Each digit once in every row, column and box.
    Classic,
    /// Rows and columns, with arithmetic cages.
    Calcudoku,
    /// Classic, with cages of different digits that add up to a total.
    Killer,
    /// Classic, with some squares marked odd or even.
    OddEven,
    /// Classic, with every square marked odd or even.
    OddEvenFull,
    /// Irregular regions in place of boxes.
    Jigsaw,
    /// Classic, and each digit once on both long diagonals.
    Diagonal,
    /// Classic, and each digit once in four windows.
    Windoku,
    /// Classic, and squares a knight's move apart differ.
    AntiKnight,
    /// Classic, and digits rise along thermometers.
    Thermo,
    /// Classic, and the digits on an arrow add up to its circle.
    Arrow,
    /// Classic, with a sign on every border inside a box.
    GreaterThan,
    /// Classic, with dots between consecutive and doubled digits.
    Kropki,
    /// Classic, with a hidden fleet.
    Battleship,
    /// Five overlapping classic grids.
    Samurai,
}

/// What a variant prints besides its givens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ClueKind {
    None,
    /// Killer cages: sums of digits that all differ.
    SumCages,
    /// Calcudoku cages.
    SignCages,
    Parity,
    Thermos,
    Arrows,
    Signs,
    Dots,
    Fleet,
}

struct Row {
    variant: Variant,
    name: &'static str,
    aliases: &'static [&'static str],
    layout: Layout,
    clues: ClueKind,
    default_size: u8,
    /// Each size with its hardest level. Every level below that is on offer too.
    offered: &'static [(u8, Level)],
}

/// A 9×9 with boxes at every level, for the table to start from.
const fn row(variant: Variant, name: &'static str, clues: ClueKind) -> Row {
    Row {
        variant,
        name,
        aliases: &[],
        layout: Layout::Boxes,
        clues,
        default_size: 9,
        offered: &[(9, Expert)],
    }
}

/// In the order of [`Variant`].
const TABLE: &[Row] = &[
    Row {
        aliases: &["sudoku"],
        offered: &[(4, Easy), (6, Expert), (8, Expert), (9, Expert), (12, Expert), (16, Expert)],
        ..row(Variant::Classic, "classic", ClueKind::None)
    },
    Row {
        aliases: &["mathdoku"],
        layout: Layout::Latin,
        default_size: 6,
        offered: &[
            (3, Medium),
            (4, Expert),
            (5, Expert),
            (6, Expert),
            (7, Expert),
            (8, Expert),
            (9, Expert),
        ],
        ..row(Variant::Calcudoku, "calcudoku", ClueKind::SignCages)
    },
    Row {
        offered: &[(4, Medium), (6, Expert), (8, Expert), (9, Expert)],
        ..row(Variant::Killer, "killer", ClueKind::SumCages)
    },
    Row { aliases: &["even-odd"], ..row(Variant::OddEven, "odd-even", ClueKind::Parity) },
    Row {
        aliases: &["even-odd-full"],
        offered: &[(9, Easy)],
        ..row(Variant::OddEvenFull, "odd-even-full", ClueKind::Parity)
    },
    Row {
        aliases: &["irregular"],
        layout: Layout::Regions,
        offered: &[(6, Expert), (8, Expert), (9, Expert)],
        ..row(Variant::Jigsaw, "jigsaw", ClueKind::None)
    },
    Row {
        aliases: &["x"],
        offered: &[(6, Hard), (8, Expert), (9, Expert)],
        layout: Layout::Diagonals,
        ..row(Variant::Diagonal, "diagonal", ClueKind::None)
    },
    Row {
        aliases: &["hyper"],
        layout: Layout::Windows,
        ..row(Variant::Windoku, "windoku", ClueKind::None)
    },
    Row { layout: Layout::Knights, ..row(Variant::AntiKnight, "anti-knight", ClueKind::None) },
    Row { aliases: &["thermometer"], ..row(Variant::Thermo, "thermo", ClueKind::Thermos) },
    row(Variant::Arrow, "arrow", ClueKind::Arrows),
    Row { aliases: &["comparison"], ..row(Variant::GreaterThan, "greater-than", ClueKind::Signs) },
    row(Variant::Kropki, "kropki", ClueKind::Dots),
    row(Variant::Battleship, "battleship", ClueKind::Fleet),
    Row { layout: Layout::Samurai, ..row(Variant::Samurai, "samurai", ClueKind::None) },
];

impl Variant {
    /// Every variant.
    pub fn all() -> impl Iterator<Item = Variant> {
        TABLE.iter().map(|row| row.variant)
    }

    fn row(self) -> &'static Row {
        &TABLE[self as usize]
    }

    /// The name in specs and records.
    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// Other names that people use for it.
    pub(crate) fn aliases(self) -> &'static [&'static str] {
        self.row().aliases
    }

    pub(crate) fn layout(self) -> Layout {
        self.row().layout
    }

    pub(crate) fn clue_kind(self) -> ClueKind {
        self.row().clues
    }

    /// The number of digits when a request names none.
    pub fn default_size(self) -> u8 {
        self.row().default_size
    }

    /// The numbers of digits that it comes in.
    pub fn sizes(self) -> impl Iterator<Item = u8> {
        self.row().offered.iter().map(|&(size, _)| size)
    }

    /// The levels that can be made at a size; none if the size is not on offer.
    pub fn levels(self, size: u8) -> &'static [Level] {
        let hardest = self.row().offered.iter().find(|&&(offered, _)| offered == size);
        hardest.map_or(&[], |&(_, level)| &Level::ALL[..=level as usize])
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
