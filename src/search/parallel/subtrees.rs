//! Cutting a search into pieces, at the shallowest node that has untried choices.

use std::collections::VecDeque;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::{Arc, Mutex};

use rayon::iter::IntoParallelIterator;

use super::{Parallel, Piece};
use crate::monad::replay::Replay;
use crate::search::level::{Choices, Origin};
use crate::search::{Divisible, Search, Searchable, lock};

/// Enough that most nodes give up all their choices, which can then be halved.
const FIRST_BATCH: usize = 32;
const BATCH_BYTES: usize = 256 * 1024;
/// Cloning this many items for a new piece costs about as much as a node.
const ITEMS_PER_NODE: usize = 64;
const MOVES_WHEN_RATIONED: usize = 32;

impl<I: Iterator<Item = B::Item> + Send, B: Divisible> IntoParallelIterator for Search<I, B> {
    type Item = B::Output;
    type Iter = Parallel<Subtrees<I, B>>;

    fn into_par_iter(self) -> Self::Iter {
        let Self { input: Replay { seen, rest }, body, trail, stack, pending } = self;
        let rest =
            rest.map(|rest| Tee { source: Arc::new(Mutex::new(Replay::new(rest))), position: 0 });
        let search = Search { input: Replay { seen, rest }, body, trail, stack, pending };
        Parallel(Subtrees { search, siblings: None, patience: 0 })
    }
}

/// One piece's place in the input that all pieces share.
struct Tee<I, T> {
    source: Arc<Mutex<Replay<I, T>>>,
    position: usize,
}

impl<I: Iterator<Item = T>, T: Clone> Iterator for Tee<I, T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        let item = lock(&self.source).get(self.position)?.clone();
        self.position += 1;
        Some(item)
    }
}

impl<I, T> Clone for Tee<I, T> {
    fn clone(&self) -> Self {
        Self { source: Arc::clone(&self.source), position: self.position }
    }
}

/// The subtree being searched, and the choices that follow it at the node above.
pub struct Subtrees<I, B: Searchable> {
    /// Its depths count from that subtree's root.
    search: Search<Tee<I, B::Item>, B>,
    siblings: Option<Siblings<B>>,
    /// How many moves to make before pausing again, so that splitting never outweighs searching.
    patience: usize,
}

/// An iterator cannot be halved, so choices are pulled from it a batch at a time.
struct Siblings<B: Searchable> {
    origin: Origin<B>,
    item: B::Item,
    batch: VecDeque<B::Value>,
    more: Option<Choices<B>>,
    batch_size: usize,
}

impl<B: Searchable> Siblings<B> {
    /// Fills the batch if it is empty.
    fn refill(&mut self) {
        if self.batch.is_empty()
            && let Some(more) = &mut self.more
        {
            self.batch.extend(std::iter::from_fn(|| more.next()).take(self.batch_size));
            if self.batch.len() < self.batch_size {
                self.more = None;
            }
            if self.batch_size * size_of::<B::Value>().max(8) < BATCH_BYTES {
                self.batch_size *= 2;
            }
        }
    }

    fn is_spent(&mut self) -> bool {
        self.refill();
        self.batch.is_empty()
    }

    /// A piece that is not `busy` with a subtree keeps at least one choice.
    fn split(&mut self, busy: bool) -> Option<Self> {
        let choices = self.batch.len();
        let kept = if self.more.is_some() { choices } else { (choices + usize::from(!busy)) / 2 };
        (kept < choices || self.more.is_some()).then(|| Self {
            item: self.item.clone(),
            batch: self.batch.split_off(kept),
            more: self.more.take(),
            ..*self
        })
    }
}

impl<I: Iterator<Item = B::Item>, B: Searchable> Subtrees<I, B> {
    /// Moves the root down to the shallowest node with untried choices, which become the siblings.
    fn descend(&mut self) -> Option<Siblings<B>> {
        let Search { stack, input, .. } = &mut self.search;
        let mut passed = 0;
        let found = stack.iter_mut().find_map(|level| {
            passed += 1;
            level.choices.next()
        });
        let level = stack.drain(..passed).next_back()?;
        let item = input.seen.drain(..passed).next_back()?;
        let first = found?;
        let mut siblings = Siblings {
            origin: level.origin,
            item,
            batch: VecDeque::new(),
            more: Some(level.choices),
            batch_size: FIRST_BATCH,
        };
        siblings.refill();
        siblings.batch.push_front(first);
        Some(siblings)
    }
}

impl<I: Iterator<Item = B::Item> + Send, B: Divisible> Piece for Subtrees<I, B> {
    type Exit = B::Exit;
    type Buffer = B::Trail;
    type Owned = B::Output;

    #[inline]
    fn own(exit: B::Exit, trail: &B::Trail) -> B::Output {
        B::finish(exit, || trail.clone())
    }

    fn drain<A>(
        &mut self,
        mut acc: A,
        mut emit: impl FnMut(A, B::Exit, &B::Trail) -> A,
        pause: impl Fn(&A) -> bool + Copy,
    ) -> ControlFlow<A, A> {
        let Self { search, siblings, patience } = self;
        loop {
            while *patience > 0
                && let Some(reached) = search.tick()
            {
                *patience -= 1;
                if let Some(exit) = reached {
                    acc = emit(acc, exit, &search.trail);
                }
            }
            acc = search.drain(acc, &mut emit, pause)?;
            let Some(siblings) = siblings else { return Continue(acc) };
            siblings.refill();
            let Some(value) = siblings.batch.pop_front() else { return Continue(acc) };
            match siblings.origin.choose(&mut search.body, &mut search.trail, &siblings.item, value)
            {
                Some(Continue(state)) => {
                    search.pending = Some(state);
                    continue;
                }
                Some(Break(exit)) => acc = emit(acc, exit, &search.trail),
                None => {}
            }
            if pause(&acc) {
                return Break(acc);
            }
        }
    }

    fn split(&mut self) -> Option<Self> {
        let cost = self.search.input.seen.len() / ITEMS_PER_NODE;
        // A piece with nothing to give is asked again and again, and must still get on.
        self.patience = cost + 1;
        if self.siblings.as_mut().is_none_or(Siblings::is_spent) {
            self.siblings = self.descend();
        }
        let given = self.siblings.as_mut()?.split(!self.search.is_finished())?;
        let Search { input, body, trail, .. } = &self.search;
        let search = Search {
            input: input.clone(),
            body: body.clone(),
            trail: trail.clone(),
            stack: Vec::new(),
            pending: None,
        };
        Some(Self { search, siblings: Some(given), patience: cost })
    }

    fn carry_on(&mut self) {
        self.patience = MOVES_WHEN_RATIONED;
    }
}
