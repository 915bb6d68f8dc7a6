//! The fast paths against the searches that they stand for, and against itertools.

#![cfg(feature = "rayon")]

mod common;

use std::cell::Cell;
use std::cmp::Ordering;
use std::fmt::Debug;

use common::{by_fold, by_next, check_lending, check_overrides, check_parallel, partly_consumed};
use foldm::prelude::*;
use foldm::{
    combinations, combinations_with_replacement, derangements, distinct_permutations,
    k_permutations, partitions, permutations, permutations_with_repetition, powerset,
    powerset_by_size, product, set_partitions, weak_compositions,
};
use itertools::Itertools;
use rayon::prelude::*;

/// The permutations by `fold_m`: move one more item from the choices to the chosen, `k` times.
fn derived_permutations<T: Clone>(items: &[T], k: usize) -> Vec<Vec<T>> {
    let one_more = |(chosen, choices): (Vec<T>, Vec<T>), _| {
        (0..choices.len()).map(move |pick| {
            let (mut chosen, mut choices) = (chosen.clone(), choices.clone());
            chosen.push(choices.remove(pick));
            (chosen, choices)
        })
    };
    (0..k).fold_m((vec![], items.to_vec()), one_more).map(|(chosen, _)| chosen).collect()
}

macro_rules! check {
    ($fast:expr, $expected:expr) => {{
        let (fast, expected) = ($fast, Vec::from_iter($expected));
        assert_eq!(by_next(fast.clone()), expected);
        for (rank, result) in expected.iter().enumerate() {
            assert_eq!(fast.clone().nth(rank).as_ref(), Some(result));
            assert_eq!(fast.at(rank as u128).as_ref(), Some(result));
            assert_eq!(fast.clone().nth_back(expected.len() - 1 - rank).as_ref(), Some(result));
            let share = fast.clone().between(rank as u128..rank as u128 + 60);
            assert_eq!(
                by_fold(share.map_slice(<[_]>::to_vec)),
                expected[rank..expected.len().min(rank + 60)]
            );
        }
        assert_eq!(
            (fast.total(), fast.at(expected.len() as u128)),
            (Some(expected.len() as u128), None)
        );
        assert!(by_next(fast.clone().rev()).iter().eq(expected.iter().rev()));
        let (mut both_ends, mut left) = (fast.clone(), expected.iter());
        for turn in 0..=expected.len() {
            match turn % 5 {
                0 => assert_eq!(both_ends.next().as_ref(), left.next()),
                1 => assert_eq!(both_ends.next_slice(), left.next().map(|it| &it[..])),
                2 => assert_eq!(both_ends.nth_back(turn % 3).as_ref(), left.nth_back(turn % 3)),
                _ => assert_eq!(both_ends.next_back().as_ref(), left.next_back()),
            }
            assert_eq!(by_fold(both_ends.clone().map_slice(<[_]>::to_vec)), left.as_slice());
        }
        partly_consumed(&fast, |rest, left| {
            assert_eq!(rest.size_hint(), (left.len(), Some(left.len())))
        });
        check_overrides(&fast);
        check_lending(&fast);
        check_parallel(&fast);
    }};
}

macro_rules! check_search {
    ($search:expr, $expected:expr) => {{
        let search = $search;
        assert_eq!(by_next(search.clone()), Vec::from_iter($expected));
        check_overrides(&search);
        check_lending(&search);
        check_parallel(&search);
    }};
}

/// Every labelling of the items in which each label first appears after the one below it.
fn naive_set_partitions<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<Vec<T>>> {
    let labellings = items.iter().map(|_| 0..items.len()).multi_cartesian_product();
    labellings.filter(|labels| labels.iter().unique().enumerate().all(|(nth, &it)| it == nth)).map(
        |labels| {
            let block = |label| {
                labels.iter().positions(|&it| it == label).map(|at| items[at].clone()).collect()
            };
            labels.iter().copied().unique().map(block).collect()
        },
    )
}

