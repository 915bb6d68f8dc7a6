//! Each combinator over lists against a naive eager definition, through every way of reading it.

#![cfg(feature = "rayon")]

mod common;

use std::ops::ControlFlow::{self, Break, Continue};

use common::{by_next, check_lending, check_overrides, check_parallel, seeded};
use foldm::prelude::*;
use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;

/// foldM by its definition: a whole level at a time.
fn eager_fold<A, T: Copy>(items: &[T], init: A, step: impl Fn(A, T) -> Vec<A>) -> Vec<A> {
    items.iter().fold(vec![init], |level, &item| {
        level.into_iter().flat_map(|acc| step(acc, item)).collect()
    })
}

fn eager_collect<T: Copy, U: Clone>(
    items: &[T],
    choices: impl Fn(&[U], T) -> Vec<Option<U>>,
) -> Vec<Vec<U>> {
    eager_fold(items, vec![], |so_far, item| {
        choices(&so_far, item)
            .into_iter()
            .map(|choice| so_far.iter().cloned().chain(choice).collect())
            .collect()
    })
}

fn eager_loop<S, R>(state: S, step: &impl Fn(S) -> Vec<ControlFlow<R, S>>) -> Vec<R> {
    let below = |flow| match flow {
        Continue(state) => eager_loop(state, step),
        Break(result) => vec![result],
    };
    step(state).into_iter().flat_map(below).collect()
}

fn items() -> impl Strategy<Value = Vec<usize>> {
    vec(0..10usize, 0..6)
}

fn tables() -> impl Strategy<Value = Vec<Vec<usize>>> {
    vec(prop_oneof![1 => Just(vec![]), 6 => vec(0..10usize, 1..4)], 1..6)
}

macro_rules! check {
    ($search:expr, $expected:expr $(, $more:ident)?) => {{
        let search = $search;
        prop_assert_eq!(by_next(search.clone()), $expected);
        check_overrides(&search);
        check_parallel(&search);
        $($more(&search);)?
    }};
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn folds(xs in items(), table in tables()) {
        let step = |acc: usize, x: usize| table[(acc + x) % table.len()].iter().map(|y| 3 * acc + x + y).collect_vec();
        check!(xs.iter().copied().fold_m(1, step), eager_fold(&xs, 1, step));
        check!(xs.iter().copied().rfold_m(1, step), eager_fold(&xs.iter().copied().rev().collect_vec(), 1, step));
    }

    #[test]
    fn maps(xs in items(), table in tables()) {
        let row = |x: usize| table[x % table.len()].clone();
        let product = |xs: &[usize]| eager_collect(xs, |_, x| row(x).into_iter().map(Some).collect());
        check!(xs.iter().copied().map_m(row), product(&xs), check_lending);
        check!(xs.iter().map(|&x| row(x)).sequence(), product(&xs), check_lending);
        check!(replicate_m(xs.len(), || row(0)), product(&vec![0; xs.len()]), check_lending);
        check!(xs.iter().copied().for_each_m(|x| row(x).into_iter().map(drop)), vec![(); product(&xs).len()]);
        let sums = xs.iter().zip(2..6).map(|(x, y)| x + 2 * y).collect_vec();
        check!(xs.iter().zip_with_m(2..6, |x, y| row(x + 2 * y)), product(&sums), check_lending);
    }

    #[test]
    fn filters(xs in items(), table in tables()) {
        let kept = |x: usize| table[x % table.len()].iter().map(|y| (y % 2 == 1).then_some(x)).collect_vec();
        let expected = || eager_collect(&xs, |_, x| kept(x));
        check!(xs.iter().copied().filter_m(|&x| kept(x).into_iter().map(|it| it.is_some())), expected(), check_lending);
        check!(xs.iter().copied().filter_map_m(kept), expected(), check_lending);

        let fits = |so_far: &[usize], x: &usize| so_far.iter().sum::<usize>() + x < 12;
        let pruned = eager_collect(&xs, |so_far, x| kept(x).into_iter().filter(|it| it.is_none() || fits(so_far, &x)).collect());
        check!(xs.iter().copied().filter_map_m(kept).filter_choices(fits), pruned, check_lending);
    }

    #[test]
    fn prefixes(xs in items(), table in tables()) {
        let row = |so_far: &[usize], x: usize| table[(so_far.iter().sum::<usize>() + x) % table.len()].clone();
        let expected = |keep: fn(&[usize], &usize) -> bool| {
            eager_collect(&xs, |so_far, x| row(so_far, x).into_iter().filter(|y| keep(so_far, y)).map(Some).collect())
        };
        let search = xs.iter().copied().build_m(row);
        check!(search.clone(), expected(|_, _| true), check_lending);
        check!(
            search.filter_choices(|so_far, y| !so_far.contains(y)).filter_choices(|_, &y| y != 3),
            expected(|so_far, y| !so_far.contains(y) && *y != 3),
            check_lending
        );
    }

    #[test]
    fn loops(table in tables()) {
        let step = |(depth, acc): (usize, usize)| {
            let next = |y| if depth + y > 7 || depth > 3 { Break((depth, acc + y)) } else { Continue((depth + 1, 3 * acc + y)) };
            table[acc % table.len()].iter().copied().map(next).collect_vec()
        };
        let mut expected = eager_loop((0, 0), &step);
        check!(loop_m((0, 0), step), expected.clone());

        let mut begun = loop_m((0, 0), step);
        let results = begun.next().into_iter().chain(begun.breadth_first());
        prop_assert_eq!(results.sorted().collect_vec(), expected.iter().copied().sorted().collect_vec());

        expected.sort_by_key(|&(depth, _)| depth);
        prop_assert_eq!(by_next(loop_m((0, 0), step).breadth_first()), expected);
        check_overrides(&loop_m((0, 0), step).breadth_first());
    }

    #[test]
    fn errors_come_out_in_place(xs in items(), table in tables()) {
        let row = |x: usize| table[x % table.len()].iter().map(|&y| if y < 8 { Ok(y) } else { Err(x) }).collect_vec();
        let expected = eager_fold(&xs, Ok(vec![]), |so_far, x| match so_far {
            Ok(so_far) => row(x).into_iter().map_ok(|y| [&so_far[..], &[y]].concat()).collect(),
            error => vec![error],
        });
        check!(xs.iter().map_m(|&x| Fallible::each(row(x))), expected);
    }

    #[test]
    fn state_over_a_list(xs in items(), table in tables()) {
        let moves = |x: usize, s: usize| table[(x + s) % table.len()].iter().map(|y| (x + y, s + y)).collect_vec();
        let expected = eager_fold(&xs, (vec![], 2), |(so_far, s), x| {
            moves(x, s).into_iter().map(|(y, s)| ([&so_far[..], &[y]].concat(), s)).collect()
        });
        check!(xs.iter().map_m(|&x| State::over(move |s| moves(x, s))).run_over(2), expected);
    }

    #[test]
    fn blocks(xs in items(), table in tables()) {
        let row = |x: usize| table[x % table.len()].iter().copied();
        let block = mdo! { for &x in &xs; for y in row(x); if x != y; for z in row(y); yield (x, y, z) };
        let pairs = xs.iter().flat_map(|&x| row(x).map(move |y| (x, y))).filter(|(x, y)| x != y);
        prop_assert_eq!(by_next(block.clone()), pairs.flat_map(|(x, y)| row(y).map(move |z| (x, y, z))).collect_vec());
        check_overrides(&block);

        let step = |acc: usize, x: usize| mdo! { for y in row(acc + x); for z in 0..2; if y != z; yield acc + y + z };
        check!(xs.iter().copied().take(4).fold_m(1, step), eager_fold(&xs[..xs.len().min(4)], 1, |acc, x| step(acc, x).collect()));
    }

    #[test]
    fn fair_bind_is_nested_interleaving(xs in vec(0..10usize, 0..9), table in tables()) {
        let row = |x: usize| table[x % table.len()].iter().map(move |y| 10 * x + y);
        let expected = xs.iter().rfold(vec![], |rest, &x| row(x).interleave(rest).collect());
        prop_assert_eq!(by_next(xs.iter().copied().fair_bind(row)), expected);
    }
}

