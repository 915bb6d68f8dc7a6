//! Merging, paths and large states, beside what one would write without them.

#[macro_use]
mod common;
#[path = "../examples/dominoes/solve.rs"]
#[expect(dead_code, reason = "only its step is raced")]
mod dominoes;
#[path = "../examples/springs/solve.rs"]
#[expect(dead_code, reason = "only its step is raced")]
mod springs;

use std::hash::Hash;

use common::lent;
use foldm::prelude::*;
use rustc_hash::FxHashMap;

/// The ways from a state, through `levels` steps, to one that `is_goal`.
fn memoised<S: Copy + Hash + Eq, J: IntoIterator<Item = S>>(
    (level, state): (usize, S),
    levels: usize,
    step: &impl Fn(S, usize) -> J,
    is_goal: &impl Fn(S) -> bool,
    memo: &mut FxHashMap<(usize, S), u128>,
) -> u128 {
    if level == levels {
        return is_goal(state).into();
    }
    if let Some(&ways) = memo.get(&(level, state)) {
        return ways;
    }
    let below = |next| memoised((level + 1, next), levels, step, is_goal, memo);
    let ways = step(state, level).into_iter().map(below).sum();
    memo.insert((level, state), ways);
    ways
}

macro_rules! counting {
    ($group:ident($input:ident: $type:ty = $setup:expr), $levels:expr, $start:expr, $step:expr, $is_goal:expr) => {
        race!($group($input: $type = $setup) -> u128 {
            memoised: super::memoised((0, $start), $levels, &$step, &$is_goal, &mut FxHashMap::default()),
            count_paths: {
                let (step, is_goal) = ($step, $is_goal);
                let next = |&(level, state): &(usize, _)| {
                    let states = (level < $levels).then(|| step(state, level)).into_iter().flatten();
                    states.map(move |next| (level + 1, next))
                };
                pathfinding::prelude::count_paths((0, $start), next, |&(level, state)| level == $levels && is_goal(state)) as u128
            },
            merged: (0..$levels).fold_m($start, $step).merged().filter(|it| $is_goal(it.0)).map(|it| it.1).sum(),
        });
    };
}

fn numbers(count: i32) -> Vec<i32> {
    (1..=count).map(|n| 2 * (n * n * 7919 % 505)).collect()
}

counting!(signed_sums_of_60(v: Vec<i32> = numbers(60)), v.len(), 0, |sum: i32, at: usize| [sum + v[at], sum - v[at]], |sum: i32| sum.abs() < 9);
counting!(signed_sums_of_4(v: Vec<i32> = numbers(4)), v.len(), 0, |sum: i32, at: usize| [sum + v[at], sum - v[at]], |sum: i32| sum > 0);
counting!(
    hamiltonian_paths_of_17(n: u32 = 17),
    *n as usize - 1,
    (1, 0),
    |(seen, last): (u32, u32), _: usize| {
        let is_next = move |&to: &u32| seen >> to & 1 == 0 && (last * 7 + to * 3) % 5 != 0;
        (0..*n).filter(is_next).map(move |to| (seen | 1 << to, to))
    },
    |_: (u32, u32)| true
);
counting!(
    dominoes_10_by_10(n: u32 = 10),
    (n * n) as usize,
    0,
    |covered: u32, at: usize| dominoes::cover(covered, at as u32 % n, *n),
    |covered: u32| covered == 0
);
counting!(
    springs_65(it: (String, Vec<usize>) = (["?###????????"; 5].join("?") + ".", [3, 2, 1].repeat(5))),
    it.0.len(),
    (0, 0),
    |progress: springs::Progress, at: usize| springs::read(progress, it.0.as_bytes()[at], &it.1),
    |progress: springs::Progress| progress == (15, 0)
);

fn partitions_by_hand(left: u32, most: u32, parts: &mut Vec<u32>) -> u64 {
    if left == 0 {
        return lent(parts);
    }
    let mut total = 0;
    for part in 1..most.min(left) + 1 {
        parts.push(part);
        total += partitions_by_hand(left - part, part, parts);
        parts.pop();
    }
    total
}

race!(partitions_of_60(n: u32 = 60) -> u64 {
    by_hand: partitions_by_hand(*n, *n, &mut Vec::new()),
    unfold_m: foldm::unfold_m((*n, *n), |(left, most)| match left {
        0 => Either::Left([None]),
        _ => Either::Right((1..most.min(left) + 1).map(move |part| Some((part, (left - part, part))))),
    })
    .map_slice(lent)
    .sum(),
});

const STAFF: usize = 5;

/// 4 KB: who works each day, and how often each has.
#[derive(Clone)]
struct Rota {
    works: [[bool; 64]; 63],
    shifts: [u8; 64],
}

impl Rota {
    const EMPTY: Self = Self { works: [[false; 64]; 63], shifts: [0; 64] };

    fn free(&self, day: usize) -> impl Iterator<Item = (usize, usize)> + use<> {
        let is_free = |&who: &usize| self.shifts[who] < 3 && !self.works[day - 1][who];
        let free = (0..STAFF).filter(is_free).fold(0u32, |free, who| free | 1 << who);
        (0..STAFF).filter(move |who| free >> who & 1 == 1).map(move |who| (day, who))
    }

    fn assign(&mut self, &(day, who): &(usize, usize)) {
        self.works[day][who] = true;
        self.shifts[who] += 1;
    }

    fn release(&mut self, &(day, who): &(usize, usize)) {
        self.works[day][who] = false;
        self.shifts[who] -= 1;
    }

    fn cost(&self) -> u64 {
        self.shifts[0].into()
    }
}

fn rotas_by_hand(rota: &mut Rota, day: usize, days: usize) -> u64 {
    if day > days {
        return rota.cost();
    }
    let mut total = 0;
    for shift in rota.free(day) {
        rota.assign(&shift);
        total += rotas_by_hand(rota, day + 1, days);
        rota.release(&shift);
    }
    total
}

race!(rota_of_4_kb(days: usize = 11) -> u64 {
    by_hand: rotas_by_hand(&mut Rota::EMPTY.clone(), 1, *days),
    in_place_m: (1..=*days).in_place_m(Rota::EMPTY, Rota::free, Rota::assign, Rota::release).map_state(Rota::cost).sum(),
});

fn main() {
    divan::main();
}
