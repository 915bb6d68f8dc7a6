//! The list monad: which types belong to it, and its `bind`. Its loop is [`crate::search`].

use alloc::vec::Vec;
use core::iter::{FusedIterator, Map};

use smallvec::{Array, SmallVec};

use super::{Bind, Continuation, Fail, Monad};
use crate::plumbing::join::{Join, kind};

kind! {
    /// The kind of every iterator and sequence.
    ListKind
}

/// Admits any `IntoIterator`, such as a set or a map, to the list monad.
///
/// ```
/// use foldm::prelude::*;
/// use std::collections::BTreeSet;
///
/// let sizes = BTreeSet::from([2, 1]);
/// let totals = (0..2).fold_m(0, |total, _| sizes.iter().map(move |size| total + size));
/// let pairs = replicate_m(2, || List(&sizes)).map(|pair| pair[0] + pair[1]);
/// assert!(pairs.eq(totals));
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct List<C>(pub C);

impl<C: IntoIterator> List<C> {
    /// This list, with `f` applied to each value on demand.
    #[inline]
    pub fn map<U, F: FnMut(C::Item) -> U>(self, f: F) -> Map<C::IntoIter, F> {
        self.0.into_iter().map(f)
    }
}

impl<C: IntoIterator> IntoIterator for List<C> {
    type Item = C::Item;
    type IntoIter = C::IntoIter;

    #[inline]
    fn into_iter(self) -> C::IntoIter {
        self.0.into_iter()
    }
}

/// Marks the blanket impl of [`Monad`] for iterators.
pub enum ViaIterator {}

impl<I: Iterator> Monad<ViaIterator> for I {
    type Kind = ListKind;
    type Value = I::Item;
}

macro_rules! lists {
    ($([$($params:tt)*] $list:ty;)*) => {$(
        impl<$($params)*> Monad for $list {
            type Kind = ListKind;
            type Value = <Self as IntoIterator>::Item;
        }
    )*};
}

