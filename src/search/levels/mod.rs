//! The one loop behind `merged`, `merged_by`, `cheapest_by` and `breadth_first`.
//!
//! It opens each node of a level, and hands every child to a *frontier*, which builds the next level. The
//! strategies differ only in their frontier: in which children it merges, in what it keeps beside each,
//! and in which of them make up the next level.

mod paths;
mod queue;

use alloc::collections::VecDeque;
use alloc::vec::{self, Vec};
use core::iter::{self, Chain};
use core::mem;
use core::ops::ControlFlow::{self, Break, Continue};
use core::task::Poll::{self, Pending, Ready};

pub use paths::{Link, Paths};
pub use queue::{Queue, Waiting};

use crate::monad::list::{OrEmpty, find_in};
use crate::plumbing::{Body, Mark, Trail};
use crate::search::budget::Budget;
use crate::search::cursor::{Cursor, Frame};
use crate::search::{Cloneable, Search, Searchable};

pub type WaitingIn<B, T> = Waiting<<B as Body>::State, Mark<B>, T>;
pub type QueueIn<B, T> = Queue<WaitingIn<B, T>>;

/// What a strategy does with the nodes that have been made and not yet opened.
pub trait Frontier<B: Searchable> {
    /// What the frontier keeps beside each node.
    type Tag: Copy;

    /// Whether each level is the nodes of one depth.
    const IS_BY_DEPTH: bool = true;

    /// Queues a node, merges it, or keeps it for a later level. Its tag is the one that its parent handed down.
    fn add(
        &mut self,
        node: WaitingIn<B, Self::Tag>,
        queue: &mut QueueIn<B, Self::Tag>,
        cursor: &mut Cursor<B>,
    );

    /// Completes the next level, when the current one is done. `false` if no node was waiting.
    #[inline]
    fn complete_level(
        &mut self,
        queue: &mut QueueIn<B, Self::Tag>,
        _cursor: &mut Cursor<B>,
    ) -> bool {
        !queue.is_empty()
    }

    /// Hears that a node is about to be opened, and returns the tag to hand down to its children.
    fn open(&mut self, _state: &B::State, tag: Self::Tag) -> Self::Tag {
        tag
    }

    /// Puts back on the trail what the branch with this tag has collected.
    fn restore_trail(&mut self, _trail: &mut B::Trail, _tag: Self::Tag) {}

    /// Takes off the trail what a choice has added after `mark`, and returns a tag that stands for it too.
    fn save_trail(&mut self, _trail: &mut B::Trail, _mark: Mark<B>, tag: Self::Tag) -> Self::Tag {
        tag
    }
}

/// The position of a search that goes level by level. `T` is the tag of its frontier.
pub struct Levels<I, B: Searchable, T> {
    /// A node of the current level whose choices were cut short by a result or by the budget.
    paused: Option<(Frame<B>, T)>,
    pub queue: QueueIn<B, T>,
    /// The frames that a depth-first reading had begun, from the root down. Each joins the level
    /// of its own depth, so the results come as if the search had gone by levels all along.
    begun: VecDeque<(Frame<B>, T)>,
    /// The node below those frames. In a search that has not been read, it is the root.
    pending: Option<WaitingIn<B, T>>,
    /// Only its body and its trail are used.
    pub cursor: Cursor<B>,
    /// The current level's item, or `None` if the input has ended and the level's nodes are results.
    item: Option<B::Item>,
    later_items: Chain<vec::IntoIter<B::Item>, OrEmpty<I>>,
    /// Set while the loop runs, so it stays set if a closure panics and leaves a level half made.
    pub is_broken: bool,
}

impl<I: Iterator<Item = B::Item>, B: Searchable, T: Copy> Levels<I, B, T> {
    /// Goes on from wherever a search stands. `tag` is the tag of its root.
    pub fn new(search: Search<I, B>, frontier: &mut impl Frontier<B, Tag = T>, mut tag: T) -> Self {
        let Search { input, mut cursor } = search;
        let (mark, trail) = (cursor.trail.mark(), &mut cursor.trail);
        // The trail is taken apart from its end, and then replayed to the frontier from its start,
        // so that each begun frame gets the tag of its own path.
        let take_after =
            |frame: &Frame<B>| Vec::from_iter(iter::from_fn(|| trail.pop_after(frame.origin.mark)));
        let added_by_frame = Vec::from_iter(cursor.stack.iter().rev().map(take_after));
        let (root, mut begun) = (trail.mark(), VecDeque::new());
        for (frame, added) in cursor.stack.drain(..).zip(added_by_frame.into_iter().rev()) {
            begun.push_back((frame, tag));
            added.into_iter().rev().for_each(|element| trail.push(element));
            tag = frontier.save_trail(trail, root, tag);
        }
        Self {
            paused: None,
            queue: Queue::new(),
            begun,
            pending: cursor.pending.take().map(|state| Waiting { state, mark, tag }),
            cursor,
            item: None,
            later_items: input.seen.into_iter().chain(OrEmpty(input.rest)),
            is_broken: false,
        }
    }

