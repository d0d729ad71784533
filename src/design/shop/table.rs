//! One row for each print shop and binding.

use super::{Binding, Borders, CoverRules, Inches, Shop, Spine, Stock, Trims};
use crate::canvas::{Colours, INCH, MM, size};

/// The default comes first, and so does each printer's usual binding.
pub const SHOPS: &[&Shop] =
    &[&HOME, &KDP, &KDP_HARDCOVER, &LULU, &LULU_COIL, &INGRAM, &INGRAM_HARDCOVER];

impl Default for &Shop {
    fn default() -> Self {
        SHOPS[0]
    }
}

const ANY_TRIM: Inches = (f32::MAX, f32::MAX);

const fn borders(top_and_bottom: f32, inside: f32, outside: f32) -> Borders {
    Borders { top_and_bottom, inside, outside }
}

/// A cover that is made at home is a paperback's, for whoever will bind it.
const HOME: Shop = Shop {
    keys: &["home"],
    binding: Binding::Paperback,
    name: "your printer",
    terms: "",
    binds: false,
    least_line: 0.4,
    least_type: 7.0,
    least_tint: 10,
    least_margin: 0.0,
    gutters: &[],
    roomy_margins: &[
        (0.0, borders(11.0 * MM, 12.0 * MM, 12.0 * MM)),
        (190.0 * MM, borders(12.0 * MM, 15.0 * MM, 15.0 * MM)),
    ],
    tight_margins: borders(10.0 * MM, 10.0 * MM, 10.0 * MM),
    ends_blank: false,
    trims: None,
    stocks: &[at_home(KDP_WHITE), at_home(KDP_CREAM)],
    spine: KDP.spine,
    cover: KDP.cover,
    allows_metadata: true,
    wants_pdfx: false,
};

/// Amazon's paperbacks.
const KDP: Shop = Shop {
    keys: &["kdp", "amazon-kdp"],
    binding: Binding::Paperback,
    name: "KDP",
    terms: "KDP asks whether AI made any text, pictures or translations. It did not make the puzzles, \
            but the built-in wording and its translations are model-written.",
    binds: true,
    least_line: 0.75,
    least_type: 7.0,
    least_tint: 10,
    least_margin: 0.25 * INCH,
    gutters: &[
        (0, 0.375 * INCH),
        (151, 0.5 * INCH),
        (301, 0.625 * INCH),
        (501, 0.75 * INCH),
        (701, 0.875 * INCH),
    ],
    // A pencil needs more room by the binding than a reader does.
    roomy_margins: &[(0.0, borders(0.45 * INCH, 0.25 * INCH, 0.5 * INCH))],
    tight_margins: borders(0.3 * INCH, 0.025 * INCH, 0.275 * INCH),
    ends_blank: false,
    trims: Some(Trims {
        custom: Some(((4.0, 6.0), (8.5, 11.69))),
        usual: &["6x9in", "8.5x11in"],
        listed: &[
            (5.0, 8.0),
            (5.06, 7.81),
            (5.25, 8.0),
            (5.5, 8.5),
            (6.0, 9.0),
            (6.14, 9.21),
            (6.69, 9.61),
            (7.0, 10.0),
            (7.44, 9.69),
            (7.5, 9.25),
            (8.0, 10.0),
            (8.25, 6.0),
            (8.25, 8.25),
            (8.27, 11.69),
            (8.5, 8.5),
            (8.5, 11.0),
        ],
    }),
    stocks: &[
        KDP_WHITE,
        KDP_CREAM,
        Stock {
            key: "groundwood",
            inches_per_page: 0.00235,
            most_pages: &kdp_limits([812, 784, 764, 578]),
            ..KDP_WHITE
        },
        Stock {
            key: "standard-colour",
            colours: Colours::Rgb,
            fewest_pages: 72,
            most_pages: &[((8.5, 11.0), 600)],
            ..KDP_WHITE
        },
        KDP_PREMIUM,
    ],
    spine: Spine::Paper { plus: 0.0 },
    cover: CoverRules {
        bleed: 0.125 * INCH,
        overhang: size(0.0, 0.0),
        hinge: 0.0,
        crease: 0.0,
        // KDP asks for half of this.
        margin: 0.5 * INCH,
        least_line: 0.75,
        fewest_pages_for_spine_text: 80,
        spine_clearance: 0.0625 * INCH,
        barcode: size(2.0 * INCH, 1.2 * INCH),
        barcode_margins: size(0.25 * INCH, 0.25 * INCH),
        colours: Colours::Rgb,
    },
    allows_metadata: false,
    wants_pdfx: false,
};

/// For trims up to 8 by 10 in, up to 8.25 in square, up to A4, and wider.
const fn kdp_limits([small, square, a4, wide]: [usize; 4]) -> [(Inches, usize); 4] {
    [((8.0, 10.0), small), ((8.25, 8.25), square), ((8.27, 11.69), a4), ((8.5, 11.69), wide)]
}

const KDP_WHITE: Stock = Stock {
    key: "white",
    inches_per_page: 0.002252,
    colours: Colours::Grey,
    fewest_pages: 24,
    most_pages: &kdp_limits([828, 800, 780, 590]),
};
const KDP_CREAM: Stock = Stock {
    key: "cream",
    inches_per_page: 0.0025,
    most_pages: &kdp_limits([776, 750, 730, 550]),
    ..KDP_WHITE
};
const KDP_PREMIUM: Stock = Stock {
    key: "premium-colour",
    inches_per_page: 0.002347,
    colours: Colours::Rgb,
    most_pages: &kdp_limits([828, 800, 590, 590]),
    ..KDP_WHITE
};

