//! The tablets that a book can be made for, and what a book for one cannot have.

use super::{Design, KeyFault, Paper, SectionOutline};
use crate::canvas::{INCH, MM};

/// The least width and height of anything that is to be tapped.
pub const FINGER: f32 = 10.0 * MM;

#[derive(Debug, PartialEq)]
pub struct Tablet {
    pub key: &'static str,
    /// Across and down.
    pixels: (f32, f32),
    to_the_inch: f32,
    /// What its toolbar may cover at either side, since the left-handed move it, and at the top.
    pub sides: f32,
    pub top: f32,
}

const fn e_ink(key: &'static str, pixels: (f32, f32), to_the_inch: f32) -> Tablet {
    Tablet { key, pixels, to_the_inch, sides: 14.0 * MM, top: 10.0 * MM }
}

pub const TABLETS: [Tablet; 4] = [
    e_ink("kindle-scribe", (1860.0, 2480.0), 300.0),
    e_ink("remarkable", (1404.0, 1872.0), 226.0),
    e_ink("remarkable-pro", (1620.0, 2160.0), 229.0),
    Tablet { sides: 10.0 * MM, top: 22.0 * MM, ..e_ink("ipad", (1640.0, 2360.0), 264.0) },
];

impl Tablet {
    pub fn paper(&'static self) -> Paper {
        let side = |pixels: f32| pixels / self.to_the_inch * INCH;
        Paper { tablet: Some(self), ..Paper::new(side(self.pixels.0), side(self.pixels.1)) }
    }
}

impl Design {
    /// The keys that a screen or a magazine's layout leaves no use for.
    pub fn idle_keys(&self, sections: &[SectionOutline]) -> Vec<KeyFault> {
        let (page, is_magazine) = (&self.page, self.page.is_magazine());
        let (why, least) = match page.paper.tablet {
            Some(tablet) => (format!("`paper = \"{}\"`", tablet.key), 2),
            None if is_magazine => ("`layout = \"magazine\"`".into(), 1),
            None => return Vec::new(),
        };
        let flaw = |key: &str, reason: &str| {
            let name = key.rsplit('.').next().unwrap_or(key);
            KeyFault::new(key, format!("`{name}` does not go with {why}: {reason}"), "take it out")
        };
        let is_counted = |count: Option<usize>| count >= Some(least);
        let counted = match page.paper.tablet {
            Some(_) => "each puzzle and each answer has a page of its own",
            None => "each kind gets the room that suits it",
        };
        let on_tablet = [
            ("page.layout", is_magazine, counted),
            ("answers.per_page", is_counted(self.answers.per_page), counted),
            ("page.printer", page.shop.binds, "it is not printed"),
            ("page.booklet", page.booklet, "it is not folded"),
            ("page.start_on_right", page.start_on_right == Some(true), "it has no blank pages"),
            ("cover", self.cover.is_some(), "its title page is its cover"),
        ];
        let keys = on_tablet.into_iter().filter(|_| page.paper.tablet.is_some());
        let keys = keys.chain([("page.per_page", is_counted(page.per_page), counted)]);
        let keys = keys.filter(|it| it.1).map(|(key, _, why)| flaw(key, why).or(key, None));
        let own = sections.iter().enumerate().filter(|(_, it)| is_counted(it.design.per_page));
        keys.chain(own.map(|(at, _)| flaw("per_page", counted).in_section(at))).collect()
    }
}