lists! {
    [C: IntoIterator] List<C>;
    [T, const N: usize] [T; N];
    ['a, T, const N: usize] &'a [T; N];
    ['a, T] &'a [T];
    [T] Vec<T>;
    ['a, T] &'a Vec<T>;
    [A: Array] SmallVec<A>;
    ['a, A: Array] &'a SmallVec<A>;
}

/// An action of the list monad. A `Result` iterates too, but that would swallow its error.
pub trait ListAction<Via>: IntoIterator {}

impl<M: IntoIterator + Monad<Via>, Via> ListAction<Via> for M where ListKind: Join<M::Kind> {}

impl<M, C> Bind<M, C> for ListKind
where
    M: IntoIterator,
    C: Continuation<M::Item, Action: IntoIterator> + Clone,
    Self: Join<C::Kind>,
{
    type Output = FlatMap<M::IntoIter, C>;

    #[inline]
    fn bind(action: M, next: C) -> Self::Output {
        FlatMap::new(action.into_iter(), next)
    }
}

impl<M: IntoIterator> Fail<M> for ListKind {
    type Output = OrEmpty<M::IntoIter>;

    #[inline]
    fn or_fail(action: Option<M>) -> Self::Output {
        OrEmpty(action.map(M::into_iter))
    }
}

type Inner<C, T> = <<C as Continuation<T>>::Action as IntoIterator>::IntoIter;

/// The list monad's `bind`. Nesting std's `FlatMap` instead makes compile time grow exponentially.
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct FlatMap<I: Iterator, C: Continuation<I::Item, Action: IntoIterator>> {
    // The inner loop drops first, as it would if the loops were written out.
    inner: OrEmpty<Inner<C, I::Item>>,
    outer: OrEmpty<I>,
    next: C,
}

impl<I: Iterator, C: Continuation<I::Item, Action: IntoIterator>> FlatMap<I, C> {
    pub(super) fn new(outer: I, next: C) -> Self {
        Self { outer: OrEmpty(Some(outer)), inner: OrEmpty(None), next }
    }
}

impl<I, C> Iterator for FlatMap<I, C>
where
    I: Iterator,
    C: Continuation<I::Item, Action: IntoIterator> + Clone,
{
    type Item = <C::Action as IntoIterator>::Item;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if let found @ Some(_) = self.inner.next() {
            return found;
        }
        loop {
            let value = self.outer.next()?;
            let mut inner = self.next.clone().call(value).into_iter();
            if let found @ Some(_) = inner.next() {
                self.inner = OrEmpty(Some(inner));
                return found;
            }
        }
    }

    #[inline]
    fn fold<A, F: FnMut(A, Self::Item) -> A>(self, init: A, mut f: F) -> A {
        let Self { outer, inner, next } = self;
        let init = inner.fold(init, &mut f);
        outer.fold(init, |acc, value| next.clone().call(value).into_iter().fold(acc, &mut f))
    }

    /// A search reads its choices by this method, as it is the only one that stable Rust lets us override
    /// and that can stop part way and go on later.
    #[inline(always)]
    fn find_map<R, F: FnMut(Self::Item) -> Option<R>>(&mut self, mut f: F) -> Option<R> {
        let mut begun = self.inner.0.take();
        loop {
            let mut inner = match begun.take() {
                Some(inner) => inner,
                None => self.next.clone().call(self.outer.next()?).into_iter(),
            };
            #[expect(clippy::redundant_closure, reason = "`&mut f` would be called, not inlined")]
            let found = find_in(
                &mut inner,
                #[inline(always)]
                |item| f(item),
            );
            if found.is_some() {
                self.inner = OrEmpty(Some(inner));
                return found;
            }
        }
    }

    searches_by_find_map!();
}

impl<I: Iterator, C: Continuation<I::Item, Action: IntoIterator> + Clone> FusedIterator
    for FlatMap<I, C>
{
}

clone_fields! {
    FlatMap<I, C> { inner, outer, next }
    where I: Iterator + Clone, C: Continuation<I::Item, Action: IntoIterator<IntoIter: Clone>> + Clone
}

opaque_debug!(FlatMap<I, C> where I: Iterator, C: Continuation<I::Item, Action: IntoIterator>);

/// An iterator that may be absent, and becomes so when it ends.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct OrEmpty<I>(pub(crate) Option<I>);

impl<I: Iterator> Iterator for OrEmpty<I> {
    type Item = I::Item;

    #[inline]
    fn next(&mut self) -> Option<I::Item> {
        let item = self.0.as_mut()?.next();
        if item.is_none() {
            self.0 = None;
        }
        item
    }

    #[inline]
    fn fold<A, F: FnMut(A, I::Item) -> A>(self, init: A, f: F) -> A {
        match self.0 {
            Some(items) => items.fold(init, f),
            None => init,
        }
    }

    #[inline(always)]
    fn find_map<R, F: FnMut(I::Item) -> Option<R>>(&mut self, f: F) -> Option<R> {
        let found = find_in(self.0.as_mut()?, f);
        if found.is_none() {
            self.0 = None;
        }
        found
    }
}

impl<I: Iterator> FusedIterator for OrEmpty<I> {}

/// `find_map`, by whichever way is quicker for this iterator.
///
/// One with no upper bound is usually nested loops, whose own `find_map` runs them as such. Any other gets
/// a plain loop over `next`, because std's `Map::try_fold` is often not inlined, which doubles the time.
#[inline(always)]
pub(crate) fn find_in<I: Iterator, R>(
    choices: &mut I,
    mut f: impl FnMut(I::Item) -> Option<R>,
) -> Option<R> {
    if choices.size_hint().1.is_none() {
        return choices.find_map(f);
    }
    loop {
        if let found @ Some(_) = f(choices.next()?) {
            return found;
        }
    }
}
