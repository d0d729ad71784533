//! The techniques. Each is sound without assuming one answer, and none tries a digit out.

pub mod areas;
mod balance;
mod chains;
mod colouring;
mod confined;
pub mod corners;
mod interaction;
pub mod leftovers;
pub mod line_totals;
mod list;
pub mod order;
pub mod parity;
pub mod relations;
pub mod scan;
pub mod ships;
pub mod singles;
mod subsets;
pub mod touching;
pub mod ways;
mod wings;

pub use list::Technique;

use self::list::Technique::*;
use self::scan::{Flow, Scan, Views};
use crate::genres::digits::grid::ClueKind;

pub type Finder = fn(&mut Scan, &mut Views) -> Flow;

/// The code of a technique. The two simplest singles have none: they are taken before any rung.
pub fn finder(technique: Technique) -> Option<Finder> {
    Some(match technique {
        LastSquare | NakedSingle => return None,
        HiddenSingle => singles::hidden_single,
        FreeSquare => ways::free_square,
        ParityMark => parity::marks,
        CageCombination => |scan, _| ways::list(scan, CageCombination),
        ArrowSum => |scan, _| ways::list(scan, ArrowSum),
        Thermometer => order::thermometer,
        Inequality => order::inequality,
        DotNeighbour => relations::dot_neighbour,
        PairNeighbour => relations::pair_neighbour,
        PairMatch => relations::pair_match,
        PlainBorder => relations::plain_border,
        HemmedIn => relations::hemmed_in,
        RunCombination => |scan, _| ways::list(scan, RunCombination),
        RunChoices => |scan, _| ways::list(scan, RunChoices),
        LongRun => |scan, _| ways::list(scan, LongRun),
        FewOrders => |scan, _| ways::list(scan, FewOrders),
        LineOrders => |scan, _| ways::list(scan, LineOrders),
        ManyOrders => |scan, _| ways::list(scan, ManyOrders),
        SandwichFilling => |scan, _| ways::list(scan, SandwichFilling),
        DiagonalSum => |scan, _| ways::list(scan, DiagonalSum),
        RenbanRange => |scan, _| ways::list(scan, RenbanRange),
        ViewLimit => |scan, _| ways::bound(scan, ClueKind::View),
        SandwichLength => |scan, _| ways::bound(scan, ClueKind::Sandwich),
        DiagonalRange => |scan, _| ways::bound(scan, ClueKind::Slant),
        TouchingSet => touching::touching_set,
        AreaSum => areas::area_sum,
        FourCorners => corners::four_corners,
        FleetCount => ships::fleet_count,
        ClearWater => ships::clear_water,
        OnlyBerth => ships::only_berth,
        Pointing => confined::pointing,
        Claiming => confined::claiming,
        NakedPair => subsets::naked::<2>,
        HiddenPair => subsets::hidden::<2>,
        InkCensus => parity::ink_census,
        CandidateCensus => parity::candidate_census,
        DotPair => relations::dot_pair,
        BareBorder => relations::bare_border,
        Ranking => order::ranking,
        OpenWater => ships::open_water,
        ShipOverlap => ships::ship_overlap,
        ShipSquare => ships::ship_square,
        LargeCage => |scan, _| ways::list(scan, LargeCage),
        LongArrow => |scan, _| ways::list(scan, LongArrow),
        ForcedDigit => interaction::forced_digit,
        HouseTotal => balance::house_total,
        BlockTotal => balance::block_total,
        TotalDifference => balance::total_difference,
        LineSum => line_totals::line_sum,
        LineProduct => line_totals::line_product,
        SumBounds => line_totals::sum_bounds,
        ProductBounds => line_totals::product_bounds,
        ShipClash => ships::ship_clash,
        BlockSum => line_totals::block_sum,
        Crossfire => confined::crossfire,
        Leftovers => leftovers::leftovers,
        NakedTriple => subsets::naked::<3>,
        HiddenTriple => subsets::hidden::<3>,
        XWing => subsets::fish::<2>,
        TurbotFish => chains::turbot_fish,
        XyWing => chains::xy_wing,
        Clash => interaction::clash,
        NakedQuad => subsets::naked::<4>,
        HiddenQuad => subsets::hidden::<4>,
        Swordfish => subsets::fish::<3>,
        Jellyfish => subsets::fish::<4>,
        XyzWing => wings::xyz_wing,
        WWing => wings::w_wing,
        Colouring => colouring::colouring,
        XChain => chains::x_chain,
        XyChain => chains::xy_chain,
    })
}