#[test]
fn all_small_cases_of_numbers() {
    for total in 0..=6 {
        let lists = |len| {
            (0..len)
                .map(|_| 0..=total)
                .multi_cartesian_product()
                .filter(|it| it.iter().sum::<usize>() == total)
        };
        for parts in 0..=4 {
            check!(weak_compositions(total, parts), lists(parts));
        }
        check_search!(
            partitions(total),
            (0..=total).flat_map(lists).filter(|it| it.is_sorted() && !it.contains(&0)).sorted()
        );
    }
}

#[test]
fn counts_match_the_oeis() {
    // A000041, A000110 and A000166.
    assert_eq!([10, 20, 50].map(|n| partitions(n).count()), [42, 627, 204_226]);
    assert_eq!([6, 8, 10].map(|n| set_partitions(0..n).count()), [203, 4140, 115_975]);
    assert_eq!([6, 8, 9].map(|n| derangements(0..n).count()), [265, 14_833, 133_496]);
}

#[test]
fn the_tight_loops_agree_with_next_in_parallel_too() {
    macro_rules! check {
        ($($family:expr),+) => {$(
            let expected = by_next($family);
            assert!(by_fold($family.map_slice(<[_]>::to_vec)) == expected);
            assert!($family.into_par_iter().collect::<Vec<_>>() == expected);
            let (mut rare, mut seen) = ($family.map_slice(<[_]>::to_vec), 0..);
            let found = std::iter::from_fn(|| rare.find(|_| seen.next().unwrap() % 3001 == 0));
            assert!(found.eq(expected.iter().step_by(3001).cloned()));
            let (start, end) = (expected.len() / 3, expected.len() - 7);
            assert!(by_fold($family.between(start as u128..end as u128).map_slice(<[_]>::to_vec)) == expected[start..end]);
        )+};
    }
    check!(
        powerset(0..14),
        powerset_by_size(0..14),
        permutations(0..8),
        k_permutations(0..8, 7),
        k_permutations(0..30, 3)
    );
    check!(
        combinations(0..20, 6),
        combinations(0..200, 2),
        combinations_with_replacement(0..12, 6),
        weak_compositions(20, 5)
    );
    check!(product([0..7, 7..8, 8..40, 1..9, 3..9]), permutations_with_repetition(0..9000, 1));
}

#[test]
fn orders_too_long_to_count_have_both_ends_and_every_rank() {
    let far = u128::MAX - 5;
    let left_out = |kept: Vec<u32>| {
        (0..200).filter(|at| !kept.contains(at)).map(|at| 1u128 << (199 - at)).sum::<u128>()
    };
    assert_eq!(
        (powerset(0..200).total(), powerset(0..200).at(far).map(left_out)),
        (None, Some(far))
    );
    assert_eq!(powerset(0..200).between(far..far + 1).map(left_out).collect_vec(), [far]);
    assert_eq!(powerset(0..200).rev().take(3).collect_vec(), [vec![], vec![199], vec![198]]);
    assert_eq!(powerset_by_size(0..200).nth_back(1), Some((1..200).collect()));
    assert_eq!(permutations(0..40).nth_back(1), Some((2..40).rev().chain(0..2).collect()));
    assert_eq!(
        distinct_permutations(0..40).nth_back(1 << 30),
        permutations(0..40).nth_back(1 << 30)
    );
    assert_eq!(distinct_permutations(0..40).at(far), permutations(0..40).at(far));

    let places = |flags: Vec<bool>| flags.iter().positions(|left_out| !left_out).collect_vec();
    let flags = || distinct_permutations((0..300).map(|n| n < 270));
    assert_eq!(flags().at(far).map(places), combinations(0..300, 30).at(far));
    assert_eq!(flags().nth_back(1 << 40).map(places), combinations(0..300, 30).nth_back(1 << 40));

    let splits = || weak_compositions(1 << 44, 4);
    assert_eq!(splits().between(far - 9..far).last(), splits().at(far - 1));
    assert_eq!(weak_compositions(usize::MAX, 2).nth_back(1), Some(vec![usize::MAX - 1, 1]));
}

