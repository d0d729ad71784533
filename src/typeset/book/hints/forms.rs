//! The ways to put a hint: in full, or in brief with the square that comes next and where to look.

use crate::design::Design;
use crate::puzzle::{Diagram, Hint, Joint, Nudge, Phrase, Problem, Square, Step, Telling, say};

/// The most squares that a brief hint lists.
const MOST_LISTED: usize = 6;

/// One way to put a nudge.
#[derive(Clone, Default)]
pub struct Paragraph<'a> {
    pub said: Vec<Phrase>,
    /// The technique that it leaves to the glossary, besides those that it names.
    pub unnamed: Option<&'static str>,
    /// What must be shown with it.
    pub diagrams: &'a [Diagram],
}

impl From<Vec<Phrase>> for Paragraph<'_> {
    fn from(said: Vec<Phrase>) -> Self {
        Paragraph { said, ..Paragraph::default() }
    }
}

/// The fullest first. With pictures, each nudge has its own paragraph. One in full is the first of
/// its tellings that `suits` the page, or else the last that needs no picture.
pub fn forms<'a>(
    Hint { start, stuck }: &'a Hint,
    design: &Design,
    suits: impl Fn(&Paragraph) -> bool,
) -> Vec<Vec<Paragraph<'a>>> {
    if start.key == Step::BY_EYE {
        let moves = &start.tellings[0].moves;
        let counts = [if design.brief_hints { 1 } else { moves.len() }, 1];
        return counts.map(|count| vec![moves[..count].to_vec().into()]).into();
    }
    let briefly = |nudge: &Nudge, look: Option<Phrase>| {
        Paragraph::from(vec![brief(
            (nudge.filled, unit(nudge)),
            nudge.square,
            &nudge.techniques,
            look,
        )])
    };
    let fully = |nudge: &'a Nudge, opening: &[Phrase]| {
        let told = |Telling { moves, diagrams }: &'a Telling| Paragraph {
            said: [opening, moves].concat(),
            unnamed: Some(nudge.key),
            diagrams,
        };
        let all = || nudge.tellings.iter().filter(|_| !design.brief_hints).map(told);
        all().find(&suits).or_else(|| all().rfind(|it| it.diagrams.is_empty()))
    };
    let (first, bare) = (briefly(start, start.look.clone()), briefly(start, None));
    let full = fully(start, &[]);
    let Some(stuck) = stuck else {
        return full.into_iter().chain([first, bare]).map(|only| vec![only]).collect();
    };
    let (second, mut forms) = (briefly(stuck, stuck.look.clone()), Vec::new());
    if let Some((full, crux)) = full.zip(fully(stuck, &[crux(stuck)])) {
        forms.extend([vec![full, crux.clone()], vec![first.clone(), crux]]);
    }
    forms.extend([first, bare.clone()].map(|first| match design.hint_pictures {
        true => vec![first, second.clone()],
        false => vec![[first.said, second.said.clone()].concat().into()],
    }));
    forms.push(vec![bare]);
    forms
}

/// How a reader knows the position: by whichever squares are fewer, the filled or the empty.
fn crux(nudge @ &Nudge { filled: count, empty, latest, .. }: &Nudge) -> Phrase {
    let filled = say!(unit(nudge), count);
    let after = say!("hints.crux.after", filled = filled.clone());
    match latest {
        _ if count == 0 => say!("hints.crux.at-once"),
        _ if nudge.unit.is_some() => after,
        _ if empty == 0 => say!("hints.crux.on-fleet"),
        _ if empty < count => say!("hints.crux.before", count = empty),
        // A picture would show the digit of the square that is named.
        Some(square) if count > 1 => {
            after.or_listed(say!("hints.crux.after-square", filled, square))
        }
        _ => after,
    }
}

const SQUARES: &str = "hints.filled";

fn unit(nudge: &Nudge) -> String {
    nudge.unit.as_deref().unwrap_or(SQUARES).into()
}

fn brief(
    (count, unit): (usize, String),
    square: Square,
    techniques: &[&'static str],
    look: Option<Phrase>,
) -> Phrase {
    let (key, here) =
        (if count == 0 { "start" } else { "stuck" }, if look.is_none() { "-here" } else { "" });
    let technique = Joint::Comma.of(techniques.iter().copied().map(Phrase::Technique));
    let (filled, look) = (say!(unit, count), look.unwrap_or(Phrase::NOTHING));
    say!(format!("hints.{key}{here}"), square, technique, filled, look)
}

pub fn shortest(technique: &'static str) -> Vec<Phrase> {
    vec![brief((0, SQUARES.into()), Square(0), &[technique], None)]
}

/// The longest brief hint that names one technique for each nudge.
pub fn longest(blank: &dyn Problem, technique: &'static str, can_stick: bool) -> Vec<Phrase> {
    let count = blank.givens().0.len();
    let last =
        Vec::from_iter((count.saturating_sub(MOST_LISTED)..count).map(|it| Square(it as u16)));
    let sentence = |filled| {
        brief((filled, SQUARES.into()), last[0], &[technique], Some(Joint::Comma.of(last.clone())))
    };
    [0].into_iter().chain(can_stick.then_some(count)).map(sentence).collect()
}
