//! The laws, and the monads that do not branch against plain loops.

mod common;

use std::cell::RefCell;
use std::collections::{BTreeMap, LinkedList, VecDeque};
use std::fmt::Debug;
use std::ops::ControlFlow::{Break, Continue};
use std::rc::Rc;

use common::seeded;
use foldm::monad::{Bind, Branching, Continuation, Drive, Loop, Product, Pure, Step, Sum};
use foldm::prelude::*;
use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;

/// `$act` makes an action from a number, and `$observe` runs one to something comparable.
macro_rules! laws {
    ($name:ident, |$log:pat_param| $act:expr, |$action:ident| $observe:expr) => {
        proptest! {
            #![proptest_config(seeded(64))]

            #[test]
            fn $name(x in 0..50u32, k in 0..50u32, xs in vec(0..50u32, 3)) {
                let log = &RefCell::new(Vec::<u32>::new());
                let $log = log;
                let act = $act;
                let (f, g) = (move |y: u32| act(y + k), move |y: u32| act(3 * y + 1));
                macro_rules! same {
                    ($left:expr, $right:expr) => {
                        let left = ({ let $action = $left; $observe }, log.take());
                        prop_assert_eq!(left, ({ let $action = $right; $observe }, log.take()));
                    };
                }
                same!(pure(x).bind(f), f(x));
                same!(act(x).bind(pure), act(x));
                same!(act(x).bind(f).bind(g), act(x).bind(move |y| f(y).bind(g)));

                // Each combinator against its definition, unrolled by `bind`.
                let [a, b, c] = xs[..] else { unreachable!() };
                let each = || [a, b, c].into_iter();
                let three = || mdo! { for p in act(a); for q in act(b); for r in act(c); yield vec![p, q, r] };
                same!(each().map_m(act), three());
                same!(each().zip_with_m([0; 4], |x, y| act(x + y)), three());
                same!(each().for_each_m(|x| act(x).bind(|_| pure(()))), three().bind(|_| pure(())));
                same!(replicate_m(2, || act(a)), mdo! { for p in act(a); for q in act(a); yield vec![p, q] });
                same!(
                    each().filter_m(|&x| act(x).bind(|y| pure(y % 2 == 1))),
                    three().bind(|ys| pure(each().zip(ys).filter(|(_, y)| y % 2 == 1).map(|(x, _)| x).collect_vec()))
                );
                same!(
                    each().filter_map_m(|x| act(x).bind(|y| pure(y.checked_sub(20)))),
                    three().bind(|ys| pure(ys.iter().filter_map(|y| y.checked_sub(20)).collect_vec()))
                );
                let chain = |[a, b, c]: [u32; 3]| mdo! { for p in act(x + a); for q in act(p + b); act(q + c) };
                same!(each().fold_m(x, |acc, y| act(acc + y)), chain([a, b, c]));
                same!(each().rfold_m(x, |acc, y| act(acc + y)), chain([c, b, a]));
                same!(
                    loop_m((0, x), |(n, acc)| act(acc).bind(move |y| pure(if n == 2 { Break(y) } else { Continue((n + 1, y)) }))),
                    chain([0; 3])
                );
                same!(
                    each().build_m(|so_far: &[u32], y| act(so_far.iter().sum::<u32>() + y)),
                    mdo! { for p in act(a); for q in act(p + b); for r in act(p + q + c); yield vec![p, q, r] }
                );
            }
        }
    };
}

fn choices(x: u32) -> std::ops::Range<u32> {
    x..x + x % 4
}

fn tested(x: u32) -> Result<u32, u32> {
    if x % 7 == 3 { Err(x) } else { Ok(x + 1) }
}

