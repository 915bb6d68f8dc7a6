//! Cutting a search into two pieces, at the shallowest frame that may have untried choices.
//!
//! The piece that is cut keeps the subtree that it is in, and about half of that frame's choices. The new
//! piece gets the other half, and the frames above. So all that is kept comes before all that is given.

use std::mem;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};
use std::vec;

use rayon::iter::IntoParallelIterator;

use super::{Parallel, Piece, Progress, Whole};
use crate::plumbing::replay::Replay;
use crate::plumbing::{Mark, Sealed, Trail};
use crate::search::budget::Nodes;
use crate::search::cursor::{Cursor, Frame, Origin};
use crate::search::dive::{Dive, Pause};
use crate::search::{Divisible, Search, Searchable, lock};

/// The most memory for the choices that one split pulls ahead. With more, memory would follow the width
/// of a level. With less, a wide level would need more splits.
const LARGEST_BATCH_BYTES: usize = 1 << 20;

/// Among choices with no upper bound, the next may take for ever to find. So a search must have made this many
/// nodes before two threads look for such choices. With fewer, a search that wants only its first few
/// results could be held up by a needless one. With more, slow choices would stay longer on one thread.
const NODES_BEFORE_GUESSING: usize = 16;

/// An upper bound of this many choices counts as none, since `2..i32::MAX` is a way to write `2..`.
const AS_GOOD_AS_ENDLESS: usize = 1 << 30;

/// Filtered choices promise only an upper bound, and a split pulls ahead that bound divided by this. With a
/// smaller number, a batch would often take all the choices. With a larger one, a wide level of slow results
/// would need more splits than it can pay for.
const BOUND_PER_BATCH: usize = 16;

/// A piece that is asked to split again within this many nodes probably gave too little last time, and
/// gives twice as many frames. With fewer, a chain of dead ends would be given away one link at a time.
/// With more, a piece would give away most of an even tree.
const TOO_SOON: usize = 1024;

/// A piece with more frames than this gives twice as many each time, too: a tree that branched at all of
/// them could never be finished, so most must be links of a chain. The number errs as [`TOO_SOON`] does,
/// but the other way round.
const MOST_BRANCHING_FRAMES: usize = 32;

impl<I: Iterator<Item = B::Item>, B: Searchable> Search<I, B> {
    /// Runs the search on rayon's threads. `collect` keeps the sequential order.
    ///
    /// Each part of the work gets a clone of the step, and of any `filter_choices` test. So capture what they
    /// must share by reference, as an atomic or in a mutex.
    // A method of the search's own can say why a search is refused. The trait's method cannot.
    pub fn into_par_iter(self) -> Parallel<Subtrees<I, B>>
    where
        I: Send,
        B: Divisible,
    {
        IntoParallelIterator::into_par_iter(self)
    }
}

impl<I: Iterator<Item = B::Item> + Send, B: Divisible> IntoParallelIterator for Search<I, B> {
    type Item = B::Output;
    type Iter = Parallel<Subtrees<I, B>>;

    fn into_par_iter(self) -> Self::Iter {
        let (items, has_ended) = (self.input.seen.clone(), self.input.has_ended());
        let source = Arc::new(Mutex::new(Some(self.input)));
        let input = SharedInput { items, skipped: 0, has_ended, source };
        let (cursor, last_split) = (self.cursor, LastSplit::default());
        Parallel(Subtrees { cursor, input, siblings: None, last_split }, Whole)
    }
}

/// Part of a search: one subtree, and some of the choices that follow its root.
pub struct Subtrees<I, B: Searchable> {
    /// The cursor's depths count from the root of the subtree.
    cursor: Cursor<B>,
    input: SharedInput<I, B::Item>,
    siblings: Option<Siblings<B>>,
    last_split: LastSplit,
}

/// How many frames a piece gave away, and how many nodes the whole search had made by then.
#[derive(Clone, Copy, Default)]
struct LastSplit {
    frames: usize,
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
    /// How many items belong to the frames above the piece's root, and are not in `items`.
    skipped: usize,
    has_ended: bool,
    /// A piece takes the input out of the lock to pull from it, so that no thread waits on a user's code.
    source: Arc<Mutex<Option<Replay<I, T>>>>,
}

