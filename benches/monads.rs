//! The monads that do not branch, beside std, plain loops and the FP crates.

#[macro_use]
mod common;

use std::cell::Cell;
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

macro_rules! suite {
    ($name:ident, $len:expr) => {
        mod $name {
            use super::*;

            fn items() -> Vec<u64> {
                (0..$len).collect()
            }

            race!(fold_option(v: Vec<u64> = items()) -> Option<u64> {
                std_try_fold: v.iter().try_fold(0u64, |acc, &x| acc.checked_add(x)),
                foldm: v.iter().fold_m(0u64, |acc, &x| acc.checked_add(x)),
                higher: higher::foldable::fold_m(&|acc: u64, &x: &u64| acc.checked_add(x), 0, v),
            });

            race!(fold_result(v: Vec<u64> = items()) -> Result<u64, String> {
                std_try_fold: v.iter().try_fold(0, |acc, &x| Ok(mix(acc, checked(x)?))),
                foldm: v.iter().fold_m(0, |acc, &x| Ok(mix(acc, checked(x)?))),
            });

            race!(map_option(v: Vec<u64> = items()) -> Option<Vec<u64>> {
                std_collect: v.iter().map(|x| x.checked_add(1)).collect(),
                foldm: v.iter().map_m(|x| x.checked_add(1)),
            });

            race!(map_result(v: Vec<u64> = items()) -> Result<Vec<u64>, String> {
                std_collect: v.iter().map(|&x| checked(x)).collect(),
                foldm: v.iter().map_m(|&x| checked(x)),
                foldm_validated: v.iter().map_m(|&x| Validated::from(checked(x))).into_result().map_err(|e| e.concat()),
            });

            race!(any_option(v: Vec<u64> = items()) -> Option<bool> {
                plain_loop: (|| {
                    for x in v {
                        if x.checked_mul(3)? == 1 {
                            return Some(true);
                        }
                    }
                    Some(false)
                })(),
                any_m: v.iter().any_m(|x| Some(x.checked_mul(3)? == 1)),
                all_m: v.iter().all_m(|x| Some(x.checked_mul(3)? != 1)).map(|all| !all),
                find_m: v.iter().find_m(|x| Some(x.checked_mul(3)? == 1)).map(|it| it.is_some()),
            });

            race!(partition_result(v: Vec<u64> = items()) -> Result<(Vec<u64>, Vec<u64>), String> {
                plain_loop: (|| {
                    let (mut odd, mut even) = (Vec::new(), Vec::new());
                    for &x in v {
                        if checked(x)? & 1 == 0 { odd.push(x) } else { even.push(x) }
                    }
                    Ok((odd, even))
                })(),
                partition_m: v.iter().copied().partition_m(|&x| Ok(checked(x)? & 1 == 0)),
            });

            race!(state(v: Vec<u64> = items()) -> (u64, u64) {
                plain_loop: v.iter().fold((0, 5), |(acc, state), &x| (mix(acc, state), state + x)),
                foldm: v.iter().fold_m(0, |acc, &x| State::new(move |state| (mix(acc, state), state + x))).run(5),
                foldm_block: v
                    .iter()
                    .fold_m(0, |acc, &x| mdo! { for state in State::get(); State::put(state + x); yield mix(acc, state) })
                    .run(5),
            });

            race!(writer(v: Vec<u64> = items()) -> Writer<u64, Sum<u64>> {
                plain_loop: {
                    let (acc, log) = v.iter().fold((0, 0), |(acc, log), &x| (mix(acc, x), log + x));
                    Writer::new(acc, Sum(log))
                },
                foldm: v.iter().fold_m(0, |acc, &x| Writer::new(mix(acc, x), Sum(x))),
            });

            race!(io(v: Vec<u64> = items()) -> u64 {
                plain_loop: {
                    let last = Cell::new(0);
                    v.iter().fold(0, |acc, &x| mix(acc, last.replace(x)))
                },
                foldm: {
                    let last = &Cell::new(0);
                    v.iter().fold_m(0, |acc, &x| Io::new(move || mix(acc, last.replace(x)))).run()
                },
                fp_library: {
                    let last = &Cell::new(0);
                    let step = |(at, acc): (usize, u64)| {
                        Thunk::new(move || v.get(at).map_or(Break(acc), |&x| Continue((at + 1, mix(acc, last.replace(x))))))
                    };
                    tail_rec_m::<ThunkBrand, _, _>(step, (0, 0)).evaluate()
                },
            });

            race!(future(v: Vec<u64> = items()) -> u64 {
                plain_loop: block_on(async {
                    let mut acc = 0;
                    for &x in v {
                        acc = async move { mix(acc, x) }.await;
                    }
                    acc
                }),
                foldm: block_on(v.iter().fold_m(0, |acc, &x| async move { mix(acc, x) })),
                higher: run_effect(higher::foldable::fold_m(&|acc, &x: &u64| Effect::from(async move { mix(acc, x) }), 0, v)),
            });

            race!(fallible_future(v: Vec<u64> = items()) -> Result<u64, String> {
                plain_loop: block_on(async {
                    let mut acc = 0;
                    for &x in v {
                        acc = async move { Ok::<_, String>(mix(acc, checked(x)?)) }.await?;
                    }
                    Ok(acc)
                }),
                foldm: block_on(v.iter().fold_m(0, |acc, &x| Fallible::over(async move { Ok(mix(acc, checked(x)?)) }))),
            });

            race!(fallible_map_future(v: Vec<u64> = items()) -> Result<Vec<u64>, String> {
                plain_loop: block_on(async {
                    let mut all = Vec::new();
                    for &x in v {
                        all.push(async move { checked(x) }.await?);
                    }
                    Ok(all)
                }),
                foldm: block_on(v.iter().map_m(|&x| Fallible::over(async move { checked(x) }))),
            });

            race!(fallible_io(v: Vec<u64> = items()) -> Result<u64, String> {
                plain_loop: v.iter().try_fold(0, |acc, &x| Ok(mix(acc, checked(x)?))),
                foldm: v.iter().fold_m(0, |acc, &x| Fallible::over(Io::new(move || Ok(mix(acc, checked(x)?))))).run(),
            });
        }
    };
}

// `higher` nests a future for each item, and would overflow the stack on many more than this.
suite!(items_10000, 10_000);
suite!(items_3, 3);

race!(powerset_of_16(v: Vec<u8> = (0..16).collect()) -> usize {
    fp_library: {
        let keep_or_drop = |x| vec![Some(x), None];
        explicit::wither::<RcFnBrand, VecBrand, VecBrand, _, _, _, _>(keep_or_drop, v.clone()).len()
    },
    foldm: v.iter().copied().filter_m(|_| [true, false]).collect::<Vec<_>>().len(),
});

race!(traverse_1000(v: Vec<u64> = (0..1000).collect()) -> Option<Vec<u64>> {
    fp_library: explicit::traverse::<RcFnBrand, VecBrand, _, _, OptionBrand, _, _>(|x: u64| x.checked_add(1), v.clone()),
    foldm: v.clone().into_iter().map_m(|x| x.checked_add(1)),
});

fn main() {
    divan::main();
}
