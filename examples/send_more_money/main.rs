//! A sum in letters. The recipe is in `solve.rs`.

#[path = "../common/mod.rs"]
mod common;
mod solve;

use std::io::Write;

use anyhow::{Context, ensure};
use itertools::Itertools;

/// Keeps every weighted sum within an `i64`.
const MOST_LETTERS: usize = 15;
const MOST_ADDENDS: usize = 100;

/// Find different digits for the letters of a sum.
#[derive(clap::Parser)]
#[command(name = "send_more_money")]
struct Args {
    /// Words joined by + and =
    #[arg(default_value = "SEND + MORE = MONEY")]
    sum: Vec<String>,
}

fn main() -> std::process::ExitCode {
    common::run(|Args { sum }, out| {
        let sum = sum.join(" ").to_uppercase();
        let (addends, total) = sum.split_once('=').context("write a sum, as in SEND+MORE=MONEY")?;
        let (addends, total) = (addends.split('+').map(str::trim).collect_vec(), total.trim());
        ensure!(
            addends.len() <= MOST_ADDENDS,
            "a sum has at most {MOST_ADDENDS} words before the ="
        );
        for word in addends.iter().chain([&total]) {
            let fits = (1..=MOST_LETTERS).contains(&word.len())
                && word.bytes().all(|c| c.is_ascii_alphabetic());
            ensure!(fits, "{word:?} is not a word of 1 to {MOST_LETTERS} letters from A to Z");
        }
        let letters = solve::letters(&addends, total);
        ensure!(letters.len() <= 10, "{} different letters cannot share 10 digits", letters.len());

        let mut solutions = solve::solutions(&letters).peekable();
        ensure!(solutions.peek().is_some(), "this sum has no solution");
        for digits in solutions {
            let fill = |sum: String, (letter, digit): (&solve::Letter, u8)| {
                sum.replace(letter.name, &digit.to_string())
            };
            writeln!(out, "{}", letters.iter().zip(digits).fold(sum.clone(), fill))?;
        }
        Ok(())
    })
}
