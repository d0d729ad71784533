//! The pages that teach: a lesson for each technique, and a worked example.

mod elastic;
mod panels;
mod plate;
mod table;
mod walkthrough;

pub use panels::panels;
pub use walkthrough::Walkthrough;

use self::elastic::{Elastic, pour};
use self::plate::{Plate, SPACE, set_caption, subheading};
use super::context::Context;
use crate::canvas::{Block, Bookmark, Page, Size, Type, prose};
use crate::design::KeyFault;
use crate::genres::{Course, Kind, Lesson, Stage, Variant};
use crate::puzzle::{Aside, Diagram, Graded, Joint, Marking, Phrase, Problem, Puzzle, Scene, say};
use crate::sorting::ascending;
use crate::words::Narrator;

/// The most squares that a stage of the worked example lists.
const MOST_LISTED: usize = 30;

/// Sets a course on pages of one size.
pub struct Teacher<'a> {
    pub context: &'a Context,
    pub body: Size,
    pub course: &'a Course,
}

impl Teacher<'_> {
    /// The lessons' pages, the first of which will have the index `first`, and a bookmark for each lesson.
    pub fn lessons(&self, first: usize) -> Result<(Vec<Page>, Vec<Bookmark>), KeyFault> {
        let (words, course) = (&self.context.words, self.course);
        let shown = course.lessons.iter().map(|lesson| &lesson.topic.puzzle);
        let has_symbols = shown
            .clone()
            .any(|it| it.genre().is_digit_grid() && course.symbols_for(&**it).have_legend());
        let variants = ascending(shown.map(|puzzle| puzzle.variant()));
        let notes = variants.iter().flat_map(|it| it.genre().vocabulary(it.default_size()).notes);
        let notes = ascending(notes.filter(|note| note.1).map(|note| note.0));
        let keys = ["lessons.opening"]
            .into_iter()
            .chain(has_symbols.then_some("digits.note"))
            .chain(notes);
        let opening = Vec::from_iter(keys.map(|key| words.get(key))).join(" ");
        let key = words.fill("lessons.key", &[("square", &words.square((1, 4)))]);
        let (mut parts, mut starts) = (vec![self.paragraphs(&[opening, key]).into()], Vec::new());
        // With several kinds of grid to learn from, each lesson says which it is shown on.
        let names_kind = variants.iter().filter(|&&it| it != Variant::default()).count() > 1;
        for taught in &course.lessons {
            let name = self.term(taught.topic.technique);
            starts.push((name.to_string(), parts.len()));
            parts.push(self.lesson(taught, names_kind).ok_or_else(|| too_large(name))?);
        }
        for told in &course.asides {
            let name = words.get(&format!("lessons.{}.name", told.key));
            starts.push((name.into(), parts.len()));
            parts.extend(self.aside(told, name).ok_or_else(|| too_large(name))?);
        }
        let title = words.get("lessons.title");
        let poured = pour(self.body, self.context.heading(title, self.body.width), parts);
        let poured = poured.ok_or_else(|| too_large(title))?;
        let mark = |(title, part): (String, usize)| Bookmark {
            title,
            page: first + poured.places[part],
            children: Vec::new(),
        };
        let marks = starts.into_iter().map(mark).collect();
        Ok((poured.pages, marks))
    }

    pub fn worked(&self) -> Result<Vec<Page>, KeyFault> {
        let title = self.context.words.get("lessons.worked.title");
        let heading = self.context.heading(title, self.body.width);
        // The first figure shares its page with the title.
        let under = Size {
            height: self.body.height - heading.height - self.context.style.body,
            ..self.body
        };
        let poured = self.stages(under).and_then(|parts| pour(self.body, heading, parts));
        Ok(poured.ok_or_else(|| too_large(title))?.pages)
    }

    fn term(&self, technique: &str) -> &str {
        self.context.words.get(&format!("technique.{technique}.term"))
    }

    fn paragraphs(&self, texts: &[String]) -> Vec<Block> {
        let (fonts, style) = (&self.context.fonts, Type::regular(self.context.style.body));
        let set = |text: &String| prose(fonts, text, style, self.body.width, 0.45 * style.size);
        texts.iter().flat_map(set).collect()
    }

    fn narrator<'a>(&'a self, problem: &'a dyn Problem) -> Narrator<'a> {
        Narrator::new(&self.context.words, problem).printing(self.course.symbols_for(problem), true)
    }

    /// A figure with its words, in the book's symbols.
    fn plate(
        &self,
        room: Size,
        heading: Block,
        text: &str,
        diagrams: &[Diagram],
        said: &[String],
    ) -> Option<Elastic> {
        let symbols = self.course.symbols_for(diagrams.first()?.sketch.problem());
        let diagrams = Vec::from_iter(diagrams.iter().map(|diagram| diagram.in_symbols(symbols)));
        let caption = &|width| set_caption(self.context, said, width);
        let plate = Plate { heading, text, diagrams: &diagrams, is_compact: false, caption };
        plate.elastic(self.context, room)
    }

    fn lesson(
        &self,
        Lesson { topic, is_needed, text, scene }: &Lesson,
        names_kind: bool,
    ) -> Option<Elastic> {
        let (words, narrator) = (&self.context.words, self.narrator(&*topic.puzzle));
        let mut note =
            if *is_needed { words.level(Some(topic.level)) } else { words.get("lessons.further") }
                .to_string();
        if names_kind && topic.puzzle.variant() != Variant::default() {
            let name = words.name(Kind::of(&topic.puzzle));
            note = words.fill("book.levelled", &[("name", &name), ("level", &note)]);
        }
        let heading = subheading(self.context, self.term(topic.technique), &note, self.body.width);
        let said = scene.caption.each_ref().map(|part| narrator.sentences(part));
        self.plate(self.body, heading, &narrator.say(text), &scene.diagrams, &said)
    }

    fn aside(&self, aside: &Aside, name: &str) -> Option<Vec<Elastic>> {
        let (context, width) = (self.context, self.body.width);
        let say = |key: &str| context.words.get(&format!("lessons.{}.{key}", aside.key));
        let mut opening = Some((subheading(context, name, "", width), say("text")));
        let (mut parts, mut blocks) = (Vec::new(), Vec::new());
        for (key, diagrams) in &aside.figures {
            let (heading, text) = opening.take().unwrap_or_default();
            parts.push(self.plate(self.body, heading, text, diagrams, &[say(key).into()])?);
        }
        if let Some((heading, text)) = opening {
            blocks.push(heading.after(SPACE * context.style.body).kept());
            blocks.extend(self.paragraphs(&[text.into()]).into_iter().map(Block::kept));
            blocks.last_mut()?.keep = !aside.combinations.is_empty();
        }
        blocks.extend(
            aside.combinations.iter().flat_map(|sets| table::part(context, aside.key, sets, width)),
        );
        parts.extend((!blocks.is_empty()).then(|| blocks.into()));
        Some(parts)
    }

    fn stages(&self, under_title: Size) -> Option<Vec<Elastic>> {
        let (words, Graded { puzzle, solution, .. }) = (&self.context.words, &self.course.worked);
        let (narrator, symbols) = (self.narrator(&**puzzle), self.course.symbols_for(&**puzzle));
        let heading = |name: Phrase, note| {
            subheading(self.context, &narrator.say(&name), note, self.body.width)
        };
        let kind = Kind { symbols, ..Kind::of(puzzle) };
        // These speak of its own puzzle, whatever else the book has.
        let plain = if puzzle.genre().is_digit_grid() { "" } else { "plain." };
        let opening =
            words.fill(&format!("{plain}lessons.worked.opening"), &[("name", &words.name(kind))]);
        let rule = [words.rule(kind, puzzle.only_sign(), "reminder")];
        let start = puzzle.tutor().diagrams(&puzzle.givens().clone().into());
        let first = |room| self.plate(room, Block::default(), &opening, &start, &rule);
        let mut parts = vec![first(under_title).or_else(|| first(self.body))?];
        for (stage, number) in self.course.stages.iter().zip(1usize..) {
            let Scene { diagrams, caption, .. } = &stage.scene;
            let mut said = Vec::from_iter(caption.iter().map(|part| narrator.sentences(part)));
            said.extend(onward(puzzle, stage).map(|then| narrator.say(&then)));
            let heading = heading(say!("lessons.worked.stage", number), self.term(stage.technique));
            parts.push(self.plate(self.body, heading, "", diagrams, &said)?);
        }
        let (heading, closing) = (
            heading(say!("lessons.worked.finished"), ""),
            words.get(&format!("{plain}lessons.worked.closing")),
        );
        let finished = puzzle.tutor().diagrams(solution);
        parts.push(self.plate(self.body, heading, "", &finished, &[closing.into()])?);
        Some(parts)
    }
}

