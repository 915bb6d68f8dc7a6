//! Replays cases computed by GHC; `conformance/FORMAT.md` describes them.
//! `FOLDM_VECTORS` names another file of cases.

use std::cell::Cell;
use std::{env, fs};

use foldm::prelude::*;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

#[derive(Default, Deserialize)]
#[serde(default)]
struct Case {
    id: u64,
    op: String,
    monad: String,
    xs: Vec<u64>,
    ys: Vec<u64>,
    n: usize,
    x: u64,
    init: u64,
    state: u64,
    table: Vec<Vec<u64>>,
    expected: Value,
}

impl Case {
    fn row(&self, key: u64) -> &[u64] {
        &self.table[key as usize % self.table.len()]
    }
}

fn transition(key: u64, value: u64, state: u64) -> (u64, u64) {
    ((value + state) % 10, (3 * state + key + value + 1) % 101)
}

/// Runs the case's operation on the actions of `$act`, and turns the outcome into JSON by `$report`.
macro_rules! replay {
    ($case:ident, $act:expr, |$outcome:ident| $report:expr) => {{
        let act = $act;
        let xs = $case.xs.iter().copied();
        let step =
            |acc: u64, x: u64| act(10 * acc + x).bind(move |y| pure((3 * acc + x + y) % 101));
        let is_odd = |x: u64| act(x).bind(|y| pure(y % 2 == 1));
        macro_rules! report {
            ($operation:expr) => {{
                let $outcome = $operation;
                $report
            }};
        }
        match $case.op.as_str() {
            "mapM" => report!(xs.map_m(act)),
            "sequence" => report!(xs.map(act).collect_vec().into_iter().sequence()),
            "filterM" => report!(xs.filter_m(|&x| is_odd(x))),
            "anyM" => report!(xs.any_m(is_odd)),
            "allM" => report!(xs.all_m(is_odd)),
            "findM" => report!(xs.find_m(|&x| is_odd(x))),
            "partitionM" => report!(xs.partition_m(|&x| is_odd(x))),
            "replicateM" => report!(replicate_m($case.n, || act($case.x))),
            "zipWithM" => {
                report!(xs.zip_with_m(&$case.ys, |x, &y| {
                    act(10 * y + x).bind(move |w| pure(100 * x + 10 * y + w))
                }))
            }
            "foldM" => report!(xs.fold_m($case.init, step)),
            "foldrM" => report!(xs.rfold_m($case.init, step)),
            unknown => panic!("case {}: unknown operation {unknown:?}", $case.id),
        }
    }};
}

fn logic(case: &Case) -> Value {
    let (xs, ys) = (case.xs.iter().copied(), case.ys.iter().copied());
    let next = |x: u64| case.row(x).iter().map(move |v| 10 * x + v);
    match case.op.as_str() {
        "interleave" => xs.interleave(ys).collect(),
        ">>-" => xs.fair_bind(next).collect(),
        "once" => xs.take(1).collect(),
        "ifte" => xs.if_then_else(next, || ys).collect(),
        "lnot" => xs.if_then_else(|_| [], || [()]).collect(),
        unknown => panic!("case {}: unknown operation {unknown:?}", case.id),
    }
}

fn checked(key: u64, value: u64) -> Result<u64, String> {
    if value < 8 { Ok(value) } else { Err(format!("e{key}")) }
}

fn outcome(result: Result<impl Serialize, String>) -> Value {
    result.map_or_else(|error| json!({ "left": error }), |r| json!({ "right": r }))
}

/// With the state in a cell, `Io` and futures must have the same effects as `State`.
fn errors_over_state(case: &Case) -> Value {
    let change = |key, state| {
        let (value, state) = transition(key, case.row(key)[0], state);
        (checked(key, value), state)
    };
    let by_state =
        replay!(case, |key| Fallible::over(State::new(move |s| change(key, s))), |action| {
            let (result, state) = action.run(case.state);
            json!([outcome(result), state])
        });

    let cell = Cell::new(case.state);
    let effect = |key| {
        let (result, state) = change(key, cell.get());
        cell.set(state);
        result
    };
    let report = |result| json!([result, cell.replace(case.state)]);
    let by_io = replay!(case, |key| Fallible::over(Io::new(move || effect(key))), |io| report(
        outcome(io.run())
    ));
    let by_future = replay!(case, |key| Fallible::over(async move { effect(key) }), |future| {
        report(outcome(pollster::block_on(future)))
    });
    assert_eq!((&by_io, &by_future), (&by_state, &by_state), "case {}", case.id);
    by_state
}

fn replay(case: &Case) -> Value {
    let first = |key| case.row(key).first().copied();
    match case.monad.as_str() {
        "Maybe" => {
            replay!(case, first, |maybe| maybe.map_or(Value::Null, |r| json!({ "just": r })))
        }
        "Either" => {
            replay!(case, |key| first(key).ok_or(format!("e{key}")), |either| outcome(either))
        }
        "List" => {
            replay!(case, |key| case.row(key).iter().copied(), |list| json!(list.collect_vec()))
        }
        "Writer" => replay!(
            case,
            |key| Writer::new(case.row(key)[0], vec![key, case.row(key)[0]]),
            |writer| { json!([writer.value, writer.log]) }
        ),
        "State" => replay!(
            case,
            |key| State::new(move |s| transition(key, case.row(key)[0], s)),
            |state| { json!(state.run(case.state)) }
        ),
        "StateTList" => replay!(
            case,
            |key| State::over(move |s| case.row(key).iter().map(move |&v| transition(key, v, s))),
            |state| json!(state.run_over(case.state).collect_vec())
        ),
        "ExceptTList" => replay!(
            case,
            |key| Fallible::each(case.row(key).iter().map(move |&v| checked(key, v))),
            |list| list.map(outcome).collect()
        ),
        "ExceptTWriter" => replay!(
            case,
            |key| {
                let value = case.row(key)[0];
                Fallible::over(Writer::new(checked(key, value), vec![key, value]))
            },
            |writer| json!([outcome(writer.value), writer.log])
        ),
        "ExceptTState" => errors_over_state(case),
        "Logic" => logic(case),
        unknown => panic!("case {}: unknown monad {unknown:?}", case.id),
    }
}

#[test]
fn every_case_matches_ghc() {
    let bundled = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/conformance/vectors.jsonl");
    let path = env::var_os("FOLDM_VECTORS").unwrap_or(bundled.into());
    let text = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path:?}: {error}"));
    let cases: Vec<Case> =
        serde_json::Deserializer::from_str(&text).into_iter().try_collect().unwrap();
    assert!(!cases.is_empty(), "{path:?} has no cases");
    for case in &cases {
        assert_eq!(replay(case), case.expected, "case {}: {} in {}", case.id, case.op, case.monad);
    }
    println!("{} cases match", cases.len());
}