laws!(identity, |_| |x: u32| Pure(x + 1), |it| it);
laws!(option, |_| |x| tested(x).ok(), |it| it);
laws!(result, |_| tested, |it| it);
laws!(control_flow, |_| |x| tested(x).map_or_else(Break, Continue), |it| it);
laws!(list, |_| choices, |it| it.collect_vec());
laws!(fallible, |_| |x| Fallible::each(choices(x).map(tested)), |it| Vec::from_iter(it));
laws!(writer, |_| |x: u32| Writer::new(x + 1, vec![x]), |it| it);
laws!(state, |_| |x: u32| State::new(move |s: u32| (x + s, 2 * s + x)), |it| it.run(1));
laws!(
    state_over_list,
    |_| |x| State::over(move |s: u32| choices(x + s).map(move |y| (y, s + y))),
    |it| { it.run_over(1).collect_vec() }
);
laws!(
    state_over_result,
    |_| |x| State::over(move |s: u32| tested(x + s).map(|y| (y, s + y))),
    |it| it.run_over(1)
);
laws!(io, |log| move |x| Io::new(move || record(log, x)), |it| it.run());
laws!(future, |log| move |x| async move { record(log, x) }, |it| pollster::block_on(it));

laws!(
    fallible_over_future,
    |log| move |x| Fallible::over(async move { tested(record(log, x)) }),
    |it| pollster::block_on(it.into_future())
);
laws!(
    fallible_over_io,
    |log| move |x| Fallible::over(Io::new(move || tested(record(log, x)))),
    |it| it.into_inner().run()
);
laws!(
    fallible_over_state,
    |_| |x| Fallible::over(State::new(move |s: u32| (tested(x + s), 2 * s + x))),
    |it| it.into_inner().run(1)
);
laws!(fallible_over_writer, |_| |x| Fallible::over(Writer::new(tested(x), vec![x])), |it| it
    .into_inner());
laws!(fallible_over_option, |_| |x: u32| Fallible::over((x % 11 != 5).then(|| tested(x))), |it| it
    .into_inner());

/// A loop returns the action underneath, where a block returns a `Fallible` and has its own method.
trait AlreadyInner: Sized {
    fn into_inner(self) -> Self {
        self
    }
}

impl<M> AlreadyInner for M {}

laws!(outside_monad, |_| |x| Levels(choices(x).collect()), |it| it
    .0
    .into_iter()
    .sorted()
    .collect_vec());
laws!(
    state_over_outside_monad,
    |_| |x| State::over(move |s: u32| Levels(choices(x + s).map(|y| (y, s + y)).collect())),
    |it| it.run_over(1).0.into_iter().sorted().collect_vec()
);

/// A list that resumes its branches breadth first, written as another crate would write it.
struct Levels<T>(Vec<T>);

enum LevelsKind {}

impl<T> Monad for Levels<T> {
    type Kind = LevelsKind;
    type Value = T;
}

impl<T> From<Pure<T>> for Levels<T> {
    fn from(Pure(value): Pure<T>) -> Self {
        Self(vec![value])
    }
}

impl<T, C> Bind<Levels<T>, C> for LevelsKind
where
    C: Continuation<T> + Clone,
    C::Action: Into<Levels<C::Value>>,
{
    type Output = Levels<C::Value>;

    fn bind(Levels(values): Levels<T>, next: C) -> Self::Output {
        Levels(values.into_iter().flat_map(|value| next.clone().call(value).into().0).collect())
    }
}

impl<I, B, T> Drive<I, B> for LevelsKind
where
    I: Iterator<Item = B::Item>,
    B: Branching<Action = Levels<T>, Value = T>,
{
    type Output = Levels<B::Output>;

    fn drive(steps: Loop<I, B>) -> Self::Output {
        let (mut fork, first) = steps.fork();
        let (mut queue, mut results) = (VecDeque::from([first]), vec![]);
        while let Some(step) = queue.pop_front() {
            match step {
                Step::Done(result) => results.push(result),
                Step::Act(Levels(values), paused) => {
                    queue
                        .extend(values.into_iter().map(|value| fork.resume(paused.clone(), value)));
                }
            }
        }
        Levels(results)
    }
}

fn record(log: &RefCell<Vec<u32>>, x: u32) -> u32 {
    log.borrow_mut().push(x);
    x + log.borrow().len() as u32
}

