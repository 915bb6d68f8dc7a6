//! Sharing a piece among threads, by `rayon::join`.
//!
//! A job works for some nodes at a time. Whenever its thread has nothing queued for others to steal,
//! it splits and joins. So a job runs undisturbed while all threads are busy, whatever its shape.
//!
//! A job never waits. When it cannot go on, it ends the *round*: every job returns what it has left,
//! the joins unwind, and the next round starts from there. That also bounds the stack and the results
//! that wait to be reduced.

use std::cell::Cell;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use rayon::iter::plumbing::{Folder, Reducer, UnindexedConsumer};

use super::{Piece, Progress, View};

/// The most nodes between two looks at the other threads.
const LONGEST_STINT: u64 = 1 << 15;
/// A split must be paid for by this many nodes, so that a tree of crumbs is not split for ever.
const NODES_PER_SPLIT: u64 = 1 << 17;
/// For each thread, each time the nodes double. They serve small trees whose nodes are slow.
const FREE_SPLITS: u64 = 6;
/// Choices that cannot be halved need a split each, which would soon spend all that. So the next is
/// free if the last was worth it: if its offer was stolen, or waited for this many nodes.
const WORTHWHILE_WAIT: u64 = 1 << 12;
const DEEPEST_JOIN: usize = 20;

thread_local! {
    /// How many searches have called the code that this thread is in.
    static NESTING: Cell<usize> = const { Cell::new(0) };
}

