//! Rules that are marks on borders: each is a table for a pair of squares.

use crate::genres::digits::rules::prelude::*;
use crate::sorting::Sortable;

pub type Pairs = Vec<[Square; 2]>;

/// The givens of a 9×9 from easy to expert, and how often a miss is mended.
pub type Digging = [(RangeInclusive<usize>, usize); 4];

/// What a rule of marks has of its own. [`Marked`] makes a [`Rule`] of it.
pub trait BorderRule: Clone + Debug + Default + Eq + Hash {
    const PROFILE: Profile;
    /// One for each of its record keys, of which it has two at most.
    const MARKS: &[&Relation];
    /// What a border without a mark says, where every possible mark is shown.
    const BARE: Option<&Relation> = None;
    /// The size and the digits of its example.
    const EXAMPLE: (u8, &str);

    const GIVENS: Digging;
    const DRAW: fn(&[Pairs; 2], &Pen, &mut Layers) = |_, _, _| {};
}

/// The borders that carry each mark.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Marked<M> {
    pub pairs: [Pairs; 2],
    marks: PhantomData<M>,
}

impl<M: BorderRule> Marked<M> {
    fn new(pairs: [Pairs; 2]) -> Self {
        Marked { pairs, marks: PhantomData }
    }

    /// Every mark that a solution allows, in canonical form. Where two would do, it has the later.
    fn on(board: &Board, solution: &Grid) -> Self {
        let mark = |[a, b]: [Square; 2]| {
            M::MARKS.iter().rposition(|mark| (mark.allows)(solution[a], solution[b]))
        };
        Self::new([0, 1].map(|at| board.borders().filter(|&pair| mark(pair) == Some(at)).collect()))
    }

    fn each(&self) -> impl Iterator<Item = ([Square; 2], &'static Relation)> {
        let lists = self.pairs.iter().zip(M::MARKS);
        lists.flat_map(|(pairs, &mark)| pairs.iter().map(move |&pair| (pair, mark)))
    }

    fn has(&self, border: [Square; 2]) -> bool {
        self.pairs.iter().any(|pairs| lists(pairs, border))
    }

    fn marked_twice(&self) -> Option<[Square; 2]> {
        self.pairs[0].iter().copied().find(|&pair| lists(&self.pairs[1], pair))
    }

    fn keeping_some(&self, mut is_kept: impl FnMut() -> bool) -> Self {
        Self::new(self.pairs.clone().map(|pairs| pairs.into_iter().filter(|_| is_kept()).collect()))
    }
}

fn lists(pairs: &[[Square; 2]], [a, b]: [Square; 2]) -> bool {
    pairs.iter().any(|&[x, y]| (x, y) == (a, b) || (x, y) == (b, a))
}

