//! The names of the techniques.

macro_rules! techniques {
    ($($(#[$doc:meta])* $variant:ident $name:literal,)*) => {
        /// One kind of deduction that a person makes with a pencil.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Technique {
            $($(#[$doc])* $variant,)*
        }

        impl Technique {
            pub const ALL: &[Technique] = &[$(Technique::$variant,)*];

            /// The name in records, and the key of its wording in a book.
            pub fn name(self) -> &'static str {
                match self {
                    $(Technique::$variant => $name,)*
                }
            }
        }
    };
}

techniques! {
    /// A house has one empty square.
    LastSquare "last-square",
    /// A digit has one place left in a house.
    HiddenSingle "hidden-single",
    /// A square has one candidate left.
    NakedSingle "naked-single",
    /// A cage of one square shows its digit.
    FreeSquare "free-square",
    /// A ring holds an odd digit and a frame an even one.
    ParityMark "parity-mark",
    /// The ways to fill a cage that has at most three empty squares.
    CageCombination "cage-combination",
    /// The ways to fill an arrow that has at most three empty squares.
    ArrowSum "arrow-sum",
    /// Each square of a thermometer must leave room for those before and after it.
    Thermometer "thermometer",
    /// The two squares at a sign must leave room for each other.
    Inequality "inequality",
    /// What a dot allows on its own or next to a written digit, and a bare border next to one.
    DotNeighbour "dot-neighbour",
    /// The same for any other mark or line between two squares, and for a border without one.
    PairNeighbour "pair-neighbour",
    /// A run that has one set of digits left, or two empty squares.
    RunCombination "run-combination",
    /// A tall building near a clue would hide too many.
    ViewLimit "view-limit",
    /// The orders of a line under its views, where it has at most three empty squares.
    FewOrders "few-orders",
    /// A sandwich's sum limits how far apart its two crusts are.
    SandwichLength "sandwich-length",
    /// The sets of digits between two crusts that are written.
    SandwichFilling "sandwich-filling",
    /// The least and the most that the other squares of a diagonal can make limit each square.
    DiagonalRange "diagonal-range",
    /// The ways to fill a diagonal that has at most three empty squares.
    DiagonalSum "diagonal-sum",
    /// The sets of consecutive digits that fit a line.
    RenbanRange "renban-range",
    /// A line has all its ship squares, or needs all that it has left.
    FleetCount "fleet-count",
    /// Ships never touch, so the squares at the corners of a ship square are water.
    ClearWater "clear-water",
    /// A ship fits in one place only.
    OnlyBerth "only-berth",
    /// A digit's places in a box all lie in one line, so it leaves the rest of that line.
    Pointing "pointing",
    /// A digit's places in a line all lie in one box, so it leaves the rest of that box.
    Claiming "claiming",
    /// Two squares of a house have only the same two candidates.
    NakedPair "naked-pair",
    /// Two digits have only the same two places in a house.
    HiddenPair "hidden-pair",
    /// Marks and written digits account for all the odd, or all the even, squares of a house.
    InkCensus "ink-census",
    /// The same count, where a square whose candidates all have one parity counts too.
    CandidateCensus "candidate-census",
    /// A candidate needs a partner among the candidates across its dot.
    DotPair "dot-pair",
    /// A candidate would make a dot with every candidate across a bare border.
    BareBorder "bare-border",
    /// A candidate needs a partner among the candidates across its mark or along its line.
    PairMatch "pair-match",
    /// A candidate would break the rule of a plain border with every candidate across it.
    PlainBorder "plain-border",
    /// A run that has at most three sets of digits left, or three empty squares.
    RunChoices "run-choices",
    /// The ways in which a whole line can obey its clues, where they are few.
    LineOrders "line-orders",
    /// A square above, or below, several squares of one house must leave room for them all.
    Ranking "ranking",
    /// No ship can reach a square, so it is water.
    OpenWater "open-water",
    /// Every place left for a ship covers, or touches, the same square.
    ShipOverlap "ship-overlap",
    /// A ship square holds a digit that some ship could put there, and may fit only one ship.
    ShipSquare "ship-square",
    /// The ways to fill a cage that has four empty squares or more.
    LargeCage "large-cage",
    /// The ways to fill an arrow that has four empty squares or more.
    LongArrow "long-arrow",
    /// All the sets of digits of any run.
    LongRun "long-run",
    /// All the ways in which a whole line can obey its clues.
    ManyOrders "many-orders",
    /// A cage, arrow or dot must hold a digit, so squares that see all its places there cannot.
    ForcedDigit "forced-digit",
    /// The 45 rule on one house, which leaves one or two squares in it or sticking out.
    HouseTotal "house-total",
    /// The 45 rule on several houses together, or leaving up to four squares.
    BlockTotal "block-total",
    /// The 45 rule as the difference between squares left inside and squares that stick out.
    TotalDifference "total-difference",
    /// A line's sum, less all that is known there, gives one square or one part of a cage.
    LineSum "line-sum",
    /// The same with a line's product.
    LineProduct "line-product",

    /// A line's sum limits what each of up to three unknown pieces can add up to.
    SumBounds "sum-bounds",
    /// The same with a line's product.
    ProductBounds "product-bounds",
    /// The same sum over two or three lines of a calcudoku together.
    BlockSum "block-sum",
    /// A square sees every place that a digit has left in some house.
    Crossfire "crossfire",
    /// Where regions nearly match a band of lines, the squares left over hold the same digits.
    Leftovers "leftovers",
    /// A square is, or lies across a plain border from, each place that a digit has in some house.
    HemmedIn "hemmed-in",
    /// Squares of several houses that all see each other have only as many candidates as they need.
    TouchingSet "touching-set",
    /// The runs across and down of an area that few squares cut off differ by just those squares.
    AreaSum "area-sum",
    /// The ways to fill the corners of a rectangle that the clues of all four sides allow.
    FourCorners "four-corners",
    /// Three squares of a house have only three candidates among them.
    NakedTriple "naked-triple",
    /// Three digits have only three places among them in a house.
    HiddenTriple "hidden-triple",
    /// A digit's places in two lines lie in the same two crossing lines.
    XWing "x-wing",
    /// A digit has two places in each of two houses, and one end of each sees the other's.
    TurbotFish "turbot-fish",
    /// A square with candidates x, y sees squares with x, z and y, z: one of those is z.
    XyWing "xy-wing",
    /// A way to fill a cage, arrow or dot would leave a house without room for another, or a digit.
    Clash "clash",
    /// A place for one ship would leave no place for another.
    ShipClash "ship-clash",
    /// Four squares of a house have only four candidates among them.
    NakedQuad "naked-quad",
    /// Four digits have only four places among them in a house.
    HiddenQuad "hidden-quad",
    /// An X-Wing on three lines.
    Swordfish "swordfish",
    /// An X-Wing on four lines.
    Jellyfish "jellyfish",
    /// An XY-Wing whose middle square can be z as well.
    XyzWing "xyz-wing",
    /// Two squares with candidates x, y cannot both be x, or a house would have no place for it.
    WWing "w-wing",
    /// The places of a digit that exclude each other in pairs take two colours, of which one is true.
    Colouring "colouring",
    /// A short chain of houses with two places for one digit: one of its ends holds that digit.
    XChain "x-chain",
    /// A short chain of squares with two candidates each: one of its ends holds a certain digit.
    XyChain "xy-chain",
}

impl Technique {
    /// Whether it reads the plain limits of a clue, and lists none of its ways.
    pub fn reads_bounds(self) -> bool {
        matches!(self, Technique::ViewLimit | Technique::SandwichLength | Technique::DiagonalRange)
    }

    /// Whether it is a pair, triple or quad of squares, and not of digits.
    pub fn is_naked(self) -> bool {
        matches!(self, Technique::NakedPair | Technique::NakedTriple | Technique::NakedQuad)
    }
}

impl Technique {
    pub fn named(name: &str) -> Option<Technique> {
        Technique::ALL.iter().copied().find(|technique| technique.name() == name)
    }
}
