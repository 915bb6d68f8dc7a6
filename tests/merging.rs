//! Cases of `merged` and `merged_by` that the model test does not draw: huge counts, memory and panics.

mod common;

use std::cell::Cell;
use std::ops::ControlFlow::{self, Break, Continue};

use common::seeded;
use foldm::prelude::*;
use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn dropping_dominated_bags_keeps_the_best(items in vec((1..1000u32, 0..20u32), 0..10)) {
        let bags = items.iter().fold_m((0, 0), |(weight, value), (size, worth)| [(weight, value), (weight + size, value + worth)].into_iter().filter(|bag| bag.0 < 2000));
        let mut undominated = bags.clone().merged_by(|bag| bag.0, |kept, other| kept.1 = other.1.max(kept.1)).each_level(|bags| {
            bags.sort_unstable();
            bags.dedup_by(|heavier, lighter| heavier.1 <= lighter.1);
        });
        prop_assert_eq!(undominated.by_ref().last().map(|bag| bag.1), bags.map(|bag| bag.1).max());
        prop_assert!(!undominated.has_cut());
    }
}

fn stairs(left: u32) -> impl Iterator<Item = ControlFlow<(), u32>> {
    (1..=left.min(2))
        .map(move |stride| if stride == left { Break(()) } else { Continue(left - stride) })
}

#[test]
fn a_state_that_comes_at_many_depths_takes_one_step() {
    let steps = Cell::new(0);
    let counted = |left| (steps.set(steps.get() + 1), stairs(left)).1;
    assert_eq!(loop_m(10, stairs).merged().ways(), 89);
    assert_eq!(
        (loop_m(100, counted).merged().ways(), steps.take()),
        (573_147_844_013_817_084_101, 100)
    );

    let short_cuts = loop_m(0, |at| {
        steps.set(steps.get() + 1);
        (at + 1..=if at == 0 { 16_000 } else { at + 1 })
            .map(|to| if to == 16_000 { Break(()) } else { Continue(to) })
    });
    assert_eq!((short_cuts.merged().ways(), steps.get()), (16_000, 16_000));
}

#[test]
#[should_panic(expected = "more than `u128::MAX` ways")]
fn a_total_past_u128_says_so() {
    (1..=130).fold_m(0, |sum, n| [sum + n, sum - n]).merged().ways();
}

#[test]
fn a_loop_counts_exactly_up_to_the_greatest_u128() {
    let doubling = |last: u32| {
        loop_m(0, move |at| {
            [Break(()), Continue(at + 1), Continue(at + 1)].into_iter().take(if at < last {
                3
            } else {
                1
            })
        })
    };
    assert_eq!(doubling(127).merged().ways(), u128::MAX);
    assert!(std::panic::catch_unwind(|| doubling(128).merged().ways()).is_err());
}

#[test]
#[should_panic(expected = "cycle")]
fn a_cycle_is_found_in_a_graph_that_never_ends() {
    loop_m(0i64, |at| [at - 1, at + 1].map(Continue::<(), _>)).merged().next();
}

#[test]
fn a_good_rank_forgets_each_state() {
    let memory = allocation_counter::measure(|| {
        let climbs = loop_m(100_000, stairs).merged_by(|&left| left, |_, _| {});
        assert_eq!(climbs.in_order_of(|&left| std::cmp::Reverse(left)).count(), 2);
    });
    assert!(memory.bytes_max < 2000, "{memory:?}");
}

#[test]
fn merging_expands_each_state_once() {
    let steps = Cell::new(0);
    let heads = (0..100).fold_m(0, |heads, _| {
        steps.set(steps.get() + 1);
        [heads, heads + 1]
    });
    assert_eq!(heads.merged().map(|(_, ways)| ways).sum::<u128>(), 1 << 100);
    assert_eq!(steps.get(), 100 * 101 / 2);
}

#[test]
fn a_count_is_exact_up_to_the_greatest_u128() {
    let is_any_kept = |bits| (0..bits).fold_m(false, |any, _| [any, true]).merged();
    assert_eq!(is_any_kept(128).collect_vec(), [(false, 1), (true, u128::MAX)]);
    // Too many ways to a state that then dies do no harm.
    let doomed =
        (0..200).fold_m(0, |n, at| [n, 1].into_iter().filter(move |&n| at < 199 || n == 0));
    assert_eq!(doomed.merged().collect_vec(), [(0, 1)]);
}

#[test]
#[should_panic(expected = "more than `u128::MAX` ways")]
fn a_count_past_u128_says_so() {
    (0..128).fold_m((), |(), _| [(), ()]).merged().next();
}

#[test]
fn merged_by_yields_early_results_of_an_endless_loop() {
    let walks = loop_m((0i32, 1), |(at, ways)| match at {
        3 => Few::One(Break(ways)),
        _ => Few::Two(Continue((at - 1, ways)), Continue((at + 1, ways))),
    });
    let first_passages = walks.merged_by(|it| it.0, |kept, other| kept.1 += other.1);
    assert_eq!(first_passages.take(5).collect_vec(), [1, 3, 9, 28, 90]);
}

#[test]
#[should_panic(expected = "Reverse")]
fn a_rank_that_counts_down_is_refused() {
    loop_m(40, stairs).merged_by(|&left| left, |_, _| {}).in_order_of(|&left| left).count();
}

#[test]
fn a_beam_prefers_any_score_to_one_that_holds_a_nan() {
    for scores in [(f64::NAN, 0.0), (1.0, f64::NAN), (2.0, 0.0)].into_iter().permutations(3) {
        let picks = (0..1).fold_m(0, |_, _| 0..3).merged_by(|&at| at, |_, _| {});
        assert_eq!(
            picks.beam(1, |&at| scores[at]).map(|at| scores[at]).collect_vec(),
            [(2.0, 0.0)]
        );
    }
}

#[test]
fn a_budget_counts_dead_ends_last_states_and_emptied_levels() {
    let steps = &Cell::new(0);
    let wide = |width: u32, items| {
        (0..items).fold_m(0, move |_, at| {
            (steps.set(steps.get() + 1), 0..if at == 0 { width } else { 0 }).1
        })
    };
    let mut dead_ends = wide(1000, 2).merged();
    assert!(dead_ends.next_within(1001).is_pending());
    assert!(dead_ends.next_within(1).is_pending() && steps.get() == 3, "{steps:?}");

    let mut last_states = wide(1000, 1).merged();
    assert!(last_states.next_within(1500).is_pending() && last_states.next_within(1500).is_ready());

    let fan = loop_m(0, |_| (1..1000).map(Continue::<(), _>)).merged_by(|&n| n, |_, _| {});
    let mut emptied = fan.in_order_of(|&n| n).each_level(|level| level.retain(|&n| n == 0));
    assert!(emptied.next_within(1500).is_pending() && emptied.next_within(1500).is_ready());
}
