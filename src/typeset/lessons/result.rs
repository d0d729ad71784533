//! What follows from a figure.

use super::caption::{Narrator, sentences};
use crate::design::Joint;
use crate::genres::digits::grid::Digits;
use crate::genres::digits::solve::Effect;
use crate::puzzle::Square;

/// More groups of crossed-out candidates than this are left to the figure.
const MOST_GROUPS: usize = 3;

impl Narrator<'_> {
    pub fn result(&self) -> String {
        let (say, scene) = (&self.phrases, self.scene);
        let is = |(square, digit): (Square, u8)| say.claim("is", square, digit);
        let (mut said, mut afloat, mut has_water, mut is_moored) =
            (Vec::new(), Vec::new(), false, false);
        for &effect in &scene.step.effects {
            match effect {
                Effect::Write(square, digit) => {
                    said.push(say.say("so", &[("results", &is((square, digit)))]))
                }
                Effect::Afloat(square) => afloat.push(square),
                Effect::Water(_) => has_water = true,
                Effect::Moor(..) if is_moored => {}
                Effect::Moor(ship, _) => {
                    is_moored = true;
                    said.push(say.say("moored", &[("ship", &say.ship(ship))]));
                }
                Effect::Bar(ship, ends) => said.push(
                    say.say("barred", &[("ship", &say.ship(ship)), ("place", &say.run(&ends))]),
                ),
                Effect::Strike(..) => {}
            }
        }
        if !afloat.is_empty() && !is_moored {
            said.push(say.say("afloat", &[("squares", &say.squares(&afloat, Joint::And))]));
        }
        said.extend(has_water.then(|| say.say("water", &[])));
        if scene.step.written().is_none() && !scene.strikes().is_empty() {
            said.push(self.strikes());
            let settled = scene.settled();
            if (1..=MOST_GROUPS).contains(&settled.len()) {
                said.push(say.say(
                    "leaves",
                    &[("results", &say.list(settled.into_iter().map(is), Joint::And))],
                ));
            }
        }
        sentences(said)
    }

    fn strikes(&self) -> String {
        let mut groups: Vec<(Digits, Vec<Square>)> = Vec::new();
        for (square, digits) in self.scene.strikes() {
            match groups.iter_mut().find(|(alike, _)| *alike == digits) {
                Some((_, squares)) => squares.push(square),
                None => groups.push((digits, vec![square])),
            }
        }
        let say = &self.phrases;
        if groups.len() > MOST_GROUPS {
            return say.say("strike-all", &[]);
        }
        let group = |(digits, squares): &(Digits, Vec<Square>)| {
            say.say(
                "struck",
                &[
                    ("digits", &say.digits(*digits, Joint::And)),
                    ("squares", &say.squares(squares, Joint::And)),
                ],
            )
        };
        say.say("strike", &[("candidates", &say.list(groups.iter().map(group), Joint::Semicolon))])
    }
}
