//! What a figure shows, in words that are filled in from its step.

use super::phrases::Phrases;
use crate::design::{Joint, capital};
use crate::genres::digits::grid::{ClueKind, Digits};
use crate::genres::digits::lessons::Scene;
use crate::genres::digits::solve::constraints::{Arithmetic, Relation};
use crate::genres::digits::solve::{Effect, Link, Objection, Reason, Technique, corners};
use crate::puzzle::Square;

/// More ways to fill a clue than this are not listed.
const MOST_WAYS: usize = 8;

pub struct Narrator<'a> {
    pub phrases: Phrases<'a>,
    pub scene: &'a Scene,
}

impl Narrator<'_> {
    pub fn reason(&self) -> String {
        let only = self
            .scene
            .only
            .map(|digit| self.phrases.say("only", &[("digit", &self.phrases.digit(digit))]));
        sentences(only.into_iter().chain(self.argument()))
    }

    fn argument(&self) -> Vec<String> {
        let (say, scene) = (&self.phrases, self.scene);
        let (technique, both) =
            (scene.step.technique, |squares: &[Square]| say.squares(squares, Joint::And));
        let own = |key: &str| format!("{}.{key}", technique.name());
        let sentence = match &scene.step.reason {
            _ if scene.step.written().is_some() => self.single(),
            Reason::Confined { house, digit, squares, into } => say.say(
                if into.is_some() { "confined" } else { "crossfire.figure" },
                &[
                    ("house", &say.shaded(*house)),
                    ("digit", &say.digit(*digit)),
                    ("squares", &both(squares)),
                    ("other", &into.map_or(String::new(), |into| say.houses(&[into], "one"))),
                ],
            ),
            Reason::Hemmed { house, digit, squares } => say.say(
                &own("figure"),
                &[
                    ("house", &say.shaded(*house)),
                    ("digit", &say.digit(*digit)),
                    ("squares", &both(squares)),
                ],
            ),
            Reason::Subset { house, digits, squares } => say.say(
                if technique.name().starts_with("naked") { "naked" } else { "hidden" },
                &[
                    ("house", &say.shaded(*house)),
                    ("digits", &say.digits(*digits, Joint::And)),
                    ("squares", &both(squares)),
                ],
            ),
            Reason::Fish { digit, bases, covers, .. } => say.say(
                "fish",
                &[
                    ("digit", &say.digit(*digit)),
                    ("lines", &say.houses(bases, "shaded")),
                    ("others", &say.houses(covers, "one")),
                ],
            ),
            Reason::Chain(links) => self.chain(links),
            Reason::XyzWing { pivot, wings, digit } => say.say(
                &own("figure"),
                &[
                    ("square", &say.square(*pivot)),
                    ("squares", &both(wings)),
                    ("digit", &say.digit(*digit)),
                ],
            ),
            Reason::WWing { pair, shared, house, digit } => say.say(
                &own("figure"),
                &[
                    ("squares", &both(pair)),
                    ("other", &say.digit(*shared)),
                    ("house", &say.shaded(*house)),
                    ("digit", &say.digit(*digit)),
                ],
            ),
            Reason::Colours { digit, clash, .. } => say.say(
                &own(if clash.is_some() { "clash" } else { "figure" }),
                &[
                    ("digit", &say.digit(*digit)),
                    ("squares", &clash.map_or(String::new(), |pair| both(&pair))),
                ],
            ),
            Reason::Leftovers { lines, inside, outside } => say.say(
                &own("figure"),
                &[
                    ("lines", &say.houses(lines, "shaded")),
                    ("inside", &both(inside)),
                    ("outside", &both(outside)),
                ],
            ),
            Reason::Marks { parity, .. } => say.say(&own(parity_key(*parity)), &[]),
            Reason::Census { house, parity, squares } => say.say(
                &own(parity_key(*parity)),
                &[
                    ("house", &say.shaded(*house)),
                    ("squares", &both(squares)),
                    ("count", &squares.len()),
                ],
            ),
            &Reason::Tally(id) => match say.constraints.tallies[id].arithmetic() {
                Arithmetic::Pair(relation) => {
                    self.border(&say.constraints.tallies[id].squares, relation)
                }
                _ if technique.reads_bounds() => self.bounds(id),
                _ => self.ways(id),
            },
            Reason::Border(pair, relation) => self.border(pair, relation),
            Reason::Touching { digits, squares } => say.say(
                &own("figure"),
                &[("squares", &both(squares)), ("digits", &say.digits(*digits, Joint::And))],
            ),
            &Reason::Corners(squares) => {
                let ways = corners::ways(say.constraints, &scene.before, squares);
                let each = ways.iter().map(|way| say.row(&way.digits().collect::<Vec<_>>()));
                let key = if ways.len() <= MOST_WAYS { "figure" } else { "many" };
                say.say(
                    &own(key),
                    &[("squares", &both(&squares)), ("ways", &say.list(each, Joint::Or))],
                )
            }
            Reason::Area { runs, inside, outside, total } => {
                return self.area(runs, inside, outside, *total);
            }
            Reason::Forced { tally, digit, squares } => {
                return vec![self.ways(*tally), self.forced("figure", *digit, squares)];
            }
            Reason::Clash { tally, objections, forced } => {
                let objections = objections.iter().map(|&objection| self.objection(objection));
                let forced =
                    forced.iter().map(|(digit, squares)| self.forced("left", *digit, squares));
                return [self.ways(*tally)].into_iter().chain(objections).chain(forced).collect();
            }
            Reason::Balance { houses, inside, outside, total } => {
                return self.balance(houses, inside, outside, *total);
            }
            Reason::LineTotal { .. } => return self.line_total(),
            &Reason::Inequalities(id) => self.inequalities(id),
            Reason::Rank { square, others, above } => {
                let struck = scene.diagram.marks[square.index()].struck;
                let (key, bound) =
                    if *above { ("above", struck.highest()) } else { ("below", struck.lowest()) };
                say.say(
                    &own(key),
                    &[
                        ("square", &say.square(*square)),
                        ("squares", &both(others)),
                        ("digit", &bound),
                    ],
                )
            }
            &Reason::House(line) => {
                let count = say.constraints.fleet.as_ref().map_or(0, |fleet| fleet.counts[line]);
                let key = match scene.step.effects[0] {
                    Effect::Afloat(_) => "short",
                    _ if count == 0 => "none",
                    _ => "full",
                };
                say.say(&own(key), &[("house", &say.shaded(line)), ("count", &count)])
            }
            &Reason::Square(square) => say.say(&own("figure"), &[("square", &say.square(square))]),
            Reason::Ship { ship, berths } => say.say(
                "berths",
                &[
                    ("ship", &say.ship(*ship)),
                    ("places", &say.list(berths.iter().map(|berth| say.run(berth)), Joint::Or)),
                ],
            ),
            Reason::Unreached(_) => say.say(&own("figure"), &[]),
        };
        vec![sentence]
    }

    fn single(&self) -> String {
        let (say, Scene { step, is_plain, .. }) = (&self.phrases, self.scene);
        let Effect::Write(square, digit) = step.effects[0] else { return String::new() };
        let house =
            if let Reason::House(house) = step.reason { say.shaded(house) } else { String::new() };
        let others = say.digits(say.constraints.topology.digits - Digits::only(digit), Joint::And);
        say.say(
            &format!(
                "{}.{}",
                step.technique.name(),
                if *is_plain { "figure" } else { "pencilled" }
            ),
            &[
                ("square", &say.square(square)),
                ("digit", &say.digit(digit)),
                ("house", &house),
                ("digits", &others),
            ],
        )
    }

    fn chain(&self, links: &[Link]) -> String {
        let say = &self.phrases;
        let claim = |key, (square, digit): (Square, u8)| say.claim(key, square, digit);
        let (start, end) = (links[0].off, links[links.len() - 1].on);
        let (ends, digit) = (say.squares(&[start.0, end.0], Joint::Or), say.digit(start.1));
        if let (Technique::XyWing, [_, pivot, _]) = (self.scene.step.technique, links) {
            let [a, b] = [claim("is", pivot.off), claim("is", pivot.on)];
            let [c, d] = [claim("is", start), claim("is", end)];
            return say.say(
                "xy-wing.figure",
                &[("one", &a), ("other", &b), ("first", &c), ("second", &d), ("digit", &digit)],
            );
        }
        let follows = links.iter().enumerate().flat_map(|(i, link)| {
            (i > 0 && link.house.is_some())
                .then(|| claim("is-not", link.off))
                .into_iter()
                .chain([claim("is", link.on)])
        });
        say.say(
            "chain",
            &[
                ("start", &claim("is-not", start)),
                ("links", &say.list(follows, Joint::And)),
                ("ends", &ends),
                ("digit", &digit),
            ],
        )
    }

    fn ways(&self, id: usize) -> String {
        let (say, ways) = (&self.phrases, self.scene.ways(self.phrases.constraints, id));
        let clue = say.phrase(&format!("{}.shaded", say.kind_of(id)), &[]);
        if !(1..=MOST_WAYS).contains(&ways.len()) {
            return say.say("many-ways", &[("clue", &clue)]);
        }
        say.say(
            "ways",
            &[
                ("clue", &clue),
                ("ways", &say.list(ways.iter().map(|way| say.way(id, way)), Joint::Or)),
            ],
        )
    }

    /// What a clue outside the grid shows at sight.
    fn bounds(&self, id: usize) -> String {
        let (say, tally) = (&self.phrases, &self.phrases.constraints.tallies[id]);
        let key = format!("{}.figure", self.scene.step.technique.name());
        let (square, _) = self.scene.strikes()[0];
        let at = tally.squares.iter().position(|&own| own == square).unwrap_or(0);
        let line = say.constraints.line_of(tally).map_or(String::new(), |line| say.shaded(line));
        match tally.arithmetic() {
            Arithmetic::View(clues) => {
                let counts = say.list(clues.into_iter().filter(|&count| count != 0), Joint::And);
                say.say(&key, &[("house", &line), ("clues", &counts)])
            }
            Arithmetic::Sandwich(sum) => {
                let lengths = say.list(tally.lengths().indexes(), Joint::Or);
                say.say(&key, &[("house", &line), ("total", &sum), ("lengths", &lengths)])
            }
            _ => {
                let rest = &tally.rests(tally.options(&self.scene.before))[at];
                say.say(
                    &key,
                    &[
                        ("square", &say.square(square)),
                        ("least", rest.start()),
                        ("most", rest.end()),
                    ],
                )
            }
        }
    }

    fn border(&self, pair: &[Square], relation: &Relation) -> String {
        let say = &self.phrases;
        let held = pair.iter().map(|&square| (square, self.scene.before.options(square)));
        let (square, digits) = held
            .min_by_key(|&(square, digits)| {
                (!self.scene.diagram.marks[square.index()].struck.is_empty(), digits.len())
            })
            .unwrap_or_default();
        say.say(
            &format!(
                "{}.{}",
                if relation.kind == ClueKind::Dot { "border" } else { "mark" },
                relation.name.to_lowercase().replace(' ', "-")
            ),
            &[
                ("squares", &say.squares(pair, Joint::And)),
                ("square", &say.square(square)),
                ("digits", &say.digits(digits, Joint::Or)),
            ],
        )
    }

    fn forced(&self, key: &str, digit: u8, squares: &[Square]) -> String {
        self.phrases.say(
            &format!("forced-digit.{key}"),
            &[
                ("digit", &self.phrases.digit(digit)),
                ("squares", &self.phrases.squares(squares, Joint::Or)),
            ],
        )
    }

    fn objection(&self, objection: Objection) -> String {
        let say = &self.phrases;
        let (key, house, digits, squares) = match objection {
            Objection::Starves { house, digits, square } => {
                ("starves", house, digits, vec![square])
            }
            Objection::Blocks { house, digits, tally } => {
                ("blocks", house, digits, say.constraints.tallies[tally].squares.to_vec())
            }
            Objection::Lacks { house, digit } => ("lacks", house, Digits::only(digit), Vec::new()),
        };
        say.say(
            &format!("clash.{key}"),
            &[
                ("house", &say.houses(&[house], "its")),
                ("digits", &say.digits(digits, Joint::And)),
                ("squares", &say.squares(&squares, Joint::And)),
            ],
        )
    }

    /// One of the bounds, as a sample of the rest.
    fn inequalities(&self, id: usize) -> String {
        let (say, scene) = (&self.phrases, self.scene);
        let left = |square: Square| {
            scene.before.options(square) - scene.diagram.marks[square.index()].struck
        };
        let bounds = say.constraints.inequalities[id].pairs.iter().flat_map(|&[small, large]| {
            let (floor, ceiling) = (left(small).lowest(), left(large).highest());
            [
                (
                    "above",
                    large,
                    small,
                    floor,
                    Digits::up_to(floor),
                    scene.before.options(small).lowest() == floor,
                ),
                (
                    "below",
                    small,
                    large,
                    ceiling,
                    Digits::above(ceiling - 1),
                    scene.before.options(large).highest() == ceiling,
                ),
            ]
        });
        let telling =
            bounds.filter(|bound| scene.diagram.marks[bound.1.index()].struck.meets(bound.4));
        let Some((key, square, other, digit, ..)) = telling.min_by_key(|bound| !bound.5) else {
            return String::new();
        };
        let is_open = scene.before.options(other).is_open();
        let key = if is_open { key.into() } else { format!("{key}-digit") };
        say.say(
            &format!("order.{key}"),
            &[("square", &say.square(square)), ("other", &say.square(other)), ("digit", &digit)],
        )
    }
}

fn parity_key(parity: Digits) -> &'static str {
    if parity == Digits::ODD { "odd" } else { "even" }
}

/// A square's name keeps its small letter, so no text of the wording starts with one.
pub fn sentences(each: impl IntoIterator<Item = String>) -> String {
    each.into_iter().map(|sentence| capital(&sentence)).collect::<Vec<_>>().join(" ")
}