fn check_all_small_cases<T: Clone + Ord + Debug + Send + Sync>(item: fn(u8) -> T) {
    for n in 0..=5 {
        let items = (0..n).map(item).collect_vec();
        let all = || items.iter().cloned();
        check!(powerset(all()), all().filter_m(|_| [true, false]));
        check!(powerset_by_size(all()), all().powerset());
        let moves_all =
            |order: &Vec<usize>| order.iter().enumerate().all(|(place, &from)| place != from);
        let deranged = (0..items.len()).permutations(items.len()).filter(moves_all);
        check_search!(
            derangements(all()),
            deranged.map(|order| order.iter().map(|&at| items[at].clone()).collect_vec())
        );
        check_search!(set_partitions(items.clone()), naive_set_partitions(&items));
        check!(permutations(all()), derived_permutations(&items, items.len()));
        for k in 0..=items.len() + 1 {
            check!(k_permutations(all(), k), derived_permutations(&items, k));
            assert!(k_permutations(all(), k).eq(all().permutations(k)));
            check!(combinations(all(), k), all().combinations(k));
            check!(
                combinations_with_replacement(all(), k.min(4)),
                all().combinations_with_replacement(k.min(4))
            );
            check!(permutations_with_repetition(all(), k.min(3)), replicate_m(k.min(3), all));
        }
    }
    for sizes in (0..=3).flat_map(|lists| replicate_m(lists, || [0, 1, 2, 4])) {
        let lists = sizes.iter().map(|&size| (size..2 * size).map(item));
        check!(product(lists.clone()), lists.sequence());
    }
    for pattern in (0..=5).flat_map(|n| (0..5).combinations_with_replacement(n)) {
        let items = pattern.into_iter().rev().map(item).collect_vec();
        // Of the orderings that compare equal, the first keeps equal items in the order given.
        let stable = permutations(items.clone()).sorted().dedup_by(|a, b| a.cmp(b).is_eq());
        check!(distinct_permutations(items), stable);
    }
}

#[test]
fn all_small_cases_of_plain_items() {
    check_all_small_cases(|n| n);
}

#[test]
fn all_small_cases_of_items_that_own_memory() {
    check_all_small_cases(|n| n.to_string());
}

/// Pairs of these sort as equal, and `==` still tells them apart.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Twin(u8);

impl Ord for Twin {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.0 / 2).cmp(&(other.0 / 2))
    }
}

