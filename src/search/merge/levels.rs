//! Searching a level at a time, with one node for each key.

use alloc::vec::{self, Vec};
use core::hash::Hash;
use core::iter::Chain;
use core::ops::ControlFlow::{Break, Continue};

use super::table::Table;
use crate::monad::list::OrEmpty;
use crate::search::cursor::{Cursor, Level};
use crate::search::{Search, Searchable};

/// Which states are the same, and how two become one.
pub(super) trait Rule<State> {
    type Key: Hash + Eq;
    /// What stands beside a state, and its share of that which each child inherits.
    type Tag;
    type Weight: Copy + Default;

    fn tag(&mut self, state: &State, weight: Self::Weight) -> Self::Tag;
    fn weight(tag: &Self::Tag) -> Self::Weight;
    fn key<'a>(state: &'a State, tag: &'a Self::Tag) -> &'a Self::Key;
    fn merge(&mut self, kept: (&mut State, &mut Self::Tag), other: (State, Self::Tag));
}

pub(super) struct Levels<I, B: Searchable, Tag> {
    items: Chain<vec::IntoIter<B::Item>, OrEmpty<I>>,
    /// Its stack holds what a depth-first search had begun, with the shallowest on top.
    cursor: Cursor<B>,
    next: Table<(B::State, Tag, B::Trail)>,
    spare: Vec<(B::State, Tag, B::Trail)>,
}

impl<I: Iterator<Item = B::Item>, B: Searchable, Tag> Levels<I, B, Tag> {
    pub fn new(Search { input, mut cursor }: Search<I, B>) -> Self {
        cursor.stack.reverse();
        let items = input.seen.into_iter().chain(OrEmpty(input.rest));
        Self { items, cursor, next: Table::new(), spare: Vec::new() }
    }

    /// Expands one level, and passes on the results that it ends with. `false` if none was left.
    #[inline]
    pub fn descend<R: Rule<B::State, Tag = Tag>>(
        &mut self,
        rule: &mut R,
        mut emit: impl FnMut(B::Output, R::Weight),
    ) -> bool {
        let Self { items, cursor, next, spare } = self;
        let begun = cursor.stack.pop();
        if begun.is_none()
            && let Some(root) = cursor.pending.take()
        {
            Self::add(cursor, next, rule, root, R::Weight::default());
        }
        next.empty_into(spare);
        if begun.is_none() && spare.is_empty() {
            return false;
        }

        let Some(item) = items.next() else {
            for (state, tag, trail) in spare.drain(..) {
                emit(B::finish(cursor.body.end(&trail, state), || trail), R::weight(&tag));
            }
            return true;
        };
        let mut expand = |cursor: &mut Cursor<B>, Level::<B> { choices, origin }, weight| {
            choices.for_each(|value| match cursor.choose(&origin, &item, value) {
                Some(Continue(state)) => Self::add(cursor, next, rule, state, weight),
                Some(Break(exit)) => emit(B::finish(exit, || cursor.trail.clone()), weight),
                None => {}
            });
        };
        let (mut begun, mut nodes, outer_trail) = (begun, spare.drain(..), cursor.trail.clone());
        loop {
            let (level, weight) = if let Some(level) = begun.take() {
                (level, R::Weight::default())
            } else if let Some((state, tag, trail)) = nodes.next() {
                cursor.trail = trail;
                (cursor.open(state, &item), R::weight(&tag))
            } else {
                break;
            };
            expand(cursor, level, weight);
        }
        cursor.trail = outer_trail;
        true
    }

    #[inline(always)]
    fn add<R: Rule<B::State, Tag = Tag>>(
        cursor: &mut Cursor<B>,
        level: &mut Table<(B::State, Tag, B::Trail)>,
        rule: &mut R,
        state: B::State,
        weight: R::Weight,
    ) {
        let tag = rule.tag(&state, weight);
        let node = (state, tag, cursor.trail.clone());
        if let Some((kept, (state, tag, trail))) = level.insert(node, |it| R::key(&it.0, &it.1)) {
            rule.merge((&mut kept.0, &mut kept.1), (state, tag));
            cursor.body.dropped(&trail);
        }
    }
}

impl<I: Clone, B, Tag: Clone> Clone for Levels<I, B, Tag>
where
    B: Searchable<State: Clone, Action: IntoIterator<IntoIter: Clone>> + Clone,
{
    fn clone(&self) -> Self {
        let Self { items, cursor, next, .. } = self;
        Self { items: items.clone(), cursor: cursor.clone(), next: next.clone(), spare: Vec::new() }
    }
}
