//! The pages that teach: a lesson for each technique, and a worked example.

mod caption;
mod phrases;
mod plate;
mod result;
mod table;
mod totals;
mod walkthrough;

pub use walkthrough::Walkthrough;

use self::caption::Narrator;
use self::phrases::{Phrases, arithmetic};
use self::plate::{Plate, SPACE, subheading};
use super::context::Context;
use super::naming::square_at;
use crate::canvas::{Block, Bookmark, Columns, Page, Size, Type, prose};
use crate::design::{Joint, KeyFault};
use crate::genres::digits::figure::Diagram;
use crate::genres::digits::grid::Squares;
use crate::genres::digits::lessons::{Course, Lesson, Scene, Worked};
use crate::genres::digits::rules::Aside;
use crate::genres::digits::solve::{Reason, Technique};
use crate::genres::{Kind, Variant};
use crate::puzzle::Problem;

/// The most digits that a stage of the worked example lists.
const MOST_LISTED: usize = 30;

/// The lessons' pages, the first of which will have the index `first`, and a bookmark for each lesson.
pub fn lessons(
    context: &Context,
    body: Size,
    course: &Course,
    first: usize,
) -> Result<(Vec<Page>, Vec<Bookmark>), KeyFault> {
    let words = &context.words;
    let key = words.fill("lessons.key", &[("square", &square_at(words, (1, 4)))]);
    let mut opening = words.get("lessons.opening").to_string();
    if course.lessons.iter().any(|lesson| lesson.scene.diagram.symbols.have_legend()) {
        opening = format!("{opening} {}", words.get("digits.note"));
    }
    let rules: Vec<Variant> =
        course.lessons.iter().map(|lesson| lesson.scene.diagram.puzzle.rules.into()).collect();
    for key in super::naming::board_notes(rules.iter().copied()) {
        opening = format!("{opening} {}", words.get(key));
    }
    let mut blocks = paragraphs(context, &[opening, key], body.width);
    let mut starts = Vec::new();
    // With several kinds of grid to learn from, each lesson says which it is shown on.
    let rules = rules.into_iter();
    let own: std::collections::BTreeSet<Variant> =
        rules.filter(|&rules| rules != Default::default()).collect();
    for taught in &course.lessons {
        let name = term(context, taught.technique);
        starts.push((name.to_string(), blocks.len()));
        blocks.extend(lesson(context, body, taught, own.len() > 1).ok_or_else(|| too_large(name))?);
    }
    for told in &course.asides {
        let name = context.words.get(&format!("lessons.{}.name", told.key));
        starts.push((name.into(), blocks.len()));
        blocks.extend(aside(context, body, told, name).ok_or_else(|| too_large(name))?);
    }
    let title = context.words.get("lessons.title");
    let poured = Columns::single(body).pour(context.heading(title, body.width), blocks);
    let poured = poured.ok_or_else(|| too_large(title))?;
    let mark = |(title, block): (String, usize)| Bookmark {
        title,
        page: first + poured.places[block],
        children: Vec::new(),
    };
    let marks = starts.into_iter().map(mark).collect();
    Ok((poured.pages, marks))
}

fn too_large(name: &str) -> KeyFault {
    KeyFault::new(
        "front.lessons",
        format!("the figure for `{name}` does not fit on a page"),
        "use larger paper or narrower margins, or take `lessons` out",
    )
}

fn term(context: &Context, technique: Technique) -> &str {
    context.words.get(&format!("technique.{}.term", technique.name()))
}

fn paragraphs(context: &Context, texts: &[String], width: f32) -> Vec<Block> {
    let style = Type::regular(context.style.body);
    texts
        .iter()
        .flat_map(|text| prose(&context.fonts, text, style, width, 0.45 * style.size))
        .collect()
}

