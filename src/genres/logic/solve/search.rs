//! Counting solutions by trial and error, which learns from each error. It knows only the rules.

use std::hint::select_unpredictable;

use super::marks::Cause;
use super::{Claim, Marks, NO, OPEN, YES};
use crate::genres::logic::LogicBoard;
use crate::puzzle::{Grid, add_work, work_done};
use crate::random::Random;

/// About two seconds' worth.
const WORK: u64 = 400_000_000;
/// The errors after which it starts again with what it has learnt. That many more each time.
const PATIENCE: usize = 100;

/// Up to so many, or `None` if the work runs out first.
pub fn solutions(board: &dyn LogicBoard, most: usize) -> Option<Vec<Grid>> {
    Search::new(board, None).run(most, WORK)
}

/// Up to two, with marks of the same board, which are wiped to spare listing its counts again.
pub fn solutions_again(board: &dyn LogicBoard, used: Marks) -> Option<Vec<Grid>> {
    Search::new(board, Some(used)).run(2, WORK)
}

/// One among many. A search that goes astray is better begun again.
pub fn random_solution(board: &dyn LogicBoard, random: &mut Random) -> Option<Grid> {
    let mut search = Search::new(board, None);
    for (activity, value) in search.activity.iter_mut().zip(&mut search.latest) {
        (*activity, *value) = (random.below(1 << 10) as u64, YES + random.below(2) as u8);
    }
    search.run(1, WORK / 200)?.pop()
}

struct Search<'a> {
    board: &'a dyn LogicBoard,
    /// The board's own, without those that only the search has.
    places: usize,
    marks: Marks,
    /// How much of the trail the board's other rules have seen, and the lessons.
    checked: usize,
    watched: usize,
    /// Where each guess is in the trail.
    guesses: Vec<usize>,
    /// Claims that cannot all hold. Each is looked at only when one of its first two is made.
    lessons: Vec<Vec<Claim>>,
    /// For each claim, once there is any lesson. Most puzzles of our own need none.
    watchers: Vec<Vec<u32>>,
    /// How much each place has had to do with recent errors, and what the next adds.
    activity: Vec<u64>,
    bump: u64,
    /// The value that each place had last, which is guessed first.
    latest: Vec<u8>,
}

