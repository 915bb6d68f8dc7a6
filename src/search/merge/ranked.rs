//! Levels by rank, for `in_order_of`.
//!
//! All waiting nodes are in one table, so a state is merged whatever the depths that it comes from. Each
//! has a ticket, and the tickets say which nodes have the least rank. A node leaves the table when its
//! level is taken, so the table stays small, and a state that comes again after that is simply a new node.

use alloc::collections::{BTreeMap, VecDeque};
use core::hash::{BuildHasher, Hash};

use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};
use smallvec::SmallVec;

/// What decides which states of type `S` make up a level: [`ByDepth`] or [`InOrderOf`].
pub trait Ranking<S> {
    /// Whether the ranks are unused, so that the next level can be built where it will be read.
    const IS_BY_DEPTH: bool;
    /// What the states are ordered by.
    type Rank: Ord;

    /// The rank of a state.
    fn rank(&mut self, state: &S) -> Self::Rank;
}

/// A level is the states that are the same number of steps from the first.
#[derive(Clone)]
pub struct ByDepth;

impl<S> Ranking<S> for ByDepth {
    const IS_BY_DEPTH: bool = true;
    type Rank = ();

    fn rank(&mut self, _: &S) {}
}

/// A level is the states to which the closure `H` gives the least rank.
#[derive(Clone)]
pub struct InOrderOf<H>(pub(super) H);

impl<S, R: Ord, H: FnMut(&S) -> R> Ranking<S> for InOrderOf<H> {
    const IS_BY_DEPTH: bool = false;
    type Rank = R;

    #[inline(always)]
    fn rank(&mut self, state: &S) -> R {
        self.0(state)
    }
}

/// Finds a node in the table again without a copy of its key, which need not be `Clone`.
#[derive(Clone, Copy)]
struct Ticket {
    hash: u64,
    number: u64,
}

/// Nodes `N`, at most one for each key `K`, that are taken out in order of their ranks `R`.
#[derive(Clone)]
pub struct Ranked<K, N, R> {
    /// Each node has the number of its latest ticket. An earlier ticket for it finds nothing.
    nodes: HashTable<(K, N, u64)>,
    hasher: DefaultHashBuilder,
    tickets: Tickets<R>,
}

impl<K: Hash + Eq, N, R: Ord> Ranked<K, N, R> {
    pub fn new() -> Self {
        let tickets = Tickets {
            in_order: VecDeque::new(),
            out_of_order: BTreeMap::new(),
            issued: 0,
            last_taken: None,
        };
        Self { nodes: HashTable::new(), hasher: DefaultHashBuilder::default(), tickets }
    }

    /// Adds a node, or lets `merge` fold it into the one that has its key.
    #[inline(always)]
    pub fn add(
        &mut self,
        key: K,
        node: N,
        mut rank: impl FnMut(&N) -> R,
        merge: impl FnOnce(&mut N, N),
    ) {
        let hash = self.hasher.hash_one(&key);
        match self.nodes.entry(hash, |entry| entry.0 == key, |entry| self.hasher.hash_one(&entry.0))
        {
            Entry::Occupied(entry) => {
                let (_, kept, ticket) = entry.into_mut();
                let old_rank = rank(kept);
                merge(kept, node);
                // A rank may read more than the key, such as a cost that the merge has just lowered.
                let new_rank = rank(kept);
                if new_rank != old_rank {
                    *ticket = self.tickets.push(new_rank, hash);
                }
            }
            Entry::Vacant(entry) => {
                let ticket = self.tickets.push(rank(&node), hash);
                entry.insert((key, node, ticket));
            }
        }
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut N> {
        self.nodes.iter_mut().map(|(_, node, _)| node)
    }

    /// Takes out the nodes of the least rank. `false` if there were no nodes.
    #[inline]
    pub fn take_least(&mut self, mut take: impl FnMut(K, N)) -> bool {
        let waiting = self.nodes.len();
        while waiting > 0 && self.nodes.len() == waiting {
            self.tickets.pop_least(|Ticket { hash, number }| {
                if let Ok(entry) = self.nodes.find_entry(hash, |entry| entry.2 == number) {
                    let ((key, node, _), _) = entry.remove();
                    take(key, node);
                }
            });
        }
        waiting > 0
    }
}

/// Tickets by rank. Most searches meet new ranks in rising order, and those skip the tree. With the tree
/// alone, a search with one state for each rank takes 1.7 times as long.
#[derive(Clone)]
struct Tickets<R> {
    in_order: VecDeque<(R, Ticket)>,
    out_of_order: BTreeMap<R, SmallVec<[Ticket; 1]>>,
    issued: u64,
    last_taken: Option<R>,
}

impl<R: Ord> Tickets<R> {
    /// Returns the number of the new ticket.
    #[inline]
    fn push(&mut self, rank: R, hash: u64) -> u64 {
        self.issued += 1;
        let ticket = Ticket { hash, number: self.issued };
        match self.in_order.back() {
            Some((last, _)) if rank < *last => {
                self.out_of_order.entry(rank).or_default().push(ticket)
            }
            _ => self.in_order.push_back((rank, ticket)),
        }
        ticket.number
    }

    /// Takes out every ticket of the least rank.
    #[inline]
    fn pop_least(&mut self, mut take: impl FnMut(Ticket)) {
        let front = self.in_order.front().map(|(rank, _)| rank);
        let is_least = |rank: &R| front.is_none_or(|front| rank <= front);
        let (least, others) = match self.out_of_order.first_entry().filter(|it| is_least(it.key()))
        {
            Some(entry) => entry.remove_entry(),
            None => {
                let Some((rank, ticket)) = self.in_order.pop_front() else { return };
                take(ticket);
                (rank, SmallVec::new())
            }
        };
        while let Some(&(_, ticket)) = self.in_order.front().filter(|(rank, _)| *rank == least) {
            self.in_order.pop_front();
            take(ticket);
        }
        others.into_iter().for_each(take);
        assert!(
            self.last_taken.as_ref().is_none_or(|last| *last <= least),
            "a step lowered the rank of `in_order_of`, which takes the least rank first. If the rank counts \
             down, wrap it in `std::cmp::Reverse`. If it goes both ways, as along a cycle, drop `in_order_of`"
        );
        self.last_taken = Some(least);
    }
}
