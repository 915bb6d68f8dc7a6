//! Counting by `merged`, on a moving frontier. The recipe is in `solve.rs`.

#[path = "../common/mod.rs"]
mod common;
mod solve;

use std::io::Write;

use anyhow::ensure;

/// The count grows by less than 0.43 bits a square, so this many keep it within a `u128`.
const MOST_SQUARES: u32 = 290;

/// Count the ways to tile a board of up to 290 squares with dominoes.
#[derive(clap::Parser)]
#[command(name = "dominoes")]
struct Args {
    #[arg(default_value_t = 10)]
    width: u16,
    /// [default: the width]
    height: Option<u16>,
}

fn main() -> std::process::ExitCode {
    common::run(|Args { width, height }, out| {
        let [width, height] = [width, height.unwrap_or(width)].map(u32::from);
        let squares = width * height;
        ensure!(
            squares <= MOST_SQUARES,
            "{squares} squares are too many: the limit is {MOST_SQUARES}"
        );
        Ok(writeln!(out, "{}", solve::tilings(width.min(height), width.max(height)))?)
    })
}