const fn at_home(stock: Stock) -> Stock {
    Stock { colours: Colours::Any, fewest_pages: 0, most_pages: &[], ..stock }
}

const fn between_boards(stock: Stock) -> Stock {
    Stock { fewest_pages: 75, most_pages: &[(ANY_TRIM, 550)], ..stock }
}

const KDP_HARDCOVER: Shop = Shop {
    binding: Binding::Hardcover,
    name: "KDP Hardcover",
    trims: Some(Trims {
        custom: None,
        usual: &["6x9in", "8.25x11in"],
        listed: &[(5.5, 8.5), (6.0, 9.0), (6.14, 9.21), (7.0, 10.0), (8.25, 11.0)],
    }),
    stocks: &[between_boards(KDP_WHITE), between_boards(KDP_CREAM), between_boards(KDP_PREMIUM)],
    spine: Spine::Paper { plus: 4.8 * MM },
    cover: CoverRules {
        bleed: 15.0 * MM,
        overhang: size(5.0 * MM, 6.0 * MM),
        crease: 10.0 * MM,
        fewest_pages_for_spine_text: 0,
        barcode: size(2.0 * INCH, (1.96 - 0.375) * INCH),
        barcode_margins: size(0.25 * INCH, 0.375 * INCH),
        ..KDP.cover
    },
    ..KDP
};

const LULU_WHITE: Stock = Stock {
    inches_per_page: 1.0 / 444.0,
    fewest_pages: 32,
    most_pages: &[(ANY_TRIM, 800)],
    ..KDP_WHITE
};

const LULU: Shop = Shop {
    keys: &["lulu"],
    name: "Lulu",
    terms: "Lulu prints puzzle books, but leaves them, and any book on a coil, out of its global \
            distribution to other shops.",
    least_tint: 21,
    least_margin: 0.5 * INCH,
    gutters: &[
        (0, 0.5 * INCH),
        (61, 0.625 * INCH),
        (151, 1.0 * INCH),
        (401, 1.125 * INCH),
        (601, 1.25 * INCH),
    ],
    roomy_margins: &[(0.0, borders(0.55 * INCH, 0.125 * INCH, 0.55 * INCH))],
    tight_margins: borders(0.51 * INCH, 0.0, 0.5 * INCH),
    trims: Some(Trims {
        custom: None,
        usual: &["6x9in", "8.5x11in"],
        listed: &[
            (4.25, 6.875),
            (5.0, 8.0),
            (5.5, 8.5),
            (5.83, 8.27),
            (6.0, 9.0),
            (6.14, 9.21),
            (6.63, 10.25),
            (7.0, 10.0),
            (7.44, 9.68),
            (7.5, 7.5),
            (8.27, 11.69),
            (8.5, 8.5),
            (8.5, 11.0),
            (9.0, 7.0),
            (11.0, 8.5),
            (11.69, 8.27),
        ],
    }),
    stocks: &[LULU_WHITE, Stock { key: "cream", ..LULU_WHITE }],
    spine: Spine::Paper { plus: 0.06 * INCH },
    cover: CoverRules {
        fewest_pages_for_spine_text: 81,
        spine_clearance: 0.125 * INCH,
        barcode_margins: size(0.5 * INCH, 0.5 * INCH),
        ..KDP.cover
    },
    ..KDP
};

const COILED: Stock = Stock { fewest_pages: 0, most_pages: &[(ANY_TRIM, 470)], ..LULU_WHITE };

const LULU_COIL: Shop = Shop {
    binding: Binding::Coil,
    gutters: &[(0, 0.875 * INCH)],
    roomy_margins: &[(0.0, borders(0.55 * INCH, 0.0, 0.55 * INCH))],
    stocks: &[COILED, Stock { key: "cream", ..COILED }],
    spine: Spine::None,
    cover: CoverRules {
        crease: 0.375 * INCH,
        barcode_margins: size(0.25 * INCH, 0.5 * INCH),
        ..LULU.cover
    },
    ..LULU
};

/// The thickness of its papers is KDP's, and serves only to doubt a mistyped spine.
const INGRAM: Shop = Shop {
    keys: &["ingram", "ingramspark"],
    name: "IngramSpark",
    terms: "IngramSpark may refuse content that was made by automated means, as these puzzles are.",
    least_margin: 0.5 * INCH,
    // Ingram asks only for the first. A thick book needs the rest wherever it is printed.
    gutters: &[(0, 0.5 * INCH), (301, 0.625 * INCH), (501, 0.75 * INCH), (701, 0.875 * INCH)],
    roomy_margins: &[(0.0, borders(0.55 * INCH, 0.25 * INCH, 0.55 * INCH))],
    tight_margins: LULU.tight_margins,
    ends_blank: true,
    trims: None,
    stocks: &[
        Stock { fewest_pages: 18, most_pages: &[(ANY_TRIM, 1200)], ..KDP_WHITE },
        Stock { fewest_pages: 18, most_pages: &[(ANY_TRIM, 1050)], ..KDP_CREAM },
    ],
    spine: Spine::Typed { source: "IngramSpark's cover template generator" },
    cover: CoverRules {
        fewest_pages_for_spine_text: 48,
        colours: Colours::Cmyk { ink_limit: 240 },
        ..KDP.cover
    },
    wants_pdfx: true,
    ..KDP
};

const INGRAM_HARDCOVER: Shop = Shop {
    binding: Binding::Hardcover,
    cover: CoverRules {
        bleed: 0.625 * INCH,
        overhang: size(-0.185 * INCH, 0.25 * INCH),
        hinge: 0.5 * INCH,
        ..INGRAM.cover
    },
    ..INGRAM
};