/// What a scene shows, and what follows from it.
pub fn caption(context: &Context, scene: &Scene) -> [String; 2] {
    let constraints = &scene.diagram.puzzle.constraints();
    let caption = Narrator {
        phrases: Phrases::new(&context.words, constraints, &scene.diagram.symbols),
        scene,
    };
    [caption.reason(), caption.result()]
}

/// The second paragraph, which is the result, is bold.
fn set_caption(context: &Context, texts: &[String], width: f32) -> Vec<Block> {
    let size = (context.style.small + context.style.body) / 2.0;
    let set = |(i, text): (usize, &String)| {
        let style = if i == 1 { Type::bold(size) } else { Type::regular(size) };
        prose(&context.fonts, text, style, width, if i == 0 { 0.7 } else { 0.35 } * size)
    };
    texts.iter().enumerate().flat_map(set).collect()
}

fn lesson(context: &Context, body: Size, lesson: &Lesson, names_kind: bool) -> Option<Vec<Block>> {
    let (words, Scene { diagram, needed, step, .. }) = (&context.words, &lesson.scene);
    let constraints = &diagram.puzzle.constraints();
    let say = Phrases::new(words, constraints, &diagram.symbols);
    let key = match step.reason {
        Reason::Forced { tally, .. } | Reason::Clash { tally, .. } => match say.kind_of(tally) {
            own @ ("cage" | "arrow" | "dot") => own,
            _ => "clue",
        },
        _ if diagram.puzzle.adds_only() && lesson.technique == Technique::CageCombination => {
            "adding"
        }
        _ if diagram.puzzle.rules.is_whole() && lesson.technique == Technique::CageCombination => {
            if diagram.puzzle.rules.has_operators() {
                "signed"
            } else {
                "unsigned"
            }
        }
        _ if constraints.board().frames().is_empty()
            && lesson.technique == Technique::LastSquare =>
        {
            "region"
        }
        _ if diagram.puzzle.rules.is_whole()
            && matches!(lesson.technique, Technique::Inequality | Technique::Ranking) =>
        {
            "boxless"
        }
        _ => "text",
    };
    let digits = constraints.topology.digits;
    let product: u64 = digits.iter().map(u64::from).product();
    let text = say.say(
        &format!("{}.{key}", lesson.technique.name()),
        &[
            ("sum", &digits.sum()),
            ("product", &product),
            ("digits", &words.digits(digits.highest(), say.symbols)),
        ],
    );
    let mut note = match lesson.is_needed {
        true => words.level(Some(lesson.level)).to_string(),
        false => say.say("further", &[]),
    };
    if names_kind && diagram.puzzle.rules != Default::default() {
        note = words
            .fill("book.levelled", &[("name", &words.name(kind_of(diagram))), ("level", &note)]);
    }
    let (heading, said) = (
        subheading(context, term(context, lesson.technique), &note, body.width),
        caption(context, &lesson.scene),
    );
    let caption = &|width| set_caption(context, &said, width);
    Plate {
        heading,
        text: &text,
        diagram,
        needed: *needed,
        prefers_whole: false,
        is_compact: false,
        caption,
    }
    .set(context, body)
}

/// A whole board with a caption.
fn picture(
    context: &Context,
    body: Size,
    heading: Block,
    text: &str,
    diagram: &Diagram,
    said: &str,
) -> Option<Vec<Block>> {
    let caption = &|width| set_caption(context, &[said.into()], width);
    Plate {
        heading,
        text,
        diagram,
        needed: Squares::NONE,
        prefers_whole: true,
        is_compact: false,
        caption,
    }
    .set(context, body)
}

