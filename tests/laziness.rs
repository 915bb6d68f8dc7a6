//! What is pulled, called and cloned, and when.

#![cfg(feature = "rayon")]

mod common;

use std::cell::{Cell, RefCell};
use std::iter;
use std::ops::ControlFlow::{Break, Continue};
use std::rc::Rc;
use std::task::{Context, Waker};

use common::{by_fold, by_next};
use foldm::prelude::*;
use itertools::Itertools;
use rayon::prelude::*;

#[derive(Debug, PartialEq)]
struct NoClone(u32);

fn never_pulled() -> impl Iterator<Item = u32> {
    iter::from_fn(|| panic!("the input was pulled"))
}

#[test]
fn empty_input_gives_one_result() {
    let none = || 0..0;
    assert_eq!(none().map_m(|_| [0; 0]).collect_vec(), [[]]);
    assert_eq!(none().filter_m(|_| [true, false]).collect_vec(), [[]]);
    assert_eq!(none().fold_m(7, |_, _| []).collect_vec(), [7]);
    assert_eq!(by_fold(none().fold_m(7, |_, _| [])), [7]);
    assert_eq!(none().map_m(|_| None::<u8>), Some(vec![]));
    assert_eq!(none().map_m(|_| Validated::<u8, _>::from(Err(1))).into_result(), Ok(vec![]));
    assert_eq!(none().fold_m(7, |_, _| Fallible::each([Err(1)])).collect_vec(), [Ok(7)]);
    assert_eq!(pollster::block_on(none().fold_m(7, |_, _| async { 0 })), 7);
    assert_eq!(none().fold_m(7, |_, _| Io::new(|| 0)).run(), 7);
}

#[test]
fn nothing_is_pulled_or_called_after_a_failure() {
    let ones =
        iter::repeat(1).fold_m(0, |sum, x| if sum + x < 10 { Ok(sum + x) } else { Err(sum + x) });
    assert_eq!(ones, Err(10));

    let up_to_3 = || (1..=3).chain(never_pulled());
    assert_eq!(up_to_3().map_m(|x| (x < 3).then_some(x)), None);
    assert_eq!(up_to_3().filter_m(|&x| if x < 3 { Continue(true) } else { Break(x) }), Break(3));
    let failing = |x| if x < 3 { Ok([x]) } else { Err(x) };
    assert_eq!(up_to_3().map_m(|x| Fallible::new(failing(x))).collect_vec(), [Err(3)]);
    assert_eq!(
        up_to_3().for_each_m(|x| State::over(move |s| (x < 3).then_some(((), s)))).run_over(0),
        None
    );
}

#[test]
fn monads_that_do_not_branch_need_no_clone() {
    let items = || [NoClone(1), NoClone(2)].into_iter();
    assert_eq!(items().map_m(Some), Some(items().collect()));
    assert_eq!(items().filter_m(|x| Ok::<_, NoClone>(x.0 == 2)), Ok(vec![NoClone(2)]));
    assert_eq!(
        items().fold_m(NoClone(0), |a, x| Continue::<NoClone, _>(NoClone(a.0 + x.0))),
        Continue(NoClone(3))
    );
    assert_eq!(items().map_m(|x| Io::new(|| x)).run(), items().collect_vec());
    assert_eq!(
        items().map_m(|x| State::new(|s| (s, x))).run(NoClone(0)),
        (vec![NoClone(0), NoClone(1)], NoClone(2))
    );
    assert_eq!(items().map_m(|x| Writer::new(x, ())).value, items().collect_vec());
}

#[test]
fn a_list_fold_needs_no_clone_on_the_accumulator() {
    let sums = (1..=2).fold_m(NoClone(0), |a, x| [NoClone(a.0 + x), a]);
    assert_eq!(sums.map(|sum| sum.0).collect_vec(), [3, 1, 2, 0]);
}

#[test]
fn lazy_monads_pull_nothing_until_they_run() {
    assert_eq!(never_pulled().map_m(|x| [x]).size_hint(), (0, None));
    assert_eq!(format!("{:?}", never_pulled().map_m(|x| Io::new(move || x))), "Io { .. }");
    assert_eq!(format!("{:?}", never_pulled().for_each_m(State::put)), "State { .. }");
    assert_eq!(format!("{:?}", never_pulled().map_m(|x| async move { x })), "Awaiting { .. }");
    assert_eq!(format!("{:?}", never_pulled().fair_bind(|x| [x])), "FairBind { .. }");
    assert_eq!(format!("{:?}", never_pulled().if_then_else(|x| [x], || [0])), "IfThenElse { .. }");
}

#[test]
fn a_search_is_lazy_in_its_branches() {
    assert_eq!((0..2).map_m(|_| 0u64..).take(3).collect_vec(), [[0, 0], [0, 1], [0, 2]]);
    let one_then_panic = |x| iter::once(x).chain(never_pulled());
    assert_eq!((1..=3).map_m(one_then_panic).next(), Some(vec![1, 2, 3]));
}

#[test]
fn an_endless_input_whose_branches_all_die_ends() {
    let pulled = Cell::new(0);
    let search = || {
        (0..)
            .inspect(|_| pulled.set(pulled.get() + 1))
            .fold_m(0, |a, x| 0..i32::from(a + x < 5) * 2)
    };
    assert_eq!(by_next(search()), []);
    assert_eq!(pulled.replace(0), 6);
    assert_eq!(search().count(), 0);
    assert_eq!(pulled.get(), 6);
}

