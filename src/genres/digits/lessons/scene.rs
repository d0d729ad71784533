//! One step of the solver, drawn so that a reader can check it from the figure alone.

use crate::genres::digits::figure::Diagram;
use crate::genres::digits::grid::{ClueKind, Digits, Squares};
use crate::genres::digits::rules::Puzzle;
use crate::genres::digits::solve::constraints::Tally;
use crate::genres::digits::solve::{
    Constraints, Effect, Link, Objection, Position, Reason, Step, Technique, corners,
};
use crate::puzzle::Square;

#[derive(Clone)]
pub struct Scene {
    pub step: Step,
    pub before: Position,
    /// Of the whole board. Whoever sets it chooses the window.
    pub diagram: Diagram,
    /// What a window must show.
    pub needed: Squares,
    /// The one digit that is pencilled in, everywhere. Otherwise some squares have all their marks.
    pub only: Option<u8>,
    /// Whether it is a single that the written digits give, with no need of pencil marks.
    pub is_plain: bool,
}

impl Scene {
    pub fn new(
        puzzle: &Puzzle,
        constraints: &Constraints,
        before: &Position,
        step: &Step,
    ) -> Scene {
        let mut scene = Scene {
            step: step.clone(),
            before: before.clone(),
            diagram: Diagram { is_numbered: true, ..Diagram::of(puzzle, before) },
            needed: Squares::NONE,
            only: None,
            is_plain: false,
        };
        match step.effects[..] {
            [Effect::Write(square, digit)] => scene.single(constraints, square, digit),
            _ => {
                scene.evidence(constraints);
                scene.effects();
            }
        }
        scene.needed = scene.needed | scene.diagram.shaded | scene.diagram.stressed;
        // The clue of a diagonal stands outside the square beside its first.
        let is_used =
            |tally: &&Tally| (Squares::from(&tally.squares[..]) - scene.diagram.shaded).is_empty();
        let slants = constraints.tallies.iter().filter(|tally| tally.kind == ClueKind::Slant);
        let beside =
            slants.filter(is_used).flat_map(|it| constraints.board().beside(it.squares[0]));
        scene.needed = scene.needed | beside.collect();
        scene
    }

    /// Each square with the candidates that the step crosses out there.
    pub fn strikes(&self) -> Vec<(Square, Digits)> {
        let marks = self.diagram.puzzle.board.squares().zip(&self.diagram.marks);
        marks
            .map(|(square, marks)| (square, marks.struck))
            .filter(|(_, struck)| !struck.is_empty())
            .collect()
    }

    /// The squares that it leaves with one candidate, and that digit.
    pub fn settled(&self) -> Vec<(Square, u8)> {
        let left = self
            .strikes()
            .into_iter()
            .map(|(square, struck)| (square, self.before.pencil(square) - struck));
        left.filter(|(_, left)| left.len() == 1)
            .map(|(square, left)| (square, left.lowest()))
            .collect()
    }

    fn shade(&mut self, squares: Squares) {
        self.diagram.shaded = self.diagram.shaded | squares;
    }

    fn stress(&mut self, squares: Squares) {
        self.diagram.stressed = self.diagram.stressed | squares;
    }

    fn pencil(&mut self, squares: Squares) {
        self.diagram.pencil(&self.before, squares, Digits::ANY);
        self.needed = self.needed | squares;
    }

    fn shade_and_pencil(&mut self, squares: Squares) {
        self.shade(squares);
        self.pencil(squares);
    }

    fn pencil_only(&mut self, digit: u8) {
        let all = self.diagram.puzzle.board.squares().collect();
        self.diagram.pencil(&self.before, all, Digits::only(digit));
        self.only = Some(digit);
    }

    fn ring(&mut self, squares: &[Square], digits: Digits) {
        squares.iter().for_each(|square| self.diagram.marks[square.index()].ringed |= digits);
    }

    fn frame(&mut self, squares: &[Square], digits: Digits) {
        squares.iter().for_each(|square| self.diagram.marks[square.index()].boxed |= digits);
    }

