//! Merged searches beside memoised recursion, pathfinding's `count_paths`, two reused maps and an array.

#[macro_use]
#[path = "../common/mod.rs"]
mod common;
#[path = "../../examples/dominoes/solve.rs"]
#[expect(dead_code, reason = "only its step is raced")]
mod dominoes;

use std::hash::Hash;
use std::hint::black_box;
use std::ops::ControlFlow::{self, Break, Continue};

use common::mix;
use foldm::prelude::*;
use pathfinding::prelude::count_paths;
use rustc_hash::FxHashMap;

const PRIME: u64 = 1_000_000_007;

fn letters(len: u64, seed: u64) -> Vec<u8> {
    black_box((0..len).map(|at| (mix(mix(seed, at), 0) >> 62) as u8).collect())
}

/// How much of each word is done.
type Place = (u32, u32);

/// The places one edit on, or one matching letter, with what each costs.
#[inline]
fn edits((i, j): Place, old: &[u8], new: &[u8]) -> impl Iterator<Item = (Place, u32)> + use<> {
    let (from, to) = (old.get(i as usize), new.get(j as usize));
    let replace = from.and(to).map(|_| ((i + 1, j + 1), u32::from(from != to)));
    [replace, from.map(|_| ((i + 1, j), 1)), to.map(|_| ((i, j + 1), 1))].into_iter().flatten()
}

/// The memo keeps what `note` makes of the best next place: that place for a path, or else nothing.
fn distance<N: Copy>(
    at: Place,
    words: [&[u8]; 2],
    note: &impl Fn(Place) -> N,
    memo: &mut FxHashMap<Place, (u32, N)>,
) -> u32 {
    if let Some(&(cost, _)) = memo.get(&at) {
        return cost;
    }
    let costs = edits(at, words[0], words[1])
        .map(|(next, cost)| (cost + distance(next, words, note, memo), next));
    let (cost, next) = costs.min_by_key(|it| it.0).unwrap_or((0, at));
    memo.insert(at, (cost, note(next)));
    cost
}

fn distance_by_array(old: &[u8], new: &[u8]) -> u32 {
    let mut row = Vec::from_iter(0..=new.len() as u32);
    for from in old {
        let mut diagonal = row[0];
        row[0] += 1;
        for (j, to) in new.iter().enumerate() {
            let replace = diagonal + u32::from(from != to);
            diagonal = row[j + 1];
            row[j + 1] = replace.min(row[j] + 1).min(diagonal + 1);
        }
    }
    row[new.len()]
}

fn edit_distance(len: u32) {
    let (old, new, end) = (&letters(len.into(), 1)[..], &letters(len.into(), 2)[..], (len, len));
    let search = || {
        loop_m(((0, 0), 0), move |(at, cost): (Place, u32)| match at == end {
            true => Either::Left([Break(cost)]),
            false => Either::Right(
                edits(at, old, new).map(move |(next, more)| Continue((next, cost + more))),
            ),
        })
    };
    let rank = |&((i, j), _): &(Place, u32)| i + j;
    race!(format!("edit distance of {len}");
        "memoised": Some(distance((0, 0), [old, new], &drop, &mut FxHashMap::default())),
        "in order": search().merged_by(|it| it.0, |kept, other| kept.1 = kept.1.min(other.1)).in_order_of(rank).next(),
        "array": Some(distance_by_array(old, new)),
    );
    race!(format!("edit script of {len}");
        "memoised": {
            let mut memo = FxHashMap::default();
            let cost = distance((0, 0), [old, new], &|next| next, &mut memo);
            let path = Vec::from_iter(std::iter::successors(Some((0, 0)), |&at| (at != end).then(|| memo[&at].1)));
            Some((cost, path.last().copied()))
        },
        "in order": search().cheapest_by(|it| it.0, |it| it.1).in_order_of(rank).next().map(|(cost, path)| (cost, path.last().map(|it| it.0))),
    );
}

