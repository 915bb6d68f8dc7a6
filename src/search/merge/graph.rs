//! The frontier of a merged `loop_m`, which takes the step once for each state, whatever its depths.
//!
//! When a state is first met, more ways to it may still turn up, so nothing can be counted yet. The
//! search only numbers the states and records each choice as an edge. Afterwards the ways are passed
//! down the edges, and a state passes its own on when every edge into it has been counted. A state
//! that never gets that far lies on a cycle, or below one.

use alloc::vec;
use alloc::vec::Vec;
use core::hash::Hash;

use hashbrown::HashMap;
use hashbrown::hash_map::EntryRef;

use super::ways::Ways;
use super::{FIRST_CAPACITY, number};
use crate::search::Searchable;
use crate::search::cursor::Cursor;
use crate::search::levels::{Frontier, QueueIn, Waiting, WaitingIn};

/// The graph is checked for a cycle each time that it has grown this many times larger.
///
/// Without these checks, an endless graph with a cycle would fill the memory before it was refused.
/// A smaller number spends more time on them, and a larger one notices the cycle later.
const GROWTH_BETWEEN_CHECKS: usize = 8;

/// The states at the first of those checks. A graph that is smaller is checked only when it is complete.
const FIRST_CHECK: usize = 512;

/// A state's number. States are numbered as they are met, which is also the order of their opening.
#[derive(Clone, Copy, PartialEq)]
pub struct Id(u32);

impl Id {
    /// The parent of the root, and of all that a depth-first reading had left to do.
    pub const START: Self = Self(u32::MAX);
}

#[derive(Clone)]
pub struct Graph<S> {
    ids: HashMap<S, Id>,
    /// The states that follow [`Id::START`].
    roots: Vec<Id>,
    /// The children of each opened state in turn.
    edges: Vec<Id>,
    /// Where each opened state's children begin in `edges`.
    first_edges: Vec<usize>,
    /// Each choice that ended its branch: the state that it left, and the number of its result.
    exits: Vec<(Id, usize)>,
    next_check: usize,
}

impl<S> Graph<S> {
    pub fn new() -> Self {
        Self {
            ids: HashMap::with_capacity(FIRST_CAPACITY),
            roots: Vec::new(),
            edges: Vec::with_capacity(FIRST_CAPACITY),
            first_edges: Vec::with_capacity(FIRST_CAPACITY),
            exits: Vec::new(),
            next_check: FIRST_CHECK,
        }
    }

    #[inline]
    pub fn add_exit(&mut self, from: Id, result: usize) {
        if from != Id::START {
            self.exits.push((from, result));
        }
    }

    /// Corrects the ways of each result, which so far count every exit to it as one way.
    pub fn pass_ways_to(&self, results: &mut [Ways]) {
        let ways = self.ways_to_states();
        for &(Id(from), result) in &self.exits {
            results[result].raise_one_to(ways[from as usize]);
        }
    }

    fn ways_to_states(&self) -> Vec<Ways> {
        let mut uncounted = vec![0; self.ids.len()];
        self.roots.iter().chain(&self.edges).for_each(|&Id(to)| uncounted[to as usize] += 1);
        let mut ways = Vec::from_iter(uncounted.iter().map(|&edges| Ways::of_arrivals(edges)));

        let (mut ready, mut passed_on) = (Vec::new(), 0);
        let (mut children, mut ways_here) = (&self.roots[..], Ways::ONE);
        loop {
            for child in children.iter().map(|&Id(child)| child as usize) {
                ways[child].raise_one_to(ways_here);
                uncounted[child] -= 1;
                if uncounted[child] == 0 {
                    ready.push(child);
                }
            }
            let Some(state) = ready.pop() else { break };
            (children, ways_here, passed_on) = (self.children(state), ways[state], passed_on + 1);
        }
        assert!(
            passed_on == self.ids.len(),
            "`merged` found a cycle: a state leads back to itself, so the branches never end. \
             Put a limit on the steps in the state, or use `skip_seen` to visit each state once"
        );
        ways
    }

    #[inline]
    fn children(&self, state: usize) -> &[Id] {
        let first_edge = |state| self.first_edges.get(state).copied().unwrap_or(self.edges.len());
        &self.edges[first_edge(state)..first_edge(state + 1)]
    }
}

impl<B: Searchable<State: Hash + Eq + Clone>> Frontier<B> for Graph<B::State> {
    type Tag = Id;

    #[inline(always)]
    fn add(&mut self, node: WaitingIn<B, Id>, queue: &mut QueueIn<B, Id>, cursor: &mut Cursor<B>) {
        let (parent, states) = (node.tag, self.ids.len());
        let id = match self.ids.entry_ref(&node.state) {
            EntryRef::Occupied(known) => {
                cursor.report_dropped(node.mark);
                *known.get()
            }
            EntryRef::Vacant(new) => {
                let id = *new.insert_with_key(node.state.clone(), Id(number(states)));
                queue.push(Waiting { tag: id, ..node });
                id
            }
        };
        if parent == Id::START { self.roots.push(id) } else { self.edges.push(id) }
    }

    #[inline]
    fn complete_level(&mut self, queue: &mut QueueIn<B, Id>, _: &mut Cursor<B>) -> bool {
        if self.ids.len() >= self.next_check {
            self.next_check = self.ids.len().saturating_mul(GROWTH_BETWEEN_CHECKS);
            self.ways_to_states();
        }
        !queue.is_empty()
    }

    #[inline(always)]
    fn open(&mut self, _: &B::State, id: Id) -> Id {
        self.first_edges.push(self.edges.len());
        id
    }
}
