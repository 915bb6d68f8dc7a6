//! Sharing a piece among threads, by `rayon::join`. The parent module defines the words.
//!
//! A job never waits for another. When it cannot go on, it ends the round: every job returns what it has
//! left, the joins unwind, and the next round starts from there. That also bounds the call stack, and the
//! number of partial results that wait to be reduced.

use std::cell::Cell;
use std::mem;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use rayon::iter::plumbing::{Folder, Reducer, UnindexedConsumer};

use super::outlet::Outlet;
use super::pace::Pace;
use super::{Piece, Progress, View};

/// A round ends when its joins nest this deep. With more, they could overflow a small stack. With fewer,
/// rounds would end more often, and every thread stops at the end of a round.
const DEEPEST_JOIN: usize = 20;

thread_local! {
    /// How many parallel searches have called the code that this thread is running.
    static NESTING: Cell<usize> = const { Cell::new(0) };
}

fn with_nesting<R>(nesting: usize, work: impl FnOnce() -> R) -> R {
    struct Restore(usize);

    impl Drop for Restore {
        fn drop(&mut self) {
            NESTING.set(self.0);
        }
    }

    let _restore = Restore(NESTING.replace(nesting));
    work()
}

/// What the jobs of one search share.
struct Shared<'a, V> {
    view: &'a V,
    pace: Pace,
    /// The value of [`NESTING`] where the search was started.
    nesting: usize,
    round_is_over: AtomicBool,
}

impl<V> Shared<'_, V> {
    fn end_round(&self) {
        self.round_is_over.store(true, Relaxed);
    }
}

/// A piece, with the consumer that its items go to.
struct Job<P: Piece, V: View<P>, C: UnindexedConsumer<V::Item>> {
    /// What the items before the job's next one came to, if there were any.
    before: Option<C::Result>,
    /// `None` once the job is finished. Boxed, as the joins keep jobs on the call stack.
    piece: Option<Box<P>>,
    consumer: C,
    /// Whether the consumer wanted no more, here or in the items before.
    is_satisfied: bool,
}

/// Feeds `consumer` what `view` makes of each result of `whole`.
pub(super) fn feed<P: Piece, V: View<P>, C: UnindexedConsumer<V::Item>>(
    whole: P,
    view: &V,
    consumer: C,
) -> C::Result {
    let round_is_over = AtomicBool::new(false);
    let shared = Shared { view, pace: Pace::new(), nesting: NESTING.get(), round_is_over };
    let mut jobs = vec![Job::new(whole, consumer.split_off_left())];
    while jobs.len() > 1 || jobs[0].piece.is_some() {
        jobs = Job::run_all(jobs, &shared, 0, true);
        // `find_first` cannot tell jobs apart after 64 splits, so those past its answer are ended here.
        // `consumer` stands to the right of every job, and so is never full for `find_last`.
        if consumer.full() {
            jobs.iter_mut().skip_while(|job| !job.is_satisfied).for_each(|job| job.piece = None);
        }
        shared.round_is_over.store(false, Relaxed);
    }
    let Job { before, consumer, .. } = jobs.remove(0);
    before.unwrap_or_else(|| consumer.into_folder().complete())
}

impl<P: Piece, V: View<P>, C: UnindexedConsumer<V::Item>> Job<P, V, C> {
    fn new(piece: P, consumer: C) -> Self {
        Self { before: None, piece: Some(Box::new(piece)), consumer, is_satisfied: false }
    }

    /// Sets [`before`](Self::before) to what two runs of items, of which either may be empty, come to.
    fn record(&mut self, runs: [Option<C::Result>; 2]) {
        let runs = runs.into_iter().flatten();
        self.before = runs.reduce(|left, right| self.consumer.to_reducer().reduce(left, right));
    }

