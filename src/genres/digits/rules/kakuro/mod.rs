//! Each run of white squares, across or down, holds different digits that add up to its clue.

mod layout;
mod pattern;

use std::collections::BTreeSet;

use self::pattern::Whites;
use super::families::sums::SumClue;
use super::prelude::*;
use crate::genres::digits::solve::constraints::Tally;
use crate::limits;
use crate::puzzle::{Edition, Level};
use crate::sorting::ascending;

/// The most rows or columns: 32, and those of the clues.
const MOST_LINES: u8 = 33;

/// The least score of a level, in hundredths of the most of the level below.
const APART_PERCENT: u32 = 130;

/// Black blocks would drink toner, and show through thin paper.
const BLOCK: Paint = Paint::Grey(24);
/// The half of a block that holds a total is paler, for the figures' sake.
const HALF: Paint = Paint::Grey(9);

/// The size of a total, as a share of the square.
const FIGURES: f32 = 0.33;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Kakuro {
    pattern: Whites,
    /// Those that have a clue.
    pub runs: Vec<SumClue>,
}

impl Kakuro {
    /// With every total that a full grid has.
    fn on(board: &Board, solution: &Grid) -> Kakuro {
        let run = |squares: &Vec<Square>| SumClue::on(squares.clone(), solution);
        Kakuro { pattern: Whites::of(board), runs: board.runs().iter().map(run).collect() }
    }
}

/// A lone square's clue runs the way in which it has no neighbour.
fn is_across(run: &SumClue, board: &Board) -> bool {
    match run.squares[..] {
        [first, second, ..] => board.step(first, (0, 1)) == Some(second),
        _ => [-1, 1].iter().all(|&right| board.step(run.squares[0], (0, right)).is_none()),
    }
}

fn read_run(node: Node, board: &Board) -> Result<SumClue, Fault> {
    let squares = sorted(&record::squares(node.need("cells")?, board, "run")?);
    let is_alone = |(down, right): (isize, isize)| {
        [1, -1].iter().all(|way| board.step(squares[0], (way * down, way * right)).is_none())
    };
    let is_whole = match squares.len() {
        1 => is_alone((0, 1)) || is_alone((1, 0)),
        _ => board.runs().contains(&squares),
    };
    if !is_whole {
        let flaw = "is not a whole line of white squares";
        let hint = "a run goes straight across or down, from a # to the next # or the edge";
        return Err(record::flaw(board, &squares, "run", flaw, hint));
    }
    Ok(SumClue { squares, target: node.need("target")?.number(1..=45)? })
}

impl Rule for Kakuro {
    const PROFILE: Profile = Profile {
        aliases: &["cross sums", "kakro"],
        keys: &["runs"],
        default_size: 10,
        // For each square, 42 points at medium, 58 at hard and 80 at expert.
        offers: &[Offer::new(5, &[16 * 42]), Offer::new(6, &[25 * 42, 25 * 58, 25 * 80])],
        largest_grid: Some((16, 22)),
        edition: Edition(3),
        read_sizes: Some(3..=MOST_LINES),
        shapes_board: true,
        rungs: [
            &[RUN_COMBINATION],
            &[RUN_CHOICES],
            &[LONG_RUN, XY_WING],
            &[AREA_SUM, FOUR_CORNERS, XY_CHAIN],
        ],
        ink: Ink::Totals,
        is_laid_first: true,
        fills_up_to: Hard,
        aside: Some(|_, _| Aside::table("run-table", 2..=9, 9)),
        ..Profile::whole("kakuro", "a kakuro has runs in place of rows, columns and boxes")
    };

    fn shape(&self, blueprint: &mut Blueprint) {
        let open = || Blueprint { runs: Vec::new(), ..Whites::open(blueprint.lattice).blueprint() };
        *blueprint =
            if self.pattern == Whites::default() { open() } else { self.pattern.blueprint() };
    }

    fn read(record: Node, board: &Board) -> Result<Self, Fault> {
        let pattern = Whites::read(record.need("givens")?, board, MOST_LINES.into())?;
        let board = &Board::new(&pattern.blueprint());
        if let Some(run) = board.runs().iter().find(|run| run.len() > 9) {
            let flaw = format!("has {} squares", run.len());
            let hint = "there are only nine digits; is a # missing?";
            return Err(record::flaw(board, run, "run", &flaw, hint));
        }
        // No square is in more than two.
        let most = limits::CLUES.max(2 * board.square_count());
        let runs = record.need("runs")?.list_within(most, |node| read_run(node, board))?;
        let is_repeat = |&at: &usize| {
            runs[..at].iter().any(|run| {
                run.squares == runs[at].squares
                    && (run.squares.len() > 1 || run.target != runs[at].target)
            })
        };
        if let Some(at) = (0..runs.len()).find(is_repeat) {
            let squares = &runs[at].squares;
            return Err(record::flaw(board, squares, "run", "has two clues", "list it once"));
        }
        Ok(Kakuro { pattern, runs })
    }