fn monoid_laws<M: Monoid + Clone + PartialEq + Debug>([a, b, c]: [M; 3]) {
    assert_eq!(M::empty().combine(a.clone()), a);
    assert_eq!(a.clone().combine(M::empty()), a);
    assert_eq!(
        [a.clone(), b.clone(), c.clone()].into_iter().combine_all(),
        a.combine(b.combine(c))
    );
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn monoids(texts: [String; 3], lists: [Option<Vec<u8>>; 3], numbers: [i16; 3]) {
        prop_assert_eq!(texts.iter().cloned().combine_all(), texts.concat());
        prop_assert_eq!(lists.iter().cloned().combine_all().unwrap_or_default(), lists.iter().flatten().cloned().concat());
        let numbers = numbers.map(i64::from);
        let both = numbers.map(|n| (Sum(n), Product(n)));
        prop_assert_eq!(both.into_iter().combine_all(), (Sum(numbers.iter().sum()), Product(numbers.iter().product())));
        monoid_laws(texts.clone().map(|text| LinkedList::from_iter(text.chars())));
        monoid_laws(texts);
        monoid_laws(lists);
        monoid_laws(both);
    }

    #[test]
    fn validation_gathers_every_error(xs in vec(0..30u32, 0..8)) {
        let (values, errors): (Vec<_>, Vec<_>) = xs.iter().copied().map(tested).partition_result();
        let expected = if errors.is_empty() { Ok(values) } else { Err(errors) };
        let check = |&x: &u32| Validated::from(tested(x));
        prop_assert_eq!(xs.iter().map_m(check).into_result(), expected.clone());
        prop_assert_eq!(xs.iter().map(check).sequence().into_result(), expected.clone());
        prop_assert_eq!(Validated::from_result(expected.clone()), xs.iter().map_m(check));
        prop_assert_eq!(xs.iter().copied().map(tested).collect::<Validated<Vec<_>, _>>().into_result(), expected.clone());
        let nested = xs.chunks(3).map_m(|chunk| chunk.iter().map_m(check));
        prop_assert_eq!(nested.map(|chunks| chunks.concat()).into_result(), expected);
    }
}

#[test]
#[should_panic(expected = "at least one error")]
fn a_failure_with_no_errors_is_refused() {
    _ = Validated::<(), ()>::from_result(Err(vec![]));
}

#[test]
fn state_numbers_ten_thousand_items() {
    let next = |_| mdo! { State::modify(|n: u32| n + 1); State::get() };
    let (numbers, last) = (0..10_000).map_m(next).run(5);
    assert_eq!((&numbers[..3], last), (&[6, 7, 8][..], 10_005));
}

#[test]
fn a_predicate_that_fails_to_parse_gives_its_error() {
    let positive = ["1", "x"].into_iter().filter_m(|text| text.parse::<i32>().map(|n| n > 0));
    assert_eq!(positive, Err("x".parse::<i32>().unwrap_err()));
}

#[test]
fn blocks_of_twelve_binds_with_guards_are_within_the_compilers_limits() {
    macro_rules! rising {
        ($below:expr) => {
            mdo! {
                for a in $below(2); if a < 9; for b in $below(3); if a < b; for c in $below(4); if b < c;
                for d in $below(5); if c < d; for e in $below(6); if d < e; for f in $below(7); if e < f;
                for g in $below(8); if f < g; for h in $below(9); if g < h; for i in $below(10); if h < i;
                for j in $below(11); if i < j; for k in $below(12); if j < k; for l in $below(13); if k < l;
                yield vec![a, b, c, d, e, f, g, h, i, j, k, l]
            }
        };
    }
    let expected = || foldm::combinations(0..13, 12);
    assert!(rising!(|n| 0..n).eq(expected()));
    assert!(rising!(|n| Fallible::new(Ok::<_, ()>(0..n))).into_iter().eq(expected().map(Ok)));
    assert!(rising!(|n| State::lift(0..n)).run_over(()).eq(expected().map(|chosen| (chosen, ()))));
}

