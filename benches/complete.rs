//! Completing boards. The arguments are files of grids; with none, it takes the empty boards.

mod common;

use std::time::{Duration, Instant};

use anyhow::Context;
use foldm::queens::{Puzzle, complete};

fn main() -> anyhow::Result<()> {
    let parse = |(name, text): (String, String)| text.parse().context(name);
    let mut puzzles: Vec<Puzzle> =
        common::files()?.into_iter().map(parse).collect::<Result<_, _>>()?;
    if puzzles.is_empty() {
        if !common::is_wanted("complete empty boards") {
            return Ok(());
        }
        puzzles.extend((0..=64).flat_map(Puzzle::new));
    }
    for threads in [1, 2] {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let [mut all, mut without, mut longest] = [Duration::ZERO; 3];
        for puzzle in &puzzles {
            let start = Instant::now();
            let solution = pool.install(|| complete(puzzle));
            let time = start.elapsed();
            (all, longest) = (all + time, longest.max(time));
            without += if solution.is_none() { time } else { Duration::ZERO };
        }
        println!(
            "{threads} threads: {all:.2?} in all, {without:.2?} with no solution, {longest:.2?} at most"
        );
    }
    Ok(())
}