    /// Passes each result to `read`, with the tag of its parent, until `read` breaks with an answer.
    #[inline]
    pub fn run<F: Frontier<B, Tag = T>, R>(
        &mut self,
        frontier: &mut F,
        budget: impl Budget,
        read: impl FnMut(&mut F, &Cursor<B>, B::Exit, T) -> ControlFlow<R>,
    ) -> Poll<Option<R>> {
        if mem::replace(&mut self.is_broken, true) {
            return Ready(None);
        }
        let outcome = self.open_nodes(frontier, budget, read);
        self.is_broken = false;
        outcome
    }

    /// A level can hold any number of nodes that make no choice. So the budget is charged for each of those
    /// too, and for each level that is empty.
    #[inline]
    fn open_nodes<F: Frontier<B, Tag = T>, R>(
        &mut self,
        frontier: &mut F,
        mut budget: impl Budget,
        mut read: impl FnMut(&mut F, &Cursor<B>, B::Exit, T) -> ControlFlow<R>,
    ) -> Poll<Option<R>> {
        while !budget.is_spent() {
            let Self { paused, queue, cursor, item, .. } = self;
            let (mut frame, tag, item) = if let Some((frame, tag)) = paused.take() {
                (frame, tag, item.as_ref().expect("a node was opened with this item"))
            } else if let Some(Waiting { state, mark, tag }) = queue.pop() {
                let tag = frontier.open(&state, tag);
                frontier.restore_trail(&mut cursor.trail, tag);
                cursor.trail.rewind(mark);
                let Some(item) = item else {
                    budget.spend(1);
                    let exit = cursor.body.end(&cursor.trail, state);
                    match read(frontier, cursor, exit, tag) {
                        Continue(()) => continue,
                        Break(answer) => return Ready(Some(answer)),
                    }
                };
                (cursor.open(state, item), tag, &*item)
            } else if self.start_level(frontier) {
                budget.spend(usize::from(self.queue.is_empty()));
                continue;
            } else {
                return Ready(None);
            };

            let (origin, mut has_chosen) = (&frame.origin, false);
            let stopped = find_in(
                &mut frame.choices,
                #[inline(always)]
                |value| {
                    has_chosen = true;
                    budget.spend(1);
                    if let Some(child) = cursor.choose(origin, item, value) {
                        let mark = cursor.trail.mark();
                        let tag = frontier.save_trail(&mut cursor.trail, origin.mark, tag);
                        match child {
                            Continue(state) => {
                                frontier.add(Waiting { state, mark, tag }, queue, cursor)
                            }
                            Break(exit) => {
                                if let Break(answer) = read(frontier, cursor, exit, tag) {
                                    return Some(Ready(Some(answer)));
                                }
                            }
                        }
                    } else {
                        // The frontier knows nothing of a dropped child, so the trail must forget it too.
                        cursor.trail.rewind(origin.mark);
                    }
                    budget.is_spent().then_some(Pending)
                },
            );
            budget.spend(usize::from(!has_chosen));
            if let Some(outcome) = stopped {
                *paused = Some((frame, tag));
                return outcome;
            }
        }
        Pending
    }

    /// Makes the next level the current one. `false` if there is none.
    #[inline]
    fn start_level(&mut self, frontier: &mut impl Frontier<B, Tag = T>) -> bool {
        if !self.begun.is_empty() || self.pending.is_some() {
            self.resume_begun_frame(frontier);
            // The pending node is the first child of the last begun frame.
            if let Some(node) = self.pending.take_if(|_| self.begun.is_empty()) {
                frontier.add(node, &mut self.queue, &mut self.cursor);
            }
            return true;
        }
        let has_level = frontier.complete_level(&mut self.queue, &mut self.cursor);
        if has_level {
            self.queue.start_level();
            self.item = self.later_items.next();
        }
        has_level
    }

    /// Makes the shallowest begun frame the next node to give its choices, if any such frame is left.
    #[cold]
    fn resume_begun_frame<F: Frontier<B, Tag = T>>(&mut self, frontier: &mut F) {
        let Some((mut frame, tag)) = self.begun.pop_front() else { return };
        // By depth, the frame leads the level that its parent's other choices have made. It has no
        // state left to be ranked by, so by rank it comes before every level.
        if F::IS_BY_DEPTH {
            frontier.complete_level(&mut self.queue, &mut self.cursor);
            self.queue.start_level();
        }
        // The frontier may leave the path off the trail, so the frame's mark is taken anew.
        frontier.restore_trail(&mut self.cursor.trail, tag);
        self.cursor.trail.rewind(frame.origin.mark);
        frame.origin.mark = self.cursor.trail.mark();
        (self.paused, self.item) = (Some((frame, tag)), self.later_items.next());
    }
}

clone_fields! {
    Levels<I, B, T> { paused, queue, begun, pending, cursor, item, later_items, is_broken }
    where I: Clone, B: Cloneable, T: Clone
}