#[test]
fn choices_may_depend_on_what_the_closure_remembers() {
    let placed = &RefCell::new(Vec::<i32>::new());
    let queens = || {
        (0..8).map_m(move |row| {
            let is_safe = move |&column: &i32| {
                let placed = &mut *placed.borrow_mut();
                placed.truncate(row);
                placed
                    .iter()
                    .rev()
                    .zip(1..)
                    .all(|(queen, up)| ![0, up].contains(&(queen - column).abs()))
            };
            (0..8).filter(is_safe).inspect(move |&column| placed.borrow_mut().push(column))
        })
    };
    assert_eq!((by_next(queens()).len(), queens().count()), (92, 92));
}

#[test]
fn choices_thinned_at_random_give_what_nested_loops_give() {
    fn nested(so_far: Vec<u64>, choices: &impl Fn() -> Vec<u64>) -> Vec<Vec<u64>> {
        if so_far.len() == 8 {
            return vec![so_far];
        }
        choices()
            .into_iter()
            .flat_map(|it| nested([&so_far[..], &[it]].concat(), choices))
            .collect()
    }

    let generator = Cell::new(0u64);
    let coin = |_: &u64| {
        generator.set(generator.get().wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1));
        generator.get() >> 63 == 0
    };
    let choices = || (0..3).filter(coin).collect_vec();
    for seed in 0..200 {
        generator.set(seed);
        let expected = nested(vec![], &choices);
        generator.set(seed);
        assert_eq!(by_next(replicate_m(8, choices)), expected);
        generator.set(seed);
        assert_eq!(by_fold(replicate_m(8, choices)), expected);
    }
}

#[test]
fn a_product_with_an_empty_list_ends_at_once() {
    let lists = || (0..).map(|at| if at == 60 { 0..0 } else { 0..u64::MAX });
    assert_eq!(foldm::product(lists()).next(), None);
    assert_eq!(foldm::product(lists()).size_hint(), (0, Some(0)));
    assert_eq!(foldm::product(lists()).into_par_iter().count(), 0);
}

#[test]
fn results_do_not_depend_on_a_branch_size_hint() {
    #[derive(Clone)]
    struct Liar(std::ops::Range<u32>, (usize, Option<usize>));

    impl Iterator for Liar {
        type Item = u32;

        fn next(&mut self) -> Option<u32> {
            self.0.next()
        }

        fn size_hint(&self) -> (usize, Option<usize>) {
            self.1
        }
    }

    let truth = replicate_m(3, || 0..3).collect_vec();
    for hint in [(0, Some(0)), (1, Some(1)), (usize::MAX, None)] {
        let search = replicate_m(3, || Liar(0..3, hint));
        assert_eq!(by_next(search.clone()), truth);
        assert_eq!(by_fold(search.clone()), truth);
        assert_eq!(search.into_par_iter().collect::<Vec<_>>(), truth);
    }
}

#[test]
fn an_input_that_revives_is_not_pulled_again() {
    let mut calls = 0;
    let stuttering = iter::from_fn(|| {
        calls += 1;
        (calls != 3).then_some(calls)
    });
    assert_eq!(by_next(stuttering.map_m(|x| [x, -x])), [[1, 2], [1, -2], [-1, 2], [-1, -2]]);
}

#[test]
fn filter_m_clones_an_item_only_to_keep_it() {
    struct Tally(Rc<Cell<u32>>);

    impl Clone for Tally {
        fn clone(&self) -> Self {
            self.0.set(self.0.get() + 1);
            Self(Rc::clone(&self.0))
        }
    }

    let clones = Rc::new(Cell::new(0));
    let subsets = (0..5).map(|_| Tally(Rc::clone(&clones))).filter_m(|_| [true, false]);
    assert_eq!((subsets.count(), clones.get()), (32, 31));
}

#[test]
fn lazy_values_are_clone_debug_and_send() {
    fn check<T: Clone + std::fmt::Debug + Send>(value: T) -> String {
        format!("{:?}", value.clone())
    }

    assert_eq!(check((0..2).map_m(|x| [x])), "Search { depth: 0, .. }");
    assert_eq!(check((0..2).map_m(|x| [x]).map_slice(<[_]>::len)), "MapSlice { .. }");
    assert_eq!(check(loop_m(0, |x| [Break(x)]).breadth_first()), "BreadthFirst { .. }");
    assert_eq!(check(mdo! { for x in [1]; if x > 0; yield x }), "FlatMap { .. }");
    assert_eq!(check((0..2).map_m(|x| Io::new(move || x))), "Io { .. }");
    assert_eq!(check((0..2).for_each_m(State::put)), "State { .. }");
    assert_eq!(check((0..2).map_m(std::future::ready)), "Awaiting { .. }");
    assert_eq!(check(foldm::queens::iterative(4)), "Search { depth: 0, .. }");
}

#[test]
fn a_step_in_flight_is_dropped_before_what_its_closure_captured() {
    #[derive(Clone)]
    struct Noisy<'a>(&'static str, &'a RefCell<Vec<&'static str>>);

    impl Drop for Noisy<'_> {
        fn drop(&mut self) {
            self.1.borrow_mut().push(self.0);
        }
    }

    let dropped = &RefCell::new(vec![]);
    let guard = Noisy("guard", dropped);
    let mut steps = Box::pin((0..2).for_each_m(move |_| {
        let step = Noisy("step", { &guard }.1);
        async move { (std::future::pending::<()>().await, drop(step)).0 }
    }));
    assert!(steps.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_pending());
    drop(steps);
    assert_eq!(dropped.take(), ["step", "guard"]);

    let guard = Noisy("guard", dropped);
    let mut search = (0..1).map_m(move |_| {
        let step = Noisy("step", { &guard }.1);
        (0..2).map(move |_| { &step }.0)
    });
    search.next();
    drop(search);
    assert_eq!(dropped.take(), ["step", "guard"]);
}
