//! A step in plain English: the technique, the reason and the result.

mod clues;
mod result;

use crate::names::list;
use crate::puzzle::{Digits, Grid, Square, Squares, symbol};
use crate::solve::Technique;
use crate::solve::state::position::Position;
use crate::solve::steps::names::{self, Names};
use crate::solve::steps::{Effect, Link, Reason, Step};
use crate::solve::{Solver, stretches};

/// The most ways, or berths, that a sentence lists.
const MOST_LISTED: usize = 16;

/// One step of a solution, as it is told.
#[derive(Clone)]
pub struct Told {
    /// Its technique, its reason and its effects.
    pub step: Step,
    /// The digits, candidates and ships that the steps before it have left.
    pub before: Position,
    /// The squares where its pattern is to be seen.
    pub evidence: Squares,
    /// In plain English: one paragraph, or several if that would be long.
    pub paragraphs: Vec<String>,
}

/// The solution step by step, as far as the ladder goes.
pub fn tell(solver: &mut Solver, givens: &Grid) -> Vec<Told> {
    let mut position = solver.constraints.start(givens);
    let steps: Vec<Step> = stretches(solver, givens).flatten().collect();
    let tell = |step: Step| {
        let before = position.clone();
        step.apply(&solver.constraints, &mut position);
        let teller =
            Teller { names: Names(&solver.constraints), before: &before, after: &position };
        let paragraphs = vec![teller.tell(&step)];
        Told { evidence: step.evidence(&solver.constraints), step, before, paragraphs }
    };
    steps.into_iter().map(tell).collect()
}

/// The paragraphs of all its steps.
pub fn explain(solver: &mut Solver, givens: &Grid) -> Vec<String> {
    tell(solver, givens).into_iter().flat_map(|told| told.paragraphs).collect()
}

struct Teller<'a> {
    names: Names<'a>,
    before: &'a Position,
    after: &'a Position,
}