#[test]
fn every_kind_of_list_is_a_monad() {
    let (array, vector) = ([1, 2], vec![1, 2]);
    let small = smallvec::SmallVec::<[i32; 2]>::from_buf(array);
    let set = std::collections::BTreeSet::from(array);
    let counts = [
        replicate_m(3, || array).count(),
        replicate_m(3, || &array).count(),
        replicate_m(3, || &array[..]).count(),
        replicate_m(3, || vector.clone()).count(),
        replicate_m(3, || &vector).count(),
        replicate_m(3, || small.clone()).count(),
        replicate_m(3, || &small).count(),
        replicate_m(3, || List(&set)).count(),
        replicate_m(3, || Few::Two(1, 2)).count(),
        replicate_m(3, || Box::new(0..2u8) as Box<dyn Iterator<Item = u8>>).count(),
    ];
    assert_eq!(counts, [8; 10]);
}

#[test]
fn few_knows_its_length() {
    for (few, items) in [(Few::Zero, &[][..]), (Few::One(1), &[1]), (Few::Two(1, 2), &[1, 2])] {
        assert_eq!((few.len(), &by_next(few)[..]), (items.len(), items));
    }
}

#[test]
fn a_filter_attached_late_tests_only_later_choices() {
    let mut search = replicate_m(2, || 0..3);
    assert_eq!(search.next(), Some(vec![0, 0]));
    assert_eq!(search.filter_choices(|_, &n| n == 2).collect_vec(), [[0, 2], [2, 2]]);
}

#[test]
fn a_branch_that_never_ends_hides_nothing_from_fair_searches() {
    let pairs = (0u32..).fair_bind(|x| (0u32..).map(move |y| (x, y)));
    assert!(pairs.take(200).any(|pair| pair == (3, 3)));
    let answers = loop_m(0, |n| [Continue(n + 1), Break(n)]).breadth_first();
    assert_eq!(answers.take(3).collect_vec(), [0, 1, 2]);
}

#[test]
fn if_then_else_takes_the_else_branch_only_without_answers() {
    let run = |condition: &'static [u8]| by_next(condition.iter().if_then_else(|&n| 0..n, || [9]));
    assert_eq!(run(&[2, 0, 1]), [0, 1, 0]);
    assert_eq!(run(&[0]), []);
    assert_eq!(run(&[]), [9]);
}

#[test]
fn a_finished_search_says_so_in_its_size_hint() {
    let mut lengths = replicate_m(2, || 0..2).map_slice(<[_]>::len);
    assert_eq!(lengths.size_hint(), (0, None));
    assert_eq!(lengths.nth(4), None);
    assert_eq!(lengths.size_hint(), (0, Some(0)));
}
