//! A step in plain English: the technique, the reason and the result.

use super::Technique;
use super::fillings::Arithmetic;
use super::lanes::Lanes;
use super::names::{self, Names, list};
use super::position::Position;
use super::step::{Effect, Link, Objection, Reason, Step};
use crate::puzzle::{Digits, Dot, Square, Squares, symbol};

/// The most ways, or berths, that a sentence lists.
const MOST_LISTED: usize = 16;

pub struct Teller<'a> {
    pub names: Names<'a>,
    pub before: &'a Position,
    pub after: &'a Position,
}

impl Teller<'_> {
    pub fn tell(&self, step: &Step) -> String {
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
            Reason::LineTotal { lines, part, others, rest, values } => {
                let digits = names.0.topology.digits;
                let product: u32 = digits.iter().map(u32::from).product();
                let sum = digits.sum() * lines.len() as u32;
                let (verb, whole, known) = match step.technique {
                    Technique::LineProduct => ("multiply to", product, product / rest),
                    _ => ("add up to", sum, sum - rest),
                };
                let mut sentence = format!("the digits of {} {verb} {whole}", names.houses(lines));
                if *rest != whole {
                    sentence +=
                        &format!(", of which written digits and settled cages make {known}");
                }
                if !others.is_empty() {
                    sentence += &format!(". Allowing for what {} can make", names.squares(others));
                } else {
                    sentence += ". Therefore";
                }
                let make = if part.len() == 1 { "be" } else { verb };
                format!("{sentence}, {} must {make} {}", names.squares(part), list(values, "or"))
            }
            &Reason::Slope(id) => self.slope(step, id),
            Reason::Rank { square, others, above } => {
                format!(
                    "{} is {} than {}, which need {} different digits",
                    names.square(*square),
                    if *above { "greater" } else { "less" },
                    names.squares(others),
                    others.len()
                )
            }
            &Reason::Border([from, to]) => {
                format!(
                    "there is no dot between {} and {}, so their digits differ and are neither consecutive nor double",
                    self.with_options(from),
                    names.square(to)
                )
            }
            Reason::Ship { ship, berths } => {
                let places = if berths.len() > MOST_LISTED {
                    format!("{} places", berths.len())
                } else {
                    list(berths.iter().map(|berth| names.run(berth)), "and")
                };
                let outcome = if step.technique == Technique::OnlyBerth {
                    "just enough for what the list has of it"
                } else {
                    "and they agree on some squares"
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
            (_, Effect::Moor(ship)) => format!(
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

    fn tally(&self, step: &Step, id: usize) -> String {
        let (tally, name) = (&self.names.0.tallies[id], self.names.tally(id));
        if step.technique == Technique::FreeSquare {
            return format!(
                "the cage at {} is one square and shows its digit",
                self.names.square(tally.squares[0])
            );
        }
        if let Arithmetic::Dot(dot) = tally.arithmetic() {
            let rule = if dot == Dot::White {
                "consecutive digits, other than 1 and 2"
            } else {
                "a digit and its double"
            };
            return format!(
                "{} and {} have a dot that joins {rule}",
                self.with_options(tally.squares[0]),
                self.with_options(tally.squares[1])
            );
        }
        let spell = |way: Lanes| {
            let mut digits: Vec<u8> =
                if tally.distinct { way.union().iter().collect() } else { way.digits().collect() };
            let circle = (tally.arithmetic() == Arithmetic::Arrow).then(|| way.get(0).lowest());
            digits.sort_unstable();
            let words: Vec<String> =
                digits.iter().filter(|&&digit| Some(digit) != circle).map(u8::to_string).collect();
            circle.map_or_else(
                || format!("{{{}}}", words.join(" ")),
                |circle| format!("{} = {circle}", words.join(" + ")),
            )
        };
        let mut ways: Vec<String> = tally
            .ways(tally.options(self.before))
            .iter()
            .flat_map(|ways| ways.iter().copied().map(spell))
            .collect();
        ways.sort();
        ways.dedup();
        let ways = if ways.len() > MOST_LISTED {
            format!("{} sets of digits, too many to list here", ways.len())
        } else {
            list(ways, "or")
        };
        format!(
            "with the candidates that it has, {name} can take only {ways}. Try each in every order that fits"
        )
    }

    fn forces(&self, digit: u8, squares: &[Square]) -> String {
        format!(
            "puts {} in {}, so no square that sees all of those can hold it",
            symbol(digit),
            self.names.either_square(squares)
        )
    }

    fn objection(&self, objection: Objection) -> String {
        let names = &self.names;
        let barred = |house, digits, victim: String| {
            format!(
                "cannot put {} together in {}, which would leave nothing for {victim}",
                names::digits(digits, "and"),
                names.house(house)
            )
        };
        match objection {
            Objection::Starves { house, digits, square } => {
                barred(house, digits, names.square(square))
            }
            Objection::Blocks { house, digits, tally } => barred(house, digits, names.tally(tally)),
            Objection::Lacks { house, digit } => format!(
                "must put {} in {}, which has no other place for it",
                symbol(digit),
                names.house(house)
            ),
        }
    }

    fn balance(
        &self,
        houses: &[usize],
        inside: &[Square],
        outside: &[Square],
        total: i64,
    ) -> String {
        let names = &self.names;
        let whole = names.0.topology.digits.sum() as usize * houses.len();
        let sum = |squares: &[Square]| {
            squares.iter().map(|&square| names.square(square)).collect::<Vec<_>>().join(" + ")
        };
        let equation = match (inside, outside) {
            (_, []) => format!("{} = {total}", sum(inside)),
            ([], _) => format!("{} = {}", sum(outside), -total),
            _ if total == 0 => format!("{} = {}", sum(inside), sum(outside)),
            _ => format!(
                "{} = {} {} {}",
                sum(inside),
                sum(outside),
                if total < 0 { '−' } else { '+' },
                total.abs()
            ),
        };
        format!(
            "the digits of {} add up to {whole}, and comparing that with the cages and written digits there gives {equation}",
            names.houses(houses)
        )
    }

    fn slope(&self, step: &Step, id: usize) -> String {
        let (names, slope) = (&self.names, &self.names.0.slopes[id]);
        let mut bounds = Vec::new();
        for effect in &step.effects {
            let &Effect::Strike(square, struck) = effect else { continue };
            let below = struck.highest() < self.after.options(square).lowest();
            let (own, far, relation) = if below { (1, 0, "greater") } else { (0, 1, "less") };
            let limit = |other: Square| {
                if below {
                    i16::from(self.after.options(other).lowest())
                } else {
                    -i16::from(self.after.options(other).highest())
                }
            };
            let neighbours =
                slope.pairs.iter().filter(|pair| pair[own] == square).map(|pair| pair[far]);
            if let Some(other) = neighbours.max_by_key(|&other| limit(other)) {
                let qualifier = match (self.after.options(other).is_open(), below) {
                    (false, _) => "",
                    (true, true) => "at least ",
                    (true, false) => "at most ",
                };
                let bound = format!(
                    "{} is {relation} than {} ({qualifier}{})",
                    names.square(square),
                    names.square(other),
                    limit(other).abs()
                );
                if !bounds.contains(&bound) {
                    bounds.push(bound);
                }
            }
        }
        format!("by {}, {}", names.slope(id), bounds.join("; "))
    }

    fn result(&self, effects: &[Effect]) -> String {
        let names = &self.names;
        let (mut sentences, mut afloat, mut water, mut narrowed) =
            (Vec::new(), Vec::new(), Vec::new(), Squares::NONE);
        for &effect in effects {
            match effect {
                Effect::Write(square, digit) => {
                    sentences.push(format!("Write {} in {}.", symbol(digit), names.square(square)))
                }
                Effect::Afloat(square) => afloat.push(square),
                Effect::Water(square) => water.push(square),
                Effect::Moor(ship) => sentences.push(format!("Tick off {}.", names.ship(ship))),
                Effect::Strike(square, _) => narrowed.insert(square),
            }
        }
        for (squares, what) in [(afloat, "ship"), (water, "water")] {
            sentences.extend(
                (!squares.is_empty())
                    .then(|| format!("Mark {} as {what}.", names.squares(&squares))),
            );
        }
        // Say what goes or what stays, whichever is less to read.
        let kept = |square| self.after.pencil(square);
        let struck = |square| self.before.pencil(square) - kept(square);
        if narrowed.iter().map(|square| kept(square).len()).sum::<usize>()
            < narrowed.iter().map(|square| struck(square).len()).sum()
        {
            sentences.push(format!("Keep only {}.", self.by_digits(narrowed, kept, "in")));
        } else if !narrowed.is_empty() {
            sentences.push(format!("Strike {}.", self.by_digits(narrowed, struck, "from")));
        }
        sentences.join(" ")
    }

    /// `1 and 2 from r1c1 and r1c2; 3 from r1c3`.
    fn by_digits(
        &self,
        squares: Squares,
        digits_of: impl Fn(Square) -> Digits,
        joint: &str,
    ) -> String {
        let mut groups: Vec<(Digits, Vec<Square>)> = Vec::new();
        for square in squares.iter() {
            match groups.iter_mut().find(|(digits, _)| *digits == digits_of(square)) {
                Some((_, group)) => group.push(square),
                None => groups.push((digits_of(square), vec![square])),
            }
        }
        let phrases = groups.iter().map(|(digits, group)| {
            format!("{} {joint} {}", names::digits(*digits, "and"), self.names.squares(group))
        });
        phrases.collect::<Vec<_>>().join("; ")
    }
}

fn capital(text: &str) -> String {
    text[..1].to_uppercase() + &text[1..]
}