#[test]
fn either_joins_two_actions_in_each_monad() {
    macro_rules! pick {
        ($left:expr, $right:expr) => {
            (0..2).map_m(|n| if n == 0 { Either::Left($left) } else { Either::Right($right) })
        };
    }
    assert_eq!(pick!(Some(1), pure(2)), Some(vec![1, 2]));
    assert_eq!(pick!(guard(false), Some(())), None);
    assert_eq!(pick!(Ok(1), Err("no")), Err("no"));
    assert_eq!(pick!(pure(1), Continue::<(), _>(2)), Continue(vec![1, 2]));
    assert_eq!(pick!(Writer::new(1, Sum(5)), pure(2)), Writer::new(vec![1, 2], Sum(5)));
    assert_eq!(pick!(pure(1), Validated::from(Err("no"))).into_result(), Err(vec!["no"]));
    assert_eq!(pick!(vec![1], 2..4).collect_vec(), [[1, 2], [1, 3]]);
    assert_eq!(pick!(pure(1), Io::new(|| 2)).run(), [1, 2]);
    assert_eq!(pick!(State::get(), State::new(|s: u8| (7, s + 1))).run(1), (vec![1, 7], 2));
    assert_eq!(
        pick!(State::get(), State::lift([7, 8])).run_over(1).collect_vec(),
        [(vec![1, 7], 1), (vec![1, 8], 1)]
    );
    assert_eq!(pollster::block_on(pick!(async { 1 }, pure(2))), [1, 2]);
    assert_eq!(
        pick!(Fallible::each([Ok(()), Err(0)]), guard(true)).collect_vec(),
        [Ok(vec![(), ()]), Err(0)]
    );
}

#[test]
fn state_stacks_on_other_monads() {
    let numbered = "ab"
        .chars()
        .for_each_m(|c| State::over(move |n: u8| Writer::new(((), n + 1), format!("{n}{c}"))));
    assert_eq!(numbered.run_over(1), Writer::new(((), 3), "1a2b".to_owned()));

    let spend = |cost: u8| mdo! { for money in State::<u8, _>::get(); for left in State::lift(money.checked_sub(cost)); State::put(left) };
    assert_eq!([1, 2].into_iter().for_each_m(spend).run_over(5), Some(((), 2)));
    assert_eq!([4, 2].into_iter().for_each_m(spend).run_over(5), None);
}

