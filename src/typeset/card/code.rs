//! The QR code by a puzzle, with which a reader carries on on a screen.

use crate::canvas::{Align, Block, INCH, Link, MM, Page, Paint, QrCode, Rect, Target, point, size};
use crate::design::{KeyFault, Play};
use crate::genres::Kind;
use crate::puzzle::Graded;
use crate::sorting::ascending;
use crate::typeset::context::Context;

/// What a phone reads with ease: five dots of a 300 dpi printer.
const MODULE: f32 = INCH / 60.0;
/// For the rare link that is longer than was allowed for.
const LEAST_MODULE: f32 = 0.38 * MM;
/// A short link's modules grow to fill its room, up to this.
const GREATEST_MODULE: f32 = 0.6 * MM;
/// The blank space that a scanner needs round a code.
pub const CLEAR: f32 = QrCode::QUIET as f32 * GREATEST_MODULE;
/// These take 60 mm. A larger code would rival its puzzle.
const MOST_BYTES: usize = 1840;
const LEAST_SIDE: f32 = 16.0 * MM;

/// The room for the codes of some puzzles.
#[derive(Clone, Copy)]
pub struct Code {
    pub side: f32,
    /// What is kept clear on its right, where no margin follows.
    pub inset: f32,
}

impl Code {
    /// For puzzles of some kinds, whose links' lengths may be known: the largest that any needs, and
    /// the reasons why any go without. There are neither if the design has no codes.
    pub fn among(
        context: &Context,
        links: impl Iterator<Item = (Kind, Option<usize>)>,
    ) -> (Option<Code>, Vec<KeyFault>) {
        let (mut largest, mut flaws) = (None, Vec::new());
        let Some(play) = &context.design.page.play else { return (largest, flaws) };
        for (kind, known) in ascending(links) {
            let mut warn = |from: &str, cause: &str, hint: &str| {
                let cause = format!("{from}{} gets no QR code: {cause}", context.name(kind));
                flaws.push(KeyFault::new("page.play", cause, hint));
            };
            let modules = |bytes| QrCode::side_for(bytes).filter(|_| bytes <= MOST_BYTES);
            match known.map_or_else(|| play.longest_link(kind), Ok).map(modules) {
                Ok(Some(modules)) => {
                    let least = largest.map_or(LEAST_SIDE, |code: Code| code.side);
                    largest = Some(Code { side: least.max(modules as f32 * MODULE), inset: 0.0 });
                }
                Ok(None) => {
                    let cause = format!("its link is too long, at over {MOST_BYTES} characters");
                    let hint = if let Play::Studio(_) = play {
                        "a smaller size has a shorter link"
                    } else {
                        SHORTER
                    };
                    warn(known.map_or("", |_| "from a file, a "), &cause, hint);
                }
                Err(fault) => warn("", fault.cause(), fault.hint().unwrap_or_default()),
            }
        }
        flaws.dedup();
        (largest, flaws)
    }

    /// For a picture that others will place, which has no margins.
    pub fn inset(self) -> Code {
        Code { inset: CLEAR, ..self }
    }

    /// From its left edge to the right one of its card.
    pub fn reach(self) -> f32 {
        self.side + self.inset
    }

    /// A puzzle's link, and the width of a module, if it has a code that fits.
    fn fit(self, context: &Context, graded: &Graded) -> Option<(String, f32)> {
        let link = context.design.page.play.as_ref()?.link(graded).ok()?;
        let module = self.side / QrCode::side_for(link.len())? as f32;
        (module >= LEAST_MODULE).then(|| (link, module.min(GREATEST_MODULE)))
    }

    /// A puzzle's code from the origin down, which is a link as well.
    fn draw(self, context: &Context, graded: &Graded) -> Option<Page> {
        let (link, module) = self.fit(context, graded)?;
        let (code, mut ink, mut art) = (QrCode::smallest(&link)?, Page::default(), Page::default());
        ink.fill(code.path(module), Paint::BLACK);
        let (whole, quiet) = (code.modules() as f32 * module, QrCode::QUIET as f32 * module);
        let corner = point(1.0, 1.0) * ((self.side - whole) / 2.0);
        art.place(
            context.plate(Rect::new(corner, size(whole, whole)).grown(CLEAR - quiet)),
            point(0.0, 0.0),
        );
        art.place(ink, corner);
        let area = Rect::new(corner, size(whole, whole)).grown(-quiet);
        art.links.push(Link { area, to: Target::Web(link) });
        Some(art)
    }

    /// With its label under it. Without a puzzle it only takes the room.
    pub fn column(self, context: &Context, graded: Option<&Graded>) -> Block {
        let label = label(context, self.side, Align::Left);
        match graded.and_then(|graded| self.draw(context, graded)) {
            Some(art) => Block::stack([Block { art, ..Block::empty(self.side + CLEAR) }, label]),
            None => Block::empty(self.side + CLEAR + label.height),
        }
    }

    /// At the right of a width, with some text and its label to its left.
    pub fn row(self, context: &Context, graded: Option<&Graded>, text: Block, width: f32) -> Block {
        let label = label(context, self.left_of(width), Align::Right);
        let bottom = (CLEAR + self.side).max(text.height + label.height);
        let mut row = Block { height: bottom + CLEAR, ..text };
        if let Some(art) = graded.and_then(|graded| self.draw(context, graded)) {
            row.art.place(art, point(width - self.reach(), CLEAR));
            row.art.place(label.art, point(0.0, bottom - label.height));
        }
        row
    }

    /// What it leaves of a width.
    pub fn left_of(self, width: f32) -> f32 {
        width - self.reach() - CLEAR
    }
}

const SHORTER: &str =
    "the links of a copy of the studio are far shorter: give its address as `play`";

/// It is left out where it has no room.
fn label(context: &Context, width: f32, align: Align) -> Block {
    let (text, style) = (context.words.get("caption.play"), context.note_type());
    let fits = context.fonts.longest_word(text, style) <= width;
    if fits { context.fonts.paragraph(text, style, width, align) } else { Block::default() }
}

/// The warning for new puzzles whose links turned out longer than any that were measured. Each
/// comes with its room for a code, and what to call it.
pub fn overrun<'a>(
    context: &Context,
    puzzles: impl Iterator<Item = (Option<Code>, &'a Graded, String)>,
) -> Option<KeyFault> {
    let mut uncoded = puzzles
        .filter(|(code, graded, _)| code.is_some_and(|it| it.fit(context, graded).is_none()));
    let ((.., first), more) = (uncoded.next()?, uncoded.count());
    let more = if more > 0 { format!(", nor do {more} more") } else { String::new() };
    let cause = format!("{first} gets no QR code, as its link is too long for its room{more}");
    let hint = "print the puzzles again with `file`, which measures each link";
    Some(KeyFault::new("page.play", cause, hint))
}