impl PartialOrd for Twin {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

#[test]
fn all_small_cases_of_equal_items_that_can_be_told_apart() {
    check_all_small_cases(Twin);
}

/// A seek into `k_permutations` clones every item, and a step clones none.
#[test]
fn a_short_skip_among_many_items_steps() {
    let clones = Cell::new(0);
    let pairs = k_permutations((0..10_000).map(|_| common::Tally(&clones)), 2);
    assert_eq!(pairs.map_slice(|_| ()).step_by(100).take(500).count(), 500);
    assert_eq!(clones.get(), 10_000);
}

#[test]
fn larger_cases() {
    assert!(powerset(0..14).eq((0..14).filter_m(|_| [true, false])));
    assert!(permutations(0..7).eq((0..7).permutations(7)));
    assert!(k_permutations(0..17, 3).eq((0..17).permutations(3)));
    assert!(combinations(0..17, 14).eq((0..17).combinations(14)));
    assert!(combinations(0..17, 6).step_by(37).eq((0..17).combinations(6).step_by(37)));
    assert!(combinations(0..1000, 2).step_by(999).eq((0..1000).combinations(2).step_by(999)));
}

#[test]
fn counts_come_by_arithmetic() {
    assert_eq!(combinations(0..23, 2).count(), 253);
    assert_eq!(combinations(0..1000, 997).count(), 166_167_000);
    assert_eq!(combinations(0..67, 33).count(), 14_226_520_737_620_288_370);
    assert_eq!(combinations(0..3, usize::MAX).count(), 0);
    assert_eq!(k_permutations(0..3, usize::MAX).count(), 0);
    assert_eq!(permutations_with_repetition(0..0, usize::MAX).count(), 0);
    assert_eq!(permutations_with_repetition(0..1, 1000).count(), 1);
    assert_eq!(powerset(0..63).count(), 1 << 63);
    assert_eq!(distinct_permutations([1, 1, 2]).count(), 3);
    assert_eq!(distinct_permutations("mississippi".chars()).count(), 34_650);
}

#[test]
fn far_results_come_at_once() {
    assert_eq!(combinations(1..=5, 2).nth(4), Some(vec![2, 3]));
    assert_eq!(combinations(1..5, 2).nth(4), Some(vec![2, 4]));

    let far = 10usize.pow(18);
    let order = permutations(0..20usize).nth(far).unwrap();
    let smaller_after = |at: usize| order[at..].iter().filter(|&&later| later < order[at]).count();
    assert_eq!((0..20).fold(0, |rank, at| rank * (20 - at) + smaller_after(at)), far);
    assert_eq!(distinct_permutations(0..20).nth(far), Some(order));
    assert_eq!(distinct_permutations(0..1000).nth(far), permutations(0..1000).nth(far));

    let bits = |kept: Vec<usize>| (0..200).map(|at| !kept.contains(&at)).collect_vec();
    assert_eq!(
        powerset(0..200).nth(far).map(bits),
        permutations_with_repetition([false, true], 200).nth(far)
    );
    let places = |flags: Vec<bool>| flags.iter().positions(|left_out| !left_out).collect_vec();
    assert_eq!(
        distinct_permutations((0..300).map(|n| n < 150)).nth(far).map(places),
        combinations(0..300, 150).nth(far)
    );
    let wheels = [0..7, 0..1000, 0..13, 0..100_000, 0..3, 0..100_000, 0..1000];
    let place_value =
        |rank, (wheel, digit): (&std::ops::Range<usize>, usize)| rank * wheel.len() + digit;
    assert_eq!(
        wheels.iter().zip(product(wheels.clone()).nth(far).unwrap()).fold(0, place_value),
        far
    );
    assert_eq!(permutations(0..30).last(), Some((0..30).rev().collect()));
    assert_eq!(combinations(0..130, 65).last(), Some((65..130).collect()));
}

#[test]
fn a_count_past_usize_never_wraps() {
    let past = (usize::MAX, None);
    assert_eq!(permutations(0..21).size_hint(), past);
    assert_eq!(permutations(0..1000).size_hint(), past);
    assert_eq!(combinations(0..1000, 500).size_hint(), past);
    assert_eq!(powerset(0..128).size_hint(), past);

    let mut subsets = powerset(0..64);
    assert_eq!(subsets.size_hint(), past);
    subsets.next();
    assert_eq!(subsets.count(), usize::MAX);
}

#[test]
#[should_panic(expected = "more than `usize::MAX` results")]
fn a_count_past_usize_says_so() {
    permutations(0..21).count();
}

#[test]
fn distinct_permutations_cost_what_they_yield() {
    let one_among_zeros = distinct_permutations((0..1000).map(|n| n == 0));
    assert!(
        one_among_zeros
            .map_slice(|flags| flags.iter().position(|&flag| flag).unwrap())
            .eq((0..1000).rev())
    );
}

#[test]
fn map_slice_calls_its_closure_as_map_does() {
    let numbered = || {
        let mut calls = 0;
        foldm::combinations(0..5, 2).map_slice(move |_| (calls += 1, calls).1)
    };
    assert!(numbered().skip(3).eq(4..=10) && numbered().step_by(4).eq([1, 5, 9]));
    assert_eq!((numbered().nth(6), numbered().last()), (Some(7), Some(10)));
}

#[test]
fn a_range_of_ranks_holds_after_reading_from_the_back_of_an_uncounted_family() {
    let mut orders = foldm::permutations(0..35);
    (0..2).for_each(|_| drop(orders.next_back()));
    assert_eq!(orders.clone().between(0..u128::MAX).next_back(), orders.at(u128::MAX - 1));

    // With exactly 2^128 results, those from the back do have ranks.
    for taken in 0..5 {
        let mut subsets = foldm::powerset(0..128);
        (0..taken).for_each(|_| drop(subsets.next_back()));
        assert_eq!(
            subsets.clone().between(0..u128::MAX).next_back(),
            subsets.at(u128::MAX - taken.max(1))
        );
    }
}

#[test]
fn debug_shows_the_items_and_the_ranks_that_are_left() {
    let mut subsets = foldm::powerset(['a', 'b']);
    subsets.next_slice();
    assert_eq!(format!("{subsets:?}"), "Arrangements { items: ['a', 'b'], ranks: 1..4, .. }");
}