impl Search<'_> {
    fn new(board: &dyn LogicBoard, used: Option<Marks>) -> Search<'_> {
        let givens = board.givens();
        let marks = match (board.counts_to_search(), used) {
            (None, Some(used)) => used.wiped(&givens),
            (counts, _) => Marks::new(counts.unwrap_or_else(|| board.counts()), &givens),
        };
        let all = marks.counts.places;
        Search {
            board,
            places: givens.0.len(),
            marks,
            checked: 0,
            watched: 0,
            guesses: Vec::new(),
            lessons: Vec::new(),
            watchers: Vec::new(),
            activity: vec![0; all],
            bump: 1 << 10,
            latest: vec![YES; all],
        }
    }

    fn run(mut self, most: usize, work: u64) -> Option<Vec<Grid>> {
        let (end, mut found, mut restarts) = (work_done() + work, Vec::new(), 1);
        while work_done() < end {
            let culprits = if let Some(culprits) = self.propagate() {
                culprits
            } else if self.marks.is_full() {
                found.push(Grid(self.marks.grid().0[..self.places].into()));
                self.guesses.iter().map(|&at| self.marks.trail[at].place()).collect()
            } else {
                if self.lessons.len() > PATIENCE * restarts * restarts {
                    restarts += 1;
                    self.take_back(0);
                    // Where clues are few, a board that is nearly empty is the easiest to find.
                    if restarts % 4 == 2 {
                        self.latest.fill(NO);
                    }
                }
                self.guess();
                continue;
            };
            if found.len() == most || self.guesses.is_empty() {
                return Some(found);
            }
            self.learn(culprits);
        }
        None
    }

    fn guess(&mut self) {
        add_work(self.activity.len() / 4);
        let (mut place, mut most) = (0, 0);
        for (at, &activity) in self.activity.iter().enumerate() {
            let merit = (activity + 1) * u64::from(self.marks[at] == OPEN);
            (place, most) = (select_unpredictable(merit > most, at, place), most.max(merit));
        }
        self.guesses.push(self.marks.trail.len());
        self.marks.set(Claim::new(place, self.latest[place]), Cause::SUPPOSED);
    }

    /// Makes all the marks that follow, or gives some that cannot all hold.
    fn propagate(&mut self) -> Option<Vec<usize>> {
        loop {
            if let Err(conflict) = self.marks.follow(self.board, &mut self.checked, usize::MAX) {
                return Some(self.marks.culprits(&conflict));
            }
            self.marks.trail.get(self.watched)?;
            while let Some(&claim) = self.marks.trail.get(self.watched) {
                self.watched += 1;
                if let Some(broken) = self.wake(claim) {
                    return Some(self.lessons[broken].iter().map(|it| it.place()).collect());
                }
            }
        }
    }

    /// Looks at the lessons that watch a claim, and gives any that is broken.
    fn wake(&mut self, claim: Claim) -> Option<usize> {
        let own = self.watchers.get_mut(claim.index()).filter(|own| !own.is_empty())?;
        let (mut watchers, mut broken) = (std::mem::take(own), None);
        add_work(4 * watchers.len());
        watchers.retain(|&source| {
            let (lesson, marks) = (&mut self.lessons[source as usize], &mut self.marks);
            if lesson[0] == claim {
                lesson.swap(0, 1);
            }
            if marks.holds(lesson[0].opposite()) {
                return true;
            } else if let Some(at) = (2..lesson.len()).find(|&at| !marks.holds(lesson[at])) {
                lesson.swap(1, at);
                self.watchers[lesson[1].index()].push(source);
                return false;
            } else if marks.holds(lesson[0]) {
                broken = Some(source as usize);
            } else {
                marks.set(lesson[0].opposite(), Cause { source, ..Cause::SUPPOSED });
            }
            true
        });
        self.watchers[claim.index()] = watchers;
        broken
    }

    /// Traces a conflict back to one mark since the last guess, and makes the opposite mark as early
    /// as the others that it rests on allow.
    fn learn(&mut self, mut culprits: Vec<usize>) {
        let (marks, first, last) =
            (&self.marks, self.guesses[0], self.guesses[self.guesses.len() - 1]);
        let order = |place: usize| marks.history[place].0 as usize;
        let (mut is_seen, mut lesson, mut untraced) =
            (vec![false; self.activity.len()], Vec::new(), 0);
        for &claim in marks.trail[last..].iter().rev() {
            add_work(1 + culprits.len());
            for place in culprits.drain(..).filter(|&place| order(place) >= first) {
                if !std::mem::replace(&mut is_seen[place], true) {
                    self.activity[place] += self.bump;
                    match order(place) >= last {
                        true => untraced += 1,
                        false => lesson.push(marks.trail[order(place)]),
                    }
                }
            }
            if !is_seen[claim.place()] {
                continue;
            } else if untraced == 1 {
                lesson.push(claim);
                break;
            }
            untraced -= 1;
            match marks.history[claim.place()] {
                (_, Cause { source, evidence: 0, .. }) => {
                    culprits.extend(self.lessons[source as usize].iter().map(|it| it.place()));
                }
                (order, cause) => culprits.extend(marks.grounds(cause, order)),
            }
        }
        lesson.sort_unstable_by_key(|claim| !order(claim.place()));
        let second = lesson.get(1).map(|claim| order(claim.place()));
        self.take_back(self.guesses.partition_point(|&guess| Some(guess) <= second));

        let source = self.lessons.len() as u32;
        self.watchers.resize_with(2 * self.activity.len(), Vec::new);
        if let [first, second, ..] = lesson[..] {
            [first, second].iter().for_each(|claim| self.watchers[claim.index()].push(source));
        }
        self.marks.set(lesson[0].opposite(), Cause { source, ..Cause::SUPPOSED });
        self.lessons.push(lesson);
        self.bump += self.bump / 16;
        if self.bump > 1 << 50 {
            self.activity.iter_mut().chain([&mut self.bump]).for_each(|it| *it >>= 40);
        }
    }

    /// All but so many guesses, with what followed from them.
    fn take_back(&mut self, kept: usize) {
        let Some(&at) = self.guesses.get(kept) else { return };
        self.marks.trail[at..].iter().for_each(|claim| self.latest[claim.place()] = claim.value());
        self.marks.undo(at);
        self.guesses.truncate(kept);
        (self.checked, self.watched) = (at, at);
    }
}
