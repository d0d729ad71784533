//! The title and author over a puzzle from elsewhere.

use crate::canvas::{Block, Type, greatest, tidy};
use crate::design::KeyFault;
use crate::puzzle::{Credit, Graded};
use crate::sorting::{Sortable, ascending, set_of};
use crate::typeset::context::{Context, repertoire};

/// Those that take the most room among some puzzles'.
#[derive(Clone, Default)]
pub struct Credits(pub(super) Vec<String>);

/// A credit in words. Titles from the web have emoji and the like, which are left out.
fn words(context: &Context, credit: &Credit) -> Option<String> {
    let printable = |text: &Option<String>| {
        let text = context.words.punctuation.text(text.as_ref()?);
        let lacking = context.fonts.lacking(&set_of(text.chars()));
        Some(tidy(text.replace(|c| lacking.contains(&c), "").trim()))
            .filter(|text| !text.is_empty())
    };
    match (printable(&credit.title), printable(&credit.author)) {
        (Some(title), Some(author)) => {
            Some(context.words.fill("caption.credit", &[("title", &title), ("author", &author)]))
        }
        (None, Some(author)) => Some(context.words.fill("caption.author", &[("author", &author)])),
        (title, None) => title,
    }
}

/// What some credits would lose of their letters, which is a refusal, or else of their emoji and other
/// signs, which is a warning.
pub fn lacking(context: &Context, all: Vec<&Credit>, of_letters: bool) -> Option<KeyFault> {
    let texts = all.iter().flat_map(|credit| credit.title.iter().chain(&credit.author));
    let signs = texts.flat_map(|text| text.chars()).filter(|it| it.is_alphanumeric() == of_letters);
    let lacking = Vec::from_iter(context.fonts.lacking(&set_of(signs)));
    let (names, verb) = (repertoire::name(&lacking), if of_letters { "would be" } else { "are" });
    let cause =
        format!("puzzles' titles and authors {verb} printed without {names}, which the font lacks");
    let hint = "choose a font that has it with `font.regular` and `font.bold`";
    (!lacking.is_empty()).then(|| KeyFault::new("font.regular", cause, hint))
}

fn style(context: &Context) -> Type {
    context.aside((0.95 * context.style.caption).max(context.note_type().size))
}

impl Credits {
    pub fn new(context: &Context, all: Vec<&Credit>) -> Credits {
        const KEPT: usize = 6;
        let mut texts = ascending(all.iter().filter_map(|credit| words(context, credit)));
        texts.order_by_cached_key(|text| -context.fonts.width(text, style(context)) as i64);
        texts.truncate(KEPT);
        Credits(texts)
    }

    /// A puzzle's own, with the space under it, or else just the room that any of them needs.
    pub fn set(&self, context: &Context, graded: Option<&Graded>, width: f32) -> Block {
        let set = |text: &str| {
            let style =
                context.fonts.shrink(text, style(context), context.note_type().size, width, 1);
            let block = context.paragraph(text, style, width);
            Block { height: block.height + 0.2 * style.size, ..block }
        };
        // One line in full type may be higher than a longer, shrunk one.
        let texts = self.0.iter().map(String::as_str).chain(self.0.first().map(|_| "1"));
        let room = greatest(texts.map(|text| set(text).height));
        let Some(graded) = graded.filter(|_| room > 0.0) else { return Block::empty(room) };
        let Some(text) = words(context, &graded.puzzle.credit) else { return Block::default() };
        // If it breaks worse than the longest do, it is cut short.
        let cuts = text.char_indices().rev().map(|(at, _)| format!("{}…", text[..at].trim_end()));
        let mut blocks = std::iter::once(text.clone()).chain(cuts).map(|it| set(&it));
        blocks.find(|block| block.height <= room).unwrap_or_default()
    }
}