    /// Runs jobs that are in order, and returns what is left of them. `was_useful` is whether the split
    /// that made them gave another thread some work.
    fn run_all(
        mut jobs: Vec<Self>,
        shared: &Shared<V>,
        depth: usize,
        was_useful: bool,
    ) -> Vec<Self> {
        if let [job] = &mut jobs[..] {
            match with_nesting(shared.nesting + 1, || job.run(shared, depth, was_useful)) {
                Some(right) => jobs.push(right),
                None => return jobs,
            }
        }
        let right = jobs.split_off(jobs.len() / 2);
        let queued_at = shared.pace.nodes();
        let run = |jobs, was_useful| {
            with_nesting(shared.nesting, || Self::run_all(jobs, shared, depth + 1, was_useful))
        };
        let (mut left, mut right) = rayon::join_context(
            |_| run(jobs, false),
            |context| {
                // A thread can steal this job while it waits inside a user's closure. A search that never
                // ends would then keep the thread from returning to that closure.
                if NESTING.get() > shared.nesting {
                    shared.end_round();
                }
                match shared.round_is_over.load(Relaxed) {
                    true => right,
                    false => {
                        run(right, context.migrated() || shared.pace.has_waited_since(queued_at))
                    }
                }
            },
        );
        // A finished job hands what it came to on to its right neighbour.
        if let Some(finished) = left.pop_if(|job| job.piece.is_none()) {
            let later = right[0].before.take();
            right[0].record([finished.before, later]);
            right[0].is_satisfied |= finished.is_satisfied;
        }
        left.append(&mut right);
        left
    }

    /// Works until the piece or the round ends, or until the job becomes two. Then it returns the right one.
    fn run(&mut self, shared: &Shared<V>, depth: usize, was_useful: bool) -> Option<Self> {
        self.piece.as_ref()?;
        let mut outlet = Outlet::new(&self.consumer);
        let given = Self::take_turns(&mut self.piece, &mut outlet, shared, depth, was_useful);
        let is_full = outlet.is_full();
        let runs = [self.before.take(), outlet.complete()];
        self.record(runs);
        if is_full {
            (self.is_satisfied, self.piece) = (true, None);
            shared.end_round();
            return None;
        }
        let (given, left) = (given?, self.consumer.split_off_left());
        Some(Self::new(given, mem::replace(&mut self.consumer, left)))
    }

    /// Takes turns until the piece or the round ends, or until the piece has a part to give away.
    fn take_turns(
        work: &mut Option<Box<P>>,
        outlet: &mut Outlet<V::Item, C>,
        shared: &Shared<V>,
        depth: usize,
        was_useful: bool,
    ) -> Option<P> {
        let piece = work.as_deref_mut()?;
        // `patience` is how many nodes the job makes before it tries again, if it cannot split.
        let (mut is_free, mut patience) = (was_useful && !piece.can_be_halved(), 1);
        while !outlet.is_full() {
            let mut turn = shared.pace.turn();
            if shared.pace.wants_a_split(is_free) {
                if depth >= DEEPEST_JOIN {
                    shared.end_round();
                } else {
                    let cost = piece.split_cost();
                    let given = piece.split(shared.pace.nodes().try_into().unwrap_or(usize::MAX));
                    shared.pace.pay(cost, given.is_some() && !is_free);
                    if given.is_some() {
                        return given;
                    }
                    // There may be something to give a few nodes further on, so the job looks again soon. In
                    // a chain that takes one more node, so a free split is still free at the second look.
                    turn = turn.min(patience);
                    (is_free, patience) = (is_free && patience == 1, 2 * turn);
                }
            }

            let mut unspent = turn;
            let progress = outlet.read(piece, &mut unspent, shared.view);
            shared.pace.add_nodes(turn - unspent);
            match progress {
                Progress::Finished => {
                    *work = None;
                    break;
                }
                Progress::Blocked => shared.end_round(),
                Progress::Paused => {}
            }
            if shared.round_is_over.load(Relaxed) {
                break;
            }
        }
        None
    }
}