fn nested<R>(nesting: usize, work: impl FnOnce() -> R) -> R {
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
struct Crew {
    threads: u64,
    nesting: usize,
    nodes: AtomicU64,
    spent_on_splits: AtomicU64,
    round_is_over: AtomicBool,
}

struct Job<P, V, C, R> {
    /// What the results before the piece came to.
    before: Option<R>,
    /// Boxed, as the joins hold jobs on the stack.
    piece: Option<Box<P>>,
    view: V,
    consumer: C,
    /// Whether the consumer wanted no more, here or in the results before.
    is_satisfied: bool,
}

/// Feeds `consumer` what `view` makes of each result of `whole`.
pub(super) fn feed<P: Piece, V: View<P>, C: UnindexedConsumer<V::Item>>(
    whole: P,
    view: V,
    consumer: C,
) -> C::Result {
    let crew = Crew {
        threads: rayon::current_num_threads() as u64,
        nesting: NESTING.get(),
        nodes: AtomicU64::new(0),
        spent_on_splits: AtomicU64::new(0),
        round_is_over: AtomicBool::new(false),
    };
    let (piece, first) = (Some(Box::new(whole)), consumer.split_off_left());
    let mut jobs = vec![Job { before: None, piece, view, consumer: first, is_satisfied: false }];
    while jobs.len() > 1 || jobs[0].piece.is_some() {
        crew.round_is_over.store(false, Relaxed);
        jobs = Job::run_all(jobs, &crew, 0, true);
        // `find_first` cannot tell jobs apart after 64 splits, so those past its answer end here.
        // `consumer` stands to the right of them all, and so is never full for `find_last`.
        if consumer.full() {
            jobs.iter_mut().skip_while(|job| !job.is_satisfied).for_each(|job| job.piece = None);
        }
    }
    jobs.remove(0).before.unwrap_or_else(|| consumer.into_folder().complete())
}

impl<P: Piece, V: View<P>, C: UnindexedConsumer<V::Item>> Job<P, V, C, C::Result> {
    /// Runs jobs that are in order, and returns what is left of them.
    fn run_all(mut jobs: Vec<Self>, crew: &Crew, depth: usize, has_earned: bool) -> Vec<Self> {
        if let [job] = &mut jobs[..] {
            let Some(right) = nested(crew.nesting + 1, || job.run(crew, depth, has_earned)) else {
                return jobs;
            };
            jobs.push(right);
        }
        let right = jobs.split_off(jobs.len() / 2);
        let offered_at = crew.nodes.load(Relaxed);
        let (mut left, mut right) = rayon::join_context(
            |_| nested(crew.nesting, || Self::run_all(jobs, crew, depth + 1, false)),
            |context| {
                let has_earned =
                    context.migrated() || crew.nodes.load(Relaxed) - offered_at >= WORTHWHILE_WAIT;
                // A thread that waits inside a user's closure must not be kept from returning to it.
                if NESTING.get() > crew.nesting {
                    crew.round_is_over.store(true, Relaxed);
                }
                match crew.round_is_over.load(Relaxed) {
                    true => right,
                    false => {
                        nested(crew.nesting, || Self::run_all(right, crew, depth + 1, has_earned))
                    }
                }
            },
        );
        if let Some(finished) = left.pop_if(|job| job.piece.is_none()) {
            let next = &mut right[0];
            let later = std::mem::replace(&mut next.before, finished.before);
            next.record(later);
            next.is_satisfied |= finished.is_satisfied;
        }
        left.append(&mut right);
        left
    }

    /// Works until the piece or the round ends, or until it has a part to offer.
    fn run(&mut self, crew: &Crew, depth: usize, has_earned: bool) -> Option<Self> {
        let piece = self.piece.as_mut()?;
        let mut is_free = has_earned && !piece.can_be_halved();
        let (mut folder, mut offer, mut patience) = (None, None, 1);
        let progress = loop {
            let nodes = crew.nodes.load(Relaxed);
            let mut stint = (nodes / (32 * crew.threads)).clamp(1, LONGEST_STINT);
            if crew.wants_a_split(nodes, is_free) {
                if depth >= DEEPEST_JOIN {
                    crew.round_is_over.store(true, Relaxed);
                } else {
                    crew.spent_on_splits.fetch_add(piece.weight() as u64, Relaxed);
                    offer = piece.split(usize::try_from(nodes).unwrap_or(usize::MAX));
                    if offer.is_some() {
                        if !is_free {
                            crew.spent_on_splits.fetch_add(NODES_PER_SPLIT, Relaxed);
                        }
                        break Progress::Paused;
                    }
                    is_free = false;
                    // There may be something to give a few nodes further on.
                    stint = stint.min(patience);
                    patience = LONGEST_STINT.min(2 * patience);
                }
            }

            if folder.get_or_insert_with(|| self.consumer.split_off_left().into_folder()).full() {
                break Progress::Finished;
            }
            let mut left = stint as usize;
            let progress;
            (folder, progress) = piece.drain(
                folder,
                &mut left,
                #[inline(always)]
                |folder, exit, buffer| {
                    let Some(item) = self.view.see(exit, buffer) else { return Continue(()) };
                    // Not by `Option::map`, whose copy of the folder's padding doubles the time.
                    let taken = folder.take().expect("it is put back after each result");
                    if folder.insert(taken.consume(item)).full() { Break(()) } else { Continue(()) }
                },
            );
            crew.nodes.fetch_add(stint - left as u64, Relaxed);
            if progress != Progress::Paused || crew.round_is_over.load(Relaxed) {
                break progress;
            }
        };

        if let Some(folder) = folder {
            // Not `consume_iter`, with which `find_any` forgets what it has found.
            let folder = self.view.flush().into_iter().fold(folder, Folder::consume);
            let is_full = folder.full();
            self.record(Some(folder.complete()));
            self.is_satisfied |= is_full;
            if is_full || progress == Progress::Starved {
                crew.round_is_over.store(true, Relaxed);
            }
            if is_full || progress == Progress::Finished {
                self.piece = None;
                return None;
            }
        }
        let piece = Some(Box::new(offer?));
        let kept = self.consumer.split_off_left();
        let consumer = std::mem::replace(&mut self.consumer, kept);
        Some(Self { before: None, piece, view: self.view.clone(), consumer, is_satisfied: false })
    }

    fn record(&mut self, later: Option<C::Result>) {
        let both = self.before.take().into_iter().chain(later);
        self.before = both.reduce(|left, right| self.consumer.to_reducer().reduce(left, right));
    }
}

impl Crew {
    fn wants_a_split(&self, nodes: u64, is_free: bool) -> bool {
        let free = FREE_SPLITS * self.threads * u64::from((nodes + 2).ilog2());
        self.threads > 1
            && rayon_core::current_thread_has_pending_tasks() != Some(true)
            && (is_free || self.spent_on_splits.load(Relaxed) < nodes + free * NODES_PER_SPLIT)
    }
}