impl Teller<'_> {
    fn tell(&self, step: &Step) -> String {
        let title = match step.technique {
            Technique::XWing => "X-Wing".into(),
            Technique::XyWing => "XY-Wing".into(),
            Technique::XyzWing => "XYZ-Wing".into(),
            Technique::WWing => "W-Wing".into(),
            Technique::XChain => "X-chain".into(),
            Technique::XyChain => "XY-chain".into(),
            other => capital(&other.name().replace('-', " ")),
        };
        format!("{title}: {}. {}", self.reason(step), self.result(&step.effects))
    }

    fn reason(&self, step: &Step) -> String {
        let names = &self.names;
        match &step.reason {
            &Reason::Square(square) => self.square(step, square),
            &Reason::House(house) => match (step.technique, step.effects[0]) {
                (Technique::LastSquare, _) => {
                    format!("{} has one empty square and lacks one digit", names.house(house))
                }
                (_, Effect::Write(_, digit)) => {
                    format!("{} has one place left for {}", names.house(house), symbol(digit))
                }
                (_, Effect::Afloat(_)) => format!(
                    "{} needs every square that is not water to reach its count",
                    names.house(house)
                ),
                _ => format!("{} has all the ship squares of its count", names.house(house)),
            },
            Reason::Confined { house, digit, squares, into } => {
                let outcome =
                    into.map_or("so no square that sees them all can hold it".into(), |into| {
                        format!(
                            "which are all in {}, so it goes nowhere else there",
                            names.house(into)
                        )
                    });
                format!(
                    "the places for {} in {} are {}, {outcome}",
                    symbol(*digit),
                    names.house(*house),
                    names.squares(squares)
                )
            }
            Reason::Subset { house, digits, squares } => {
                let (house, digits, squares) =
                    (names.house(*house), names::digits(*digits, "and"), names.squares(squares));
                match step.technique {
                    Technique::NakedPair | Technique::NakedTriple | Technique::NakedQuad => {
                        format!(
                            "{squares} can hold only {digits} among them, so the rest of {house} cannot"
                        )
                    }
                    _ => format!(
                        "the only places for {digits} in {house} are {squares}, which leaves those squares no room for others"
                    ),
                }
            }
            Reason::Fish { digit, bases, covers, .. } => {
                format!(
                    "the places for {} in {} all lie in {}, so it goes nowhere else in those",
                    symbol(*digit),
                    names.houses(bases),
                    names.houses(covers)
                )
            }
            Reason::Chain(links) => self.chain(links),
            Reason::XyzWing { pivot, wings, digit } => {
                let [pivot, a, b] =
                    [*pivot, wings[0], wings[1]].map(|square| self.with_options(square));
                format!(
                    "{pivot} sees {a} and {b}, so one of the three is {} and no square that sees them all can be",
                    symbol(*digit)
                )
            }
            Reason::WWing { pair, shared, house, digit } => {
                let (shared, digit) = (symbol(*shared), symbol(*digit));
                format!(
                    "{} are each {shared} or {digit}. If both were {shared}, {} would have no place for {shared}, so one is {digit} and no square that sees both can be",
                    names.squares(pair),
                    names.house(*house)
                )
            }
            Reason::Colours { digit, colours, clash } => {
                let outcome = clash.map_or(
                    "No square that sees one of each group can hold it".into(),
                    |pair| {
                        format!(
                            "{} see each other, so it is not the first group",
                            names.squares(&pair)
                        )
                    },
                );
                format!(
                    "by the houses with two places for {}, it is either in all of {} or in all of {}. {outcome}",
                    symbol(*digit),
                    names.squares(&colours[0]),
                    names.squares(&colours[1])
                )
            }
            Reason::Leftovers { lines, inside, outside } => format!(
                "{} and the regions that lie mostly there differ only by {} on one side and {} on the other, so both sides hold the same digits",
                names.houses(lines),
                names.squares(inside),
                names.squares(outside)
            ),
            Reason::Marks { parity, .. } => format!(
                "a {} holds an {} digit",
                if *parity == Digits::ODD { "ring" } else { "frame" },
                names::parity(*parity)
            ),
            Reason::Census { house, parity, squares } => {
                let word = names::parity(*parity);
                format!(
                    "{} must be {word}, which uses every {word} digit of {}",
                    names.squares(squares),
                    names.house(*house)
                )
            }
            &Reason::Tally(id) => self.tally(step, id),
            Reason::Forced { tally, digit, squares } => format!(
                "every way to fill {} {}",
                names.tally(*tally),
                self.forces(*digit, squares)
            ),
            Reason::Clash { tally, objections, forced } => {
                let objections: Vec<String> =
                    objections.iter().map(|&objection| self.objection(objection)).collect();
                let rest = forced.as_ref().map_or(String::new(), |(digit, squares)| {
                    format!(". Every way that is left {}", self.forces(*digit, squares))
                });
                format!("{} {}{rest}", names.tally(*tally), objections.join("; it "))
            }
            Reason::Balance { houses, inside, outside, total } => {
                self.balance(houses, inside, outside, *total)
            }
            Reason::LineTotal { operator, known, lines, part, others, rest, values } => format!(
                "{}. {}",
                self.rest_of_lines(lines, *operator, known, *rest),
                self.line_total(*operator, [part, others], values)
            ),
            &Reason::Inequalities(id) => self.inequalities(step, id),
            Reason::Rank { square, others, above } => {
                format!(
                    "{} is {} than {}, which need {} different digits",
                    names.square(*square),
                    if *above { "greater" } else { "less" },
                    names.squares(others),
                    others.len()
                )
            }
            &Reason::Border([from, to], relation) => {
                format!(
                    "there is {} between {} and {}, so their digits {}",
                    relation.name,
                    self.with_options(from),
                    names.square(to),
                    relation.meaning
                )
            }
            Reason::Ship { ship, berths } => {
                let places = if berths.len() > MOST_LISTED {
                    format!("{} places", berths.len())
                } else {
                    list(berths.iter().map(|berth| names.run(berth)), "and")
                };
                let outcome = match step.technique {
                    Technique::OnlyBerth => "just enough for what the list has of it",
                    Technique::ShipClash => {
                        "so no other ship may touch each of those or repeat a digit of it in a house"
                    }
                    _ => "and they agree on some squares",
                };
                format!(
                    "the counts, the water and the candidates leave {} only {places}, {outcome}",
                    names.ship(*ship)
                )
            }
            Reason::Unreached(_) => {
                "no ship that is still to be found can lie on these squares".into()
            }
        }
    }

    fn with_options(&self, square: Square) -> String {
        let options = self.before.options(square);
        let all = options == self.names.0.topology.digits;
        format!(
            "{} ({})",
            self.names.square(square),
            if all { "any digit".into() } else { names::digits(options, "or") }
        )
    }

    fn square(&self, step: &Step, square: Square) -> String {
        let name = self.names.square(square);
        match (step.technique, step.effects[0]) {
            (Technique::NakedSingle, _) => format!("{name} has one candidate left"),
            (Technique::ClearWater, _) => {
                format!("{name} is part of a ship, and nothing touches a ship's corners")
            }
            (_, Effect::Moor(ship, _)) => format!(
                "{name} is part of a ship, and only {} can cover it, in one way",
                self.names.ship(ship)
            ),
            _ => format!(
                "{name} is part of a ship, and all the ways in which a ship can cover it agree on this"
            ),
        }
    }

    fn chain(&self, links: &[Link]) -> String {
        let names = &self.names;
        let (start, digit) = (names.square(links[0].off.0), symbol(links[0].off.1));
        let clauses = links.iter().enumerate().map(|(i, link)| {
            let (square, holds) = (names.square(link.on.0), symbol(link.on.1));
            let ruled_out = if i == 0 {
                String::new()
            } else {
                format!("{} is not {} and ", names.square(link.off.0), symbol(link.off.1))
            };
            match link.house {
                Some(house) => format!(
                    "{ruled_out}{square} is {holds} (the other place in {})",
                    names.house(house)
                ),
                None => format!("{ruled_out}{} {holds}", if i == 0 { "it is" } else { "must be" }),
            }
        });
        let end = names.square(links[links.len() - 1].on.0);
        format!(
            "if {start} is not {digit}, then {}. So {start} or {end} is {digit}, and no square that sees both can be",
            clauses.collect::<Vec<_>>().join(", so ")
        )
    }
}

fn capital(text: &str) -> String {
    text[..1].to_uppercase() + &text[1..]
}
