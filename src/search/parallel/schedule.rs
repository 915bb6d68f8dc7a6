//! Splitting work only when a thread runs dry.
//!
//! A running piece keeps one offer open: a part of its work, spawned for any thread to take. Whoever
//! starts an offer signals the piece, which pauses at its next node and makes another. So a piece
//! runs undisturbed while all threads are busy, whatever the shape of its tree.
//!
//! Pieces are spawned, not joined, because nested joins would grow the stack with every split. A
//! linked list keeps their results in order.

use std::ops::ControlFlow::{Break, Continue};
use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{iter, mem};

use rayon::Scope;
use rayon::iter::plumbing::{Folder, Reducer, UnindexedConsumer};

use super::Piece;
use crate::search::lock;

const OFFER_TAKEN: u8 = 1;
const CANCELLED: u8 = 2;

/// After this many for each thread, offers are rationed. A tree that only ever yields crumbs, such
/// as a chain with a leaf at each link, would otherwise spend its time splitting.
const FREE_OFFERS: u128 = 64;
const TIME_PER_OFFER: Duration = Duration::from_micros(20);

/// Read at every node, so it has a cache line to itself.
#[repr(align(128))]
struct Signal(AtomicU8);

struct Entry<R> {
    signal: Arc<Signal>,
    result: Option<R>,
    next: Option<usize>,
}

struct Ledger<C, R> {
    entries: Vec<Entry<R>>,
    /// A consumer to the right of all work, which is never fed.
    last: C,
    started: Instant,
}

/// Feeds `consumer` what `view` makes of each result of `whole`.
pub(super) fn schedule<P, T, V, C>(whole: P, view: V, consumer: C) -> C::Result
where
    P: Piece,
    V: FnMut(P::Exit, &P::Buffer) -> T + Clone + Send,
    C: UnindexedConsumer<T>,
{
    let first = consumer.split_off_left();
    let ledger =
        Mutex::new(Ledger { entries: Vec::new(), last: consumer, started: Instant::now() });
    let (index, signal) = lock(&ledger).insert_after(None);
    let job = Job { piece: whole, view, consumer: first, index, signal };
    rayon::scope(|scope| job.run(scope, &ledger));

    let Ledger { entries, last, .. } = &mut *lock(&ledger);
    let mut next = Some(index);
    let results = iter::from_fn(|| {
        let entry = &mut entries[next?];
        next = entry.next;
        entry.result.take()
    });
    results
        .reduce(|left, right| last.to_reducer().reduce(left, right))
        .expect("the first piece has a result")
}

struct Job<P, V, C> {
    piece: P,
    view: V,
    consumer: C,
    index: usize,
    signal: Arc<Signal>,
}

impl<P, T, V, C> Job<P, V, C>
where
    P: Piece,
    V: FnMut(P::Exit, &P::Buffer) -> T + Clone + Send,
    C: UnindexedConsumer<T>,
{
    fn run<'a>(mut self, scope: &Scope<'a>, ledger: &'a Mutex<Ledger<C, C::Result>>)
    where
        Self: 'a,
    {
        let signal = Arc::clone(&self.signal);
        let flags = &signal.0;
        let mut folder = self.consumer.split_off_left().into_folder();
        while !folder.full() && flags.load(Relaxed) & CANCELLED == 0 {
            let flow = self.piece.drain(
                folder,
                |folder, exit, buffer| folder.consume((self.view)(exit, buffer)),
                move |folder| flags.load(Relaxed) != 0 || folder.full(),
            );
            let finished = flow.is_continue();
            let (Continue(paused) | Break(paused)) = flow;
            folder = paused;
            if finished {
                break;
            }
            if flags.load(Relaxed) == OFFER_TAKEN && !folder.full() {
                self.offer(scope, ledger);
            }
        }

        let satisfied = folder.full();
        let result = folder.complete();
        let mut ledger = lock(ledger);
        // `find_first` cannot tell pieces apart after 64 splits, so those to the right are told here.
        // `last` is never full for `find_last`, which still needs them.
        if satisfied && ledger.last.full() {
            ledger.cancel_from(self.index);
        }
        ledger.entries[self.index].result = Some(result);
    }

    fn offer<'a>(&mut self, scope: &Scope<'a>, ledger: &'a Mutex<Ledger<C, C::Result>>)
    where
        Self: 'a,
    {
        if !lock(ledger).can_afford_an_offer() {
            return self.piece.carry_on();
        }
        let Some(piece) = self.piece.split() else { return };
        let kept = self.consumer.split_off_left();
        let consumer = mem::replace(&mut self.consumer, kept);
        let (index, signal) = lock(ledger).insert_after(Some(self.index));
        let job = Self { piece, view: self.view.clone(), consumer, index, signal };

        let offerer = Arc::clone(&self.signal);
        offerer.0.fetch_and(!OFFER_TAKEN, Relaxed);
        scope.spawn(move |scope| {
            offerer.0.fetch_or(OFFER_TAKEN, Relaxed);
            job.run(scope, ledger);
        });
    }
}

impl<C, R> Ledger<C, R> {
    fn can_afford_an_offer(&self) -> bool {
        let each = FREE_OFFERS + self.started.elapsed().as_nanos() / TIME_PER_OFFER.as_nanos();
        self.entries.len() as u128 <= each * rayon::current_num_threads() as u128
    }

    /// Adds the entry of a new piece, which has made no offer yet.
    fn insert_after(&mut self, parent: Option<usize>) -> (usize, Arc<Signal>) {
        let index = self.entries.len();
        let (inherited, next) = parent.map_or((0, None), |parent| {
            let parent = &mut self.entries[parent];
            (parent.signal.0.load(Relaxed), parent.next.replace(index))
        });
        let signal = Arc::new(Signal(AtomicU8::new(inherited | OFFER_TAKEN)));
        self.entries.push(Entry { signal: Arc::clone(&signal), result: None, next });
        (index, signal)
    }

    fn cancel_from(&self, first: usize) {
        for index in iter::successors(Some(first), |&index| self.entries[index].next) {
            if self.entries[index].signal.0.fetch_or(CANCELLED, Relaxed) & CANCELLED != 0 {
                break;
            }
        }
    }
}
