//! The ways to put a hint: in full, or in brief with the square that comes next and where to look.

use crate::puzzle::{Hint, Joint, Nudge, Phrase, Problem, Square, Step, say};

/// The most squares that a brief hint lists.
const MOST_LISTED: usize = 6;

/// A paragraph, and the techniques that it leaves to the glossary besides those that it names.
pub type Paragraph = (Vec<Phrase>, Vec<&'static str>);

/// The fullest first. With pictures, each nudge has its own paragraph.
pub fn forms(
    Hint { start, stuck }: &Hint,
    is_brief: bool,
    has_pictures: bool,
) -> Vec<Vec<Paragraph>> {
    if start.key == Step::BY_EYE {
        let counts = [if is_brief { 1 } else { start.moves.len() }, 1];
        return counts.map(|count| vec![(start.moves[..count].into(), Vec::new())]).into();
    }
    let briefly = |nudge: &Nudge, look: Option<Phrase>| {
        (
            vec![brief((nudge.filled, unit(nudge)), nudge.square, &nudge.techniques, look)],
            Vec::new(),
        )
    };
    let (first, bare) = (briefly(start, start.look.clone()), briefly(start, None));
    let full = (!is_brief).then(|| (start.moves.clone(), vec![start.key]));
    let Some(stuck) = stuck else {
        return full.into_iter().chain([first, bare]).map(|only| vec![only]).collect();
    };
    let (second, mut forms) = (briefly(stuck, stuck.look.clone()), Vec::new());
    if let Some(full) = full {
        let crux = ([&[crux(stuck)], &stuck.moves[..]].concat(), vec![stuck.key]);
        forms.extend([vec![full, crux.clone()], vec![first.clone(), crux]]);
    }
    forms.extend([first, bare.clone()].map(|first| match has_pictures {
        true => vec![first, second.clone()],
        false => vec![([first.0, second.0.clone()].concat(), Vec::new())],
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
            after.or_alone(say!("hints.crux.after-square", filled, square))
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
