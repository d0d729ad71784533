//! A solution in plain English: for each step the technique, the reason and the result.

mod clues;
mod outside;
mod patterns;
mod result;
mod ships;
mod totals;
mod ways;

use super::names::Names;
use super::trail::{Trail, walk};
use super::{Effect, Reason, Step};
use crate::genres::digits::solve::{Constraints, Position, Solver, Technique, stretches};
use crate::puzzle::{Grid, Square, symbol};

/// The most words in a paragraph, counting every number and sign that stands alone.
pub const MOST_WORDS: usize = 40;

/// One step of a solution, as it is told.
#[derive(Clone)]
pub struct Told {
    /// Its technique, its reason and its effects.
    pub step: Step,
    /// The digits, candidates and ships that the steps before it have left.
    pub before: Position,
    /// In plain English: one paragraph, or several if that would be long.
    pub paragraphs: Vec<String>,
}

impl Told {
    /// Its technique and reason, and apart from them what it tells the solver to do.
    pub fn reason_and_result(&self, constraints: &Constraints) -> [String; 2] {
        let teller = Teller { names: Names(constraints), before: &self.before, step: &self.step };
        teller.sentences().map(|sentences| sentences.join(" "))
    }
}

/// The solution as far as the ladder goes, in only the steps that a digit or a ship rests on.
pub fn tell(solver: &mut Solver, givens: &Grid) -> Vec<Told> {
    let route: Vec<Step> = stretches(solver, givens).flatten().collect();
    let (constraints, start) = (&solver.constraints, solver.constraints.start(givens));
    let mut trail = Trail::new(constraints);
    trail.trace(&walk(constraints, &start, route), Effect::is_found);
    retell(constraints, &start, trail.steps())
}

/// Steps from a position, of which none is spare, each rounded off and put in words.
pub(super) fn retell(constraints: &Constraints, start: &Position, needed: Vec<Step>) -> Vec<Told> {
    let (mut position, mut steps) = (start.clone(), Vec::new());
    for step in needed {
        for step in rounded(constraints, &position, step) {
            steps.push((step.clone(), position.clone()));
            step.apply(constraints, &mut position);
        }
    }
    // What rounding a step off has added may leave another with nothing to do.
    let mut trail = Trail::new(constraints);
    for (step, before) in steps.into_iter().rev() {
        if step.effects.iter().any(|effect| effect.is_found()) || !trail.spares(&step.effects) {
            trail.keep(step, &before);
        }
    }
    let tell = |(mut step, before): (Step, Position)| {
        step.reason = step.redo(constraints, &before).map_or(step.reason, |again| again.reason);
        let paragraphs = paragraphs(constraints, &before, &step);
        Told { step, before, paragraphs }
    };
    walk(constraints, start, trail.steps()).into_iter().map(tell).collect()
}

/// The paragraphs of all its steps.
pub fn explain(solver: &mut Solver, givens: &Grid) -> Vec<String> {
    tell(solver, givens).into_iter().flat_map(|told| told.paragraphs).collect()
}

/// A step with all that it shows, as a person would pencil it in, unless that takes longer to tell.
fn rounded(constraints: &Constraints, before: &Position, mut needed: Step) -> Vec<Step> {
    // An earlier step that was rounded off may have done some of this one's work, or all.
    needed.effects.retain_mut(|effect| match effect {
        Effect::Strike(square, digits) => {
            *digits &= before.pencil(*square);
            !digits.is_empty()
        }
        _ => true,
    });
    if needed.effects.is_empty() {
        return Vec::new();
    }
    let Some(whole) = needed.redo(constraints, before) else { return vec![needed] };
    let with = |effects: &[Effect]| Step { effects: effects.into(), ..whole.clone() };
    let length = |step: &Step| paragraphs(constraints, before, step).len();
    let is_needed = |effect: &Effect| {
        needed
            .effects
            .iter()
            .any(|own| own == effect || own.square().is_some() && own.square() == effect.square())
    };
    let same_squares: Vec<Effect> = whole.effects.iter().copied().filter(is_needed).collect();
    let choices = [whole.clone(), with(&same_squares), with(&needed.effects)];
    let step = choices.into_iter().min_by_key(length).unwrap_or(needed);
    if !matches!(step.reason, Reason::Inequalities(_)) {
        return vec![step];
    }
    // Each square's bound has a reason of its own, so a long step is several short ones.
    let mut effects = step.effects;
    effects.sort_by_key(|effect| effect.square());
    let (mut steps, mut rest) = (Vec::new(), &effects[..]);
    while !rest.is_empty() {
        let count = (2..=rest.len()).rfind(|&count| length(&with(&rest[..count])) == 1);
        let (first, later) = rest.split_at(count.unwrap_or(1));
        steps.push(with(first));
        rest = later;
    }
    steps
}