fn aside(context: &Context, body: Size, aside: &Aside, name: &str) -> Option<Vec<Block>> {
    let say = |key: &str| context.words.get(&format!("lessons.{}.{key}", aside.key));
    let mut opening = Some((subheading(context, name, "", body.width), say("text")));
    let mut blocks = Vec::new();
    for (key, diagram) in &aside.figures {
        let (heading, text) = opening.take().unwrap_or_default();
        blocks.extend(picture(context, body, heading, text, diagram, say(key))?);
    }
    if let Some((heading, text)) = opening {
        blocks.push(heading.after(SPACE * context.style.body).kept());
        blocks.extend(paragraphs(context, &[text.into()], body.width).into_iter().map(Block::kept));
        blocks.last_mut()?.keep = !aside.combinations.is_empty();
    }
    blocks.extend(
        aside
            .combinations
            .iter()
            .flat_map(|sets| table::part(context, aside.key, sets, body.width)),
    );
    Some(blocks)
}

pub fn worked(context: &Context, body: Size, worked: &Worked) -> Result<Vec<Page>, KeyFault> {
    let title = context.words.get("lessons.worked.title");
    let blocks = stages(context, body, worked).ok_or_else(|| too_large(title))?;
    let poured = Columns::single(body).pour(context.heading(title, body.width), blocks);
    Ok(poured.ok_or_else(|| too_large(title))?.pages)
}

fn stages(
    context: &Context,
    body: Size,
    Worked { stages, finished }: &Worked,
) -> Option<Vec<Block>> {
    let (words, puzzle) = (&context.words, &finished.puzzle);
    let constraints = puzzle.constraints();
    let say = Phrases::new(words, &constraints, &finished.symbols);
    let heading = |key: &str, number: usize, note| {
        subheading(context, &say.say(key, &[("number", &number)]), note, body.width)
    };
    let start = Diagram {
        is_numbered: true,
        symbols: finished.symbols,
        ..Diagram::new(puzzle, puzzle.givens.clone())
    };
    let kind = kind_of(finished);
    let opening = say.say("worked.opening", &[("name", &words.name(kind))]);
    let rule = words.rule(kind, puzzle.adds_only(), "reminder");
    // The first figure shares its page with the title.
    let title = context.heading(words.get("lessons.worked.title"), body.width);
    let under = Size { height: body.height - title.height - context.style.body, ..body };
    let mut blocks = [under, body]
        .into_iter()
        .find_map(|room| picture(context, room, Block::default(), &opening, &start, &rule))?;
    for (stage, number) in stages.iter().zip(1..) {
        let Scene { diagram, needed, step, .. } = &stage.scene;
        let mut said = caption(context, &stage.scene).to_vec();
        if !stage.digits.is_empty() {
            let name =
                |technique: &Technique| words.get(&format!("technique.{}.name", technique.name()));
            let found = stage.digits.iter().take(MOST_LISTED).map(|&(square, digit)| {
                arithmetic([say.square(square), say.digit(digit)], "=").replace(' ', "\u{A0}")
            });
            let more = stage.digits.len().checked_sub(MOST_LISTED).filter(|&more| more > 0);
            let found =
                found.chain(more.map(|count| words.counted("lessons.worked.more", count, &[])));
            said.push(say.say(
                "worked.then",
                &[
                    ("techniques", &say.list(stage.techniques.iter().map(name), Joint::And)),
                    ("digits", &say.list(found, Joint::And)),
                ],
            ));
        }
        let caption = &|width| set_caption(context, &said, width);
        let heading = heading("worked.stage", number, term(context, step.technique));
        let plate = Plate {
            heading,
            text: "",
            diagram,
            needed: *needed,
            prefers_whole: true,
            is_compact: false,
            caption,
        };
        blocks.extend(plate.set_with_or_without_marks(context, body)?);
    }
    let closing = say.say("worked.closing", &[]);
    blocks.extend(picture(
        context,
        body,
        heading("worked.finished", 0, ""),
        "",
        finished,
        &closing,
    )?);
    Some(blocks)
}

fn kind_of(Diagram { puzzle, symbols, .. }: &Diagram) -> Kind {
    Kind { symbols: *symbols, ..Kind::new(puzzle.rules.into(), puzzle.size()) }
}
