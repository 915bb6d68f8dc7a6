//! Helpers that several test files share.

#![allow(dead_code)]

use std::cell::Cell;
use std::fmt::Debug;
use std::task::Poll;

use proptest::test_runner::{Config, RngSeed};
use rayon::prelude::*;

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2027), failure_persistence: None, ..Config::default() }
}

/// What plain `next` gives, with `size_hint` checked at each step and fusing at the end.
pub fn by_next<I: Iterator>(mut items: I) -> Vec<I::Item> {
    let (mut hints, mut all) = (vec![items.size_hint()], vec![]);
    while let Some(item) = items.next() {
        all.push(item);
        hints.push(items.size_hint());
    }
    for (left, (least, most)) in hints.into_iter().rev().enumerate() {
        assert!(
            least <= left && most.is_none_or(|most| left <= most),
            "{left} left, hint {least}..{most:?}"
        );
    }
    assert!(items.next().is_none() && items.next().is_none());
    all
}

/// Calls `check` with the iterator after each of several numbers of `next`s, and what it has left.
pub fn partly_consumed<I: Iterator + Clone>(items: &I, check: impl Fn(I, &[I::Item])) {
    let all = by_next(items.clone());
    for taken in [0, 1, 2, 3, all.len() / 2, all.len().saturating_sub(1), all.len(), all.len() + 1]
    {
        let mut rest = items.clone();
        for _ in 0..taken {
            rest.next();
        }
        check(rest, &all[taken.min(all.len())..]);
    }
}

pub fn by_fold<I: Iterator>(items: I) -> Vec<I::Item> {
    items.fold(vec![], |mut all, item| {
        all.push(item);
        all
    })
}

pub fn check_overrides<I: Iterator<Item: PartialEq + Debug> + Clone>(items: &I) {
    partly_consumed(items, |rest, expected| {
        assert_eq!(by_fold(rest.clone()), expected);
        assert_eq!(rest.clone().count(), expected.len());
        assert_eq!(rest.clone().last().as_ref(), expected.last());
        for stop in [0, 2, expected.len() / 2, expected.len()] {
            let [mut by_any, mut by_all, mut by_find, mut by_position] =
                [(); 4].map(|()| rest.clone());
            let is_stop = || {
                let mut seen = 0..;
                move || seen.next() == Some(stop)
            };
            let ([mut a, mut b, mut c, mut d], found) =
                ([(); 4].map(|()| is_stop()), expected.get(stop));
            assert_eq!(
                (by_any.any(|_| a()), by_all.all(|_| !b())),
                (found.is_some(), found.is_none())
            );
            assert_eq!(by_find.find(|_| c()).as_ref(), found);
            assert_eq!(by_position.position(|_| d()), found.and(Some(stop)));
            let after = expected.get(stop + 1..).unwrap_or_default();
            assert_eq!(
                [by_next(by_any), by_fold(by_all), by_next(by_find), by_fold(by_position)],
                [after; 4]
            );
        }
        for n in [0, 1, 5, 16, 17, 40, expected.len(), usize::MAX] {
            let mut rest = rest.clone();
            assert_eq!(rest.nth(n).as_ref(), expected.get(n));
            assert_eq!(rest.next().as_ref(), expected.get(n.saturating_add(1)));
        }
    });
}

pub fn check_lending<T, I>(items: &I)
where
    T: Clone + PartialEq + Debug,
    I: Iterator<Item = Vec<T>> + foldm::search::Lend<Element = T> + Clone,
{
    check_overrides(&items.clone().map_slice(<[T]>::to_vec));
    partly_consumed(items, |mut rest, expected| {
        assert_eq!(by_next(rest.clone().map_slice(<[T]>::to_vec)), expected);
        for (at, result) in expected.iter().enumerate() {
            let found =
                if at % 3 == 0 { rest.next() } else { rest.next_slice().map(<[T]>::to_vec) };
            assert_eq!(found.as_ref(), Some(result));
        }
        assert_eq!(rest.next_slice(), None);
    });
}

pub fn check_parallel<T, I>(items: &I)
where
    T: PartialEq + Debug + Send,
    I: Iterator<Item = T> + IntoParallelIterator<Item = T> + Clone,
{
    partly_consumed(items, |rest, expected| {
        assert_eq!(rest.clone().into_par_iter().collect::<Vec<_>>(), expected);
        assert_eq!(rest.into_par_iter().count(), expected.len());
    });
}

/// Runs `work` on a rayon pool with this many threads.
pub fn on_threads<R: Send>(threads: usize, work: impl FnOnce() -> R + Send) -> R {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(work)
}

/// A seeded scramble, for trees of no particular shape.
pub fn mix(node: u64, choice: u64) -> u64 {
    (node ^ choice.wrapping_add(1)).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(23)
}

/// All the results of a search that is read on a budget.
pub fn within<T>(mut next: impl FnMut() -> Poll<Option<T>>) -> Vec<T> {
    let mut all = vec![];
    loop {
        match next() {
            Poll::Ready(Some(result)) => all.push(result),
            Poll::Ready(None) => return all,
            Poll::Pending => {}
        }
    }
}

/// Counts how often it and its clones are cloned.
pub struct Tally<'a>(pub &'a Cell<usize>);

impl Clone for Tally<'_> {
    fn clone(&self) -> Self {
        self.0.set(self.0.get() + 1);
        Self(self.0)
    }
}
