//! Searches that must give their path, beside pathfinding and an array.

#[macro_use]
#[path = "../common/mod.rs"]
mod common;

use std::hash::Hash;
use std::hint::black_box;
use std::ops::ControlFlow::{Break, Continue};

use common::mix;
use foldm::prelude::*;
use pathfinding::prelude::{bfs, build_path, dijkstra_all};

fn shortest<S: Copy + Hash + Eq, J: Iterator<Item = S>>(
    title: &str,
    start: S,
    goal: S,
    moves: impl Fn(S) -> J,
) {
    let step = |at| match at == goal {
        true => Either::Left([None]),
        false => Either::Right(moves(at).map(|next| Some((next, next)))),
    };
    race!(title;
        "pathfinding": bfs(&start, |&at| moves(at), |&at| at == goal).map(|path| path.len() - 1),
        "breadth_first": unfold_m(start, step).skip_seen(|&at| at).breadth_first().next().map(|path| path.len()),
    );
}

#[inline]
fn neighbours((x, y): (u32, u32), side: u32) -> impl Iterator<Item = (u32, u32)> {
    [(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))]
        .into_iter()
        .filter(move |&(x, y)| x.max(y) < side)
}

/// The cheapest way between opposite corners, where each cell costs from 1 to `dearest` to enter.
fn weighted_grid(side: u32, dearest: u64) {
    let goal = black_box((side - 1, side - 1));
    let toll = move |(x, y): (u32, u32)| 1 + (mix(mix(x.into(), 1), y.into()) >> 8) % dearest;
    let step = |(at, cost)| {
        let onward = neighbours(at, side).map(move |to| Continue((to, cost + toll(to))));
        onward.chain((at == goal).then_some(Break(cost)))
    };
    race!(format!("weighted grid of {side}, costs up to {dearest}");
        "dijkstra_all": {
            let parents = dijkstra_all(&(0, 0), |&at| neighbours(at, side).map(|to| (to, toll(to))));
            Some((parents[&goal].1, build_path(&goal, &parents).last().copied()))
        },
        "cheapest_by": loop_m(((0, 0), 0), step)
            .cheapest_by(|it| it.0, |it| it.1)
            .in_order_of(|it| it.1)
            .next()
            .map(|(cost, path)| (cost, path.last().map(|it| it.0))),
    );
}

fn viterbi() {
    const STATES: usize = 8;
    let steps = black_box(10_000);
    let cost = |at: u64, from: usize, to: usize| mix(mix(at, from as u64), to as u64) >> 56;
    race!("Viterbi";
        "array": {
            let (mut costs, mut parents) = ([u64::MAX / 2; STATES], Vec::new());
            costs[0] = 0;
            for at in 0..steps {
                let best: [_; STATES] = std::array::from_fn(|to| (0..STATES).map(|from| (costs[from] + cost(at, from, to), from)).min().unwrap());
                costs = best.map(|it| it.0);
                parents.push(best.map(|it| it.1));
            }
            let mut path = vec![(0..STATES).min_by_key(|&state| costs[state]).unwrap()];
            parents.iter().rev().for_each(|parents| path.push(parents[path[path.len() - 1]]));
            costs.into_iter().min().map(|least| (least, path.len()))
        },
        "cheapest_by": (0..steps)
            .fold_m((0, 0), |(from, total), at| (0..STATES).map(move |to| (to, total + cost(at, from, to))))
            .cheapest_by(|it| it.0, |it| it.1)
            .next()
            .map(|((_, total), path)| (total, path.len())),
    );
}

fn main() {
    let slide = |tiles: [u8; 9]| {
        let gap = tiles.iter().position(|&tile| tile == 0).unwrap();
        neighbours((gap as u32 % 3, gap as u32 / 3), 3).map(move |(x, y)| {
            let mut tiles = tiles;
            tiles.swap(gap, (3 * y + x) as usize);
            tiles
        })
    };
    shortest(
        "8-puzzle",
        black_box([8, 6, 7, 2, 5, 4, 3, 0, 1]),
        [1, 2, 3, 4, 5, 6, 7, 8, 0],
        slide,
    );
    let side = black_box(1025);
    shortest("grid", (0, 0), (side - 1, side - 1), |at| neighbours(at, side));
    shortest("corridor", 0, black_box(100_000), |at: u32| {
        [at.saturating_sub(1), at + 1].into_iter()
    });
    for (side, dearest) in [(1000, 9), (1000, 1_000_000), (30, 9)] {
        weighted_grid(side, dearest);
    }
    viterbi();
}
