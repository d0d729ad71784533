//! Threads, and work spread over them whose results still arrive in order.

use std::collections::VecDeque;
use std::fmt;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};

use rayon_core::{ThreadPool, ThreadPoolBuilder};

use crate::error::{Error, Fault};
use crate::limits;

/// The threads that make, grade and draw puzzles. Their number never changes a result.
pub struct Workers {
    pool: ThreadPool,
    progress: Box<dyn Fn(usize, usize) + Send + Sync>,
    is_cancelled: Box<dyn Fn() -> bool + Send + Sync>,
}

impl Workers {
    /// One thread for each core of this machine.
    pub fn per_core() -> Result<Workers, Error> {
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        Workers::new(cores.min(limits::THREADS))
    }

    /// From 1 to 256 threads. WebAssembly has only the caller's, which can join workers just once.
    pub fn new(threads: usize) -> Result<Workers, Error> {
        if !(1..=limits::THREADS).contains(&threads) {
            let hint = format!("choose from 1 to {}", limits::THREADS);
            return Err(Fault::new(format!("cannot work on {threads} threads"), hint).into());
        }
        let builder = ThreadPoolBuilder::new().num_threads(threads);
        let builder =
            if cfg!(target_family = "wasm") { builder.use_current_thread() } else { builder };
        let pool = builder.build().map_err(|error| {
            Error::work(Fault::new(format!("cannot start {threads} threads: {error}"), "try fewer"))
        })?;
        Ok(Workers { pool, progress: Box::new(|_, _| {}), is_cancelled: Box::new(|| false) })
    }

    /// Reports how many items of a task are done, and how many there are, after each one.
    pub fn with_progress(self, report: impl Fn(usize, usize) + Send + Sync + 'static) -> Workers {
        Workers { progress: Box::new(report), ..self }
    }

    /// Asks after each puzzle and each few pages whether to give up. Once the answer is yes, the
    /// library's work on these threads ends in an error of the kind `Cancelled`.
    ///
    /// It does not stop [`Workers::for_each`], whose caller can break where [`Workers::proceed`] fails.
    pub fn with_cancel(self, is_cancelled: impl Fn() -> bool + Send + Sync + 'static) -> Workers {
        Workers { is_cancelled: Box::new(is_cancelled), ..self }
    }

    /// Does `work` on each item in parallel, and hands the results to `take` in the items' order
    /// as soon as they are ready. It stops when `take` breaks, and returns that break.
    ///
    /// The other threads wait while `take` runs, so it must not give these workers more work.
    pub fn for_each<T: Sync, R: Send, B: Send>(
        &self,
        items: &[T],
        work: impl Fn(&T) -> R + Sync,
        mut take: impl FnMut(&T, R) -> ControlFlow<B> + Send,
    ) -> ControlFlow<B> {
        self.in_order(
            items.iter().zip(1..),
            |(item, done)| (item, done, work(item)),
            |(item, done, result)| {
                self.report(done, items.len());
                take(item, result)
            },
        )
    }

    /// The results of `work` on each item, in the items' order.
    pub(crate) fn map<T: Sync, R: Send>(
        &self,
        items: &[T],
        work: impl Fn(&T) -> R + Sync,
    ) -> Result<Vec<R>, Error> {
        let mut results = Vec::with_capacity(items.len());
        let flow = self.for_each(items, work, |_, result| {
            results.push(result);
            self.proceed().map_or_else(ControlFlow::Break, ControlFlow::Continue)
        });
        flow.break_value().map_or(Ok(results), Err)
    }

    /// Like [`Workers::for_each`], without reporting progress.
    ///
    /// One puzzle can take a thousand times as long as the next, so each thread draws a single
    /// item at a time and none ever waits for a batch to end.
    pub(crate) fn in_order<T, R: Send, B: Send>(
        &self,
        items: impl Iterator<Item = T> + Send,
        work: impl Fn(T) -> R + Sync,
        take: impl FnMut(R) -> ControlFlow<B> + Send,
    ) -> ControlFlow<B> {
        let queue = Mutex::new(Queue {
            items: items.enumerate(),
            early: VecDeque::new(),
            taken: 0,
            take,
            flow: ControlFlow::Continue(()),
        });
        self.pool.broadcast(|_| {
            let mut finished = None;
            while let Some((place, item)) =
                queue.lock().ok().and_then(|mut q| q.swap(finished.take()))
            {
                finished = Some((place, work(item)));
            }
        });
        queue.into_inner().unwrap_or_else(PoisonError::into_inner).flow
    }

    /// The results of `work` on a few items, in their order. It reports no progress, and can be called
    /// from other work on these threads.
    pub(crate) fn at_once<T: Sync, R: Send>(
        &self,
        items: &[T],
        work: impl Fn(&T) -> R + Sync,
    ) -> Result<Vec<R>, Error> {
        let mut results = Vec::from_iter(items.iter().map(|_| None));
        self.pool.scope(|scope| {
            for (item, result) in items.iter().zip(&mut results) {
                scope.spawn(|_| *result = self.proceed().ok().map(|()| work(item)));
            }
        });
        results.into_iter().collect::<Option<_>>().ok_or_else(Error::cancelled)
    }

    pub(crate) fn count(&self) -> usize {
        self.pool.current_num_threads()
    }

    /// Fails if the caller has cancelled, as [`Workers::with_cancel`] describes.
    pub fn proceed(&self) -> Result<(), Error> {
        if (self.is_cancelled)() { Err(Error::cancelled()) } else { Ok(()) }
    }

    pub(crate) fn report(&self, done: usize, total: usize) {
        (self.progress)(done, total);
    }
}

impl fmt::Debug for Workers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Workers({})", self.pool.current_num_threads())
    }
}

struct Queue<I, R, F, B> {
    items: I,
    /// From the next to be taken on, the results that wait for an earlier one.
    early: VecDeque<Option<R>>,
    taken: usize,
    take: F,
    flow: ControlFlow<B>,
}

impl<I: Iterator, R, F: FnMut(R) -> ControlFlow<B>, B> Queue<I, R, F, B> {
    /// Accepts a thread's last result and gives it its next item.
    fn swap(&mut self, finished: Option<(usize, R)>) -> Option<I::Item> {
        if let Some((place, result)) = finished {
            self.early.resize_with(self.early.len().max(place - self.taken + 1), || None);
            self.early[place - self.taken] = Some(result);
        }
        while self.flow.is_continue() {
            let Some(result) = self.early.pop_front_if(|next| next.is_some()).flatten() else {
                return self.items.next();
            };
            self.taken += 1;
            self.flow = (self.take)(result);
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;

    #[test]
    fn results_come_in_order_when_a_later_item_finishes_first() {
        // Item 0 cannot finish until item 9 has begun, by which time 1 to 8 are done.
        let meeting = Barrier::new(2);
        let items: Vec<u32> = (0..20).collect();
        let results = Workers::new(2).unwrap().map(&items, |&item| {
            if item == 0 || item == 9 {
                meeting.wait();
            }
            item
        });
        assert_eq!(results, Ok(items));
    }

    #[test]
    fn a_break_ends_endless_work() {
        let stop_at_five =
            |n| if n == 5 { ControlFlow::Break(n) } else { ControlFlow::Continue(()) };
        let flow = Workers::new(3).unwrap().in_order(0u64.., |n| n, stop_at_five);
        assert_eq!(flow, ControlFlow::Break(5));
    }
}