impl<M: BorderRule> Rule for Marked<M>
where
    Self: Into<Clues>,
{
    const PROFILE: Profile = M::PROFILE;

    fn read(record: Node, board: &Board) -> Result<Self, Fault> {
        let read = |at: usize| {
            M::PROFILE.keys.get(at).map_or(Ok(Vec::new()), |key| record::pairs(record, key, board))
        };
        let marked = Self::new([read(0)?, read(1)?]);
        // Marks that no digits could both obey are a contradiction instead.
        if let (Some(pair), [first, second]) = (marked.marked_twice(), M::MARKS)
            && (1..=board.size())
                .any(|a| (1..=board.size()).any(|b| (first.allows)(a, b) && (second.allows)(a, b)))
        {
            let [a, b] = pair.map(|square| board.name(square));
            let [first, second] = [first, second].map(|mark| mark.name.replace('-', " "));
            let cause = format!("the border of {a} and {b} has both a {first} and a {second}");
            return Err(Fault::new(cause, "only one can be drawn there: take the other out"));
        }
        Ok(marked)
    }

    fn write(&self, board: &Board, _: &Solution, record: &mut Fields) {
        for (key, pairs) in M::PROFILE.keys.iter().zip(&self.pairs) {
            record.put(key, record::lists(board, pairs));
        }
    }

    fn canonical(&self) -> Self {
        Self::new(self.pairs.each_ref().map(|pairs| {
            let mut pairs: Pairs = pairs.iter().map(|&[a, b]| [a.min(b), a.max(b)]).collect();
            pairs.order();
            pairs.dedup();
            pairs
        }))
    }

    fn holds(&self, board: &Board, solution: &Solution) -> bool {
        let obeys = |[a, b]: [Square; 2], relation: &Relation| {
            (relation.allows)(solution.grid[a], solution.grid[b])
        };

        self.each().all(|(pair, mark)| obeys(pair, mark))
            && M::BARE.is_none_or(|bare| board.borders().all(|it| obeys(it, bare) || self.has(it)))
    }

    fn contradiction(&self, _: &Board) -> Option<Phrase> {
        Some(say!("contradiction.two-marks", squares = &self.marked_twice()?[..]))
    }

    fn constrain(&self, constraints: &mut Constraints) {
        self.each().for_each(|(pair, mark)| constraints.add_tally(&pair, Arithmetic::Pair(mark)));
        if let Some(bare) = M::BARE {
            let borders: Pairs =
                constraints.board().borders().filter(|&it| !self.has(it)).collect();
            constraints.bare_borders.extend(borders.into_iter().map(|border| (border, bare)));
        }
    }

    /// Where a bare border says nothing, some of the possible marks are left out.
    fn lay(attempt: &mut Attempt) -> Option<Self> {
        let all = Self::on(attempt.board, attempt.solution);
        Some(if M::BARE.is_some() { all } else { all.keeping_some(|| attempt.random.below(3) > 0) })
    }

    fn recipe(&self, attempt: &mut Attempt) -> Recipe {
        let (givens, rounds) = attempt.goal.pick(M::GIVENS);
        let steady = Standards::steady(attempt.goal.ceiling());
        Recipe::dig(attempt.scaled(givens), rounds).with(steady).or_generous(attempt, 40)
    }

    fn draw(&self, pen: &Pen, layers: &mut Layers) {
        M::DRAW(&self.pairs, pen, layers);
    }

    fn example(_: &[Operator]) -> Example {
        let mut is_kept = [true, false].into_iter().cycle();
        let is_kept = || is_kept.next() == Some(true) || M::BARE.is_some();
        Example::new::<Self>(M::EXAMPLE.0, M::EXAMPLE.1)
            .read_off(|board, solution| Self::on(board, solution).keeping_some(is_kept))
    }
}

/// White dots and black.
pub fn dots([white, black]: &[Pairs; 2], pen: &Pen, layers: &mut Layers) {
    let radius = 0.115 * pen.square;
    let discs = |pairs: &[[Square; 2]], radius: f32| -> Path {
        pairs.iter().map(|&pair| Path::circle(pen.border(pair), radius)).collect()
    };
    let width = pen.weights.thin.max(0.025 * pen.square);
    // The line stops short of a dot, or a black one on a heavy line would be a mere swelling.
    let (clear, all) = (radius + 0.045 * pen.square, [&white[..], black].concat());
    layers.breaks.extend(all.iter().map(|&pair| (pen.border(pair), clear)));
    // So does another rule's drawing.
    let is_crowded = pen.rules.kinds_of_clue() > 1;
    let ground = if is_crowded { discs(&all, clear) } else { discs(white, radius) };
    layers.over.fill(ground, Paint::WHITE);
    layers.over.stroke(discs(white, radius - width / 2.0 + 0.1), Stroke::black(width));
    layers.over.fill(discs(black, radius), Paint::BLACK);
}

/// X and V, drawn as strokes so that they keep their size and weight in any type.
pub fn letters([x, v]: &[Pairs; 2], pen: &Pen, layers: &mut Layers) {
    let (clear, all) = (0.2 * pen.square, [&x[..], v].concat());
    layers.breaks.extend(all.iter().map(|&pair| (pen.border(pair), clear)));
    if pen.rules.kinds_of_clue() > 1 {
        let discs = all.iter().map(|&pair| Path::circle(pen.border(pair), 0.9 * clear));
        layers.over.fill(discs.collect(), Paint::WHITE);
    }
    let stroke = |pair, places: &[(f32, f32)]| {
        Path::line(
            places.iter().map(|&(x, y)| pen.border(pair) + point(0.095 * x, 0.12 * y) * pen.square),
        )
    };
    let crosses =
        x.iter().flat_map(|&pair| [1.0, -1.0].map(|x| stroke(pair, &[(-x, -1.0), (x, 1.0)])));
    let vees = v.iter().map(|&pair| stroke(pair, &[(-1.0, -1.0), (0.0, 1.0), (1.0, -1.0)]));
    let width = (pen.square * if pen.is_answer { 0.03 } else { 0.042 }).max(pen.weights.thin);
    layers.over.stroke(crosses.chain(vees).collect(), Stroke::round(Paint::BLACK, width));
}
