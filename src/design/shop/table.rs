//! One row for each print shop.

use super::{Borders, CoverRules, Shop, Stock, Trims};
use crate::canvas::{INCH, MM, size};

/// The default comes first.
pub const SHOPS: &[&Shop] = &[&HOME, &KDP];

const fn borders(top_and_bottom: f32, inside: f32, outside: f32) -> Borders {
    Borders { top_and_bottom, inside, outside }
}

/// A cover that is made at home is a paperback's, for whoever will bind it.
const HOME: Shop = Shop {
    keys: &["home"],
    name: "your printer",
    binds: false,
    least_line: 0.4,
    least_type: 7.0,
    least_margin: 0.0,
    gutters: &[],
    roomy_margins: &[
        (0.0, borders(11.0 * MM, 12.0 * MM, 12.0 * MM)),
        (190.0 * MM, borders(12.0 * MM, 15.0 * MM, 15.0 * MM)),
    ],
    tight_margins: borders(10.0 * MM, 10.0 * MM, 10.0 * MM),
    fewest_pages: 0,
    trims: None,
    stocks: &[
        Stock { most_pages: &[], ..KDP.stocks[0] },
        Stock { most_pages: &[], ..KDP.stocks[1] },
    ],
    cover: KDP.cover,
    allows_metadata: true,
};

/// Amazon's paperbacks.
const KDP: Shop = Shop {
    keys: &["kdp", "amazon-kdp"],
    name: "KDP",
    binds: true,
    least_line: 0.75,
    least_type: 7.0,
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
    fewest_pages: 24,
    trims: Some(Trims {
        least: (4.0, 6.0),
        most: (8.5, 11.69),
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
        Stock {
            key: "white",
            inches_per_page: 0.002252,
            most_pages: &[
                ((8.0, 10.0), 828),
                ((8.25, 8.25), 800),
                ((8.27, 11.69), 780),
                ((8.5, 11.69), 590),
            ],
        },
        Stock {
            key: "cream",
            inches_per_page: 0.0025,
            most_pages: &[
                ((8.0, 10.0), 776),
                ((8.25, 8.25), 750),
                ((8.27, 11.69), 730),
                ((8.5, 11.69), 550),
            ],
        },
    ],
    cover: CoverRules {
        bleed: 0.125 * INCH,
        // KDP asks for half of this.
        margin: 0.5 * INCH,
        least_line: 0.75,
        fewest_pages_for_spine_text: 80,
        spine_clearance: 0.0625 * INCH,
        barcode: size(2.0 * INCH, 1.2 * INCH),
        barcode_margin: 0.25 * INCH,
    },
    allows_metadata: false,
};
