//! The stages of building, each kept for as long as the project still wants it.

use std::ops::ControlFlow::{Break, Continue};

use puzzlebook::{Book, Error, Pages, Picture, Plan, PuzzleSet, Workers};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::{Project, Refusal, Response, Studio, archive, faults, values};

/// More than any view shows at once.
const LEAVES: usize = 8;
/// The sets of puzzles that are kept, so that undoing a change of puzzles is as quick as one of look.
const SETS: usize = 3;

/// What print needs.
const DOTS_PER_INCH: u32 = 300;

/// One thing to draw.
#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(tag = "part", content = "number", rename_all = "lowercase")]
pub enum PageRef {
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
    /// Each page of some daily sheets as a file of its own, like the next two.
    Pdf,
    Svg,
    Png,
}

pub struct Staged {
    project: Project,
    plan: Plan,
    is_daily: bool,
    is_unseeded: bool,
    /// The last used first. Each project hands them on to the next.
    sets: Vec<PuzzleSet>,
    pages: Option<Pages>,
    book: Option<Book>,
}

impl Studio {
    pub fn plan(&mut self, project: &Project, workers: &Workers) -> Result<Value, Refusal> {
        let values = values::read(&project.text);
        let mut answer = json!({ "offers": values.as_ref().map(|top| self.offers.of(top)) });
        if let Some(top) = &values {
            answer["title"] = values::title(top).into();
        }
        answer["values"] = values.into();
        match self.stages(project, workers) {
            Ok(staged) => {
                answer["figures"] = json!(staged.plan.figures());
                answer["hasNewPuzzles"] = staged.plan.has_new_puzzles().into();
                answer["keptCount"] = staged.plan.kept_count().into();
                answer["warnings"] = staged.warnings(staged.plan.warnings());
            }
            // These are part of the answer: the forms must still show the values.
            Err(Refusal::Faults(faults)) => {
                answer["errors"] = faults.into();
                let files = self.shelf.files(project);
                answer["wanted"] = files.map_or(Vec::new(), |it| project.wanted(it)).into();
            }
            Err(missing) => return Err(missing),
        }
        Ok(answer)
    }

    pub fn stages(&mut self, project: &Project, workers: &Workers) -> Result<&mut Staged, Refusal> {
        if self.last.as_ref().is_none_or(|last| last.project != *project) {
            self.last = Some(self.stage(project.clone(), workers)?);
        }
        Ok(self.last.as_mut().expect("it has just been planned"))
    }

    fn stage(&mut self, project: Project, workers: &Workers) -> Result<Staged, Refusal> {
        let refuse = |error| project.refusal(error);
        let (spec, is_unseeded) = project.spec(self.shelf.files(&project)?).map_err(refuse)?;
        let is_daily = spec.is_daily();
        let plan = match &self.last {
            _ if is_daily => Plan::daily(&spec, project.first_day()?, project.dates.1),
            Some(last) => last.plan.revised(&spec, workers),
            None => Plan::new(&spec, workers),
        };
        let plan = plan.map_err(refuse).map_err(|it| if is_daily { it.at_dates() } else { it })?;
        let sets = self.last.take().map_or(vec![], |it| it.sets);
        Ok(Staged { project, plan, is_daily, is_unseeded, sets, pages: None, book: None })
    }
}

impl Staged {
    pub fn pages(&mut self, leaves: &[PageRef], workers: &Workers) -> Result<Value, Refusal> {
        let pages = self.take_pages(workers)?;
        let draw = |leaf: &PageRef| match *leaf {
            PageRef::Book(number) => pages.page(number),
            PageRef::Answers(number) => pages.answer_page(number),
            PageRef::Cover(number) => pages.cover().filter(|_| number == 1),
        };
        let drawn = leaves.iter().take(LEAVES).map(|leaf| draw(leaf).map(|it| it.to_svg()));
        let puzzles = leaves.iter().take(LEAVES).map(|leaf| match *leaf {
            PageRef::Book(number) => pages.puzzles_on(number),
            _ => Vec::new(),
        });
        let mut places = Map::new();
        places
            .extend(pages.parts().into_iter().map(|(key, page)| (key, json!(PageRef::Book(page)))));
        if pages.answer_page_count() > 0 {
            places.insert("answers".into(), json!(PageRef::Answers(1)));
        }
        let answer = json!({
            "places": places,
            "puzzles": Vec::from_iter(puzzles),
            "figures": pages.figures(),
            "answers": pages.answer_page_count(),
            "headings": pages.headings(),
            "firstPuzzles": pages.first_puzzle_page(),
            "warnings": self.warnings(pages.warnings()),
            "drawn": Vec::from_iter(drawn),
        });
        self.pages = Some(pages);
        Ok(answer)
    }