#[tokio::test(flavor = "multi_thread")]
async fn futures_run_in_order_and_are_send() {
    use std::sync::Mutex;
    use std::time::Duration;

    let task = tokio::spawn(async {
        let (delays, log) = (vec![9, 1, 5], &Mutex::new(vec![]));
        let wait = |delay: &u64| {
            let delay = *delay;
            async move {
                tokio::time::sleep(Duration::from_millis(delay)).await;
                log.lock().unwrap().push(delay);
                delay
            }
        };
        let total = delays
            .iter()
            .fold_m(0, |sum, delay| wait(delay).bind(move |delay| pure(sum + delay)))
            .await;
        let long = delays.iter().filter_m(|delay| wait(delay).bind(|delay| pure(delay > 2))).await;
        let doubled = delays.iter().map_m(|delay| async move { 2 * delay }).await;
        assert_eq!((total, long, doubled), (15, vec![&9, &5], vec![18, 2, 10]));
        log.lock().unwrap().clone()
    });
    assert_eq!(task.await.unwrap(), [9, 1, 5, 9, 1, 5]);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_async_loop_stops_at_its_first_error_and_is_send() {
    async fn save(id: u32, saved: &std::sync::Mutex<Vec<u32>>) -> Result<(), String> {
        tokio::task::yield_now().await;
        if id == 2 {
            return Err(format!("cannot save {id}"));
        }
        saved.lock().unwrap().push(id);
        Ok(())
    }

    let task = tokio::spawn(async {
        let (saved, mut ids) = (&std::sync::Mutex::new(vec![]), 1..);
        let by_loop = ids.by_ref().for_each_m(|id| Fallible::over(save(id, saved))).await;
        let by_block = mdo! {
            for id in Fallible::lift(async { 5 });
            Fallible::over(save(id, saved));
            Fallible::over(save(2, saved));
            Fallible::over(save(6, saved))
        };
        let by_block = by_block.await;
        (by_loop, ids.next(), by_block, saved.lock().unwrap().clone())
    });
    let error = || Err("cannot save 2".to_owned());
    assert_eq!(task.await.unwrap(), (error(), Some(3), error(), vec![1, 5]));
}

#[test]
fn guards_in_an_option_block() {
    let half = |n: Option<u8>| mdo! { for n in n; if n % 2 == 0; yield n / 2 };
    assert_eq!([Some(4), Some(3), None].map(half), [Some(2), None, None]);
    let successor = |n: u8| mdo! { if n > 0; n.checked_add(1) };
    assert_eq!([1, 0, 255].map(successor), [Some(2), None, None]);
}

#[test]
fn validation_drops_values_once_it_has_an_error() {
    let value = Rc::new(());
    let check = |n| Validated::from(if n == 0 { Err(1) } else { Ok(Rc::clone(&value)) });
    let held = (0..5).map_m(|n| {
        assert_eq!(Rc::strong_count(&value), 1);
        check(n)
    });
    assert_eq!(held.into_result(), Err(vec![1]));
}

#[test]
fn what_a_monad_author_handles_is_debug() {
    #[derive(Debug)]
    struct Shown<T>(T);

    impl<T> Monad for Shown<T> {
        type Kind = Shown<()>;
        type Value = T;
    }

    impl<I: Iterator<Item = B::Item> + Debug, B: Branching<Action: Debug, Output: Debug>>
        Drive<I, B> for Shown<()>
    {
        type Output = String;

        fn drive(steps: Loop<I, B>) -> String {
            let before = format!("{steps:?}");
            format!("{before} {:?}", steps.fork())
        }
    }

    assert_eq!(
        (0..1).map_m(Shown),
        "Loop { input: 0..1, .. } (Fork { .. }, Act(Shown(0), Paused { .. }))"
    );
    assert_eq!((0..0).map_m(Shown), "Loop { input: 0..0, .. } (Fork { .. }, Done([]))");
}

#[test]
fn gets_needs_no_clone_alone_or_over_another_monad() {
    struct Variables(Vec<u8>);

    let read = |at: usize| State::gets(move |variables: &Variables| variables.0.get(at).copied());
    assert_eq!((0..3).map_m(read).run(Variables(vec![7, 8])).0, [Some(7), Some(8), None]);
    let or_fail = |at| mdo! { for value in read(at); State::lift(value.ok_or(at)) };
    assert_eq!((0..3).map_m(or_fail).run_over(Variables(vec![7, 8])).map(|it| it.0), Err(2));
    let each =
        mdo! { for at in State::lift(0..2); State::gets(move |text: &String| text.len() + at) };
    assert!(each.run_over("ab".to_owned()).map(|it| it.0).eq([2, 3]));
}

#[test]
fn validated_gathers_tuples_of_results_and_collects_into_anything() {
    let fields = |a, b, c| {
        Validated::from((tested(a), Validated::from(tested(b)), tested(c).map(|n| n.to_string())))
    };
    assert_eq!(fields(0, 1, 2).into_result(), Ok((1, 2, "3".to_owned())));
    assert_eq!(fields(3, 10, 17).into_result(), Err(vec![3, 10, 17]));

    let table: Validated<BTreeMap<_, _>, _> =
        (0..3).map(|n| tested(n).map(|next| (n, next))).collect();
    assert_eq!(table.into_result(), Ok(BTreeMap::from([(0, 1), (1, 2), (2, 3)])));
    // `Option`'s own `collect` stops at its first `None`, which must not hide the errors after it.
    let stops_early: Validated<Option<Vec<u32>>, _> =
        (0..11).map(|n| tested(n).map(|_| None)).collect();
    assert_eq!(stops_early.into_result(), Err(vec![3, 10]));
}

#[test]
fn a_recursive_log_in_a_linked_list_moves_no_entry() {
    fn count_down(n: u32) -> Writer<(), LinkedList<u32>> {
        if n == 0 {
            pure(()).into()
        } else {
            mdo! { Writer::tell([n].into()); count_down(n - 1) }
        }
    }

    let memory = allocation_counter::measure(|| {
        assert!(count_down(500).log.into_iter().eq((1..=500).rev()))
    });
    assert!(memory.bytes_total <= 500 * 24, "{memory:?}");
}