    fn write(&self, board: &Board, _: &Solution, record: &mut Fields) {
        record.put("runs", Vec::from_iter(self.runs.iter().map(|run| run.write(board))));
    }

    fn canonical(&self) -> Self {
        Kakuro { runs: sorted(&self.runs), ..self.clone() }
    }

    /// The board checks that the digits of a run differ.
    fn holds(&self, _: &Board, solution: &Solution) -> bool {
        self.runs.iter().all(|run| run.holds(&solution.grid))
    }

    fn contradiction(&self, board: &Board) -> Option<Phrase> {
        let [across, down] = [true, false].map(|way| {
            // A lone square may have a clue each way.
            let runs = ascending(&self.runs);
            let runs = runs.into_iter().filter(|run| is_across(run, board) == way);
            runs.fold((0, 0), |(squares, sum), run| (squares + run.squares.len(), sum + run.target))
        });
        (across.0 == board.square_count() && down.0 == across.0 && across.1 != down.1)
            .then(|| say!("contradiction.runs", across = across.1, down = down.1))
    }

    fn constrain(&self, constraints: &mut Constraints) {
        for run in &self.runs {
            let is_across = is_across(run, constraints.board());
            let kind = if is_across { ClueKind::Across } else { ClueKind::Down };
            constraints.tallies.push(Tally::of_run(kind, &run.squares, run.target));
        }
    }

    /// Its totals come later, from the digits.
    fn lay(attempt: &mut Attempt) -> Option<Self> {
        let (goal, board) = (attempt.goal, attempt.board);
        let longest = if goal.is_for_beginners() { 5 } else { goal.pick([6, 7, 8, 9]) };
        let percent = goal.pick([30, 30, 29, 27]);
        let lattice = (board.height(), board.width());
        let pattern = layout::random(lattice, longest, percent, attempt.random)?;
        Some(Kakuro { pattern, runs: Vec::new() })
    }

    fn recipe(&self, attempt: &mut Attempt) -> Recipe {
        // Left alone, the scores of all levels lie close together. So each stays well under the next.
        let goal = attempt.goal;
        let above = Level::LADDER.get(goal.level.rank() + 1);
        let next = above.map(|&level| goal.rules.least_score(goal.size, goal.rows, level));
        let most_score = next.filter(|&it| it > 0).map_or(u32::MAX, |it| it * 100 / APART_PERCENT);
        let standards = Standards { most_score, ..Standards::USUAL };
        let recipe = Recipe::default().or_generous(attempt, 24).with(standards);
        Recipe { tuning: Some(|board, solution| Kakuro::on(board, solution).into()), ..recipe }
    }

    fn pieces(&self) -> Vec<Vec<Square>> {
        self.runs.iter().map(|run| run.squares.clone()).collect()
    }

    fn keeping(&self, is_kept: &dyn Fn(usize) -> bool) -> Self {
        Kakuro { runs: kept(&self.runs, is_kept), pattern: self.pattern.clone() }
    }

    fn draw(&self, pen: &Pen, layers: &mut Layers) {
        let board = pen.board;
        let corner = |(row, column): (usize, usize)| pen.at(row as f32, column as f32);
        layers.under.fill(pen.blocks(), BLOCK);
        // In a small answer the totals could not be read, and the digits stand out better without.
        if pen.is_answer && FIGURES * pen.square < pen.style.least_type {
            return;
        }
        let style = pen.figures(Face::BoldDigits, FIGURES);
        let (mut halves, mut slashes) = (Vec::new(), BTreeSet::new());
        for run in &self.runs {
            let ((row, column), is_across) =
                (board.position(run.squares[0]), is_across(run, board));
            let place = if is_across { (row, column - 1) } else { (row - 1, column) };
            // The total down is the mirror image of the total across.
            let at = |x: f32, y: f32| {
                corner(place) + if is_across { point(x, y) } else { point(y, x) } * pen.square
            };
            halves.push(Path::polygon([at(0.0, 0.0), at(1.0, 0.0), at(1.0, 1.0)]));
            slashes.insert(place);
            let centre = if is_across { at(0.715, 0.27) } else { at(0.745, 0.3) };
            layers.over.text(pen.centred(run.target, style, centre));
        }
        layers.under.fill(halves.into_iter().collect(), HALF);
        let slash = |&place: &(usize, usize)| {
            Path::line([corner(place), corner((place.0 + 1, place.1 + 1))])
        };
        layers.under.stroke(slashes.iter().map(slash).collect(), Stroke::black(pen.weights.thin));
    }

    fn example(_: &[Operator]) -> Example {
        let pattern = Whites::open((4, 4)).without(&[(1, 3), (3, 1)]);
        let example =
            Example::new::<Self>(4, "31 798 21").clued(|_| Kakuro { pattern, runs: Vec::new() });
        example.read_off(Kakuro::on).shade(&[32, 33, 34])
    }
}
