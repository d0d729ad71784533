//! How phrases name houses, clues and candidates.

use crate::genres::digits::solve::kit::*;

impl From<Digits> for Phrase {
    fn from(digits: Digits) -> Phrase {
        Joint::And.of(digits.iter())
    }
}

impl From<Squares> for Phrase {
    fn from(squares: Squares) -> Phrase {
        Joint::And.of(squares.iter())
    }
}

impl Board {
    /// Houses by their numbers, if they are all rows or all columns of one grid.
    pub fn name_lines(&self, houses: &[&House]) -> Option<Phrase> {
        let (numbers, frame) = self.line_numbers(houses)?;
        let (noun, numbers) = (houses[0].kind.noun(), Joint::And.of(numbers));
        let place = match houses.len() {
            1 => say!(format!("hints.{noun}"), row = numbers.clone(), column = numbers),
            _ => say!(format!("name.{noun}s"), numbers),
        };
        let Some(frame) = frame else { return Some(place) };
        let size = usize::from(self.size());
        let position = self.name_position([frame.top, frame.left], [size, size]);
        Some(say!("name.in-grid", place, position))
    }

    /// A house for a reader who has no figure: by its number, its position or one of its squares.
    pub fn name_house(&self, house: &House, square: Square) -> Phrase {
        self.name_lines(&[house]).unwrap_or_else(|| {
            let [first, last] = [0, house.squares.len() - 1].map(|at| house.squares[at]);
            let ((top, left), (bottom, right)) = (self.position(first), self.position(last));
            let span = [bottom + 1 - top, (right + 1).saturating_sub(left)];
            match house.kind {
                HouseKind::Box if self.height() <= 3 * span[0] && self.width() <= 3 * span[1] => {
                    say!("name.box.placed", position = self.name_position([top, left], span))
                }
                kind => say!(format!("name.{}.at", kind.noun()), square),
            }
        })
    }

    fn name_position(&self, [top, left]: [usize; 2], [rows, columns]: [usize; 2]) -> Phrase {
        let third = |from, length, all| usize::from(from > 0) + usize::from(from + length == all);
        let down = ["top", "middle", "bottom"][third(top, rows, self.height())];
        let across = ["left", "middle", "right"][third(left, columns, self.width())];
        say!(format!("name.position.{down}-{across}"))
    }
}

impl Constraints {
    /// Beside a figure, a house that has no number is `shaded`, `one` of its kind, or `its` own.
    pub fn name_houses(&self, ids: &[HouseId], how: &str) -> Phrase {
        let board = self.board();
        let houses = Vec::from_iter(ids.iter().map(|&id| &board.houses()[id]));
        board.name_lines(&houses).unwrap_or_else(|| {
            let named = houses.iter().map(|house| board.name_house(house, house.squares[0]));
            let shown = match houses[..] {
                [house] => say!(format!("name.{}.{how}", house.kind.noun())),
                _ => say!("name.shaded-houses", count = houses.len()),
            };
            shown.or_alone(Joint::And.of(named))
        })
    }

    pub fn name_house(&self, id: HouseId) -> Phrase {
        self.name_houses(&[id], "shaded")
    }

    /// A clue with its number or mark. Beside a figure it is shaded.
    pub fn name_tally(&self, id: usize) -> Phrase {
        say!(format!("name.{}.shaded", self.tallies[id].kind.noun())).or_alone(self.name_clue(id))
    }

    pub fn name_clue(&self, id: usize) -> Phrase {
        let tally = &self.tallies[id];
        let (noun, square) = (tally.kind.noun(), tally.squares[0]);
        let house = self.line_of(tally).map_or(Phrase::NOTHING, |line| self.name_house(line));
        let with = |total: Phrase| say!(format!("name.{noun}.with"), total, square, house);
        match tally.arithmetic() {
            Arithmetic::Cage(operator, total) if !tally.kind.is_run() => {
                let sign = if operator == Operator::Hidden { "" } else { operator.sign() };
                with(Phrase::terms(sign, [total.into(), Phrase::NOTHING]))
            }
            Arithmetic::Cage(_, total) | Arithmetic::Sum(total) => with(total.into()),
            Arithmetic::Sandwich(total) => with(usize::from(total).into()),
            Arithmetic::View(clues) => {
                let row = |at: usize| self.board().position(tally.squares[at]).0;
                let sides = if row(0) == row(1) { ["left", "right"] } else { ["top", "bottom"] };
                let given = clues.into_iter().zip(sides).filter(|&(clue, _)| clue != 0);
                let each = given.map(|(clue, side)| say!(format!("name.view.{side}"), clue));
                with(Joint::And.of(each))
            }
            Arithmetic::Pair(relation) => relation.name_at(&tally.squares),
            Arithmetic::Arrow | Arithmetic::Series => {
                say!(format!("name.{noun}.at"), squares = square)
            }
        }
    }

    pub fn name_inequalities(&self, id: usize) -> Phrase {
        let group = &self.inequalities[id];
        let key = if group.is_path { "name.thermometer.at" } else { "name.signs" };
        say!(key, squares = group.squares[0])
    }
}

impl Relation {
    pub fn name_at(&self, squares: &[Square]) -> Phrase {
        say!(format!("name.mark.{}", self.name), squares)
    }

    /// What it asks of a pair, and what one of them may hold.
    pub fn explain(&self, squares: &[Square], square: Square, digits: Digits) -> Phrase {
        let table = if self.kind.noun() == "dot" { "border" } else { "mark" };
        let digits = Joint::Or.of(digits.iter());
        say!(format!("lessons.{table}.{}", self.name), squares, square, digits)
    }
}

impl Moment<'_> {
    /// The candidates of some squares, for a reader who has no figure.
    pub fn candidates(&self, squares: impl IntoIterator<Item = Square>) -> Phrase {
        let empty = squares.into_iter().filter(|&square| !self.before.is_written(square));
        let each = empty.map(|square| match self.before.pencil(square) {
            all if all == self.topology.digits => say!("steps.blank", square),
            some => say!("steps.pencilled", square, digits = Phrase::terms("/", some.iter())),
        });
        Phrase::NOTHING.or_listed(say!("steps.candidates", squares = Joint::And.of(each)))
    }

    /// The rule between two squares, judged from the one that the step leaves alone.
    pub fn across(&self, pair: &[Square], relation: &Relation) -> Phrase {
        let options = |square: Square| self.before.options(square);
        let doubt = |&square: &Square| (self.step.struck().has(square), options(square).len());
        let known = pair.iter().copied().min_by_key(doubt).unwrap_or_default();
        relation.explain(pair, known, options(known))
    }
}
