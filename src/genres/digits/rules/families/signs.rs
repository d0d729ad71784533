//! Rules whose signs between squares point at the smaller digit.

use crate::genres::digits::rules::prelude::*;

/// What a rule of signs has of its own. [`Signed`] makes a [`Rule`] of it.
pub trait SignRule: Clone + Debug + Default + Eq + Hash {
    const PROFILE: Profile;
    /// Whether a sign can be taken away alone.
    const ARE_PIECES: bool;

    /// Those that have a sign in a new puzzle. `None` is a miss.
    fn borders(attempt: &mut Attempt) -> Option<Vec<[Square; 2]>>;

    fn recipe(attempt: &mut Attempt) -> Recipe;

    fn draw(signs: &[[Square; 2]], pen: &Pen, layers: &mut Layers);

    fn example() -> Example;
}

/// Neighbours, the one with the smaller digit first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Signed<S>(pub Vec<[Square; 2]>, PhantomData<S>);

impl<S> Signed<S> {
    /// The signs that a solution has on some borders.
    pub fn on(borders: &[[Square; 2]], solution: &Grid) -> Self {
        let sign = |&[a, b]: &[Square; 2]| if solution[a] < solution[b] { [a, b] } else { [b, a] };
        Signed(borders.iter().map(sign).collect(), PhantomData)
    }
}

impl<S: SignRule> Rule for Signed<S> {
    const PROFILE: Profile = Profile { keys: &["less"], ..S::PROFILE };

    fn read(record: Node, board: &Board) -> Result<Self, Fault> {
        Ok(Signed(record::pairs(record, "less", board)?, PhantomData))
    }

    fn write(&self, board: &Board, _: &Solution, record: &mut Fields) {
        record.put("less", record::lists(board, &self.0));
    }

    fn canonical(&self) -> Self {
        Signed(sorted(&self.0), PhantomData)
    }

    fn holds(&self, _: &Board, solution: &Solution) -> bool {
        self.0.iter().all(|&[small, large]| solution.grid[small] < solution.grid[large])
    }

    fn constrain(&self, constraints: &mut Constraints) {
        constraints.add_comparisons(&self.0);
    }

    fn lay(attempt: &mut Attempt) -> Option<Self> {
        Some(Self::on(&S::borders(attempt)?, attempt.solution))
    }

    fn recipe(&self, attempt: &mut Attempt) -> Recipe {
        S::recipe(attempt)
    }

    fn suits(&self, _: &Goal, board: &Board) -> bool {
        self.0.len() >= board.width()
    }

    fn pieces(&self) -> Vec<Vec<Square>> {
        self.0.iter().filter(|_| S::ARE_PIECES).map(|pair| pair.to_vec()).collect()
    }

    fn keeping(&self, is_kept: &dyn Fn(usize) -> bool) -> Self {
        Signed(kept(&self.0, &|at| !S::ARE_PIECES || is_kept(at)), PhantomData)
    }

    fn draw(&self, pen: &Pen, layers: &mut Layers) {
        S::draw(&self.0, pen, layers);
    }

    fn example(_: &[Operator]) -> Example {
        S::example()
    }
}
