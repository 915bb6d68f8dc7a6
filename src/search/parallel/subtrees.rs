//! Cutting a search into pieces, at the shallowest node that may have untried choices.

use std::mem;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};
use std::vec;

use rayon::iter::IntoParallelIterator;

use super::{Parallel, Piece, Progress};
use crate::plumbing::replay::Replay;
use crate::plumbing::{Mark, Sealed, Trail};
use crate::search::budget::Nodes;
use crate::search::cursor::{Cursor, Level, Origin};
use crate::search::dive::{Dive, Pause};
use crate::search::{Divisible, Search, Searchable, lock};

const LARGEST_BATCH_BYTES: usize = 1 << 20;
/// A search must have made this many nodes before threads race for choices that may not be there.
const NODES_BEFORE_GUESSING: usize = 16;
/// Fewer nodes than this were not worth giving away.
const CRUMB: usize = 1024;
/// A tree that branches at more levels than this is too large to finish.
const DEEP: usize = 32;

impl<I: Iterator<Item = B::Item> + Send, B: Divisible> IntoParallelIterator for Search<I, B> {
    type Item = B::Output;
    type Iter = Parallel<Subtrees<I, B>>;

    fn into_par_iter(self) -> Self::Iter {
        let (items, has_ended) = (self.input.seen.clone(), self.input.has_ended());
        let source = Arc::new(Mutex::new(Some(self.input)));
        let input = SharedInput { items, skipped: 0, has_ended, source };
        Parallel(Subtrees {
            cursor: self.cursor,
            input,
            siblings: None,
            last_gift: Gift::default(),
        })
    }
}

/// Part of a search: the subtree that it is in, and some of the choices that follow that.
pub struct Subtrees<I, B: Searchable> {
    /// Its depths count from that subtree's root.
    cursor: Cursor<B>,
    input: SharedInput<I, B::Item>,
    siblings: Option<Siblings<B>>,
    last_gift: Gift,
}

/// How many levels a piece gave away, and how many nodes the whole search had made by then.
#[derive(Clone, Copy, Default)]
struct Gift {
    levels: usize,
    nodes: usize,
}

/// An iterator cannot be halved, so choices are pulled from it into a batch, which can.
struct Siblings<B: Searchable> {
    batch: vec::IntoIter<B::Value>,
    origin: Origin<Mark<B>, B::Held>,
    item: B::Item,
}

/// One piece's copy of the input that all pieces share.
struct SharedInput<I, T> {
    items: Vec<T>,
    /// How many lie above the piece's root.
    skipped: usize,
    has_ended: bool,
    /// Taken out to be pulled from, so that no thread waits on the user's iterator.
    source: Arc<Mutex<Option<Replay<I, T>>>>,
}

impl<I: Iterator<Item = T>, T: Clone> SharedInput<I, T> {
    /// Gets at least one more item, or finds the end. `None` if another piece has the source.
    fn pull(&mut self) -> Option<()> {
        let mut source = lock(&self.source).take()?;
        let known = self.skipped + self.items.len();
        // With other pieces about, taking more of what is promised makes it rare for two to meet here.
        let is_shared = Arc::strong_count(&self.source) > 1 && known == source.seen.len();
        let promised = source.rest.as_ref().filter(|_| is_shared).map_or(0, |it| it.size_hint().0);
        _ = (known..=known + promised.min(known)).find(|&depth| source.get(depth).is_none());
        self.items.extend_from_slice(&source.seen[known..]);
        self.has_ended = source.has_ended();
        *lock(&self.source) = Some(source);
        Some(())
    }
}

impl<I, B: Searchable> Subtrees<I, B> {
    fn with_the_same_root(&self, stack: Vec<Level<B>>, siblings: Option<Siblings<B>>) -> Self
    where
        B: Clone,
    {
        let Self { cursor, input, .. } = self;
        let cursor =
            Cursor { stack, ..Cursor::new(cursor.body.clone(), cursor.trail.clone(), None) };
        let (items, source) = (input.items.clone(), Arc::clone(&input.source));
        Self {
            cursor,
            input: SharedInput { items, source, ..*input },
            siblings,
            last_gift: Gift::default(),
        }
    }
}

impl<I, B: Searchable> Sealed for Subtrees<I, B> {}

