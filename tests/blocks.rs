//! A line of `mdo!` means the same wherever it stands, and in any monad.
//!
//! `compile_fail/block_*.rs` have the lines that are refused.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Mutex;

use foldm::prelude::*;
use itertools::Itertools;

thread_local! {
    static LOG: RefCell<Vec<&'static str>> = const { RefCell::new(Vec::new()) };
}

fn note(event: &'static str) {
    LOG.with_borrow_mut(|log| log.push(event));
}

macro_rules! note {
    ($event:expr) => {
        note($event)
    };
}

/// Notes when the last of its clones is dropped.
#[derive(Clone)]
struct Held(#[expect(dead_code, reason = "it is there for its destructor")] Rc<Dropped>);

struct Dropped;

impl Drop for Dropped {
    fn drop(&mut self) {
        note("dropped");
    }
}

fn hold() -> Held {
    note("held");
    Held(Rc::new(Dropped))
}

impl Held {
    fn gives<T>(&self, value: T) -> T {
        value
    }
}

/// An action that notes an event when it runs, and yields a value.
macro_rules! act {
    (option, $event:expr, $value:expr) => {
        Some((note($event), $value).1)
    };
    (result, $event:expr, $value:expr) => {
        Ok::<_, ()>((note($event), $value).1)
    };
    (list, $event:expr, $value:expr) => {
        std::iter::once($value).inspect(|_| note($event))
    };
    (io, $event:expr, $value:expr) => {
        Io::new(move || (note($event), $value).1)
    };
    (state, $event:expr, $value:expr) => {
        State::new(move |(): ()| ($value, note($event)))
    };
    (future, $event:expr, $value:expr) => {
        async move { (note($event), $value).1 }
    };
}

/// Runs a block, and gives its result unless it failed.
macro_rules! run {
    (option, $block:expr) => {
        $block
    };
    (result, $block:expr) => {
        $block.ok()
    };
    (list, $block:expr) => {
        $block.at_most_one().ok().unwrap()
    };
    (io, $block:expr) => {
        Some($block.run())
    };
    (state, $block:expr) => {
        Some($block.run(()).0)
    };
    (future, $block:expr) => {
        Some(pollster::block_on($block))
    };
}

/// Puts lines first, in the middle and last among the actions `a` and `b`, and ends the block with `$end`.
///
/// The lines must cause the first list of events where they stand, and `$end` the second. If the result is
/// `None`, nothing after the lines may run.
macro_rules! check {
    ($monad:ident, { $($lines:tt)* }, { $($end:tt)* }, $events:expr, $result:expr) => {
        let outcomes: [(Option<u8>, _); 3] = [
            (run!($monad, mdo! { $($lines)* for () in act!($monad, "a", ()); for () in act!($monad, "b", ()); $($end)* }), LOG.take()),
            (run!($monad, mdo! { for () in act!($monad, "a", ()); $($lines)* for () in act!($monad, "b", ()); $($end)* }), LOG.take()),
            (run!($monad, mdo! { for () in act!($monad, "a", ()); for () in act!($monad, "b", ()); $($lines)* $($end)* }), LOG.take()),
        ];
        for (place, outcome) in outcomes.into_iter().enumerate() {
            assert_eq!(outcome, ($result, expected(place, $events, $result)), "after {place} actions");
        }
    };
}

fn expected(
    place: usize,
    [lines, end]: [&[&'static str]; 2],
    result: Option<u8>,
) -> Vec<&'static str> {
    let (before, after) = ["a", "b"].split_at(place);
    if result.is_some() { [before, lines, after, end].concat() } else { [before, lines].concat() }
}

/// Makes a module of tests for each of some monads. `$tests` is a macro that takes the monad's name.
macro_rules! over {
    ($tests:ident: $($monad:ident),+) => {
        mod $tests {
            $(mod $monad {
                use crate::*;
                $tests!($monad);
            })+
        }
    };
}

macro_rules! any_monad {
    ($monad:ident) => {
        #[test]
        fn actions() {
            check!($monad, { for n in act!($monad, "x", 7); }, { yield n }, [&["x"], &[]], Some(7));
            check!($monad, { for (_unused, n) in act!($monad, "x", (1, 7)); }, { act!($monad, "y", n) }, [&["x"], &["y"]], Some(7));
            check!($monad, { hold().gives(act!($monad, "x", ())); }, { yield 7 }, [events_of_a_temporary(stringify!($monad)), &[]], Some(7));
        }

        #[test]
        fn lets() {
            check!($monad, { let n = hold().gives(7); let _unused = 1; }, { yield n }, [&["held", "dropped"], &[]], Some(7));
            check!($monad, { let mut n: u8; let () = n = 3; let () = n += 4; }, { yield n }, [&[], &[]], Some(7));
            check!($monad, { let (m, n): (u8, u8) = (3, 4); let _ = hold(); }, { yield m + n }, [&["held", "dropped"], &[]], Some(7));
            check!($monad, { let text = &String::from("seven"); let n = text.len() as u8; }, { yield n + 2 }, [&[], &[]], Some(7));
            check!($monad, { let Some(n) = hold().gives(Some(7)) else { unreachable!() }; }, { yield n }, [&["held", "dropped"], &[]], Some(7));
            check!($monad, { let () = if LOG.with_borrow(Vec::len) < 9 { note("x") }; }, { yield 7 }, [&["x"], &[]], Some(7));
        }

        #[test]
        fn macros() {
            check!($monad, { note!("x"); std::assert_eq!(hold().gives(1), 1); }, { yield 7 }, [&["x", "held", "dropped"], &[]], Some(7));
        }

        #[test]
        fn a_binding_lives_until_the_last_line_that_names_it() {
            check!($monad, { let guard = hold(); }, { note!("x"); let () = drop(guard); yield 7 }, [&["held"], &["x", "dropped"]], Some(7));
            check!($monad, { for guard in act!($monad, "x", ()).bind(|()| pure(hold())); }, { yield guard.gives(7) }, [&["x", "held"], &["dropped"]], Some(7));
        }
    };
}

over!(any_monad: option, result, list, io, state, future);

/// The temporary ends with its line. An `Option` or a `Result` has by then had its effect, in being made.
fn events_of_a_temporary(monad: &str) -> &'static [&'static str] {
    if ["option", "result"].contains(&monad) {
        &["held", "x", "dropped"]
    } else {
        &["held", "dropped", "x"]
    }
}

macro_rules! guards {
    ($monad:ident) => {
        #[test]
        fn a_guard_ends_the_branch() {
            for result in [Some(7), None] {
                check!($monad, { if hold().gives(result.is_some()); }, { yield 7 }, [&["held", "dropped"], &[]], result);
                check!($monad, { if let Some(n) = (note("x"), result).1; }, { yield n }, [&["x"], &[]], result);
            }
        }
    };
}

over!(guards: option, list);

macro_rules! exits {
    ($monad:ident) => {
        #[test]
        fn an_exit_ends_the_block_and_not_the_function() {
            for result in [Some(7), None] {
                let outcome = move || (note("x"), fallible!($monad, result)).1;
                check!(
                    $monad,
                    {
                        let n = outcome()?;
                    },
                    { act!($monad, "y", n) },
                    [&["x"], &["y"]],
                    result
                );
                check!(
                    $monad,
                    {
                        let Some(n) = result else { return outcome() };
                    },
                    { outcome().bind(|_| pure(n)) },
                    [&["x"][..usize::from(result.is_none())], &["x"]],
                    result
                );
                check!(
                    $monad,
                    {
                        let () = if result != Some(7) {
                            return fallible!($monad, None);
                        };
                    },
                    { act!($monad, "y", 7) },
                    [&[], &["y"]],
                    result
                );
            }
        }
    };
}

macro_rules! fallible {
    (option, $option:expr) => {
        $option
    };
    (result, $option:expr) => {
        Option::<u8>::ok_or($option, ())
    };
}

over!(exits: option, result);

#[test]
fn only_the_lines_before_the_first_action_run_when_a_lazy_block_is_built() {
    macro_rules! built {
        ($($monad:ident),+) => {$(
            let block = mdo! { note!("first"); for n in act!($monad, "a", 7); note!("later"); yield n };
            assert_eq!(LOG.take(), ["first"]);
            assert_eq!((run!($monad, block), LOG.take()), (Some(7), vec!["a", "later"]));
        )+};
    }
    built!(list, io, state, future);
}

#[test]
fn a_return_in_a_lazy_block_gives_the_rest_of_that_branch() {
    let halves = mdo! { for n in 1..3u8; let 0 = n % 2 else { return vec![8, 9] }; vec![n / 2] };
    assert_eq!(halves.collect_vec(), [8, 9, 1]);

    let half = |n: u8| mdo! { let 0 = n % 2 else { return Io::new(|| 0).boxed() }; Io::new(move || n / 2).boxed() };
    assert_eq!([4, 3].map(|n| half(n).run()), [2, 0]);
}

#[test]
fn bail_ends_only_the_block() {
    fn port(text: &str) -> anyhow::Result<u16> {
        let given = mdo! { anyhow::ensure!(!text.is_empty()); let port = text.parse()?; Ok(port) };
        let never: anyhow::Result<u16> =
            mdo! { let 0 = text.len() else { anyhow::bail!("not empty") }; Ok(80) };
        Ok(given.or(never).unwrap_or(8080))
    }
    assert_eq!(["1", "", "x"].map(|text| port(text).unwrap()), [1, 80, 8080]);
}

#[test]
fn lines_before_the_first_action_work_on_the_variables_themselves() {
    let (mut n, mut numbers, owned) = (0, 1.., vec![1, 2]);
    assert_eq!(mdo! { let () = n += 1; let () = n += 10; let () = n += 100; Some(n) }, Some(111));
    assert_eq!(n, 111);

    let borrowing = mdo! {
        debug_assert_eq!(owned.len(), 2);
        eprint!("");
        let owned = &owned;
        for m in numbers.by_ref().take(2);
        for n in owned;
        yield m * n
    };
    assert_eq!(
        (borrowing.collect_vec(), numbers.next(), owned),
        (vec![1, 2, 2, 4], Some(3), vec![1, 2])
    );
}

#[test]
fn each_branch_has_its_own_copy_of_a_variable_and_shares_a_borrowed_cell() {
    let (mut copied, shared) = (0, &Cell::new(0));
    let counts = mdo! { for _ in 0..2; let () = copied += 1; let () = shared.update(|n| n + 1); yield (copied, shared.get()) };
    assert_eq!((counts.collect_vec(), copied), (vec![(1, 1), (1, 2)], 0));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_named_guard_holds_its_lock_across_awaits() {
    let (lock, total) = (&tokio::sync::Mutex::new(()), &Mutex::new(0));
    let read = || async {
        let n = *total.lock().unwrap();
        tokio::task::yield_now().await;
        n
    };
    let write = |n| async move { *total.lock().unwrap() = n };
    let add = || mdo! { for guard in lock.lock(); for n in read(); write(n + 1); let () = drop(guard); yield () };
    tokio::join!(add(), add());
    assert_eq!(*total.lock().unwrap(), 2);
}

#[test]
fn many_lines_with_an_else_are_within_the_compilers_limits() {
    macro_rules! halving {
        ($n:ident; $($line:literal)+) => {
            mdo! { $(let Some($n) = Some($n / 2).filter(|&half| half > 0) else { return Err($line) };)+ Ok($n) }
        };
    }
    let halved =
        |n: u32| halving!(n; 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24);
    assert_eq!([1 << 25, 1 << 10].map(halved), [Ok(2), Err(11)]);
}

#[test]
fn a_binding_that_is_not_copy_is_usable_three_lines_later() {
    let block = mdo! {
        for shared in [Rc::new(1), Rc::new(2)];
        for name in [String::from("a"), String::from("b")];
        for n in 0..2;
        if n > 0;
        yield (shared, name, n)
    };
    assert_eq!(
        block.map(|(shared, name, n)| format!("{shared}{name}{n}")).collect_vec(),
        ["1a1", "1b1", "2a1", "2b1"]
    );
}

#[test]
fn every_form_of_line() {
    let block = mdo! {
        if true;
        let offset: u8 = 1;
        for (n, maybe) in [(1, Some('a')), (2, None), (3, Some('c'))];
        if let Some(letter) = maybe;
        let mut letters: Vec<char> = vec![letter];
        let () = letters.push('!');
        let (sum, word) = (n + offset, String::from_iter(letters));
        guard(sum > 0);
        [(), ()];
        yield format!("{word}{sum}");
    };
    assert_eq!(block.collect_vec(), ["a!2", "a!2", "c!4", "c!4"]);
}
