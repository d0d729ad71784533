//! Solutions step by step, with figures: a document of its own.

use super::panels::Panel;
use super::plate::{Plate, SPACE, set_caption, subheading};
use crate::canvas::{
    Align, Block, Bookmark, Columns, Document, Item, Page, Properties, Size, Type, point, prose,
};
use crate::design::{Design, KeyFault, SectionOutline};
use crate::genres::Kind;
use crate::puzzle::{Graded, Joint};
use crate::typeset::context::Context;
use crate::typeset::page::master::{Master, Spacing};
use crate::words::Narrator;

pub struct Walkthrough {
    context: Context,
    master: Master,
    /// Each body with its running head.
    pages: Vec<(Page, String)>,
    bookmarks: Vec<Bookmark>,
}

impl Walkthrough {
    pub fn new(
        design: &Design,
        puzzles: &[(&Graded, Vec<Panel>)],
    ) -> Result<Walkthrough, Vec<KeyFault>> {
        let mut section = SectionOutline::default();
        puzzles
            .iter()
            .filter(|it| it.0.puzzle.list().is_some())
            .for_each(|it| section.printed.add(it.0));
        let context = Context::new(design, &[section], "lessons.steps.title")?;
        let master = Master::new(&context, Spacing::Roomy, 0.0)?;
        let (mut pages, mut bookmarks) = (Vec::new(), Vec::new());
        for (number, (graded, panels)) in puzzles.iter().enumerate() {
            let title = context.words.puzzles(&(number..number + 1));
            let heading = context.heading(&title, master.body.width);
            let poured = blocks(&context, master.body, graded, panels)
                .and_then(|blocks| Columns::single(master.body).pour(heading, blocks));
            let poured = poured.ok_or_else(|| {
                let cause = format!("the grid of puzzle {} does not fit on a page", number + 1);
                KeyFault::new("page.paper", cause, "use larger paper")
            })?;
            let page = pages.len();
            bookmarks.push(Bookmark { title: title.clone(), page, children: Vec::new() });
            let heads = std::iter::once(String::new()).chain(std::iter::repeat(title));
            pages.extend(poured.pages.into_iter().zip(heads));
        }
        context.unprintable.check(|| {
            pages.iter().flat_map(|(page, _)| page.texts()).chain([context.title.clone()]).collect()
        })?;
        Ok(Walkthrough { context, master, pages, bookmarks })
    }

    pub fn document(&self) -> Document<'_> {
        let Walkthrough { context, master, pages, bookmarks } = self;
        Document {
            fonts: &context.fonts,
            size: master.size,
            bleed: 0.0,
            output: context.output(),
            page_count: pages.len(),
            properties: context
                .properties()
                .map(|properties| Properties { bookmarks: bookmarks.clone(), ..properties }),
            draw: Box::new(|index| {
                master.dressed(context, index, &pages[index].1, pages[index].0.clone())
            }),
        }
    }
}

fn blocks(context: &Context, body: Size, graded: &Graded, panels: &[Panel]) -> Option<Vec<Block>> {
    let (words, Graded { puzzle, solution, rating }) = (&context.words, graded);
    let (kind, say) = (Kind::of(puzzle), |key: &str| words.get(&format!("lessons.steps.{key}")));
    let (start, narrator) =
        (puzzle.tutor().diagrams(&puzzle.givens().clone().into()), Narrator::new(words, &**puzzle));
    let heading = subheading(context, &words.name(kind), words.level(graded.level()), body.width);
    let mut rule = words.rule(kind, puzzle.only_sign(), "reminder");
    if let Some(list) = puzzle.list() {
        rule += &format!(" {}", words.list(list.words.iter().map(|it| &it.text), Joint::Comma));
    }
    let table = if puzzle.genre().is_digit_grid() { "lessons" } else { "plain.lessons" };
    let key = words.fill(&format!("{table}.steps.key"), &[("square", &words.square((1, 4)))]);
    let mut blocks = Plate::captioned(context, body, heading, &rule, &start, &[key])?;

    let mut done = 0;
    for Panel { diagrams, shows_first, steps } in panels {
        let paragraphs = &Vec::from_iter(steps.iter().flat_map(|step| narrator.paragraphs(step)));
        let (first, last) = (done + 1, done + paragraphs.len());
        done = last;
        let key = if first == last { "lessons.steps.one" } else { "lessons.steps.several" };
        let name = words.fill(key, &[("first", &first), ("last", &last)]);
        let note = match (shows_first, first == last) {
            (true, true) => String::new(),
            (true, false) => words.fill("lessons.steps.shows-first", &[("first", &first)]),
            (false, _) => words.fill("lessons.steps.shows-last", &[("last", &last)]),
        };
        let heading = subheading(context, &name, &note, body.width);
        let caption = &|width| numbered(context, paragraphs, first, width);
        blocks.extend(
            Plate { heading, text: "", diagrams, is_compact: true, caption }.set(context, body)?,
        );
    }
    let closing = say(if rating.level.is_some() { "solved" } else { "searched" });
    // The last figure may have been the answer already.
    if rating.level.is_some() && panels.last().is_some_and(|it| !it.shows_first) {
        let caption = Block::stack(set_caption(context, &[closing.into()], body.width));
        blocks.push(caption.after(0.5 * SPACE * context.style.body));
    } else {
        let heading = subheading(context, words.get("lessons.worked.finished"), "", body.width);
        let finished = puzzle.tutor().diagrams(solution);
        blocks.extend(Plate::captioned(context, body, heading, "", &finished, &[closing.into()])?);
    }
    Some(blocks)
}

/// Paragraphs that hang from their numbers.
fn numbered(context: &Context, paragraphs: &[String], first: usize, width: f32) -> Vec<Block> {
    let (fonts, em) = (&context.fonts, context.style.small);
    let indent = fonts.width(&(first + paragraphs.len()).to_string(), Type::bold(em)) + 0.6 * em;
    let end = point(indent - 0.6 * em, em);
    let set = |(text, number): (&String, usize)| {
        let space = if number == first { 0.8 } else { 0.25 } * em;
        let lines = prose(fonts, text, Type::regular(em), width - indent, space);
        let mut lines: Vec<Block> = lines.into_iter().map(|line| line.indented(indent)).collect();
        if let Some(line) = lines.first_mut() {
            let number = fonts.set(&number.to_string(), Type::bold(em), end, Align::Right);
            line.art.items.insert(0, Item::Text(number));
        }
        lines
    };
    paragraphs.iter().zip(first..).flat_map(set).collect()
}
