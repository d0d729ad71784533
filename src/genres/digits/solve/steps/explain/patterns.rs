//! The reasons that rest on houses and candidates alone.

use super::Teller;
use crate::genres::digits::solve::Technique;
use crate::genres::digits::solve::steps::{Effect, Link, Reason, names};
use crate::puzzle::{Square, symbol};

impl Teller<'_> {
    pub(super) fn pattern(&self) -> Vec<String> {
        let (names, step) = (&self.names, self.step);
        let sentence = match &step.reason {
            &Reason::Square(square) => format!("{} has one candidate left", names.square(square)),
            &Reason::House(house) => match (step.technique, step.effects[0]) {
                (Technique::HiddenSingle, Effect::Write(_, digit)) => {
                    format!("{} has one place left for {}", names.house(house), symbol(digit))
                }
                _ => format!("{} has one empty square and lacks one digit", names.house(house)),
            },
            Reason::Hemmed { house, digit, squares } => format!(
                "{} has its {} in {}, and wherever it stands, the plain borders round it rule out the same",
                names.house(*house),
                symbol(*digit),
                names.either_square(squares),
            ),
            Reason::Confined { house, digit, squares, into } => format!(
                "{} can have its {} only in {}, so {}",
                names.house(*house),
                symbol(*digit),
                names.either_square(squares),
                into.map_or("no square that sees them all can hold it".into(), |into| {
                    format!("the rest of {} cannot", names.house(into))
                })
            ),
            Reason::Subset { house, digits, squares } => {
                let (house, digits, squares) =
                    (names.house(*house), names::digits(*digits, "and"), names.squares(squares));
                match step.technique.is_naked() {
                    true => format!(
                        "{squares} can hold only {digits} among them, so the rest of {house} cannot"
                    ),
                    false => format!("the only places for {digits} in {house} are {squares}"),
                }
            }
            Reason::Fish { digit, bases, covers, .. } => format!(
                "the places for {} in {} all lie in {}, so it goes nowhere else in those",
                symbol(*digit),
                names.houses(bases),
                names.houses(covers)
            ),
            Reason::Chain(links) => return self.chain(links),
            &Reason::XyzWing { pivot, wings, digit } => format!(
                "{} sees {}, so one of the three is {} and no square that sees them all can be",
                self.with_options(pivot),
                self.each_with_options(&wings),
                symbol(digit)
            ),
            Reason::WWing { pair, shared, house, digit } => {
                let (shared, digit, house) = (symbol(*shared), symbol(*digit), names.house(*house));
                return vec![
                    format!("{} are each {shared} or {digit}", names.squares(pair)),
                    format!(
                        "two {shared}s would leave {house} no place for {shared}, so one is {digit}"
                    ),
                ];
            }
            Reason::Colours { digit, colours, clash } => {
                let [first, second] = colours.each_ref().map(|colour| names.squares(colour));
                return vec![
                    format!("follow the houses with two places for {}", symbol(*digit)),
                    format!("either it is in {first}, or it is in {second}"),
                    clash.map_or("no square that sees both groups can hold it".into(), |pair| {
                        format!("{} see each other, so it is not the first", names.squares(&pair))
                    }),
                ];
            }
            Reason::Leftovers { lines, inside, outside } => {
                return vec![
                    format!(
                        "the regions that lie mostly in {} leave out {}, and stick out at {}",
                        names.houses(lines),
                        self.each_with_options(inside),
                        self.each_with_options(outside)
                    ),
                    "both sets hold the same digits".into(),
                ];
            }
            Reason::Marks { parity, .. } => {
                format!("a {} holds an {} digit", names::mark(*parity), names::parity(*parity))
            }
            Reason::Census { house, parity, squares } => format!(
                "{} has {} {} digits, and {} take them all",
                names.house(*house),
                squares.len(),
                names::parity(*parity),
                names.squares(squares)
            ),
            &Reason::Border([from, to], relation) => format!(
                "there is {} between {} and {}, so their digits {}",
                relation.name,
                self.with_options(from),
                names.square(to),
                relation.meaning
            ),
            reason => unreachable!("{reason:?} has words of its own"),
        };
        vec![sentence]
    }

    fn chain(&self, links: &[Link]) -> Vec<String> {
        let names = &self.names;
        let ((start, digit), end): (_, Square) = (links[0].off, links[links.len() - 1].on.0);
        let consequence = |link: &Link| match link.house {
            Some(house) => format!(
                "{} has its {} in {}",
                names.house(house),
                symbol(digit),
                names.square(link.on.0)
            ),
            None => format!("{} is {}", self.with_options(link.on.0), symbol(link.on.1)),
        };
        let (start, digit) = (names.square(start), symbol(digit));
        let first = match links[0].house {
            Some(_) => format!("if {start} is not {digit}, {}", consequence(&links[0])),
            None => format!("if {start} is not {digit}, it is {}", symbol(links[0].on.1)),
        };
        let later = links[1..].iter().map(|link| match link.house {
            Some(_) => {
                format!(
                    "then {} is not {digit}, and {}",
                    names.square(link.off.0),
                    consequence(link)
                )
            }
            None => format!("then {}", consequence(link)),
        });
        let last = format!("so {start} or {} is {digit}", names.square(end));
        [first].into_iter().chain(later).chain([last]).collect()
    }
}