    pub fn download(&mut self, part: Download, workers: &Workers) -> Result<Response, Refusal> {
        if let Download::Pdf | Download::Svg | Download::Png = part {
            return self.images(part, workers);
        }
        if self.book.is_none() {
            let pages = self.take_pages(workers)?;
            self.book = Some(self.pages.insert(pages).to_book(workers)?);
        }
        let book = self.book.as_ref().expect("it has just been made");
        let (ending, bytes) = match part {
            Download::Book => (".pdf", Some(book.pdf().to_vec())),
            Download::Cover => ("-cover.pdf", book.cover_pdf().map(Vec::from)),
            Download::Answers => ("-answers.pdf", book.answers_pdf().map(Vec::from)),
            _ => (".jsonl", Some(book.to_records().into())),
        };
        let bytes =
            bytes.ok_or_else(|| Refusal::plain("this book has no such part", "add it first"))?;
        let date =
            if self.is_daily { format!("-{}", self.project.first_day()?) } else { String::new() };
        let name = format!("{}{date}{ending}", self.project.stem());
        Ok(Response(json!({ "name": name, "warnings": self.warnings(book.warnings()) }), bytes))
    }

    /// The only one, or else an archive of them.
    fn images(&mut self, part: Download, workers: &Workers) -> Result<Response, Refusal> {
        let (pages, stem) = (self.take_pages(workers)?, self.project.stem());
        let (mut files, mut failure) = (Vec::new(), None);
        let draw = |(name, page): &(String, Picture)| match part {
            Download::Svg => Ok((format!("{stem}-{name}.svg"), page.to_svg().into_bytes())),
            Download::Png => Ok((format!("{stem}-{name}.png"), page.to_png(DOTS_PER_INCH)?)),
            _ => Ok((format!("{stem}-{name}.pdf"), page.to_pdf(workers)?)),
        };
        let _ = workers.for_each(&pages.dated(), draw, |_, file: Result<_, Error>| {
            failure = workers.proceed().and(file).map(|file| files.push(file)).err();
            if failure.is_some() { Break(()) } else { Continue(()) }
        });
        let warnings = self.warnings(pages.warnings());
        self.pages = Some(pages);
        failure.map_or(Ok(()), Err)?;
        let (name, bytes) = match files.len() {
            0 => {
                return Err(Refusal::plain(
                    "only daily sheets come as single files",
                    "download the book",
                ));
            }
            1 => files.remove(0),
            _ => {
                let each = files.iter().map(|(name, bytes)| (name, &bytes[..]));
                (format!("{stem}-{}.zip", self.project.first_day()?), archive::zip(each)?)
            }
        };
        Ok(Response(json!({ "name": name, "warnings": warnings }), bytes))
    }

    fn take_pages(&mut self, workers: &Workers) -> Result<Pages, Refusal> {
        if let Some(pages) = self.pages.take() {
            return Ok(pages);
        }
        let refuse = |error| self.project.refusal(error);
        let puzzles = match self.sets.iter().position(|set| self.plan.wants(set)) {
            Some(known) => self.sets.remove(known),
            None => self.plan.make_puzzles(workers).map_err(refuse)?,
        };
        self.sets.insert(0, puzzles);
        self.sets.truncate(SETS);
        self.plan.set(&self.sets[0], workers).map_err(refuse)
    }

    fn warnings(&self, own: &[puzzlebook::Fault]) -> Value {
        // A book of puzzles from files alone needs no seed.
        let is_unseeded = self.is_unseeded && self.plan.has_new_puzzles();
        let unseeded = is_unseeded.then(|| faults::unseeded(self.project.chance));
        faults::shown(own, &self.project.name).into_iter().chain(unseeded).collect()
    }
}