impl<I: Iterator<Item = T>, T: Clone> SharedInput<I, T> {
    /// Gets at least one more item, or finds the end. `None` if another piece has the source.
    fn pull(&mut self) -> Option<()> {
        let mut source = lock(&self.source).take()?;
        let known = self.skipped + self.items.len();
        // Two pieces that meet here end the round. To make that rare, a piece that is not alone pulls
        // more items at once, as far as the input's `size_hint` promises them.
        let is_shared = Arc::strong_count(&self.source) > 1 && known == source.seen.len();
        let promised = source.rest.as_ref().filter(|_| is_shared).map_or(0, |it| it.size_hint().0);
        source.get(known + promised.min(known));
        self.items.extend_from_slice(&source.seen[known..]);
        self.has_ended = source.has_ended();
        *lock(&self.source) = Some(source);
        Some(())
    }
}

impl<I: Iterator<Item = B::Item>, B: Searchable> Subtrees<I, B> {
    /// Opens the pending node without making a choice there, and returns the depth of its frame.
    ///
    /// In a chain with one slow result at each link, only such a frame has anything to give away.
    fn open_pending(&mut self) -> Option<usize> {
        let depth = self.cursor.stack.len();
        if self.cursor.pending.is_some() && depth == self.input.items.len() {
            self.input.pull()?;
        }
        let item = self.input.items.get(depth)?;
        let state = self.cursor.pending.take()?;
        let frame = self.cursor.open(state, item);
        self.cursor.stack.push(frame);
        Some(depth)
    }

    fn with_the_same_root(&self, stack: Vec<Frame<B>>, siblings: Option<Siblings<B>>) -> Self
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
            last_split: LastSplit::default(),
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
        let mut dive = Dive::new(acc, Nodes::new(*nodes), read);
        let progress = loop {
            match (dive.run(cursor, &input.items, input.has_ended), &mut *siblings) {
                (Pause::Stopped, _) => break Progress::Paused,
                (Pause::NeedsItem, _) if input.pull().is_none() => break Progress::Blocked,
                (Pause::NeedsItem, _) => {}
                (Pause::Finished, Some(Siblings { batch, origin, item })) if batch.len() > 0 => {
                    let mut choices = mem::take(batch);
                    _ = dive.each(cursor, &mut choices, origin, item, dive.below(&input.items));
                    *batch = choices;
                    cursor.stack.reverse();
                }
                (Pause::Finished, _) => break Progress::Finished,
            }
        };
        *nodes = dive.budget.left();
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

        // A wrong `size_hint` only makes for a poor cut, as every frame goes to one piece or the other.
        let has_choices = |frame: &Frame<B>| frame.choices.size_hint().1 != Some(0);
        let first =
            self.cursor.stack.iter().position(has_choices).or_else(|| self.open_pending())?;
        let Cursor { stack, pending, .. } = &mut self.cursor;
        let below = stack.len() - first;
        let gave_too_little =
            nodes.saturating_sub(self.last_split.nodes) < TOO_SOON || below > MOST_BRANCHING_FRAMES;
        let frames = if gave_too_little { 2 * self.last_split.frames } else { 0 }
            .clamp(1, below.div_ceil(2));
        self.last_split = LastSplit { frames, nodes };

        let depth = first + frames - 1;
        let is_busy = depth + 1 < stack.len() || pending.is_some();
        let Frame { choices, origin } = &mut stack[depth];
        let largest = (LARGEST_BATCH_BYTES / size_of::<B::Value>().max(8)).min(nodes).max(1);
        let (least, most) = choices.size_hint();
        let most = most.filter(|&most| most < AS_GOOD_AS_ENDLESS);
        let mut kept = (least / 2).max(most.unwrap_or(0) / BOUND_PER_BATCH).min(largest);
        if kept == 0 && !is_busy {
            // The piece must keep a choice for itself, so it has something to give only if more may follow.
            kept = most
                .map_or(nodes >= NODES_BEFORE_GUESSING, |most| most > 1 || frames > 1)
                .then_some(1)?;
        }
        let batch = Vec::from_iter(choices.by_ref().take(kept)).into_iter();
        let (origin, has_run_out) = (origin.clone(), batch.len() < kept);

        let below = stack.split_off(depth + 1);
        let mut above = mem::replace(stack, below);
        above.truncate(depth + usize::from(!has_run_out));
        let given = self.with_the_same_root(above, None);
        let item = self.input.items.drain(..=depth).next_back().expect("each frame has an item");
        self.input.skipped += depth + 1;
        self.siblings = Some(Siblings { batch, origin, item });
        Some(given)
    }

    /// The deepest frame of a new piece is the one that was cut, and the one that it will cut next.
    fn can_be_halved(&self) -> bool {
        self.cursor.stack.last().is_none_or(|frame| frame.choices.size_hint().0 > 1)
    }

    fn split_cost(&self) -> usize {
        8 * self.input.items.len()
    }
}
