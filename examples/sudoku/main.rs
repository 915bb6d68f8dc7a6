//! A fold whose accumulator is the whole grid. The recipe is in `solve.rs`.

#[path = "../common/mod.rs"]
mod common;
mod solve;

use std::io::Write;

use anyhow::{Context, anyhow};
use foldm::prelude::*;
use itertools::Itertools;
use solve::Grid;

/// Solve a sudoku.
#[derive(clap::Parser)]
#[command(name = "sudoku")]
struct Args {
    /// 81 cells, row by row: a digit, or . or 0 for an empty one. Spaces and , | + - are skipped
    #[arg(
        value_parser = parse,
        allow_hyphen_values = true,
        default_value = "53..7.... 6..195... .98....6. 8...6...3 4..8.3..1 7...2...6 .6....28. ...419..5 ....8..79"
    )]
    grid: Grid,
}

fn parse(text: &str) -> anyhow::Result<Grid> {
    let place = |cell: usize| format!("row {}, column {}", cell / 9 + 1, cell % 9 + 1);
    let marks = text.chars().filter(|&c| !c.is_whitespace() && !",|+-".contains(c));
    let cells = marks.enumerate().map_m(|(cell, c)| match c {
        '.' | '0' => Ok(0),
        '1'..='9' => Ok(c as u8 - b'0'),
        _ => Err(anyhow!("{}: {c:?} is not a digit or a dot", place(cell))),
    })?;
    let cells =
        cells.try_into().map_err(|cells: Vec<_>| anyhow!("{} cells, expected 81", cells.len()))?;
    Grid::new(cells).map_err(|cell| anyhow!("{} repeats a digit", place(cell)))
}

fn main() -> std::process::ExitCode {
    common::run(|Args { grid }, out| {
        let solved = solve::solutions(grid).next().context("this sudoku has no solution")?;
        Ok(solved.cells.chunks(9).for_each_m(|row| writeln!(out, "{}", row.iter().format(" ")))?)
    })
}
