//! Races between ways of doing one job.
//!
//! The contenders take turns, so that a machine whose speed drifts slows them all alike, and each
//! keeps its best time. Words on the command line keep only the races whose titles contain one.

#![allow(dead_code, unused_macros, reason = "each benchmark uses some of this")]

use std::fmt::Debug;
use std::hint::black_box;
use std::time::{Duration, Instant};

use foldm::search::Lend;

/// Runs a race. The first contender is the reference, and every other must give its answer.
macro_rules! race {
    ($title:expr; $($name:literal: $work:expr,)+) => {
        crate::common::race(&$title, &[$(($name, &|| $work)),+])
    };
}

/// Whether this is `cargo bench`. `cargo test --all-targets` starts benchmarks too, unoptimised.
pub fn is_benchmarking() -> bool {
    std::env::args().any(|word| word == "--bench")
}

/// The words on the command line, without cargo's flags.
pub fn arguments() -> Vec<String> {
    std::env::args().skip(1).filter(|word| !word.starts_with("--")).collect()
}

pub fn is_wanted(title: &str) -> bool {
    let words = arguments();
    is_benchmarking() && (words.is_empty() || words.iter().any(|word| title.contains(word)))
}

/// Prints the reference's time, and each other contender's as a multiple of that.
pub fn race<T: PartialEq + Debug>(title: &str, contenders: &[(&str, &dyn Fn() -> T)]) {
    if !is_wanted(title) {
        return;
    }
    let answer = contenders[0].1();
    for (name, work) in &contenders[1..] {
        assert_eq!(work(), answer, "{title}: {name}");
    }
    let times = best_times(contenders);
    print!("{title}: {} {:.2?}", contenders[0].0, Duration::from_secs_f64(times[0]));
    for ((name, _), time) in contenders.iter().zip(&times).skip(1) {
        print!(", {name} {:.3}", time / times[0]);
    }
    println!();
}

/// In seconds. A quick job is repeated until a turn is long enough for the clock.
fn best_times<T>(contenders: &[(&str, &dyn Fn() -> T)]) -> Vec<f64> {
    let (mut best, began) = (vec![f64::MAX; contenders.len()], Instant::now());
    for turn in 0.. {
        if turn >= 5 && began.elapsed() > Duration::from_millis(600) {
            break;
        }
        for (best, (_, work)) in best.iter_mut().zip(contenders) {
            let repeats = (0.001 / *best).ceil().clamp(1.0, 1e5);
            let start = Instant::now();
            (0..repeats as u32).for_each(|_| drop(black_box(work())));
            *best = best.min(start.elapsed().as_secs_f64() / repeats);
        }
    }
    best
}

/// A seeded scramble, which no compiler can vectorise or drop.
#[inline]
pub fn mix(node: u64, choice: u64) -> u64 {
    (node ^ choice.wrapping_add(1)).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(17)
}

/// Drains an iterator as a `for` loop does, one `next` at a time.
#[inline(always)]
pub fn by_for<T>(items: impl IntoIterator<Item = T>, mut weigh: impl FnMut(T) -> u64) -> u64 {
    let mut total = 0u64;
    for item in items {
        total = total.wrapping_add(weigh(item));
    }
    total
}

/// Drains an iterator by `fold`.
#[inline(always)]
pub fn by_fold<T>(items: impl Iterator<Item = T>, mut weigh: impl FnMut(T) -> u64) -> u64 {
    items.fold(0, |total, item| total.wrapping_add(weigh(item)))
}

/// Drains an iterator one lent result at a time.
#[inline]
pub fn by_next_slice(mut results: impl Lend) -> u64 {
    let mut total = 0;
    while let Some(result) = results.next_slice() {
        total += lent(result);
    }
    total
}

/// Makes the result exist in memory, at a cost that does not grow with its length.
#[inline(always)]
pub fn lent<T>(result: &[T]) -> u64 {
    black_box(result.as_ptr());
    result.len() as u64
}

/// The arguments that are files, each with its text. Any other that looks like a path is an error.
pub fn files() -> std::io::Result<Vec<(String, String)>> {
    // Cargo starts a benchmark in its package's folder, but a path means what it did where it was typed.
    let typed_in = std::path::PathBuf::from(std::env::var_os("PWD").unwrap_or_default());
    let is_path = |word: &String| word.contains(['/', '.']) || typed_in.join(word).is_file();
    let read = |name: String| match std::fs::read_to_string(typed_in.join(&name)) {
        Ok(text) => Ok((name, text)),
        Err(error) => Err(std::io::Error::other(format!("cannot read {name}: {error}"))),
    };
    arguments().into_iter().filter(is_path).map(read).collect()
}