/// What follows a stage's first move: its digits, or the marks that solve the puzzle.
fn onward(puzzle: &Puzzle, stage: &Stage) -> Option<Phrase> {
    let marking = puzzle.genre().marking();
    let found = stage.squares.iter().filter_map(|&(square, digit)| match marking {
        None => Some(Phrase::terms("=", [square.into(), Phrase::Digit(digit)]).unbroken()),
        Some(marking) => {
            let is_needed = marking.is_solved_by(puzzle.segment(square).is_some());
            (digit == Marking::YES && is_needed).then(|| square.into())
        }
    });
    let mut found = Some(Vec::from_iter(found)).filter(|found| !found.is_empty())?;
    if found.len() > MOST_LISTED {
        let count = found.split_off(MOST_LISTED).len();
        found.push(say!("lessons.worked.more", count));
    }
    let techniques = Joint::And.of(stage.techniques.iter().copied().map(Phrase::Technique));
    Some(match marking {
        None => say!("lessons.worked.then", techniques, digits = Joint::And.of(found)),
        Some(_) => say!("lessons.worked.marked", techniques, squares = Joint::And.of(found)),
    })
}

fn too_large(name: &str) -> KeyFault {
    KeyFault::new(
        "front.lessons",
        format!("the figure for `{name}` does not fit on a page"),
        "use larger paper or narrower margins, or take `lessons` out",
    )
}
