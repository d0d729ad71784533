//! Print shops: what each allows, and what suits it. Lengths are in points.

mod check;
mod spine;
mod table;

use crate::keys::choices;
pub use table::SHOPS;

use crate::canvas::{Colours, Size};

/// All that depends on who prints a book and how they bind it. The printer at home is a shop with
/// few rules.
#[derive(Debug, PartialEq)]
pub(crate) struct Shop {
    /// What a spec calls it, the usual name first.
    pub keys: &'static [&'static str],
    pub binding: Binding,
    /// What a message calls it.
    pub name: &'static str,
    /// What it will not sell, or asks before it does.
    pub terms: &'static str,
    /// Whether it binds single pages. They then face each other, are even in number, and start each
    /// section on the right; and the book has a spine and, unless the spec says not, front matter.
    pub binds: bool,
    pub least_line: f32,
    pub least_type: f32,
    /// The palest large area of grey that prints evenly, in percent of black.
    pub least_tint: u8,
    /// From the ink to the top, bottom and outside edges.
    pub least_margin: f32,
    /// The least inside margin of a book of at least so many pages, in rising order.
    pub gutters: &'static [(usize, f32)],
    /// The margins of a page that is wider than so much, in rising order.
    pub roomy_margins: &'static [(f32, Borders)],
    /// For a layout that would not fit otherwise.
    pub tight_margins: Borders,
    /// Whether it keeps the last page for its own marks.
    pub ends_blank: bool,
    /// `None` if it prints on paper of any size.
    pub trims: Option<Trims>,
    /// The usual one first.
    pub stocks: &'static [Stock],
    pub spine: Spine,
    pub cover: CoverRules,
    /// Whether its PDFs may hold bookmarks, links, page labels and metadata.
    pub allows_metadata: bool,
    /// Whether its PDFs must be PDF/X-1a.
    pub wants_pdfx: bool,
}

choices! {
    pub enum Binding in BINDINGS {
        Paperback "paperback" "softcover",
        Hardcover "hardcover" "hardback",
        Coil "coil" "spiral",
    }
}

impl Binding {
    pub fn key(self) -> &'static str {
        BINDINGS.iter().find(|&&(_, each)| each == self).map_or("", |&(key, _)| key)
    }
}

/// Where the width of a spine comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spine {
    /// A coil has none.
    None,
    /// The thickness of the paper, and so much more.
    Paper { plus: f32 },
    /// Only the shop can tell, at this place.
    Typed { source: &'static str },
}

/// The margins that a shop's books get where the spec sets none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Borders {
    pub top_and_bottom: f32,
    /// On top of the gutter.
    pub inside: f32,
    pub outside: f32,
}

/// A width and a height in inches, as shops publish them.
pub type Inches = (f32, f32);

/// The sizes of page that a shop cuts.
#[derive(Debug, PartialEq)]
pub struct Trims {
    /// The least and the most of a custom trim, if it cuts any but those listed.
    pub custom: Option<(Inches, Inches)>,
    /// Those to suggest, as a spec names them.
    pub usual: &'static [&'static str],
    /// Those whose page limits the shop publishes. The limit of any other is our own.
    pub listed: &'static [Inches],
}

/// A paper that a shop prints on.
#[derive(Debug, PartialEq)]
pub struct Stock {
    /// What a spec calls it.
    pub key: &'static str,
    /// What a page adds to the spine.
    pub inches_per_page: f32,
    pub colours: Colours,
    pub fewest_pages: usize,
    /// The most pages at a trim up to some size. The first that holds the trim applies.
    pub most_pages: &'static [(Inches, usize)],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CoverRules {
    /// What is trimmed off each edge, or wrapped round the boards.
    pub bleed: f32,
    /// How much wider and higher than a page the front and the back are.
    pub overhang: Size,
    /// What lies between the spine and each board.
    pub hinge: f32,
    /// The strip of the front and the back, by the spine, that is creased or punched.
    pub crease: f32,
    /// From text to the trim and the folds.
    pub margin: f32,
    pub least_line: f32,
    pub fewest_pages_for_spine_text: usize,
    /// Between spine text and each fold.
    pub spine_clearance: f32,
    /// What is left free at the lower right of the back.
    pub barcode: Size,
    /// From the barcode to the crease, and to the foot.
    pub barcode_margins: Size,
    pub colours: Colours,
}

impl Shop {
    /// The least inside margin of a book of so many pages.
    pub fn gutter(&self, pages: usize) -> f32 {
        self.gutters.iter().rfind(|&&(from, _)| pages >= from).map_or(0.0, |&(_, gutter)| gutter)
    }

    pub fn roomy_margins(&self, page_width: f32) -> Borders {
        let fitting = self.roomy_margins.iter().rfind(|&&(over, _)| page_width > over);
        fitting.map_or(self.tight_margins, |&(_, borders)| borders)
    }
}
