//! `map_m`, `filter_m` and `fold_m`, each in more than one monad.

mod common;

use std::cell::RefCell;
use std::io::{self, Write};

use anyhow::{Context, Result};
use foldm::prelude::*;
use foldm::queens::{Puzzle, Solver};
use itertools::Itertools;

/// Show map_m, filter_m and fold_m in several monads. The last stop reads two numbers from stdin.
#[derive(clap::Parser)]
#[command(name = "tour")]
struct Args {}

macro_rules! show {
    ($out:ident, $code:expr) => {
        writeln!($out, "  {}\n    = {:?}", stringify!($code).split_whitespace().join(" "), $code)?
    };
}

fn tour(Args {}: Args, out: &mut common::Out) -> Result<()> {
    writeln!(out, "map_m runs an action for each item, and collects the values")?;
    show!(out, "1234".chars().map_m(|c| c.to_digit(10)));
    show!(out, "1234a".chars().map_m(|c| c.to_digit(10)));
    show!(out, "XY".chars().map_m(|c| [format!("{c}1"), format!("{c}2")]).collect_vec());

    writeln!(out, "\nfilter_m keeps the items whose action yields true")?;
    show!(out, "1234".chars().filter_m(|c| c.to_digit(10).map(|d| d % 2 == 0)));
    show!(out, "1234a".chars().filter_m(|c| c.to_digit(10).map(|d| d % 2 == 0)));
    show!(out, (1..=3).filter_m(|_| [true, false]).collect_vec());

    writeln!(out, "\nfold_m takes each accumulator from an action")?;
    show!(out, [2, 8, 3, 1].into_iter().fold_m(0, |acc, x| (x <= 9).then_some(acc + x)));
    show!(out, [2, 11, 3, 1].into_iter().fold_m(0, |acc, x| (x <= 9).then_some(acc + x)));
    show!(out, (1..=3).fold_m(9, |_, _| [0, 0]).collect_vec());
    show!(out, (1..=3).fold_m(0, |acc, x| [acc + x, acc - x]).collect_vec());
    show!(out, (1..=3).fold_m(vec![], |acc, x| [[&[x], &acc[..]].concat(), acc]).collect_vec());

    writeln!(out, "\nEach insight shrinks the search for eight queens")?;
    show!(out, foldm::k_permutations(0..64, 8).count());
    show!(out, foldm::combinations(0..64, 8).count());
    show!(out, foldm::permutations_with_repetition(0..8, 8).count());
    show!(out, foldm::permutations(0..8).count());
    writeln!(
        out,
        "  With pruning, a breadth-first search queues only {} boards.",
        queued_boards()?
    )?;

    writeln!(out, "\nIo waits until it is run")?;
    let out = &RefCell::new(out);
    let ask = |which| Io::new(move || read_number(which, &mut *out.borrow_mut()));
    let questions = ["first", "second"].into_iter().map_m(ask);
    writeln!(out.borrow_mut(), "  Both questions are ready, and neither has been asked.")?;
    let answers = questions.run().into_iter().sequence()?;
    match answers.into_iter().fold_m(0, |sum, answer| Some(sum + i128::from(answer?))) {
        Some(sum) => writeln!(out.borrow_mut(), "  The sum is {sum}.")?,
        None => writeln!(out.borrow_mut(), "  The input ended, so there is no sum.")?,
    }
    Ok(())
}

/// The solver tests all eight columns of each board in its queue, unless that board is a solution.
fn queued_boards() -> Result<u64> {
    let work = Solver::BreadthFirst.work(&Puzzle::new(8)?)?;
    Ok(work.boards() / 8 + work.solutions)
}

/// `None` at the end of the input.
fn read_number(which: &str, out: &mut impl Write) -> Result<Option<i64>> {
    writeln!(out, "  Enter the {which} number:")?;
    out.flush()?;
    let line = io::stdin().lines().filter_ok(|line| !line.trim().is_empty()).next().transpose()?;
    let parse = |line: String| {
        line.trim().parse().with_context(|| format!("{line:?} is not a whole number"))
    };
    line.map(parse).transpose()
}

fn main() -> std::process::ExitCode {
    common::run(tour)
}