impl Teller<'_> {
    /// Those of its reason, after the technique's name, and those of its result.
    fn sentences(&self) -> [Vec<String>; 2] {
        let mut reason = self.reason();
        reason[0] = format!("{}: {}", title(self.step.technique), reason[0]);
        [reason, self.result()].map(|part| part.iter().map(|text| capital(text) + ".").collect())
    }
}

fn paragraphs(constraints: &Constraints, before: &Position, step: &Step) -> Vec<String> {
    let teller = Teller { names: Names(constraints), before, step };
    let sentences = teller.sentences().concat();
    let mut paragraphs: Vec<Vec<&str>> = vec![Vec::new()];
    for sentence in &sentences {
        let words: Vec<&str> = sentence.split(' ').collect();
        for words in words.chunks(MOST_WORDS - 1) {
            match paragraphs.last_mut().filter(|last| last.len() + words.len() <= MOST_WORDS) {
                Some(last) => last.extend(words),
                None => paragraphs.push([&["Continued:"], words].concat()),
            }
        }
    }
    paragraphs.iter().map(|words| words.join(" ")).collect()
}

fn title(technique: Technique) -> String {
    match technique {
        Technique::XWing => "X-Wing".into(),
        Technique::XyWing => "XY-Wing".into(),
        Technique::XyzWing => "XYZ-Wing".into(),
        Technique::WWing => "W-Wing".into(),
        Technique::XChain => "X-chain".into(),
        Technique::XyChain => "XY-chain".into(),
        other => other.name().replace('-', " "),
    }
}

/// A square's name keeps its small letter.
pub fn capital(text: &str) -> String {
    match text.as_bytes() {
        [b'r', b'1'..=b'9', ..] => text.into(),
        _ => text[..1].to_uppercase() + &text[1..],
    }
}

/// Words one step. Its methods return sentences without their capitals and full stops.
struct Teller<'a> {
    names: Names<'a>,
    before: &'a Position,
    step: &'a Step,
}

impl Teller<'_> {
    fn reason(&self) -> Vec<String> {
        match &self.step.reason {
            _ if self.step.is_about_ships() => self.ships(),
            &Reason::Tally(id) if self.step.technique.reads_bounds() => self.bounds(id),
            &Reason::Tally(id) => self.tally(id),
            Reason::Area { runs, inside, outside, total } => {
                self.area(runs, inside, outside, *total)
            }
            &Reason::Corners(squares) => self.corners(squares),
            Reason::Touching { digits, squares } => vec![
                format!("{} all see each other", self.each_with_options(squares)),
                format!("so they hold {} among them", super::names::digits(*digits, "and")),
            ],
            Reason::Forced { tally, digit, squares } => self.forced(*tally, *digit, squares),
            Reason::Clash { tally, objections, forced } => self.clash(*tally, objections, forced),
            Reason::Balance { houses, inside, outside, total } => {
                self.balance(houses, inside, outside, *total)
            }
            Reason::LineTotal { operator, known, lines, part, others, rest, values } => {
                let mut sentences = self.rest_of_lines(*operator, lines, known, *rest);
                let [conclusion, ways] = self.share(*operator, part, others, values);
                // An exact total follows its sum at once, and how the parts are known comes after.
                let at = if others.is_empty() { 1 } else { sentences.len() };
                sentences.splice(at..at, conclusion);
                [sentences, ways].concat()
            }
            &Reason::Inequalities(id) => self.inequalities(id),
            Reason::Rank { square, others, above } => self.rank(*square, others, *above),
            _ => self.pattern(),
        }
    }

    /// `r1c1 (2/5/7)`.
    fn with_options(&self, square: Square) -> String {
        let options = self.before.options(square);
        let digits: Vec<String> = options.iter().map(|digit| symbol(digit).into()).collect();
        let is_blank = options == self.names.0.topology.digits;
        format!(
            "{} ({})",
            self.names.square(square),
            if is_blank { "any".into() } else { digits.join("/") }
        )
    }

    fn each_with_options(&self, squares: &[Square]) -> String {
        crate::names::list(squares.iter().map(|&square| self.with_options(square)), "and")
    }
}
