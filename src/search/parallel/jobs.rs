//! Sharing a piece among threads, by `rayon::join`. The parent module defines the words.
//!
//! A job never waits for another. When it cannot go on, it ends the round: every job returns what it has
//! left, the joins unwind, and the next round starts from there. That also bounds the call stack, and the
//! number of partial results that wait to be reduced.

use std::cell::Cell;
use std::mem;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use rayon::iter::plumbing::{Folder, Reducer, UnindexedConsumer};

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
    /// Whether some job began this round with an item that it must hold back.
    is_holding: bool,
}

impl<V> Shared<'_, V> {
    fn end_round(&self) {
        self.round_is_over.store(true, Relaxed);
    }
}

/// Whether any item comes before the next one of a job.
///
/// Rayon's `intersperse` takes it that the leftmost consumer gets the first item, but the leftmost part of
/// a search may have no result. So that consumer passes from job to job until one has an item for it. A
/// job that might be the one holds its own first item back until the jobs on its left have settled that.
#[derive(Clone, Copy, PartialEq)]
enum Order {
    /// None does, and the job has the leftmost consumer.
    First,
    Unknown,
    Later,
}

struct Job<P, T, C, R> {
    /// What the items before the job's next one came to, if there were any.
    before: Option<R>,
    /// An item that waits for its [`Order`] to be known. A job that holds one has no piece.
    held: Option<T>,
    /// Boxed, as the joins keep jobs on the call stack.
    piece: Option<Box<P>>,
    consumer: C,
    order: Order,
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
    let mut shared = Shared {
        view,
        pace: Pace::new(),
        nesting: NESTING.get(),
        round_is_over,
        is_holding: false,
    };
    let order = if V::FIRST_MATTERS { Order::First } else { Order::Later };
    let mut jobs = vec![Job::new(Some(Box::new(whole)), consumer.split_off_left(), order)];
    while jobs.len() > 1 || !jobs[0].is_finished() {
        jobs = Job::run_all(jobs, &shared, 0, true);

        let after_an_item =
            jobs.iter_mut().skip_while(|job| job.before.is_none() && job.held.is_none()).skip(1);
        after_an_item.for_each(|job| job.order = Order::Later);
        // `find_first` cannot tell jobs apart after 64 splits, so those past its answer are ended here.
        // `consumer` stands to the right of every job, and so is never full for `find_last`.
        if consumer.full() {
            for job in jobs.iter_mut().skip_while(|job| !job.is_satisfied) {
                (job.piece, job.held) = (None, None);
            }
        }
        shared.is_holding =
            jobs.iter().any(|job| job.held.is_some() && job.order == Order::Unknown);
        shared.round_is_over = AtomicBool::new(false);
    }
    let Job { before, consumer, .. } = jobs.remove(0);
    before.unwrap_or_else(|| consumer.into_folder().complete())
}

impl<P: Piece, T: Send, C: UnindexedConsumer<T>> Job<P, T, C, C::Result> {
    fn new(piece: Option<Box<P>>, consumer: C, order: Order) -> Self {
        Self { before: None, held: None, piece, consumer, order, is_satisfied: false }
    }

    fn is_finished(&self) -> bool {
        self.piece.is_none() && self.held.is_none()
    }

