//! What a book teaches: a lesson for each technique, and a puzzle that is worked in stages.

use super::{Kind, Variant};
use crate::puzzle::{
    Aside, Graded, Level, Need, Phrase, Problem, Scene, SolvePath, Square, Symbols, Topic,
};
use crate::sorting::Sortable;

const MOST_STAGES: usize = 4;
/// Fewer squares than this are not worth a figure.
const LEAST_SQUARES: usize = 3;

#[derive(Clone)]
pub struct Lesson {
    pub topic: Topic,
    /// Whether some puzzle of the book may call for it.
    pub is_needed: bool,
    pub text: Phrase,
    pub scene: Scene,
}

/// One step in full, and all that follows up to the next stage.
#[derive(Clone)]
pub struct Stage {
    pub technique: &'static str,
    pub scene: Scene,
    /// In the order in which they are found.
    pub squares: Vec<(Square, u8)>,
    pub techniques: Vec<&'static str>,
}

#[derive(Clone)]
pub struct Course {
    /// Genre by genre, the easiest first.
    pub lessons: Vec<Lesson>,
    pub asides: Vec<Aside>,
    pub worked: Graded,
    pub stages: Vec<Stage>,
    /// Those of the book, which lend the figures their symbols.
    kinds: Vec<Kind>,
}

impl Course {
    /// Where kinds share a technique, it is shown on the first of those for which it is easiest.
    /// The worked example has a stage for any technique that is `practised`.
    pub fn new(needs: &[(Variant, Need)], worked: Graded, practised: Option<&str>) -> Course {
        let mut topics: Vec<(usize, Topic, bool)> = Vec::new();
        for (variant, need) in needs {
            for (rung, topic) in variant.genre().syllabus(*need).into_iter().enumerate() {
                let is_needed = topic.level <= need.level;
                let taught = topics.iter_mut().find(|(_, other, _)| {
                    other.technique == topic.technique
                        && (topic.is_common || other.puzzle.variant() == topic.puzzle.variant())
                });
                match taught {
                    Some(taught) if taught.1.level <= topic.level => taught.2 |= is_needed,
                    Some(taught) => *taught = (rung, topic, taught.2 || is_needed),
                    None => topics.push((rung, topic, is_needed)),
                }
            }
        }
        // Grids of digits share their ways of thinking. Any other genre is taught by itself.
        let apart = |topic: &Topic| {
            let place = needs.iter().position(|it| it.0 == topic.puzzle.variant());
            place.filter(|_| !topic.puzzle.genre().is_digit_grid())
        };
        topics.order_by_key(|(rung, topic, _)| (apart(topic), topic.level, *rung));
        let lesson = |(_, topic, is_needed): (_, Topic, bool)| {
            let (text, scene) = topic.puzzle.tutor().lesson(topic.technique)?;
            Some(Lesson { topic, is_needed, text, scene })
        };
        let (lessons, stages) = (
            topics.into_iter().filter_map(lesson).collect(),
            stages(&*worked.puzzle.tutor().path(), practised),
        );
        Course { lessons, asides: asides(needs), worked, stages, kinds: Vec::new() }
    }

    /// With just these lessons, if any are listed. It fails with one that it lacks.
    pub fn only(mut self, listed: &[&'static str]) -> Result<Course, &'static str> {
        if !listed.is_empty() {
            self.lessons.retain(|lesson| listed.contains(&lesson.topic.technique));
            self.asides.clear();
        }
        let lacking = listed
            .iter()
            .find(|&&it| self.lessons.iter().all(|lesson| lesson.topic.technique != it));
        lacking.map_or(Ok(()), |&it| Err(it)).map(|()| self)
    }

    #[must_use]
    pub fn in_symbols(self, kinds: &[Kind]) -> Course {
        Course { kinds: kinds.into(), ..self }
    }

    /// Those of the book's puzzles that are most like one of its own.
    pub fn symbols_for(&self, problem: &dyn Problem) -> Symbols {
        let unlikeness = |kind: &&Kind| {
            (kind.rules.name() != problem.genre().name(), kind.size != problem.size().0)
        };
        let likest = self.kinds.iter().min_by_key(unlikeness);
        likest
            .map(|kind| kind.symbols.lent_to(problem.genre(), problem.digits()))
            .unwrap_or_default()
    }
}

/// Each rule's, once, for the largest size and the hardest level that the book has it in.
fn asides(needs: &[(Variant, Need)]) -> Vec<Aside> {
    let mut asides: Vec<Aside> = Vec::new();
    for rule in Variant::singles() {
        let with_it =
            needs.iter().filter(|it| it.0.parts().any(|part| rule == part)).map(|it| it.1);
        let most = with_it
            .map(|need| (need.size, need.level))
            .reduce(|a, b| (a.0.max(b.0), Level::max(a.1, b.1)));
        let aside = most.and_then(|(size, level)| rule.genre().aside(size, level));
        asides.extend(aside.filter(|aside| asides.iter().all(|other| other.key != aside.key)));
    }
    asides
}

/// After the first move, the clearest step near each even share, of a new technique if it can be.
fn stages(path: &dyn SolvePath, practised: Option<&str>) -> Vec<Stage> {
    let steps = path.steps();
    let filled = |at: usize| steps[..at].iter().flat_map(|step| step.written()).count();
    let empty = filled(steps.len());
    let count = (empty / LEAST_SQUARES).clamp(1, MOST_STAGES);
    let mut starts = Vec::from_iter((!steps.is_empty()).then_some(0));
    for stage in 1..count {
        let is_near = |&at: &usize| {
            (3 * count * filled(at)).abs_diff(3 * stage * empty - empty / 2) <= empty
                && starts.last() < Some(&at)
        };
        let cost = |&at: &usize| {
            let repeats =
                starts.iter().filter(|&&shown| steps[shown].technique == steps[at].technique);
            let Scene { dullness, effort, .. } = path.scene(at, true);
            40 * (repeats.count() + 2 * dullness) + effort
        };
        starts.extend((0..steps.len()).filter(is_near).min_by_key(cost));
    }
    let own = steps.iter().position(|step| Some(step.technique) == practised);
    if let Some(own) =
        own.filter(|_| starts.iter().all(|&at| Some(steps[at].technique) != practised))
    {
        // It takes the place of the nearest but the first.
        let nearest = starts.iter().skip(1).copied().min_by_key(|at| at.abs_diff(own));
        starts.retain(|&at| Some(at) != nearest);
        starts.insert(starts.partition_point(|&at| at < own), own);
    }
    let ends = starts.iter().copied().skip(1).chain([steps.len()]);
    let stage = |(&start, end): (&usize, usize)| {
        let (after, mut techniques) = (&steps[start + 1..end], Vec::new());
        for step in after {
            if !techniques.contains(&step.technique) {
                techniques.push(step.technique);
            }
        }
        let squares = after.iter().flat_map(|step| step.written()).collect();
        Stage {
            technique: steps[start].technique,
            scene: path.scene(start, true),
            squares,
            techniques,
        }
    };
    starts.iter().zip(ends).map(stage).collect()
}
