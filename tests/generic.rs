//! What another crate can build on the monad layer with public names alone.

use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::Range;

use foldm::combinator::{FilterM, MapM};
use foldm::monad::{BoxFuture, BoxList, Branching, Drive, Loop, Pure, Step};
use foldm::plumbing::{Combinator, Independent, Runs, Slot, TrailAnd};
use foldm::prelude::*;
use itertools::Itertools;

/// Haskell's `mapAccumM`: it carries its state across the effect, and collects.
#[derive(Clone)]
struct Running<F>(F);

impl<F: FnMut(u32) -> M, M> Combinator<u32, u32> for Running<F> {
    type Action = M;
    type State = u32;
    type Held = u32;
    type Trail = Vec<u32>;
    type Exit = TrailAnd<u32>;

    fn step(&mut self, _: &Vec<u32>, total: u32, item: &mut impl Slot<u32>) -> (M, u32) {
        (self.0(item.take()), total)
    }

    fn resume(
        &mut self,
        total: u32,
        _: &mut impl Slot<u32>,
        n: u32,
        mut collect: impl FnMut(u32),
    ) -> ControlFlow<TrailAnd<u32>, u32> {
        collect(total);
        Continue(total + n)
    }

    fn end(&mut self, total: u32) -> TrailAnd<u32> {
        TrailAnd(total)
    }
}

fn running<F, M, Via>(f: F) -> M::Output
where
    F: FnMut(u32) -> M,
    M: Runs<Range<u32>, Running<F>, Via, Value = u32>,
{
    M::run(1..4, 0, Running(f))
}

#[test]
fn an_outside_combinator_runs_in_every_monad() {
    let sums = || (vec![0, 1, 3], 6);
    assert_eq!(running(Some), Some(sums()));
    assert_eq!(running(|n| if n < 3 { Ok(n) } else { Err(n) }), Err(3));
    assert_eq!(running(pure), Pure(sums()));
    assert_eq!(running(|n| Io::new(move || n)).run(), sums());
    assert_eq!(running(|n| Writer::new(n, vec![n])), Writer::new(sums(), vec![1, 2, 3]));
    assert_eq!(running(|n| State::new(move |s| (n, s + 1))).run(0), (sums(), 3));
    assert_eq!(
        pollster::block_on(running(|n| Fallible::over(async move { Ok::<_, ()>(n) }))),
        Ok(sums())
    );
    let totals = running(|n| [n, 0]).map(|(_, total)| total);
    assert_eq!(totals.collect_vec(), [6, 3, 4, 1, 5, 2, 3, 0]);
}

#[test]
fn a_generic_function_passes_its_step_on() {
    fn each<F: FnMut(u32) -> M, M: Runs<Range<u32>, MapM<F>, Via>, Via>(f: F) -> M::Output {
        (0..2).map_m(f)
    }

    fn some<F, M, Via>(f: F) -> M::Output
    where
        F: FnMut(&u32) -> M,
        M: Runs<Range<u32>, FilterM<F>, Via, Value = bool>,
    {
        (0..2).filter_m(f)
    }

    assert_eq!(each(|n| Some(n + 1)), Some(vec![1, 2]));
    assert_eq!(each(|n| 0..=n).collect_vec(), [[0, 0], [0, 1]]);
    assert_eq!(some(|&n| Validated::<_, ()>::from(Ok(n > 0))).into_result(), Ok(vec![1]));
    assert_eq!(some(|_| [true, false]).count(), 4);
}

#[test]
fn the_value_is_inferred_from_the_accumulator() {
    assert_eq!(["1", "2"].into_iter().fold_m(0u8, |_, text| text.parse()), Ok(2));
}

#[test]
fn early_exits_stop_at_the_answer_of_an_endless_input() {
    let mut numbers = 1..;
    assert_eq!(numbers.by_ref().any_m(|n| Some(n == 2)), Some(true));
    assert!(!numbers.by_ref().all_m(|n| Io::new(move || n < 4)).run());
    assert_eq!(pollster::block_on(numbers.by_ref().find_m(|&n| async move { n == 6 })), Some(6));
    assert_eq!(numbers.next(), Some(7));
    assert_eq!((1..).find_m(|_| [true, false]).take(3).collect_vec(), [Some(1), Some(2), Some(3)]);
}

#[test]
fn unfold_m_runs_in_monads_that_do_not_branch() {
    let digits = |n: u32| (n > 0).then_some((n % 10, n / 10));
    assert_eq!(unfold_m(120, |n| Io::new(move || digits(n))).run(), [0, 2, 1]);
    assert_eq!(unfold_m(120, |n| (n != 1).then(|| digits(n))), None);
}

#[test]
fn our_own_monads_map() {
    let next = |n: u8| n + 1;
    assert_eq!((pure(1).map(next), guard(true).map(|()| 2).0), (Pure(2), Some(2)));
    assert_eq!(Writer::new(1, vec![0]).map(next), Writer::new(2, vec![0]));
    assert_eq!(Io::new(|| 1).map(next).run(), 2);
    assert_eq!(State::get().map(next).run(1), (2, 1));
    assert_eq!(State::lift([1, 2]).map(next).run_over('s').collect_vec(), [(2, 's'), (3, 's')]);
    assert_eq!(State::lift(Some(1)).run_over(0), Some((1, 0)));
    assert_eq!(Vec::from_iter(Fallible::each([Ok(1), Err(1)]).map(next)), [Ok(2), Err(1)]);
    assert_eq!(List([1]).map(next).collect_vec(), [2]);
}