/// The ways from a state to an exit, each a `Break`, added up by `add`.
fn memoised<S: Copy + Hash + Eq, W: Copy + From<u8>, J: Iterator<Item = ControlFlow<(), S>>>(
    state: S,
    step: &impl Fn(S) -> J,
    add: &impl Fn(W, W) -> W,
    memo: &mut FxHashMap<S, W>,
) -> W {
    if let Some(&ways) = memo.get(&state) {
        return ways;
    }
    let ways = step(state).fold(0.into(), |ways, next| {
        add(ways, next.continue_value().map_or(1.into(), |next| memoised(next, step, add, memo)))
    });
    memo.insert(state, ways);
    ways
}

/// Counts modulo a prime, in a given order.
fn in_order<S: Copy + Hash + Eq, J: Iterator<Item = ControlFlow<(), S>>>(
    title: &str,
    start: S,
    step: impl Fn(S) -> J,
    rank: impl Fn(S) -> u32,
) {
    let add = |a: u64, b: u64| (a + b) % PRIME;
    let weighted = |(state, ways): (S, u64)| {
        step(state).map(move |next| next.map_break(|()| ways).map_continue(|next| (next, ways)))
    };
    race!(format!("{title}, in order");
        "memoised": memoised(start, &step, &add, &mut FxHashMap::default()),
        "merged_by": loop_m((start, 1), weighted).merged_by(|it| it.0, |kept, other| kept.1 = add(kept.1, other.1)).in_order_of(|it| rank(it.0)).fold(0, add),
    );
}

/// Counts exactly, with no order given.
fn in_no_order<S: Copy + Hash + Eq, J: Iterator<Item = ControlFlow<(), S>>>(
    title: &str,
    start: S,
    step: impl Fn(S) -> J,
) {
    let merged = || loop_m(start, &step).merged().ways();
    race!(format!("{title}, no order");
        "memoised": memoised(start, &step, &|a: u128, b| a + b, &mut FxHashMap::default()),
        "merged": merged(),
    );
    // pathfinding counts in a `usize`.
    if common::is_wanted(title) && usize::try_from(merged()).is_ok() {
        let next = |at: &ControlFlow<(), S>| at.continue_value().into_iter().flat_map(&step);
        race!(format!("{title}, no order");
            "count_paths": count_paths(Continue(start), next, ControlFlow::is_break) as u128,
            "merged": merged(),
        );
    }
}

fn across_depths() {
    let cube = |side: u8| {
        move |(x, y, z): (u8, u8, u8)| {
            let moves =
                (1..8).map(move |bits| (x + (bits & 1), y + (bits >> 1 & 1), z + (bits >> 2)));
            moves.filter(move |&(x, y, z)| x.max(y).max(z) < side).map(move |to| {
                if to == (side - 1, side - 1, side - 1) { Break(()) } else { Continue(to) }
            })
        }
    };
    let sum = |(x, y, z): (u8, u8, u8)| u32::from(x) + u32::from(y) + u32::from(z);
    in_order("cube of 100", (0, 0, 0), cube(black_box(100)), sum);
    in_order("cube of 23", (0, 0, 0), cube(black_box(23)), sum);
    in_no_order("cube of 23", (0, 0, 0), cube(black_box(23)));
    in_no_order("cube of 11", (0, 0, 0), cube(black_box(11)));

    let (coins, total) = black_box(([1, 2, 5, 10, 20, 50, 100, 200], 20_000));
    let pay = |paid: u32| {
        coins
            .iter()
            .map(move |coin| paid + coin)
            .filter(|&paid| paid <= total)
            .map(|paid| if paid == total { Break(()) } else { Continue(paid) })
    };
    in_order("coins", 0, pay, |paid| paid);

    // Two players roll in turn, and the first to 95 wins. The ways that the first player wins are counted.
    let goal = black_box(95);
    let roll = |(mine, theirs, is_first): (u8, u8, bool)| {
        let onward =
            (1..=6).map(move |pips| mine + pips).filter(move |&score| score < goal || is_first);
        onward.map(
            move |score| {
                if score < goal { Continue((theirs, score, !is_first)) } else { Break(()) }
            },
        )
    };
    in_order("dice game", (0, 0, true), roll, |(mine, theirs, _)| u32::from(mine + theirs));

    let last = black_box(16_000u32);
    let short_cuts = |at: u32| {
        (at + 1..=if at == 0 { last } else { at + 1 })
            .map(move |to| if to == last { Break(()) } else { Continue(to) })
    };
    in_no_order("chain with short cuts", 0, short_cuts);
    let stairs = |left: u32| {
        (1..left.min(2) + 1)
            .map(move |stride| if stride == left { Break(()) } else { Continue(left - stride) })
    };
    in_no_order("90 stairs", black_box(90), stairs);
}

