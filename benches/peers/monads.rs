//! The monads that do not branch, beside std, plain loops and the FP crates.

#[macro_use]
#[path = "../common/mod.rs"]
mod common;

use std::cell::Cell;
use std::collections::{HashMap, LinkedList};
use std::hint::black_box;
use std::ops::ControlFlow::{Break, Continue};

use foldm::monad::Sum;
use foldm::prelude::*;
use fp_library::brands::{OptionBrand, RcFnBrand, ThunkBrand, VecBrand};
use fp_library::functions::{explicit, tail_rec_m};
use fp_library::types::Thunk;
use higher::effect::{Effect, run_effect};
use pollster::block_on;

/// A step that no compiler can vectorise or drop.
fn mix(acc: u64, item: u64) -> u64 {
    (acc ^ item).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

fn checked(item: u64) -> Result<u64, String> {
    if item == u64::MAX { Err(item.to_string()) } else { Ok(item ^ 1) }
}

fn suite(len: u64) {
    let v = &black_box(Vec::from_iter(0..len));
    let title = |work| format!("{work}, {len} items");

    race!(title("fold option");
        "std try fold": v.iter().try_fold(0u64, |acc, &x| acc.checked_add(x)),
        "foldm": v.iter().fold_m(0u64, |acc, &x| acc.checked_add(x)),
        "higher": higher::foldable::fold_m(&|acc: u64, &x: &u64| acc.checked_add(x), 0, v),
    );

    race!(title("fold result");
        "std try fold": v.iter().try_fold(0, |acc, &x| Ok::<_, String>(mix(acc, checked(x)?))),
        "foldm": v.iter().fold_m(0, |acc, &x| Ok(mix(acc, checked(x)?))),
    );

    race!(title("map option");
        "std collect": v.iter().map(|x| x.checked_add(1)).collect::<Option<Vec<_>>>(),
        "foldm": v.iter().map_m(|x| x.checked_add(1)),
    );

    race!(title("map result");
        "std collect": v.iter().map(|&x| checked(x)).collect::<Result<Vec<_>, _>>(),
        "foldm": v.iter().map_m(|&x| checked(x)),
        "foldm validated": v.iter().map_m(|&x| Validated::from(checked(x))).into_result().map_err(|e| e.concat()),
    );

    race!(title("any option");
        "plain loop": (|| {
            for x in v {
                if x.checked_mul(3)? == 1 {
                    return Some(true);
                }
            }
            Some(false)
        })(),
        "any m": v.iter().any_m(|x| Some(x.checked_mul(3)? == 1)),
        "all m": v.iter().all_m(|x| Some(x.checked_mul(3)? != 1)).map(|all| !all),
        "find m": v.iter().find_m(|x| Some(x.checked_mul(3)? == 1)).map(|it| it.is_some()),
    );

    race!(title("partition result");
        "plain loop": (|| {
            let (mut odd, mut even) = (Vec::new(), Vec::new());
            for &x in v {
                if checked(x)? & 1 == 0 { odd.push(x) } else { even.push(x) }
            }
            Ok::<_, String>((odd, even))
        })(),
        "partition m": v.iter().copied().partition_m(|&x| Ok(checked(x)? & 1 == 0)),
    );

    race!(title("state");
        "plain loop": v.iter().fold((0, 5), |(acc, state), &x| (mix(acc, state), state + x)),
        "foldm": v.iter().fold_m(0, |acc, &x| State::new(move |state| (mix(acc, state), state + x))).run(5),
        "foldm block": v
            .iter()
            .fold_m(0, |acc, &x| mdo! { for state in State::get(); State::put(state + x); yield mix(acc, state) })
            .run(5),
    );

    race!(title("writer");
        "plain loop": {
            let (acc, log) = v.iter().fold((0, 0), |(acc, log), &x| (mix(acc, x), log + x));
            Writer::new(acc, Sum(log))
        },
        "foldm": v.iter().fold_m(0, |acc, &x| Writer::new(mix(acc, x), Sum(x))),
    );

    race!(title("io");
        "plain loop": {
            let last = Cell::new(0);
            v.iter().fold(0, |acc, &x| mix(acc, last.replace(x)))
        },
        "foldm": {
            let last = &Cell::new(0);
            v.iter().fold_m(0, |acc, &x| Io::new(move || mix(acc, last.replace(x)))).run()
        },
        "fp library": {
            let last = &Cell::new(0);
            let step = |(at, acc): (usize, u64)| {
                Thunk::new(move || v.get(at).map_or(Break(acc), |&x| Continue((at + 1, mix(acc, last.replace(x))))))
            };
            tail_rec_m::<ThunkBrand, _, _>(step, (0, 0)).evaluate()
        },
    );

    race!(title("future");
        "plain loop": block_on(async {
            let mut acc = 0;
            for &x in v {
                acc = async move { mix(acc, x) }.await;
            }
            acc
        }),
        "foldm": block_on(v.iter().fold_m(0, |acc, &x| async move { mix(acc, x) })),
        "higher": run_effect(higher::foldable::fold_m(&|acc, &x: &u64| Effect::from(async move { mix(acc, x) }), 0, v)),
    );

    race!(title("fallible future");
        "plain loop": block_on(async {
            let mut acc = 0;
            for &x in v {
                acc = async move { Ok::<_, String>(mix(acc, checked(x)?)) }.await?;
            }
            Ok::<_, String>(acc)
        }),
        "foldm": block_on(v.iter().fold_m(0, |acc, &x| Fallible::over(async move { Ok(mix(acc, checked(x)?)) }))),
    );

    race!(title("fallible map future");
        "plain loop": block_on(async {
            let mut all = Vec::new();
            for &x in v {
                all.push(async move { checked(x) }.await?);
            }
            Ok::<_, String>(all)
        }),
        "foldm": block_on(v.iter().map_m(|&x| Fallible::over(async move { checked(x) }))),
    );

    race!(title("fallible io");
        "plain loop": v.iter().try_fold(0, |acc, &x| Ok::<_, String>(mix(acc, checked(x)?))),
        "foldm": v.iter().fold_m(0, |acc, &x| Fallible::over(Io::new(move || Ok(mix(acc, checked(x)?))))).run(),
    );
}

/// A program that adds one variable to another, 10,000 times.
fn interpreter(variables: u8) {
    type Variables = HashMap<u8, u64>;

    let start = Variables::from_iter((0..variables).map(|name| (name, 1)));
    let program = Vec::from_iter(
        (0..10_000).map(|at| [1, 2].map(|it| (mix(at, it) >> 32) as u8 % variables)),
    );
    let run = |&[to, from]: &[u8; 2]| {
        mdo! {
            for value in State::gets(move |variables: &Variables| variables.get(&from).copied());
            for value in State::lift(value.ok_or(from));
            State::modify(move |mut variables: Variables| {
                variables.entry(to).and_modify(|sum| *sum = sum.wrapping_add(value));
                variables
            })
        }
    };
    race!(format!("interpreter with {variables} variables");
        "&mut": {
            let mut variables = start.clone();
            program.iter().try_for_each(|&[to, from]| {
                let value = *variables.get(&from).ok_or(from)?;
                variables.entry(to).and_modify(|sum| *sum = sum.wrapping_add(value));
                Ok(())
            }).map(|()| variables[&0])
        },
        "State": program.iter().for_each_m(run).run_over(start.clone()).map(|((), variables)| variables[&0]),
    );
}

fn recursive_log() {
    fn count_down(n: u32) -> Writer<(), LinkedList<u32>> {
        if n == 0 {
            pure(()).into()
        } else {
            mdo! { Writer::tell([n].into()); count_down(n - 1) }
        }
    }

    race!("recursive Writer";
        "10,000 deep": count_down(black_box(10_000)).log.pop_back(),
        "40,000 deep": count_down(black_box(40_000)).log.pop_back(),
    );
}

fn main() {
    interpreter(2);
    interpreter(52);
    recursive_log();
    // `higher` nests a future for each item, and would overflow the stack on many more than this.
    suite(10_000);
    suite(3);

    let v = black_box(Vec::from_iter(0..16u8));
    race!("powerset of 16";
        "fp library": {
            let keep_or_drop = |x| vec![Some(x), None];
            explicit::wither::<RcFnBrand, VecBrand, VecBrand, _, _, _, _>(keep_or_drop, v.clone()).len()
        },
        "foldm": v.iter().copied().filter_m(|_| [true, false]).collect::<Vec<_>>().len(),
    );

    let v = black_box(Vec::from_iter(0..1000u64));
    race!("traverse 1000";
        "fp library": explicit::traverse::<RcFnBrand, VecBrand, _, _, OptionBrand, _, _>(|x: u64| x.checked_add(1), v.clone()),
        "foldm": v.clone().into_iter().map_m(|x| x.checked_add(1)),
    );
}
