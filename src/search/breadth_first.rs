//! Searching level by level, with nothing merged.
//!
//! Branches cannot share one trail here, as the search keeps jumping among them. Each waiting node has
//! a link into [`Paths`] instead, and a whole trail is built only where something will look at it.

use alloc::vec::Vec;
use core::iter::{self, FusedIterator, Repeat};
use core::mem;
use core::ops::ControlFlow::Break;
use core::task::Poll;

use super::budget::{Budget, Nodes, Unlimited};
use super::cursor::Cursor;
use super::levels::{Frontier, Levels, Link, Paths, QueueIn, WaitingIn};
use super::{Cloneable, Endless, Search, Searchable};
use crate::plumbing::replay::Replay;
use crate::plumbing::{Body, Mark, Trail};

impl<I: Iterator<Item = B::Item>, B: Searchable> Search<I, B> {
    /// Makes a [`loop_m`](crate::loop_m) or [`unfold_m`](crate::unfold_m) search yield results in order
    /// of the steps that they take.
    ///
    /// A branch that never ends then cannot hide an answer beside it. The price is a queue that holds
    /// a whole level of states, so each step must have finitely many choices. An `unfold_m` also keeps
    /// each element that it has collected, once, and builds a `Vec` only for a result.
    ///
    /// ```
    /// use foldm::prelude::*;
    /// use std::ops::ControlFlow::{Break, Continue};
    ///
    /// // Reach 10 from 1 by doubling or adding one. Depth first, doubling would go on for ever.
    /// let routes = loop_m(vec![1], |route| {
    ///     let at = route[route.len() - 1];
    ///     [at * 2, at + 1].map(|next| {
    ///         let route = [&route[..], &[next]].concat();
    ///         if next == 10 { Break(route) } else { Continue(route) }
    ///     })
    /// });
    /// assert_eq!(routes.breadth_first().next(), Some(vec![1, 2, 4, 5, 10]));
    /// ```
    #[doc(alias = "bfs")]
    pub fn breadth_first(self) -> BreadthFirst<B>
    where
        I: Endless,
    {
        let Self { cursor, mut input } = self;
        let item = input.get(0).expect("the input is endless").clone();
        let mut frontier = Unmerged::new(&cursor);
        let search = Search { cursor, input: Replay::new(iter::repeat(item)) };
        BreadthFirst { levels: Levels::new(search, &mut frontier, Link::EMPTY), frontier }
    }
}

/// The iterator that [`Search::breadth_first`] returns.
#[must_use = "a search is lazy and does nothing unless consumed"]
pub struct BreadthFirst<B: Searchable> {
    levels: Levels<Repeat<B::Item>, B, Link>,
    frontier: Unmerged<B>,
}

impl<B: Searchable> BreadthFirst<B> {
    /// [`Search::next_within`], breadth first.
    pub fn next_within(&mut self, nodes: usize) -> Poll<Option<B::Output>> {
        self.advance(Nodes::new(nodes))
    }

    #[inline]
    fn advance(&mut self, budget: impl Budget) -> Poll<Option<B::Output>> {
        self.levels.run(&mut self.frontier, budget, |frontier, _, exit, path| {
            frontier.on_result.follow(&frontier.paths, path, &mut frontier.result);
            Break(B::finish(exit, || frontier.result.clone()))
        })
    }
}

impl<B: Searchable> Iterator for BreadthFirst<B> {
    type Item = B::Output;

    #[inline]
    fn next(&mut self) -> Option<B::Output> {
        Unlimited::ready(self.advance(Unlimited))
    }
}

impl<B: Searchable> FusedIterator for BreadthFirst<B> {}

clone_fields!(BreadthFirst<B> { levels, frontier } where B: Cloneable);
opaque_debug!(BreadthFirst<B> where B: Searchable);

/// The frontier that keeps every node.
struct Unmerged<B: Searchable> {
    paths: Paths<<<B as Body>::Trail as Trail>::Element>,
    /// The path on the search's own trail. It stays empty unless the body reads that trail.
    on_trail: Followed<Mark<B>>,
    /// A second trail, on which results are built.
    result: B::Trail,
    on_result: Followed<Mark<B>>,
}

clone_fields!(Unmerged<B> { paths, on_trail, result, on_result } where B: Cloneable);

impl<B: Searchable> Unmerged<B> {
    fn new(cursor: &Cursor<B>) -> Self {
        let mut result = cursor.trail.clone();
        if let Some(root) = cursor.stack.first() {
            result.rewind(root.origin.mark);
        }
        Self { paths: Paths::new(), on_trail: Followed::new(), result, on_result: Followed::new() }
    }
}

impl<B: Searchable> Frontier<B> for Unmerged<B> {
    type Tag = Link;

    #[inline(always)]
    fn add(&mut self, node: WaitingIn<B, Link>, queue: &mut QueueIn<B, Link>, _: &mut Cursor<B>) {
        queue.push(node);
    }

    #[inline(always)]
    fn restore_trail(&mut self, trail: &mut B::Trail, path: Link) {
        if B::READS_TRAIL {
            self.on_trail.follow(&self.paths, path, trail);
        }
    }

    #[inline(always)]
    fn save_trail(&mut self, trail: &mut B::Trail, mark: Mark<B>, path: Link) -> Link {
        let Some(last) = trail.pop_after(mark) else { return path };
        // Our own combinators collect one element for a choice, so this allocates nothing for them.
        let mut others = Vec::new();
        while let Some(element) = trail.pop_after(mark) {
            others.push(element);
        }
        let path = others.into_iter().rfold(path, |path, element| self.paths.extend(path, element));
        self.paths.extend(path, last)
    }
}

/// Which path a trail holds: the link of each of its elements, with the trail's mark before that element.
#[derive(Clone)]
struct Followed<M> {
    steps: Vec<(Link, M)>,
    /// Empty between calls, and kept for its memory.
    ahead: Vec<Link>,
}

impl<M: Copy> Followed<M> {
    fn new() -> Self {
        Self { steps: Vec::new(), ahead: Vec::new() }
    }

    /// Makes `trail` hold `path`. The start that `path` shares with the last path is left in place.
    fn follow<T: Trail<Mark = M, Element: Clone>>(
        &mut self,
        paths: &Paths<T::Element>,
        mut path: Link,
        trail: &mut T,
    ) {
        loop {
            // Links grow along a path, so the greater of two links cannot be in the shared start.
            while let Some((_, mark)) = self.steps.pop_if(|(held, _)| *held > path) {
                trail.rewind(mark);
            }
            match paths.split_last(path) {
                Some(&(_, rest)) if self.steps.last().is_none_or(|(held, _)| *held < path) => {
                    self.ahead.push(mem::replace(&mut path, rest));
                }
                _ => break,
            }
        }
        for link in self.ahead.drain(..).rev() {
            self.steps.push((link, trail.mark()));
            trail.push(paths.last(link).clone());
        }
    }
}