    fn single(&mut self, constraints: &Constraints, square: Square, digit: u8) {
        let (topology, digits) = (&constraints.topology, self.diagram.found.grid.clone());
        let plain = constraints.start(&digits);
        let holders = |of: Square, digit: u8| {
            topology.peer_set(of).iter().filter(|&peer| digits[peer] == digit).collect::<Squares>()
        };
        let own = Squares::from(&[square][..]);
        self.needed = own;
        self.is_plain = true;
        match (self.step.technique, &self.step.reason) {
            (Technique::HiddenSingle, &Reason::House(house)) => {
                let house = topology.house_set(house);
                let others = (house - own).iter().filter(|&other| digits[other] == 0);
                self.is_plain = others.clone().all(|other| !plain.pencil(other).has(digit));
                self.shade(house);
                if self.is_plain {
                    for other in others {
                        self.diagram.strike(other, Digits::only(digit));
                        if (holders(other, digit) & self.diagram.stressed).is_empty() {
                            self.stress(holders(other, digit).iter().take(1).collect());
                        }
                    }
                } else {
                    self.pencil(house);
                }
            }
            (_, &Reason::House(house)) => self.shade(topology.house_set(house)),
            (Technique::NakedSingle, _) if plain.pencil(square).is_open() => {
                self.is_plain = false;
                self.shade_and_pencil(own);
            }
            (Technique::NakedSingle, _) => {
                self.shade(topology.peer_set(square));
                let others = topology.digits - Digits::only(digit);
                self.stress(
                    others
                        .iter()
                        .filter_map(|other| holders(square, other).iter().next())
                        .collect(),
                );
            }
            _ => self.shade(own),
        }
        if self.is_plain {
            self.diagram.found.grid[square] = digit;
            self.diagram.marked = own;
        } else {
            self.ring(&[square], Digits::only(digit));
        }
    }

    fn evidence(&mut self, constraints: &Constraints) {
        let topology = &constraints.topology;
        let set = |squares: &[Square]| Squares::from(squares);
        let houses = |ids: &[usize]| topology.union(ids);
        let tally = |id: usize| set(&constraints.tallies[id].squares);
        let cages_in = |area: Squares| {
            let cages = constraints.tallies.iter().filter(|tally| tally.operator().is_some());
            cages.filter(move |cage| !(set(&cage.squares) & area).is_empty())
        };
        match self.step.reason.clone() {
            Reason::Confined { house, digit, squares, .. } => {
                self.pencil_only(digit);
                self.shade(houses(&[house]));
                self.ring(&squares, Digits::only(digit));
            }
            Reason::Hemmed { house, digit, squares } => {
                self.shade_and_pencil(houses(&[house]));
                self.ring(&squares, Digits::only(digit));
            }
            Reason::Subset { house, squares, .. } | Reason::Census { house, squares, .. } => {
                self.shade_and_pencil(houses(&[house]));
                self.stress(set(&squares));
            }
            Reason::Fish { digit, bases, squares, .. } => {
                self.pencil_only(digit);
                self.shade(houses(&bases));
                self.ring(&squares, Digits::only(digit));
            }
            Reason::Chain(links) => self.chain(&links, houses),
            Reason::XyzWing { pivot, wings: [a, b], digit } => {
                self.shade_and_pencil(set(&[pivot, a, b]));
                self.stress(set(&[pivot]));
                self.ring(&[pivot, a, b], Digits::only(digit));
            }
            Reason::WWing { pair, shared, house, digit } => {
                self.shade_and_pencil(houses(&[house]));
                self.stress(set(&pair));
                self.pencil(set(&pair));
                self.ring(&pair, Digits::only(digit));
                self.frame(topology.house(house), Digits::only(shared));
            }
            Reason::Colours { digit, colours: [first, second], .. } => {
                self.pencil_only(digit);
                self.shade(set(&first) | set(&second));
                self.ring(&first, Digits::only(digit));
                self.frame(&second, Digits::only(digit));
                let meets = |house: Squares, colour| !(house & set(colour)).is_empty();
                let links = topology
                    .house_sets()
                    .iter()
                    .filter(|&&house| meets(house, &first) && meets(house, &second));
                self.needed = links.fold(self.needed, |all, &house| all | house);
            }
            Reason::Leftovers { lines, inside, outside } => {
                self.shade(houses(&lines));
                self.stress(set(&inside) | set(&outside));
                self.pencil(self.diagram.stressed);
            }
            Reason::Marks { squares, .. } => {
                // The step takes in the whole grid, and one box shows it as well.
                let struck = self.step.changed();
                let rooms = topology.boxes.clone().map(|room| topology.house_set(room));
                let room = rooms.rev().max_by_key(|&room| (room & struck).len()).unwrap_or(struck);
                self.step
                    .effects
                    .retain(|effect| effect.square().is_some_and(|square| room.has(square)));
                self.shade_and_pencil(set(&squares) & room & struck);
            }
            Reason::Tally(id) => self.shade_and_pencil(tally(id)),
            Reason::Touching { squares, .. } => self.shade_and_pencil(set(&squares)),
            Reason::Corners(squares) => {
                let clues =
                    corners::sides(squares).map(|side| corners::clue_along(constraints, side));
                clues.iter().flatten().for_each(|clue| self.shade_and_pencil(set(&clue.squares)));
                self.stress(set(&squares));
                self.pencil(set(&squares));
            }
            Reason::Area { runs, inside, outside, .. } => {
                runs.iter().for_each(|&run| self.shade(tally(run)));
                self.stress(set(&inside) | set(&outside));
                self.pencil(self.diagram.stressed);
            }
            Reason::Forced { tally: id, digit, squares } => {
                self.shade_and_pencil(tally(id));
                self.ring(&squares, Digits::only(digit));
            }
            Reason::Clash { tally: id, objections, forced } => {
                self.shade_and_pencil(tally(id));
                for objection in objections {
                    match objection {
                        Objection::Starves { square, .. } => self.stress(set(&[square])),
                        Objection::Blocks { tally: other, .. } => self.stress(tally(other)),
                        Objection::Lacks { house, .. } => self.pencil(houses(&[house])),
                    }
                }
                self.pencil(self.diagram.stressed);
                forced
                    .into_iter()
                    .for_each(|(digit, squares)| self.ring(&squares, Digits::only(digit)));
            }
            Reason::Balance { houses: ids, inside, outside, .. } => {
                self.shade(houses(&ids));
                self.stress(set(&inside) | set(&outside));
                self.pencil(self.diagram.stressed);
                self.needed =
                    cages_in(houses(&ids)).fold(self.needed, |all, cage| all | set(&cage.squares));
            }
            Reason::LineTotal { operator, lines, part, .. } => {
                let area = houses(&lines);
                self.shade(area);
                self.stress(set(&part));
                self.pencil(set(&part));
                // A whole cage with the line's own sign shows its total.
                for cage in cages_in(area) {
                    if cage.operator() != Some(operator) || !(set(&cage.squares) - area).is_empty()
                    {
                        self.pencil(set(&cage.squares));
                    }
                }
            }
            Reason::Inequalities(id) => {
                self.shade_and_pencil(set(&constraints.inequalities[id].squares))
            }
            Reason::Rank { square, others, .. } => {
                self.shade_and_pencil(set(&others));
                self.stress(set(&[square]));
                let groups =
                    constraints.inequalities.iter().filter(|group| group.squares.contains(&square));
                self.needed = groups.fold(self.needed, |all, group| all | set(&group.squares));
            }
            Reason::Border(pair, _) => self.shade_and_pencil(set(&pair)),
            Reason::House(line) => self.fleet(constraints, houses(&[line])),
            Reason::Square(square) => self.fleet(constraints, set(&[square])),
            Reason::Ship { berths, .. } => self.fleet(constraints, set(&berths.concat())),
            Reason::Unreached(_) => self.fleet(constraints, Squares::NONE),
        }
    }