impl<I: Iterator<Item = B::Item> + Send, B: Divisible> Piece for Subtrees<I, B> {
    type Owned = B::Output;
    type Lent = B::Lent;
    type Exit = B::Exit;
    type Buffer = B::Trail;

    #[inline]
    fn own(exit: B::Exit, trail: &B::Trail) -> B::Output {
        B::finish(exit, || trail.clone())
    }

    #[inline]
    fn lend(trail: &B::Trail) -> &B::Lent {
        trail.lent()
    }

    #[inline]
    fn drain<A>(
        &mut self,
        acc: A,
        nodes: &mut usize,
        read: impl FnMut(&mut A, B::Exit, &B::Trail) -> ControlFlow<()>,
    ) -> (A, Progress) {
        let Self { cursor, input, siblings, .. } = self;
        let mut dive = Dive::new(acc, Nodes::<16>(*nodes), read);
        let progress = loop {
            match (dive.run(cursor, &input.items, input.has_ended), &mut *siblings) {
                (Pause::Stopped, _) => break Progress::Paused,
                (Pause::NeedsItem, _) if input.pull().is_none() => break Progress::Starved,
                (Pause::NeedsItem, _) => {}
                (Pause::Finished, Some(Siblings { batch, origin, item })) if batch.len() > 0 => {
                    let mut choices = mem::take(batch);
                    _ = dive.sweep::<false>(cursor, &mut choices, origin, item, &input.items);
                    *batch = choices;
                    cursor.stack.reverse();
                }
                (Pause::Finished, _) => break Progress::Finished,
            }
        };
        *nodes = dive.budget.0;
        (dive.acc, progress)
    }

    fn split(&mut self, nodes: usize) -> Option<Self> {
        if let Some(Siblings { batch, origin, item }) = &mut self.siblings
            && batch.len() > 0
        {
            // A piece that has no subtree under way keeps at least one choice.
            let given = (batch.len() + usize::from(!self.cursor.is_finished())) / 2;
            let mut given = Vec::from_iter(batch.by_ref().rev().take(given));
            given.reverse();
            let given =
                Siblings { batch: given.into_iter(), origin: origin.clone(), item: item.clone() };
            return (given.batch.len() > 0)
                .then(|| self.with_the_same_root(Vec::new(), Some(given)));
        }

        // Hints only guide the cut: every level goes to one piece or the other.
        let Cursor { stack, pending, .. } = &mut self.cursor;
        let first = stack.iter().position(|level| level.choices.size_hint().1 != Some(0))?;
        // What it gave last may have been a crumb, if it is asked again so soon or is still so deep.
        let below = stack.len() - first;
        let hurries = nodes - self.last_gift.nodes < CRUMB || below > DEEP;
        let levels =
            if hurries { 2 * self.last_gift.levels } else { 0 }.clamp(1, below.div_ceil(2));
        self.last_gift = Gift { levels, nodes };
        let depth = first + levels - 1;
        let is_busy = depth + 1 < stack.len() || pending.is_some();
        let Level { choices, origin } = &mut stack[depth];
        let largest = (LARGEST_BATCH_BYTES / size_of::<B::Value>().max(8)).min(nodes).max(1);
        let kept = match (choices.size_hint().0 / 2).min(largest) {
            0 if !is_busy && nodes < NODES_BEFORE_GUESSING => return None,
            0 if !is_busy => 1,
            kept => kept,
        };
        let batch = Vec::from_iter(choices.by_ref().take(kept)).into_iter();
        let (origin, has_run_out) = (origin.clone(), batch.len() < kept);

        let below = stack.split_off(depth + 1);
        let mut above = mem::replace(stack, below);
        above.truncate(depth + usize::from(!has_run_out));
        let given = self.with_the_same_root(above, None);
        let item = self.input.items.drain(..=depth).next_back().expect("each level has an item");
        self.input.skipped += depth + 1;
        self.siblings = Some(Siblings { batch, origin, item });
        Some(given)
    }

    /// A piece that has just been given ends with the level that was cut.
    fn can_be_halved(&self) -> bool {
        self.cursor.stack.last().is_none_or(|level| level.choices.size_hint().0 > 0)
    }

    fn weight(&self) -> usize {
        8 * self.input.items.len()
    }
}
