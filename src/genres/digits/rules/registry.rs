//! The variant table. Its order is that of the names in a combination, so new rules go at the end.

use std::sync::LazyLock;

use super::variant::dispatch::registry;
use crate::genres::digits::solve::{Ladder, Technique};
use crate::sorting::ascending;

registry! {
    rules {
        /// Each digit once in every row, column and box.
        Classic in classic,
        /// Rows and columns, with arithmetic cages.
        Calcudoku in calcudoku,
        /// Classic, with cages of different digits that add up to a total.
        Killer in killer,
        /// Classic, with some squares marked odd or even.
        OddEven in odd_even,
        /// Classic, with every square marked odd or even.
        OddEvenFull in odd_even_full,
        /// Irregular regions in place of boxes.
        Jigsaw in jigsaw,
        /// Classic, and each digit once on both long diagonals.
        Diagonal in diagonal,
        /// Classic, and each digit once in four windows.
        Windoku in windoku,
        /// Classic, and squares a knight's move apart differ.
        AntiKnight in anti_knight,
        /// Classic, and digits rise along thermometers.
        Thermo in thermo,
        /// Classic, and the digits on an arrow add up to its circle.
        Arrow in arrow,
        /// Classic, with a sign on every border inside a box.
        GreaterThan in greater_than,
        /// Classic, with dots between consecutive and doubled digits.
        Kropki in kropki,
        /// Classic, with a hidden fleet.
        Battleship in battleship,
        /// Five overlapping classic grids.
        Samurai in samurai,
        /// Runs of different digits that add up to their clues.
        Kakuro in kakuro,
        /// Rows and columns, with signs between some squares.
        Futoshiki in futoshiki,
        /// Regions that count from 1, where equal digits never touch.
        Suguru in suguru,
        /// Rows and columns of heights, with counts of those seen from outside.
        Skyscrapers in skyscrapers,
        /// Calcudoku with the signs left out.
        MysteryCalcudoku in mystery_calcudoku,
        /// Classic, with a bar between all neighbours that differ by one.
        Consecutive in consecutive,
        /// Classic, and neighbours never differ by one.
        NonConsecutive in non_consecutive,
        /// Classic, with an X between all neighbours that make 10, and a V for 5.
        Xv in xv,
        /// Classic, and equal digits never touch at a corner.
        AntiKing in anti_king,
        /// Classic, with the sum between the 1 and the 9 of a line outside it.
        Sandwich in sandwich,
        /// Classic, with the sums of some diagonals outside the grid.
        LittleKiller in little_killer,
        /// Classic, and neighbours on a line differ by at least 5.
        Whispers in whispers,
        /// Classic, and a line holds consecutive digits in any order.
        Renban in renban,
        /// Two classic grids that share a box.
        Twin in twin,
        /// Four classic grids that overlap in a square of twelve.
        Butterfly in butterfly,
        /// Four classic grids in a ring.
        Sohei in sohei,
        /// Four classic grids that turn round a fifth.
        Windmill in windmill,
        /// Kropki, where a border without a dot says nothing.
        KropkiPartial in kropki_partial,
        /// XV, where a border without a letter says nothing.
        XvPartial in xv_partial,
    }
    // Each with its least scores at medium, hard and expert, as in an `Offer`.
    featured {
        KillerDiagonal = Killer + Diagonal, [2100, 2850, 4200],
        KillerJigsaw = Killer + Jigsaw, [2100, 3100, 4550],
        KillerSamurai = Killer + Samurai, [29900, 35150, 37950],
        KillerThermo = Killer + Thermo, [2000, 2850, 3500],
        KillerArrow = Killer + Arrow, [1850, 2950, 3650],
        OddEvenDiagonal = OddEven + Diagonal, [730, 2150, 3450],
        JigsawDiagonal = Jigsaw + Diagonal, [505, 1750, 3250],
        DiagonalWindoku = Diagonal + Windoku, [415, 1650, 2900],
        AntiKnightThermo = AntiKnight + Thermo, [1250, 2850, 3900],
        ThermoArrow = Thermo + Arrow, [1600, 2150, 2750],
    }
}

impl Technique {
    /// Those that some rule ranks, the simplest first.
    pub fn all() -> &'static [Technique] {
        static ALL: LazyLock<Vec<Technique>> = LazyLock::new(|| {
            let ladders = Vec::from_iter(Rules::singles().map(Rules::ladder));
            let ranked = ladders.iter().flat_map(Ladder::techniques).map(|rung| rung.0);
            ascending(ranked)
        });
        &ALL
    }

    pub fn named(name: &str) -> Option<Technique> {
        Technique::all().iter().copied().find(|technique| technique.name == name)
    }
}
