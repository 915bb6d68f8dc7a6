//! Counting by `merged`. The recipe is in `solve.rs`.

#[path = "../common/mod.rs"]
mod common;
mod solve;

use std::io::Write;
use std::num::NonZeroUsize;

use anyhow::ensure;

/// Keeps every count within a `u128`.
const MOST_UNKNOWNS: usize = 127;

/// Count the ways to fill in a row of springs, given the lengths of its runs of broken ones.
#[derive(clap::Parser)]
#[command(name = "springs")]
struct Args {
    /// '.' for a working spring, '#' for a broken one, and up to 127 '?'
    #[arg(
        default_value = "??#???.???????#??.????????????#????????????.????????????????????",
        requires = "runs"
    )]
    row: String,
    /// The length of each run, from the left
    #[arg(value_delimiter = ',', default_value = "2,1,3,2,1,4,1,2,3,1,2")]
    runs: Vec<NonZeroUsize>,
}

fn main() -> std::process::ExitCode {
    common::run(|Args { mut row, runs }, out| {
        row.retain(|c| !c.is_whitespace());
        for (spring, place) in row.chars().zip(1..) {
            ensure!(".#?".contains(spring), "spring {place} is {spring:?}, not '.', '#' or '?'");
        }
        let unknowns = row.matches('?').count();
        ensure!(
            unknowns <= MOST_UNKNOWNS,
            "{unknowns} '?' are too many: the limit is {MOST_UNKNOWNS}"
        );
        let runs = Vec::from_iter(runs.into_iter().map(usize::from));
        Ok(writeln!(out, "{}", solve::ways(&row, &runs))?)
    })
}