fn count_down<'a>(n: u32) -> BoxState<'a, u32, u32> {
    match n {
        0 => pure(0).boxed(),
        _ => mdo! { State::modify(|calls| calls + 1); count_down(n - 1).map(|below| below + 1) }
            .boxed(),
    }
}

#[test]
fn a_recursion_reaches_the_depth_that_the_docs_state() {
    let depth = if cfg!(debug_assertions) { 1000 } else { 10_000 };
    let thread =
        std::thread::Builder::new().stack_size(2 << 20).spawn(move || count_down(depth).run(0));
    assert_eq!(thread.unwrap().join().unwrap(), (depth, depth));
}

#[test]
fn boxed_actions_recurse_and_share_arms_in_each_monad() {
    fn io<'a>(n: u32) -> BoxIo<'a, u32> {
        if n == 0 { Io::new(|| 1).boxed() } else { io(n - 1).map(move |it| it * n).boxed() }
    }

    fn list<'a>(n: u32) -> Fallible<BoxList<'a, Result<u32, u32>>> {
        match n {
            0 => pure(0).boxed(),
            _ => {
                mdo! { for x in Fallible::each([Ok(n), Err(n)]); for y in list(n - 1); yield x + y }
                    .boxed()
            }
        }
    }

    fn future<'a>(n: u32) -> Fallible<BoxFuture<'a, Result<u32, &'static str>>> {
        match n {
            0 => Fallible::over(pure(Err("bottom"))).boxed_as(),
            _ => mdo! { for n in Fallible::lift(async move { n - 1 }); future(n) }.boxed(),
        }
    }

    assert_eq!(io(4).run(), 24);
    assert_eq!(Vec::from_iter(list(2)), [Ok(3), Err(1), Err(2)]);
    assert_eq!(pollster::block_on(future(3).into_future()), Err("bottom"));
    let arms = (0..2)
        .map_m(|n| if n == 0 { State::get().boxed() } else { State::new(|s| (7, s + 1)).boxed() });
    assert_eq!(arms.run(1), (vec![1, 7], 2));
}

#[test]
fn validated_fields_zip_flat() {
    let check = |n: i8| Validated::from(if n > 0 { Ok(n) } else { Err(n) });
    let fields = |a, b, c| Validated::from((check(a), check(b).map(|n| n.to_string()), check(c)));
    assert_eq!(fields(1, 2, 3).into_result(), Ok((1, "2".to_owned(), 3)));
    assert_eq!(fields(-1, 2, -3).map_err(i8::abs).into_result(), Err(vec![1, 3]));
    assert_eq!(check(1).and_then(|n| check(n - 1)).into_result(), Err(vec![0]));
    assert_eq!(check(-1).and_then(|_| Err::<(), _>(9)).into_result(), Err(vec![-1]));
}

/// Collects values up to the first 0. Its actions do not depend on each other.
#[derive(Clone)]
struct UpToZero<F>(F);

impl<F> Independent for UpToZero<F> {}

impl<F: FnMut(i32) -> M, M> Combinator<i32, i32> for UpToZero<F> {
    type Action = M;
    type State = ();
    type Held = ();
    type Trail = Vec<i32>;
    type Exit = ();

    fn step(&mut self, _: &Vec<i32>, (): (), item: &mut impl Slot<i32>) -> (M, ()) {
        (self.0(item.take()), ())
    }

    /// It collects twice for one value, which none of the crate's own combinators does.
    fn resume(
        &mut self,
        (): (),
        _: &mut impl Slot<i32>,
        n: i32,
        collect: impl FnMut(i32),
    ) -> ControlFlow<()> {
        [n, -n].into_iter().for_each(collect);
        if n == 0 { Break(()) } else { Continue(()) }
    }

    fn end(&mut self, (): ()) {}
}

fn up_to_zero<
    I: Iterator<Item = i32>,
    F: FnMut(i32) -> M,
    M: Runs<I, UpToZero<F>, Via, Value = i32>,
    Via,
>(
    items: I,
    f: F,
) -> M::Output {
    M::run(items, (), UpToZero(f))
}

#[test]
fn validated_leaves_an_outside_loop_where_result_would() {
    let check = |n| Validated::from(if n < 9 { Ok(n) } else { Err(n) });
    assert_eq!(up_to_zero([1, 0, 2, 9].into_iter(), check).into_result(), Ok(vec![1, -1, 0, 0]));
    assert_eq!(up_to_zero([9, 1, 10, 0, 11].into_iter(), check).into_result(), Err(vec![9, 10]));
}

#[test]
fn a_filter_sees_each_element_of_an_outside_combinator() {
    let search = up_to_zero(1..3, |n| [n, n + 2]).filter_choices(|_, &n| n != -3);
    assert_eq!(search.collect_vec(), [[1, -1, 2, -2], [1, -1, 4, -4]]);
}

#[test]
fn a_clone_of_a_fork_resumes_any_branch() {
    struct Forked<T>(T);

    impl<T> Monad for Forked<T> {
        type Kind = Forked<()>;
        type Value = T;
    }

    impl<I, B, T> Drive<I, B> for Forked<()>
    where
        I: Iterator<Item = B::Item> + Clone,
        B: Branching<Action = Forked<T>, Value = T> + Clone,
    {
        type Output = B::Output;

        fn drive(steps: Loop<I, B>) -> B::Output {
            let (fork, mut step) = steps.fork();
            loop {
                step = match step {
                    Step::Done(output) => return output,
                    Step::Act(Forked(value), paused) => fork.clone().resume(paused, value),
                }
            }
        }
    }

    assert_eq!((1..6).filter_m(|n| Forked(n % 2 == 1)), [1, 3, 5]);
}
