//! What stands under a puzzle: its rule, its references, its time box and its QR code.

use super::code::{CLEAR, Code};
use super::{Card, Reference, Side};
use crate::canvas::{Align, Block, Link, MM, Path, Rect, Target, Type, point, size};
use crate::puzzle::Graded;
use crate::typeset::context::Context;

impl Card {
    /// `None` if any of it is too wide.
    pub fn foot(&self, context: &Context, graded: Option<&Graded>, width: f32) -> Option<Block> {
        Some(Block::stack([
            self.list(context, graded, width)?,
            self.under_list(context, graded, &self.rule(context), width, Align::Right)?,
        ]))
    }

    /// The text is beside the code if that leaves it a column to be read in, and otherwise over it.
    /// An answer has its reference in its caption.
    pub(super) fn under_list(
        &self,
        context: &Context,
        graded: Option<&Graded>,
        rule: &str,
        width: f32,
        alone: Align,
    ) -> Option<Block> {
        if self.side == Side::Answer {
            return Some(self.picture_name(context, graded, width));
        }
        let (style, code) = (context.note_type(), self.code.filter(|_| !self.is_code_aside));
        let spans = self.references.iter().map(|it| it.width(context));
        spans.clone().chain(code.map(Code::reach)).all(|span| span <= width).then_some(())?;
        let Some(code) = code else { return Some(self.notes(context, rule, width, alone)) };
        let (word, left) = (context.fonts.longest_word(rule, style), code.left_of(width));
        let row = |text| code.row(context, graded, text, width);
        if spans.chain([word, 9.0 * style.size]).all(|span| span <= left) {
            let beside = self.notes(context, rule, left, Align::Left);
            return Some(row(Block::stack([Block::empty(0.3 * CLEAR), beside])));
        }
        Some(Block::stack([self.notes(context, rule, width, alone), row(Block::default())]))
    }

    /// Its rule, which ways any words run, at the level where that takes the most room, and its target time.
    pub(super) fn rule(&self, context: &Context) -> String {
        let levels = self.levels.iter().flatten().filter(|_| self.list.is_some());
        let width = |text: &&str| context.fonts.width(text, Type::regular(100.0)) as u32;
        let ways = levels.map(|&level| context.words.directions(level)).max_by_key(width);
        let parts = [&self.reminder[..], ways.unwrap_or_default(), &self.target];
        Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(" ")
    }

    /// What an answer shows, or the room for that.
    fn picture_name(&self, context: &Context, graded: Option<&Graded>, width: f32) -> Block {
        if !self.kind.rules.has_pictures() {
            return Block::default();
        }
        let (style, name) = (context.note_type(), graded.and_then(|it| it.puzzle.picture()));
        let name = name.map(|it| context.words.picture(it)).unwrap_or_default();
        let (name, shrunk) = context.clipped(&name, style, width);
        let line = context.fonts.line(&name, shrunk, width, Align::Centre);
        Block { height: context.fonts.leading(style), ..line }
    }

    /// The rule, the references and the time box, with the space above them. References that
    /// have the foot to themselves are aligned as `alone` says.
    fn notes(&self, context: &Context, rule: &str, width: f32, alone: Align) -> Block {
        let (fonts, style) = (&context.fonts, context.note_type());
        let (references, span) = (&self.references[..], |it: &Reference| it.width(context));
        let mut foot = context.paragraph(rule, style, width);
        let time = self.has_time_box.then(|| time_box(context, width));
        let beside = time.as_ref().map_or(0.0, |(_, length)| length + style.size);
        let stacked =
            |align| Block::stack(references.iter().map(|it| it.line(context, width, align)));
        let lines = match references {
            [first, last] if time.is_none() && span(first) + style.size + span(last) <= width => {
                let mut both = first.line(context, width, Align::Left);
                both.art.place(last.line(context, width, Align::Right).art, point(0.0, 0.0));
                both
            }
            // Under a rule they keep to its edge, or the two would be staggered.
            _ if time.is_some() => stacked(Align::Right),
            _ => stacked(if rule.is_empty() { alone } else { Align::Left }),
        };
        let rule_end = fonts.wrap(rule, style, width).last().map(|line| fonts.width(line, style));
        let is_note = self.list.is_some() || self.reminder.is_empty();
        let gap = style.size * if is_note { 1.0 } else { 2.0 };
        foot = match (time, references, rule_end) {
            (Some((mut time, _)), ..) if references.iter().all(|it| beside + span(it) <= width) => {
                let top = (time.height - lines.height).max(0.0) / 2.0;
                time.art.place(lines.art, point(0.0, top));
                time.height = time.height.max(lines.height);
                Block::stack([foot, Block::empty(0.2 * style.size), time])
            }
            (Some((time, _)), ..) => Block::stack([foot, lines, time.after(0.3 * style.size)]),
            (None, [only], Some(end)) if end + gap + span(only) <= width => {
                // After a rule it keeps the room of a line of its own, as other widths need that.
                foot.art.place(stacked(Align::Right).art, point(0.0, foot.height - lines.height));
                Block::stack([foot, Block::empty(lines.height * f32::from(!is_note))])
            }
            (None, ..) => Block::stack([foot, lines]),
        };
        if foot.height > 0.0 { Block::stack([Block::empty(0.3 * style.size), foot]) } else { foot }
    }
}

impl Reference {
    pub(super) fn width(&self, context: &Context) -> f32 {
        context.fonts.width(&self.text, context.note_type())
    }

    /// On a line of its own, which leads to its page.
    pub(super) fn line(&self, context: &Context, width: f32, align: Align) -> Block {
        let span = self.width(context);
        let mut line = context.fonts.line(&self.text, context.note_type(), width, align);
        let area = Rect::new(point(align.share(width - span), 0.0), size(span, line.height));
        line.art.links.extend(self.page.map(|page| Link { area, to: Target::Page(page) }));
        line
    }
}

/// A box to note one's time in, and its width, which is at most `room`.
pub fn time_box(context: &Context, room: f32) -> (Block, f32) {
    let (word, line) = (context.words.get("caption.time"), context.style.rule());
    let style = context.shrunk(word, context.note_type(), room / 2.0, 1);
    let (em, span) = (style.size, context.fonts.width(word, style));
    // Handwriting needs the same room whatever the type.
    let extent = size((span + em + (17.0 * MM).max(4.5 * em)).min(room), (6.0 * MM).max(1.7 * em));
    let mut block = Block::empty(extent.height);
    let radius = if context.style.grid.round_corners { 0.5 * em } else { 0.1 * em };
    let frame = Path::rounded_rect(Rect::new(point(0.0, 0.0), extent).grown(-line / 2.0), radius);
    block.art.stroke(frame, context.grey_line(60));
    let baseline = (extent.height + em * context.fonts.figure_height(style.face)) / 2.0;
    block.art.text(context.fonts.set(word, style, point(0.5 * em, baseline), Align::Left));
    (block, extent.width)
}