/// Counts the ways through `levels` steps to a state that `is_goal`.
fn by_levels<S: Copy + Hash + Eq, J: IntoIterator<Item = S>>(
    title: &str,
    levels: usize,
    start: S,
    step: impl Fn(S, usize) -> J,
    is_goal: impl Fn(S) -> bool,
) {
    race!(title;
        "merged": (0..levels).fold_m(start, |state, at| List(step(state, at))).merged().filter(|it| is_goal(it.0)).map(|it| it.1).sum::<u128>(),
        "two reused maps": {
            let (mut level, mut next) = (FxHashMap::from_iter([(start, 1)]), FxHashMap::default());
            for at in 0..levels {
                for (state, ways) in level.drain() {
                    step(state, at).into_iter().for_each(|child| *next.entry(child).or_insert(0) += ways);
                }
                std::mem::swap(&mut level, &mut next);
            }
            level.into_iter().filter(|it| is_goal(it.0)).map(|it| it.1).sum()
        },
        "memoised": {
            let (step, is_goal) = (&step, &is_goal);
            let with_level = |(level, state): (usize, S)| {
                let next = step(state, level).into_iter().filter(move |&next| level + 1 < levels || is_goal(next));
                next.map(move |next| if level + 1 < levels { Continue((level + 1, next)) } else { Break(()) })
            };
            memoised((0, start), &with_level, &|a, b| a + b, &mut FxHashMap::default())
        },
    );
}

fn folds() {
    let numbers = black_box(Vec::from_iter((1..=60).map(|n| 2 * (n * n * 7919 % 505))));
    let signs = |sum: i32, at: usize| [sum + numbers[at], sum - numbers[at]];
    by_levels("signed sums of 60", 60, 0, signs, |sum| sum.abs() < 9);
    by_levels("signed sums of 4", 4, 0, signs, |sum| sum > 0);
    race!("signed sums of 60, dense";
        "merged": (0..60).fold_m(0, signs).merged().find(|it| it.0 == 0).map_or(0, |it| it.1),
        "array": {
            // The signed sum is 0 where the numbers that are added make half of the total.
            let total = numbers.iter().sum::<i32>() as usize;
            let mut ways = vec![0u128; total / 2 + 1];
            ways[0] = 1;
            for &number in &numbers {
                (number as usize..ways.len()).rev().for_each(|sum| ways[sum] += ways[sum - number as usize]);
            }
            ways[total / 2]
        },
    );

    let n = black_box(17);
    let visit = |(seen, last): (u32, u32), _| {
        let is_next =
            move |&to: &u32| seen >> to & 1 == 0 && !(last * 7 + to * 3).is_multiple_of(5);
        (0..n).filter(is_next).map(move |to| (seen | 1 << to, to))
    };
    by_levels("Hamiltonian paths of 17", n as usize - 1, (1, 0), visit, |_| true);
    let side = black_box(10);
    by_levels(
        "dominoes, 10 by 10",
        100,
        0,
        |covered, at| dominoes::cover(covered, at as u32 % side, side),
        |covered| covered == 0,
    );
}

fn main() {
    let races = || {
        edit_distance(1000);
        edit_distance(200);
        across_depths();
        folds();
    };
    // The memoised peers recurse as deep as the longest path.
    std::thread::Builder::new().stack_size(1 << 28).spawn(races).unwrap().join().unwrap();
}
