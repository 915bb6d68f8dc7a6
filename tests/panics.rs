//! After a panic in a closure, an input or a `Clone`, nothing leaks and no malformed result appears.

use std::cell::Cell;
use std::ops::ControlFlow::{Break, Continue};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::rc::Rc;

use foldm::prelude::*;
use itertools::Itertools;

/// Panics once, when it has been ticked enough.
struct Fuse(Cell<i32>);

impl Fuse {
    fn tick(&self) {
        if self.0.replace(self.0.get() - 1) == 0 {
            resume_unwind(Box::new("the fuse blew"));
        }
    }
}

struct Fragile(u8, Rc<Fuse>);

impl Clone for Fragile {
    fn clone(&self) -> Self {
        self.1.tick();
        Self(self.0, Rc::clone(&self.1))
    }
}

fn items(fuse: &Rc<Fuse>) -> impl Iterator<Item = Fragile> + use<> {
    (0..4).map(|n| Fragile(n, Rc::clone(fuse))).collect_vec().into_iter()
}

/// Whichever tick panics, the results are some of the true ones, in order.
fn survives<L: Lend<Element = Fragile> + Iterator<Item = Vec<Fragile>>>(
    search: impl Fn(&Rc<Fuse>) -> L,
) {
    let numbers = |result: &[Fragile]| result.iter().map(|item| item.0).collect_vec();
    let truth = search(&Rc::new(Fuse(Cell::new(-1)))).map_slice(numbers).collect_vec();
    let mut panics = 0;
    for (ticks, lend) in (0..60).cartesian_product([true, false]) {
        let fuse = Rc::new(Fuse(Cell::new(ticks)));
        let (mut results, mut expected) = (search(&fuse), truth.iter());
        let mut next = || {
            if lend {
                results.next_slice().map(numbers)
            } else {
                results.next().as_deref().map(numbers)
            }
        };
        loop {
            match catch_unwind(AssertUnwindSafe(&mut next)) {
                Ok(Some(result)) => {
                    assert!(expected.any(|it| *it == result), "{result:?} after {ticks} ticks")
                }
                Ok(None) => break,
                Err(_) => panics += 1,
            }
        }
        drop(results);
        fuse.0.set(ticks);
        _ = catch_unwind(AssertUnwindSafe(|| search(&fuse).for_each(drop)));
        assert_eq!(Rc::strong_count(&fuse), 1, "an item leaked");
    }
    assert!(panics > 0);
}

#[test]
fn in_a_clone() {
    survives(|fuse| items(fuse).filter_m(|_| [true, false]));
    survives(|fuse| items(fuse).map_m(|item| [item.clone(), Fragile(item.0 + 10, item.1)]));
    survives(|fuse| foldm::powerset(items(fuse)));
    survives(|fuse| foldm::powerset_by_size(items(fuse)));
    survives(|fuse| foldm::derangements(items(fuse)));
    survives(|fuse| foldm::permutations(items(fuse)));
    survives(|fuse| foldm::combinations(items(fuse), 2));
    survives(|fuse| foldm::permutations_with_repetition(items(fuse), 3));
}

#[test]
fn in_a_closure() {
    survives(|fuse| {
        items(fuse).filter_m(|item| {
            item.1.tick();
            [true, false]
        })
    });
}

#[test]
fn no_half_changed_state_or_partial_count_follows() {
    let fuse = Fuse(Cell::new(4));
    let apply = |pair: &mut [u8; 2], &n: &u8| {
        pair[0] += n;
        fuse.tick();
        pair[1] += n;
    };
    let mut pairs =
        (0..2).in_place_m([0; 2], |_, _| 1..3, apply, |pair, n| *pair = pair.map(|it| it - n));
    let seen =
        (0..9).filter_map(|_| catch_unwind(AssertUnwindSafe(|| pairs.next())).ok().flatten());
    assert_eq!(seen.collect_vec(), [[2, 2], [3, 3]]);

    fuse.0.set(4);
    let mut heads = (0..3).fold_m(0, |n, _| [n, n + 1].map(|n| (fuse.tick(), n).1)).merged();
    assert!(catch_unwind(AssertUnwindSafe(|| heads.next())).is_err());
    assert_eq!(heads.next(), None);

    fuse.0.set(2);
    let heads = (0..3).fold_m(0, |n, _| [n, n + 1]).cheapest_by(|&n| n, |_| 0);
    let mut heads = heads.each_level(|_| fuse.tick());
    assert!(catch_unwind(AssertUnwindSafe(|| heads.next())).is_err());
    assert_eq!(heads.next(), None);
}

#[test]
fn a_beam_that_panics_yields_nothing_and_proves_nothing() {
    for ticks in 0.. {
        let fuse = Fuse(Cell::new(ticks));
        let ends = loop_m(0, |n| {
            (fuse.tick(), [Break(9 - n), Continue(n + 1)]).1.into_iter().take(2 - n / 3)
        });
        let mut beam =
            ends.cheapest_by(|&n| (fuse.tick(), n).1, |&n| (fuse.tick(), n).1).beam(5, |_| 0);
        match catch_unwind(AssertUnwindSafe(|| beam.next())) {
            Ok(best) => {
                return assert_eq!(
                    (best, beam.has_cut(), ticks > 9),
                    (Some((6, vec![0, 1, 2, 3])), false, true)
                );
            }
            Err(_) => assert_eq!((beam.next(), beam.has_cut()), (None, true)),
        }
    }
}

#[test]
fn in_the_input() {
    survives(|fuse| items(fuse).inspect(|item| item.1.tick()).map_m(|item| [item.clone(), item]));
}
