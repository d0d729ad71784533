//! The reasons that rest on a fleet.

use super::Teller;
use crate::genres::digits::solve::Technique;
use crate::genres::digits::solve::steps::redo::fleet::berths;
use crate::genres::digits::solve::steps::{Effect, Reason};
use crate::names::list;
use crate::puzzle::Square;

/// The most places that a sentence lists.
const MOST_LISTED: usize = 16;

impl Teller<'_> {
    pub(super) fn ships(&self) -> Vec<String> {
        let names = &self.names;
        match (&self.step.reason, self.step.technique) {
            (&Reason::House(line), _) => vec![self.count(line)],
            (&Reason::Square(square), Technique::ClearWater) => vec![format!(
                "{} is part of a ship, and nothing touches a ship's corners",
                names.square(square)
            )],
            (&Reason::Square(square), _) => self.covering(square),
            (Reason::Ship { ship, berths }, technique) => {
                let joint = if technique == Technique::OnlyBerth { "and" } else { "or" };
                let places = match berths.len() {
                    count if count > MOST_LISTED => format!("{count} places"),
                    _ => list(berths.iter().map(|berth| names.run(berth)), joint),
                };
                let places = format!(
                    "the counts, water and candidates leave {} only {places}",
                    names.ship(*ship)
                );
                let outcome = match technique {
                    Technique::ShipOverlap => {
                        "a square that they all cover is ship, and one that they all touch is water"
                    }
                    Technique::ShipClash => {
                        "no other ship may touch it, or repeat its digit in a house, wherever it lies"
                    }
                    _ => return vec![places],
                };
                vec![places, outcome.into()]
            }
            _ => vec![
                "the counts, water and candidates let no missing ship reach some squares".into(),
            ],
        }
    }

    fn count(&self, line: usize) -> String {
        let (constraints, name) = (self.names.0, self.names.house(line));
        let count = constraints.fleet.as_ref().map_or(0, |fleet| fleet.counts[line]);
        let afloat = self.before.sea.as_ref().map(|sea| sea.afloat).unwrap_or_default();
        let found: Vec<Square> = (afloat & constraints.topology.house_set(line)).iter().collect();
        let rest = match self.step.effects[0] {
            Effect::Afloat(_) => ", and just so many squares that are not water".into(),
            _ if count == 0 => String::new(),
            _ => format!(", met by {}", self.names.squares(&found)),
        };
        format!("{name} has a count of {count}{rest}")
    }

    /// The ships that can lie on a square that is part of one.
    fn covering(&self, square: Square) -> Vec<String> {
        let names = &self.names;
        let mut covering = berths(names.0, self.before);
        covering.retain(|(_, berth)| berth.hull.has(square));
        let ships = covering.chunk_by(|a, b| a.0 == b.0).map(|places| {
            let runs = places.iter().map(|(_, berth)| names.run(&berth.squares));
            format!("{} at {}", names.ship(places[0].0), list(runs, "or"))
        });
        let ships = ships.enumerate().map(|(at, ship)| match at {
            0 => format!("it can be {}{ship}", if covering.len() == 1 { "only " } else { "" }),
            _ => format!("or {ship}"),
        });
        [format!("{} is part of a ship", names.square(square))].into_iter().chain(ships).collect()
    }
}
