//! A word search's list: its words in columns, and the blanks of its message.

use super::{Card, Side};
use crate::canvas::{Align, Block, MM, Path, Size, Type, greatest, point};
use crate::puzzle::Graded;
use crate::typeset::context::Context;
use crate::typeset::context::lists::ListRoom;
use crate::word_lists::Word;

/// The least between two columns, in ems.
const GAP: f32 = 0.7;
const MOST_COLUMNS: usize = 5;

/// It grows with its grid.
fn list_type(context: &Context, width: f32) -> Type {
    Type::regular((width / 33.0).min(16.0).max(context.note_type().size))
}

/// The least width that holds a list.
pub fn least_width(context: &Context, room: &ListRoom) -> f32 {
    greatest(room.widths.values().copied()) * context.note_type().size
}

/// The fewest rows that hold so many words, none of which is wider than some ems.
fn rows(count: usize, widest: f32, ems: f32) -> Option<usize> {
    let columns = (((ems + GAP) / (widest + GAP)) as usize).min(MOST_COLUMNS);
    // Four columns that are full look better than five of which one is short.
    let even = (3..=columns).rev().find(|&it| count.is_multiple_of(it));
    let columns = even.filter(|&it| count / it <= count.div_ceil(columns) + 1).unwrap_or(columns);
    (columns > 0).then(|| count.div_ceil(columns))
}

impl Card {
    /// A puzzle's own, or else just the room that any needs. `None` if a word is too wide.
    pub(super) fn list(
        &self,
        context: &Context,
        graded: Option<&Graded>,
        width: f32,
    ) -> Option<Block> {
        let Some(room) = &self.list else { return Some(Block::default()) };
        let (own, note) = (graded.and_then(|it| it.puzzle.list()), context.note_type());
        let highest =
            |all: Vec<Block>| all.into_iter().max_by(|a, b| a.height.total_cmp(&b.height));
        let messages = own.map_or(&room.messages[..], |list| list.message.as_slice()).iter();
        if self.side == Side::Answer {
            let told = messages.map(|it| context.centred(&it.text, note, width)).collect();
            return Some(highest(told).unwrap_or_default());
        }
        let style = list_type(context, width);
        let (leading, ems) =
            (context.fonts.leading(style).max(1.36 * style.size), width / style.size);
        let each = room.widths.iter().map(|(&count, &widest)| rows(count, widest, ems));
        let most = each.collect::<Option<Vec<_>>>()?.into_iter().max().unwrap_or(0);
        let mut words = Block::empty(most as f32 * leading);
        if let Some(list) = own {
            // Not by its own words, so that every page has the same columns. A shape has fewer than were planned.
            let widest = greatest(room.widths.range(list.words.len()..).map(|it| *it.1));
            let rows = rows(list.words.len(), widest, ems).unwrap_or(most).min(most).max(1);
            words = columns(context, &list.words, rows, (style, leading), width);
        }
        let blanks = highest(messages.map(|it| blanks(context, it, style.size, width)).collect());

        Some(Block::stack([
            Block::empty(0.6 * style.size),
            words,
            blanks.unwrap_or_default().after(0.3 * note.size),
        ]))
    }

    /// A puzzle's own, in as few columns and as large a type as fill some room beside its grid.
    pub(super) fn tall_list(
        &self,
        context: &Context,
        graded: &Graded,
        room: Size,
    ) -> Option<Block> {
        let (list, least) = (graded.puzzle.list()?, context.note_type().size);
        let blanks = list
            .message
            .as_ref()
            .map(|it| blanks(context, it, least, room.width))
            .unwrap_or_default();
        let widest =
            greatest(list.words.iter().map(|it| context.fonts.width(&it.text, Type::regular(1.0))));
        let height = room.height - blanks.height - 2.0 * least;
        let words = (1..=MOST_COLUMNS).find_map(|count| {
            let rows = list.words.len().div_ceil(count);
            let (pitch, across) =
                (height / rows as f32, room.width / (count as f32 * (widest + GAP) - GAP));
            let style = Type::regular((pitch / 1.5).min(across).min(least.max(15.0)));
            (style.size >= least).then(|| {
                columns(
                    context,
                    &list.words,
                    rows,
                    (style, pitch.min(2.4 * style.size)),
                    room.width,
                )
            })
        });
        Some(Block::stack([Block::empty(1.5 * least), words?, blanks.after(0.3 * least)]))
    }
}

/// Words down columns of one width, which are centred as a whole.
fn columns(
    context: &Context,
    words: &[Word],
    rows: usize,
    (style, leading): (Type, f32),
    width: f32,
) -> Block {
    let (fonts, count) = (&context.fonts, words.len().div_ceil(rows));
    let span = |words: &[Word]| greatest(words.iter().map(|word| fonts.width(&word.text, style)));
    let (last, gap) = (span(&words[(count - 1) * rows..]), GAP * style.size);
    let pitch = (width / count as f32).max(span(words) + gap);
    let left = ((width - pitch * (count - 1) as f32 - last) / 2.0).max(0.0);
    let mut block = Block::empty(rows as f32 * leading);
    for (at, word) in words.iter().enumerate() {
        let place =
            point(left + (at / rows) as f32 * pitch, (at % rows) as f32 * leading + style.size);
        block.art.text(fonts.set(&word.text, style, place, Align::Left));
    }
    block
}

/// A short line to write on for each letter of a message, under what to do with them.
fn blanks(context: &Context, message: &Word, em: f32, width: f32) -> Block {
    // Room for a capital in handwriting.
    let pitch = (1.3 * em).max(5.5 * MM);
    let most = ((width / pitch) as usize).max(1);
    // Each line has the places of its blanks, in which a space takes one.
    let mut lines: Vec<Vec<usize>> = vec![Vec::new()];
    for length in message.lengths() {
        for letter in 0..length {
            let next = lines
                .last()
                .and_then(|line| line.last())
                .map(|it| it + 1 + usize::from(letter == 0));
            match next.filter(|next| next + if letter == 0 { length } else { 1 } <= most) {
                Some(next) => lines.last_mut().into_iter().for_each(|line| line.push(next)),
                None => lines.push(vec![0]),
            }
        }
    }
    let line = |places: &Vec<usize>| {
        let left = (width - (*places.last()? as f32 + 0.8) * pitch) / 2.0;
        let blank = |&at: &usize| {
            Path::line([0.0, 0.8].map(|x| point(left + (at as f32 + x) * pitch, 1.3 * pitch)))
        };
        let mut block = Block::empty(1.5 * pitch);
        block.art.stroke(places.iter().map(blank).collect(), context.grey_line(100));
        Some(block)
    };
    let label = context.centred(
        context.words.get("search.message"),
        context.aside(context.note_type().size),
        width,
    );
    Block::stack([label].into_iter().chain(lines.iter().filter_map(line)))
}