    /// Runs jobs that are in order, and returns what is left of them. `was_useful` is whether the split
    /// that made them gave another thread some work.
    fn run_all<V: View<P, Item = T>>(
        mut jobs: Vec<Self>,
        shared: &Shared<V>,
        depth: usize,
        was_useful: bool,
    ) -> Vec<Self> {
        if let [job] = &mut jobs[..] {
            let right = with_nesting(shared.nesting + 1, || job.run(shared, depth, was_useful));
            jobs.extend(right);
            if jobs.len() == 1 || jobs[0].held.is_some() {
                return jobs;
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
        if let Some(finished) = left.pop_if(|job| job.is_finished()) {
            right[0].follow(finished);
        }
        left.append(&mut right);
        left
    }

    /// Takes over what the finished job on this one's left came to.
    fn follow(&mut self, finished: Self) {
        if finished.order == Order::First {
            (self.order, self.consumer) = (Order::First, finished.consumer);
        }
        let later = self.before.take();
        self.record(finished.before);
        self.record(later);
        self.is_satisfied |= finished.is_satisfied;
    }

    fn record(&mut self, later: Option<C::Result>) {
        let both = self.before.take().into_iter().chain(later);
        self.before = both.reduce(|left, right| self.consumer.to_reducer().reduce(left, right));
        if self.before.is_some() {
            self.order = Order::Later;
        }
    }

    /// Works until the piece or the round ends, or until the job becomes two. Then it returns the right one.
    fn run<V: View<P, Item = T>>(
        &mut self,
        shared: &Shared<V>,
        depth: usize,
        was_useful: bool,
    ) -> Option<Self> {
        if self.is_finished() {
            return None;
        }
        let mut items = Items {
            folder: None,
            kept: self.held.take_if(|_| self.order != Order::Unknown),
            held: None,
        };
        let given = self.take_turns(&mut items, shared, depth, was_useful);
        let Items { mut folder, kept, held } = items;

        if let Some(item) = kept {
            // Not by `consume_iter`, with which `find_any` forgets what it has found.
            folder = Some(
                folder
                    .unwrap_or_else(|| self.consumer.split_off_left().into_folder())
                    .consume(item),
            );
        }
        if folder.as_ref().map_or_else(|| self.consumer.full(), Folder::full) {
            (self.is_satisfied, self.piece, self.held) = (true, None, None);
            self.record(folder.map(Folder::complete));
            shared.end_round();
            return held.map(|held| self.put_first(held));
        }
        let settles_order = self.order != Order::Later && (folder.is_some() || self.is_finished());
        if shared.is_holding && settles_order {
            shared.end_round();
        }
        self.record(folder.map(Folder::complete));

        if let Some(held) = held {
            return Some(self.put_first(held));
        }
        let piece = Box::new(given?);
        let kept = self.consumer.split_off_left();
        let order = if self.order == Order::Later { Order::Later } else { Order::Unknown };
        Some(Self::new(Some(piece), mem::replace(&mut self.consumer, kept), order))
    }

    /// Makes this a job that only holds an item, and returns the job that it was.
    fn put_first(&mut self, (item, consumer): (T, C)) -> Self {
        self.order = Order::Later;
        mem::replace(self, Self { held: Some(item), ..Self::new(None, consumer, Order::Unknown) })
    }

    /// Takes turns until the piece or the round ends, or until the piece has a part to give away.
    fn take_turns<V: View<P, Item = T>>(
        &mut self,
        items: &mut Items<T, C>,
        shared: &Shared<V>,
        depth: usize,
        was_useful: bool,
    ) -> Option<P> {
        let piece = self.piece.as_mut()?;
        let (mut is_free, mut patience) = (was_useful && !piece.can_be_halved(), 1);
        while !items.folder.as_ref().map_or_else(|| self.consumer.full(), Folder::full) {
            let mut turn = shared.pace.turn();
            if shared.pace.wants_a_split(is_free) {
                if depth >= DEEPEST_JOIN {
                    shared.end_round();
                } else {
                    let cost = piece.split_cost();
                    let given =
                        piece.split(usize::try_from(shared.pace.nodes()).unwrap_or(usize::MAX));
                    shared.pace.pay(cost, given.is_some() && !is_free);
                    if given.is_some() {
                        return given;
                    }
                    // There may be something to give a few nodes further on, so the job looks again soon.
                    turn = turn.min(patience);
                    (is_free, patience) = (false, 2 * turn);
                }
            }

            let mut unspent = turn;
            let progress =
                items.read(&mut **piece, &mut unspent, shared.view, &self.consumer, self.order);
            shared.pace.add_nodes(turn - unspent);
            let has_the_first =
                shared.is_holding && self.order == Order::First && items.folder.is_some();
            if progress == Progress::Blocked || items.held.is_some() || has_the_first {
                shared.end_round();
            }
            if progress == Progress::Finished {
                self.piece = None;
                break;
            }
            if shared.round_is_over.load(Relaxed) {
                break;
            }
        }
        None
    }
}

/// Where the items of one run of a job have gone.
struct Items<T, C: UnindexedConsumer<T>> {
    /// It is made for the first item that needs it, as `intersperse` counts an empty folder as an item.
    folder: Option<C::Folder>,
    /// An item to feed to the folder last.
    kept: Option<T>,
    /// An item that may be the very first, with the consumer that it goes to if it is not.
    held: Option<(T, C)>,
}

impl<T, C: UnindexedConsumer<T>> Items<T, C> {
    /// Reads the results of one turn.
    fn read<P: Piece>(
        &mut self,
        piece: &mut P,
        nodes: &mut usize,
        view: &impl View<P, Item = T>,
        consumer: &C,
        order: Order,
    ) -> Progress {
        let Self { folder, kept, held } = self;
        let progress;
        (*folder, progress) = piece.drain(
            folder.take(),
            nodes,
            #[inline(always)]
            move |folder, exit, buffer| {
                let Some(item) = view.see(exit, buffer, kept) else { return Continue(()) };
                match folder.take() {
                    Some(taken) => *folder = Some(taken.consume(item)),
                    None => *folder = Self::begin(item, held, consumer, order),
                }
                if folder.as_ref().is_some_and(Folder::full) { Break(()) } else { Continue(()) }
            },
        );
        progress
    }

    /// Holds an item back, or makes the folder for it.
    #[cold]
    fn begin(item: T, held: &mut Option<(T, C)>, consumer: &C, order: Order) -> Option<C::Folder> {
        if order == Order::Unknown && held.is_none() {
            *held = Some((item, consumer.split_off_left()));
            return None;
        }
        Some(consumer.split_off_left().into_folder().consume(item))
    }
}