    fn chain(&mut self, links: &[Link], houses: impl Fn(&[usize]) -> Squares) {
        let (first, last) = (links[0].off, links[links.len() - 1].on);
        let ids: Vec<usize> = links.iter().filter_map(|link| link.house).collect();
        let joints: Vec<Square> = links.iter().flat_map(|link| [link.off.0, link.on.0]).collect();
        self.ring(&[first.0, last.0], Digits::only(first.1));
        if ids.len() == links.len() {
            self.pencil_only(first.1);
            self.shade(houses(&ids));
            self.frame(&joints, Digits::only(first.1));
        } else {
            self.shade_and_pencil(houses(&ids) | joints[..].into());
        }
    }

    /// Where a ship can lie rests on the counts, and on every candidate that has been crossed out.
    fn fleet(&mut self, constraints: &Constraints, evidence: Squares) {
        self.shade(evidence);
        let all = constraints.board().squares();
        if !matches!(self.step.technique, Technique::FleetCount | Technique::ClearWater) {
            self.pencil(narrowed(constraints, &self.before));
        }
        self.needed = all.collect();
    }

    fn effects(&mut self) {
        for effect in self.step.effects.clone() {
            match effect {
                Effect::Strike(square, digits) => {
                    if self.only.is_none() {
                        self.pencil(Squares::from(&[square][..]));
                    }
                    self.diagram.strike(square, digits);
                    self.needed.insert(square);
                }
                Effect::Water(square) => self.diagram.stressed.insert(square),
                Effect::Afloat(square) => self.diagram.shaded.insert(square),
                Effect::Bar(_, ends) => {
                    let board = &self.diagram.puzzle.board;
                    let berth = crate::genres::digits::figure::Window::round(board, ends);
                    self.stress(
                        board.squares().filter(|&square| berth.shows(board, square)).collect(),
                    );
                }
                Effect::Write(..) | Effect::Moor(..) => {}
            }
        }
    }
}

/// The squares with fewer candidates than the written digits leave them.
pub fn narrowed(constraints: &Constraints, position: &Position) -> Squares {
    let plain = constraints.start(&position.grid(&constraints.topology));
    constraints.board().squares().filter(|&s| plain.pencil(s) != position.pencil(s)).collect()
}
