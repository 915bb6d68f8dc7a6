//! Counting the solutions of a puzzle that is too wide for the counter's kernel.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;

use super::attacks::with_attacks;
use super::open::{Costs, LINES};
use super::{completions, try_briefly};
use crate::IteratorM;
use crate::monad::Either;
use crate::queens::Puzzle;

/// Cuts the search into at least `wanted` tasks if it can, and counts those for which `is_mine`.
pub fn count(
    puzzle: &Puzzle,
    wanted: usize,
    is_mine: impl Fn(usize) -> bool + Sync,
    progress: impl Fn(usize, usize) + Sync,
) -> u128 {
    with_attacks!(puzzle, |attacks| {
        let (attacks, Some(start)) = (&attacks, attacks.start()) else { return 0 };
        let costs = &try_briefly(attacks, start).err().unwrap_or(Costs::from_dead_ends([0; LINES]));
        let tasks_at = |depth| {
            (0..depth).fold_m(start, |open, _| match open.tightest_line(costs) {
                None => Either::Left([open]),
                Some(line) => Either::Right(
                    open.squares(line, 0).flat_map(move |it| attacks.with_queen(&open, line, it)),
                ),
            })
        };
        let depth = (0..puzzle.size()).find(|&depth| tasks_at(depth).nth(wanted).is_some());
        let tasks =
            tasks_at(depth.unwrap_or(puzzle.size())).enumerate().filter(|task| is_mine(task.0));
        let (total, done) = (tasks.clone().count(), AtomicUsize::new(0));
        let count = |(_, task)| {
            let solutions = completions(attacks, task, costs, 0, |_| {}).count();
            progress(done.fetch_add(1, Relaxed) + 1, total);
            solutions as u128
        };
        tasks.par_bridge().map(count).sum()
    })
}
