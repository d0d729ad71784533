//! The stages of building, each kept for as long as the project still wants it.

use std::collections::BTreeMap;

use puzzlebook::{Book, Error, Pages, Plan, PuzzleSet, Workers};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::offers::Offers;
use super::{Project, Refusal, Response, Shelf, faults, values};

/// More than any view shows at once.
const LEAVES: usize = 8;
/// The sets of puzzles that are kept, so that undoing a change of puzzles is as quick as one of look.
const SETS: usize = 3;

/// One thing to draw.
#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(tag = "part", content = "number", rename_all = "lowercase")]
pub enum Leaf {
    Book(usize),
    Answers(usize),
    Cover(usize),
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Download {
    Book,
    Cover,
    Answers,
    Puzzles,
}

#[derive(Default)]
pub struct Stages {
    /// The last project that could be planned.
    last: Option<Staged>,
    /// The last used first.
    sets: Vec<PuzzleSet>,
    offers: Offers,
}

struct Staged {
    project: Project,
    plan: Plan,
    is_daily: bool,
    is_unseeded: bool,
    pages: Option<Pages>,
    book: Option<Book>,
}

impl Stages {
    pub fn plan(
        &mut self,
        project: &Project,
        shelf: &mut Shelf,
        workers: &Workers,
    ) -> Result<Value, Refusal> {
        let values = values::read(&project.text);
        let mut answer = json!({ "offers": values.as_ref().map(|top| self.offers.of(top)) });
        if let Some(top) = &values {
            answer["title"] = values::title(top).into();
        }
        answer["values"] = values.into();
        match planned(&mut self.last, project, shelf, workers) {
            Ok(staged) => {
                answer["figures"] = json!(staged.plan.figures());
                answer["hasNewPuzzles"] = staged.plan.has_new_puzzles().into();
                answer["keptCount"] = staged.plan.kept_count().into();
                answer["warnings"] = staged.warnings(staged.plan.warnings());
            }
            // These are part of the answer: the forms must still show the values.
            Err(Refusal::Faults(faults)) => {
                answer["errors"] = faults.into();
                answer["wanted"] =
                    shelf.files(project).map_or(Vec::new(), |it| project.wanted(it)).into();
            }
            Err(missing) => return Err(missing),
        }
        Ok(answer)
    }

    pub fn pages(
        &mut self,
        project: &Project,
        leaves: &[Leaf],
        shelf: &mut Shelf,
        workers: &Workers,
    ) -> Result<Value, Refusal> {
        let staged = planned(&mut self.last, project, shelf, workers)?;
        let pages = staged.take_pages(&mut self.sets, workers)?;
        let draw = |leaf: &Leaf| match *leaf {
            Leaf::Book(number) => pages.page(number),
            Leaf::Answers(number) => pages.answer_page(number),
            Leaf::Cover(number) => pages.cover().filter(|_| number == 1),
        };
        let drawn = leaves.iter().take(LEAVES).map(|leaf| draw(leaf).map(|it| it.to_svg()));
        let puzzles = leaves.iter().take(LEAVES).map(|leaf| match *leaf {
            Leaf::Book(number) => pages.puzzles_on(number),
            _ => Vec::new(),
        });
        let places = pages.parts().into_iter().map(|(key, number)| (key, Leaf::Book(number)));
        let apart = (pages.answer_page_count() > 0).then(|| ("answers".into(), Leaf::Answers(1)));
        let answer = json!({
            "places": BTreeMap::from_iter(places.chain(apart)),
            "puzzles": Vec::from_iter(puzzles),
            "figures": pages.figures(),
            "answers": pages.answer_page_count(),
            "headings": pages.headings(),
            "firstPuzzles": pages.first_puzzle_page(),
            "warnings": staged.warnings(pages.warnings()),
            "drawn": Vec::from_iter(drawn),
        });
        staged.pages = Some(pages);
        Ok(answer)
    }

    pub fn download(
        &mut self,
        project: &Project,
        part: Download,
        shelf: &mut Shelf,
        workers: &Workers,
    ) -> Result<Response, Refusal> {
        let staged = planned(&mut self.last, project, shelf, workers)?;
        if staged.book.is_none() {
            let pages = staged.take_pages(&mut self.sets, workers)?;
            staged.book = Some(staged.pages.insert(pages).to_book(workers)?);
        }
        let book = staged.book.as_ref().expect("it has just been made");
        let (ending, bytes) = match part {
            Download::Book => (".pdf", Some(book.pdf().to_vec())),
            Download::Cover => ("-cover.pdf", book.cover_pdf().map(Vec::from)),
            Download::Answers => ("-answers.pdf", book.answers_pdf().map(Vec::from)),
            Download::Puzzles => (".jsonl", Some(book.to_records().into())),
        };
        let bytes =
            bytes.ok_or_else(|| Refusal::plain("this book has no such part", "add it first"))?;
        let date =
            if staged.is_daily { format!("-{}", project.first_day()?) } else { String::new() };
        let name = format!("{}{date}{ending}", project.stem());
        Ok(Response(json!({ "name": name, "warnings": staged.warnings(book.warnings()) }), bytes))
    }
}

fn planned<'a>(
    last: &'a mut Option<Staged>,
    project: &Project,
    shelf: &mut Shelf,
    workers: &Workers,
) -> Result<&'a mut Staged, Refusal> {
    if last.as_ref().is_none_or(|last| last.project != *project) {
        let refuse = |error: Error| Refusal::of(&error, &project.name);
        let (spec, is_unseeded) = project.spec(shelf.files(project)?).map_err(refuse)?;
        let is_daily = spec.is_daily();
        let plan = match &last {
            _ if is_daily => Plan::daily(&spec, project.first_day()?, project.dates.1),
            Some(last) => last.plan.revised(&spec, workers),
            None => Plan::new(&spec, workers),
        };
        let plan = plan.map_err(refuse).map_err(|it| if is_daily { it.at_dates() } else { it })?;
        let project = project.clone();
        *last = Some(Staged { project, plan, is_daily, is_unseeded, pages: None, book: None });
    }
    Ok(last.as_mut().expect("it has just been planned"))
}

impl Staged {
    fn take_pages(
        &mut self,
        sets: &mut Vec<PuzzleSet>,
        workers: &Workers,
    ) -> Result<Pages, Refusal> {
        if let Some(pages) = self.pages.take() {
            return Ok(pages);
        }
        let refuse = |error: Error| Refusal::of(&error, &self.project.name);
        let puzzles = match sets.iter().position(|set| self.plan.wants(set)) {
            Some(known) => sets.remove(known),
            None => self.plan.make_puzzles(workers).map_err(refuse)?,
        };
        sets.insert(0, puzzles);
        sets.truncate(SETS);
        self.plan.set(&sets[0], workers).map_err(refuse)
    }

    fn warnings(&self, own: &[puzzlebook::Fault]) -> Value {
        // A book of puzzles from files alone needs no seed.
        let is_unseeded = self.is_unseeded && self.plan.has_new_puzzles();
        let unseeded = is_unseeded.then(|| faults::unseeded(self.project.chance));
        faults::shown(own, &self.project.name).into_iter().chain(unseeded).collect()
    }
}
