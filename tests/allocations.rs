//! Memory follows depth, not the number of results.

use foldm::monad::Sum;
use foldm::prelude::*;
use foldm::queens;

fn allocations(work: impl FnOnce()) -> u64 {
    allocation_counter::measure(work).count_total
}

#[test]
fn lending_all_subsets_of_25() {
    const ELEMENTS: usize = 25 << 24;
    let by_search = allocations(|| {
        let lengths = (0..25u8).filter_m(|_| [true, false]).map_slice(<[u8]>::len);
        assert_eq!(lengths.sum::<usize>(), ELEMENTS);
    });
    assert!(by_search <= 12, "{by_search} allocations");

    let by_powerset = allocations(|| {
        let (mut subsets, mut elements) = (foldm::powerset(0..25u8), 0);
        while let Some(subset) = subsets.next_slice() {
            elements += subset.len();
        }
        assert_eq!(elements, ELEMENTS);
    });
    assert!(by_powerset <= 4, "{by_powerset} allocations");
}

#[test]
fn counting_13_queens() {
    let count = allocations(|| assert_eq!(queens::iterative(13).count(), 73_712));
    assert!(count <= 8, "{count} allocations");
}

#[test]
fn choices_that_borrow_the_prefix() {
    let count = allocations(|| {
        let orders = replicate_m(7, || 0..7).filter_choices(|so_far, next| !so_far.contains(next));
        assert_eq!(orders.count(), 5040);
    });
    assert!(count <= 8, "{count} allocations");
}

#[test]
fn only_what_is_kept_is_allocated() {
    let count = allocations(|| {
        // Each result beats the last.
        assert_eq!(replicate_m(12, || 0..2).max_lent_by_key(|_| 0), Some(vec![1; 12]));
        assert_eq!(
            replicate_m(12, || 0..2).filter_lent(|bits| !bits.contains(&1)).last(),
            Some(vec![0; 12])
        );
    });
    assert!(count <= 24, "{count} allocations");
}

#[test]
fn paths_of_unknown_length_share_a_buffer() {
    let count = allocations(|| {
        let climbs = unfold_m(20u8, |left| match left {
            0 => Either::Left([None]),
            _ => Either::Right((1..=left.min(2)).map(move |n| Some((n, left - n)))),
        });
        assert_eq!(climbs.map_slice(|_| 1).sum::<u32>(), 10_946);
    });
    assert!(count <= 12, "{count} allocations");
}

#[test]
fn merging_holds_one_level() {
    let parities = || {
        assert_eq!(
            (0..100_000).fold_m(0, |n, _| [n, 1 - n]).merged_by(|&n| n, |_, _| {}).count(),
            2
        )
    };
    assert!(allocation_counter::measure(parities).bytes_max < 1000);
}

#[test]
fn an_owned_result_is_one_allocation() {
    let count = allocations(|| {
        assert_eq!(foldm::permutations(0..6).fold(0, |n, order| n + order.len()), 6 * 720)
    });
    assert!((720..724).contains(&count), "{count} allocations");
}

#[test]
fn folds_that_do_not_branch_allocate_nothing() {
    let count = allocations(|| {
        assert_eq!((0..1000).fold_m(0, |n, _| Io::new(move || n + 1)).run(), 1000);
        assert_eq!(
            (0..1000).fold_m(0, |n, _| State::new(move |s| (n + 1, s + 2))).run(0),
            (1000, 2000)
        );
        assert_eq!(
            (0..1000).fold_m(0, |n, _| Writer::new(n + 1, Sum(2))),
            Writer::new(1000, Sum(2000))
        );
        let fallible =
            (0..1000).fold_m(0, |n, _| Fallible::over(Io::new(move || Ok::<_, ()>(n + 1))));
        assert_eq!(fallible.run(), Ok(1000));
        let future = std::pin::pin!((0..1000).fold_m(0, |n, _| async move { n + 1 }));
        let mut context = std::task::Context::from_waker(std::task::Waker::noop());
        assert_eq!(future.poll(&mut context), std::task::Poll::Ready(1000));
    });
    assert_eq!(count, 0);
}
