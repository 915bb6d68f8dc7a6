//! Searches against plain recursion, on generated cases.
//!
//! A case is a graph, a filter, a point at which to change strategy, and a way of reading. Each case runs
//! under every chain of strategies that compiles. `FOLDM_LONG=100` runs a hundred times as many cases.

#![cfg(feature = "rayon")]

#[path = "../common/mod.rs"]
mod common;
#[macro_use]
mod graph;
mod best_path;
mod branches;
mod merges;
mod parallel;
mod reading;

use foldm::search::Searchable;
use proptest::test_runner::Config;

fn cases(usually: u32) -> Config {
    let times = std::env::var("FOLDM_LONG").map(|it| it.parse().expect("FOLDM_LONG is a number"));
    common::seeded(usually * times.unwrap_or(1))
}

/// The body of a search that can be cloned part way, and whose results can be compared.
trait Model:
    Searchable<State: Clone, Output: Outcome, Action: IntoIterator<IntoIter: Clone>> + Clone
{
}

impl<B> Model for B where
    B: Searchable<State: Clone, Output: Outcome, Action: IntoIterator<IntoIter: Clone>> + Clone
{
}

trait Outcome: Clone + Ord + std::hash::Hash + std::fmt::Debug {}

impl<T: Clone + Ord + std::hash::Hash + std::fmt::Debug> Outcome for T {}
